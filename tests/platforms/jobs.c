#include "jobs.h"

#include <stdlib.h>

// Our own, since rand() differs between C libraries.
static uint32_t next_random(uint32_t *state, uint32_t bound) {
    *state = *state * 1664525U + 1013904223U;
    return (*state >> 16) % bound;
}

static wfc_status learn(wfc_grid *sample, uint32_t pattern_size, const wfc_learn_options *options,
                        wfc_model **model, wfc_error *error) {
    wfc_grid *samples[] = {sample, sample};
    uint32_t count = options->sample_weights != NULL ? 2 : 1;
    wfc_status status =
        pattern_size > 1
            ? wfc_model_create_overlapping(samples, count, pattern_size, options, model, error)
            : wfc_model_create_adjacent(samples, count, options, model, error);
    wfc_grid_destroy(sample);
    return status;
}

static wfc_status learn_art(const char *art, const job *task, uint32_t symmetry, wfc_model **model,
                            wfc_error *error) {
    uint32_t values[9 * 9];
    for (int i = 0; i < 9 * 9; i++) {
        values[i] = (uint32_t)art[i];
    }
    wfc_learn_options options = {
        .struct_size = sizeof options, .symmetry = symmetry, .lattice = task->lattice};
    wfc_grid *sample;
    wfc_status status = wfc_grid_create(9, 9, 1, values, NULL, &sample, error);
    return status != WFC_OK ? status : learn(sample, task->pattern_size, &options, model, error);
}

static wfc_status island(const job *task, wfc_model **model, wfc_error *error) {
    const char *art = "~~~~~~~~~"
                      "~~~...~~~"
                      "~~..#..~~"
                      "~..###..~"
                      "~.#####.~"
                      "~..###..~"
                      "~~..#..~~"
                      "~~~...~~~"
                      "~~~~~~~~~";
    return learn_art(art, task, WFC_SYMMETRY_ALL, model, error);
}

static wfc_status skyline(const job *task, wfc_model **model, wfc_error *error) {
    const char *art = "         "
                      "         "
                      "  *      "
                      "  |      "
                      "  |   *  "
                      "  |   |  "
                      "  |   |  "
                      "#########"
                      "#########";
    return learn_art(art, task, WFC_SYMMETRY_MIRROR_X, model, error);
}

static wfc_status noise(const job *task, wfc_model **model, wfc_error *error) {
    uint32_t side = task->sample_side;
    uint32_t depth = task->depth > 1 ? side : 1;
    wfc_grid *sample;
    wfc_status status = wfc_grid_create(side, side, depth, NULL, NULL, &sample, error);
    if (status != WFC_OK) {
        return status;
    }
    uint32_t state = side;
    for (uint32_t i = 0; i < side * side * depth; i++) {
        // Every byte is in use, so that a mistake of byte order or sign shows.
        wfc_grid_edit(sample)[i] = next_random(&state, task->value_count) * 0x9E3779B1U;
    }
    static const double weights[] = {0.1, 1.7}; // No sum or product of these is exact.
    wfc_learn_options options = {.struct_size = sizeof options,
                                 .wrap = WFC_WRAP_X | WFC_WRAP_Y | (depth > 1 ? WFC_WRAP_Z : 0),
                                 .sample_weights = weights};
    return learn(sample, task->pattern_size, &options, model, error);
}

// A tile for each way of having a road, or none, on each face.
static wfc_status roads(const job *task, wfc_model **model, wfc_error *error) {
    uint32_t faces = task->lattice == WFC_LATTICE_AUTO ? 4 : 6;
    wfc_rules_options options = {.struct_size = sizeof options, .lattice = task->lattice};
    wfc_tile_options turning = {
        .struct_size = sizeof turning, .shape = WFC_TILE_F, .transforms = 0x03};
    wfc_rules *rules;
    wfc_status status = wfc_rules_create(&options, &rules, error);
    for (uint32_t exits = 0; status == WFC_OK && exits < 1U << faces; exits++) {
        char name[] = {(char)('0' + exits), '\0'};
        status = wfc_rules_add_tile(rules, name, 1.0 / (exits + 3), &turning, error);
        for (uint32_t face = 0; status == WFC_OK && face < faces; face++) {
            const char *socket = exits >> face & 1 ? "road" : "grass";
            status = wfc_rules_set_socket(rules, name, face, socket, WFC_SOCKET_SYMMETRIC, error);
        }
    }
    status = status != WFC_OK ? status : wfc_model_create_tiled(rules, NULL, NULL, model, error);
    wfc_rules_destroy(rules);
    return status;
}

