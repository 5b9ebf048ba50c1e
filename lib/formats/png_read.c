#include "formats/painter.h"
#include "formats/palette.h"
#include "formats/png_session.h"

#include <string.h>

typedef struct png_input {
    wfc_read_fn read;
    void *user;
} png_input;

static void supply_bytes(png_structp png, png_bytep bytes, size_t size) {
    const png_input *input = png_get_io_ptr(png);
    while (size > 0) {
        int64_t count = input->read(input->user, bytes, size);
        if (count == 0) {
            png_error(png, "the file ends too soon");
        }
        if (count < 0 || (uint64_t)count > size) {
            stop_png(png, WFC_IO_FAILED, "cannot read the file", "");
        }
        bytes += count;
        size -= (size_t)count;
    }
}

static wfc_status read_header(png_structp png, png_infop info, wfc_error *error) {
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // No chunk but tRNS changes a colour, so the others need not be decompressed or kept.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_chunk_malloc_max(png, 0); // Some versions refuse even to skip a long one.
    png_set_crc_action(png, PNG_CRC_DEFAULT, PNG_CRC_ERROR_QUIT);
    png_read_info(png, info);
    uint32_t width = png_get_image_width(png, info);
    uint32_t height = png_get_image_height(png, info);
    if (MAX(width, height) > MAX_PICTURE_SIDE || (uint64_t)width * height > WFC_MAX_FILE_CELLS) {
        return FAIL(error, WFC_OVER_LIMIT,
                    "an image of %ux%u pixels is past the limit of %u a side and 2^28 in all",
                    width, height, MAX_PICTURE_SIDE);
    }
    return WFC_OK;
}

// The format makes an index beyond the palette opaque black.
static void read_palette(png_structp png, png_infop info, uint32_t *colors) {
    png_colorp entries = NULL;
    png_bytep alphas = NULL;
    int count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, info, &entries, &count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        png_color entry = i < count ? entries[i] : (png_color){0};
        uint8_t alpha = i < alpha_count ? alphas[i] : 0xFF;
        colors[i] =
            plain_color(color_from_bytes((uint8_t[]){entry.red, entry.green, entry.blue, alpha}));
    }
}

// A row begins with one byte for each pixel if there is a palette, and otherwise with four.
static void finish_row(uint32_t *row, uint32_t width, const uint32_t *colors) {
    const uint8_t *bytes = (const uint8_t *)row;
    if (colors != NULL) {
        for (size_t x = width; x-- > 0;) {
            row[x] = colors[bytes[x]];
        }
        return;
    }
    for (size_t x = 0; x < width; x++) {
        row[x] = plain_color(color_from_bytes(bytes + 4 * x));
    }
}

static wfc_status read_pixels(png_structp png, png_infop info, const png_session *session,
                              wfc_grid **grid) {
    uint32_t width = png_get_image_width(png, info);
    uint32_t height = png_get_image_height(png, info);
    TRY(wfc_grid_create(width, height, 1, NULL, &session->memory->allocator, grid, session->error));
    // Looking up indices here is several times as fast as having libpng expand them.
    bool is_indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    uint32_t colors[PALETTE_SIZE];
    if (is_indexed) {
        read_palette(png, info, colors);
        png_set_packing(png);
        png_set_check_for_invalid_index(png, 0);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    }
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 1; pass <= passes; pass++) {
        for (uint32_t y = 0; y < height; y++) {
            uint32_t *row = wfc_grid_edit(*grid) + (size_t)y * width;
            png_read_row(png, (png_bytep)row, NULL);
            if (pass == passes) {
                finish_row(row, width, is_indexed ? colors : NULL);
            }
        }
    }
    png_read_end(png, NULL);
    return session->status;
}

// Reads the size alone if `grid` is NULL.
static wfc_status decode(png_session *session, png_input *input, view *size, wfc_grid **grid) {
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, session, on_png_error, on_png_warning,
                                 session, allocate_for_png, release_for_png);
    png_infop info = png_create_info_struct(png);
    if (info == NULL) {
        return png_start_failure(session);
    }
    if (setjmp(png_jmpbuf(png)) != 0) {
        return session->status;
    }
    png_set_read_fn(png, input, supply_bytes);
    TRY(read_header(png, info, session->error));
    *size =
        (view){.width = png_get_image_width(png, info), .height = png_get_image_height(png, info)};
    return grid != NULL ? read_pixels(png, info, session, grid) : session->status;
}

wfc_status wfc_png_read(wfc_read_fn read, void *user, const wfc_allocator *allocator,
                        wfc_grid **grid, wfc_error *error) {
    REQUIRE(grid, error);
    *grid = NULL;
    REQUIRE(read, error);
    heap memory;
    TRY(wfci_heap_open(&memory, allocator, error));
    wfc_status status =
        decode(&(png_session){&memory, WFC_OK, error}, &(png_input){read, user}, &(view){0}, grid);
    wfci_heap_close(&memory);
    if (status != WFC_OK) {
        wfc_grid_destroy(*grid);
        *grid = NULL;
    }
    return status;
}

static int64_t take_from_document(void *user, void *bytes, size_t size) {
    document *rest = user;
    size = MIN(size, rest->size);
    memcpy(bytes, rest->bytes, size);
    rest->bytes += size;
    rest->size -= size;
    return (int64_t)size;
}

wfc_status wfci_decode_png(const document *file, const wfc_allocator *allocator, wfc_grid **grid,
                           wfc_error *error) {
    document rest = *file;
    return wfci_locate(wfc_png_read(take_from_document, &rest, allocator, grid, error), file->path,
                       0, error);
}

wfc_status wfci_measure_png(const document *file, const wfc_allocator *allocator, view *size,
                            wfc_error *error) {
    document rest = *file;
    heap memory;
    TRY(wfci_heap_open(&memory, allocator, error));
    wfc_status status = decode(&(png_session){&memory, WFC_OK, error},
                               &(png_input){take_from_document, &rest}, size, NULL);
    wfci_heap_close(&memory);
    return wfci_locate(status, file->path, 0, error);
}
