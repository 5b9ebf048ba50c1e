// A picture of a run that is not finished.
#ifndef WFC_CLI_PREVIEW_H
#define WFC_CLI_PREVIEW_H

#include "runs.h"

// A square cell is a blend of what it can still become. Others overlap in the picture, and show
// their likeliest value.
typedef enum preview_style {
    SHOWS_ALL,
    HIDES_UNTOUCHED, // A square cell is black if the run has ruled out nothing there.
    SHOWS_GROWTH     // An undecided voxel or tile that cannot be blended is empty.
} preview_style;

// Whatever the status, the caller destroys `*picture`, a grid of colours.
wfc_status draw_preview(const run *active, preview_style style, wfc_grid **picture,
                        wfc_error *error);

#endif
