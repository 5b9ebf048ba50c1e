// Solving a range of seeds.
#ifndef WFC_CLI_RUNS_H
#define WFC_CLI_RUNS_H

#include "source.h"

// How the run of one seed ended. It is in progress if it stopped at a limit on its decisions.
typedef struct run {
    const request *asked;
    const source *from;
    const wfc_workers *workers; // For the parts of this one output, or NULL.
    uint32_t number;            // Among the seeds, from 0.
    uint64_t seed;
    wfc_solver *solver; // NULL for a window of a world.
    wfc_outcome outcome;
    wfc_grid *output; // If it is solved.
    wfc_solver_statistics stats;
    wfc_world_statistics world;
    uint64_t fingerprint; // Of the world.
    double seconds, progress;
} run;

// Saves a run that did not fail. Any thread may call it.
typedef result (*deliver_fn)(const run *ended, const void *user);

// --seed, or a random one.
uint64_t first_seed(const request *asked);

// Sets the run's solver. Whatever the result, the caller destroys it.
result create_solver(run *planned, bool tracks_changes);

// Does a budget of a run's work, and sets its outcome and its progress.
typedef wfc_status (*advance_fn)(run *active, uint64_t budget, void *user, wfc_error *error);

// Advances a run until it ends or reaches a limit, and shows its progress. It began at `start`.
result drive(run *active, double start, advance_fn advance, void *user);

// Goes on after a seed that gave up, but not after a failure that every seed would meet.
result run_seeds(const request *asked, const source *from, uint64_t seed, deliver_fn deliver,
                 const void *user);

#endif
