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
        count > UINT32_MAX ? NULL : wfci_allocate_zeroed(keys->memory, count, sizeof *slots);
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

uint32_t wfci_catalog_add(catalog *keys, const void *key, size_t size) {
    if (keys->count >= keys->slot_count / 2 && !grow_slots(keys)) {
        return NOT_FOUND;
    }
    uint32_t hash = hash_key(key, size);
    catalog_slot *slot = probe(keys, hash, key, size);
    if (slot->entry == 0) {
        size_t start = catalog_start(keys, keys->count);
        if (!wfci_reserve(keys->memory, &keys->bytes, (uint64_t)start + size, 1) ||
            !wfci_reserve(keys->memory, &keys->ends, keys->count + 1, sizeof *keys->ends)) {
            return NOT_FOUND;
        }
        memcpy(keys->bytes + start, key, size);
        keys->ends[keys->count++] = start + size;
        *slot = (catalog_slot){hash, keys->count};
    }
    return slot->entry - 1;
}

uint32_t wfci_catalog_find(const catalog *keys, const void *key, size_t size) {
    return keys->count == 0 ? NOT_FOUND : probe(keys, hash_key(key, size), key, size)->entry - 1;
}

void wfci_catalog_clear(catalog *keys) {
    wfci_release(keys->memory, keys->bytes);
    wfci_release(keys->memory, keys->ends);
    wfci_release(keys->memory, keys->slots);
    *keys = (catalog){.memory = keys->memory};
}
