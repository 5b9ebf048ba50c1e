#include "solver/worker.h"

enum { CELLS_PER_LEAVING = 16 };

void wfci_worker_begin(worker *hand, const attempt *plan) {
    wfci_search_begin(&hand->hunt, plan, &hand->spent);
    hand->began_at = hand->spent.work;
    hand->stage = WORKER_SEARCHING;
}

void wfci_notice_board_cell(const watchers *all, const baseline *base, uint32_t cell,
                            uint64_t *scratch) {
    const uint64_t *domain = pool_domain(&base->domains, baseline_id(base, cell));
    if (base->board->states[cell] != UNDECIDED) {
        bits_set_only(scratch, base->board->states[cell], base->board->model->tables.word_count);
        domain = scratch;
    }
    watchers_notice(all, cell, domain, false);
}

static bool covers_board(const worker *hand) {
    return hand->hunt.area.count == hand->hunt.area.board->count;
}

static void begin_leaving(worker *hand, bool keeps_states) {
    hand->keeps_states = keeps_states;
    hand->cursor = 0;
    hand->stage = WORKER_LEAVING;
}

// Every cell that is not written goes back to what the board says of it.
static void leave(worker *hand) {
    const region *area = &hand->hunt.area;
    uint32_t end = MIN(hand->cursor + CELLS_PER_LEAVING, area->count);
    for (uint32_t cell = hand->cursor; cell < end; cell++) {
        role part = area->roles[cell];
        if (hand->keeps_states && (part == ROLE_CORE || part == ROLE_DECIDED)) {
            uint16_t state = region_state(area, cell);
            area->board->states[area->board_cells[cell]] = state;
            if (state != UNDECIDED) {
                continue;
            }
        }
        if (is_watched(hand->hunt.watchers) && part != ROLE_ABSENT) {
            wfci_notice_board_cell(hand->hunt.watchers, area->base, area->board_cells[cell],
                                   area->support);
        }
    }
    hand->spent.work += CELLS_PER_LEAVING / 4 * domain_cost(area->words);
    hand->cursor = end;
    if (end == area->count) {
        hand->stage = WORKER_IDLE;
    }
}

void wfci_worker_advance(worker *hand, verdict *result) {
    const search *hunt = &hand->hunt;
    if (hand->stage == WORKER_SEARCHING) {
        wfci_search_advance(&hand->hunt, &hand->spent);
        // A solution that ignored the decided cells is of use only if it replaces them all.
        if (hunt->stage >= SEARCH_SOLVED) {
            begin_leaving(hand, hunt->stage == SEARCH_SOLVED &&
                                    (!hunt->plan.is_exhaustive || covers_board(hand)));
        }
    }
    while (hand->stage == WORKER_LEAVING && may_go_on(&hand->spent)) {
        leave(hand);
    }
    if (hand->stage == WORKER_IDLE) {
        bool is_wasted = hunt->stage == SEARCH_SOLVED && !hand->keeps_states;
        *result = (verdict){is_wasted ? SEARCH_STUCK : hunt->stage, covers_board(hand),
                            hand->spent.work - hand->began_at, hunt->last_conflict};
    }
}

void wfci_worker_interrupt(worker *hand) {
    search *hunt = &hand->hunt;
    if (hand->stage == WORKER_SEARCHING) {
        // The decided cells agree with each other only between two decisions.
        hand->spent.pause_at = UINT64_MAX;
        hand->spent.pause_at_decision = hand->spent.decisions;
        wfci_search_advance(hunt, &hand->spent);
        begin_leaving(hand, hunt->stage <= SEARCH_SOLVED && !hunt->plan.is_exhaustive);
    }
    while (hand->stage == WORKER_LEAVING) {
        leave(hand);
    }
}

static uint32_t loaded_count(const worker *hand) {
    const search *hunt = &hand->hunt;
    return hand->stage == WORKER_IDLE      ? 0
           : hunt->stage == SEARCH_LOADING ? hunt->cursor
                                           : hunt->area.count;
}

void wfci_worker_abandon(worker *hand) {
    const search *hunt = &hand->hunt;
    for (uint32_t cell = 0; hunt->watchers->changes != NULL && cell < loaded_count(hand); cell++) {
        if (hunt->area.roles[cell] != ROLE_ABSENT) {
            watchers_list_change(hunt->watchers, hunt->area.board_cells[cell]);
        }
    }
    hand->stage = WORKER_IDLE;
}

const uint64_t *wfci_worker_domain(const worker *hand, uint32_t cell) {
    const region *area = &hand->hunt.area;
    if (hand->stage == WORKER_IDLE) {
        return NULL;
    }
    uint32_t found = wfci_region_find(area, cell);
    bool has_left = hand->stage == WORKER_LEAVING && found < hand->cursor;
    return found >= loaded_count(hand) || has_left ? NULL : region_domain(area, found);
}

double wfci_worker_progress(const worker *hand) {
    const region *area = &hand->hunt.area;
    if (hand->stage == WORKER_IDLE || hand->hunt.stage == SEARCH_LOADING) {
        return 0;
    }
    double core = box_volume(area->frame.core.size);
    return MAX(core - area->order.open_count, 0) / core;
}
