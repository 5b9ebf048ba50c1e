#ifndef WFC_GRID_SPACE_H
#define WFC_GRID_SPACE_H

#include "base/heap.h"
#include "base/shared.h"
#include "grid/layout.h"

#include <wfc/grid.h>

// An edge of a graph, as one of its two cells sees it.
typedef struct arc {
    uint32_t cell;
    uint32_t direction;
} arc;

struct wfc_space {
    heap memory;
    shared_number references;
    layout cells;  // A graph is one row.
    uint8_t *mask; // NULL if every cell exists.

    // Only for a graph. Cell i has the arcs from first_arc[i] up to first_arc[i + 1].
    uint32_t axis_count;
    uint32_t *first_arc;
    arc *arcs;
};

// Refuses a grid that is not of the space's size.
wfc_status wfci_check_map_size(const wfc_space *space, const wfc_grid *map, wfc_error *error);

#endif
