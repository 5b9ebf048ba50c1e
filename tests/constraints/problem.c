#include "constraints/problem.h"

#include <stdio.h>
#include <stdlib.h>

problem *problem_create(wfc_model *model, uint32_t width, uint32_t height) {
    problem *task = calloc(1, sizeof *task);
    cr_assert_not_null(task);
    task->model = model;
    task->options.struct_size = sizeof task->options;
    task->lattice = WFC_LATTICE_SQUARE;
    task->size[0] = width;
    task->size[1] = height;
    task->size[2] = 1;
    task->count = width * height;
    for (uint32_t state = 0; state < wfc_model_state_count(model); state++) {
        task->letters |= set_of(wfc_model_state_values(model, state)[0]);
    }
    return task;
}

void problem_destroy(problem *task) {
    wfc_model_destroy(task->model);
    free(task);
}

const char *describe(const problem *task) {
    static char text[200];
    char kinds[MOST_DEMANDS + 1] = "";
    for (uint32_t i = 0; i < task->demand_count; i++) {
        kinds[i] = "CADRMOW"[task->demands[i].kind];
    }
    (void)snprintf(text, sizeof text, "seed %u, N=%u, lattice %u, %ux%ux%u, wrap %u%s, demands %s",
                   (unsigned)task->options.seed, wfc_model_pattern_size(task->model), task->lattice,
                   task->size[0], task->size[1], task->size[2], task->wrap,
                   task->has_mask ? ", masked" : "", kinds);
    return text;
}

// From the last letter to the first, since callers need not sort their values.
static uint32_t list_values(uint32_t set, uint32_t *values) {
    uint32_t count = 0;
    for (uint32_t letter = LETTERS; letter-- > 0;) {
        if (set >> letter & 1) {
            values[count++] = 'a' + letter;
        }
    }
    return count;
}

static bool surely_holds(wfc_solver *solver, uint32_t cell, uint32_t value) {
    wfc_possibility only;
    return wfc_solver_possibilities(solver, cell, &only, 1) == 1 && only.value == value;
}

static uint32_t check_own(void *user, wfc_solver *solver, const uint32_t *cells, uint32_t count) {
    const demand *rule = user;
    uint32_t values[LETTERS] = {0};
    list_values(rule->set, values);
    for (const uint32_t *cell = cells; cell != cells + count; cell++) {
        const uint32_t others[] = {*cell - rule->low, *cell + rule->low};
        for (uint32_t i = 0; i < 2; i++) {
            bool is_here = surely_holds(solver, *cell, values[0]);
            bool is_there = surely_holds(solver, others[i], values[0]);
            if (is_here && is_there) {
                return *cell;
            }
            if (is_here || is_there) {
                wfc_solver_forbid(solver, is_here ? others[i] : *cell, values[0]);
            }
        }
    }
    return WFC_NO_CELL;
}

static uint32_t swap_first_two(void *user, uint32_t value, uint32_t transform) {
    cr_assert_eq(transform, ((const demand *)user)->low == 0 ? 4 : 6);
    return value > 'b' ? value : 'a' + 'b' - value;
}

wfc_status give_demand(const problem *task, const demand *rule, wfc_solver *solver,
                       wfc_error *error) {
    uint32_t values[LETTERS];
    uint32_t count = list_values(rule->set, values);
    uint32_t exits[LETTERS];
    for (uint32_t i = 0; i < count; i++) {
        exits[i] = rule->exits[values[i] - 'a'];
    }
    wfc_connect_options joining = {sizeof joining, rule->no_loops, rule->cells, rule->cell_count,
                                   rule->has_exits ? exits : NULL};
    static float factors[MOST_CELLS];
    switch (rule->kind) {
    case CONNECT:
        return wfc_solver_connect(solver, values, count, &joining, error);
    case AMOUNT:
        return wfc_solver_limit_amount(solver, values, count, rule->low, rule->high, error);
    case APART:
        return wfc_solver_keep_apart(solver, values, count, rule->low, error);
    case RUN:
        return wfc_solver_limit_run(solver, values, count, rule->low, error);
    case MIRROR:
        return wfc_solver_mirror(solver, rule->low, rule->swaps ? swap_first_two : NULL,
                                 (void *)rule, error);
    case OWN:
        return wfc_solver_add_constraint(solver, check_own, (void *)rule, error);
    default:
        for (uint32_t cell = 0; cell < task->count; cell++) {
            factors[cell] = (float)(cell % 5) / 2;
        }
        return wfc_solver_weigh(solver, values, count, rule->low, rule->varies ? factors : NULL,
                                error);
    }
}

wfc_solver *bare_solver(const problem *task) {
    wfc_space_options shape = {sizeof shape, task->lattice, task->wrap,
                               task->has_mask ? task->mask : NULL, NULL};
    wfc_space *space;
    if (task->lattice == WFC_LATTICE_GRAPH) {
        ASSERT_OK(wfc_space_create_graph(task->count, task->edges, task->edge_count, NULL, &space,
                                         &error));
    } else {
        ASSERT_OK(wfc_space_create_grid(task->size[0], task->size[1], task->size[2], &shape, &space,
                                        &error));
    }
    wfc_solver *solver;
    ASSERT_OK(wfc_solver_create(task->model, space, &task->options, &solver, &error));
    wfc_space_destroy(space);
    return solver;
}

