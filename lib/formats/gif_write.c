// Each frame is the smallest rectangle around what changed, with a colour table of its own, laid
// over the frames before it.
#include "formats/painter.h"
#include "formats/palette.h"

#include <gif_lib.h>
#include <string.h>
#include <wfc/formats/gif.h>

// Index 0 of each table is the transparent one, which leaves a pixel as it was.
enum { UNCHANGED = 0 };

// In hundredths of a second. Browsers show a frame with a shorter delay for ten.
enum { LEAST_DELAY = 2, MOST_DELAY = 65535 };

// The pixels of a row from the first that changes to the last. Empty if none does.
typedef struct span {
    uint32_t start, end;
} span;

struct wfc_gif {
    sink *output; // Its heap holds this object.
    GifFileType *file;
    uint32_t width, height, scale, background;
    uint32_t *shown;        // Opaque, but for 0 before the first frame.
    const uint32_t *wanted; // The frame in hand.
    span *changes;          // By row.
    GifPixelType *line;
};

typedef struct rectangle {
    uint32_t left, top, right, bottom; // The ends lie just outside it.
} rectangle;

// Colours that agree in the bits of `mask` share an index.
typedef struct color_table {
    uint32_t mask;
    palette groups;
    uint32_t colors[PALETTE_SIZE];
    uint32_t leads[PALETTE_SIZE];
} color_table;

static int take_bytes(GifFileType *file, const GifByteType *bytes, int size) {
    wfci_put(file->UserData, bytes, (size_t)size);
    return size;
}

// The sink takes every byte, so giflib can fail only for lack of memory.
static wfc_status status_of(wfc_gif *gif, bool has_worked, wfc_error *error) {
    if (gif->output->has_failed) {
        return FAIL(error, WFC_IO_FAILED, WRITE_FAILURE);
    }
    gif->output->has_failed = !has_worked;
    return has_worked ? WFC_OK : FAIL(error, WFC_OUT_OF_MEMORY, "out of memory in giflib");
}

// The application extension that every viewer reads as "repeat for ever".
static bool put_repeat(GifFileType *file) {
    static const char NAME[] = "NETSCAPE2.0";
    static const GifByteType ENDLESS[] = {1, 0, 0};
    return EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, sizeof NAME - 1, NAME) &&
           EGifPutExtensionBlock(file, sizeof ENDLESS, ENDLESS) && EGifPutExtensionTrailer(file);
}

static wfc_status begin(sink *output, uint32_t width, uint32_t height,
                        const wfc_gif_options *options, wfc_gif **made, wfc_error *error) {
    heap *memory = &output->memory;
    wfc_gif *gif = wfci_allocate(memory, 1, sizeof *gif);
    uint32_t *shown = wfci_allocate_zeroed(memory, (uint64_t)width * height, sizeof *shown);
    span *changes = wfci_allocate(memory, height, sizeof *changes);
    GifPixelType *line = wfci_allocate(memory, width, options->scale);
    if (gif == NULL || shown == NULL || changes == NULL || line == NULL) {
        return out_of_memory(memory, error);
    }
    int cause = 0;
    *gif = (wfc_gif){output,         EGifOpen(output, take_bytes, &cause),
                     width,          height,
                     options->scale, options->background,
                     shown,          NULL,
                     changes,        line};
    *made = gif;
    if (gif->file == NULL) {
        return status_of(gif, false, error);
    }
    EGifSetGifVersion(gif->file, true);
    bool has_worked = EGifPutScreenDesc(gif->file, (int)(width * gif->scale),
                                        (int)(height * gif->scale), 8, 0, NULL) &&
                      (options->play_once || put_repeat(gif->file));
    return status_of(gif, has_worked, error);
}

