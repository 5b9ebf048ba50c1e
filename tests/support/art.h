// Grids written as text, one character per value: "ab/cd" has the rows "ab" and "cd". A newline
// ends a row as '/' does, and '|' ends a layer.
#ifndef WFC_TESTS_SUPPORT_ART_H
#define WFC_TESTS_SUPPORT_ART_H

#include <stdbool.h>
#include <wfc/grid.h>

wfc_grid *grid_from_art(const char *art);

uint32_t grid_at(const wfc_grid *grid, uint32_t x, uint32_t y, uint32_t z);

// True if the sizes and all values are equal.
bool grids_equal(const wfc_grid *a, const wfc_grid *b);

// Names the first cell that differs.
void assert_grid_is(const wfc_grid *grid, const char *art);

#endif
