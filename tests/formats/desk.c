#include "formats/desk.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_FILES = 64, MAX_GRIDS = 2048, MAX_TEXT = 65536 };

typedef struct desk_file {
    char path[512];
    memory_stream content;
} desk_file;

wfc_legend *legend;
uint64_t file_fail_at, file_calls, open_files;

static desk_file files[MAX_FILES];
static wfc_grid *grids[MAX_GRIDS];
static size_t file_count, grid_count;

static desk_file *find_file(const char *path) {
    for (size_t i = 0; i < file_count; i++) {
        if (strcmp(files[i].path, path) == 0) {
            return &files[i];
        }
    }
    return NULL;
}

static int32_t open_file(void *user, const char *path, void **stream) {
    (void)user;
    if (++file_calls == file_fail_at) {
        return -1;
    }
    const desk_file *file = find_file(path);
    if (file == NULL) {
        return ENOENT;
    }
    memory_stream *reading = malloc(sizeof *reading);
    cr_assert_not_null(reading);
    *reading = file->content;
    reading->chunk = 1000;
    *stream = reading;
    open_files++;
    return 0;
}

static int64_t read_file(void *stream, void *bytes, size_t size) {
    return ++file_calls == file_fail_at ? -1 : stream_read(stream, bytes, size);
}

static void close_file(void *stream) {
    open_files--;
    free(stream);
}

wfc_legend_options desk_options(void) {
    return (wfc_legend_options){sizeof(wfc_legend_options), .open = open_file, .read = read_file,
                                .close = close_file};
}

void new_legend(wfc_legend_options options) {
    wfc_legend_options all = desk_options();
    all.kind = options.kind;
    all.lattice = options.lattice;
    all.tile_width = options.tile_width;
    all.tile_height = options.tile_height;
    all.skip_pictures = options.skip_pictures;
    wfc_legend_destroy(legend);
    ASSERT_OK(wfc_legend_create(&all, &legend, &error));
}

void use_the_disk(void) {
    wfc_legend_destroy(legend);
    ASSERT_OK(wfc_legend_create(NULL, &legend, &error));
}

void open_desk(void) {
    new_legend((wfc_legend_options){0});
}

void close_desk(void) {
    wfc_legend_destroy(legend);
    while (grid_count > 0) {
        wfc_grid_destroy(grids[--grid_count]);
    }
    while (file_count > 0) {
        stream_free(&files[--file_count].content);
    }
}

static const memory_stream *put_stream(const char *path, memory_stream content) {
    desk_file *file = find_file(path);
    if (file == NULL) {
        cr_assert_lt(file_count, MAX_FILES);
        file = &files[file_count++];
        (void)snprintf(file->path, sizeof file->path, "%s", path);
    }
    stream_free(&file->content);
    file->content = content;
    return &file->content;
}

void put_bytes(const char *path, const void *bytes, size_t size) {
    put_stream(path, stream_from_bytes(bytes, size));
}

void put_text(const char *path, const char *format, ...) {
    static char text[MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cr_assert_lt(length, MAX_TEXT);
    put_bytes(path, text, (size_t)length);
}

const char *base64(const void *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static char text[MAX_TEXT];
    size_t length = (size + 2) / 3 * 4;
    cr_assert_lt(length, MAX_TEXT);
    memset(text, '=', length);
    text[length] = '\0';
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        const uint8_t *at = (const uint8_t *)bytes + bit / 8;
        uint32_t pair = (uint32_t)at[0] << 8 | (bit / 8 + 1 < size ? at[1] : 0);
        text[bit / 6] = DIGITS[pair >> (10 - bit % 8) & 63];
    }
    return text;
}

wfc_grid *keep(wfc_grid *grid) {
    cr_assert_lt(grid_count, MAX_GRIDS);
    return grids[grid_count++] = grid;
}

uint32_t cell_count(const wfc_grid *grid) {
    return wfc_grid_width(grid) * wfc_grid_height(grid) * wfc_grid_depth(grid);
}

