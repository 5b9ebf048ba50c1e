// Characters as UTF-8.
#ifndef WFC_BASE_UTF8_H
#define WFC_BASE_UTF8_H

#include <stdint.h>

// Returns the bytes of the UTF-8 character at the start of `text`, or 0 if it is not valid.
uint32_t wfci_decode_character(const char *text, uint32_t *character);

// Returns how many of the four bytes were used, or 0 if there is no such character.
uint32_t wfci_encode_character(uint32_t character, char *bytes);

#endif
