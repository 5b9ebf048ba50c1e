#include "support/puzzle.h"

#include "base/compiler.h"
#include "base/random.h"
#include "support/support.h"

#include <stdio.h>

enum { GRAPH_AXES = 3 };

static uint32_t between(uint64_t *random, uint32_t low, uint32_t high) {
    return low + random_below(random, high - low + 1);
}

shape grid_shape(uint32_t lattice, uint32_t width, uint32_t height, uint32_t depth, uint32_t wrap,
                 uint32_t hole_percent, uint64_t *random) {
    shape cells = {.lattice = lattice, .size = {width, height, depth}, .wrap = wrap};
    if (hole_percent > 0) {
        cells.mask = must_allocate(shape_count(&cells), 1);
        for (uint32_t cell = 0; cell < shape_count(&cells); cell++) {
            cells.mask[cell] = random_below(random, 100) >= hole_percent;
        }
    }
    shape_link(&cells);
    return cells;
}

shape graph_shape(uint32_t cell_count, uint32_t edge_count, uint32_t axis_count, uint64_t *random) {
    shape cells = {.lattice = WFC_LATTICE_GRAPH,
                   .size = {cell_count, 1, 1},
                   .edges = must_allocate(edge_count, sizeof(wfc_edge)),
                   .edge_count = edge_count};
    for (wfc_edge *edge = cells.edges; edge != cells.edges + edge_count; edge++) {
        edge->from = random_below(random, cell_count);
        edge->to = random_below(random, cell_count);
        edge->axis = random_below(random, axis_count);
    }
    return cells;
}

// The solver keeps patterns whole where a hole or a short side hides a part of them, which is more
// than a check of windows can see. So shapes for patterns have no holes, and their short sides
// wrap.
static shape random_grid_shape(uint32_t lattice, uint32_t most_cells, uint32_t pattern_size,
                               uint64_t *random) {
    uint32_t size[3] = {1, 1, 1};
    uint32_t sides = lattice == WFC_LATTICE_CUBIC ? 3 : 2;
    for (uint32_t tries = between(random, 1, most_cells); tries > 0; tries--) {
        uint32_t *side = &size[random_below(random, sides)];
        *side += size[0] * size[1] * size[2] / *side * (*side + 1) <= most_cells;
    }
    uint32_t wrap = random_below(random, 1U << sides);
    uint32_t shifted = lattice <= WFC_LATTICE_HEX_EVEN_ROWS;
    if (lattice > WFC_LATTICE_CUBIC && size[shifted] % 2 != 0) {
        wrap &= ~(1U << shifted);
    }
    for (uint32_t i = 0; i < sides; i++) {
        wrap |= size[i] < pattern_size ? 1U << i : 0;
    }
    uint32_t hole_percent = pattern_size == 1 && random_below(random, 4) == 0 ? 20 : 0;
    return grid_shape(lattice, size[0], size[1], size[2], wrap, hole_percent, random);
}

shape random_shape(uint32_t lattice, uint32_t most_cells, uint64_t *random) {
    if (lattice == WFC_LATTICE_AUTO) {
        static const uint32_t KINDS[] = {WFC_LATTICE_SQUARE, WFC_LATTICE_SQUARE, WFC_LATTICE_CUBIC,
                                         WFC_LATTICE_GRAPH, WFC_LATTICE_HEX_ODD_ROWS};
        lattice = KINDS[random_below(random, 5)];
        lattice += lattice == WFC_LATTICE_HEX_ODD_ROWS ? random_below(random, 4) : 0;
    }
    if (lattice != WFC_LATTICE_GRAPH) {
        return random_grid_shape(lattice, most_cells, 1, random);
    }
    uint32_t count = between(random, 1, most_cells);
    uint32_t edge_count = between(random, 0, 3 * count);
    return graph_shape(count, edge_count, between(random, 1, GRAPH_AXES), random);
}

static void make_space(puzzle *game) {
    const shape *cells = &game->cells;
    const uint32_t *size = cells->size;
    if (cells->lattice == WFC_LATTICE_GRAPH) {
        ASSERT_OK(wfc_space_create_graph(size[0], cells->edges, cells->edge_count, NULL,
                                         &game->space, &error));
        return;
    }
    wfc_space_options options = {sizeof options, cells->lattice, cells->wrap, cells->mask, NULL};
    ASSERT_OK(wfc_space_create_grid(size[0], size[1], size[2], &options, &game->space, &error));
}

