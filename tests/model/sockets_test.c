#include "helpers.h"

Test(sockets, sixteen_tiles_of_open_and_closed_edges_give_128_pairs_per_axis) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    for (uint32_t tile = 0; tile < 16; tile++) {
        char edges[5] = {0};
        for (uint32_t direction = 0; direction < 4; direction++) {
            edges[direction] = tile >> direction & 1 ? 'o' : 'c';
        }
        ASSERT_OK(wfc_rules_add_tile(rules, edges, 1, NULL, &error));
        set_sockets(rules, edges, edges);
    }
    wfc_model *model = close_rules(rules);
    cr_assert_eq(count_pairs(model, RIGHT), 128);
    cr_assert_eq(count_pairs(model, DOWN), 128);
    cr_assert(tiles_touch(model, "occc", 0, RIGHT, "cocc", 0));
    cr_assert_not(tiles_touch(model, "occc", 0, RIGHT, "occc", 0));
    wfc_model_destroy(model);
}

// Whether b's back face is a's forward face, value for value.
static bool faces_equal(const wfc_grid *a, uint32_t axis, const wfc_grid *b) {
    for (uint32_t i = 0; i < 4 * wfc_grid_depth(a); i++) {
        uint32_t at[] = {i % 2, i / 2 % 2, i / 4};
        at[axis] = 1;
        uint32_t forward = grid_at(a, at[0], at[1], at[2]);
        at[axis] = 0;
        if (forward != grid_at(b, at[0], at[1], at[2])) {
            return false;
        }
    }
    return true;
}

Test(sockets, edges_fit_where_the_turned_pictures_have_equal_faces) {
    enum { TILES = 5, STATES = 8 * TILES };
    for (uint32_t depth = 1; depth <= 2; depth++) {
        wfc_rules *rules = open_rules(depth == 1 ? WFC_LATTICE_SQUARE : WFC_LATTICE_CUBIC);
        wfc_grid *pictures[STATES];
        for (uint32_t tile = 0; tile < TILES; tile++) {
            const char name[] = {(char)('a' + tile), '\0'};
            wfc_grid *upright = random_grid(2, 2, depth, 2, tile);
            ASSERT_OK(wfc_rules_add_tile(rules, name, 1, TILE(.shape = WFC_TILE_F), &error));
            ASSERT_OK(wfc_rules_set_edges(rules, name, WFC_ALL_VARIANTS, upright, &error));
            for (uint32_t variant = 0; variant < 8; variant++) {
                pictures[8 * tile + variant] = transformed_grid(upright, variant);
            }
            wfc_grid_destroy(pictures[8 * tile + 5]);
            pictures[8 * tile + 5] = random_grid(2, 2, depth, 2, 100 + tile);
            ASSERT_OK(wfc_rules_set_edges(rules, name, 5, pictures[8 * tile + 5], &error));
            wfc_grid_destroy(upright);
        }
        wfc_model *model = close_rules(rules);
        uint32_t wrong = 0;
        for (uint32_t axis = 0; axis <= depth; axis++) {
            cr_assert_gt(count_pairs(model, 2 * axis), 0);
            for (uint32_t i = 0; i < STATES * STATES; i++) {
                wrong += wfc_model_allows(model, i / STATES, 2 * axis, i % STATES) !=
                         faces_equal(pictures[i / STATES], axis, pictures[i % STATES]);
            }
        }
        cr_assert_eq(wrong, 0);
        for (uint32_t state = 0; state < STATES; state++) {
            wfc_grid_destroy(pictures[state]);
        }
        wfc_model_destroy(model);
    }
}

typedef struct named_face {
    const char *socket;
    uint32_t fit;
} named_face;

typedef struct drawn_tile {
    const char *art; // Also its name.
    uint32_t symmetry;
    named_face faces[6];
} drawn_tile;

// Sockets that describe the pictures must fit just as the pictures' edges do.
static void assert_names_fit_as_edges(uint32_t lattice, const drawn_tile *tiles, size_t count) {
    wfc_rules *named = open_rules(lattice);
    wfc_rules *drawn = open_rules(lattice);
    for (const drawn_tile *tile = tiles; tile < tiles + count; tile++) {
        wfc_grid *picture = grid_from_art(tile->art);
        ASSERT_OK(wfc_rules_add_tile(named, tile->art, 1, TILE(.shape = tile->symmetry), &error));
        ASSERT_OK(wfc_rules_add_tile(drawn, tile->art, 1, TILE(.shape = tile->symmetry), &error));
        ASSERT_OK(wfc_rules_set_edges(drawn, tile->art, WFC_ALL_VARIANTS, picture, &error));
        for (uint32_t i = 0; i < 6 && tile->faces[i].socket != NULL; i++) {
            ASSERT_OK(wfc_rules_set_socket(named, tile->art, i, tile->faces[i].socket,
                                           tile->faces[i].fit, &error));
        }
        wfc_grid_destroy(picture);
    }
    wfc_model *models[] = {close_rules(named), close_rules(drawn)};
    assert_models_equal(models[0], models[1]);
    wfc_model_destroy(models[0]);
    wfc_model_destroy(models[1]);
}

Test(sockets, plain_fits_flipped_and_a_mirror_swaps_them) {
    // A shore is plain if water comes before land on a clockwise walk round the tile.
    const named_face plain = {"shore", WFC_SOCKET_PLAIN};
    const named_face flipped = {"shore", WFC_SOCKET_FLIPPED};
    const named_face water = {"water", WFC_SOCKET_SYMMETRIC};
    const named_face land = {"land", WFC_SOCKET_SYMMETRIC};
    const drawn_tile tiles[] = {{"~~/##", WFC_TILE_T, {plain, flipped, land, water}},
                                {"~#/~~", WFC_TILE_L, {flipped, water, water, plain}},
                                {"~#/##", WFC_TILE_F, {land, flipped, land, plain}}};
    assert_names_fit_as_edges(WFC_LATTICE_SQUARE, tiles, COUNT_OF(tiles));
}

