#include "grid/layout.h"

#include <wfc/grid.h>

wfc_status wfci_check_size(const char *what, uint32_t width, uint32_t height, uint32_t depth,
                           wfc_error *error) {
    bool is_empty = width == 0 || height == 0 || depth == 0;
    uint64_t area = (uint64_t)width * height;
    if (!is_empty && area <= WFC_MAX_CELLS && area * depth <= WFC_MAX_CELLS) {
        return WFC_OK;
    }
    const char *cause = is_empty ? "each side must be at least 1" : "the limit is 2^30 cells";
    wfc_status status = is_empty ? WFC_BAD_ARGUMENT : WFC_OVER_LIMIT;
    return depth == 1
               ? FAIL(error, status, "%s of %ux%u: %s", what, width, height, cause)
               : FAIL(error, status, "%s of %ux%ux%u: %s", what, width, height, depth, cause);
}

static bool shifts_rows(uint32_t lattice) {
    return lattice == WFC_LATTICE_HEX_ODD_ROWS || lattice == WFC_LATTICE_HEX_EVEN_ROWS;
}

wfc_status wfci_layout_init(layout *cells, uint32_t width, uint32_t height, uint32_t depth,
                            uint32_t lattice, uint32_t wrap, wfc_error *error) {
    if (lattice == WFC_LATTICE_AUTO) {
        lattice = depth == 1 ? WFC_LATTICE_SQUARE : WFC_LATTICE_CUBIC;
    }
    if (lattice >= WFC_LATTICE_GRAPH) {
        return FAIL(error, WFC_BAD_ARGUMENT, "lattice %u is not one that a grid can have", lattice);
    }
    if (lattice != WFC_LATTICE_CUBIC && depth != 1) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a depth of %u needs the cubic lattice", depth);
    }
    if (wrap > WFC_WRAP_NONE) {
        return FAIL(error, WFC_BAD_ARGUMENT, "wrap %u is not a set of wfc_wrap flags", wrap);
    }
    *cells = (layout){.lattice = lattice,
                      .wrap = wrap % WFC_WRAP_NONE,
                      .size = {(int32_t)width, (int32_t)height, (int32_t)depth}};
    uint32_t across = shifts_rows(lattice) ? 1 : 0;
    if (is_hexagonal(lattice) && layout_wraps(cells, across) && cells->size[across] % 2 != 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "hexagons need an even number of %s to wrap, not %d",
                    across == 1 ? "rows" : "columns", cells->size[across]);
    }
    return WFC_OK;
}

// The change of position that a step from `from` makes, before any wrapping.
static point hexagonal_offset(const layout *cells, point from, uint32_t direction) {
    // For a cell in a line that is not shifted, by direction.
    static const point HEX_ROWS[] = {{{1, 0, 0}},   {{-1, 0, 0}}, {{0, 1, 0}},
                                     {{-1, -1, 0}}, {{-1, 1, 0}}, {{0, -1, 0}}};
    static const point HEX_COLUMNS[] = {{{1, 0, 0}},  {{-1, -1, 0}}, {{0, 1, 0}},
                                        {{0, -1, 0}}, {{-1, 0, 0}},  {{1, -1, 0}}};
    uint32_t lattice = cells->lattice;
    uint32_t across = shifts_rows(lattice) ? 1 : 0;
    bool odd_lines_shift =
        lattice == WFC_LATTICE_HEX_ODD_ROWS || lattice == WFC_LATTICE_HEX_ODD_COLUMNS;
    point offset = across == 1 ? HEX_ROWS[direction] : HEX_COLUMNS[direction];
    if (offset.at[across] != 0 && (from.at[across] % 2 != 0) == odd_lines_shift) {
        offset.at[1 - across]++;
    }
    return offset;
}

static bool move_along(const layout *cells, uint32_t i, int32_t offset, point *position) {
    int32_t moved = position->at[i] + offset;
    if (moved < 0 || moved == cells->size[i]) {
        if (!layout_wraps(cells, i)) {
            return false;
        }
        moved = moved < 0 ? cells->size[i] - 1 : 0;
    }
    position->at[i] = moved;
    return true;
}

bool wfci_layout_step(const layout *cells, point *position, uint32_t direction) {
    if (!is_hexagonal(cells->lattice)) {
        return move_along(cells, direction / 2, direction % 2 == 0 ? 1 : -1, position);
    }
    point offset = hexagonal_offset(cells, *position, direction);
    return move_along(cells, 0, offset.at[0], position) &&
           move_along(cells, 1, offset.at[1], position);
}
