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

// Puts a finished constraint to work, and begins the run again.
void wfci_constraint_add(wfc_solver *solver, constraint *made);

// By state: in 256ths, how many rows of its pattern the set's values would fill, since a choice
// adds about one row to what is decided. NULL if the memory ran out.
uint16_t *wfci_affinities(wfc_solver *solver, uint32_t set);

// The lean that stands for a factor of 0 or more.
int32_t wfci_lean_of(double factor);

// Leans each state of a domain as far as its affinity says.
void wfci_add_leans(const wfc_model *model, const uint16_t *affinities, int32_t lean,
                    const uint64_t *domain, int32_t *leans);

// Scales the frequencies that are matched by a lean, or with NOT_MATCHED, leaves states out of the
// matching because something else steers them. False if the memory ran out.
#define NOT_MATCHED INT32_MIN
bool wfci_retarget(wfc_solver *solver, const uint16_t *affinities, int32_t lean);

#endif
