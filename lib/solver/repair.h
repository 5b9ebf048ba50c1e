// Gets past a contradiction by erasing the cells around it, more widely the less that helps.
#ifndef WFC_SOLVER_REPAIR_H
#define WFC_SOLVER_REPAIR_H

#include "solver/changes.h"
#include "solver/region.h"

enum { MAX_REPAIR_LEVELS = 32 };

// Each level has its own radius. A level passes a contradiction up only after several of its own
// repairs have brought no progress, so the small troubles inside a wide repair are still met with
// small ones.
typedef struct repair_level {
    uint32_t fewest_open;
    uint32_t tries;
} repair_level;

typedef struct repair {
    repair_level levels[MAX_REPAIR_LEVELS];

    // The breadth-first walk of the erasure in hand.
    uint32_t radius, depth;
    bool has_met_decided; // Until then, the radius is not used up.
    uint32_t next, depth_end, reached_count;
    uint32_t *reached;
    uint64_t *is_reached; // By cell. Zero between erasures.
} repair;

// False if the memory ran out.
bool wfci_repair_reserve(repair *mender, uint32_t cell_count, heap *memory);

// Forgets all earlier repairs, for a new region.
void wfci_repair_reset(repair *mender, const region *area);

// Plans an erasure around a cell. False if it would be too wide for the window.
bool wfci_repair_begin(repair *mender, const region *area, uint32_t cell);

// Erases, and queues the cells at the edge of the hole. False if the effort paused first.
bool wfci_repair_advance(repair *mender, region *area, change_list *listener, effort *spent);

#endif
