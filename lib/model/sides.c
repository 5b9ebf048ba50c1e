#include "model/sides.h"

#include "base/bits.h"

enum { MAX_WORDS = (WFC_MAX_STATES + 63) / 64, MAX_PAIRS = 1 << 27 };

// A set of states that costs only as much as it has words in use.
typedef struct state_set {
    uint64_t words[MAX_WORDS];
    uint64_t touched[MAX_WORDS / 64];
    uint64_t key[2 * MAX_WORDS]; // A side as its catalog has it: word, bits, word, bits...
} state_set;

// Lists of states. List i is from first[i] up to first[i + 1].
typedef struct buckets {
    uint32_t *first;
    uint32_t *states;
} buckets;

// The work on one direction.
typedef struct joiner {
    catalog *known;
    state_set *set;
    buckets matching;    // By key: the states that face back with it.
    uint32_t *key_sides; // By key: the side of those states plus one, or 0 until it is needed.
    buckets allowed, forbidden; // By state.
} joiner;

wfc_status wfci_pairs_add(heap *memory, pair_list *list, uint32_t state, uint32_t direction,
                          uint32_t neighbor, wfc_error *error) {
    if (list->count == MAX_PAIRS) {
        return FAIL(error, WFC_OVER_LIMIT, "more than %d pairs along one axis", MAX_PAIRS);
    }
    if (!wfci_reserve(memory, &list->pairs, list->count + 1, sizeof(pair))) {
        return out_of_memory(memory, error);
    }
    pair *added = &list->pairs[list->count++];
    added->ends[direction % 2] = state;
    added->ends[1 - direction % 2] = neighbor;
    return WFC_OK;
}

// A counting sort of the far ends of pairs by their `near` ends.
static bool sort_pairs(heap *memory, pair_list list, uint32_t near, uint32_t bucket_count,
                       buckets *sorted) {
    sorted->first = wfci_allocate_zeroed(memory, (uint64_t)bucket_count + 1, sizeof(uint32_t));
    sorted->states = wfci_allocate(memory, list.count, sizeof(uint32_t));
    if (sorted->first == NULL || sorted->states == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < list.count; i++) {
        sorted->first[list.pairs[i].ends[near]]++;
    }
    for (uint32_t i = 0; i < bucket_count; i++) {
        sorted->first[i + 1] += sorted->first[i];
    }
    for (uint32_t i = 0; i < list.count; i++) {
        sorted->states[--sorted->first[list.pairs[i].ends[near]]] = list.pairs[i].ends[1 - near];
    }
    return true;
}

static bool sort_keys(wfc_model *draft, const uint32_t *keys, uint32_t key_count, buckets *sorted) {
    pair *pairs = wfci_allocate(&draft->memory, draft->state_count, sizeof *pairs);
    if (pairs == NULL) {
        return false;
    }
    uint32_t count = 0;
    for (uint32_t state = 0; keys != NULL && state < draft->state_count; state++) {
        if (keys[state] != NOT_FOUND) {
            pairs[count++] = (pair){{keys[state], state}};
        }
    }
    bool is_sorted = sort_pairs(&draft->memory, (pair_list){pairs, count}, 0, key_count, sorted);
    wfci_release(&draft->memory, pairs);
    return is_sorted;
}

static bool is_empty(buckets lists, uint32_t list) {
    return lists.first[list] == lists.first[list + 1];
}

static void add_states(state_set *set, buckets lists, uint32_t list) {
    for (uint32_t i = lists.first[list]; i < lists.first[list + 1]; i++) {
        bits_add(set->words, lists.states[i]);
        bits_add(set->touched, lists.states[i] / 64);
    }
}

static void add_known(state_set *set, const catalog *known, uint32_t side) {
    const uint64_t *key = catalog_key(known, side);
    for (size_t i = 0; i < catalog_key_size(known, side) / sizeof *key; i += 2) {
        set->words[key[i]] |= key[i + 1];
        bits_add(set->touched, (uint32_t)key[i]);
    }
}

