// Actions that make spaces and solvers, and run them.
#include "fuzz/api.h"

#include <stdlib.h>

enum { MOST_CELLS_SEARCHED = 6, MOST_GRAPH_EDGES = 40 };

void end_attempt(attempt *run) {
    wfc_solver_destroy(run->solver);
    if (run->asked != NULL) {
        problem_destroy(run->asked);
    }
    *run = (attempt){0};
}

static wfc_space *take_graph(script *play, problem *task) {
    task->count = task->size[0] = 1 + take_number(play, 24);
    task->size[1] = task->size[2] = 1;
    task->edge_count = take_below(&play->input, MOST_GRAPH_EDGES);
    for (wfc_edge *edge = task->edges; edge != task->edges + task->edge_count; edge++) {
        edge->from = take_number(play, task->count);
        edge->to = take_number(play, task->count);
        edge->axis = take_number(play, wfc_model_axis_count(play->model));
    }
    wfc_space *space;
    (void)works(wfc_space_create_graph(task->count, task->edges, task->edge_count,
                                       &play->memory.allocator, &space, &error));
    return space;
}

static wfc_space *take_lattice(script *play, problem *task) {
    uint32_t *size = task->size;
    // Now and then a side is long enough for several blocks.
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t side = take_number(play, i == 2 && task->lattice != WFC_LATTICE_CUBIC ? 1 : 16);
        size[i] = side >= 12 && side < 16 ? 20 * (side - 11) : side + 1;
    }
    task->count = (uint32_t)MIN((double)size[0] * size[1] * size[2], UINT32_MAX);
    wfc_space_options options = {sizeof options, task->lattice,
                                 .allocator = &play->memory.allocator};
    options.wrap = take_number(play, task->lattice == WFC_LATTICE_CUBIC ? 8 : 4);
    task->wrap = options.wrap & 7;
    uint32_t holes = take_below(&play->input, 4) == 1 ? take_below(&play->input, 65536) : 0;
    task->has_mask = holes != 0 && task->count <= MOST_JUDGED_CELLS;
    for (uint32_t cell = 0; task->has_mask && cell < task->count; cell++) {
        task->mask[cell] = !(holes >> cell % 17 & 1);
    }
    options.mask = task->has_mask ? task->mask : NULL;
    wfc_space *space;
    (void)works(wfc_space_create_grid(size[0], size[1], size[2], &options, &space, &error));
    return space;
}

// The judge of constraints knows a few letters, three axes, and windows of a side up to 3.
static bool suits_judge(const wfc_model *model, problem *task) {
    for (uint32_t state = 0; state < wfc_model_state_count(model); state++) {
        uint32_t side = wfc_model_pattern_size(model);
        uint32_t volume = side * side * (task->lattice == WFC_LATTICE_CUBIC ? side : 1);
        for (uint32_t i = 0; i < volume; i++) {
            uint32_t value = wfc_model_state_values(model, state)[i];
            if (value - 'a' >= LETTERS) {
                return false;
            }
            task->letters |= set_of(value);
        }
    }
    return wfc_model_axis_count(model) <= 3 && wfc_model_pattern_size(model) <= 3;
}

static void take_options(script *play, wfc_solver_options *options) {
    uint8_t flags = take_byte(&play->input);
    *options = (wfc_solver_options){sizeof *options,
                                    .ground = flags % 8 == 1,
                                    .track_changes = flags >> 3 & 1,
                                    .propagate_fully = flags >> 4 & 1,
                                    .effort_limit = (uint64_t)play->work_left >> (flags >> 5) | 1,
                                    .allocator = &play->memory.allocator};
    options->heuristic = take_number(play, 3);
    options->seed = take_number(play, 16);
    options->simd = take_number(play, 4);
    options->matching = take_number(play, 3);
    options->workers = take_workers(play);
}

void make_solver(script *play) {
    need_model(play);
    attempt *run = &play->current;
    end_attempt(run);
    if (play->model == NULL) {
        return;
    }
    problem *task = must_allocate(1, sizeof *task);
    task->lattice = wfc_model_lattice(play->model);
    if (take_below(&play->input, 16) == 15) {
        task->lattice = 1 + take_number(play, WFC_LATTICE_GRAPH);
    }
    wfc_space *space =
        task->lattice == WFC_LATTICE_GRAPH ? take_graph(play, task) : take_lattice(play, task);
    take_options(play, &task->options);
    if (works(wfc_solver_create(play->model, space, &task->options, &run->solver, &error)) &&
        task->count <= MOST_JUDGED_CELLS) {
        task->model = copy_model(play->model);
        if (task->lattice <= WFC_LATTICE_CUBIC) { // One layer is as square or cubic as its model.
            task->lattice = wfc_model_lattice(play->model);
        }
        run->is_exact = suits_judge(play->model, task);
        run->asked = task;
    } else {
        free(task);
    }
    wfc_space_destroy(space);
    play->work_left -= 1000;
}

