#include "constraints/adding.h"
#include "constraints/leans.h"

#include <float.h>

typedef struct weighting {
    constraint base;
    uint16_t *affinities;
    int32_t lean;
    int16_t *cell_leans; // By cell of the board, or NULL.
} weighting;

static void lean(const constraint *self, uint32_t cell, const uint64_t *domain, int32_t *leans) {
    const weighting *rule = (const weighting *)self;
    int32_t here = rule->lean + (rule->cell_leans != NULL ? rule->cell_leans[cell] : 0);
    wfci_add_leans(self->solver->model, rule->affinities, here, domain, leans);
}

static void relocate(constraint *self, const heap_copy *copy) {
    wfci_relocate(copy, &((weighting *)self)->affinities);
    wfci_relocate(copy, &((weighting *)self)->cell_leans);
}

static const constraint_type WEIGHTING = {.name = "a weight", .lean = lean, .relocate = relocate};

static bool is_factor(double factor) {
    return factor >= 0 && factor <= DBL_MAX;
}

static bool copy_cell_leans(weighting *rule, const float *factors) {
    wfc_solver *solver = rule->base.solver;

    rule->cell_leans = wfci_allocate(&solver->memory, solver->board.count, sizeof(int16_t));
    for (uint32_t cell = 0; rule->cell_leans != NULL && cell < solver->board.count; cell++) {
        rule->cell_leans[cell] =
            (int16_t)wfci_lean_of(factors[wfci_board_middle_site(&solver->board, cell)]);
    }
    return rule->cell_leans != NULL;
}

wfc_status wfc_solver_weigh(wfc_solver *solver, const uint32_t *values, uint32_t count,
                            double factor, const float *cell_factors, wfc_error *error) {
    uint32_t set;
    TRY(wfci_read_values(solver, values, count, NO_CELL, &set, error));
    if (!is_factor(factor)) {
        return FAIL(error, WFC_BAD_ARGUMENT, "the factor for %s is negative or not finite",
                    wfci_name_value(solver, values[0]).text);
    }
    for (uint32_t site = 0; cell_factors != NULL && site < layout_count(&solver->space->cells);
         site++) {
        if (!is_factor(cell_factors[site])) {
            return FAIL(error, WFC_BAD_ARGUMENT, "the factor for cell %u is negative or not finite",
                        site);
        }
    }
    weighting *rule = wfci_constraint_create(solver, &WEIGHTING, sizeof *rule);
    if (rule != NULL) {
        rule->lean = wfci_lean_of(factor);
        rule->affinities = wfci_affinities(solver, set);
    }
    bool is_uniform = cell_factors == NULL;
    if (rule == NULL || rule->affinities == NULL ||
        (!is_uniform && !copy_cell_leans(rule, cell_factors)) ||
        !wfci_retarget(solver, rule->affinities,
                       is_uniform && factor > 0 ? rule->lean : NOT_MATCHED)) {
        return wfci_constraint_abandon(solver, rule, error);
    }
    wfci_constraint_add(solver, &rule->base);
    return WFC_OK;
}
