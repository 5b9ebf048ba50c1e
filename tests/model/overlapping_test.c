#include "helpers.h"
#include "model/model.h"

#include <math.h>

// Counts each window of a grid under its state, and returns how many there were.
static uint32_t count_windows(const wfc_model *model, const wfc_grid *grid, uint32_t wrap,
                              uint32_t *counts) {
    uint32_t n = wfc_model_pattern_size(model);
    const uint32_t size[] = {wfc_grid_width(grid), wfc_grid_height(grid), wfc_grid_depth(grid)};
    const uint32_t box[] = {n, n, size[2] > 1 ? n : 1};
    uint32_t total = 0;
    for (uint32_t cell = 0; cell < size[0] * size[1] * size[2]; cell++) {
        const uint32_t at[] = {cell % size[0], cell / size[0] % size[1], cell / size[0] / size[1]};
        bool fits = true;
        for (uint32_t i = 0; i < 3; i++) {
            fits = fits && (wrap >> i & 1 || at[i] + box[i] <= size[i]);
        }
        uint32_t window[27];
        for (uint32_t i = 0; fits && i < n * n * box[2]; i++) {
            window[i] = grid_at(grid, (at[0] + i % n) % size[0], (at[1] + i / n % n) % size[1],
                                (at[2] + i / n / n) % size[2]);
        }
        if (fits) {
            uint32_t state = wfc_model_find_state(model, window);
            cr_assert_neq(state, WFC_NO_STATE);
            counts[state]++;
            total++;
        }
    }
    return total;
}

static bool overlap(const wfc_model *model, uint32_t a, uint32_t axis, uint32_t b) {
    uint32_t n = wfc_model_pattern_size(model);
    const uint32_t steps[] = {1, n, n * n, n * n * n};
    for (uint32_t i = 0; i < steps[wfc_model_axis_count(model)]; i++) {
        if (i / steps[axis] % n > 0 && wfc_model_state_values(model, a)[i] !=
                                           wfc_model_state_values(model, b)[i - steps[axis]]) {
            return false;
        }
    }
    return true;
}

static void assert_neighbors_overlap(const wfc_model *model) {
    uint32_t count = wfc_model_state_count(model);
    uint32_t wrong = 0;
    for (uint32_t axis = 0; axis < wfc_model_axis_count(model); axis++) {
        for (uint32_t i = 0; i < count * count; i++) {
            bool fits = overlap(model, i / count, axis, i % count);
            wrong += wfc_model_allows(model, i / count, 2 * axis, i % count) != fits;
            wrong += wfc_model_allows(model, i % count, 2 * axis + 1, i / count) != fits;
        }
    }
    cr_assert_eq(wrong, 0);
}

Test(overlapping, states_weights_and_neighbors_agree_with_brute_force) {
    for (uint64_t trial = 0; trial < 90; trial++) {
        uint64_t seed = trial;
        uint32_t n = 1 + (uint32_t)(trial % 3);
        uint32_t symmetry = 1 + random_below(&seed, WFC_SYMMETRY_ALL);
        bool is_deep = trial % 5 == 0;
        uint32_t wrap = random_below(&seed, is_deep ? 8 : 4);
        wfc_grid *sample = random_grid(3 + random_below(&seed, 3), 3 + random_below(&seed, 3),
                                       is_deep ? 3 : 1, 2 + (uint32_t)(trial % 2), seed);
        wfc_model *model = learn_grid(
            sample, n, LEARNING(.symmetry = symmetry, .wrap = wrap != 0 ? wrap : WFC_WRAP_NONE));
        cr_assert_eq(wfc_model_lattice(model), is_deep ? WFC_LATTICE_CUBIC : WFC_LATTICE_SQUARE);
        uint32_t counts[600] = {0};
        uint32_t total = 0;
        for (uint32_t transform = 0; transform < 8; transform++) {
            uint32_t swapped = (wrap & WFC_WRAP_Z) | (wrap & 1) << 1 | (wrap >> 1 & 1);
            wfc_grid *view = transformed_grid(sample, transform);
            if (symmetry >> transform & 1) {
                total += count_windows(model, view, transform % 2 == 0 ? wrap : swapped, counts);
            }
            wfc_grid_destroy(view);
        }
        for (uint32_t state = 0; state < wfc_model_state_count(model); state++) {
            double expected = (double)counts[state] / total * WEIGHT_TOTAL;
            cr_assert(counts[state] > 0 &&
                      fabs(wfc_model_state_weight(model, state) - expected) < 2);
        }
        assert_neighbors_overlap(model);
        wfc_model_destroy(model);
        wfc_grid_destroy(sample);
    }
}

