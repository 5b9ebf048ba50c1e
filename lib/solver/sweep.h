// Solves a board block by block, and tries harder wherever a block is stuck.
#ifndef WFC_SOLVER_SWEEP_H
#define WFC_SOLVER_SWEEP_H

#include "solver/blocks.h"
#include "solver/search.h"

typedef enum sweep_stage {
    SWEEP_CLEARING,
    SWEEP_STARTING,
    SWEEP_SEARCHING,
    SWEEP_LEAVING,
    SWEEP_SOLVED,
    SWEEP_IMPOSSIBLE,
    SWEEP_GAVE_UP
} sweep_stage;

typedef struct sweep {
    board *board;
    blocks plan;
    search hunt;
    uint64_t effort_limit;

    sweep_stage stage;
    uint64_t seed;
    uint64_t first_work; // The effort's work when the sweep began.
    uint32_t cursor;
    uint32_t block;
    uint32_t failures; // Of this block.
    uint32_t widening;
    uint64_t attempt_began, last_attempt_work;
    uint32_t failed_cell; // On the board.
} sweep;

// False if the memory ran out.
bool wfci_sweep_init(sweep *run, board *cells, const baseline *base,
                     const wfc_solver_options *options, heap *memory);

void wfci_sweep_reset(sweep *run, uint64_t seed);

// Works until the stage is SWEEP_SOLVED or later, or the effort pauses. False if memory ran out.
bool wfci_sweep_advance(sweep *run, effort *spent);

// The domain that the region in hand has for a cell of the board, or NULL.
const uint64_t *wfci_sweep_domain(const sweep *run, uint32_t cell);

// From 0 to 1. Repair can lower it.
double wfci_sweep_progress(const sweep *run);

#endif
