// The files that the command reads. It remembers each, so that no output can take its place.
#ifndef WFC_CLI_INPUTS_H
#define WFC_CLI_INPUTS_H

#include "report.h"
#include "request.h"

#include <stdbool.h>
#include <sys/stat.h>

// The callbacks of wfc_legend_options.
int32_t open_input(void *user, const char *path, void **stream);
int64_t read_input(void *stream, void *bytes, size_t size);
void close_input(void *stream);

// As open_input(), for a file that no legend reads.
result open_named_input(const char *path, void **stream);

bool is_input(const struct stat *file);

// `extension` has no dot. Letter case does not count.
bool has_extension(const char *path, const char *extension);

// Whether that is the format of OUT.
bool writes(const request *asked, const char *extension);

#endif
