#include "world/cache.h"

#include "base/random.h"

static block **bucket_of(const cache *blocks, address place) {
    uint64_t hash = hash_with(hash_with(place.layer, (uint64_t)place.at[0]), (uint64_t)place.at[1]);
    return &blocks->buckets[hash & (blocks->bucket_count - 1)];
}

block *wfci_cache_find(const cache *blocks, address place) {
    block *entry = blocks->count == 0 ? NULL : *bucket_of(blocks, place);
    while (entry != NULL &&
           (entry->place.at[0] != place.at[0] || entry->place.at[1] != place.at[1] ||
            entry->place.layer != place.layer)) {
        entry = entry->next;
    }
    return entry;
}

static void insert(cache *blocks, block *entry) {
    block **bucket = bucket_of(blocks, entry->place);
    entry->next = *bucket;
    *bucket = entry;
}

static bool add_buckets(cache *blocks) {
    cache old = *blocks;
    uint64_t count = MAX(2 * old.bucket_count, 64);
    block **buckets = wfci_allocate_zeroed(blocks->memory, count, sizeof(block *));
    if (buckets == NULL) {
        return false;
    }
    blocks->buckets = buckets;
    blocks->bucket_count = count;
    for (uint64_t i = 0; i < old.bucket_count; i++) {
        for (block *entry = old.buckets[i], *next; entry != NULL; entry = next) {
            next = entry->next;
            insert(blocks, entry);
        }
    }
    wfci_release(blocks->memory, old.buckets);
    return true;
}

static void discard(cache *blocks, block *entry) {
    block **link = bucket_of(blocks, entry->place);
    while (*link != entry) {
        link = &(*link)->next;
    }
    *link = entry->next;
    blocks->count--;
    wfci_release(blocks->memory, entry);
}

static void take_out_of_line(cache *blocks, block *entry) {
    *(entry->newer != NULL ? &entry->newer->older : &blocks->newest) = entry->older;
    *(entry->older != NULL ? &entry->older->newer : &blocks->oldest) = entry->newer;
    blocks->size -= entry->bytes;
}

block *wfci_cache_hold(cache *blocks, address place, size_t content_bytes) {
    block *entry = wfci_cache_find(blocks, place);
    if (entry != NULL) {
        if (entry->holds++ == 0) {
            take_out_of_line(blocks, entry);
        }
        return entry;
    }
    if (blocks->count == blocks->bucket_count && !add_buckets(blocks)) {
        return NULL;
    }
    entry = wfci_allocate(blocks->memory, 1, sizeof(block) + content_bytes);
    if (entry != NULL) {
        *entry = (block){.place = place, .bytes = sizeof(block) + content_bytes, .holds = 1};
        insert(blocks, entry);
        blocks->count++;
    }
    return entry;
}

void wfci_cache_drop(cache *blocks, block *held) {
    if (--held->holds > 0) {
        return;
    }
    if (!held->is_ready) {
        discard(blocks, held);
        return;
    }
    held->newer = NULL;
    held->older = blocks->newest;
    *(blocks->newest != NULL ? &blocks->newest->newer : &blocks->oldest) = held;
    blocks->newest = held;
    blocks->size += held->bytes;
    while (blocks->oldest != NULL && blocks->size > blocks->limit) {
        block *oldest = blocks->oldest;
        take_out_of_line(blocks, oldest);
        discard(blocks, oldest);
    }
}
