// Time per cell and the solver's peak memory at 4096x4096, against 512x512.
#include "bench/bench.h"

// Returns nanoseconds per cell.
static double measure(wfc_model *model, wfc_job job, uint32_t side, uint32_t count) {
    job.width = job.height = side;
    uint64_t peak = 0;
    double began = cpu_seconds();
    for (uint32_t seed = 0; seed < count; seed++) {
        wfc_solver *solver = bench_solver(model, &job, NULL);
        if (bench_run(solver, seed) != WFC_SOLVED) {
            bench_fail(wfc_solver_explain(solver));
        }
        peak = MAX(peak, bench_stats(solver).peak_memory);
        wfc_solver_destroy(solver);
    }
    double nanoseconds = (cpu_seconds() - began) * 1e9 / count / side / side;
    printf(" %6u %8.0f %8.1f", side, nanoseconds, (double)peak / 1e6);
    return nanoseconds;
}

int main(int argument_count, char **arguments) {
    bench_begin(argument_count, arguments);
    printf("%-10s %4s %6s %8s %8s %6s %8s %8s %6s\n", "sample", "wrap", "side", "ns/cell",
           "peak MB", "side", "ns/cell", "peak MB", "ratio");
    for (const wfc_job *each = STEADY_JOBS; each->name != NULL; each++) {
        wfc_model *model = bench_learn(each);
        wfc_job job = *each;
        for (uint32_t i = 0; model != NULL && i < 2; i++, job.wrap = 0) {
            printf("%-10s %4s", job.name, job.wrap != 0 ? "xy" : "none");
            double small = measure(model, job, 512, bench_amount(16, 2));
            printf(" %5.2fx\n", measure(model, job, bench_amount(4096, 1024), 1) / small);
        }
        wfc_model_destroy(model);
    }
    return 0;
}
