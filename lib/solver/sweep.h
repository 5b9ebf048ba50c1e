// Solves a board wave by wave, and tries harder wherever a block is stuck.
#ifndef WFC_SOLVER_SWEEP_H
#define WFC_SOLVER_SWEEP_H

#include "solver/blocks.h"
#include "solver/worker.h"

typedef enum sweep_stage {
    SWEEP_PLANNING,
    SWEEP_SURVEYING, // Clears the cells, or only those that the baseline no longer allows.
    SWEEP_SOLVING,   // The first attempt at each block of the wave.
    SWEEP_MENDING,   // Further attempts, one block at a time.
    SWEEP_SOLVED,
    SWEEP_IMPOSSIBLE,
    SWEEP_GAVE_UP
} sweep_stage;

enum { KEPT_CONFLICTS = 16 };

typedef struct sweep {
    const baseline *base;
    const watchers *watchers;
    heap *memory;
    wfc_workers jobs;
    uint32_t worker_count;
    worker *workers;
    uint64_t effort_limit;

    // What this pass is to do.
    uint64_t seed;
    box bounds, changeable;
    bool keeps_states;
    bool may_let_go; // Of the cells outside `changeable`: a new pin may not fit between them.

    sweep_stage stage;
    blocks plan;
    uint32_t cursor;
    uint32_t surveyed_count; // The board's states from here on have never been set.
    wave front;
    shared_number next_member;
    verdict *verdicts; // By member of the wave.
    uint32_t solved_blocks;
    uint32_t restarts;
    uint32_t failures, widening;              // Of the block being mended.
    uint64_t run_work, pass_work, block_work; // Of attempts that have been judged.

    conflict conflicts[KEPT_CONFLICTS]; // Those that ended the last failed attempts.
    uint32_t conflict_count;
} sweep;

wfc_status wfci_sweep_init(sweep *run, const baseline *base, const watchers *all,
                           const wfc_solver_options *options, heap *memory, wfc_error *error);

// Begins a run with nothing decided.
void wfci_sweep_reset(sweep *run, uint64_t seed);

// Stops, and leaves on the board all that is decided so far.
void wfci_sweep_interrupt(sweep *run);

// After an interruption: solves a box of the board, changing decided cells only inside another.
void wfci_sweep_resume(sweep *run, box bounds, box changeable, uint64_t seed);

// Works until the stage is SWEEP_SOLVED or later, or the effort pauses. False if memory ran out.
bool wfci_sweep_advance(sweep *run, effort *spent);

// The domain that a worker has for a cell of the board, or NULL.
const uint64_t *wfci_sweep_domain(const sweep *run, uint32_t cell);

// From 0 to 1. Repair can lower it.
double wfci_sweep_progress(const sweep *run);

// Whether it fills an erased box, and has nothing to meet that the old content did not.
bool wfci_sweep_is_refilling(const sweep *run);

// Whether the states on the board are left from an earlier run.
static inline bool sweep_is_clearing(const sweep *run) {
    return run->stage <= SWEEP_SURVEYING && !run->keeps_states;
}

#endif
