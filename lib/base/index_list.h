// Numbers below a bound, each at most once, in the order in which they were added.
#ifndef WFC_BASE_INDEX_LIST_H
#define WFC_BASE_INDEX_LIST_H

#include "base/bits.h"
#include "base/heap.h"

typedef struct index_list {
    uint32_t count;
    uint32_t *members;
    uint64_t *is_member;
} index_list;

// False if the memory ran out.
static inline bool index_list_init(index_list *list, uint32_t bound, heap *memory) {
    list->members = wfci_allocate(memory, bound, sizeof(uint32_t));
    list->is_member = wfci_allocate_zeroed(memory, words_for(bound), sizeof(uint64_t));
    return list->members != NULL && list->is_member != NULL;
}

static inline void index_list_add(index_list *list, uint32_t index) {
    if (!bits_has(list->is_member, index)) {
        bits_add(list->is_member, index);
        list->members[list->count++] = index;
    }
}

static inline void index_list_clear(index_list *list) {
    while (list->count > 0) {
        list->is_member[list->members[--list->count] / 64] = 0;
    }
}

static inline void index_list_relocate(index_list *list, const heap_copy *copy) {
    wfci_relocate(copy, &list->members);
    wfci_relocate(copy, &list->is_member);
}

#endif
