// What is at an output's path before it is written, and what would stop it from being written.
#ifndef WFC_CLI_TARGET_H
#define WFC_CLI_TARGET_H

#include "report.h"

#include <stdbool.h>
#include <sys/stat.h>

typedef struct target {
    enum { TARGET_NEW, TARGET_FILE, TARGET_STREAM } kind;
    char *path; // With the links in its last part followed.
    struct stat before;
} target;

// Refuses an input, a folder and a protected file. If it works, the caller frees found->path.
result find_target(const char *path, target *found);

// Finds what would stop save_file(), as far as that can be known before there is anything to save.
result check_output(const char *path);

// Tells of an errno value.
result cannot_write(const char *path, int cause);

bool is_standard_output(const char *path);

// Standard output, a device, a pipe or a file that the shell has opened.
bool is_stream(const char *path);

// Whether writing one would undo the other, however the two are spelled.
bool is_same_output(const char *first, const char *second);

// The length of the folder in `path`, with its last slash.
int folder_length(const char *path);

// That folder, or "./". The caller frees it.
char *folder_of(const char *path);

// Makes a folder and those above it, as far as they are missing. It must take new files.
result make_folder(const char *path);

#endif
