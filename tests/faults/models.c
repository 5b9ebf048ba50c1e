// Grids, spaces, rules and models.
#include "faults/fixtures.h"

#include "base/random.h"

#include <math.h>

#define SIDE(size) OR_BAD(OR_BAD(size, 0), UINT32_MAX)

static int32_t pull_stripes(void *user, uint32_t y, uint32_t z, uint32_t *values, uint32_t width) {
    (void)user;
    for (uint32_t x = 0; x < width; x++) {
        values[x] = (x * x + y / 2 + z) % 5;
    }
    return strikes(CALLBACK);
}

static void grids(void) {
    wfc_grid *grid;
    wfc_grid *map;
    wfc_grid *tiles;
    CALL(wfc_grid_create, SIDE(20), SIDE(6), SIDE(2), NULL, ALLOCATOR, MADE(grid));
    CALL(wfc_grid_pull_rows, NEEDED(grid), NEEDED(pull_stripes), NULL);
    CALL(wfc_grid_cut_tiles, NEEDED(grid), SIDE(2), SIDE(3), SIDE(1), ALLOCATOR, MADE(map),
         MADE(tiles));
    CALL(wfc_grid_create, 20, 12, 1, wfc_grid_values(grid), NULL, MADE(map));
}

static void save_and_load(const wfc_model *model) {
    memory_stream *file = new_stream();
    wfc_model *loaded;
    CALL(wfc_model_save, NEEDED(model), WRITING(file));
    CALL(wfc_model_load, READING(file), ALLOCATOR, MADE(loaded));
}

static void check_map(const wfc_model *model, const wfc_space *space, const wfc_grid *map) {
    wfc_breach breaches[4] = {0};
    uint32_t count;
    CALL(wfc_model_check_map, NEEDED(model), NEEDED(space), NEEDED(OR_BAD(map, art("a"))), breaches,
         COUNT_OF(breaches), NEEDED(&count));
    OBSERVE(breaches);
    OBSERVE(count);
}

static uint32_t turn_arrow(void *user, uint32_t value, uint32_t transform) {
    (void)user;
    return value == '>' ? value + transform : value;
}

static void overlapping(void) {
    static const uint8_t MASK[12] = {1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1};
    wfc_grid *samples[] = {island_sample(), art("~~~~/~>~~/~~~~")};
    wfc_model *model;
    wfc_space *space;
    CALL(wfc_model_create_overlapping, NEEDED(((wfc_grid *[]){samples[0], NEEDED(samples[1])})),
         OR_BAD(2, 0), SIDE(3),
         OPTIONS(wfc_learn_options, .symmetry = OR_BAD(WFC_SYMMETRY_ALL, UINT32_MAX),
                 .wrap = OR_BAD(0, 16), .lattice = OR_BAD(OR_BAD(0, WFC_LATTICE_GRAPH), UINT32_MAX),
                 .sample_weights = (double[]){1, OR_BAD(OR_BAD(OR_BAD(2.5, -1), NAN), INFINITY)},
                 .transform = turn_arrow, .allocator = ALLOCATOR),
         MADE(model));
    save_and_load(model);
    CALL(wfc_space_create_grid, SIDE(4), SIDE(3), SIDE(1),
         OPTIONS(wfc_space_options, .lattice = OR_BAD(OR_BAD(0, WFC_LATTICE_GRAPH), UINT32_MAX),
                 .wrap = OR_BAD(WFC_WRAP_X, 16), .mask = MASK, .allocator = ALLOCATOR),
         MADE(space));
    check_map(model, space, art("~~~#/~~x~/#~~~"));
}

