#include "batch.h"

#include "bounds.h"
#include "inputs.h"
#include "outcome.h"
#include "output.h"
#include "parallel.h"
#include "preview.h"
#include "save.h"
#include "target.h"
#include "values.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

// A job, with all that its files' names depend on settled before any job runs.
typedef struct entry {
    wfc_job job;
    wfc_error fault; // In its attributes. It is told in the job's turn.
    char *name, *path;
    uint64_t seed;
    const struct entry *first; // Of the batch.
    const request *whole;
} entry;

typedef struct agenda {
    entry *entries;
    atomic_uint failures;
} agenda;

// A job's name may lead to an input in another folder, but never to an output in one.
static char *safe_name(const char *name) {
    char *safe = format_text("%s", name);
    for (char *c = safe; *c != '\0'; c++) {
        if (strchr("/\\:\x7F", *c) != NULL || (unsigned char)*c < ' ' || (c == safe && *c == '.')) {
            *c = '_';
        }
    }
    return safe;
}

// A job's name has no extension, and that of its file may be in capitals.
static char *find_input(const char *path) {
    char *capitals = format_text("%s", path);
    for (char *c = strrchr(capitals, '.'); c != NULL && *c != '\0'; c++) {
        *c = (char)toupper((unsigned char)*c);
    }
    if (access(path, F_OK) == 0 || access(capitals, F_OK) != 0) {
        memcpy(capitals, path, strlen(path) + 1);
    }
    return capitals;
}

// DIR/NAME-SEED, with a number after it if earlier jobs have that too. The caller frees it.
static char *choose_stem(const entry *own, const run *ended) {
    uint32_t number = 1;
    for (const entry *other = own->first; other < own; other++) {
        // Some file systems ignore letter case, so names that differ only in that clash too.
        number +=
            ended->seed - other->seed < other->job.count && strcasecmp(other->name, own->name) == 0;
    }
    const char *folder = own->whole->output;
    char *stem = format_text("%s%s%s-%" PRIu64, folder,
                             folder[strlen(folder) - 1] == '/' ? "" : "/", own->name, ended->seed);
    if (number > 1) {
        append_text(&stem, "_%u", number);
    }
    if (ended->outcome != WFC_SOLVED) {
        append_text(&stem, "-unfinished");
    }
    return stem;
}

// "name variant, " for each cell, and a line for each row.
static wfc_status write_listing(const void *subject, wfc_write_fn write, void *user,
                                wfc_error *error) {
    const run *ended = subject;
    size_t width = wfc_grid_width(ended->output);
    size_t count = width * wfc_grid_height(ended->output) * wfc_grid_depth(ended->output);
    const uint32_t *values = wfc_grid_values(ended->output);
    for (size_t i = 0; i < count; i++) {
        char *text = spell_value(ended->from->legend, values[i]);
        bool has_failed = write(user, text, strlen(text)) != 0 ||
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
    char *path = format_text("%s.txt", stem);
    result status = save_file(path, write_listing, ended);
    free(path);
    return status;
}

static result save_preview(const run *ended, preview_style style, const char *path) {
    canvas *on = NULL;
    const wfc_grid *picture = NULL;
    wfc_error error;
    wfc_status drawn = open_canvas(ended->from, ended->solver, style, &on, &error);
    result status = checked(drawn == WFC_OK ? draw_preview(on, &picture, &error) : drawn, &error);
    if (status == DONE) {
        status = save_picture(ended->asked, picture, path);
    }
    if (status == DONE) {
        status = report_output(ended, path);
    }
    close_canvas(on);
    return status;
}

static result deliver(const run *ended, const void *user) {
    const entry *own = user;
    char *stem = choose_stem(own, ended);
    char *path = format_text("%s.png", stem);
    preview_style style = own->job.black_background ? HIDES_UNTOUCHED : SHOWS_ALL;
    bool is_solved = ended->outcome == WFC_SOLVED;
    result status = is_solved ? save_result(ended, path) : save_preview(ended, style, path);
    if (status == DONE && is_solved && own->job.text_output) {
        status = save_listing(ended, stem);
    }
    free(path);
    free(stem);
    return status;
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
    return asked;
}

static result solve_job(const request *asked, source *from, const entry *own) {
    TRY(read_source(asked, from));
    TRY(check_grid_format(asked, from, "output.png"));
    TRY(check_bounds(asked, from));
    TRY(asked->has_decision_limit ? check_preview_bounds(asked, from) : DONE);
    TRY(make_model(asked, from));
    return run_seeds(asked, from, own->seed, deliver, own);
}

static result run_job(entry *own) {
    TRY(checked(own->fault.status, &own->fault));
    char *topic = format_text("%s:%u: %s", own->whole->inputs[0], own->job.line, own->job.name);
    set_topic(topic);
    request asked = request_of(&own->job, own->whole);
    source from;
    result status = solve_job(&asked, &from, own);
    free_source(&from);
    set_topic(NULL);
    free(topic);
    // Settings that do not suit each other are a fault of the file here, not of the command line.
    return status == MISUSED ? FAILED : status;
}

static result run_entry(void *user, uint32_t index, void **kept) {
    (void)kept;
    agenda *all = user;
    result status = run_job(&all->entries[index]);
    all->failures += status != DONE;
    return status;
}

// Opens a job's files, so that an earlier job's result cannot take the place of one. Their faults
// are told in the job's turn.
static void note_inputs(const wfc_job *job) {
    wfc_legend_options options = {sizeof options, .open = open_input, .read = read_input,
                                  .close = close_input};
    wfc_legend *legend = NULL;
    wfc_rules *rules = NULL;
    void *stream = NULL;
    if (job->kind == WFC_JOB_TILED && wfc_legend_create(&options, &legend, NULL) == WFC_OK) {
        wfc_legend_read_rules(legend, job->path, job->subset, &rules, NULL);
    } else if (open_input(NULL, job->path, &stream) == 0) {
        close_input(stream);
    }
    wfc_rules_destroy(rules);
    wfc_legend_destroy(legend);
}

static result run_jobs(const request *whole, const wfc_batch *batch) {
    bool has_old_files = access(whole->output, F_OK) == 0;
    TRY(make_folder(whole->output));
    uint32_t count = wfc_batch_job_count(batch);
    agenda all = {.entries = allocate(count, sizeof(entry))};
    for (uint32_t i = 0; i < count; i++) {
        entry *own = &all.entries[i];
        *own = (entry){{.struct_size = sizeof(wfc_job)}, .first = all.entries, .whole = whole};
        if (wfc_batch_job(batch, i, &own->job, &own->fault) != WFC_OK) {
            own->job = (wfc_job){.name = "", .path = ""};
        }
        own->job.path = own->path = find_input(own->job.path);
        if (has_old_files) {
            note_inputs(&own->job);
        }
        own->name = safe_name(own->job.name);
        own->seed = own->job.has_seed ? own->job.seed : first_seed(whole);
    }
    result worst = run_in_order(get_workers(whole),
                                &(job_list){.count = count, .run = run_entry, .user = &all});
    for (uint32_t i = 0; i < count; i++) {
        free(all.entries[i].name);
        free(all.entries[i].path);
    }
    free(all.entries);
    uint32_t failures = all.failures;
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
