#include "helpers.h"
#include "model/model.h"

#include <math.h>
#include <stdio.h>

// A picture for each symmetry class, which has just that symmetry.
static const struct {
    const char *name, *art;
    uint32_t symmetry, variants;
} CLASSES[] = {{"X", ".x./xxx/.x.", 0, 0x01},
               {"I", ".i./.i./.i.", WFC_TILE_I, 0x03},
               {"D", "d../.d./..d", WFC_TILE_DIAGONAL, 0x03},
               {"T", ".../ttt/.t.", WFC_TILE_T, 0x0F},
               {"L", ".l./.ll/...", WFC_TILE_L, 0x0F},
               {"F", ".ff/ff./.f.", WFC_TILE_F, 0xFF},
               {"S", ".ss/.s./ss.", 1 << 2, 0x33}};

static wfc_rules *open_classes(void) {
    wfc_rules *rules = open_rules(WFC_LATTICE_AUTO);
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++) {
        ASSERT_OK(wfc_rules_add_tile(rules, CLASSES[i].name, 1, TILE(.shape = CLASSES[i].symmetry),
                                     &error));
    }
    return rules;
}

static wfc_grid *draw(size_t tile, uint32_t transform) {
    wfc_grid *upright = grid_from_art(CLASSES[tile].art);
    wfc_grid *picture = transformed_grid(upright, transform);
    wfc_grid_destroy(upright);
    return picture;
}

// The lowest transform that draws a tile as two transforms in turn do.
static uint32_t variant_by_sight(size_t tile, uint32_t first, uint32_t second) {
    wfc_grid *halfway = draw(tile, first);
    wfc_grid *wanted = transformed_grid(halfway, second);
    uint32_t lowest = 0;
    for (uint32_t transform = 8; transform-- > 0;) {
        wfc_grid *picture = draw(tile, transform);
        lowest = grids_equal(picture, wanted) ? transform : lowest;
        wfc_grid_destroy(picture);
    }
    wfc_grid_destroy(halfway);
    wfc_grid_destroy(wanted);
    return lowest;
}

Test(rules, a_transform_gives_the_variant_that_looks_like_it) {
    wfc_rules *rules = open_classes();
    uint32_t next_value = 0;
    for (size_t tile = 0; tile < COUNT_OF(CLASSES); tile++) {
        for (uint32_t transform = 0; transform < 8; transform++) {
            uint32_t variant;
            uint32_t value;
            ASSERT_OK(wfc_rules_find_variant(rules, CLASSES[tile].name, transform, &variant, &value,
                                             &error));
            cr_assert_eq(variant, variant_by_sight(tile, transform, 0));
            cr_assert_eq(variant == transform, CLASSES[tile].variants >> transform & 1);
            cr_assert(variant != transform || value == next_value++);
        }
    }
    wfc_rules_destroy(rules);
}

Test(rules, a_pair_brings_its_turns_and_mirror_images_and_nothing_else) {
    // Where each transform takes each direction.
    static const uint32_t MOVED[4][8] = {{RIGHT, UP, LEFT, DOWN, LEFT, UP, RIGHT, DOWN},
                                         {LEFT, DOWN, RIGHT, UP, RIGHT, DOWN, LEFT, UP},
                                         {DOWN, RIGHT, UP, LEFT, DOWN, LEFT, UP, RIGHT},
                                         {UP, LEFT, DOWN, RIGHT, UP, RIGHT, DOWN, LEFT}};
    for (uint64_t trial = 0, seed = 1; trial < COUNT_OF(CLASSES) * COUNT_OF(CLASSES); trial++) {
        const size_t tiles[] = {trial % COUNT_OF(CLASSES), trial / COUNT_OF(CLASSES)};
        const char *names[] = {CLASSES[tiles[0]].name, CLASSES[tiles[1]].name};
        uint32_t first = random_below(&seed, 8);
        uint32_t second = random_below(&seed, 8);
        uint32_t direction = random_below(&seed, 4);
        wfc_rules *short_form = open_classes();
        wfc_rules *long_form = open_classes();
        ASSERT_OK(wfc_rules_add_pair(short_form, names[0], first, direction, names[1], second, 0,
                                     &error));
        for (uint32_t image = 0; image < 8; image++) {
            ASSERT_OK(wfc_rules_add_pair(
                long_form, names[0], variant_by_sight(tiles[0], first, image),
                MOVED[direction][image], names[1], variant_by_sight(tiles[1], second, image),
                WFC_PAIR_FIXED, &error));
        }
        wfc_model *models[] = {close_rules(short_form), close_rules(long_form)};
        cr_assert_gt(count_pairs(models[0], direction), 0);
        assert_models_equal(models[0], models[1]);
        wfc_model_destroy(models[0]);
        wfc_model_destroy(models[1]);
    }
}

