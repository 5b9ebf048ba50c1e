// Output files that appear whole or not at all.
#ifndef WFC_CLI_OUTPUT_H
#define WFC_CLI_OUTPUT_H

#include "report.h"

// Makes a file's content, handing it to `write`.
typedef wfc_status (*content_fn)(const void *subject, wfc_write_fn write, void *user,
                                 wfc_error *error);

// Puts a new file at `path`, or where a symbolic link there points, once all of it is written.
// Streams, which have no content to lose, are written directly.
result save_file(const char *path, content_fn content, const void *subject);

#endif
