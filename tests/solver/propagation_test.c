// Holds each step of the solver to the textbook propagator.
#include "solver/runs.h"
#include "support/textbook.h"

#include <math.h>

typedef struct trial {
    const puzzle *game;
    const wfc_solver_options *options;
    uint32_t cell_count;
    bool *domains;    // The solver's, by cell and then state.
    textbook *first;  // With nothing decided.
    textbook *before; // The solver's domains before the step, propagated.
    textbook *after;
} trial;

typedef struct coverage {
    uint32_t decisions, bans, recoveries;
} coverage;

static bool *domain_of(const trial *test, uint32_t cell) {
    return test->domains + (size_t)cell * test->game->value_count;
}

static void read_domains(trial *test, wfc_solver *solver) {
    uint32_t states = test->game->value_count;
    wfc_possibility *left = must_allocate(states, sizeof *left);
    for (uint32_t cell = 0; cell < test->cell_count; cell++) {
        // To the textbook, a hole is a cell that touches nothing.
        memset(domain_of(test, cell), !shape_has(&test->game->cells, cell), states);
        for (uint32_t i = wfc_solver_possibilities(solver, cell, left, states); i-- > 0;) {
            domain_of(test, cell)[left[i].value] = true;
        }
    }
    free(left);
}

// The cell's one state in the solver, or WFC_NO_STATE.
static uint32_t decided_state(const trial *test, uint32_t cell) {
    uint32_t count = 0;
    uint32_t last = 0;
    for (uint32_t state = 0; state < test->game->value_count; state++) {
        count += domain_of(test, cell)[state];
        last = domain_of(test, cell)[state] ? state : last;
    }
    return count == 1 ? last : WFC_NO_STATE;
}

// The solver must keep all that the textbook does, and if it propagates fully, no more.
static bool agrees(const trial *test, textbook *book) {
    bool is_exact = test->options->propagate_fully;
    if (!textbook_propagate(book)) {
        return !is_exact;
    }
    for (uint32_t cell = 0; cell < test->cell_count; cell++) {
        for (uint32_t state = 0; state < test->game->value_count; state++) {
            bool is_kept = domain_of(test, cell)[state];
            if (textbook_allows(book, cell, state) ? !is_kept : is_kept && is_exact) {
                return false;
            }
        }
    }
    return true;
}

static double key_of(const trial *test, uint32_t cell) {
    uint32_t heuristic = test->options->heuristic;
    return heuristic == WFC_HEURISTIC_ENTROPY  ? textbook_entropy(test->before, cell)
           : heuristic == WFC_HEURISTIC_FEWEST ? log2(textbook_count(test->before, cell))
                                               : cell;
}

static bool is_open(const trial *test, uint32_t cell) {
    return shape_has(&test->game->cells, cell) && textbook_count(test->before, cell) > 1;
}

// The solver's logarithms are in 256ths.
static bool is_first_by_heuristic(const trial *test, uint32_t cell) {
    bool is_first = is_open(test, cell);
    for (uint32_t other = 0; other < test->cell_count; other++) {
        is_first &= !is_open(test, other) || key_of(test, cell) < key_of(test, other) + 4.0 / 256;
    }
    return is_first;
}

static bool follows_from_a_decision(const trial *test, bool keeps_order) {
    for (uint32_t cell = 0; cell < test->cell_count; cell++) {
        uint32_t state = decided_state(test, cell);
        if (state != WFC_NO_STATE && (!keeps_order || is_first_by_heuristic(test, cell))) {
            textbook_copy(test->after, test->before);
            textbook_collapse(test->after, cell, state);
            if (agrees(test, test->after)) {
                return true;
            }
        }
    }
    return false;
}

// Only a choice that fails may be banned.
static bool follows_from_a_ban(const trial *test) {
    for (uint32_t cell = 0; cell < test->cell_count; cell++) {
        for (uint32_t state = 0; state < test->game->value_count; state++) {
            if (!textbook_allows(test->before, cell, state) || domain_of(test, cell)[state]) {
                continue;
            }
            textbook_copy(test->after, test->before);
            textbook_ban(test->after, cell, state);
            if (agrees(test, test->after)) {
                textbook_copy(test->after, test->before);
                textbook_collapse(test->after, cell, state);
                if (!textbook_propagate(test->after)) {
                    return true;
                }
            }
        }
    }
    return false;
}

// However much is put off, nothing is left beside a decided cell that it forbids.
static bool decided_cells_are_obeyed(const trial *test) {
    const puzzle *game = test->game;
    bool is_obeyed = true;
    for (uint32_t i = 0; i < game->cells.edge_count; i++) {
        wfc_edge edge = game->cells.edges[i];
        uint32_t from = decided_state(test, edge.from);
        uint32_t to = decided_state(test, edge.to);
        for (uint32_t state = 0; state < game->value_count; state++) {
            is_obeyed &= from == WFC_NO_STATE || !domain_of(test, edge.to)[state] ||
                         *puzzle_pair(game, edge.axis, from, state);
            is_obeyed &= to == WFC_NO_STATE || !domain_of(test, edge.from)[state] ||
                         *puzzle_pair(game, edge.axis, state, to);
        }
    }
    return is_obeyed;
}

static void adopt_domains(trial *test) {
    textbook_copy(test->before, test->first);
    for (uint32_t cell = 0; cell < test->cell_count; cell++) {
        for (uint32_t state = 0; state < test->game->value_count; state++) {
            if (!domain_of(test, cell)[state]) {
                textbook_ban(test->before, cell, state);
            }
        }
    }
}

