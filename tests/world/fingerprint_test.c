#include "world/helpers.h"

static uint64_t fingerprint_of(wfc_model *model, const wfc_world_options *options) {
    wfc_world *world = make_world(model, options);
    uint64_t fingerprint = wfc_world_fingerprint(world);
    wfc_world_destroy(world);
    return fingerprint;
}

Test(fingerprint, changes_with_all_that_changes_the_cells_and_says_what) {
    learnt known = islands();
    learnt other = meadow();
    wfc_world *world = make_world(known.model, NULL);
    uint64_t stored = wfc_world_fingerprint(world);
    const wfc_world_options *changes[] = {
        OPTIONS(.seed = 1),        OPTIONS(.heuristic = WFC_HEURISTIC_FEWEST),
        OPTIONS(.height = 30),     OPTIONS(.matching = WFC_MATCHING_ON),
        OPTIONS(.block_size = 32), OPTIONS(.weigh_version = 1)};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        ASSERT_FAILS(wfc_world_check(world, fingerprint_of(known.model, changes[i]), &error),
                     WFC_BAD_DATA, "option differs");
    }
    ASSERT_FAILS(wfc_world_check(world, fingerprint_of(other.model, NULL), &error), WFC_BAD_DATA,
                 "model differs");
    ASSERT_FAILS(wfc_world_check(world, stored | (uint64_t)255 << 56, &error), WFC_BAD_DATA,
                 "generator version 255");
    ASSERT_FAILS(wfc_world_check(world, 0, &error), WFC_BAD_DATA, "another world");
    ASSERT_OK(wfc_world_check(world, stored, &error));
    ASSERT_OK(wfc_world_fix(world, 0, 0, known.sample, 0, &error));
    ASSERT_FAILS(wfc_world_check(world, stored, &error), WFC_BAD_DATA, "fixed regions");
    wfc_world_destroy(world);
    forget(&other);
    forget(&known);
}

Test(fingerprint, ignores_what_leaves_the_cells_alone) {
    learnt known = islands();
    learnt again = islands();
    cr_assert_eq(
        fingerprint_of(known.model, NULL),
        fingerprint_of(again.model, OPTIONS(.cache_size = 1, .simd = WFC_SIMD_PORTABLE, .depth = 1,
                                            .block_size = 48, .lattice = WFC_LATTICE_SQUARE)));
    forget(&again);
    forget(&known);
}

Test(fingerprint, tells_apart_models_that_differ_in_one_pair_or_one_weight) {
    uint64_t fingerprints[3];
    for (uint32_t variant = 0; variant < 3; variant++) {
        uint64_t random = 1;
        puzzle game = open_tiles(grid_shape(WFC_LATTICE_SQUARE, 1, 1, 1, 0, 0, &random), 3);
        memset(game.pairs, true, 2 * 3 * 3);
        *puzzle_pair(&game, 1, 2, 0) = variant != 1;
        close_tiles(&game, (double[]){1, 1, variant == 2 ? 1.01 : 1});
        fingerprints[variant] = fingerprint_of(game.model, NULL);
        cr_assert(variant == 0 || fingerprints[variant] != fingerprints[0]);
        puzzle_free(&game);
    }
}
