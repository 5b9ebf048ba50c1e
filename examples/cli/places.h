// Cells, sides and directions as the user writes them.
#ifndef WFC_CLI_PLACES_H
#define WFC_CLI_PLACES_H

#include "report.h"

#include <stdbool.h>

typedef struct cell_name {
    char text[3 * sizeof "4294967295"];
} cell_name;

// "X,Y", or "X,Y,Z" if the grid is deep.
cell_name name_cell(const uint32_t size[3], uint32_t cell);

// The reverse, for a cell that must be inside the grid.
result parse_cell(const uint32_t size[3], const char *text, uint32_t *cell);

const char *name_direction(uint32_t lattice, uint32_t direction);

// Names with + or commas between, as a bit for each direction.
result parse_directions(uint32_t lattice, const char *text, uint32_t *directions);

// The same for the sides of a grid, as wfc_side flags. False, in silence, if `text` is no such
// list.
bool take_sides(bool is_deep, const char *text, uint32_t *sides);

#endif
