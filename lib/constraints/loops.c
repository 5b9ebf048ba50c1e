// The known sites are members that form a forest. A new member closes a loop if two of its
// neighbours are in one tree already.
#include "constraints/loops.h"

#include "constraints/race.h"

typedef struct forest {
    site_rule rule;
    race floods;
} forest;

static bool closes_loop(forest *trees, uint32_t site, effort *spent) {
    const site_rule *rule = &trees->rule;
    neighbors around;
    site_neighbors(rule, site, &around);
    wfci_race_begin(&trees->floods, rule);
    for (const arc *next = around.arcs; next != around.arcs + around.count; next++) {
        if ((rule->status[site].must & exit_bit(rule, next->direction)) &&
            (rule->status[next->cell].known & exit_bit(rule, opposite(next->direction)))) {
            wfci_race_enter(&trees->floods, next->cell, site);
        }
    }
    while (wfci_race_run(&trees->floods, rule, true, spent) != NULL) {
    }
    return trees->floods.has_met;
}

static uint32_t enforce(constraint *self, const enforcement *task) {
    forest *trees = (forest *)self;
    site_rule *rule = &trees->rule;
    for (uint32_t i = 0; i < rule->pending_count; i++) {
        site_status *status = &rule->status[rule->pending[i]];
        status->known = status->known == status->must ? status->known : 0;
    }
    for (uint32_t i = 0; i < rule->pending_count; i++) {
        site_status *status = &rule->status[rule->pending[i]];
        if (status->known != status->must && closes_loop(trees, rule->pending[i], task->spent)) {
            return wfci_sites_cell(rule, rule->pending[i]);
        }
        status->known = status->must;
    }
    wfci_sites_accept(rule, task);
    return NO_CELL;
}

static void relocate(constraint *self, const heap_copy *copy) {
    wfci_sites_relocate(self, copy);
    wfci_race_relocate(&((forest *)self)->floods, copy);
}

static const constraint_type FOREST = {
    "a connection without loops", wfci_sites_reset, wfci_sites_notice, enforce, NULL, relocate};

constraint *wfci_loops_create(const site_rule *joined) {
    forest *trees = wfci_sites_create(joined->base.solver, &FOREST, sizeof *trees, joined->set);
    if (trees == NULL || !wfci_race_init(&trees->floods, &trees->rule)) {
        return NULL;
    }
    trees->rule.exit_count = joined->exit_count;
    memcpy(trees->rule.exit_sets, joined->exit_sets, sizeof joined->exit_sets);
    return &trees->rule.base;
}
