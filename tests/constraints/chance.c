#include "constraints/chance.h"

#include "base/random.h"

#include <stdlib.h>

static uint64_t generator;

uint32_t roll(uint32_t bound) {
    return random_below(&generator, bound);
}

static bool one_in(uint32_t count) {
    return roll(count) == 0;
}

uint64_t rounds(uint64_t usual) {
    const char *factor = getenv("WFC_TEST_ROUNDS");
    return factor == NULL ? usual : usual * strtoull(factor, NULL, 10);
}

uint32_t random_cell(const problem *task) {
    uint32_t cell = roll(task->count);
    return exists(task, cell) ? cell : 0;
}

uint32_t random_set(const problem *task) {
    uint32_t set = (one_in(2) ? 1U << roll(LETTERS) : roll(1 << LETTERS)) & task->letters;
    return set != 0 ? set : random_set(task);
}

// Beyond a tiny space, 'a' fits next to anything, so that most problems have an output.
static wfc_model *random_tiled(uint32_t lattice, scale size) {
    wfc_rules_options options = {sizeof options, lattice, lattice == WFC_LATTICE_GRAPH ? 2 : 0,
                                 NULL};
    wfc_rules *rules;
    ASSERT_OK(wfc_rules_create(&options, &rules, &error));
    static const char *const NAMES[] = {"a", "b", "c", "d"};
    uint32_t count = size == TINY ? 2 + roll(2) : 3 + roll(2);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t value = 'a' + i;
        wfc_tile_options tile = {.struct_size = sizeof tile, .value_count = 1, .values = &value};
        ASSERT_OK(wfc_rules_add_tile(rules, NAMES[i], roll(5) + (i == 0), &tile, &error));
    }
    uint32_t axes = lattice == WFC_LATTICE_SQUARE || lattice == WFC_LATTICE_GRAPH ? 2 : 3;
    for (uint32_t i = 0; i < count * count * axes; i++) {
        uint32_t first = i % count;
        uint32_t second = i / count % count;
        if (!one_in(4) || first + second == 0 || (size != TINY && first * second == 0)) {
            ASSERT_OK(wfc_rules_add_pair(rules, NAMES[first], 0, i / count / count * 2,
                                         NAMES[second], 0, WFC_PAIR_FIXED, &error));
        }
    }
    wfc_model *model;
    ASSERT_OK(wfc_model_create_tiled(rules, NULL, NULL, &model, &error));
    wfc_rules_destroy(rules);
    return model;
}

static wfc_model *random_learned(uint32_t lattice, uint32_t pattern_size, scale size) {
    uint32_t side = size == TINY ? 4 : lattice == WFC_LATTICE_CUBIC ? 4 : 8;
    uint32_t depth = lattice == WFC_LATTICE_CUBIC ? side : 1;
    uint32_t letters = pattern_size > 2 || depth > 1 ? 2 : 3;
    wfc_grid *sample;
    ASSERT_OK(wfc_grid_create(side, side, depth, NULL, NULL, &sample, &error));
    for (uint32_t i = 0; i < side * side * depth; i++) {
        wfc_grid_edit(sample)[i] = 'a' + (i < 2 ? i : one_in(2) ? 0 : roll(letters));
    }
    wfc_learn_options options = {.struct_size = sizeof options,
                                 .symmetry = size == TINY && one_in(2) ? 0 : WFC_SYMMETRY_ALL,
                                 .wrap = WFC_WRAP_X | WFC_WRAP_Y | (depth > 1 ? WFC_WRAP_Z : 0),
                                 .lattice = lattice};
    wfc_model *model;
    if (pattern_size == 1) {
        ASSERT_OK(wfc_model_create_adjacent(&sample, 1, &options, &model, &error));
    } else {
        ASSERT_OK(wfc_model_create_overlapping(&sample, 1, pattern_size, &options, &model, &error));
    }
    wfc_grid_destroy(sample);
    return model;
}

static wfc_model *random_model(uint32_t lattice, scale size) {
    uint32_t kind = roll(lattice <= WFC_LATTICE_CUBIC ? 4 : 2);
    if (kind == 0 || lattice == WFC_LATTICE_GRAPH) {
        return random_tiled(lattice, size);
    }
    return random_learned(lattice, kind == 3 && lattice == WFC_LATTICE_CUBIC ? 2 : kind, size);
}

static void shape_graph(problem *task, scale size) {
    task->size[0] = task->count = size == TINY ? 1 + roll(8) : 50 + roll(200);
    task->size[1] = 1;
    task->edge_count = size == TINY ? roll(2 * task->count) : 2 * task->count;
    for (uint32_t i = 0; i < task->edge_count; i++) {
        uint32_t from = size == TINY ? roll(task->count) : i / 2;
        uint32_t stride = size == TINY ? roll(task->count) : 1 + i % 2 * (1 + roll(9));
        task->edges[i] = (wfc_edge){from, (from + stride) % task->count, roll(2)};
    }
}

