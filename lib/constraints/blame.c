// Finds which pins and constraints make a problem unsatisfiable, by leaving out ever smaller runs
// of them. A run stays out if the proof still goes through without it.
#include "constraints/adding.h"

// In work: what a trial gets beyond the first proof's own, and what all of them get.
enum { TRIAL_SLACK = 100000, TOTAL_EFFORT = 400000000, NAMED_CAUSES = 6 };

typedef struct inquiry {
    const wfc_solver *original;
    wfc_solver *trial;
    wfc_cause *suspects;
    uint32_t count;
    uint64_t trial_budget, work;
} inquiry;

static bool suspect(inquiry *probe, uint32_t kind, uint32_t index) {
    if (!wfci_reserve(&probe->trial->memory, &probe->suspects, probe->count + 1,
                      sizeof(wfc_cause))) {
        return false;
    }
    probe->suspects[probe->count++] = (wfc_cause){kind, index};
    return true;
}

static bool list_suspects(inquiry *probe) {
    const wfc_solver *solver = probe->original;
    const limits *all = &solver->base.limits;
    bool has_memory = true;
    for (uint32_t site = 0; all->pins != NULL && site < layout_count(&solver->space->cells);
         site++) {
        has_memory &= all->pins[site] == NO_SET || suspect(probe, WFC_CAUSE_PIN, site);
    }
    for (uint32_t side = 0; side < SIDE_COUNT; side++) {
        has_memory &= all->borders[side] == NO_SET || suspect(probe, WFC_CAUSE_BORDER, 1U << side);
    }
    has_memory &= all->shore == NO_SET || suspect(probe, WFC_CAUSE_BORDER, WFC_SIDE_ALL);
    for (uint32_t number = 0; number < solver->watchers.call_count; number++) {
        has_memory &= suspect(probe, WFC_CAUSE_CONSTRAINT, number);
    }
    return has_memory;
}

static void switch_cause(const inquiry *probe, wfc_cause cause, bool is_on) {
    const limits *given = &probe->original->base.limits;
    limits *tried = &probe->trial->base.limits;
    if (cause.kind == WFC_CAUSE_PIN) {
        // The pin still takes the place of a border, or leaving it out could add to the problem.
        tried->pins[cause.index] = is_on ? given->pins[cause.index] : ANY_VALUE;
    } else if (cause.kind == WFC_CAUSE_CONSTRAINT) {
        for (constraint *each = probe->trial->watchers.constraints; each != NULL;
             each = each->next) {
            each->is_off = each->number == cause.index ? !is_on : each->is_off;
        }
    } else if (cause.index == WFC_SIDE_ALL) {
        tried->shore = is_on ? given->shore : NO_SET;
    } else {
        uint32_t side = lowest_bit(cause.index);
        tried->borders[side] = is_on ? given->borders[side] : NO_SET;
    }
}

// Drops the suspects in a range if the rest are unsatisfiable by themselves.
static wfc_status try_without(inquiry *probe, uint32_t first, uint32_t end, wfc_error *error) {
    for (uint32_t i = first; i < end; i++) {
        switch_cause(probe, probe->suspects[i], false);
    }
    wfc_outcome outcome;
    wfci_baseline_rebuild(&probe->trial->base);
    wfc_solver_reset(probe->trial, probe->original->seed);
    TRY(wfc_solver_advance(probe->trial, probe->trial_budget, &outcome, error));
    probe->work += probe->trial->spent.work;
    if (outcome == WFC_UNSATISFIABLE) {
        memmove(probe->suspects + first, probe->suspects + end,
                (probe->count - end) * sizeof(wfc_cause));
        probe->count -= end - first;
        return WFC_OK;
    }
    for (uint32_t i = first; i < end; i++) {
        switch_cause(probe, probe->suspects[i], true);
    }
    return WFC_OK;
}

static wfc_status narrow_down(inquiry *probe, wfc_error *error) {
    if (!list_suspects(probe)) {
        return out_of_memory(&probe->trial->memory, error);
    }
    uint64_t baseline_work = (uint64_t)probe->trial->board.count * 16 *
                             domain_cost(probe->trial->model->tables.word_count);
    probe->trial_budget = 2 * probe->original->spent.work + baseline_work + TRIAL_SLACK;
    for (uint32_t length = probe->count; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
        for (uint32_t end = probe->count; end > 0 && probe->work < TOTAL_EFFORT;
             end -= MIN(length, end)) {
            TRY(try_without(probe, end - MIN(length, end), end, error));
        }
    }
    return WFC_OK;
}

static void name_cause(wfc_solver *solver, wfc_cause cause) {
    static const char *const SIDES[] = {"first column", "last column",  "first row",
                                        "last row",     "bottom layer", "top layer"};
    if (cause.kind == WFC_CAUSE_PIN) {
        wfci_solver_append(solver, "the pin on cell %s", name_site(solver, cause.index).text);
    } else if (cause.kind == WFC_CAUSE_BORDER) {
        wfci_solver_append(solver, "the border along the %s",
                           cause.index == WFC_SIDE_ALL ? "mask" : SIDES[lowest_bit(cause.index)]);
    } else {
        const constraint *each = solver->watchers.constraints;
        while (each->number != cause.index) {
            each = each->next;
        }
        wfci_solver_append(solver, "%s", each->type->name);
    }
}

static void name_causes(wfc_solver *solver, const inquiry *probe) {
    wfci_solver_explain_failure(solver);
    for (uint32_t i = 0; i < MIN(probe->count, NAMED_CAUSES); i++) {
        wfci_solver_append(solver, i == 0                 ? ", because of "
                                   : i + 1 < probe->count ? ", "
                                                          : " and ");
        name_cause(solver, probe->suspects[i]);
    }
    if (probe->count > NAMED_CAUSES) {
        wfci_solver_append(solver, " and %u more", probe->count - NAMED_CAUSES);
    }
}

wfc_status wfc_solver_blame(wfc_solver *solver, wfc_cause *causes, uint32_t capacity,
                            uint32_t *count, wfc_error *error) {
    REQUIRE(solver, error);
    REQUIRE(count, error);
    *count = 0;
    if (solver->outcome != WFC_UNSATISFIABLE) {
        return FAIL(error, WFC_BAD_ARGUMENT, "only an unsatisfiable run has causes to find");
    }
    inquiry probe = {.original = solver};
    TRY(wfc_solver_clone(solver, &probe.trial, error));
    wfc_status status = narrow_down(&probe, error);
    if (status == WFC_OK) {
        name_causes(solver, &probe);
        *count = probe.count;
        for (uint32_t i = 0; causes != NULL && i < MIN(capacity, probe.count); i++) {
            causes[i] = probe.suspects[i];
        }
    }
    wfc_solver_destroy(probe.trial);
    return status;
}
