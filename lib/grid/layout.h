// Where cells lie and which touch, on every lattice but a graph.
#ifndef WFC_GRID_LAYOUT_H
#define WFC_GRID_LAYOUT_H

#include "base/error.h"

#include <stdbool.h>
#include <wfc/space.h>

typedef struct point {
    int32_t at[3]; // x, y, z
} point;

typedef struct layout {
    uint32_t lattice; // Never WFC_LATTICE_AUTO.
    uint32_t wrap;    // Bit i is set if coordinate i wraps.
    int32_t size[3];
} layout;

// Checks a size from the caller. `what` names its owner in the message, such as "a grid".
wfc_status wfci_check_size(const char *what, uint32_t width, uint32_t height, uint32_t depth,
                           wfc_error *error);

// Checks a lattice and wrap flags from the caller against a checked size, and settles defaults.
wfc_status wfci_layout_init(layout *cells, uint32_t width, uint32_t height, uint32_t depth,
                            uint32_t lattice, uint32_t wrap, wfc_error *error);

// Moves a position to its neighbour. False if that is past an edge that does not wrap.
bool wfci_layout_step(const layout *cells, point *position, uint32_t direction);

static inline uint32_t opposite(uint32_t direction) {
    return direction ^ 1;
}

static inline bool is_hexagonal(uint32_t lattice) {
    return lattice >= WFC_LATTICE_HEX_ODD_ROWS && lattice <= WFC_LATTICE_HEX_EVEN_COLUMNS;
}

static inline uint32_t lattice_axes(uint32_t lattice) {
    return lattice == WFC_LATTICE_SQUARE ? 2 : 3;
}

static inline bool layout_wraps(const layout *cells, uint32_t coordinate) {
    return cells->wrap >> coordinate & 1;
}

static inline uint32_t layout_count(const layout *cells) {
    return (uint32_t)(cells->size[0] * cells->size[1] * cells->size[2]);
}

static inline uint32_t layout_index(const layout *cells, point position) {
    return (uint32_t)(position.at[0] +
                      cells->size[0] * (position.at[1] + cells->size[1] * position.at[2]));
}

static inline point layout_point(const layout *cells, uint32_t index) {
    int32_t row = (int32_t)index / cells->size[0];
    return (point){{(int32_t)index % cells->size[0], row % cells->size[1], row / cells->size[1]}};
}

// A coordinate brought into the range from 0 to size - 1.
static inline int32_t wrapped(int32_t at, int32_t size) {
    return at >= 0 && at < size ? at : (at % size + size) % size;
}

static inline int32_t box_volume(point size) {
    return size.at[0] * size.at[1] * size.at[2];
}

// The point with this index in a box, counted as in a grid.
static inline point box_point(point first, point size, int32_t index) {
    int32_t row = index / size.at[0];
    return (point){{first.at[0] + index % size.at[0], first.at[1] + row % size.at[1],
                    first.at[2] + row / size.at[1]}};
}

#endif
