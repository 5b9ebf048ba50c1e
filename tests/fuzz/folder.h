// An input as a folder of files in memory. A line "@@NAME" begins the next file, so a seed can hold
// a map with its tile sets. A picture that the input lacks is supplied, unless its name begins with
// "no", and the checksums of a PNG file are put right.
#ifndef WFC_TESTS_FUZZ_FOLDER_H
#define WFC_TESTS_FUZZ_FOLDER_H

#include "fuzz/fuzz.h"

#include <wfc/formats.h>

enum { MOST_INPUT_FILES = 6 };

typedef struct named_file {
    char name[32];
    memory_stream content;
} named_file;

typedef struct folder {
    named_file files[MOST_INPUT_FILES];
    uint32_t count;
    named_file output; // Read like the others.
} folder;

// What comes before the first "@@" line, if anything does, is the file `first_name`.
void folder_unpack(folder *files, const char *first_name, const uint8_t *data, size_t size);
void folder_free(folder *files);

// The last part of the path alone counts. NULL for no such file.
const memory_stream *folder_find(const folder *files, const char *path);

// Options for a legend that reads the folder, and never the disk.
wfc_legend_options folder_options(folder *files);

bool has_extension(const char *name, const char *extension);

#endif
