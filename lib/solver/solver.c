#include "solver/solver.h"

enum { PROGRESS_STEPS = 1 << 24 };

// The most work between two looks at the flag for cancelling, and for each of several workers.
enum { SLICE = 4096, SHARED_SLICE = 1 << 18 };

static wfc_status check_options(const wfc_solver_options *options, wfc_error *error) {
    if (options->heuristic > WFC_HEURISTIC_SCANLINE) {
        return FAIL(error, WFC_BAD_ARGUMENT, "heuristic %u is not a wfc_heuristic",
                    options->heuristic);
    }
    if (options->matching > WFC_MATCHING_OFF) {
        return FAIL(error, WFC_BAD_ARGUMENT, "matching %u is not a wfc_matching",
                    options->matching);
    }
    if (options->simd > WFC_SIMD_AVX512) {
        return FAIL(error, WFC_BAD_ARGUMENT, "simd %u is not a wfc_simd", options->simd);
    }
    return WFC_OK;
}

static wfc_status set_up(wfc_solver *solver, const wfc_solver_options *options, wfc_error *error) {
    heap *memory = &solver->memory;
    TRY(wfci_board_init(&solver->board, solver->model, solver->space, error));
    TRY(wfci_baseline_init(&solver->base, &solver->board, options->ground != 0, memory, error));
    solver->board.states = wfci_allocate(memory, solver->board.count, sizeof(uint16_t));
    solver->row = wfci_allocate(memory, (uint64_t)solver->space->cells.size[0], sizeof(uint32_t));
    solver->tallies = wfci_allocate(memory, solver->model->state_count, sizeof(uint64_t));
    solver->value_weights =
        wfci_allocate_zeroed(memory, solver->model->distinct_count, sizeof(uint32_t));
    if (solver->board.states == NULL || solver->row == NULL || solver->tallies == NULL ||
        solver->value_weights == NULL ||
        (options->track_changes &&
         !index_list_init(&solver->changes, layout_count(&solver->space->cells), memory))) {
        return out_of_memory(memory, error);
    }
    solver->seed = options->seed;
    solver->spell = options->spell;
    solver->spell_user = options->spell_user;
    solver->watchers = (watchers){.board = &solver->board,
                                  .changes = options->track_changes ? &solver->changes : NULL,
                                  .targets = solver->model->weights};
    solver->base.changes = solver->watchers.changes;
    return wfci_sweep_init(&solver->run, &solver->base, &solver->watchers, options, memory, error);
}

