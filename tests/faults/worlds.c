// Worlds, their caches and their requests.
#include "faults/fixtures.h"

static int32_t favor_the_east(void *user, int64_t x, int64_t y, uint32_t z, float *factors,
                              uint32_t count) {
    (void)user;
    (void)y;
    (void)z;
    factors[count - 1] = x > 0 ? 4 : 1;
    return x % 16 == 0 && strikes(CALLBACK); // One call is like another, and there are many.
}

static wfc_world *new_world(const wfc_model *model, wfc_world_options own) {
    wfc_world *world;
    CALL(wfc_world_create, NEEDED(model),
         OPTIONS(wfc_world_options, .heuristic = OR_BAD(0, UINT32_MAX),
                 .height = OR_BAD(own.height, UINT32_MAX), .depth = OR_BAD(0, 2),
                 .lattice = OR_BAD(OR_BAD(0, WFC_LATTICE_GRAPH), UINT32_MAX),
                 .matching = OR_BAD(0, UINT32_MAX), .simd = OR_BAD(0, UINT32_MAX),
                 .block_size = OR_BAD(OR_BAD(8, 12), 264),
                 .weighed_count = OR_BAD(own.weighed_count, !own.weighed_count),
                 .weighed_values = own.weighed_values, .weigh = own.weigh,
                 .cache_size = own.cache_size,
                 .workers = OR_BAD(own.workers, OPTIONS(wfc_workers, .count = 2)),
                 .allocator = ALLOCATOR),
         MADE(world));
    return world;
}

static void read_window(wfc_world *world, int64_t x, uint32_t width) {
    wfc_grid *window;
    CALL(wfc_world_read, NEEDED(world), OR_BAD(x, INT64_MAX), OR_BAD(0, INT64_MAX),
         OR_BAD(OR_BAD(width, 0), UINT32_MAX), OR_BAD(4, 0), MADE(window));
}

// More blocks than the cache's first table holds.
static void long_walk(void) {
    wfc_world *world =
        new_world(islands(), (wfc_world_options){.height = 4,
                                                 .weighed_count = 1,
                                                 .weighed_values = (uint32_t[]){LAND},
                                                 .weigh = favor_the_east});
    read_window(world, -140, 280);
}

static void requests_without_a_cache(void) {
    wfc_world *world = new_world(islands(), (wfc_world_options){.height = 6, .cache_size = 1});
    wfc_request *unfinished;
    wfc_request *request;
    wfc_grid *window;
    CALL(wfc_request_create, world, 0, 0, 8, 6, MADE(unfinished));
    CALL(wfc_request_advance, unfinished, 50, NULL);
    CALL(wfc_request_create, NEEDED(world), OR_BAD(-3, INT64_MAX), 2, OR_BAD(10, 0),
         OR_BAD(4, UINT32_MAX), MADE(request));
    for (wfc_outcome outcome = WFC_IN_PROGRESS; outcome == WFC_IN_PROGRESS;) {
        CALL(wfc_request_advance, NEEDED(request), 500, &outcome);
    }
    CALL(wfc_request_result, NEEDED(request), MADE(window));
}

static void open_plane(void) {
    read_window(new_world(learn(art("ab"), 1, 0), (wfc_world_options){0}), 2, 4);
}

// Each row has domains of its own.
static void strata(void) {
    wfc_grid *sample;
    CALL(wfc_grid_create, 1, 40, 1, NULL, NULL, MADE(sample));
    for (uint32_t y = 0; y < 40; y++) {
        wfc_grid_edit(sample)[y] = y;
    }
    new_world(learn(sample, 2, WFC_WRAP_X), (wfc_world_options){.height = 40});
}

static void world_workers(void) {
    wfc_thread_pool *pool;
    CALL(wfc_thread_pool_create, 3, ALLOCATOR, MADE(pool));
    wfc_world_options options = {.height = 4, .workers = wfc_thread_pool_workers(pool)};
    read_window(new_world(islands(), options), 0, 48);
}

static void fixed_regions(void) {
    wfc_world *world = new_world(islands(), (wfc_world_options){.height = 4});
    for (int64_t x = 0; x <= 6; x += 6) {
        CALL(wfc_world_fix, NEEDED(world), OR_BAD(x, INT64_MAX), OR_BAD(1, 3),
             NEEDED(OR_BAD(art("##_/###"), art("#|#"))), OR_BAD(OPEN, 0));
    }
    uint64_t fingerprint = wfc_world_fingerprint(world);
    OBSERVE(fingerprint);
    CALL(wfc_world_check, NEEDED(world), fingerprint);
    read_window(world, -16, 40);
}

const scenario WORLD_SCENARIOS[] = {
    SCENARIO(long_walk),
    SCENARIO(requests_without_a_cache),
    SCENARIO(open_plane),
    SCENARIO(strata),
    SCENARIO(world_workers),
    SCENARIO(fixed_regions),
    {0},
};
