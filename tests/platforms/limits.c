// The limits of docs/models.md, from both sides. Where size_t has 32 bits, the largest sizes must
// run out of memory and never wrap round.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wfc/wfc.h>

#define OPTIONS(type, ...) (&(type){.struct_size = sizeof(type), __VA_ARGS__})

// Prints a line of TAP: whether `call`, which passes `&error`, has a status and a message.
#define EXPECT(call, status, words) expect(#call, call, status, words)
#define WORKS(call) EXPECT(call, WFC_OK, "")

static const wfc_allocator CAPPED = {.struct_size = sizeof CAPPED, .limit = 512 << 20};
static wfc_error error;
static unsigned checks, failures;

static void expect(const char *call, wfc_status status, wfc_status wanted, const char *words) {
    const char *message = status == WFC_OK ? "" : error.message;
    bool is_right = status == wanted && strstr(message, words) != NULL;
    printf("%s %u %s: %s\n", is_right ? "ok" : "not ok", ++checks, call, message);
    failures += !is_right;
}

static void must(wfc_status status) {
    if (status != WFC_OK) {
        printf("Bail out! %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

// Values below `bound`, at random. With a bound of 0, each cell has its own.
static wfc_grid *make_sample(uint32_t width, uint32_t height, uint32_t depth, uint32_t bound) {
    wfc_grid *grid;
    must(wfc_grid_create(width, height, depth, NULL, NULL, &grid, &error));
    uint32_t *values = wfc_grid_edit(grid);
    uint64_t state = 1;
    for (uint32_t i = 0; i < width * height * depth; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        values[i] = bound == 0 ? i : (uint32_t)(state >> 33) % bound;
    }
    return grid;
}

// From `copies` of a sample, which it destroys. A pattern size of 0 stands for the adjacent model.
static wfc_status learn(wfc_grid *sample, uint32_t copies, uint32_t pattern_size) {
    static wfc_grid *samples[4096];
    for (uint32_t i = 0; i < copies; i++) {
        samples[i] = sample;
    }
    const wfc_learn_options *options = OPTIONS(wfc_learn_options, .allocator = &CAPPED);
    wfc_model *model;
    wfc_status status =
        pattern_size == 0
            ? wfc_model_create_adjacent(samples, copies, options, &model, &error)
            : wfc_model_create_overlapping(samples, copies, pattern_size, options, &model, &error);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
    return status;
}

static void check_samples(void) {
    EXPECT(learn(make_sample(1024, 1024, 1, 2), 65, 3), WFC_OVER_LIMIT, "the limit is 2^26");
    EXPECT(learn(make_sample(1024, 1024, 1, 2), 4096, 3), WFC_OVER_LIMIT, "4294967296 cells");
    WORKS(learn(make_sample(20, 20, 1, 2), 1, 16));
    EXPECT(learn(make_sample(20, 20, 1, 2), 1, 17), WFC_OVER_LIMIT, "from 1 to 16");
    WORKS(learn(make_sample(255, 257, 1, 0), 1, 0));
    EXPECT(learn(make_sample(256, 256, 1, 0), 1, 0), WFC_OVER_LIMIT, "65535 different values");
    WORKS(learn(make_sample(4096, 2, 1, 0), 1, 2));
    EXPECT(learn(make_sample(4097, 2, 1, 0), 1, 2), WFC_OVER_LIMIT, "could only copy");
    WORKS(learn(make_sample(255, 16, 16, 0), 1, 16));
    EXPECT(learn(make_sample(256, 16, 16, 0), 1, 16), WFC_OVER_LIMIT, "65535 different values");
    EXPECT(learn(make_sample(40, 40, 40, 0), 1, 16), WFC_OVER_LIMIT, "8192 different patterns");
    EXPECT(learn(make_sample(2000, 1500, 1, 256), 1, 3), WFC_OVER_LIMIT, "a photograph");
    EXPECT(learn(make_sample(2000, 1500, 1, 30000), 1, 0), WFC_OVER_LIMIT, "2097152 different");
}

static wfc_status make_grid(uint32_t width, uint32_t height, uint32_t depth) {
    wfc_grid *grid;
    wfc_status status = wfc_grid_create(width, height, depth, NULL, &CAPPED, &grid, &error);
    wfc_grid_destroy(grid);
    return status;
}

static wfc_status make_graph(uint32_t cells, uint32_t edges) {
    wfc_space *graph;
    wfc_status status = wfc_space_create_graph(cells, NULL, edges, &CAPPED, &graph, &error);
    wfc_space_destroy(graph);
    return status;
}

static wfc_status solve(uint32_t width, uint32_t height, uint32_t depth) {
    wfc_grid *sample = make_sample(8, 8, depth > 1 ? 8 : 1, 2);
    wfc_model *model;
    wfc_space *space;
    wfc_solver *solver = NULL;
    must(wfc_model_create_adjacent(&sample, 1, NULL, &model, &error));
    wfc_status status = wfc_space_create_grid(width, height, depth, NULL, &space, &error);
    if (status == WFC_OK) {
        status = wfc_solver_create(model, space, OPTIONS(wfc_solver_options, .allocator = &CAPPED),
                                   &solver, &error);
    }
    if (status == WFC_OK) {
        status = wfc_solver_run(solver, NULL, &error);
    }
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
    return status;
}

static void check_cells(void) {
    static const uint32_t LARGEST[][3] = {
        {1 << 15, 1 << 15, 1}, {1 << 30, 1, 1}, {1024, 1024, 1024}};
    static const uint32_t TOO_LARGE[][3] = {
        {(1 << 30) + 1, 1, 1}, {1 << 16, 1 << 16, 1}, {1U << 31, 1U << 31, 4}};
    for (size_t i = 0; i < 3; i++) {
        const uint32_t *size = LARGEST[i];
        EXPECT(make_grid(size[0], size[1], size[2]), WFC_OUT_OF_MEMORY, "out of memory");
        EXPECT(solve(size[0], size[1], size[2]), WFC_OUT_OF_MEMORY, "out of memory");
        size = TOO_LARGE[i];
        EXPECT(make_grid(size[0], size[1], size[2]), WFC_OVER_LIMIT, "2^30 cells");
        EXPECT(solve(size[0], size[1], size[2]), WFC_OVER_LIMIT, "2^30 cells");
    }
    WORKS(make_graph(1 << 24, 0));
    EXPECT(make_graph((1 << 24) + 1, 0), WFC_OVER_LIMIT, "2^24 cells");
    EXPECT(make_graph(2, (1 << 26) + 1), WFC_OVER_LIMIT, "2^26 edges");
}

static wfc_status add_tiles(wfc_rules *rules, uint32_t first, uint32_t end, uint32_t shape) {
    wfc_status status = WFC_OK;
    for (uint32_t tile = first; tile < end && status == WFC_OK; tile++) {
        char name[16];
        (void)snprintf(name, sizeof name, "t%u", (unsigned)tile);
        status =
            wfc_rules_add_tile(rules, name, 1, OPTIONS(wfc_tile_options, .shape = shape), &error);
    }
    return status;
}

// Each stands for 8 x 8 variants under 8 transforms.
static wfc_status add_pairs(wfc_rules *rules, uint32_t count) {
    wfc_status status = WFC_OK;
    for (uint32_t i = 0; i < count && status == WFC_OK; i++) {
        status = wfc_rules_add_pair(rules, "t0", WFC_ALL_VARIANTS, WFC_DIRECTION_X_FORWARD, "t1",
                                    WFC_ALL_VARIANTS, 0, &error);
    }
    return status;
}

static void check_rules(void) {
    wfc_rules *rules;
    must(wfc_rules_create(NULL, &rules, &error));
    must(add_tiles(rules, 0, 2, WFC_TILE_F));
    WORKS(add_tiles(rules, 16, WFC_MAX_STATES, WFC_TILE_X));
    EXPECT(add_tiles(rules, 2, 3, WFC_TILE_X), WFC_OVER_LIMIT, "65535 variants");
    WORKS(add_pairs(rules, 1 << 16));
    EXPECT(add_pairs(rules, 1), WFC_OVER_LIMIT, "2^25 pairs");
    wfc_model *model;
    WORKS(wfc_model_create_tiled(rules, NULL, &CAPPED, &model, &error));
    wfc_model_destroy(model);
    wfc_rules_destroy(rules);
}

int main(void) {
    check_samples();
    check_cells();
    check_rules();
    printf("1..%u\n", checks);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
