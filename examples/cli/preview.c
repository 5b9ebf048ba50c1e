#include "preview.h"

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
    uint32_t capacity;
    wfc_possibility *left, *all;
    stamp *stamps; // In rising order of value.
    uint32_t stamp_count;
    uint32_t cell_width, cell_height; // In pixels.
    float *sums;                      // Of one cell, by pixel and channel.
} canvas;

static result draw_value(const wfc_legend *legend, uint32_t value, wfc_grid **picture) {
    wfc_error error;
    wfc_grid *cell = NULL;
    TRY(checked(wfc_grid_create(1, 1, 1, &value, NULL, &cell, &error), &error));
    wfc_status status = wfc_legend_draw(legend, cell, NULL, picture, &error);
    wfc_grid_destroy(cell);
    return checked(status, &error);
}

static result find_stamp(canvas *on, uint32_t value, const wfc_grid **picture) {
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
        TRY(draw_value(on->from->legend, value, &drawn));
        on->stamps = resize(on->stamps, on->stamp_count + 1, sizeof(stamp));
        memmove(&on->stamps[low + 1], &on->stamps[low], (on->stamp_count++ - low) * sizeof(stamp));
        on->stamps[low] = (stamp){value, drawn};
    }
    *picture = on->stamps[low].picture;
    return DONE;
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
static result blend_cell(canvas *on, uint32_t cell, uint32_t *corner, size_t stride) {
    size_t area = (size_t)on->cell_width * on->cell_height;
    memset(on->sums, 0, area * CHANNELS * sizeof *on->sums);
    uint32_t count = wfc_solver_possibilities(on->solver, cell, on->left, on->capacity);
    bool is_black = is_hidden(on, cell, count);
    for (uint32_t i = 0; i < count && !is_black; i++) {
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
    return DONE;
}

// Every cell as its likeliest value, which gives the picture its size and layout.
static result draw_likeliest(const canvas *on, wfc_grid **picture) {
    const uint32_t *size = on->from->size;
    wfc_error error;
    wfc_grid *grid = NULL;
    TRY(checked(wfc_grid_create(size[0], size[1], size[2], NULL, NULL, &grid, &error), &error));
    for (uint32_t cell = 0; cell < size[0] * size[1] * size[2]; cell++) {
        uint32_t count = wfc_solver_possibilities(on->solver, cell, on->left, on->capacity);
        uint32_t best = 0;
        for (uint32_t i = 1; i < count; i++) {
            best = on->left[i].share > on->left[best].share ? i : best;
        }
        wfc_grid_edit(grid)[cell] = on->left[best].value;
    }
    wfc_status status = wfc_legend_draw(on->from->legend, grid, NULL, picture, &error);
    wfc_grid_destroy(grid);
    return checked(status, &error);
}

static result paint(canvas *on, wfc_grid **picture) {
    TRY(draw_likeliest(on, picture));
    // Hexagons and cubes overlap in the picture, so that they cannot be blended one by one.
    if (on->from->lattice != WFC_LATTICE_AUTO && on->from->lattice != WFC_LATTICE_SQUARE) {
        return DONE;
    }
    const uint32_t *size = on->from->size;
    size_t stride = wfc_grid_width(*picture);
    on->cell_width = wfc_grid_width(*picture) / size[0];
    on->cell_height = wfc_grid_height(*picture) / size[1];
    on->sums = allocate((size_t)on->cell_width * on->cell_height, CHANNELS * sizeof *on->sums);
    for (uint32_t y = 0; y < size[1]; y++) {
        uint32_t *row = wfc_grid_edit(*picture) + stride * y * on->cell_height;
        for (uint32_t x = 0; x < size[0]; x++) {
            TRY(blend_cell(on, y * size[0] + x, row + (size_t)x * on->cell_width, stride));
        }
    }
    return DONE;
}

result draw_preview(const run *active, bool hides_untouched, wfc_grid **picture) {
    uint32_t states = wfc_model_state_count(active->from->model);
    canvas on = {.from = active->from, .solver = active->solver, .capacity = states};
    TRY(hides_untouched ? create_solver(active, &on.fresh) : DONE);
    on.left = allocate(states, sizeof *on.left);
    on.all = allocate(states, sizeof *on.all);
    result status = paint(&on, picture);
    for (uint32_t i = 0; i < on.stamp_count; i++) {
        wfc_grid_destroy(on.stamps[i].picture);
    }
    free(on.stamps);
    free(on.sums);
    free(on.all);
    free(on.left);
    wfc_solver_destroy(on.fresh);
    return status;
}
