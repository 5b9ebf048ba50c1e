#include "formats/painter.h"

#include <string.h>

wfc_status wfci_check_picture_size(const painter *source, wfc_error *error) {
    uint64_t scale = source->scale;
    if (MAX(source->width, source->height) > MAX_PICTURE_SIDE / scale ||
        source->width * scale * source->height * scale > MAX_PICTURE_AREA) {
        return FAIL(error, WFC_OVER_LIMIT,
                    "a picture of %llux%llu pixels at scale %u is past the limit of %u a side "
                    "and 2^34 in all",
                    (unsigned long long)source->width, (unsigned long long)source->height,
                    source->scale, MAX_PICTURE_SIDE);
    }
    return WFC_OK;
}

wfc_status wfci_open_rows(heap *memory, const painter *source, row_reader *reader,
                          wfc_error *error) {
    TRY(wfci_check_picture_size(source, error));
    *reader = (row_reader){source, {.width = (uint32_t)source->width}, NULL};
    uint64_t band_size = source->pixels != NULL ? 0 : source->width * source->band_height;
    uint64_t row_size = source->scale == 1 ? 0 : source->width * source->scale;
    reader->rows.pixels = wfci_allocate(memory, band_size + row_size, sizeof(uint32_t));
    if (reader->rows.pixels == NULL) {
        return out_of_memory(memory, error);
    }
    reader->enlarged = reader->rows.pixels + band_size;
    return WFC_OK;
}

const uint32_t *wfci_plain_row(row_reader *reader, uint32_t y) {
    const painter *source = reader->source;
    band *rows = &reader->rows;
    if (source->pixels != NULL) {
        return source->pixels + (size_t)y * rows->width;
    }
    if (y < rows->top || y >= rows->top + rows->height) {
        rows->top = y - y % source->band_height;
        rows->height = MIN(source->band_height, (uint32_t)source->height - rows->top);
        memset(rows->pixels, 0, (size_t)rows->width * rows->height * sizeof *rows->pixels);
        source->paint(source->scene, rows);
    }
    return rows->pixels + (size_t)(y - rows->top) * rows->width;
}

const uint32_t *wfci_enlarged_row(row_reader *reader, uint32_t y) {
    const uint32_t *row = wfci_plain_row(reader, y);
    uint32_t scale = reader->source->scale;
    if (scale == 1) {
        return row;
    }
    uint32_t *pixel = reader->enlarged;
    for (uint32_t x = 0; x < reader->rows.width; x++) {
        for (uint32_t i = 0; i < scale; i++) {
            *pixel++ = row[x];
        }
    }
    return reader->enlarged;
}
