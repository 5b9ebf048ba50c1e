// Matches frequencies: counts the states in a region's decided cells, and leans each choice toward
// those that are rarer there than in the model.
#ifndef WFC_SOLVER_TALLY_H
#define WFC_SOLVER_TALLY_H

#include "solver/region.h"

typedef struct tally {
    const uint32_t *targets; // See `watchers`.
    uint32_t total;
    uint32_t loaded;   // The total when the region was loaded.
    uint32_t *placed;  // By state.
    uint16_t *counted; // By cell: the state that it counts for, or UNDECIDED.

    // As of the last refresh.
    int32_t *leans;    // By state: the logarithm of a factor for its weight, in 256ths of a bit.
    uint32_t neediest; // The state that is furthest short, if that is beyond chance, or UNDECIDED.
    uint32_t cells_to_go;
    int32_t *own_leans;
    struct side_lean *side_leans;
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

// Brings the leans up to date, if enough has changed.
void wfci_tally_refresh(tally *counts, const wfc_model *model, bool only_holds_drift,
                        effort *spent);

// The least uncertain cells often have no choice of the state that is needed most. Now and then
// this returns an open cell that has, to be collapsed out of turn, and otherwise NO_CELL.
uint32_t wfci_tally_cell_to_plant(const tally *counts, const region *area, uint64_t *random);

#endif
