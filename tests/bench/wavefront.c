// How much parallel work the blocks of one large output expose, with every block taken to cost the
// same. Then what the cores of this machine make of it.
#include "bench/bench.h"
#include "solver/blocks.h"

// Each wave waits for the last, and takes as many rounds as its blocks need on so many cores.
static double speed_up(const blocks *plan, uint32_t cores) {
    uint32_t rounds = 0;
    for (uint32_t i = 0; i < wfci_blocks_wave_count(plan); i++) {
        rounds += (wfci_blocks_wave(plan, i).block_count + cores - 1) / cores;
    }
    return (double)block_count(plan) / rounds;
}

static void print_plan(int32_t side, uint32_t wrap) {
    board cells = {.cells = {WFC_LATTICE_SQUARE, wrap, {side, side, 1}},
                   .count = (uint32_t)(side * side)};
    blocks plan = wfci_blocks_plan(&cells, whole_box(&cells), whole_box(&cells), 0);
    printf("%5d %-5s %7u %6u %8.1f %8.1f %8.1f %8.1f\n", side, wrap != 0 ? "xy" : "none",
           block_count(&plan), wfci_blocks_wave_count(&plan), speed_up(&plan, 2),
           speed_up(&plan, 16), speed_up(&plan, 64), speed_up(&plan, block_count(&plan)));
}

static double time_solving(wfc_model *model, const wfc_job *job, const wfc_workers *workers) {
    wfc_solver *solver = bench_solver(model, job, &(wfc_solver_options){.workers = workers});
    double began = wall_seconds();
    if (bench_run(solver, 1) != WFC_SOLVED) {
        bench_fail(wfc_solver_explain(solver));
    }
    double seconds = wall_seconds() - began;
    wfc_solver_destroy(solver);
    return seconds;
}

static void print_times(wfc_job job, const wfc_workers *workers) {
    wfc_model *model = bench_learn(&job);
    if (model != NULL) {
        job.width = job.height = bench_amount(2048, 512);
        job.wrap = 0;
        double alone = time_solving(model, &job, NULL);
        double shared = time_solving(model, &job, workers);
        printf("%-16s %5u %8.3f %7u %8.3f %8.2f\n", job.name, job.width, alone, workers->count,
               shared, alone / shared);
    }
    wfc_model_destroy(model);
}

int main(int argument_count, char **arguments) {
    bench_begin(argument_count, arguments);
    printf("%5s %-5s %7s %6s %8s %8s %8s %8s\n", "side", "wrap", "blocks", "waves", "2 cores",
           "16 cores", "64 cores", "no limit");
    for (int32_t side = 2048; side <= 8192; side *= 4) {
        print_plan(side, 0);
        print_plan(side, WFC_WRAP_X | WFC_WRAP_Y);
    }
    wfc_thread_pool *crew;
    MUST(wfc_thread_pool_create(0, NULL, &crew, &error));
    printf("\n%-16s %5s %8s %7s %8s %8s\n", "sample", "side", "alone s", "workers", "shared s",
           "speed-up");
    for (const wfc_job *job = STEADY_JOBS; job->name != NULL; job++) {
        print_times(*job, wfc_thread_pool_workers(crew));
    }
    wfc_thread_pool_destroy(crew);
    return 0;
}
