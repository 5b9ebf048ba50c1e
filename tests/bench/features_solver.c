// Solvers and worlds: options, constraints, spaces and edits. Sizes are those of the map.
#include "bench/feature.h"

enum { SMALL = 64 * 64, LARGE = 256 * 256, EDITS = 8 };

static double time_cold_start(uint32_t cells, uint32_t variant) {
    (void)variant;
    wfc_grid *sample = dungeon_sample();
    double began = cpu_seconds();
    wfc_model *model = learned_model(sample, 3, WFC_SYMMETRY_NONE);
    wfc_grid_destroy(solved_grid(square_solver(model, cells, NULL)));
    wfc_model_destroy(model);
    double seconds = cpu_seconds() - began;
    wfc_grid_destroy(sample);
    return seconds;
}

static wfc_solver *dungeon_solver(uint32_t cells, wfc_solver_options options) {
    wfc_model *model = dungeon_model();
    options.struct_size = sizeof options;
    wfc_solver *solver = square_solver(model, cells, &options);
    wfc_model_destroy(model);
    return solver;
}

// Solves and destroys, and returns the seconds since `began`.
static double finish(wfc_solver *solver, double began) {
    must_solve(solver);
    double seconds = cpu_seconds() - began;
    wfc_solver_destroy(solver);
    return seconds;
}

enum start { CREATE, RESET, FIRST_STEP };

static double time_start(uint32_t cells, uint32_t start) {
    wfc_model *model = dungeon_model();
    double began = cpu_seconds();
    wfc_solver *solver = square_solver(model, cells, NULL);
    if (start != CREATE) {
        MUST(wfc_solver_step(solver, NULL, &error));
    }
    if (start == RESET) {
        began = cpu_seconds();
        wfc_solver_reset(solver, 1);
        MUST(wfc_solver_step(solver, NULL, &error));
    }
    double seconds = cpu_seconds() - began;
    wfc_solver_destroy(solver);
    wfc_model_destroy(model);
    return seconds;
}

enum option { MATCHING = WFC_HEURISTIC_SCANLINE + 1, FULL_PROPAGATION, CHANGES };

static double time_option(uint32_t cells, uint32_t option) {
    wfc_solver *solver = dungeon_solver(
        cells, (wfc_solver_options){.heuristic = option < MATCHING ? option : 0,
                                    .matching = option == MATCHING ? WFC_MATCHING_ON : 0,
                                    .propagate_fully = option == FULL_PROPAGATION,
                                    .track_changes = option == CHANGES});
    double began = cpu_seconds();
    for (wfc_outcome outcome = 0; option == CHANGES && outcome == WFC_IN_PROGRESS;) {
        MUST(wfc_solver_step(solver, &outcome, &error));
    }
    return finish(solver, began);
}

enum rule { BORDER, WEIGHT, BIAS, CONNECT, PATH, AMOUNT, APART, RUN, MIRROR, CUSTOM };

static uint32_t accept_all(void *user, wfc_solver *solver, const uint32_t *cells, uint32_t count) {
    (void)user, (void)solver, (void)cells, (void)count;
    return WFC_NO_CELL;
}

// More floor toward the right.
static wfc_status add_bias(wfc_solver *solver, uint32_t side, wfc_error *error) {
    float *factors = calloc((size_t)side * side, sizeof *factors);
    for (uint32_t cell = 0; factors != NULL && cell < side * side; cell++) {
        factors[cell] = (float)(1 + cell % side) / (float)side;
    }
    wfc_status status = wfc_solver_weigh(solver, &(uint32_t){FLOOR}, 1, 3, factors, error);
    free(factors);
    return status;
}

