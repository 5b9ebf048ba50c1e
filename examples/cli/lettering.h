// Boxes and small capitals on a picture. What is drawn must lie inside it.
#ifndef WFC_CLI_LETTERING_H
#define WFC_CLI_LETTERING_H

#include <wfc/grid.h>

// In pixels.
enum { LETTER_HEIGHT = 10, LETTER_STEP = 8 };

void put_box(wfc_grid *picture, uint32_t left, uint32_t top, uint32_t width, uint32_t height,
             uint32_t color);

// Draws at most `most` letters. One that the font lacks is a question mark.
void put_text(wfc_grid *picture, uint32_t left, uint32_t top, const char *text, uint32_t most,
              uint32_t color);

#endif
