#include "runs.h"

#include "constrain.h"
#include "outcome.h"
#include "progress.h"

#include <time.h>
#include <unistd.h>

// About a millisecond, which is how far a run can pass its time limit.
enum { WORK_PER_SLICE = 1 << 15 };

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

result create_solver(const request *asked, const source *from, wfc_solver **solver) {
    wfc_space_options shape = {
        .struct_size = sizeof shape,
        .lattice = from->lattice,
        .wrap = asked->wrap,
        .mask = from->mask,
    };
    wfc_solver_options options = {
        .struct_size = sizeof options,
        .heuristic = asked->heuristic,
        .effort_limit = asked->time_limit > 0 ? UINT64_MAX : 0,
        .ground = asked->ground,
        .simd = asked->simd,
        .matching = asked->matching,
    };
    wfc_error error;
    wfc_space *space = NULL;
    wfc_status status =
        wfc_space_create_grid(from->size[0], from->size[1], from->size[2], &shape, &space, &error);
    if (status == WFC_OK) {
        status = wfc_solver_create(from->model, space, &options, solver, &error);
    }
    wfc_space_destroy(space);
    TRY(checked_usage(status, &error));
    return constrain(asked, from, *solver);
}

static bool is_at_decision_limit(const run *active) {
    if (!active->asked->has_decision_limit) {
        return false;
    }
    wfc_stats stats = {.struct_size = sizeof stats};
    wfc_solver_stats(active->solver, &stats);
    return stats.decisions >= active->asked->decision_limit;
}

static result solve(run *active) {
    const request *asked = active->asked;
    wfc_solver_reset(active->solver, active->seed);
    active->outcome = WFC_IN_PROGRESS;
    double start = now();
    progress bar = begin_progress(asked->quiet);
    wfc_error error;
    wfc_status status = WFC_OK;
    while (status == WFC_OK && active->outcome == WFC_IN_PROGRESS &&
           !is_at_decision_limit(active)) {
        if (asked->time_limit > 0 && active->seconds >= asked->time_limit) {
            active->outcome = WFC_CANCELLED;
            break;
        }
        status = asked->has_decision_limit
                     ? wfc_solver_step(active->solver, &active->outcome, &error)
                     : wfc_solver_advance(active->solver, WORK_PER_SLICE, &active->outcome, &error);
        active->seconds = now() - start;
        show_progress(&bar, wfc_solver_progress(active->solver));
    }
    end_progress(&bar);
    return checked(status, &error);
}

result run_seeds(const request *asked, const source *from, uint64_t seed, deliver_fn deliver,
                 void *user) {
    wfc_solver *solver = NULL;
    result worst = create_solver(asked, from, &solver);
    for (uint32_t i = 0; i < asked->count && (i > 0 || worst == DONE); i++) {
        run active = {asked, from, solver, seed + i, WFC_IN_PROGRESS, 0};
        result status = solve(&active);
        if (status == DONE) {
            bool has_output = active.outcome == WFC_SOLVED || active.outcome == WFC_IN_PROGRESS;
            status = has_output ? deliver(&active, user) : report_failure(&active);
        }
        worst = worse(worst, status);
        if (status != DONE && status != GAVE_UP) {
            break;
        }
    }
    wfc_solver_destroy(solver);
    return worst;
}
