// Draws hexagons that are not Tiled's. Each pixel belongs to one cell, so no gap can show.
#include "formats/codecs.h"

// Near its rim, a drawn hexagon may miss the true one by this many pixels.
enum { RIM = 2 };
enum { PLAIN_SPAN = 14, PLAIN_LENGTH = 16 };

// Cells lie in lines: rows, or columns. `along` runs with a line, and `across` to the next.
typedef struct honeycomb {
    const wfc_legend *legend;
    bool has_rows, shifts_even;
    bool is_plain;        // Each cell has one colour.
    int64_t span, length; // Of a cell: from side to side, and from point to point.
    int64_t pitch;        // From one line to the next.
} honeycomb;

// From the centre of a cell, in half pixels.
typedef struct offset {
    int64_t along, across;
} offset;

static honeycomb measure(const wfc_legend *legend, view shape) {
    bool has_rows = legend->lattice <= WFC_LATTICE_HEX_EVEN_ROWS;
    view size = has_rows ? shape : view_transposed(shape);
    bool is_plain = size.width < 2 || size.height < 2;
    honeycomb comb = {.legend = legend,
                      .has_rows = has_rows,
                      .shifts_even = (legend->lattice - WFC_LATTICE_HEX_ODD_ROWS) % 2 != 0,
                      .is_plain = is_plain,
                      .span = is_plain ? PLAIN_SPAN : size.width,
                      .length = is_plain ? PLAIN_LENGTH : size.height};
    comb.pitch = comb.length - comb.length / 4;
    return comb;
}

static bool is_inside(const honeycomb *comb, offset at, int64_t margin) {
    int64_t from_middle = MAX(at.along, -at.along);
    int64_t from_point = comb->length - MAX(at.across, -at.across) - 2 * margin;
    // An odd span cannot be shifted by exactly half, so its points are a little wider.
    int64_t cap = 2 * (comb->length - comb->pitch);
    return from_middle + 2 * margin <= comb->span && from_point > 0 &&
           from_point * comb->span >= (from_middle - comb->span % 2) * cap;
}

// Where a point of a transformed hexagon lies in the original, which need not be regular.
static offset trace_back(const honeycomb *comb, offset at, uint32_t transform) {
    if (transform >= 6) {
        at = comb->has_rows ? (offset){-at.along, at.across} : (offset){at.along, -at.across};
    }
    // With a span as the unit of a, and a pitch as that of b, a sixth of a turn takes the centre
    // of the neighbour at (1, 0) to that at (1/2, 1). Both are scaled up to stay whole.
    int64_t a = at.along * comb->pitch * 8;
    int64_t b = at.across * comb->span * 8;
    for (uint32_t turns = (comb->has_rows ? transform : 12 - transform) % 6; turns > 0; turns--) {
        int64_t turned = a / 2 - b * 3 / 4;
        b = a + b / 2;
        a = turned;
    }
    return (offset){a / (comb->pitch * 8), b / (comb->span * 8)};
}

static uint32_t pixel_of(const honeycomb *comb, const view *look, offset at) {
    int64_t x = MAX(0, MIN((at.along + comb->span) / 2, (int64_t)look->width - 1));
    int64_t y = MAX(0, MIN((at.across + comb->length) / 2, (int64_t)look->height - 1));
    return *view_at(look, (uint32_t)x, (uint32_t)y, 0);
}

static offset from_centre(const honeycomb *comb, int64_t x, int64_t y) {
    return (offset){(comb->has_rows ? x : y) * 2 + 1 - comb->span,
                    (comb->has_rows ? y : x) * 2 + 1 - comb->length};
}

static uint32_t turned_color(const honeycomb *comb, const view *look, offset at,
                             uint32_t transform) {
    at = trace_back(comb, at, transform);
    uint32_t color = pixel_of(comb, look, at);
    for (int64_t step = 1; step <= RIM && color == 0 && !is_inside(comb, at, RIM); step++) {
        color = pixel_of(comb, look,
                         (offset){at.along - at.along * 2 * step / comb->span,
                                  at.across - at.across * 2 * step / comb->span});
    }
    return color;
}

