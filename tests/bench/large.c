// Samples that are hard to finish at 1024x1024, and how far their frequencies drift from those of
// many small outputs.
#include "bench/frequencies.h"

#include <math.h>

static const double MOST_DRIFT = 0.1;

static double small_distance(wfc_model *model, const wfc_job *job) {
    frequencies seen = frequencies_open(model);
    wfc_solver *solver = bench_solver(model, job, NULL);
    for (uint32_t seed = 0; seed < bench_amount(200, 20); seed++) {
        bench_run(solver, seed);
        frequencies_add(&seen, solver, job);
    }
    wfc_solver_destroy(solver);
    return frequencies_close(&seen);
}

static bool is_missed(wfc_model *model, wfc_job job) {
    double usual = small_distance(model, &job);
    job.width = job.height = bench_amount(1024, 256);
    double began = cpu_seconds();
    wfc_solver *solver = bench_solver(model, &job, NULL);
    bool is_solved = bench_run(solver, 1) == WFC_SOLVED;
    double seconds = cpu_seconds() - began;
    double distance = NAN;
    if (is_solved) {
        frequencies seen = frequencies_open(model);
        frequencies_add(&seen, solver, &job);
        distance = frequencies_close(&seen);
    }
    bool has_drifted = distance > usual + MOST_DRIFT;
    const char *note = has_drifted ? "MISS: drifted" : "";
    printf("%-16s %5u %4s %8.2f %8.0f %8llu %8.3f %8.3f %s\n", job.name, job.width,
           job.wrap != 0 ? "xy" : "none", seconds, seconds * 1e9 / job.width / job.height,
           (unsigned long long)bench_stats(solver).repairs, distance, usual,
           is_solved ? note : "MISS: not solved");
    wfc_solver_destroy(solver);
    return !is_solved || has_drifted;
}

static uint32_t count_misses(const wfc_job *jobs) {
    uint32_t misses = 0;
    for (; jobs->name != NULL; jobs++) {
        wfc_model *model = jobs->ground ? NULL : bench_learn(jobs);
        wfc_job job = *jobs;
        for (uint32_t i = 0; model != NULL && i < 2; i++, job.wrap = 0) {
            misses += is_missed(model, job);
        }
        wfc_model_destroy(model);
    }
    return misses;
}

int main(int argument_count, char **arguments) {
    bench_begin(argument_count, arguments);
    printf("%-16s %5s %4s %8s %8s %8s %8s %8s\n", "sample", "side", "wrap", "seconds", "ns/cell",
           "repairs", "distance", "at 48x48");
    uint32_t misses = count_misses(OWN_JOBS);
    return misses + count_misses(LARGE_JOBS) > 0;
}
