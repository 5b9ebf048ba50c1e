// How many seeds solve each overlapping job, at its own size and at 256x256.
#include "bench/bench.h"

typedef struct score {
    uint32_t outcomes[WFC_CANCELLED];
    double worst_seconds;
} score;

static score try_seeds(wfc_model *model, const wfc_job *job, uint32_t seed_count) {
    score result = {0};
    wfc_solver *solver = bench_solver(model, job, NULL);
    for (uint32_t seed = 0; seed < seed_count; seed++) {
        double began = cpu_seconds();
        result.outcomes[bench_run(solver, seed)]++;
        result.worst_seconds = MAX(result.worst_seconds, cpu_seconds() - began);
    }
    wfc_solver_destroy(solver);
    return result;
}

// Prints a row, and a note after it for each size at which a seed did not solve.
static uint32_t count_misses(wfc_job job) {
    wfc_model *model = bench_learn(&job);
    if (model == NULL) {
        return 0;
    }
    uint32_t seeds[2] = {bench_amount(20, 2), bench_amount(5, 1)};
    uint32_t misses = 0;
    printf("%-16s %2u %7u", job.name, job.pattern_size, wfc_model_state_count(model));
    for (uint32_t i = 0; i < 2; i++, job.width = job.height = 256) {
        score result = try_seeds(model, &job, seeds[i]);
        bool is_missed = result.outcomes[WFC_GAVE_UP] > 0;
        const char *note = is_missed ? "MISS" : result.outcomes[WFC_UNSATISFIABLE] ? "none" : "";
        printf(" %4ux%-4u %2u/%-2u %-4s %8.1f", job.width, job.height, result.outcomes[WFC_SOLVED],
               seeds[i], note, result.worst_seconds * 1e3);
        misses += is_missed;
    }
    printf("\n");
    wfc_model_destroy(model);
    return misses;
}

static int64_t read_file(void *file, void *bytes, size_t size) {
    return (int64_t)fread(bytes, 1, size, file);
}

static uint32_t count_batch_misses(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        bench_fail("the batch file cannot be opened");
    }
    wfc_batch *batch;
    MUST(wfc_batch_read(read_file, file, path, NULL, &batch, &error));
    (void)fclose(file);
    uint32_t misses = 0;
    for (uint32_t i = 0; i < wfc_batch_job_count(batch); i++) {
        wfc_job job = {.struct_size = sizeof job};
        MUST(wfc_batch_job(batch, i, &job, &error));
        misses += job.kind == WFC_JOB_OVERLAPPING ? count_misses(job) : 0;
    }
    wfc_batch_destroy(batch);
    return misses;
}

int main(int argument_count, char **arguments) {
    bench_begin(argument_count, arguments);
    printf("%-16s %2s %7s", "sample", "N", "states");
    for (uint32_t i = 0; i < 2; i++) {
        printf(" %9s %-10s %8s", "size  ", "solved", "worst ms");
    }
    printf("\n");
    uint32_t misses = 0;
    for (const wfc_job *job = OWN_JOBS; job->name != NULL; job++) {
        misses += count_misses(*job);
    }
    const char *batch = bench_corpus_path("reference/samples.xml");
    misses += batch != NULL ? count_batch_misses(batch) : 0;
    printf("%u marked MISS: a seed gave up. \"none\" is a proof that no output exists.\n", misses);
    return misses > 0;
}
