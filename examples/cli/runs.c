#include "runs.h"

#include "constrain.h"
#include "outcome.h"
#include "parallel.h"
#include "progress.h"
#include "start.h"
#include "world.h"

#include <time.h>
#include <unistd.h>

// About a millisecond, which is how far a run can pass its time limit. Workers meet after each
// slice, so they get longer ones.
enum { WORK_PER_SLICE = 1 << 15, SHARED_WORK_PER_SLICE = 1 << 18 };

// A smaller output has too few blocks to share.
enum { LEAST_SHARED_CELLS = 128 * 128 };

typedef struct seed_range {
    run first;
    deliver_fn deliver;
    const void *user;
} seed_range;

uint64_t first_seed(const request *asked) {
    if (asked->has_seed) {
        return asked->seed;
    }
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    uint64_t mixed =
        (uint64_t)time.tv_nsec ^ (uint64_t)time.tv_sec << 30 ^ (uint64_t)getpid() << 40;
    // 30 bits are few enough to type again.
    return mixed * 0x9E3779B97F4A7C15U >> 34;
}

static void spell(void *legend, uint32_t value, char *text, uint32_t capacity) {
    wfc_legend_print(legend, value, text, capacity);
}

result create_solver(run *planned, bool tracks_changes) {
    planned->solver = NULL;
    const request *asked = planned->asked;
    const source *from = planned->from;
    wfc_solver_options options = {
        .struct_size = sizeof options,
        .heuristic = asked->heuristic,
        .seed = planned->seed,
        .effort_limit = asked->time_limit > 0 ? UINT64_MAX : 0,
        .ground = asked->ground,
        .simd = asked->simd,
        .track_changes = tracks_changes,
        .matching = asked->matching,
        .workers = planned->workers,
        .spell = spell,
        .spell_user = from->legend,
    };
    wfc_space *space = NULL;
    TRY(create_space(asked, from, &space));
    wfc_error error;
    wfc_status status = wfc_solver_create(from->model, space, &options, &planned->solver, &error);
    wfc_space_destroy(space);
    TRY(checked_usage(status, &error));
    return constrain(asked, from, planned->solver);
}

result drive(run *active, double start, advance_fn advance, void *user) {
    const request *asked = active->asked;
    uint64_t slice = active->workers != NULL
                         ? (uint64_t)active->workers->count * SHARED_WORK_PER_SLICE
                         : WORK_PER_SLICE;
    progress bar = begin_progress(asked->quiet);
    wfc_error error;
    wfc_status status = WFC_OK;
    while (status == WFC_OK && active->outcome == WFC_IN_PROGRESS &&
           !(asked->has_decision_limit && active->stats.decisions >= asked->decision_limit)) {
        if (asked->time_limit > 0 && active->seconds >= asked->time_limit) {
            active->outcome = WFC_CANCELLED;
            break;
        }
        status = advance(active, slice, user, &error);
        active->seconds = now() - start;
        show_progress(&bar, active->progress);
    }
    end_progress(&bar);
    return checked(status, &error);
}

static wfc_status advance_solver(run *active, uint64_t budget, void *solver, wfc_error *error) {
    wfc_status status = active->asked->has_decision_limit
                            ? wfc_solver_step(solver, &active->outcome, error)
                            : wfc_solver_advance(solver, budget, &active->outcome, error);
    active->progress = wfc_solver_progress(solver);
    wfc_solver_stats(solver, &active->stats);
    return status;
}

static result solve(run *active, void **kept) {
    active->solver = *kept;
    result status = active->solver == NULL ? create_solver(active, false) : DONE;
    *kept = active->solver;
    TRY(status);
    wfc_solver_reset(active->solver, active->seed);
    wfc_solver_stats(active->solver, &active->stats);
    TRY(drive(active, now(), advance_solver, active->solver));
    if (active->outcome == WFC_SOLVED) {
        wfc_error error;
        TRY(checked(wfc_solver_result(active->solver, &active->output, &error), &error));
        restore_voids(active->from, active->output);
    }
    return DONE;
}

static result run_seed(void *user, uint32_t number, void **kept) {
    const seed_range *range = user;
    run active = range->first;
    active.number = number;
    active.seed += number;
    result status = active.asked->has_world ? read_world(&active) : solve(&active, kept);
    if (status == DONE) {
        bool has_output = active.outcome == WFC_SOLVED || active.outcome == WFC_IN_PROGRESS;
        status = has_output ? range->deliver(&active, range->user) : report_failure(&active);
    }
    wfc_grid_destroy(active.output);
    return status;
}

static void release_solver(void *solver) {
    wfc_solver_destroy(solver);
}

static bool ends_every_seed(result status) {
    return status != DONE && status != GAVE_UP;
}

result run_seeds(const request *asked, const source *from, uint64_t seed, deliver_fn deliver,
                 const void *user) {
    bool is_large = cell_count(from) >= LEAST_SHARED_CELLS;
    const wfc_workers *workers = is_large || asked->count > 1 ? get_workers(asked) : NULL;
    // Whole seeds share out better than the blocks of one.
    bool has_spare_workers = is_large && asked->count < count_workers(workers);
    seed_range range = {
        {asked, from, has_spare_workers ? workers : NULL, .seed = seed, .outcome = WFC_IN_PROGRESS,
         .stats = {.struct_size = sizeof(wfc_solver_statistics)}},
        deliver,
        user,
    };
    return run_in_order(
        workers, &(job_list){asked->count, run_seed, release_solver, ends_every_seed, &range});
}