// Empties the set, and returns the side that it was, or NOT_FOUND if memory ran out.
static uint32_t take_side(state_set *set, catalog *known) {
    size_t length = 0;
    FOR_EACH_BIT (word, set->touched, COUNT_OF(set->touched)) {
        if (set->words[word] != 0) {
            set->key[length++] = word;
            set->key[length++] = set->words[word];
        }
        set->words[word] = 0;
        bits_remove(set->touched, word);
    }
    return wfci_catalog_add(known, set->key, length * sizeof set->key[0]);
}

static uint32_t find_side(joiner *work, uint32_t state, uint32_t key) {
    if (key != NOT_FOUND) {
        if (work->key_sides[key] == 0) {
            add_states(work->set, work->matching, key);
            work->key_sides[key] = take_side(work->set, work->known) + 1;
        }
        uint32_t side = work->key_sides[key] - 1;
        if (side == NOT_FOUND ||
            (is_empty(work->allowed, state) && is_empty(work->forbidden, state))) {
            return side;
        }
        add_known(work->set, work->known, side);
    }
    add_states(work->set, work->allowed, state);
    for (uint32_t i = work->forbidden.first[state]; i < work->forbidden.first[state + 1]; i++) {
        bits_remove(work->set->words, work->forbidden.states[i]);
    }
    return take_side(work->set, work->known);
}

static bool join_direction(wfc_model *draft, catalog *known, uint32_t direction,
                           const joints *rules) {
    heap *memory = &draft->memory;
    uint32_t near = direction % 2;
    joiner work = {.known = known,
                   .set = wfci_allocate_zeroed(memory, 1, sizeof(state_set)),
                   .key_sides = wfci_allocate_zeroed(memory, rules->key_count, sizeof(uint32_t))};
    if (work.set == NULL || work.key_sides == NULL ||
        !sort_keys(draft, rules->keys[1 - near], rules->key_count, &work.matching) ||
        !sort_pairs(memory, rules->allowed, near, draft->state_count, &work.allowed) ||
        !sort_pairs(memory, rules->forbidden, near, draft->state_count, &work.forbidden)) {
        return false;
    }
    const uint32_t *keys = rules->keys[near];
    for (uint32_t state = 0; state < draft->state_count; state++) {
        uint32_t side = find_side(&work, state, keys != NULL ? keys[state] : NOT_FOUND);
        if (side == NOT_FOUND) {
            return false;
        }
        draft->sides[state * draft->direction_count + direction] = side;
    }
    void *blocks[] = {
        work.set,           work.key_sides,      work.matching.first,  work.matching.states,
        work.allowed.first, work.allowed.states, work.forbidden.first, work.forbidden.states};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        wfci_release(memory, blocks[i]);
    }
    return true;
}

wfc_status wfci_sides_join(wfc_model *draft, catalog *known, uint32_t axis, const joints *rules,
                           wfc_error *error) {
    uint64_t count = (uint64_t)draft->state_count * draft->direction_count;
    bool is_joined = wfci_reserve(&draft->memory, &draft->sides, count, sizeof *draft->sides) &&
                     join_direction(draft, known, 2 * axis, rules) &&
                     join_direction(draft, known, 2 * axis + 1, rules);
    return is_joined ? WFC_OK : out_of_memory(&draft->memory, error);
}

wfc_status wfci_sides_finish(wfc_model *draft, catalog *known, wfc_error *error) {
    const uint64_t *keys = catalog_key(known, 0);
    size_t span_size = 2 * sizeof *keys;
    size_t span_count = catalog_start(known, known->count) / span_size;
    draft->side_count = known->count;
    draft->first_span = wfci_allocate(&draft->memory, known->count + 1, sizeof(uint32_t));
    draft->spans = wfci_allocate(&draft->memory, span_count, sizeof(span));
    if (draft->first_span == NULL || draft->spans == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    for (uint32_t side = 0; side <= known->count; side++) {
        draft->first_span[side] = (uint32_t)(catalog_start(known, side) / span_size);
    }
    for (size_t i = 0; i < span_count; i++) {
        draft->spans[i] =
            (span){.word = (uint32_t)keys[2 * i], .bits = keys[2 * i + 1], .base = NO_SIDE};
    }
    wfci_catalog_clear(known);
    return WFC_OK;
}
