// What the constraints promise, checked with code that shares nothing with the solver. It asks the
// model which states there are and which may touch, and works out the rest for itself.
#ifndef WFC_TESTS_CONSTRAINTS_JUDGE_H
#define WFC_TESTS_CONSTRAINTS_JUDGE_H

#include "constraints/problem.h"

void locate(const problem *task, uint32_t cell, int32_t at[3]);

// The cell on the other side of the middle of a coordinate.
uint32_t mirror_image(const problem *task, uint32_t cell, uint32_t coordinate);

// What is wrong with an output, or NULL.
const char *find_fault(const problem *task, const uint32_t *values);

// Whether trying every output of a tiny problem settles it. Patterns that reach past the edge or
// into a hole hold values that no output shows.
bool can_try_all(const problem *task);
bool has_solution(const problem *task);

// Runs the solver, and asserts that an output is valid, and that a tiny problem ends as it must.
wfc_outcome run_and_judge(const problem *task, wfc_solver *solver);

// Asserts that the run ends with a valid output, and returns it.
wfc_grid *solve(const problem *task, wfc_solver *solver);

// The same with a new solver and this seed.
wfc_grid *solve_with(problem *task, uint64_t seed);

// Asserts that each seed below `count` gives a valid output, and destroys the problem.
void assert_always_solves(problem *task, uint64_t count);

#endif