Test(rules, a_fixed_pair_holds_one_way_along_one_axis) {
    wfc_rules *rules = open_classes();
    ASSERT_OK(wfc_rules_add_pair(rules, "X", 0, RIGHT, "I", 3, WFC_PAIR_FIXED, &error));
    wfc_model *model = close_rules(rules);
    cr_assert(tiles_touch(model, "X", 0, RIGHT, "I", 1));
    cr_assert_eq(count_pairs(model, RIGHT), 1);
    cr_assert_eq(count_pairs(model, DOWN), 0);
    wfc_model_destroy(model);
}

Test(rules, an_exclusion_beats_sockets_and_pairs_in_any_order) {
    wfc_rules *rules = open_classes();
    ASSERT_OK(wfc_rules_add_pair(rules, "X", 0, RIGHT, "T", WFC_ALL_VARIANTS, WFC_PAIR_FORBIDDEN,
                                 &error));
    ASSERT_OK(wfc_rules_add_pair(rules, "T", 1, DOWN, "X", 0, 0, &error));
    ASSERT_OK(wfc_rules_add_pair(rules, "I", 0, DOWN, "X", 0, WFC_PAIR_FIXED, &error));
    set_sockets(rules, "X", "aaaa");
    set_sockets(rules, "T", "aaaa");
    wfc_model *model = close_rules(rules);
    cr_assert(tiles_touch(model, "X", 0, UP, "I", 0) && tiles_touch(model, "X", 0, UP, "X", 0));
    cr_assert_eq(count_pairs(model, RIGHT), 1 + 4 * 4);
    cr_assert_eq(count_pairs(model, DOWN), 1 + 4 * 4 + 1);
    wfc_model_destroy(model);
}

Test(rules, a_tile_that_is_never_mirrored_has_no_mirrored_pairs) {
    wfc_rules *rules = open_rules(WFC_LATTICE_HEX_ODD_ROWS);
    ASSERT_OK(wfc_rules_add_tile(rules, "bend", 1, TILE(.shape = WFC_TILE_F, .transforms = 0x3F),
                                 &error));
    ASSERT_OK(wfc_rules_add_pair(rules, "bend", 0, 0, "bend", 2, 0, &error));
    ASSERT_FAILS(wfc_rules_find_variant(rules, "bend", 6, NULL, NULL, &error), WFC_BAD_ARGUMENT,
                 "\"bend\" does not allow transform 6");
    wfc_model *model = close_rules(rules);
    cr_assert_eq(wfc_model_state_count(model), 6);
    const uint32_t anticlockwise[] = {0, 5, 3, 1, 4, 2};
    for (uint32_t turn = 0; turn < 6; turn++) {
        cr_assert(tiles_touch(model, "bend", turn, anticlockwise[turn], "bend", (turn + 2) % 6));
        cr_assert_eq(count_pairs(model, turn), 2);
    }
    wfc_model_destroy(model);
}

