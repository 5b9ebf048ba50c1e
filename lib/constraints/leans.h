// How a weight, an amount or a door makes some values more or less likely.
#ifndef WFC_CONSTRAINTS_LEANS_H
#define WFC_CONSTRAINTS_LEANS_H

#include "solver/solver.h"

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
