// The target for sequences of calls. An input is a script: a byte picks an action, which takes its
// arguments from the bytes that follow and first makes any object that it lacks. An object that
// could not be made is passed on as NULL.
#ifndef WFC_TESTS_FUZZ_API_H
#define WFC_TESTS_FUZZ_API_H

#include "constraints/judge.h"
#include "fuzz/referee.h"

enum { SAMPLE_COUNT = 2, MOST_JUDGED_CELLS = 6400 };

// A solver, and all that has been asked of it.
typedef struct attempt {
    wfc_solver *solver;
    problem *asked; // NULL if the space is too large to judge. It holds a model of its own.
    bool is_exact;  // Whether `asked` says all. If not, only the model's rules are judged.
    wfc_outcome outcome;
} attempt;

typedef struct script {
    choices input;
    counting_allocator memory;
    int64_t work_left; // The script ends when this is used up.

    wfc_grid *samples[SAMPLE_COUNT];
    wfc_rules *rules;
    wfc_model *model;

    attempt current, spare;
    demand own_rules[MOST_DEMANDS]; // They outlive every clone.
    uint32_t own_rule_count;

    wfc_world *world;
    wfc_model *world_model;
    uint32_t world_lattice;
    wfc_request *request;
} script;

// Mostly below `count`, and sometimes at a limit of the library or of the type.
uint32_t take_number(script *play, uint32_t count);
double take_factor(script *play);

// Mostly one of the LETTERS from 'a' on.
uint32_t take_value(script *play);

// Mostly `size`, for the struct_size of options.
uint32_t take_size(script *play, size_t size);

// Mostly NULL, or a job system that does its tasks last to first.
const wfc_workers *take_workers(script *play);

// A wfc_transform_fn that swaps 'a' and 'b' in every mirror image.
uint32_t swap_letters(void *user, uint32_t value, uint32_t transform);

// A model that outlives the script's. NULL for NULL.
wfc_model *copy_model(const wfc_model *model);

typedef void action(script *play);

action make_sample, cut_sample, learn_model, make_rules, add_tile, add_pair, set_socket, set_edges,
    add_to_subset, build_tiled_model, inspect_model, need_model;

action make_solver, need_solver, run_solver, advance_solver, step_solver, reset_solver,
    cancel_solver, watch_solver, clone_solver, race_clone, swap_solvers, erase_box, blame;
void end_attempt(attempt *run);

action pin_cell, unpin_cell, pin_map, pin_border, add_demand_in_reason, add_any_constraint;

action make_world, read_world, fix_world, make_request, advance_request, end_world;

#endif
