// Judges outputs by what a model says of its states, with no code of the solver's.
#ifndef WFC_TESTS_FUZZ_REFEREE_H
#define WFC_TESTS_FUZZ_REFEREE_H

#include "fuzz/fuzz.h"

// Checks that `values`, one per cell, break none of the model's rules.
void check_rules(const wfc_model *model, const shape *cells, const uint32_t *values);

// Checks that a model survives saving and loading, and solves a few cells with it.
void try_model(wfc_model *model);

#endif
