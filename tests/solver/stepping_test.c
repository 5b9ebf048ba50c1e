// A run that is cut into steps, reset, cancelled or short of memory.
#include "solver/runs.h"

#define LIMITED(...) SOLVING(.effort_limit = 150000, __VA_ARGS__)

Test(stepping, the_size_of_steps_changes_nothing) {
    static const uint64_t BUDGETS[] = {0, 1, 7, 100, 5000, UINT64_MAX};
    uint32_t outcomes = 0;
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        puzzle game = puzzle_of_kind(kind);
        wfc_solver_options *options = LIMITED(.seed = kind, .matching = kind % 3);
        wfc_solver *whole = start(&game, options);
        uint64_t random = kind;
        for (uint32_t i = 0; i <= LENGTH(BUDGETS); i++) {
            options->track_changes = i % 2;
            wfc_solver *solver = start(&game, options);
            // The last run mixes all the small budgets.
            while (go_on(solver, BUDGETS[i < LENGTH(BUDGETS) ? i : random_below(&random, 4)]) ==
                   WFC_IN_PROGRESS) {
            }
            assert_same_run(whole, solver);
            cr_assert_eq(stats_of(solver).work, stats_of(whole).work, "kind %u, budget %u", kind,
                         i);
            wfc_solver_destroy(solver);
        }
        outcomes |= 1U << finish(whole);
        wfc_solver_destroy(whole);
        puzzle_free(&game);
    }
    cr_assert_eq(outcomes, 1 << WFC_SOLVED | 1 << WFC_UNSATISFIABLE | 1 << WFC_GAVE_UP);
}

Test(stepping, a_step_keeps_to_its_budget_and_progress_never_falls) {
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        puzzle game = puzzle_of_kind(kind);
        wfc_solver *solver = start(&game, LIMITED(.seed = 1));
        cr_assert_eq(advance(solver, 0), WFC_IN_PROGRESS);
        cr_assert(stats_of(solver).work == 0 && wfc_solver_progress(solver) == 0);
        for (wfc_outcome outcome = WFC_IN_PROGRESS; outcome == WFC_IN_PROGRESS;) {
            uint64_t before = stats_of(solver).work;
            double progress = wfc_solver_progress(solver);
            outcome = advance(solver, 100);
            uint64_t work = stats_of(solver).work - before;
            cr_assert(work <= 200 && (work >= 100 || outcome != WFC_IN_PROGRESS));
            cr_assert_geq(wfc_solver_progress(solver), progress);
            cr_assert_eq(wfc_solver_progress(solver) >= 1, outcome == WFC_SOLVED);
            cr_assert(outcome != WFC_SOLVED ||
                      (progress > 0.5 && wfc_solver_progress(solver) == 1));
        }
        wfc_solver_destroy(solver);
        puzzle_free(&game);
    }
}

Test(stepping, a_reset_at_any_moment_gives_the_run_of_a_new_solver) {
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        puzzle game = puzzle_of_kind(kind);
        wfc_solver *fresh = start(&game, LIMITED(.seed = 9));
        finish(fresh);
        for (uint64_t budget = 1; budget < 3 * stats_of(fresh).work; budget *= 5) {
            wfc_solver *solver = start(&game, LIMITED(.seed = budget));
            advance(solver, budget);
            wfc_solver_reset(solver, 9);
            cr_assert(stats_of(solver).decisions == 0 && wfc_solver_progress(solver) == 0);
            assert_same_run(fresh, solver);
            wfc_solver_destroy(solver);
        }
        wfc_solver_destroy(fresh);
        puzzle_free(&game);
    }
}

Test(stepping, solvers_of_one_model_do_not_disturb_each_other) {
    puzzle game = puzzle_of_kind(0);
    wfc_solver *alone = start(&game, NULL);
    wfc_solver *first = start(&game, NULL);
    wfc_solver *second = start(&game, SOLVING(.seed = 1));
    // They keep the model and the space alive.
    puzzle_free(&game);
    while (advance(first, 50) == WFC_IN_PROGRESS) {
        step(second);
    }
    wfc_solver_destroy(second);
    assert_same_run(alone, first);
    wfc_solver_destroy(alone);
    wfc_solver_destroy(first);
}

