// The blocks that a world has in memory, by address. Those that nobody holds go when room is
// needed, least recently used first. Every call needs the world's lock.
#ifndef WFC_WORLD_CACHE_H
#define WFC_WORLD_CACHE_H

#include "world/plan.h"

// Its content follows it in memory.
typedef struct block {
    address place;
    struct block *next;          // In its bucket.
    struct block *newer, *older; // Among those that nobody holds.
    size_t bytes;
    uint32_t holds;
    bool is_ready; // From then on its content does not change, and a holder needs no lock for it.

    // Only until it is ready.
    bool is_busy; // A thread is at its desk.
    struct desk *desk;
    uint32_t below_count; // Of those that it holds so far.
    struct block *below[MAX_BELOW];
} block;

typedef struct cache {
    heap *memory;
    uint64_t size, limit; // In bytes of ready blocks that nobody holds.
    uint64_t count, bucket_count;
    block **buckets;
    block *newest, *oldest;
} cache;

block *wfci_cache_find(const cache *blocks, address place);

// Finds a block, or adds one with room for its content. NULL if the memory ran out.
block *wfci_cache_hold(cache *blocks, address place, size_t content_bytes);

// When nobody holds it any more, a block that is not ready is freed at once.
void wfci_cache_drop(cache *blocks, block *held);

static inline void *block_content(block *entry) {
    return entry + 1;
}

#endif
