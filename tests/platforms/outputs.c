// One seed gives one output everywhere. This does each job in several ways, which must agree.
//
//   test-platforms          prints a hash of each job's output, as golden.txt has them
//   test-platforms FILE...  compares those lines with the last file's, and reports in TAP
#include "jobs.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// Something that must make no difference to an output.
typedef struct way {
    const char *name;
    uint32_t simd;
    uint64_t budget; // Of each step.
    const wfc_workers *workers;
} way;

static void run_backwards(void *user, wfc_task_fn task, void *context, uint32_t task_count) {
    (void)user;
    while (task_count > 0) {
        task(context, --task_count);
    }
}

// A number at a time, so that byte order plays no part.
static void mix(uint64_t *hash, uint32_t number) {
    *hash = (*hash ^ number) * 0x100000001B3U;
    *hash ^= *hash >> 32;
}

static int32_t mix_bytes(void *hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        mix(hash, ((const uint8_t *)bytes)[i]);
    }
    return 0;
}

static void mix_grid(uint64_t *hash, const wfc_grid *grid) {
    uint32_t count = wfc_grid_width(grid) * wfc_grid_height(grid) * wfc_grid_depth(grid);
    for (uint32_t i = 0; i < count; i++) {
        mix(hash, wfc_grid_values(grid)[i]);
    }
}

static bool fail(wfc_error *error, const char *message) {
    snprintf(error->message, sizeof error->message, "%s", message);
    return false;
}

static bool finish(const job *task, const way *how, wfc_solver *solver, uint64_t *hash,
                   wfc_error *error) {
    wfc_outcome outcome = WFC_IN_PROGRESS;
    while (outcome == WFC_IN_PROGRESS) {
        if (how->budget > 0 ? wfc_solver_advance(solver, how->budget, &outcome, error)
                            : wfc_solver_run(solver, &outcome, error)) {
            return false;
        }
    }
    if (outcome != (task->outcome != WFC_IN_PROGRESS ? task->outcome : WFC_SOLVED)) {
        return fail(error, wfc_solver_explain(solver));
    }
    wfc_solver_statistics stats = {.struct_size = sizeof stats};
    wfc_solver_stats(solver, &stats);
    if (task->must_repair && stats.repairs == 0) {
        return fail(error, "it needed no repair");
    }
    mix(hash, (uint32_t)outcome);
    wfc_grid *result = NULL;
    if (outcome == WFC_SOLVED) {
        if (wfc_solver_result(solver, &result, error)) {
            return false;
        }
        mix_grid(hash, result);
        wfc_grid_destroy(result);
    }
    return true;
}

static bool solve(const job *task, const way *how, wfc_model *model, uint64_t *hash,
                  wfc_error *error) {
    wfc_solver_options options = task->solving;
    options.struct_size = sizeof options;
    options.simd = how->simd;
    options.workers = how->workers;
    wfc_space *space = NULL;
    wfc_solver *solver = NULL;
    bool is_done = !make_space(task, &space, error) &&
                   !wfc_solver_create(model, space, &options, &solver, error) &&
                   (task->constrain == NULL || !task->constrain(task, solver, error)) &&
                   finish(task, how, solver, hash, error);
    if (is_done && task->action == ERASE) {
        wfc_box box = {.x = 5, .y = 7, .width = 14, .height = 12, .depth = 1};
        is_done =
            !wfc_solver_erase(solver, &box, 9, error) && finish(task, how, solver, hash, error);
    }
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    return is_done;
}

static int32_t weigh_by_column(void *user, int64_t x, int64_t y, uint32_t z, float *factors,
                               uint32_t count) {
    (void)count, (void)user, (void)y, (void)z;
    factors[0] = (float)((uint64_t)x % 32 + 1) / 7;
    return 0;
}

