// Draws a Tiled map as the editor does: layer by layer, and line by line from the back.
#include "formats/tiled.h"

#include <stdlib.h>
#include <string.h>

// Cells lie on lines across the picture. A line is a row, a diagonal of an isometric map, or every
// second cell of a row whose columns are shifted.
typedef struct map_geometry {
    const tiled_map *map;
    const view *cells;
    int64_t cell_width, cell_height;
    int64_t shift_x, shift_y; // From one shifted column or row to the next.
    int64_t line_count;
    int64_t left, top, width, height; // The first two make room for offsets and skew.
} map_geometry;

// Where and how one layer is painted.
typedef struct brush {
    const band *rows;
    int64_t left, top;
    uint32_t tint, opacity;
} brush;

static int64_t rounded_up(double number) {
    int64_t whole = (int64_t)number;
    return whole + (number > (double)whole);
}

static void measure_shifted(map_geometry *geometry) {
    const map_shape *shape = &geometry->map->shape;
    int64_t columns = geometry->cells->width;
    int64_t rows = geometry->cells->height;
    int64_t side = shape->hex_side;
    int64_t width = geometry->cell_width = MAX(2, shape->tile_width & ~1U);
    int64_t height = geometry->cell_height = MAX(2, shape->tile_height & ~1U);
    if (shape->shifts_rows) {
        geometry->shift_x = width / 2;
        geometry->shift_y = (height - side) / 2 + side;
        geometry->width = columns * width + (rows > 1 ? width / 2 : 0);
        geometry->height = rows * geometry->shift_y + (height - side) / 2;
    } else {
        geometry->shift_x = (width - side) / 2 + side;
        geometry->shift_y = height / 2;
        geometry->width = columns * geometry->shift_x + (width - side) / 2;
        geometry->height = rows * height + (columns > 1 ? height / 2 : 0);
        geometry->line_count = 2 * rows;
    }
}

static map_geometry measure(const write_job *job) {
    const tiled_map *map = job->legend->tiled;
    int64_t columns = job->cells.width;
    int64_t rows = job->cells.height;
    map_geometry geometry = {map,
                             &job->cells,
                             map->shape.tile_width,
                             map->shape.tile_height,
                             .shift_y = map->shape.tile_height,
                             .line_count = rows};
    geometry.width = columns * geometry.cell_width;
    geometry.height = rows * geometry.cell_height;
    if (map->shape.orientation == ISOMETRIC) {
        geometry.width = (columns + rows) * geometry.cell_width / 2;
        geometry.height = (columns + rows) * geometry.cell_height / 2;
        geometry.line_count = columns + rows - 1;
    } else if (map->shape.orientation >= STAGGERED) {
        measure_shifted(&geometry);
    }
    geometry.width += rows * abs(map->shape.skew_x);
    geometry.height += columns * abs(map->shape.skew_y);
    int64_t right = 0;
    int64_t bottom = 0;
    for (const tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        geometry.left = MAX(geometry.left, rounded_up(-layer->offset_x));
        geometry.top = MAX(geometry.top, rounded_up(-layer->offset_y));
        right = MAX(right, rounded_up(layer->offset_x));
        bottom = MAX(bottom, rounded_up(layer->offset_y));
    }
    geometry.width = MAX(1, geometry.width + geometry.left + right);
    geometry.height = MAX(1, geometry.height + geometry.top + bottom);
    geometry.left += rows * MAX(0, -map->shape.skew_x);
    geometry.top += columns * MAX(0, -map->shape.skew_y);
    return geometry;
}

static void blend(const brush *pen, uint32_t color, uint32_t *pixel) {
    color = pen->tint == UINT32_MAX ? color : multiply_colors(color, pen->tint);
    if (alpha_of(color) == 0) {
        return;
    }
    if (pen->opacity == 0xFF && (alpha_of(color) == 0xFF || *pixel == 0)) {
        *pixel = color;
        return;
    }
    // The shares of the new colour and the old, out of 255 cubed, so that each is rounded once.
    uint64_t over = (uint64_t)alpha_of(color) * pen->opacity * 0xFF;
    uint64_t under = alpha_of(*pixel) * (0xFF * 0xFF - over / 0xFF);
    uint64_t both = over + under;
    uint32_t mixed = (uint32_t)((both + 0xFF * 0xFF / 2) / 0xFF / 0xFF);
    for (uint32_t shift = 8; shift < 32 && mixed != 0; shift += 8) {
        uint64_t sum = (color >> shift & 0xFF) * over + (*pixel >> shift & 0xFF) * under;
        mixed |= (uint32_t)((sum + both / 2) / both) << shift;
    }
    *pixel = mixed;
}

// The part of the band that a rectangle covers. The ends lie just outside it.
typedef struct clipped {
    int64_t left, top, right, bottom;
} clipped;

