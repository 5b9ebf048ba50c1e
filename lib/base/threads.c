#if defined(__linux__) && !defined(_GNU_SOURCE)
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity.
#endif

#include "base/threads.h"

#if defined(WFC_NO_THREADS)

// With nothing to sleep on, a monitor spins.
static bool open_monitor(monitor *guard) {
    shared_set(&guard->is_locked, false);
    shared_set(&guard->wakings, 0);
    return true;
}

void wfci_monitor_close(monitor *guard) {
    (void)guard;
}

void wfci_lock(monitor *guard) {
    while (shared_swap(&guard->is_locked, true)) {
    }
}

void wfci_unlock(monitor *guard) {
    shared_swap(&guard->is_locked, false);
}

// It keeps off the lock meanwhile, or the thread that it waits for could seldom take it.
void wfci_wait(monitor *guard) {
    uint32_t seen = shared_get(&guard->wakings);
    wfci_unlock(guard);
    while (shared_get(&guard->wakings) == seen) {
    }
    wfci_lock(guard);
}

void wfci_wake_all(monitor *guard) {
    shared_add(&guard->wakings, 1);
}

bool wfci_thread_start(thread *runner) {
    (void)runner;
    return false;
}

void wfci_thread_join(thread *runner) {
    (void)runner;
}

uint32_t wfci_core_count(void) {
    return 0;
}

#elif defined(_WIN32)

#include <process.h>
#include <windows.h>

_Static_assert(sizeof(SRWLOCK) == sizeof(void *) && sizeof(CONDITION_VARIABLE) == sizeof(void *),
               "a monitor holds both as pointers");

static SRWLOCK *mutex_of(monitor *guard) {
    return (SRWLOCK *)&guard->mutex;
}

static CONDITION_VARIABLE *condition_of(monitor *guard) {
    return (CONDITION_VARIABLE *)&guard->condition;
}

static bool open_monitor(monitor *guard) {
    InitializeSRWLock(mutex_of(guard));
    InitializeConditionVariable(condition_of(guard));
    return true;
}

void wfci_monitor_close(monitor *guard) {
    (void)guard;
}

void wfci_lock(monitor *guard) {
    AcquireSRWLockExclusive(mutex_of(guard));
}

void wfci_unlock(monitor *guard) {
    ReleaseSRWLockExclusive(mutex_of(guard));
}

void wfci_wait(monitor *guard) {
    SleepConditionVariableSRW(condition_of(guard), mutex_of(guard), INFINITE, 0);
}

void wfci_wake_all(monitor *guard) {
    WakeAllConditionVariable(condition_of(guard));
}

static unsigned __stdcall enter(void *argument) {
    thread *runner = argument;
    runner->body(runner->context);
    return 0;
}

bool wfci_thread_start(thread *runner) {
    runner->handle = (void *)_beginthreadex(NULL, 0, enter, runner, 0, NULL);
    return runner->handle != NULL;
}

void wfci_thread_join(thread *runner) {
    WaitForSingleObject(runner->handle, INFINITE);
    CloseHandle(runner->handle);
}

uint32_t wfci_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

#else

#include <sched.h>
#include <unistd.h>

static bool open_monitor(monitor *guard) {
    if (pthread_mutex_init(&guard->mutex, NULL) != 0) {
        return false;
    }
    if (pthread_cond_init(&guard->condition, NULL) != 0) {
        pthread_mutex_destroy(&guard->mutex);
        return false;
    }
    return true;
}

void wfci_monitor_close(monitor *guard) {
    pthread_cond_destroy(&guard->condition);
    pthread_mutex_destroy(&guard->mutex);
}

void wfci_lock(monitor *guard) {
    pthread_mutex_lock(&guard->mutex);
}

void wfci_unlock(monitor *guard) {
    pthread_mutex_unlock(&guard->mutex);
}

void wfci_wait(monitor *guard) {
    pthread_cond_wait(&guard->condition, &guard->mutex);
}

void wfci_wake_all(monitor *guard) {
    pthread_cond_broadcast(&guard->condition);
}

static void *enter(void *argument) {
    thread *runner = argument;
    runner->body(runner->context);
    return NULL;
}

bool wfci_thread_start(thread *runner) {
    return pthread_create(&runner->handle, NULL, enter, runner) == 0;
}

void wfci_thread_join(thread *runner) {
    pthread_join(runner->handle, NULL);
}

uint32_t wfci_core_count(void) {
#if defined(CPU_COUNT) && defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (uint32_t)CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : (uint32_t)online;
}

#endif

wfc_status wfci_monitor_open(monitor *guard, wfc_error *error) {
    return open_monitor(guard)
               ? WFC_OK
               : FAIL(error, WFC_OUT_OF_MEMORY, "out of memory: the system has no mutex to give");
}

wfc_status wfci_read_workers(const wfc_workers *given, wfc_workers *jobs, wfc_error *error) {
    TRY(wfci_read_options(given, jobs, sizeof *jobs, "wfc_workers", error));
    if (jobs->count > 1 && jobs->run == NULL) {
        return FAIL(error, WFC_BAD_ARGUMENT, "%u workers need a run callback", jobs->count);
    }
    return WFC_OK;
}
