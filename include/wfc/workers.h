/**
 * @file
 * Using several cores. The library starts no thread unless asked, and the output never depends on
 * the number of workers.
 */
#ifndef WFC_WORKERS_H
#define WFC_WORKERS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * One of several pieces of work that may run at the same time. None waits for another.
 * @param context The pointer that was given with the task.
 * @param index Which piece to do.
 * @since 0.1
 */
typedef void (*wfc_task_fn)(void *context, uint32_t index);

/** A job system. An object copies this struct. @since 0.1 */
typedef struct wfc_workers {
    uint32_t struct_size; /**< `sizeof(wfc_workers)`. */
    uint32_t count;       /**< How many tasks are worth running at once. */
    /**
     * Calls `task(context, i)` once for each `i` below `task_count`, on any threads and in any
     * order, and returns when all have returned. It is called on the thread that runs the solver or
     * the request, so on several at once if they share a world. If those are jobs of the same
     * system, it must help with the tasks while it waits, or it may wait for ever.
     */
    void (*run)(void *user, wfc_task_fn task, void *context, uint32_t task_count);
    void *user; /**< Passed to `run`. */
} wfc_workers;

/** The most workers that a ::wfc_thread_pool can have. @since 0.1 */
#define WFC_MAX_WORKERS 1024U

/** A job system for programs that have none. Any thread may use it. @since 0.1 */
typedef struct wfc_thread_pool wfc_thread_pool;

/**
 * Makes a pool. Its threads start when there is first work for them, and sleep between jobs.
 * @param count How many workers, counting the thread that asks for the work, or 0 for one per core
 * that the process may use. In a build without threads every pool has one.
 * @param allocator Where its memory comes from, or `NULL`.
 * @param[out] pool The new pool.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_thread_pool_create(uint32_t count, const wfc_allocator *allocator,
                                          wfc_thread_pool **pool, wfc_error *error);

/**
 * Ends a pool's threads and frees it. No object that was given its workers may run after this.
 * @param pool The pool, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_thread_pool_destroy(wfc_thread_pool *pool);

/**
 * Gives a pool as a job system. Several threads may call its `run` at once, and so may a task.
 * @param pool The pool, or `NULL`.
 * @return Workers that last as long as the pool, or `NULL` for no pool.
 * @since 0.1
 */
WFC_API const wfc_workers *wfc_thread_pool_workers(const wfc_thread_pool *pool);

#ifdef __cplusplus
}
#endif

#endif
