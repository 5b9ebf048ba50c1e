#include "formats/lookup.h"

#include "base/random.h"

#include <string.h>

enum { FIRST_SIZE = 64 };

uint32_t wfci_hash_bytes(const void *bytes, size_t size) {
    uint64_t hash = size;
    for (size_t i = 0; i < size; i++) {
        hash = (hash + ((const unsigned char *)bytes)[i]) * GOLDEN_GAMMA;
    }
    return (uint32_t)scramble(hash);
}

bool wfci_lookup_reserve(heap *memory, lookup *table, uint32_t extra) {
    uint64_t size = table->slots == NULL ? FIRST_SIZE : (uint64_t)table->mask + 1;
    while (size < ((uint64_t)table->count + extra) * 2) {
        size *= 2;
    }
    if (size - 1 == table->mask) {
        return true;
    }
    lookup grown = {wfci_allocate_zeroed(memory, size, sizeof(lookup_slot)), 0,
                    (uint32_t)(size - 1)};
    if (grown.slots == NULL) {
        return false;
    }
    for (uint32_t i = 0; table->slots != NULL && i <= table->mask; i++) {
        if (table->slots[i].position_after != 0) {
            wfci_lookup_add(&grown, table->slots[i].hash, table->slots[i].position_after - 1);
        }
    }
    wfci_release(memory, table->slots);
    *table = grown;
    return true;
}

void wfci_lookup_add(lookup *table, uint32_t hash, uint32_t position) {
    uint32_t at = hash;
    while (table->slots[at & table->mask].position_after != 0) {
        at++;
    }
    table->slots[at & table->mask] = (lookup_slot){hash, position + 1};
    table->count++;
}

lookup wfci_lookup_emptied(lookup table) {
    if (table.slots != NULL) {
        memset(table.slots, 0, ((size_t)table.mask + 1) * sizeof(lookup_slot));
    }
    table.count = 0;
    return table;
}
