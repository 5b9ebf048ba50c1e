// Pins, borders and erasing: what may change in the middle of a run.
#include "constraints/adding.h"

static box cell_box(const board *cells, uint32_t cell) {
    return (box){layout_point(&cells->cells, cell), {{1, 1, 1}}};
}

// A pin outside an erased box has to be free to change the cells around it. One inside may turn out
// to need that too.
static void release_hold_unless_inside(wfc_solver *solver, uint32_t cell) {
    solver->run.may_let_go = true;
    box *changeable = &solver->edit.changeable;
    box both = wfci_board_unite(&solver->board, *changeable, cell_box(&solver->board, cell));
    if (box_volume(both.size) != box_volume(changeable->size)) {
        *changeable = whole_box(&solver->board);
    }
}

static bool is_at_edge(const layout *sites, point site) {
    bool is_outermost = false;
    for (uint32_t i = 0; i < (sites->size[2] > 1 ? 3U : 2U); i++) {
        is_outermost |= site.at[i] == 0 || site.at[i] == sites->size[i] - 1;
    }
    return is_outermost;
}

wfc_status wfc_solver_pin(wfc_solver *solver, uint32_t cell, const uint32_t *values, uint32_t count,
                          wfc_error *error) {
    REQUIRE(solver, error);
    uint32_t set;
    TRY(wfci_check_cell(solver, cell, error));
    TRY(wfci_read_values(solver, values, count, cell, &set, error));
    limits *all = &solver->base.limits;
    if (!wfci_limits_allow_pins(all)) {
        return out_of_memory(&solver->memory, error);
    }
    if (all->pins[cell] == set) {
        return WFC_OK;
    }
    point site = layout_point(&solver->space->cells, cell);
    uint32_t board_cell = wfci_board_source(&solver->board, site).cell;
    bool may_loosen = all->pins[cell] != NO_SET || all->shore != NO_SET ||
                      (wfci_limits_have_border(all) && is_at_edge(&solver->space->cells, site));
    wfci_solver_begin_edit(solver);
    release_hold_unless_inside(solver, board_cell);
    all->pins[cell] = set;
    if (may_loosen) {
        wfci_baseline_loosen(&solver->base, site);
    } else if (!wfci_baseline_tighten(&solver->base, board_cell)) {
        // Without the memory to go on from the old baseline, the next step can make a new one.
        wfci_baseline_rebuild(&solver->base);
    }
    return WFC_OK;
}

static void begin_wide_edit(wfc_solver *solver) {
    wfci_solver_begin_edit(solver);
    solver->edit.changeable = whole_box(&solver->board);
    wfci_baseline_rebuild(&solver->base);
}

void wfc_solver_unpin(wfc_solver *solver, uint32_t cell) {
    uint32_t *pins = solver != NULL ? solver->base.limits.pins : NULL;
    if (pins != NULL && cell < layout_count(&solver->space->cells) && pins[cell] != NO_SET) {
        wfci_solver_begin_edit(solver);
        solver->edit.changeable = whole_box(&solver->board);
        pins[cell] = NO_SET;
        wfci_baseline_loosen(&solver->base, layout_point(&solver->space->cells, cell));
    }
}

// Finds the set of every drawn cell, and with `pins`, stores it. That cannot fail a second time.
static wfc_status read_map(wfc_solver *solver, const uint32_t *values, uint32_t open,
                           uint32_t *pins, wfc_error *error) {
    const wfc_space *space = solver->space;
    for (uint32_t site = 0; site < layout_count(&space->cells); site++) {
        uint32_t set;
        if (values[site] != open && (space->mask == NULL || space->mask[site])) {
            TRY(wfci_read_values(solver, &values[site], 1, site, pins == NULL ? &set : &pins[site],
                                 error));
        }
    }
    return WFC_OK;
}

wfc_status wfc_solver_pin_grid(wfc_solver *solver, const wfc_grid *map, uint32_t open,
                               wfc_error *error) {
    REQUIRE(solver, error);
    REQUIRE(map, error);
    TRY(wfci_check_map_size(solver->space, map, error));
    TRY(read_map(solver, wfc_grid_values(map), open, NULL, error));
    if (!wfci_limits_allow_pins(&solver->base.limits)) {
        return out_of_memory(&solver->memory, error);
    }
    begin_wide_edit(solver);
    return read_map(solver, wfc_grid_values(map), open, solver->base.limits.pins, error);
}

wfc_status wfc_solver_pin_border(wfc_solver *solver, uint32_t sides, const uint32_t *values,
                                 uint32_t count, wfc_error *error) {
    uint32_t set;
    TRY(wfci_read_values(solver, values, count, NO_CELL, &set, error));
    if (is_graph(&solver->board)) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a graph has no border: pin its cells instead");
    }
    uint32_t every_side = solver->space->cells.size[2] > 1 ? 63 : 15;
    if ((sides & ~every_side) != 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "sides %u names one that this space does not have",
                    sides);
    }
    begin_wide_edit(solver);
    limits *all = &solver->base.limits;
    if (sides == WFC_SIDE_ALL) {
        sides = every_side;
        all->shore = solver->space->mask != NULL ? set : NO_SET;
    }
    for (uint32_t side = 0; side < SIDE_COUNT; side++) {
        all->borders[side] = sides >> side & 1 ? set : all->borders[side];
    }
    return WFC_OK;
}

