#include "solver/search.h"

#include "base/random.h"

static const uint32_t SHORT_HISTORY = 1024;
static const uint32_t HISTORY_PER_CELL = 7;
static const uint32_t MAX_BACKTRACKS = 4;
static const uint32_t CAREFUL_DECISIONS = 16;
static const uint32_t EAGER_PERCENT = 25;
static const uint32_t EAGER_STATES = 8;
static const uint32_t CAREFUL_AFTER_BAN = 0;
enum { LONG_HISTORY_WORDS = 1 << 20, CELLS_PER_SEEDING = 32 };

bool wfci_search_init(search *hunt, const baseline *base, const wfc_solver_options *options,
                      heap *memory) {
    *hunt = (search){0};
    if (!wfci_region_init(&hunt->area, base, options->heuristic, memory)) {
        return false;
    }
    hunt->loops = wfci_kernel_select(&hunt->area, options->simd);
    return true;
}

bool wfci_search_reserve(search *hunt, const attempt *plan) {
    region *area = &hunt->area;
    uint32_t count = (uint32_t)box_volume(plan->frame.window.size);
    uint64_t history = MAX(2 * SHORT_HISTORY, MIN((uint64_t)count * HISTORY_PER_CELL,
                                                  LONG_HISTORY_WORDS / area->words));
    if (plan->is_exhaustive) {
        // Each entry on the path to a solution has taken at least one state from a cell.
        uint64_t longest = (uint64_t)count * area->board->model->state_count;
        history = MIN(longest, LONG_HISTORY_WORDS / area->words);
    }
    return wfci_region_reserve(area, count, (uint32_t)history) &&
           wfci_repair_reserve(&hunt->mender, count, area->memory) &&
           wfci_reserve(area->memory, &hunt->choices, count, sizeof(choice));
}

static void forget_history(search *hunt) {
    hunt->choice_count = 0;
}

bool wfci_search_begin(search *hunt, const attempt *plan, const effort *spent) {
    if (!wfci_search_reserve(hunt, plan)) {
        return false;
    }
    hunt->stage = SEARCH_LOADING;
    hunt->cursor = 0;
    hunt->random = plan->seed;
    hunt->give_up_at = spent->work + plan->work_limit;
    hunt->is_exhaustive = plan->is_exhaustive;
    hunt->oldest_mark = hunt->settled_mark = hunt->seed_end = 0;
    hunt->fewest_open = UINT32_MAX;
    hunt->failed_cell = NO_CELL;
    hunt->careful_until = plan->is_exhaustive ? UINT64_MAX : 0;
    forget_history(hunt);
    wfci_region_place(&hunt->area, &plan->frame, &hunt->random);
    wfci_repair_reset(&hunt->mender, &hunt->area);
    return true;
}

static void load(search *hunt, effort *spent) {
    region *area = &hunt->area;
    uint32_t count = wfci_region_load(area, hunt->cursor, &hunt->random);
    spent->work += 1 + count * domain_cost(area->words) / 2;
    hunt->cursor += count;
    if (hunt->cursor == area->count) {
        hunt->cursor = 0;
        hunt->is_complete = !area->has_decided_cells;
        area->eager_limit = UINT32_MAX;
        hunt->stage = area->has_decided_cells ? SEARCH_SEEDING : SEARCH_PROPAGATING;
    }
}

static void begin_saving(search *hunt) {
    hunt->settled_mark = hunt->seed_end = hunt->area.changes.head;
    hunt->stage = SEARCH_SAVING;
}

// Notes the domains that the queued cells have now, so that undoing can come back to this moment.
static void save(search *hunt, effort *spent) {
    region *area = &hunt->area;
    trail *changes = &area->changes;
    for (; hunt->seed_end < changes->tail; hunt->seed_end++) {
        if (!may_go_on(spent)) {
            return;
        }
        size_t slot = (size_t)(hunt->seed_end & changes->mask);
        memcpy(changes->domains + slot * area->words, region_domain(area, changes->cells[slot]),
               area->words * sizeof(uint64_t));
        spent->work += domain_cost(area->words);
    }
    hunt->stage = SEARCH_PROPAGATING;
}

