// Runs the thread tests and reports in TAP. A failed check ends the program, on any thread.
#ifndef WFC_TESTS_THREADS_HARNESS_H
#define WFC_TESTS_THREADS_HARNESS_H

#include "base/compiler.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <wfc/wfc.h>

#define CHECK(condition) ((condition) ? (void)0 : fail_test(__FILE__, __LINE__, #condition))

// Checks that `call` works. The call passes `&error`, which this declares.
#define CHECK_OK(call)                                                                             \
    do {                                                                                           \
        wfc_error error;                                                                           \
        if ((call) != WFC_OK) {                                                                    \
            fail_test(__FILE__, __LINE__, error.message);                                          \
        }                                                                                          \
    } while (0)

#define RUN(test) run_test(#test, test)

_Noreturn void fail_test(const char *file, int line, const char *cause);
void run_test(const char *name, void (*test)(void));

// Runs each index on a thread of the test's own, all at once.
void on_threads(wfc_task_fn task, void *context, uint32_t count);

wfc_thread_pool *make_pool(uint32_t count);

// An overlapping model of a random sample that wraps. The more values, the more repair it needs.
wfc_model *noise_model(uint32_t value_count, uint32_t side, uint32_t depth);

bool are_equal(const wfc_grid *a, const wfc_grid *b);

void test_pool(void);
void test_solver(void);
void test_world(void);

#endif
