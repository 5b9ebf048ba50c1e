// A model, a space and all that is asked of the output, in a form that can be given to a solver and
// judged without one. Values are the letters from 'a' on, and a set of them is one bit for each.
#ifndef WFC_TESTS_CONSTRAINTS_PROBLEM_H
#define WFC_TESTS_CONSTRAINTS_PROBLEM_H

#include "support/support.h"

#include <wfc/wfc.h>

enum { LETTERS = 4, MOST_DEMANDS = 8, MOST_CELLS = 140 * 140, MOST_EDGES = 600 };

// A sample in which 'b' always lies between 'a' and 'c'.
#define ISLANDS                                                                                    \
    "aaaaaaaaa/aaaabaaaa/aabbcbaaa/abccccbaa/aabccccba/abcccccba/abcccbbaa/aabbbaaaa/aaaaaaaaa"

// Floors of 'b' in rock.
#define ROOMS                                                                                      \
    "aaaaaaaaaaa/abbbaaabbba/abbbbbbbbba/abbbaaabbba/aabaaaaabaa/aabaaaaabaa/abbbaaabbba/"         \
    "abbbbbbbbba/abbbaaabbba/aaaaaaaaaaa"

enum { A = 1, B = 2, C = 4 }; // Sets of one value.

typedef enum demand_kind { CONNECT, AMOUNT, APART, RUN, MIRROR, OWN, WEIGHT, KINDS } demand_kind;

typedef struct demand {
    demand_kind kind;
    uint32_t set;
    // AMOUNT's limits. The others have at most `low`: a distance, a length, a coordinate, a factor,
    // or for OWN, a difference of indices at which no two cells may both hold the set's one value.
    uint32_t low, high;
    bool no_loops, has_exits;
    uint32_t exits[LETTERS];
    uint32_t cells[3], cell_count;
    bool swaps;  // MIRROR: 'a' and 'b' are each other's images.
    bool varies; // WEIGHT: from cell to cell.
} demand;

typedef struct problem {
    wfc_model *model;
    uint32_t letters; // The set that the model has.
    wfc_solver_options options;

    uint32_t lattice, wrap, size[3], count;
    bool has_mask;
    uint8_t mask[MOST_CELLS];
    wfc_edge edges[MOST_EDGES];
    uint32_t edge_count;

    // Sets, or 0 for none.
    uint8_t pins[MOST_CELLS];
    uint32_t borders[6], shore;
    demand demands[MOST_DEMANDS];
    uint32_t demand_count;
} problem;

static inline bool exists(const problem *task, uint32_t cell) {
    return !task->has_mask || task->mask[cell];
}

static inline uint32_t set_of(uint32_t value) {
    return 1U << (value - 'a');
}

// A problem on a square grid that asks nothing yet. It takes over the model.
problem *problem_create(wfc_model *model, uint32_t width, uint32_t height);
void problem_destroy(problem *task);

// Names the problem for the message of a failure. Valid until the next call.
const char *describe(const problem *task);

// A solver without the problem's pins, borders and demands, and one with them.
wfc_solver *bare_solver(const problem *task);
wfc_solver *problem_solver(const problem *task);

// The demand must outlive the solver.
wfc_status give_demand(const problem *task, const demand *rule, wfc_solver *solver,
                       wfc_error *error);

// Changes a pin in both. The empty set removes it.
void repin(problem *task, wfc_solver *solver, uint32_t cell, uint32_t set);

// Tiles that fit everywhere, one for each weight.
wfc_model *free_tiles(const double *weights, uint32_t count);

// With a pattern size of 1, the adjacent model.
wfc_model *learn(const char *art, uint32_t pattern_size, uint32_t symmetry);

void add_demand(problem *task, demand rule);

wfc_outcome run(wfc_solver *solver);
wfc_grid *result_of(const wfc_solver *solver);

// Runs both, and asserts that they end alike.
void assert_same_end(wfc_solver *one, wfc_solver *other, const problem *task);

#endif
