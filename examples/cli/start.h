// The partly drawn map of --start, and the cells that --void takes out of it.
#ifndef WFC_CLI_START_H
#define WFC_CLI_START_H

#include "source.h"

// Sets the source's start, open value, mask and size. It does nothing without --start.
result read_start(const request *asked, source *from);

// Refuses a drawn cell whose value the model lacks.
result check_start(const request *asked, const source *from);

// Gives the void cells of an output what the start file has there.
void restore_voids(const source *from, wfc_grid *output);

#endif
