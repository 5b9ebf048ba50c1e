#include "base/heap.h"
#include "base/threads.h"

#include <wfc/workers.h>

// One call of `run`. It lies on the caller's stack.
typedef struct job {
    struct job *next;
    wfc_task_fn task;
    void *context;
    uint32_t count, begun, finished;
} job;

struct wfc_thread_pool {
    heap memory;
    wfc_workers workers;
    monitor guard;
    job *jobs; // Those with tasks that have not begun, newest first.
    bool is_closing;
    uint32_t thread_count, busy_count;
    thread *threads;
};

// The lock is held before and after.
static void do_next_task(wfc_thread_pool *pool, job *work) {
    uint32_t index = work->begun++;
    if (work->begun == work->count) {
        job **link = &pool->jobs;
        while (*link != work) {
            link = &(*link)->next;
        }
        *link = work->next;
    }
    wfci_unlock(&pool->guard);
    work->task(work->context, index);
    wfci_lock(&pool->guard);
    work->finished++;
}

static void serve(void *context) {
    wfc_thread_pool *pool = context;
    wfci_lock(&pool->guard);
    while (!pool->is_closing) {
        job *work = pool->jobs;
        if (work == NULL) {
            wfci_wait(&pool->guard);
            continue;
        }
        pool->busy_count++;
        do_next_task(pool, work);
        pool->busy_count--;
        if (work->finished == work->count) {
            wfci_wake_all(&pool->guard);
        }
    }
    wfci_unlock(&pool->guard);
}

// A thread that the system refuses only makes the work take longer.
static void start_threads(wfc_thread_pool *pool, uint64_t wanted) {
    while (pool->thread_count < MIN(wanted, pool->workers.count - 1)) {
        thread *runner = &pool->threads[pool->thread_count];
        *runner = (thread){.body = serve, .context = pool};
        if (!wfci_thread_start(runner)) {
            return;
        }
        pool->thread_count++;
    }
}

// The caller works too, so a task may call this without waiting for a free thread.
static void run(void *user, wfc_task_fn task, void *context, uint32_t task_count) {
    wfc_thread_pool *pool = user;
    if (task_count == 0) {
        return;
    }
    wfci_lock(&pool->guard);
    job work = {.next = pool->jobs, .task = task, .context = context, .count = task_count};
    pool->jobs = &work;
    if (task_count > 1) {
        start_threads(pool, (uint64_t)pool->busy_count + task_count - 1);
        wfci_wake_all(&pool->guard);
    }
    while (work.begun < task_count) {
        do_next_task(pool, &work);
    }
    while (work.finished < task_count) {
        wfci_wait(&pool->guard);
    }
    wfci_unlock(&pool->guard); // NOLINT(*StackAddressEscape): its last task took it off the list.
}

wfc_status wfc_thread_pool_create(uint32_t count, const wfc_allocator *allocator,
                                  wfc_thread_pool **pool, wfc_error *error) {
    REQUIRE(pool, error);
    *pool = NULL;
    if (count > WFC_MAX_WORKERS) {
        return FAIL(error, WFC_OVER_LIMIT, "%u workers: the limit is %u", count, WFC_MAX_WORKERS);
    }
    uint32_t cores = wfci_core_count();
    count = cores == 0 ? 1 : count == 0 ? MIN(cores, WFC_MAX_WORKERS) : count;
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_thread_pool) + count * sizeof(thread), allocator, &object,
                              error));
    wfc_thread_pool *made = object;
    wfc_status status = wfci_monitor_open(&made->guard, error);
    if (status != WFC_OK) {
        wfci_heap_close(&made->memory);
        return status;
    }
    made->threads = (thread *)(made + 1);
    made->workers = (wfc_workers){sizeof(wfc_workers), count, run, made};
    *pool = made;
    return WFC_OK;
}

void wfc_thread_pool_destroy(wfc_thread_pool *pool) {
    if (pool == NULL) {
        return;
    }
    wfci_lock(&pool->guard);
    pool->is_closing = true;
    wfci_wake_all(&pool->guard);
    wfci_unlock(&pool->guard);
    for (uint32_t i = 0; i < pool->thread_count; i++) {
        wfci_thread_join(&pool->threads[i]);
    }
    wfci_monitor_close(&pool->guard);
    wfci_heap_close(&pool->memory);
}

const wfc_workers *wfc_thread_pool_workers(const wfc_thread_pool *pool) {
    return pool != NULL ? &pool->workers : NULL;
}
