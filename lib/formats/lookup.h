// A hash table of positions in someone else's array. The owner compares the items themselves.
#ifndef WFC_FORMATS_LOOKUP_H
#define WFC_FORMATS_LOOKUP_H

#include "base/heap.h"

#define NOT_FOUND UINT32_MAX

typedef struct lookup_slot {
    uint32_t hash, position_after; // The second is 0 in a free slot.
} lookup_slot;

// All zeros is an empty table.
typedef struct lookup {
    lookup_slot *slots;
    uint32_t count, mask;
} lookup;

// Different numbers have different hashes, so a table of numbers needs no comparison.
static inline uint32_t hash_number(uint32_t number) {
    number = (number ^ number >> 16) * 0x9E3779B1U;
    return number ^ number >> 15;
}

uint32_t wfci_hash_bytes(const void *bytes, size_t size);

// Gives the next position that was added with this hash, or NOT_FOUND. `*probe` begins at 0.
static inline uint32_t lookup_next(const lookup *table, uint32_t hash, uint32_t *probe) {
    while (table->slots != NULL) {
        lookup_slot slot = table->slots[(hash + (*probe)++) & table->mask];
        if (slot.position_after == 0 || slot.hash == hash) {
            return slot.position_after - 1;
        }
    }
    return NOT_FOUND;
}

static inline uint32_t lookup_number(const lookup *table, uint32_t number) {
    uint32_t probe = 0;
    return lookup_next(table, hash_number(number), &probe);
}

#define FOR_EACH_MATCH(position, table, hash)                                                      \
    for (uint32_t position##_hash = (hash), position##_probe = 0, position;                        \
         ((position) = lookup_next(table, position##_hash, &position##_probe)) != NOT_FOUND;)

// Makes room for more positions, so that adding them cannot fail.
bool wfci_lookup_reserve(heap *memory, lookup *table, uint32_t extra);

void wfci_lookup_add(lookup *table, uint32_t hash, uint32_t position);

// The same table, with its room, but empty.
lookup wfci_lookup_emptied(lookup table);

#endif