// The cells whose patterns cover a range of sites, but for those at an edge that alone cover a site
// outside it.
static void cover_range(const board *cells, uint32_t i, int32_t first, int32_t end, box *covering) {
    int32_t count = cells->cells.size[i];
    int32_t low = first - cells->model->extent[i] + 1;
    int32_t high = end;
    if (!layout_wraps(&cells->cells, i)) {
        low = MAX(low, first > 0);
        high = MIN(end, count - (end < cells->space->cells.size[i]));
    } else if (end - first == count) {
        low = 0;
    } else {
        low = MAX(low, high - count + 1);
    }
    covering->first.at[i] = low;
    covering->size.at[i] = MAX(high - low, 0);
}

// The sites between a range and its mirror image, in the middle or across the seam, may be fewer
// than a pattern covers. The cells on the mirror's line then have to stay, to hold them.
static void spare_mirror_lines(const board *cells, uint32_t i, int32_t first, int32_t end,
                               box *covering) {
    int32_t size = cells->space->cells.size[i];
    int32_t extent = cells->model->extent[i];
    int32_t low = covering->first.at[i];
    int32_t high = low + covering->size.at[i];
    high = end < size - end ? MIN(high, (size - extent) / 2) : high;
    low = first > size - first ? MAX(low, (size - extent + 1) / 2 + 1) : low;
    if (layout_wraps(&cells->cells, i) && first > 0 && end < size) {
        low = MAX(low, 1 - extent / 2);
        high = MIN(high, size - (extent + 1) / 2);
    }
    covering->first.at[i] = low;
    covering->size.at[i] = MAX(high - low, 0);
}

// Bit i of `flips` asks for the cell's image along coordinate i, if the output has that mirror.
static uint32_t image_of(const wfc_solver *solver, uint32_t cell, uint32_t flips) {
    const board *cells = &solver->board;
    for (uint32_t i = 0; i < 2; i++) {
        if ((flips & solver->watchers.mirrors) >> i & 1) {
            cell = mirrored_cell(cells, &cells->cells, cell, i);
        }
    }
    return cell;
}

static bool is_near_hole(const wfc_solver *solver, box covering) {
    for (uint32_t i = 0; i < 3; i++) {
        int32_t margin = solver->board.cells.size[i] > 1;
        covering.first.at[i] -= margin;
        covering.size.at[i] += 2 * margin;
    }
    for (uint32_t i = 0; solver->space->mask && i < (uint32_t)box_volume(covering.size); i++) {
        uint32_t cell = wfci_board_box_cell(&solver->board, covering, i);
        for (uint32_t flips = 0; flips <= solver->watchers.mirrors; flips++) {
            if (!wfci_board_has(&solver->board, image_of(solver, cell, flips))) {
                return true;
            }
        }
    }
    return false;
}

// A cell whose own site is outside the box keeps that value only by overlapping a cell that stays,
// and a hole can come between the two. Along a mirror the same goes for the cell's image.
static void keep_within(const wfc_solver *solver, uint32_t i, int32_t first, int32_t end,
                        box *covering) {
    int32_t overhang = solver->watchers.mirrors >> i & 1 ? solver->model->extent[i] - 1 : 0;
    int32_t high = MIN(covering->first.at[i] + covering->size.at[i], end - overhang);
    covering->first.at[i] = MAX(covering->first.at[i], first);
    covering->size.at[i] = MAX(high - covering->first.at[i], 0);
}

static void erase_with_images(wfc_solver *solver, box covering) {
    uint16_t *states = solver->board.states;
    solver->erased_count = 0;
    for (uint32_t i = 0; i < (uint32_t)box_volume(covering.size); i++) {
        for (uint32_t flips = 0; flips <= solver->watchers.mirrors; flips++) {
            uint32_t cell =
                image_of(solver, wfci_board_box_cell(&solver->board, covering, i), flips);
            if (states[cell] != UNDECIDED) {
                solver->erased[solver->erased_count++] = (erased_cell){cell, states[cell]};
                states[cell] = UNDECIDED;
                watchers_list_change(&solver->watchers, cell);
            }
        }
    }
}

wfc_status wfc_solver_erase(wfc_solver *solver, const wfc_box *cells, uint64_t seed,
                            wfc_error *error) {
    REQUIRE(cells, error);
    TRY(wfci_solver_require_solved(solver, error));
    const int32_t *size = solver->space->cells.size;
    uint64_t first[3] = {cells->x, cells->y, cells->z};
    uint64_t end[3] = {first[0] + cells->width, first[1] + cells->height, first[2] + cells->depth};
    box covering;
    for (uint32_t i = 0; i < 3; i++) {
        if (end[i] == first[i] || end[i] > (uint64_t)size[i]) {
            return FAIL(
                error, WFC_BAD_ARGUMENT,
                "a box of %ux%ux%u at (%u, %u, %u) is empty or not inside the space of %dx%dx%d",
                cells->width, cells->height, cells->depth, cells->x, cells->y, cells->z, size[0],
                size[1], size[2]);
        }
        cover_range(&solver->board, i, (int32_t)first[i], (int32_t)end[i], &covering);
        if (solver->watchers.mirrors >> i & 1 && solver->model->extent[i] > 1) {
            spare_mirror_lines(&solver->board, i, (int32_t)first[i], (int32_t)end[i], &covering);
        }
    }
    if (is_near_hole(solver, covering)) {
        for (uint32_t i = 0; i < 3; i++) {
            keep_within(solver, i, (int32_t)first[i], (int32_t)end[i], &covering);
        }
    }
    uint64_t most_erased = (uint64_t)box_volume(covering.size) * (solver->watchers.mirrors + 1);
    if (!wfci_reserve(&solver->memory, &solver->erased, most_erased, sizeof(erased_cell))) {
        return out_of_memory(&solver->memory, error);
    }
    wfci_solver_begin_edit(solver);
    erase_with_images(solver, covering);
    solver->run.may_let_go = false;
    solver->edit = (edit){true, covering, covering, seed};
    return WFC_OK;
}
