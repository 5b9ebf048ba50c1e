// Plays a GIF as a viewer does, and asserts that it is well formed.
#ifndef WFC_TESTS_FORMATS_PLAYER_H
#define WFC_TESTS_FORMATS_PLAYER_H

#include "support/support.h"

enum { MAX_FRAMES = 100 };

typedef struct film {
    uint32_t count;
    wfc_grid *frames[MAX_FRAMES]; // All that is on show.
    int delays[MAX_FRAMES];       // In hundredths of a second.
    int areas[MAX_FRAMES];        // Of what is stored.
    bool repeats;
} film;

film play_gif(memory_stream *file);
void free_film(film *shown);

#endif
