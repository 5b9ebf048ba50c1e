// Building, saving and loading models, and solving with large ones.
#include "base/random.h"
#include "bench/feature.h"
#include "support/stream.h"

enum source { PATTERNS, ADJACENT, TILES, EXCLUSIONS };

enum { TILE_SIDE = 8 };

// Every tile fits every other, but for one.
static wfc_rules *tiles_with_exclusions(uint32_t count) {
    wfc_rules *rules;
    char names[2][16];
    MUST(wfc_rules_create(NULL, &rules, &error));
    for (uint32_t tile = 0; tile < count; tile++) {
        const char *name = names[tile % 2];
        (void)snprintf(names[tile % 2], sizeof names[0], "t%u", tile);
        MUST(wfc_rules_add_tile(rules, name, 1, NULL, &error));
        for (uint32_t face = 0; face < 4; face++) {
            MUST(wfc_rules_set_socket(rules, name, face, "s", WFC_SOCKET_SYMMETRIC, &error));
        }
        MUST(wfc_rules_add_pair(rules, name, 0, 0, names[0], 0, WFC_PAIR_FORBIDDEN, &error));
    }
    return rules;
}

// Dungeons in colours of their own, one below another with rock between. With its turns and mirror
// images, each has about 2,000 patterns of 5x5, so patterns grow in proportion to cells.
static wfc_grid *dungeons(uint32_t states) {
    enum { SIDE = 34, AREA = SIDE * SIDE, GAP = 4 * SIDE, PATTERNS_EACH = 2000 };
    uint32_t count = states / PATTERNS_EACH;
    wfc_grid *dungeon = dungeon_map(AREA);
    wfc_grid *sample;
    MUST(wfc_grid_create(SIDE, SIDE * count, 1, NULL, NULL, &sample, &error));
    for (uint32_t cell = 0; cell < AREA * count; cell++) {
        uint32_t value = wfc_grid_values(dungeon)[cell % AREA];
        bool is_rock = value == ROCK || (cell + GAP) % AREA < 2 * GAP;
        wfc_grid_edit(sample)[cell] = is_rock ? ROCK : value + cell / AREA;
    }
    wfc_grid_destroy(dungeon);
    return sample;
}

// Returns the seconds that building it took.
static double build_model(uint32_t states, uint32_t source, wfc_model **model) {
    wfc_grid *sample = source == PATTERNS   ? dungeons(states)
                       : source == ADJACENT ? noise_grid(square_side(100 * states), states)
                                            : NULL;
    double began = cpu_seconds();
    *model = source == PATTERNS   ? learned_model(sample, 5, WFC_SYMMETRY_ALL)
             : source == ADJACENT ? learned_model(sample, 1, WFC_SYMMETRY_NONE)
             : source == TILES    ? tiled_model(random_tiles(states, WFC_LATTICE_SQUARE))
                                  : tiled_model(tiles_with_exclusions(states));
    double seconds = cpu_seconds() - began;
    wfc_grid_destroy(sample);
    return seconds;
}

static wfc_model *large_model(uint32_t states, uint32_t source) {
    wfc_model *model;
    build_model(states, source, &model);
    return model;
}

static double time_building(uint32_t states, uint32_t source) {
    wfc_model *model;
    double seconds = build_model(states, source, &model);
    wfc_model_destroy(model);
    return seconds;
}

// As a screenshot of a game is: a few tiles, each with pixels of its own, laid at random.
static wfc_grid *screenshot(uint32_t cells) {
    uint32_t side = square_side(cells) / TILE_SIDE * TILE_SIDE;
    wfc_grid *picture = noise_grid(side, 1);
    uint32_t *pixel = wfc_grid_edit(picture);
    for (uint32_t y = 0; y < side; y++) {
        for (uint32_t x = 0; x < side; x++) {
            uint64_t tile = hash_with(x / TILE_SIDE, y / TILE_SIDE) % 5;
            *pixel++ = (uint32_t)(hash_with(tile, y % TILE_SIDE * TILE_SIDE + x % TILE_SIDE) % 4);
        }
    }
    return picture;
}

