// The platform's threads: POSIX's, Windows', or none.
#ifndef WFC_BASE_THREADS_H
#define WFC_BASE_THREADS_H

#include "base/error.h"
#include "base/shared.h"

#include <wfc/workers.h>

#if !defined(WFC_NO_THREADS) && !defined(_WIN32)
#define HAS_POSIX_THREADS
#include <pthread.h>
#endif

// A mutex with one condition. It must not be moved.
typedef struct monitor {
#if defined(HAS_POSIX_THREADS)
    pthread_mutex_t mutex;
    pthread_cond_t condition;
#elif !defined(WFC_NO_THREADS)
    void *mutex, *condition; // An SRWLOCK and a CONDITION_VARIABLE are one pointer each.
#else
    shared_number is_locked, wakings; // An engine's own threads may still share an object.
#endif
} monitor;

typedef struct thread {
    void (*body)(void *context);
    void *context;
#if defined(HAS_POSIX_THREADS)
    pthread_t handle;
#else
    void *handle;
#endif
} thread;

wfc_status wfci_monitor_open(monitor *guard, wfc_error *error);
void wfci_monitor_close(monitor *guard);

void wfci_lock(monitor *guard);
void wfci_unlock(monitor *guard);

// Gives up the lock until woken. It can also return for no reason.
void wfci_wait(monitor *guard);
void wfci_wake_all(monitor *guard);

// Runs the thread's body. False if the system refuses. The struct must stay until it is joined.
bool wfci_thread_start(thread *runner);
void wfci_thread_join(thread *runner);

// How many cores this process may use, or 0 in a build without threads.
uint32_t wfci_core_count(void);

// Checks and copies a job system from the caller, which may be NULL.
wfc_status wfci_read_workers(const wfc_workers *given, wfc_workers *jobs, wfc_error *error);

#endif
