// Whole files in memory, the paths between them, and failures that name a place in one.
#ifndef WFC_FORMATS_FILES_H
#define WFC_FORMATS_FILES_H

#include "base/heap.h"

#include <wfc/formats.h>

typedef struct file_system {
    int32_t (*open)(void *user, const char *path, void **stream);
    wfc_read_fn read;
    void (*close)(void *stream);
    void *user;
} file_system;

// A zero byte follows the last one.
typedef struct document {
    const char *path;
    char *bytes;
    size_t size;
} document;

static inline uint32_t little_endian(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// Fills in the C library's callbacks if none is set.
wfc_status wfci_complete_file_system(file_system *files, wfc_error *error);

// The document keeps `path`, and its bytes lie in `memory`.
wfc_status wfci_load_file(const file_system *files, heap *memory, const char *path, document *file,
                          wfc_error *error);

// Puts "path:line: " before the message of a failure; "path: " if `line` is 0. Returns `status`.
wfc_status wfci_locate(wfc_status status, const char *path, uint32_t line, wfc_error *error);

// `return FAIL_AT(...)` refuses a file as "path:line: cause".
#define FAIL_AT(error, status, path, line, ...)                                                    \
    (wfci_locate(FAIL(error, status, __VA_ARGS__), path, line, error), (wfc_status)(status))

// `extension` is in lower case, with its dot.
bool wfci_has_extension(const char *path, const char *extension);

// The path of `reference` as written in the file at `referrer`, with forward slashes and without
// needless dots. NULL if memory runs out.
char *wfci_join_path(heap *memory, const char *referrer, const char *reference);

// The reverse: what the file at `referrer` must write to refer to `target`.
wfc_status wfci_relate_path(heap *memory, const char *referrer, const char *target,
                            const char **reference, wfc_error *error);

// A grid for the content of a file, which is refused if it is empty or past the limit.
wfc_status wfci_create_file_grid(uint64_t width, uint64_t height, uint64_t depth,
                                 const wfc_allocator *allocator, wfc_grid **grid, wfc_error *error);

#endif
