// An allocator that counts, checks what it is given back, and fails on demand.
#ifndef WFC_TESTS_SUPPORT_ALLOCATOR_H
#define WFC_TESTS_SUPPORT_ALLOCATOR_H

#include <wfc/base.h>

typedef struct counting_allocator {
    wfc_allocator allocator; // What to give to the library. It points back at this struct.
    uint64_t fail_at;        // The request to refuse, counted from 1, or 0 for none.
    uint64_t requests;
    uint64_t live_blocks, live_bytes, peak_bytes;
} counting_allocator;

// Its blocks lie at odd addresses and are full of junk, as the contract of wfc_allocator permits.
void counting_allocator_init(counting_allocator *counter);

void assert_no_leak(const counting_allocator *counter);

// Does some work with `allocator`, frees all that it made, and returns its first failure.
typedef wfc_status (*scenario_fn)(const wfc_allocator *allocator, void *user, wfc_error *error);

// Runs a scenario with its first allocation failing, then its second, and so on until it gets
// through. Each failure must come back as WFC_OUT_OF_MEMORY with a message, and no run may leak.
// Returns how many failures were tried.
uint64_t fail_each_allocation(scenario_fn scenario, void *user);

#endif