static wfc_status add_rule(wfc_solver *solver, uint32_t rule, uint32_t side, wfc_error *error) {
    static const uint32_t WALKABLE[] = {FLOOR,      TREASURE,   0xD4BF98FF,
                                        0xB59F7EFF, 0xA8947CFF, 0xB5502EFF};
    uint32_t ends[] = {(side + 1) * 8, (side + 1) * (side - 9)};
    wfc_connect_options path = {.struct_size = sizeof path, .cells = ends, .cell_count = 2};
    switch (rule) {
    case BORDER:
        return wfc_solver_pin_border(solver, WFC_SIDE_ALL, &(uint32_t){ROCK}, 1, error);
    case WEIGHT:
        return wfc_solver_weigh(solver, &(uint32_t){FLOOR}, 1, 3, NULL, error);
    case BIAS:
        return add_bias(solver, side, error);
    case CONNECT:
    case PATH:
        return wfc_solver_connect(solver, WALKABLE, COUNT_OF(WALKABLE), rule == PATH ? &path : NULL,
                                  error);
    case AMOUNT:
        return wfc_solver_limit_amount(solver, &(uint32_t){TREASURE}, 1, side * side / 500,
                                       side * side / 500, error);
    case APART:
        return wfc_solver_keep_apart(solver, &(uint32_t){TREASURE}, 1, 12, error);
    case RUN:
        return wfc_solver_limit_run(solver, &(uint32_t){FLOOR}, 1, 8, error);
    case MIRROR:
        return wfc_solver_mirror(solver, 0, NULL, NULL, error);
    default:
        return wfc_solver_add_constraint(solver, accept_all, NULL, error);
    }
}

static double time_rule(uint32_t cells, uint32_t rule) {
    wfc_solver *solver = dungeon_solver(cells, (wfc_solver_options){0});
    double began = cpu_seconds();
    MUST(add_rule(solver, rule, square_side(cells), &error));
    return finish(solver, began);
}

// The cells and edges of a square grid.
static wfc_space *graph_space(uint32_t side) {
    wfc_edge *edges = calloc((size_t)side * side, 2 * sizeof *edges);
    uint32_t count = 0;
    for (uint32_t y = 0, cell = 0; edges != NULL && y < side; y++) {
        for (uint32_t x = 0; x < side; x++, cell++) {
            edges[count] = (wfc_edge){cell, cell + 1, 0};
            count += x + 1 < side;
            edges[count] = (wfc_edge){cell, cell + side, 1};
            count += y + 1 < side;
        }
    }
    wfc_space *space;
    MUST(wfc_space_create_graph(side * side, edges, count, NULL, &space, &error));
    free(edges);
    return space;
}

// WFC_LATTICE_AUTO stands for a square with holes.
static wfc_space *make_space(uint32_t cells, uint32_t lattice) {
    bool is_cubic = lattice == WFC_LATTICE_CUBIC;
    uint32_t side = is_cubic ? cube_side(cells) : square_side(cells);
    if (lattice == WFC_LATTICE_GRAPH) {
        return graph_space(side);
    }
    uint8_t *mask = lattice == WFC_LATTICE_AUTO ? calloc(side, side) : NULL;
    for (uint32_t cell = 0; mask != NULL && cell < side * side; cell++) {
        mask[cell] = cell % side % 20 < 15 || cell / side % 20 < 15;
    }
    wfc_space_options options = {.struct_size = sizeof options, .lattice = lattice, .mask = mask};
    wfc_space *space;
    MUST(wfc_space_create_grid(side, side, is_cubic ? side : 1, &options, &space, &error));
    free(mask);
    return space;
}

static double time_space(uint32_t cells, uint32_t lattice) {
    bool has_own_tiles = lattice != WFC_LATTICE_AUTO && lattice != WFC_LATTICE_GRAPH;
    wfc_model *model = tiled_model(random_tiles(60, has_own_tiles ? lattice : WFC_LATTICE_SQUARE));
    double began = cpu_seconds();
    wfc_space *space = make_space(cells, lattice);
    wfc_solver *solver;
    MUST(wfc_solver_create(model, space, NULL, &solver, &error));
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    return finish(solver, began);
}

