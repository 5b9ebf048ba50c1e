// What each constraint costs against the same run without it, and what matching frequencies gains.
#include "bench/frequencies.h"

#include <math.h>

static const uint32_t FLOOR = 0xFFFFFFFF;
static const uint32_t WALL = 0x000000FF;

enum { BORDER = 1, CONNECT = 2, AMOUNT = 4, RUN = 8, MIRROR = 16, WEIGHT = 32, MATCH = 64 };

typedef struct mix {
    const char *name;
    uint32_t parts;
} mix;

static const mix MIXES[] = {{"none", 0},
                            {"border", BORDER},
                            {"connected", BORDER | CONNECT},
                            {"and 45-50%", BORDER | CONNECT | AMOUNT},
                            {"amount", AMOUNT},
                            {"run of 12", RUN},
                            {"mirror", MIRROR},
                            {"weight", WEIGHT},
                            {"matching", MATCH}};

static wfc_solver *constrained(wfc_model *model, const wfc_job *job, uint32_t parts) {
    wfc_solver_options options = {.matching = parts & MATCH ? WFC_MATCHING_ON : WFC_MATCHING_AUTO};
    wfc_solver *solver = bench_solver(model, job, &options);
    uint32_t cells = job->width * job->height;
    if (parts & BORDER) {
        MUST(wfc_solver_pin_border(solver, WFC_SIDE_ALL, &WALL, 1, &error));
    }
    if (parts & CONNECT) {
        MUST(wfc_solver_connect(solver, &FLOOR, 1, NULL, &error));
    }
    if (parts & AMOUNT) {
        MUST(wfc_solver_limit_amount(solver, &FLOOR, 1, cells * 45 / 100, cells / 2, &error));
    }
    if (parts & RUN) {
        MUST(wfc_solver_limit_run(solver, &FLOOR, 1, 12, &error));
    }
    if (parts & MIRROR) {
        MUST(wfc_solver_mirror(solver, 0, NULL, NULL, &error));
    }
    if (parts & WEIGHT) {
        MUST(wfc_solver_weigh(solver, &FLOOR, 1, 2, NULL, &error));
    }
    return solver;
}

// Returns how many seeds were not solved.
static uint32_t compare_mixes(wfc_model *model, const wfc_job *job, uint32_t seeds) {
    uint32_t misses = 0;
    double plain = 0;
    printf("%-8s %4u", job->name, job->width);
    for (size_t i = 0; i < COUNT_OF(MIXES); i++) {
        double began = cpu_seconds();
        wfc_solver *solver = constrained(model, job, MIXES[i].parts);
        for (uint32_t seed = 0; seed < seeds; seed++) {
            misses += bench_run(solver, seed) != WFC_SOLVED;
        }
        wfc_solver_destroy(solver);
        double seconds = cpu_seconds() - began;
        plain = i == 0 ? seconds : plain;
        printf(" %9.2fx", seconds / plain);
    }
    printf(" %7u\n", misses);
    return misses;
}

static double distance_with(wfc_model *model, const wfc_job *job, uint32_t parts) {
    frequencies seen = frequencies_open(model);
    wfc_solver *solver = constrained(model, job, parts);
    for (uint32_t seed = 0; seed < bench_amount(100, 5); seed++) {
        bench_run(solver, seed);
        frequencies_add(&seen, solver, job);
    }
    wfc_solver_destroy(solver);
    return frequencies_close(&seen);
}

static void compare_matching(void) {
    double log_sum = 0;
    uint32_t count = 0;
    for (const wfc_job *job = SMALL_JOBS; job->name != NULL; job++) {
        wfc_model *model = bench_learn(job);
        if (model != NULL) {
            log_sum += log(distance_with(model, job, MATCH) / distance_with(model, job, 0));
            count++;
        }
        wfc_model_destroy(model);
    }
    if (count > 0) {
        printf("Matching leaves %.2f of the frequency distance, the geometric mean of %u\n",
               exp(log_sum / count), count);
    }
}

int main(int argument_count, char **arguments) {
    static const char *const SAMPLES[] = {"Rooms", "Dungeon", "Cave"};
    bench_begin(argument_count, arguments);
    printf("%-8s %4s", "sample", "side");
    for (size_t i = 0; i < COUNT_OF(MIXES); i++) {
        printf(" %10s", MIXES[i].name);
    }
    printf(" %7s\n", "misses");
    uint32_t misses = 0;
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        wfc_job job = SMALL_JOBS[0];
        job.name = SAMPLES[i];
        job.symmetry = WFC_SYMMETRY_ALL;
        job.wrap = 0;
        wfc_model *model = bench_learn(&job);
        if (model != NULL) {
            misses += compare_mixes(model, &job, bench_amount(100, 5));
            job.width = job.height = 256;
            misses += compare_mixes(model, &job, bench_amount(10, 1));
        }
        wfc_model_destroy(model);
    }
    compare_matching();
    return misses > 0;
}
