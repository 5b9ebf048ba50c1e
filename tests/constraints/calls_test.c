// Calls that fail. The solver is then as it was.
#include "constraints/judge.h"

#include <math.h>

#define REFUSES(call, words) ASSERT_FAILS(call, WFC_BAD_ARGUMENT, words)

static const uint32_t KNOWN = 'a';
static const uint32_t UNKNOWN[] = {'a', 'z'};

Test(calls, bad_arguments_are_named_and_change_nothing) {
    problem *task = problem_create(learn(ISLANDS, 3, WFC_SYMMETRY_ALL), 9, 2);
    task->has_mask = true;
    memset(task->mask, 1, 17);
    wfc_solver *solver = problem_solver(task);
    REFUSES(wfc_solver_pin(solver, 12, UNKNOWN, 2, &error), "no value 122 for cell (3, 1)");
    REFUSES(wfc_solver_pin(solver, 18, &KNOWN, 1, &error), "no cell 18");
    REFUSES(wfc_solver_pin(solver, 17, &KNOWN, 1, &error), "mask leaves out cell (8, 1)");
    REFUSES(wfc_solver_pin(solver, 0, &KNOWN, 0, &error), "at least one value");
    REFUSES(wfc_solver_pin(NULL, 0, &KNOWN, 1, &error), "solver");
    REFUSES(wfc_solver_pin_border(solver, 0, UNKNOWN, 2, &error), "no value 122");
    REFUSES(wfc_solver_pin_border(solver, WFC_SIDE_Z_LAST, &KNOWN, 1, &error), "sides 32");

    wfc_grid *small = grid_from_art("aa/aa");
    wfc_grid *foreign = grid_from_art("c......../..z......");
    REFUSES(wfc_solver_pin_grid(solver, small, '.', &error), "2x2x1, but the space is 9x2x1");
    REFUSES(wfc_solver_pin_grid(solver, foreign, '.', &error), "no value 122 for cell (2, 1)");
    wfc_grid_destroy(small);
    wfc_grid_destroy(foreign);

    float factors[18] = {[7] = NAN};
    REFUSES(wfc_solver_weigh(solver, &KNOWN, 1, -1, NULL, &error), "factor for 97");
    REFUSES(wfc_solver_weigh(solver, &KNOWN, 1, INFINITY, NULL, &error), "not finite");
    REFUSES(wfc_solver_weigh(solver, &KNOWN, 1, 1, factors, &error), "cell 7");
    wfc_connect_options path = {sizeof path, .cells = (uint32_t[]){0, 17}, .cell_count = 2};
    REFUSES(wfc_solver_connect(solver, &KNOWN, 1, &path, &error), "mask leaves out");
    path.cells = NULL;
    REFUSES(wfc_solver_connect(solver, &KNOWN, 1, &path, &error), "cells");
    REFUSES(wfc_solver_limit_amount(solver, &KNOWN, 1, 5, 4, &error), "from 5 to 4");
    REFUSES(wfc_solver_keep_apart(solver, UNKNOWN, 2, 2, &error), "no value 122");
    REFUSES(wfc_solver_limit_run(solver, NULL, 1, 2, &error), "at least one value");
    REFUSES(wfc_solver_mirror(solver, 2, NULL, NULL, &error), "not 2");
    REFUSES(wfc_solver_mirror(solver, 1, NULL, NULL, &error), "side of 2 is shorter");
    REFUSES(wfc_solver_add_constraint(solver, NULL, NULL, &error), "check");
    wfc_solver_unpin(solver, 1000);
    wfc_solver_forbid(solver, 0, 'a');

    wfc_solver *untouched = problem_solver(task);
    assert_same_end(solver, untouched, task);
    wfc_solver_destroy(solver);
    wfc_solver_destroy(untouched);
    problem_destroy(task);
}

