// What the tests of the solver share.
#ifndef WFC_TESTS_SOLVER_RUNS_H
#define WFC_TESTS_SOLVER_RUNS_H

#include "model/helpers.h"
#include "support/puzzle.h"

enum { XY = WFC_WRAP_X | WFC_WRAP_Y };

#define SOLVING(...) OPTIONS(wfc_solver_options, __VA_ARGS__)
#define LENGTH(array) (sizeof(array) / sizeof *(array))

shape square_shape(uint32_t width, uint32_t height, uint32_t wrap);

// Lines that cannot end, branch or cross: they run into pockets that only repair gets them out of.
puzzle line_tiles(shape cells);

// Cells that touch differ.
puzzle coloring_tiles(shape cells, uint32_t colors);

// Any tile may touch any. `weights` may be NULL.
puzzle free_tiles(shape cells, uint32_t tile_count, const double *weights);

// Tiles that touch where random sockets match, and in a few more ways. A choice is felt some cells
// away and sometimes fails, however many tiles there are.
puzzle socket_tiles(shape cells, uint32_t tile_count, uint64_t *random);

// The puzzle has only a model and a space, since its outputs are for count_foreign_windows().
puzzle sample_puzzle(wfc_grid *sample, window_rules rules, uint32_t width, uint32_t height,
                     uint32_t depth);

// Between them: every stage of set-up, blocks, repair, failed attempts, a proof and giving up.
enum { KINDS = 8 };
puzzle puzzle_of_kind(uint32_t kind);

wfc_solver *start(const puzzle *game, const wfc_solver_options *options);
wfc_outcome step(wfc_solver *solver);
wfc_outcome advance(wfc_solver *solver, uint64_t budget);
wfc_outcome finish(wfc_solver *solver);

// A budget of 0 stands for one decision.
wfc_outcome go_on(wfc_solver *solver, uint64_t budget);

// Runs to the end, which must be solved.
wfc_grid *output_of(wfc_solver *solver);

// The output of a new solver for a sample_puzzle(), whose windows must all be the sample's.
wfc_grid *grow(const puzzle *game, window_rules rules, const wfc_solver_options *options);

// Runs both to the end. Outcomes, outputs and counts of decisions and of trouble must be equal.
void assert_same_run(wfc_solver *a, wfc_solver *b);

#endif
