// Checks and finds solutions from the statement of a puzzle alone, never from its model.
#include "support/puzzle.h"
#include "support/support.h"

#include "base/compiler.h"

#define OUTSIDE UINT32_MAX

// The cell at an offset in the window at `origin`, or OUTSIDE.
static uint32_t window_cell(const shape *cells, uint32_t origin, uint32_t offset, uint32_t side) {
    uint32_t cell = 0;
    uint32_t stride = 1;
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t size = MAX(cells->size[i], 1);
        uint32_t at = origin / stride % size + offset % side;
        if (at >= cells->size[i] && !shape_wraps(cells, i)) {
            return OUTSIDE;
        }
        cell += at % size * stride;
        stride *= size;
        offset /= side;
    }
    return cell;
}

// Along a side that is shorter than a window, the first cell begins one all the same.
static bool begins_window(const shape *cells, uint32_t origin, uint32_t side) {
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t size = MAX(cells->size[i], 1);
        uint32_t at = origin % size;
        if (at > 0 && at + side > cells->size[i] && !shape_wraps(cells, i)) {
            return false;
        }
        origin /= size;
    }
    return true;
}

static bool window_fits(const puzzle *game, const uint32_t *values, uint32_t known,
                        uint32_t origin) {
    const wfc_grid *sample = game->sample;
    shape source = {
        .size = {wfc_grid_width(sample), wfc_grid_height(sample), wfc_grid_depth(sample)},
        .wrap = game->sample_wrap};
    uint32_t side = game->pattern_size;
    uint32_t volume = side * side * (game->cells.lattice == WFC_LATTICE_CUBIC ? side : 1);
    for (uint32_t offset = 0; offset < volume; offset++) {
        uint32_t cell = window_cell(&game->cells, origin, offset, side);
        if (cell != OUTSIDE && !shape_has(&game->cells, cell)) {
            return true;
        }
    }
    for (uint32_t from = 0; from < shape_count(&source); from++) {
        bool matches = begins_window(&source, from, side);
        for (uint32_t offset = 0; matches && offset < volume; offset++) {
            uint32_t cell = window_cell(&game->cells, origin, offset, side);
            matches =
                cell >= known ||
                values[cell] == wfc_grid_values(sample)[window_cell(&source, from, offset, side)];
        }
        if (matches) {
            return true;
        }
    }
    return false;
}

// Whether the first `known` cells break no rule.
static bool is_consistent(const puzzle *game, const uint32_t *values, uint32_t known) {
    const shape *cells = &game->cells;
    for (uint32_t i = 0; game->sample == NULL && i < cells->edge_count; i++) {
        wfc_edge edge = cells->edges[i];
        if (edge.from < known && edge.to < known &&
            !*puzzle_pair(game, edge.axis, values[edge.from], values[edge.to])) {
            return false;
        }
    }
    for (uint32_t origin = 0; game->sample != NULL && origin < shape_count(cells); origin++) {
        if (begins_window(cells, origin, game->pattern_size) &&
            !window_fits(game, values, known, origin)) {
            return false;
        }
    }
    return true;
}

static uint32_t choices_for(const puzzle *game, uint32_t cell) {
    return shape_has(&game->cells, cell) ? game->value_count : 1;
}

bool puzzle_is_solved_by(const puzzle *game, const uint32_t *values) {
    for (uint32_t cell = 0; cell < shape_count(&game->cells); cell++) {
        if (values[cell] >= choices_for(game, cell)) {
            return false;
        }
    }
    return is_consistent(game, values, shape_count(&game->cells));
}

static bool extend(const puzzle *game, uint32_t *values, uint32_t known, accept_fn accept,
                   void *user) {
    if (known == shape_count(&game->cells)) {
        return accept == NULL || accept(user, values);
    }
    for (values[known] = 0; values[known] < choices_for(game, known); values[known]++) {
        if (is_consistent(game, values, known + 1) &&
            extend(game, values, known + 1, accept, user)) {
            return true;
        }
    }
    return false;
}

bool brute_force(const puzzle *game, accept_fn accept, void *user) {
    uint32_t *values = must_allocate(shape_count(&game->cells), sizeof *values);
    bool is_found = extend(game, values, 0, accept, user);
    free(values);
    return is_found;
}

void assert_solves(const puzzle *game, const wfc_solver *solver) {
    wfc_grid *output;
    ASSERT_OK(wfc_solver_result(solver, &output, &error));
    const uint32_t *size = game->cells.size;
    cr_assert(wfc_grid_width(output) == size[0] && wfc_grid_height(output) == size[1] &&
              wfc_grid_depth(output) == size[2]);
    cr_assert(puzzle_is_solved_by(game, wfc_grid_values(output)),
              "an output of %ux%ux%u on lattice %u with wrap %u breaks a rule", size[0], size[1],
              size[2], game->cells.lattice, game->cells.wrap);
    wfc_grid_destroy(output);
}
