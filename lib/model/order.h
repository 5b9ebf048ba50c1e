// The order of states. qsort is not used for it, as that may allocate behind the caller's
// allocator.
#ifndef WFC_MODEL_ORDER_H
#define WFC_MODEL_ORDER_H

#include "model/catalog.h"

// Lexicographic: below 0 if `a` comes first.
static inline int compare_boxes(const uint32_t *a, const uint32_t *b, uint32_t volume) {
    for (uint32_t i = 0; i < volume; i++) {
        if (a[i] != b[i]) {
            return a[i] < b[i] ? -1 : 1;
        }
    }
    return 0;
}

// Where a value is among some in rising order, or NOT_FOUND.
static inline uint32_t place_among(const uint32_t *sorted, uint32_t count, uint32_t value) {
    uint32_t first = 0;
    for (; count > 1; count -= count / 2) {
        first += sorted[first + count / 2] <= value ? count / 2 : 0;
    }
    return count == 1 && sorted[first] == value ? first : NOT_FOUND;
}

// The numbers of boxes that lie end to end, in the boxes' order: a new block, or NULL if memory ran
// out.
uint32_t *wfci_order_boxes(heap *memory, const uint32_t *boxes, uint32_t count, uint32_t volume);

#endif
