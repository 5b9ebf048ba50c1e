#include "model/draft.h"

#include "model/order.h"

#include <float.h>
#include <string.h>

bool wfci_is_weight(double weight) {
    return weight >= 0 && weight <= DBL_MAX;
}

double wfci_relative_weight(double weight, double largest) {
    return weight > 0 ? MAX(weight / largest, DBL_MIN) : 0;
}

// No product feeds a sum here, so no compiler can fuse the two and round differently.
void wfci_draft_weigh(wfc_model *draft, const double *weights) {
    double largest = 0;
    double total = 0;
    for (uint32_t state = 0; state < draft->state_count; state++) {
        largest = MAX(largest, weights[state]);
    }
    for (uint32_t state = 0; state < draft->state_count; state++) {
        total += wfci_relative_weight(weights[state], largest);
    }
    for (uint32_t state = 0; state < draft->state_count; state++) {
        double share = wfci_relative_weight(weights[state], largest) / total;
        draft->weights[state] = weights[state] > 0 ? MAX((uint32_t)(share * WEIGHT_TOTAL), 1) : 0;
    }
}

void wfci_draft_shape(wfc_model *draft, uint32_t lattice, uint32_t axis_count,
                      uint32_t pattern_size) {
    draft->lattice = lattice;
    draft->direction_count =
        2 * (lattice == WFC_LATTICE_GRAPH ? axis_count : lattice_axes(lattice));
    draft->extent[0] = draft->extent[1] = (int32_t)pattern_size;
    draft->extent[2] = lattice == WFC_LATTICE_CUBIC ? (int32_t)pattern_size : 1;
}

wfc_status wfci_draft_allocate(wfc_model *draft, wfc_error *error) {
    heap *memory = &draft->memory;
    uint64_t count = draft->state_count;
    draft->values = wfci_allocate_zeroed(memory, count * model_volume(draft), sizeof(uint32_t));
    draft->weights = wfci_allocate_zeroed(memory, count, sizeof(uint32_t));
    draft->levels = wfci_allocate_zeroed(memory, count, sizeof(uint32_t));
    bool has_all = draft->values && draft->weights && draft->levels;
    return has_all ? WFC_OK : out_of_memory(memory, error);
}

wfc_status wfci_draft_allocate_keys(wfc_model *draft, wfc_error *error) {
    size_t size = draft->direction_count * sizeof *draft->keys;
    draft->keys = wfci_allocate(&draft->memory, draft->state_count, size);
    if (draft->keys == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    memset(draft->keys, 0xFF, draft->state_count * size);
    return WFC_OK;
}

static wfc_status list_distinct_values(wfc_model *draft, wfc_error *error) {
    uint32_t volume = model_volume(draft);
    if (volume == 1) {
        draft->distinct_values = draft->values;
        draft->distinct_count = draft->state_count;
        return WFC_OK;
    }
    catalog seen = {.memory = &draft->memory};
    for (uint32_t i = 0; i < draft->state_count * volume; i++) {
        if (wfci_catalog_add(&seen, &draft->values[i], sizeof(uint32_t)) == NOT_FOUND) {
            return out_of_memory(&draft->memory, error);
        }
        if (seen.count > WFC_MAX_STATES) {
            return FAIL(error, WFC_OVER_LIMIT,
                        "more than %d different values: use small samples with few colours",
                        WFC_MAX_STATES);
        }
    }
    const uint32_t *values = catalog_key(&seen, 0);
    uint32_t *sorted = wfci_order_boxes(&draft->memory, values, seen.count, 1);
    if (sorted == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    for (uint32_t i = 0; i < seen.count; i++) {
        sorted[i] = values[sorted[i]];
    }
    draft->distinct_values = sorted;
    draft->distinct_count = seen.count;
    wfci_catalog_free(&seen);
    return WFC_OK;
}

// Points an array of the model, which is still the draft's, at a copy of its own.
static bool adopt(wfc_model *model, void *array_pointer, uint64_t count, size_t size) {
    void *original;
    memcpy(&original, array_pointer, sizeof original);
    if (original == NULL) {
        return true;
    }
    void *copy = wfci_allocate(&model->memory, count, size);
    if (copy == NULL) {
        return false;
    }
    memcpy(copy, original, (size_t)count * size);
    memcpy(array_pointer, &copy, sizeof copy);
    return true;
}

static wfc_status copy_draft(const wfc_model *draft, wfc_model **copy, wfc_error *error) {
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_model), &draft->memory.allocator, &object, error));
    wfc_model *model = *copy = object;
    heap own = model->memory;
    memcpy(model, draft, sizeof *model);
    model->memory = own;
    shared_set(&model->references, 1);

    // While both exist, they count against one memory limit.
    uint64_t limit = own.allocator.limit;
    uint64_t borrowed = limit == 0 ? 0 : MIN(draft->memory.used, limit - own.used);
    model->memory.used += borrowed;
    uint64_t count = model->state_count;
    bool has_all = adopt(model, &model->values, count * model_volume(model), sizeof(uint32_t)) &&
                   adopt(model, &model->weights, count, sizeof(uint32_t)) &&
                   adopt(model, &model->levels, count, sizeof(uint32_t)) &&
                   adopt(model, &model->distinct_values, model->distinct_count, sizeof(uint32_t)) &&
                   adopt(model, &model->sides, count * model->direction_count, sizeof(uint32_t)) &&
                   adopt(model, &model->keys, count * model->direction_count, sizeof(uint32_t)) &&
                   adopt(model, &model->labels, count, sizeof(tile_label)) &&
                   adopt(model, &model->names, model->names_size, 1) &&
                   adopt(model, &model->first_span, model->side_count + 1, sizeof(uint32_t)) &&
                   adopt(model, &model->spans, draft->first_span[model->side_count], sizeof(span));
    wfc_status status = has_all ? WFC_OK : out_of_memory(&model->memory, error);
    model->memory.used -= borrowed;
    return status;
}

wfc_status wfci_model_make(draft_fn fill, const void *source, const wfc_allocator *allocator,
                           wfc_model **model, wfc_error *error) {
    wfc_model draft = {0};
    wfc_model *made = NULL;
    TRY(wfci_heap_open(&draft.memory, allocator, error));
    wfc_status status = fill(&draft, source, error);
    if (status == WFC_OK) {
        status = list_distinct_values(&draft, error);
    }
    if (status == WFC_OK) {
        status = copy_draft(&draft, &made, error);
    }
    wfci_heap_close(&draft.memory);
    if (status == WFC_OK) {
        status = wfci_tables_build(made, error);
    }
    if (status != WFC_OK) {
        wfc_model_destroy(made);
        return status;
    }
    *model = made;
    return WFC_OK;
}
