#ifndef WFC_SOLVER_SOLVER_H
#define WFC_SOLVER_SOLVER_H

#include "solver/sweep.h"

struct wfc_solver {
    heap memory;
    wfc_model *model;
    wfc_space *space;
    board board;
    baseline base;
    sweep run;
    effort spent;
    change_list changes;
    wfc_outcome outcome;
    shared_number is_cancelled;
    shared_number progress; // In PROGRESS_STEPS.
    char explanation[256];

    uint32_t *row;     // One row of the space.
    uint64_t *tallies; // One per state.
};

// Fails with the solver's explanation unless it has an output.
wfc_status wfci_solver_require_solved(const wfc_solver *solver, wfc_error *error);

// One row of a solved output.
void wfci_solver_read_row(const wfc_solver *solver, int32_t y, int32_t z, uint32_t *values);

#endif
