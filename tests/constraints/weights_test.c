// Weights, frequency matching, and the spread of an amount.
#include "constraints/judge.h"

#include <math.h>

enum { SIDE = 100 };

// The share of 'b' in some rows.
static double share_in(const wfc_grid *map, uint32_t first_row, uint32_t end_row) {
    uint32_t count = 0;
    for (uint32_t cell = first_row * SIDE; cell < end_row * SIDE; cell++) {
        count += wfc_grid_values(map)[cell] == 'b';
    }
    return (double)count / (SIDE * (end_row - first_row));
}

static wfc_grid *weighed(const problem *task, double factor, const float *cell_factors) {
    wfc_solver *solver = problem_solver(task);
    ASSERT_OK(wfc_solver_weigh(solver, &(uint32_t){'b'}, 1, factor, cell_factors, &error));
    wfc_grid *result = solve(task, solver);
    wfc_solver_destroy(solver);
    return result;
}

static double share_of(wfc_grid *map) {
    double share = share_in(map, 0, SIDE);
    wfc_grid_destroy(map);
    return share;
}

Test(weights, a_factor_multiplies_the_odds_with_and_without_matching) {
    static const double FACTORS[] = {0, 1e-300, 0.25, 1, 3, 30, 1e300};
    problem *task = problem_create(free_tiles((double[]){2, 1, 1}, 3), SIDE, SIDE);
    for (uint32_t matching = 0; matching < 3; matching++) {
        task->options.matching = matching;
        for (size_t i = 0; i < sizeof FACTORS / sizeof *FACTORS; i++) {
            double share = share_of(weighed(task, FACTORS[i], NULL));
            double expected = FACTORS[i] / (FACTORS[i] + 3);
            cr_expect(fabs(share - expected) <= (FACTORS[i] == 0 ? 0 : 0.02),
                      "matching %u, factor %g: %f", matching, FACTORS[i], share);
        }
    }
    problem_destroy(task);
}

Test(weights, factors_per_cell_multiply_the_odds_there) {
    static const float BANDS[] = {0, 0.125F, 0.5F, 4};
    static float factors[SIDE * SIDE];
    for (uint32_t cell = 0; cell < SIDE * SIDE; cell++) {
        factors[cell] = BANDS[cell / SIDE / 25];
    }
    problem *task = problem_create(free_tiles((double[]){1, 2, 1}, 3), SIDE, SIDE);
    for (uint32_t matching = 0; matching < 3; matching++) {
        task->options.matching = matching;
        wfc_grid *map = weighed(task, 2, factors);
        for (uint32_t band = 0; band < 4; band++) {
            double odds = 2.0 * BANDS[band];
            double share = share_in(map, 25 * band, 25 * band + 25);
            cr_expect(fabs(share - odds / (odds + 1)) <= (band == 0 ? 0 : 0.04),
                      "matching %u, band %u: %f", matching, band, share);
        }
        wfc_grid_destroy(map);
    }
    problem_destroy(task);
}

Test(weights, a_factor_moves_the_frequencies_of_learned_models) {
    for (uint32_t i = 0; i < 6; i++) {
        wfc_model *model = learn("aaaaaaa/abbbaaa/abbbaba/abbbaaa/aaaaaaa/aabbaaa/aabbaaa/aaaaaaa",
                                 1 + i / 2, WFC_SYMMETRY_ALL);
        problem *task = problem_create(model, SIDE, SIDE);
        task->options.matching = i % 2 ? WFC_MATCHING_ON : WFC_MATCHING_OFF;
        double rare = share_of(weighed(task, 0.1, NULL));
        double usual = share_of(weighed(task, 1, NULL));
        double common = share_of(weighed(task, 10, NULL));
        cr_expect(rare < usual * 0.8 && common > usual * 1.2, "%u: %f, %f, %f", i, rare, usual,
                  common);
        problem_destroy(task);
    }
}

Test(weights, a_value_with_the_factor_zero_still_goes_where_nothing_else_fits) {
    problem *task = problem_create(learn("ab/ba", 1, 0), SIDE, SIDE);
    cr_assert_eq(share_of(weighed(task, 0, NULL)), 0.5);
    problem_destroy(task);
}

// The total variation between the frequencies of an output's states and the model's weights.
static double drift_of(problem *task, uint32_t matching) {
    task->options.matching = matching;
    wfc_grid *map = solve_with(task, 1);
    uint32_t side = wfc_model_pattern_size(task->model);
    uint32_t counts[1000] = {0};
    for (uint32_t cell = 0; cell < task->count; cell++) {
        uint32_t window[9];
        for (uint32_t i = 0; i < side * side; i++) {
            window[i] = grid_at(map, (cell + i % side) % SIDE, (cell / SIDE + i / side) % SIDE, 0);
        }
        counts[wfc_model_find_state(task->model, window)]++;
    }
    wfc_grid_destroy(map);
    double drift = 0;
    for (uint32_t state = 0; state < wfc_model_state_count(task->model); state++) {
        double weight = wfc_model_state_weight(task->model, state) / 16777216.0;
        drift += fabs((double)counts[state] / task->count - weight) / 2;
    }
    return drift;
}

Test(matching, halves_the_drift_and_is_the_default_for_the_adjacent_model) {
    for (uint32_t side = 1; side <= 3; side++) {
        problem *task =
            problem_create(learn(side < 3 ? ISLANDS : ROOMS, side, WFC_SYMMETRY_ALL), SIDE, SIDE);
        task->wrap = WFC_WRAP_X | WFC_WRAP_Y;
        double matched = drift_of(task, WFC_MATCHING_ON);
        double plain = drift_of(task, WFC_MATCHING_OFF);
        cr_expect_lt(matched, plain / 2, "N=%u: %f against %f", side, matched, plain);
        cr_expect(side > 1 || drift_of(task, WFC_MATCHING_AUTO) == matched);
        problem_destroy(task);
    }
}

Test(amounts, are_spread_over_the_whole_map) {
    static const uint32_t AMOUNTS[] = {200, 2000, 8000};
    for (uint32_t i = 0; i < 6; i++) {
        problem *task = problem_create(free_tiles((double[]){1, 1}, 2), SIDE, SIDE);
        uint32_t amount = AMOUNTS[i / 2];
        task->options.heuristic = i % 2 ? WFC_HEURISTIC_SCANLINE : WFC_HEURISTIC_ENTROPY;
        add_demand(task, (demand){.kind = AMOUNT, .set = B, .low = amount, .high = amount});
        wfc_grid *map = solve_with(task, i);
        for (uint32_t row = 0; row < SIDE; row += 25) {
            double ratio = share_in(map, row, row + 25) * SIDE * SIDE / amount;
            cr_expect(ratio > 0.6 && ratio < 1.4, "%u from row %u: %f", amount, row, ratio);
        }
        wfc_grid_destroy(map);
        problem_destroy(task);
    }
}
