// Pins that come and go during and after a run, and erasing.
#include "constraints/chance.h"
#include "constraints/judge.h"

// What an editor shows that redraws only the cells in the list of changes.
typedef struct screen {
    uint8_t sets[MOST_CELLS];
} screen;

static uint8_t set_in(wfc_solver *solver, uint32_t cell) {
    wfc_possibility left[LETTERS];
    uint32_t set = 0;
    for (uint32_t i = wfc_solver_possibilities(solver, cell, left, LETTERS); i-- > 0;) {
        set |= set_of(left[i].value);
    }
    return (uint8_t)set;
}

static void redraw(screen *shown, wfc_solver *solver) {
    uint32_t count;
    const uint32_t *cells = wfc_solver_changes(solver, &count);
    for (uint32_t i = 0; i < count; i++) {
        shown->sets[cells[i]] = set_in(solver, cells[i]);
    }
}

static wfc_box random_box(const problem *task) {
    uint32_t first[3];
    uint32_t size[3];
    for (uint32_t i = 0; i < 3; i++) {
        size[i] = 1 + roll(task->size[i] < 12 ? task->size[i] : 12);
        uint32_t room = task->size[i] - size[i];
        first[i] = roll(3) == 0 ? roll(2) * room : roll(room + 1);
    }
    return (wfc_box){first[0], first[1], first[2], size[0], size[1], size[2]};
}

static void edit_many(uint64_t count, scale size) {
    uint64_t solved = 0;
    for (uint64_t seed = 0; seed < count; seed++) {
        problem *task = random_problem(seed, size);
        task->options.track_changes = 1;
        task->demand_count = roll(task->demand_count + 1);
        wfc_solver *solver = problem_solver(task);
        screen shown = {{0}};
        for (uint32_t edit = 0; edit < 4; edit++) {
            if (roll(2) == 0) {
                ASSERT_OK(wfc_solver_advance(solver, roll(20 * task->count), NULL, &error));
                redraw(&shown, solver);
            }
            wfc_box cells = random_box(task);
            if (wfc_solver_progress(solver) == 1 && roll(2) == 0) {
                ASSERT_OK(wfc_solver_erase(solver, &cells, edit, &error));
                ASSERT_OK(wfc_solver_advance(solver, roll(20 * task->count), NULL, &error));
                redraw(&shown, solver);
            }
            uint32_t cell = random_cell(task);
            repin(task, solver, cell, task->pins[cell] != 0 && roll(4) ? 0 : random_set(task));
            if (roll(2) == 0) {
                continue;
            }
            bool is_solved = run_and_judge(task, solver) == WFC_SOLVED;
            redraw(&shown, solver);
            uint32_t stale = 0;
            for (cell = 0; is_solved && cell < task->count; cell++) {
                stale += shown.sets[cell] != set_in(solver, cell);
            }
            cr_expect_eq(stale, 0, "%s: changes were not listed", describe(task));
            solved += is_solved;
        }
        wfc_solver_destroy(solver);
        problem_destroy(task);
    }
    cr_assert_gt(solved, count / 2);
}

Test(edits, of_tiny_problems_end_as_brute_force_says) {
    edit_many(rounds(1500), TINY);
}

Test(edits, of_larger_problems_give_valid_outputs) {
    edit_many(rounds(150), MEDIUM);
    edit_many(rounds(20), LARGE);
}

static uint32_t count_differences(const wfc_grid *before, const wfc_grid *after, uint32_t count) {
    uint32_t differences = 0;
    for (uint32_t cell = 0; cell < count; cell++) {
        differences += wfc_grid_values(before)[cell] != wfc_grid_values(after)[cell];
    }
    return differences;
}

Test(edits, a_pin_on_a_solved_map_changes_little_and_unpinning_nothing) {
    for (uint32_t side = 1; side <= 3; side++) {
        problem *task = problem_create(learn(ISLANDS, side, WFC_SYMMETRY_ALL), 100, 100);
        wfc_solver *solver = problem_solver(task);
        wfc_grid *before = solve(task, solver);
        uint32_t cell = 5050;
        uint32_t value = wfc_grid_values(before)[cell];
        repin(task, solver, cell, set_of(value));
        wfc_grid *same = solve(task, solver);
        cr_assert(grids_equal(before, same));

        repin(task, solver, cell, set_of(value == 'a' ? 'c' : 'a'));
        wfc_grid *after = solve(task, solver);
        cr_assert_lt(count_differences(before, after, task->count), task->count / 20);

        repin(task, solver, cell, 0);
        wfc_grid *unpinned = solve(task, solver);
        cr_assert(grids_equal(after, unpinned));
        wfc_grid *grids[] = {before, same, after, unpinned};
        for (uint32_t i = 0; i < 4; i++) {
            wfc_grid_destroy(grids[i]);
        }
        wfc_solver_destroy(solver);
        problem_destroy(task);
    }
}

