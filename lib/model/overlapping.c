#include "model/overlapping.h"

#include "base/bits.h"
#include "model/census.h"
#include "model/sides.h"

#include <string.h>

// A model of this many patterns only copies its sample, at great cost, if fewer than one of its
// sides in RARE_CHOICE offers more than one neighbour.
enum { MANY_PATTERNS = 4096, RARE_CHOICE = 50 };

// Copies what a pattern shares with its neighbour in a direction, and returns how many values.
static size_t copy_overlap(const wfc_model *draft, uint32_t state, uint32_t direction,
                           uint32_t *overlap) {
    size_t volume = model_volume(draft);
    size_t slice = 1;
    for (uint32_t axis = 0; axis < direction / 2; axis++) {
        slice *= (size_t)draft->extent[axis];
    }
    size_t run = slice * (size_t)(draft->extent[direction / 2] - 1);
    const uint32_t *values = &draft->values[state * volume + (direction % 2 == 0 ? slice : 0)];
    size_t length = 0;
    for (size_t start = 0; start < volume; start += run + slice, length += run) {
        memcpy(&overlap[length], &values[start], run * sizeof *values);
    }
    return length;
}

// A key is the number of an overlap. False if memory ran out.
static bool number_overlaps(wfc_model *draft, uint32_t direction, catalog *known,
                            uint32_t *overlap) {
    for (uint32_t state = 0; state < draft->state_count; state++) {
        size_t length = copy_overlap(draft, state, direction, overlap);
        uint32_t key = wfci_catalog_add(known, overlap, length * sizeof *overlap);
        if (key == NOT_FOUND) {
            return false;
        }
        *key_of(draft, state, direction) = key;
    }
    return true;
}

wfc_status wfci_join_overlaps(wfc_model *draft, wfc_error *error) {
    heap *memory = &draft->memory;
    TRY(wfci_draft_allocate_keys(draft, error));
    uint32_t *overlap = wfci_allocate(memory, model_volume(draft), sizeof *overlap);
    catalog known = {.memory = memory};
    for (uint32_t axis = 0; 2 * axis < draft->direction_count; axis++) {
        wfci_catalog_empty(&known);
        if (overlap == NULL || !number_overlaps(draft, 2 * axis, &known, overlap) ||
            !number_overlaps(draft, opposite(2 * axis), &known, overlap)) {
            return out_of_memory(memory, error);
        }
    }
    wfci_catalog_free(&known);
    TRY(wfci_sides_join(draft, &(joints){0}, error));
    if (model_volume(draft) > 1) {
        wfci_release(memory, draft->keys);
        draft->keys = NULL;
    }
    return WFC_OK;
}

static bool only_copies(const wfc_model *draft) {
    uint32_t side_count = draft->state_count * draft->direction_count;
    uint32_t choices = 0;
    for (uint32_t i = 0; i < side_count; i++) {
        span_range side = own_spans(draft, draft->sides[i]);
        choices +=
            side.end != side.next && (side.end != side.next + 1 || count_bits(side.next->bits) > 1);
    }
    return draft->state_count >= MANY_PATTERNS && choices < side_count / RARE_CHOICE;
}

static wfc_status learn_overlapping(wfc_model *draft, const void *source, wfc_error *error) {
    const lesson *asked = source;
    if (is_hexagonal(asked->options.lattice)) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "the overlapping model needs square or cubic cells: use the adjacent model for "
                    "a hexagonal sample");
    }
    sample_set set;
    TRY(wfci_samples_read(draft, asked, &set, error));
    TRY(wfci_census_take(draft, &set, error));
    TRY(wfci_join_overlaps(draft, error));
    if (only_copies(draft)) {
        return wfci_samples_refuse(draft, &set, error,
                                   "nearly all of the %u patterns fit together in one way only, so "
                                   "an output could only copy the sample",
                                   draft->state_count);
    }
    return WFC_OK;
}

wfc_status wfc_model_create_overlapping(wfc_grid *const *samples, uint32_t sample_count,
                                        uint32_t pattern_size, const wfc_learn_options *options,
                                        wfc_model **model, wfc_error *error) {
    REQUIRE(model, error);
    *model = NULL;
    lesson asked = {.grids = samples, .sample_count = sample_count, .pattern_size = pattern_size};
    return wfci_learn(learn_overlapping, &asked, options, model, error);
}
