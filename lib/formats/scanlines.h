// A picture's rows as a PNG file stores them: indices of as few bits as will do, or else colours.
#ifndef WFC_FORMATS_SCANLINES_H
#define WFC_FORMATS_SCANLINES_H

#include "formats/mosaic.h"

// Making a scanline may overwrite this many bytes after it.
enum { SCANLINE_SLACK = 16 };

typedef struct scanlines {
    const painter *source;
    uint32_t pixel_bits; // Up to 8 for an index; 24 or 32 for a colour.
    palette table;
    size_t size; // Of one, in bytes.

    row_reader rows;   // Of the source, or of the mosaic's sheet.
    uint8_t *indices;  // Of one of those rows, or of them all.
    size_t index_step; // From one row's indices to the next: 0 if they are not kept.
    uint8_t *enlarged;

    const mosaic *pieces;
    uint8_t *sheet;         // Its rows, packed.
    size_t piece_size;      // The bytes of each.
    const uint8_t **stamps; // Of the cells of one row, in `sheet`.
} scanlines;

// `pieces` may be NULL.
wfc_status wfci_open_scanlines(heap *memory, const painter *source, const mosaic *pieces,
                               scanlines *lines, wfc_error *error);

// Row `y` of the source, enlarged along x. Rows must be made in order.
void wfci_make_scanline(scanlines *lines, uint32_t y, uint8_t *line);

#endif
