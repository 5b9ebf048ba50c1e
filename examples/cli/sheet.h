// A picture of a model: a card for each state, with its name, its weight and its neighbours.
#ifndef WFC_CLI_SHEET_H
#define WFC_CLI_SHEET_H

#include "source.h"

// Whatever the result, the caller destroys `*picture`, a grid of colours.
result draw_sheet(const source *from, wfc_grid **picture);

#endif
