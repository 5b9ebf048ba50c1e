#include "constraints/judge.h"

#include "support/shape.h"

enum { MOST_CELLS_TRIED = 12 };

void locate(const problem *task, uint32_t cell, int32_t at[3]) {
    for (uint32_t i = 0; i < 3; cell /= task->size[i++]) {
        at[i] = (int32_t)(cell % task->size[i]);
    }
}

static uint32_t cell_at(const problem *task, const int32_t at[3]) {
    uint32_t cell = 0;
    for (uint32_t i = 3; i-- > 0;) {
        int32_t size = (int32_t)task->size[i];
        if ((at[i] < 0 || at[i] >= size) && !(task->wrap >> i & 1)) {
            return WFC_NO_CELL;
        }
        cell = cell * task->size[i] + (uint32_t)((at[i] + 4 * size) % size);
    }
    return cell;
}

uint32_t mirror_image(const problem *task, uint32_t cell, uint32_t coordinate) {
    int32_t at[3];
    locate(task, cell, at);
    at[coordinate] = (int32_t)task->size[coordinate] - 1 - at[coordinate];
    return cell_at(task, at);
}

static bool is_boxy(const problem *task) {
    return task->lattice == WFC_LATTICE_SQUARE || task->lattice == WFC_LATTICE_CUBIC;
}

// Every space as a graph, with the cells that a mask leaves out. A test has a process of its own.
static wfc_edge edges[3 * MOST_CELLS];
static uint32_t edge_count;
static uint32_t forward[MOST_CELLS][3];

static void list_edges(const problem *task) {
    shape cells = {.lattice = task->lattice,
                   .size = {task->size[0], task->size[1], task->size[2]},
                   .wrap = task->wrap};
    if (task->lattice != WFC_LATTICE_GRAPH) {
        shape_link(&cells);
    }
    edge_count = cells.edges != NULL ? cells.edge_count : task->edge_count;
    memcpy(edges, cells.edges != NULL ? cells.edges : task->edges, edge_count * sizeof *edges);
    shape_free(&cells);
    memset(forward, 0xFF, task->count * sizeof *forward);
    for (const wfc_edge *edge = edges; edge != edges + edge_count; edge++) {
        forward[edge->from][edge->axis] = edge->to;
    }
}

// The window whose first cell this is. One that is not whole, or not yet filled, passes.
static bool window_fits(const problem *task, const uint32_t *values, uint32_t cell) {
    int32_t side = (int32_t)wfc_model_pattern_size(task->model);
    int32_t volume = side * side * (task->lattice == WFC_LATTICE_CUBIC ? side : 1);
    int32_t first[3];
    uint32_t window[27];
    locate(task, cell, first);
    for (int32_t i = 0; i < volume; i++) {
        int32_t at[] = {first[0] + i % side, first[1] + i / side % side,
                        first[2] + i / side / side};
        uint32_t covered = cell_at(task, at);
        if (covered == WFC_NO_CELL || values[covered] == 0) {
            return true;
        }
        window[i] = values[covered];
    }
    return wfc_model_find_state(task->model, window) != WFC_NO_STATE;
}

static bool obeys_model(const problem *task, const uint32_t *values) {
    const wfc_model *model = task->model;
    for (uint32_t cell = 0; cell < task->count; cell++) {
        if (!window_fits(task, values, cell)) {
            return false;
        }
    }
    for (const wfc_edge *edge = edges; edge != edges + edge_count; edge++) {
        if (wfc_model_pattern_size(model) == 1 && values[edge->from] && values[edge->to] &&
            !wfc_model_allows(model, wfc_model_find_state(model, &values[edge->from]),
                              2 * edge->axis, wfc_model_find_state(model, &values[edge->to]))) {
            return false;
        }
    }
    return true;
}

static bool is_in(uint32_t set, uint32_t value) {
    return value != 0 && (set & set_of(value)) != 0;
}

static uint32_t allowed_in(const problem *task, uint32_t cell) {
    uint32_t allowed = task->letters;
    int32_t at[3];
    locate(task, cell, at);
    for (uint32_t side = 0; side < (task->size[2] > 1 ? 6U : 4U); side++) {
        uint32_t border = task->borders[side] != 0 ? task->borders[side] : task->shore;
        if (border != 0 && (uint32_t)at[side / 2] == side % 2 * (task->size[side / 2] - 1)) {
            allowed &= border;
        }
    }
    return task->pins[cell] != 0 ? task->pins[cell] : allowed;
}

