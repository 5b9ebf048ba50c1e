#include "output.h"

#include "draft.h"
#include "signals.h"
#include "target.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 16 }; // Most outputs then take one system call.

typedef struct sink {
    FILE *file;
    int failure; // The errno of the write that failed.
} sink;

static int32_t write_bytes(void *user, const void *bytes, size_t size) {
    sink *to = user;
    if (interrupted()) {
        return 1;
    }
    if (fwrite(bytes, 1, size, to->file) != size) {
        to->failure = errno;
        return 1;
    }
    return 0;
}

static result fill(FILE *file, const char *path, content_fn content, const void *subject) {
    sink to = {.file = file};
    wfc_error error;
    wfc_status status = content(subject, write_bytes, &to, &error);
    if (status == WFC_OK && fflush(file) != 0) {
        to.failure = errno;
    }
    clearerr(file); // It is told here, and need not be again.
    if (interrupted()) {
        return FAILED;
    }
    return to.failure != 0 ? cannot_write(path, to.failure) : checked(status, &error);
}

// Only root may give a file away, and some file systems have no modes: neither stops the write.
static void inherit_access(FILE *file, const struct stat *before) {
    mode_t mode = before->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    if (fchown(fileno(file), before->st_uid, before->st_gid) != 0 &&
        fchown(fileno(file), (uid_t)-1, before->st_gid) != 0) {
        mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3; // Another group gains nothing.
    }
    fchmod(fileno(file), mode);
}

static result fill_draft(draft *own, const char *path, const target *where, content_fn content,
                         const void *subject) {
    if (where->kind == TARGET_FILE) {
        inherit_access(own->file, &where->before);
    }
    TRY(fill(own->file, path, content, subject));
    // The new content reaches the disk before the old goes, so a power cut cannot take both.
    int cause =
        where->kind == TARGET_FILE && fsync(fileno(own->file)) != 0 ? errno : publish_draft(own);
    return cause == 0 ? DONE : cannot_write(path, cause);
}

static result replace(const char *path, const target *where, content_fn content,
                      const void *subject) {
    char buffer[BUFFER_SIZE];
    draft own;
    int cause = begin_draft(where->path, &own);
    if (cause != 0) {
        return cannot_write(path, cause);
    }
    setvbuf(own.file, buffer, _IOFBF, sizeof buffer);
    result status = fill_draft(&own, path, where, content, subject);
    end_draft(&own);
    return status;
}

static result stream(const char *path, content_fn content, const void *subject) {
    FILE *file = fopen(path, "ab");
    if (file == NULL) {
        return cannot_write(path, errno);
    }
    result status = fill(file, path, content, subject);
    return fclose(file) != 0 && status == DONE ? cannot_write(path, errno) : status;
}

result save_file(const char *path, content_fn content, const void *subject) {
    if (is_standard_output(path)) {
        return fill(get_console().output, "standard output", content, subject);
    }
    target where;
    TRY(find_target(path, &where));
    result status = where.kind == TARGET_STREAM ? stream(path, content, subject)
                                                : replace(path, &where, content, subject);
    free(where.path);
    return status;
}
