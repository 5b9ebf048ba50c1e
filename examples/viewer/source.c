#include "source.h"

enum { SMALL_SAMPLE = 16 };

bool fail(wfc_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

static const char *file_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return name;
}

static bool is_tile_set(const char *path) {
    const char *dot = SDL_strrchr(path, '.');
    return dot != NULL && (SDL_strcasecmp(dot, ".xml") == 0 || SDL_strcasecmp(dot, ".tsx") == 0);
}

bool read_source(const char *path, source *from, wfc_error *error) {
    *from = (source){0};
    SDL_utf8strlcpy(from->name, file_name(path), sizeof from->name);
    if (wfc_legend_create(NULL, &from->legend, error) != WFC_OK) {
        return false;
    }
    return (is_tile_set(path)
                ? wfc_legend_read_rules(from->legend, path, NULL, &from->rules, error)
                : wfc_legend_read_grid(from->legend, path, &from->sample, error)) == WFC_OK;
}

void free_source(source *from) {
    wfc_rules_destroy(from->rules);
    wfc_grid_destroy(from->sample);
    wfc_legend_destroy(from->legend);
}

settings first_settings(const source *from, uint64_t seed) {
    // Tiles already hold the detail that patterns would learn, and often have a way up.
    uint32_t kind = wfc_legend_kind(from->legend);
    bool has_tiles = kind == WFC_LEGEND_TILES || kind == WFC_LEGEND_TILED;
    return (settings){.is_adjacent = has_tiles,
                      .pattern_size = 3,
                      .symmetry = has_tiles ? WFC_SYMMETRY_NONE : WFC_SYMMETRY_ALL,
                      .is_zoomed =
                          from->sample != NULL && wfc_grid_width(from->sample) <= SMALL_SAMPLE,
                      .seed = seed};
}

static wfc_status learn(const source *from, const settings *chosen, wfc_model **model,
                        wfc_error *error) {
    if (from->rules != NULL) {
        return wfc_model_create_tiled(from->rules, NULL, NULL, model, error);
    }
    wfc_learn_options options = {.struct_size = sizeof options,
                                 .symmetry = chosen->symmetry,
                                 .lattice = wfc_legend_lattice(from->legend),
                                 .transform = wfc_legend_transform,
                                 .user = from->legend};
    return chosen->is_adjacent
               ? wfc_model_create_adjacent(&from->sample, 1, &options, model, error)
               : wfc_model_create_overlapping(&from->sample, 1, chosen->pattern_size, &options,
                                              model, error);
}

bool make_model(const source *from, const settings *chosen, wfc_model **model, wfc_error *error) {
    return learn(from, chosen, model, error) == WFC_OK &&
           (wfc_model_lattice(*model) == WFC_LATTICE_SQUARE ||
            fail(error, "%s: the viewer shows square cells in 2D only", from->name));
}

SDL_Surface *create_surface(int width, int height, wfc_error *error) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBX8888);
    if (surface == NULL) {
        fail(error, "%s", SDL_GetError());
    }
    return surface;
}

// Takes over the picture, which is NULL after a failure.
static SDL_Surface *surface_of(wfc_grid *picture, wfc_error *error) {
    if (picture == NULL) {
        return NULL;
    }
    int width = (int)wfc_grid_width(picture);
    int height = (int)wfc_grid_height(picture);
    SDL_Surface *surface = create_surface(width, height, error);
    if (surface != NULL) {
        SDL_ConvertPixels(width, height, surface->format->format, wfc_grid_values(picture),
                          width * 4, surface->format->format, surface->pixels, surface->pitch);
    }
    wfc_grid_destroy(picture);
    return surface;
}

SDL_Surface *draw_grid(const source *from, const wfc_grid *grid, wfc_error *error) {
    wfc_grid *picture = NULL;
    wfc_legend_draw(from->legend, grid, NULL, &picture, error);
    return surface_of(picture, error);
}

SDL_Surface *draw_cell(const wfc_legend *legend, const wfc_possibility *left, uint32_t count,
                       wfc_error *error) {
    wfc_grid *picture = NULL;
    wfc_legend_blend(legend, left, count, &picture, error);
    return surface_of(picture, error);
}
