#include "world/helpers.h"

#include <math.h>

static const uint32_t LAND_AND_SEA[] = {'#', '~'};

// Land to the east of a line, and sea to the west.
static void draw_coast(void *user, int64_t x, int64_t y, uint32_t z, float *factors) {
    (void)y, (void)z;
    factors[x >= *(const int64_t *)user ? 0 : 1] *= 20;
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

static void forbid_the_other(void *user, int64_t x, int64_t y, uint32_t z, float *factors) {
    const float no_factors[] = {0, -1, NAN};
    (void)user;
    factors[wanted_at(x, y, z)] = z == 0 ? INFINITY : 1;
    factors[1 - wanted_at(x, y, z)] = no_factors[z];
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