wfc_status wfc_gif_create(uint32_t width, uint32_t height, const wfc_gif_options *options,
                          wfc_write_fn write, void *user, wfc_gif **gif, wfc_error *error) {
    REQUIRE(gif, error);
    *gif = NULL;
    REQUIRE(write, error);
    wfc_gif_options own;
    TRY(wfci_read_options(options, &own, sizeof own, "wfc_gif_options", error));
    own.scale = MAX(own.scale, 1);
    if (MIN(width, height) == 0 || MAX(width, height) > WFC_MAX_GIF_SIDE / own.scale) {
        return FAIL(error, MIN(width, height) == 0 ? WFC_BAD_ARGUMENT : WFC_OVER_LIMIT,
                    "a GIF of %ux%u pixels at scale %u: each side must be from 1 to %d", width,
                    height, own.scale, WFC_MAX_GIF_SIDE);
    }
    if ((uint64_t)width * height * own.scale * own.scale > WFC_MAX_FILE_CELLS) {
        return FAIL(error, WFC_OVER_LIMIT,
                    "a GIF of %ux%u pixels at scale %u is past the limit of 2^28 pixels a frame",
                    width, height, own.scale);
    }
    sink *output;
    TRY(wfci_open_sink(write, user, own.allocator, &output, error));
    wfc_status status = begin(output, width, height, &own, gif, error);
    if (status != WFC_OK && *gif == NULL) {
        wfci_heap_close(&output->memory);
    } else if (status != WFC_OK) {
        wfc_gif_destroy(*gif);
        *gif = NULL;
    }
    return status;
}

static uint32_t over_background(uint32_t color, uint32_t background) {
    uint32_t alpha = alpha_of(color) * 0x01010100U;
    return alpha_of(color) == 0xFF ? color
                                   : multiply_colors(color, alpha) +
                                         multiply_colors(background, ~alpha & ~0xFFU) + 0xFF;
}

// What a pixel must become, or 0 if it shows that already.
static uint32_t new_color(const wfc_gif *gif, size_t pixel) {
    uint32_t color = over_background(gif->wanted[pixel], gif->background);
    return color != gif->shown[pixel] ? color : 0;
}

static span find_row_changes(const wfc_gif *gif, size_t first) {
    span row = {0, gif->width};
    if (gif->shown[first] != 0 &&
        memcmp(gif->shown + first, gif->wanted + first, gif->width * sizeof *gif->shown) == 0) {
        return (span){0};
    }
    while (row.start < row.end && new_color(gif, first + row.start) == 0) {
        row.start++;
    }
    while (row.start < row.end && new_color(gif, first + row.end - 1) == 0) {
        row.end--;
    }
    return row;
}

// A frame must have a pixel, so where nothing has changed this is the first.
static rectangle find_changes(wfc_gif *gif) {
    rectangle part = {gif->width, gif->height, 0, 0};
    for (uint32_t y = 0; y < gif->height; y++) {
        span row = gif->changes[y] = find_row_changes(gif, (size_t)y * gif->width);
        if (row.start < row.end) {
            part = (rectangle){MIN(part.left, row.start), MIN(part.top, y),
                               MAX(part.right, row.end), y + 1};
        }
    }
    return part.right > 0 ? part : (rectangle){0, 0, 1, 1};
}

// A group shows as the colour that most of its pixels have, if there is one, so that the flat
// colours of decided cells stay exact among blends. False if there are too many groups.
static bool group_colors(const wfc_gif *gif, rectangle part, color_table *table) {
    palette_add(&table->groups, 0);
    for (size_t y = part.top; y < part.bottom; y++) {
        span row = gif->changes[y];
        for (size_t i = y * gif->width + row.start; i < y * gif->width + row.end; i++) {
            uint32_t color = new_color(gif, i);
            if (color == 0) {
                continue;
            }
            if (!palette_add(&table->groups, color & table->mask)) {
                return false;
            }
            uint32_t index = palette_index(&table->groups, color & table->mask);
            table->colors[index] = table->leads[index] == 0 ? color : table->colors[index];
            table->leads[index] += table->colors[index] == color ? 1 : UINT32_MAX;
        }
    }
    return true;
}

static void choose_colors(const wfc_gif *gif, rectangle part, color_table *table) {
    static const uint32_t SHIFTS[] = {8, 24, 16}; // Blue, red, green: the eye's order.
    *table = (color_table){.mask = UINT32_MAX};
    for (uint32_t dropped = 0; !group_colors(gif, part, table); dropped++) {
        uint32_t mask = table->mask & ~(1U << (SHIFTS[dropped % 3] + dropped / 3));
        *table = (color_table){.mask = mask};
    }
}

