#include "preview.h"

#include "start.h"
#include "values.h"

#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 4, OPAQUE_BLACK = 0x000000FF };

// The picture of one value.
typedef struct stamp {
    uint32_t value;
    wfc_grid *picture;
} stamp;

typedef struct canvas {
    const source *from;
    wfc_solver *solver;
    wfc_solver *fresh; // One that has not begun, to tell untouched cells by, or NULL.
    preview_style style;
    wfc_error *error;
    uint32_t capacity;
    wfc_possibility *left, *all, *blended;
    uint32_t blended_count;
    stamp *stamps; // In rising order of value.
    uint32_t stamp_count;
    uint32_t cell_width, cell_height; // In pixels.
    float *sums;                      // Of one cell, by pixel and channel.
} canvas;

static wfc_status find_stamp(canvas *on, uint32_t value, const wfc_grid **picture) {
    uint32_t low = 0;
    for (uint32_t high = on->stamp_count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (on->stamps[middle].value < value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == on->stamp_count || on->stamps[low].value != value) {
        wfc_grid *drawn = NULL;
        TRY(draw_values(on->from->legend, &value, (uint32_t[]){1, 1, 1}, &drawn, on->error));
        on->stamps = resize(on->stamps, on->stamp_count + 1, sizeof(stamp));
        memmove(&on->stamps[low + 1], &on->stamps[low], (on->stamp_count++ - low) * sizeof(stamp));
        on->stamps[low] = (stamp){value, drawn};
    }
    *picture = on->stamps[low].picture;
    return WFC_OK;
}

static bool is_hidden(const canvas *on, uint32_t cell, uint32_t count) {
    return on->fresh != NULL && count > 1 &&
           wfc_solver_possibilities(on->fresh, cell, on->all, on->capacity) == count &&
           memcmp(on->all, on->left, count * sizeof *on->all) == 0;
}

static void add_color(float *sums, uint32_t color, float share) {
    for (uint32_t channel = 0; channel < CHANNELS; channel++) {
        sums[channel] += share * (float)(color >> 8 * channel & 0xFF);
    }
}

static uint32_t color_of(const float *sums) {
    uint32_t color = 0;
    for (uint32_t channel = 0; channel < CHANNELS; channel++) {
        color |= (uint32_t)(sums[channel] < 255 ? sums[channel] + 0.5F : 255) << 8 * channel;
    }
    return color;
}

// `corner` is the cell's first pixel in a picture `stride` pixels wide.
static wfc_status blend_cell(canvas *on, uint32_t cell, uint32_t *corner, size_t stride) {
    size_t area = (size_t)on->cell_width * on->cell_height;
    uint32_t count = wfc_solver_possibilities(on->solver, cell, on->left, on->capacity);
    if (count <= 1) {
        return WFC_OK;
    }
    // Most undecided cells are like the last, whose blend is still at hand.
    bool is_new = count != on->blended_count || on->fresh != NULL ||
                  memcmp(on->left, on->blended, count * sizeof *on->left) != 0;
    if (is_new) {
        memset(on->sums, 0, area * CHANNELS * sizeof *on->sums);
        memcpy(on->blended, on->left, count * sizeof *on->left);
        on->blended_count = count;
    }
    bool is_black = is_hidden(on, cell, count);
    for (uint32_t i = 0; i < count && is_new && !is_black; i++) {
        const wfc_grid *picture = NULL;
        TRY(find_stamp(on, on->left[i].value, &picture));
        const uint32_t *colors = wfc_grid_values(picture);
        for (size_t pixel = 0; pixel < area; pixel++) {
            add_color(&on->sums[pixel * CHANNELS], colors[pixel], on->left[i].share);
        }
    }
    for (size_t pixel = 0; pixel < area; pixel++) {
        corner[pixel / on->cell_width * stride + pixel % on->cell_width] =
            is_black ? OPAQUE_BLACK : color_of(&on->sums[pixel * CHANNELS]);
    }
    return WFC_OK;
}

static uint32_t likeliest(const canvas *on, uint32_t cell, bool hides_undecided) {
    if (!has_cell(on->from, cell)) {
        return wfc_grid_values(on->from->start)[cell];
    }
    uint32_t count = wfc_solver_possibilities(on->solver, cell, on->left, on->capacity);
    uint32_t best = 0;
    for (uint32_t i = 1; i < count; i++) {
        best = on->left[i].share > on->left[best].share ? i : best;
    }
    return count > 1 && hides_undecided ? 0 : on->left[best].value;
}

static wfc_status draw_likeliest(const canvas *on, bool hides_undecided, wfc_grid **picture) {
    uint32_t *values = allocate(cell_count(on->from), sizeof *values);
    for (uint32_t cell = 0; cell < cell_count(on->from); cell++) {
        values[cell] = likeliest(on, cell, hides_undecided);
    }
    wfc_status status = draw_values(on->from->legend, values, on->from->size, picture, on->error);
    free(values);
    return status;
}

// Cells can be blended one by one only if they lie side by side in the picture, as two in a row do.
static wfc_status measure_cells(canvas *on, bool *can_blend) {
    const uint32_t first = *wfc_model_state_values(on->from->model, 0);
    const wfc_grid *one = NULL;
    TRY(find_stamp(on, first, &one));
    on->cell_width = wfc_grid_width(one);
    on->cell_height = wfc_grid_height(one);
    wfc_grid *two = NULL;
    TRY(draw_values(on->from->legend, (uint32_t[]){first, first}, (uint32_t[]){2, 1, 1}, &two,
                    on->error));
    *can_blend = wfc_model_lattice(on->from->model) == WFC_LATTICE_SQUARE &&
                 wfc_grid_width(two) == 2 * on->cell_width &&
                 wfc_grid_height(two) == on->cell_height;
    wfc_grid_destroy(two);
    return WFC_OK;
}

static wfc_status paint(canvas *on, wfc_grid **picture) {
    bool can_blend = false;
    TRY(measure_cells(on, &can_blend));
    TRY(draw_likeliest(on, !can_blend && on->style == SHOWS_GROWTH, picture));
    const uint32_t *size = on->from->size;
    size_t stride = wfc_grid_width(*picture);
    if (!can_blend || wfc_grid_height(*picture) != (size_t)size[1] * on->cell_height) {
        return WFC_OK;
    }
    on->sums = allocate((size_t)on->cell_width * on->cell_height, CHANNELS * sizeof *on->sums);
    for (uint32_t y = 0; y < size[1]; y++) {
        uint32_t *row = wfc_grid_edit(*picture) + stride * y * on->cell_height;
        for (uint32_t x = 0; x < size[0]; x++) {
            TRY(blend_cell(on, y * size[0] + x, row + (size_t)x * on->cell_width, stride));
        }
    }
    return WFC_OK;
}

// Colours are blended by the solver, which is much faster for a model of many patterns.
static wfc_status paint_colors(const canvas *on, wfc_grid **picture) {
    const source *from = on->from;
    TRY(wfc_grid_create(from->size[0], from->size[1], 1, NULL, NULL, picture, on->error));
    wfc_solver_preview(on->solver, 0, (uint32_t)cell_count(from), wfc_grid_edit(*picture));
    restore_voids(from, *picture);
    return WFC_OK;
}

wfc_status draw_preview(const run *active, preview_style style, wfc_grid **picture,
                        wfc_error *error) {
    const source *from = active->from;
    uint32_t states = wfc_model_state_count(from->model);
    canvas on = {from, active->solver, .style = style, .error = error, .capacity = states};
    if (style != HIDES_UNTOUCHED && wfc_legend_kind(from->legend) == WFC_LEGEND_COLORS &&
        wfc_model_lattice(from->model) != WFC_LATTICE_CUBIC) {
        return paint_colors(&on, picture);
    }
    if (style == HIDES_UNTOUCHED) {
        TRY(wfc_solver_clone(active->solver, &on.fresh, error));
        wfc_solver_reset(on.fresh, active->seed);
    }
    on.left = allocate(3 * (size_t)states, sizeof *on.left);
    on.all = on.left + states;
    on.blended = on.all + states;
    wfc_status status = paint(&on, picture);
    for (uint32_t i = 0; i < on.stamp_count; i++) {
        wfc_grid_destroy(on.stamps[i].picture);
    }
    free(on.stamps);
    free(on.sums);
    free(on.left);
    wfc_solver_destroy(on.fresh);
    return status;
}