// A finished map with one cell in four left open, in patches.
static double time_inpainting(uint32_t cells, uint32_t variant) {
    (void)variant;
    wfc_grid *map = dungeon_map(cells);
    uint32_t side = square_side(cells);
    for (uint32_t cell = 0; cell < side * side; cell++) {
        if (cell % side % 32 < 16 && cell / side % 32 < 16) {
            wfc_grid_edit(map)[cell] = 0;
        }
    }
    wfc_solver *solver = dungeon_solver(cells, (wfc_solver_options){.seed = 1});
    double began = cpu_seconds();
    MUST(wfc_solver_pin_grid(solver, map, 0, &error));
    wfc_grid_destroy(map);
    return finish(solver, began);
}

enum edit { ERASE, PIN, REPIN, UNPIN, CLONE };

static void edit_and_solve(wfc_solver *solver, uint32_t edit, uint32_t side, uint32_t at) {
    uint32_t cell = at * (side + 1);
    if (edit == ERASE) {
        MUST(wfc_solver_erase(solver, &(wfc_box){at, at, 0, 16, 16, 1}, at, &error));
    } else if (edit == UNPIN) {
        wfc_solver_unpin(solver, cell);
    } else if (edit == CLONE) {
        wfc_solver *clone;
        MUST(wfc_solver_clone(solver, &clone, &error));
        wfc_solver_destroy(clone);
    } else {
        MUST(wfc_solver_pin(solver, cell, &(uint32_t){edit == PIN ? FLOOR : ROCK}, 1, &error));
    }
    must_solve(solver);
}

// The mean of some edits along the diagonal of a finished map.
static double time_edit(uint32_t cells, uint32_t edit) {
    uint32_t side = square_side(cells);
    wfc_solver *solver = dungeon_solver(cells, (wfc_solver_options){0});
    edit_and_solve(solver, PIN, side, 8);
    double seconds = 0;
    for (uint32_t at = 24; at <= 24 * EDITS; at += 24) {
        if (edit == REPIN || edit == UNPIN) {
            edit_and_solve(solver, PIN, side, at);
        }
        double began = cpu_seconds();
        edit_and_solve(solver, edit, side, at);
        seconds += cpu_seconds() - began;
    }
    wfc_solver_destroy(solver);
    return seconds / EDITS;
}

enum view { PREVIEW, ENTROPY, POSSIBILITIES };

// Of every cell, early in a run.
static double time_view(uint32_t cells, uint32_t view) {
    wfc_solver *solver = dungeon_solver(cells, (wfc_solver_options){0});
    MUST(wfc_solver_step(solver, NULL, &error));
    uint32_t colors[64];
    float bits[64];
    wfc_possibility values[16];
    double began = cpu_seconds();
    for (uint32_t cell = 0; cell < cells; cell += view == POSSIBILITIES ? 1 : 64) {
        if (view == PREVIEW) {
            wfc_solver_preview(solver, cell, 64, colors);
        } else if (view == ENTROPY) {
            wfc_solver_entropy(solver, cell, 64, bits);
        } else {
            wfc_solver_possibilities(solver, cell, values, COUNT_OF(values));
        }
    }
    double seconds = cpu_seconds() - began;
    wfc_solver_destroy(solver);
    return seconds;
}

// Two pins that cannot both hold, in the middle of a map that has one in every ninth row and
// column.
static double time_blame(uint32_t cells, uint32_t variant) {
    (void)variant;
    uint32_t side = square_side(cells);
    wfc_grid *map = dungeon_map(cells);
    uint32_t *values = wfc_grid_edit(map);
    for (uint32_t cell = 0; cell < side * side; cell++) {
        values[cell] = cell % side % 9 == 0 && cell / side % 9 == 0 ? values[cell] : 0;
    }
    uint32_t middle = side / 2 * (side + 1);
    values[middle] = ROCK;
    values[middle + 1] = TREASURE;
    wfc_solver *solver = dungeon_solver(cells, (wfc_solver_options){0});
    uint32_t count;
    double began = cpu_seconds();
    MUST(wfc_solver_pin_grid(solver, map, 0, &error));
    MUST(wfc_solver_run(solver, NULL, &error));
    MUST(wfc_solver_blame(solver, NULL, 0, &count, &error));
    double seconds = cpu_seconds() - began;
    wfc_solver_destroy(solver);
    wfc_grid_destroy(map);
    return seconds;
}

