// Paths are worked out from their text alone, as Tiled does, so that they need not be on a disk.
#define _POSIX_C_SOURCE 200809L // NOLINT: the name is POSIX's.

#include "formats/files.h"
#include "formats/scan.h"

#include <string.h>

#if defined(_WIN32)
#include <direct.h>
#define getcwd _getcwd
#else
#include <unistd.h>
#endif

enum { MAX_FOLDER_LENGTH = 4096 };

static bool is_slash(char c) {
    return c == '/' || c == '\\';
}

// The length of "/", "//" or "C:/" at the start of an absolute path.
static size_t root_length(const char *path) {
    if (is_slash(path[0])) {
        return is_slash(path[1]) ? 2 : 1;
    }
    return path[0] != '\0' && path[1] == ':' && is_slash(path[2]) ? 3 : 0;
}

// With the last slash.
static size_t folder_length(const char *path, size_t length) {
    while (length > 0 && !is_slash(path[length - 1])) {
        length--;
    }
    return length;
}

static void drop_needless_dots(char *path) {
    size_t root = root_length(path);
    size_t kept = root;  // Ends in a slash, unless nothing is kept or the path is done.
    size_t floor = root; // What lies before this cannot be taken back by "..".
    for (const char *part = path + root; *part != '\0';) {
        size_t length = strcspn(part, "/");
        size_t whole = length + (part[length] == '/' ? 1 : 0);
        bool goes_up = length == 2 && part[0] == '.' && part[1] == '.';
        if (goes_up && kept > floor) {
            kept = folder_length(path, kept - 1);
        } else if (length > 1 || (length == 1 && part[0] != '.')) {
            memmove(path + kept, part, whole);
            kept += whole;
            floor = goes_up ? kept : floor;
        }
        part += whole;
    }
    path[kept] = '\0';
}

bool wfci_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && wfci_same_letters(dot, extension);
}

char *wfci_join_path(heap *memory, const char *referrer, const char *reference) {
    size_t folder = root_length(reference) > 0 ? 0 : folder_length(referrer, strlen(referrer));
    size_t length = strlen(reference);
    char *path = wfci_allocate(memory, (uint64_t)folder + length + 1, 1);
    if (path == NULL) {
        return NULL;
    }
    memcpy(path, referrer, folder);
    memcpy(path + folder, reference, length);
    path[folder + length] = '\0';
    for (char *slash = strchr(path, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    drop_needless_dots(path);
    return path;
}

static bool stays_below(const char *path) {
    return root_length(path) == 0 && strncmp(path, "../", 3) != 0;
}

wfc_status wfci_relate_path(heap *memory, const char *referrer, const char *target,
                            const char **reference, wfc_error *error) {
    char base[MAX_FOLDER_LENGTH] = "";
    const char *from = wfci_join_path(memory, base, referrer);
    if (from != NULL && (root_length(target) > 0 ? root_length(from) == 0 : !stays_below(from))) {
        // The way between the two passes through the name of the working folder.
        if (getcwd(base, sizeof base - 1) == NULL) {
            return FAIL(error, WFC_IO_FAILED, "cannot find the working folder");
        }
        size_t length = strlen(base);
        base[length] = is_slash(base[length - 1]) ? '\0' : '/';
        base[length + 1] = '\0';
        from = wfci_join_path(memory, base, referrer);
    }
    const char *to = from == NULL ? NULL : wfci_join_path(memory, base, target);
    if (to == NULL) {
        return out_of_memory(memory, error);
    }
    size_t shared = 0;
    while (from[shared] != '\0' && from[shared] == to[shared]) {
        shared++;
    }
    shared = folder_length(from, shared);
    size_t levels = 0;
    // A path on another drive stays absolute.
    for (const char *c = from + shared; *c != '\0' && shared >= root_length(to); c++) {
        levels += *c == '/';
    }
    size_t rest = strlen(to + shared) + 1;
    char *path = wfci_allocate(memory, (uint64_t)levels * 3 + rest, 1);
    if (path == NULL) {
        return out_of_memory(memory, error);
    }
    for (size_t i = 0; i < levels * 3; i++) {
        path[i] = i % 3 == 2 ? '/' : '.';
    }
    memcpy(path + levels * 3, to + shared, rest);
    *reference = path;
    return WFC_OK;
}
