// Time per output and frequency distance, against the textbook solver in the same run. Neither time
// counts learning. Ours counts making the solver, and the textbook's counts its failed attempts.
#include "bench/frequencies.h"
#include "support/textbook.h"

#include <math.h>

enum { ATTEMPTS_PER_OUTPUT = 10 };

typedef struct figures {
    double milliseconds, distance, attempts; // NAN if there was no output.
} figures;

static figures measure_ours(wfc_model *model, const wfc_job *job, uint32_t count) {
    frequencies seen = frequencies_open(model);
    double seconds = 0;
    for (uint32_t seed = 0; seed < count; seed++) {
        double began = cpu_seconds();
        wfc_solver *solver = bench_solver(model, job, NULL);
        bench_run(solver, seed);
        seconds += cpu_seconds() - began;
        frequencies_add(&seen, solver, job);
        wfc_solver_destroy(solver);
    }
    return (figures){seconds * 1e3 / count, frequencies_close(&seen), 1};
}

// For an output that wraps, so that every cell begins a pattern.
static figures measure_textbook(const wfc_model *model, const wfc_job *job, uint32_t count) {
    shape cells = {WFC_LATTICE_SQUARE, {job->width, job->height, 1}, .wrap = job->wrap};
    shape_link(&cells);
    textbook *blank = textbook_create(model, &cells);
    textbook *book = textbook_create(model, &cells);
    textbook_propagate(blank);
    frequencies seen = frequencies_open(model);
    uint32_t solved = 0;
    uint32_t attempts = 0;
    double began = cpu_seconds();
    while (solved < count && attempts < count * ATTEMPTS_PER_OUTPUT) {
        textbook_copy(book, blank);
        if (textbook_solve(book, attempts++)) {
            solved++;
            for (uint32_t cell = 0; cell < shape_count(&cells); cell++) {
                seen.counts[textbook_state(book, cell)]++;
            }
        }
    }
    double outputs = solved > 0 ? (double)solved : NAN;
    figures result = {(cpu_seconds() - began) * 1e3 / outputs, frequencies_close(&seen),
                      attempts / outputs};
    textbook_destroy(blank);
    textbook_destroy(book);
    shape_free(&cells);
    return result;
}

static void compare(const char *title, const wfc_job *jobs) {
    uint32_t count = bench_amount(300, 2);
    uint32_t compared = 0;
    double log_sum = 0;
    for (const wfc_job *job = jobs; job->name != NULL; job++) {
        wfc_model *model = job->ground ? NULL : bench_learn(job);
        if (model == NULL) {
            continue;
        }
        figures ours = measure_ours(model, job, count);
        figures theirs = measure_textbook(model, job, count);
        double ratio = theirs.milliseconds / ours.milliseconds;
        printf("%-16s %6u %8.2f %9.2f %8.1f %6.1fx %9.3f %9.3f\n", job->name,
               wfc_model_state_count(model), ours.milliseconds, theirs.milliseconds,
               theirs.attempts, ratio, ours.distance, theirs.distance);
        if (!isnan(ratio)) {
            compared++;
            log_sum += log(ratio);
        }
        wfc_model_destroy(model);
    }
    if (compared > 0) {
        printf("%s: %.1fx, the geometric mean of %u\n", title, exp(log_sum / compared), compared);
    }
}

int main(int argument_count, char **arguments) {
    bench_begin(argument_count, arguments);
    printf("%-16s %6s %8s %9s %8s %7s %9s %9s\n", "48x48, wrapped", "states", "ms", "textbook",
           "attempts", "ratio", "distance", "textbook");
    compare("Our samples", OWN_JOBS);
    compare("The corpus", SMALL_JOBS);
    return 0;
}
