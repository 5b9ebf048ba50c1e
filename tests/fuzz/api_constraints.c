// Actions that ask more of a solver. What works is noted, so that outputs can be judged by it.
#include "fuzz/api.h"

#include <stdlib.h>

typedef struct value_list {
    uint32_t values[LETTERS];
    uint32_t count;
    uint32_t set; // Those that are letters.
} value_list;

static value_list take_values(script *play) {
    value_list list = {.count = (1 + take_below(&play->input, 4 * LETTERS)) % (LETTERS + 1)};
    for (uint32_t i = 0; i < list.count; i++) {
        list.values[i] = take_value(play);
        list.set |= list.values[i] - 'a' < LETTERS ? set_of(list.values[i]) : 0;
    }
    return list;
}

static uint32_t take_cell(script *play) {
    const problem *task = play->current.asked;
    return take_number(play, task != NULL ? task->count : UINT16_MAX);
}

// Where to note a call that worked, or NULL.
static problem *notes(script *play, wfc_status status) {
    return works(status) && play->current.is_exact ? play->current.asked : NULL;
}

void pin_cell(script *play) {
    need_solver(play);
    uint32_t cell = take_cell(play);
    value_list list = take_values(play);
    problem *task =
        notes(play, wfc_solver_pin(play->current.solver, cell, list.values, list.count, &error));
    if (task != NULL) {
        CHECK(cell < task->count && list.set != 0);
        task->pins[cell] = (uint8_t)list.set;
    }
}

void unpin_cell(script *play) {
    uint32_t cell = take_cell(play);
    problem *task = play->current.asked;
    if (play->current.solver != NULL) {
        wfc_solver_unpin(play->current.solver, cell);
    }
    if (task != NULL && cell < task->count) {
        task->pins[cell] = 0;
    }
}

// The map is the sample, repeated to the size of the space.
void pin_map(script *play) {
    need_solver(play);
    const problem *asked = play->current.asked;
    const wfc_grid *sample = play->samples[0];
    wfc_grid *map = NULL;
    uint32_t open = take_value(play);
    uint32_t spacing = 1 + take_below(&play->input, 64);
    if (asked != NULL && sample != NULL) {
        const uint32_t *size = asked->size;
        CHECK(works(wfc_grid_create(size[0], size[1], size[2], NULL, NULL, &map, &error)));
        for (uint32_t cell = 0; cell < asked->count; cell++) {
            wfc_grid_edit(map)[cell] =
                cell % spacing == 0 ? wfc_grid_values(sample)[cell % count_cells(sample)] : open;
        }
    }
    problem *task = notes(play, wfc_solver_pin_grid(play->current.solver, map, open, &error));
    for (uint32_t cell = 0; task != NULL && cell < task->count; cell++) {
        if (wfc_grid_values(map)[cell] != open && exists(task, cell)) {
            task->pins[cell] = (uint8_t)set_of(wfc_grid_values(map)[cell]);
        }
    }
    wfc_grid_destroy(map);
}

void pin_border(script *play) {
    need_solver(play);
    uint32_t sides = take_number(play, 64);
    value_list list = take_values(play);
    problem *task = notes(
        play, wfc_solver_pin_border(play->current.solver, sides, list.values, list.count, &error));
    for (uint32_t side = 0; task != NULL && side < COUNT_OF(task->borders); side++) {
        if (sides == WFC_SIDE_ALL) {
            task->shore = list.set;
            task->borders[side] = 0;
        } else if (sides >> side & 1) {
            task->borders[side] = list.set;
            // To the judge, a single layer has no top or bottom.
            play->current.is_exact &= side < 4 || task->size[2] > 1;
        }
    }
}

