#include "base/random.h"
#include "world/helpers.h"

Test(window, chunks_are_the_same_in_any_order_and_size_with_any_cache) {
    learnt known = islands();
    wfc_world *first = make_world(known.model, OPTIONS(.seed = 5));
    wfc_grid *whole = read_window(first, -70, -50, 160, 130);
    cr_assert_eq(count_foreign_windows(known.sample, whole, known.rules), 0);
    const uint64_t caches[] = {1, 30000, 0};
    uint64_t random = 1;
    for (size_t i = 0; i < COUNT_OF(caches); i++) {
        wfc_world *other = make_world(known.model, OPTIONS(.seed = 5, .cache_size = caches[i]));
        for (int chunk = 0; chunk < 12; chunk++) {
            uint32_t x = random_below(&random, 160);
            uint32_t y = random_below(&random, 130);
            wfc_grid *part = read_window(other, (int64_t)x - 70, (int64_t)y - 50,
                                         1 + random_below(&random, MIN(160 - x, 60)),
                                         1 + random_below(&random, MIN(130 - y, 60)));
            cr_assert(is_part_of(part, whole, x, y));
            wfc_grid_destroy(part);
        }
        wfc_world_destroy(other);
    }
    wfc_grid_destroy(whole);
    wfc_world_destroy(first);
    forget(&known);
}

Test(window, a_chunk_fits_four_neighbours_that_were_made_first) {
    enum { SIDE = 48 };
    learnt known = islands();
    wfc_world *world = make_world(known.model, OPTIONS(.cache_size = 1));
    wfc_grid *joined;
    ASSERT_OK(wfc_grid_create(3 * SIDE, 3 * SIDE, 1, NULL, NULL, &joined, &error));
    const uint32_t order[] = {1, 3, 5, 7, 4, 0, 2, 6, 8};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        uint32_t x = order[i] % 3 * SIDE;
        uint32_t y = order[i] / 3 * SIDE;
        wfc_grid *chunk = read_window(world, x, y, SIDE, SIDE);
        for (uint32_t row = 0; row < SIDE; row++) {
            memcpy(wfc_grid_edit(joined) + (y + row) * 3 * SIDE + x,
                   wfc_grid_values(chunk) + row * SIDE, SIDE * sizeof(uint32_t));
        }
        wfc_grid_destroy(chunk);
    }
    cr_assert_eq(count_foreign_windows(known.sample, joined, known.rules), 0);
    wfc_grid_destroy(joined);
    wfc_world_destroy(world);
    forget(&known);
}

Test(window, far_positions_are_as_valid_and_as_cheap_as_the_origin) {
    learnt known = islands();
    const int64_t places[] = {-50, FAR - 50, -FAR - 50, INT64_MIN, INT64_MAX - 99};
    uint64_t work_at_origin = 0;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        wfc_world *world = make_world(known.model, NULL);
        assert_valid(world, &known, places[i], places[i], 100);
        work_at_origin = i == 0 ? totals_of(world).work : work_at_origin;
        cr_assert_lt(totals_of(world).work, 2 * work_at_origin);
        assert_valid(world, &known, places[i], places[(i + 1) % COUNT_OF(places)], 100);
        wfc_world_destroy(world);
    }
    forget(&known);
}

Test(window, no_bit_of_the_seed_or_the_position_is_ignored) {
    learnt known = islands();
    wfc_world *world = make_world(known.model, OPTIONS(.block_size = 16));
    wfc_grid *origin = read_window(world, 0, 0, 16, 16);
    for (uint32_t bit = 0; bit < 64; bit += 7) {
        // A multiple of the block and of every period of the background, to leave only the seed.
        int64_t away = (int64_t)5040 << MIN(bit, 50);
        wfc_world *other = make_world(known.model, OPTIONS(.block_size = 16, .seed = 1ULL << bit));
        wfc_grid *windows[] = {read_window(other, 0, 0, 16, 16),
                               read_window(world, away, 0, 16, 16),
                               read_window(world, 0, away, 16, 16)};
        for (size_t i = 0; i < COUNT_OF(windows); i++) {
            cr_assert_not(grids_equal(windows[i], origin));
            wfc_grid_destroy(windows[i]);
        }
        wfc_world_destroy(other);
    }
    wfc_grid_destroy(origin);
    wfc_world_destroy(world);
    forget(&known);
}