static bool obeys_pins(const problem *task, const uint32_t *values) {
    for (uint32_t cell = 0; cell < task->count; cell++) {
        if (exists(task, cell) ? !is_in(allowed_in(task, cell), values[cell]) : values[cell] != 0) {
            return false;
        }
    }
    for (const wfc_edge *edge = edges; edge != edges + edge_count; edge++) {
        uint32_t land = exists(task, edge->from) ? edge->from : edge->to;
        if (task->shore != 0 && exists(task, edge->from) != exists(task, edge->to) &&
            task->pins[land] == 0 && !is_in(task->shore, values[land])) {
            return false;
        }
    }
    return true;
}

static uint32_t root_of(uint32_t *parents, uint32_t cell) {
    while (parents[cell] != cell) {
        cell = parents[cell] = parents[parents[cell]];
    }
    return cell;
}

static bool has_exit(const demand *rule, uint32_t value, uint32_t direction) {
    return is_in(rule->set, value) &&
           (!rule->has_exits || rule->exits[value - 'a'] >> direction & 1);
}

static bool is_connected(const problem *task, const demand *rule, const uint32_t *values) {
    static uint32_t parents[MOST_CELLS];
    for (uint32_t cell = 0; cell < task->count; cell++) {
        parents[cell] = cell;
    }
    for (const wfc_edge *edge = edges; edge != edges + edge_count; edge++) {
        if (edge->from != edge->to && has_exit(rule, values[edge->from], 2 * edge->axis) &&
            has_exit(rule, values[edge->to], 2 * edge->axis + 1)) {
            uint32_t root = root_of(parents, edge->from);
            if (rule->no_loops && root == root_of(parents, edge->to)) {
                return false;
            }
            parents[root_of(parents, edge->to)] = root;
        }
    }
    for (uint32_t i = 0; i < rule->cell_count; i++) {
        if (!is_in(rule->set, values[rule->cells[i]]) ||
            root_of(parents, rule->cells[i]) != root_of(parents, rule->cells[0])) {
            return false;
        }
    }
    uint32_t regions = 0;
    for (uint32_t cell = 0; cell < task->count; cell++) {
        regions += is_in(rule->set, values[cell]) && parents[cell] == cell;
    }
    return rule->cell_count > 0 || regions <= 1;
}

// Each cell learns of its nearest member, one step a round. Two members are too near if the cells
// that know of them touch soon enough.
static bool is_apart_by_steps(const problem *task, const demand *rule, const uint32_t *values) {
    static uint32_t nearest[MOST_CELLS];
    static uint32_t steps[MOST_CELLS];
    for (uint32_t cell = 0; cell < task->count; cell++) {
        nearest[cell] = cell;
        steps[cell] = is_in(rule->set, values[cell]) ? 0 : rule->low;
    }
    for (uint32_t round = 0; round < 2 * rule->low; round++) {
        for (const wfc_edge *edge = edges; edge != edges + edge_count; edge++) {
            uint32_t from = round % 2 ? edge->from : edge->to;
            uint32_t to = round % 2 ? edge->to : edge->from;
            if (nearest[from] != nearest[to] && steps[from] + 1 + steps[to] < rule->low) {
                return false;
            }
            if (steps[from] + 1 < steps[to]) {
                steps[to] = steps[from] + 1;
                nearest[to] = nearest[from];
            }
        }
    }
    return true;
}

static bool is_alone_in_box(const problem *task, const demand *rule, const uint32_t *values,
                            uint32_t cell) {
    int32_t reach = rule->low == 0 ? 0 : (int32_t)rule->low - 1;
    int32_t side = 2 * reach + 1;
    int32_t middle[3];
    locate(task, cell, middle);
    for (int32_t i = 0; i < side * side * side; i++) {
        int32_t at[] = {middle[0] - reach + i % side, middle[1] - reach + i / side % side,
                        middle[2] - reach + i / side / side};
        uint32_t other = cell_at(task, at);
        if (other != WFC_NO_CELL && other != cell && is_in(rule->set, values[other])) {
            return false;
        }
    }
    return true;
}

static bool starts_no_long_run(const problem *task, const demand *rule, const uint32_t *values,
                               uint32_t cell) {
    for (uint32_t axis = 0; axis < wfc_model_axis_count(task->model); axis++) {
        uint32_t length = 0;
        uint32_t next = cell;
        do {
            length++;
            next = forward[next][axis];
        } while (next != WFC_NO_CELL && next != cell && is_in(rule->set, values[next]));
        if (length > rule->low) {
            return false;
        }
    }
    return true;
}