// Queues the decided cells that touch undecided ones.
static void seed(search *hunt, effort *spent) {
    region *area = &hunt->area;
    uint32_t end = MIN(hunt->cursor + CELLS_PER_SEEDING, area->count);
    for (uint32_t cell = hunt->cursor; cell < end; cell++) {
        for (uint32_t i = 0; area->roles[cell] >= ROLE_DECIDED && i < region_degree(area, cell);
             i++) {
            role next = area->roles[region_arc(area, cell, i).cell];
            if (next == ROLE_CORE || next == ROLE_AHEAD) {
                region_enqueue(area, cell);
            }
        }
    }
    spent->work += CELLS_PER_SEEDING / 8;
    hunt->cursor = end;
    if (end == area->count) {
        begin_saving(hunt);
    }
}

// By weight. States of weight zero have an equal chance if no other is left.
static uint32_t choose_state(search *hunt, const uint64_t *domain) {
    const uint32_t *weights = hunt->area.board->model->weights;
    uint32_t words = hunt->area.words;
    uint32_t total = 0;
    FOR_EACH_BIT (state, domain, words) {
        total += weights[state];
    }
    uint32_t bonus = total == 0;
    uint32_t left = random_below(&hunt->random, bonus ? bits_count(domain, words) : total);
    FOR_EACH_BIT (state, domain, words) {
        if (left < weights[state] + bonus) {
            return state;
        }
        left -= weights[state] + bonus;
    }
    return 0;
}

static void collapse(search *hunt, uint32_t cell, effort *spent) {
    region *area = &hunt->area;
    uint64_t *domain = region_domain(area, cell);
    uint32_t state = choose_state(hunt, domain);
    hunt->choices[hunt->choice_count++] = (choice){area->changes.tail, cell, state};
    region_enqueue(area, cell);
    for (uint32_t i = 0; i < area->words; i++) {
        domain[i] = (uint64_t)(i == state / 64) << state % 64;
    }
    spent->decisions++;
    spent->work += 2 * domain_cost(area->words) + area->order.league_count / 16;
}

// Propagation has finished without a contradiction.
static void decide(search *hunt, effort *spent) {
    region *area = &hunt->area;
    if (area->order.open_count == 0 || spent->work > hunt->give_up_at) {
        hunt->stage = area->order.open_count == 0 ? SEARCH_SOLVED : SEARCH_STUCK;
        return;
    }
    if (spent->decisions == spent->pause_at_decision) {
        spent->pause_at = 0;
        return;
    }
    if (area->order.open_count < hunt->fewest_open) {
        hunt->fewest_open = area->order.open_count;
        hunt->backtracks = 0;
    }
    // A short history stays in the cache, and repair does not need a long one.
    if (!hunt->is_exhaustive && area->changes.tail > SHORT_HISTORY) {
        hunt->is_complete &= hunt->choice_count == 0;
        hunt->oldest_mark = area->changes.head = area->changes.tail = 0;
        forget_history(hunt);
    }
    uint32_t lazy = MAX(area->board->model->state_count * EAGER_PERCENT / 100, EAGER_STATES);
    area->eager_limit = spent->decisions < hunt->careful_until ? UINT32_MAX : lazy;
    hunt->settled_mark = hunt->seed_end = area->changes.tail;
    collapse(hunt, hunt->loops.choose_cell(&area->order), spent);
}

static void begin_repair(search *hunt, effort *spent) {
    region *area = &hunt->area;
    if (hunt->is_exhaustive || !wfci_repair_begin(&hunt->mender, area, hunt->failed_cell)) {
        hunt->stage = SEARCH_STUCK;
        return;
    }
    forget_history(hunt);
    hunt->is_complete = false;
    hunt->fewest_open = UINT32_MAX;
    hunt->careful_until = spent->decisions + CAREFUL_DECISIONS;
    if (CAREFUL_DECISIONS)
        area->eager_limit = UINT32_MAX;
    hunt->stage = SEARCH_ERASING;
    spent->repairs++;
}

