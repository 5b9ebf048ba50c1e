// Building, saving and loading models, and solving with large ones.
#include "bench/feature.h"
#include "support/stream.h"

enum source { PATTERNS, ADJACENT, TILES, EXCLUSIONS };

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

static wfc_model *large_model(uint32_t states, uint32_t source) {
    if (source >= TILES) {
        return tiled_model(source == TILES ? random_tiles(states, WFC_LATTICE_SQUARE)
                                           : tiles_with_exclusions(states));
    }
    wfc_model *model;
    wfc_learn_options options = {.struct_size = sizeof options, .wrap = WFC_WRAP_X | WFC_WRAP_Y};
    wfc_grid *sample = source == PATTERNS ? noise_grid(square_side(states), 6)
                                          : noise_grid(square_side(100 * states), states);
    MUST(source == PATTERNS ? wfc_model_create_overlapping(&sample, 1, 3, &options, &model, &error)
                            : wfc_model_create_adjacent(&sample, 1, &options, &model, &error));
    wfc_grid_destroy(sample);
    return model;
}

static double time_building(uint32_t states, uint32_t source) {
    double began = cpu_seconds();
    wfc_model_destroy(large_model(states, source));
    return cpu_seconds() - began;
}

// The sample is a large dungeon, which like a real one has far fewer patterns than cells.
static double time_learning(uint32_t cells, uint32_t pattern_size) {
    wfc_model *model = dungeon_model();
    wfc_grid *sample = solved_grid(square_solver(model, cells, NULL));
    wfc_model_destroy(model);
    wfc_learn_options options = {.struct_size = sizeof options, .symmetry = WFC_SYMMETRY_MIRROR_X};
    double began = cpu_seconds();
    MUST(pattern_size == 1
             ? wfc_model_create_adjacent(&sample, 1, &options, &model, &error)
             : wfc_model_create_overlapping(&sample, 1, pattern_size, &options, &model, &error));
    double seconds = cpu_seconds() - began;
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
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
    {"learn-n5", time_learning, 5, 128 * 128, "cells", NULL},
    {"build-patterns", time_building, PATTERNS, 2000, "states", NULL},
    {"build-adjacent", time_building, ADJACENT, 500, "states", NULL},
    {"build-tiles", time_building, TILES, 5000, "states", NULL},
    {"build-exclusions", time_building, EXCLUSIONS, 500, "states", NULL},
    {"save-patterns", time_saving, PATTERNS, 2000, "states", NULL},
    {"load-patterns", time_loading, PATTERNS, 2000, "states", NULL},
    {"load-tiles", time_loading, TILES, 5000, "states", NULL},
    {"load-exclusions", time_loading, EXCLUSIONS, 500, "states", NULL},
    {"solve-tiles", time_solving, TILES, 500, "states", NULL},
    {"solve-exclusions", time_solving, EXCLUSIONS, 500, "states", NULL},
    {"pin-many-values", time_pinning, TILES, 2000, "states", NULL},
    {0},
};
