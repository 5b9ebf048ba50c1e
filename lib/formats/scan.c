#include "formats/scan.h"

#include <string.h>

// Beyond this power of ten, every double is infinite or zero.
enum { MAX_EXPONENT = 400 };

static const char *skip_spaces(const char *text) {
    while (is_space(*text)) {
        text++;
    }
    return text;
}

static bool is_blank(const char *text) {
    return *skip_spaces(text) == '\0';
}

// True for a minus.
static bool take_sign(const char **text) {
    char sign = **text;
    *text += sign == '-' || sign == '+';
    return sign == '-';
}

bool wfci_same_letters(const char *a, const char *b) {
    for (; *a != '\0' && lower_case(*a) == lower_case(*b); a++) {
        b++;
    }
    return *a == *b;
}

char *wfci_copy_text(heap *memory, const char *text, size_t length) {
    char *copy = wfci_allocate(memory, (uint64_t)length + 1, 1);
    if (copy != NULL) {
        memcpy(copy, text, length);
        copy[length] = '\0';
    }
    return copy;
}

bool wfci_scan_unsigned(const char *text, uint64_t *number) {
    const char *first = skip_spaces(text);
    *number = 0;
    for (text = first; is_digit(*text); text++) {
        uint64_t digit = (uint64_t)(*text - '0');
        if (*number >= UINT64_MAX / 10 && *number > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *number = *number * 10 + digit;
    }
    return text != first && is_blank(text);
}

bool wfci_scan_integer(const char *text, int64_t least, int64_t most, int64_t *number) {
    text = skip_spaces(text);
    bool is_negative = take_sign(&text);
    uint64_t size;
    if (!is_digit(*text) || !wfci_scan_unsigned(text, &size) || size > INT64_MAX) {
        return false;
    }
    *number = is_negative ? -(int64_t)size : (int64_t)size;
    return *number >= least && *number <= most;
}

bool wfci_scan_real(const char *text, double *number) {
    text = skip_spaces(text);
    bool is_negative = take_sign(&text);
    uint64_t digits = 0;
    int64_t exponent = 0;
    bool has_digit = false;
    for (bool is_fraction = false; is_digit(*text) || (*text == '.' && !is_fraction); text++) {
        if (*text == '.') {
            is_fraction = true;
            continue;
        }
        has_digit = true;
        bool fits = digits < UINT64_MAX / 10;
        digits = fits ? digits * 10 + (uint64_t)(*text - '0') : digits;
        exponent += !fits - is_fraction;
    }
    int64_t written = 0;
    bool ends_well = lower_case(*text) == 'e'
                         ? wfci_scan_integer(text + 1, INT32_MIN, INT32_MAX, &written)
                         : is_blank(text);
    exponent += written;
    double power = 1;
    for (int64_t i = 0; digits != 0 && i < MIN(MAX(exponent, -exponent), MAX_EXPONENT); i++) {
        power *= 10;
    }
    double size = exponent < 0 ? (double)digits / power : (double)digits * power;
    *number = is_negative ? -size : size;
    return has_digit && ends_well;
}

static bool is_word(const char *text, const char *word) {
    for (text = skip_spaces(text); *word != '\0' && lower_case(*text) == *word; word++) {
        text++;
    }
    return *word == '\0' && is_blank(text);
}

bool wfci_scan_bool(const char *text, bool *flag) {
    *flag = is_word(text, "true") || is_word(text, "1");
    return *flag || is_word(text, "false") || is_word(text, "0");
}

uint32_t wfci_scan_hex_color(const char *text, uint32_t *digits) {
    text = skip_spaces(text);
    text += *text == '#';
    size_t count = strspn(text, "0123456789abcdefABCDEF");
    if ((count != 6 && count != 8) || !is_blank(text + count)) {
        return 0;
    }
    *digits = 0;
    for (size_t i = 0; i < count; i++) {
        int digit = is_digit(text[i]) ? text[i] - '0' : lower_case(text[i]) - 'a' + 10;
        *digits = *digits << 4 | (uint32_t)digit;
    }
    return (uint32_t)count;
}
