// What the calls that add a pin or a constraint share.
#ifndef WFC_CONSTRAINTS_ADDING_H
#define WFC_CONSTRAINTS_ADDING_H

#include "solver/solver.h"

#include <wfc/constraints.h>

// Checks the caller's values and finds their set. `cell` is for the message, and may be NO_CELL.
wfc_status wfci_read_values(wfc_solver *solver, const uint32_t *values, uint32_t count,
                            uint32_t cell, uint32_t *set, wfc_error *error);

wfc_status wfci_check_cell(const wfc_solver *solver, uint32_t cell, wfc_error *error);

// A zeroed struct of `size` bytes that begins with a constraint, or NULL if the memory ran out.
void *wfci_constraint_create(wfc_solver *solver, const constraint_type *type, size_t size);

// For want of memory: frees a constraint, which may be NULL, and all that was allocated after it.
wfc_status wfci_constraint_abandon(wfc_solver *solver, void *made, wfc_error *error);

// Puts a finished constraint to work, and begins the run again.
void wfci_constraint_add(wfc_solver *solver, constraint *made);

#endif
