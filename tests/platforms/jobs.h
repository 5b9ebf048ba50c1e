// The jobs whose outputs every platform must agree on. They use the public core API alone.
#ifndef WFC_TESTS_PLATFORMS_JOBS_H
#define WFC_TESTS_PLATFORMS_JOBS_H

#include <stdbool.h>
#include <wfc/wfc.h>

typedef struct job {
    const char *name;
    wfc_status (*make_model)(const struct job *task, wfc_model **model, wfc_error *error);
    uint32_t value_count, sample_side, pattern_size;
    uint32_t width, height, depth;
    uint32_t lattice, wrap;
    wfc_solver_options solving;
    wfc_status (*constrain)(const struct job *task, wfc_solver *solver, wfc_error *error);
    enum { SOLVE, SAVE, ERASE, EXPLORE } action;
    bool is_masked, has_biomes, has_fixed_region;
    // What the job is there to exercise. It fails if it no longer does.
    bool must_repair;
    uint32_t least_states;
    wfc_outcome outcome; // Default: solved.
} job;

extern const job JOBS[];
extern const size_t JOB_COUNT;

wfc_status make_space(const job *task, wfc_space **space, wfc_error *error);

#endif
