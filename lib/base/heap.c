#include "base/heap.h"

#include "base/fence.h"

#include <stdlib.h>
#include <string.h>

// Lies just before the bytes that the caller gets.
typedef struct heap_block {
    struct heap_block *newer, *older;
    void *start;
    size_t size;
} heap_block;

enum { OVERHEAD = sizeof(heap_block) + HEAP_ALIGNMENT - 1 };

static void *default_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void default_release(void *user, void *block, size_t size) {
    (void)user;
    (void)size;
    free(block);
}

wfc_status wfci_heap_open(heap *memory, const wfc_allocator *allocator, wfc_error *error) {
    *memory = (heap){0};
    wfc_allocator *own = &memory->allocator;
    TRY(wfci_read_options(allocator, own, sizeof *own, "wfc_allocator", error));
    own->struct_size = sizeof *own;
    if ((own->allocate == NULL) != (own->release == NULL)) {
        return FAIL(error, WFC_BAD_ARGUMENT, "an allocator needs both allocate and release");
    }
    if (own->allocate == NULL) {
        own->allocate = default_allocate;
        own->release = default_release;
    }
    return WFC_OK;
}

wfc_status wfci_heap_open_object(size_t size, const wfc_allocator *allocator, void **object,
                                 wfc_error *error) {
    heap memory;
    TRY(wfci_heap_open(&memory, allocator, error));
    heap *first_member = wfci_allocate_zeroed(&memory, 1, size);
    if (first_member == NULL) {
        return out_of_memory(&memory, error);
    }
    *first_member = memory;
    *object = first_member;
    return WFC_OK;
}

void wfci_heap_close(heap *memory) {
    heap closing = *memory;
    memory->newest = NULL;
    memory->used = 0;
    while (closing.newest != NULL) {
        wfci_release(&closing, closing.newest + 1);
    }
}

void *wfci_allocate(heap *memory, uint64_t count, size_t size) {
    bool overflows = size != 0 && count > (uint64_t)(PTRDIFF_MAX - OVERHEAD) / size;
    uint64_t total = overflows ? UINT64_MAX : count * size + OVERHEAD;
    uint64_t limit = memory->allocator.limit;
    bool is_over_limit = limit != 0 && total > limit - memory->used;
    char *start = overflows || is_over_limit
                      ? NULL
                      : memory->allocator.allocate(memory->allocator.user, (size_t)total);
    if (start == NULL) {
        memory->refused = total;
        memory->was_over_limit = is_over_limit;
        return NULL;
    }
    char *bytes = start + OVERHEAD - (uintptr_t)(start + OVERHEAD) % HEAP_ALIGNMENT;
    heap_block *block = (heap_block *)(void *)bytes - 1;
    *block = (heap_block){.older = memory->newest, .start = start, .size = (size_t)total};
    if (memory->newest != NULL) {
        memory->newest->newer = block;
    }
    fence(bytes + count * size, (size_t)(start + OVERHEAD - bytes));
    memory->newest = block;
    memory->used += total;
    memory->peak = MAX(memory->peak, memory->used);
    return bytes;
}

void *wfci_allocate_zeroed(heap *memory, uint64_t count, size_t size) {
    void *block = wfci_allocate(memory, count, size);
    return block == NULL ? NULL : memset(block, 0, (size_t)count * size);
}

void wfci_release(heap *memory, void *block) {
    if (block == NULL) {
        return;
    }
    heap_block header = ((heap_block *)block)[-1];
    if (header.older != NULL) {
        header.older->newer = header.newer;
    }
    *(header.newer != NULL ? &header.newer->older : &memory->newest) = header.older;
    memory->used -= header.size;
    unfence(header.start, header.size);
    memory->allocator.release(memory->allocator.user, header.start, header.size);
}

void wfci_release_from(heap *memory, void *block) {
    while (block != NULL && memory->newest + 1 != block) {
        wfci_release(memory, memory->newest + 1);
    }
    wfci_release(memory, block);
}

static bool make_room(heap *memory, void *array_pointer, uint64_t count, size_t size, bool keeps) {
    void *old;
    memcpy(&old, array_pointer, sizeof old);
    size_t old_bytes = old == NULL ? 0 : ((heap_block *)old)[-1].size - OVERHEAD;
    if (old != NULL && count <= old_bytes / size) {
        unfence_end(old, (size_t)count * size);
        return true;
    }
    size_t kept_bytes = keeps ? old_bytes : 0;
    uint64_t capacity = MAX(count, (uint64_t)(kept_bytes / size) * 2);
    char *grown = wfci_allocate(memory, capacity, size);
    if (grown == NULL) {
        return false;
    }
    if (old != NULL) {
        unfence(old, kept_bytes);
        memcpy(grown, old, kept_bytes);
        wfci_release(memory, old);
    }
    fence(grown + count * size, (size_t)(capacity - count) * size);
    memcpy(array_pointer, &grown, sizeof grown);
    return true;
}

bool wfci_reserve(heap *memory, void *array_pointer, uint64_t count, size_t size) {
    return make_room(memory, array_pointer, count, size, true);
}

bool wfci_reserve_blank(heap *memory, void *array_pointer, uint64_t count, size_t size) {
    return make_room(memory, array_pointer, count, size, false);
}

wfc_status wfci_heap_copy_object(const heap *memory, heap_copy *copy, wfc_error *error) {
    const heap_block *block = (const heap_block *)(const void *)memory - 1;
    heap made = {.allocator = memory->allocator};
    *copy = (heap_copy){.from = memory};
    for (; block != NULL; block = block->newer) {
        void *twin = wfci_allocate(&made, block->size - OVERHEAD, 1);
        if (twin == NULL) {
            wfc_status status = out_of_memory(&made, error);
            wfci_heap_close(&made);
            return status;
        }
        unfence(block + 1, block->size - OVERHEAD);
        memcpy(twin, block + 1, block->size - OVERHEAD);
        copy->to = copy->to == NULL ? twin : copy->to;
    }
    *copy->to = made;
    return WFC_OK;
}

void wfci_relocate(const heap_copy *copy, void *pointer_address) {
    char *pointer;
    memcpy(&pointer, pointer_address, sizeof pointer);
    heap_block *twin = copy->to->newest;
    for (const heap_block *block = copy->from->newest; block != NULL; block = block->older) {
        uintptr_t offset = (uintptr_t)pointer - (uintptr_t)(block + 1);
        if (offset <= block->size - OVERHEAD) {
            pointer = (char *)(twin + 1) + offset;
            memcpy(pointer_address, &pointer, sizeof pointer);
            return;
        }
        twin = twin->older;
    }
}

void wfci_describe_refusal(const heap *memory, wfc_error *error) {
    unsigned long long size = memory->refused;
    if (size == UINT64_MAX) {
        wfci_describe(error, WFC_OUT_OF_MEMORY,
                      "out of memory: a block would be too large for %zu-bit addresses",
                      8 * sizeof(void *));
    } else if (memory->was_over_limit) {
        wfci_describe(error, WFC_OUT_OF_MEMORY,
                      "out of memory: %llu more bytes would pass the limit of %llu", size,
                      (unsigned long long)memory->allocator.limit);
    } else {
        wfci_describe(error, WFC_OUT_OF_MEMORY, "out of memory: could not allocate %llu bytes",
                      size);
    }
}
