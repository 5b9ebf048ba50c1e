// Decides the core of one region: choose a cell, collapse it, propagate, recover.
#ifndef WFC_SOLVER_SEARCH_H
#define WFC_SOLVER_SEARCH_H

#include "solver/choice.h"
#include "solver/history.h"
#include "solver/kernel.h"
#include "solver/repair.h"

typedef enum search_stage {
    SEARCH_LOADING,
    SEARCH_SEEDING,
    SEARCH_SAVING,
    SEARCH_PROPAGATING,
    SEARCH_DECIDING, // Paused before a decision, with every constraint enforced.
    SEARCH_UNDOING,
    SEARCH_ERASING,
    SEARCH_SOLVED,
    SEARCH_STUCK,     // Neither a solution nor a proof, in the work that it was given.
    SEARCH_IMPOSSIBLE // Every choice has failed, with nothing assumed: the board has no solution.
} search_stage;

typedef struct attempt {
    frame frame;
    uint64_t seed;
    uint64_t work_limit;
    bool is_first;
    bool is_exhaustive; // Backtrack without end, and never repair.
} attempt;

// Where a cell ran out of states, for telling the user.
typedef struct conflict {
    uint32_t cell;               // On the board, or NO_CELL.
    uint16_t neighbors[2];       // States that lay next to it, or UNDECIDED.
    const constraint_type *rule; // NULL for the model's own rules.
} conflict;

typedef struct search {
    region area;
    kernel loops;
    chooser picker;
    history past;
    repair mender;
    const watchers *watchers;
    uint32_t matching; // WFC_MATCHING_ON or _OFF, or _AUTO for only where frequencies drift.
    bool is_eager;     // No propagation is ever put off.

    attempt plan;
    search_stage stage;
    uint32_t cursor;
    uint64_t random;
    uint64_t give_up_at;
    uint64_t stretch_end;     // The work at which changes are next noticed, or 0 between stretches.
    uint64_t first_unnoticed; // On the trail.
    bool is_complete;         // No possibility has been skipped, so running out of them is a proof.
    bool will_ban;            // After undoing: ban the last choice, or else repair.
    uint32_t wariness;
    uint32_t lazy_limit; // The region's eager limit while all goes well.
    uint32_t backtracks; // Since the fewest cells were open.
    uint32_t fewest_open;
    uint64_t careful_until; // The decision at which the eager limit falls back.
    uint32_t failed_cell;
    conflict last_conflict;
} search;

// The work of one visit to a cell, in which limits are given.
static inline uint64_t visit_cost(const wfc_model *model) {
    const tables *table = &model->tables;
    return (uint64_t)domain_cost(table->word_count) * (table->byte_rows == NULL ? 8 : 1);
}

// False if the memory ran out.
bool wfci_search_init(search *hunt, const baseline *base, const watchers *all,
                      const wfc_solver_options *options, heap *memory);

// Makes room for an attempt. False if the memory ran out.
bool wfci_search_reserve(search *hunt, const attempt *plan);

// Begins an attempt that there is room for. From here on nothing is allocated.
void wfci_search_begin(search *hunt, const attempt *plan, const effort *spent);

// Works until the stage is SEARCH_SOLVED or later, or the effort pauses.
void wfci_search_advance(search *hunt, effort *spent);

#endif
