#include "model/sides.h"

#include <string.h>

// Lists of states. List i is from first[i] up to first[i + 1].
typedef struct buckets {
    uint32_t *first;
    uint16_t *states;
} buckets;

typedef struct joiner {
    wfc_model *draft;
    catalog sides; // Each key is a side's spans.

    // The side in hand, which costs only as much as it has words in use.
    uint64_t *words;
    uint64_t touched[MAX_STATE_WORDS / 64];
    span *spans;

    // For the direction in hand. The states that face back with a key are a linked list.
    uint32_t *first_holder;     // By key: a state, or WFC_NO_STATE.
    uint32_t *next_holder;      // By state: likewise.
    uint32_t *key_sides;        // By key: the side of its holders, or NO_SIDE until it is needed.
    buckets allowed, forbidden; // By state.
} joiner;

wfc_status wfci_pairs_add(heap *memory, pair_list by_axis[WFC_MAX_AXES], uint32_t state,
                          uint32_t direction, uint32_t neighbor, wfc_error *error) {
    enum { BATCH = 64 };
    pair_list *list = &by_axis[direction / 2];
    if (list->count % BATCH == 0 &&
        !wfci_reserve(memory, &list->pairs, list->count + BATCH, sizeof(pair))) {
        return out_of_memory(memory, error);
    }
    pair *added = &list->pairs[list->count++];
    added->ends[direction % 2] = (uint16_t)state;
    added->ends[1 - direction % 2] = (uint16_t)neighbor;
    return WFC_OK;
}

// A counting sort of the far ends of pairs by their `near` ends. False if memory ran out.
static bool sort_pairs(wfc_model *draft, pair_list list, uint32_t near, buckets *sorted) {
    if (!wfci_reserve_blank(&draft->memory, &sorted->first, draft->state_count + 1,
                            sizeof *sorted->first) ||
        !wfci_reserve_blank(&draft->memory, &sorted->states, list.count, sizeof *sorted->states)) {
        return false;
    }
    memset(sorted->first, 0, (draft->state_count + 1) * sizeof *sorted->first);
    for (uint32_t i = 0; i < list.count; i++) {
        sorted->first[list.pairs[i].ends[near]]++;
    }
    for (uint32_t state = 0; list.count > 0 && state < draft->state_count; state++) {
        sorted->first[state + 1] += sorted->first[state];
    }
    for (uint32_t i = 0; i < list.count; i++) {
        sorted->states[--sorted->first[list.pairs[i].ends[near]]] = list.pairs[i].ends[1 - near];
    }
    return true;
}

static void list_holders(joiner *work, uint32_t direction) {
    const wfc_model *draft = work->draft;
    memset(work->first_holder, 0xFF, key_bound(draft) * sizeof *work->first_holder);
    memset(work->key_sides, 0xFF, key_bound(draft) * sizeof *work->key_sides);
    for (uint32_t state = 0; state < draft->state_count; state++) {
        uint32_t key = *key_of(draft, state, direction);
        if (key != NO_KEY) {
            work->next_holder[state] = work->first_holder[key];
            work->first_holder[key] = state;
        }
    }
}

static void put_state(joiner *work, uint32_t state, bool is_member) {
    (is_member ? bits_add : bits_remove)(work->words, state);
    bits_add(work->touched, state / 64);
}

// Empties the side in hand, and returns its number, or NO_SIDE if memory ran out.
static uint32_t take_side(joiner *work, uint32_t base) {
    uint32_t touched_count = words_for(words_for(work->draft->state_count));
    size_t count = 0;
    FOR_EACH_BIT (word, work->touched, touched_count) {
        work->spans[count] = (span){work->words[word], word, base};
        count += work->words[word] != 0;
        work->words[word] = 0;
    }
    memset(work->touched, 0, sizeof work->touched);
    return count == 0 && base != NO_SIDE
               ? base
               : wfci_catalog_add(&work->sides, work->spans, count * sizeof(span));
}

