// Turns and mirrors. With T turns to a full circle, transform k below T is k turns anticlockwise,
// and T + k is those turns and then a mirror in x.
#ifndef WFC_MODEL_TRANSFORM_H
#define WFC_MODEL_TRANSFORM_H

#include "base/bits.h"
#include "grid/layout.h"

#include <wfc/model.h>

enum { MAX_TURNS = WFC_MAX_TRANSFORMS / 2 };

// Runs the statement that follows with `index` set to each transform of a set, in rising order.
#define FOR_EACH_TRANSFORM(index, set)                                                             \
    for (uint32_t index##_rest = (set), index;                                                     \
         index##_rest != 0 && ((index) = lowest_bit(index##_rest), true);                          \
         index##_rest &= index##_rest - 1)

// A graph has no geometry: it has one turn, and no mirror.
static inline uint32_t lattice_turns(uint32_t lattice) {
    return lattice == WFC_LATTICE_GRAPH ? 1 : is_hexagonal(lattice) ? 6 : 4;
}

static inline uint32_t every_transform(uint32_t lattice) {
    return lattice == WFC_LATTICE_GRAPH ? 1 : (1U << 2 * lattice_turns(lattice)) - 1;
}

static inline bool has_transform(uint32_t lattice, uint32_t transform) {
    return transform < WFC_MAX_TRANSFORMS && (every_transform(lattice) >> transform & 1) != 0;
}

// The transform that does `first` and then `second`.
static inline uint32_t compose(uint32_t turns, uint32_t first, uint32_t second) {
    bool is_mirrored = first >= turns;
    uint32_t turn = is_mirrored ? first + turns - second % turns : first + second;
    return turn % turns + (is_mirrored != (second >= turns) ? turns : 0);
}

// A group is a set of transforms, one bit each, that leave something as it is. This is the smallest
// one that holds all of `transforms`.
uint32_t wfci_group_of(uint32_t turns, uint32_t transforms);

// The lowest transform that does what `transform` does to a thing that a group leaves as it is.
uint32_t wfci_lowest_alike(uint32_t turns, uint32_t group, uint32_t transform);

// Where a direction points after a transform. Up and down in 3D stay, as do a graph's directions.
uint32_t wfci_transform_direction(uint32_t lattice, uint32_t transform, uint32_t direction);

// Copies a box of values through one of a square's eight transforms, layer by layer. An odd
// transform swaps the width and the height.
void wfci_transform_box(const uint32_t *from, const int32_t size[3], uint32_t transform,
                        uint32_t *to);

#endif