static void recover(search *hunt, uint32_t empty_cell, effort *spent) {
    const trail *changes = &hunt->area.changes;
    spent->contradictions++;
    hunt->failed_cell = empty_cell;
    if (changes->tail > changes->mask) {
        hunt->oldest_mark = MAX(hunt->oldest_mark, changes->tail - changes->mask);
    }
    if (hunt->choice_count == 0 && hunt->is_complete) {
        hunt->stage = SEARCH_IMPOSSIBLE;
        return;
    }
    if (spent->work > hunt->give_up_at) {
        hunt->stage = SEARCH_STUCK;
        return;
    }
    hunt->will_ban = hunt->choice_count > 0 &&
                     hunt->choices[hunt->choice_count - 1].mark >= hunt->oldest_mark &&
                     (hunt->is_exhaustive || hunt->backtracks++ < MAX_BACKTRACKS);
    if (hunt->will_ban) {
        hunt->settled_mark = hunt->seed_end = hunt->choices[hunt->choice_count - 1].mark;
        if (CAREFUL_AFTER_BAN) {
            hunt->area.eager_limit = UINT32_MAX;
            hunt->careful_until = MAX(hunt->careful_until, spent->decisions + CAREFUL_AFTER_BAN);
        }
    }
    if (hunt->settled_mark >= hunt->oldest_mark) {
        hunt->undo_at = changes->tail;
        hunt->stage = SEARCH_UNDOING;
    } else {
        begin_repair(hunt, spent);
    }
}

static void report(const search *hunt, uint64_t first, uint64_t end) {
    const trail *changes = &hunt->area.changes;
    for (uint64_t entry = first; hunt->listener != NULL && entry < end; entry++) {
        uint32_t cell = changes->cells[entry & changes->mask];
        wfci_changes_add(hunt->listener, hunt->area.board_cells[cell]);
    }
}

static void propagate(search *hunt, effort *spent) {
    const trail *changes = &hunt->area.changes;
    uint64_t first = changes->head;
    uint32_t empty_cell = hunt->loops.propagate(&hunt->area, spent);
    report(hunt, first, changes->tail);
    if (empty_cell != NO_CELL) {
        recover(hunt, empty_cell, spent);
    } else if (changes->head == changes->tail && may_go_on(spent)) {
        decide(hunt, spent);
    }
}

// Takes back one change, and at the last moment that was free of contradictions, goes on.
static void undo(search *hunt, effort *spent) {
    region *area = &hunt->area;
    trail *changes = &area->changes;
    if (hunt->undo_at > hunt->settled_mark) {
        report(hunt, hunt->undo_at - 1, hunt->undo_at);
        size_t slot = (size_t)(--hunt->undo_at & changes->mask);
        uint32_t cell = changes->cells[slot];
        memcpy(region_domain(area, cell), changes->domains + slot * area->words,
               area->words * sizeof(uint64_t));
        changes->is_queued[cell] = hunt->undo_at < hunt->seed_end;
        wfci_region_rank(area, cell);
        spent->work += domain_cost(area->words);
        return;
    }
    changes->head = hunt->settled_mark;
    changes->tail = hunt->seed_end;
    if (hunt->will_ban) {
        choice last = hunt->choices[--hunt->choice_count];
        region_enqueue(area, last.cell);
        bits_remove(region_domain(area, last.cell), last.state);
        hunt->stage = SEARCH_PROPAGATING;
    } else {
        begin_repair(hunt, spent);
    }
}

void wfci_search_advance(search *hunt, effort *spent) {
    while (hunt->stage < SEARCH_SOLVED && may_go_on(spent)) {
        if (hunt->stage == SEARCH_PROPAGATING) {
            propagate(hunt, spent);
        } else if (hunt->stage == SEARCH_UNDOING) {
            undo(hunt, spent);
        } else if (hunt->stage == SEARCH_LOADING) {
            load(hunt, spent);
        } else if (hunt->stage == SEARCH_SEEDING) {
            seed(hunt, spent);
        } else if (hunt->stage == SEARCH_SAVING) {
            save(hunt, spent);
        } else if (wfci_repair_advance(&hunt->mender, &hunt->area, hunt->listener, spent)) {
            begin_saving(hunt);
        }
    }
}
