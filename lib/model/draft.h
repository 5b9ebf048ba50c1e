// Making a model. It is put together as a draft, whose heap also holds whatever the work needs,
// and the finished model is a tight copy of that.
#ifndef WFC_MODEL_DRAFT_H
#define WFC_MODEL_DRAFT_H

#include "model/bounds.h"
#include "model/catalog.h"
#include "model/model.h"

// Fills in all of a zeroed draft but its heap, references, distinct values and tables, from
// whatever `source` is.
typedef wfc_status (*draft_fn)(wfc_model *draft, const void *source, wfc_error *error);

wfc_status wfci_model_make(draft_fn fill, const void *source, const wfc_allocator *allocator,
                           wfc_model **model, wfc_error *error);

// Sets the lattice, the directions and the extent. Only a graph's `axis_count` is read.
void wfci_draft_shape(wfc_model *draft, uint32_t lattice, uint32_t axis_count,
                      uint32_t pattern_size);

// Allocates zeroed values, weights and levels, once the shape and the state count are set.
wfc_status wfci_draft_allocate(wfc_model *draft, wfc_error *error);

// Allocates the keys, each as NO_KEY.
wfc_status wfci_draft_allocate_keys(wfc_model *draft, wfc_error *error);

// Sets the weights from one number per state. They are finite, none is negative, and one is not 0.
void wfci_draft_weigh(wfc_model *draft, const double *weights);

// The most states that a draft of its extent can have.
static inline uint32_t state_limit(const wfc_model *draft) {
    return MIN(WFC_MAX_STATES, MAX_MODEL_VALUES / model_volume(draft));
}

static inline uint32_t every_level(const wfc_model *draft) {
    return ((uint32_t)LEVEL_SEAM << (draft->extent[0] - 1)) - 1;
}

// Each key is below this, or NO_KEY. Keys along different axes have nothing to do with each other.
static inline uint32_t key_bound(const wfc_model *draft) {
    return 2 * draft->state_count;
}

static inline bool keys_match(const wfc_model *draft, uint32_t state, uint32_t direction,
                              uint32_t neighbor) {
    uint32_t key = *key_of(draft, state, direction);
    return key != NO_KEY && key == *key_of(draft, neighbor, opposite(direction));
}

// False for a negative, infinite or NaN weight.
bool wfci_is_weight(double weight);

// `weight / largest`, but above zero if the weight is. A quotient is rounded once, so it depends on
// the ratio alone: 1:3 and 1000:3000 give the same bits.
double wfci_relative_weight(double weight, double largest);

#endif
