// What every suite may use. A helper that cannot do its job fails the running test.
#ifndef WFC_TESTS_SUPPORT_H
#define WFC_TESTS_SUPPORT_H

#include "support/allocator.h"
#include "support/art.h"
#include "support/paths.h"
#include "support/stream.h"
#include "support/window_check.h"

#include <criterion/criterion.h>
#include <string.h>
#include <wfc/solver.h>

static inline wfc_solver_statistics stats_of(const wfc_solver *solver) {
    wfc_solver_statistics stats = {.struct_size = sizeof stats};
    wfc_solver_stats(solver, &stats);
    return stats;
}

// Asserts that `call` works. The call passes `&error`, which this declares.
#define ASSERT_OK(call)                                                                            \
    do {                                                                                           \
        wfc_error error = {0};                                                                     \
        wfc_status returned = (call);                                                              \
        cr_assert_eq(returned, WFC_OK, "%s: %s", #call, error.message);                            \
    } while (0)

// Asserts that `call` fails with `expected` and a message that holds `words`. The call passes
// `&error`, which this declares.
#define ASSERT_FAILS(call, expected, words)                                                        \
    do {                                                                                           \
        wfc_error error = {0};                                                                     \
        wfc_status returned = (call);                                                              \
        cr_assert_eq(returned, expected, "%s returned %d: %s", #call, returned, error.message);    \
        cr_assert_eq(error.status, returned);                                                      \
        cr_assert_not_null(strstr(error.message, words), "\"%s\" lacks \"%s\"", error.message,     \
                           words);                                                                 \
    } while (0)

#endif
