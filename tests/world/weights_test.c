#include "world/helpers.h"

#include <math.h>

static const uint32_t LAND_AND_SEA[] = {'#', '~'};

// Land to the east of a line, and sea to the west.
static int32_t draw_coast(void *user, int64_t x, int64_t y, uint32_t z, float *factors,
                          uint32_t count) {
    (void)count, (void)y, (void)z;
    factors[x >= *(const int64_t *)user ? 0 : 1] *= 20;
    return 0;
}

static uint32_t count_land(wfc_world *world, int64_t x) {
    wfc_grid *window = read_window(world, x, -30, 60, 60);
    uint32_t count = 0;
    for (uint32_t i = 0; i < 60 * 60; i++) {
        count += wfc_grid_values(window)[i] == '#';
    }
    wfc_grid_destroy(window);
    return count;
}

Test(weights, make_biomes_that_are_valid_and_the_same_in_any_order) {
    learnt known = learn("##~~~/###~~/###~~/~~~~~", 2, WFC_SYMMETRY_ALL, WFC_WRAP_X | WFC_WRAP_Y);
    int64_t coast = -FAR + 17;
    const wfc_world_options *options = OPTIONS(.weigh = draw_coast, .weigh_user = &coast,
                                               .weighed_values = LAND_AND_SEA, .weighed_count = 2);
    wfc_world *world = make_world(known.model, options);
    wfc_world *other = make_world(known.model, options);
    cr_assert_gt(count_land(world, coast + 5), 60 * 60 * 3 / 4);
    cr_assert_lt(count_land(world, coast - 65), 60 * 60 / 6);
    assert_valid(world, &known, coast - 30, -30, 60);
    wfc_grid *window = read_window(other, coast - 30, -30, 60, 60);
    assert_world_has(world, coast - 30, -30, window);
    wfc_grid_destroy(window);
    wfc_world_destroy(other);
    wfc_world_destroy(world);
    forget(&known);
}

static uint32_t wanted_at(int64_t x, int64_t y, uint32_t z) {
    return (uint32_t)((uint64_t)(x * 3 + y * y) + z) / 2 % 2;
}

static int32_t forbid_the_other(void *user, int64_t x, int64_t y, uint32_t z, float *factors,
                                uint32_t count) {
    (void)count;
    const float no_factors[] = {0, -1, NAN};
    (void)user;
    factors[wanted_at(x, y, z)] = z == 0 ? INFINITY : 1;
    factors[1 - wanted_at(x, y, z)] = no_factors[z];
    return 0;
}

Test(weights, are_asked_for_at_the_exact_position) {
    uint64_t random = 1;
    puzzle game =
        random_tiles(grid_shape(WFC_LATTICE_CUBIC, 1, 1, 1, 0, 0, &random), 2, 1000, &random);
    wfc_world *world =
        make_world(game.model, OPTIONS(.depth = 3, .weigh = forbid_the_other,
                                       .weighed_values = (uint32_t[]){0, 1}, .weighed_count = 2));
    wfc_grid *window = read_window(world, -31, -27, 60, 60);
    for (uint32_t i = 0; i < 60 * 60 * 3; i++) {
        cr_assert_eq(wfc_grid_values(window)[i],
                     wanted_at((int64_t)(i % 60) - 31, (int64_t)(i / 60 % 60) - 27, i / 3600));
    }
    wfc_grid_destroy(window);
    wfc_world_destroy(world);
    puzzle_free(&game);
}

Test(weights, of_a_value_that_the_model_lacks_are_refused) {
    learnt known = meadow();
    wfc_world *world;
    const wfc_world_options *options =
        OPTIONS(.weigh = draw_coast, .weighed_values = LAND_AND_SEA, .weighed_count = 2);
    ASSERT_FAILS(wfc_world_create(known.model, options, &world, &error), WFC_BAD_ARGUMENT,
                 "no value");
    forget(&known);
}

typedef struct script {
    int64_t coast; // First, for draw_coast().
    uint32_t calls, fails_at;
} script;

static int32_t run_script(void *user, int64_t x, int64_t y, uint32_t z, float *factors,
                          uint32_t count) {
    script *biomes = user;
    cr_assert_eq(count, 2);
    return ++biomes->calls == biomes->fails_at ? -1 : draw_coast(user, x, y, z, factors, count);
}

Test(weights, that_fail_leave_the_world_as_it_would_have_been) {
    learnt known = learn("##~~~/###~~/###~~/~~~~~", 2, WFC_SYMMETRY_ALL, WFC_WRAP_X | WFC_WRAP_Y);
    script biomes = {0};
    const wfc_world_options *options =
        OPTIONS(.block_size = 16, .weigh = run_script, .weigh_user = &biomes,
                .weighed_values = LAND_AND_SEA, .weighed_count = 2);
    wfc_world *world = make_world(known.model, options);
    wfc_grid *expected = read_window(world, -10, -10, 20, 20);
    wfc_world_destroy(world);
    for (uint32_t fails_at = biomes.calls; fails_at > 0; fails_at = fails_at * 2 / 3) {
        biomes = (script){.fails_at = fails_at};
        world = make_world(known.model, options);
        wfc_grid *window;
        ASSERT_FAILS(wfc_world_read(world, -10, -10, 20, 20, &window, &error), WFC_IO_FAILED,
                     "weights");
        cr_assert_eq(biomes.calls, fails_at);
        assert_world_has(world, -10, -10, expected);
        wfc_world_destroy(world);
    }
    wfc_grid_destroy(expected);
    forget(&known);
}
