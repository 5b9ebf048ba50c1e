// What the benchmarks share. Each takes `[--quick] [NAME...]`, for a short run and for only those
// samples or features; a name may have the shell's wildcards. A helper that cannot do its job says
// why and ends the program.
#ifndef WFC_TESTS_BENCH_H
#define WFC_TESTS_BENCH_H

#include "base/compiler.h"
#include "support/shape.h"

#include <stdio.h>
#include <stdlib.h>
#include <wfc/formats.h>

// Ends the program unless `call` works. The call passes `&error`, which this declares.
#define MUST(call)                                                                                 \
    do {                                                                                           \
        wfc_error error;                                                                           \
        if ((call) != WFC_OK) {                                                                    \
            bench_fail(error.message);                                                             \
        }                                                                                          \
    } while (0)

// Each list ends with a job that has no name. All are 48x48, and wrap unless they have ground.
extern const wfc_job OWN_JOBS[];    // Our own samples.
extern const wfc_job SMALL_JOBS[];  // A spread of the corpus.
extern const wfc_job LARGE_JOBS[];  // Those of the corpus that are run at 1024x1024.
extern const wfc_job STEADY_JOBS[]; // Of both: few contradictions, so size alone sets the time.

_Noreturn void bench_fail(const char *message);

void bench_begin(int argument_count, char **arguments);

// `quick` after --quick, and otherwise `full`.
uint32_t bench_amount(uint32_t full, uint32_t quick);

// Whether the command line leaves this name in.
bool bench_wants(const char *name);

// Of the whole process.
double cpu_seconds(void);
double wall_seconds(void);

// A file of examples/samples, or of the corpus in $WFC_CORPUS or ../shared/corpus: NULL if it is
// not there. Each path is valid until the next call.
const char *bench_sample_path(const char *name);
const char *bench_corpus_path(const char *name);

// The job's overlapping model, or NULL if its sample is absent or unwanted. With no path, the
// sample is NAME.png: our own if the name begins in lower case, and otherwise the corpus's.
wfc_model *bench_learn(const wfc_job *job);

// A solver for the job's size, wrap, heuristic and ground. `more` holds other options, or is NULL.
wfc_solver *bench_solver(wfc_model *model, const wfc_job *job, const wfc_solver_options *more);

wfc_outcome bench_run(wfc_solver *solver, uint64_t seed);

wfc_solver_statistics bench_stats(const wfc_solver *solver);

#endif
