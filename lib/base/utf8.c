#include "base/utf8.h"

// How many bytes UTF-8 gives a code point, or 0 if it is not a character.
static uint32_t encoded_length(uint32_t character) {
    if (character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF)) {
        return 0;
    }
    return 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

uint32_t wfci_decode_character(const char *text, uint32_t *character) {
    const unsigned char *bytes = (const unsigned char *)text;
    *character = bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) {
        return bytes[0] < 0x80;
    }
    uint32_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    *character &= 0x7FU >> length;
    for (uint32_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        *character = *character << 6 | (bytes[i] & 0x3FU);
    }
    return encoded_length(*character) == length ? length : 0;
}

uint32_t wfci_encode_character(uint32_t character, char *bytes) {
    uint32_t length = encoded_length(character);
    for (uint32_t i = length; i > 1; i--) {
        bytes[i - 1] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(length > 1 ? 0xFF00U >> length | character : character);
    return length;
}
