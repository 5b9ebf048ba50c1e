// What a solver shows of its cells, as values: the result, and the view of an unfinished run.
#include "model/entropy.h"
#include "solver/solver.h"

wfc_status wfci_solver_require_solved(const wfc_solver *solver, wfc_error *error) {
    REQUIRE(solver, error);
    return solver->outcome == WFC_SOLVED
               ? WFC_OK
               : FAIL(error, WFC_NOT_SOLVED, "%s", wfc_solver_explain(solver));
}

void wfci_solver_read_row(const wfc_solver *solver, int32_t y, int32_t z, uint32_t *values) {
    const layout *sites = &solver->space->cells;
    source first = wfci_board_source(&solver->board, (point){{0, y, z}});
    const uint16_t *states = solver->board.states + first.cell;
    const uint32_t *known = solver->model->values + first.offset;
    const uint8_t *mask = solver->space->mask;
    size_t first_site = layout_index(sites, (point){{0, y, z}});
    size_t volume = model_volume(solver->model);
    size_t last = (size_t)solver->board.cells.size[0] - 1;
    size_t width = (size_t)sites->size[0];
    for (size_t x = 0; x < width; x++) {
        size_t cell = MIN(x, last);
        bool exists = mask == NULL || mask[first_site + x];
        values[x] = exists ? known[states[cell] * volume + x - cell] : 0;
    }
}

wfc_status wfc_solver_result(const wfc_solver *solver, wfc_grid **grid, wfc_error *error) {
    REQUIRE(grid, error);
    *grid = NULL;
    TRY(wfci_solver_require_solved(solver, error));
    const int32_t *size = solver->space->cells.size;
    TRY(wfc_grid_create((uint32_t)size[0], (uint32_t)size[1], (uint32_t)size[2], NULL,
                        &solver->memory.allocator, grid, error));
    uint32_t *values = wfc_grid_edit(*grid);
    for (int32_t row = 0; row < size[1] * size[2]; row++, values += size[0]) {
        wfci_solver_read_row(solver, row % size[1], row / size[1], values);
    }
    return WFC_OK;
}

// The cell's domain, or NULL with its `state` if the board has one for it.
static const uint64_t *visible_domain(const wfc_solver *solver, uint32_t cell, uint32_t *state) {
    const baseline *base = &solver->base;
    if (cell >= solver->run.surveyed_count) {
        return pool_domain(&base->domains, FULL_DOMAIN);
    }
    // In the middle of a contradiction, a cell shows as it will be once it is erased.
    const uint64_t *in_hand = wfci_sweep_domain(&solver->run, cell);
    if (in_hand != NULL && bits_count(in_hand, solver->model->tables.word_count) > 0) {
        return in_hand;
    }
    // Where changes are listed, an old cell stays in view until it is cleared and listed.
    bool is_stale =
        in_hand != NULL || (sweep_is_clearing(&solver->run) && solver->watchers.changes == NULL);
    *state = is_stale ? UNDECIDED : solver->board.states[cell];
    uint32_t id = baseline_id_so_far(base, cell);
    return *state != UNDECIDED ? NULL
                               : pool_domain(&base->domains, id == EMPTY_DOMAIN ? FULL_DOMAIN : id);
}

// All that decides how a site looks. Most sites of a large run look like the one before.
typedef struct site_view {
    const uint64_t *domain; // NULL for one state, or for a site that does not exist.
    uint32_t state, offset;
} site_view;
#define NO_VIEW ((site_view){NULL, UNDECIDED, 0})

// Moves a view to a site. False if it looks as it did.
static bool view_site(const wfc_solver *solver, uint64_t site, site_view *view) {
    const wfc_space *space = solver->space;
    site_view last = *view;
    *view = NO_VIEW;
    if (site < layout_count(&space->cells) && (space->mask == NULL || space->mask[site])) {
        source from = source_of(solver, (uint32_t)site);
        view->domain = visible_domain(solver, from.cell, &view->state);
        view->offset = from.offset;
    }
    return view->domain != last.domain || view->state != last.state || view->offset != last.offset;
}