// Checks a window, and again after a piece of another seed's world has been fixed at an odd
// position. False if the model makes no world.
static bool check_puzzle(const puzzle *game, wfc_world_options options) {
    const uint32_t *size = game->cells.size;
    wfc_world *worlds[2] = {NULL, NULL};
    for (size_t i = 0; i < 2; i++, options.seed++) {
        wfc_status status = wfc_world_create(game->model, &options, &worlds[i], NULL);
        cr_assert(status == WFC_OK || status == WFC_NOT_SOLVED);
    }
    int64_t y = options.height != 0 ? 0 : FAR - 10;
    bool exist = worlds[0] != NULL && worlds[1] != NULL;
    for (int round = 0; round < 2 && exist; round++) {
        wfc_grid *window = read_window(worlds[0], -20, y, size[0], size[1]);
        cr_assert_eq(wfc_grid_depth(window), size[2]);
        cr_assert(puzzle_is_solved_by(game, wfc_grid_values(window)), "seed %d", (int)options.seed);
        wfc_grid_destroy(window);
        if (round == 0) {
            wfc_grid *piece = read_window(worlds[1], -3, y + 1, 5, MIN(size[1] - 1, 4));
            wfc_error error;
            if (wfc_world_fix(worlds[0], -3, y + 1, piece, UINT32_MAX, &error) == WFC_OK) {
                assert_world_has(worlds[0], -3, y + 1, piece);
            } else {
                cr_assert_not_null(strstr(error.message, "cannot be joined"), "%s", error.message);
            }
            wfc_grid_destroy(piece);
        }
    }
    wfc_world_destroy(worlds[0]);
    wfc_world_destroy(worlds[1]);
    return exist;
}

Test(window, every_kind_of_model_and_lattice_gives_valid_cells) {
    uint32_t checked = 0;
    for (uint64_t seed = 0; seed < 48; seed++) {
        uint64_t random = seed;
        uint32_t lattice = WFC_LATTICE_SQUARE + (uint32_t)seed % 6;
        bool is_solid = lattice == WFC_LATTICE_CUBIC;
        bool is_band = seed / 6 % 4 >= 2;
        uint32_t height = is_band ? 2 + random_below(&random, 30) : 24;
        uint32_t depth = is_solid ? 1 + random_below(&random, 4) : 1;
        shape cells = grid_shape(lattice, 40, height, depth, 0, 0, &random);
        puzzle game =
            lattice <= WFC_LATTICE_CUBIC && seed / 6 % 2 == 1
                ? random_windows(cells, 2, 2, &random)
                : random_tiles(cells, 6, lattice == WFC_LATTICE_SQUARE ? 550 : 750, &random);
        checked += check_puzzle(
            &game, *OPTIONS(.seed = seed, .lattice = lattice, .height = is_band ? height : 0,
                            .depth = depth, .heuristic = (uint32_t)seed % 5 % 3, .block_size = 16));
        puzzle_free(&game);
    }
    cr_assert_gt(checked, 38);
}

// Three colours on hexagons would be rigid, and four are hard to close a rim with.
Test(window, blocks_that_are_too_hard_are_split_and_stay_valid) {
    uint64_t random = 1;
    puzzle game = open_tiles(grid_shape(WFC_LATTICE_HEX_ODD_ROWS, 96, 96, 1, 0, 0, &random), 4);
    for (uint32_t i = 0; i < 3 * 4 * 4; i++) {
        *puzzle_pair(&game, i / 16, i / 4 % 4, i % 4) = i / 4 % 4 != i % 4;
    }
    close_tiles(&game, NULL);
    wfc_world *world = make_world(game.model, OPTIONS(.block_size = 96));
    wfc_grid *window = read_window(world, 0, 0, 96, 96);
    cr_assert(puzzle_is_solved_by(&game, wfc_grid_values(window)));
    cr_assert_gt(totals_of(world).split_blocks, 0);
    wfc_grid_destroy(window);
    wfc_world_destroy(world);
    puzzle_free(&game);
}

