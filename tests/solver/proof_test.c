// "Unsatisfiable" comes only with a proof, and small problems always get an answer.
#include "solver/runs.h"

typedef struct census {
    uint32_t solved, solved_after_trouble, proved_by_search;
} census;

// Frees the puzzle.
static void compare_with_brute_force(puzzle game, uint32_t seed, census *seen) {
    wfc_solver *solver =
        start(&game, SOLVING(.seed = seed, .heuristic = seed % 3, .matching = seed / 3 % 3,
                             .propagate_fully = seed / 9 % 2));
    bool is_solvable = brute_force(&game, NULL, NULL);
    cr_assert_eq(finish(solver), is_solvable ? WFC_SOLVED : WFC_UNSATISFIABLE, "puzzle %u: %s",
                 seed, wfc_solver_explain(solver));
    if (is_solvable) {
        assert_solves(&game, solver);
    }
    seen->solved += is_solvable;
    seen->solved_after_trouble += is_solvable && stats_of(solver).contradictions > 0;
    seen->proved_by_search += !is_solvable && stats_of(solver).decisions > 0;
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

Test(proof, tiny_puzzles_end_as_brute_force_says) {
    census seen = {0};
    for (uint32_t seed = 0; seed < 5000; seed++) {
        compare_with_brute_force(tiny_puzzle(seed, 12), seed, &seen);
    }
    cr_assert_gt(seen.solved, 2500);
    cr_assert_gt(seen.solved_after_trouble, 50);
    cr_assert_gt(seen.proved_by_search, 50);
}

// With more states, propagation is put off and a search goes deep.
Test(proof, tight_puzzles_end_as_brute_force_says) {
    census seen = {0};
    for (uint32_t seed = 0; seed < 600; seed++) {
        uint64_t random = seed;
        shape cells = seed % 2 ? square_shape(3, 3, XY) : graph_shape(8, 20, 3, &random);
        uint32_t tile_count = 6 + seed % 19;
        compare_with_brute_force(random_tiles(cells, tile_count, 400 - 10 * tile_count, &random),
                                 seed, &seen);
    }
    cr_assert_gt(seen.solved_after_trouble, 50);
    cr_assert_gt(seen.proved_by_search, 50);
}

static shape complete_graph(uint32_t count) {
    shape cells = {.lattice = WFC_LATTICE_GRAPH,
                   .size = {count, 1, 1},
                   .edges = must_allocate((size_t)count * count, sizeof(wfc_edge))};
    for (uint32_t from = 0; from < count; from++) {
        for (uint32_t to = 0; to < from; to++) {
            cells.edges[cells.edge_count++] = (wfc_edge){from, to, 0};
        }
    }
    return cells;
}

Test(proof, a_proof_may_need_thousands_of_choices) {
    puzzle game = coloring_tiles(complete_graph(8), 7);
    wfc_solver *solver = start(&game, NULL);
    cr_assert_eq(finish(solver), WFC_UNSATISFIABLE);
    cr_assert_geq(stats_of(solver).contradictions, 5040);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

Test(proof, the_effort_limit_ends_a_search_with_no_claim) {
    puzzle game = coloring_tiles(complete_graph(16), 15);
    for (uint64_t limit = 1000; limit <= 1000000; limit *= 10) {
        wfc_solver *solver = start(&game, SOLVING(.effort_limit = limit));
        wfc_grid *output;
        cr_assert_eq(finish(solver), WFC_GAVE_UP);
        cr_assert_geq(stats_of(solver).work, limit);
        cr_assert_lt(stats_of(solver).work, limit + 2000);
        cr_assert_lt(wfc_solver_progress(solver), 1);
        ASSERT_FAILS(wfc_solver_result(solver, &output, &error), WFC_NOT_SOLVED, "effort limit");
        cr_assert_null(output);
        wfc_solver_destroy(solver);
    }
    puzzle_free(&game);
}

Test(proof, the_effort_limit_holds_across_blocks) {
    puzzle game = line_tiles(square_shape(300, 300, 0));
    wfc_solver *solver = start(&game, SOLVING(.effort_limit = 100000));
    cr_assert_eq(finish(solver), WFC_GAVE_UP);
    cr_assert_lt(stats_of(solver).work, 300000);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

Test(proof, a_wrapped_checkerboard_needs_even_sides) {
    static const uint32_t SIZES[][2] = {{47, 47},  {48, 48},  {48, 47},
                                        {130, 70}, {131, 70}, {70, 131}};
    window_rules rules = {.size = 2, .sample_wrap = XY, .output_wrap = XY};
    for (size_t i = 0; i < LENGTH(SIZES); i++) {
        puzzle game = sample_puzzle(grid_from_art("ab/ba"), rules, SIZES[i][0], SIZES[i][1], 1);
        wfc_solver *solver = start(&game, NULL);
        if (SIZES[i][0] % 2 == 0 && SIZES[i][1] % 2 == 0) {
            wfc_grid *output = output_of(solver);
            cr_assert_eq(count_foreign_windows(game.sample, output, rules), 0);
            wfc_grid_destroy(output);
        } else {
            cr_assert_eq(finish(solver), WFC_UNSATISFIABLE, "size %zu", i);
        }
        // Far less than a second's work.
        cr_assert_lt(stats_of(solver).work, 3000000);
        wfc_solver_destroy(solver);
        puzzle_free(&game);
    }
}

Test(proof, propagation_alone_refutes_a_large_output_at_once) {
    // Each tile needs the next to its right, so no row is longer than three.
    puzzle game = open_tiles(square_shape(500, 500, 0), 3);
    for (uint32_t tile = 0; tile < 3; tile++) {
        *puzzle_pair(&game, 1, tile, tile) = true;
    }
    *puzzle_pair(&game, 0, 0, 1) = *puzzle_pair(&game, 0, 1, 2) = true;
    close_tiles(&game, NULL);
    wfc_solver *solver = start(&game, NULL);
    cr_assert_eq(advance(solver, 1000), WFC_UNSATISFIABLE);
    cr_assert_eq(stats_of(solver).decisions, 0);
    cr_assert_not_null(strstr(wfc_solver_explain(solver), "nothing fits in cell ("));
    wfc_solver_reset(solver, 1);
    cr_assert_eq(finish(solver), WFC_UNSATISFIABLE);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

Test(proof, a_pocket_that_cannot_be_filled_is_found_in_its_own_block) {
    enum { WALL, WEST, EAST, NORTH, SOUTH, PARTS, SIDE = 400, CORNER = 210 };
    static const uint32_t ALL[] = {WALL, WEST, EAST, NORTH, SOUTH};
    puzzle game = open_tiles(square_shape(SIDE, SIDE, 0), PARTS);
    for (uint32_t i = 0; i < PARTS * PARTS; i++) {
        *puzzle_pair(&game, 0, i / PARTS, i % PARTS) = (i / PARTS == WEST) == (i % PARTS == EAST);
        *puzzle_pair(&game, 1, i / PARTS, i % PARTS) = (i / PARTS == NORTH) == (i % PARTS == SOUTH);
    }
    close_tiles(&game, NULL);
    wfc_solver *solver = start(&game, NULL);
    // Dominoes cannot cover nine cells, and propagation alone does not see it.
    for (uint32_t i = 0; i < 5 * 5; i++) {
        bool is_inside = i % 5 % 4 != 0 && i / 5 % 4 != 0;
        ASSERT_OK(wfc_solver_pin(solver, (CORNER + i / 5) * SIDE + CORNER + i % 5, ALL + is_inside,
                                 is_inside ? 4 : 1, &error));
    }
    cr_assert_eq(finish(solver), WFC_UNSATISFIABLE, "%s", wfc_solver_explain(solver));
    cr_assert_gt(stats_of(solver).decisions, 0);
    // A window as wide as the board would hold more than this.
    cr_assert_lt(stats_of(solver).peak_memory, 25 * SIDE * SIDE);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}
