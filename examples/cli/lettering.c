#include "lettering.h"

#include <ctype.h>
#include <string.h>

enum { COLUMNS = 3, ROWS = 5, DOT = LETTER_HEIGHT / ROWS };

static const char LETTERS[] = "? 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.,%+-_#~*/=";

// One octal digit for each row, from the top.
static const uint16_t SHAPES[sizeof LETTERS - 1] = {
    061202, 000000, 075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122,
    075757, 075717, 025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755,
    072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644, 025573, 065655,
    034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247, 000002, 000024,
    051245, 002720, 000700, 000007, 057575, 003600, 052500, 011244, 007070,
};

void put_box(wfc_grid *picture, uint32_t left, uint32_t top, uint32_t width, uint32_t height,
             uint32_t color) {
    for (size_t y = top; y < top + height; y++) {
        uint32_t *row = wfc_grid_edit(picture) + y * wfc_grid_width(picture) + left;
        for (uint32_t x = 0; x < width; x++) {
            row[x] = color;
        }
    }
}

void put_text(wfc_grid *picture, uint32_t left, uint32_t top, const char *text, uint32_t most,
              uint32_t color) {
    for (uint32_t i = 0; i < most && text[i] != '\0'; i++, left += LETTER_STEP) {
        const char *letter = strchr(LETTERS, toupper((unsigned char)text[i]));
        uint32_t shape = SHAPES[letter != NULL ? letter - LETTERS : 0];
        for (uint32_t dot = 0; dot < COLUMNS * ROWS; dot++) {
            if ((shape >> (COLUMNS * ROWS - 1 - dot) & 1) != 0) {
                put_box(picture, left + dot % COLUMNS * DOT, top + dot / COLUMNS * DOT, DOT, DOT,
                        color);
            }
        }
    }
}
