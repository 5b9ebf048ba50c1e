// Gives the controls to a solver, and traces a failure back to the options that were typed.
#ifndef WFC_CLI_CONSTRAIN_H
#define WFC_CLI_CONSTRAIN_H

#include "source.h"

result constrain(const request *asked, const source *from, wfc_solver *solver);

// Lists the options that make a run unsatisfiable. False if it is so without any.
bool name_causes(const request *asked, const source *from, wfc_solver *solver);

#endif