Test(overlapping, states_are_in_lexicographic_order_and_may_lack_neighbors) {
    wfc_model *model = learn_art("cba/bca", 2, LEARNING(.wrap = WFC_WRAP_NONE));
    cr_assert_eq(wfc_model_state_count(model), 2);
    cr_assert_arr_eq(wfc_model_state_values(model, 0), ((uint32_t[]){'b', 'a', 'c', 'a'}), 16);
    cr_assert_arr_eq(wfc_model_state_values(model, 1), ((uint32_t[]){'c', 'b', 'b', 'c'}), 16);
    cr_assert_eq(count_pairs(model, RIGHT), 1);
    cr_assert_eq(count_pairs(model, DOWN), 0);
    wfc_model_destroy(model);
}

Test(overlapping, a_model_lists_each_of_its_values_once_in_rising_order) {
    // Only the far corner of one pattern holds "a".
    for (uint32_t n = 0; n < 3; n++) {
        wfc_model *model = learn_art("zcz/cza", n, LEARNING(.wrap = WFC_WRAP_NONE));
        uint32_t count;
        cr_assert_arr_eq(wfc_model_values(model, &count), ((uint32_t[]){'a', 'c', 'z'}), 12);
        cr_assert_eq(count, 3);
        cr_assert_eq(*wfc_model_values(model, NULL), 'a');
        wfc_model_destroy(model);
    }
}

Test(overlapping, a_seam_wraps_by_default_only_if_it_is_harmless) {
    const struct {
        const char *art;
        uint32_t wrap;
    } cases[] = {{"..../.#../....", WFC_WRAP_X | WFC_WRAP_Y},
                 {"..../..../####", WFC_WRAP_X},
                 {"..#/..#/..#", WFC_WRAP_Y},
                 // The seam has "ba", and the sample only "ab".
                 {"aab/ccc", WFC_WRAP_NONE},
                 // Height never wraps by default.
                 {".../.../...|.../.#./...|.../.../...", WFC_WRAP_X | WFC_WRAP_Y}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wfc_model *automatic = learn_art(cases[i].art, 2, NULL);
        wfc_model *stated = learn_art(cases[i].art, 2, LEARNING(.wrap = cases[i].wrap));
        assert_models_equal(automatic, stated);
        wfc_model_destroy(automatic);
        wfc_model_destroy(stated);
    }
}

Test(overlapping, a_sample_of_one_value_gives_that_value_whatever_its_shape) {
    const struct {
        const char *art;
        uint32_t lattice;
    } cases[] = {{"a", WFC_LATTICE_SQUARE},       {"aaaa", WFC_LATTICE_SQUARE},
                 {"a/a", WFC_LATTICE_SQUARE},     {"aa/aa", WFC_LATTICE_SQUARE},
                 {"a", WFC_LATTICE_CUBIC},        {"aa/aa|aa/aa", WFC_LATTICE_CUBIC},
                 {"a", WFC_LATTICE_HEX_ODD_ROWS}, {"a/a/a", WFC_LATTICE_HEX_EVEN_COLUMNS}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint32_t lattice = cases[i].lattice;
        uint32_t depth = lattice == WFC_LATTICE_CUBIC ? 6 : 1;
        for (uint32_t n = 0; n <= (is_hexagonal(lattice) ? 0 : 4); n++) {
            wfc_model *model = learn_art(cases[i].art, n, LEARNING(.lattice = lattice));
            wfc_grid *map = solve(model, 6, 6, depth, OPTIONS(wfc_solver_options, .ground = 1));
            cr_assert_eq(count_value(map, 'a'), 6 * 6 * depth);
            wfc_grid_destroy(map);
            wfc_model_destroy(model);
        }
    }
}

Test(overlapping, levels_say_where_a_pattern_was_seen) {
    const uint32_t expected[] = {LEVEL_INSIDE | LEVEL_FIRST, LEVEL_INSIDE,
                                 LEVEL_INSIDE | LEVEL_LAST, LEVEL_SEAM, LEVEL_SEAM << 1};
    const wfc_learn_options *options = LEARNING(.wrap = 7, .symmetry = WFC_SYMMETRY_MIRROR_X);
    wfc_model *models[] = {learn_art("a/b/c/d/e", 3, options), learn_art("a|b|c|d|e", 3, options)};
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        cr_assert_arr_eq(models[i]->levels, expected, sizeof expected);
        wfc_model_destroy(models[i]);
    }
}

