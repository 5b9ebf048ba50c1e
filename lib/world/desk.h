// Where one block is made: a small board that is filled from the layers below and solved again.
//
// A block that is too hard in one piece is split as the world itself is, into a joint and the two
// halves on either side of it. A piece that fails leaves the board as valid as it was.
#ifndef WFC_WORLD_DESK_H
#define WFC_WORLD_DESK_H

#include "world/world.h"

// Each split adds two, and about halves a volume of at most 2^30.
enum { MAX_PIECES = 80 };

typedef struct desk {
    constraint weighting; // First, so that it leads to its desk.
    const wfc_world *world;
    struct desk *next_free;
    board board;
    baseline base; // Shares the domains of the world's prototype.
    watchers watchers;
    worker hand;
    float *factors; // By weighed value.

    address place;
    bool is_filled;
    uint64_t seed; // Of the next attempt.
    uint32_t piece_count;
    box pieces[MAX_PIECES]; // With their rims. The last is next.
    bool has_split, has_fallen_back;
    bool is_spoiled; // The caller's weights have failed, so what was chosen since is not the
                     // world's.
} desk;

// Takes a free desk or makes one. NULL if the memory ran out. Both calls need the world's lock.
desk *wfci_desk_take(wfc_world *world, address place);
void wfci_desk_put_back(wfc_world *world, desk *table);

// Works on a block whose lower blocks are ready. True once the block has its content, which
// a spoiled desk never gives it.
bool wfci_desk_advance(desk *table, block *job, effort *spent);

#endif
