#include "batch.h"

#include "inputs.h"
#include "outcome.h"
#include "output.h"
#include "preview.h"
#include "save.h"

#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// What a job's outputs need beyond its request.
typedef struct delivery {
    const wfc_job *job;
    const char *folder;
    void **taken; // A tsearch() tree of the paths that the batch has used, without extensions.
} delivery;

// Some file systems ignore letter case, so names that differ only in that clash too.
static int compare_paths(const void *a, const void *b) {
    return strcasecmp(a, b);
}

// A job's name may lead to an input in another folder, but never to an output in one.
static char *safe_name(const char *name) {
    char *safe = format_text("%s", name);
    for (char *c = safe; *c != '\0'; c++) {
        if (strchr("/\\:", *c) != NULL || (unsigned char)*c < ' ' || (c == safe && *c == '.')) {
            *c = '_';
        }
    }
    return safe;
}

// DIR/NAME-SEED, or that with the first suffix that makes it new. The tree keeps it.
static const char *claim_stem(const delivery *to, const run *ended) {
    char *name = safe_name(to->job->name);
    const char *slash = to->folder[strlen(to->folder) - 1] == '/' ? "" : "/";
    char *plain = format_text("%s%s%s-%" PRIu64 "%s", to->folder, slash, name, ended->seed,
                              ended->outcome == WFC_SOLVED ? "" : "-unfinished");
    char *stem = format_text("%s", plain);
    for (uint32_t suffix = 2; tfind(stem, to->taken, compare_paths) != NULL; suffix++) {
        free(stem);
        stem = format_text("%s-%u", plain, suffix);
    }
    free(plain);
    free(name);
    if (tsearch(stem, to->taken, compare_paths) == NULL) {
        run_out_of_memory();
    }
    return stem;
}

static void forget_paths(void **taken) {
    while (*taken != NULL) {
        char *stem = *(char **)*taken;
        tdelete(stem, taken, compare_paths);
        free(stem);
    }
}

typedef struct listing {
    const wfc_legend *legend;
    const wfc_grid *grid;
} listing;

// "name variant, " for each cell, and a line for each row.
static wfc_status write_listing(const void *subject, wfc_write_fn write, void *user,
                                wfc_error *error) {
    const listing *cells = subject;
    size_t width = wfc_grid_width(cells->grid);
    size_t count = width * wfc_grid_height(cells->grid) * wfc_grid_depth(cells->grid);
    const uint32_t *values = wfc_grid_values(cells->grid);
    for (size_t i = 0; i < count; i++) {
        size_t length = wfc_legend_print(cells->legend, values[i], NULL, 0);
        char *text = allocate(length + 1, 1);
        wfc_legend_print(cells->legend, values[i], text, length + 1);
        bool has_failed = write(user, text, length) != 0 ||
                          write(user, ", \n", (i + 1) % width == 0 ? 3 : 2) != 0;
        free(text);
        if (has_failed) {
            *error = (wfc_error){WFC_IO_FAILED, "cannot write the text"};
            return WFC_IO_FAILED;
        }
    }
    return WFC_OK;
}

static result save_listing(const run *ended, const char *stem) {
    wfc_error error;
    wfc_grid *grid = NULL;
    TRY(checked(wfc_solver_result(ended->solver, &grid, &error), &error));
    char *path = format_text("%s.txt", stem);
    result status = save_file(path, write_listing, &(listing){ended->from->legend, grid});
    free(path);
    wfc_grid_destroy(grid);
    return status;
}

static result save_preview(const run *ended, bool hides_untouched, const char *path) {
    wfc_legend *colors = NULL;
    wfc_error error;
    wfc_legend_options options = {.struct_size = sizeof options, .kind = WFC_LEGEND_COLORS};
    TRY(checked(wfc_legend_create(&options, &colors, &error), &error));
    wfc_grid *picture = NULL;
    result status = draw_preview(ended, hides_untouched, &picture);
    if (status == DONE) {
        status = save_grid(ended->asked, colors, picture, path);
    }
    if (status == DONE) {
        report_output(ended, path);
    }
    wfc_grid_destroy(picture);
    wfc_legend_destroy(colors);
    return status;
}

static result deliver(const run *ended, void *user) {
    const delivery *to = user;
    const char *stem = claim_stem(to, ended);
    char *path = format_text("%s.png", stem);
    bool is_solved = ended->outcome == WFC_SOLVED;
    result status = is_solved ? save_result(ended, path)
                              : save_preview(ended, to->job->black_background != 0, path);
    free(path);
    return status == DONE && is_solved && to->job->text_output ? save_listing(ended, stem) : status;
}

// The job's attributes, over the options that the whole batch has.
static request request_of(wfc_job *job, const request *whole) {
    request asked = *whole;
    asked.command = job->kind == WFC_JOB_TILED ? TILED : OVERLAP;
    asked.is_job = true;
    asked.inputs = &job->path;
    asked.subset = job->subset;
    asked.pattern_size = job->pattern_size;
    asked.symmetry = job->symmetry;
    asked.wrap_input = job->sample_wrap;
    asked.size[0] = job->width;
    asked.size[1] = job->height;
    asked.wrap = job->wrap;
    asked.heuristic = job->heuristic;
    asked.ground = job->ground != 0;
    asked.count = job->count;
    asked.has_decision_limit = job->decision_limit >= 0;
    asked.decision_limit = (uint64_t)job->decision_limit;
    if (job->has_seed) {
        asked.has_seed = true;
        asked.seed = job->seed;
    }
    return asked;
}

static result solve_job(const request *asked, source *from, delivery *to) {
    TRY(read_source(asked, from));
    TRY(check_grid_format(asked, from, "output.png"));
    TRY(make_model(asked, from));
    return run_seeds(asked, from, first_seed(asked), deliver, to);
}

static result run_job(const request *whole, const wfc_batch *batch, uint32_t index, void **taken) {
    wfc_job job = {.struct_size = sizeof job};
    wfc_error error;
    TRY(checked(wfc_batch_job(batch, index, &job, &error), &error));
    char *topic = format_text("%s:%u: %s", whole->inputs[0], job.line, job.name);
    set_topic(topic);
    request asked = request_of(&job, whole);
    source from;
    result status = solve_job(&asked, &from, &(delivery){&job, whole->output, taken});
    free_source(&from);
    set_topic(NULL);
    free(topic);
    // Settings that do not suit each other are a fault of the file here, not of the command line.
    return status == MISUSED ? FAILED : status;
}

static result run_jobs(const request *whole, const wfc_batch *batch) {
    TRY(make_folder(whole->output));
    void *taken = NULL;
    result worst = DONE;
    uint32_t failures = 0;
    uint32_t count = wfc_batch_job_count(batch);
    for (uint32_t i = 0; i < count; i++) {
        result status = run_job(whole, batch, i, &taken);
        worst = worse(worst, status);
        failures += status != DONE;
    }
    forget_paths(&taken);
    return failures == 0 ? DONE : FAIL(worst, "%u of %u jobs failed", failures, count);
}

result run_batch(const request *asked) {
    if (is_standard_output(asked->output)) {
        return FAIL(MISUSED, "a batch writes many files: give -o a folder");
    }
    void *stream = NULL;
    TRY(open_named_input(asked->inputs[0], &stream));
    wfc_batch *batch = NULL;
    wfc_error error;
    result status =
        checked(wfc_batch_read(read_input, stream, asked->inputs[0], NULL, &batch, &error), &error);
    close_input(stream);
    if (status == DONE) {
        status = run_jobs(asked, batch);
    }
    wfc_batch_destroy(batch);
    return status;
}
