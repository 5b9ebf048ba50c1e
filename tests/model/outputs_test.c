// What a model promises of the outputs that a solver makes from it.
#include "helpers.h"

#define SOLVING(...) OPTIONS(wfc_solver_options, __VA_ARGS__)

// Learns a wrapped sample, solves, checks every window, and destroys the sample.
static wfc_grid *grow(wfc_grid *sample, uint32_t n, uint32_t width, uint32_t height) {
    window_rules rules = {.size = n, .sample_wrap = WFC_WRAP_X | WFC_WRAP_Y};
    wfc_model *model = learn_grid(sample, n, LEARNING(.wrap = rules.sample_wrap));
    wfc_grid *output = solve(model, width, height, 1, NULL);
    cr_assert(wfc_grid_width(output) == width && wfc_grid_height(output) == height);
    cr_assert_eq(count_foreign_windows(sample, output, rules), 0);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
    return output;
}

Test(outputs, many_colors_and_large_patterns_give_only_windows_of_the_sample) {
    wfc_grid *colorful = random_grid(20, 15, 1, 1, 0);
    for (uint32_t i = 0; i < 300; i++) {
        wfc_grid_edit(colorful)[i] = i;
    }
    wfc_grid_destroy(grow(colorful, 3, 30, 30));
    wfc_grid_destroy(grow(random_grid(12, 12, 1, 16, 1), 5, 30, 30));
}

Test(outputs, any_value_comes_back_unchanged) {
    const uint32_t values[] = {0, 70000, 0xFFFFFFFF};
    wfc_grid *sample;
    ASSERT_OK(wfc_grid_create(3, 1, 1, values, NULL, &sample, &error));
    wfc_grid *output = grow(sample, 2, 9, 4);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        cr_assert_eq(count_value(output, values[i]), 12);
    }
    wfc_grid_destroy(output);
}

Test(outputs, an_asymmetric_sample_is_neither_turned_nor_transposed_at_any_size) {
    const uint32_t sizes[][2] = {{1, 1}, {2, 1}, {1, 7}, {23, 9}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        wfc_grid *sample = grid_from_art("......./.###.../.#...../.......");
        wfc_grid_destroy(grow(sample, 3, sizes[i][0], sizes[i][1]));
    }
}

Test(outputs, a_sample_of_one_color_gives_that_color) {
    wfc_model *model = learn_art("aa/aa", 3, NULL);
    wfc_grid *output = solve(model, 3, 2, 1, NULL);
    assert_grid_is(output, "aaa/aaa");
    wfc_grid_destroy(output);
    wfc_model_destroy(model);
}

// Sky, with a building in the color of the soil.
static const char SIDE_VIEW[] = "........../........../........../...^^...../...##...../...##...../"
                                "===##=====/##########/##########";

Test(outputs, ground_puts_soil_at_the_bottom_and_sky_at_the_top_and_keeps_buildings) {
    wfc_model *model = learn_art(SIDE_VIEW, 3, LEARNING(.wrap = WFC_WRAP_X | WFC_WRAP_Y));
    uint32_t roofs = 0;
    for (uint64_t seed = 0; seed < 5; seed++) {
        wfc_grid *output = solve(model, 30, 20, 1, SOLVING(.seed = seed, .ground = 1));
        for (uint32_t x = 0; x < 30; x++) {
            cr_assert(grid_at(output, x, 0, 0) == '.' && grid_at(output, x, 19, 0) == '#');
            for (uint32_t y = 0; y < 19; y++) {
                cr_assert(grid_at(output, x, y, 0) != '#' || grid_at(output, x, y + 1, 0) == '#');
            }
        }
        roofs += count_value(output, '^');
        wfc_grid_destroy(output);
    }
    cr_assert_gt(roofs, 0);
    wfc_model_destroy(model);
}

Test(outputs, by_default_no_values_touch_that_never_do_in_the_sample) {
    const char *arts[] = {SIDE_VIEW, "..!.../..!.../..+---/....../......",
                          "~~~~~~~/~.....~/~.###.~/~.###.~/~.....~/~~~~~~~"};
    for (uint32_t i = 0; i < 2 * COUNT_OF(arts); i++) {
        wfc_grid *sample = grid_from_art(arts[i / 2]);
        wfc_model *model = learn_grid(sample, i % 2 * 2, NULL);
        wfc_grid *output = solve(model, 24, 24, 1, SOLVING(.seed = i));
        bool seen[128][128][2] = {0};
        const wfc_grid *grids[] = {sample, output};
        for (size_t g = 0; g < 2; g++) {
            uint32_t width = wfc_grid_width(grids[g]);
            uint32_t count = width * wfc_grid_height(grids[g]);
            const uint32_t *values = wfc_grid_values(grids[g]);
            for (uint32_t pair = 0; pair < 2 * count; pair++) {
                uint32_t cell = pair / 2;
                uint32_t next = cell + (pair % 2 == 0 ? 1 : width);
                if (pair % 2 == 0 ? next % width != 0 : next < count) {
                    bool *is_seen = &seen[values[cell]][values[next]][pair % 2];
                    cr_assert(g == 0 || *is_seen, "%c and %c touch", values[cell], values[next]);
                    *is_seen = true;
                }
            }
        }
        wfc_grid_destroy(output);
        wfc_grid_destroy(sample);
        wfc_model_destroy(model);
    }
}

