#ifndef WFC_GRID_GRID_H
#define WFC_GRID_GRID_H

#include "base/heap.h"

#include <wfc/grid.h>

struct wfc_grid {
    heap memory;
    uint32_t width, height, depth;
    uint32_t *values;
};

#endif
