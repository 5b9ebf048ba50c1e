// What only a large number of something brings about.
#include "constraints/judge.h"
#include "constraints/race.h"
#include "support/puzzle.h"

Test(extremes, an_explanation_counts_the_causes_that_it_does_not_name) {
    problem *task = problem_create(free_tiles((double[]){1, 1}, 2), 9, 1);
    add_demand(task, (demand){.kind = AMOUNT, .set = A, .high = 8});
    memset(task->pins, A, 9);
    wfc_solver *solver = problem_solver(task);
    cr_assert_eq(run(solver), WFC_UNSATISFIABLE);
    uint32_t count;
    ASSERT_OK(wfc_solver_blame(solver, NULL, 0, &count, &error));
    cr_assert_eq(count, 10);
    cr_assert_not_null(strstr(wfc_solver_explain(solver), " and 4 more"));
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

Test(extremes, exits_are_refused_on_more_than_three_axes) {
    shape cells = graph_shape(2, 1, 1, &(uint64_t){0});
    cells.edges[0].axis = 3;
    puzzle game = random_tiles(cells, 2, 1000, &(uint64_t){0});
    wfc_solver *solver;
    ASSERT_OK(wfc_solver_create(game.model, game.space, NULL, &solver, &error));
    wfc_connect_options options = {.struct_size = sizeof options, .exits = (uint32_t[]){1}};
    ASSERT_FAILS(wfc_solver_connect(solver, (uint32_t[]){0}, 1, &options, &error), WFC_BAD_ARGUMENT,
                 "at most 3 axes, not 4");
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

Test(extremes, old_floods_are_forgotten_when_their_numbers_run_out) {
    problem *task = problem_create(free_tiles((double[]){1, 1}, 2), 3, 1);
    wfc_solver *solver = bare_solver(task);
    uint32_t set;
    ASSERT_OK(wfci_read_values(solver, (uint32_t[]){'a'}, 1, NO_CELL, &set, &error));
    const site_rule *rule = wfci_sites_create(solver, &(constraint_type){0}, sizeof *rule, set);
    race floods = {0};
    cr_assert(rule != NULL && wfci_race_init(&floods, rule));
    floods.first_flood = UINT32_MAX - 2U * WFC_MAX_CELLS;
    for (uint32_t site = 0; site < 3; site++) {
        wfci_race_begin(&floods, rule);
        for (uint32_t each = 0; each < 3; each++) {
            cr_assert_lt(floods.marks[each].flood, floods.first_flood, "site %u is visited", each);
        }
        wfci_race_enter(&floods, site, site);
    }
    cr_assert_lt(floods.first_flood, 3);
    wfc_solver_destroy(solver);
    problem_destroy(task);
}

Test(extremes, a_value_that_may_be_a_colour_is_also_named_in_hexadecimal) {
    problem *task = problem_create(learn(ISLANDS, 2, WFC_SYMMETRY_NONE), 3, 3);
    wfc_solver *solver = bare_solver(task);
    ASSERT_FAILS(wfc_solver_pin(solver, 0, (uint32_t[]){0x00FF00FF}, 1, &error), WFC_BAD_ARGUMENT,
                 "16711935 (0x00ff00ff)");
    wfc_solver_destroy(solver);
    problem_destroy(task);
}