Test(rules, a_graph_has_directed_and_undirected_rules_on_any_axis) {
    wfc_rules *rules;
    ASSERT_OK(wfc_rules_create(
        OPTIONS(wfc_rules_options, .lattice = WFC_LATTICE_GRAPH, .axis_count = WFC_MAX_AXES),
        &rules, &error));
    ASSERT_OK(wfc_rules_add_tile(rules, "key", 1, NULL, &error));
    ASSERT_OK(wfc_rules_add_tile(rules, "lock", 1, NULL, &error));
    ASSERT_OK(wfc_rules_add_pair(rules, "key", 0, 62, "lock", 0, 0, &error));
    ASSERT_OK(wfc_rules_add_pair(rules, "key", 0, 2, "lock", 0, WFC_PAIR_BOTH_WAYS, &error));
    ASSERT_OK(wfc_rules_set_socket(rules, "key", 8, "s", WFC_SOCKET_PLAIN, &error));
    ASSERT_OK(wfc_rules_set_socket(rules, "key", 9, "s", WFC_SOCKET_FLIPPED, &error));
    wfc_model *model = close_rules(rules);
    cr_assert(tiles_touch(model, "key", 0, 62, "lock", 0));
    for (uint32_t axis = 0; axis < WFC_MAX_AXES; axis++) {
        cr_assert_eq(count_pairs(model, 2 * axis), axis == 1 ? 2 : axis == 4 || axis == 31);
    }
    wfc_model_destroy(model);
}

Test(rules, values_lead_to_tiles_and_back_and_stay_the_same_in_a_subset) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    const uint32_t gids[] = {0xFFFFFFFF, 70000};
    ASSERT_OK(wfc_rules_add_tile(
        rules, "road", 1, TILE(.shape = WFC_TILE_I, .value_count = 2, .values = gids), &error));
    ASSERT_OK(wfc_rules_add_tile(rules, "lava", 1, NULL, &error));
    ASSERT_OK(wfc_rules_add_tile(rules, "grass", 1, NULL, &error));
    ASSERT_OK(wfc_rules_add_pair(rules, "road", 0, RIGHT, "lava", 0, 0, &error));
    ASSERT_OK(wfc_rules_add_pair(rules, "road", 0, RIGHT, "grass", 0, 0, &error));
    ASSERT_OK(wfc_rules_add_to_subset(rules, "hot", "lava", &error));
    ASSERT_OK(wfc_rules_add_to_subset(rules, "mild", "road", &error));
    ASSERT_OK(wfc_rules_add_to_subset(rules, "mild", "grass", &error));
    wfc_model *model;
    ASSERT_FAILS(wfc_model_create_tiled(rules, "cold", NULL, &model, &error), WFC_BAD_ARGUMENT,
                 "no subset \"cold\"");
    ASSERT_OK(wfc_model_create_tiled(rules, "mild", NULL, &model, &error));
    wfc_rules_destroy(rules);
    uint32_t variant;
    cr_assert_str_eq(wfc_model_state_tile(model, wfc_model_find_state(model, &gids[1]), &variant),
                     "road");
    cr_assert_eq(variant, 1);
    cr_assert_eq(*wfc_model_state_values(model, wfc_model_find_tile(model, "grass", 0)), 3);
    cr_assert_eq(wfc_model_find_tile(model, "lava", 0), WFC_NO_STATE);
    cr_assert_eq(count_pairs(model, RIGHT), 2);
    wfc_model_destroy(model);
}

Test(rules, unmarked_tiles_may_lie_on_a_level_only_if_no_tile_is_marked_for_it) {
    const uint32_t lattices[] = {WFC_LATTICE_SQUARE, WFC_LATTICE_CUBIC};
    const uint32_t tops[] = {LEVEL_FIRST, LEVEL_LAST};
    for (size_t i = 0; i < 2; i++) {
        wfc_rules *rules = open_rules(lattices[i]);
        ASSERT_OK(wfc_rules_add_tile(rules, "soil", 1, TILE(.levels = WFC_TILE_GROUND), &error));
        ASSERT_OK(wfc_rules_add_tile(rules, "air", 1, NULL, &error));
        wfc_model *model = close_rules(rules);
        cr_assert_eq(model->levels[0], LEVEL_INSIDE | LEVEL_FIRST | LEVEL_LAST);
        cr_assert_eq(model->levels[1], LEVEL_INSIDE | tops[i]);
        wfc_model_destroy(model);
    }
}