// No tile may touch itself.
static wfc_status colours(const job *task, wfc_model **model, wfc_error *error) {
    static const char *const names[] = {"red", "green", "blue", "white"};
    wfc_rules_options options = {.struct_size = sizeof options, .lattice = task->lattice};
    wfc_rules *rules;
    wfc_status status = wfc_rules_create(&options, &rules, error);
    for (uint32_t i = 0; status == WFC_OK && i < task->value_count; i++) {
        status = wfc_rules_add_tile(rules, names[i], 0.3 * (i + 1), NULL, error);
        for (uint32_t j = 0; status == WFC_OK && j < i; j++) {
            status =
                wfc_rules_add_pair(rules, names[i], 0, 0, names[j], 0, WFC_PAIR_BOTH_WAYS, error);
        }
    }
    status = status != WFC_OK ? status : wfc_model_create_tiled(rules, NULL, NULL, model, error);
    wfc_rules_destroy(rules);
    return status;
}

static const uint32_t WATER = '~', SAND = '.', GRASS = '#';
static const uint32_t LAND[] = {'.', '#'};

static wfc_status pin(const job *task, wfc_solver *solver, wfc_error *error) {
    uint32_t middle = task->height / 2 * task->width + task->width / 2;
    wfc_status status = wfc_solver_pin_border(solver, WFC_SIDE_ALL, &WATER, 1, error);
    return status != WFC_OK ? status : wfc_solver_pin(solver, middle, &GRASS, 1, error);
}

static wfc_status weigh(const job *task, wfc_solver *solver, wfc_error *error) {
    enum { MOST_CELLS = 48 * 48 };
    float factors[MOST_CELLS];
    for (uint32_t i = 0; i < MOST_CELLS; i++) {
        factors[i] = (float)(i % task->width + 1) / 7;
    }
    wfc_status status = wfc_solver_weigh(solver, &WATER, 1, 0.3, NULL, error);
    return status != WFC_OK ? status : wfc_solver_weigh(solver, LAND, 2, 1.1, factors, error);
}

static wfc_status join(const job *task, wfc_solver *solver, wfc_error *error) {
    wfc_status status = pin(task, solver, error);
    return status != WFC_OK ? status : wfc_solver_connect(solver, LAND, 2, NULL, error);
}

static wfc_status ration(const job *task, wfc_solver *solver, wfc_error *error) {
    uint32_t cells = task->width * task->height;
    return wfc_solver_limit_amount(solver, &SAND, 1, cells / 2, cells * 3 / 5, error);
}

static wfc_status scatter(const job *task, wfc_solver *solver, wfc_error *error) {
    wfc_status status = wfc_solver_keep_apart(solver, &GRASS, 1, 3, error);
    return status != WFC_OK ? status
                            : wfc_solver_limit_run(solver, &WATER, 1, task->width / 4, error);
}

static wfc_status mirror(const job *task, wfc_solver *solver, wfc_error *error) {
    (void)task;
    return wfc_solver_mirror(solver, 0, NULL, NULL, error);
}

#define SIZE(x, y) .width = (x), .height = (y)
#define NOISE(values, side, n) noise, .value_count = (values), .sample_side = (side), N(n)
#define N(n) .pattern_size = (n)
#define WRAPPED .wrap = (WFC_WRAP_X | WFC_WRAP_Y)

