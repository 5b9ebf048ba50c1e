// Numbers, colours and characters from text, whatever the locale. Each function reads the whole of
// its text, apart from spaces around it, and returns false if that is anything else.
#ifndef WFC_FORMATS_SCAN_H
#define WFC_FORMATS_SCAN_H

#include "base/heap.h"
#include "base/utf8.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static inline bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

// The bytes of the line end at `text`, or 0.
static inline size_t line_end_length(const char *text) {
    return text[0] == '\r' ? 1U + (text[1] == '\n') : text[0] == '\n';
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c) {
    return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

bool wfci_same_letters(const char *a, const char *b);

// A copy of `length` bytes with a zero byte after them, or NULL if memory runs out.
char *wfci_copy_text(heap *memory, const char *text, size_t length);

bool wfci_scan_unsigned(const char *text, uint64_t *number);
bool wfci_scan_integer(const char *text, int64_t least, int64_t most, int64_t *number);

// Such as "-1.5" or "2e-3". A number too large for a double is infinite.
bool wfci_scan_real(const char *text, double *number);

// "true", "false", "1" or "0", in any letter case.
bool wfci_scan_bool(const char *text, bool *flag);

// Six or eight hexadecimal digits after an optional '#'. Returns how many, or 0.
uint32_t wfci_scan_hex_color(const char *text, uint32_t *digits);

#endif
