#include "solver/search.h"

// Repair needs only the last few choices, and a short trail stays in the cache.
static const uint32_t SHORT_HISTORY = 512;
static const uint32_t MAX_BACKTRACKS = 3;

// A trail must also hold one whole propagation, which can sweep the window several times.
enum { HISTORY_PER_CELL = 7, MAX_HISTORY_WORDS = 1 << 20 };

// For how many decisions less is put off after a contradiction.
static const uint32_t CAREFUL_AFTER_BAN = 8;
static const uint32_t CAREFUL_AFTER_REPAIR = 32;

enum { CELLS_PER_SEEDING = 32, NEVER_LAZY = 16 };

// Most of full propagation goes into cells that still allow nearly everything, so those are put
// off. A search begins boldly, and each contradiction and repair takes it some steps toward a limit
// that causes few in any model.
enum { FULLY_WARY = 16, WARY_OF_CONTRADICTION = 1, WARY_OF_REPAIR = 4 };

static void grow_wary(search *hunt, uint32_t steps) {
    const region *area = &hunt->area;
    uint32_t state_count = area->board->model->state_count;
    uint32_t root_in_16ths = fixed_root(state_count * 256);
    uint32_t usual = MAX(root_in_16ths * 3 / 32, 8);
    uint32_t wary = MAX(usual, state_count / 20);
    // Boldness shifts the frequencies of some samples, which only a sweep of blocks holds back,
    // and it blunts matching.
    bool may_be_bold = area->count < area->board->count && hunt->matching != WFC_MATCHING_ON;
    uint32_t bold = may_be_bold ? MAX(usual / 2, 5) : usual;
    hunt->wariness = MIN(hunt->wariness + steps, FULLY_WARY);
    hunt->lazy_limit =
        hunt->is_eager ? state_count : bold + (wary - bold) * hunt->wariness / FULLY_WARY;
}

static uint32_t matching_for(const baseline *base, uint32_t asked) {
    const wfc_model *model = base->board->model;
    bool is_adjacent = model_volume(model) == 1 && model->labels == NULL;
    // On the ground, each height has frequencies of its own.
    return asked != WFC_MATCHING_AUTO ? asked
           : is_adjacent              ? WFC_MATCHING_ON
           : base->ground             ? WFC_MATCHING_OFF
                                      : WFC_MATCHING_AUTO;
}

bool wfci_search_init(search *hunt, const baseline *base, const watchers *all,
                      const wfc_solver_options *options, heap *memory) {
    *hunt = (search){.watchers = all,
                     .matching = matching_for(base, options->matching),
                     .is_eager = options->propagate_fully != 0};
    if (!wfci_region_init(&hunt->area, base, options->heuristic, memory)) {
        return false;
    }
    hunt->loops = wfci_kernel_select(&hunt->area, options->simd);
    return true;
}

static uint32_t history_length(const region *area, const attempt *plan) {
    // On the way to a solution, each entry of the trail takes at least one state from a cell.
    uint64_t per_cell = plan->is_exhaustive ? area->board->model->state_count : HISTORY_PER_CELL;
    uint64_t length = (uint64_t)box_volume(plan->frame.window.size) * per_cell;
    return (uint32_t)MAX(MIN(length, MAX_HISTORY_WORDS / area->words), 2 * SHORT_HISTORY);
}

bool wfci_search_reserve(search *hunt, const attempt *plan) {
    region *area = &hunt->area;
    uint32_t count = (uint32_t)box_volume(plan->frame.window.size);
    return wfci_region_reserve(area, plan->frame.window.size, history_length(area, plan)) &&
           walk_reserve(&hunt->mender.path, count, area->memory) &&
           wfci_chooser_reserve(&hunt->picker, area, count) &&
           wfci_reserve_blank(area->memory, &hunt->past.choices, count, sizeof(choice));
}

static void take_care(search *hunt, uint32_t doublings, uint64_t until) {
    hunt->area.eager_limit = MAX(hunt->area.eager_limit, hunt->lazy_limit << doublings);
    hunt->careful_until = MAX(hunt->careful_until, until);
}

