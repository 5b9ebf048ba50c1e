// Cuts a board into blocks, and frames each one with a margin.
#ifndef WFC_SOLVER_BLOCKS_H
#define WFC_SOLVER_BLOCKS_H

#include "solver/region.h"

typedef struct blocks {
    const board *board;
    point counts; // Along each coordinate.
    int32_t margin;
} blocks;

blocks wfci_blocks_plan(const board *cells);

// The frame of the block with this place in the order of solving. Each `widening` doubles the
// margin, until the window is the whole board.
frame wfci_blocks_frame(const blocks *plan, uint32_t index, uint32_t widening);

static inline uint32_t block_count(const blocks *plan) {
    return (uint32_t)box_volume(plan->counts);
}

#endif
