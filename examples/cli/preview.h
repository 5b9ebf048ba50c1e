// A picture of a run that is not finished.
#ifndef WFC_CLI_PREVIEW_H
#define WFC_CLI_PREVIEW_H

#include "runs.h"

// Each cell is a blend of what it can still become, or black with `hides_untouched` if the run has
// ruled out nothing there. Whatever the result, the caller destroys `*picture`, a grid of colours.
result draw_preview(const run *active, bool hides_untouched, wfc_grid **picture);

#endif
