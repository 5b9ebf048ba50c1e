// The command's own limits, beyond the library's. Each is checked before any solving.
#ifndef WFC_CLI_BOUNDS_H
#define WFC_CLI_BOUNDS_H

#include "source.h"

// Refuses too many outputs, and one that the memory of this process cannot hold.
result check_bounds(const request *asked, const source *from);

// The same for the pictures of an unfinished run, which are drawn whole and not a row at a time.
result check_preview_bounds(const request *asked, const source *from);

#endif
