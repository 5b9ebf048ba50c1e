// The overlapping model: two patterns may touch if they agree where they overlap.
#ifndef WFC_MODEL_OVERLAPPING_H
#define WFC_MODEL_OVERLAPPING_H

#include "model/draft.h"

// Sets a draft's sides from its values alone.
wfc_status wfci_join_overlaps(wfc_model *draft, wfc_error *error);

#endif