Test(edits, a_pin_in_mid_run_keeps_what_is_decided) {
    problem *task = problem_create(learn(ISLANDS, 1, WFC_SYMMETRY_ALL), 40, 40);
    task->options.heuristic = WFC_HEURISTIC_SCANLINE;
    wfc_solver *solver = problem_solver(task);
    for (uint32_t step = 0; step < 600; step++) {
        ASSERT_OK(wfc_solver_step(solver, NULL, &error));
    }
    uint8_t before[400];
    for (uint32_t cell = 0; cell < 400; cell++) {
        before[cell] = set_in(solver, cell);
    }
    repin(task, solver, 1500, C);
    wfc_grid_destroy(solve(task, solver));
    for (uint32_t cell = 0; cell < 400; cell++) {
        cr_assert_eq(set_in(solver, cell), before[cell]);
    }
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

Test(edits, unpinning_takes_back_a_contradiction) {
    problem *task = problem_create(learn(ISLANDS, 3, WFC_SYMMETRY_ALL), 30, 30);
    wfc_solver *solver = problem_solver(task);
    repin(task, solver, 100, A);
    wfc_grid *before = solve(task, solver);
    repin(task, solver, 101, C);
    cr_assert_eq(run(solver), WFC_UNSATISFIABLE);
    repin(task, solver, 101, 0);
    wfc_grid *after = solve(task, solver);
    cr_assert(grids_equal(before, after));
    wfc_grid_destroy(before);
    wfc_grid_destroy(after);
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

// In the box, or in an image of it in the mirrors from demand `first` on.
static bool is_erased(const problem *task, const wfc_box *cells, uint32_t cell, uint32_t first) {
    for (uint32_t i = first; i < task->demand_count; i++) {
        const demand *rule = &task->demands[i];
        if (rule->kind == MIRROR &&
            is_erased(task, cells, mirror_image(task, cell, rule->low), i + 1)) {
            return true;
        }
    }
    int32_t at[3];
    locate(task, cell, at);
    return (uint32_t)at[0] - cells->x < cells->width &&
           (uint32_t)at[1] - cells->y < cells->height && (uint32_t)at[2] - cells->z < cells->depth;
}

// Returns whether anything changed.
static bool erase_somewhere(const problem *task, wfc_solver *solver) {
    wfc_grid *before = result_of(solver);
    wfc_box cells = random_box(task);
    ASSERT_OK(wfc_solver_erase(solver, &cells, roll(1000), &error));
    // A box that is the whole map is a new run, which larger problems have little effort for.
    if (run(solver) == WFC_GAVE_UP && cells.width * cells.height * cells.depth * 2 > task->count &&
        task->options.effort_limit != 0) {
        wfc_grid_destroy(before);
        return false;
    }
    wfc_grid *after = solve(task, solver);
    uint32_t strays = 0;
    for (uint32_t cell = 0; cell < task->count; cell++) {
        strays += wfc_grid_values(before)[cell] != wfc_grid_values(after)[cell] &&
                  !is_erased(task, &cells, cell, 0);
    }
    cr_expect_eq(strays, 0, "%s: cells outside the box changed", describe(task));
    bool has_changed = !grids_equal(before, after);
    wfc_grid_destroy(before);
    wfc_grid_destroy(after);
    return has_changed;
}

Test(erase, changes_nothing_outside_the_box) {
    static const uint64_t COUNTS[] = {[TINY] = 1000, [MEDIUM] = 200, [LARGE] = 20};
    for (scale size = TINY; size <= LARGE; size++) {
        uint64_t changed = 0;
        for (uint64_t seed = 0; seed < rounds(COUNTS[size]); seed++) {
            problem *task = random_problem(seed, size);
            wfc_solver *solver = problem_solver(task);
            for (uint32_t i = 0; i < 3 && run(solver) == WFC_SOLVED; i++) {
                changed += erase_somewhere(task, solver);
            }
            wfc_solver_destroy(solver);
            problem_destroy(task);
        }
        cr_assert_gt(changed, rounds(COUNTS[size]) / 4);
    }
}

static uint64_t work_of_erasing(uint32_t side, bool has_demands) {
    problem *task = problem_create(learn(ISLANDS, 2, WFC_SYMMETRY_ALL), 1, 1);
    task->size[0] = task->size[1] = side;
    task->demands[0] = (demand){.kind = CONNECT, .set = A | B};
    task->demands[1] = (demand){.kind = AMOUNT, .set = C, .high = side * side / 2};
    wfc_solver *solver = bare_solver(task);
    for (uint32_t i = 0; has_demands && i < 2; i++) {
        ASSERT_OK(give_demand(task, &task->demands[i], solver, &error));
    }
    cr_assert_eq(run(solver), WFC_SOLVED);
    uint64_t before = stats_of(solver).work;
    for (uint32_t seed = 0; seed < 20; seed++) {
        wfc_box cells = {20 + seed, 20, 0, 10, 10, 1};
        ASSERT_OK(wfc_solver_erase(solver, &cells, seed, &error));
        cr_assert_eq(run(solver), WFC_SOLVED);
    }
    uint64_t work = stats_of(solver).work - before;
    wfc_solver_destroy(solver);
    problem_destroy(task);
    return work;
}

Test(erase, costs_the_same_on_a_map_25_times_as_large) {
    cr_assert_lt(work_of_erasing(320, false), work_of_erasing(64, false) * 3 / 2);
    cr_assert_lt(work_of_erasing(320, true), work_of_erasing(64, true) * 2);
}

Test(erase, gives_way_to_a_pin_that_the_cells_around_the_box_rule_out) {
    problem *task = problem_create(learn(ISLANDS, 3, WFC_SYMMETRY_ALL), 30, 30);
    wfc_solver *solver = problem_solver(task);
    wfc_grid *before = solve(task, solver);
    uint32_t cell = 100;
    while (wfc_grid_values(before)[cell - 1] != 'a' || cell % 30 < 5 || cell % 30 > 20) {
        cell++;
    }
    wfc_box cells = {cell % 30, cell / 30, 0, 4, 4, 1};
    ASSERT_OK(wfc_solver_erase(solver, &cells, 1, &error));
    repin(task, solver, cell, C);
    wfc_grid_destroy(solve(task, solver));
    wfc_grid_destroy(before);
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

// Waits until a box of 6x6 is full and then refuses all but one content, so no search can find it.
static uint32_t accept_only(void *user, wfc_solver *solver, const uint32_t *cells, uint32_t count) {
    const wfc_grid *map = *(wfc_grid **)user;
    bool differs = false;
    for (uint32_t i = 0; map != NULL && i < 36; i++) {
        uint32_t cell = 1010 + i / 6 * 100 + i % 6;
        uint32_t set = set_in(solver, cell);
        if ((set & (set - 1)) != 0) {
            return WFC_NO_CELL;
        }
        differs |= set != set_of(wfc_grid_values(map)[cell]);
    }
    return differs ? cells[count - 1] : WFC_NO_CELL;
}

Test(erase, brings_the_old_content_back_if_nothing_else_fits) {
    problem *task = problem_create(free_tiles((double[]){1, 1, 1, 1}, 4), 100, 100);
    wfc_solver *solver = problem_solver(task);
    wfc_grid *before = NULL;
    ASSERT_OK(wfc_solver_add_constraint(solver, accept_only, &before, &error));
    before = solve(task, solver);
    ASSERT_OK(wfc_solver_erase(solver, &(wfc_box){10, 10, 0, 6, 6, 1}, 1, &error));
    wfc_grid *after = solve(task, solver);
    cr_assert(grids_equal(before, after));
    cr_assert_lt(stats_of(solver).work, 20000000);
    wfc_grid_destroy(before);
    wfc_grid_destroy(after);
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

Test(erase, refuses_a_bad_box_and_an_unfinished_run) {
    problem *task = problem_create(learn(ISLANDS, 1, 0), 8, 8);
    wfc_solver *solver = problem_solver(task);
    wfc_box cells = {4, 4, 0, 5, 1, 1};
    ASSERT_FAILS(wfc_solver_erase(solver, &cells, 0, &error), WFC_NOT_SOLVED, "in progress");
    cr_assert_eq(run(solver), WFC_SOLVED);
    ASSERT_FAILS(wfc_solver_erase(solver, &cells, 0, &error), WFC_BAD_ARGUMENT, "5x1x1 at (4, 4");
    cells.width = UINT32_MAX;
    ASSERT_FAILS(wfc_solver_erase(solver, &cells, 0, &error), WFC_BAD_ARGUMENT, "not inside");
    cells.width = 0;
    ASSERT_FAILS(wfc_solver_erase(solver, &cells, 0, &error), WFC_BAD_ARGUMENT, "empty");
    wfc_solver_destroy(solver);
    problem_destroy(task);
}