// A 4x4x3 tile that is empty but for the middles of its bottom and its top.
#define LAYER(first, second) "..../." first "./." second "./...."
#define STACK(bottom, top) bottom "|" LAYER("..", "..") "|" top

Test(sockets, turned_sockets_fit_where_they_lie_the_same_way) {
    const named_face air = {"air", WFC_SOCKET_SYMMETRIC};
    const drawn_tile tiles[] = {
        {STACK(LAYER("ab", "cd"), LAYER("bd", "ac")),
         WFC_TILE_F,
         {air, air, air, air, {"abcd", WFC_SOCKET_TURNED + 1}, {"abcd", WFC_SOCKET_TURNED}}},
        {STACK(LAYER("ba", "dc"), LAYER("..", "##")),
         WFC_TILE_F,
         {air, air, air, air, {"bar", WFC_SOCKET_TURNED + 1}, {"abcd", WFC_SOCKET_TURNED + 4}}},
        // This tile's symmetry shows that the bar is its own mirror image.
        {STACK(LAYER("..", "##"), LAYER("..", "..")),
         WFC_TILE_T,
         {air, air, air, air, {"flat", WFC_SOCKET_SYMMETRIC}, {"bar", WFC_SOCKET_TURNED + 1}}},
        {STACK(LAYER("..", ".."), LAYER("#.", "#.")),
         WFC_TILE_F,
         {air, air, air, air, {"bar", WFC_SOCKET_TURNED}, {"flat", WFC_SOCKET_SYMMETRIC}}}};
    assert_names_fit_as_edges(WFC_LATTICE_CUBIC, tiles, COUNT_OF(tiles));
}

Test(sockets, a_hexagon_takes_its_sockets_through_six_turns) {
    wfc_rules *rules = open_rules(WFC_LATTICE_HEX_EVEN_COLUMNS);
    ASSERT_OK(
        wfc_rules_add_tile(rules, "end", 1, TILE(.shape = WFC_TILE_F, .transforms = 0x3F), &error));
    set_sockets(rules, "end", "  r");
    const uint32_t anticlockwise_from_down[] = {2, 0, 5, 3, 1, 4};
    for (uint32_t turn = 0; turn < 6; turn++) {
        cr_assert_str_eq(wfc_rules_socket_name(rules, turn, anticlockwise_from_down[turn]), "r");
    }
    wfc_model *model = close_rules(rules);
    for (uint32_t turn = 0; turn < 6; turn++) {
        cr_assert(
            tiles_touch(model, "end", turn, anticlockwise_from_down[turn], "end", (turn + 3) % 6));
        cr_assert_eq(count_pairs(model, turn), 1, "a bare face fits nothing");
    }
    wfc_model_destroy(model);
}

Test(sockets, a_later_socket_replaces_an_earlier_and_only_a_named_one_has_a_name) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    wfc_grid *picture = grid_from_art("x");
    ASSERT_OK(wfc_rules_add_tile(rules, "a", 1, NULL, &error));
    cr_assert_null(wfc_rules_socket_name(rules, 0, RIGHT));
    ASSERT_OK(wfc_rules_set_edges(rules, "a", 0, picture, &error));
    set_sockets(rules, "a", "x");
    cr_assert_str_eq(wfc_rules_socket_name(rules, 0, RIGHT), "x");
    cr_assert_null(wfc_rules_socket_name(rules, 0, LEFT));
    cr_assert_null(wfc_rules_socket_name(rules, 0, ABOVE));
    cr_assert_null(wfc_rules_socket_name(rules, 1, RIGHT));
    wfc_model *model = close_rules(rules);
    cr_assert_eq(count_pairs(model, RIGHT), 0);
    cr_assert_eq(count_pairs(model, DOWN), 1);
    wfc_model_destroy(model);
    wfc_grid_destroy(picture);
}

Test(sockets, one_that_does_not_suit_its_face_is_refused) {
    wfc_rules *rules[] = {open_rules(WFC_LATTICE_SQUARE), open_rules(WFC_LATTICE_CUBIC),
                          open_rules(WFC_LATTICE_HEX_ODD_ROWS)};
    wfc_grid *deep = grid_from_art("a|b");
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        ASSERT_OK(wfc_rules_add_tile(rules[i], "t", 1, NULL, &error));
        ASSERT_FAILS(wfc_rules_set_socket(rules[i], "t", RIGHT, "s", WFC_SOCKET_TURNED, &error),
                     WFC_BAD_ARGUMENT,
                     "socket \"s\" of tile \"t\" must be symmetric, plain or flipped");
    }
    ASSERT_FAILS(wfc_rules_set_edges(rules[0], "t", 0, deep, &error), WFC_BAD_ARGUMENT, "2 deep");
    ASSERT_FAILS(wfc_rules_set_socket(rules[1], "t", ABOVE, "s", WFC_SOCKET_PLAIN, &error),
                 WFC_BAD_ARGUMENT, "on a top or a bottom");
    ASSERT_FAILS(wfc_rules_set_edges(rules[2], "t", 0, deep, &error), WFC_BAD_ARGUMENT,
                 "named sockets");
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        wfc_rules_destroy(rules[i]);
    }
    wfc_grid_destroy(deep);
}
