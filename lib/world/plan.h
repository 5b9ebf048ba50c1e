// Where the blocks of a world lie, and which lie on which.
//
// Along an endless coordinate a block is a span, from one multiple of the side to the next, or a
// joint, half as long and centred on such a multiple. That gives four layers, from joint by joint
// up to span by span. Each is solved from those below it with its rim held, so the blocks of a
// layer are independent, and every rim is solved in the middle of a lower block. Only the lowest
// touch the background alone. The top layer's blocks are the plots that the world is read from.
#ifndef WFC_WORLD_PLAN_H
#define WFC_WORLD_PLAN_H

#include "solver/board.h"

// Bit i of a layer is set if its blocks are spans along coordinate i.
enum { TOP_LAYER = 3, PATCH_LAYER = 4, MAX_BELOW = 8 };

typedef struct address {
    int64_t at[2]; // In blocks. Far from overflowing, unlike the positions of their cells.
    uint32_t layer;
} address;

typedef struct world_plan {
    int32_t side;
    uint32_t endless_count; // The first coordinates are endless: x, or x and y.
    point cells;            // Along the other coordinates: how many there are.
    point sites;
} world_plan;

// A lower block, and where its first cell lies from the first of the block above.
typedef struct footing {
    address place;
    point offset;
} footing;

// How far a block's first cell lies before its multiple of the side. Even, for the sake of
// hexagons.
static inline int32_t plan_lead(const world_plan *plan, uint32_t layer, uint32_t i) {
    return layer >> i & 1 ? 0 : plan->side / 4;
}

// With the rim.
point wfci_plan_block_size(const world_plan *plan, uint32_t layer);

// The sites that one plot supplies.
point wfci_plan_plot_size(const world_plan *plan);

// Lists the blocks that this one lies on, lowest first, and returns how many.
uint32_t wfci_plan_below(const world_plan *plan, address place, footing *below);

// A rectangle of a world, with all of its layers, in terms of the plots that it touches.
typedef struct survey {
    address first; // The first plot.
    point offset;  // Of the rectangle in that plot.
    point size;
    uint32_t columns, rows; // Of plots.
} survey;

// What one plot and a rectangle have in common.
typedef struct overlap {
    address place;
    point in_plot, in_rectangle, size;
} overlap;

// Checks a rectangle from the caller. `what` names it in the message.
wfc_status wfci_plan_survey(const world_plan *plan, const char *what, int64_t x, int64_t y,
                            uint32_t width, uint32_t height, survey *made, wfc_error *error);

// A rectangle that is larger by these amounts along endless coordinates, and whole along the rest.
survey wfci_plan_widen(const world_plan *plan, const survey *inner, point before, point after);

// For each index below columns * rows, a different plot.
overlap wfci_plan_overlap(const world_plan *plan, const survey *rectangle, uint32_t index);

static inline point point_sum(point a, point b) {
    return (point){{a.at[0] + b.at[0], a.at[1] + b.at[1], a.at[2] + b.at[2]}};
}

// The index of a point in a box of this size.
static inline size_t index_in(point size, point position) {
    return layout_index(&(layout){.size = {size.at[0], size.at[1], size.at[2]}}, position);
}

// The first point of a row of a box, with rows counted through all layers.
static inline point row_start(point size, int32_t row) {
    return (point){{0, row % size.at[1], row / size.at[1]}};
}

#endif
