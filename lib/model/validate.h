// Checks that a loaded draft is all that model.h promises, since a right checksum shows only that
// the bytes are as they were written.
#ifndef WFC_MODEL_VALIDATE_H
#define WFC_MODEL_VALIDATE_H

#include "model/draft.h"

// Values, weights, levels, keys and tile names.
wfc_status wfci_validate_states(const wfc_model *draft, wfc_error *error);

static inline wfc_status inconsistent(const char *part, wfc_error *error) {
    return FAIL(error, WFC_BAD_DATA, "the saved model is inconsistent in its %s", part);
}

#endif