puzzle open_tiles(shape cells, uint32_t value_count) {
    uint32_t axis_count = cells.lattice == WFC_LATTICE_GRAPH ? 1 : 3;
    axis_count -= cells.lattice == WFC_LATTICE_SQUARE;
    for (uint32_t i = 0; i < cells.edge_count; i++) {
        axis_count = MAX(axis_count, cells.edges[i].axis + 1);
    }
    return (puzzle){.cells = cells,
                    .value_count = value_count,
                    .axis_count = axis_count,
                    .pairs = must_allocate((size_t)axis_count * value_count * value_count, 1)};
}

void close_tiles(puzzle *game, const double *weights) {
    uint32_t count = game->value_count;
    uint32_t lattice = game->cells.lattice;
    wfc_rules_options options = {sizeof options, lattice,
                                 lattice == WFC_LATTICE_GRAPH ? game->axis_count : 0, NULL};
    wfc_rules *rules;
    ASSERT_OK(wfc_rules_create(&options, &rules, &error));
    char(*names)[12] = must_allocate(count, sizeof *names);
    wfc_status status = WFC_OK;
    for (uint32_t tile = 0; tile < count; tile++) {
        (void)snprintf(names[tile], sizeof *names, "%u", tile);
        status |= wfc_rules_add_tile(rules, names[tile], weights ? weights[tile] : 1, NULL, NULL);
    }
    for (uint32_t i = 0; count > 0 && i < game->axis_count * count * count; i++) {
        if (game->pairs[i]) {
            status |= wfc_rules_add_pair(rules, names[i / count % count], 0, i / count / count * 2,
                                         names[i % count], 0, WFC_PAIR_FIXED, NULL);
        }
    }
    cr_assert_eq(status, WFC_OK);
    ASSERT_OK(wfc_model_create_tiled(rules, NULL, NULL, &game->model, &error));
    wfc_rules_destroy(rules);
    free(names);
    make_space(game);
}

puzzle random_tiles(shape cells, uint32_t value_count, uint32_t per_mille, uint64_t *random) {
    puzzle game = open_tiles(cells, value_count);
    for (uint32_t i = 0; i < game.axis_count * value_count * value_count; i++) {
        game.pairs[i] = random_below(random, 1000) < per_mille;
    }
    double *weights = must_allocate(value_count, sizeof *weights);
    for (uint32_t tile = 0; tile < value_count; tile++) {
        weights[tile] = between(random, 1, 9);
    }
    close_tiles(&game, weights);
    free(weights);
    return game;
}

puzzle random_windows(shape cells, uint32_t value_count, uint32_t pattern_size, uint64_t *random) {
    bool is_cubic = cells.lattice == WFC_LATTICE_CUBIC;
    puzzle game = {.cells = cells, .value_count = value_count, .pattern_size = pattern_size};
    game.sample_wrap = random_below(random, is_cubic ? 8 : 4);
    uint32_t size[3] = {1, 1, 1};
    for (uint32_t i = 0; i < 2U + is_cubic; i++) {
        size[i] = between(random, pattern_size, pattern_size + (is_cubic ? 1 : 3));
    }
    ASSERT_OK(wfc_grid_create(size[0], size[1], size[2], NULL, NULL, &game.sample, &error));
    // One common value lets more patterns overlap.
    for (uint32_t i = 0; i < size[0] * size[1] * size[2]; i++) {
        wfc_grid_edit(game.sample)[i] =
            random_below(random, 3) ? random_below(random, value_count) : 0;
    }
    wfc_learn_options options = {.struct_size = sizeof options,
                                 .wrap = game.sample_wrap ? game.sample_wrap : WFC_WRAP_NONE,
                                 .lattice = cells.lattice};
    ASSERT_OK(
        wfc_model_create_overlapping(&game.sample, 1, pattern_size, &options, &game.model, &error));
    make_space(&game);
    return game;
}

puzzle tiny_puzzle(uint64_t seed, uint32_t most_cells) {
    uint64_t random = scramble(seed);
    if (random_below(&random, 4) == 0) {
        uint32_t lattice = random_below(&random, 4) ? WFC_LATTICE_SQUARE : WFC_LATTICE_CUBIC;
        uint32_t side = random_below(&random, 4) ? 2 : 3;
        shape cells = random_grid_shape(lattice, most_cells, side, &random);
        uint32_t value_count = between(&random, 2, 3);
        return random_windows(cells, value_count, side, &random);
    }
    shape cells = random_shape(WFC_LATTICE_AUTO, most_cells, &random);
    uint32_t value_count = between(&random, 2, 4);
    return random_tiles(cells, value_count, between(&random, 350, 800), &random);
}

void puzzle_free(puzzle *game) {
    shape_free(&game->cells);
    free(game->pairs);
    wfc_grid_destroy(game->sample);
    wfc_model_destroy(game->model);
    wfc_space_destroy(game->space);
}
