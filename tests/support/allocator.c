#include "support/allocator.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

// A block's size lies before it, with one more byte to make its address odd.
enum { PREFIX = sizeof(size_t) + 1, JUNK = 0xA5 };

static void *allocate(void *user, size_t size) {
    counting_allocator *counter = user;
    char *start = ++counter->requests == counter->fail_at ? NULL : malloc(PREFIX + size);
    if (start == NULL) {
        return NULL;
    }
    counter->live_blocks++;
    counter->live_bytes += size;
    if (counter->live_bytes > counter->peak_bytes) {
        counter->peak_bytes = counter->live_bytes;
    }
    memset(start, JUNK, PREFIX + size);
    memcpy(start, &size, sizeof size);
    return start + PREFIX;
}

static void release(void *user, void *block, size_t size) {
    counting_allocator *counter = user;
    char *start = (char *)block - PREFIX;
    size_t allocated;
    memcpy(&allocated, start, sizeof allocated);
    if (size != allocated) {
        cr_assert_fail("a block of %zu bytes was released as %zu", allocated, size);
    }
    counter->live_blocks--;
    counter->live_bytes -= size;
    free(start);
}

void counting_allocator_init(counting_allocator *counter) {
    *counter = (counting_allocator){.allocator = {.struct_size = sizeof(wfc_allocator),
                                                  .allocate = allocate,
                                                  .release = release,
                                                  .user = counter}};
}

void assert_no_leak(const counting_allocator *counter) {
    cr_assert_eq(counter->live_blocks, 0, "%llu blocks leaked (the refused request was %llu)",
                 (unsigned long long)counter->live_blocks, (unsigned long long)counter->fail_at);
}

uint64_t fail_each_allocation(scenario_fn scenario, void *user) {
    for (unsigned long long request = 1;; request++) {
        counting_allocator counter;
        counting_allocator_init(&counter);
        counter.fail_at = request;
        wfc_error error = {0};
        wfc_status status = scenario(&counter.allocator, user, &error);
        assert_no_leak(&counter);
        if (counter.requests < request) {
            cr_assert_eq(status, WFC_OK, "with every request granted: %s", error.message);
            cr_assert_gt(request, 1, "the scenario never used its allocator");
            return counter.requests;
        }
        cr_assert(status == WFC_OUT_OF_MEMORY && error.status == status && error.message[0] != '\0',
                  "refusing request %llu gave status %d and \"%s\"", request, status,
                  error.message);
    }
}
