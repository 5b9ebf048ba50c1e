// Keeps some sites joined. The known sites are the mainland: one connected part of the sites that
// can still be members, which holds all those that are needed. A choice that cuts it in two fails
// at once, and at the very place where a repair can put a door.
#include "constraints/connect.h"

#include "constraints/leans.h"
#include "constraints/loops.h"
#include "constraints/race.h"

// Banning the choice that made a cut only makes the part grow on, as a worm that must be joined
// later. So every other cut is erased and filled with members, which joins all that it touches.
enum { CUTS_PER_DOOR = 2, DOOR_LEAN = 64 * 256 };

typedef struct connection {
    site_rule rule;
    uint32_t chosen_count; // 0 if every member is needed.
    race floods;
    uint32_t *stack;
    uint32_t mainland_count;
    uint32_t cut_count;
    uint16_t *affinities;
    bool is_unsurveyed;
} connection;

static bool is_needed(const connection *joined, uint32_t site) {
    site_status status = joined->rule.status[site];
    return joined->chosen_count > 0 ? (status.flags & SITE_CHOSEN) != 0 : is_member(status);
}

static uint32_t needed_count(const connection *joined) {
    return joined->chosen_count > 0 ? joined->chosen_count : joined->rule.must_count;
}

static void set_known(connection *joined, uint32_t site, uint8_t known) {
    uint8_t *old = &joined->rule.status[site].known;
    joined->mainland_count += (uint32_t)((known != 0) - (*old != 0));
    *old = known;
}

static bool can_join(const site_rule *rule, uint32_t site, arc next) {
    return (rule->status[site].can & exit_bit(rule, next.direction)) &&
           (rule->status[next.cell].can & exit_bit(rule, opposite(next.direction)));
}

// Adds a site to the mainland, with all that it can reach. Returns how many sites that was.
static uint32_t annex(connection *joined, uint32_t site) {
    const site_rule *rule = &joined->rule;
    uint32_t count = 0;
    set_known(joined, site, rule->status[site].known | rule->status[site].can);
    joined->stack[count++] = site;
    for (uint32_t done = 0; done < count; done++) {
        neighbors around;
        site_neighbors(rule, joined->stack[done], &around);
        for (const arc *next = around.arcs; next != around.arcs + around.count; next++) {
            if (rule->status[next->cell].known == 0 && can_join(rule, joined->stack[done], *next)) {
                set_known(joined, next->cell, rule->status[next->cell].can);
                joined->stack[count++] = next->cell;
            }
        }
    }
    return count;
}

static void sink_mainland(connection *joined) {
    for (uint32_t site = 0; site < joined->rule.sites.count; site++) {
        joined->rule.status[site].known = 0;
    }
    joined->mainland_count = 0;
}

// A needed site, or while there is none, a site of the largest part. NO_CELL if there is no part.
static uint32_t find_capital(connection *joined) {
    const site_rule *rule = &joined->rule;
    uint32_t capital = NO_CELL;
    uint32_t largest = 0;
    for (uint32_t site = 0; site < rule->sites.count; site++) {
        if (is_needed(joined, site)) {
            return site;
        }
        if (needed_count(joined) == 0 && rule->status[site].can && !rule->status[site].known) {
            uint32_t size = annex(joined, site);
            capital = size > largest ? site : capital;
            largest = MAX(largest, size);
        }
    }
    return capital;
}

// Finds the mainland from nothing, and lists every site that is left off it.
static void survey(connection *joined, effort *spent) {
    site_rule *rule = &joined->rule;
    sink_mainland(joined);
    uint32_t capital = find_capital(joined);
    sink_mainland(joined);
    if (capital != NO_CELL) {
        annex(joined, capital);
    }
    for (uint32_t site = 0; site < rule->sites.count; site++) {
        if (rule->status[site].known == 0 && (rule->status[site].can || is_needed(joined, site))) {
            site_list(rule, site);
        }
    }
    spent->work += 1 + rule->sites.count / 2;
}

static bool touches_mainland(const site_rule *rule, uint32_t site) {
    neighbors around;
    site_neighbors(rule, site, &around);
    for (const arc *next = around.arcs; next != around.arcs + around.count; next++) {
        if (rule->status[next->cell].known != 0 && can_join(rule, site, *next)) {
            return true;
        }
    }
    return false;
}

// A site that has come back may bring an island with it.
static void annex_new_land(connection *joined) {
    const site_rule *rule = &joined->rule;
    for (uint32_t i = 0; i < rule->pending_count; i++) {
        site_status status = rule->status[rule->pending[i]];
        bool has_gained = (status.can & ~status.known) != 0;
        if (status.can && (status.known ? has_gained : touches_mainland(rule, rule->pending[i]))) {
            annex(joined, rule->pending[i]);
        }
    }
}

