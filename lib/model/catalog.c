#include "model/catalog.h"

#include "base/random.h"

#include <string.h>

typedef struct catalog_slot {
    uint32_t hash;
    uint32_t entry; // The key's number plus one, or 0 in a free slot.
} catalog_slot;

enum { FIRST_SLOT_COUNT = 256, FIRST_BYTE_ROOM = 1024 };

static uint64_t stir(uint64_t hash, uint64_t bits) {
    hash = (hash ^ bits) * GOLDEN_GAMMA;
    return hash ^ hash >> 32;
}

static ALWAYS_INLINE uint32_t hash_key(const unsigned char *key, size_t size) {
    uint64_t hash = size;
    // The second of each two words is stirred by itself, so only half wait for the one before.
    for (uint64_t bits[2]; size >= sizeof bits; key += sizeof bits, size -= sizeof bits) {
        memcpy(bits, key, sizeof bits);
        hash = stir(hash, bits[0] + stir(0, bits[1]));
    }
    for (uint32_t bits; size >= sizeof bits; key += sizeof bits, size -= sizeof bits) {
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
static ALWAYS_INLINE catalog_slot *probe(const catalog *keys, uint32_t hash, const void *key,
                                         size_t size) {
    for (uint32_t i = hash;; i++) {
        catalog_slot *slot = &keys->slots[i & (keys->slot_count - 1)];
        if (slot->entry == 0 ||
            (slot->hash == hash && catalog_key_size(keys, slot->entry - 1) == size &&
             memcmp(catalog_key(keys, slot->entry - 1), key, size) == 0)) {
            return slot;
        }
    }
}

static bool grow_slots(catalog *keys, uint64_t key_count) {
    uint64_t count = MAX(keys->slot_count, FIRST_SLOT_COUNT);
    while (count / 2 < key_count) {
        count *= 2;
    }
    // More slots than can be numbered are asked for as more memory than there can be.
    uint64_t asked = count > UINT32_MAX ? UINT64_MAX : count;
    catalog_slot *slots = wfci_reserve(keys->memory, &keys->ends, asked / 2, sizeof *keys->ends)
                              ? wfci_allocate_zeroed(keys->memory, asked, sizeof *slots)
                              : NULL;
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

static bool grow_bytes(catalog *keys, uint64_t size) {
    uint64_t room = MAX(size, MAX((uint64_t)keys->byte_room * 2, FIRST_BYTE_ROOM));
    if (!wfci_reserve(keys->memory, &keys->bytes, room, 1)) {
        return false;
    }
    keys->byte_room = (size_t)room;
    return true;
}

bool wfci_catalog_reserve(catalog *keys, uint32_t count, size_t size) {
    uint64_t total = (uint64_t)keys->count + count;
    uint64_t bytes = (uint64_t)catalog_start(keys, keys->count) + size;
    return (total <= keys->slot_count / 2 || grow_slots(keys, total)) &&
           (bytes < keys->byte_room || grow_bytes(keys, bytes));
}

static ALWAYS_INLINE uint32_t find(const catalog *keys, const void *key, size_t size) {
    return keys->count == 0 ? NOT_FOUND : probe(keys, hash_key(key, size), key, size)->entry - 1;
}

static uint32_t add_new(catalog *keys, uint32_t hash, const void *key, size_t size) {
    if (!wfci_catalog_reserve(keys, 1, size)) {
        return NOT_FOUND;
    }
    *probe(keys, hash, key, size) = (catalog_slot){hash, keys->count + 1};
    size_t start = catalog_start(keys, keys->count);
    memcpy(keys->bytes + start, key, size);
    keys->ends[keys->count] = start + size;
    return keys->count++;
}

static ALWAYS_INLINE uint32_t add(catalog *keys, const void *key, size_t size) {
    uint32_t hash = hash_key(key, size);
    uint32_t entry = keys->count == 0 ? 0 : probe(keys, hash, key, size)->entry;
    return entry != 0 ? entry - 1 : add_new(keys, hash, key, size);
}

// Values and pairs of them are looked up for each cell. With its size known, one takes no loop.
#define BY_SIZE(operation, keys, key, size)                                                        \
    ((size) == 4   ? operation(keys, key, 4)                                                       \
     : (size) == 8 ? operation(keys, key, 8)                                                       \
                   : operation(keys, key, size))

uint32_t wfci_catalog_add(catalog *keys, const void *key, size_t size) {
    return BY_SIZE(add, keys, key, size);
}

uint32_t wfci_catalog_find(const catalog *keys, const void *key, size_t size) {
    return BY_SIZE(find, keys, key, size);
}

void wfci_catalog_empty(catalog *keys) {
    if (keys->count > 0) {
        memset(keys->slots, 0, keys->slot_count * sizeof *keys->slots);
        keys->count = 0;
    }
}

void wfci_catalog_free(catalog *keys) {
    wfci_release(keys->memory, keys->bytes);
    wfci_release(keys->memory, keys->ends);
    wfci_release(keys->memory, keys->slots);
    *keys = (catalog){.memory = keys->memory};
}
