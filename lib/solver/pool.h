// Distinct domains, each stored once and known by a number. Most cells of a large board start from
// one of a few domains, so this is what lets them all have one.
#ifndef WFC_SOLVER_POOL_H
#define WFC_SOLVER_POOL_H

#include "solver/support.h"

#define NO_DOMAIN UINT32_MAX

// Every pool has these two, for good. A cell that is masked out has the empty one.
enum { EMPTY_DOMAIN, FULL_DOMAIN };

typedef struct pool_entry {
    uint64_t hash;
    uint64_t measure;
    uint32_t state_count;
    uint32_t references;
    uint32_t next; // In its bucket, or among the free entries.
} pool_entry;

typedef struct pool {
    const wfc_model *model;
    heap *memory;
    uint32_t capacity, used, first_free;
    pool_entry *entries;
    uint64_t *domains;
    uint32_t *buckets;

    uint64_t *support;    // Scratch.
    uint32_t cache_size;  // A power of two.
    uint32_t *cached_ids; // The supports of some domains, each at a place that its number gives.
    uint64_t *cached_supports;
} pool;

// False if the memory ran out.
bool wfci_pool_init(pool *domains, const wfc_model *model, heap *memory);

// Takes one reference to the domain with these states. NO_DOMAIN if the memory ran out.
uint32_t wfci_pool_take(pool *domains, const uint64_t *states);

void wfci_pool_drop(pool *domains, uint32_t id);

// What the domain allows in a direction. Valid until the next call.
const uint64_t *wfci_pool_allowed(pool *domains, uint32_t id, uint32_t direction, uint64_t *work);

static inline const uint64_t *pool_domain(const pool *domains, uint32_t id) {
    return domains->domains + (size_t)id * domains->model->tables.word_count;
}

#endif