void need_solver(script *play) {
    if (play->current.solver == NULL) {
        make_solver(play);
    }
}

static void check_output(const attempt *run, const wfc_grid *output) {
    problem *task = run->asked;
    shape cells = {task->lattice,
                   {task->size[0], task->size[1], task->size[2]},
                   task->wrap,
                   task->edge_count,
                   task->has_mask ? task->mask : NULL,
                   task->edges};
    if (task->lattice != WFC_LATTICE_GRAPH) {
        shape_link(&cells);
    }
    CHECK(count_cells(output) == task->count);
    check_rules(task->model, &cells, wfc_grid_values(output));
    if (cells.edges != task->edges) {
        free(cells.edges);
    }
    const char *fault = run->is_exact ? find_fault(task, wfc_grid_values(output)) : NULL;
    CHECK_THAT(fault == NULL, fault);
}

// NULL if there is none, or no memory for it.
static wfc_grid *output_of(const attempt *run) {
    wfc_grid *output;
    CHECK(works(wfc_solver_result(run->solver, &output, &error)) == (output != NULL));
    return output;
}

static void judge(const attempt *run) {
    check_message(wfc_solver_explain(run->solver));
    double progress = wfc_solver_progress(run->solver);
    CHECK(progress >= 0 && progress <= 1 && (progress == 1) == (run->outcome == WFC_SOLVED));
    wfc_grid *output = output_of(run);
    if (output != NULL) {
        CHECK(run->outcome == WFC_SOLVED);
        if (run->asked != NULL) {
            check_output(run, output);
        }
    } else {
        CHECK((last_failure.status == WFC_NOT_SOLVED) == (run->outcome != WFC_SOLVED));
    }
    wfc_grid_destroy(output);
    const problem *task = run->asked;
    if (run->outcome == WFC_UNSATISFIABLE && run->is_exact && !task->options.ground &&
        task->count <= MOST_CELLS_SEARCHED && can_try_all(task)) {
        CHECK_THAT(!has_solution(task), wfc_solver_explain(run->solver));
    }
}

// A budget of 0 stands for one step, and the greatest for the whole run. False after a failure.
static bool work(script *play, attempt *run, uint64_t budget) {
    if (run->solver == NULL) {
        CHECK(!works(wfc_solver_run(NULL, NULL, &error)));
        return false;
    }
    uint64_t before = stats_of(run->solver).work;
    bool has_worked = FITS(budget == 0 ? wfc_solver_step(run->solver, &run->outcome, &error)
                           : budget == UINT64_MAX
                               ? wfc_solver_run(run->solver, &run->outcome, &error)
                               : wfc_solver_advance(run->solver, budget, &run->outcome, &error));
    uint64_t after = stats_of(run->solver).work;
    play->work_left -= (int64_t)(after - MIN(before, after)) + 20;
    if (has_worked) {
        CHECK(budget != UINT64_MAX || run->outcome != WFC_IN_PROGRESS);
        judge(run);
    }
    return has_worked;
}

void run_solver(script *play) {
    need_solver(play);
    work(play, &play->current, UINT64_MAX);
}

void advance_solver(script *play) {
    need_solver(play);
    work(play, &play->current, 1 + (uint64_t)take_number(play, 4096));
}

void step_solver(script *play) {
    need_solver(play);
    for (uint32_t i = take_below(&play->input, 4); i < 4; i++) {
        work(play, &play->current, 0);
    }
}

void cancel_solver(script *play) {
    if (play->current.solver != NULL) {
        wfc_solver_cancel(play->current.solver);
    }
}

void watch_solver(script *play) {
    wfc_solver *solver = play->current.solver;
    const problem *task = play->current.asked;
    if (solver == NULL) {
        return;
    }
    uint32_t cell = take_number(play, task != NULL ? task->count : UINT16_MAX);
    wfc_possibility values[3];
    uint32_t count = wfc_solver_possibilities(solver, cell, values, COUNT_OF(values));
    for (uint32_t i = 0; i < MIN(count, COUNT_OF(values)); i++) {
        CHECK(values[i].share >= 0 && values[i].share <= 1);
        CHECK(i == 0 || values[i - 1].value < values[i].value);
    }
    uint32_t colors[4];
    float bits[4];
    wfc_solver_preview(solver, cell, COUNT_OF(colors), colors);
    wfc_solver_entropy(solver, cell, COUNT_OF(bits), bits);
    CHECK(bits[0] >= 0 && bits[0] <= 16);
    const uint32_t *changed = wfc_solver_changes(solver, &count);
    for (uint32_t i = 0; task != NULL && i < count; i++) {
        CHECK(changed[i] < task->count);
    }
}

