// A picture as a PNG file, with exactly its colours.
#include "formats/png_session.h"
#include "formats/scanlines.h"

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

static void take_bytes(png_structp png, png_bytep bytes, size_t size) {
    sink *output = png_get_io_ptr(png);
    wfci_put(output, bytes, size);
    if (output->has_failed) {
        stop_png(png, WFC_IO_FAILED, WRITE_FAILURE, "");
    }
}

// Without one of ours, libpng would take the sink for a FILE if it ever flushed.
static void flush_nothing(png_structp png) {
    (void)png;
}

static void write_file(png_structp png, png_infop info, scanlines *lines, sink *output) {
    const painter *source = lines->source;
    bool is_indexed = lines->pixel_bits <= 8;
    int direct_type = lines->pixel_bits == 24 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA;
    png_set_write_fn(png, output, take_bytes, flush_nothing);
    png_set_IHDR(png, info, (uint32_t)source->width * source->scale,
                 (uint32_t)source->height * source->scale, (int)MIN(lines->pixel_bits, 8),
                 is_indexed ? PNG_COLOR_TYPE_PALETTE : direct_type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    if (is_indexed) {
        set_palette(png, info, &lines->table);
    }
    png_write_info(png, info);
    wfci_write_png_pixels(png, lines);
}

static wfc_status encode(png_session *session, scanlines *lines, sink *output) {
    png_structp png =
        png_create_write_struct_2(PNG_LIBPNG_VER_STRING, session, on_png_error, on_png_warning,
                                  session, allocate_for_png, release_for_png);
    png_infop info = png_create_info_struct(png);
    if (info == NULL) {
        return png_start_failure(session);
    }
    if (setjmp(png_jmpbuf(png)) == 0) {
        write_file(png, info, lines, output);
    }
    return session->status;
}

wfc_status wfci_write_png(const painter *source, const mosaic *pieces, sink *output,
                          wfc_error *error) {
    scanlines lines;
    TRY(wfci_open_scanlines(&output->memory, source, pieces, &lines, error));
    return encode(&(png_session){&output->memory, WFC_OK, error}, &lines, output);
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
    return wfci_close_sink(output, wfci_write_png(&source, NULL, output, error), error);
}
