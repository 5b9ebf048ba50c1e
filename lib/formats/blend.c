// The picture of a cell that can still be several values.
#include "formats/codecs.h"

#include <float.h>

enum { CHANNELS = 4 };

static wfc_status add_shares(const wfc_possibility *possibilities, uint32_t count, double *total,
                             wfc_error *error) {
    *total = 0;
    for (uint32_t i = 0; i < count; i++) {
        float share = possibilities[i].share;
        if (!(share >= 0 && share <= FLT_MAX)) {
            return FAIL(error, WFC_BAD_ARGUMENT, "the share of value %u is negative or not finite",
                        possibilities[i].value);
        }
        *total += share;
    }
    return WFC_OK;
}

static void add_picture(row_reader *rows, float share, float *sums) {
    rewind_rows(rows);
    for (uint32_t y = 0; y < rows->source->height; y++) {
        const uint32_t *row = wfci_plain_row(rows, y);
        for (uint32_t x = 0; x < rows->rows.width; x++, sums += CHANNELS) {
            for (uint32_t channel = 0; channel < CHANNELS; channel++) {
                sums[channel] += share * (float)(uint8_t)(row[x] >> 8 * channel);
            }
        }
    }
}

static uint32_t rounded_color(const float *sums) {
    uint32_t color = 0;
    for (uint32_t channel = 0; channel < CHANNELS; channel++) {
        color |= MIN((uint32_t)(sums[channel] + 0.5F), 0xFFU) << 8 * channel;
    }
    return color;
}

static wfc_status blend(const wfc_legend *legend, heap *scratch,
                        const wfc_possibility *possibilities, uint32_t count, wfc_grid **picture,
                        wfc_error *error) {
    double total;
    TRY(add_shares(possibilities, count, &total, error));
    uint32_t value = 0;
    write_job job = {legend, view_of_values(&value, 1, 1, 1), .scale = 1, .error = error};
    painter source;
    row_reader rows;
    TRY(wfci_plan_picture(&job, &source));
    TRY(wfci_open_rows(scratch, &source, &rows, error));
    uint64_t area = source.width * source.height;
    float *sums = wfci_allocate_zeroed(scratch, area, CHANNELS * sizeof *sums);
    if (sums == NULL) {
        return out_of_memory(scratch, error);
    }
    for (uint32_t i = 0; i < count && total > 0; i++) {
        value = possibilities[i].value;
        add_picture(&rows, (float)(possibilities[i].share / total), sums);
    }
    TRY(wfc_grid_create((uint32_t)source.width, (uint32_t)source.height, 1, NULL,
                        &scratch->allocator, picture, error));
    uint32_t *colors = wfc_grid_edit(*picture);
    for (size_t i = 0; i < area; i++) {
        colors[i] = rounded_color(sums + i * CHANNELS);
    }
    return WFC_OK;
}

wfc_status wfc_legend_blend(const wfc_legend *legend, const wfc_possibility *possibilities,
                            uint32_t count, wfc_grid **picture, wfc_error *error) {
    REQUIRE(picture, error);
    *picture = NULL;
    REQUIRE(legend, error);
    if (count > 0) {
        REQUIRE(possibilities, error);
    }
    heap scratch;
    TRY(wfci_heap_open(&scratch, &legend->memory.allocator, error));
    wfc_status status = blend(legend, &scratch, possibilities, count, picture, error);
    wfci_heap_close(&scratch);
    return status;
}
