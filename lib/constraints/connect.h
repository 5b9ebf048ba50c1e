#ifndef WFC_CONSTRAINTS_CONNECT_H
#define WFC_CONSTRAINTS_CONNECT_H

#include "solver/solver.h"

// Whether a constraint keeps the sites of this set of values joined.
bool wfci_is_connected(const wfc_solver *solver, uint32_t set);

#endif