static bool put_heading(const wfc_gif *gif, rectangle part, const color_table *table,
                        uint32_t delay) {
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, (int)delay, UNCHANGED};
    GifByteType bytes[4];
    int size = (int)EGifGCBToExtension(&control, bytes);
    GifColorType colors[PALETTE_SIZE];
    for (uint32_t i = 0; i < PALETTE_SIZE; i++) {
        uint8_t rgba[4];
        color_to_bytes(table->colors[i], rgba);
        colors[i] = (GifColorType){rgba[0], rgba[1], rgba[2]};
    }
    int bits = GifBitSize((int)table->groups.count);
    ColorMapObject map = {1 << bits, bits, false, colors};
    int scale = (int)gif->scale;
    return EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, size, bytes) &&
           EGifPutImageDesc(gif->file, (int)part.left * scale, (int)part.top * scale,
                            (int)(part.right - part.left) * scale,
                            (int)(part.bottom - part.top) * scale, false, &map);
}

static bool put_row(wfc_gif *gif, rectangle part, const color_table *table, size_t y) {
    size_t scale = gif->scale;
    size_t length = (part.right - part.left) * scale;
    memset(gif->line, UNCHANGED, length);
    for (size_t x = gif->changes[y].start; x < gif->changes[y].end; x++) {
        uint32_t color = new_color(gif, y * gif->width + x);
        if (color != 0) {
            uint32_t index = palette_index(&table->groups, color & table->mask);
            gif->shown[y * gif->width + x] = table->colors[index];
            memset(gif->line + (x - part.left) * scale, (int)index, scale);
        }
    }
    bool has_worked = true;
    for (uint32_t i = 0; i < gif->scale && has_worked; i++) {
        has_worked = EGifPutLine(gif->file, gif->line, (int)length);
    }
    return has_worked;
}

static wfc_status require_open(wfc_gif *gif, wfc_error *error) {
    REQUIRE(gif, error);
    return gif->file != NULL ? status_of(gif, true, error)
                             : FAIL(error, WFC_BAD_ARGUMENT, "the GIF is finished");
}

wfc_status wfc_gif_add_frame(wfc_gif *gif, const wfc_grid *picture, uint32_t milliseconds,
                             wfc_error *error) {
    TRY(require_open(gif, error));
    REQUIRE(picture, error);
    if (wfc_grid_width(picture) != gif->width || wfc_grid_height(picture) != gif->height ||
        wfc_grid_depth(picture) != 1) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a frame of %ux%ux%u in a GIF of %ux%u",
                    wfc_grid_width(picture), wfc_grid_height(picture), wfc_grid_depth(picture),
                    gif->width, gif->height);
    }
    gif->wanted = wfc_grid_values(picture);
    rectangle part = find_changes(gif);
    color_table table;
    choose_colors(gif, part, &table);
    uint32_t delay = milliseconds / 10 + (milliseconds % 10 >= 5);
    bool has_worked = put_heading(gif, part, &table, MIN(MAX(delay, LEAST_DELAY), MOST_DELAY));
    for (size_t y = part.top; y < part.bottom && has_worked; y++) {
        has_worked = put_row(gif, part, &table, y);
    }
    return status_of(gif, has_worked, error);
}

static void close_file(wfc_gif *gif) {
    if (gif->file != NULL) {
        EGifCloseFile(gif->file, NULL);
        gif->file = NULL;
    }
}

wfc_status wfc_gif_finish(wfc_gif *gif, wfc_error *error) {
    TRY(require_open(gif, error));
    if (gif->shown[0] == 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a GIF needs at least one frame");
    }
    close_file(gif);
    wfci_flush(gif->output);
    return status_of(gif, true, error);
}

void wfc_gif_destroy(wfc_gif *gif) {
    if (gif != NULL) {
        gif->output->has_failed = true; // The sink then drops giflib's last bytes.
        close_file(gif);
        wfci_heap_close(&gif->output->memory);
    }
}
