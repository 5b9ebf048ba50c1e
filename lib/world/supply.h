// Makes blocks on demand, for any number of threads. A block is made once, by whoever needs it:
// work that one request has left half done, another takes up. Every call needs the world's lock.
#ifndef WFC_WORLD_SUPPLY_H
#define WFC_WORLD_SUPPLY_H

#include "world/world.h"

typedef enum supply_result {
    SUPPLY_WORKED,
    SUPPLY_BLOCKED, // Other threads are making all that the block still needs.
    SUPPLY_NO_MEMORY,
    SUPPLY_NO_WEIGHTS // The caller's callback failed. The block will begin again.
} supply_result;

// Keeps a block in memory, whether it is ready or not. NULL if the memory ran out.
block *wfci_supply_hold(wfc_world *world, address place);

// `held` may be NULL.
void wfci_supply_drop(wfc_world *world, block *held);

// Works on a block that is not ready, or on one below it, and gives up the lock meanwhile.
supply_result wfci_supply_work(wfc_world *world, block *wanted, effort *spent);

#endif
