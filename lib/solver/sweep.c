#include "solver/sweep.h"

#include "base/random.h"
#include "base/threads.h"

// In visits: per cell of its window for one attempt, and per cell of the board for a run.
static const uint32_t ATTEMPT_EFFORT = 100;
static const uint32_t RUN_EFFORT = 500;
// In work: what any run gets besides.
static const uint32_t LEAST_RUN_EFFORT = 200000000;
// In visits: the least that a stuck block gets before the board is begun again.
static const uint32_t LEAST_PATIENCE = 4000000;

static const uint32_t FAILURES_BEFORE_LETTING_GO = 8;

// No window is widened past this many bytes of domains and bookkeeping.
#define MAX_WINDOW_BYTES ((uint64_t)256 << 20)

// Less work than this is not worth waking other threads for.
enum { LEAST_SHARED_WORK = 8192, CELLS_PER_SURVEY = 64 };

static const board *board_of(const sweep *run) {
    return run->base->board;
}

static bool holds_cells(const sweep *run) {
    return (uint32_t)box_volume(run->changeable.size) < board_of(run)->count;
}

bool wfci_sweep_is_refilling(const sweep *run) {
    return holds_cells(run) && !run->may_let_go;
}

// After the first, attempts at a block alternate: a search for a proof, then a wider repair.
static attempt plan_attempt(const sweep *run, uint32_t number, uint32_t failures) {
    attempt plan = {.frame =
                        wfci_blocks_frame(&run->plan, number, failures == 0 ? 0 : run->widening),
                    .seed = hash_with(hash_with(run->seed, number), failures),
                    .is_first = failures == 0,
                    .is_exhaustive = failures % 2 == 1};
    plan.work_limit = (uint64_t)box_volume(plan.frame.window.size) *
                      visit_cost(board_of(run)->model) * ATTEMPT_EFFORT;
    // Each kind gets more as failures go on, or a tiny hard problem would never be settled.
    plan.work_limit <<= MIN(failures / 8, 20);
    if (plan.is_exhaustive) {
        plan.frame.core = plan.frame.erased = plan.frame.window;
        plan.frame.has_no_rim = true;
        plan.work_limit /= 4;
    }
    plan.work_limit =
        MIN(plan.work_limit, run->effort_limit - MIN(run->run_work, run->effort_limit));
    return plan;
}

static uint32_t workers_in_use(const sweep *run) {
    return is_watched(run->watchers) ? 1 : run->worker_count;
}

static bool plan_pass(sweep *run) {
    run->plan =
        wfci_blocks_plan(board_of(run), run->bounds, run->changeable, run->watchers->mirrors);
    // A side view grows from the ground up. A model that got stuck one way may do better another.
    bool is_side_view = run->base->ground && board_of(run)->cells.lattice != WFC_LATTICE_CUBIC;
    run->plan.reversed = (is_side_view ? 2 : 0) ^ (4 - run->restarts % 4) % 4;
    attempt first = plan_attempt(run, 0, 0);
    for (uint32_t i = 0; i < workers_in_use(run); i++) {
        if (!wfci_search_reserve(&run->workers[i].hunt, &first)) {
            return false;
        }
    }
    return wfci_reserve(run->memory, &run->verdicts, (uint64_t)run->plan.counts.at[1],
                        sizeof(verdict));
}

wfc_status wfci_sweep_init(sweep *run, const baseline *base, const watchers *all,
                           const wfc_solver_options *options, heap *memory, wfc_error *error) {
    *run = (sweep){.base = base, .watchers = all, .memory = memory};
    TRY(wfci_read_workers(options->workers, &run->jobs, error));
    uint64_t usual_limit =
        LEAST_RUN_EFFORT + base->board->count * visit_cost(board_of(run)->model) * RUN_EFFORT;
    run->effort_limit = options->effort_limit != 0 ? options->effort_limit : usual_limit;
    wfci_sweep_reset(run, options->seed);

    blocks plan = wfci_blocks_plan(base->board, run->bounds, run->changeable, 0);
    int32_t widest_wave = MIN((plan.counts.at[0] + plan.lag - 1) / plan.lag, plan.counts.at[1]);
    uint32_t worker_count = MAX(MIN(run->jobs.count, (uint32_t)widest_wave), 1);
    run->workers = wfci_allocate_zeroed(memory, worker_count, sizeof(worker));
    for (; run->worker_count < worker_count; run->worker_count++) {
        if (run->workers == NULL ||
            !wfci_search_init(&run->workers[run->worker_count].hunt, base, all, options, memory)) {
            return out_of_memory(memory, error);
        }
    }
    return plan_pass(run) ? WFC_OK : out_of_memory(memory, error);
}

static void begin_pass(sweep *run, box bounds, box changeable, uint64_t seed, bool keeps_states) {
    run->seed = seed;
    run->bounds = bounds;
    run->changeable = changeable;
    run->keeps_states = keeps_states;
    run->stage = SWEEP_PLANNING;
    run->cursor = run->solved_blocks = 0;
    run->pass_work = 0;
}

