// Works out a draft's sides from what says which states may touch: b may lie forward of a if a's
// forward key is b's back key or the pair is allowed, unless the pair is forbidden.
#ifndef WFC_MODEL_SIDES_H
#define WFC_MODEL_SIDES_H

#include "model/draft.h"

// Two states that touch along an axis: ends[1] lies forward of ends[0].
typedef struct pair {
    uint16_t ends[2];
} pair;

typedef struct pair_list {
    pair *pairs; // In any order, and they may repeat.
    uint32_t count;
} pair_list;

// By axis. There are at most MAX_PAIRS in all.
typedef struct joints {
    pair_list allowed[WFC_MAX_AXES], forbidden[WFC_MAX_AXES];
} joints;

// Appends that `neighbor` lies next to `state` in a direction.
wfc_status wfci_pairs_add(heap *memory, pair_list by_axis[WFC_MAX_AXES], uint32_t state,
                          uint32_t direction, uint32_t neighbor, wfc_error *error);

// Sets the sides from the draft's keys and from pairs, which it frees.
wfc_status wfci_sides_join(wfc_model *draft, const joints *pairs, wfc_error *error);

#endif
