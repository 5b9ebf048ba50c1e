#include "solver/sweep.h"

#include "base/random.h"

static const uint32_t VISITS_PER_ATTEMPT = 400;

enum { CELLS_PER_CLEARING = 64, CELLS_PER_LEAVING = 16 };

// No window is widened past this many bytes of domains and bookkeeping.
#define MAX_WINDOW_BYTES ((uint64_t)256 << 20)

static uint64_t visit_cost(const sweep *run) {
    const wfc_model *model = run->board->model;
    return domain_cost(model->tables.word_count) * (model->tables.byte_rows == NULL ? 8 : 1);
}

// Attempts at a block alternate: repair, then a search for a proof in the same window.
static bool is_seeking_proof(const sweep *run) {
    return run->failures % 2 == 1;
}

static attempt plan_attempt(const sweep *run) {
    attempt plan = {.frame = wfci_blocks_frame(&run->plan, run->block, run->widening),
                    .seed = hash_with(hash_with(run->seed, run->block), run->failures)};
    plan.work_limit =
        (uint64_t)box_volume(plan.frame.window.size) * visit_cost(run) * VISITS_PER_ATTEMPT;
    if (is_seeking_proof(run)) {
        plan.frame.core = plan.frame.window;
        plan.frame.starts_afresh = true;
        plan.is_exhaustive = true;
        plan.work_limit = run->last_attempt_work / 4 << MIN(run->failures / 16, 20);
    }
    return plan;
}

bool wfci_sweep_init(sweep *run, board *cells, const baseline *base,
                     const wfc_solver_options *options, heap *memory) {
    *run = (sweep){.board = cells, .plan = wfci_blocks_plan(cells)};
    run->effort_limit = options->effort_limit != 0
                            ? options->effort_limit
                            : 200000000 + (uint64_t)cells->count * visit_cost(run) * 500;
    wfci_sweep_reset(run, options->seed);
    attempt first = plan_attempt(run);
    return wfci_search_init(&run->hunt, base, options, memory) &&
           wfci_search_reserve(&run->hunt, &first);
}

void wfci_sweep_reset(sweep *run, uint64_t seed) {
    run->stage = SWEEP_CLEARING;
    run->seed = seed;
    run->cursor = run->block = run->failures = run->widening = 0;
    run->failed_cell = NO_CELL;
}

static void clear(sweep *run, effort *spent) {
    change_list *listener = run->hunt.listener;
    uint32_t end = MIN(run->cursor + CELLS_PER_CLEARING, run->board->count);
    memset(run->board->states + run->cursor, 0xFF, (end - run->cursor) * sizeof(uint16_t));
    for (; listener != NULL && run->cursor < end; run->cursor++) {
        wfci_changes_add(listener, run->cursor);
    }
    spent->work += CELLS_PER_CLEARING / 8;
    run->cursor = end;
    if (end == run->board->count) {
        run->first_work = spent->work;
        run->stage = SWEEP_STARTING;
    }
}

static bool start_attempt(sweep *run, effort *spent) {
    uint64_t used = spent->work - run->first_work;
    if (used >= run->effort_limit) {
        run->stage = SWEEP_GAVE_UP;
        return true;
    }
    attempt plan = plan_attempt(run);
    plan.work_limit = MIN(plan.work_limit, run->effort_limit - used);
    if (!wfci_search_begin(&run->hunt, &plan, spent)) {
        return false;
    }
    run->attempt_began = spent->work;
    run->stage = SWEEP_SEARCHING;
    return true;
}

static void search_on(sweep *run, effort *spent) {
    search *hunt = &run->hunt;
    wfci_search_advance(hunt, spent);
    if (hunt->stage < SEARCH_SOLVED) {
        return;
    }
    if (hunt->failed_cell != NO_CELL) {
        run->failed_cell = hunt->area.board_cells[hunt->failed_cell];
    }
    run->last_attempt_work = spent->work - run->attempt_began;
    run->cursor = 0;
    run->stage = SWEEP_LEAVING;
}

