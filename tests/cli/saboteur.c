// Linked into a copy of the command in place of the C library's functions, so that a test can fill
// the disk or send a signal at an exact step of saving a file.
//
//   FAULT_STEP      write (half way through the first piece), sync or rename
//   FAULT_SIGNAL    the signal to raise there; without it, the step finds the disk full
//   FAULT_NO_PROC   if not empty, there is no /proc, and so no file without a name
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *setting(const char *name) {
    const char *text = getenv(name);
    return text != NULL ? text : "";
}

static bool fails_at(const char *step) {
    if (strcmp(setting("FAULT_STEP"), step) != 0) {
        return false;
    }
    int number = (int)strtol(setting("FAULT_SIGNAL"), NULL, 10);
    errno = ENOSPC;
    return number == 0 || raise(number) != 0;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the system's are reserved.

size_t fwrite(const void *bytes, size_t size, size_t count, FILE *file) {
    struct stat found;
    bool is_output =
        fileno(file) > STDERR_FILENO && fstat(fileno(file), &found) == 0 && S_ISREG(found.st_mode);
    for (size_t i = 0; i < size * count; i++) {
        if (fputc(((const unsigned char *)bytes)[i], file) == EOF ||
            (is_output && i == size * count / 2 && (fflush(file) != 0 || fails_at("write")))) {
            return i / size;
        }
    }
    return count;
}

int fsync(int file) {
    (void)file;
    return fails_at("sync") ? -1 : 0;
}

int rename(const char *from, const char *to) {
    return fails_at("rename") ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int access(const char *path, int mode) {
    if (*setting("FAULT_NO_PROC") != '\0' && strncmp(path, "/proc/", strlen("/proc/")) == 0) {
        errno = ENOENT;
        return -1;
    }
    return faccessat(AT_FDCWD, path, mode, 0);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
