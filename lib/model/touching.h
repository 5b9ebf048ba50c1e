// Which values of a sample touch, and so where it can wrap.
#ifndef WFC_MODEL_TOUCHING_H
#define WFC_MODEL_TOUCHING_H

#include "model/samples.h"

// Takes two values that touch, the forward one last. False ends the walk.
typedef bool (*meet_fn)(void *user, const uint32_t values[2]);

// Reports each different pair along an axis at least once. False if `meet` ended it.
bool wfci_walk_pairs(const sample *source, uint32_t axis, meet_fn meet, void *user);

// Wraps x and y, each if its seam joins no two values that way round that the sample never does.
// A sample of one value, however small, goes on without end in every direction.
wfc_status wfci_wrap_where_harmless(heap *memory, sample *source, wfc_error *error);

#endif