// Fills the solver's tallies with one entry per state in view: its value above its weight.
static uint32_t tally_view(wfc_solver *solver, site_view view) {
    const wfc_model *model = solver->model;
    uint64_t *tallies = solver->tallies;
    uint32_t count = 0;
    if (view.domain != NULL) {
        FOR_EACH_BIT (state, view.domain, model->tables.word_count) {
            tallies[count++] = (uint64_t)state_value(model, state, view.offset) << 32 |
                               MAX(model->weights[state], 1);
        }
    } else if (view.state != UNDECIDED) {
        tallies[count++] = (uint64_t)state_value(model, view.state, view.offset) << 32 | 1;
    }
    return count;
}

// Leaves one tally per value, in rising order, and returns how many.
static uint32_t merge_tallies(wfc_solver *solver, uint32_t count) {
    const wfc_model *model = solver->model;
    uint32_t *weights = solver->value_weights;
    uint32_t lowest = UINT32_MAX;
    uint32_t highest = 0;
    for (const uint64_t *each = solver->tallies; each != solver->tallies + count; each++) {
        uint32_t place = place_of_value(model, (uint32_t)(*each >> 32));
        weights[place] += (uint32_t)*each;
        lowest = MIN(lowest, place);
        highest = MAX(highest, place);
    }
    count = 0;
    for (uint32_t place = lowest; place <= highest; place++) {
        if (weights[place] != 0) {
            solver->tallies[count++] =
                (uint64_t)model->distinct_values[place] << 32 | weights[place];
            weights[place] = 0;
        }
    }
    return count;
}

uint32_t wfc_solver_possibilities(wfc_solver *solver, uint32_t cell, wfc_possibility *possibilities,
                                  uint32_t capacity) {
    if (solver == NULL) {
        return 0;
    }
    uint64_t *tallies = solver->tallies;
    site_view view = NO_VIEW;
    view_site(solver, cell, &view);
    uint32_t count = tally_view(solver, view);
    // States of one value each are distinct and in order already.
    if (count > 1 && model_volume(solver->model) > 1) {
        count = merge_tallies(solver, count);
    }
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += (uint32_t)tallies[i];
    }
    for (uint32_t i = 0; possibilities != NULL && i < MIN(count, capacity); i++) {
        possibilities[i] = (wfc_possibility){(uint32_t)(tallies[i] >> 32),
                                             (float)(uint32_t)tallies[i] / (float)total};
    }
    return count;
}

static uint32_t blend(const uint64_t *tallies, uint32_t count) {
    if (count == 1) {
        return (uint32_t)(tallies[0] >> 32);
    }
    uint64_t sums[4] = {0};
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t weight = (uint32_t)tallies[i];
        total += weight;
        for (uint32_t channel = 0; channel < 4; channel++) {
            sums[channel] += (tallies[i] >> (32 + 8 * channel) & 0xFF) * weight;
        }
    }
    uint32_t color = 0;
    for (uint32_t channel = 0; channel < 4 && total > 0; channel++) {
        color |= (uint32_t)((sums[channel] + total / 2) / total) << 8 * channel;
    }
    return color;
}

void wfc_solver_preview(wfc_solver *solver, uint32_t first_cell, uint32_t count, uint32_t *colors) {
    site_view view = NO_VIEW;
    uint32_t color = 0;
    for (uint32_t i = 0; colors != NULL && i < count; i++) {
        if (solver != NULL && view_site(solver, (uint64_t)first_cell + i, &view)) {
            color = blend(solver->tallies, tally_view(solver, view));
        }
        colors[i] = color;
    }
}

static float entropy_in_bits(const uint64_t *tallies, uint32_t count) {
    uint64_t measure = 0;
    for (uint32_t i = 0; i < count; i++) {
        measure += measure_of((uint32_t)tallies[i]);
    }
    return count > 1 ? (float)MAX(entropy_of(measure), 1) / 256 : 0;
}

void wfc_solver_entropy(wfc_solver *solver, uint32_t first_cell, uint32_t count, float *bits) {
    site_view view = NO_VIEW;
    float entropy = 0;
    for (uint32_t i = 0; bits != NULL && i < count; i++) {
        if (solver != NULL && view_site(solver, (uint64_t)first_cell + i, &view)) {
            entropy = entropy_in_bits(solver->tallies, tally_view(solver, view));
        }
        bits[i] = entropy;
    }
}