static clipped clip(const band *rows, int64_t left, int64_t top, int64_t width, int64_t height) {
    return (clipped){MAX(left, 0), MAX(top, (int64_t)rows->top),
                     MIN(left + width, (int64_t)rows->width),
                     MIN(top + height, (int64_t)rows->top + rows->height)};
}

static uint32_t *pixel_at(const band *rows, int64_t x, int64_t y) {
    return rows->pixels + (y - rows->top) * rows->width + x;
}

static void paint_upright(const brush *pen, const view *look, int64_t left, int64_t top) {
    clipped part = clip(pen->rows, left, top, look->width, look->height);
    bool is_plain = pen->tint == UINT32_MAX && pen->opacity == 0xFF;
    int64_t width = part.right - part.left;
    for (int64_t y = part.top; y < part.bottom && width > 0; y++) {
        const uint32_t *from = view_at(look, (uint32_t)(part.left - left), (uint32_t)(y - top), 0);
        uint32_t *to = pixel_at(pen->rows, part.left, y);
        if (is_plain && look->step_x == 1 && is_opaque(from, (size_t)width)) {
            memcpy(to, from, (size_t)width * sizeof *to);
            continue;
        }
        for (int64_t x = 0; x < width; x++) {
            uint32_t color = from[x * look->step_x];
            if (is_plain && alpha_of(color) == 0xFF) {
                to[x] = color;
            } else if (color != 0) {
                blend(pen, color, to + x);
            }
        }
    }
}

// Turns a picture clockwise about its centre by one to three sixths.
static void paint_turned(const brush *pen, const view *look, int64_t left, int64_t top,
                         uint32_t sixths) {
    enum { ONE = 1 << 16, SINE_OF_60 = 56756 };
    int64_t cosine = (int64_t[]){ONE / 2, -ONE / 2, -ONE}[sixths - 1];
    int64_t sine = sixths == 3 ? 0 : SINE_OF_60;
    int64_t width = look->width;
    int64_t height = look->height;
    clipped part =
        clip(pen->rows, left - height, top - width, width + 2 * height, height + 2 * width);
    for (int64_t y = part.top; y < part.bottom; y++) {
        for (int64_t x = part.left; x < part.right; x++) {
            // In half pixels from the centre, and then in the picture.
            int64_t across = 2 * (x - left) + 1 - width;
            int64_t down = 2 * (y - top) + 1 - height;
            int64_t u = across * cosine + down * sine + width * ONE;
            int64_t v = down * cosine - across * sine + height * ONE;
            if (u >= 0 && v >= 0 && u < 2 * width * ONE && v < 2 * height * ONE) {
                blend(pen, *view_at(look, (uint32_t)(u / 2 / ONE), (uint32_t)(v / 2 / ONE), 0),
                      pixel_at(pen->rows, x, y));
            }
        }
    }
}

// With every flag applied but those that turn a hexagon. All zeros if the id has no picture.
static sprite flipped_sprite(const tiled_map *map, uint32_t id) {
    if ((id & ID_MASK) == 0 || map->sprites[id & ID_MASK].look.origin == NULL) {
        return (sprite){0};
    }
    sprite tile = map->sprites[id & ID_MASK];
    uint32_t flags = id >> FLAG_SHIFT;
    if (map->shape.orientation != HEXAGONAL && (flags & TRANSPOSE) != 0) {
        tile.look = view_transposed(tile.look);
    }
    if ((flags & FLIP_X) != 0) {
        tile.look = view_mirrored_in_x(tile.look);
    }
    if ((flags & FLIP_Y) != 0) {
        tile.look = view_transposed(view_mirrored_in_x(view_transposed(tile.look)));
    }
    return tile;
}

static void paint_tile(const tiled_map *map, const brush *pen, uint32_t id, int64_t left,
                       int64_t bottom) {
    sprite tile = flipped_sprite(map, id);
    left += pen->left + tile.offset_x;
    int64_t top = bottom + pen->top + tile.offset_y - tile.look.height;
    uint32_t sixths = map->shape.orientation == HEXAGONAL ? sixths_of(id >> FLAG_SHIFT) : 0;
    if (sixths != 0) {
        paint_turned(pen, &tile.look, left, top, sixths);
    } else {
        paint_upright(pen, &tile.look, left, top);
    }
}

static int64_t line_bottom(const map_geometry *geometry, int64_t line) {
    bool is_isometric = geometry->map->shape.orientation == ISOMETRIC;
    return geometry->cell_height +
           (is_isometric ? (line * geometry->cell_height + 1) / 2 : line * geometry->shift_y);
}