Test(rules, only_a_weight_of_zero_becomes_zero) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    wfc_model *model;
    ASSERT_FAILS(wfc_model_create_tiled(rules, NULL, NULL, &model, &error), WFC_BAD_ARGUMENT,
                 "no tiles");
    ASSERT_OK(wfc_rules_add_tile(rules, "never", 0, NULL, &error));
    ASSERT_FAILS(wfc_model_create_tiled(rules, NULL, NULL, &model, &error), WFC_BAD_ARGUMENT,
                 "\"never\" and every other has a weight of 0");
    const double bad[] = {-1, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ASSERT_FAILS(wfc_rules_add_tile(rules, "rare", bad[i], NULL, &error), WFC_BAD_ARGUMENT,
                     "weight of tile \"rare\"");
    }
    ASSERT_OK(wfc_rules_add_tile(rules, "rare", 1e-300, NULL, &error));
    ASSERT_OK(wfc_rules_add_tile(rules, "common", 1e308, TILE(.shape = WFC_TILE_I), &error));
    model = close_rules(rules);
    cr_assert_arr_eq(model->weights, ((uint32_t[]){0, 1, WEIGHT_TOTAL / 2, WEIGHT_TOTAL / 2}), 16);
    wfc_model_destroy(model);
}

#define ASSERT_BAD(call, words) ASSERT_FAILS(call, WFC_BAD_ARGUMENT, words)

Test(rules, a_bad_argument_is_named) {
    wfc_rules *rules;
    ASSERT_BAD(wfc_rules_create(OPTIONS(wfc_rules_options, .lattice = 8), &rules, &error),
               "lattice 8");
    ASSERT_BAD(wfc_rules_create(OPTIONS(wfc_rules_options, .axis_count = 5), &rules, &error),
               "5 axes");
    ASSERT_FAILS(
        wfc_rules_create(OPTIONS(wfc_rules_options, .lattice = WFC_LATTICE_GRAPH, .axis_count = 33),
                         &rules, &error),
        WFC_OVER_LIMIT, "33 axes");
    rules = open_classes();
    char long_name[WFC_MAX_NAME_SIZE + 2] = {0};
    memset(long_name, 'n', WFC_MAX_NAME_SIZE + 1);
    ASSERT_FAILS(wfc_rules_add_tile(rules, long_name, 1, NULL, &error), WFC_OVER_LIMIT,
                 "1024 bytes");
    ASSERT_BAD(wfc_rules_add_tile(rules, "", 1, NULL, &error), "a tile needs a name");
    ASSERT_BAD(wfc_rules_add_tile(rules, "T", 1, NULL, &error), "\"T\" already");
    ASSERT_BAD(wfc_rules_add_tile(rules, "n", 1, TILE(.shape = 256), &error), "past transform 7");
    ASSERT_BAD(wfc_rules_add_tile(rules, "n", 1, TILE(.levels = 4), &error), "levels 4");
    const uint32_t values[] = {2, 99, 99};
    ASSERT_BAD(wfc_rules_add_tile(rules, "n", 1, TILE(.value_count = 1, .values = values), &error),
               "the value 2");
    ASSERT_BAD(wfc_rules_add_tile(rules, "n", 1,
                                  TILE(.shape = WFC_TILE_I, .value_count = 1, .values = values),
                                  &error),
               "variant 1, but its value_count is 1");
    ASSERT_BAD(wfc_rules_add_tile(rules, "n", 1,
                                  TILE(.shape = WFC_TILE_I, .value_count = 2, .values = values + 1),
                                  &error),
               "the value 99");
    ASSERT_BAD(wfc_rules_add_pair(rules, "T", 0, RIGHT, "n", 0, 0, &error), "no tile \"n\"");
    ASSERT_BAD(wfc_rules_add_pair(rules, "T", 8, RIGHT, "X", 0, 0, &error),
               "\"T\" has no transform 8");
    ASSERT_BAD(wfc_rules_add_pair(rules, "T", 0, ABOVE, "X", 0, 0, &error), "direction 4");
    ASSERT_BAD(wfc_rules_add_pair(rules, "T", 0, RIGHT, "X", 0, 8, &error), "flags 8");
    ASSERT_BAD(wfc_rules_add_to_subset(rules, NULL, "T", &error), "a subset needs a name");
    ASSERT_BAD(wfc_rules_add_to_subset(rules, "s", "n", &error), "no tile \"n\"");
    wfc_rules_destroy(rules);
}