// A constraint that the judge knows.
void add_demand_in_reason(script *play) {
    need_solver(play);
    problem *task = play->current.asked;
    if (task == NULL || task->demand_count == MOST_DEMANDS ||
        play->own_rule_count == MOST_DEMANDS) {
        return;
    }
    choices *input = &play->input;
    demand *rule = &play->own_rules[play->own_rule_count];
    uint8_t flags = take_byte(input);
    *rule = (demand){.kind = take_below(input, KINDS),
                     .no_loops = flags & 1,
                     .has_exits = flags & 2,
                     .swaps = flags & 4,
                     .varies = flags & 8};
    rule->set = rule->kind == OWN ? 1U << take_below(input, LETTERS) : 1 + take_below(input, 15);
    rule->low = take_below(input, rule->kind == AMOUNT ? task->count + 1 : 5) + (rule->kind == OWN);
    if (rule->kind == AMOUNT) {
        rule->high = rule->low + take_below(input, task->count + 1);
    }
    for (uint32_t i = 0; rule->has_exits && i < LETTERS; i++) {
        rule->exits[i] = take_below(input, 1U << 2 * MIN(wfc_model_axis_count(task->model), 3));
    }
    rule->cell_count = rule->kind == CONNECT ? flags >> 6 : 0;
    for (uint32_t i = 0; i < rule->cell_count; i++) {
        rule->cells[i] = take_below(input, task->count);
    }
    if (works(give_demand(task, rule, play->current.solver, &error))) {
        task->demands[task->demand_count++] = *rule;
        play->own_rule_count++;
    }
}

// A rule that names and forbids whatever it likes.
static uint32_t check_wildly(void *user, wfc_solver *solver, const uint32_t *cells,
                             uint32_t count) {
    uint32_t whim = (uint32_t)(uintptr_t)user;
    uint32_t cell = count > 0 ? cells[whim % count] : 0;
    wfc_solver_forbid(solver, cell + whim, 'a' + whim % (LETTERS + 1));
    wfc_possibility first = {0};
    bool is_met = wfc_solver_possibilities(solver, cell, &first, 1) == 1 && first.value == 'b';
    return !is_met ? WFC_NO_CELL : whim % 2 == 0 ? cell : whim;
}

static wfc_status weigh_cells(script *play, const value_list *list) {
    const problem *task = play->current.asked;
    float *factors = task != NULL ? must_allocate(task->count, sizeof *factors) : NULL;
    float some[3];
    for (uint32_t i = 0; i < COUNT_OF(some); i++) {
        some[i] = (float)take_factor(play);
    }
    for (uint32_t cell = 0; task != NULL && cell < task->count; cell++) {
        factors[cell] = some[cell % COUNT_OF(some)];
    }
    wfc_status status = wfc_solver_weigh(play->current.solver, list->values, list->count,
                                         take_factor(play), factors, &error);
    free(factors);
    return status;
}

static wfc_status add_constraint(script *play) {
    wfc_solver *solver = play->current.solver;
    uint32_t kind = take_below(&play->input, KINDS);
    value_list list = take_values(play);
    uint32_t numbers[LETTERS] = {0};
    numbers[0] = take_number(play, 64);
    numbers[1] = take_number(play, 64);
    wfc_connect_options joining = {sizeof joining, .no_loops = numbers[0] % 2, .cells = numbers,
                                   .cell_count = numbers[1] % 3,
                                   .exits = numbers[1] % 2 ? numbers : NULL};
    switch (kind) {
    case CONNECT:
        return wfc_solver_connect(solver, list.values, list.count, &joining, &error);
    case AMOUNT:
        return wfc_solver_limit_amount(solver, list.values, list.count, numbers[0], numbers[1],
                                       &error);
    case APART:
        return wfc_solver_keep_apart(solver, list.values, list.count, numbers[0], &error);
    case RUN:
        return wfc_solver_limit_run(solver, list.values, list.count, numbers[0], &error);
    case MIRROR:
        return wfc_solver_mirror(solver, numbers[0], play->rules ? wfc_rules_transform : NULL,
                                 play->rules, &error);
    case OWN:
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it is only ever a number.
        return wfc_solver_add_constraint(solver, check_wildly, (void *)(uintptr_t)numbers[0],
                                         &error);
    default:
        return weigh_cells(play, &list);
    }
}

void add_any_constraint(script *play) {
    need_solver(play);
    if (works(add_constraint(play))) {
        play->current.is_exact = false;
    }
}
