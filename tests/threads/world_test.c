#include "base/random.h"
#include "threads/harness.h"

enum { SIDE = 80, CHUNK = 20, FIRST = -33 };

typedef struct scene {
    wfc_world *world;
    wfc_grid *expected;
} scene;

static int32_t ripple(void *user, int64_t x, int64_t y, uint32_t z, float *factors,
                      uint32_t count) {
    (void)count, (void)user, (void)z;
    factors[0] = (float)((x + y) & 7) / 2;
    return 0;
}

// It has weights and a fixed region, so that threads meet in those too.
static wfc_world *make_world(uint64_t cache_size, const wfc_workers *workers) {
    static const uint32_t VALUE = 1;
    wfc_world_options options = {.struct_size = sizeof options,
                                 .block_size = 16,
                                 .weigh = ripple,
                                 .weighed_values = &VALUE,
                                 .weighed_count = 1,
                                 .cache_size = cache_size,
                                 .workers = workers};
    wfc_model *model = noise_model(4, 12, 1);
    wfc_world *world;
    wfc_grid *piece;
    CHECK_OK(wfc_world_create(model, &options, &world, &error));
    CHECK_OK(wfc_world_read(world, 500, 500, 6, 6, &piece, &error));
    CHECK_OK(wfc_world_fix(world, -2, -2, piece, UINT32_MAX, &error));
    wfc_grid_destroy(piece);
    wfc_model_destroy(model);
    return world;
}

static wfc_grid *read_alone(void) {
    wfc_world *world = make_world(0, NULL);
    wfc_grid *grid;
    CHECK_OK(wfc_world_read(world, FIRST, FIRST, SIDE, SIDE, &grid, &error));
    wfc_world_destroy(world);
    return grid;
}

static wfc_grid *read_in_slices(wfc_world *world, int64_t x, int64_t y, uint32_t side,
                                uint64_t budget) {
    wfc_request *request;
    wfc_grid *grid;
    CHECK_OK(wfc_request_create(world, x, y, side, side, &request, &error));
    for (wfc_outcome outcome = WFC_IN_PROGRESS; outcome != WFC_SOLVED;) {
        CHECK_OK(wfc_request_advance(request, budget, &outcome, &error));
    }
    CHECK_OK(wfc_request_result(request, &grid, &error));
    wfc_request_destroy(request);
    return grid;
}

static void abandon_a_request(wfc_world *world, int64_t x, int64_t y) {
    wfc_request *request;
    CHECK_OK(wfc_request_create(world, x, y, CHUNK, CHUNK, &request, &error));
    CHECK_OK(wfc_request_advance(request, 900, NULL, &error));
    wfc_request_destroy(request);
}

static void wander(void *context, uint32_t index) {
    const scene *shared = context;
    uint64_t random = index;
    for (int step = 0; step < 8; step++) {
        int32_t x = (int32_t)random_below(&random, SIDE - CHUNK);
        int32_t y = (int32_t)random_below(&random, SIDE - CHUNK);
        abandon_a_request(shared->world, FIRST + y, FIRST + x);
        wfc_grid *chunk = read_in_slices(shared->world, FIRST + x, FIRST + y, CHUNK,
                                         index % 2 == 0 ? UINT64_MAX : 1500);
        for (int32_t i = 0; i < CHUNK * CHUNK; i++) {
            CHECK(wfc_grid_values(chunk)[i] ==
                  wfc_grid_values(shared->expected)[(y + i / CHUNK) * SIDE + x + i % CHUNK]);
        }
        wfc_grid_destroy(chunk);
        wfc_world_statistics stats = {.struct_size = sizeof stats};
        wfc_world_stats(shared->world, &stats);
        CHECK(stats.blocks > 0 && stats.memory <= stats.peak_memory);
    }
}

static void threads_that_read_at_once_get_the_same_cells(void) {
    const uint64_t caches[] = {1, 10000, 0};
    scene shared = {.expected = read_alone()};
    for (size_t i = 0; i < COUNT_OF(caches); i++) {
        wfc_thread_pool *pool = make_pool((uint32_t)i + 1);
        shared.world = make_world(caches[i], wfc_thread_pool_workers(pool));
        on_threads(wander, &shared, 5);
        wfc_world_destroy(shared.world);
        wfc_thread_pool_destroy(pool);
    }
    wfc_grid_destroy(shared.expected);
}

static void workers_and_slices_never_change_a_window(void) {
    const uint32_t counts[] = {2, 3, 8};
    const uint64_t budgets[] = {UINT64_MAX, 20000, 2000};
    wfc_grid *expected = read_alone();
    for (size_t i = 0; i < COUNT_OF(counts) * COUNT_OF(budgets); i++) {
        wfc_thread_pool *pool = make_pool(counts[i / 3]);
        wfc_world *world = make_world(0, wfc_thread_pool_workers(pool));
        wfc_grid *window = read_in_slices(world, FIRST, FIRST, SIDE, budgets[i % 3]);
        CHECK(are_equal(window, expected));
        wfc_grid_destroy(window);
        wfc_world_destroy(world);
        wfc_thread_pool_destroy(pool);
    }
    wfc_grid_destroy(expected);
}

void test_world(void) {
    RUN(threads_that_read_at_once_get_the_same_cells);
    RUN(workers_and_slices_never_change_a_window);
}
