// How many sites hold some values. The limits are enforced when they are reached, but what makes
// them reachable is steering: the count is kept on a line that ends between them.
#include "constraints/connect.h"
#include "constraints/leans.h"
#include "constraints/sites.h"

#include "base/random.h"

// As leans: the push for each standard deviation off the line, the most that is ever used, and the
// mean push at which the whole reserve is held back.
enum { FEEDBACK = 8 * 256, MAX_AMOUNT_LEAN = 24 * 256, FULL_PRESSURE = 4 * 256 };

// In roots of the amount.
enum { SLACK = 4, RESERVE = 8 };

typedef struct amount {
    site_rule rule;
    uint32_t least, most;
    uint16_t *affinities;
    uint32_t natural_share; // Of the model's weight, in 65536ths.

    bool has_begun, was_tight, is_connected;
    uint32_t first_members, first_open;
    int32_t lean, mean_lean;
} amount;

static void reset(constraint *self) {
    wfci_sites_reset(self);
    ((amount *)self)->has_begun = ((amount *)self)->was_tight = false;
}

static int64_t clamp(int64_t number, int64_t low, int64_t high) {
    return MAX(low, MIN(number, high));
}

static int32_t log_odds(int64_t part, int64_t whole) {
    int64_t share = clamp((part << 24) / whole, 1, (1 << 24) - 1);
    return (int32_t)fixed_log2((uint32_t)share) -
           (int32_t)fixed_log2((uint32_t)((1 << 24) - share));
}

typedef struct aim {
    int64_t low, high;
} aim;

// Well inside the limits, since the last cells and their repairs cannot be steered.
static aim take_aim(const amount *limit, int64_t open) {
    int64_t half_band = (limit->most - limit->least) / 2;
    int64_t low =
        limit->least + MIN(half_band, SLACK * ((int64_t)fixed_root(limit->least + 1) - 1));
    int64_t high = limit->most - MIN(half_band, SLACK * (int64_t)fixed_root(MAX(limit->most, 1)));
    // The harder a connected set is held down, the more doors it will still need at the end.
    if (limit->is_connected) {
        int64_t reserve = MIN(RESERVE * (int64_t)fixed_root(MAX(limit->least, 1)), open / 2);
        high -= reserve * clamp(-limit->mean_lean, 0, FULL_PRESSURE) / FULL_PRESSURE;
    }
    return (aim){MIN(low, high), high};
}

// The odds that the remaining sites need against the model's own, plus a push for every standard
// deviation that the count has strayed from its line.
static int32_t steer(const amount *limit) {
    int64_t members = limit->rule.must_count;
    int64_t open = MAX(limit->rule.can_count - members, 1);
    aim end = take_aim(limit, open);
    int64_t natural = open * limit->natural_share;
    int64_t wanted = clamp(natural, (end.low - members) * 65536, (end.high - members) * 65536);
    int32_t odds = wanted == natural ? 0
                                     : log_odds(MAX(wanted, 0) >> 8, open << 8) -
                                           log_odds(limit->natural_share, 65536);

    // In 16ths of a site.
    int64_t first_open = MAX(limit->first_open, open);
    int64_t placed = (members - limit->first_members) * 16;
    int64_t on_line =
        clamp(placed, (end.low - limit->first_members) * (first_open - open) / first_open * 16,
              (end.high - limit->first_members) * (first_open - open) / first_open * 16 + 15);
    int64_t deviation = fixed_root((uint32_t)clamp(wanted >> 16, 0, open) + 1);
    int64_t push = (on_line - placed) * FEEDBACK / (16 * deviation);
    return (int32_t)clamp(odds + push, -(int64_t)MAX_AMOUNT_LEAN, MAX_AMOUNT_LEAN);
}

