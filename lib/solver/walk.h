// A breadth-first walk over a region, which can pause between any two cells.
#ifndef WFC_SOLVER_WALK_H
#define WFC_SOLVER_WALK_H

#include "base/index_list.h"
#include "solver/region.h"

typedef struct walk {
    index_list reached; // Those from `next` on are still to be visited.
    uint32_t next;
    uint32_t depth, depth_end;
} walk;

// False if the memory ran out.
static inline bool walk_reserve(walk *path, uint32_t cell_count, heap *memory) {
    return wfci_reserve_blank(memory, &path->reached.members, cell_count, sizeof(uint32_t)) &&
           wfci_reserve_blank(memory, &path->reached.is_member, words_for(cell_count),
                              sizeof(uint64_t));
}

// For a new region.
static inline void walk_reset(walk *path, uint32_t cell_count) {
    memset(path->reached.is_member, 0, words_for(cell_count) * sizeof(uint64_t));
    path->reached.count = 0;
}

// The cells that are reached before the first visit have depth 1.
static inline void walk_begin(walk *path) {
    index_list_clear(&path->reached);
    path->next = path->depth = path->depth_end = 0;
}

static inline void walk_reach(walk *path, uint32_t cell) {
    index_list_add(&path->reached, cell);
}

static inline void walk_spread(walk *path, const region *area, uint32_t cell) {
    for (uint32_t i = 0; i < region_degree(area, cell); i++) {
        uint32_t next = region_arc(area, cell, i).cell;
        if (area->roles[next] != ROLE_ABSENT) {
            walk_reach(path, next);
        }
    }
}

static inline bool walk_is_over(const walk *path) {
    return path->next == path->reached.count;
}

static inline uint32_t walk_visit(walk *path) {
    if (path->next == path->depth_end) {
        path->depth++;
        path->depth_end = path->reached.count;
    }
    return path->reached.members[path->next++];
}

#endif
