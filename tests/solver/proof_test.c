#include "support/puzzle.h"
#include "support/support.h"

Test(proof, tiny_puzzles_end_as_brute_force_says) {
    enum { PUZZLES = 4000 };
    uint32_t solvable = 0;
    uint32_t searched_proofs = 0;
    for (uint32_t seed = 0; seed < PUZZLES; seed++) {
        puzzle game = tiny_puzzle(seed, 12);
        wfc_solver_options options = {.struct_size = sizeof options,
                                      .seed = seed,
                                      .heuristic = seed % 3,
                                      .matching = seed / 3 % 3};
        wfc_solver *solver;
        wfc_outcome outcome;
        wfc_stats stats = {.struct_size = sizeof stats};
        ASSERT_OK(wfc_solver_create(game.model, game.space, &options, &solver, &error));
        ASSERT_OK(wfc_solver_run(solver, &outcome, &error));
        wfc_solver_stats(solver, &stats);
        bool is_solvable = brute_force(&game, NULL, NULL);
        cr_assert_eq(outcome, is_solvable ? WFC_SOLVED : WFC_UNSATISFIABLE, "puzzle %u: %s", seed,
                     wfc_solver_explain(solver));
        if (is_solvable) {
            assert_solves(&game, solver);
        }
        solvable += is_solvable;
        searched_proofs += !is_solvable && stats.decisions > 0;
        wfc_solver_destroy(solver);
        puzzle_free(&game);
    }
    cr_assert(solvable > PUZZLES / 2 && searched_proofs > PUZZLES / 100, "%u %u", solvable,
              searched_proofs);
}
