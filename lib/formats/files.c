#include "formats/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { READ_SIZE = 16384 };

static int32_t default_open(void *user, const char *path, void **stream) {
    (void)user;
    errno = 0;
    *stream = fopen(path, "rb");
    if (*stream != NULL) {
        return 0;
    }
    return errno != 0 ? errno : -1;
}

static int64_t default_read(void *stream, void *bytes, size_t size) {
    size_t count = fread(bytes, 1, size, stream);
    return ferror((FILE *)stream) ? -1 : (int64_t)count;
}

static void default_close(void *stream) {
    (void)fclose(stream);
}

wfc_status wfci_complete_file_system(file_system *files, wfc_error *error) {
    int given = (files->open != NULL) + (files->read != NULL) + (files->close != NULL);
    if (given == 0) {
        *files = (file_system){default_open, default_read, default_close, NULL};
    } else if (given != 3) {
        return FAIL(error, WFC_BAD_ARGUMENT, "set all of open, read and close, or none of them");
    }
    return WFC_OK;
}

static wfc_status read_to_end(wfc_read_fn read, void *stream, heap *memory, document *file,
                              wfc_error *error) {
    for (;;) {
        if (!wfci_reserve(memory, &file->bytes, file->size + READ_SIZE + 1, 1)) {
            return out_of_memory(memory, error);
        }
        int64_t count = read(stream, file->bytes + file->size, READ_SIZE);
        if (count < 0 || count > READ_SIZE) {
            return FAIL(error, WFC_IO_FAILED, "cannot read the file");
        }
        if (count == 0) {
            file->bytes[file->size] = '\0';
            return WFC_OK;
        }
        file->size += (size_t)count;
        if (file->size > WFC_MAX_FILE_SIZE) {
            return FAIL(error, WFC_OVER_LIMIT, "the file is larger than the limit of 256 MiB");
        }
    }
}

wfc_status wfci_load_file(const file_system *files, heap *memory, const char *path, document *file,
                          wfc_error *error) {
    *file = (document){.path = path};
    void *stream = NULL;
    int32_t cause = files->open(files->user, path, &stream);
    if (cause != 0) {
        return FAIL_AT(error, WFC_IO_FAILED, path, 0, "cannot open the file%s%s",
                       cause > 0 ? ": " : "", cause > 0 ? strerror(cause) : "");
    }
    wfc_status status = read_to_end(files->read, stream, memory, file, error);
    files->close(stream);
    wfci_locate(status, path, 0, error);
    return status;
}

wfc_status wfci_locate(wfc_status status, const char *path, uint32_t line, wfc_error *error) {
    if (status == WFC_OK || error == NULL) {
        return status;
    }
    wfc_error cause = *error;
    return line == 0 ? FAIL(error, status, "%s: %s", path, cause.message)
                     : FAIL(error, status, "%s:%u: %s", path, line, cause.message);
}

wfc_status wfci_create_file_grid(uint64_t width, uint64_t height, uint64_t depth,
                                 const wfc_allocator *allocator, wfc_grid **grid,
                                 wfc_error *error) {
    if (width == 0 || height == 0 || depth == 0) {
        return FAIL(error, WFC_BAD_DATA, "there are no cells");
    }
    if (width > WFC_MAX_FILE_CELLS / height / depth) {
        return FAIL(error, WFC_OVER_LIMIT, "%llux%llux%llu cells are more than the limit of 2^28",
                    (unsigned long long)width, (unsigned long long)height,
                    (unsigned long long)depth);
    }
    return wfc_grid_create((uint32_t)width, (uint32_t)height, (uint32_t)depth, NULL, allocator,
                           grid, error);
}
