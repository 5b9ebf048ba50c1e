// The samples that a model learns from, checked and with every default settled.
#ifndef WFC_MODEL_SAMPLES_H
#define WFC_MODEL_SAMPLES_H

#include "model/draft.h"

// What the caller asked to have learned.
typedef struct lesson {
    wfc_grid *const *grids;
    uint32_t sample_count;
    uint32_t pattern_size;
    wfc_learn_options options;
} lesson;

typedef struct sample {
    const uint32_t *values;
    layout cells;
    double weight; // At most 1.
    bool is_plain; // It has one value and was left to wrap, so it has no top or bottom either.
} sample;

typedef struct sample_set {
    sample *samples;
    uint32_t count;
    uint32_t transforms; // Bit k is set if transform k of the lattice is learned.
    wfc_transform_fn transform;
    void *user;
} sample_set;

// What the public calls that learn have in common. `fill` gets the lesson as its source.
wfc_status wfci_learn(draft_fn fill, lesson *asked, const wfc_learn_options *options,
                      wfc_model **model, wfc_error *error);

// Also sets the draft's lattice, directions, extent and turns_over.
wfc_status wfci_samples_read(wfc_model *draft, const lesson *asked, sample_set *set,
                             wfc_error *error);

// Fails for samples that are too rich to learn from: states the problem, then its likely cause.
wfc_status wfci_samples_refuse(const wfc_model *draft, const sample_set *set, wfc_error *error,
                               const char *format, ...) PRINTF_LIKE(4, 5);

static inline uint32_t transform_value(const sample_set *set, uint32_t value, uint32_t transform) {
    return transform == 0 || set->transform == NULL ? value
                                                    : set->transform(set->user, value, transform);
}

// Moves on to the next cell in the order of a grid. False after the last one.
static inline bool next_point(const int32_t size[3], point *position) {
    for (uint32_t i = 0; i < 3; i++) {
        if (++position->at[i] < size[i]) {
            return true;
        }
        position->at[i] = 0;
    }
    return false;
}

#endif
