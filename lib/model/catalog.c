#include "model/catalog.h"

#include "base/random.h"

#include <string.h>

typedef struct catalog_slot {
    uint32_t hash;
    uint32_t entry; // The key's number plus one, or 0 in a free slot.
} catalog_slot;

enum { FIRST_SLOT_COUNT = 256 };

static uint64_t stir(uint64_t hash, uint64_t bits) {
    hash = (hash ^ bits) * GOLDEN_GAMMA;
    return hash ^ hash >> 32;
}

static uint32_t hash_key(const unsigned char *key, size_t size) {
    uint64_t hash = size;
    for (uint64_t bits; size >= sizeof bits; key += sizeof bits, size -= sizeof bits) {
        memcpy(&bits, key, sizeof bits);
        hash = stir(hash, bits);
    }
    uint64_t rest = 0;
    for (size_t i = 0; i < size; i++) {
        rest = rest << 8 | key[i];
    }
    return (uint32_t)stir(hash, rest);
}

// The slot that holds the key, or else the free one in which it belongs.
static catalog_slot *probe(const catalog *keys, uint32_t hash, const void *key, size_t size) {
    for (uint32_t i = hash;; i++) {
        catalog_slot *slot = &keys->slots[i & (keys->slot_count - 1)];
        if (slot->entry == 0 ||
            (slot->hash == hash && catalog_key_size(keys, slot->entry - 1) == size &&
             memcmp(catalog_key(keys, slot->entry - 1), key, size) == 0)) {
            return slot;
        }
    }
}

static bool grow_slots(catalog *keys) {
    uint64_t count = MAX((uint64_t)keys->slot_count * 2, FIRST_SLOT_COUNT);
    catalog_slot *slots =
        wfci_allocate_zeroed(keys->memory, count > UINT32_MAX ? UINT64_MAX : count, sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    for (uint32_t old = 0; old < keys->slot_count; old++) {
        if (keys->slots[old].entry != 0) {
            uint32_t i = keys->slots[old].hash;
            while (slots[i & (count - 1)].entry != 0) {
                i++;
            }
            slots[i & (count - 1)] = keys->slots[old];
        }
    }
    wfci_release(keys->memory, keys->slots);
    keys->slots = slots;
    keys->slot_count = (uint32_t)count;
    return true;
}

bool wfci_catalog_reserve(catalog *keys, uint32_t count, size_t size) {
    uint64_t total = (uint64_t)keys->count + count;
    while (total > keys->slot_count / 2) {
        if (!grow_slots(keys)) {
            return false;
        }
    }
    uint64_t bytes = (uint64_t)catalog_start(keys, keys->count) + size;
    return wfci_reserve(keys->memory, &keys->bytes, bytes, 1) &&
           wfci_reserve(keys->memory, &keys->ends, total, sizeof *keys->ends);
}

static uint32_t find_hashed(const catalog *keys, uint32_t hash, const void *key, size_t size) {
    return keys->count == 0 ? NOT_FOUND : probe(keys, hash, key, size)->entry - 1;
}

uint32_t wfci_catalog_add(catalog *keys, const void *key, size_t size) {
    uint32_t hash = hash_key(key, size);
    uint32_t number = find_hashed(keys, hash, key, size);
    if (number != NOT_FOUND || !wfci_catalog_reserve(keys, 1, size)) {
        return number;
    }
    *probe(keys, hash, key, size) = (catalog_slot){hash, keys->count + 1};
    size_t start = catalog_start(keys, keys->count);
    memcpy(keys->bytes + start, key, size);
    keys->ends[keys->count] = start + size;
    return keys->count++;
}

uint32_t wfci_catalog_find(const catalog *keys, const void *key, size_t size) {
    return find_hashed(keys, hash_key(key, size), key, size);
}

void wfci_catalog_clear(catalog *keys) {
    wfci_release(keys->memory, keys->bytes);
    wfci_release(keys->memory, keys->ends);
    wfci_release(keys->memory, keys->slots);
    *keys = (catalog){.memory = keys->memory};
}
