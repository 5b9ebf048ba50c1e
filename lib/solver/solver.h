#ifndef WFC_SOLVER_SOLVER_H
#define WFC_SOLVER_SOLVER_H

#include "solver/sweep.h"

// What is left to solve after an edit, apart from where the baseline changes.
typedef struct edit {
    bool is_pending;
    box bounds, changeable;
    uint64_t seed;
} edit;

typedef struct erased_cell {
    uint32_t cell;
    uint16_t state;
} erased_cell;

// constraints/clone.c must know every pointer in here and below.
struct wfc_solver {
    heap memory;
    wfc_model *model;
    wfc_space *space;
    uint64_t seed;
    board board;
    baseline base;
    sweep run;
    effort spent;
    watchers watchers;
    index_list changes;
    bool changes_are_told;
    edit edit;
    erased_cell *erased; // What the last erasure took, in case nothing else is found to fit.
    uint32_t erased_count;
    const enforcement *task; // While the caller's own constraint runs.

    wfc_outcome outcome;
    shared_number is_cancelled;
    shared_number progress; // In PROGRESS_STEPS.
    char explanation[500];
    wfc_spell_fn spell;
    void *spell_user;

    uint32_t *row;           // One row of the space.
    uint64_t *tallies;       // One per state.
    uint32_t *value_weights; // By distinct value. Zero between calls.
    uint32_t *only_sites; // By cell: its site, or NO_CELL for several or none. NULL until needed.
};

static inline source source_of(const wfc_solver *solver, uint32_t site) {
    return wfci_board_source(&solver->board, layout_point(&solver->space->cells, site));
}

static inline cell_name name_site(const wfc_solver *solver, uint32_t site) {
    return wfci_board_name(&solver->board, layout_point(&solver->space->cells, site));
}

// Call it before changing the limits or the decided cells. The next step goes on from there.
void wfci_solver_begin_edit(wfc_solver *solver);

// Writes the explanation of a run that is unsatisfiable or has given up.
void wfci_solver_explain_failure(wfc_solver *solver);

// Adds to the explanation, as far as it fits.
void wfci_solver_append(wfc_solver *solver, const char *format, ...) PRINTF_LIKE(2, 3);

// A value as a user knows it.
typedef struct value_name {
    char text[80];
} value_name;
value_name wfci_name_value(const wfc_solver *solver, uint32_t value);

// Fails with the solver's explanation unless it has an output.
wfc_status wfci_solver_require_solved(const wfc_solver *solver, wfc_error *error);

// One row of a solved output.
void wfci_solver_read_row(const wfc_solver *solver, int32_t y, int32_t z, uint32_t *values);

#endif
