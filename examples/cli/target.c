#include "target.h"

#include "inputs.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

result cannot_write(const char *path, int cause) {
    return FAIL(FAILED, "cannot write %s: %s", path, strerror(cause));
}

int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? 0 : (int)(slash + 1 - path);
}

char *folder_of(const char *path) {
    int length = folder_length(path);
    return length == 0 ? format_text("./") : format_text("%.*s", length, path);
}

// These lead to whatever the shell has opened. To replace that would lose what `>>` meant to keep.
static bool names_open_file(const char *path) {
    static const char *const STARTS[] = {"/dev/std", "/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        if (strncmp(path, STARTS[i], strlen(STARTS[i])) == 0) {
            return true;
        }
    }
    return false;
}

// realpath() would not do: a link may point at a file that is yet to be made.
static void follow_links(char **path) {
    char link[PATH_MAX];
    for (int i = 0; i < MAX_LINKS && !names_open_file(*path); i++) {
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

result find_target(const char *path, target *found) {
    bool exists = lstat(path, &found->before) == 0;
    bool is_link = exists && S_ISLNK(found->before.st_mode);
    if (is_link) {
        exists = stat(path, &found->before) == 0;
    }
    if (!exists && errno != ENOENT) {
        return cannot_write(path, errno);
    }
    TRY(exists ? check_replaceable(path, &found->before) : DONE);
    found->path = format_text("%s", path);
    if (is_link) {
        follow_links(&found->path);
    }
    found->kind = !exists                                                           ? TARGET_NEW
                  : S_ISREG(found->before.st_mode) && !names_open_file(found->path) ? TARGET_FILE
                                                                                    : TARGET_STREAM;
    return DONE;
}

static result check_folder(const char *path, const target *where) {
    char *folder = folder_of(where->path);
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
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

bool is_stream(const char *path) {
    struct stat file;
    return is_standard_output(path) || names_open_file(path) ||
           (stat(path, &file) == 0 && !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode));
}

// The caller frees it. A file that is yet to be made has a real path too.
static char *real_path(const char *path) {
    char *followed = format_text("%s", path);
    follow_links(&followed);
    char *folder = folder_of(followed);
    char *real = realpath(folder, NULL);
    append_text(&real, "/%s", real != NULL ? followed + folder_length(followed) : followed);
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
    if (status == DONE && access(folder, W_OK | X_OK) != 0) {
        status = FAIL(FAILED, "cannot write in %s: %s", path, strerror(errno));
    }
    free(folder);
    return status;
}
