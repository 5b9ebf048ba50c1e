// How far the patterns of outputs are from the frequencies of their model.
#ifndef WFC_TESTS_BENCH_FREQUENCIES_H
#define WFC_TESTS_BENCH_FREQUENCIES_H

#include "bench/bench.h"

typedef struct frequencies {
    const wfc_model *model;
    uint64_t *counts; // By state.
} frequencies;

frequencies frequencies_open(const wfc_model *model);

// Counts the windows of a solved output. One that is not in the model ends the program.
void frequencies_add(frequencies *seen, const wfc_solver *solver, const wfc_job *job);

// Frees the counts, and returns the total-variation distance: 0 for the same, 1 for disjoint.
double frequencies_close(frequencies *seen);

#endif
