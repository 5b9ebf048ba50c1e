// Actions on grids, rules and models.
#include "fuzz/api.h"

#include <stdlib.h>

enum { MOST_SAMPLE_CELLS = 200 };

static const char *take_name(script *play) {
    static char too_long[WFC_MAX_NAME_SIZE + 2];
    static const char *const NAMES[] = {"a", "b", "c", "d", "a 1", "\xC3\xA9", "", too_long, NULL};
    memset(too_long, 'n', sizeof too_long - 1);
    uint32_t number = take_number(play, LETTERS);
    return NAMES[number % COUNT_OF(NAMES)];
}

static wfc_grid *take_grid(script *play) {
    uint32_t width = 1 + take_number(play, 8);
    uint32_t height = 1 + take_number(play, 8);
    uint32_t depth = MAX(take_number(play, 8), 5) - 4;
    wfc_grid *grid;
    if (!works(
            wfc_grid_create(width, height, depth, NULL, &play->memory.allocator, &grid, &error))) {
        return NULL;
    }
    if (count_cells(grid) > MOST_SAMPLE_CELLS) {
        wfc_grid_destroy(grid);
        return NULL;
    }
    // Four cells a byte, and one cell that may hold anything.
    uint32_t *values = wfc_grid_edit(grid);
    for (uint32_t cell = 0, bits = 0; cell < count_cells(grid); cell++, bits /= LETTERS) {
        bits = cell % 4 == 0 ? take_byte(&play->input) : bits;
        values[cell] = 'a' + bits % LETTERS;
    }
    values[0] = take_value(play);
    return grid;
}

void make_sample(script *play) {
    wfc_grid_destroy(play->samples[1]);
    play->samples[1] = play->samples[0];
    play->samples[0] = take_grid(play);
}

void cut_sample(script *play) {
    uint32_t width = take_number(play, 4);
    uint32_t height = take_number(play, 4);
    uint32_t depth = take_number(play, 3);
    const wfc_grid *image = play->samples[0];
    wfc_grid *map;
    wfc_grid *tiles;
    if (works(wfc_grid_cut_tiles(image, width, height, depth, &play->memory.allocator, &map, &tiles,
                                 &error))) {
        CHECK(count_cells(map) * width * height * depth == count_cells(image));
        CHECK(wfc_grid_values(tiles)[0] == wfc_grid_values(image)[0]);
    }
    wfc_grid_destroy(map);
    wfc_grid_destroy(tiles);
}

void learn_model(script *play) {
    if (play->samples[0] == NULL) {
        make_sample(play);
    }
    static const uint32_t SYMMETRIES[] = {0, WFC_SYMMETRY_MIRROR_X, WFC_SYMMETRY_MIRROR_Y,
                                          WFC_SYMMETRY_ROTATE, WFC_SYMMETRY_ALL};
    uint32_t side = take_number(play, 4);
    uint32_t count = play->samples[1] != NULL ? take_below(&play->input, SAMPLE_COUNT + 1) : 1;
    double weights[SAMPLE_COUNT];
    wfc_learn_options options = {take_size(play, sizeof options),
                                 .allocator = &play->memory.allocator};
    uint32_t symmetry = take_number(play, 16);
    options.symmetry = symmetry < COUNT_OF(SYMMETRIES) ? SYMMETRIES[symmetry] : symmetry;
    options.wrap = take_number(play, 9);
    options.lattice = side == 0 ? take_number(play, 8) : take_number(play, 1);
    options.transform = take_below(&play->input, 4) == 1 ? swap_letters : NULL;
    for (uint32_t i = 0; i < count; i++) {
        weights[i] = take_factor(play);
        options.sample_weights = weights;
    }
    wfc_model_destroy(play->model);
    play->work_left -= 1000 * (int64_t)MIN(side, WFC_MAX_PATTERN_SIZE);
    bool is_made = works(
        side == 0 ? wfc_model_create_adjacent(play->samples, count, &options, &play->model, &error)
                  : wfc_model_create_overlapping(play->samples, count, side, &options, &play->model,
                                                 &error));
    CHECK(is_made == (play->model != NULL));
}

void make_rules(script *play) {
    wfc_rules_options options = {take_size(play, sizeof options),
                                 .allocator = &play->memory.allocator};
    options.lattice = take_number(play, 8);
    options.axis_count = options.lattice == WFC_LATTICE_GRAPH ? take_number(play, 4) : 0;
    wfc_rules_destroy(play->rules);
    CHECK(works(wfc_rules_create(&options, &play->rules, &error)) == (play->rules != NULL));
}