static problem *copy_problem(const problem *task) {
    problem *copy = memcpy(must_allocate(1, sizeof *task), task, sizeof *task);
    copy->model = copy_model(task->model);
    return copy;
}

void clone_solver(script *play) {
    const attempt *from = &play->current;
    attempt *to = &play->spare;
    end_attempt(to);
    if (works(wfc_solver_clone(from->solver, &to->solver, &error)) && from->asked != NULL) {
        to->is_exact = from->is_exact;
        to->asked = copy_problem(from->asked);
    }
}

void swap_solvers(script *play) {
    attempt current = play->current;
    play->current = play->spare;
    play->spare = current;
}

// The spare, which runs in small pieces, must end as the current solver does in one.
static void race(script *play, uint64_t budget) {
    bool has_worked = work(play, &play->current, UINT64_MAX);
    do {
        has_worked = has_worked && work(play, &play->spare, budget);
    } while (has_worked && play->spare.outcome == WFC_IN_PROGRESS);
    if (!has_worked) {
        return;
    }
    CHECK(play->current.outcome == play->spare.outcome);
    wfc_grid *one = output_of(&play->current);
    wfc_grid *other = output_of(&play->spare);
    CHECK(one == NULL || other == NULL || are_equal(one, other));
    wfc_grid_destroy(one);
    wfc_grid_destroy(other);
}

void race_clone(script *play) {
    need_solver(play);
    clone_solver(play);
    race(play, 50 + 20 * (uint64_t)take_byte(&play->input));
}

// With an odd seed, it then races a new solver.
void reset_solver(script *play) {
    const attempt *run = &play->current;
    if (run->solver == NULL) {
        return;
    }
    uint32_t seed = take_number(play, 16);
    wfc_solver_reset(run->solver, seed);
    if (seed % 2 == 1 && run->is_exact) {
        end_attempt(&play->spare);
        problem *task = copy_problem(run->asked);
        task->options.seed = seed;
        task->options.allocator = NULL;
        play->spare = (attempt){problem_solver(task), task, .is_exact = true};
        race(play, 1000);
        end_attempt(&play->spare); // No clone may outlive the rules that it points to.
    }
}

static bool lies_in(const wfc_box *box, const problem *task, uint32_t cell) {
    int32_t at[3];
    locate(task, cell, at);
    return (uint32_t)at[0] - box->x < box->width && (uint32_t)at[1] - box->y < box->height &&
           (uint32_t)at[2] - box->z < box->depth;
}

// With an odd seed and no constraint, it then checks that no other cell changes.
void erase_box(script *play) {
    run_solver(play);
    attempt *run = &play->current;
    const problem *task = run->asked;
    wfc_box box;
    uint32_t *fields[] = {&box.x, &box.y, &box.z, &box.width, &box.height, &box.depth};
    for (uint32_t i = 0; i < COUNT_OF(fields); i++) {
        *fields[i] = take_number(play, task != NULL ? task->size[i % 3] : 64) + (i >= 3);
    }
    uint8_t seed = take_byte(&play->input);
    wfc_grid *before = output_of(run);
    if (works(wfc_solver_erase(run->solver, &box, seed, &error)) && seed % 2 == 1 &&
        before != NULL && run->is_exact && task->demand_count == 0 && work(play, run, UINT64_MAX)) {
        wfc_grid *after = output_of(run);
        for (uint32_t cell = 0; after != NULL && cell < task->count; cell++) {
            CHECK(lies_in(&box, task, cell) ||
                  wfc_grid_values(before)[cell] == wfc_grid_values(after)[cell]);
        }
        wfc_grid_destroy(after);
    }
    wfc_grid_destroy(before);
}

void blame(script *play) {
    wfc_cause causes[2];
    uint32_t count;
    if (works(wfc_solver_blame(play->current.solver, causes, COUNT_OF(causes), &count, &error))) {
        check_message(wfc_solver_explain(play->current.solver));
        CHECK(count == 0 || causes[0].kind <= WFC_CAUSE_CONSTRAINT);
        play->work_left -= 10000;
    }
}
