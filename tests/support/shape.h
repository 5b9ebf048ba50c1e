// The cells of a space and which of them touch, restated with no code of the library's.
// It needs no test framework, so benchmarks use it too.
#ifndef WFC_TESTS_SUPPORT_SHAPE_H
#define WFC_TESTS_SUPPORT_SHAPE_H

#include <stdbool.h>
#include <wfc/space.h>

typedef struct shape {
    uint32_t lattice; // Never WFC_LATTICE_AUTO.
    uint32_t size[3]; // A graph is one row.
    uint32_t wrap;
    uint32_t edge_count;
    uint8_t *mask;   // NULL if every cell exists.
    wfc_edge *edges; // Between cells that exist.
} shape;

// Zeroed memory. Without it the process ends.
void *must_allocate(size_t count, size_t size);

// Lists the edges of a lattice whose other fields are set.
void shape_link(shape *cells);

// Frees the mask and the edges.
void shape_free(shape *cells);

static inline uint32_t shape_count(const shape *cells) {
    return cells->size[0] * cells->size[1] * cells->size[2];
}

static inline bool shape_has(const shape *cells, uint32_t cell) {
    return cells->mask == NULL || cells->mask[cell] != 0;
}

static inline bool shape_wraps(const shape *cells, uint32_t coordinate) {
    return cells->wrap >> coordinate & 1;
}

#endif
