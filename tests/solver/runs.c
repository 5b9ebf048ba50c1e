#include "solver/runs.h"

#include <math.h>

shape square_shape(uint32_t width, uint32_t height, uint32_t wrap) {
    return grid_shape(WFC_LATTICE_SQUARE, width, height, 1, wrap, 0, NULL);
}

// `sockets` has one entry per tile and direction.
static void pair_by_sockets(puzzle *game, const uint32_t *sockets) {
    uint32_t directions = 2 * game->axis_count;
    for (uint32_t axis = 0; axis < game->axis_count; axis++) {
        for (uint32_t from = 0; from < game->value_count; from++) {
            for (uint32_t to = 0; to < game->value_count; to++) {
                *puzzle_pair(game, axis, from, to) = sockets[from * directions + 2 * axis] ==
                                                     sockets[to * directions + 2 * axis + 1];
            }
        }
    }
}

puzzle line_tiles(shape cells) {
    bool is_square = cells.lattice == WFC_LATTICE_SQUARE || cells.lattice == WFC_LATTICE_GRAPH;
    uint32_t directions = is_square ? 4 : 6;
    uint32_t sockets[16 * 6] = {0};
    uint32_t count = 1;
    for (uint32_t a = 0; a < directions; a++) {
        for (uint32_t b = 0; b < a; b++, count++) {
            sockets[count * directions + a] = sockets[count * directions + b] = 1;
        }
    }
    puzzle game = open_tiles(cells, count);
    pair_by_sockets(&game, sockets);
    close_tiles(&game, NULL);
    return game;
}

puzzle coloring_tiles(shape cells, uint32_t colors) {
    puzzle game = open_tiles(cells, colors);
    for (uint32_t i = 0; i < game.axis_count * colors * colors; i++) {
        game.pairs[i] = i % colors != i / colors % colors;
    }
    close_tiles(&game, NULL);
    return game;
}

puzzle free_tiles(shape cells, uint32_t tile_count, const double *weights) {
    puzzle game = open_tiles(cells, tile_count);
    memset(game.pairs, true, (size_t)game.axis_count * tile_count * tile_count);
    close_tiles(&game, weights);
    return game;
}

puzzle socket_tiles(shape cells, uint32_t tile_count, uint64_t *random) {
    puzzle game = open_tiles(cells, tile_count);
    uint32_t face_count = tile_count * 2 * game.axis_count;
    uint32_t kinds = (uint32_t)MAX(pow(tile_count, 0.8 / MAX(game.axis_count, 2)), 2);
    uint32_t *sockets = must_allocate(face_count, sizeof *sockets);
    double *weights = must_allocate(tile_count, sizeof *weights);
    for (uint32_t face = 0; face < face_count; face++) {
        sockets[face] = random_below(random, kinds);
        weights[face % tile_count] = 1 + random_below(random, 20);
    }
    pair_by_sockets(&game, sockets);
    for (uint32_t i = 0; i < tile_count / 4; i++) {
        game.pairs[random_below(random, game.axis_count * tile_count * tile_count)] = true;
    }
    close_tiles(&game, weights);
    free(sockets);
    free(weights);
    return game;
}

puzzle sample_puzzle(wfc_grid *sample, window_rules rules, uint32_t width, uint32_t height,
                     uint32_t depth) {
    puzzle game = {.cells = {.size = {width, height, depth}}, .sample = sample};
    uint32_t wrap = rules.sample_wrap != 0 ? rules.sample_wrap : WFC_WRAP_NONE;
    ASSERT_OK(wfc_model_create_overlapping(&sample, 1, rules.size,
                                           LEARNING(.symmetry = rules.symmetry, .wrap = wrap),
                                           &game.model, &error));
    ASSERT_OK(wfc_space_create_grid(width, height, depth,
                                    OPTIONS(wfc_space_options, .wrap = rules.output_wrap),
                                    &game.space, &error));
    return game;
}

puzzle puzzle_of_kind(uint32_t kind) {
    uint64_t random = kind;
    switch (kind) {
    case 0:
        return coloring_tiles(square_shape(70, 66, XY), 3);
    case 1:
        return line_tiles(grid_shape(WFC_LATTICE_HEX_ODD_ROWS, 70, 9, 1, 0, 5, &random));
    case 2:
        return socket_tiles(square_shape(9, 8, XY), 150, &random);
    case 3:
        return coloring_tiles(square_shape(67, 5, WFC_WRAP_X), 2);
    case 4:
        return coloring_tiles(grid_shape(WFC_LATTICE_CUBIC, 34, 4, 4, 0, 0, NULL), 3);
    case 7:
        random = 1;
        return socket_tiles(square_shape(70, 6, XY), 12, &random);
    default:
        // The corner can lie only at the edge, and so nowhere in an output that wraps.
        return sample_puzzle(grid_from_art("x...../..##../..##../....../......"),
                             (window_rules){.size = 2, .output_wrap = kind == 5 ? XY : 0}, 70, 8,
                             1);
    }
}

wfc_solver *start(const puzzle *game, const wfc_solver_options *options) {
    wfc_solver *solver;
    ASSERT_OK(wfc_solver_create(game->model, game->space, options, &solver, &error));
    return solver;
}

wfc_outcome step(wfc_solver *solver) {
    wfc_outcome outcome;
    ASSERT_OK(wfc_solver_step(solver, &outcome, &error));
    return outcome;
}

wfc_outcome advance(wfc_solver *solver, uint64_t budget) {
    wfc_outcome outcome;
    ASSERT_OK(wfc_solver_advance(solver, budget, &outcome, &error));
    return outcome;
}

wfc_outcome go_on(wfc_solver *solver, uint64_t budget) {
    return budget == 0 ? step(solver) : advance(solver, budget);
}

wfc_outcome finish(wfc_solver *solver) {
    wfc_outcome outcome;
    ASSERT_OK(wfc_solver_run(solver, &outcome, &error));
    return outcome;
}

wfc_grid *output_of(wfc_solver *solver) {
    wfc_grid *output;
    finish(solver);
    ASSERT_OK(wfc_solver_result(solver, &output, &error));
    return output;
}

wfc_grid *grow(const puzzle *game, window_rules rules, const wfc_solver_options *options) {
    wfc_solver *solver = start(game, options);
    wfc_grid *output = output_of(solver);
    cr_assert_eq(count_foreign_windows(game->sample, output, rules), 0);
    wfc_solver_destroy(solver);
    return output;
}

void assert_same_run(wfc_solver *a, wfc_solver *b) {
    wfc_outcome outcome = finish(a);
    cr_assert_eq(finish(b), outcome);
    cr_assert_str_eq(wfc_solver_explain(a), wfc_solver_explain(b));
    cr_assert_eq(stats_of(a).decisions, stats_of(b).decisions);
    cr_assert_eq(stats_of(a).contradictions, stats_of(b).contradictions);
    cr_assert_eq(stats_of(a).repairs, stats_of(b).repairs);
    if (outcome == WFC_SOLVED) {
        wfc_grid *outputs[2] = {output_of(a), output_of(b)};
        cr_assert(grids_equal(outputs[0], outputs[1]));
        wfc_grid_destroy(outputs[0]);
        wfc_grid_destroy(outputs[1]);
    }
}