static void give_pin(wfc_solver *solver, uint32_t cell, uint32_t set) {
    uint32_t values[LETTERS];
    ASSERT_OK(wfc_solver_pin(solver, cell, values, list_values(set, values), &error));
}

static void give_border(wfc_solver *solver, uint32_t sides, uint32_t set) {
    uint32_t values[LETTERS];
    if (set != 0) {
        ASSERT_OK(wfc_solver_pin_border(solver, sides, values, list_values(set, values), &error));
    }
}

// Pins of one value go in as a drawn map for every other seed.
static void give_pins(const problem *task, wfc_solver *solver) {
    wfc_grid *map;
    ASSERT_OK(
        wfc_grid_create(task->size[0], task->size[1], task->size[2], NULL, NULL, &map, &error));
    bool is_drawn = false;
    for (uint32_t cell = 0; cell < task->count; cell++) {
        uint32_t values[LETTERS];
        if (list_values(task->pins[cell], values) == 1 && task->options.seed % 2 == 1) {
            wfc_grid_edit(map)[cell] = values[0];
            is_drawn = true;
        } else if (task->pins[cell] != 0) {
            give_pin(solver, cell, task->pins[cell]);
        }
    }
    if (is_drawn) {
        ASSERT_OK(wfc_solver_pin_grid(solver, map, 0, &error));
    }
    wfc_grid_destroy(map);
}

wfc_solver *problem_solver(const problem *task) {
    wfc_solver *solver = bare_solver(task);
    give_border(solver, WFC_SIDE_ALL, task->shore);
    for (uint32_t side = 0; side < 6; side++) {
        give_border(solver, 1U << side, task->borders[side]);
    }
    give_pins(task, solver);
    for (uint32_t i = 0; i < task->demand_count; i++) {
        ASSERT_OK(give_demand(task, &task->demands[i], solver, &error));
    }
    return solver;
}

void repin(problem *task, wfc_solver *solver, uint32_t cell, uint32_t set) {
    task->pins[cell] = (uint8_t)set;
    if (set == 0) {
        wfc_solver_unpin(solver, cell);
    } else {
        give_pin(solver, cell, set);
    }
}

wfc_model *free_tiles(const double *weights, uint32_t count) {
    wfc_rules *rules;
    ASSERT_OK(wfc_rules_create(NULL, &rules, &error));
    for (uint32_t i = 0; i < count; i++) {
        const char name[] = {(char)('a' + i), '\0'};
        uint32_t value = 'a' + i;
        wfc_tile_options tile = {.struct_size = sizeof tile, .value_count = 1, .values = &value};
        ASSERT_OK(wfc_rules_add_tile(rules, name, weights[i], &tile, &error));
        for (uint32_t face = 0; face < 4; face++) {
            ASSERT_OK(wfc_rules_set_socket(rules, name, face, "any", 0, &error));
        }
    }
    wfc_model *model;
    ASSERT_OK(wfc_model_create_tiled(rules, NULL, NULL, &model, &error));
    wfc_rules_destroy(rules);
    return model;
}

wfc_model *learn(const char *art, uint32_t pattern_size, uint32_t symmetry) {
    wfc_grid *sample = grid_from_art(art);
    wfc_learn_options options = {.struct_size = sizeof options, .symmetry = symmetry};
    wfc_model *model;
    if (pattern_size == 1) {
        ASSERT_OK(wfc_model_create_adjacent(&sample, 1, &options, &model, &error));
    } else {
        ASSERT_OK(wfc_model_create_overlapping(&sample, 1, pattern_size, &options, &model, &error));
    }
    wfc_grid_destroy(sample);
    return model;
}

void add_demand(problem *task, demand rule) {
    task->demands[task->demand_count++] = rule;
}

wfc_outcome run(wfc_solver *solver) {
    wfc_outcome outcome;
    ASSERT_OK(wfc_solver_run(solver, &outcome, &error));
    return outcome;
}

wfc_grid *result_of(const wfc_solver *solver) {
    wfc_grid *result;
    ASSERT_OK(wfc_solver_result(solver, &result, &error));
    return result;
}

void assert_same_end(wfc_solver *one, wfc_solver *other, const problem *task) {
    wfc_outcome outcome = run(one);
    cr_assert_eq(run(other), outcome, "%s: outcomes differ", describe(task));
    cr_assert_eq(stats_of(one).decisions, stats_of(other).decisions, "%s: decisions differ",
                 describe(task));
    if (outcome == WFC_SOLVED) {
        wfc_grid *first = result_of(one);
        wfc_grid *second = result_of(other);
        cr_assert(grids_equal(first, second), "%s: outputs differ", describe(task));
        wfc_grid_destroy(first);
        wfc_grid_destroy(second);
    }
}
