// A finished model: its lifetime, and what a caller can ask of it.
#include "model/model.h"

#include "base/bits.h"
#include "model/order.h"
#include "model/transform.h"

#include <string.h>

void wfc_model_destroy(wfc_model *model) {
    if (model != NULL && drop_reference(&model->references)) {
        wfci_heap_close(&model->memory);
    }
}

uint32_t wfc_model_state_count(const wfc_model *model) {
    return model != NULL ? model->state_count : 0;
}

uint32_t wfc_model_lattice(const wfc_model *model) {
    return model != NULL ? model->lattice : WFC_LATTICE_AUTO;
}

uint32_t wfc_model_axis_count(const wfc_model *model) {
    return model != NULL ? model->direction_count / 2 : 0;
}

uint32_t wfc_model_pattern_size(const wfc_model *model) {
    return model != NULL ? (uint32_t)model->extent[0] : 0;
}

const uint32_t *wfc_model_values(const wfc_model *model, uint32_t *count) {
    if (count != NULL) {
        *count = model != NULL ? model->distinct_count : 0;
    }
    return model != NULL ? model->distinct_values : NULL;
}

const uint32_t *wfc_model_state_values(const wfc_model *model, uint32_t state) {
    return state < wfc_model_state_count(model) ? &model->values[state * model_volume(model)]
                                                : NULL;
}

uint32_t wfc_model_state_weight(const wfc_model *model, uint32_t state) {
    return state < wfc_model_state_count(model) ? model->weights[state] : 0;
}

const char *wfc_model_state_tile(const wfc_model *model, uint32_t state, uint32_t *variant) {
    bool is_tile = state < wfc_model_state_count(model) && model->labels != NULL;
    if (variant != NULL) {
        *variant = is_tile ? model->labels[state].variant : 0;
    }
    return is_tile ? &model->names[model->labels[state].name] : NULL;
}

static bool has_side(const wfc_model *model, uint32_t state, uint32_t direction) {
    return state < wfc_model_state_count(model) && direction < model->direction_count;
}

uint32_t wfc_model_state_neighbors(const wfc_model *model, uint32_t state, uint32_t direction,
                                   uint32_t *neighbors, uint32_t capacity) {
    if (!has_side(model, state, direction)) {
        return 0;
    }
    side_reader reader = read_side(model, side_of(model, state, direction));
    uint32_t count = 0;
    for (span part; next_span(&reader, &part);) {
        for (; part.bits != 0 && neighbors != NULL && count < capacity;
             part.bits &= part.bits - 1) {
            neighbors[count++] = part.word * 64 + lowest_bit(part.bits);
        }
        count += count_bits(part.bits);
    }
    return count;
}

uint32_t wfc_model_allows(const wfc_model *model, uint32_t state, uint32_t direction,
                          uint32_t neighbor) {
    if (!has_side(model, state, direction)) {
        return 0;
    }
    side_reader side = read_side(model, side_of(model, state, direction));
    return spans_have(side.own, neighbor) != spans_have(side.base, neighbor);
}

uint32_t wfc_model_find_state(const wfc_model *model, const uint32_t *values) {
    if (model == NULL || values == NULL) {
        return WFC_NO_STATE;
    }
    uint32_t volume = model_volume(model);
    for (uint32_t start = 0, end = model->state_count; start < end;) {
        uint32_t middle = (start + end) / 2;
        int order = compare_boxes(&model->values[middle * volume], values, volume);
        if (order == 0) {
            return middle;
        }
        if (order < 0) {
            start = middle + 1;
        } else {
            end = middle;
        }
    }
    return WFC_NO_STATE;
}

uint32_t wfc_model_find_tile(const wfc_model *model, const char *tile, uint32_t variant) {
    for (uint32_t state = 0; state < wfc_model_state_count(model) && model->labels && tile;
         state++) {
        tile_label label = model->labels[state];
        if (label.variant == variant && strcmp(&model->names[label.name], tile) == 0) {
            return state;
        }
    }
    return WFC_NO_STATE;
}

uint32_t wfc_model_transform_directions(const wfc_model *model, uint32_t directions,
                                        uint32_t transform) {
    uint32_t turned = 0;
    for (uint32_t direction = 0; directions != 0 && direction < 2 * wfc_model_axis_count(model);
         direction++, directions >>= 1) {
        if ((directions & 1) != 0 && has_transform(model->lattice, transform)) {
            turned |= 1U << wfci_transform_direction(model->lattice, transform, direction);
        }
    }
    return turned;
}