static void begin_run(sweep *run) {
    run->restarts = run->conflict_count = 0;
    run->run_work = 0;
}

void wfci_sweep_reset(sweep *run, uint64_t seed) {
    for (uint32_t i = 0; i < run->worker_count; i++) {
        wfci_worker_abandon(&run->workers[i]);
    }
    begin_run(run);
    begin_pass(run, whole_box(board_of(run)), whole_box(board_of(run)), seed, false);
}

void wfci_sweep_interrupt(sweep *run) {
    for (uint32_t i = 0; i < run->worker_count; i++) {
        wfci_worker_interrupt(&run->workers[i]);
    }
}

void wfci_sweep_resume(sweep *run, box bounds, box changeable, uint64_t seed) {
    begin_run(run);
    begin_pass(run, bounds, changeable, seed, true);
}

static bool start_pass(sweep *run) {
    if (!plan_pass(run)) {
        return false;
    }
    FOR_EACH_CONSTRAINT (each, run->watchers, reset) {
        if (!run->keeps_states) {
            each->type->reset(each);
        }
    }
    run->stage = SWEEP_SURVEYING;
    return true;
}

static void begin_wave(sweep *run, uint32_t index) {
    if (index == wfci_blocks_wave_count(&run->plan)) {
        run->stage = SWEEP_SOLVED;
        return;
    }
    run->front = wfci_blocks_wave(&run->plan, index);
    shared_set(&run->next_member, 0);
    run->stage = SWEEP_SOLVING;
}

static void survey(sweep *run, effort *spent) {
    const board *cells = board_of(run);
    const baseline *base = run->base;
    uint32_t count = (uint32_t)box_volume(run->plan.bounds.size);
    uint32_t end = MIN(run->cursor + CELLS_PER_SURVEY, count);
    bool looks_at_each = run->keeps_states || is_watched(run->watchers);
    if (!run->keeps_states) {
        memset(cells->states + run->cursor, 0xFF, (end - run->cursor) * sizeof(uint16_t));
        run->surveyed_count = MAX(run->surveyed_count, end);
    }
    for (uint32_t i = run->cursor; looks_at_each && i < end; i++) {
        uint32_t cell = count == cells->count ? i : wfci_board_box_cell(cells, run->plan.bounds, i);
        uint16_t *state = &cells->states[cell];
        if (*state != UNDECIDED &&
            !bits_has(pool_domain(&base->domains, baseline_id(base, cell)), *state)) {
            *state = UNDECIDED;
        }
        wfci_notice_board_cell(run->watchers, base, cell, base->scratch);
    }
    spent->work += CELLS_PER_SURVEY / 8;
    run->cursor = end;
    if (end == count) {
        begin_wave(run, 0);
    }
}

// Takes blocks of the wave until none is left or the worker's effort pauses. Any thread runs this.
static void solve_blocks(void *context, uint32_t index) {
    sweep *run = context;
    worker *hand = &run->workers[index];
    while (may_go_on(&hand->spent)) {
        if (hand->stage == WORKER_IDLE) {
            hand->member = shared_take_next(&run->next_member);
            if (hand->member >= run->front.block_count) {
                return;
            }
            attempt plan =
                plan_attempt(run, wfci_blocks_number(&run->plan, run->front, hand->member), 0);
            wfci_worker_begin(hand, &plan);
        }
        wfci_worker_advance(hand, &run->verdicts[hand->member]);
    }
}

static worker *busy_worker(const sweep *run) {
    for (uint32_t i = 0; i < run->worker_count; i++) {
        if (run->workers[i].stage != WORKER_IDLE) {
            return &run->workers[i];
        }
    }
    return NULL;
}

static void judge_next_block(sweep *run) {
    run->failures = run->widening = 0;
    run->block_work = 0;
    run->stage = SWEEP_MENDING;
}

static void solve_wave(sweep *run, effort *spent) {
    uint32_t sharers = workers_in_use(run);
    if (sharers > 1 && run->front.block_count > 1 && spent->pause_at_decision == UINT64_MAX &&
        spent->pause_at - spent->work >= LEAST_SHARED_WORK) {
        for (uint32_t i = 0; i < sharers; i++) {
            lend_effort(spent, &run->workers[i].spent, sharers);
        }
        run->jobs.run(run->jobs.user, solve_blocks, run, sharers);
        for (uint32_t i = 0; i < sharers; i++) {
            collect_effort(spent, &run->workers[i].spent);
        }
    } else {
        worker *busy = busy_worker(run);
        worker *hand = busy != NULL ? busy : run->workers;
        lend_effort(spent, &hand->spent, 1);
        solve_blocks(run, (uint32_t)(hand - run->workers));
        collect_effort(spent, &hand->spent);
    }
    if (shared_get(&run->next_member) >= run->front.block_count && busy_worker(run) == NULL) {
        run->cursor = 0;
        judge_next_block(run);
    }
}

static uint64_t patience(const sweep *run) {
    return MAX(run->pass_work - run->block_work, LEAST_PATIENCE * visit_cost(board_of(run)->model));
}

