// A solid as cubes, seen from above and from the corner where x is greatest and y is least.
#include "formats/vox.h"

// In 256ths of a voxel's colour.
enum { TOP_LIGHT = 256, RIM_LIGHT = 212, LEFT_LIGHT = 192, RIGHT_LIGHT = 144 };
enum { BAND_HEIGHT = 64 };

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
                  (int64_t)job->cells.depth * shape.depth, 8};
    while (body.unit > 2 && (body.width + body.height) * body.unit > 2048) {
        body.unit /= 2;
    }
    return body;
}

static uint32_t voxel_or_air(const solid *body, int64_t x, int64_t y, int64_t z) {
    if (x < 0 || y < 0 || x >= body->width || y >= body->height || z >= body->depth) {
        return 0;
    }
    return voxel_at(body->job, (uint32_t)x, (uint32_t)(body->height - 1 - y), (uint32_t)z);
}

static uint32_t lit(uint32_t color, uint32_t light) {
    uint32_t red_and_blue = (color >> 8 & 0xFF00FF) * light & 0xFF00FF00;
    return red_and_blue | ((color & 0xFF0000) * light >> 8 & 0xFF0000) | 0xFF;
}

static void paint_cube(const solid *body, int64_t x, int64_t y, int64_t z, int64_t top,
                       const band *rows) {
    uint32_t voxel = voxel_or_air(body, x, y, z);
    if (voxel == 0 ||
        (voxel_or_air(body, x, y, z + 1) != 0 && voxel_or_air(body, x + 1, y, z) != 0 &&
         voxel_or_air(body, x, y + 1, z) != 0)) {
        return;
    }
    const wfc_legend *legend = body->job->legend;
    uint32_t color = legend->has_voxels ? legend->voxel_colors[voxel % PALETTE_SIZE] : voxel;
    int64_t unit = body->unit;
    for (int64_t side = 0; side < 2; side++) {
        // A darker rim shows where a top ends, in front of a lower one of the same colour.
        bool has_rim = unit > 2 && voxel_or_air(body, x - 1 + side, y - side, z) == 0;
        uint32_t rim = lit(color, has_rim ? RIM_LIGHT : TOP_LIGHT);
        uint32_t lid = lit(color, TOP_LIGHT);
        uint32_t wall = lit(color, side == 0 ? LEFT_LIGHT : RIGHT_LIGHT);
        for (int64_t from_middle = 0; from_middle < unit; from_middle++) {
            int64_t column =
                (x - y + body->height) * unit + (side == 0 ? -1 - from_middle : from_middle);
            int64_t first = top + (from_middle + 1) / 2;
            int64_t edge = top + unit - (from_middle + 1) / 2;
            int64_t end = MIN(edge + unit, (int64_t)rows->top + rows->height);
            for (int64_t row = MAX(first, (int64_t)rows->top); row < end; row++) {
                uint32_t above = row == first ? rim : lid;
                rows->pixels[(row - rows->top) * rows->width + column] = row < edge ? above : wall;
            }
        }
    }
}

// Cubes are painted from the back: layer by layer, and diagonal by diagonal.
static void paint_solid(const void *scene, const band *rows) {
    solid body = measure(scene);
    int64_t step = body.unit / 2;
    for (int64_t z = 0; z < body.depth; z++) {
        int64_t layer_top = (body.depth - 1 - z) * body.unit;
        int64_t first = MAX(0, (rows->top - layer_top - 2 * body.unit) / step);
        int64_t last =
            MIN(body.width + body.height - 2, (rows->top + rows->height - layer_top) / step);
        for (int64_t diagonal = first; diagonal <= last; diagonal++) {
            for (int64_t x = MAX(0, diagonal - body.height + 1); x <= MIN(diagonal, body.width - 1);
                 x++) {
                paint_cube(&body, x, diagonal - x, z, layer_top + diagonal * step, rows);
            }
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
