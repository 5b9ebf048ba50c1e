// Pictures of a run that is not finished.
#ifndef WFC_CLI_PREVIEW_H
#define WFC_CLI_PREVIEW_H

#include "source.h"

// A square cell is a blend of what it can still become. Others overlap in the picture, and show
// their likeliest value.
typedef enum preview_style {
    SHOWS_ALL,
    HIDES_UNTOUCHED, // A square cell is black if the run has ruled out nothing there.
    SHOWS_GROWTH     // An undecided voxel or tile that cannot be blended is empty.
} preview_style;

typedef struct canvas canvas;

// Whatever the status, the caller closes the canvas.
wfc_status open_canvas(const source *from, wfc_solver *solver, preview_style style, canvas **made,
                       wfc_error *error);
void close_canvas(canvas *on);

// Call this after each step of a solver that tracks changes. Other cells are not looked at again.
void note_changes(canvas *on);

// `*picture` is a grid of colours, which lasts until the next call.
wfc_status draw_preview(canvas *on, const wfc_grid **picture, wfc_error *error);

#endif