// From a new world.
static double time_chunk(uint32_t cells, uint32_t variant) {
    (void)variant;
    wfc_model *model = dungeon_model();
    wfc_world *world;
    wfc_grid *chunk;
    double began = cpu_seconds();
    MUST(wfc_world_create(model, NULL, &world, &error));
    MUST(wfc_world_read(world, 1000, 1000, square_side(cells), square_side(cells), &chunk, &error));
    double seconds = cpu_seconds() - began;
    wfc_grid_destroy(chunk);
    wfc_world_destroy(world);
    wfc_model_destroy(model);
    return seconds;
}

double time_plain(uint32_t cells, uint32_t variant) {
    (void)variant;
    return time_option(cells, WFC_HEURISTIC_ENTROPY);
}

const feature SOLVER_FEATURES[] = {
    {"cold-room", time_cold_start, 0, 16 * 16, "cells", time_plain},
    {"create", time_start, CREATE, LARGE, "cells", time_plain},
    {"first-step", time_start, FIRST_STEP, LARGE, "cells", time_plain},
    {"reset-and-step", time_start, RESET, LARGE, "cells", time_plain},
    {"entropy", time_option, WFC_HEURISTIC_ENTROPY, LARGE, "cells", NULL},
    {"fewest", time_option, WFC_HEURISTIC_FEWEST, LARGE, "cells", time_plain},
    {"scanline", time_option, WFC_HEURISTIC_SCANLINE, LARGE, "cells", time_plain},
    {"matching", time_option, MATCHING, LARGE, "cells", time_plain},
    {"propagate-fully", time_option, FULL_PROPAGATION, LARGE, "cells", time_plain},
    {"track-changes", time_option, CHANGES, LARGE, "cells", time_plain},
    {"border", time_rule, BORDER, LARGE, "cells", time_plain},
    {"weigh", time_rule, WEIGHT, LARGE, "cells", time_plain},
    {"bias", time_rule, BIAS, LARGE, "cells", time_plain},
    {"connect", time_rule, CONNECT, SMALL, "cells", time_plain},
    {"path", time_rule, PATH, SMALL, "cells", time_plain},
    {"amount", time_rule, AMOUNT, SMALL, "cells", time_plain},
    {"apart", time_rule, APART, SMALL, "cells", time_plain},
    {"run", time_rule, RUN, SMALL, "cells", time_plain},
    {"mirror", time_rule, MIRROR, SMALL, "cells", time_plain},
    {"custom", time_rule, CUSTOM, SMALL, "cells", time_plain},
    {"square", time_space, WFC_LATTICE_SQUARE, LARGE, "cells", NULL},
    {"masked", time_space, WFC_LATTICE_AUTO, LARGE, "cells", NULL},
    {"hexagonal", time_space, WFC_LATTICE_HEX_ODD_ROWS, LARGE, "cells", NULL},
    {"cubic", time_space, WFC_LATTICE_CUBIC, LARGE, "cells", NULL},
    {"graph", time_space, WFC_LATTICE_GRAPH, LARGE, "cells", NULL},
    {"inpaint", time_inpainting, 0, LARGE, "cells", time_plain},
    {"blame", time_blame, 0, SMALL, "cells", time_plain},
    {"erase", time_edit, ERASE, LARGE, "cells", NULL},
    {"pin", time_edit, PIN, LARGE, "cells", NULL},
    {"repin", time_edit, REPIN, LARGE, "cells", NULL},
    {"unpin", time_edit, UNPIN, LARGE, "cells", NULL},
    {"clone", time_edit, CLONE, LARGE, "cells", time_plain},
    {"preview", time_view, PREVIEW, SMALL, "cells", time_plain},
    {"entropy-view", time_view, ENTROPY, SMALL, "cells", time_plain},
    {"possibilities", time_view, POSSIBILITIES, SMALL, "cells", time_plain},
    {"world-chunk", time_chunk, 0, SMALL, "cells", time_plain},
    {0},
};
