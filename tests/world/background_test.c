#include "world/helpers.h"

static void assert_refused(wfc_model *model, const wfc_world_options *options, wfc_status status,
                           const char *words) {
    wfc_world *world;
    ASSERT_FAILS(wfc_world_create(model, options, &world, &error), status, words);
    cr_assert_null(world);
}

// Each value follows the last along x, and along y by `slope`, so the model has one output.
static learnt rigid(uint32_t width, uint32_t height, uint32_t slope) {
    char art[2000];
    char *next = art;
    for (uint32_t i = 0; i < width * height; i++) {
        uint32_t number = slope != 0 ? (i % width + i / width * slope) % width : i;
        *next++ = (char)('0' + number);
        if (i % width == width - 1) {
            *next++ = '/';
        }
    }
    next[-1] = '\0';
    return learn(art, 2, WFC_SYMMETRY_NONE, WFC_WRAP_X | WFC_WRAP_Y);
}

Test(background, is_found_for_models_that_need_particular_periods) {
    const uint32_t shapes[][3] = {{2, 2, 1},  {7, 3, 0},   {11, 5, 0},
                                  {3, 23, 0}, {13, 13, 5}, {37, 2, 0}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        learnt known = rigid(shapes[i][0], shapes[i][1], shapes[i][2]);
        wfc_world *world = make_world(known.model, NULL);
        assert_valid(world, &known, -FAR - 30, FAR - 30, 70);
        wfc_world_destroy(world);
        forget(&known);
    }
}

Test(background, a_model_that_runs_out_says_so) {
    learnt known = learn("abc/def/ghi", 2, WFC_SYMMETRY_NONE, 0);
    assert_refused(known.model, NULL, WFC_NOT_SOLVED, "cannot even fill");
    forget(&known);
}

Test(background, a_model_that_never_repeats_in_reach_says_so) {
    wfc_grid *sample;
    wfc_model *model;
    ASSERT_OK(wfc_grid_create(131, 1, 1, NULL, NULL, &sample, &error));
    for (uint32_t x = 0; x < 131; x++) {
        wfc_grid_edit(sample)[x] = x;
    }
    wfc_learn_options options = {.struct_size = sizeof options, .wrap = WFC_WRAP_X | WFC_WRAP_Y};
    ASSERT_OK(wfc_model_create_adjacent(&sample, 1, &options, &model, &error));
    assert_refused(model, NULL, WFC_NOT_SOLVED, "an output that wraps");
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
}

Test(background, options_that_cannot_hold_are_refused) {
    learnt known = islands();
    wfc_model *model = known.model;
    const wfc_workers idle = {.struct_size = sizeof idle, .count = 2};
    assert_refused(NULL, NULL, WFC_BAD_ARGUMENT, "model is NULL");
    assert_refused(model, OPTIONS(.ground = 1), WFC_BAD_ARGUMENT, "needs a height");
    assert_refused(model, OPTIONS(.ground = 1, .height = 9), WFC_BAD_ARGUMENT, "upright");
    assert_refused(model, OPTIONS(.depth = 2), WFC_BAD_ARGUMENT, "3D model");
    assert_refused(model, OPTIONS(.block_size = 20), WFC_BAD_ARGUMENT, "block size 20");
    assert_refused(model, OPTIONS(.block_size = 264), WFC_BAD_ARGUMENT, "up to 256");
    assert_refused(model, OPTIONS(.height = UINT32_MAX), WFC_OVER_LIMIT, "2^30");
    assert_refused(model, OPTIONS(.heuristic = 9), WFC_BAD_ARGUMENT, "heuristic 9");
    assert_refused(model, OPTIONS(.lattice = WFC_LATTICE_HEX_ODD_ROWS), WFC_BAD_ARGUMENT,
                   "hexagonal");
    assert_refused(model, OPTIONS(.weighed_count = 1), WFC_BAD_ARGUMENT, "callback");
    assert_refused(model, OPTIONS(.workers = &idle), WFC_BAD_ARGUMENT, "run callback");
    forget(&known);
}

// With no rules, a cell that was left as the background would equal the one a whole number of
// blocks and periods away, where chance gives about one in six.
Test(background, shows_in_no_cell) {
    enum { SIDE = 16, AWAY = 5040, PAIRS = 40 };
    uint64_t random = 1;
    puzzle game =
        random_tiles(grid_shape(WFC_LATTICE_SQUARE, 1, 1, 1, 0, 0, &random), 8, 1000, &random);
    wfc_world *world = make_world(game.model, OPTIONS(.block_size = SIDE));
    uint32_t repeats[SIDE * SIDE] = {0};
    for (int64_t pair = 0; pair < PAIRS; pair++) {
        wfc_grid *one = read_window(world, pair * SIDE, 0, SIDE, SIDE);
        wfc_grid *other = read_window(world, pair * SIDE + AWAY, AWAY, SIDE, SIDE);
        for (uint32_t i = 0; i < SIDE * SIDE; i++) {
            repeats[i] += wfc_grid_values(one)[i] == wfc_grid_values(other)[i];
            cr_assert_lt(repeats[i], PAIRS / 2, "cell %u", i);
        }
        wfc_grid_destroy(one);
        wfc_grid_destroy(other);
    }
    cr_assert_eq(totals_of(world).fallbacks, 0);
    wfc_world_destroy(world);
    puzzle_free(&game);
}

// Tile 1 runs straight down for ever, and many small outputs have it somewhere.
Test(background, has_no_endless_line_if_it_can_do_without) {
    uint64_t random = 1;
    puzzle game = open_tiles(grid_shape(WFC_LATTICE_SQUARE, 1, 1, 1, 0, 0, &random), 3);
    for (uint32_t i = 0; i < 9; i++) {
        *puzzle_pair(&game, 0, i / 3, i % 3) = true;
        *puzzle_pair(&game, 1, i / 3, i % 3) = (i / 3 == 1) == (i % 3 == 1);
    }
    close_tiles(&game, (double[]){1, 0.03, 1});
    for (uint64_t seed = 0; seed < 10; seed++) {
        wfc_world *world = make_world(game.model, OPTIONS(.seed = seed, .block_size = 8));
        wfc_grid *row = read_window(world, 0, 0, 40, 1);
        for (uint32_t x = 0; x < 40; x++) {
            cr_assert_neq(grid_at(row, x, 0, 0), 1);
        }
        wfc_grid_destroy(row);
        wfc_world_destroy(world);
    }
    puzzle_free(&game);
}

Test(background, is_not_of_a_texture_that_shuts_out_a_common_value) {
    // Shores can fuse into a land without end, in which no sea can begin.
    learnt known = learn(
        "~~~~~~~~~/~~~~~~~~~/~~.....~~/~~.###.~~/~~.###.~~/~~.###.~~/~~.....~~/~~~~~~~~~/~~~~~~~~~",
        2, WFC_SYMMETRY_NONE, WFC_WRAP_X | WFC_WRAP_Y);
    for (uint64_t seed = 0; seed < 30; seed++) {
        wfc_world *world = make_world(known.model, OPTIONS(.seed = seed));
        wfc_grid *window = read_window(world, 0, 0, 60, 60);
        uint32_t sea = 0;
        for (uint32_t i = 0; i < 60 * 60; i++) {
            sea += wfc_grid_values(window)[i] == '~';
        }
        cr_assert_gt(sea, 0, "seed %u", (uint32_t)seed);
        wfc_grid_destroy(window);
        wfc_world_destroy(world);
    }
    forget(&known);
}
