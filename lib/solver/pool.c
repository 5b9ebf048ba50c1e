#include "solver/pool.h"

#include "base/random.h"

enum { FIRST_CAPACITY = 16, MAX_CACHE_BYTES = 1 << 22 };

static size_t domain_bytes(const pool *domains) {
    return domains->model->tables.word_count * sizeof(uint64_t);
}

static uint32_t *bucket_of(const pool *domains, uint64_t hash) {
    return &domains->buckets[hash & (domains->capacity - 1)];
}

static void add_to_bucket(pool *domains, uint32_t id) {
    uint32_t *bucket = bucket_of(domains, domains->entries[id].hash);
    domains->entries[id].next = *bucket;
    *bucket = id;
}

// Only called when no entry is free.
static bool grow(pool *domains) {
    uint32_t capacity = MAX(2 * domains->capacity, FIRST_CAPACITY);
    size_t support_bytes = domains->model->direction_count * domain_bytes(domains);
    bool is_cache_full =
        capacity > FIRST_CAPACITY && (uint64_t)capacity * support_bytes > MAX_CACHE_BYTES;
    uint32_t cache_size = is_cache_full ? domains->cache_size : capacity;
    if (!wfci_reserve(domains->memory, &domains->entries, capacity, sizeof(pool_entry)) ||
        !wfci_reserve(domains->memory, &domains->domains, capacity, domain_bytes(domains)) ||
        !wfci_reserve(domains->memory, &domains->buckets, capacity, sizeof(uint32_t)) ||
        !wfci_reserve(domains->memory, &domains->cached_ids, cache_size, sizeof(uint32_t)) ||
        !wfci_reserve(domains->memory, &domains->cached_supports, cache_size, support_bytes)) {
        return false;
    }
    domains->cache_size = cache_size;
    memset(domains->cached_ids, 0xFF, cache_size * sizeof(uint32_t));
    domains->capacity = capacity;
    memset(domains->buckets, 0xFF, capacity * sizeof(uint32_t));
    for (uint32_t id = 0; id < domains->used; id++) {
        add_to_bucket(domains, id);
    }
    return true;
}

bool wfci_pool_init(pool *domains, const wfc_model *model, heap *memory) {
    *domains = (pool){.model = model, .memory = memory, .first_free = NO_DOMAIN};
    domains->support = wfci_support_allocate(model, memory);
    return domains->support != NULL && grow(domains);
}

static uint32_t claim_entry(pool *domains) {
    uint32_t id = domains->first_free;
    if (id != NO_DOMAIN) {
        domains->first_free = domains->entries[id].next;
        return id;
    }
    return domains->used < domains->capacity || grow(domains) ? domains->used++ : NO_DOMAIN;
}

uint32_t wfci_pool_take(pool *domains, const uint64_t *states) {
    uint32_t words = domains->model->tables.word_count;
    pool_entry entry = {.references = 1};
    for (uint32_t i = 0; i < words; i++) {
        entry.hash = scramble(entry.hash + states[i]);
    }
    uint32_t id = *bucket_of(domains, entry.hash);
    for (; id != NO_DOMAIN; id = domains->entries[id].next) {
        if (memcmp(pool_domain(domains, id), states, domain_bytes(domains)) == 0) {
            domains->entries[id].references++;
            return id;
        }
    }
    id = claim_entry(domains);
    if (id != NO_DOMAIN) {
        entry.measure = measure_domain(&domains->model->tables, states, words);
        entry.state_count = bits_count(states, words);
        domains->entries[id] = entry;
        memcpy(domains->domains + (size_t)id * words, states, domain_bytes(domains));
        add_to_bucket(domains, id);
    }
    return id;
}

void wfci_pool_drop(pool *domains, uint32_t id) {
    pool_entry *entry = &domains->entries[id];
    if (id <= FULL_DOMAIN || --entry->references != 0) {
        return;
    }
    uint32_t *link = bucket_of(domains, entry->hash);
    while (*link != id) {
        link = &domains->entries[*link].next;
    }
    *link = entry->next;
    entry->next = domains->first_free;
    domains->first_free = id;
    if (domains->cached_ids[id & (domains->cache_size - 1)] == id) {
        domains->cached_ids[id & (domains->cache_size - 1)] = NO_DOMAIN;
    }
}

const uint64_t *wfci_pool_allowed(pool *domains, uint32_t id, uint32_t direction, uint64_t *work) {
    const wfc_model *model = domains->model;
    size_t words = model->tables.word_count;
    uint64_t *cached = domains->cached_supports +
                       (id & (domains->cache_size - 1)) * words * model->direction_count;
    if (domains->cached_ids[id & (domains->cache_size - 1)] != id) {
        domains->cached_ids[id & (domains->cache_size - 1)] = id;
        wfci_support_gather(model, pool_domain(domains, id), domains->support);
        memcpy(cached, domains->support, model->direction_count * domain_bytes(domains));
        *work += 1 + domains->entries[id].state_count / 8;
    }
    return cached + direction * words;
}
