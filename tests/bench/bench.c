#include "bench/bench.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static bool is_quick;
static char **wanted;

void bench_fail(const char *message) {
    (void)fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
}

void bench_begin(int argument_count, char **arguments) {
    is_quick = argument_count > 1 && strcmp(arguments[1], "--quick") == 0;
    wanted = arguments + 1 + is_quick;
    if (*wanted != NULL && **wanted == '-') {
        bench_fail("the arguments are: [--quick] [NAME...]");
    }
    (void)setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

uint32_t bench_amount(uint32_t full, uint32_t quick) {
    return is_quick ? quick : full;
}

bool bench_wants(const char *name) {
    char **each = wanted;
    while (*each != NULL && fnmatch(*each, name, 0) != 0) {
        each++;
    }
    return *each != NULL || each == wanted;
}

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double cpu_seconds(void) {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

double wall_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

static const char *find_file(const char *folder, const char *name) {
    static char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    return access(path, R_OK) == 0 ? path : NULL;
}

const char *bench_sample_path(const char *name) {
    return find_file(SOURCE_ROOT "/examples/samples", name);
}

const char *bench_corpus_path(const char *name) {
    const char *corpus = getenv("WFC_CORPUS");
    return find_file(corpus != NULL ? corpus : SOURCE_ROOT "/../shared/corpus", name);
}

static const char *find_sample(const char *name) {
    char file[256];
    (void)snprintf(file, sizeof file, "reference/samples/%s.png", name);
    return islower((unsigned char)*name) ? bench_sample_path(strrchr(file, '/') + 1)
                                         : bench_corpus_path(file);
}

wfc_model *bench_learn(const wfc_job *job) {
    const char *path = job->path != NULL ? job->path : find_sample(job->name);
    if (path == NULL || !bench_wants(job->name)) {
        return NULL;
    }
    wfc_legend *legend;
    wfc_grid *sample;
    wfc_model *model;
    wfc_learn_options options = {
        .struct_size = sizeof options, .symmetry = job->symmetry, .wrap = job->sample_wrap};
    MUST(wfc_legend_create(NULL, &legend, &error));
    MUST(wfc_legend_read_grid(legend, path, &sample, &error));
    MUST(wfc_model_create_overlapping(&sample, 1, job->pattern_size, &options, &model, &error));
    wfc_grid_destroy(sample);
    wfc_legend_destroy(legend);
    return model;
}

wfc_solver *bench_solver(wfc_model *model, const wfc_job *job, const wfc_solver_options *more) {
    wfc_space_options cells = {.struct_size = sizeof cells, .wrap = job->wrap};
    wfc_solver_options options = more != NULL ? *more : (wfc_solver_options){0};
    options.struct_size = sizeof options;
    options.heuristic = job->heuristic;
    options.ground = job->ground;
    wfc_space *space;
    wfc_solver *solver;
    MUST(wfc_space_create_grid(job->width, job->height, 1, &cells, &space, &error));
    MUST(wfc_solver_create(model, space, &options, &solver, &error));
    wfc_space_destroy(space);
    return solver;
}

wfc_outcome bench_run(wfc_solver *solver, uint64_t seed) {
    wfc_outcome outcome;
    wfc_solver_reset(solver, seed);
    MUST(wfc_solver_run(solver, &outcome, &error));
    return outcome;
}

wfc_solver_statistics bench_stats(const wfc_solver *solver) {
    wfc_solver_statistics stats = {.struct_size = sizeof stats};
    wfc_solver_stats(solver, &stats);
    return stats;
}
