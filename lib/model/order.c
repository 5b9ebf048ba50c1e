// A merge sort, from runs of one upward.
#include "model/order.h"

#include <string.h>

// Merges the runs from `start` to `middle` and from there to `end`.
static void merge(const uint32_t *boxes, uint32_t volume, const uint32_t *start,
                  const uint32_t *middle, const uint32_t *end, uint32_t *merged) {
    const uint32_t *left = start;
    const uint32_t *right = middle;
    while (left != middle && right != end) {
        bool takes_right = compare_boxes(&boxes[(size_t)*right * volume],
                                         &boxes[(size_t)*left * volume], volume) < 0;
        *merged++ = takes_right ? *right : *left;
        right += takes_right;
        left += !takes_right;
    }
    while (left != middle || right != end) {
        *merged++ = left != middle ? *left++ : *right++;
    }
}

uint32_t *wfci_order_boxes(heap *memory, const uint32_t *boxes, uint32_t count, uint32_t volume) {
    uint32_t *order = wfci_allocate(memory, count, 2 * sizeof *order);
    if (order == NULL) {
        return NULL;
    }
    uint32_t *spare = order + count;
    for (uint32_t i = 0; i < count; i++) {
        order[i] = i;
    }
    for (size_t run = 1; run < count; run *= 2) {
        memcpy(spare, order, count * sizeof *order);
        for (size_t start = 0; start + run < count; start += 2 * run) {
            merge(boxes, volume, spare + start, spare + start + run,
                  spare + MIN(start + 2 * run, count), order + start);
        }
    }
    return order;
}
