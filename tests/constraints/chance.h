// Random problems: every kind of model on every kind of space, with any mix of constraints.
#ifndef WFC_TESTS_CONSTRAINTS_CHANCE_H
#define WFC_TESTS_CONSTRAINTS_CHANCE_H

#include "constraints/problem.h"

typedef enum scale {
    TINY,   // Every output can be tried. About half have none.
    MEDIUM, // One block, with room for repairs.
    LARGE   // Several blocks.
} scale;

// The seed is also the solver's, and begins the numbers that roll() gives.
problem *random_problem(uint64_t seed, scale size);

// From 0 to bound - 1.
uint32_t roll(uint32_t bound);

uint32_t random_cell(const problem *task);
uint32_t random_set(const problem *task);

// How many problems a test is to try: `usual`, times $WFC_TEST_ROUNDS if that is set.
uint64_t rounds(uint64_t usual);

#endif
