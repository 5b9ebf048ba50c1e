// Decides the core of one region: choose a cell, collapse it, propagate, recover.
#ifndef WFC_SOLVER_SEARCH_H
#define WFC_SOLVER_SEARCH_H

#include "solver/changes.h"
#include "solver/kernel.h"
#include "solver/repair.h"

typedef enum search_stage {
    SEARCH_LOADING,
    SEARCH_SEEDING,
    SEARCH_PROPAGATING,
    SEARCH_UNDOING,
    SEARCH_ERASING,
    SEARCH_SAVING,
    SEARCH_SOLVED,
    SEARCH_STUCK,     // Neither a solution nor a proof, in the work that it was given.
    SEARCH_IMPOSSIBLE // Every choice has failed, with nothing assumed: the board has no solution.
} search_stage;

typedef struct attempt {
    frame frame;
    uint64_t seed;
    uint64_t work_limit;
    bool is_exhaustive; // Backtrack without end, and never repair.
} attempt;

typedef struct choice {
    uint64_t mark; // The trail's length before it.
    uint32_t cell, state;
} choice;

typedef struct search {
    region area;
    kernel loops;
    repair mender;
    change_list *listener; // Or NULL.

    search_stage stage;
    uint32_t cursor;
    uint64_t random;
    uint64_t give_up_at;
    bool is_exhaustive;
    bool is_complete; // No possibility has been skipped, so running out of them is a proof.

    choice *choices;
    uint32_t choice_count;
    uint64_t settled_mark; // The trail's length before the propagation in hand.
    uint64_t seed_end;     // From the mark to here, the trail holds the cells that began it.
    uint64_t undo_at;
    uint64_t oldest_mark; // History before this has been overwritten.
    uint32_t backtracks;  // Since the fewest cells were open.
    uint32_t fewest_open;
    uint32_t failed_cell;   // Where the last contradiction was.
    bool will_ban;          // After undoing: ban the last choice, or else repair.
    uint64_t careful_until; // The decision up to which nothing is put off.
} search;

// False if the memory ran out.
bool wfci_search_init(search *hunt, const baseline *base, const wfc_solver_options *options,
                      heap *memory);

// Makes room for an attempt, so that beginning it allocates nothing. False if the memory ran out.
bool wfci_search_reserve(search *hunt, const attempt *plan);

// False if the memory ran out.
bool wfci_search_begin(search *hunt, const attempt *plan, const effort *spent);

// Works until the stage is SEARCH_SOLVED or later, or the effort pauses.
void wfci_search_advance(search *hunt, effort *spent);

#endif
