#include "output.h"

#include "inputs.h"
#include "signals.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BUFFER_SIZE = 1 << 16, // Most outputs then take one system call.
    MAX_LINKS = 40,
    MAX_NAME_ATTEMPTS = 100
};

// What is at an output's path now.
typedef struct target {
    enum { TARGET_NEW, TARGET_FILE, TARGET_STREAM } kind;
    char *path; // With the links in its last part followed.
    struct stat before;
} target;

typedef struct sink {
    FILE *file;
    int failure; // The errno of the write that failed.
} sink;

static result cannot_write(const char *path, int cause) {
    return FAIL(FAILED, "cannot write %s: %s", path, strerror(cause));
}

// The length of the folder in `path`, with its last slash.
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? 0 : (int)(slash + 1 - path);
}

// realpath() would not do: a link may point at a file that is yet to be made.
static void follow_links(char **path) {
    char link[PATH_MAX];
    for (int i = 0; i < MAX_LINKS; i++) {
        ssize_t length = readlink(*path, link, sizeof link);
        if (length <= 0) {
            return;
        }
        int kept = link[0] == '/' ? 0 : folder_length(*path);
        char *next = format_text("%.*s%.*s", kept, *path, (int)length, link);
        free(*path);
        *path = next;
    }
}

static result check_replaceable(const char *path, const struct stat *file) {
    if (S_ISDIR(file->st_mode)) {
        return FAIL(FAILED, "%s is a folder: name a file in it", path);
    }
    if (S_ISREG(file->st_mode) && is_input(file)) {
        return FAIL(MISUSED, "%s is an input, and would be lost: choose another name", path);
    }
    // A rename would get past a file's write protection.
    return access(path, W_OK) == 0 ? DONE : cannot_write(path, errno);
}

// If this works, the caller frees found->path.
static result find_target(const char *path, target *found) {
    bool exists = lstat(path, &found->before) == 0;
    bool is_link = exists && S_ISLNK(found->before.st_mode);
    if (is_link) {
        exists = stat(path, &found->before) == 0;
    }
    if (exists) {
        TRY(check_replaceable(path, &found->before));
        found->kind = S_ISREG(found->before.st_mode) ? TARGET_FILE : TARGET_STREAM;
    } else if (errno == ENOENT) {
        found->kind = TARGET_NEW;
    } else {
        return cannot_write(path, errno);
    }
    found->path = format_text("%s", path);
    if (is_link && found->kind != TARGET_STREAM) {
        follow_links(&found->path);
    }
    return DONE;
}

static result check_folder(const char *path, const target *where) {
    int length = folder_length(where->path);
    char *folder = length == 0 ? format_text("./") : format_text("%.*s", length, where->path);
    result status = DONE;
    if (access(folder, W_OK | X_OK) != 0) {
        status = errno == ENOENT
                     ? FAIL(FAILED, "cannot write %s: there is no folder %s; make it first", path,
                            folder)
                     : FAIL(FAILED, "cannot write %s in %s: %s", path, folder, strerror(errno));
    }
    free(folder);
    return status;
}

bool is_standard_output(const char *path) {
    return strcmp(path, "-") == 0;
}

bool is_stream(const char *path) {
    struct stat file;
    return is_standard_output(path) ||
           (stat(path, &file) == 0 && !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode));
}

// The caller frees it. A file that is yet to be made has a real path too.
static char *real_path(const char *path) {
    char *followed = format_text("%s", path);
    follow_links(&followed);
    int length = folder_length(followed);
    char *folder = format_text("%.*s.", length, followed);
    char *real = realpath(folder, NULL);
    append_text(&real, "/%s", real != NULL ? followed + length : followed);
    free(folder);
    free(followed);
    return real;
}

bool is_same_output(const char *first, const char *second) {
    if (is_stream(first) || is_stream(second)) {
        return is_standard_output(first) && is_standard_output(second);
    }
    struct stat a;
    struct stat b;
    if (stat(first, &a) == 0 && stat(second, &b) == 0) {
        return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
    }
    char *real[] = {real_path(first), real_path(second)};
    bool is_same = strcmp(real[0], real[1]) == 0;
    free(real[0]);
    free(real[1]);
    return is_same;
}

result check_output(const char *path) {
    if (is_standard_output(path)) {
        return DONE;
    }
    target where;
    TRY(find_target(path, &where));
    result status = where.kind == TARGET_STREAM ? DONE : check_folder(path, &where);
    free(where.path);
    return status;
}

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
    if (interrupted()) {
        return FAILED;
    }
    return to.failure != 0 ? cannot_write(path, to.failure) : checked(status, &error);
}

static result close_file(FILE *file, const char *path, result so_far) {
    return fclose(file) != 0 && so_far == DONE ? cannot_write(path, errno) : so_far;
}

// The name is short, so that it fits wherever the output's own name does.
static FILE *create_beside(const char *path, char **name) {
    static atomic_uint made;
    for (int attempt = 1;; attempt++) {
        *name = format_text("%.*s.wfc-%ld-%u.tmp", folder_length(path), path, (long)getpid(),
                            atomic_fetch_add(&made, 1));
        FILE *file = fopen(*name, "wbx");
        if (file != NULL || errno != EEXIST || attempt == MAX_NAME_ATTEMPTS) {
            return file;
        }
        free(*name);
    }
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

static result fill_temporary(FILE *file, const char *path, const target *where, content_fn content,
                             const void *subject) {
    char buffer[BUFFER_SIZE];
    setvbuf(file, buffer, _IOFBF, sizeof buffer);
    if (where->kind == TARGET_FILE) {
        inherit_access(file, &where->before);
    }
    result status = fill(file, path, content, subject);
    // The new content reaches the disk before the old goes, so a power cut cannot take both.
    if (status == DONE && where->kind == TARGET_FILE && fsync(fileno(file)) != 0) {
        status = cannot_write(path, errno);
    }
    return close_file(file, path, status);
}

static result replace(const char *path, const target *where, content_fn content,
                      const void *subject) {
    hold_signals();
    if (interrupted()) { // The signal's thread may have seen no hold, and be ending the program.
        release_signals();
        return FAILED;
    }
    char *temporary = NULL;
    FILE *file = create_beside(where->path, &temporary);
    result status = file == NULL ? cannot_write(path, errno)
                                 : fill_temporary(file, path, where, content, subject);
    if (status == DONE && rename(temporary, where->path) != 0) {
        status = cannot_write(path, errno);
    }
    if (status != DONE && file != NULL) {
        unlink(temporary);
    }
    free(temporary);
    release_signals();
    return status;
}

static result stream(const char *path, content_fn content, const void *subject) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return cannot_write(path, errno);
    }
    return close_file(file, path, fill(file, path, content, subject));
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

result make_folder(const char *path) {
    char *folder = format_text("%s/", path);
    result status = DONE;
    for (char *slash = strchr(folder + 1, '/'); slash != NULL && status == DONE;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        struct stat found;
        if (stat(folder, &found) == 0) {
            status = S_ISDIR(found.st_mode) ? DONE : FAIL(FAILED, "%s is not a folder", folder);
        } else if (mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST) {
            status = FAIL(FAILED, "cannot make the folder %s: %s", folder, strerror(errno));
        }
        *slash = '/';
    }
    free(folder);
    return status;
}