void wfci_search_begin(search *hunt, const attempt *plan, const effort *spent) {
    hunt->plan = *plan;
    hunt->stage = SEARCH_LOADING;
    hunt->cursor = 0;
    hunt->random = plan->seed;
    hunt->give_up_at = spent->work + plan->work_limit;
    hunt->fewest_open = UINT32_MAX;
    hunt->last_conflict.cell = NO_CELL;
    hunt->careful_until = hunt->stretch_end = 0;
    history_forget(&hunt->past, &hunt->area.changes);
    wfci_region_place(&hunt->area, &plan->frame, history_length(&hunt->area, plan), &hunt->random);
    hunt->wariness = 0;
    grow_wary(hunt, plan->is_first ? 0 : FULLY_WARY);
    hunt->area.eager_limit = hunt->lazy_limit;

    if (plan->is_exhaustive) {
        take_care(hunt, NEVER_LAZY, UINT64_MAX);
    }

    wfci_repair_reset(&hunt->mender, &hunt->area, hunt->watchers->mirrors);
    wfci_tally_reset(&hunt->picker.counts, &hunt->area, hunt->watchers->targets);
}

// Tells those who follow the cells that one may have changed.
static inline void notice(search *hunt, uint32_t cell, bool is_fresh) {
    const region *area = &hunt->area;
    if (hunt->picker.is_matching) {
        wfci_tally_update(&hunt->picker.counts, area, cell);
    }
    watchers_notice(hunt->watchers, area->board_cells[cell], region_domain(area, cell), is_fresh);
}

static void load(search *hunt, effort *spent) {
    region *area = &hunt->area;
    chooser *picker = &hunt->picker;
    uint32_t first = hunt->cursor;
    hunt->cursor += wfci_region_load(area, first, &hunt->random);
    spent->work += 1 + (hunt->cursor - first) * domain_cost(area->words) / 2;
    wfci_tally_add(&picker->counts, area, first, hunt->cursor);
    for (uint32_t cell = first; is_watched(hunt->watchers) && cell < hunt->cursor; cell++) {
        if (area->roles[cell] != ROLE_ABSENT) {
            watchers_notice(hunt->watchers, area->board_cells[cell], region_domain(area, cell),
                            true);
        }
    }
    if (hunt->cursor < area->count) {
        return;
    }
    // Weights that a constraint leans are meant to differ from the model's.
    picker->is_matching =
        hunt->matching == WFC_MATCHING_ON ||
        (hunt->matching == WFC_MATCHING_AUTO && hunt->watchers->constraints == NULL &&
         wfci_tally_has_drifted(&picker->counts, area->board->model));
    hunt->is_complete =
        !area->has_decided_cells && (hunt->plan.is_exhaustive || !hunt->watchers->has_rules);
    hunt->cursor = 0;
    hunt->stage = area->has_decided_cells ? SEARCH_SEEDING : SEARCH_PROPAGATING;
}

static void seed(search *hunt, effort *spent) {
    uint32_t end = MIN(hunt->cursor + CELLS_PER_SEEDING, hunt->area.count);
    wfci_region_queue_frontier(&hunt->area, hunt->cursor, end);
    spent->work += CELLS_PER_SEEDING / 8;
    hunt->cursor = end;
    if (end == hunt->area.count) {
        hunt->stage = SEARCH_SAVING;
    }
}

static void save(search *hunt, effort *spent) {
    spent->work += domain_cost(hunt->area.words);
    if (!history_save_next(&hunt->past, &hunt->area)) {
        hunt->stage = SEARCH_PROPAGATING;
    }
}

static uint32_t choose_cell(search *hunt, effort *spent) {
    region *area = &hunt->area;
    uint32_t cell = NO_CELL;
    if (hunt->picker.is_matching) {
        wfci_tally_refresh(&hunt->picker.counts, area->board->model,
                           hunt->matching == WFC_MATCHING_AUTO, spent);
        bool keeps_order = area->order.is_banded || area->heuristic == WFC_HEURISTIC_SCANLINE;
        if (!keeps_order) {
            cell = wfci_tally_cell_to_plant(&hunt->picker.counts, area, &hunt->random);
        }
    }
    return cell != NO_CELL ? cell : hunt->loops.choose_cell(&area->order);
}

