#include "formats/scanlines.h"

#include <string.h>

// False if the palette overflows.
static bool index_row(palette *table, const uint32_t *colors, uint32_t count,
                      uint8_t *restrict indices) {
    for (uint32_t x = 0; x < count; x++) {
        uint32_t slot = palette_slot(table, colors[x]);
        if (!table->is_taken[slot] && !palette_add(table, colors[x])) {
            return false;
        }
        indices[x] = table->slots[slot];
    }
    return true;
}

static uint32_t choose_pixel_bits(scanlines *lines) {
    bool fits = true;
    bool has_alpha = false;
    uint32_t width = lines->rows.rows.width;
    for (uint32_t y = 0; y < lines->rows.source->height && (fits || !has_alpha); y++) {
        const uint32_t *row = wfci_plain_row(&lines->rows, y);
        fits = fits && index_row(&lines->table, row, width, lines->indices + y * lines->index_step);
        has_alpha = has_alpha || !is_opaque(row, width);
    }
    if (!fits) {
        return has_alpha ? 32 : 24;
    }
    // Stamps are copied in whole bytes.
    uint32_t unit = lines->pieces != NULL ? width * lines->source->scale : 8;
    uint32_t bits = 1;
    while (lines->table.count > 1U << bits || unit * bits % 8 != 0) {
        bits *= 2;
    }
    return bits;
}

static ALWAYS_INLINE void pack_bits(const uint8_t *indices, size_t count, uint32_t bits,
                                    uint8_t *restrict packed) {
    const uint32_t per_byte = 8 / bits;
    size_t whole = count / per_byte;
    for (size_t at = 0; at < whole; at++) {
        uint32_t byte = 0;
        for (uint32_t i = 0; i < per_byte; i++) {
            byte = byte << bits | *indices++;
        }
        packed[at] = (uint8_t)byte;
    }
    packed[whole] = 0;
    for (uint32_t i = 0; i < count % per_byte; i++) {
        packed[whole] |= (uint8_t)(indices[i] << (8 - bits * (i + 1)));
    }
}

static const uint8_t *enlarged_indices(scanlines *lines, uint32_t y) {
    uint32_t width = lines->rows.rows.width;
    size_t scale = lines->source->scale;
    uint8_t *indices = lines->indices + y * lines->index_step;
    if (lines->index_step == 0) {
        index_row(&lines->table, wfci_plain_row(&lines->rows, y), width, indices);
    }
    if (scale == 1) {
        return indices;
    }
    for (uint32_t x = 0; x < width; x++) {
        memset(lines->enlarged + x * scale, indices[x], scale);
    }
    return lines->enlarged;
}

static void pack_row(scanlines *lines, uint32_t y, uint8_t *packed) {
    size_t width = (size_t)lines->rows.rows.width * lines->source->scale;
    uint32_t bits = lines->pixel_bits;
    if (bits > 8) {
        const uint32_t *colors = wfci_enlarged_row(&lines->rows, y);
        // Without alpha, each pixel overwrites the fourth byte of the last.
        for (size_t x = 0; x < width; x++) {
            color_to_bytes(colors[x], packed + x * (bits / 8));
        }
        return;
    }
    const uint8_t *indices = enlarged_indices(lines, y);
    if (bits == 1) {
        pack_bits(indices, width, 1, packed);
    } else if (bits == 2) {
        pack_bits(indices, width, 2, packed);
    } else if (bits == 4) {
        pack_bits(indices, width, 4, packed);
    } else {
        memcpy(packed, indices, width);
    }
}

static bool pack_sheet(heap *memory, scanlines *lines) {
    uint64_t height = lines->pieces->sheet.height;
    lines->piece_size = lines->size / lines->pieces->cells.width;
    lines->sheet = wfci_allocate_zeroed(memory, height * lines->piece_size + SCANLINE_SLACK, 1);
    lines->stamps = wfci_allocate(memory, lines->pieces->cells.width, sizeof *lines->stamps);
    if (lines->sheet == NULL || lines->stamps == NULL) {
        return false;
    }
    for (uint32_t y = 0; y < height; y++) {
        pack_row(lines, y, lines->sheet + y * lines->piece_size);
    }
    return true;
}

wfc_status wfci_open_scanlines(heap *memory, const painter *source, const mosaic *pieces,
                               scanlines *lines, wfc_error *error) {
    *lines = (scanlines){source, .pieces = pieces};
    const painter *drawn = pieces != NULL ? &pieces->sheet : source;
    TRY(wfci_open_rows(memory, drawn, &lines->rows, error));
    // The palette takes a pass of its own. Keeping its indices saves painting everything twice.
    bool keeps = drawn->pixels == NULL && drawn->width * drawn->height <= MAX_KEPT_PIXELS;
    lines->index_step = keeps ? (size_t)drawn->width : 0;
    uint64_t index_count = drawn->width * (keeps ? drawn->height : 1);
    lines->indices = wfci_allocate(memory, index_count + drawn->width * drawn->scale, 1);
    if (lines->indices == NULL) {
        return out_of_memory(memory, error);
    }
    lines->enlarged = lines->indices + index_count;
    lines->pixel_bits = choose_pixel_bits(lines);
    lines->size = (size_t)((source->width * source->scale * lines->pixel_bits + 7) / 8);
    return pieces == NULL || pack_sheet(memory, lines) ? WFC_OK : out_of_memory(memory, error);
}

static void copy_pieces(scanlines *lines, uint32_t y, uint8_t *restrict line) {
    const view *cells = &lines->pieces->cells;
    const uint8_t **stamps = lines->stamps;
    uint32_t width = cells->width;
    uint32_t height = (uint32_t)lines->source->height / cells->height;
    size_t size = lines->piece_size;
    if (y % height == 0) {
        const uint32_t *values = view_row(cells, y / height);
        for (uint32_t x = 0; x < width; x++) {
            stamps[x] =
                lines->sheet + size * height * lookup_number(&lines->pieces->by_value, values[x]);
        }
    }
    // A piece is a few bytes, so one copy of a fixed size is faster than an exact one.
    size_t start = y % height * size;
    for (uint32_t x = 0; x < width; x++, line += size) {
        memcpy(line, stamps[x] + start, SCANLINE_SLACK);
        if (size > SCANLINE_SLACK) {
            memcpy(line, stamps[x] + start, size);
        }
    }
}

void wfci_make_scanline(scanlines *lines, uint32_t y, uint8_t *line) {
    (lines->pieces != NULL ? copy_pieces : pack_row)(lines, y, line);
}
