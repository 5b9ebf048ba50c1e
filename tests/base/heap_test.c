#include "base/fence.h"
#include "base/heap.h"
#include "support/support.h"

static counting_allocator counter;
static heap memory;

static void open_heap(uint64_t limit) {
    counting_allocator_init(&counter);
    counter.allocator.limit = limit;
    ASSERT_OK(wfci_heap_open(&memory, &counter.allocator, &error));
}

static void close_heap(void) {
    wfci_heap_close(&memory);
    assert_no_leak(&counter);
}

Test(heap, blocks_are_aligned_and_cleared_whatever_the_allocator_gives) {
    static const char ZEROS[130] = {0};
    open_heap(0);
    for (size_t size = 0; size < sizeof ZEROS; size++) {
        void *block = wfci_allocate_zeroed(&memory, size, 1);
        cr_assert_not_null(block);
        cr_assert_eq((uintptr_t)block % HEAP_ALIGNMENT, 0);
        cr_assert_arr_eq(block, ZEROS, size);
    }
    close_heap();
}

Test(heap, closing_frees_what_was_not_released) {
    open_heap(0);
    void *blocks[5];
    for (size_t i = 0; i < 5; i++) {
        blocks[i] = wfci_allocate(&memory, 100, 1);
    }
    wfci_release(&memory, blocks[2]);
    wfci_release(&memory, blocks[0]);
    wfci_release(&memory, blocks[4]);
    wfci_release(&memory, NULL);
    cr_assert_eq(counter.live_blocks, 2);
    cr_assert_eq(memory.used, counter.live_bytes);
    cr_assert_eq(memory.peak, counter.peak_bytes);
    close_heap();
}

Test(heap, the_limit_counts_what_is_held_now) {
    open_heap(1000);
    void *first = wfci_allocate(&memory, 600, 1);
    cr_assert_not_null(first);
    cr_assert_null(wfci_allocate(&memory, 600, 1));
    wfci_release(&memory, first);
    ASSERT_FAILS(out_of_memory(&memory, &error), WFC_OUT_OF_MEMORY, "limit of 1000");
    cr_assert_not_null(wfci_allocate(&memory, 600, 1));
    cr_assert_leq(counter.peak_bytes, 1000);
    close_heap();
}

Test(heap, a_size_that_overflows_never_reaches_the_allocator) {
    open_heap(0);
    cr_assert_null(wfci_allocate(&memory, (uint64_t)1 << 62, 4));
    cr_assert_null(wfci_allocate_zeroed(&memory, UINT64_MAX, 1));
    cr_assert_null(wfci_allocate(&memory, PTRDIFF_MAX, 1));
    cr_assert_eq(counter.requests, 0);
    ASSERT_FAILS(out_of_memory(&memory, &error), WFC_OUT_OF_MEMORY, "too large");
    close_heap();
}

Test(heap, a_growing_array_keeps_its_content_and_seldom_moves) {
    open_heap(0);
    uint32_t *array = NULL;
    for (uint32_t i = 0; i < 1000; i++) {
        cr_assert(wfci_reserve(&memory, &array, i + 1, sizeof *array));
        array[i] = i;
    }
    cr_assert_leq(counter.requests, 11);
    counter.fail_at = counter.requests + 1;
    cr_assert_not(wfci_reserve(&memory, &array, 5000, sizeof *array));
    for (uint32_t i = 0; i < 1000; i++) {
        cr_assert_eq(array[i], i);
    }
    close_heap();
}

Test(heap, an_allocator_needs_both_callbacks) {
    counting_allocator_init(&counter);
    counter.allocator.release = NULL;
    ASSERT_FAILS(wfci_heap_open(&memory, &counter.allocator, &error), WFC_BAD_ARGUMENT, "both");
}

#ifdef HAS_FENCES
Test(heap, the_sanitizer_sees_the_first_byte_past_what_was_asked_for) {
    open_heap(0);
    char *array = NULL;
    for (size_t count = 1; count < 200; count += 3) {
        cr_assert(wfci_reserve(&memory, &array, count, 1));
        cr_assert_null(__asan_region_is_poisoned(array, count));
        cr_assert(__asan_address_is_poisoned(array + count));
    }
    close_heap();
}
#endif