static bool holds_at(const problem *task, const demand *rule, const uint32_t *values,
                     uint32_t cell) {
    uint32_t value = values[cell];
    if (rule->kind == MIRROR) {
        uint32_t image = values[mirror_image(task, cell, rule->low)];
        return value == 0 || image == 0 ||
               image == (rule->swaps && value <= 'b' ? 'a' + 'b' - value : value);
    }
    if (!is_in(rule->set, value)) {
        return true;
    }
    switch (rule->kind) {
    case APART:
        return !is_boxy(task) || is_alone_in_box(task, rule, values, cell);
    case RUN:
        return starts_no_long_run(task, rule, values, cell);
    case OWN:
        return cell < rule->low || values[cell - rule->low] != value;
    default:
        return true;
    }
}

static bool holds(const problem *task, const demand *rule, const uint32_t *values) {
    uint32_t members = 0;
    for (uint32_t cell = 0; cell < task->count; cell++) {
        members += is_in(rule->set, values[cell]);
        if (!holds_at(task, rule, values, cell)) {
            return false;
        }
    }
    switch (rule->kind) {
    case CONNECT:
        return is_connected(task, rule, values);
    case AMOUNT:
        return members >= rule->low && members <= rule->high;
    case APART:
        return is_boxy(task) || is_apart_by_steps(task, rule, values);
    default:
        return true;
    }
}

static const char *find_broken_demand(const problem *task, const uint32_t *values) {
    static const char *const NAMES[] = {"a connection", "an amount", "a distance",
                                        "a run",        "a mirror",  "the caller's own rule"};
    for (uint32_t i = 0; i < task->demand_count; i++) {
        if (!holds(task, &task->demands[i], values)) {
            return NAMES[task->demands[i].kind];
        }
    }
    return obeys_pins(task, values) ? NULL : "a pin or a border";
}

const char *find_fault(const problem *task, const uint32_t *values) {
    list_edges(task);
    return obeys_model(task, values) ? find_broken_demand(task, values) : "the model";
}

bool can_try_all(const problem *task) {
    uint32_t side = wfc_model_pattern_size(task->model);
    bool shows_all = side == 1 || !task->has_mask;
    for (uint32_t i = 0; i < wfc_model_axis_count(task->model) && side > 1; i++) {
        shows_all &= task->size[i] >= side || task->wrap >> i & 1;
    }
    return shows_all && task->count <= MOST_CELLS_TRIED;
}

static bool can_finish(const problem *task, uint32_t *values, uint32_t cell) {
    if (cell == task->count) {
        return find_broken_demand(task, values) == NULL;
    }
    if (!exists(task, cell)) {
        return can_finish(task, values, cell + 1);
    }
    for (values[cell] = 'a'; values[cell] < 'a' + LETTERS; values[cell]++) {
        if (is_in(allowed_in(task, cell), values[cell]) && obeys_model(task, values) &&
            can_finish(task, values, cell + 1)) {
            return true;
        }
    }
    values[cell] = 0;
    return false;
}

bool has_solution(const problem *task) {
    uint32_t values[MOST_CELLS_TRIED] = {0};
    list_edges(task);
    return can_finish(task, values, 0);
}

wfc_outcome run_and_judge(const problem *task, wfc_solver *solver) {
    wfc_outcome outcome = run(solver);
    if (outcome == WFC_SOLVED) {
        wfc_grid *result = result_of(solver);
        const char *fault = find_fault(task, wfc_grid_values(result));
        cr_expect_null(fault, "%s: the output breaks %s", describe(task), fault);
        wfc_grid_destroy(result);
    } else if (can_try_all(task)) {
        cr_expect(outcome == WFC_UNSATISFIABLE && !has_solution(task), "%s: wrongly, %s",
                  describe(task), wfc_solver_explain(solver));
    }
    return outcome;
}

wfc_grid *solve(const problem *task, wfc_solver *solver) {
    cr_assert_eq(run_and_judge(task, solver), WFC_SOLVED, "%s: %s", describe(task),
                 wfc_solver_explain(solver));
    return result_of(solver);
}

wfc_grid *solve_with(problem *task, uint64_t seed) {
    task->options.seed = seed;
    wfc_solver *solver = problem_solver(task);
    wfc_grid *result = solve(task, solver);
    wfc_solver_destroy(solver);
    return result;
}

void assert_always_solves(problem *task, uint64_t count) {
    for (uint64_t seed = 0; seed < count; seed++) {
        wfc_grid_destroy(solve_with(task, seed));
    }
    problem_destroy(task);
}
