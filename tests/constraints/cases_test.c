// What users of WFC run into, one kind at a time.
#include "constraints/judge.h"

#include "solver/solver.h"

Test(cases, a_border_holds_in_the_last_rows_and_columns_of_an_overlapping_output) {
    for (uint32_t side = 0; side < 5; side++) {
        problem *task = problem_create(learn(ISLANDS, 3, WFC_SYMMETRY_ALL), 21, 17);
        *(side == 4 ? &task->shore : &task->borders[side]) = side % 2 ? B | C : A;
        assert_always_solves(task, 5);
    }
}

Test(cases, a_pin_makes_a_door_in_a_border_of_any_thickness) {
    for (uint32_t height = 1; height <= 3; height++) {
        problem *task = problem_create(free_tiles((double[]){1, 1}, 2), 5, height);
        task->shore = A;
        wfc_solver *solver = problem_solver(task);
        wfc_grid_destroy(solve(task, solver));
        repin(task, solver, 2, B);
        wfc_grid_destroy(solve(task, solver));
        wfc_solver_destroy(solver);
        problem_destroy(task);
    }
}

Test(cases, pins_survive_the_repairs_beside_them) {
    problem *task = problem_create(learn("abcab/bcabc/cabca", 1, WFC_SYMMETRY_ALL), 70, 70);
    wfc_grid *witness = solve_with(task, 100);
    for (uint32_t cell = 0; cell < task->count; cell += 97) {
        task->pins[cell] = (uint8_t)set_of(wfc_grid_values(witness)[cell]);
    }
    wfc_grid_destroy(witness);
    uint64_t repairs = 0;
    for (task->options.seed = 0; task->options.seed < 5; task->options.seed++) {
        wfc_solver *solver = problem_solver(task);
        wfc_grid_destroy(solve(task, solver));
        repairs += stats_of(solver).repairs;
        wfc_solver_destroy(solver);
    }
    cr_assert_gt(repairs, 0);
    problem_destroy(task);
}

Test(cases, the_cell_between_two_pins_does_not_make_a_run_too_long) {
    problem *task = problem_create(free_tiles((double[]){1, 1000}, 2), 3, 1);
    task->pins[0] = task->pins[2] = B;
    add_demand(task, (demand){.kind = RUN, .set = B, .low = 2});
    for (uint64_t seed = 0; seed < 20; seed++) {
        wfc_grid *result = solve_with(task, seed);
        assert_grid_is(result, "bab");
        wfc_grid_destroy(result);
    }
    problem_destroy(task);
}

static void set_mask_from(problem *task, const char *art) {
    wfc_grid *mask = grid_from_art(art);
    task->has_mask = true;
    for (uint32_t cell = 0; cell < task->count; cell++) {
        task->mask[cell] = wfc_grid_values(mask)[cell] == '#';
    }
    wfc_grid_destroy(mask);
}

// Each part is a checkerboard, and the pins give the two different phases.
Test(cases, both_parts_of_a_mask_are_filled_and_nothing_crosses_the_gap) {
    for (uint32_t side = 1; side <= 2; side++) {
        problem *task = problem_create(learn("abab/baba/abab/baba", side, 0), 8, 4);
        set_mask_from(task, "####.###/#.##.###/####.###/####.###");
        task->pins[3] = A;
        task->pins[5] = B;
        assert_always_solves(task, 5);
    }
}

Test(cases, a_mirror_holds_in_strips_that_are_narrower_than_the_patterns) {
    problem *task = problem_create(learn(ISLANDS, 3, WFC_SYMMETRY_ALL), 15, 6);
    set_mask_from(task, "...#.......#.../...#.......#.../...#.......#.../...#.......#.../"
                        "...#.......#.../...#.......#...");
    add_demand(task, (demand){.kind = MIRROR});
    assert_always_solves(task, 20);
}

Test(cases, a_path_joins_the_start_and_the_exit_for_every_seed) {
    for (uint32_t cell_count = 0; cell_count <= 2; cell_count += 2) {
        problem *task = problem_create(learn(ROOMS, 3, WFC_SYMMETRY_ALL), 32, 32);
        demand joined = {.kind = CONNECT, .set = B, .cells = {66, 957}, .cell_count = cell_count};
        task->shore = A;
        task->pins[66] = task->pins[957] = B;
        add_demand(task, joined);
        assert_always_solves(task, 50);
    }
}

Test(cases, a_maze_has_one_way_between_any_two_cells) {
    problem *task = problem_create(free_tiles((double[]){1, 3}, 2), 70, 70);
    add_demand(task, (demand){.kind = CONNECT, .set = B, .no_loops = true});
    add_demand(task, (demand){.kind = AMOUNT, .set = B, .low = 1500, .high = UINT32_MAX});
    assert_always_solves(task, 3);
}

// 'b' runs east to west and 'c' north to south, and only 'd' turns a corner.
Test(cases, a_road_follows_the_exits_of_its_tiles) {
    problem *task = problem_create(free_tiles((double[]){8, 4, 4, 1}, 4), 12, 12);
    add_demand(task, (demand){.kind = CONNECT,
                              .set = 14,
                              .has_exits = true,
                              .exits = {0, 3, 12, 15},
                              .cells = {0, 143},
                              .cell_count = 2});
    assert_always_solves(task, 30);
}

Test(cases, a_tile_of_weight_zero_appears_only_where_it_is_pinned) {
    problem *task = problem_create(free_tiles((double[]){1, 0, 1}, 3), 20, 20);
    task->pins[210] = B;
    for (uint32_t matching = 0; matching < 3; matching++) {
        task->options.matching = matching;
        wfc_grid *result = solve_with(task, matching);
        for (uint32_t cell = 0; cell < task->count; cell++) {
            cr_assert_eq(wfc_grid_values(result)[cell] == 'b', cell == 210);
        }
        wfc_grid_destroy(result);
    }
    problem_destroy(task);
}

// A rule that every attempt breaks, until the solver has begun the whole map again.
static uint32_t refuse_first_pass(void *user, wfc_solver *solver, const uint32_t *cells,
                                  uint32_t count) {
    for (uint32_t i = 0; solver->run.restarts == 0 && i < count; i++) {
        if (cells[i] == 60 * 70 + 60 && wfc_solver_possibilities(solver, cells[i], NULL, 0) == 1) {
            uint32_t *widest = user;
            *widest = MAX(*widest, solver->run.widening);
            return cells[i];
        }
    }
    return WFC_NO_CELL;
}

Test(cases, constraints_survive_widened_attempts_and_a_restart) {
    problem *task = problem_create(free_tiles((double[]){2, 2, 1}, 3), 70, 70);
    task->shore = A;
    task->pins[35 * 70 + 35] = C;
    add_demand(task, (demand){.kind = CONNECT, .set = A | B});
    add_demand(task, (demand){.kind = AMOUNT, .set = C, .low = 500, .high = 600});
    add_demand(task, (demand){.kind = RUN, .set = C, .low = 3});
    wfc_solver *solver = problem_solver(task);
    uint32_t widest = 0;
    ASSERT_OK(wfc_solver_add_constraint(solver, refuse_first_pass, &widest, &error));
    wfc_grid_destroy(solve(task, solver));
    cr_assert_gt(solver->run.restarts, 0);
    cr_assert_gt(widest, 0);
    wfc_solver_destroy(solver);
    problem_destroy(task);
}