// A window far from the origin, and the fingerprint that a game would store with it.
static bool explore(const job *task, const way *how, wfc_model *model, uint64_t *hash,
                    wfc_error *error) {
    const uint32_t water = '~';
    wfc_world_options options = {.struct_size = sizeof options,
                                 .seed = 0x0123456789ABCDEFU,
                                 .height = task->solving.ground ? task->height : 0,
                                 .depth = task->depth,
                                 .ground = task->solving.ground,
                                 .simd = how->simd,
                                 .block_size = 24,
                                 .workers = how->workers};
    if (task->has_biomes) {
        options.weighed_count = 1;
        options.weighed_values = &water;
        options.weigh = weigh_by_column;
    }
    const int64_t x = -5000000000017, y = options.height != 0 ? 0 : 70000000003;
    wfc_world *world = NULL;
    wfc_request *request = NULL;
    wfc_grid *window = NULL;
    bool is_done = !wfc_world_create(model, &options, &world, error);
    if (task->has_fixed_region) {
        wfc_grid *piece = NULL;
        is_done = is_done && !wfc_world_read(world, 0, 0, 9, 9, &piece, error) &&
                  !wfc_world_fix(world, x + 10, y + 10, piece, 0, error);
        wfc_grid_destroy(piece);
    }
    if (how->budget == 0) {
        is_done =
            is_done && !wfc_world_read(world, x, y, task->width, task->height, &window, error);
    } else {
        is_done =
            is_done && !wfc_request_create(world, x, y, task->width, task->height, &request, error);
        for (wfc_outcome outcome = WFC_IN_PROGRESS; is_done && outcome == WFC_IN_PROGRESS;) {
            is_done = !wfc_request_advance(request, how->budget, &outcome, error);
        }
        is_done = is_done && !wfc_request_result(request, &window, error);
    }
    if (is_done) {
        mix_grid(hash, window);
        mix(hash, (uint32_t)wfc_world_fingerprint(world));
        mix(hash, (uint32_t)(wfc_world_fingerprint(world) >> 32));
        // The first byte is the generator's version, for regenerate.sh.
        *hash = *hash >> 8 | wfc_world_fingerprint(world) >> 56 << 56;
    }
    wfc_grid_destroy(window);
    wfc_request_destroy(request);
    wfc_world_destroy(world);
    return is_done;
}

static bool perform(const job *task, const way *how, wfc_model *model, uint64_t *hash,
                    wfc_error *error) {
    *hash = 0xCBF29CE484222325U;
    if (wfc_model_state_count(model) < task->least_states) {
        return fail(error, "the model has too few states");
    }
    switch (task->action) {
    case SAVE:
        return !wfc_model_save(model, mix_bytes, hash, error);
    case EXPLORE:
        return explore(task, how, model, hash, error);
    default:
        return solve(task, how, model, hash, error);
    }
}

// Leaves in `line` the job's name, and then its hash or what went wrong.
static bool describe(const job *task, const way *ways, size_t way_count, char *line, size_t size) {
    wfc_error error;
    wfc_model *model = NULL;
    uint64_t first = 0;
    const way *how = ways;
    bool is_done =
        !task->make_model(task, &model, &error) && perform(task, how, model, &first, &error);
    while (is_done && how + 1 < ways + way_count) {
        uint64_t hash;
        is_done = perform(task, ++how, model, &hash, &error) &&
                  (hash == first || fail(&error, "the output differs from the portable one"));
    }
    wfc_model_destroy(model);
    if (is_done) {
        snprintf(line, size, "%s %016" PRIx64, task->name, first);
    } else {
        snprintf(line, size, "%s fails (%s): %s", task->name, how->name, error.message);
    }
    return is_done;
}

static bool read_line(FILE *file, char *line, int size) {
    bool has_line = fgets(line, size, file) != NULL;
    line[has_line ? strcspn(line, "\r\n") : 0] = '\0';
    return has_line;
}

int main(int argc, char **argv) {
    FILE *golden = argc > 1 ? fopen(argv[argc - 1], "r") : NULL;
    if (argc > 1 && golden == NULL) {
        perror(argv[argc - 1]);
        return 2;
    }
    wfc_thread_pool *pool;
    wfc_error error;
    if (wfc_thread_pool_create(3, NULL, &pool, &error) != WFC_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    const wfc_workers backwards = {sizeof backwards, 3, run_backwards, NULL};
    // A level that the processor lacks gives way to the next below it.
    const way ways[] = {
        {"portable", .simd = WFC_SIMD_PORTABLE},
        {"AVX2", .simd = WFC_SIMD_AVX2},
        {"AVX-512", .simd = WFC_SIMD_AVX512},
        {"in steps", .budget = 777},
        {"tasks backwards", .workers = &backwards},
        {"with threads", .workers = wfc_thread_pool_workers(pool)},
    };

    bool has_failed = false;
    char line[1024];
    char expected[sizeof line];
    for (size_t i = 0; i < JOB_COUNT; i++) {
        bool is_good = describe(&JOBS[i], ways, sizeof ways / sizeof ways[0], line, sizeof line);
        if (golden == NULL) {
            puts(line);
        } else if (read_line(golden, expected, sizeof expected) && strcmp(line, expected) == 0 &&
                   is_good) {
            printf("ok %u - %s\n", (unsigned)i + 1, JOBS[i].name);
        } else {
            printf("not ok %u - %s\n# got:      %s\n# expected: %s\n", (unsigned)i + 1,
                   JOBS[i].name, line, expected);
            is_good = false;
        }
        has_failed |= !is_good;
    }
    if (golden != NULL) {
        printf("1..%u\n", (unsigned)JOB_COUNT);
        if (read_line(golden, expected, sizeof expected)) {
            printf("# There is no job for: %s\n", expected);
            has_failed = true;
        }
        fclose(golden);
    }
    wfc_thread_pool_destroy(pool);
    return has_failed;
}
