// Output files that appear whole or not at all.
#ifndef WFC_CLI_OUTPUT_H
#define WFC_CLI_OUTPUT_H

#include "report.h"

#include <stdbool.h>

// Makes a file's content, handing it to `write`.
typedef wfc_status (*content_fn)(const void *subject, wfc_write_fn write, void *user,
                                 wfc_error *error);

bool is_standard_output(const char *path);

// Standard output, a device or a pipe.
bool is_stream(const char *path);

// Whether writing one would undo the other, however the two are spelled.
bool is_same_output(const char *first, const char *second);

// Finds what would stop save_file(), as far as that can be known before there is anything to save.
result check_output(const char *path);

// Writes a temporary file and renames it to `path`, or to where a symbolic link there points.
// Standard output, devices and pipes, which have no content to lose, are written directly.
result save_file(const char *path, content_fn content, const void *subject);

// Makes a folder and those above it, as far as they are missing.
result make_folder(const char *path);

#endif