wfc_grid *image_from_art(const char *art) {
    wfc_grid *image = keep(grid_from_art(art));
    uint32_t *values = wfc_grid_edit(image);
    for (uint32_t i = 0; i < cell_count(image); i++) {
        values[i] = values[i] == '.' ? 0 : values[i] << 24 | 0xFF;
    }
    return image;
}

const memory_stream *put_picture(const char *path, const wfc_grid *picture) {
    memory_stream content = {0};
    ASSERT_OK(wfc_png_write(picture, stream_write, &content, NULL, &error));
    return put_stream(path, content);
}

void put_image(const char *path, const char *art) {
    put_picture(path, image_from_art(art));
}

void assert_same(const wfc_grid *found, const wfc_grid *expected) {
    uint32_t width = wfc_grid_width(expected);
    cr_assert_eq(wfc_grid_width(found), width);
    cr_assert_eq(wfc_grid_height(found), wfc_grid_height(expected));
    cr_assert_eq(wfc_grid_depth(found), wfc_grid_depth(expected));
    for (uint32_t i = 0; i < cell_count(found); i++) {
        if (wfc_grid_values(found)[i] != wfc_grid_values(expected)[i]) {
            cr_assert_fail("column %u of row %u is %08x, not %08x", i % width, i / width,
                           wfc_grid_values(found)[i], wfc_grid_values(expected)[i]);
        }
    }
}

void assert_picture_is(const wfc_grid *picture, const char *art) {
    assert_same(picture, image_from_art(art));
}

wfc_grid *grid_of(uint32_t width, uint32_t height, uint32_t depth, const uint32_t *values) {
    wfc_grid *grid;
    ASSERT_OK(wfc_grid_create(width, height, depth, values, NULL, &grid, &error));
    return keep(grid);
}

wfc_grid *read_grid(const char *path) {
    wfc_grid *grid;
    ASSERT_OK(wfc_legend_read_grid(legend, path, &grid, &error));
    return keep(grid);
}

wfc_grid *draw(const wfc_grid *grid) {
    wfc_grid *picture;
    ASSERT_OK(wfc_legend_draw(legend, grid, NULL, &picture, &error));
    uint32_t width;
    uint32_t height;
    ASSERT_OK(wfc_legend_measure(legend, wfc_grid_width(grid), wfc_grid_height(grid),
                                 wfc_grid_depth(grid), NULL, &width, &height, &error));
    cr_assert(width == wfc_grid_width(picture) && height == wfc_grid_height(picture));
    return keep(picture);
}

const memory_stream *write_grid(const wfc_grid *grid, const char *path) {
    memory_stream content = {0};
    ASSERT_OK(wfc_legend_write_grid(legend, grid, path, NULL, stream_write, &content, &error));
    content.calls = 0;
    return put_stream(path, content);
}

wfc_grid *decode_png(memory_stream content) {
    wfc_grid *picture;
    ASSERT_OK(wfc_png_read(stream_read, &content, NULL, &picture, &error));
    return keep(picture);
}

void assert_refused(const char *path, wfc_status status, const char *words) {
    wfc_grid *grid;
    ASSERT_FAILS(wfc_legend_read_grid(legend, path, &grid, &error), status, words);
    cr_assert_null(grid);
    cr_assert_eq(open_files, 0);
}

void assert_unwritable(const wfc_grid *grid, const char *path, wfc_status status,
                       const char *words) {
    memory_stream content = {0};
    ASSERT_FAILS(wfc_legend_write_grid(legend, grid, path, NULL, stream_write, &content, &error),
                 status, words);
    cr_assert_eq(content.size, 0);
}