Test(stepping, cancelling_ends_a_run_until_it_is_reset) {
    puzzle game = puzzle_of_kind(0);
    wfc_solver *fresh = start(&game, NULL);
    wfc_solver *solver = start(&game, NULL);
    wfc_grid *output;
    for (uint64_t budget = 0; budget < 10000; budget += 3000) {
        cr_assert_eq(advance(solver, budget), WFC_IN_PROGRESS);
        uint64_t work = stats_of(solver).work;
        wfc_solver_cancel(solver);
        cr_assert_eq(finish(solver), WFC_CANCELLED);
        cr_assert_eq(step(solver), WFC_CANCELLED);
        cr_assert_eq(stats_of(solver).work, work);
        ASSERT_FAILS(wfc_solver_result(solver, &output, &error), WFC_NOT_SOLVED, "cancelled");
        wfc_solver_reset(solver, 0);
    }
    assert_same_run(fresh, solver);
    wfc_solver_cancel(solver);
    cr_assert_eq(finish(solver), WFC_SOLVED);
    wfc_solver_destroy(fresh);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

Test(stepping, a_pin_takes_back_only_a_cancel_that_has_ended_the_run) {
    puzzle game = puzzle_of_kind(0);
    wfc_solver *solver = start(&game, NULL);
    wfc_possibility first;
    cr_assert_eq(finish(solver), WFC_SOLVED);
    cr_assert_eq(wfc_solver_possibilities(solver, 0, &first, 1), 1);
    wfc_solver_reset(solver, 0);
    wfc_solver_cancel(solver);
    ASSERT_OK(wfc_solver_pin(solver, 0, &first.value, 1, &error));
    cr_assert_eq(finish(solver), WFC_CANCELLED);
    wfc_solver_unpin(solver, 0);
    cr_assert_eq(finish(solver), WFC_SOLVED);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

Test(stepping, nothing_is_allocated_after_warming_up) {
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        counting_allocator counter;
        counting_allocator_init(&counter);
        puzzle game = puzzle_of_kind(kind);
        wfc_solver *solver =
            start(&game, LIMITED(.track_changes = 1, .allocator = &counter.allocator));
        finish(solver);
        uint64_t requests = counter.requests;
        wfc_solver_reset(solver, 0);
        while (advance(solver, 100) == WFC_IN_PROGRESS) {
            cr_assert_gt(wfc_solver_possibilities(solver, 1, NULL, 0), 0);
        }
        cr_assert_eq(counter.requests, requests);
        cr_assert_eq(stats_of(solver).peak_memory, counter.peak_bytes);
        wfc_solver_destroy(solver);
        assert_no_leak(&counter);
        puzzle_free(&game);
    }
}

Test(stepping, one_decision_is_warm_up_enough_unless_a_window_must_grow) {
    counting_allocator counter;
    counting_allocator_init(&counter);
    puzzle game = line_tiles(square_shape(150, 150, 0));
    wfc_solver *solver = start(&game, SOLVING(.allocator = &counter.allocator));
    step(solver);
    uint64_t requests = counter.requests;
    cr_assert_eq(finish(solver), WFC_SOLVED);
    wfc_solver_reset(solver, 1);
    cr_assert_eq(finish(solver), WFC_SOLVED);
    cr_assert_eq(counter.requests, requests);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

typedef struct rehearsal {
    puzzle game;
    wfc_solver *unhindered;
    bool resets;
} rehearsal;

static wfc_status run_on_after_failure(const wfc_allocator *allocator, void *user,
                                       wfc_error *error) {
    const rehearsal *test = user;
    wfc_solver *solver;
    wfc_status status =
        wfc_solver_create(test->game.model, test->game.space,
                          LIMITED(.track_changes = 1, .allocator = allocator), &solver, error);
    if (status != WFC_OK) {
        cr_assert_null(solver);
        return status;
    }
    wfc_outcome outcome;
    status = wfc_solver_run(solver, &outcome, error);
    if (status != WFC_OK) {
        cr_assert_eq(outcome, WFC_IN_PROGRESS);
        cr_assert_gt(wfc_solver_possibilities(solver, 1, NULL, 0), 0);
        if (test->resets) {
            wfc_solver_reset(solver, 0);
        }
        assert_same_run(test->unhindered, solver);
    } else if (outcome == WFC_SOLVED) {
        wfc_grid *output;
        status = wfc_solver_result(solver, &output, error);
        wfc_grid_destroy(output);
    }
    wfc_solver_destroy(solver);
    return status;
}

Test(stepping, a_run_goes_on_after_any_allocation_fails) {
    for (uint32_t i = 0; i < 2 * KINDS; i++) {
        rehearsal test = {.game = puzzle_of_kind(i / 2), .resets = i % 2};
        test.unhindered = start(&test.game, LIMITED(.seed = 0));
        fail_each_allocation(run_on_after_failure, &test);
        wfc_solver_destroy(test.unhindered);
        puzzle_free(&test.game);
    }
}
