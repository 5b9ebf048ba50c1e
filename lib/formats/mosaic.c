#include "formats/mosaic.h"

// Leaves the column empty if there are more than `most` values.
static bool list_values(heap *memory, mosaic *made, uint64_t most) {
    uint32_t *values = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0, size = view_size(&made->cells); i < size; i++) {
        uint32_t value = made->cells.origin[i];
        if (lookup_number(&made->by_value, value) != NOT_FOUND) {
            continue;
        }
        if (count == most) {
            return true;
        }
        if (!wfci_reserve(memory, &values, count + 1, sizeof value) ||
            !wfci_lookup_reserve(memory, &made->by_value, 1)) {
            return false;
        }
        wfci_lookup_add(&made->by_value, hash_number(value), count);
        values[count++] = value;
    }
    made->column.cells = view_of_values(values, 1, count, 1);
    return true;
}

wfc_status wfci_find_mosaic(const write_job *job, const painter *whole, const mosaic **found) {
    *found = NULL;
    if (whole->keeps_to_cells == NULL) {
        return WFC_OK;
    }
    heap *memory = &job->output->memory;
    mosaic *made = wfci_allocate(memory, 1, sizeof *made);
    if (made == NULL) {
        return out_of_memory(memory, job->error);
    }
    *made = (mosaic){job->cells, .column = {job->legend, .scale = job->scale, .error = job->error}};
    uint64_t width = whole->width / job->cells.width * job->scale;
    uint64_t height = whole->height / job->cells.height;
    uint64_t most = MIN(MAX_KEPT_PIXELS / width, MAX_PICTURE_SIDE / job->scale) / height;
    if (!list_values(memory, made, MIN(most, view_size(&job->cells) / 2))) {
        return out_of_memory(memory, job->error);
    }
    if (made->column.cells.origin != NULL && whole->keeps_to_cells(&made->column)) {
        TRY(wfci_plan_picture(&made->column, &made->sheet));
        *found = made;
    }
    return WFC_OK;
}