wfc_status wfc_solver_create(const wfc_model *model, const wfc_space *space,
                             const wfc_solver_options *options, wfc_solver **solver,
                             wfc_error *error) {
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
    made->model = (wfc_model *)model;
    made->space = (wfc_space *)space;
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

static void reopen(wfc_solver *solver) {
    // Another thread's cancel must not be lost to a pin.
    if (solver->outcome != WFC_IN_PROGRESS) {
        shared_set(&solver->is_cancelled, false);
    }
    solver->outcome = WFC_IN_PROGRESS;
    shared_set(&solver->progress, 0);
}

static void forget_told_changes(wfc_solver *solver) {
    if (solver->changes_are_told) {
        index_list_clear(&solver->changes);
    }
    solver->changes_are_told = false;
}

void wfc_solver_reset(wfc_solver *solver, uint64_t seed) {
    if (solver == NULL) {
        return;
    }
    forget_told_changes(solver);
    solver->seed = seed;
    solver->spent = (effort){0};
    solver->edit.is_pending = false;
    wfci_sweep_reset(&solver->run, seed);
    shared_set(&solver->is_cancelled, false);
    reopen(solver);
}

void wfci_solver_begin_edit(wfc_solver *solver) {
    sweep *run = &solver->run;
    forget_told_changes(solver);
    if (sweep_is_clearing(run)) {
        wfci_sweep_reset(run, solver->seed);
    } else if (!solver->edit.is_pending) {
        wfci_sweep_interrupt(run);
        // Repairs may have erased any cell that they were allowed to change.
        bool is_solved = run->stage == SWEEP_SOLVED;
        box unfinished = wfci_board_unite(&solver->board, run->bounds, run->changeable);
        solver->edit = (edit){.is_pending = true,
                              .bounds = is_solved ? NO_BOX : unfinished,
                              .changeable = is_solved ? whole_box(&solver->board) : run->changeable,
                              .seed = run->seed};
    }
    reopen(solver);
}

static void conclude(wfc_solver *solver) {
    sweep_stage stage = solver->run.stage;
    bool is_swept = solver->base.stage == BASELINE_READY && stage >= SWEEP_SOLVED;
    if (is_swept && stage == SWEEP_SOLVED) {
        solver->outcome = WFC_SOLVED;
    } else if (is_swept || solver->base.stage == BASELINE_IMPOSSIBLE) {
        solver->outcome = is_swept && stage == SWEEP_GAVE_UP ? WFC_GAVE_UP : WFC_UNSATISFIABLE;
        wfci_solver_explain_failure(solver);
    }
}

static void publish_progress(wfc_solver *solver) {
    uint32_t steps = (uint32_t)(wfci_sweep_progress(&solver->run) * (PROGRESS_STEPS - 1));
    steps = solver->outcome == WFC_SOLVED ? PROGRESS_STEPS : steps;
    shared_set(&solver->progress, MAX(steps, shared_get(&solver->progress)));
}

static void take_back_erasure(wfc_solver *solver) {
    sweep *run = &solver->run;
    for (; solver->erased_count > 0; solver->erased_count--) {
        erased_cell old = solver->erased[solver->erased_count - 1];
        solver->board.states[old.cell] = old.state;
        watchers_list_change(&solver->watchers, old.cell);
    }
    wfci_sweep_resume(run, run->bounds, run->changeable, run->seed);
}

// False if the memory ran out.
static bool work_a_slice(wfc_solver *solver) {
    baseline *base = &solver->base;
    if (!wfci_baseline_advance(base, &solver->spent)) {
        return false;
    }
    if (base->stage != BASELINE_READY) {
        return true;
    }
    box bounds = wfci_board_unite(&solver->board, solver->edit.bounds, base->changed);
    if (solver->edit.is_pending && box_volume(bounds.size) > 0) {
        wfci_sweep_resume(&solver->run, bounds, solver->edit.changeable, solver->edit.seed);
    }
    solver->edit.is_pending = false;
    base->changed = NO_BOX;
    bool has_memory = wfci_sweep_advance(&solver->run, &solver->spent);
    if (solver->run.stage == SWEEP_GAVE_UP && solver->erased_count > 0 &&
        wfci_sweep_is_refilling(&solver->run)) {
        take_back_erasure(solver);
    }
    return has_memory;
}

static wfc_status work(wfc_solver *solver, uint64_t budget, bool is_one_decision,
                       wfc_outcome *outcome, wfc_error *error) {
    effort *spent = &solver->spent;
    uint64_t end = spent->work + MIN(budget, UINT64_MAX - spent->work);
    bool has_memory = true;
    forget_told_changes(solver);
    uint64_t workers = solver->run.worker_count;
    spent->pause_at_decision = is_one_decision ? spent->decisions + 1 : UINT64_MAX;
    while (solver->outcome == WFC_IN_PROGRESS && has_memory) {
        if (shared_get(&solver->is_cancelled)) {
            solver->outcome = WFC_CANCELLED;
            break;
        }
        spent->pause_at = MIN(end, spent->work + (workers > 1 ? workers * SHARED_SLICE : SLICE));
        has_memory = work_a_slice(solver);
        conclude(solver);
        // A caller's rule cancels when it cannot go on, so what followed proves nothing.
        if (shared_get(&solver->is_cancelled)) {
            solver->outcome = WFC_CANCELLED;
        }
        publish_progress(solver);
        if (spent->work >= end || spent->pause_at == 0) {
            break;
        }
    }
    solver->changes_are_told = true;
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
    if (solver != NULL) {
        shared_set(&solver->is_cancelled, true);
    }
}

double wfc_solver_progress(const wfc_solver *solver) {
    return solver != NULL ? (double)shared_get(&solver->progress) / PROGRESS_STEPS : 0;
}

void wfc_solver_stats(const wfc_solver *solver, wfc_solver_statistics *stats) {
    if (solver == NULL || stats == NULL) {
        return;
    }
    wfc_solver_statistics all = {.struct_size = stats->struct_size,
                                 .simd = solver->run.workers->hunt.loops.simd,
                                 .decisions = solver->spent.decisions,
                                 .contradictions = solver->spent.contradictions,
                                 .repairs = solver->spent.repairs,
                                 .work = solver->spent.work,
                                 .peak_memory = solver->memory.peak};
    memcpy(stats, &all, MIN(stats->struct_size, sizeof all));
}

const uint32_t *wfc_solver_changes(const wfc_solver *solver, uint32_t *count) {
    index_list changes = solver != NULL ? solver->changes : (index_list){0};
    if (count != NULL) {
        *count = changes.count;
    }
    return changes.members;
}
