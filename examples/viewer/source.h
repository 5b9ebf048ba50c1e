// A sample or a tile set, and the ways to make a model of it.
#ifndef VIEWER_SOURCE_H
#define VIEWER_SOURCE_H

#include <SDL.h>
#include <stdbool.h>
#include <wfc/formats.h>

typedef struct source {
    char name[128];
    wfc_legend *legend;
    wfc_grid *sample; // NULL for a tile set.
    wfc_rules *rules; // NULL for a sample.
} source;

typedef struct settings {
    bool is_adjacent;
    uint32_t pattern_size;
    uint32_t symmetry;
    bool has_ground;
    bool is_zoomed; // Cells are twice as large, and so there are fewer.
    uint64_t seed;
} settings;

// Every function of the viewer that takes an error returns false, or NULL, once it has filled it.
bool fail(wfc_error *error, const char *format, ...) SDL_PRINTF_VARARG_FUNC(2);

// Free the source even after a failure.
bool read_source(const char *path, source *from, wfc_error *error);
void free_source(source *from);

settings first_settings(const source *from, uint64_t seed);

bool make_model(const source *from, const settings *chosen, wfc_model **model, wfc_error *error);

// Pictures without transparency: of a grid, and of the mean of what one cell can still become.
SDL_Surface *draw_grid(const source *from, const wfc_grid *grid, wfc_error *error);
SDL_Surface *draw_cell(const wfc_legend *legend, const wfc_possibility *left, uint32_t count,
                       wfc_error *error);

// Its pixels are 0xRRGGBBAA, as the library's colours are, and the last byte is ignored.
SDL_Surface *create_surface(int width, int height, wfc_error *error);

#endif