static void adjacent(void) {
    wfc_grid *samples[] = {island_sample(), art("ab/ba|aa/bc")};
    const uint32_t lattices[] = {WFC_LATTICE_HEX_ODD_ROWS, WFC_LATTICE_CUBIC};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        wfc_model *model;
        CALL(wfc_model_create_adjacent, NEEDED(&samples[i]), OR_BAD(1, 0),
             OPTIONS(wfc_learn_options, .symmetry = WFC_SYMMETRY_ROTATE, .lattice = lattices[i],
                     .allocator = ALLOCATOR),
             MADE(model));
        save_and_load(model);
    }
}

// Enough patterns for every table to grow, and for the solver's other way to propagate.
static void many_patterns(void) {
    enum { SIZE = 26 };
    uint32_t noise[SIZE * SIZE];
    uint64_t random = 1;
    for (size_t i = 0; i < COUNT_OF(noise); i++) {
        noise[i] = random_below(&random, 8);
    }
    wfc_grid *sample;
    wfc_model *model;
    wfc_space *space;
    wfc_solver *solver;
    CALL(wfc_grid_create, SIZE, SIZE, 1, noise, ALLOCATOR, MADE(sample));
    CALL(wfc_model_create_overlapping, &sample, 1, 2,
         OPTIONS(wfc_learn_options, .allocator = ALLOCATOR), MADE(model));
    cr_assert_gt(wfc_model_state_count(model), 512);
    save_and_load(model);
    CALL(wfc_space_create_grid, 4, 4, 1, NULL, MADE(space));
    CALL(wfc_solver_create, model, space, OPTIONS(wfc_solver_options, .allocator = ALLOCATOR),
         MADE(solver));
    CALL(wfc_solver_run, solver, NULL);
    CALL(wfc_solver_result, solver, MADE(sample));
}

#define TILE(name) NEEDED(OR_BAD(name, "no such tile"))

static void add_tile(wfc_rules *rules, const char *name, uint32_t shape) {
    CALL(wfc_rules_add_tile, NEEDED(rules), NEEDED(name),
         OR_BAD(OR_BAD(OR_BAD(1.5, -1), NAN), INFINITY),
         OPTIONS(wfc_tile_options, .shape = OR_BAD(shape, UINT32_MAX),
                 .transforms = OR_BAD(0, UINT32_MAX), .levels = OR_BAD(WFC_TILE_GROUND, 4),
                 .values = OR_BAD(NULL, (uint32_t[]){0})));
}

static void set_socket(wfc_rules *rules, const char *tile, uint32_t direction, const char *name,
                       uint32_t fit) {
    CALL(wfc_rules_set_socket, NEEDED(rules), TILE(tile), OR_BAD(direction, UINT32_MAX),
         NEEDED(name), OR_BAD(fit, UINT32_MAX));
}

static void add_pair(wfc_rules *rules, const char *tile, uint32_t direction, const char *neighbor,
                     uint32_t flags) {
    CALL(wfc_rules_add_pair, NEEDED(rules), TILE(tile), OR_BAD(WFC_ALL_VARIANTS, 12),
         OR_BAD(direction, UINT32_MAX), TILE(neighbor), OR_BAD(0, UINT32_MAX), OR_BAD(flags, 8));
}

static wfc_rules *new_rules(uint32_t lattice, uint32_t axis_count) {
    wfc_rules *rules;
    CALL(wfc_rules_create,
         OPTIONS(wfc_rules_options, .lattice = OR_BAD(lattice, UINT32_MAX),
                 .axis_count = OR_BAD(axis_count, UINT32_MAX), .allocator = ALLOCATOR),
         MADE(rules));
    return rules;
}

static wfc_model *tiled_model(const wfc_rules *rules, const char *subset) {
    wfc_model *model;
    CALL(wfc_model_create_tiled, NEEDED(rules), OR_BAD(subset, "no such subset"), ALLOCATOR,
         MADE(model));
    return model;
}