Test(overlapping, only_2d_symmetries_that_mix_top_and_bottom_turn_a_sample_over) {
    for (uint32_t transform = 0; transform < 8; transform++) {
        wfc_model *flat = learn_art("ab/cd", 2, LEARNING(.symmetry = 1 | 1U << transform));
        wfc_model *deep = learn_art("ab/cd|ef/gh", 2, LEARNING(.symmetry = 1 | 1U << transform));
        cr_assert_eq(flat->turns_over, transform % 4 != 0);
        cr_assert_not(deep->turns_over);
        wfc_model_destroy(flat);
        wfc_model_destroy(deep);
    }
}

static uint32_t mirror_arrow(void *user, uint32_t value, uint32_t transform) {
    cr_assert_eq(transform, *(const uint32_t *)user);
    return value == '>' ? '<' : value;
}

Test(overlapping, values_with_a_direction_turn_with_their_pattern) {
    uint32_t mirror = 4;
    wfc_model *model = learn_art(
        ">a/bc", 2,
        LEARNING(.symmetry = WFC_SYMMETRY_MIRROR_X, .transform = mirror_arrow, .user = &mirror));
    cr_assert_eq(wfc_model_state_count(model), 2);
    cr_assert_eq(wfc_model_find_state(model, (uint32_t[]){'a', '<', 'c', 'b'}), 1);
    wfc_model_destroy(model);
}

Test(overlapping, samples_count_by_the_ratio_of_their_weights) {
    wfc_grid *samples[] = {grid_from_art("aa/aa"), grid_from_art("bb/bb"), grid_from_art("cc/cc")};
    const double weights[][3] = {{1, 3, 0}, {1000, 3000, 0}, {0x1p1022, 0x3p1022, 0}};
    wfc_model *model;
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        ASSERT_OK(wfc_model_create_overlapping(
            samples, 3, 2, LEARNING(.sample_weights = weights[i]), &model, &error));
        cr_assert_eq(wfc_model_state_weight(model, 0), WEIGHT_TOTAL / 4);
        cr_assert_eq(wfc_model_state_weight(model, 1), WEIGHT_TOTAL / 4 * 3);
        cr_assert_eq(wfc_model_state_weight(model, 2), 0);
        wfc_model_destroy(model);
    }
    const double bad[][3] = {{1, -1, 1}, {1, NAN, 1}, {1, INFINITY, 1}, {0, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ASSERT_FAILS(wfc_model_create_overlapping(samples, 3, 2, LEARNING(.sample_weights = bad[i]),
                                                  &model, &error),
                     WFC_BAD_ARGUMENT, i < 3 ? "sample 2 of 3" : "weight of 0");
    }
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        wfc_grid_destroy(samples[i]);
    }
}

static void assert_refused(wfc_grid *sample, uint32_t n, const wfc_learn_options *options,
                           wfc_status status, const char *words) {
    wfc_model *model;
    ASSERT_FAILS(wfc_model_create_overlapping(&sample, 1, n, options, &model, &error), status,
                 words);
    cr_assert_null(model);
}

Test(overlapping, a_bad_argument_is_named) {
    wfc_grid *sample = grid_from_art("abcd/efgh");
    assert_refused(sample, 3, NULL, WFC_BAD_ARGUMENT,
                   "size of 3 does not fit in the sample, which is 2 high");
    assert_refused(sample, 5, NULL, WFC_BAD_ARGUMENT,
                   "size of 5 does not fit in the sample, which is 4 wide");
    assert_refused(sample, 2, LEARNING(.lattice = WFC_LATTICE_CUBIC), WFC_BAD_ARGUMENT, "1 deep");
    assert_refused(sample, 0, NULL, WFC_BAD_ARGUMENT, "size of 0 for a sample of 4x2");
    assert_refused(sample, 17, NULL, WFC_OVER_LIMIT, "from 1 to 16");
    assert_refused(sample, 2, LEARNING(.symmetry = 256), WFC_BAD_ARGUMENT, "symmetry 0x100");
    assert_refused(sample, 2, LEARNING(.wrap = 9), WFC_BAD_ARGUMENT, "wrap 9");
    assert_refused(sample, 2, LEARNING(.lattice = WFC_LATTICE_GRAPH), WFC_BAD_ARGUMENT,
                   "lattice 7");
    assert_refused(sample, 2, LEARNING(.lattice = WFC_LATTICE_HEX_ODD_ROWS), WFC_BAD_ARGUMENT,
                   "use the adjacent model");
    assert_refused(NULL, 2, NULL, WFC_BAD_ARGUMENT, "the sample is NULL");
    wfc_model *model;
    ASSERT_FAILS(wfc_model_create_overlapping(&sample, 0, 2, NULL, &model, &error),
                 WFC_BAD_ARGUMENT, "at least one sample");
    wfc_grid_destroy(sample);
}