wfc_status wfci_turn_hexagon(wfc_legend *legend, view *look, uint32_t transform, wfc_error *error) {
    honeycomb comb = measure(legend, *look);
    if (comb.is_plain || legend->has_voxels) {
        return WFC_OK;
    }
    uint32_t *pixel;
    TRY(wfci_allocate_pixels(legend, view_size(look), &pixel, error));
    view original = comb.has_rows ? *look : view_transposed(*look);
    *look = view_of_values(pixel, look->width, look->height, 1);
    for (uint32_t y = 0; y < look->height; y++) {
        for (uint32_t x = 0; x < look->width; x++) {
            *pixel++ = turned_color(&comb, &original, from_centre(&comb, x, y), transform);
        }
    }
    return WFC_OK;
}

// Paints row `y` of some cells' own pixels into a row of the picture. The first cell begins at
// `left`, and they lie `step` apart.
static void paint_run(const honeycomb *comb, view run, int64_t left, int64_t step, int64_t y,
                      uint32_t *row) {
    int64_t width = comb->has_rows ? comb->span : comb->length;
    int64_t first = 0;
    while (2 * first < width && !is_inside(comb, from_centre(comb, first, y), 0)) {
        first++;
    }
    for (uint32_t i = 0; i < run.width && 2 * first < width; i++, left += step) {
        uint32_t value = *view_at(&run, i, 0, 0);
        const named_tile *tile = comb->is_plain ? NULL : find_tile(comb->legend, value);
        bool has_look = tile != NULL && tile->look.origin != NULL;
        uint32_t color = has_look ? 0 : wfci_value_color(comb->legend, value);
        const uint32_t *from = has_look ? view_at(&tile->look, 0, (uint32_t)y, 0) : &color;
        ptrdiff_t from_step = has_look ? tile->look.step_x : 0;
        for (int64_t x = first; x < width - first; x++) {
            row[left + x] = from[x * from_step];
        }
    }
}

static int64_t shift_of(const honeycomb *comb, int64_t line) {
    return (line + comb->shifts_even) % 2 * (comb->span / 2);
}

// A row of pixels crosses two rows of cells where their points meet.
static void paint_rows(const void *scene, const band *rows) {
    const write_job *job = scene;
    honeycomb comb = measure(job->legend, job->legend->tile_shape);
    int64_t last = MIN(rows->top / comb.pitch, (int64_t)job->cells.height - 1);
    for (int64_t line = MAX(0, last - 1); line <= last; line++) {
        paint_run(&comb, view_part(job->cells, 0, (uint32_t)line, job->cells.width, 1),
                  shift_of(&comb, line), comb.span, rows->top - line * comb.pitch, rows->pixels);
    }
}

// It crosses one cell of every column, and every second column is at the same height.
static void paint_columns(const void *scene, const band *rows) {
    const write_job *job = scene;
    honeycomb comb = measure(job->legend, job->legend->tile_shape);
    for (uint32_t x = 0; x < MIN(2, job->cells.width); x++) {
        int64_t y = rows->top - shift_of(&comb, x);
        if (y >= 0 && y / comb.span < job->cells.height) {
            view run = view_part(job->cells, x, (uint32_t)(y / comb.span),
                                 (job->cells.width + 1 - x) / 2, 1);
            run.step_x *= 2;
            paint_run(&comb, run, x * comb.pitch, 2 * comb.pitch, y % comb.span, rows->pixels);
        }
    }
}

void wfci_plan_hexagons(const write_job *job, painter *source) {
    honeycomb comb = measure(job->legend, job->legend->tile_shape);
    view cells = comb.has_rows ? job->cells : view_transposed(job->cells);
    bool has_shift = cells.height > 1 || comb.shifts_even;
    uint64_t along = (uint64_t)(cells.width * comb.span + (has_shift ? comb.span / 2 : 0));
    uint64_t across = (uint64_t)((cells.height - 1) * comb.pitch + comb.length);
    source->width = comb.has_rows ? along : across;
    source->height = comb.has_rows ? across : along;
    source->paint = comb.has_rows ? paint_rows : paint_columns;
}