// Where column `x` meets a line. False if it does not.
static bool find_cell(const map_geometry *geometry, int64_t line, int64_t x, int64_t *y,
                      int64_t *left) {
    const map_shape *shape = &geometry->map->shape;
    int64_t rows = geometry->cells->height;
    *y = line;
    *left = x * geometry->cell_width + (line + 1) * shape->skew_x;
    if (shape->orientation == ISOMETRIC) {
        *y = line - x;
        *left = (x - *y + rows - 1) * geometry->cell_width / 2;
        return *y >= 0 && *y < rows;
    }
    if (shape->orientation >= STAGGERED && !shape->shifts_rows) {
        *y = line / 2;
        *left = x * geometry->shift_x;
        return (x + shape->shifts_even) % 2 == line % 2;
    }
    *left += (line + shape->shifts_even) % 2 * geometry->shift_x;
    return true;
}

static void paint_layer(const map_geometry *geometry, uint32_t number, const band *rows) {
    const tiled_map *map = geometry->map;
    const tiled_layer *layer = &map->layers[number];
    brush pen = {rows, geometry->left - rounded_up(-layer->offset_x - 0.5),
                 geometry->top - rounded_up(-layer->offset_y - 0.5), layer->tint,
                 (uint32_t)(layer->opacity * 256) * 0xFF >> 8};
    // Only the lines within a tile's reach of the band can show in it.
    int64_t two_steps = MAX(1, line_bottom(geometry, 2) - line_bottom(geometry, 0));
    int64_t top = rows->top - pen.top - geometry->cell_height;
    int64_t columns = geometry->cells->width;
    int64_t above = map->reach + columns * MAX(0, map->shape.skew_y);
    int64_t below = map->reach + columns * MAX(0, -map->shape.skew_y) + rows->height;
    int64_t first = MAX(0, (top - above) * 2 / two_steps - 1);
    int64_t last = MIN(geometry->line_count - 1, (top + below) * 2 / two_steps);
    bool has_order = map->shape.orientation == ORTHOGONAL || map->shape.orientation == OBLIQUE;
    uint32_t order = has_order ? map->shape.render_order : 0;
    for (int64_t i = first; i <= last; i++) {
        int64_t line = (order & 1) != 0 ? first + last - i : i;
        for (int64_t k = 0; k < columns; k++) {
            int64_t x = (order & 2) != 0 ? columns - 1 - k : k;
            int64_t y;
            int64_t left;
            if (find_cell(geometry, line, x, &y, &left)) {
                uint32_t value = *view_at(geometry->cells, (uint32_t)x, (uint32_t)y, 0);
                paint_tile(map, &pen, id_in_layer(map, value, number), left,
                           line_bottom(geometry, line) + x * map->shape.skew_y);
            }
        }
    }
}

static void paint_map(const void *scene, const band *rows) {
    map_geometry geometry = measure(scene);
    for (uint32_t i = 0; i < geometry.map->layer_count; i++) {
        if (geometry.map->layers[i].is_visible) {
            paint_layer(&geometry, i, rows);
        }
    }
}

static bool keeps_to_cells(const void *scene) {
    const write_job *job = scene;
    const tiled_map *map = job->legend->tiled;
    for (uint32_t i = 0; i < view_size(&job->cells); i++) {
        for (uint32_t layer = 0; layer < map->layer_count; layer++) {
            sprite tile = flipped_sprite(map, id_in_layer(map, job->cells.origin[i], layer));
            if (tile.offset_x != 0 || tile.offset_y != 0 ||
                tile.look.width > map->shape.tile_width ||
                tile.look.height > map->shape.tile_height) {
                return false;
            }
        }
    }
    return true;
}

wfc_status wfci_plan_tiled_picture(const write_job *job, painter *source) {
    if (job->legend->skips_pictures) {
        return FAIL(job->error, WFC_BAD_ARGUMENT, "a Tiled map cannot be drawn with skip_pictures");
    }
    const wfc_error *failure = &job->legend->tiled->picture_failure;
    if (failure->status != WFC_OK) {
        return FAIL(job->error, failure->status, "%s", failure->message);
    }
    if (job->cells.depth != 1) {
        return FAIL(job->error, WFC_BAD_ARGUMENT, "a Tiled map has a depth of 1, not %u",
                    job->cells.depth);
    }
    map_geometry geometry = measure(job);
    source->width = (uint64_t)geometry.width;
    source->height = (uint64_t)geometry.height;
    source->band_height = 32;
    source->paint = paint_map;
    bool is_plain = geometry.map->shape.orientation == ORTHOGONAL &&
                    geometry.width == geometry.cell_width * job->cells.width &&
                    geometry.height == geometry.cell_height * job->cells.height;
    source->keeps_to_cells = is_plain ? keeps_to_cells : NULL;
    return WFC_OK;
}
