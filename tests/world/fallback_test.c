// Blocks that cannot be solved, and models that can make no world.
#include "world/helpers.h"

enum { COLORS = 7, TILES = 1 + COLORS * COLORS * COLORS, SIDE = 12 };

// Wang tiles whose colours are flows, modulo 7. Tile 0 has none, and is so heavy that the
// background has no other. Every other tile is a source of 1, so a piece with a plain rim can hold
// only a multiple of 7 of them, which shows only in its last cell.
static puzzle sources(void) {
    uint32_t edges[TILES][4] = {{0}};
    double weights[TILES] = {1e9};
    for (uint32_t tile = 1; tile < TILES; tile++) {
        uint32_t *flow = edges[tile];
        flow[WFC_DIRECTION_X_BACK] = tile % COLORS;
        flow[WFC_DIRECTION_Y_BACK] = tile / COLORS % COLORS;
        flow[WFC_DIRECTION_X_FORWARD] = tile / COLORS / COLORS % COLORS;
        flow[WFC_DIRECTION_Y_FORWARD] =
            (1 + flow[WFC_DIRECTION_X_BACK] + flow[WFC_DIRECTION_Y_BACK] + COLORS -
             flow[WFC_DIRECTION_X_FORWARD]) %
            COLORS;
        weights[tile] = 1;
    }
    puzzle game = open_tiles(grid_shape(WFC_LATTICE_SQUARE, SIDE, SIDE, 1, 0, 0, NULL), TILES);
    for (uint32_t i = 0; i < 2 * TILES * TILES; i++) {
        uint32_t axis = i / TILES / TILES;
        uint32_t from = i / TILES % TILES;
        *puzzle_pair(&game, axis, from, i % TILES) =
            edges[from][2 * axis] == edges[i % TILES][2 * axis + 1];
    }
    close_tiles(&game, weights);
    return game;
}

static int32_t shun(void *user, int64_t x, int64_t y, uint32_t z, float *factors, uint32_t count) {
    (void)user;
    (void)x;
    (void)y;
    (void)z;
    memset(factors, 0, count * sizeof *factors);
    return 0;
}

Test(fallback, a_block_that_fails_keeps_what_lay_below_and_every_seam_holds) {
    puzzle game = sources();
    const wfc_world_options *options =
        OPTIONS(.block_size = 8, .matching = WFC_MATCHING_OFF, .weigh = shun, .weighed_count = 1,
                .weighed_values = (uint32_t[]){0});
    wfc_world *world = make_world(game.model, options);
    wfc_grid *window = read_window(world, 0, 0, SIDE, SIDE);
    cr_assert_gt(totals_of(world).fallbacks, 0);
    cr_assert(puzzle_is_solved_by(&game, wfc_grid_values(window)));

    // Giving up goes by work, so it is the same in any order.
    wfc_world *other = make_world(game.model, options);
    wfc_grid *corner = read_window(other, SIDE / 2, SIDE / 2, SIDE / 2, SIDE / 2);
    cr_assert(is_part_of(corner, window, SIDE / 2, SIDE / 2));
    assert_world_has(other, 0, 0, window);

    wfc_grid_destroy(corner);
    wfc_grid_destroy(window);
    wfc_world_destroy(other);
    wfc_world_destroy(world);
    puzzle_free(&game);
}

Test(fallback, a_model_for_graphs_makes_no_world) {
    uint64_t random = 1;
    puzzle game = random_tiles(graph_shape(2, 1, 1, &random), 2, 1000, &random);
    wfc_world *world;
    ASSERT_FAILS(wfc_world_create(game.model, NULL, &world, &error), WFC_BAD_ARGUMENT, "graphs");
    puzzle_free(&game);
}
