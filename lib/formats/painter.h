// A picture that is made a band of rows at a time, so that writing it needs no whole copy.
#ifndef WFC_FORMATS_PAINTER_H
#define WFC_FORMATS_PAINTER_H

#include "formats/files.h"
#include "formats/sink.h"
#include "formats/view.h"

// The most pixels along a side of a picture, and in all, once it is enlarged.
#define MAX_PICTURE_SIDE 1000000U
#define MAX_PICTURE_AREA ((uint64_t)1 << 34)

// The most pixels that writing a picture keeps, so as not to paint them again.
#define MAX_KEPT_PIXELS ((uint64_t)1 << 24)

// Rows `top` to `top + height - 1` of a picture. They are 0 before they are painted.
typedef struct band {
    uint32_t *pixels;
    uint32_t width, top, height;
} band;

typedef struct painter {
    uint64_t width, height; // Before it is enlarged.
    uint32_t scale;
    const uint32_t *pixels; // The whole picture, if that exists already.
    uint32_t band_height;   // Otherwise, how many rows are best painted at once.
    void (*paint)(const void *scene, const band *rows);
    const void *scene;
    // Whether each cell of a scene like this one is painted within a rectangle of its own, all
    // side by side. NULL if that is never so.
    bool (*keeps_to_cells)(const void *scene);
} painter;

static inline uint32_t alpha_of(uint32_t color) {
    return color & 0xFF;
}

static inline bool is_opaque(const uint32_t *colors, size_t count) {
    uint32_t common_bits = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        common_bits &= colors[i];
    }
    return alpha_of(common_bits) == 0xFF;
}

// Every fully transparent colour is 0.
static inline uint32_t plain_color(uint32_t color) {
    return alpha_of(color) == 0 ? 0 : color;
}

static inline uint32_t color_from_bytes(const uint8_t *rgba) {
    return (uint32_t)rgba[0] << 24 | (uint32_t)rgba[1] << 16 | (uint32_t)rgba[2] << 8 | rgba[3];
}

static inline void color_to_bytes(uint32_t color, uint8_t *rgba) {
    for (uint32_t i = 0; i < 4; i++) {
        rgba[i] = (uint8_t)(color >> (24 - 8 * i));
    }
}

static inline uint32_t multiply_colors(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        product |= ((a >> shift & 0xFF) * (b >> shift & 0xFF) + 127) / 255 << shift;
    }
    return product;
}

// Reads a painter's rows, enlarged along x but not along y.
typedef struct row_reader {
    const painter *source;
    band rows;
    uint32_t *enlarged;
} row_reader;

wfc_status wfci_check_picture_size(const painter *source, wfc_error *error);
wfc_status wfci_open_rows(heap *memory, const painter *source, row_reader *reader,
                          wfc_error *error);

// Forgets the rows in hand, after the scene has changed.
static inline void rewind_rows(row_reader *reader) {
    reader->rows.height = 0;
}

// Valid until the next call. Rows are cheapest in order.
const uint32_t *wfci_plain_row(row_reader *reader, uint32_t y);
const uint32_t *wfci_enlarged_row(row_reader *reader, uint32_t y);

// `pieces` is NULL, or the same picture as a mosaic.
struct mosaic;
wfc_status wfci_write_png(const painter *source, const struct mosaic *pieces, sink *output,
                          wfc_error *error);

// Failures name the file.
wfc_status wfci_decode_png(const document *file, const wfc_allocator *allocator, wfc_grid **grid,
                           wfc_error *error);

// Reads the header alone, and gives a view of nothing that has the image's size.
wfc_status wfci_measure_png(const document *file, const wfc_allocator *allocator, view *size,
                            wfc_error *error);

#endif