// Starts a flood on each side of every link that the mainland has lost.
static void enter_lost_links(connection *joined) {
    const site_rule *rule = &joined->rule;
    wfci_race_begin(&joined->floods, rule);
    for (uint32_t i = 0; i < rule->pending_count; i++) {
        uint32_t site = rule->pending[i];
        uint8_t lost = rule->status[site].known & (uint8_t)~rule->status[site].can;
        if (lost == 0) {
            continue;
        }
        neighbors around;
        site_neighbors(rule, site, &around);
        for (const arc *next = around.arcs; next != around.arcs + around.count; next++) {
            site_status there = rule->status[next->cell];
            if (there.can && (there.known & exit_bit(rule, opposite(next->direction))) &&
                (lost & exit_bit(rule, next->direction))) {
                wfci_race_enter(&joined->floods, next->cell, site);
            }
        }
        if (rule->status[site].can) {
            wfci_race_enter(&joined->floods, site, site);
        }
    }
}

static uint32_t count_needed(const connection *joined, const flood *part) {
    uint32_t count = 0;
    for (uint32_t site = part->visited.first; site != NO_CELL;
         site = joined->floods.marks[site].next) {
        count += is_needed(joined, site);
    }
    return count;
}

// Lets go of the parts that nothing needs. Returns a site at which needed ones were cut off.
static uint32_t find_cut(connection *joined, const enforcement *task) {
    annex_new_land(joined);
    enter_lost_links(joined);
    uint32_t unneeded_count = 0;
    for (const flood *part;
         (part = wfci_race_run(&joined->floods, &joined->rule, false, task->spent)) != NULL;) {
        uint32_t needed = count_needed(joined, part);
        // One small room in solid rock is connected, but hardly what was meant.
        bool is_unwanted = task->is_picky && joined->chosen_count == 0;
        if (needed > 0 && (needed < needed_count(joined) || is_unwanted)) {
            return part->origin;
        }
        if (needed > 0) {
            survey(joined, task->spent);
            return NO_CELL;
        }
        for (uint32_t site = part->visited.first; site != NO_CELL;
             site = joined->floods.marks[site].next) {
            joined->stack[unneeded_count++] = site;
        }
    }
    // Only now: after a failure, such a part may be all that joins the rest once it is undone.
    for (uint32_t i = 0; i < unneeded_count; i++) {
        set_known(joined, joined->stack[i], 0);
        site_list(&joined->rule, joined->stack[i]);
    }
    for (uint32_t i = 0; i < joined->rule.pending_count; i++) {
        site_status status = joined->rule.status[joined->rule.pending[i]];
        set_known(joined, joined->rule.pending[i], status.known & status.can);
    }
    return NO_CELL;
}

static uint32_t enforce(constraint *self, const enforcement *task) {
    connection *joined = (connection *)self;
    site_rule *rule = &joined->rule;
    if (task->is_exhaustive) {
        // Which part will be the mainland is not certain until some site is needed.
        joined->is_unsurveyed = true;
        if (needed_count(joined) == 0) {
            return NO_CELL;
        }
    }
    uint32_t cut = joined->is_unsurveyed ? NO_CELL : find_cut(joined, task);
    if (cut != NO_CELL) {
        rule->is_heating = true;
        *task->skips_backtracking = ++joined->cut_count % CUTS_PER_DOOR == 0;
        return wfci_sites_cell(rule, cut);
    }
    if (joined->is_unsurveyed || (joined->mainland_count == 0 && rule->can_count > 0)) {
        survey(joined, task->spent);
        joined->is_unsurveyed = false;
    }
    for (uint32_t i = 0; i < rule->pending_count; i++) {
        uint32_t site = rule->pending[i];
        site_status status = rule->status[site];
        if (is_needed(joined, site) && status.known == 0) {
            return wfci_sites_cell(rule, site);
        }
        if (is_open(status) &&
            (joined->chosen_count == 0 ? status.known == 0 : is_needed(joined, site))) {
            wfci_sites_decide(rule, task, site, joined->chosen_count > 0);
        }
    }
    wfci_sites_accept(rule, task);
    return NO_CELL;
}

static void reset(constraint *self) {
    wfci_sites_reset(self);
    ((connection *)self)->is_unsurveyed = true;
    ((connection *)self)->cut_count = 0;
}

