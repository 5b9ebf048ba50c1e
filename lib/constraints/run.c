// The most sites in a straight line that hold some values.
#include "constraints/sites.h"

typedef struct run_limit {
    site_rule rule;
    uint32_t longest;
} run_limit;

typedef struct line {
    uint32_t length;
    uint32_t ends[2]; // The first site each way that is not a member, or NO_CELL.
} line;

static uint32_t step(const site_rule *rule, uint32_t site, uint32_t direction) {
    if (rule->status[site].flags & SITE_INNER) {
        return site + (uint32_t)rule->strides[direction];
    }
    point position = layout_point(&rule->sites.cells, site);
    bool exists = wfci_layout_step(&rule->sites.cells, &position, direction);
    return exists ? layout_index(&rule->sites.cells, position) : NO_CELL;
}

// The run that there would be if the site were a member, measured until it is too long.
static line line_through(const run_limit *limit, uint32_t site, uint32_t axis) {
    line found = {1, {NO_CELL, NO_CELL}};
    for (uint32_t way = 0; way < 2; way++) {
        uint32_t next = step(&limit->rule, site, 2 * axis + way);
        while (next != NO_CELL && next != site && is_member(limit->rule.status[next]) &&
               found.length <= limit->longest) {
            found.length++;
            next = step(&limit->rule, next, 2 * axis + way);
        }
        if (next == site) {
            break;
        }
        found.ends[way] = next;
    }
    return found;
}

static void guard(const run_limit *limit, const enforcement *task, uint32_t site, uint32_t axis) {
    if (site != NO_CELL && is_open(limit->rule.status[site]) &&
        line_through(limit, site, axis).length > limit->longest) {
        wfci_sites_exclude_all_round(&limit->rule, task, site);
    }
}

// Then the run is measured from that one. A run around a seam has a site that is not inner.
static bool follows_pending_member(const site_rule *rule, uint32_t site, uint32_t axis) {
    if (!(rule->status[site].flags & SITE_INNER)) {
        return false;
    }
    site_status before = rule->status[step(rule, site, 2 * axis + 1)];
    return is_member(before) && (before.flags & SITE_PENDING) != 0;
}

static uint32_t enforce(constraint *self, const enforcement *task) {
    run_limit *limit = (run_limit *)self;
    site_rule *rule = &limit->rule;
    for (uint32_t i = 0; i < rule->pending_count; i++) {
        uint32_t site = rule->pending[i];
        for (uint32_t axis = 0; axis < rule->sites.model->direction_count / 2; axis++) {
            guard(limit, task, site, axis);
            if (is_member(rule->status[site]) && !follows_pending_member(rule, site, axis)) {
                line found = line_through(limit, site, axis);
                if (found.length > limit->longest) {
                    return wfci_sites_cell(rule, site);
                }
                guard(limit, task, found.ends[0], axis);
                guard(limit, task, found.ends[1], axis);
                task->spent->work += found.length / 8;
            }
        }
    }
    wfci_sites_accept(rule, task);
    return NO_CELL;
}

static const constraint_type RUN_LIMIT = {
    "a longest run", wfci_sites_reset, wfci_sites_notice, enforce, NULL, wfci_sites_relocate};

wfc_status wfc_solver_limit_run(wfc_solver *solver, const uint32_t *values, uint32_t count,
                                uint32_t longest, wfc_error *error) {
    uint32_t set;
    TRY(wfci_read_values(solver, values, count, NO_CELL, &set, error));
    if (is_graph(&solver->board)) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a graph has no straight lines to limit a run along");
    }
    run_limit *limit = wfci_sites_create(solver, &RUN_LIMIT, sizeof *limit, set);
    if (limit == NULL) {
        return out_of_memory(&solver->memory, error);
    }
    limit->longest = longest;
    wfci_constraint_add(solver, &limit->rule.base);
    return WFC_OK;
}