void add_tile(script *play) {
    if (play->rules == NULL) {
        make_rules(play);
    }
    static const uint32_t SHAPES[] = {0, WFC_TILE_I, WFC_TILE_T, WFC_TILE_L, WFC_TILE_F};
    const char *name = take_name(play);
    double weight = take_factor(play);
    wfc_tile_options options = {.struct_size = take_size(play, sizeof options)};
    uint32_t shape = take_number(play, 4096);
    options.shape = shape < 240 ? SHAPES[shape % COUNT_OF(SHAPES)] : shape;
    options.transforms = take_number(play, 64);
    options.levels = take_number(play, 4);
    uint32_t values[WFC_MAX_TRANSFORMS];
    uint32_t first = take_value(play);
    for (uint32_t i = 0; i < WFC_MAX_TRANSFORMS; i++) {
        values[i] = first + i;
    }
    options.value_count = WFC_MAX_TRANSFORMS - take_below(&play->input, WFC_MAX_TRANSFORMS + 1);
    options.values = options.value_count > 0 ? values : NULL;
    uint32_t value;
    if (works(wfc_rules_add_tile(play->rules, name, weight, &options, &error))) {
        CHECK(works(wfc_rules_find_variant(play->rules, name, 0, NULL, &value, &error)));
        CHECK(wfc_rules_transform(play->rules, value, 0) == value);
        (void)wfc_rules_transform(play->rules, value, take_number(play, WFC_MAX_TRANSFORMS));
    }
}

static uint32_t take_variant(script *play) {
    uint32_t variant = take_number(play, 8);
    return variant == 7 ? WFC_ALL_VARIANTS : variant;
}

void add_pair(script *play) {
    const char *tile = take_name(play);
    const char *neighbor = take_name(play);
    uint32_t variant = take_variant(play);
    uint32_t other = take_variant(play);
    uint32_t direction = take_number(play, 6);
    uint32_t flags = take_number(play, 8);
    (void)works(
        wfc_rules_add_pair(play->rules, tile, variant, direction, neighbor, other, flags, &error));
}

void set_socket(script *play) {
    const char *tile = take_name(play);
    const char *socket = take_name(play);
    uint32_t fit = take_number(play, 16);
    uint32_t first = take_number(play, 6);
    for (uint32_t i = take_below(&play->input, 7); i > 0; i--) {
        if (works(wfc_rules_set_socket(play->rules, tile, first + i - 1, socket, fit, &error))) {
            const char *name = wfc_rules_socket_name(play->rules, 'a', first);
            CHECK(name == NULL || strlen(name) <= WFC_MAX_NAME_SIZE);
        }
    }
}

void set_edges(script *play) {
    const char *tile = take_name(play);
    uint32_t variant = take_variant(play);
    (void)works(wfc_rules_set_edges(play->rules, tile, variant, play->samples[0], &error));
}

void add_to_subset(script *play) {
    const char *subset = take_name(play);
    const char *tile = take_name(play);
    (void)works(wfc_rules_add_to_subset(play->rules, subset, tile, &error));
}

void build_tiled_model(script *play) {
    const char *subset = take_below(&play->input, 4) == 1 ? take_name(play) : NULL;
    wfc_model_destroy(play->model);
    CHECK(works(wfc_model_create_tiled(play->rules, subset, &play->memory.allocator, &play->model,
                                       &error)) == (play->model != NULL));
}

void need_model(script *play) {
    if (play->model == NULL) {
        (play->rules != NULL ? build_tiled_model : learn_model)(play);
    }
}

void inspect_model(script *play) {
    need_model(play);
    const wfc_model *model = play->model;
    if (model == NULL) {
        return;
    }
    uint32_t count = wfc_model_state_count(model);
    uint32_t state = take_number(play, count);
    uint32_t direction = take_number(play, 6);
    CHECK((wfc_model_state_values(model, state) != NULL) == (state < count));
    CHECK(state < count || wfc_model_state_weight(model, state) == 0);
    uint32_t neighbor;
    if (wfc_model_state_neighbors(model, state, direction, &neighbor, 1) > 0) {
        CHECK(wfc_model_allows(model, neighbor, direction ^ 1, state));
    }
    (void)wfc_model_transform_directions(model, state, take_number(play, WFC_MAX_TRANSFORMS));
    uint8_t *is_endless = must_allocate(count, 1);
    CHECK(wfc_model_find_endless(model, take_number(play, 64), is_endless) <= count);
    free(is_endless);
    try_model(play->model);
    play->work_left -= 5000;
}

wfc_model *copy_model(const wfc_model *model) {
    wfc_model *copy = NULL;
    memory_stream file = {0};
    if (model != NULL) {
        CHECK(works(wfc_model_save(model, stream_write, &file, &error)));
        CHECK_THAT(works(wfc_model_load(stream_read, &file, NULL, &copy, &error)),
                   last_failure.message);
    }
    stream_free(&file);
    return copy;
}