static void lean(const constraint *self, uint32_t cell, const uint64_t *domain, int32_t *leans) {
    const connection *joined = (const connection *)self;
    const site_rule *rule = &joined->rule;
    if (rule->status[wfci_board_middle_site(&self->solver->board, cell)].flags & SITE_HOT) {
        wfci_add_leans(self->solver->model, joined->affinities, DOOR_LEAN, domain, leans);
    }
}

static void relocate(constraint *self, const heap_copy *copy) {
    wfci_sites_relocate(self, copy);
    wfci_race_relocate(&((connection *)self)->floods, copy);
    wfci_relocate(copy, &((connection *)self)->stack);
    wfci_relocate(copy, &((connection *)self)->affinities);
}

static const constraint_type CONNECTION = {"a connection", reset, wfci_sites_notice,
                                           enforce,        lean,  relocate};

bool wfci_is_connected(const wfc_solver *solver, uint32_t set) {
    FOR_EACH_CONSTRAINT (each, &solver->watchers, enforce) {
        if (each->type == &CONNECTION && ((const site_rule *)each)->set == set) {
            return true;
        }
    }
    return false;
}

static wfc_status read_exits(wfc_solver *solver, const uint32_t *values, uint32_t count,
                             const uint32_t *exits, uint32_t *sets, wfc_error *error) {
    uint32_t *leaving = wfci_allocate(&solver->memory, count, sizeof *values);
    wfc_status status = leaving == NULL ? out_of_memory(&solver->memory, error) : WFC_OK;
    for (uint32_t direction = 0; status == WFC_OK && direction < solver->model->direction_count;
         direction++) {
        uint32_t found = 0;
        for (uint32_t i = 0; i < count; i++) {
            leaving[found] = values[i];
            found += exits[i] >> direction & 1;
        }
        sets[direction] = NO_SET;
        if (found > 0) {
            status = wfci_read_values(solver, leaving, found, NO_CELL, &sets[direction], error);
        }
    }
    wfci_release(&solver->memory, leaving);
    return status;
}

static wfc_status check_options(const wfc_solver *solver, const wfc_connect_options *options,
                                wfc_error *error) {
    if (options->exits != NULL && solver->model->direction_count > MAX_EXITS) {
        return FAIL(error, WFC_BAD_ARGUMENT, "exits need a model of at most 3 axes, not %u",
                    solver->model->direction_count / 2);
    }
    for (uint32_t i = 0; i < options->cell_count; i++) {
        REQUIRE(options->cells, error);
        TRY(wfci_check_cell(solver, options->cells[i], error));
    }
    return WFC_OK;
}

wfc_status wfc_solver_connect(wfc_solver *solver, const uint32_t *values, uint32_t count,
                              const wfc_connect_options *options, wfc_error *error) {
    uint32_t set;
    wfc_connect_options chosen;
    TRY(wfci_read_values(solver, values, count, NO_CELL, &set, error));
    TRY(wfci_read_options(options, &chosen, sizeof chosen, "wfc_connect_options", error));
    TRY(check_options(solver, &chosen, error));
    uint32_t exit_sets[MAX_EXITS] = {0};
    if (chosen.exits != NULL) {
        TRY(read_exits(solver, values, count, chosen.exits, exit_sets, error));
    }
    heap *memory = &solver->memory;
    connection *joined = wfci_sites_create(solver, &CONNECTION, sizeof *joined, set);
    if (joined == NULL || !wfci_race_init(&joined->floods, &joined->rule) ||
        !wfci_reserve(memory, &joined->stack, joined->rule.sites.count, sizeof(uint32_t))) {
        return wfci_constraint_abandon(solver, joined, error);
    }
    joined->affinities = wfci_affinities(solver, set);
    if (joined->affinities == NULL) {
        return wfci_constraint_abandon(solver, joined, error);
    }
    joined->rule.exit_count = chosen.exits != NULL ? solver->model->direction_count : 0;
    memcpy(joined->rule.exit_sets, exit_sets, sizeof exit_sets);
    for (uint32_t i = 0; i < chosen.cell_count; i++) {
        uint8_t *flags = &joined->rule.status[chosen.cells[i]].flags;
        joined->chosen_count += !(*flags & SITE_CHOSEN);
        *flags |= SITE_CHOSEN;
    }
    if (chosen.no_loops) {
        constraint *forest = wfci_loops_create(&joined->rule);
        if (forest == NULL) {
            return wfci_constraint_abandon(solver, joined, error);
        }
        wfci_constraint_add(solver, forest);
    }
    wfci_constraint_add(solver, &joined->rule.base);
    return WFC_OK;
}
