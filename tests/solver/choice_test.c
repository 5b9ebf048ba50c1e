// What is random in a run. That each heuristic picks a lowest cell is in propagation_test.c.
#include "solver/runs.h"

#include <math.h>

static bool is_decided(wfc_solver *solver, uint32_t cell) {
    return wfc_solver_possibilities(solver, cell, NULL, 0) == 1;
}

// Within five standard deviations.
static void assert_drawn_with_chance(uint32_t hits, uint32_t draws, double chance) {
    cr_assert_leq(fabs(hits - draws * chance), 5 * sqrt(draws * chance * (1 - chance)),
                  "%u of %u, with a chance of %f", hits, draws, chance);
}

Test(choice, the_first_cell_and_later_ties_are_random) {
    enum { CELLS = 20, RUNS = 2000, STEPS = 5 };
    puzzle game = free_tiles(square_shape(5, 4, 0), 2, NULL);
    for (uint32_t heuristic = 0; heuristic <= WFC_HEURISTIC_FEWEST; heuristic++) {
        wfc_solver *solver = start(&game, SOLVING(.heuristic = heuristic));
        uint32_t decided[STEPS][CELLS] = {0};
        for (uint32_t seed = 0; seed < RUNS; seed++) {
            wfc_solver_reset(solver, seed);
            for (uint32_t i = 0; i < STEPS; i++) {
                step(solver);
                for (uint32_t cell = 0; cell < CELLS; cell++) {
                    decided[i][cell] += is_decided(solver, cell);
                }
            }
        }
        for (uint32_t i = 0; i < STEPS; i++) {
            for (uint32_t cell = 0; cell < CELLS; cell++) {
                assert_drawn_with_chance(decided[i][cell], RUNS, (i + 1.0) / CELLS);
            }
        }
        wfc_solver_destroy(solver);
    }
    puzzle_free(&game);
}

Test(choice, scanline_goes_along_x_then_y_then_z) {
    puzzle game = free_tiles(grid_shape(WFC_LATTICE_CUBIC, 20, 19, 18, 0, 0, NULL), 3, NULL);
    wfc_solver *solver = start(&game, SOLVING(.heuristic = WFC_HEURISTIC_SCANLINE));
    for (uint32_t cell = 0; cell < shape_count(&game.cells); cell++) {
        cr_assert_not(is_decided(solver, cell));
        step(solver);
        cr_assert(is_decided(solver, cell), "cell %u", cell);
    }
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

static wfc_grid *draw_freely(uint32_t tile_count, const double *weights, uint32_t matching) {
    puzzle game = free_tiles(square_shape(100, 100, 0), tile_count, weights);
    wfc_solver *solver = start(&game, SOLVING(.matching = matching));
    wfc_grid *output = output_of(solver);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
    return output;
}

Test(choice, weights_are_honoured_in_every_word) {
    double weights[140] = {[0] = 1, [63] = 2, [64] = 0.05, [100] = 3, [139] = 3.95};
    for (uint32_t matching = 0; matching <= WFC_MATCHING_OFF; matching++) {
        wfc_grid *output = draw_freely(LENGTH(weights), weights, matching);
        for (uint32_t tile = 0; tile < LENGTH(weights); tile++) {
            assert_drawn_with_chance(count_value(output, tile), 10000, weights[tile] / 10);
        }
        wfc_grid_destroy(output);
    }
}

Test(choice, matching_makes_up_for_what_the_rules_suppress) {
    // Tile 1 may not touch itself, so by weights alone it gets less than its 35%.
    puzzle game = open_tiles(square_shape(60, 60, XY), 2);
    memcpy(game.pairs, (uint8_t[]){1, 1, 1, 0, 1, 1, 1, 0}, 8);
    close_tiles(&game, (double[]){65, 35});
    double shortfalls[2];
    for (uint32_t i = 0; i < 2; i++) {
        wfc_solver *solver = start(&game, SOLVING(.matching = WFC_MATCHING_ON + i));
        wfc_grid *output = output_of(solver);
        shortfalls[i] = fabs(0.35 - count_value(output, 1) / 3600.0);
        wfc_grid_destroy(output);
        wfc_solver_destroy(solver);
    }
    cr_assert_lt(shortfalls[0], shortfalls[1] / 2, "%f and %f", shortfalls[0], shortfalls[1]);
    puzzle_free(&game);
}

Test(choice, every_seed_is_a_seed_like_any_other) {
    static const uint64_t SEEDS[] = {0, 1, 1ULL << 32, 1ULL << 63, UINT64_MAX};
    puzzle game = line_tiles(square_shape(12, 12, 0));
    wfc_grid *outputs[LENGTH(SEEDS)];
    for (size_t i = 0; i < LENGTH(SEEDS); i++) {
        wfc_solver *solver = start(&game, SOLVING(.seed = SEEDS[i]));
        wfc_solver *twin = start(&game, i == 0 ? NULL : SOLVING(.seed = SEEDS[i]));
        assert_same_run(solver, twin);
        outputs[i] = output_of(solver);
        for (size_t j = 0; j < i; j++) {
            cr_assert_not(grids_equal(outputs[i], outputs[j]));
        }
        wfc_solver_destroy(solver);
        wfc_solver_destroy(twin);
    }
    for (size_t i = 0; i < LENGTH(SEEDS); i++) {
        wfc_grid_destroy(outputs[i]);
    }
    puzzle_free(&game);
}
