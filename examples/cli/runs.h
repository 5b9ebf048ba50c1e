// Solving one seed after another.
#ifndef WFC_CLI_RUNS_H
#define WFC_CLI_RUNS_H

#include "source.h"

// How the run of one seed ended. It is in progress if it stopped at a limit on its decisions.
typedef struct run {
    const request *asked;
    const source *from;
    wfc_solver *solver;
    uint64_t seed;
    wfc_outcome outcome;
    double seconds;
} run;

// Saves a run that did not fail.
typedef result (*deliver_fn)(const run *ended, void *user);

// --seed, or a random one.
uint64_t first_seed(const request *asked);

// The caller destroys the solver.
result create_solver(const request *asked, const source *from, wfc_solver **solver);

// Goes on after a seed that gave up, but not after a failure that every seed would meet.
result run_seeds(const request *asked, const source *from, uint64_t seed, deliver_fn deliver,
                 void *user);

#endif
