// Grids as files.
#ifndef WFC_CLI_SAVE_H
#define WFC_CLI_SAVE_H

#include "runs.h"

// Finds what would stop a result from being saved at `path`: in its format alone, or anything.
result check_grid_format(const request *asked, const source *from, const char *path);
result check_grid_output(const request *asked, const source *from, const char *path);

result save_grid(const request *asked, const wfc_legend *legend, const wfc_grid *grid,
                 const char *path);

// Saves a solved run and reports it.
result save_result(const run *ended, const char *path);

#endif
