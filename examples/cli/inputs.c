#include "inputs.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

// A file is known by its number, which links and other spellings of its path share.
typedef struct input {
    dev_t device;
    ino_t number;
    const struct input *earlier;
} input;

static const input *_Atomic latest;

int32_t open_input(void *user, const char *path, void **stream) {
    (void)user;
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return errno;
    }
    struct stat found;
    int cause = fstat(fileno(file), &found) != 0 ? errno : S_ISDIR(found.st_mode) ? EISDIR : 0;
    if (cause != 0) {
        fclose(file);
        return cause;
    }
    input *record = allocate(1, sizeof *record);
    *record = (input){found.st_dev, found.st_ino, latest};
    while (!atomic_compare_exchange_weak(&latest, &record->earlier, record)) {
    }
    setvbuf(file, NULL, _IONBF, 0); // The library reads in large pieces.
    *stream = file;
    return 0;
}

int64_t read_input(void *stream, void *bytes, size_t size) {
    size_t count = fread(bytes, 1, size, stream);
    return ferror((FILE *)stream) ? -1 : (int64_t)count;
}

void close_input(void *stream) {
    fclose(stream);
}

result open_named_input(const char *path, void **stream) {
    int cause = open_input(NULL, path, stream);
    return cause == 0 ? DONE : FAIL(FAILED, "cannot open %s: %s", path, strerror(cause));
}

bool is_input(const struct stat *file) {
    for (const input *each = latest; each != NULL; each = each->earlier) {
        if (each->device == file->st_dev && each->number == file->st_ino) {
            return true;
        }
    }
    return false;
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcasecmp(dot + 1, extension) == 0;
}

bool writes(const request *asked, const char *extension) {
    return asked->format != NULL ? strcmp(asked->format, extension) == 0
                                 : asked->output != NULL && has_extension(asked->output, extension);
}
