// A model's states as wfc inspect shows them.
#ifndef WFC_CLI_STATES_H
#define WFC_CLI_STATES_H

#include "source.h"

// A pattern is known by its number, and any other state by its value. The caller frees it.
char *name_state(const source *from, uint32_t state);

// The size of a state's box of values.
void measure_state(const wfc_model *model, uint32_t extent[3]);

// Each state's weight as a percentage. The caller frees them.
double *list_shares(const wfc_model *model);

#endif
