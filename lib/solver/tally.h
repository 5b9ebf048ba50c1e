// Matches frequencies: counts the states in a region's decided cells, and leans each choice toward
// those that are rarer there than in the model.
#ifndef WFC_SOLVER_TALLY_H
#define WFC_SOLVER_TALLY_H

#include "solver/region.h"

typedef struct tally {
    const uint32_t *targets; // See `watchers`.
    uint32_t total;
    uint32_t *placed;  // By state.
    uint16_t *counted; // By cell: the state that it counts for, or UNDECIDED.
} tally;

// False if the memory ran out.
bool wfci_tally_reserve(tally *counts, const region *area, uint32_t cell_count);

// Its cells are then to be added as they are loaded.
void wfci_tally_reset(tally *counts, const region *area, const uint32_t *targets);
void wfci_tally_add(tally *counts, const region *area, uint32_t first, uint32_t end);

// Call it when the cell's domain may have changed.
void wfci_tally_update(tally *counts, const region *area, uint32_t cell);

// Whether the states counted so far are much too unlike the model's frequencies.
bool wfci_tally_has_drifted(const tally *counts, const wfc_model *model);

// The logarithm of the factor for a state's weight, in 256ths of a bit.
int32_t wfci_tally_lean(const tally *counts, uint32_t state);

#endif
