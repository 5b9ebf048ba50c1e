#include "grid/layout.h"
#include "support/support.h"

static layout make_layout(uint32_t width, uint32_t height, uint32_t depth, uint32_t lattice,
                          uint32_t wrap) {
    layout cells;
    ASSERT_OK(wfci_layout_init(&cells, width, height, depth, lattice, wrap, &error));
    return cells;
}

// The index of a cell's neighbour, or -1.
static int32_t neighbor(const layout *cells, uint32_t index, uint32_t direction) {
    point position = layout_point(cells, index);
    bool exists = wfci_layout_step(cells, &position, direction);
    return exists ? (int32_t)layout_index(cells, position) : -1;
}

Test(layout, only_the_sides_that_wrap_have_neighbors_past_the_edge) {
    static const int32_t OF_THE_FIRST_CELL[][6] = {
        [WFC_WRAP_X] = {1, 3, 4, -1, 12, -1},
        [WFC_WRAP_Y] = {1, -1, 4, 8, 12, -1},
        [WFC_WRAP_Z] = {1, -1, 4, -1, 12, 48},
        [WFC_WRAP_NONE] = {1, -1, 4, -1, 12, -1},
    };
    for (uint32_t wrap = WFC_WRAP_X; wrap <= WFC_WRAP_NONE; wrap *= 2) {
        layout cells = make_layout(4, 3, 5, WFC_LATTICE_AUTO, wrap);
        for (uint32_t direction = 0; direction < 6; direction++) {
            cr_assert_eq(neighbor(&cells, 0, direction), OF_THE_FIRST_CELL[wrap][direction]);
        }
    }
}

Test(layout, a_wrapped_side_of_one_cell_touches_itself) {
    layout cells = make_layout(1, 3, 1, WFC_LATTICE_AUTO, WFC_WRAP_X);
    cr_assert_eq(cells.lattice, WFC_LATTICE_SQUARE);
    cr_assert_eq(neighbor(&cells, 2, 0), 2);
    cr_assert_eq(neighbor(&cells, 2, 1), 2);
}

Test(layout, the_opposite_step_always_leads_back) {
    for (uint32_t lattice = WFC_LATTICE_SQUARE; lattice < WFC_LATTICE_GRAPH; lattice++) {
        for (uint32_t wrap = 0; wrap < WFC_WRAP_NONE; wrap++) {
            layout cells = make_layout(6, 4, lattice == WFC_LATTICE_CUBIC ? 3 : 1, lattice, wrap);
            for (uint32_t cell = 0; cell < layout_count(&cells); cell++) {
                for (uint32_t direction = 0; direction < 2 * lattice_axes(lattice); direction++) {
                    int32_t next = neighbor(&cells, cell, direction);
                    if (next < 0 ? wrap == WFC_WRAP_NONE - 1
                                 : neighbor(&cells, (uint32_t)next, opposite(direction)) !=
                                       (int32_t)cell) {
                        cr_assert_fail("lattice %u, wrap %u, cell %u, direction %u", lattice, wrap,
                                       cell, direction);
                    }
                }
            }
        }
    }
}

// Where a hexagon is drawn, in half cells.
static point center(uint32_t lattice, point cell) {
    int32_t x = cell.at[0];
    int32_t y = cell.at[1];
    switch (lattice) {
    case WFC_LATTICE_HEX_ODD_ROWS:
        return (point){{2 * x + y % 2, 2 * y}};
    case WFC_LATTICE_HEX_EVEN_ROWS:
        return (point){{2 * x + 1 - y % 2, 2 * y}};
    case WFC_LATTICE_HEX_ODD_COLUMNS:
        return (point){{2 * x, 2 * y + x % 2}};
    default:
        return (point){{2 * x, 2 * y + 1 - x % 2}};
    }
}

Test(layout, hexagonal_axes_point_where_the_header_says) {
    static const int32_t ROWS[3][2] = {{2, 0}, {1, 2}, {-1, 2}};
    static const int32_t COLUMNS[3][2] = {{2, 1}, {0, 2}, {-2, 1}};
    for (uint32_t lattice = WFC_LATTICE_HEX_ODD_ROWS; is_hexagonal(lattice); lattice++) {
        layout cells = make_layout(4, 4, 1, lattice, 0);
        for (int32_t line = 1; line <= 2; line++) {
            for (uint32_t axis = 0; axis < 3; axis++) {
                point cell = {{line, line}};
                point from = center(lattice, cell);
                cr_assert(wfci_layout_step(&cells, &cell, 2 * axis));
                point to = center(lattice, cell);
                const int32_t *way = (lattice <= WFC_LATTICE_HEX_EVEN_ROWS ? ROWS : COLUMNS)[axis];
                cr_assert(to.at[0] - from.at[0] == way[0] && to.at[1] - from.at[1] == way[1],
                          "lattice %u, line %d, axis %u", lattice, line, axis);
            }
        }
    }
}