static void collapse(search *hunt, uint32_t cell, effort *spent) {
    region *area = &hunt->area;
    history *past = &hunt->past;
    uint32_t state = wfci_choose_state(&hunt->picker, area, cell, hunt->watchers, &hunt->random);
    history_mark(past, area->changes.tail);
    past->choices[past->choice_count++] = (choice){past->mark, cell, state};
    region_enqueue(area, cell);
    bits_set_only(region_domain(area, cell), state, area->words);
    spent->decisions++;
    spent->work += 2 * domain_cost(area->words) + area->order.league_count / 1024;
}

// Every rule holds so far.
static void decide(search *hunt, effort *spent) {
    region *area = &hunt->area;
    if (area->order.open_count == 0 || spent->work > hunt->give_up_at) {
        hunt->stage = area->order.open_count == 0 ? SEARCH_SOLVED : SEARCH_STUCK;
        return;
    }
    if (spent->decisions == spent->pause_at_decision) {
        hunt->stage = SEARCH_DECIDING;
        spent->pause_at = 0;
        return;
    }
    hunt->stage = SEARCH_PROPAGATING;
    if (area->order.open_count < hunt->fewest_open) {
        hunt->fewest_open = area->order.open_count;
        hunt->backtracks = 0;
    }
    if (!hunt->plan.is_exhaustive && area->changes.tail > SHORT_HISTORY) {
        hunt->is_complete &= hunt->past.choice_count == 0;
        history_forget(&hunt->past, &area->changes);
    }
    if (spent->decisions >= hunt->careful_until) {
        area->eager_limit = hunt->lazy_limit;
    }
    collapse(hunt, choose_cell(hunt, spent), spent);
}

static void begin_repair(search *hunt, effort *spent) {
    if (hunt->plan.is_exhaustive || hunt->failed_cell == NO_CELL ||
        !wfci_repair_begin(&hunt->mender, &hunt->area, hunt->failed_cell)) {
        hunt->stage = SEARCH_STUCK;
        return;
    }
    hunt->past.choice_count = 0;
    hunt->is_complete = false;
    hunt->fewest_open = UINT32_MAX;
    take_care(hunt, 1 + hunt->mender.level, spent->decisions + CAREFUL_AFTER_REPAIR);
    history_mark(&hunt->past, hunt->area.changes.head);
    hunt->stage = SEARCH_ERASING;
    spent->repairs++;
    grow_wary(hunt, WARY_OF_REPAIR);
}

static void erase(search *hunt, effort *spent) {
    uint32_t cell = wfci_repair_advance(&hunt->mender, &hunt->area);
    if (cell != NO_CELL) {
        notice(hunt, cell, true);
    }
    spent->work += domain_cost(hunt->area.words);
    if (repair_is_over(&hunt->mender)) {
        hunt->stage = SEARCH_SAVING;
    }
}

static void note_conflict(search *hunt, uint32_t board_cell, const constraint *rule) {
    const region *area = &hunt->area;
    conflict *noted = &hunt->last_conflict;
    uint32_t cell = wfci_region_find(area, board_cell);
    *noted = (conflict){board_cell, {UNDECIDED, UNDECIDED}, rule != NULL ? rule->type : NULL};
    for (uint32_t i = 0; cell != NO_CELL && i < region_degree(area, cell); i++) {
        uint16_t state = region_state(area, region_arc(area, cell, i).cell);
        if (state != UNDECIDED) {
            noted->neighbors[noted->neighbors[0] != UNDECIDED] = state;
        }
    }
    hunt->failed_cell = cell;
}

// Bans the last choice, or if that has stopped helping, repairs. Either way what the contradiction
// forced is junk, and is undone first.
static void recover(search *hunt, uint32_t board_cell, const constraint *rule, effort *spent) {
    history *past = &hunt->past;
    spent->contradictions++;
    grow_wary(hunt, WARY_OF_CONTRADICTION);
    note_conflict(hunt, board_cell, rule);
    bool is_proved = past->choice_count == 0 && hunt->is_complete;
    if (is_proved || spent->work > hunt->give_up_at) {
        hunt->stage = is_proved ? SEARCH_IMPOSSIBLE : SEARCH_STUCK;
        return;
    }
    history_begin_undoing(past, &hunt->area.changes);
    hunt->will_ban = past->choice_count > 0 &&
                     past->choices[past->choice_count - 1].mark >= past->oldest &&
                     (hunt->plan.is_exhaustive || hunt->backtracks++ < MAX_BACKTRACKS);
    if (hunt->will_ban) {
        history_mark(past, past->choices[past->choice_count - 1].mark);
        take_care(hunt, 1, spent->decisions + CAREFUL_AFTER_BAN);
    }
    if (past->mark >= past->oldest) {
        hunt->stage = SEARCH_UNDOING;
    } else {
        begin_repair(hunt, spent);
    }
}