// The fault is nowhere in particular, so repair goes to a random place that adds to it.
static uint32_t place_to_repair(const amount *limit, const enforcement *task, bool has_too_many) {
    const region *area = task->area;
    uint32_t first = random_below(task->random, area->count);
    uint32_t fallback = NO_CELL;
    for (uint32_t i = 0; i < area->count; i++) {
        uint32_t cell = (first + i) % area->count;
        if (area->roles[cell] != ROLE_ABSENT) {
            fallback = area->board_cells[cell];
            point site = layout_point(&area->board->cells, fallback);
            site_status status = limit->rule.status[layout_index(&limit->rule.sites.cells, site)];
            task->spent->work++;
            if (area->roles[cell] != ROLE_RIM && !is_open(status) &&
                is_member(status) == has_too_many) {
                break;
            }
        }
    }
    return fallback == NO_CELL ? 0 : fallback;
}

static uint32_t enforce(constraint *self, const enforcement *task) {
    amount *limit = (amount *)self;
    site_rule *rule = &limit->rule;
    if (!limit->has_begun) {
        limit->has_begun = true;
        limit->is_connected = wfci_is_connected(self->solver, rule->set);
        limit->mean_lean = 0;
        limit->first_members = rule->must_count;
        limit->first_open = rule->can_count - rule->must_count;
    }
    if (rule->must_count > limit->most || rule->can_count < limit->least) {
        return place_to_repair(limit, task, rule->must_count > limit->most);
    }
    bool is_full = rule->must_count == limit->most;
    bool is_tight = is_full || rule->can_count == limit->least;
    if (is_tight && !limit->was_tight) {
        wfci_sites_list_window(rule, task);
    }
    for (uint32_t i = 0; is_tight && i < rule->pending_count; i++) {
        if (is_open(rule->status[rule->pending[i]])) {
            wfci_sites_decide(rule, task, rule->pending[i], !is_full);
        }
    }
    limit->was_tight = is_tight;
    limit->lean = steer(limit);
    limit->mean_lean += (limit->lean - limit->mean_lean) / 32;
    wfci_sites_accept(rule, task);
    return NO_CELL;
}

static void lean(const constraint *self, uint32_t cell, const uint64_t *domain, int32_t *leans) {
    (void)cell;
    const amount *limit = (const amount *)self;
    wfci_add_leans(self->solver->model, limit->affinities, limit->lean, domain, leans);
}

static void relocate(constraint *self, const heap_copy *copy) {
    wfci_sites_relocate(self, copy);
    wfci_relocate(copy, &((amount *)self)->affinities);
}

static const constraint_type AMOUNT = {"an amount", reset, wfci_sites_notice,
                                       enforce,     lean,  relocate};

wfc_status wfc_solver_limit_amount(wfc_solver *solver, const uint32_t *values, uint32_t count,
                                   uint32_t least, uint32_t most, wfc_error *error) {
    uint32_t set;
    TRY(wfci_read_values(solver, values, count, NO_CELL, &set, error));
    if (least > most) {
        return FAIL(error, WFC_BAD_ARGUMENT, "an amount from %u to %u is empty", least, most);
    }
    amount *limit = wfci_sites_create(solver, &AMOUNT, sizeof *limit, set);
    if (limit != NULL) {
        limit->affinities = wfci_affinities(solver, set);
    }
    if (limit == NULL || limit->affinities == NULL ||
        !wfci_retarget(solver, limit->affinities, NOT_MATCHED)) {
        return wfci_constraint_abandon(solver, limit, error);
    }
    // No count is above the number of sites, and the steering's products then fit.
    limit->least = MIN(least, limit->rule.sites.count + 1);
    limit->most = MIN(most, 2 * limit->rule.sites.count);
    uint32_t weight = 0;
    FOR_EACH_BIT (state, set_mask(&solver->base.limits, set, 0), solver->model->tables.word_count) {
        weight += solver->model->weights[state];
    }
    limit->natural_share = weight / (WEIGHT_TOTAL / 65536);
    wfci_constraint_add(solver, &limit->rule.base);
    return WFC_OK;
}
