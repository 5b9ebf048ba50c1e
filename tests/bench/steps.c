// How even the steps of a small budget are at 1024x1024, through set-up, a run, a reset and the
// start of the next run. Steps repeat exactly, so each is timed in several new solvers and the
// shortest time counts: that leaves out the moments when the machine was busy with something else.
#include "bench/bench.h"

typedef struct timings {
    float *microseconds;
    size_t count, capacity;
} timings;

// The first round appends, and later ones keep the shorter time.
static void note_time(timings *all, size_t index, double seconds) {
    if (index == all->capacity) {
        all->capacity = 2 * all->capacity + 4096;
        float *grown = realloc(all->microseconds, all->capacity * sizeof(float));
        if (grown == NULL) {
            bench_fail("out of memory");
        }
        all->microseconds = grown;
    }
    float taken = (float)(seconds * 1e6);
    all->microseconds[index] = index < all->count ? MIN(all->microseconds[index], taken) : taken;
    all->count = MAX(all->count, index + 1);
}

static void time_round(wfc_solver *solver, uint64_t budget, timings *all) {
    bool is_reset = false;
    wfc_outcome outcome = WFC_IN_PROGRESS;
    for (size_t index = 0; !is_reset || wfc_solver_progress(solver) < 0.01; index++) {
        double began = wall_seconds();
        if (outcome == WFC_SOLVED) {
            wfc_solver_reset(solver, 1);
            is_reset = true;
        }
        MUST(wfc_solver_advance(solver, budget, &outcome, &error));
        note_time(all, index, wall_seconds() - began);
        if (outcome > WFC_SOLVED) {
            bench_fail(wfc_solver_explain(solver));
        }
    }
}

static int compare_times(const void *left, const void *right) {
    float a = *(const float *)left;
    float b = *(const float *)right;
    return (a > b) - (a < b);
}

static void measure(wfc_model *model, wfc_job job, uint64_t budget, bool tracks_changes) {
    job.width = job.height = bench_amount(1024, 256);
    timings all = {0};
    for (uint32_t round = 0; round < 3; round++) {
        wfc_solver_options options = {.track_changes = tracks_changes};
        wfc_solver *solver = bench_solver(model, &job, &options);
        time_round(solver, budget, &all);
        wfc_solver_destroy(solver);
    }
    qsort(all.microseconds, all.count, sizeof(float), compare_times);
    double median = all.microseconds[all.count / 2];
    double rare = all.microseconds[all.count * 999 / 1000];
    printf("%-16s %5u %6u %7s %8zu %9.1f %9.1f %9.1f %5.1fx\n", job.name, job.width,
           (unsigned)budget, tracks_changes ? "yes" : "no", all.count, median, rare,
           all.microseconds[all.count - 1], rare / median);
    free(all.microseconds);
}

static void measure_each(const wfc_job *jobs) {
    for (const wfc_job *job = jobs; job->name != NULL; job++) {
        wfc_model *model = job->ground ? NULL : bench_learn(job);
        if (model != NULL) {
            measure(model, *job, 100, false);
            measure(model, *job, 1000, true);
        }
        wfc_model_destroy(model);
    }
}

int main(int argument_count, char **arguments) {
    bench_begin(argument_count, arguments);
    printf("%-16s %5s %6s %7s %8s %9s %9s %9s %6s\n", "sample", "side", "budget", "changes",
           "steps", "median us", "99.9% us", "worst us", "ratio");
    measure_each(OWN_JOBS);
    measure_each(LARGE_JOBS);
    return 0;
}
