#include "grid/grid.h"

#include "grid/layout.h"

#include <string.h>

wfc_status wfc_grid_create(uint32_t width, uint32_t height, uint32_t depth, const uint32_t *values,
                           const wfc_allocator *allocator, wfc_grid **grid, wfc_error *error) {
    REQUIRE(grid, error);
    *grid = NULL;
    TRY(wfci_check_size("a grid", width, height, depth, error));
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_grid), allocator, &object, error));
    wfc_grid *made = object;
    size_t count = (size_t)width * height * depth;
    made->width = width;
    made->height = height;
    made->depth = depth;
    made->values = wfci_allocate(&made->memory, count, sizeof *values);
    if (made->values == NULL) {
        wfc_status status = out_of_memory(&made->memory, error);
        wfc_grid_destroy(made);
        return status;
    }
    if (values != NULL) {
        memcpy(made->values, values, count * sizeof *values);
    } else {
        memset(made->values, 0, count * sizeof *values);
    }
    *grid = made;
    return WFC_OK;
}

void wfc_grid_destroy(wfc_grid *grid) {
    if (grid != NULL) {
        wfci_heap_close(&grid->memory);
    }
}

uint32_t wfc_grid_width(const wfc_grid *grid) {
    return grid != NULL ? grid->width : 0;
}

uint32_t wfc_grid_height(const wfc_grid *grid) {
    return grid != NULL ? grid->height : 0;
}

uint32_t wfc_grid_depth(const wfc_grid *grid) {
    return grid != NULL ? grid->depth : 0;
}

const uint32_t *wfc_grid_values(const wfc_grid *grid) {
    return grid != NULL ? grid->values : NULL;
}

uint32_t *wfc_grid_edit(wfc_grid *grid) {
    return grid != NULL ? grid->values : NULL;
}
