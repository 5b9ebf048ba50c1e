#include "preview.h"

#include <stdlib.h>
#include <string.h>

enum { OPAQUE_BLACK = 0x000000FF };

typedef enum cell_mark { SETTLED, STALE, BLENDED } cell_mark;

struct canvas {
    const source *from;
    wfc_solver *solver;
    wfc_solver *fresh; // One that has not begun, to tell untouched cells by, or NULL.
    preview_style style;
    bool has_plain_colors; // The solver blends those, which is much faster for many patterns.
    bool can_blend;
    uint8_t *marks;
    wfc_grid *cells; // The likeliest value of each, or its plain colour.
    wfc_grid *picture;
    uint32_t capacity;
    wfc_possibility *left, *all;
    wfc_possibility *blended; // Those of `blend`. Most undecided cells are like the last.
    uint32_t blended_count;
    wfc_grid *blend;
};

// Cells can be blended one by one only if they lie side by side in the picture.
static bool lie_side_by_side(const source *from) {
    const uint32_t sizes[][2] = {{1, 1}, {2, 1}, {from->size[0], from->size[1]}};
    uint32_t pixels[COUNT_OF(sizes)][2] = {{0}};
    bool is_so = wfc_model_lattice(from->model) == WFC_LATTICE_SQUARE;
    for (size_t i = 0; i < COUNT_OF(sizes) && is_so; i++) {
        is_so = wfc_legend_measure(from->legend, sizes[i][0], sizes[i][1], 1, NULL, &pixels[i][0],
                                   &pixels[i][1], NULL) == WFC_OK &&
                pixels[i][0] == sizes[i][0] * pixels[0][0] &&
                pixels[i][1] == sizes[i][1] * pixels[0][1];
    }
    return is_so;
}

wfc_status open_canvas(const source *from, wfc_solver *solver, preview_style style, canvas **made,
                       wfc_error *error) {
    uint32_t states = wfc_model_state_count(from->model);
    canvas *on = *made = allocate(1, sizeof *on);
    *on = (canvas){
        .from = from,
        .solver = solver,
        .style = style,
        .has_plain_colors = style != HIDES_UNTOUCHED &&
                            wfc_legend_kind(from->legend) == WFC_LEGEND_COLORS &&
                            wfc_model_lattice(from->model) != WFC_LATTICE_CUBIC,
        .can_blend = lie_side_by_side(from),
        .marks = allocate(cell_count(from), 1),
        .capacity = states,
        .left = allocate(3 * (size_t)states, sizeof(wfc_possibility)),
    };
    on->all = on->left + states;
    on->blended = on->all + states;
    memset(on->marks, STALE, cell_count(from));
    if (style == HIDES_UNTOUCHED) {
        TRY(wfc_solver_clone(solver, &on->fresh, error));
        wfc_solver_reset(on->fresh, 0);
    }
    // Void cells keep what the start file has.
    return wfc_grid_create(from->size[0], from->size[1], from->size[2],
                           from->start != NULL ? wfc_grid_values(from->start) : NULL, NULL,
                           &on->cells, error);
}

void close_canvas(canvas *on) {
    wfc_grid_destroy(on->blend);
    wfc_grid_destroy(on->picture);
    wfc_grid_destroy(on->cells);
    wfc_solver_destroy(on->fresh);
    free(on->left);
    free(on->marks);
    free(on);
}

void note_changes(canvas *on) {
    uint32_t count = 0;
    const uint32_t *cells = wfc_solver_changes(on->solver, &count);
    for (uint32_t i = 0; i < count; i++) {
        on->marks[cells[i]] = STALE;
    }
}

static cell_mark update_cell(const canvas *on, uint32_t cell, uint32_t *value) {
    if (on->has_plain_colors) {
        wfc_solver_preview(on->solver, cell, 1, value);
        return SETTLED;
    }
    uint32_t count = wfc_solver_possibilities(on->solver, cell, on->left, on->capacity);
    uint32_t best = 0;
    for (uint32_t i = 1; i < count; i++) {
        best = on->left[i].share > on->left[best].share ? i : best;
    }
    bool is_empty = count > 1 && !on->can_blend && on->style == SHOWS_GROWTH;
    *value = is_empty ? 0 : on->left[best].value;
    return count > 1 && on->can_blend ? BLENDED : SETTLED;
}

static bool are_left(const canvas *on, uint32_t left_count, const wfc_possibility *others,
                     uint32_t count) {
    return count == left_count && memcmp(on->left, others, count * sizeof *others) == 0;
}

// Sets `blend` to the picture of an undecided cell.
static wfc_status blend_cell(canvas *on, uint32_t cell, wfc_error *error) {
    uint32_t count = wfc_solver_possibilities(on->solver, cell, on->left, on->capacity);
    if (on->fresh == NULL && are_left(on, count, on->blended, on->blended_count)) {
        return WFC_OK;
    }
    wfc_grid_destroy(on->blend);
    TRY(wfc_legend_blend(on->from->legend, on->left, count, &on->blend, error));
    memcpy(on->blended, on->left, count * sizeof *on->left);
    on->blended_count = count;
    if (on->fresh != NULL &&
        are_left(on, count, on->all,
                 wfc_solver_possibilities(on->fresh, cell, on->all, on->capacity))) {
        for (uint32_t i = 0; i < wfc_grid_width(on->blend) * wfc_grid_height(on->blend); i++) {
            wfc_grid_edit(on->blend)[i] = OPAQUE_BLACK;
        }
    }
    return WFC_OK;
}

static void put_blend(const canvas *on, uint32_t cell) {
    size_t width = wfc_grid_width(on->blend);
    size_t height = wfc_grid_height(on->blend);
    size_t stride = wfc_grid_width(on->picture);
    uint32_t columns = on->from->size[0];
    const uint32_t *from = wfc_grid_values(on->blend);
    uint32_t *to =
        wfc_grid_edit(on->picture) + cell / columns * height * stride + cell % columns * width;
    for (size_t y = 0; y < height; y++) {
        memcpy(to + y * stride, from + y * width, width * sizeof *to);
    }
}

wfc_status draw_preview(canvas *on, const wfc_grid **picture, wfc_error *error) {
    uint32_t *values = wfc_grid_edit(on->cells);
    uint8_t *end = on->marks + cell_count(on->from);
    for (uint8_t *mark = on->marks; (mark = memchr(mark, STALE, (size_t)(end - mark))) != NULL;) {
        uint32_t cell = (uint32_t)(mark - on->marks);
        *mark =
            (uint8_t)(has_cell(on->from, cell) ? update_cell(on, cell, &values[cell]) : SETTLED);
    }
    *picture = on->cells;
    if (on->has_plain_colors) {
        return WFC_OK;
    }
    wfc_grid_destroy(on->picture);
    TRY(wfc_legend_draw(on->from->legend, on->cells, NULL, &on->picture, error));
    for (uint32_t cell = 0; cell < cell_count(on->from); cell++) {
        if (on->marks[cell] == BLENDED) {
            TRY(blend_cell(on, cell, error));
            put_blend(on, cell);
        }
    }
    *picture = on->picture;
    return WFC_OK;
}
