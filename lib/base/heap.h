// One object's memory. A heap knows its blocks, so closing it frees whatever is left: a call that
// fails half way has nothing to unwind.
#ifndef WFC_BASE_HEAP_H
#define WFC_BASE_HEAP_H

#include "base/error.h"

#include <stdbool.h>

// Blocks begin on a cache line, which also suits the widest vectors.
enum { HEAP_ALIGNMENT = 64 };

typedef struct heap {
    wfc_allocator allocator;
    struct heap_block *newest;
    uint64_t used, peak;
    uint64_t refused; // The size of the last request that failed, or UINT64_MAX if it overflowed.
    bool was_over_limit; // Whether the limit refused it.
} heap;

wfc_status wfci_heap_open(heap *memory, const wfc_allocator *allocator, wfc_error *error);

// Opens a heap inside a new zeroed object of `size` bytes whose first member is that heap.
wfc_status wfci_heap_open_object(size_t size, const wfc_allocator *allocator, void **object,
                                 wfc_error *error);

// Frees every block, including the object that holds the heap, if one does.
void wfci_heap_close(heap *memory);

// Both return NULL on failure, overflow included. Only the second clears the block.
void *wfci_allocate(heap *memory, uint64_t count, size_t size);
void *wfci_allocate_zeroed(heap *memory, uint64_t count, size_t size);

void wfci_release(heap *memory, void *block);

// Frees a block, which may be NULL, and every block that was allocated after it.
void wfci_release_from(heap *memory, void *block);

// Makes room for `count` items in a growing array, which may be NULL, and keeps its content.
// `array_pointer` is the address of the array's pointer. On failure nothing changes.
bool wfci_reserve(heap *memory, void *array_pointer, uint64_t count, size_t size);

// As wfci_reserve(), but the content is lost, and an array that grows gets no spare room.
bool wfci_reserve_blank(heap *memory, void *array_pointer, uint64_t count, size_t size);

// Where the blocks of a heap went when it was copied.
typedef struct heap_copy {
    const heap *from;
    heap *to;
} heap_copy;

// Copies every block of an object from wfci_heap_open_object(). `copy->to` is then the new object,
// whose pointers still lead into the old one.
wfc_status wfci_heap_copy_object(const heap *memory, heap_copy *copy, wfc_error *error);

// Makes a pointer into the old heap lead to the same place in the new. Others are left alone.
void wfci_relocate(const heap_copy *copy, void *pointer_address);

void wfci_describe_refusal(const heap *memory, wfc_error *error);

// The failure to return after a request to this heap came back empty.
static inline wfc_status out_of_memory(const heap *memory, wfc_error *error) {
    wfci_describe_refusal(memory, error);
    return WFC_OUT_OF_MEMORY;
}

#endif
