#include "solver/board.h"

#include <stdio.h>

static const char *lattice_name(uint32_t lattice) {
    return is_hexagonal(lattice)           ? "hexagonal"
           : lattice == WFC_LATTICE_SQUARE ? "square"
           : lattice == WFC_LATTICE_CUBIC  ? "cubic"
                                           : "graph";
}

static wfc_status check_fit(const wfc_model *model, const wfc_space *space, uint32_t lattice,
                            wfc_error *error) {
    if (lattice != WFC_LATTICE_GRAPH) {
        if (lattice != model->lattice && !(is_hexagonal(lattice) && is_hexagonal(model->lattice))) {
            return FAIL(error, WFC_BAD_ARGUMENT, "a %s model cannot fill a %s space",
                        lattice_name(model->lattice), lattice_name(lattice));
        }
    } else if (model_volume(model) > 1) {
        return FAIL(error, WFC_BAD_ARGUMENT, "an overlapping model cannot fill a graph");
    } else if (2 * space->axis_count > model->direction_count) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "the graph has an edge on axis %u; the model has %u axes",
                    space->axis_count - 1, model->direction_count / 2);
    }
    return WFC_OK;
}

wfc_status wfci_board_init(board *cells, const wfc_model *model, const wfc_space *space,
                           wfc_error *error) {
    *cells = (board){.model = model, .space = space, .cells = space->cells};
    // A flat space is one layer of a 3D model, and has no third side to wrap for a 2D one.
    if (model->lattice == WFC_LATTICE_CUBIC && space->cells.lattice == WFC_LATTICE_SQUARE) {
        cells->cells.lattice = WFC_LATTICE_CUBIC;
    }
    if (cells->cells.lattice != WFC_LATTICE_CUBIC) {
        cells->cells.wrap &= WFC_WRAP_X | WFC_WRAP_Y;
    }
    TRY(check_fit(model, space, cells->cells.lattice, error));
    for (uint32_t i = 0; i < 3; i++) {
        if (!layout_wraps(&cells->cells, i)) {
            cells->cells.size[i] = MAX(space->cells.size[i] - model->extent[i] + 1, 1);
        }
    }
    cells->count = layout_count(&cells->cells);
    return WFC_OK;
}

source wfci_board_source(const board *cells, point site) {
    point position;
    int32_t offset = 0;
    for (uint32_t i = 3; i-- > 0;) {
        position.at[i] = MIN(site.at[i], cells->cells.size[i] - 1);
        offset = offset * cells->model->extent[i] + site.at[i] - position.at[i];
    }
    return (source){layout_index(&cells->cells, position), (uint32_t)offset};
}

point wfci_board_sites(const board *cells, point position) {
    point size;
    for (uint32_t i = 0; i < 3; i++) {
        bool is_last = position.at[i] == cells->cells.size[i] - 1;
        size.at[i] = is_last ? cells->space->cells.size[i] - position.at[i] : 1;
    }
    return size;
}

uint32_t wfci_board_middle_site(const board *cells, uint32_t cell) {
    const layout *sites = &cells->space->cells;
    point middle = layout_point(&cells->cells, cell);
    for (uint32_t i = 0; i < 3; i++) {
        middle.at[i] = wrapped(middle.at[i] + cells->model->extent[i] / 2, sites->size[i]);
    }
    return layout_index(sites, middle);
}

void wfci_board_list_sites(const board *cells, uint32_t cell, index_list *sites) {
    point first = layout_point(&cells->cells, cell);
    point size = wfci_board_sites(cells, first);
    for (int32_t i = 0; i < box_volume(size); i++) {
        index_list_add(sites, layout_index(&cells->space->cells, box_point(first, size, i)));
    }
}

bool wfci_board_has(const board *cells, uint32_t cell) {
    if (cells->space->mask == NULL) {
        return true;
    }
    point first = layout_point(&cells->cells, cell);
    point size = wfci_board_sites(cells, first);
    for (int32_t i = 0; i < box_volume(size); i++) {
        if (cells->space->mask[layout_index(&cells->space->cells, box_point(first, size, i))]) {
            return true;
        }
    }
    return false;
}

uint32_t wfci_board_box_cell(const board *cells, box bounds, uint32_t index) {
    point position = box_point(bounds.first, bounds.size, (int32_t)index);
    for (uint32_t i = 0; i < 3; i++) {
        position.at[i] = wrapped(position.at[i], cells->cells.size[i]);
    }
    return layout_index(&cells->cells, position);
}

box wfci_board_unite(const board *cells, box a, box b) {
    if (box_volume(a.size) == 0 || box_volume(b.size) == 0) {
        return box_volume(a.size) == 0 ? b : a;
    }
    box both;
    for (uint32_t i = 0; i < 3; i++) {
        int32_t first = MIN(a.first.at[i], b.first.at[i]);
        int32_t end = MAX(a.first.at[i] + a.size.at[i], b.first.at[i] + b.size.at[i]);
        bool is_whole = end - first >= cells->cells.size[i];
        both.first.at[i] = is_whole ? 0 : first;
        both.size.at[i] = is_whole ? cells->cells.size[i] : end - first;
    }
    return both;
}

void wfci_board_neighbors(const board *cells, uint32_t cell, neighbors *found) {
    if (is_graph(cells)) {
        const uint32_t *first_arc = cells->space->first_arc;
        found->arcs = cells->space->arcs + first_arc[cell];
        found->count = first_arc[cell + 1] - first_arc[cell];
        return;
    }
    found->arcs = found->own;
    found->count = 0;
    point position = layout_point(&cells->cells, cell);
    for (uint32_t direction = 0; direction < cells->model->direction_count; direction++) {
        point next = position;
        if (wfci_layout_step(&cells->cells, &next, direction)) {
            found->own[found->count++] = (arc){layout_index(&cells->cells, next), direction};
        }
    }
}

cell_name wfci_board_name(const board *cells, point place) {
    cell_name name;
    if (is_graph(cells)) {
        (void)snprintf(name.text, sizeof name.text, "%d", place.at[0]);
    } else if (cells->cells.lattice == WFC_LATTICE_CUBIC) {
        (void)snprintf(name.text, sizeof name.text, "(%d, %d, %d)", place.at[0], place.at[1],
                       place.at[2]);
    } else {
        (void)snprintf(name.text, sizeof name.text, "(%d, %d)", place.at[0], place.at[1]);
    }
    return name;
}
