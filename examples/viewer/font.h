// A small font of printable ASCII, so that the viewer needs no font file.
#ifndef VIEWER_FONT_H
#define VIEWER_FONT_H

#include <SDL.h>

// The room for one character, in pixels of the font.
enum { GLYPH_WIDTH = 6, GLYPH_HEIGHT = 9 };

// White glyphs on a clear ground, or NULL with SDL's error set.
SDL_Texture *create_font(SDL_Renderer *renderer);

// Where a character is in that texture. One that the font lacks is a question mark.
SDL_Rect find_glyph(char character);

#endif
