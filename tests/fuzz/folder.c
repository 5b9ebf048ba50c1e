#include "fuzz/folder.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <zlib.h>

enum { PICTURE_SIDE = 8, VOXEL_SIDE = 2, PNG_SIGNATURE = 8, PNG_CHUNK_FRAME = 12 };

bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return dot != NULL && strcasecmp(dot, extension) == 0;
}

// A chunk is its length, its type, its data, and the CRC of the last two.
static void repair_png(memory_stream *file) {
    uint8_t *bytes = (uint8_t *)file->bytes;
    for (size_t at = PNG_SIGNATURE; at + PNG_CHUNK_FRAME <= file->size;) {
        size_t length = 0;
        for (size_t i = 0; i < 4; i++) {
            length = length << 8 | bytes[at + i];
        }
        if (length > file->size - at - PNG_CHUNK_FRAME) {
            return;
        }
        uLong crc = crc32(0, bytes + at + 4, (uInt)length + 4);
        at += length + PNG_CHUNK_FRAME;
        for (size_t i = 0; i < 4; i++) {
            bytes[at - 1 - i] = (uint8_t)(crc >> 8 * i);
        }
    }
}

static const char *find_mark(const char *start, const char *end) {
    for (const char *at = start; at + 2 <= end; at++) {
        if (at[0] == '@' && at[1] == '@' && (at == start || at[-1] == '\n')) {
            return at;
        }
    }
    return end;
}

void folder_unpack(folder *files, const char *first_name, const uint8_t *data, size_t size) {
    *files = (folder){0};
    const char *at = (const char *)data;
    const char *end = at + size;
    do {
        named_file *file = &files->files[files->count++];
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        if (newline != NULL && find_mark(at, newline) == at && newline != at) {
            for (size_t i = 0; at + 2 + i < newline && i < sizeof file->name - 1; i++) {
                char letter = at[2 + i];
                file->name[i] = (char)(isalnum((uint8_t)letter) || letter == '.' ? letter : '_');
            }
            at = newline + 1;
        } else {
            (void)snprintf(file->name, sizeof file->name, "%s", first_name);
        }
        const char *next = find_mark(at, end);
        bool ends_at_mark = next != end && next != at; // The line end is the mark's.
        file->content = stream_from_bytes(at, (size_t)(next - at) - ends_at_mark);
        if (has_extension(file->name, ".png")) {
            repair_png(&file->content);
        }
        at = next;
    } while (at < end && files->count < MOST_INPUT_FILES);
}

void folder_free(folder *files) {
    for (uint32_t i = 0; i < files->count; i++) {
        stream_free(&files->files[i].content);
    }
    stream_free(&files->output.content);
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const memory_stream *folder_find(const folder *files, const char *path) {
    const char *name = last_part(path);
    if (strcmp(name, files->output.name) == 0) {
        return &files->output.content;
    }
    for (uint32_t i = 0; i < files->count; i++) {
        if (strcmp(name, files->files[i].name) == 0) {
            return &files->files[i].content;
        }
    }
    return NULL;
}

// One of a few pictures, with no symmetry, some of them clear in places.
static const memory_stream *supply_picture(const char *name, bool is_vox) {
    static memory_stream made[2][4];
    uint32_t variety = (uint8_t)name[0] % 4;
    memory_stream *file = &made[is_vox][variety];
    if (file->size > 0) {
        return file;
    }
    uint32_t side = is_vox ? VOXEL_SIDE : PICTURE_SIDE;
    wfc_grid *picture;
    CHECK(wfc_grid_create(side, side, is_vox ? side : 1, NULL, NULL, &picture, NULL) == WFC_OK);
    for (uint32_t i = 0; i < count_cells(picture); i++) {
        uint32_t shade = (i * i / 3 + variety) % (2 + variety);
        wfc_grid_edit(picture)[i] = is_vox ? shade : 0x204060FF - shade * 0x08100055;
    }
    wfc_legend_options options = {sizeof options,
                                  .kind = is_vox ? WFC_LEGEND_VOXELS : WFC_LEGEND_COLORS};
    wfc_legend *legend;
    CHECK(wfc_legend_create(&options, &legend, NULL) == WFC_OK);
    CHECK(wfc_legend_write_grid(legend, picture, name, NULL, stream_write, file, NULL) == WFC_OK);
    wfc_legend_destroy(legend);
    wfc_grid_destroy(picture);
    return file;
}

// A stream that is never closed shows as a leak.
static int32_t open_file(void *user, const char *path, void **stream) {
    const memory_stream *file = folder_find(user, path);
    const char *name = last_part(path);
    bool is_vox = has_extension(name, ".vox");
    if (file == NULL && (is_vox || has_extension(name, ".png")) && name[0] != '.' &&
        strncmp(name, "no", 2) != 0) {
        file = supply_picture(name, is_vox);
    }
    if (file == NULL) {
        return ENOENT;
    }
    *stream = memcpy(must_allocate(1, sizeof *file), file, sizeof *file);
    return 0;
}

wfc_legend_options folder_options(folder *files) {
    return (wfc_legend_options){sizeof(wfc_legend_options),
                                .open = open_file,
                                .read = stream_read,
                                .close = free,
                                .user = files,
                                .allocator = &SMALL_HEAP};
}
