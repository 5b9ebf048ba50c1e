// Works out a draft's sides, an axis at a time, from what says which states may touch.
#ifndef WFC_MODEL_SIDES_H
#define WFC_MODEL_SIDES_H

#include "model/draft.h"

// Two states that touch along an axis: ends[1] lies forward of ends[0].
typedef struct pair {
    uint32_t ends[2];
} pair;

typedef struct pair_list {
    pair *pairs; // In any order, and they may repeat.
    uint32_t count;
} pair_list;

// Appends that `neighbor` lies next to `state` in a direction of the list's axis.
wfc_status wfci_pairs_add(heap *memory, pair_list *list, uint32_t state, uint32_t direction,
                          uint32_t neighbor, wfc_error *error);

// State b may lie forward of state a if a's forward key is b's back key or the pair is allowed,
// unless the pair is forbidden.
typedef struct joints {
    // By state, forward and then back: a number below key_count, or NOT_FOUND to match nothing.
    // Both are NULL if there are no keys.
    const uint32_t *keys[2];
    uint32_t key_count;
    pair_list allowed, forbidden;
} joints;

// Sets the sides of both directions of an axis. `known` holds the sides so far, and starts empty.
wfc_status wfci_sides_join(wfc_model *draft, catalog *known, uint32_t axis, const joints *rules,
                           wfc_error *error);

// Hands the sides over to the draft, after the last axis.
wfc_status wfci_sides_finish(wfc_model *draft, catalog *known, wfc_error *error);

#endif
