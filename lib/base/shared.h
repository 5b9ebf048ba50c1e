// A number that several threads use at once: a reference count, a flag or a gauge.
#ifndef WFC_BASE_SHARED_H
#define WFC_BASE_SHARED_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef _Atomic uint32_t shared_number;

static inline uint32_t shared_get(const shared_number *number) {
    return atomic_load_explicit(number, memory_order_relaxed);
}

static inline void shared_set(shared_number *number, uint32_t value) {
    atomic_store_explicit(number, value, memory_order_relaxed);
}

// Returns the number, and leaves the next for whoever comes after.
static inline uint32_t shared_take_next(shared_number *number) {
    return atomic_fetch_add_explicit(number, 1, memory_order_relaxed);
}

static inline void add_reference(shared_number *references) {
    atomic_fetch_add(references, 1);
}

// True for the last one.
static inline bool drop_reference(shared_number *references) {
    return atomic_fetch_sub(references, 1) == 1;
}

#endif
