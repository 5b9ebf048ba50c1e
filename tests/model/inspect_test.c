#include "model/helpers.h"

enum { MOST = 512 };

// The plain fixpoint, through the public calls alone.
static uint32_t prune(const wfc_model *model, uint32_t directions, uint8_t *is_left) {
    uint32_t count = wfc_model_state_count(model);
    uint32_t left = count;
    memset(is_left, 1, count);
    for (uint32_t before = 0; before != left;) {
        before = left;
        for (uint32_t i = 0; i < 4 * count; i++) {
            bool is_supported = (directions >> i % 4 & 1) == 0;
            for (uint32_t other = 0; other < count && !is_supported; other++) {
                is_supported = is_left[other] && wfc_model_allows(model, i / 4, i % 4, other);
            }
            left -= is_left[i / 4] && !is_supported;
            is_left[i / 4] &= is_supported;
        }
    }
    return left;
}

Test(inspect, endless_states_are_the_plain_fixpoint) {
    uint32_t mixed = 0;
    for (uint32_t seed = 0; seed < 96; seed++) {
        wfc_grid *sample = random_grid(9 + seed % 7, 12, 1, 5 + seed % 3, seed);
        wfc_model *model = learn_grid(sample, 2, LEARNING(.wrap = WFC_WRAP_NONE));
        wfc_grid_destroy(sample);
        uint8_t found[MOST];
        uint8_t expected[MOST];
        uint32_t count = wfc_model_find_endless(model, seed % 16 | 0xF00, found);
        cr_assert_eq(count, prune(model, seed % 16, expected));
        cr_assert_arr_eq(found, expected, wfc_model_state_count(model));
        mixed += count > 0 && count < wfc_model_state_count(model);
        wfc_model_destroy(model);
    }
    cr_assert_gt(mixed, 10, "%u", mixed);
}

static wfc_space *space_for(const wfc_grid *map, uint32_t wrap) {
    wfc_space *space = NULL;
    ASSERT_OK(wfc_space_create_grid(wfc_grid_width(map), wfc_grid_height(map), wfc_grid_depth(map),
                                    OPTIONS(wfc_space_options, .wrap = wrap), &space, &error));
    return space;
}

static bool solves_when_pinned(wfc_model *model, wfc_space *space, const wfc_grid *map) {
    wfc_solver *solver = NULL;
    wfc_outcome outcome = WFC_UNSATISFIABLE;
    ASSERT_OK(wfc_solver_create(model, space, NULL, &solver, &error));
    if (wfc_solver_pin_grid(solver, map, UINT32_MAX, NULL) == WFC_OK) {
        ASSERT_OK(wfc_solver_run(solver, &outcome, &error));
    }
    wfc_solver_destroy(solver);
    return outcome == WFC_SOLVED;
}

Test(inspect, a_map_has_no_breach_exactly_if_it_can_be_an_output) {
    uint32_t valid = 0;
    for (uint32_t seed = 0; seed < 600; seed++) {
        uint32_t depth = seed % 5 == 0 ? 2 : 1;
        wfc_grid *sample = random_grid(4, 4, 2 * depth - 1, 2 + seed % 2, seed);
        wfc_model *model = learn_grid(sample, seed % 4, LEARNING(.wrap = WFC_WRAP_X));
        wfc_grid_destroy(sample);
        wfc_grid *map = random_grid(1 + seed / 4 % 4, 1 + seed / 16 % 3, depth, 3 - (seed % 7 > 0),
                                    seed + 1000);
        wfc_space *space = space_for(map, seed / 48 % 4);
        uint32_t count = 0;
        ASSERT_OK(wfc_model_check_map(model, space, map, NULL, 0, &count, &error));
        // Beyond a map that is thinner than the patterns, a solver makes unseen cells agree too.
        bool is_thin = MIN(wfc_grid_width(map), wfc_grid_height(map)) < seed % 4 ||
                       (depth > 1 && depth < seed % 4);
        bool solves = solves_when_pinned(model, space, map);
        cr_assert(solves == (count == 0) || (is_thin && !solves), "seed %u", seed);
        valid += count == 0;
        wfc_space_destroy(space);
        wfc_grid_destroy(map);
        wfc_model_destroy(model);
    }
    cr_assert(valid > 100 && valid < 500, "%u", valid);
}

static wfc_status check_a_graph(const wfc_allocator *allocator, void *user, wfc_error *error) {
    wfc_grid *const *grids = user;
    wfc_model *model = NULL;
    wfc_space *space = NULL;
    wfc_breach found[2] = {{0}};
    uint32_t count = 0;
    wfc_status status =
        wfc_model_create_adjacent(grids, 1, LEARNING(.allocator = allocator), &model, error);
    const wfc_edge edges[] = {{0, 1, 0}, {2, 0, 1}, {1, 3, 0}};
    cr_assert_eq(wfc_space_create_graph(4, edges, 3, NULL, &space, NULL), WFC_OK);
    if (status == WFC_OK) {
        cr_assert_eq(wfc_model_check_map(model, space, grids[0], NULL, 0, &count, NULL),
                     WFC_BAD_ARGUMENT);
        status = wfc_model_check_map(model, space, grids[1], found, 1, &count, error);
    }
    if (status == WFC_OK) {
        cr_assert_eq(count, 2);
        cr_assert_arr_eq(found, ((wfc_breach[]){{WFC_BREACH_PAIR, 2, 0, DOWN}, {0}}), sizeof found);
    }
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    return status;
}

Test(inspect, a_graph_is_checked_and_each_allocation_can_fail) {
    wfc_grid *grids[] = {grid_from_art("ab/ba"), grid_from_art("abax")};
    cr_assert_gt(fail_each_allocation(check_a_graph, (void *)grids), 3);
    wfc_grid_destroy(grids[0]);
    wfc_grid_destroy(grids[1]);
}

Test(inspect, variants_and_directions_turn_together) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    ASSERT_OK(wfc_rules_add_tile(rules, "plain", 1, NULL, &error));
    ASSERT_OK(wfc_rules_add_tile(rules, "flag", 1, TILE(.shape = WFC_TILE_F), &error));
    ASSERT_OK(wfc_rules_add_tile(
        rules, "screw", 1, TILE(.shape = WFC_TILE_F, .transforms = WFC_SYMMETRY_ROTATE), &error));
    cr_assert_eq(wfc_rules_transform(rules, 0, 5), 0);
    cr_assert_eq(wfc_rules_transform(rules, 1 + 1, 4), 1 + 5);
    cr_assert_eq(wfc_rules_transform(rules, 1 + 4, 1), 1 + 7);
    cr_assert_eq(wfc_rules_transform(rules, 9 + 3, 2), 9 + 1);
    cr_assert_eq(wfc_rules_transform(rules, 9, 4), UINT32_MAX);
    cr_assert_eq(wfc_rules_transform(rules, 13, 0), UINT32_MAX);
    cr_assert_eq(wfc_rules_transform(rules, 0, 8), UINT32_MAX);
    wfc_model *model = close_rules(rules);
    uint32_t corner = 1U << RIGHT | 1U << UP;
    cr_assert_eq(wfc_model_transform_directions(model, corner, 1), 1U << UP | 1U << LEFT);
    cr_assert_eq(wfc_model_transform_directions(model, corner, 6), 1U << RIGHT | 1U << DOWN);
    cr_assert_eq(wfc_model_transform_directions(model, corner, 8), 0);
    wfc_model_destroy(model);
}
