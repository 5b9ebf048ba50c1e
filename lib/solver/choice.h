// Picks the state for a cell that collapses.
#ifndef WFC_SOLVER_CHOICE_H
#define WFC_SOLVER_CHOICE_H

#include "solver/constraint.h"
#include "solver/tally.h"

// A state's lean is the logarithm, in 256ths of a bit, of a factor for its weight.
typedef struct chooser {
    bool is_matching; // The tally is kept up, and leans the choice.
    tally counts;
    int32_t *leans;    // By state.
    uint32_t *weights; // By state.
} chooser;

// False if the memory ran out.
bool wfci_chooser_reserve(chooser *picker, const region *area, uint32_t cell_count);

// At random by weight. States of weight zero have an equal chance if no other is left.
uint32_t wfci_choose_state(chooser *picker, const region *area, uint32_t cell, const watchers *all,
                           uint64_t *random);

#endif
