// Compresses a PNG file's scanlines with the least effort that still finds a picture's repeats.
// That is most of the cost of a large picture, and ISA-L does it in a quarter of zlib's time.
#include "formats/png_session.h"
#include "formats/scanlines.h"

#include <zlib.h>

// A file this small fills one disk block, compressed or not.
enum { STORED_SIZE = 3000 };

static void write_with_zlib(png_structp png, scanlines *lines, uint64_t size) {
    // Zlib clears tables of these sizes first, which would take longer than a small picture.
    int window_bits = 9;
    while (window_bits < MAX_WBITS && size >> window_bits != 0) {
        window_bits++;
    }
    png_set_compression_window_bits(png, window_bits);
    png_set_compression_mem_level(png, window_bits - 7);
    png_set_compression_level(png, size <= STORED_SIZE ? Z_NO_COMPRESSION : Z_BEST_SPEED);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    uint8_t *line = png_malloc(png, lines->size + SCANLINE_SLACK);
    for (uint32_t y = 0; y < lines->source->height; y++) {
        wfci_make_scanline(lines, y, line);
        for (uint32_t i = 0; i < lines->source->scale; i++) {
            png_write_row(png, line);
        }
    }
    png_write_end(png, NULL);
}

#if defined(WFC_HAS_ISAL)
#include <isa-l/igzip_lib.h>
#include <string.h>

// Each call copies 32 kB of history, so rows are given to it in batches.
enum { BATCH_SIZE = 65536, CHUNK_SIZE = 32768 };

typedef struct compressor {
    uint8_t tables[ISAL_DEF_LVL1_SMALL];
    struct isal_zstream stream;
    uint8_t chunk[CHUNK_SIZE];
} compressor;

static void compress_batch(png_structp png, compressor *state, uint8_t *batch, size_t size) {
    struct isal_zstream *stream = &state->stream;
    stream->next_in = batch;
    stream->avail_in = (uint32_t)size;
    while (stream->end_of_stream ? stream->internal_state.state != ZSTATE_END
                                 : stream->avail_in > 0) {
        stream->next_out = state->chunk;
        stream->avail_out = CHUNK_SIZE;
        if (isal_deflate(stream) != COMP_OK) {
            png_error(png, "ISA-L refuses its settings");
        }
        if (stream->avail_out < CHUNK_SIZE) {
            png_write_chunk(png, (png_const_bytep) "IDAT", state->chunk,
                            CHUNK_SIZE - stream->avail_out);
        }
    }
}

static void write_with_isal(png_structp png, scanlines *lines) {
    compressor *state = png_malloc(png, sizeof *state);
    uint8_t *batch = png_malloc(png, BATCH_SIZE + 1 + lines->size + SCANLINE_SLACK);
    isal_deflate_init(&state->stream);
    state->stream.gzip_flag = IGZIP_ZLIB;
    state->stream.level = 1;
    state->stream.level_buf = state->tables;
    state->stream.level_buf_size = sizeof state->tables;
    size_t size = 0;
    const uint8_t *last = batch;
    uint32_t scale = lines->source->scale;
    for (uint32_t y = 0; y < lines->source->height * scale; y++) {
        if (size >= BATCH_SIZE) {
            compress_batch(png, state, batch, size);
            size = 0;
        }
        uint8_t *line = batch + size + 1;
        if (y % scale == 0) {
            wfci_make_scanline(lines, y / scale, line);
        } else {
            memmove(line, last, lines->size);
        }
        line[-1] = PNG_FILTER_VALUE_NONE;
        last = line;
        size += 1 + lines->size;
    }
    state->stream.end_of_stream = 1;
    compress_batch(png, state, batch, size);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
}
#endif

void wfci_write_png_pixels(png_structp png, scanlines *lines) {
    uint64_t size = (lines->size + 1) * lines->source->height * lines->source->scale;
#if defined(WFC_HAS_ISAL)
    if (size > STORED_SIZE) {
        write_with_isal(png, lines);
        return;
    }
#endif
    write_with_zlib(png, lines, size);
}
