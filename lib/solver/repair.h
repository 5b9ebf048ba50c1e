// Gets past a contradiction by erasing the cells around it, more widely the less that helps.
//
// Some contradictions cannot be removed, only moved: a line that may not end has run into a closed
// pocket. So when small repairs fail, the region is ranked in bands, farthest from the open outside
// first. From then on no new pockets close, and each repair pushes what is wrong toward the
// outside.
#ifndef WFC_SOLVER_REPAIR_H
#define WFC_SOLVER_REPAIR_H

#include "solver/walk.h"

enum { REPAIR_LEVELS = 5 };

// Each level has its own radius. A level passes a contradiction up only when its own repairs
// have brought no progress, so small troubles inside a wide repair still get small repairs.
typedef struct repair_level {
    uint32_t fewest_open;
    uint32_t tries;
} repair_level;

typedef enum repair_stage { REPAIR_FINDING_OUTSIDE, REPAIR_BANDING, REPAIR_ERASING } repair_stage;

typedef struct repair {
    repair_level levels[REPAIR_LEVELS];
    uint32_t mirrors;
    repair_stage stage;
    uint32_t cursor;
    walk path;
    uint32_t center, level;
    uint32_t first_decided_depth; // The radius counts from here, since only decisions are at fault.
} repair;

// Forgets all earlier repairs, for a new region.
void wfci_repair_reset(repair *mender, const region *area, uint32_t mirrors);

// Plans an erasure around a cell. False if it would be too wide for the window.
bool wfci_repair_begin(repair *mender, const region *area, uint32_t cell);

// Does one small piece of the repair, and returns the cell that it may have changed, or NO_CELL.
// The cells at the edge of the hole are queued.
uint32_t wfci_repair_advance(repair *mender, region *area);

static inline bool repair_is_over(const repair *mender) {
    return mender->stage == REPAIR_ERASING && walk_is_over(&mender->path);
}

#endif