Test(window, a_side_view_has_soil_at_the_bottom_and_sky_at_the_top_at_any_height) {
    learnt known = meadow();
    const uint32_t heights[] = {10, 41, 300};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        uint32_t height = heights[i];
        wfc_world *world = make_world(known.model, OPTIONS(.height = height, .ground = 1));
        wfc_grid *window = read_window(world, -FAR, 0, 120, height);
        cr_assert_eq(count_foreign_windows(known.sample, window, known.rules), 0);
        uint32_t stems = 0;
        for (uint32_t x = 0; x < 120; x++) {
            cr_assert_eq(grid_at(window, x, 0, 0), ' ');
            cr_assert_eq(grid_at(window, x, height - 2, 0), '#');
            cr_assert_eq(grid_at(window, x, height - 1, 0), '#');
            stems += grid_at(window, x, height - 3, 0) == 'i';
        }
        cr_assert_gt(stems, 0);
        wfc_grid *bottom = read_window(world, -FAR + 7, height - 4, 50, 4);
        cr_assert(is_part_of(bottom, window, 7, height - 4));
        wfc_grid_destroy(bottom);
        wfc_grid_destroy(window);
        wfc_world_destroy(world);
    }
    forget(&known);
}

Test(window, a_3d_world_stands_on_its_ground) {
    learnt known = learn("####/####/####/####|..../.o../..../....|..../.o../..../....|"
                         "..../..../..../....|..../..../..../....",
                         2, WFC_SYMMETRY_NONE, WFC_WRAP_X | WFC_WRAP_Y);
    wfc_world *world = make_world(known.model, OPTIONS(.depth = 7, .ground = 1));
    assert_valid(world, &known, -20, FAR, 40);
    wfc_grid *window = read_window(world, -20, FAR, 40, 40);
    for (uint32_t i = 0; i < 40 * 40; i++) {
        cr_assert_eq(grid_at(window, i % 40, i / 40, 0), '#');
        cr_assert_eq(grid_at(window, i % 40, i / 40, 6), '.');
    }
    wfc_grid_destroy(window);
    wfc_world_destroy(world);
    forget(&known);
}

Test(window, memory_is_flat_on_a_long_walk_and_the_cache_spares_work) {
    learnt known = islands();
    wfc_world *world = make_world(known.model, OPTIONS(.block_size = 8, .cache_size = 20000));
    uint64_t early_peak = 0;
    for (int64_t step = 0; step < 2000; step++) {
        wfc_grid_destroy(read_window(world, 8 * step, -3 * step, 8, 8));
        early_peak = step == 200 ? totals_of(world).peak_memory : early_peak;
    }
    cr_assert_leq(totals_of(world).peak_memory, early_peak + 2000);
    uint64_t blocks = totals_of(world).blocks;
    wfc_grid_destroy(read_window(world, 8 * 1999, -3 * 1999, 8, 8));
    cr_assert_eq(totals_of(world).blocks, blocks);
    wfc_world_destroy(world);
    forget(&known);
}

Test(window, bad_windows_are_refused) {
    learnt known = meadow();
    wfc_world *world = make_world(known.model, OPTIONS(.height = 20, .ground = 1));
    wfc_grid *grid;
    ASSERT_FAILS(wfc_world_read(world, 0, 0, 0, 5, &grid, &error), WFC_BAD_ARGUMENT, "0x5");
    ASSERT_FAILS(wfc_world_read(world, 0, 0, UINT32_MAX, 9, &grid, &error), WFC_OVER_LIMIT, "2^30");
    ASSERT_FAILS(wfc_world_read(world, INT64_MAX, 0, 2, 5, &grid, &error), WFC_OVER_LIMIT, "2^63");
    ASSERT_FAILS(wfc_world_read(world, 0, -1, 5, 5, &grid, &error), WFC_BAD_ARGUMENT, "0 to 19");
    ASSERT_FAILS(wfc_world_read(world, 0, 16, 5, 5, &grid, &error), WFC_BAD_ARGUMENT, "16 to 20");
    ASSERT_FAILS(wfc_world_read(NULL, 0, 0, 5, 5, &grid, &error), WFC_BAD_ARGUMENT,
                 "world is NULL");
    cr_assert_null(grid);
    wfc_world_destroy(world);
    forget(&known);
}