static void square_tiles(void) {
    static const char *const NAMES[] = {"grass", "road", "bend", "fork", "shore", "house"};
    static const uint32_t SHAPES[] = {WFC_TILE_X, WFC_TILE_I, WFC_TILE_L,
                                      WFC_TILE_T, WFC_TILE_F, WFC_TILE_F};
    wfc_rules *rules = new_rules(WFC_LATTICE_SQUARE, 0);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        add_tile(rules, NAMES[i], SHAPES[i]);
        CALL(wfc_rules_add_to_subset, NEEDED(rules), NEEDED(i < 4 ? "roads" : NAMES[i]),
             TILE(NAMES[i]));
        add_pair(rules, NAMES[i], 0, "grass", 0);
    }
    set_socket(rules, "shore", 0, "water", WFC_SOCKET_PLAIN);
    CALL(wfc_rules_set_edges, NEEDED(rules), TILE("road"), OR_BAD(WFC_ALL_VARIANTS, 8),
         NEEDED(art(".#./.#./.#.")));
    CALL(wfc_rules_set_edges, rules, "house", 3, art("abc/def/ghi"));
    set_socket(rules, "shore", 1, "water", WFC_SOCKET_FLIPPED);
    set_socket(rules, "fork", 2, "road", WFC_SOCKET_SYMMETRIC);
    add_pair(rules, "road", 2, "road", WFC_PAIR_FORBIDDEN | WFC_PAIR_FIXED);
    uint32_t found[2];
    CALL(wfc_rules_find_variant, NEEDED(rules), TILE("bend"), OR_BAD(5, 8), &found[0], &found[1]);
    OBSERVE(found);
    tiled_model(rules, "roads");
    save_and_load(tiled_model(rules, NULL));
}

static void cubic_tiles(void) {
    wfc_rules *rules = new_rules(WFC_LATTICE_CUBIC, 0);
    add_tile(rules, "air", WFC_TILE_X);
    add_tile(rules, "stair", WFC_TILE_T);
    CALL(wfc_rules_set_edges, rules, "air", WFC_ALL_VARIANTS, art("../..|../.."));
    CALL(wfc_rules_set_edges, rules, "stair", WFC_ALL_VARIANTS, art("##/##|##/.."));
    set_socket(rules, "stair", 4, "step", WFC_SOCKET_TURNED + 1);
    tiled_model(rules, NULL);
}

static void graph(void) {
    wfc_rules *rules = new_rules(WFC_LATTICE_GRAPH, 2);
    add_tile(rules, "hall", 0);
    add_tile(rules, "cell", 0);
    add_pair(rules, "hall", 0, "cell", WFC_PAIR_BOTH_WAYS);
    add_pair(rules, "hall", 2, "hall", 0);
    wfc_model *model = tiled_model(rules, NULL);
    wfc_space *space;
    wfc_solver *solver;
    wfc_grid *map;
    CALL(wfc_space_create_graph, SIDE(4),
         NEEDED(((wfc_edge[]){
             {0, 1, 0}, {1, 2, 0}, {OR_BAD(2, 4), OR_BAD(3, 4), OR_BAD(1, WFC_MAX_AXES)}})),
         3, ALLOCATOR, MADE(space));
    CALL(wfc_solver_create, OR_BAD(model, islands()), space,
         OPTIONS(wfc_solver_options, .allocator = ALLOCATOR), MADE(solver));
    CALL(wfc_solver_connect, solver, VALUES(0, 1), NULL);
    CALL(wfc_solver_keep_apart, solver, VALUES(1), 2);
    CALL(wfc_solver_run, solver, NULL);
    CALL(wfc_solver_result, solver, MADE(map));
    check_map(model, space, map);
    CALL(wfc_grid_create, 4, 1, 1, NULL, ALLOCATOR, MADE(map));
    check_map(model, space, map);
}

const scenario MODEL_SCENARIOS[] = {
    SCENARIO(grids),        SCENARIO(overlapping), SCENARIO(adjacent), SCENARIO(many_patterns),
    SCENARIO(square_tiles), SCENARIO(cubic_tiles), SCENARIO(graph),    {0},
};
