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
     * order, and returns when all have returned.
     */
    void (*run)(void *user, wfc_task_fn task, void *context, uint32_t task_count);
    void *user; /**< Passed to `run`. */
} wfc_workers;

#ifdef __cplusplus
}
#endif

#endif
