// The caller's own rule.
#include "constraints/adding.h"

typedef struct custom {
    constraint base;
    wfc_constraint_fn check;
    void *user;
    index_list pending; // Of sites.
} custom;

static void reset(constraint *self) {
    index_list_clear(&((custom *)self)->pending);
}

static void notice(constraint *self, uint32_t cell, const uint64_t *domain, bool is_fresh) {
    (void)domain;
    (void)is_fresh;
    wfci_board_list_sites(&self->solver->board, cell, &((custom *)self)->pending);
}

static uint32_t enforce(constraint *self, const enforcement *task) {
    custom *rule = (custom *)self;
    wfc_solver *solver = self->solver;
    if (rule->pending.count == 0) {
        return NO_CELL;
    }
    solver->task = task;
    uint32_t site = rule->check(rule->user, solver, rule->pending.members, rule->pending.count);
    solver->task = NULL;
    task->spent->work += rule->pending.count;
    if (site != WFC_NO_CELL) {
        return source_of(solver, MIN(site, layout_count(&solver->space->cells) - 1)).cell;
    }
    index_list_clear(&rule->pending);
    return NO_CELL;
}

static void relocate(constraint *self, const heap_copy *copy) {
    index_list_relocate(&((custom *)self)->pending, copy);
}

static const constraint_type CUSTOM = {
    "the caller's own constraint", reset, notice, enforce, NULL, relocate};

wfc_status wfc_solver_add_constraint(wfc_solver *solver, wfc_constraint_fn check, void *user,
                                     wfc_error *error) {
    REQUIRE(solver, error);
    REQUIRE(check, error);
    custom *rule = wfci_constraint_create(solver, &CUSTOM, sizeof *rule);
    if (rule == NULL ||
        !index_list_init(&rule->pending, layout_count(&solver->space->cells), &solver->memory)) {
        return wfci_constraint_abandon(solver, rule, error);
    }
    rule->check = check;
    rule->user = user;
    wfci_constraint_add(solver, &rule->base);
    return WFC_OK;
}

void wfc_solver_forbid(wfc_solver *solver, uint32_t cell, uint32_t value) {
    if (solver != NULL && solver->task != NULL && wfci_check_cell(solver, cell, NULL) == WFC_OK) {
        wfci_region_sift(solver->task->area, source_of(solver, cell), value, false);
    }
}
