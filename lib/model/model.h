// A model as the solver sees it, however it was made.
#ifndef WFC_MODEL_MODEL_H
#define WFC_MODEL_MODEL_H

#include "base/bits.h"
#include "base/heap.h"
#include "base/shared.h"
#include "grid/layout.h"
#include "model/order.h"
#include "model/tables.h"

#include <wfc/model.h>

// Weights are scaled to add up to about this, and a weight above zero stays above zero.
enum { WEIGHT_TOTAL = 1 << 24 };

enum { MAX_STATE_WORDS = (WFC_MAX_STATES + 63) / 64 };

// Where along the vertical coordinate (y in 2D, z in 3D) a state was seen. `ground` goes by these.
enum level {
    LEVEL_INSIDE = 1, // Anywhere but across the seam.
    LEVEL_FIRST = 2,  // Touching coordinate 0: the top in 2D, the bottom in 3D.
    LEVEL_LAST = 4,   // Touching the last coordinate, and not across the seam.
    LEVEL_SEAM = 8    // LEVEL_SEAM << (k - 1): with its last k rows across the seam.
};

// A key that matches none.
#define NO_KEY UINT32_MAX

// The base of a side that has none.
#define NO_SIDE UINT32_MAX

// The members of a set of states that lie in one word of a bitset.
typedef struct span {
    uint64_t bits;
    uint32_t word;
    uint32_t base; // The same in all the spans of a side.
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

    uint32_t *distinct_values; // In rising order.
    uint32_t distinct_count;

    // A side is a set of states that may lie next to some state. States share their sides, which
    // keeps a model's size in proportion to its states. The relation is symmetric: b is in a's side
    // for a direction exactly when a is in b's side for the opposite one.
    uint32_t side_count;
    uint32_t *sides; // [state * direction_count + direction]
    // A side's spans are in the order of their words, and none is empty. If they name a base, which
    // is an earlier side that has none, they hold only the states in which the two differ. So a
    // tile with an exclusion needs no copy of all that its socket allows.
    uint32_t *first_span; // Side i has the spans from first_span[i] up to first_span[i + 1].
    span *spans;

    // What the sides were made from: see sides.h. A state that has a key has that key's side, or
    // one with that for its base. NULL if the values imply the keys, as those of patterns do.
    uint32_t *keys; // [state * direction_count + direction]

    // Only for a tiled model, and otherwise NULL.
    tile_label *labels; // By state.
    char *names;        // End to end, each with its zero byte.
    uint32_t names_size;

    tables tables;
};

// What is left of some spans.
typedef struct span_range {
    const span *next, *end;
} span_range;

static inline span_range own_spans(const wfc_model *model, uint32_t side) {
    return (span_range){model->spans + model->first_span[side],
                        model->spans + model->first_span[side + 1]};
}

static inline bool spans_have(span_range spans, uint32_t state) {
    while (spans.next != spans.end) {
        const span *middle = spans.next + (spans.end - spans.next) / 2;
        if (middle->word == state / 64) {
            return bits_has(&middle->bits, state % 64);
        }
        if (middle->word < state / 64) {
            spans.next = middle + 1;
        } else {
            spans.end = middle;
        }
    }
    return false;
}

static inline uint32_t base_of(span_range own) {
    return own.next != own.end ? own.next->base : NO_SIDE;
}

static inline uint32_t side_of(const wfc_model *model, uint32_t state, uint32_t direction) {
    return model->sides[state * model->direction_count + direction];
}

static inline uint32_t *key_of(const wfc_model *model, uint32_t state, uint32_t direction) {
    return &model->keys[state * model->direction_count + direction];
}

typedef struct side_reader {
    span_range own, base;
} side_reader;

static inline side_reader read_side(const wfc_model *model, uint32_t side) {
    span_range own = own_spans(model, side);
    uint32_t base = base_of(own);
    return (side_reader){own, base != NO_SIDE ? own_spans(model, base) : (span_range){0}};
}

// The next word in which the side has members. False if there is none.
static inline bool next_span(side_reader *reader, span *part) {
    do {
        uint32_t own = reader->own.next != reader->own.end ? reader->own.next->word : UINT32_MAX;
        uint32_t base =
            reader->base.next != reader->base.end ? reader->base.next->word : UINT32_MAX;
        part->word = MIN(own, base);
        if (part->word == UINT32_MAX) {
            return false;
        }
        part->bits = (own <= base ? reader->own.next++->bits : 0) ^
                     (base <= own ? reader->base.next++->bits : 0);
    } while (part->bits == 0);
    return true;
}

// Adds the members of a side to a bitset.
static inline void add_side(const wfc_model *model, uint32_t side, uint64_t *states) {
    span_range own = own_spans(model, side);
    if (base_of(own) == NO_SIDE) {
        for (; own.next != own.end; own.next++) {
            states[own.next->word] |= own.next->bits;
        }
        return;
    }
    span part;
    for (side_reader reader = read_side(model, side); next_span(&reader, &part);) {
        states[part.word] |= part.bits;
    }
}

// Among the model's distinct values, or NOT_FOUND.
static inline uint32_t place_of_value(const wfc_model *model, uint32_t value) {
    return place_among(model->distinct_values, model->distinct_count, value);
}

static inline uint32_t model_volume(const wfc_model *model) {
    return (uint32_t)(model->extent[0] * model->extent[1] * model->extent[2]);
}

#endif
