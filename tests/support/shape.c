#include "support/shape.h"

#include <stdlib.h>

void *must_allocate(size_t count, size_t size) {
    void *block = calloc(count + 1, size);
    if (block == NULL) {
        abort();
    }
    return block;
}

// Hexagons step in half cells along their lines, which makes each axis one constant step.
static void step_hexagon(uint32_t lattice, uint32_t axis, int32_t at[3]) {
    static const int32_t STEPS[2][3][2] = {{{1, 1}, {0, 2}, {-1, 1}}, {{2, 0}, {1, 1}, {-1, 1}}};
    int32_t line = lattice == WFC_LATTICE_HEX_ODD_ROWS || lattice == WFC_LATTICE_HEX_EVEN_ROWS;
    int32_t even = lattice == WFC_LATTICE_HEX_EVEN_ROWS || lattice == WFC_LATTICE_HEX_EVEN_COLUMNS;
    int32_t halves = 2 * at[!line] + (at[line] + even) % 2 + STEPS[line][axis][!line];
    at[line] += STEPS[line][axis][line];
    at[!line] = (halves - (at[line] + even + 2) % 2) / 2;
}

static bool step(const shape *cells, uint32_t axis, uint32_t *cell) {
    const uint32_t *size = cells->size;
    int32_t at[3] = {(int32_t)(*cell % size[0]), (int32_t)(*cell / size[0] % size[1]),
                     (int32_t)(*cell / size[0] / size[1])};
    if (cells->lattice <= WFC_LATTICE_CUBIC) {
        at[axis]++;
    } else {
        step_hexagon(cells->lattice, axis, at);
    }
    *cell = 0;
    for (uint32_t i = 3; i-- > 0;) {
        if (size[i] == 0 || ((uint32_t)at[i] >= size[i] && !shape_wraps(cells, i))) {
            return false;
        }
        *cell = *cell * size[i] + ((uint32_t)at[i] + size[i]) % size[i];
    }
    return true;
}

void shape_link(shape *cells) {
    uint32_t axes = cells->lattice == WFC_LATTICE_SQUARE ? 2 : 3;
    cells->edges = must_allocate((size_t)shape_count(cells) * axes, sizeof(wfc_edge));
    cells->edge_count = 0;
    for (uint32_t from = 0; from < shape_count(cells); from++) {
        for (uint32_t axis = 0; axis < axes; axis++) {
            uint32_t to = from;
            if (step(cells, axis, &to) && shape_has(cells, from) && shape_has(cells, to)) {
                cells->edges[cells->edge_count++] = (wfc_edge){from, to, axis};
            }
        }
    }
}

void shape_free(shape *cells) {
    free(cells->mask);
    free(cells->edges);
}
