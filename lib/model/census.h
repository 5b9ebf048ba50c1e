// Counts the distinct windows of samples, which become the states of a draft.
#ifndef WFC_MODEL_CENSUS_H
#define WFC_MODEL_CENSUS_H

#include "model/samples.h"

// Sets the draft's states, in the lexicographic order of their values, with weights and levels.
wfc_status wfci_census_take(wfc_model *draft, const sample_set *set, wfc_error *error);

#endif
