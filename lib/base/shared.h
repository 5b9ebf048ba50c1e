// A number that several threads use at once: a reference count, a flag or a gauge.
#ifndef WFC_BASE_SHARED_H
#define WFC_BASE_SHARED_H

#include <stdbool.h>
#include <stdint.h>

#if defined(_MSC_VER) // Its C11 atomics are an experimental option.

#include <intrin.h>

typedef long shared_number;

static inline uint32_t shared_get(const shared_number *number) {
    return (uint32_t)__iso_volatile_load32((const volatile int *)number);
}

static inline void shared_set(shared_number *number, uint32_t value) {
    __iso_volatile_store32((volatile int *)number, (int)value);
}

static inline uint32_t shared_add(shared_number *number, uint32_t amount) {
    return (uint32_t)_InterlockedExchangeAdd(number, (long)amount);
}

static inline uint32_t shared_swap(shared_number *number, uint32_t value) {
    return (uint32_t)_InterlockedExchange(number, (long)value);
}

#else

#include <stdatomic.h>

typedef _Atomic uint32_t shared_number;

static inline uint32_t shared_get(const shared_number *number) {
    return atomic_load_explicit(number, memory_order_relaxed);
}

static inline void shared_set(shared_number *number, uint32_t value) {
    atomic_store_explicit(number, value, memory_order_relaxed);
}

// These two return what the number was, and order the accesses around them as a lock does.
static inline uint32_t shared_add(shared_number *number, uint32_t amount) {
    return atomic_fetch_add(number, amount);
}

static inline uint32_t shared_swap(shared_number *number, uint32_t value) {
    return atomic_exchange(number, value);
}

#endif

// Returns the number, and leaves the next for whoever comes after.
static inline uint32_t shared_take_next(shared_number *number) {
    return shared_add(number, 1);
}

// Holding an object does not change it, so a constant one will do.
static inline void add_reference(const shared_number *references) {
    shared_add((shared_number *)references, 1);
}

// True for the last one.
static inline bool drop_reference(shared_number *references) {
    return shared_add(references, UINT32_MAX) == 1;
}

#endif
