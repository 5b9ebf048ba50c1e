// The values of a model, each with its picture.
#ifndef VIEWER_PALETTE_H
#define VIEWER_PALETTE_H

#include "source.h"

typedef struct palette {
    uint32_t count;
    const uint32_t *values; // The model's own list.
    SDL_Surface **stamps;   // One per value, all of one size.
} palette;

// Free the palette even after a failure.
bool make_palette(const source *from, const wfc_model *model, palette *made, wfc_error *error);
void free_palette(palette *all);

// NULL if the model lacks the value.
SDL_Surface *find_stamp(const palette *all, uint32_t value);

#endif
