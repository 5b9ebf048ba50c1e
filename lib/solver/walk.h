// A breadth-first walk over a region, which can pause between any two cells.
#ifndef WFC_SOLVER_WALK_H
#define WFC_SOLVER_WALK_H

#include "solver/region.h"

typedef struct walk {
    uint32_t *reached; // In order. Those from `next` on are still to be visited.
    uint32_t count, next;
    uint32_t depth, depth_end;
    uint64_t *is_reached; // By cell.
} walk;

// False if the memory ran out.
static inline bool walk_reserve(walk *path, uint32_t cell_count, heap *memory) {
    return wfci_reserve_blank(memory, &path->reached, cell_count, sizeof(uint32_t)) &&
           wfci_reserve_blank(memory, &path->is_reached, words_for(cell_count), sizeof(uint64_t));
}

// For a new region.
static inline void walk_reset(walk *path, uint32_t cell_count) {
    memset(path->is_reached, 0, words_for(cell_count) * sizeof(uint64_t));
    path->count = 0;
}

// The cells that are reached before the first visit have depth 1.
static inline void walk_begin(walk *path) {
    while (path->count > 0) {
        path->is_reached[path->reached[--path->count] / 64] = 0;
    }
    path->next = path->depth = path->depth_end = 0;
}

static inline void walk_reach(walk *path, uint32_t cell) {
    if (!bits_has(path->is_reached, cell)) {
        bits_add(path->is_reached, cell);
        path->reached[path->count++] = cell;
    }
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
    return path->next == path->count;
}

static inline uint32_t walk_visit(walk *path) {
    if (path->next == path->depth_end) {
        path->depth++;
        path->depth_end = path->count;
    }
    return path->reached[path->next++];
}

#endif
