#include "base/random.h"
#include "formats/desk.h"

#include <zlib.h>

DESK_SUITE(png);

enum { BIT_DEPTH_AT = 24, COLOR_TYPE_AT = 25 };
enum { GRAY = 0, RGB = 2, INDEXED = 3, RGBA = 6 };

static void put_big_endian(memory_stream *file, uint32_t number) {
    uint8_t bytes[] = {(uint8_t)(number >> 24), (uint8_t)(number >> 16), (uint8_t)(number >> 8),
                       (uint8_t)number};
    stream_write(file, bytes, 4);
}

static void put_chunk(memory_stream *file, const char *name, const void *content, uint32_t size) {
    put_big_endian(file, size);
    stream_write(file, name, 4);
    stream_write(file, content, size);
    put_big_endian(
        file, (uint32_t)crc32(0, (const Bytef *)file->bytes + file->size - size - 4, size + 4));
}

// A gamma, which must be ignored, is the last of its chunks so far.
static memory_stream begin_png(uint32_t width, uint32_t height, uint8_t bits, uint8_t type) {
    memory_stream header = {0};
    put_big_endian(&header, width);
    put_big_endian(&header, height);
    stream_write(&header, (uint8_t[]){bits, type, 0, 0, 0}, 5);
    memory_stream file = stream_from_text("\x89PNG\r\n\x1A\n");
    put_chunk(&file, "IHDR", header.bytes, 13);
    stream_free(&header);
    put_chunk(&file, "gAMA", "\0\1\0\0", 4);
    return file;
}

static memory_stream end_png(memory_stream file, const void *rows, uint32_t rows_size) {
    static Bytef packed[65536];
    uLongf size = sizeof packed;
    cr_assert_eq(compress(packed, &size, rows, rows_size), Z_OK);
    put_chunk(&file, "IDAT", packed, (uint32_t)size);
    put_chunk(&file, "IEND", "", 0);
    return file;
}

// An image of one row.
static memory_stream make_png(uint32_t width, uint8_t bits, uint8_t type, const char *key,
                              uint32_t key_size, const char *row, uint32_t row_size) {
    memory_stream file = begin_png(width, 1, bits, type);
    if (key_size > 0) {
        put_chunk(&file, "tRNS", key, key_size);
    }
    return end_png(file, row, row_size);
}

static void assert_pixels(memory_stream file, uint32_t first, uint32_t second) {
    file.chunk = 3;
    assert_same(decode_png(file), grid_of(2, 1, 1, (uint32_t[]){first, second}));
    stream_free(&file);
}

Test(png, is_read_as_stored) {
    assert_pixels(make_png(2, 8, RGB, "", 0, "\0\x10\x20\x30\x80\x81\x82", 7), 0x102030FF,
                  0x808182FF);
    assert_pixels(make_png(2, 2, GRAY, "\0\2", 2, "\0\x60", 2), 0x555555FF, 0);
    assert_pixels(make_png(2, 8, RGBA, "", 0, "\0\1\2\3\0\1\2\3\4", 9), 0, 0x01020304);
}

Test(png, a_key_of_16_bits_is_matched_before_the_low_byte_is_dropped) {
    assert_pixels(make_png(2, 16, GRAY, "\x12\xFE", 2, "\0\x12\xFE\x12\xFF", 5), 0, 0x121212FF);
}

Test(png, the_bits_of_a_key_above_the_depth_are_masked) {
    assert_pixels(make_png(2, 2, GRAY, "\xFF\xFE", 2, "\0\x60", 2), 0x555555FF, 0);
    assert_pixels(make_png(2, 8, RGB, "\7\1\7\2\7\3", 6, "\0\1\2\3\1\2\4", 7), 0, 0x010204FF);
}

Test(png, an_index_beyond_the_palette_is_opaque_black) {
    memory_stream file = begin_png(2, 1, 8, INDEXED);
    put_chunk(&file, "PLTE", "\1\2\3", 3);
    put_chunk(&file, "tRNS", "\4", 1);
    assert_pixels(end_png(file, "\0\0\7", 3), 0x01020304, 0x000000FF);
}

Test(png, any_amount_of_other_data_is_skipped_but_not_an_unknown_critical_chunk) {
    enum { SIZE = 9000000 };
    const uint32_t *zeros = wfc_grid_values(grid_of(SIZE / 4, 1, 1, NULL));
    memory_stream file = begin_png(2, 1, 8, GRAY);
    put_chunk(&file, "iTXt", zeros, SIZE);
    file = end_png(file, zeros, SIZE);
    wfc_allocator small = {sizeof small, .limit = 200000};
    wfc_grid *grid;
    ASSERT_OK(wfc_png_read(stream_read, &file, &small, &grid, &error));
    assert_same(keep(grid), grid_of(2, 1, 1, (uint32_t[]){0xFF, 0xFF}));
    stream_free(&file);
    file = begin_png(2, 1, 8, GRAY);
    put_chunk(&file, "NEWs", "", 0);
    file = end_png(file, zeros, 3);
    ASSERT_FAILS(wfc_png_read(stream_read, &file, NULL, &grid, &error), WFC_BAD_DATA, "NEWs");
    stream_free(&file);
}