void assert_cells_are(const wfc_grid *grid, const char *cells) {
    static char text[MAX_TEXT];
    uint32_t width = wfc_grid_width(grid);
    size_t length = 0;
    for (uint32_t i = 0; i < cell_count(grid); i++) {
        if (i > 0) {
            text[length++] = ",/|"[(i % width == 0) + (i % (width * wfc_grid_height(grid)) == 0)];
        }
        length += wfc_legend_print(legend, wfc_grid_values(grid)[i], text + length, 4096);
        cr_assert_lt(length, MAX_TEXT - 4097);
    }
    cr_assert_str_eq(text, cells, "\"%s\" is not \"%s\"", text, cells);
}

wfc_grid *parse(const char *text) {
    uint32_t count;
    ASSERT_OK(wfc_legend_parse(legend, text, NULL, 0, &count, &error));
    wfc_grid *list = grid_of(count, 1, 1, NULL);
    ASSERT_OK(wfc_legend_parse(legend, text, wfc_grid_edit(list), count, &count, &error));
    return list;
}

void assert_means_nothing(const char *text, const char *words) {
    uint32_t count;
    ASSERT_FAILS(wfc_legend_parse(legend, text, NULL, 0, &count, &error), WFC_BAD_ARGUMENT, words);
    cr_assert_eq(count, 0);
}

wfc_grid *transformed(const wfc_grid *grid, uint32_t transform) {
    uint32_t width = wfc_grid_width(grid);
    uint32_t height = wfc_grid_height(grid);
    uint32_t new_width = transform % 2 == 0 ? width : height;
    wfc_grid *moved = grid_of(new_width, width * height / new_width, 1, NULL);
    for (uint32_t i = 0; i < width * height; i++) {
        uint32_t x = i % width;
        uint32_t y = i / width;
        uint32_t new_x = (uint32_t[]){x, y, width - 1 - x, height - 1 - y}[transform % 4];
        uint32_t new_y = (uint32_t[]){y, width - 1 - x, height - 1 - y, x}[transform % 4];
        new_x = transform < 4 ? new_x : new_width - 1 - new_x;
        wfc_grid_edit(moved)[new_y * new_width + new_x] = wfc_grid_values(grid)[i];
    }
    return moved;
}

void assert_symmetry_turns_the_picture(const wfc_grid *grid, uint32_t transform) {
    wfc_grid *moved = transformed(grid, transform);
    uint32_t *values = wfc_grid_edit(moved);
    for (uint32_t i = 0; i < cell_count(moved); i++) {
        values[i] = wfc_legend_transform(legend, values[i], transform);
    }
    assert_same(draw(moved), transformed(draw(grid), transform));
}

wfc_grid *solve_tile_set(const char *path, const char *subset, uint32_t side, uint32_t *states) {
    wfc_rules *rules;
    wfc_model *model;
    wfc_space *space;
    wfc_solver *solver;
    wfc_grid *map;
    ASSERT_OK(wfc_legend_read_rules(legend, path, subset, &rules, &error));
    ASSERT_OK(wfc_model_create_tiled(rules, subset, NULL, &model, &error));
    ASSERT_OK(wfc_space_create_grid(side, side, 1, NULL, &space, &error));
    ASSERT_OK(wfc_solver_create(model, space, NULL, &solver, &error));
    ASSERT_OK(wfc_solver_run(solver, NULL, &error));
    ASSERT_OK(wfc_solver_result(solver, &map, &error));
    *states = wfc_model_state_count(model);
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    wfc_rules_destroy(rules);
    return keep(map);
}

wfc_status read_subset_s(const wfc_allocator *allocator, void *path, wfc_error *error) {
    wfc_legend_options options = desk_options();
    options.allocator = allocator;
    wfc_legend *own;
    wfc_rules *rules = NULL;
    wfc_status status = wfc_legend_create(&options, &own, error);
    if (status == WFC_OK) {
        status = wfc_legend_read_rules(own, path, "s", &rules, error);
    }
    wfc_rules_destroy(rules);
    wfc_legend_destroy(own);
    cr_assert_eq(open_files, 0);
    return status;
}
