#include "solver/solver.h"

#include <stdio.h>

enum { PROGRESS_STEPS = 1 << 24 };

// The most work between two looks at the flag for cancelling. It is also less than any trail's
// history, so that changes are reported before they are overwritten.
enum { SLICE = 1024 };

static wfc_status check_options(const wfc_solver_options *options, wfc_error *error) {
    if (options->heuristic > WFC_HEURISTIC_SCANLINE) {
        return FAIL(error, WFC_BAD_ARGUMENT, "heuristic %u is not a wfc_heuristic",
                    options->heuristic);
    }
    if (options->simd > WFC_SIMD_AVX512) {
        return FAIL(error, WFC_BAD_ARGUMENT, "simd %u is not a wfc_simd", options->simd);
    }
    return WFC_OK;
}

static wfc_status set_up(wfc_solver *solver, const wfc_solver_options *options, wfc_error *error) {
    heap *memory = &solver->memory;
    TRY(wfci_board_init(&solver->board, solver->model, solver->space, memory, error));
    TRY(wfci_baseline_init(&solver->base, &solver->board, options->ground != 0, memory, error));
    solver->row = wfci_allocate(memory, (uint64_t)solver->space->cells.size[0], sizeof(uint32_t));
    solver->tallies = wfci_allocate(memory, solver->model->state_count, sizeof(uint64_t));
    if (solver->row == NULL || solver->tallies == NULL ||
        !wfci_sweep_init(&solver->run, &solver->board, &solver->base, options, memory) ||
        (options->track_changes && !wfci_changes_init(&solver->changes, &solver->board, memory))) {
        return out_of_memory(memory, error);
    }
    solver->run.hunt.listener = options->track_changes ? &solver->changes : NULL;
    return WFC_OK;
}

wfc_status wfc_solver_create(wfc_model *model, wfc_space *space, const wfc_solver_options *options,
                             wfc_solver **solver, wfc_error *error) {
    REQUIRE(solver, error);
    *solver = NULL;
    REQUIRE(model, error);
    REQUIRE(space, error);
    wfc_solver_options chosen;
    TRY(wfci_read_options(options, &chosen, sizeof chosen, "wfc_solver_options", error));
    TRY(check_options(&chosen, error));
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_solver), chosen.allocator, &object, error));
    wfc_solver *made = object;
    made->model = model;
    made->space = space;
    add_reference(&model->references);
    add_reference(&space->references);
    wfc_status status = set_up(made, &chosen, error);
    if (status != WFC_OK) {
        wfc_solver_destroy(made);
        return status;
    }
    *solver = made;
    return WFC_OK;
}

void wfc_solver_destroy(wfc_solver *solver) {
    if (solver != NULL) {
        wfc_model_destroy(solver->model);
        wfc_space_destroy(solver->space);
        wfci_heap_close(&solver->memory);
    }
}

void wfc_solver_reset(wfc_solver *solver, uint64_t seed) {
    wfci_sweep_reset(&solver->run, seed);
    solver->spent = (effort){0};
    solver->outcome = WFC_IN_PROGRESS;
    shared_set(&solver->is_cancelled, false);
    shared_set(&solver->progress, 0);
}

static void conclude(wfc_solver *solver) {
    char *text = solver->explanation;
    size_t size = sizeof solver->explanation;
    const sweep *run = &solver->run;
    if (solver->base.stage == BASELINE_IMPOSSIBLE) {
        solver->outcome = WFC_UNSATISFIABLE;
        (void)snprintf(text, size, "no output exists: the rules leave nothing for cell %s",
                       wfci_board_name(&solver->board, solver->base.empty_cell).text);
    } else if (run->stage == SWEEP_IMPOSSIBLE) {
        solver->outcome = WFC_UNSATISFIABLE;
        (void)snprintf(
            text, size,
            "no output exists: every choice ends in a contradiction, the last in cell %s",
            wfci_board_name(&solver->board, run->failed_cell).text);
    } else if (run->stage == SWEEP_GAVE_UP) {
        solver->outcome = WFC_GAVE_UP;
        bool has_failed = run->failed_cell != NO_CELL;
        (void)snprintf(text, size, "gave up at the effort limit after %llu contradictions%s%s",
                       (unsigned long long)solver->spent.contradictions,
                       has_failed ? ", the last in cell " : "",
                       has_failed ? wfci_board_name(&solver->board, run->failed_cell).text : "");
    } else if (run->stage == SWEEP_SOLVED) {
        solver->outcome = WFC_SOLVED;
    }
}

