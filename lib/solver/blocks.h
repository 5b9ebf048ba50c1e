// Cuts a box of the board into blocks, puts them in order, and frames each one with a margin.
//
// Blocks come in waves. The windows of one wave never overlap, so workers may solve them in any
// order or all at once. Each row of blocks lags behind the row above, which keeps the decided part
// of the board in one piece, and the undecided part too.
#ifndef WFC_SOLVER_BLOCKS_H
#define WFC_SOLVER_BLOCKS_H

#include "solver/region.h"

typedef struct blocks {
    const board *board;
    box bounds;
    box changeable; // Decided cells outside it stay as they are.
    uint32_t mirrors;
    point counts; // Along each coordinate.
    int32_t margin;
    int32_t lag;
    uint32_t reversed; // Bit i is set if the blocks go from last to first along coordinate i.
} blocks;

typedef struct wave {
    uint32_t index;
    uint32_t first_row, block_count;
} wave;

// Bit i of `mirrors` keeps the blocks whole along coordinate i.
blocks wfci_blocks_plan(const board *cells, box bounds, box changeable, uint32_t mirrors);

uint32_t wfci_blocks_wave_count(const blocks *plan);

// A wave may be empty.
wave wfci_blocks_wave(const blocks *plan, uint32_t index);

// The number of a wave's block, counted as the cells of a grid are.
uint32_t wfci_blocks_number(const blocks *plan, wave front, uint32_t member);

// Each `widening` doubles the margin and erases more of it, until the window is the whole board.
frame wfci_blocks_frame(const blocks *plan, uint32_t number, uint32_t widening);

static inline uint32_t block_count(const blocks *plan) {
    return (uint32_t)box_volume(plan->counts);
}

#endif