static void check_step(trial *test, wfc_solver_statistics earlier, wfc_solver_statistics now,
                       coverage *seen) {
    bool is_exact = test->options->propagate_fully;
    unsigned long long seed = test->options->seed;
    if (now.decisions == earlier.decisions) {
        cr_assert(agrees(test, test->before), "seed %llu", seed);
    } else if (now.contradictions == earlier.contradictions) {
        // Repair changes the order.
        cr_assert(follows_from_a_decision(test, is_exact && now.repairs == 0), "seed %llu", seed);
        seen->decisions++;
    } else if (is_exact && now.contradictions == earlier.contradictions + 1 && now.repairs == 0) {
        cr_assert(follows_from_a_ban(test), "seed %llu", seed);
        seen->bans++;
    } else {
        seen->recoveries++;
    }
    cr_assert(decided_cells_are_obeyed(test), "seed %llu", seed);
    adopt_domains(test);
    cr_assert(agrees(test, test->before), "seed %llu left something to propagate", seed);
}

static void follow_run(const puzzle *game, const wfc_solver_options *options, coverage *seen) {
    enum { MOST_STEPS = 40 };
    uint32_t count = shape_count(&game->cells);
    trial test = {game,
                  options,
                  count,
                  must_allocate((size_t)count * game->value_count, sizeof(bool)),
                  textbook_create(game->model, &game->cells),
                  textbook_create(game->model, &game->cells),
                  textbook_create(game->model, &game->cells)};
    wfc_solver *solver = start(game, options);
    if (!textbook_propagate(test.first)) {
        cr_assert_eq(step(solver), WFC_UNSATISFIABLE);
        cr_assert_eq(stats_of(solver).decisions, 0);
    }
    textbook_copy(test.before, test.first);
    wfc_outcome outcome = WFC_IN_PROGRESS;
    for (uint32_t i = 0; i < MOST_STEPS && outcome == WFC_IN_PROGRESS; i++) {
        wfc_solver_statistics earlier = stats_of(solver);
        outcome = step(solver);
        if (outcome <= WFC_SOLVED) {
            cr_assert(outcome == WFC_SOLVED || stats_of(solver).decisions == earlier.decisions + 1);
            read_domains(&test, solver);
            check_step(&test, earlier, stats_of(solver), seen);
        }
    }
    wfc_solver_destroy(solver);
    free(test.domains);
    textbook_destroy(test.first);
    textbook_destroy(test.before);
    textbook_destroy(test.after);
}

// A kernel is made for each word count with four and with six directions; graphs take the general
// one.
static void follow_runs(uint32_t fewest_states, uint32_t most_states, uint32_t puzzle_count) {
    static const uint32_t LATTICES[] = {WFC_LATTICE_SQUARE, WFC_LATTICE_CUBIC, WFC_LATTICE_GRAPH,
                                        WFC_LATTICE_AUTO};
    coverage seen = {0};
    for (uint32_t number = 0; number < puzzle_count; number++) {
        uint64_t random = hash_with(most_states, number);
        uint32_t states = number == 0 ? fewest_states
                          : number == 1
                              ? most_states
                              : fewest_states + random_below(&random, most_states - fewest_states);
        shape cells = random_shape(LATTICES[number % 4], most_states > 128 ? 12 : 30, &random);
        puzzle game = socket_tiles(cells, states, &random);
        for (uint32_t is_exact = 0; is_exact < 2; is_exact++) {
            follow_run(
                &game,
                SOLVING(.seed = number, .heuristic = number % 3, .propagate_fully = is_exact),
                &seen);
        }
        puzzle_free(&game);
    }
    cr_assert_gt(seen.decisions, 2 * puzzle_count);
    cr_assert_gt(seen.bans, 0);
    cr_assert_gt(seen.recoveries, 0);
}

Test(propagation, few_states) {
    follow_runs(2, 12, 400);
}

Test(propagation, one_word) {
    follow_runs(13, 64, 120);
}

Test(propagation, two_words) {
    follow_runs(65, 128, 24);
}

Test(propagation, four_words) {
    follow_runs(129, 256, 16);
}

Test(propagation, eight_words) {
    follow_runs(257, 512, 8);
}

Test(propagation, by_sides) {
    follow_runs(513, 700, 8);
}

Test(propagation, every_vector_level_gives_the_same_run) {
    static const uint32_t STATES[] = {40, 64, 100, 200, 400, 600, 1100};
    for (uint32_t i = 0; i < 2 * LENGTH(STATES); i++) {
        uint64_t random = i;
        shape cells = i % 2 ? grid_shape(WFC_LATTICE_CUBIC, 5, 4, 4, 0, 0, NULL)
                            : square_shape(14, 11, WFC_WRAP_X);
        puzzle game = socket_tiles(cells, STATES[i / 2], &random);
        wfc_solver_options *options =
            SOLVING(.seed = i, .effort_limit = 100000, .simd = WFC_SIMD_PORTABLE);
        wfc_solver *portable = start(&game, options);
        cr_assert_eq(stats_of(portable).simd, WFC_SIMD_PORTABLE);
        for (options->simd++; options->simd <= WFC_SIMD_AVX512; options->simd++) {
            wfc_solver *solver = start(&game, options);
            cr_assert_leq(stats_of(solver).simd, options->simd);
            assert_same_run(portable, solver);
            cr_assert_eq(stats_of(solver).work, stats_of(portable).work);
            wfc_solver_destroy(solver);
        }
        cr_assert_gt(stats_of(portable).decisions, 20);
        wfc_solver_destroy(portable);
        puzzle_free(&game);
    }
}
