// Draws hexagons that are not Tiled's. Each pixel belongs to one cell, so no gap can show.
#include "formats/codecs.h"

// Near its rim, a drawn hexagon may miss the true one by this many pixels.
enum { RIM = 2 };
enum { PLAIN_SPAN = 14, PLAIN_LENGTH = 16 };

// Cells lie in lines: rows, or columns. `along` runs with a line, and `across` to the next.
typedef struct honeycomb {
    const wfc_legend *legend;
    view cells; // Transposed, if the lines are columns.
    bool has_rows, shifts_even;
    int64_t span, length; // Of a cell: from side to side, and from point to point.
    int64_t pitch;        // From one line to the next.
} honeycomb;

// From the centre of a cell, in half pixels.
typedef struct offset {
    int64_t along, across;
} offset;

static honeycomb measure(const write_job *job) {
    uint32_t lattice = job->legend->lattice;
    bool has_rows = lattice <= WFC_LATTICE_HEX_EVEN_ROWS;
    view size = has_rows ? job->legend->tile_shape : view_transposed(job->legend->tile_shape);
    bool is_plain = size.width < 2 || size.height < 2;
    honeycomb comb = {.legend = job->legend,
                      .cells = has_rows ? job->cells : view_transposed(job->cells),
                      .has_rows = has_rows,
                      .shifts_even = (lattice - WFC_LATTICE_HEX_ODD_ROWS) % 2 != 0,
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

static uint32_t color_in_cell(const honeycomb *comb, uint32_t value, offset at) {
    const named_tile *tile = find_tile(comb->legend, value);
    if (tile == NULL || tile->look.origin == NULL) {
        return wfci_value_color(comb->legend, value);
    }
    view look = comb->has_rows ? tile->look : view_transposed(tile->look);
    at = trace_back(comb, at, tile->transform);
    uint32_t color = pixel_of(comb, &look, at);
    for (int64_t step = 1; step <= RIM && color == 0 && !is_inside(comb, at, RIM); step++) {
        color = pixel_of(comb, &look,
                         (offset){at.along - at.along * 2 * step / comb->span,
                                  at.across - at.across * 2 * step / comb->span});
    }
    return color;
}

// A pixel lies in the line that has begun there, or between the points of the one before.
static uint32_t color_at(const honeycomb *comb, int64_t along, int64_t across) {
    for (int64_t line = across / comb->pitch; line >= MAX(0, across / comb->pitch - 1); line--) {
        int64_t in_line = along - (line + comb->shifts_even) % 2 * (comb->span / 2);
        int64_t cell = in_line / comb->span;
        offset at = {in_line % comb->span * 2 + 1 - comb->span,
                     (across - line * comb->pitch) * 2 + 1 - comb->length};
        if (in_line >= 0 && cell < comb->cells.width && line < comb->cells.height &&
            is_inside(comb, at, 0)) {
            return color_in_cell(comb, *view_at(&comb->cells, (uint32_t)cell, (uint32_t)line, 0),
                                 at);
        }
    }
    return 0;
}

static void paint_hexagons(const void *scene, const band *rows) {
    honeycomb comb = measure(scene);
    uint32_t *pixel = rows->pixels;
    for (int64_t y = rows->top; y < rows->top + rows->height; y++) {
        for (int64_t x = 0; x < rows->width; x++) {
            *pixel++ = comb.has_rows ? color_at(&comb, x, y) : color_at(&comb, y, x);
        }
    }
}

void wfci_plan_hexagons(const write_job *job, painter *source) {
    honeycomb comb = measure(job);
    bool has_shift = comb.cells.height > 1 || comb.shifts_even;
    uint64_t along = (uint64_t)(comb.cells.width * comb.span + (has_shift ? comb.span / 2 : 0));
    uint64_t across = (uint64_t)((comb.cells.height - 1) * comb.pitch + comb.length);
    source->width = comb.has_rows ? along : across;
    source->height = comb.has_rows ? across : along;
    source->paint = paint_hexagons;
}
