// Carries out one attempt: searches a region, then writes what it found to the board.
#ifndef WFC_SOLVER_WORKER_H
#define WFC_SOLVER_WORKER_H

#include "solver/search.h"

typedef enum worker_stage { WORKER_IDLE, WORKER_SEARCHING, WORKER_LEAVING } worker_stage;

typedef struct verdict {
    search_stage stage; // Solved only if the board now has the solution.
    bool is_whole_board;
    uint64_t work;
    conflict last_conflict;
} verdict;

typedef struct worker {
    search hunt;
    effort spent;
    worker_stage stage;
    uint32_t cursor;
    bool keeps_states;
    uint64_t began_at;
    uint32_t member; // Of the wave: whose verdict this will be.
} worker;

// The search must have room for the attempt.
void wfci_worker_begin(worker *hand, const attempt *plan);

// Works until its own effort pauses, or it is done: then it fills in the verdict and is idle.
void wfci_worker_advance(worker *hand, verdict *result);

// Ends the attempt now, and leaves on the board what it has decided so far.
void wfci_worker_interrupt(worker *hand);

// Ends the attempt now, and writes no more of it.
void wfci_worker_abandon(worker *hand);

// The domain that the worker has for a cell of the board, or NULL.
const uint64_t *wfci_worker_domain(const worker *hand, uint32_t cell);

// How much of its core it has decided, from 0 to 1.
double wfci_worker_progress(const worker *hand);

// Tells the watchers that a cell is as the board and the baseline say. `scratch` is one domain.
void wfci_notice_board_cell(const watchers *all, const baseline *base, uint32_t cell,
                            uint64_t *scratch);

#endif