static uint32_t find_key_side(joiner *work, uint32_t key) {
    if (work->key_sides[key] == NO_SIDE) {
        uint32_t state = work->first_holder[key];
        for (; state != WFC_NO_STATE; state = work->next_holder[state]) {
            put_state(work, state, true);
        }
        work->key_sides[key] = take_side(work, NO_SIDE);
    }
    return work->key_sides[key];
}

// NO_SIDE if memory ran out.
static uint32_t find_side(joiner *work, uint32_t state, uint32_t direction) {
    const wfc_model *draft = work->draft;
    const uint32_t *allowed = &work->allowed.first[state];
    const uint32_t *forbidden = &work->forbidden.first[state];
    uint32_t key = *key_of(draft, state, direction);
    uint32_t base = key != NO_KEY ? find_key_side(work, key) : NO_SIDE;
    bool has_pairs = allowed[0] != allowed[1] || forbidden[0] != forbidden[1];
    if (key != NO_KEY && (base == NO_SIDE || !has_pairs)) {
        return base;
    }
    // Only a pair that overrules the keys makes a difference.
    for (uint32_t i = allowed[0]; i < allowed[1]; i++) {
        uint32_t neighbor = work->allowed.states[i];
        put_state(work, neighbor, !keys_match(draft, state, direction, neighbor));
    }
    for (uint32_t i = forbidden[0]; i < forbidden[1]; i++) {
        uint32_t neighbor = work->forbidden.states[i];
        put_state(work, neighbor, keys_match(draft, state, direction, neighbor));
    }
    return take_side(work, base);
}

// False if memory ran out.
static bool join_direction(joiner *work, const joints *pairs, uint32_t direction) {
    wfc_model *draft = work->draft;
    if (!sort_pairs(draft, pairs->allowed[direction / 2], direction % 2, &work->allowed) ||
        !sort_pairs(draft, pairs->forbidden[direction / 2], direction % 2, &work->forbidden)) {
        return false;
    }
    list_holders(work, opposite(direction));
    for (uint32_t state = 0; state < draft->state_count; state++) {
        uint32_t side = find_side(work, state, direction);
        if (side == NO_SIDE) {
            return false;
        }
        draft->sides[state * draft->direction_count + direction] = side;
    }
    return true;
}

static wfc_status hand_over(wfc_model *draft, const catalog *sides, wfc_error *error) {
    draft->side_count = sides->count;
    draft->spans = (span *)(void *)sides->bytes;
    draft->first_span = wfci_allocate(&draft->memory, sides->count + 1, sizeof(uint32_t));
    if (draft->first_span == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    for (uint32_t side = 0; side <= sides->count; side++) {
        draft->first_span[side] = (uint32_t)(catalog_start(sides, side) / sizeof(span));
    }
    return WFC_OK;
}

wfc_status wfci_sides_join(wfc_model *draft, const joints *pairs, wfc_error *error) {
    heap *memory = &draft->memory;
    uint32_t count = draft->state_count;
    draft->sides = wfci_allocate(memory, count, draft->direction_count * sizeof *draft->sides);
    joiner work = {.draft = draft,
                   .sides = {.memory = memory},
                   .words = wfci_allocate_zeroed(memory, words_for(count), sizeof(uint64_t)),
                   .spans = wfci_allocate(memory, words_for(count), sizeof(span)),
                   .first_holder = wfci_allocate(memory, key_bound(draft), sizeof(uint32_t)),
                   .next_holder = wfci_allocate(memory, count, sizeof(uint32_t)),
                   .key_sides = wfci_allocate(memory, key_bound(draft), sizeof(uint32_t))};
    bool has_all = draft->sides && work.words && work.spans && work.first_holder &&
                   work.next_holder && work.key_sides;
    for (uint32_t axis = 0; has_all && 2 * axis < draft->direction_count; axis++) {
        has_all = join_direction(&work, pairs, 2 * axis) &&
                  join_direction(&work, pairs, opposite(2 * axis));
        wfci_release(memory, pairs->allowed[axis].pairs);
        wfci_release(memory, pairs->forbidden[axis].pairs);
    }
    return has_all ? hand_over(draft, &work.sides, error) : out_of_memory(memory, error);
}
