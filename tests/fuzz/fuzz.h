// What every target uses. A broken promise aborts, which makes libFuzzer keep the input.
#ifndef WFC_TESTS_FUZZ_FUZZ_H
#define WFC_TESTS_FUZZ_FUZZ_H

#include "base/compiler.h"
#include "support/shape.h"
#include "support/stream.h"

#include <string.h>
#include <wfc/wfc.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void report_fault(const char *file, int line, const char *claim, const char *detail);

#define CHECK_THAT(claim, detail)                                                                  \
    ((claim) ? (void)0 : report_fault(__FILE__, __LINE__, #claim, detail))
#define CHECK(claim) CHECK_THAT(claim, "")

// The error for every call. It is blank between calls, and `last_failure` is what it last held.
extern wfc_error error, last_failure;

// Whether a call that was given `&error` worked. If not, it must have said why.
bool works(wfc_status status);

// The same for a call that only a lack of memory may stop.
#define FITS(call)                                                                                 \
    (works(call) ||                                                                                \
     (CHECK_THAT(last_failure.status == WFC_OUT_OF_MEMORY, last_failure.message), false))

// Checks that a message is one line of UTF-8, and not empty.
void check_message(const char *message);

// Its limit keeps each input quick.
extern const wfc_allocator SMALL_HEAP;

// An input as a source of choices, all of which are 0 once it is used up.
typedef struct choices {
    const uint8_t *bytes;
    size_t size;
} choices;

uint8_t take_byte(choices *input);

// From 0 to `count` - 1, for a count of up to 65536.
uint32_t take_below(choices *input, uint32_t count);

static inline uint32_t count_cells(const wfc_grid *grid) {
    return wfc_grid_width(grid) * wfc_grid_height(grid) * wfc_grid_depth(grid);
}

bool are_equal(const wfc_grid *one, const wfc_grid *other);

#endif
