// What fixed regions have changed in one plot. It is a block of the cache that is held for good.
#ifndef WFC_WORLD_PATCH_H
#define WFC_WORLD_PATCH_H

#include "world/world.h"

enum mark {
    UNTOUCHED,
    JOINED, // Changed to suit a region. A later region may change it again.
    FIXED
};

// Both are by site of the plot.
typedef struct patch {
    uint32_t *values;
    uint8_t *marks;
} patch;

static inline address patch_address(address plot) {
    plot.layer = PATCH_LAYER;
    return plot;
}

static inline size_t patch_bytes(const world_plan *plan) {
    return (size_t)box_volume(wfci_plan_plot_size(plan)) * (sizeof(uint32_t) + 1);
}

// With no arrays if the plot has no patch. It needs the world's lock.
static inline patch find_patch(const wfc_world *world, address plot) {
    block *entry = wfci_cache_find(&world->blocks, patch_address(plot));
    if (entry == NULL) {
        return (patch){0};
    }
    uint32_t *values = block_content(entry);
    return (patch){values, (uint8_t *)(values + box_volume(wfci_plan_plot_size(&world->plan)))};
}

#endif
