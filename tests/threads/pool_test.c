#include "threads/harness.h"

#include <pthread.h>
#include <sched.h>

enum { MOST_TASKS = 40 };

#if defined(WFC_NO_THREADS)
static const bool HAS_THREADS = false;
#else
static const bool HAS_THREADS = true;
#endif

// Not atomic: the sanitizer then also checks that `run` orders the tasks before its return.
static void count_visit(void *visits, uint32_t index) {
    ((uint32_t *)visits)[index]++;
}

static void run_jobs_of_every_size(void *pool, uint32_t index) {
    const wfc_workers *workers = wfc_thread_pool_workers(pool);
    (void)index;
    for (uint32_t count = 0; count <= MOST_TASKS; count++) {
        uint32_t visits[MOST_TASKS] = {0};
        workers->run(workers->user, count_visit, visits, count);
        for (uint32_t i = 0; i < MOST_TASKS; i++) {
            CHECK(visits[i] == (i < count));
        }
    }
}

static void each_task_runs_once_for_any_callers_and_inside_tasks(void) {
    const uint32_t counts[] = {1, 2, 3, 8};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        wfc_thread_pool *pool = make_pool(counts[i]);
        const wfc_workers *workers = wfc_thread_pool_workers(pool);
        CHECK(workers->count == (HAS_THREADS ? counts[i] : 1));
        run_jobs_of_every_size(pool, 0);
        on_threads(run_jobs_of_every_size, pool, 4);
        workers->run(workers->user, run_jobs_of_every_size, pool, 10);
        wfc_thread_pool_destroy(pool);
    }
}

static void wait_for_the_others(void *missing, uint32_t index) {
    (void)index;
    atomic_fetch_sub((atomic_uint *)missing, 1);
    while (atomic_load((atomic_uint *)missing) > 0) {
        sched_yield();
    }
}

// It would never end otherwise.
static void all_workers_run_at_once(void) {
    wfc_thread_pool *pool = make_pool(5);
    const wfc_workers *workers = wfc_thread_pool_workers(pool);
    for (int round = 0; round < 3; round++) {
        atomic_uint missing = workers->count;
        workers->run(workers->user, wait_for_the_others, &missing, workers->count);
        CHECK(missing == 0);
    }
    wfc_thread_pool_destroy(pool);
}

static void check_thread(void *caller, uint32_t index) {
    (void)index;
    CHECK(pthread_equal(pthread_self(), *(pthread_t *)caller));
}

static void one_worker_is_the_caller(void) {
    wfc_thread_pool *pool = make_pool(1);
    const wfc_workers *workers = wfc_thread_pool_workers(pool);
    pthread_t self = pthread_self();
    workers->run(workers->user, check_thread, &self, 100);
    wfc_thread_pool_destroy(pool);
}

static void counts_have_a_default_and_a_limit(void) {
    wfc_thread_pool *pool = make_pool(0);
    CHECK(wfc_thread_pool_workers(pool)->count >= 1);
    wfc_thread_pool_destroy(pool);
    CHECK(wfc_thread_pool_create(WFC_MAX_WORKERS + 1, NULL, &pool, NULL) == WFC_OVER_LIMIT);
    wfc_allocator tiny = {.struct_size = sizeof tiny, .limit = 1};
    CHECK(wfc_thread_pool_create(2, &tiny, &pool, NULL) == WFC_OUT_OF_MEMORY);
    CHECK(pool == NULL && wfc_thread_pool_workers(pool) == NULL);
    wfc_thread_pool_destroy(pool);
}

void test_pool(void) {
    RUN(each_task_runs_once_for_any_callers_and_inside_tasks);
    RUN(all_workers_run_at_once);
    RUN(one_worker_is_the_caller);
    RUN(counts_have_a_default_and_a_limit);
}
