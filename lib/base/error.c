#include "base/error.h"

#include "base/utf8.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

// No options struct will grow this large, so a larger struct_size was never set.
enum { MAX_STRUCT_SIZE = 1024 };

// Drops the last character if it has several bytes, since the cut may have gone through it.
static void trim_cut_character(char *text) {
    size_t length = strlen(text);
    while (length > 0 && ((unsigned char)text[length - 1] & 0xC0) == 0x80) {
        length--;
    }
    if (length > 0 && (unsigned char)text[length - 1] >= 0xC0) {
        text[length - 1] = '\0';
    }
}

void wfci_format(char *text, size_t size, const char *format, va_list arguments) {
    if (vsnprintf(text, size, format, arguments) >= (int)size) {
        trim_cut_character(text);
    }
    // A name or a path may hold a line end, a terminal's escape code, or bytes that are not UTF-8.
    while (*text != '\0') {
        uint32_t character;
        uint32_t length = wfci_decode_character(text, &character);
        if (length == 0 || character < ' ') {
            *text = '?';
        }
        text += MAX(length, 1);
    }
}

void wfci_describe(wfc_error *error, wfc_status status, const char *format, ...) {
    if (error == NULL) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    wfci_format(error->message, sizeof error->message, format, arguments);
    va_end(arguments);

    error->status = status;
}

wfc_status wfci_read_options(const void *given, void *options, size_t size, const char *type_name,
                             wfc_error *error) {
    memset(options, 0, size);
    if (given == NULL) {
        return WFC_OK;
    }
    uint32_t given_size = *(const uint32_t *)given;
    // An easy slip, which would drop every option. No struct this long has ever been that short.
    bool is_size_of_pointer = given_size == sizeof(void *) && size > 16;
    // A size that is no multiple of a pointer's could end in the middle of one.
    if (given_size == 0 || is_size_of_pointer || given_size % sizeof(void *) != 0 ||
        given_size > MAX_STRUCT_SIZE) {
        return FAIL(error, WFC_BAD_ARGUMENT, "struct_size is %u: set it to sizeof(%s)", given_size,
                    type_name);
    }
    for (size_t i = size; i < given_size; i++) {
        if (((const unsigned char *)given)[i] != 0) {
            return FAIL(error, WFC_BAD_ARGUMENT, "%s sets a field that libwfc %s does not have",
                        type_name, WFC_PROJECT_VERSION);
        }
    }
    memcpy(options, given, MIN(size, given_size));
    return WFC_OK;
}
