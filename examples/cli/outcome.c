#include "outcome.h"

#include "constrain.h"
#include "escape.h"
#include "parse.h"
#include "target.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// A drawn sample has hundreds. A photograph or a screenshot has more than this.
enum { MANY_PATTERNS = 5000 };

// The command cancels a run only when its time is up.
static const choice OUTCOMES[] = {
    {"unfinished", WFC_IN_PROGRESS},      {"solved", WFC_SOLVED},
    {"unsatisfiable", WFC_UNSATISFIABLE}, {"gave-up", WFC_GAVE_UP},
    {"gave-up", WFC_CANCELLED},           {NULL, 0},
};

static void print_solver_stats(FILE *to, const run *ended) {
    const wfc_solver_statistics *stats = &ended->stats;
    fprintf(to, ",\"decisions\":%" PRIu64 ",\"contradictions\":%" PRIu64 ",\"repairs\":%" PRIu64,
            stats->decisions, stats->contradictions, stats->repairs);
    fprintf(to, ",\"work\":%" PRIu64 ",\"peak_memory\":%" PRIu64, stats->work, stats->peak_memory);
}

static void print_world_stats(FILE *to, const run *ended) {
    const wfc_world_statistics *stats = &ended->world;
    fprintf(to, ",\"x\":%" PRId64 ",\"y\":%" PRId64 ",\"fingerprint\":\"%016" PRIx64 "\"",
            ended->asked->world[0], ended->asked->world[1], ended->fingerprint);
    fprintf(to,
            ",\"blocks\":%" PRIu64 ",\"fallbacks\":%" PRIu64 ",\"work\":%" PRIu64
            ",\"peak_memory\":%" PRIu64,
            stats->blocks, stats->fallbacks, stats->work, stats->peak_memory);
}

static result print_stats(const run *ended, const char *path) {
    if (!ended->asked->stats) {
        return DONE;
    }
    FILE *to = get_console().output;
    const uint32_t *size = ended->from->size;
    char *name = escape_json(path != NULL ? path : "");
    fprintf(to, path != NULL ? "{\"output\":\"%s\"" : "{\"output\":null%s", name);
    free(name);
    fprintf(to, ",\"outcome\":\"%s\",\"seed\":%" PRIu64 ",\"width\":%u,\"height\":%u,\"depth\":%u",
            name_of_choice(OUTCOMES, (uint32_t)ended->outcome), ended->seed, size[0], size[1],
            size[2]);
    fprintf(to, ",\"states\":%u", wfc_model_state_count(ended->from->model));
    (ended->asked->has_world ? print_world_stats : print_solver_stats)(to, ended);
    fprintf(to, ",\"seconds\":%.6f", ended->seconds);
    fprintf(to, ended->asked->has_world ? "}\n" : ",\"simd\":\"%s\"}\n",
            name_of_choice(SIMD_LEVELS, ended->stats.simd));
    return flush_output(); // Whoever reads the pipe can start on this output.
}

result report_output(const run *ended, const char *path) {
    TRY(print_stats(ended, path));
    if (ended->asked->quiet) {
        return DONE;
    }
    const uint32_t *size = ended->from->size;
    char depth[sizeof "x4294967295"] = "";
    if (size[2] > 1) {
        snprintf(depth, sizeof depth, "x%u", size[2]);
    }
    uint32_t states = wfc_model_state_count(ended->from->model);
    command_id command = ended->asked->command;
    announce("%s: %ux%u%s from %u %s%s, seed %" PRIu64 ", %.1f ms",
             is_standard_output(path) ? "standard output" : path, size[0], size[1], depth, states,
             command == OVERLAP    ? "pattern"
             : command == ADJACENT ? "value"
             : command == TILED    ? "tile"
                                   : "state",
             states == 1 ? "" : "s", ended->seed, 1e3 * ended->seconds);
    return DONE;
}

static bool has_axes(uint32_t wrap, uint32_t axes) {
    return (wrap & axes) == axes;
}

// Each line takes away one thing that can make a problem hard or impossible.
static void advise_looser_rules(const request *asked) {
    bool learns = asked->command == OVERLAP || asked->command == ADJACENT;
    if (learns && !has_axes(asked->wrap_input, WFC_WRAP_X | WFC_WRAP_Y)) {
        advise("try %s: what lies at an edge of the sample may have no neighbour",
               asked->is_job ? "periodicInput=\"True\"" : "--wrap-input xy");
    }
    if (asked->wrap != 0 && asked->wrap != WFC_WRAP_NONE) {
        advise("try another size, or without %s: a pattern that repeats must fit exactly",
               asked->is_job ? "periodic" : "--wrap");
    } else {
        advise("try a smaller size");
    }
    if (asked->ground) {
        advise("try without %sground, or at the sample's height", asked->is_job ? "" : "--");
    }
    if (asked->command == OVERLAP && (asked->pattern_size == 0 || asked->pattern_size > 2)) {
        advise("try a smaller %s, which allows more", asked->is_job ? "N" : "-n");
    }
    if (asked->command == TILED) {
        advise("'wfc inspect tiled' tells whether each side of each tile%s has a neighbour",
               asked->subset != NULL ? " of the subset" : "");
    }
}

static void advise_simpler_sample(const run *ended) {
    uint32_t count = wfc_model_state_count(ended->from->model);
    if (ended->asked->command == OVERLAP && count > MANY_PATTERNS) {
        advise("%u patterns are very many: try fewer colours, or --tile-size for a picture made of "
               "tiles",
               count);
    }
}

result report_failure(const run *ended) {
    const request *asked = ended->asked;
    TRY(print_stats(ended, NULL));
    if (ended->outcome == WFC_CANCELLED) {
        complain("seed %" PRIu64 ": gave up at the time limit of %g s, %.0f%% done", ended->seed,
                 asked->time_limit, 100 * ended->progress);
        advise("try a longer --time-limit, a smaller size or another seed");
        advise_simpler_sample(ended);
        return GAVE_UP;
    }
    const char *explanation = wfc_solver_explain(ended->solver);
    if (ended->outcome == WFC_UNSATISFIABLE) {
        complain("%s", explanation);
        if (name_causes(asked, ended->from, ended->solver)) {
            return UNSATISFIABLE;
        }
    } else {
        complain("seed %" PRIu64 ": %s", ended->seed, explanation);
        advise("try another seed, or --time-limit to search for longer");
        advise_simpler_sample(ended);
        for (uint32_t i = 0; i < asked->wish_count; i++) {
            if (asked->wishes[i].kind >= WISH_PIN) {
                advise("try without %s", asked->wishes[i].typed);
            }
        }
    }
    advise_looser_rules(asked);
    return ended->outcome == WFC_UNSATISFIABLE ? UNSATISFIABLE : GAVE_UP;
}
