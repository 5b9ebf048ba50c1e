// Numbers distinct keys (patterns, overlaps, names) in the order in which they first come. A hash
// finds the candidates and the bytes decide, so the numbers do not depend on the hash.
#ifndef WFC_MODEL_CATALOG_H
#define WFC_MODEL_CATALOG_H

#include "base/heap.h"

#define NOT_FOUND UINT32_MAX

// An empty catalog is zeroed but for its heap.
typedef struct catalog {
    heap *memory;
    uint32_t count;
    char *bytes;  // The keys end to end, so keys of whole words stay aligned.
    size_t *ends; // Where each key ends in `bytes`.
    struct catalog_slot *slots;
    uint32_t slot_count; // A power of two. `ends` has room for half as many keys.
    size_t byte_room;
} catalog;

// The key's number, which is the old count for a new key. NOT_FOUND if memory ran out, and then
// nothing has changed.
uint32_t wfci_catalog_add(catalog *keys, const void *key, size_t size);

// Makes sure that adding `count` more keys, of `size` bytes in all, will not fail.
bool wfci_catalog_reserve(catalog *keys, uint32_t count, size_t size);

uint32_t wfci_catalog_find(const catalog *keys, const void *key, size_t size);

// Forgets the keys, but keeps their room.
void wfci_catalog_empty(catalog *keys);

// Frees the keys and leaves the catalog empty.
void wfci_catalog_free(catalog *keys);

static inline size_t catalog_start(const catalog *keys, uint32_t number) {
    return number == 0 ? 0 : keys->ends[number - 1];
}

// Valid until the next key is added.
static inline const void *catalog_key(const catalog *keys, uint32_t number) {
    return keys->bytes + catalog_start(keys, number);
}

static inline size_t catalog_key_size(const catalog *keys, uint32_t number) {
    return keys->ends[number] - catalog_start(keys, number);
}

#endif