static void publish_progress(wfc_solver *solver) {
    uint32_t steps = (uint32_t)(wfci_sweep_progress(&solver->run) * (PROGRESS_STEPS - 1));
    steps = solver->outcome == WFC_SOLVED ? PROGRESS_STEPS : steps;
    shared_set(&solver->progress, MAX(steps, shared_get(&solver->progress)));
}

static bool work_a_slice(wfc_solver *solver) {
    return wfci_baseline_advance(&solver->base, &solver->spent) &&
           (solver->base.stage != BASELINE_READY ||
            wfci_sweep_advance(&solver->run, &solver->spent));
}

static wfc_status work(wfc_solver *solver, uint64_t budget, bool is_one_decision,
                       wfc_outcome *outcome, wfc_error *error) {
    effort *spent = &solver->spent;
    uint64_t end = spent->work + MIN(budget, UINT64_MAX - spent->work);
    bool has_memory = true;
    wfci_changes_clear(&solver->changes);
    spent->pause_at_decision = is_one_decision ? spent->decisions + 1 : UINT64_MAX;
    while (solver->outcome == WFC_IN_PROGRESS && has_memory) {
        if (shared_get(&solver->is_cancelled)) {
            solver->outcome = WFC_CANCELLED;
            break;
        }
        spent->pause_at = MIN(end, spent->work + SLICE);
        has_memory = work_a_slice(solver);
        conclude(solver);
        publish_progress(solver);
        if (spent->work >= end || spent->pause_at == 0) {
            break;
        }
    }
    if (outcome != NULL) {
        *outcome = solver->outcome;
    }
    return has_memory ? WFC_OK : out_of_memory(&solver->memory, error);
}

wfc_status wfc_solver_run(wfc_solver *solver, wfc_outcome *outcome, wfc_error *error) {
    REQUIRE(solver, error);
    return work(solver, UINT64_MAX, false, outcome, error);
}

wfc_status wfc_solver_advance(wfc_solver *solver, uint64_t budget, wfc_outcome *outcome,
                              wfc_error *error) {
    REQUIRE(solver, error);
    return work(solver, budget, false, outcome, error);
}

wfc_status wfc_solver_step(wfc_solver *solver, wfc_outcome *outcome, wfc_error *error) {
    REQUIRE(solver, error);
    return work(solver, UINT64_MAX, true, outcome, error);
}

void wfc_solver_cancel(wfc_solver *solver) {
    shared_set(&solver->is_cancelled, true);
}

double wfc_solver_progress(const wfc_solver *solver) {
    return (double)shared_get(&solver->progress) / PROGRESS_STEPS;
}

const char *wfc_solver_explain(const wfc_solver *solver) {
    switch (solver->outcome) {
    case WFC_IN_PROGRESS:
        return "the run is still in progress";
    case WFC_SOLVED:
        return "solved";
    case WFC_CANCELLED:
        return "the run was cancelled";
    default:
        return solver->explanation;
    }
}

void wfc_solver_stats(const wfc_solver *solver, wfc_stats *stats) {
    wfc_stats all = {.struct_size = stats->struct_size,
                     .simd = solver->run.hunt.loops.simd,
                     .decisions = solver->spent.decisions,
                     .contradictions = solver->spent.contradictions,
                     .repairs = solver->spent.repairs,
                     .work = solver->spent.work,
                     .peak_memory = solver->memory.peak};
    memcpy(stats, &all, MIN(stats->struct_size, sizeof all));
}

const uint32_t *wfc_solver_changes(const wfc_solver *solver, uint32_t *count) {
    *count = solver->changes.count;
    return solver->changes.sites;
}