static void shape_grid(problem *task, scale size) {
    bool is_cubic = task->lattice == WFC_LATTICE_CUBIC;
    uint32_t *sides = task->size;
    uint32_t longest = roll(2);
    sides[longest] = size == TINY ? 1 + roll(4) : size == MEDIUM ? 6 + roll(14) : 68 + roll(40);
    sides[!longest] = size == TINY ? 1 + roll(3) : size == MEDIUM || one_in(2) ? 6 + roll(8) : 68;
    if (is_cubic) {
        sides[longest] = size == LARGE ? 36 : sides[longest] / 2 + 1;
        sides[!longest] = size == TINY ? 1 + roll(2) : 4 + roll(4);
        sides[2] = size == TINY ? 2 : 2 + roll(3);
    }
    task->wrap = one_in(2) ? 0 : roll(is_cubic ? 8 : 4);
    uint32_t shifted = task->lattice <= WFC_LATTICE_HEX_EVEN_ROWS;
    if (task->lattice > WFC_LATTICE_CUBIC && sides[shifted] % 2 == 1) {
        task->wrap &= ~(1U << shifted);
    }
    task->count = sides[0] * sides[1] * sides[2];
    task->has_mask = one_in(4);
    uint32_t cells_per_hole = size == TINY || one_in(2) ? 3 : 30;
    for (uint32_t cell = 0; cell < task->count; cell++) {
        task->mask[cell] = cell == 0 || !one_in(cells_per_hole);
    }
}

// On a larger space, sets that must be rare lack 'a', and those that must be joined have it.
static demand random_demand(const problem *task, scale size) {
    demand rule = {.kind = roll(KINDS), .set = random_set(task)};
    uint32_t rare = size == TINY ? rule.set : rule.set & ~1U ? rule.set & ~1U : 2;
    uint32_t thickest = wfc_model_pattern_size(task->model);
    switch (rule.kind) {
    case CONNECT:
        rule.no_loops = one_in(size == TINY ? 3 : 6);
        rule.set = rule.no_loops ? rare : rule.set | (size != TINY);
        rule.has_exits = one_in(3);
        for (uint32_t i = 0; i < LETTERS; i++) {
            rule.exits[i] = size != TINY && i == 0 ? 63 : roll(64) | 1U << roll(4);
        }
        rule.cell_count = one_in(2) ? 0 : 1 + roll(3);
        for (uint32_t i = 0; i < rule.cell_count; i++) {
            rule.cells[i] = random_cell(task);
        }
        return rule;
    case AMOUNT:
        rule.set = rare;
        rule.low = roll(size == TINY ? task->count + 2 : task->count / 5);
        rule.high = one_in(4) ? UINT32_MAX : rule.low + roll(3) * (1 + task->count / 50);
        return rule;
    case APART:
    case RUN:
        rule.set = rare;
        rule.low = roll(4) + (size != TINY && rule.kind == RUN);
        return rule.kind == RUN && task->lattice == WFC_LATTICE_GRAPH ? random_demand(task, size)
                                                                      : rule;
    case MIRROR:
        rule.low = roll(2);
        rule.swaps = size == TINY && one_in(3);
        return task->lattice > WFC_LATTICE_CUBIC || task->size[rule.low] < thickest
                   ? random_demand(task, size)
                   : rule;
    case OWN:
        rule.set = rare & ~(rare - 1);
        rule.low = 1 + roll(task->size[0] + 2);
        return rule;
    default:
        rule.low = roll(4);
        rule.varies = one_in(2);
        return rule;
    }
}

problem *random_problem(uint64_t seed, scale size) {
    generator = hash_with(seed, size);
    uint32_t lattice = one_in(2) ? WFC_LATTICE_SQUARE : one_in(4) ? WFC_LATTICE_CUBIC : 2 + roll(6);
    problem *task = problem_create(random_model(lattice, size), 1, 1);
    task->lattice = lattice;
    task->options.seed = seed;
    task->options.heuristic = roll(3);
    task->options.matching = roll(3);
    task->options.propagate_fully = one_in(4);
    (lattice == WFC_LATTICE_GRAPH ? shape_graph : shape_grid)(task, size);
    task->options.effort_limit = size == TINY ? 0 : 100000 + 200 * task->count;

    for (uint32_t count = roll(3); count > 0; count--) {
        uint32_t cell = random_cell(task);
        task->pins[cell] = (uint8_t)random_set(task);
    }
    if (lattice != WFC_LATTICE_GRAPH) {
        task->shore = one_in(6) ? random_set(task) | (size != TINY) : 0;
        uint32_t side = roll(lattice == WFC_LATTICE_CUBIC ? 6 : 4);
        task->borders[side] = one_in(4) ? random_set(task) | (size != TINY) : 0;
    }
    for (uint32_t count = 1 + roll(3); count > 0; count--) {
        add_demand(task, random_demand(task, size));
    }
    return task;
}