// Tiles A and B, whose values are 0 and 1, with sockets as for set_sockets.
static wfc_rules *open_two_tiles(double a_weight, const char *a_sockets, double b_weight,
                                 const char *b_sockets) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    ASSERT_OK(wfc_rules_add_tile(rules, "A", a_weight, NULL, &error));
    ASSERT_OK(wfc_rules_add_tile(rules, "B", b_weight, NULL, &error));
    set_sockets(rules, "A", a_sockets);
    set_sockets(rules, "B", b_sockets);
    return rules;
}

static wfc_grid *solve_rules(wfc_rules *rules, uint32_t width, uint32_t height) {
    wfc_model *model = close_rules(rules);
    wfc_grid *output = solve(model, width, height, 1, NULL);
    wfc_model_destroy(model);
    return output;
}

Test(outputs, a_heavy_tile_that_fits_nowhere_sideways_needs_a_single_column) {
    for (uint32_t width = 1; width <= 3; width++) {
        wfc_grid *output = solve_rules(open_two_tiles(1, "ssss", 1000, "  ss"), width, 20);
        cr_assert_eq(count_value(output, 1) > 0, width == 1);
        wfc_grid_destroy(output);
    }
}

Test(outputs, weights_count_by_their_ratio_alone) {
    wfc_grid *small = solve_rules(open_two_tiles(1, "ssss", 3, "ssss"), 100, 100);
    wfc_grid *large = solve_rules(open_two_tiles(1000, "ssss", 3000, "ssss"), 100, 100);
    cr_assert(grids_equal(small, large));
    cr_assert_float_eq((double)count_value(small, 0), 2500, 200);
    wfc_grid_destroy(small);
    wfc_grid_destroy(large);
}

Test(outputs, a_tile_of_weight_zero_is_never_chosen_freely) {
    wfc_grid *output = solve_rules(open_two_tiles(0, "ssss", 1e-9, "ssss"), 50, 50);
    cr_assert_eq(count_value(output, 0), 0);
    wfc_grid_destroy(output);
}

Test(outputs, a_tile_with_no_neighbor_on_one_side_appears_only_on_that_edge) {
    wfc_grid *output = solve_rules(open_two_tiles(1, "ssss", 1, " sss"), 8, 40);
    uint32_t on_edge = 0;
    for (uint32_t y = 0; y < 40; y++) {
        on_edge += grid_at(output, 7, y, 0);
    }
    cr_assert_gt(on_edge, 0);
    cr_assert_eq(count_value(output, 1), on_edge);
    wfc_grid_destroy(output);
}

Test(outputs, a_one_way_rule_holds_one_way) {
    wfc_rules *rules = open_two_tiles(1, "aass", 1, "bbss");
    ASSERT_OK(wfc_rules_add_pair(rules, "A", 0, RIGHT, "B", 0, WFC_PAIR_FIXED, &error));
    wfc_grid *output = solve_rules(rules, 8, 40);
    uint32_t rises = 0;
    for (uint32_t i = 0; i < 7 * 40; i++) {
        uint32_t left = grid_at(output, i % 7, i / 7, 0);
        uint32_t right = grid_at(output, i % 7 + 1, i / 7, 0);
        cr_assert_leq(left, right);
        rises += left < right;
    }
    cr_assert_gt(rises, 0);
    wfc_grid_destroy(output);
}

Test(outputs, roads_on_hexagons_never_end) {
    wfc_rules *rules = open_rules(WFC_LATTICE_HEX_ODD_ROWS);
    ASSERT_OK(wfc_rules_add_tile(rules, "grass", 1, NULL, &error));
    ASSERT_OK(wfc_rules_add_tile(rules, "bend", 1, TILE(.shape = WFC_TILE_F, .transforms = 0x3F),
                                 &error));
    set_sockets(rules, "grass", "gggggg");
    set_sockets(rules, "bend", "rggrgg");
    wfc_model *model = close_rules(rules);
    wfc_grid *output = solve(model, 20, 20, 1, NULL);
    // By value, the sides that have a road: bit k is the side k sixths of a turn from the right.
    const uint32_t roads[] = {0, 0x05, 0x0A, 0x14, 0x28, 0x11, 0x22};
    for (uint32_t i = 0; i < 18 * 19; i++) {
        uint32_t x = 1 + i % 18;
        uint32_t y = 1 + i / 18;
        const uint32_t around[] = {grid_at(output, x + 1, y, 0),
                                   grid_at(output, x + y % 2, y - 1, 0),
                                   grid_at(output, x + y % 2 - 1, y - 1, 0)};
        for (uint32_t side = 0; side < 3; side++) {
            cr_assert_eq(roads[grid_at(output, x, y, 0)] >> side & 1,
                         roads[around[side]] >> (side + 3) & 1);
        }
    }
    cr_assert_lt(count_value(output, 0), 300);
    wfc_grid_destroy(output);
    wfc_model_destroy(model);
}