Test(calls, a_graph_has_no_border_run_or_mirror) {
    problem *task = problem_create(free_tiles((double[]){1, 1}, 2), 4, 1);
    task->lattice = WFC_LATTICE_GRAPH;
    wfc_solver *solver = problem_solver(task);
    REFUSES(wfc_solver_pin_border(solver, 0, &KNOWN, 1, &error), "graph");
    REFUSES(wfc_solver_limit_run(solver, &KNOWN, 1, 2, &error), "graph");
    REFUSES(wfc_solver_mirror(solver, 0, NULL, NULL, &error), "square or cubic");
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

Test(calls, the_largest_numbers_mean_no_limit_or_no_output) {
    problem *task = problem_create(free_tiles((double[]){1, 1}, 2), 9, 9);
    task->wrap = WFC_WRAP_X;
    wfc_solver *solver = problem_solver(task);
    ASSERT_OK(wfc_solver_limit_run(solver, &KNOWN, 1, UINT32_MAX, &error));
    ASSERT_OK(wfc_solver_limit_amount(solver, &KNOWN, 1, 1, UINT32_MAX, &error));
    ASSERT_OK(wfc_solver_keep_apart(solver, &KNOWN, 1, UINT32_MAX, &error));
    add_demand(task, (demand){.kind = AMOUNT, .set = A, .low = 1, .high = 1});
    wfc_grid_destroy(solve(task, solver));
    ASSERT_OK(wfc_solver_limit_amount(solver, &KNOWN, 1, UINT32_MAX, UINT32_MAX, &error));
    cr_assert_eq(run(solver), WFC_UNSATISFIABLE);
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

static uint32_t accept_all(void *user, wfc_solver *solver, const uint32_t *cells, uint32_t count) {
    (void)user, (void)solver, (void)cells, (void)count;
    return WFC_NO_CELL;
}

enum { KINDS_OF_CONSTRAINT = 7 };

static wfc_status add_constraint_of_kind(wfc_solver *solver, uint32_t kind) {
    static const float FACTORS[18] = {1, 2};
    wfc_connect_options tree = {
        .struct_size = sizeof tree, .no_loops = true, .exits = (uint32_t[]){7}};
    switch (kind) {
    case 0:
        return wfc_solver_connect(solver, &KNOWN, 1, &tree, NULL);
    case 1:
        return wfc_solver_limit_amount(solver, &KNOWN, 1, 0, 9, NULL);
    case 2:
        return wfc_solver_keep_apart(solver, &KNOWN, 1, 3, NULL);
    case 3:
        return wfc_solver_limit_run(solver, &KNOWN, 1, 3, NULL);
    case 4:
        return wfc_solver_mirror(solver, 0, NULL, NULL, NULL);
    case 5:
        return wfc_solver_weigh(solver, &KNOWN, 1, 2, FACTORS, NULL);
    default:
        return wfc_solver_add_constraint(solver, accept_all, NULL, NULL);
    }
}

Test(calls, a_constraint_that_lacks_memory_gives_back_what_it_got) {
    counting_allocator counter;
    counting_allocator_init(&counter);
    problem *task = problem_create(learn(ISLANDS, 3, WFC_SYMMETRY_ALL), 6, 3);
    task->options.allocator = &counter.allocator;
    wfc_solver *solver = problem_solver(task);
    // The first makes what constraints share.
    cr_assert_eq(add_constraint_of_kind(solver, 0), WFC_OK);
    for (uint32_t kind = 0; kind < KINDS_OF_CONSTRAINT; kind++) {
        uint64_t held = counter.live_bytes;
        uint64_t failures = 0;
        for (;; failures++) {
            counter.fail_at = counter.requests + failures + 1;
            if (add_constraint_of_kind(solver, kind) == WFC_OK) {
                break;
            }
            cr_assert_eq(counter.live_bytes, held, "kind %u", kind);
        }
        cr_assert_gt(failures, 1);
    }
    wfc_solver_destroy(solver);
    assert_no_leak(&counter);
    problem_destroy(task);
}
