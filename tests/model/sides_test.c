// Sockets, pairs and exclusions together, in models of one word and of many.
#include "helpers.h"
#include "model/model.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct tile_name {
    char text[16];
} tile_name;

static tile_name name_of(uint32_t tile) {
    tile_name name;
    (void)snprintf(name.text, sizeof name.text, "t%u", tile);
    return name;
}

// What a tile set means, pair by pair.
typedef struct truth {
    uint32_t count;
    bool *touch; // [(axis * count + tile) * count + the tile forward of it]
} truth;

static bool *touch(const truth *known, uint32_t tile, uint32_t direction, uint32_t neighbor) {
    uint32_t back = direction % 2 == 0 ? tile : neighbor;
    uint32_t forward = direction % 2 == 0 ? neighbor : tile;
    return &known->touch[(direction / 2 * known->count + back) * known->count + forward];
}

static char socket_of(uint32_t tile, uint32_t direction) {
    return "aaab c"[hash_with(tile, direction) % 6];
}

static void add_random_pairs(wfc_rules *rules, const truth *known, uint32_t flags, uint64_t seed) {
    for (uint32_t i = 0; i < 3 * known->count; i++) {
        uint32_t tile = random_below(&seed, known->count);
        uint32_t direction = random_below(&seed, 4);
        uint32_t neighbor = random_below(&seed, known->count);
        ASSERT_OK(wfc_rules_add_pair(rules, name_of(tile).text, 0, direction,
                                     name_of(neighbor).text, 0, WFC_PAIR_FIXED | flags, &error));
        *touch(known, tile, direction, neighbor) = flags != WFC_PAIR_FORBIDDEN;
    }
}

static wfc_model *random_model(const truth *known) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    for (uint32_t tile = 0; tile < known->count; tile++) {
        char sockets[5] = {0};
        for (uint32_t direction = 0; direction < 4; direction++) {
            sockets[direction] = socket_of(tile, direction);
            for (uint32_t other = 0; other < known->count; other++) {
                *touch(known, tile, direction, other) =
                    sockets[direction] != ' ' &&
                    sockets[direction] == socket_of(other, direction ^ 1);
            }
        }
        ASSERT_OK(wfc_rules_add_tile(rules, name_of(tile).text, 1, NULL, &error));
        set_sockets(rules, name_of(tile).text, sockets);
    }
    add_random_pairs(rules, known, 0, 1);
    add_random_pairs(rules, known, WFC_PAIR_FORBIDDEN, 2);
    return close_rules(rules);
}

static uint32_t count_wrong_neighbors(const wfc_model *model, const truth *known, uint32_t tile,
                                      uint32_t direction) {
    uint32_t listed[1000];
    uint32_t count = wfc_model_state_neighbors(model, tile, direction, listed, COUNT_OF(listed));
    uint32_t next = 0;
    uint32_t wrong = 0;
    for (uint32_t other = 0; other < known->count; other++) {
        bool is_listed = next < count && listed[next] == other;
        next += is_listed;
        wrong += is_listed != *touch(known, tile, direction, other);
        wrong += is_listed != wfc_model_allows(model, tile, direction, other);
    }
    return wrong + count - next;
}

static void assert_model_follows(wfc_model *model, const truth *known) {
    enum { SIDE = 12 };
    uint32_t wrong = 0;
    for (uint32_t i = 0; i < 4 * known->count; i++) {
        wrong += count_wrong_neighbors(model, known, i / 4, i % 4);
    }
    wfc_grid *map =
        solve(model, SIDE, SIDE, 1, OPTIONS(wfc_solver_options, .matching = WFC_MATCHING_ON));
    for (uint32_t a = 0; a < SIDE; a++) {
        for (uint32_t b = 1; b < SIDE; b++) {
            wrong += !*touch(known, grid_at(map, b - 1, a, 0), RIGHT, grid_at(map, b, a, 0));
            wrong += !*touch(known, grid_at(map, a, b - 1, 0), DOWN, grid_at(map, a, b, 0));
        }
    }
    cr_assert_eq(wrong, 0, "%u tiles", known->count);
    wfc_grid_destroy(map);
}

// Also destroys the model.
static wfc_model *reloaded(wfc_model *model, const wfc_allocator *allocator, size_t *size) {
    memory_stream file = {0};
    ASSERT_OK(wfc_model_save(model, stream_write, &file, &error));
    wfc_model_destroy(model);
    ASSERT_OK(wfc_model_load(stream_read, &file, allocator, &model, &error));
    *size = file.size;
    stream_free(&file);
    return model;
}

Test(sides, neighbors_and_outputs_agree_with_brute_force_before_and_after_saving) {
    const uint32_t counts[] = {12, 64, 65, 200, 700};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        truth known = {counts[i], calloc((size_t)2 * counts[i] * counts[i], sizeof(bool))};
        wfc_model *model = random_model(&known);
        assert_model_follows(model, &known);
        size_t size;
        model = reloaded(model, NULL, &size);
        assert_model_follows(model, &known);
        wfc_model_destroy(model);
        free(known.touch);
    }
}

Test(sides, an_exclusion_for_each_tile_takes_room_in_proportion_to_the_tiles) {
    enum { TILES = 20000 };
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    for (uint32_t tile = 0; tile < TILES; tile++) {
        tile_name name = name_of(tile);
        ASSERT_OK(wfc_rules_add_tile(rules, name.text, 1, NULL, &error));
        set_sockets(rules, name.text, "ssss");
        ASSERT_OK(wfc_rules_add_pair(rules, name.text, 0, RIGHT, name.text, 0, WFC_PAIR_FORBIDDEN,
                                     &error));
    }
    wfc_allocator frugal = {.struct_size = sizeof frugal, .limit = 400 * TILES};
    wfc_model *model;
    ASSERT_OK(wfc_model_create_tiled(rules, NULL, &frugal, &model, &error));
    wfc_rules_destroy(rules);
    size_t size;
    model = reloaded(model, &frugal, &size);
    cr_assert_lt(size, 60 * TILES);
    cr_assert_eq(wfc_model_state_neighbors(model, 777, UP, NULL, 0), TILES - 1);
    cr_assert_not(wfc_model_allows(model, 777, UP, 777));
    wfc_model_destroy(model);
}

Test(sides, a_tile_that_is_forbidden_all_that_its_socket_fits_cannot_go_on) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    for (uint32_t tile = 0; tile < 2; tile++) {
        ASSERT_OK(wfc_rules_add_tile(rules, name_of(tile).text, 1, NULL, &error));
        set_sockets(rules, name_of(tile).text, "ssss");
        ASSERT_OK(wfc_rules_add_pair(rules, "t0", 0, RIGHT, name_of(tile).text, 0,
                                     WFC_PAIR_FIXED | WFC_PAIR_FORBIDDEN, &error));
    }
    wfc_model *model = close_rules(rules);
    uint8_t is_endless[2];
    cr_assert_eq(wfc_model_find_endless(model, 1 << RIGHT, is_endless), 1);
    cr_assert(is_endless[1]);
    wfc_model_destroy(model);
}