static void undo(search *hunt, effort *spent) {
    region *area = &hunt->area;
    uint32_t cell = history_undo_next(&hunt->past, area);
    spent->work += domain_cost(area->words);
    if (cell != NO_CELL) {
        notice(hunt, cell, false);
    } else if (hunt->will_ban) {
        choice last = hunt->past.choices[--hunt->past.choice_count];
        region_enqueue(area, last.cell);
        bits_remove(region_domain(area, last.cell), last.state);
        hunt->stage = SEARCH_PROPAGATING;
    } else {
        begin_repair(hunt, spent);
    }
}

// True if every constraint holds and none has more to say.
static bool enforce(search *hunt, effort *spent) {
    const trail *changes = &hunt->area.changes;
    bool skips = false;
    enforcement task = {&hunt->area,         spent, &hunt->random, hunt->plan.is_exhaustive,
                        hunt->plan.is_first, &skips};
    FOR_EACH_CONSTRAINT (each, hunt->watchers, enforce) {
        uint32_t broken_at = each->type->enforce(each, &task);
        if (broken_at != NO_CELL) {
            hunt->backtracks += skips ? MAX_BACKTRACKS : 0;
            recover(hunt, broken_at, each, spent);
        }
        if (broken_at != NO_CELL || changes->head != changes->tail) {
            return false;
        }
    }
    return true;
}

static void list_changes_from(const search *hunt, uint64_t entry) {
    const trail *changes = &hunt->area.changes;
    for (; hunt->watchers->changes != NULL && entry < changes->tail; entry++) {
        watchers_list_change(hunt->watchers,
                             hunt->area.board_cells[changes->cells[entry & changes->mask]]);
    }
}

// Changes are noticed in stretches, before the ring can overwrite them. A pause never ends one:
// constraints go by the order of what they notice, which must not depend on the size of steps.
static void propagate(search *hunt, effort *spent) {
    region *area = &hunt->area;
    const trail *changes = &area->changes;
    uint64_t first = changes->head;
    if (hunt->stretch_end == 0) {
        hunt->first_unnoticed = first;
        hunt->stretch_end = spent->work + SHORT_HISTORY;
    }
    uint32_t empty_cell =
        hunt->loops.propagate(area, &spent->work, MIN(spent->pause_at, hunt->stretch_end));
    if (empty_cell == NO_CELL && changes->head != changes->tail &&
        spent->work < hunt->stretch_end) {
        list_changes_from(hunt, first);
        return;
    }
    hunt->stretch_end = 0;
    if (hunt->picker.is_matching || is_watched(hunt->watchers)) {
        for (uint64_t entry = hunt->first_unnoticed; entry < changes->tail; entry++) {
            notice(hunt, changes->cells[entry & changes->mask], false);
        }
    }
    if (empty_cell != NO_CELL) {
        recover(hunt, area->board_cells[empty_cell], NULL, spent);
    } else if (changes->head == changes->tail && may_go_on(spent) && enforce(hunt, spent)) {
        decide(hunt, spent);
    }
}

void wfci_search_advance(search *hunt, effort *spent) {
    while (hunt->stage < SEARCH_SOLVED && may_go_on(spent)) {
        if (hunt->stage == SEARCH_PROPAGATING) {
            propagate(hunt, spent);
        } else if (hunt->stage == SEARCH_UNDOING) {
            undo(hunt, spent);
        } else if (hunt->stage == SEARCH_ERASING) {
            erase(hunt, spent);
        } else if (hunt->stage == SEARCH_SAVING) {
            save(hunt, spent);
        } else if (hunt->stage == SEARCH_DECIDING) {
            decide(hunt, spent);
        } else if (hunt->stage == SEARCH_SEEDING) {
            seed(hunt, spent);
        } else {
            load(hunt, spent);
        }
    }
    // A pause can come between a choice, a ban or an enforcement and its propagation.
    if (hunt->stage == SEARCH_PROPAGATING) {
        list_changes_from(hunt, hunt->area.changes.head);
    }
}
