// A solid as cubes, seen from above and from the corner where x is greatest and y is least.
#include "formats/vox.h"

#include <string.h>

// In 256ths of a voxel's colour.
enum { TOP_LIGHT = 256, RIM_LIGHT = 212, LEFT_LIGHT = 192, RIGHT_LIGHT = 144 };
enum { LEAST_UNIT = 2, MOST_UNIT = 8, BAND_HEIGHT = 64 };

// The most cubes of one row that can show in a band, with a neighbour at each end.
enum { STRIP_LENGTH = (BAND_HEIGHT + 2 * LEAST_UNIT) / (LEAST_UNIT / 2) + 4 };

// Here y is reversed, so that x and y both run toward the viewer.
typedef struct solid {
    const write_job *job;
    int64_t width, height, depth;
    int64_t unit; // Half the side, in pixels, of the square that a cube fills.
} solid;

static solid measure(const write_job *job) {
    view shape = cell_shape(job->legend);
    solid body = {job, (int64_t)job->cells.width * shape.width,
                  (int64_t)job->cells.height * shape.height,
                  (int64_t)job->cells.depth * shape.depth, MOST_UNIT};
    while (body.unit > LEAST_UNIT && (body.width + body.height) * body.unit > 2048) {
        body.unit /= 2;
    }
    return body;
}

// Voxels `first` to `last` of a row, with air for those outside the solid.
static void fetch_strip(const solid *body, int64_t first, int64_t last, int64_t y, int64_t z,
                        uint32_t *strip) {
    memset(strip, 0, STRIP_LENGTH * sizeof *strip);
    int64_t start = MAX(first, 0);
    if (y >= 0 && y < body->height && z < body->depth) {
        wfci_list_voxels(body->job, (uint32_t)start, (uint32_t)(body->height - 1 - y), (uint32_t)z,
                         (uint32_t)(MIN(last + 1, body->width) - start), strip + (start - first));
    }
}

static uint32_t lit(uint32_t color, uint32_t light) {
    uint32_t red_and_blue = (color >> 8 & 0xFF00FF) * light & 0xFF00FF00;
    return red_and_blue | ((color & 0xFF0000) * light >> 8 & 0xFF0000) | 0xFF;
}

// The left half of a cube if `way` is -1, and the right half if it is 1. `column` is the one at
// its middle.
static void paint_half(int64_t unit, uint32_t color, bool has_rim, int64_t way, int64_t column,
                       int64_t top, const band *rows) {
    // A darker rim shows where a top ends, in front of a lower one of the same colour.
    uint32_t rim = lit(color, has_rim && unit > LEAST_UNIT ? RIM_LIGHT : TOP_LIGHT);
    uint32_t lid = lit(color, TOP_LIGHT);
    uint32_t wall = lit(color, way < 0 ? LEFT_LIGHT : RIGHT_LIGHT);
    int64_t height = rows->height;
    int64_t width = rows->width;
    for (int64_t from_middle = 0; from_middle < unit; from_middle++, column += way) {
        int64_t first = top - rows->top + (from_middle + 1) / 2;
        int64_t edge = top - rows->top + unit - (from_middle + 1) / 2;
        for (int64_t row = MAX(first, 0); row < MIN(edge + unit, height); row++) {
            uint32_t above = row == first ? rim : lid;
            rows->pixels[row * width + column] = row < edge ? above : wall;
        }
    }
}

// Cubes `first` to `last` of one row.
static void paint_strip(const solid *body, int64_t first, int64_t last, int64_t y, int64_t z,
                        const band *rows) {
    uint32_t own[STRIP_LENGTH];
    uint32_t above[STRIP_LENGTH];
    uint32_t before[STRIP_LENGTH];
    uint32_t behind[STRIP_LENGTH];
    fetch_strip(body, first - 1, last + 1, y, z, own);
    fetch_strip(body, first - 1, last, y, z + 1, above);
    fetch_strip(body, first - 1, last, y + 1, z, before);
    fetch_strip(body, first - 1, last, y - 1, z, behind);
    const wfc_legend *legend = body->job->legend;
    int64_t unit = body->unit;
    for (int64_t x = first, i = 1; x <= last; x++, i++) {
        if (own[i] == 0) {
            continue;
        }
        uint32_t color = legend->has_voxels ? legend->voxel_colors[own[i] % PALETTE_SIZE] : own[i];
        int64_t middle = (x - y + body->height) * unit;
        int64_t top = (body->depth - 1 - z) * unit + (x + y) * (unit / 2);
        if (above[i] == 0 || before[i] == 0) {
            paint_half(unit, color, own[i - 1] == 0, -1, middle - 1, top, rows);
        }
        if (above[i] == 0 || own[i + 1] == 0) {
            paint_half(unit, color, behind[i] == 0, 1, middle, top, rows);
        }
    }
}

// Cubes are painted from the back. Those that show in a band lie on a few diagonals of each layer.
static void paint_solid(const void *scene, const band *rows) {
    solid body = measure(scene);
    int64_t step = body.unit / 2;
    for (int64_t z = 0; z < body.depth; z++) {
        int64_t layer_top = (body.depth - 1 - z) * body.unit;
        int64_t first = MAX(0, (rows->top - layer_top - 2 * body.unit) / step);
        int64_t last = (rows->top + rows->height - layer_top) / step;
        for (int64_t y = MAX(0, first - body.width + 1); y <= MIN(last, body.height - 1); y++) {
            paint_strip(&body, MAX(0, first - y), MIN(last - y, body.width - 1), y, z, rows);
        }
    }
}

void wfci_plan_isometric(const write_job *job, painter *source) {
    solid body = measure(job);
    source->width = (uint64_t)((body.width + body.height) * body.unit);
    source->height = source->width / 2 + (uint64_t)(body.depth * body.unit);
    source->band_height = BAND_HEIGHT;
    source->paint = paint_solid;
}
