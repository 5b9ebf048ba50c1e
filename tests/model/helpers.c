#include "helpers.h"

static uint32_t cell_count(const wfc_grid *grid) {
    return wfc_grid_width(grid) * wfc_grid_height(grid) * wfc_grid_depth(grid);
}

wfc_grid *random_grid(uint32_t width, uint32_t height, uint32_t depth, uint32_t value_count,
                      uint64_t seed) {
    wfc_grid *grid;
    ASSERT_OK(wfc_grid_create(width, height, depth, NULL, NULL, &grid, &error));
    for (uint32_t i = 0; i < cell_count(grid); i++) {
        wfc_grid_edit(grid)[i] = random_below(&seed, value_count);
    }
    return grid;
}

wfc_grid *transformed_grid(const wfc_grid *grid, uint32_t transform) {
    uint32_t width = transform % 2 == 0 ? wfc_grid_width(grid) : wfc_grid_height(grid);
    uint32_t height = transform % 2 == 0 ? wfc_grid_height(grid) : wfc_grid_width(grid);
    wfc_grid *result = random_grid(width, height, wfc_grid_depth(grid), 1, 0);
    for (uint32_t i = 0; i < cell_count(grid); i++) {
        uint32_t size[] = {wfc_grid_width(grid), wfc_grid_height(grid)};
        uint32_t x = i % size[0];
        uint32_t y = i / size[0] % size[1];
        // A quarter turn anticlockwise takes the right edge to the top.
        for (uint32_t turn = 0; turn < transform % 4; turn++) {
            uint32_t from_right = size[turn % 2] - 1 - x;
            x = y;
            y = from_right;
        }
        x = transform >= 4 ? width - 1 - x : x;
        uint32_t layer_start = i - i % (width * height);
        wfc_grid_edit(result)[layer_start + y * width + x] = wfc_grid_values(grid)[i];
    }
    return result;
}

wfc_model *learn_grid(wfc_grid *sample, uint32_t pattern_size, const wfc_learn_options *options) {
    wfc_model *model;
    if (pattern_size == 0) {
        ASSERT_OK(wfc_model_create_adjacent(&sample, 1, options, &model, &error));
    } else {
        ASSERT_OK(wfc_model_create_overlapping(&sample, 1, pattern_size, options, &model, &error));
    }
    return model;
}

wfc_model *learn_art(const char *art, uint32_t pattern_size, const wfc_learn_options *options) {
    wfc_grid *sample = grid_from_art(art);
    wfc_model *model = learn_grid(sample, pattern_size, options);
    wfc_grid_destroy(sample);
    return model;
}

wfc_rules *open_rules(uint32_t lattice) {
    wfc_rules *rules;
    ASSERT_OK(wfc_rules_create(OPTIONS(wfc_rules_options, .lattice = lattice), &rules, &error));
    return rules;
}

wfc_model *close_rules(wfc_rules *rules) {
    wfc_model *model;
    ASSERT_OK(wfc_model_create_tiled(rules, NULL, NULL, &model, &error));
    wfc_rules_destroy(rules);
    return model;
}

void set_sockets(wfc_rules *rules, const char *tile, const char *sockets) {
    for (uint32_t direction = 0; sockets[direction] != '\0'; direction++) {
        const char name[] = {sockets[direction], '\0'};
        if (name[0] != ' ') {
            ASSERT_OK(
                wfc_rules_set_socket(rules, tile, direction, name, WFC_SOCKET_SYMMETRIC, &error));
        }
    }
}

bool tiles_touch(const wfc_model *model, const char *tile, uint32_t variant, uint32_t direction,
                 const char *neighbor, uint32_t neighbor_variant) {
    uint32_t a = wfc_model_find_tile(model, tile, variant);
    uint32_t b = wfc_model_find_tile(model, neighbor, neighbor_variant);
    cr_assert(a != WFC_NO_STATE && b != WFC_NO_STATE, "no %s %u or %s %u", tile, variant, neighbor,
              neighbor_variant);
    cr_assert_eq(wfc_model_allows(model, a, direction, b),
                 wfc_model_allows(model, b, direction ^ 1, a));
    return wfc_model_allows(model, a, direction, b);
}

uint32_t count_pairs(const wfc_model *model, uint32_t direction) {
    uint32_t count = 0;
    for (uint32_t state = 0; state < wfc_model_state_count(model); state++) {
        count += wfc_model_state_neighbors(model, state, direction, NULL, 0);
    }
    return count;
}

wfc_grid *solve(wfc_model *model, uint32_t width, uint32_t height, uint32_t depth,
                const wfc_solver_options *options) {
    wfc_space *space;
    wfc_solver *solver;
    wfc_grid *output;
    const wfc_space_options *cells =
        OPTIONS(wfc_space_options, .lattice = wfc_model_lattice(model));
    ASSERT_OK(wfc_space_create_grid(width, height, depth, cells, &space, &error));
    ASSERT_OK(wfc_solver_create(model, space, options, &solver, &error));
    ASSERT_OK(wfc_solver_run(solver, NULL, &error));
    ASSERT_OK(wfc_solver_result(solver, &output, &error));
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    return output;
}

uint32_t count_value(const wfc_grid *grid, uint32_t value) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < cell_count(grid); i++) {
        count += wfc_grid_values(grid)[i] == value;
    }
    return count;
}

static void assert_states_equal(const wfc_model *a, const wfc_model *b, uint32_t state) {
    uint32_t variants[2];
    const char *name = wfc_model_state_tile(a, state, &variants[0]);
    const char *other = wfc_model_state_tile(b, state, &variants[1]);
    cr_assert_str_eq(name != NULL ? name : "", other != NULL ? other : "");
    cr_assert_eq(variants[0], variants[1]);
    cr_assert_eq(wfc_model_find_state(b, wfc_model_state_values(a, state)), state);
    cr_assert_eq(wfc_model_state_weight(a, state), wfc_model_state_weight(b, state));
    uint32_t differences = 0;
    for (uint32_t direction = 0; direction < 2 * wfc_model_axis_count(a); direction++) {
        for (uint32_t neighbor = 0; neighbor < wfc_model_state_count(a); neighbor++) {
            differences += wfc_model_allows(a, state, direction, neighbor) !=
                           wfc_model_allows(b, state, direction, neighbor);
        }
    }
    cr_assert_eq(differences, 0, "state %u has other neighbours", state);
}

void assert_models_equal(const wfc_model *a, const wfc_model *b) {
    cr_assert_eq(wfc_model_lattice(a), wfc_model_lattice(b));
    cr_assert_eq(wfc_model_axis_count(a), wfc_model_axis_count(b));
    cr_assert_eq(wfc_model_pattern_size(a), wfc_model_pattern_size(b));
    cr_assert_eq(wfc_model_state_count(a), wfc_model_state_count(b));
    for (uint32_t state = 0; state < wfc_model_state_count(a); state++) {
        assert_states_equal(a, b, state);
    }
}