static wfc_grid *noise(uint32_t width, uint32_t height, uint32_t colors, uint32_t alpha) {
    uint64_t generator = colors;
    wfc_grid *grid = grid_of(width, height, 1, NULL);
    for (uint32_t i = 0; i < width * height; i++) {
        uint32_t color = i < colors ? i : random_below(&generator, colors);
        wfc_grid_edit(grid)[i] = color == 1 && alpha != 0xFF ? 0 : color * 0x9E3700U | alpha;
    }
    return grid;
}

Test(png, keeps_every_color_in_the_fewest_bits) {
    static const uint32_t CASES[][3] = {{1, 1},  {2, 1},  {3, 2},   {4, 2},  {5, 4},
                                        {16, 4}, {17, 8}, {256, 8}, {257, 8}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        for (uint32_t width = 1; width < 120; width += 13) {
            uint32_t alpha = width % 2 == 0 ? 0xFF : 0x80;
            const wfc_grid *image = noise(width, 300, CASES[i][0], alpha);
            const memory_stream *file = put_picture("a.png", image);
            int direct = alpha == 0xFF ? RGB : RGBA;
            cr_assert_eq(file->bytes[BIT_DEPTH_AT], (char)CASES[i][1]);
            cr_assert_eq(file->bytes[COLOR_TYPE_AT], CASES[i][0] <= 256 ? INDEXED : direct);
            assert_same(read_grid("a.png"), image);
        }
    }
}

Test(png, a_large_image_is_compressed_without_a_copy) {
    wfc_grid *image = grid_of(2048, 2048, 1, NULL);
    for (uint32_t i = 0; i < cell_count(image); i++) {
        wfc_grid_edit(image)[i] = i % 37 << 8 | 0xFF;
    }
    memory_stream file = {0};
    wfc_allocator small = {sizeof small, .limit = 500000};
    ASSERT_OK(wfc_png_write(image, stream_write, &file, &small, &error));
    cr_assert_lt(file.size, cell_count(image) / 20);
    assert_same(decode_png(file), image);
    stream_free(&file);
}

Test(png, every_cut_or_changed_byte_is_refused) {
    memory_stream file = *put_picture("a.png", noise(5, 4, 3, 0x80));
    wfc_grid *grid;
    for (size_t i = 0; i < file.size; i++) {
        memory_stream cut = {file.bytes, .size = i};
        ASSERT_FAILS(wfc_png_read(stream_read, &cut, NULL, &grid, &error), WFC_BAD_DATA, "PNG");
        memory_stream changed = file;
        file.bytes[i] ^= 1;
        ASSERT_FAILS(wfc_png_read(stream_read, &changed, NULL, &grid, &error), WFC_BAD_DATA, "PNG");
        file.bytes[i] ^= 1;
        cr_assert_null(grid);
    }
}

Test(png, a_vast_image_is_refused_before_it_is_read) {
    static const uint32_t SIZES[][2] = {{1000001, 1}, {1, 1000001}, {16385, 16384}};
    wfc_allocator small = {sizeof small, .limit = 100000};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        memory_stream file = end_png(begin_png(SIZES[i][0], SIZES[i][1], 1, GRAY), "", 1);
        wfc_grid *grid;
        ASSERT_FAILS(wfc_png_read(stream_read, &file, &small, &grid, &error), WFC_OVER_LIMIT,
                     "past the limit of 1000000 a side and 2^28 in all");
        stream_free(&file);
    }
}

Test(png, a_failed_callback_is_reported) {
    const wfc_grid *image = noise(300, 300, 5000, 0xFF);
    memory_stream file = {.fail_at = 1};
    ASSERT_FAILS(wfc_png_write(image, stream_write, &file, NULL, &error), WFC_IO_FAILED, "write");
    cr_assert_eq(file.calls, 1);
    file = *put_picture("a.png", image);
    file.fail_at = file.calls + 9;
    wfc_grid *grid;
    ASSERT_FAILS(wfc_png_read(stream_read, &file, NULL, &grid, &error), WFC_IO_FAILED, "read");
}

Test(png, a_solid_is_not_an_image) {
    ASSERT_FAILS(wfc_png_write(grid_of(1, 1, 2, NULL), stream_write, NULL, NULL, &error),
                 WFC_BAD_ARGUMENT, "depth");
}