// Like real samples, these have far fewer patterns than cells. For N=5 there are about 20,000.
static double time_learning(uint32_t cells, uint32_t pattern_size) {
    wfc_grid *sample = pattern_size == 5 ? screenshot(cells) : dungeon_map(cells);
    double began = cpu_seconds();
    wfc_model *model = learned_model(sample, pattern_size, WFC_SYMMETRY_MIRROR_X);
    double seconds = cpu_seconds() - began;
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
    return seconds;
}

static double time_cutting(uint32_t cells, uint32_t variant) {
    (void)variant;
    wfc_grid *picture = screenshot(cells);
    wfc_grid *map;
    wfc_grid *tiles;
    double began = cpu_seconds();
    MUST(wfc_grid_cut_tiles(picture, TILE_SIDE, TILE_SIDE, 1, NULL, &map, &tiles, &error));
    double seconds = cpu_seconds() - began;
    wfc_grid_destroy(tiles);
    wfc_grid_destroy(map);
    wfc_grid_destroy(picture);
    return seconds;
}

static double time_archive(uint32_t states, uint32_t source, bool is_loading) {
    wfc_model *model = large_model(states, source);
    memory_stream bytes = {0};
    double began = cpu_seconds();
    MUST(wfc_model_save(model, stream_write, &bytes, &error));
    if (is_loading) {
        wfc_model_destroy(model);
        began = cpu_seconds();
        MUST(wfc_model_load(stream_read, &bytes, NULL, &model, &error));
    }
    double seconds = cpu_seconds() - began;
    wfc_model_destroy(model);
    stream_free(&bytes);
    return seconds;
}

static double time_saving(uint32_t states, uint32_t source) {
    return time_archive(states, source, false);
}

static double time_loading(uint32_t states, uint32_t source) {
    return time_archive(states, source, true);
}

static double time_solving(uint32_t states, uint32_t source) {
    wfc_model *model = large_model(states, source);
    double began = cpu_seconds();
    wfc_grid_destroy(solved_grid(square_solver(model, 32 * 32, NULL)));
    double seconds = cpu_seconds() - began;
    wfc_model_destroy(model);
    return seconds;
}

// A drawn map that holds every value of the model.
static double time_pinning(uint32_t states, uint32_t source) {
    wfc_model *model = large_model(states, source);
    wfc_grid *map = noise_grid(256, states);
    wfc_solver *solver = square_solver(model, 256 * 256, NULL);
    double began = cpu_seconds();
    MUST(wfc_solver_pin_grid(solver, map, UINT32_MAX, &error));
    double seconds = cpu_seconds() - began;
    wfc_solver_destroy(solver);
    wfc_grid_destroy(map);
    wfc_model_destroy(model);
    return seconds;
}

const feature MODEL_FEATURES[] = {
    {"learn-adjacent", time_learning, 1, 512 * 512, "cells", NULL},
    {"learn-n3", time_learning, 3, 512 * 512, "cells", NULL},
    {"learn-n5", time_learning, 5, 512 * 512, "cells", NULL},
    {"cut-tiles", time_cutting, 0, 512 * 512, "cells", NULL},
    {"build-patterns", time_building, PATTERNS, 2000, "states", NULL},
    {"build-adjacent", time_building, ADJACENT, 500, "states", NULL},
    {"build-tiles", time_building, TILES, 5000, "states", NULL},
    {"build-exclusions", time_building, EXCLUSIONS, 500, "states", NULL},
    {"save-patterns", time_saving, PATTERNS, 2000, "states", NULL},
    {"load-patterns", time_loading, PATTERNS, 2000, "states", NULL},
    {"load-adjacent", time_loading, ADJACENT, 500, "states", NULL},
    {"load-tiles", time_loading, TILES, 5000, "states", NULL},
    {"load-exclusions", time_loading, EXCLUSIONS, 500, "states", NULL},
    {"solve-patterns", time_solving, PATTERNS, 2000, "states", NULL},
    {"solve-tiles", time_solving, TILES, 500, "states", NULL},
    {"solve-exclusions", time_solving, EXCLUSIONS, 500, "states", NULL},
    {"pin-many-values", time_pinning, TILES, 2000, "states", NULL},
    {0},
};