Test(rules, thousands_of_tiles_take_memory_in_proportion_up_to_the_limit) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    wfc_status status = WFC_OK;
    wfc_error last;
    for (uint32_t i = 0; status == WFC_OK; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "t%u", i);
        status = wfc_rules_add_tile(rules, name, 1, TILE(.shape = WFC_TILE_F), &last);
        for (uint32_t face = 0; status == WFC_OK && face < 4; face++) {
            status = wfc_rules_set_socket(rules, name, face, i >> face & 1 ? "a" : "b", 0, &last);
        }
    }
    cr_assert_str_eq(last.message, "tile \"t8191\" passes the limit of 65535 variants in all");
    wfc_allocator frugal = {.struct_size = sizeof frugal, .limit = 16 << 20};
    wfc_model *model;
    ASSERT_OK(wfc_model_create_tiled(rules, NULL, &frugal, &model, &error));
    cr_assert_eq(wfc_model_state_count(model), 8191 * 8);
    cr_assert_eq(model->side_count, 8);
    wfc_model_destroy(model);
    wfc_rules_destroy(rules);
}

// Step `step` of building a tile set that uses every call.
static wfc_status build_step(wfc_rules *rules, uint32_t step, const wfc_grid *picture,
                             wfc_error *error) {
    const char name[] = {(char)('a' + step / 5), '\0'};
    switch (step % 5) {
    case 0:
        return wfc_rules_add_tile(rules, name, 1, TILE(.shape = WFC_TILE_F), error);
    case 1:
        return wfc_rules_set_edges(rules, name, WFC_ALL_VARIANTS, picture, error);
    case 2:
        return wfc_rules_set_socket(rules, name, RIGHT, name, WFC_SOCKET_PLAIN, error);
    case 3:
        return wfc_rules_add_pair(rules, name, 0, DOWN, "a", 1, step % 8, error);
    default:
        return wfc_rules_add_to_subset(rules, "all", name, error);
    }
}

// A step that fails is tried again, and the model must come out as if nothing had happened.
static wfc_status build_despite_failure(const wfc_allocator *allocator, void *user,
                                        wfc_error *error) {
    wfc_rules *rules;
    wfc_status status =
        wfc_rules_create(OPTIONS(wfc_rules_options, .allocator = allocator), &rules, error);
    if (status != WFC_OK) {
        return status;
    }
    wfc_rules *undisturbed = open_rules(WFC_LATTICE_SQUARE);
    for (uint32_t step = 0; step < 3 * 5; step++) {
        cr_assert_eq(build_step(undisturbed, step, user, NULL), WFC_OK);
        if (build_step(rules, step, user, error) != WFC_OK) {
            status = error->status;
            cr_assert_eq(build_step(rules, step, user, NULL), WFC_OK);
        }
    }
    wfc_model *expected = close_rules(undisturbed);
    wfc_model *model;
    if (wfc_model_create_tiled(rules, "all", allocator, &model, error) == WFC_OK) {
        assert_models_equal(model, expected);
    } else {
        status = error->status;
    }
    wfc_model_destroy(model);
    wfc_model_destroy(expected);
    wfc_rules_destroy(rules);
    return status;
}

Test(rules, a_failed_allocation_leaves_the_rules_as_they_were) {
    wfc_grid *picture = grid_from_art("ab/cd");
    cr_assert_gt(fail_each_allocation(build_despite_failure, picture), 50);
    wfc_grid_destroy(picture);
}
