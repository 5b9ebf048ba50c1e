// What a fragment of C in the manual may use without declaring it: the island, a solver that has
// solved it, a world, and streams. A fragment may declare any of these names again.
#ifndef WFC_TESTS_DOCS_CONTEXT_H
#define WFC_TESTS_DOCS_CONTEXT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wfc/formats.h>

enum { WIDTH = 48, HEIGHT = 48, CELLS = WIDTH * HEIGHT };

// The colours of examples/samples/island.png, which also stand in for what it lacks.
static const uint32_t WATER = 0x2f7fb8ff, SAND = 0xf0dca0ff, GRASS = 0x5aa850ff;
static const uint32_t TREE = GRASS, CHEST = GRASS, LAVA = GRASS, CORRIDOR = SAND;

static uint32_t x = 3, y = 4, width = WIDTH, start = WIDTH + 1, goal = CELLS / 2 + 9;
static uint32_t pixels[CELLS];
static uint64_t new_seed = 2;
static float depth[CELLS];

static wfc_error error;
static wfc_status status;
static wfc_outcome outcome;
static wfc_grid *sample, *sketch, *result, *chunk;
static wfc_model *model;
static wfc_space *space;
static wfc_solver *solver;
static wfc_world *world;
static wfc_legend *legend;
static wfc_solver_options options = {.struct_size = sizeof options, .track_changes = 1};

static FILE *input, *output; // The input is island.png.

static int64_t read(void *file, void *bytes, size_t size) {
    return (int64_t)fread(bytes, 1, size, file);
}

static int32_t write(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) != size;
}

// An engine, as docs/embedding.md imagines it.
typedef FILE pack_file;
static int level_pool, jobs;
#define pack_open(name) fopen(name, "rb")
#define pack_read read
#define pack_close fclose
#define pool_allocate(pool, size) malloc(size)
#define pool_free(pool, block, size) free(block)
#define seconds_now() ((double)clock() / CLOCKS_PER_SEC)

static void jobs_for_each(void *system, uint32_t count, wfc_task_fn task, void *context) {
    for (uint32_t i = 0; i < count; i++) {
        task(context, i);
    }
}

static int report(const wfc_error *failure) {
    puts(failure->message);
    return failure->status;
}

static void set_up(void) {
    input = fopen("island.png", "rb");
    output = tmpfile();
    for (int i = 0; i < CELLS; i++) {
        pixels[i] = i == CELLS / 2 ? WATER : '?';
        depth[i] = (float)(1 + i % WIDTH) / WIDTH;
    }
    wfc_learn_options learning = {.struct_size = sizeof learning, .symmetry = WFC_SYMMETRY_ALL};
    if (wfc_legend_create(NULL, &legend, &error) ||
        wfc_legend_read_grid(legend, "island.png", &sample, &error) ||
        wfc_grid_create(WIDTH, HEIGHT, 1, pixels, NULL, &sketch, &error) ||
        wfc_model_create_overlapping(&sample, 1, 3, &learning, &model, &error) ||
        wfc_world_create(model, NULL, &world, &error) ||
        wfc_space_create_grid(WIDTH, HEIGHT, 1, NULL, &space, &error) ||
        wfc_solver_create(model, space, &options, &solver, &error) ||
        wfc_solver_run(solver, &outcome, &error) || wfc_solver_result(solver, &result, &error)) {
        exit(report(&error));
    }
}

#endif
