// A box of pixels or voxels inside a larger one, perhaps turned or mirrored, without a copy.
#ifndef WFC_FORMATS_VIEW_H
#define WFC_FORMATS_VIEW_H

#include <stdbool.h>
#include <stddef.h>
#include <wfc/grid.h>

// All zeros is a view of nothing.
typedef struct view {
    const uint32_t *origin;
    uint32_t width, height, depth;
    ptrdiff_t step_x, step_y, step_z;
} view;

static inline view view_of_values(const uint32_t *values, uint32_t width, uint32_t height,
                                  uint32_t depth) {
    return (view){
        values, width, height, depth, 1, (ptrdiff_t)width, (ptrdiff_t)width * (ptrdiff_t)height};
}

static inline view view_of_grid(const wfc_grid *grid) {
    return view_of_values(wfc_grid_values(grid), wfc_grid_width(grid), wfc_grid_height(grid),
                          wfc_grid_depth(grid));
}

static inline uint32_t view_size(const view *box) {
    return box->width * box->height * box->depth;
}

static inline bool views_have_one_size(const view *a, const view *b) {
    return a->width == b->width && a->height == b->height && a->depth == b->depth;
}

static inline const uint32_t *view_at(const view *box, uint32_t x, uint32_t y, uint32_t z) {
    return box->origin + (ptrdiff_t)x * box->step_x + (ptrdiff_t)y * box->step_y +
           (ptrdiff_t)z * box->step_z;
}

static inline uint32_t view_row_count(const view *box) {
    return box->height * box->depth;
}

// Rows are counted along y within z.
static inline const uint32_t *view_row(const view *box, uint32_t row) {
    return view_at(box, 0, row % box->height, row / box->height);
}

static inline view view_part(view box, uint32_t x, uint32_t y, uint32_t width, uint32_t height) {
    box.origin = view_at(&box, x, y, 0);
    box.width = width;
    box.height = height;
    return box;
}

static inline view view_mirrored_in_x(view box) {
    box.origin = view_at(&box, box.width - 1, 0, 0);
    box.step_x = -box.step_x;
    return box;
}

static inline view view_transposed(view box) {
    return (view){box.origin, box.height, box.width, box.depth, box.step_y, box.step_x, box.step_z};
}

// `transform` is numbered as in wfc_symmetry.
static inline view view_transformed(view box, uint32_t transform) {
    for (uint32_t turn = 0; turn < transform % 4; turn++) {
        box = view_transposed(view_mirrored_in_x(box));
    }
    return transform >= 4 ? view_mirrored_in_x(box) : box;
}

#endif
