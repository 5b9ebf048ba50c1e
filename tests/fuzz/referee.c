#include "fuzz/referee.h"

#include <stdlib.h>

enum { EFFORT = 4000, MOST_STATES = 300, OUTSIDE = -1 };

// The cell at an offset in the window that begins at `origin`, or OUTSIDE.
static int64_t window_cell(const shape *cells, uint32_t origin, uint32_t offset, uint32_t side) {
    uint32_t cell = 0;
    uint32_t stride = 1;
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t size = cells->size[i];
        uint32_t at = origin / stride % size + offset % side;
        if (at >= size && !shape_wraps(cells, i)) {
            return OUTSIDE;
        }
        cell += at % size * stride;
        stride *= size;
        offset /= side;
    }
    return cell;
}

// A window that a hole or an edge cuts short is not judged.
static void check_windows(const wfc_model *model, const shape *cells, const uint32_t *values) {
    uint32_t side = wfc_model_pattern_size(model);
    uint32_t volume = side * side * (wfc_model_lattice(model) == WFC_LATTICE_CUBIC ? side : 1);
    uint32_t *window = must_allocate(volume, sizeof *window);
    for (uint32_t origin = 0; origin < shape_count(cells); origin++) {
        uint32_t filled = 0;
        for (; filled < volume; filled++) {
            int64_t cell = window_cell(cells, origin, filled, side);
            if (cell == OUTSIDE || !shape_has(cells, (uint32_t)cell)) {
                break;
            }
            window[filled] = values[cell];
        }
        if (filled == volume) {
            const uint32_t *pattern =
                wfc_model_state_values(model, wfc_model_find_state(model, window));
            CHECK(pattern != NULL && memcmp(pattern, window, volume * sizeof *window) == 0);
        }
    }
    free(window);
}

void check_rules(const wfc_model *model, const shape *cells, const uint32_t *values) {
    bool has_windows = wfc_model_pattern_size(model) > 1;
    for (uint32_t cell = 0; cell < shape_count(cells); cell++) {
        CHECK(shape_has(cells, cell)
                  ? has_windows || wfc_model_find_state(model, &values[cell]) != WFC_NO_STATE
                  : values[cell] == 0);
    }
    if (has_windows) {
        check_windows(model, cells, values);
        return;
    }
    for (uint32_t i = 0; i < cells->edge_count; i++) {
        wfc_edge edge = cells->edges[i];
        uint32_t from = wfc_model_find_state(model, &values[edge.from]);
        uint32_t to = wfc_model_find_state(model, &values[edge.to]);
        CHECK(wfc_model_allows(model, from, 2 * edge.axis, to));
        CHECK(wfc_model_allows(model, to, 2 * edge.axis + 1, from));
    }
}

// A ring for a graph, and otherwise a small grid.
static wfc_space *make_small_space(const wfc_model *model, uint32_t wrap, shape *cells) {
    uint32_t lattice = wfc_model_lattice(model);
    wfc_space *space;
    if (lattice == WFC_LATTICE_GRAPH) {
        *cells = (shape){lattice, {6, 1, 1}, .edge_count = 6};
        cells->edges = must_allocate(6, sizeof(wfc_edge));
        for (uint32_t i = 0; i < 6; i++) {
            cells->edges[i] = (wfc_edge){i, (i + 1) % 6, i % wfc_model_axis_count(model)};
        }
        CHECK(works(wfc_space_create_graph(6, cells->edges, 6, NULL, &space, &error)));
        return space;
    }
    *cells = (shape){lattice, {4, 4, lattice == WFC_LATTICE_CUBIC ? 2 : 1}, .wrap = wrap};
    shape_link(cells);
    wfc_space_options options = {sizeof options, .lattice = lattice, .wrap = wrap};
    CHECK(works(wfc_space_create_grid(4, 4, cells->size[2], &options, &space, &error)));
    return space;
}

static void solve_a_little(wfc_model *model, uint32_t variety) {
    shape cells;
    wfc_space *space = make_small_space(model, variety % 4, &cells);
    wfc_solver_options options = {sizeof options, .heuristic = variety % 3, .effort_limit = EFFORT,
                                  .ground = variety % 5 == 0, .allocator = &SMALL_HEAP};
    wfc_solver *solver;
    wfc_outcome outcome;
    if (works(wfc_solver_create(model, space, &options, &solver, &error)) &&
        FITS(wfc_solver_run(solver, &outcome, &error))) {
        check_message(wfc_solver_explain(solver));
        wfc_grid *output;
        CHECK(works(wfc_solver_result(solver, &output, &error)) == (outcome == WFC_SOLVED));
        if (output != NULL) {
            check_rules(model, &cells, wfc_grid_values(output));
        }
        wfc_grid_destroy(output);
    }
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    shape_free(&cells);
}

void try_model(wfc_model *model) {
    if (wfc_model_state_count(model) > MOST_STATES) {
        return;
    }
    memory_stream first = {0};
    memory_stream second = {0};
    wfc_model *loaded;
    CHECK(works(wfc_model_save(model, stream_write, &first, &error)));
    CHECK_THAT(works(wfc_model_load(stream_read, &first, NULL, &loaded, &error)),
               last_failure.message);
    CHECK(works(wfc_model_save(loaded, stream_write, &second, &error)));
    CHECK(first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0);
    // The checksum's last byte varies the run from one model to the next.
    solve_a_little(model, (uint8_t)first.bytes[first.size - 1]);
    wfc_model_destroy(loaded);
    stream_free(&first);
    stream_free(&second);
}
