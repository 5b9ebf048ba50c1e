// A model and a space made through the public calls, beside a plain statement of their rules by
// which an output can be checked, or found by brute force. Values count from 0.
#ifndef WFC_TESTS_SUPPORT_PUZZLE_H
#define WFC_TESTS_SUPPORT_PUZZLE_H

#include "support/shape.h"

#include <wfc/wfc.h>

typedef struct puzzle {
    shape cells;
    uint32_t value_count;

    // Tiles: each has one variant, and its number is its value, its state and its name.
    uint32_t axis_count;
    uint8_t *pairs; // See puzzle_pair().

    // Or else windows of a sample, with no symmetry.
    wfc_grid *sample;
    uint32_t sample_wrap, pattern_size;

    wfc_model *model;
    wfc_space *space;
} puzzle;

// Whether value `to` may lie forward of `from`.
static inline uint8_t *puzzle_pair(const puzzle *game, uint32_t axis, uint32_t from, uint32_t to) {
    return &game->pairs[((size_t)axis * game->value_count + from) * game->value_count + to];
}

// About `hole_percent` of the cells are masked out.
shape grid_shape(uint32_t lattice, uint32_t width, uint32_t height, uint32_t depth, uint32_t wrap,
                 uint32_t hole_percent, uint64_t *random);

// Its edges join any two cells, so some are doubled and some are loops.
shape graph_shape(uint32_t cell_count, uint32_t edge_count, uint32_t axis_count, uint64_t *random);

// Of any size up to `most_cells`, with any wrap, and one time in four with a mask.
// WFC_LATTICE_AUTO stands for any lattice.
shape random_shape(uint32_t lattice, uint32_t most_cells, uint64_t *random);

// A puzzle takes over its shape. This one allows no pair: set them, and then call close_tiles().
puzzle open_tiles(shape cells, uint32_t value_count);

// Makes the model and the space. `weights` may be NULL for equal ones.
void close_tiles(puzzle *game, const double *weights);

// Unequal weights, and each pair allowed with a chance of `per_mille` in 1000.
puzzle random_tiles(shape cells, uint32_t value_count, uint32_t per_mille, uint64_t *random);

// A small random sample, for a square or cubic shape.
puzzle random_windows(shape cells, uint32_t value_count, uint32_t pattern_size, uint64_t *random);

// Any kind, with at most `most_cells` cells and 4 values. More than a few have no solution.
puzzle tiny_puzzle(uint64_t seed, uint32_t most_cells);

void puzzle_free(puzzle *game);

// Whether `values`, one per cell, break no rule. A cell that is masked out must hold 0, and a
// window with such a cell in it is free.
bool puzzle_is_solved_by(const puzzle *game, const uint32_t *values);

typedef bool (*accept_fn)(void *user, const uint32_t *values);

// Tries every solution until `accept` takes one, and tells whether it did. NULL takes any.
bool brute_force(const puzzle *game, accept_fn accept, void *user);

// Asserts that the solver has an output, and that it solves the puzzle.
void assert_solves(const puzzle *game, const wfc_solver *solver);

#endif
