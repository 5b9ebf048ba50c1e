// Stands in for the system's functions that can fail without the caller's allocator or callbacks.
#include "faults/trial.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

static _Thread_local bool inside;

bool set_inside(bool is_inside) {
    bool was_inside = inside;
    inside = is_inside;
    return was_inside;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
#ifdef __GLIBC__

// AddressSanitizer's functions, if it is there, and else glibc's own.
#define DECLARE_ORIGINALS(name, ...)                                                               \
    void *__interceptor_##name(__VA_ARGS__) __attribute__((weak));                                 \
    void *__libc_##name(__VA_ARGS__)
#define ORIGINAL(name) (__interceptor_##name != NULL ? __interceptor_##name : __libc_##name)
DECLARE_ORIGINALS(malloc, size_t size);
DECLARE_ORIGINALS(calloc, size_t count, size_t size);
DECLARE_ORIGINALS(realloc, void *block, size_t size);

// These run before the sanitizer has set itself up.
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

UNCHECKED static bool is_refused(void) {
    if (!inside || !strikes(MALLOC)) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

UNCHECKED void *malloc(size_t size) {
    return is_refused() ? NULL : ORIGINAL(malloc)(size);
}

UNCHECKED void *calloc(size_t count, size_t size) {
    return is_refused() ? NULL : ORIGINAL(calloc)(count, size);
}

UNCHECKED void *realloc(void *block, size_t size) {
    return is_refused() ? NULL : ORIGINAL(realloc)(block, size);
}

#endif

#ifdef WRAPS_THREADS

int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*body)(void *), void *argument);
int __real_pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes);
int __real_pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes);

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*body)(void *), void *argument) {
    bool was_inside = set_inside(false);
    int cause =
        strikes(THREAD) ? EAGAIN : __real_pthread_create(thread, attributes, body, argument);
    set_inside(was_inside);
    return cause;
}

int __wrap_pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes) {
    return strikes(THREAD) ? ENOMEM : __real_pthread_mutex_init(mutex, attributes);
}

int __wrap_pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) {
    return strikes(THREAD) ? ENOMEM : __real_pthread_cond_init(condition, attributes);
}

#endif
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
