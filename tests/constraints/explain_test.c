// What a run that fails says, and whom it blames.
#include "constraints/chance.h"
#include "constraints/judge.h"

#include <stdio.h>

enum { MOST_CAUSES = 24 };

static void assert_says(const wfc_solver *solver, const char *words) {
    const char *text = wfc_solver_explain(solver);
    cr_assert_not_null(strstr(text, words), "\"%s\" lacks \"%s\"", text, words);
}

static uint32_t blame(wfc_solver *solver, wfc_cause *causes) {
    uint32_t count;
    cr_assert_eq(run(solver), WFC_UNSATISFIABLE, "%s", wfc_solver_explain(solver));
    ASSERT_OK(wfc_solver_blame(solver, causes, MOST_CAUSES, &count, &error));
    return count;
}

Test(explain, names_two_pins_that_contradict_each_other_among_hundreds) {
    for (uint32_t side = 1; side <= 3; side++) {
        problem *task = problem_create(learn(ISLANDS, side, WFC_SYMMETRY_ALL), 100, 100);
        for (uint32_t cell = 2000; cell < task->count; cell += 17) {
            task->pins[cell] = A;
        }
        task->shore = A;
        task->pins[1030] = A;
        task->pins[1031] = C;
        add_demand(task, (demand){.kind = CONNECT, .set = A});
        wfc_solver *solver = problem_solver(task);
        wfc_cause causes[MOST_CAUSES];
        cr_assert_eq(blame(solver, causes), 2);
        cr_assert_arr_eq(causes, ((wfc_cause[]){{WFC_CAUSE_PIN, 1030}, {WFC_CAUSE_PIN, 1031}}),
                         2 * sizeof *causes);
        assert_says(solver, "nothing fits in cell (");
        assert_says(solver, "because of the pin on cell (30, 10) and the pin on cell (31, 10)");
        wfc_grid *result;
        ASSERT_FAILS(wfc_solver_result(solver, &result, &error), WFC_NOT_SOLVED, "(31, 10)");
        cr_assert_null(result);
        wfc_solver_destroy(solver);
        problem_destroy(task);
    }
}

