// Writing must cost less than solving, so rows are made small before zlib sees them, and it is
// given the least effort that still finds a picture's repeats.
#include "formats/painter.h"
#include "formats/palette.h"
#include "formats/png_session.h"
#include "formats/sink.h"

#include <zlib.h>

// A file this small fills one disk block, compressed or not.
enum { STORED_SIZE = 3000 };

typedef struct png_job {
    row_reader rows;
    palette table;
    uint32_t width;
    uint32_t pixel_bits; // Up to 8 for an index; 24 or 32 for a colour.
    uint8_t *packed;
    sink *output;
} png_job;

static uint32_t choose_pixel_bits(png_job *job) {
    bool fits = true;
    uint32_t common_bits = UINT32_MAX;
    uint32_t width = job->rows.rows.width;
    for (uint32_t y = 0; y < job->rows.source->height; y++) {
        const uint32_t *row = wfci_plain_row(&job->rows, y);
        for (uint32_t x = 0; x < width && fits; x++) {
            fits = palette_add(&job->table, row[x]);
        }
        for (uint32_t x = 0; x < width; x++) {
            common_bits &= row[x];
        }
        if (!fits && alpha_of(common_bits) != 0xFF) {
            return 32;
        }
    }
    uint32_t bits = 1;
    while (job->table.count > 1U << bits) {
        bits *= 2;
    }
    return fits ? bits : 24;
}

static ALWAYS_INLINE void pack_indices(const png_job *job, const uint32_t *row, uint32_t bits) {
    const uint32_t per_byte = 8 / bits;
    const palette *table = &job->table;
    uint8_t *restrict packed = job->packed;
    uint32_t left = job->width;
    for (; left >= per_byte; left -= per_byte) {
        uint32_t byte = 0;
        for (uint32_t i = 0; i < per_byte; i++) {
            byte = byte << bits | palette_index(table, *row++);
        }
        *packed++ = (uint8_t)byte;
    }
    *packed = 0;
    for (uint32_t i = 0; i < left; i++) {
        *packed |= (uint8_t)(palette_index(table, row[i]) << (8 - bits * (i + 1)));
    }
}

static void pack_row(const png_job *job, const uint32_t *row) {
    switch (job->pixel_bits) {
    case 1:
        pack_indices(job, row, 1);
        break;
    case 2:
        pack_indices(job, row, 2);
        break;
    case 4:
        pack_indices(job, row, 4);
        break;
    case 8:
        pack_indices(job, row, 8);
        break;
    default:
        // Without alpha, each pixel overwrites the fourth byte of the last.
        for (size_t x = 0, width = job->width, step = job->pixel_bits / 8; x < width; x++) {
            color_to_bytes(row[x], job->packed + x * step);
        }
    }
}

static void set_palette(png_structp png, png_infop info, const palette *table) {
    png_color colors[PALETTE_SIZE] = {{0}};
    png_byte alphas[PALETTE_SIZE];
    int alpha_count = 0;
    for (int i = 0; i < (int)table->count; i++) {
        uint8_t rgba[4];
        color_to_bytes(table->colors[i], rgba);
        colors[i] = (png_color){rgba[0], rgba[1], rgba[2]};
        alphas[i] = rgba[3];
        alpha_count = rgba[3] != 0xFF ? i + 1 : alpha_count;
    }
    png_set_PLTE(png, info, colors, (int)table->count);
    if (alpha_count > 0) {
        png_set_tRNS(png, info, alphas, alpha_count, NULL);
    }
    png_set_check_for_invalid_index(png, 0);
}

static void set_effort(png_structp png, uint64_t size) {
    // Zlib clears tables of these sizes first, which would take longer than a small picture.
    int window_bits = 9;
    while (window_bits < MAX_WBITS && size >> window_bits != 0) {
        window_bits++;
    }
    png_set_compression_window_bits(png, window_bits);
    png_set_compression_mem_level(png, window_bits - 7);
    png_set_compression_level(png, size <= STORED_SIZE ? Z_NO_COMPRESSION : Z_BEST_SPEED);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
}

static void take_bytes(png_structp png, png_bytep bytes, size_t size) {
    sink *output = png_get_io_ptr(png);
    wfci_put(output, bytes, size);
    if (output->has_failed) {
        stop_png(png, WFC_IO_FAILED, WRITE_FAILURE, "");
    }
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void write_rows(png_structp png, png_infop info, png_job *job) {
    const painter *source = job->rows.source;
    uint32_t height = (uint32_t)source->height * source->scale;
    bool is_indexed = job->pixel_bits <= 8;
    int direct_type = job->pixel_bits == 24 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA;
    png_set_write_fn(png, job->output, take_bytes, flush_nothing);
    png_set_IHDR(png, info, job->width, height, (int)MIN(job->pixel_bits, 8),
                 is_indexed ? PNG_COLOR_TYPE_PALETTE : direct_type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    if (is_indexed) {
        set_palette(png, info, &job->table);
    }
    set_effort(png, ((uint64_t)png_get_rowbytes(png, info) + 1) * height);
    png_write_info(png, info);
    for (uint32_t y = 0; y < source->height; y++) {
        pack_row(job, wfci_enlarged_row(&job->rows, y));
        for (uint32_t i = 0; i < source->scale; i++) {
            png_write_row(png, job->packed);
        }
    }
    png_write_end(png, NULL);
}

static wfc_status encode(png_session *session, png_job *job) {
    png_structp png =
        png_create_write_struct_2(PNG_LIBPNG_VER_STRING, session, on_png_error, on_png_warning,
                                  session, allocate_for_png, release_for_png);
    png_infop info = png_create_info_struct(png);
    if (info == NULL) {
        return png_start_failure(session);
    }
    if (setjmp(png_jmpbuf(png)) == 0) {
        write_rows(png, info, job);
    }
    return session->status;
}

wfc_status wfci_write_png(const painter *source, sink *output, wfc_error *error) {
    heap *memory = &output->memory;
    png_job job = {.output = output};
    TRY(wfci_open_rows(memory, source, &job.rows, error));
    job.width = (uint32_t)source->width * source->scale;
    job.pixel_bits = choose_pixel_bits(&job);
    job.packed = wfci_allocate(memory, (uint64_t)job.width * job.pixel_bits / 8 + 1, 1);
    if (job.packed == NULL) {
        return out_of_memory(memory, error);
    }
    return encode(&(png_session){memory, WFC_OK, error}, &job);
}

wfc_status wfc_png_write(const wfc_grid *grid, wfc_write_fn write, void *user,
                         const wfc_allocator *allocator, wfc_error *error) {
    REQUIRE(grid, error);
    REQUIRE(write, error);
    if (wfc_grid_depth(grid) != 1) {
        return FAIL(error, WFC_BAD_ARGUMENT, "an image has a depth of 1, not %u",
                    wfc_grid_depth(grid));
    }
    painter source = {wfc_grid_width(grid), wfc_grid_height(grid), 1,
                      .pixels = wfc_grid_values(grid)};
    sink *output;
    TRY(wfci_open_sink(write, user, allocator, &output, error));
    return wfci_close_sink(output, wfci_write_png(&source, output, error), error);
}
