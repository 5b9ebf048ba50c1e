#include "threads/harness.h"

#include <sched.h>

typedef struct job {
    wfc_model *model;
    uint32_t width, height, depth, wrap;
    bool must_repair;
} job;

static wfc_solver *make_solver(const job *task, uint64_t seed, const wfc_workers *workers) {
    wfc_space_options cells = {.struct_size = sizeof cells, .wrap = task->wrap};
    wfc_solver_options options = {.struct_size = sizeof options, .seed = seed, .workers = workers};
    wfc_space *space;
    wfc_solver *solver;
    CHECK_OK(wfc_space_create_grid(task->width, task->height, task->depth, &cells, &space, &error));
    CHECK_OK(wfc_solver_create(task->model, space, &options, &solver, &error));
    wfc_space_destroy(space);
    return solver;
}

static wfc_grid *solve(const job *task, uint64_t seed, const wfc_workers *workers,
                       uint64_t budget) {
    wfc_solver *solver = make_solver(task, seed, workers);
    wfc_outcome outcome = WFC_IN_PROGRESS;
    while (outcome == WFC_IN_PROGRESS) {
        CHECK_OK(wfc_solver_advance(solver, budget, &outcome, &error));
    }
    wfc_grid *result;
    CHECK_OK(wfc_solver_result(solver, &result, &error));
    wfc_solver_destroy(solver);
    return result;
}

// A job system as an engine might supply it, which also works in a build without threads.
static void run_on_new_threads(void *calls, wfc_task_fn task, void *context, uint32_t count) {
    *(uint32_t *)calls += count > 1;
    on_threads(task, context, count);
}

static uint64_t first_seed_that_repairs(const job *task) {
    wfc_solver *solver = make_solver(task, 0, NULL);
    wfc_solver_statistics stats = {.struct_size = sizeof stats};
    uint64_t seed = 0;
    while (stats.repairs == 0) {
        CHECK(++seed < 20);
        wfc_solver_reset(solver, seed);
        CHECK_OK(wfc_solver_run(solver, NULL, &error));
        wfc_solver_stats(solver, &stats);
    }
    wfc_solver_destroy(solver);
    return seed;
}

// Destroys the job's model.
static void check_every_way(job task) {
    static const struct {
        uint32_t workers;
        uint64_t budget;
    } WAYS[] = {{1, 333}, {2, UINT64_MAX}, {3, 20011}, {3, 5000}, {8, UINT64_MAX}};
    uint64_t seed = task.must_repair ? first_seed_that_repairs(&task) : 0;
    wfc_grid *expected = solve(&task, seed, NULL, UINT64_MAX);
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        wfc_thread_pool *pool = make_pool(WAYS[i].workers);
        wfc_grid *result = solve(&task, seed, wfc_thread_pool_workers(pool), WAYS[i].budget);
        CHECK(are_equal(result, expected));
        wfc_grid_destroy(result);
        wfc_thread_pool_destroy(pool);
    }
    uint32_t shared_calls = 0;
    wfc_workers engine = {sizeof engine, 4, run_on_new_threads, &shared_calls};
    wfc_grid *result = solve(&task, seed, &engine, UINT64_MAX);
    CHECK(are_equal(result, expected) && shared_calls > 0);
    wfc_grid_destroy(result);
    wfc_grid_destroy(expected);
    wfc_model_destroy(task.model);
}

static void workers_and_steps_never_change_an_unwrapped_output(void) {
    check_every_way((job){noise_model(2, 5, 1), 250, 150, 1, .wrap = 0});
}

static void workers_and_steps_never_change_a_wrapped_output(void) {
    check_every_way((job){noise_model(2, 5, 1), 250, 150, 1, .wrap = WFC_WRAP_X | WFC_WRAP_Y});
}

static void workers_and_steps_never_change_a_3d_output(void) {
    check_every_way((job){noise_model(2, 7, 7), 100, 52, 4, .wrap = WFC_WRAP_X});
}

static void workers_and_steps_never_change_an_output_that_needs_repair(void) {
    check_every_way((job){noise_model(5, 13, 1), 200, 110, 1, .must_repair = true});
    check_every_way((job){noise_model(5, 13, 1), 200, 150, 1, WFC_WRAP_X | WFC_WRAP_Y, true});
}

typedef struct batch {
    job task;
    wfc_grid *results[6];
} batch;

static void solve_one_seed(void *context, uint32_t index) {
    batch *all = context;
    all->results[index] = solve(&all->task, index, NULL, UINT64_MAX);
}

static void solvers_on_several_threads_share_a_model(void) {
    batch all = {.task = {noise_model(3, 8, 1), 40, 40, 1, .wrap = 0}};
    on_threads(solve_one_seed, &all, COUNT_OF(all.results));
    for (uint32_t seed = 0; seed < COUNT_OF(all.results); seed++) {
        wfc_grid *expected = solve(&all.task, seed, NULL, UINT64_MAX);
        CHECK(are_equal(all.results[seed], expected));
        wfc_grid_destroy(expected);
        wfc_grid_destroy(all.results[seed]);
    }
    wfc_model_destroy(all.task.model);
}

static void run_or_watch(void *solver, uint32_t index) {
    if (index == 0) {
        wfc_outcome outcome;
        CHECK_OK(wfc_solver_run(solver, &outcome, &error));
        CHECK(outcome == WFC_CANCELLED);
        return;
    }
    for (double seen = 0; seen < 0.002; sched_yield()) {
        double now = wfc_solver_progress(solver);
        CHECK(now >= seen);
        seen = now;
    }
    wfc_solver_cancel(solver);
}

static void another_thread_follows_and_cancels_a_run(void) {
    job task = {noise_model(3, 8, 1), 3000, 3000, 1, .wrap = 0};
    for (uint32_t count = 1; count <= 3; count += 2) {
        wfc_thread_pool *pool = make_pool(count);
        wfc_solver *solver = make_solver(&task, 0, wfc_thread_pool_workers(pool));
        on_threads(run_or_watch, solver, 2);
        CHECK(wfc_solver_progress(solver) < 1);
        wfc_solver_destroy(solver);
        wfc_thread_pool_destroy(pool);
    }
    wfc_model_destroy(task.model);
}

void test_solver(void) {
    RUN(workers_and_steps_never_change_an_unwrapped_output);
    RUN(workers_and_steps_never_change_a_wrapped_output);
    RUN(workers_and_steps_never_change_a_3d_output);
    RUN(workers_and_steps_never_change_an_output_that_needs_repair);
    RUN(solvers_on_several_threads_share_a_model);
    RUN(another_thread_follows_and_cancels_a_run);
}
