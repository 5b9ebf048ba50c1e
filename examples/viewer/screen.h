// The window: the view on the right, and the sample, the brushes and the keys on the left.
#ifndef VIEWER_SCREEN_H
#define VIEWER_SCREEN_H

#include "viewer.h"

typedef struct screen {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *font;
} screen;

// False with SDL's error set. Close the screen even then.
bool open_screen(screen *display);
void close_screen(screen *display);

void draw_screen(const screen *display, const viewer *app);

// -1 if the point is outside the map.
int cell_at(const scene *shown, SDL_Point point);

// Sets the brush if the point is on one.
bool find_swatch(const viewer *app, SDL_Point point, uint32_t *brush);

#endif
