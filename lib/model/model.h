// A model as the solver sees it, however it was made.
#ifndef WFC_MODEL_MODEL_H
#define WFC_MODEL_MODEL_H

#include "base/heap.h"
#include "base/shared.h"
#include "grid/layout.h"
#include "model/tables.h"

#include <wfc/model.h>

// Weights are scaled to add up to about this, and a weight above zero stays above zero.
enum { WEIGHT_TOTAL = 1 << 24 };

// Where along the vertical coordinate (y in 2D, z in 3D) a state was seen. `ground` goes by these.
enum level {
    LEVEL_INSIDE = 1, // Anywhere but across the seam.
    LEVEL_FIRST = 2,  // Touching coordinate 0: the top in 2D, the bottom in 3D.
    LEVEL_LAST = 4,   // Touching the last coordinate, and not across the seam.
    LEVEL_SEAM = 8    // LEVEL_SEAM << (k - 1): with its last k rows across the seam.
};

// The members of a set of states that lie in one word of a bitset.
typedef struct span {
    uint64_t bits;
    uint32_t word;
} span;

// Which tile a state is.
typedef struct tile_label {
    uint32_t name; // Where it starts in the model's names.
    uint32_t variant;
} tile_label;

struct wfc_model {
    heap memory;
    shared_number references;
    uint32_t lattice; // Never WFC_LATTICE_AUTO.
    uint32_t direction_count;
    uint32_t state_count;
    bool turns_over; // A symmetry has mixed up top and bottom, so `ground` has no meaning.

    // A state is a box of values of this size: a pattern, or 1x1x1 for a tile.
    // States are in the lexicographic order of their values, and no two are equal.
    int32_t extent[3];
    uint32_t *values;  // State by state, each box in the order of a grid.
    uint32_t *weights; // By state.
    uint32_t *levels;  // By state.

    // A side is a set of states that may lie next to some state. States share their sides, which
    // keeps a model's size in proportion to its states. The relation is symmetric: b is in a's side
    // for a direction exactly when a is in b's side for the opposite one.
    uint32_t side_count;
    uint32_t *sides; // [state * direction_count + direction]
    // A side's spans are in the order of their words, and none is empty.
    uint32_t *first_span; // Side i has the spans from first_span[i] up to first_span[i + 1].
    span *spans;

    // Only for a tiled model, and otherwise NULL.
    tile_label *labels; // By state.
    char *names;        // End to end, each with its zero byte.
    uint32_t names_size;

    tables tables;
};

// Orders two boxes of values as the states are ordered: below 0 if `a` comes first.
static inline int compare_boxes(const uint32_t *a, const uint32_t *b, uint32_t volume) {
    for (uint32_t i = 0; i < volume; i++) {
        if (a[i] != b[i]) {
            return a[i] < b[i] ? -1 : 1;
        }
    }
    return 0;
}

// The spans of a state's side: none for a state or direction that the model lacks.
static inline uint32_t find_spans(const wfc_model *model, uint32_t state, uint32_t direction,
                                  const span **spans) {
    if (state >= model->state_count || direction >= model->direction_count) {
        return 0;
    }
    uint32_t side = model->sides[state * model->direction_count + direction];
    *spans = &model->spans[model->first_span[side]];
    return model->first_span[side + 1] - model->first_span[side];
}

static inline uint32_t model_volume(const wfc_model *model) {
    return (uint32_t)(model->extent[0] * model->extent[1] * model->extent[2]);
}

#endif
