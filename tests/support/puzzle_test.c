#include "support/puzzle.h"
#include "support/support.h"

static bool count_solution(void *user, const uint32_t *values) {
    (void)values;
    ++*(uint32_t *)user;
    return false;
}

static uint32_t count_colorings(shape cells, uint32_t colors) {
    puzzle game = open_tiles(cells, colors);
    for (uint32_t i = 0; i < game.axis_count * colors * colors; i++) {
        game.pairs[i] = i % colors != i / colors % colors;
    }
    uint32_t count = 0;
    cr_assert_not(brute_force(&game, count_solution, &count));
    puzzle_free(&game);
    return count;
}

Test(puzzle, brute_force_counts_known_colorings) {
    // A ring of n cells has (k - 1)^n + (-1)^n (k - 1) colourings with k colours.
    cr_assert_eq(count_colorings(grid_shape(WFC_LATTICE_SQUARE, 5, 1, 1, 1, 0, NULL), 3), 30);
    cr_assert_eq(count_colorings(grid_shape(WFC_LATTICE_SQUARE, 2, 2, 1, 0, 0, NULL), 3), 18);
    cr_assert_eq(count_colorings(grid_shape(WFC_LATTICE_SQUARE, 1, 2, 1, 1, 0, NULL), 3), 0);
    cr_assert_eq(count_colorings(grid_shape(WFC_LATTICE_CUBIC, 2, 2, 2, 0, 0, NULL), 3), 114);
    // Two neighbours settle the colours of all hexagons.
    for (uint32_t lattice = WFC_LATTICE_HEX_ODD_ROWS; lattice < WFC_LATTICE_GRAPH; lattice++) {
        cr_assert_eq(count_colorings(grid_shape(lattice, 4, 3, 1, 0, 0, NULL), 3), 6);
    }
}