const job JOBS[] = {
    {"overlapping", island, N(3), SIZE(24, 16)},
    {"overlapping-large", island, N(3), SIZE(150, 110)},
    {"overlapping-large-wrapped", island, N(3), SIZE(130, 100), WRAPPED},
    {"overlapping-masked", island, N(3), SIZE(30, 30), .is_masked = true},
    {"overlapping-ground", skyline, N(3), SIZE(40, 12), .solving = {.ground = 1}},
    {"overlapping-cubic", NOISE(2, 8, 2), SIZE(8, 7), .depth = 6},
    {"fewest", island, N(3), SIZE(24, 24), .solving = {.heuristic = WFC_HEURISTIC_FEWEST}},
    {"scanline", island, N(3), SIZE(24, 24), .solving = {.heuristic = WFC_HEURISTIC_SCANLINE}},
    {"matching", island, N(3), SIZE(32, 32), .solving = {.matching = WFC_MATCHING_ON}},
    {"propagating-fully", island, N(3), SIZE(24, 24), .solving = {.propagate_fully = 1}},
    {"seed-of-64-bits", island, N(3), SIZE(24, 16), .solving = {.seed = 0xFEDCBA9876543210U}},
    // Each width of domain has a kernel of its own.
    {"above-64-states", NOISE(3, 20, 2), SIZE(20, 20), .least_states = 65},
    {"above-128-states", NOISE(4, 24, 2), SIZE(20, 20), .least_states = 129},
    {"above-256-states", NOISE(5, 26, 2), SIZE(20, 20), .least_states = 257},
    {"above-512-states", NOISE(6, 40, 2), SIZE(20, 20), .least_states = 513},
    {"repair", NOISE(5, 13, 2), SIZE(160, 160), WRAPPED, .must_repair = true},
    {"adjacent", island, SIZE(24, 24)},
    {"adjacent-large", island, SIZE(140, 100)},
    {"adjacent-cubic", NOISE(9, 6, 1), SIZE(12, 10), .depth = 8},
    {"adjacent-odd-rows", island, SIZE(20, 20), .lattice = WFC_LATTICE_HEX_ODD_ROWS},
    {"adjacent-even-columns", island, SIZE(20, 20), .lattice = WFC_LATTICE_HEX_EVEN_COLUMNS},
    {"tiled", roads, SIZE(24, 24), WRAPPED},
    {"tiled-cubic", roads, SIZE(40, 36), .depth = 5, .lattice = WFC_LATTICE_CUBIC},
    {"tiled-even-rows", roads, SIZE(20, 20), .lattice = WFC_LATTICE_HEX_EVEN_ROWS},
    {"tiled-odd-columns", roads, SIZE(20, 20), WRAPPED, .lattice = WFC_LATTICE_HEX_ODD_COLUMNS},
    {"tiled-graph", colours, .value_count = 4, SIZE(200, 1), .lattice = WFC_LATTICE_GRAPH},
    {"unsatisfiable", colours, .value_count = 2, SIZE(7, 7), WRAPPED, .outcome = WFC_UNSATISFIABLE},
    {"pins", island, N(3), SIZE(30, 30), .constrain = pin},
    {"weights", island, N(3), SIZE(48, 48), .constrain = weigh},
    {"weights-adjacent", island, SIZE(48, 48), .constrain = weigh},
    {"connected", island, SIZE(30, 30), .constrain = join},
    {"amount", island, SIZE(30, 30), .constrain = ration},
    {"apart-and-runs", island, SIZE(20, 20), .constrain = scatter},
    {"mirror", island, N(3), SIZE(30, 20), .constrain = mirror},
    {"erased", island, N(3), SIZE(30, 30), .action = ERASE},
    {"world", island, N(3), SIZE(60, 40), .action = EXPLORE},
    {"world-biomes", island, SIZE(40, 40), .action = EXPLORE, .has_biomes = true},
    {"world-hexagons", roads, SIZE(24, 24), .lattice = WFC_LATTICE_HEX_ODD_ROWS, .action = EXPLORE},
    {"world-cubic", NOISE(9, 6, 1), SIZE(20, 20), .depth = 3, .action = EXPLORE},
    {"world-ground", skyline, N(3), SIZE(60, 12), .solving = {.ground = 1}, .action = EXPLORE},
    {"world-fixed", island, N(3), SIZE(30, 30), .action = EXPLORE, .has_fixed_region = true},
    {"world-hard", NOISE(5, 13, 2), SIZE(50, 50), .action = EXPLORE},
    {"saved-overlapping", NOISE(5, 26, 2), .action = SAVE},
    {"saved-tiled", roads, .lattice = WFC_LATTICE_CUBIC, .action = SAVE},
};
const size_t JOB_COUNT = sizeof JOBS / sizeof JOBS[0];

// Each cell is joined to two earlier ones, so four colours always suffice.
static wfc_status make_graph(uint32_t cells, wfc_space **space, wfc_error *error) {
    uint32_t count = 2 * (cells - 1);
    wfc_edge *edges = calloc(count, sizeof *edges);
    uint32_t state = 1;
    for (uint32_t i = 0; edges != NULL && i < count; i++) {
        edges[i].from = i / 2 + 1;
        edges[i].to = next_random(&state, edges[i].from);
    }
    wfc_status status = wfc_space_create_graph(cells, edges, count, NULL, space, error);
    free(edges);
    return status;
}

wfc_status make_space(const job *task, wfc_space **space, wfc_error *error) {
    if (task->lattice == WFC_LATTICE_GRAPH) {
        return make_graph(task->width, space, error);
    }
    uint8_t mask[30 * 30];
    for (size_t i = 0; i < sizeof mask; i++) {
        mask[i] = i % 30 + i / 30 > 12;
    }
    wfc_space_options options = {.struct_size = sizeof options,
                                 .lattice = task->lattice,
                                 .wrap = task->wrap,
                                 .mask = task->is_masked ? mask : NULL};
    uint32_t depth = task->depth > 1 ? task->depth : 1;
    return wfc_space_create_grid(task->width, task->height, depth, &options, space, error);
}
