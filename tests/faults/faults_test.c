// Each test prints how many faults it injected. With --verbose, it does so for each scenario.
#include "faults/trial.h"

#include <stdio.h>

static const scenario *const LISTS[] = {MODEL_SCENARIOS, SOLVER_SCENARIOS, WORLD_SCENARIOS,
                                        FILE_SCENARIOS, QUERY_SCENARIOS};

static uint64_t try_all(fault kind) {
    uint64_t total = 0;
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        for (const scenario *script = LISTS[i]; script->name != NULL; script++) {
            uint64_t count = try_each_chance(script, kind);
            cr_log_info("%s: %llu", script->name, (unsigned long long)count);
            total += count;
        }
    }
    return total;
}

static void report(uint64_t count, const char *what) {
    cr_expect_gt(count, 0, "no %s", what);
    (void)fprintf(stderr, "%llu %s\n", (unsigned long long)count, what);
}

Test(faults, each_allocation_can_fail) {
    report(try_all(ALLOCATION), "allocations refused by the allocator");
}

Test(faults, each_malloc_can_fail) {
#ifndef __GLIBC__
    cr_skip_test("malloc is replaced only with glibc");
#endif
    report(try_all(MALLOC), "allocations refused by the C library");
}

Test(faults, each_thread_and_lock_can_be_refused) {
#ifndef WRAPS_THREADS
    cr_skip_test("this needs POSIX threads, and a linker with --wrap");
#endif
    report(try_all(THREAD), "threads and locks refused");
}

Test(faults, each_callback_can_fail) {
    report(try_all(CALLBACK), "callbacks failed");
}

Test(faults, any_memory_limit_is_kept) {
    report(try_all(LIMIT), "memory limits reached");
}

Test(faults, each_bad_argument_is_refused_and_changes_nothing) {
    report(try_all(ARGUMENT), "bad arguments refused");
}

// They return a status, but need no memory and call nothing back.
static const char *const FAIL_ONLY_BY_ARGUMENT[] = {
    "wfc_batch_job",    "wfc_legend_check_output", "wfc_legend_measure",
    "wfc_legend_parse", "wfc_rules_find_variant",  "wfc_world_check",
};

static void check_account(const char *name) {
    const account *seen = find_account(name);
    if (seen == NULL) {
        cr_expect_fail("no scenario calls %s", name);
        return;
    }
    bool is_exempt = !seen->returns_status;
    for (size_t i = 0; i < COUNT_OF(FAIL_ONLY_BY_ARGUMENT); i++) {
        is_exempt |= strcmp(name, FAIL_ONLY_BY_ARGUMENT[i]) == 0;
    }
    bool can_fail = seen->chances[ALLOCATION] + seen->chances[CALLBACK] > 0;
    cr_expect(can_fail || is_exempt, "no scenario makes %s allocate or call back", name);
    cr_expect(!can_fail || !is_exempt || !seen->returns_status, "%s is wrongly exempt", name);
    cr_expect(seen->chances[ARGUMENT] > 0 || !seen->returns_status, "%s gets no bad argument",
              name);
}

Test(faults, every_exported_function_is_accounted_for) {
    try_all(NO_FAULT);
    FILE *exports = popen("cd '" SOURCE_ROOT "' && lib/exports.py include/wfc && "
                          "lib/exports.py include/wfc/formats",
                          "r");
    cr_assert_not_null(exports);
    uint64_t count = 0;
    for (char name[64]; fscanf(exports, "%63s", name) == 1;) {
        if (strcmp(name, "EXPORTS") != 0) {
            check_account(name);
            count++;
        }
    }
    cr_assert_eq(pclose(exports), 0);
    report(count, "exported functions");
}