Test(explain, names_a_constraint_and_a_border) {
    problem *task = problem_create(free_tiles((double[]){1, 1}, 2), 6, 6);
    task->borders[3] = B;
    add_demand(task, (demand){.kind = WEIGHT, .set = A, .low = 2});
    add_demand(task, (demand){.kind = CONNECT, .set = A, .no_loops = true});
    add_demand(task, (demand){.kind = RUN, .set = B, .low = 3});
    wfc_solver *solver = problem_solver(task);
    wfc_cause causes[MOST_CAUSES];
    cr_assert_eq(blame(solver, causes), 2);
    cr_assert(causes[0].kind == WFC_CAUSE_BORDER && causes[0].index == WFC_SIDE_Y_LAST);
    cr_assert(causes[1].kind == WFC_CAUSE_CONSTRAINT && causes[1].index == 2);
    assert_says(solver, "because of the border along the last row and a longest run");
    uint32_t count;
    ASSERT_OK(wfc_solver_blame(solver, NULL, 0, &count, &error));
    cr_assert_eq(count, 2);
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

static void spell_loudly(void *user, uint32_t value, char *text, uint32_t capacity) {
    (void)snprintf(text, capacity, "%s%u!", (const char *)user, value);
}

Test(explain, spells_values_as_the_caller_does) {
    wfc_grid *sample;
    wfc_model *model;
    wfc_space *ring;
    wfc_solver *solver;
    wfc_space_options wrapped = {.struct_size = sizeof wrapped, .wrap = WFC_WRAP_X};
    wfc_solver_options options = {
        .struct_size = sizeof options, .spell = spell_loudly, .spell_user = "no. "};
    ASSERT_OK(wfc_grid_create(4, 1, 1, (uint32_t[]){4, 5, 4, 5}, NULL, &sample, &error));
    ASSERT_OK(wfc_model_create_adjacent(&sample, 1, NULL, &model, &error));
    ASSERT_OK(wfc_space_create_grid(7, 1, 1, &wrapped, &ring, &error));
    ASSERT_OK(wfc_solver_create(model, ring, &options, &solver, &error));
    ASSERT_FAILS(wfc_solver_pin(solver, 0, (uint32_t[]){6}, 1, &error), WFC_BAD_ARGUMENT,
                 "no value \"no. 6!\" for");
    cr_assert_eq(run(solver), WFC_UNSATISFIABLE);
    assert_says(solver, "\"no. ");
    wfc_solver_destroy(solver);
    wfc_space_destroy(ring);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
}

Test(explain, blames_nothing_if_the_model_cannot_fill_the_space) {
    problem *task = problem_create(learn("ab/ba", 1, 0), 7, 7);
    task->wrap = WFC_WRAP_X;
    task->pins[3] = A;
    wfc_solver *solver = problem_solver(task);
    wfc_cause causes[MOST_CAUSES];
    cr_assert_eq(blame(solver, causes), 0);
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

Test(explain, proves_what_is_plain_on_a_map_of_many_blocks) {
    const demand hopeless[] = {{.kind = AMOUNT, .set = B, .low = 0, .high = 1},
                               {.kind = AMOUNT, .set = B, .low = 19600, .high = 19600},
                               {.kind = APART, .set = B, .low = 200},
                               {.kind = CONNECT, .set = B},
                               {.kind = CONNECT, .set = B, .cells = {0, 19599}, .cell_count = 2}};
    for (size_t i = 0; i < sizeof hopeless / sizeof *hopeless; i++) {
        problem *task = problem_create(free_tiles((double[]){1, 1}, 2), 140, 140);
        task->pins[0] = task->pins[19599] = B;
        task->pins[1] = task->pins[140] = A;
        add_demand(task, hopeless[i]);
        wfc_solver *solver = problem_solver(task);
        wfc_cause causes[MOST_CAUSES];
        cr_expect_leq(blame(solver, causes), 5);
        wfc_solver_destroy(solver);
        problem_destroy(task);
    }
}

// Whether a tiny problem has a solution with only the causes kept, less the one at `skipped`. A pin
// that is left out still keeps a border from its cell.
static bool can_meet(const problem *task, const wfc_cause *causes, uint32_t count,
                     uint32_t skipped) {
    static problem rest;
    rest = *task;
    rest.demand_count = 0;
    memset(rest.borders, 0, sizeof rest.borders);
    for (uint32_t cell = 0; cell < task->count; cell++) {
        rest.pins[cell] = task->pins[cell] != 0 ? (uint8_t)task->letters : 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = causes[i].index;
        if (i == skipped) {
            continue;
        }
        if (causes[i].kind == WFC_CAUSE_PIN) {
            rest.pins[index] = task->pins[index];
        } else if (causes[i].kind == WFC_CAUSE_CONSTRAINT) {
            add_demand(&rest, task->demands[index]);
        }
        for (uint32_t side = 0; causes[i].kind == WFC_CAUSE_BORDER && side < 6; side++) {
            rest.borders[side] |= index >> side & 1 ? task->borders[side] : 0;
        }
    }
    return has_solution(&rest);
}

Test(explain, blame_gives_causes_that_suffice_and_are_all_needed) {
    uint64_t blamed = 0;
    for (uint64_t seed = 0; seed < rounds(500); seed++) {
        problem *task = random_problem(seed, TINY);
        task->shore = 0;
        wfc_solver *solver = problem_solver(task);
        if (can_try_all(task) && run(solver) == WFC_UNSATISFIABLE) {
            wfc_cause causes[MOST_CAUSES];
            uint32_t count = blame(solver, causes);
            for (uint32_t skipped = 0; skipped <= count; skipped++) {
                cr_expect_eq(can_meet(task, causes, count, skipped), skipped < count,
                             "%s: without cause %u, %s", describe(task), skipped,
                             wfc_solver_explain(solver));
            }
            blamed += count > 1;
        }
        wfc_solver_destroy(solver);
        problem_destroy(task);
    }
    cr_assert_gt(blamed, rounds(25));
}

Test(explain, giving_up_says_where_and_over_what) {
    problem *task = problem_create(free_tiles((double[]){1, 1}, 2), 30, 30);
    task->options.effort_limit = 200000;
    add_demand(task, (demand){.kind = APART, .set = B, .low = 5});
    add_demand(task, (demand){.kind = AMOUNT, .set = B, .low = 37, .high = 37});
    wfc_solver *solver = problem_solver(task);
    cr_assert_eq(run(solver), WFC_GAVE_UP);
    assert_says(solver, "gave up at the effort limit: contradictions clustered around cell (");
    assert_says(solver, "), over a");
    uint32_t count;
    ASSERT_FAILS(wfc_solver_blame(solver, NULL, 0, &count, &error), WFC_BAD_ARGUMENT,
                 "only an unsatisfiable run");
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

// Four cells that all touch cannot have three colours, but no one cell shows it.
Test(explain, giving_up_names_the_tiles_on_either_side) {
    problem *task = problem_create(learn("abcab/bcabc/cabca", 1, WFC_SYMMETRY_ALL), 200, 1);
    task->lattice = WFC_LATTICE_GRAPH;
    for (uint32_t to = 101; to < 104; to++) {
        for (uint32_t from = 100; from < to; from++) {
            task->edges[task->edge_count++] = (wfc_edge){from, to, 0};
        }
    }
    task->options.effort_limit = 3000;
    wfc_solver *solver = problem_solver(task);
    cr_assert_eq(run(solver), WFC_GAVE_UP, "%s", wfc_solver_explain(solver));
    assert_says(solver, "clustered around cell 10");
    assert_says(solver, ", between 9");
    wfc_solver_destroy(solver);
    problem_destroy(task);
}
