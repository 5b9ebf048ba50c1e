// Random mixes of all constraints.
#include "constraints/chance.h"
#include "constraints/judge.h"

typedef struct totals {
    uint64_t outcomes[WFC_CANCELLED + 1];
    uint64_t repairs;
} totals;

static totals judge_many(uint64_t count, scale size) {
    totals sum = {0};
    for (uint64_t seed = 0; seed < count; seed++) {
        problem *task = random_problem(seed, size);
        wfc_solver *solver = problem_solver(task);
        wfc_outcome outcome = run_and_judge(task, solver);
        sum.outcomes[outcome]++;
        sum.repairs += outcome == WFC_SOLVED && stats_of(solver).repairs > 0;
        if (outcome == WFC_UNSATISFIABLE && size != TINY) {
            wfc_solver_reset(solver, seed + 1);
            cr_expect_neq(run(solver), WFC_SOLVED, "%s: a false proof", describe(task));
        }
        wfc_solver_destroy(solver);
        problem_destroy(task);
    }
    return sum;
}

Test(mixes, tiny_ones_end_as_brute_force_says) {
    uint64_t count = rounds(3000);
    totals sum = judge_many(count, TINY);
    cr_assert_gt(sum.outcomes[WFC_SOLVED], count / 4);
    cr_assert_gt(sum.outcomes[WFC_UNSATISFIABLE], count / 4);
}

Test(mixes, survive_repair) {
    uint64_t count = rounds(300);
    totals sum = judge_many(count, MEDIUM);
    cr_assert_gt(sum.outcomes[WFC_SOLVED], count * 2 / 3);
    cr_assert_gt(sum.repairs, count / 50);
}

Test(mixes, survive_sweeps_of_blocks) {
    uint64_t count = rounds(60);
    totals sum = judge_many(count, LARGE);
    cr_assert_gt(sum.outcomes[WFC_SOLVED], count / 2);
    cr_assert_gt(sum.repairs, 0);
}

// Calls `check` with two new solvers for each of many problems of every size.
static void compare_many(void (*check)(problem *task, wfc_solver **changed, wfc_solver *plain)) {
    static const uint64_t COUNTS[] = {[TINY] = 300, [MEDIUM] = 100, [LARGE] = 16};
    for (scale size = TINY; size <= LARGE; size++) {
        for (uint64_t seed = 0; seed < rounds(COUNTS[size]); seed++) {
            problem *task = random_problem(seed, size);
            task->options.track_changes = seed % 3 == 0;
            wfc_solver *changed = problem_solver(task);
            wfc_solver *plain = problem_solver(task);
            check(task, &changed, plain);
            assert_same_end(changed, plain, task);
            wfc_solver_destroy(changed);
            wfc_solver_destroy(plain);
            problem_destroy(task);
        }
    }
}

static void reset_at_some_moment(problem *task, wfc_solver **changed, wfc_solver *plain) {
    (void)plain;
    wfc_solver_reset(*changed, task->options.seed + 1);
    ASSERT_OK(wfc_solver_advance(*changed, roll(60 * task->count), NULL, &error));
    uint32_t cell = random_cell(task);
    uint32_t pin = task->pins[cell];
    if (roll(2) == 0) {
        repin(task, *changed, cell, random_set(task));
        ASSERT_OK(wfc_solver_advance(*changed, roll(60 * task->count), NULL, &error));
        repin(task, *changed, cell, pin);
    }
    wfc_solver_reset(*changed, task->options.seed);
}

Test(mixes, reset_equals_a_fresh_solver) {
    compare_many(reset_at_some_moment);
}

static void run_in_steps(problem *task, wfc_solver **changed, wfc_solver *plain) {
    (void)task;
    (void)plain;
    uint32_t longest = 1U << roll(10);
    for (wfc_outcome outcome = WFC_IN_PROGRESS; outcome == WFC_IN_PROGRESS;) {
        wfc_status status = roll(8) == 0
                                ? wfc_solver_step(*changed, &outcome, NULL)
                                : wfc_solver_advance(*changed, 1 + roll(longest), &outcome, NULL);
        if (status != WFC_OK) {
            cr_assert_fail("a step failed");
        }
    }
}

Test(mixes, the_size_of_steps_changes_nothing) {
    compare_many(run_in_steps);
}

// A pointer that a clone still has into its original then leads to freed memory.
static void replace_by_clone(wfc_solver **solver) {
    wfc_solver *clone;
    ASSERT_OK(wfc_solver_clone(*solver, &clone, &error));
    wfc_solver_destroy(*solver);
    *solver = clone;
}

static void clone_now_and_then(problem *task, wfc_solver **changed, wfc_solver *plain) {
    for (uint32_t i = 0; i < 6; i++) {
        replace_by_clone(changed);
        uint64_t budget = roll(i * i * task->count + 10);
        ASSERT_OK(wfc_solver_advance(*changed, budget, NULL, &error));
        ASSERT_OK(wfc_solver_advance(plain, budget, NULL, &error));
        replace_by_clone(changed);
        if (roll(4) == 0) {
            uint32_t cell = random_cell(task);
            uint32_t set = random_set(task);
            repin(task, *changed, cell, set);
            repin(task, plain, cell, set);
        }
    }
}

Test(mixes, a_clone_goes_on_like_its_original) {
    compare_many(clone_now_and_then);
}
