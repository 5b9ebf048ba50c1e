// Grids as files.
#ifndef WFC_CLI_SAVE_H
#define WFC_CLI_SAVE_H

#include "runs.h"

// Finds what in its format would stop a result from being saved at `path`.
result check_grid_format(const request *asked, const source *from, const char *path);

// `picture` is a grid of colours.
result save_picture(const request *asked, const wfc_grid *picture, const char *path);

// Saves a solved run and reports it.
result save_result(const run *ended, const char *path);

#endif