// Noise in blocks of factor x factor cells.
static wfc_grid *enlarged_noise(uint32_t side, uint32_t factor) {
    wfc_grid *noise = random_grid(side, side, 1, 1U << 24, 1);
    uint32_t width = side * factor;
    wfc_grid *large = random_grid(width, width, 1, 1, 0);
    for (uint32_t i = 0; i < width * width; i++) {
        wfc_grid_edit(large)[i] = grid_at(noise, i % width / factor, i / width / factor, 0);
    }
    wfc_grid_destroy(noise);
    return large;
}

Test(overlapping, a_sample_that_is_too_rich_is_refused_with_its_likely_cause) {
    const struct {
        uint32_t side, factor;
        const char *words;
    } cases[] = {{1000, 1, "more than 65535 different patterns; a photograph"},
                 {80, 1, "could only copy the sample; a photograph"},
                 {100, 8, "the sample was enlarged 8 times"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wfc_grid *sample = enlarged_noise(cases[i].side, cases[i].factor);
        wfc_allocator frugal = {.struct_size = sizeof frugal, .limit = 16 << 20};
        assert_refused(sample, 3, LEARNING(.allocator = &frugal), WFC_OVER_LIMIT, cases[i].words);
        wfc_grid_destroy(sample);
    }
}

Test(overlapping, many_patterns_with_real_choices_are_learned) {
    wfc_grid *sample = random_grid(256, 256, 1, 3, 5);
    wfc_model *model = learn_grid(sample, 3, LEARNING(.symmetry = WFC_SYMMETRY_ALL));
    cr_assert_gt(wfc_model_state_count(model), 19600);
    cr_assert_leq(model->side_count, 4 * 729, "each of the 3^6 overlaps has one side a direction");
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
}

Test(overlapping, an_allocator_limit_covers_the_work_and_the_model_together) {
    wfc_grid *sample = random_grid(40, 40, 1, 3, 5);
    wfc_status status = WFC_OUT_OF_MEMORY;
    for (uint64_t limit = 1; status == WFC_OUT_OF_MEMORY; limit += 5000) {
        counting_allocator counter;
        counting_allocator_init(&counter);
        counter.allocator.limit = limit;
        wfc_model *model;
        status = wfc_model_create_overlapping(
            &sample, 1, 3, LEARNING(.allocator = &counter.allocator), &model, NULL);
        cr_assert_leq(counter.peak_bytes, limit);
        wfc_model_destroy(model);
        assert_no_leak(&counter);
    }
    cr_assert_eq(status, WFC_OK);
    wfc_grid_destroy(sample);
}

static wfc_status learn_both_models(const wfc_allocator *allocator, void *user, wfc_error *error) {
    wfc_grid *sample = user;
    const wfc_learn_options *options =
        LEARNING(.symmetry = WFC_SYMMETRY_ALL, .allocator = allocator);
    wfc_model *model;
    wfc_status status = wfc_model_create_overlapping(&sample, 1, 2, options, &model, error);
    if (status == WFC_OK) {
        wfc_model_destroy(model);
        status = wfc_model_create_adjacent(&sample, 1, options, &model, error);
    }
    cr_assert_eq(model != NULL, status == WFC_OK);
    wfc_model_destroy(model);
    return status;
}

Test(overlapping, learning_survives_each_failed_allocation) {
    wfc_grid *sample = random_grid(8, 8, 1, 4, 2);
    cr_assert_gt(fail_each_allocation(learn_both_models, sample), 100);
    wfc_grid_destroy(sample);
}
