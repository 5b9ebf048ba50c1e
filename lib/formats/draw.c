// Picks how a grid is drawn, and draws the flat ones whose cells do not overlap.
#include "formats/tiled.h"

#include <string.h>

static void paint_colors(const void *scene, const band *rows) {
    const write_job *job = scene;
    const uint32_t *values = view_row(&job->cells, rows->top);
    for (uint32_t x = 0; x < rows->width; x++) {
        bool repeats = x > 0 && values[x] == values[x - 1];
        rows->pixels[x] = repeats ? rows->pixels[x - 1] : wfci_value_color(job->legend, values[x]);
    }
}

static void paint_tiles(const void *scene, const band *rows) {
    const write_job *job = scene;
    const view *size = &job->legend->tile_shape;
    const uint32_t *values = view_row(&job->cells, rows->top / size->height);
    for (uint32_t cell = 0; cell < job->cells.width; cell++) {
        const named_tile *tile = find_tile(job->legend, values[cell]);
        uint32_t color = wfci_value_color(job->legend, values[cell]);
        view look =
            tile != NULL && tile->look.origin != NULL ? tile->look : (view){.origin = &color};
        for (uint32_t y = 0; y < size->height; y++) {
            const uint32_t *from = view_at(&look, 0, y, 0);
            uint32_t *to = rows->pixels + (size_t)y * rows->width + (size_t)cell * size->width;
            if (look.step_x == 1) {
                memcpy(to, from, size->width * sizeof *to);
                continue;
            }
            for (ptrdiff_t x = 0, width = (ptrdiff_t)size->width; x < width; x++) {
                to[x] = from[x * look.step_x];
            }
        }
    }
}

static bool always(const void *scene) {
    (void)scene;
    return true;
}

wfc_status wfci_plan_picture(const write_job *job, painter *source) {
    const wfc_legend *legend = job->legend;
    *source = (painter){
        job->cells.width, job->cells.height, job->scale, NULL, 1, paint_colors, job, NULL};
    if (legend->kind == WFC_LEGEND_TILED) {
        TRY(wfci_plan_tiled_picture(job, source));
    } else if (job->cells.depth > 1 || is_3d(legend)) {
        wfci_plan_isometric(job, source);
    } else if (has_hexagons(legend) && legend->kind != WFC_LEGEND_COLORS &&
               (legend->has_tile_set || legend->tile_shape.origin == NULL)) {
        // What came from one image is drawn as that was, whatever its cells stand for.
        wfci_plan_hexagons(job, source);
    } else if (legend->tile_shape.origin != NULL) {
        source->width *= legend->tile_shape.width;
        source->height *= legend->tile_shape.height;
        source->band_height = legend->tile_shape.height;
        source->paint = paint_tiles;
        source->keeps_to_cells = always;
    } else if (legend->kind == WFC_LEGEND_COLORS) {
        source->pixels = job->cells.origin;
    }
    return wfci_check_picture_size(source, job->error);
}
