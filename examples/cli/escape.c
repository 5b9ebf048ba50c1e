#include "escape.h"

#include "report.h"

#include <stdbool.h>
#include <string.h>

enum { LONGEST_ESCAPE = sizeof "\\u0000" - 1 };

// The bytes of the first character, or 0 if they are not UTF-8. The C library can tell that only in
// a locale that may not be installed.
static size_t character_length(const unsigned char *c) {
    size_t length = c[0] < 0x80 ? 1 : c[0] < 0xC2 ? 0 : c[0] < 0xE0 ? 2 : c[0] < 0xF0 ? 3 : 4;
    for (size_t i = 1; i < length; i++) {
        if ((c[i] & 0xC0) != 0x80) {
            return 0;
        }
    }
    unsigned start = (unsigned)c[0] << 8 | c[1];
    bool is_overlong = (start >= 0xE080 && start < 0xE0A0) || (start >= 0xF080 && start < 0xF090);
    bool is_surrogate = start >= 0xEDA0 && start < 0xEE00;
    return is_overlong || is_surrogate || start >= 0xF490 ? 0 : length;
}

// Those from U+0080 to U+009F count too: a terminal takes U+009B for an escape.
static bool is_control(const unsigned char *c) {
    return c[0] < ' ' || c[0] == 0x7F || (c[0] == 0xC2 && c[1] < 0xA0);
}

static char *escape(const char *text, bool is_json) {
    char *escaped = allocate(strlen(text) + 1, LONGEST_ESCAPE);
    char *end = escaped;
    for (const unsigned char *c = (const unsigned char *)text; *c != '\0';) {
        size_t length = character_length(c);
        if (length == 0 || is_control(c)) {
            unsigned code = length > 0 ? c[length - 1] : is_json ? 0xFFFD : c[0];
            end += snprintf(end, LONGEST_ESCAPE + 1, is_json ? "\\u%04x" : "\\x%02x", code);
        } else {
            if (is_json && (*c == '"' || *c == '\\')) {
                *end++ = '\\';
            }
            memcpy(end, c, length);
            end += length;
        }
        c += length > 0 ? length : 1;
    }
    return escaped;
}

char *escape_text(const char *text) {
    return escape(text, false);
}

char *escape_json(const char *text) {
    return escape(text, true);
}