// Around a wrapped board, the first blocks can doom the last in a way that no local change undoes.
// Beginning again is worth it once one block has cost more than the whole pass before it.
static bool should_restart(const sweep *run) {
    return block_count(&run->plan) > 1 && !run->keeps_states &&
           run->block_work > patience(run) * (run->restarts + 2) / 2;
}

static bool can_widen(const sweep *run, uint32_t number) {
    frame now = wfci_blocks_frame(&run->plan, number, run->widening);
    frame wider = wfci_blocks_frame(&run->plan, number, run->widening + 1);
    uint64_t cell_bytes = 64 + sizeof(uint64_t) * 3 * board_of(run)->model->tables.word_count;
    bool covers_changeable = run->widening > 0;
    for (uint32_t i = 0; i < 3; i++) {
        covers_changeable &= now.erased.size.at[i] >= MIN(2 * (int64_t)run->changeable.size.at[i],
                                                          board_of(run)->cells.size[i]);
    }
    return !covers_changeable &&
           (uint64_t)box_volume(wider.window.size) * cell_bytes <= MAX_WINDOW_BYTES;
}

// Counts a failure, and settles which attempt is next.
static void escalate(sweep *run, uint32_t number, bool is_whole_board) {
    // With cells held, or constraints that see past the window, a failure in it proves nothing.
    bool can_prove = !holds_cells(run) && (is_whole_board || !run->watchers->has_rules);
    run->failures += run->failures % 2 == 0 && !can_prove ? 2 : 1;
    if (run->failures % 2 == 0 && can_widen(run, number)) {
        run->widening++;
    }
}

// Acts on the verdict for the wave's block at the cursor, and marks it as dealt with.
static void judge(sweep *run, verdict *result, uint32_t number) {
    run->run_work += result->work;
    run->pass_work += result->work;
    run->block_work += result->work;
    result->work = 0;
    if (result->stage == SEARCH_SOLVED) {
        run->solved_blocks++;
        run->cursor++;
        judge_next_block(run);
        run->stage = result->is_whole_board ? SWEEP_SOLVED : run->stage;
        return;
    }
    if (result->last_conflict.cell != NO_CELL) {
        run->conflicts[run->conflict_count++ % KEPT_CONFLICTS] = result->last_conflict;
    }
    if (result->stage == SEARCH_IMPOSSIBLE) {
        run->stage = SWEEP_IMPOSSIBLE;
    } else if (run->run_work >= run->effort_limit ||
               (wfci_sweep_is_refilling(run) && run->block_work > patience(run))) {
        run->stage = SWEEP_GAVE_UP;
    } else if (run->may_let_go && holds_cells(run) && run->failures >= FAILURES_BEFORE_LETTING_GO) {
        begin_pass(run, run->bounds, whole_box(board_of(run)), run->seed, true);
    } else if (should_restart(run)) {
        run->restarts++;
        begin_pass(run, run->bounds, run->changeable, hash_with(run->seed, 0), false);
    } else {
        escalate(run, number, result->is_whole_board);
    }
}

static bool mend(sweep *run, effort *spent) {
    if (run->cursor == run->front.block_count) {
        begin_wave(run, run->front.index + 1);
        return true;
    }
    worker *hand = run->workers;
    verdict *result = &run->verdicts[run->cursor];
    uint32_t number = wfci_blocks_number(&run->plan, run->front, run->cursor);
    if (result->work != 0) {
        judge(run, result, number);
        return true;
    }
    lend_effort(spent, &hand->spent, 1);
    if (hand->stage == WORKER_IDLE) {
        attempt plan = plan_attempt(run, number, run->failures);
        if (!wfci_search_reserve(&hand->hunt, &plan)) {
            return false;
        }
        wfci_worker_begin(hand, &plan);
    }
    wfci_worker_advance(hand, result);
    collect_effort(spent, &hand->spent);
    return true;
}

bool wfci_sweep_advance(sweep *run, effort *spent) {
    bool has_memory = true;
    while (has_memory && run->stage < SWEEP_SOLVED && may_go_on(spent)) {
        if (run->stage == SWEEP_SOLVING) {
            solve_wave(run, spent);
        } else if (run->stage == SWEEP_SURVEYING) {
            survey(run, spent);
        } else {
            has_memory = run->stage == SWEEP_MENDING ? mend(run, spent) : start_pass(run);
        }
    }
    return has_memory;
}

const uint64_t *wfci_sweep_domain(const sweep *run, uint32_t cell) {
    const uint64_t *domain = NULL;
    for (uint32_t i = 0; domain == NULL && i < run->worker_count; i++) {
        domain = wfci_worker_domain(&run->workers[i], cell);
    }
    return domain;
}

double wfci_sweep_progress(const sweep *run) {
    double done = run->solved_blocks;
    for (uint32_t i = 0; i < run->worker_count; i++) {
        done += wfci_worker_progress(&run->workers[i]);
    }
    return done / block_count(&run->plan);
}