// A solution that ignored the decided cells is of use only if it replaces them all.
static bool has_solution(const sweep *run) {
    return run->hunt.stage == SEARCH_SOLVED &&
           (!is_seeking_proof(run) || run->hunt.area.count == run->board->count);
}

static uint16_t only_state(const uint64_t *domain) {
    uint32_t word = 0;
    while (domain[word] == 0) {
        word++;
    }
    return (uint16_t)(word * 64 + lowest_bit(domain[word]));
}

static void widen(sweep *run) {
    frame wider = wfci_blocks_frame(&run->plan, run->block, run->widening + 1);
    uint64_t cell_bytes = 64 + sizeof(uint64_t) * 3 * run->hunt.area.words;
    if ((uint64_t)box_volume(wider.window.size) * cell_bytes <= MAX_WINDOW_BYTES) {
        run->widening++;
    }
}

static void end_attempt(sweep *run) {
    run->stage = SWEEP_STARTING;
    if (run->hunt.stage == SEARCH_IMPOSSIBLE) {
        run->stage = SWEEP_IMPOSSIBLE;
    } else if (!has_solution(run)) {
        if (is_seeking_proof(run)) {
            widen(run);
        }
        run->failures++;
    } else if (is_seeking_proof(run) || ++run->block == block_count(&run->plan)) {
        run->stage = SWEEP_SOLVED;
    } else {
        run->failures = run->widening = 0;
    }
}

// Writes a solution to the board. Every other cell goes back to what the board says of it.
static void leave(sweep *run, effort *spent) {
    const region *area = &run->hunt.area;
    bool keeps = has_solution(run);
    uint32_t end = MIN(run->cursor + CELLS_PER_LEAVING, area->count);
    for (uint32_t cell = run->cursor; cell < end; cell++) {
        role part = area->roles[cell];
        if (keeps && (part == ROLE_CORE || part == ROLE_DECIDED)) {
            run->board->states[area->board_cells[cell]] = only_state(region_domain(area, cell));
        } else if (run->hunt.listener != NULL && part != ROLE_ABSENT) {
            wfci_changes_add(run->hunt.listener, area->board_cells[cell]);
        }
    }
    spent->work += CELLS_PER_LEAVING / 4 * domain_cost(area->words);
    run->cursor = end;
    if (end == area->count) {
        end_attempt(run);
    }
}

bool wfci_sweep_advance(sweep *run, effort *spent) {
    while (run->stage < SWEEP_SOLVED && may_go_on(spent)) {
        if (run->stage == SWEEP_SEARCHING) {
            search_on(run, spent);
        } else if (run->stage == SWEEP_LEAVING) {
            leave(run, spent);
        } else if (run->stage == SWEEP_CLEARING) {
            clear(run, spent);
        } else if (!start_attempt(run, spent)) {
            return false;
        }
    }
    return true;
}

const uint64_t *wfci_sweep_domain(const sweep *run, uint32_t cell) {
    const region *area = &run->hunt.area;
    bool is_loaded = run->stage == SWEEP_LEAVING ||
                     (run->stage == SWEEP_SEARCHING && run->hunt.stage != SEARCH_LOADING);
    // A search that ignores the decided cells would only make them flicker.
    if (!is_loaded || (is_seeking_proof(run) && block_count(&run->plan) > 1)) {
        return NULL;
    }
    uint32_t found = wfci_region_find(area, cell);
    bool has_left = run->stage == SWEEP_LEAVING && found < run->cursor;
    return found == NO_CELL || has_left ? NULL : region_domain(area, found);
}

double wfci_sweep_progress(const sweep *run) {
    const region *area = &run->hunt.area;
    double part = 0;
    if (run->stage == SWEEP_SEARCHING && run->hunt.stage != SEARCH_LOADING) {
        double core = box_volume(area->frame.core.size);
        part = MAX(core - area->order.open_count, 0) / core;
    }
    return (run->block + part) / block_count(&run->plan);
}
