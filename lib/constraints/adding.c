#include "constraints/adding.h"

#include "model/order.h"

wfc_status wfci_check_cell(const wfc_solver *solver, uint32_t cell, wfc_error *error) {
    uint32_t count = layout_count(&solver->space->cells);
    if (cell >= count) {
        return FAIL(error, WFC_BAD_ARGUMENT, "there is no cell %u: the space has %u", cell, count);
    }
    if (solver->space->mask != NULL && !solver->space->mask[cell]) {
        return FAIL(error, WFC_BAD_ARGUMENT, "the mask leaves out cell %s",
                    name_site(solver, cell).text);
    }
    return WFC_OK;
}

static wfc_status check_values(const wfc_solver *solver, const uint32_t *sorted, uint32_t count,
                               uint32_t cell, wfc_error *error) {
    const wfc_model *model = solver->model;
    for (const uint32_t *value = sorted; value != sorted + count; value++) {
        if (place_of_value(model->distinct_values, model->distinct_count, *value) == NOT_FOUND) {
            return FAIL(error, WFC_BAD_ARGUMENT, "the model has no value %s%s%s",
                        wfci_name_value(solver, *value).text, cell == NO_CELL ? "" : " for cell ",
                        cell == NO_CELL ? "" : name_site(solver, cell).text);
        }
    }
    return WFC_OK;
}

wfc_status wfci_read_values(wfc_solver *solver, const uint32_t *values, uint32_t count,
                            uint32_t cell, uint32_t *set, wfc_error *error) {
    REQUIRE(solver, error);
    if (values == NULL || count == 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a pin or a constraint needs at least one value");
    }
    limits *all = &solver->base.limits;
    *set = wfci_catalog_find(&all->sets, values, count * sizeof *values);
    if (*set != NOT_FOUND) {
        return WFC_OK;
    }
    uint32_t *sorted = wfci_order_boxes(&solver->memory, values, count, 1);
    if (sorted == NULL) {
        return out_of_memory(&solver->memory, error);
    }
    for (uint32_t i = 0; i < count; i++) {
        sorted[i] = values[sorted[i]];
    }
    wfc_status status = check_values(solver, sorted, count, cell, error);
    if (status == WFC_OK) {
        *set = wfci_limits_add_set(all, sorted, count);
        status = *set == NO_SET ? out_of_memory(&solver->memory, error) : WFC_OK;
    }
    wfci_release(&solver->memory, sorted);
    return status;
}

void *wfci_constraint_create(wfc_solver *solver, const constraint_type *type, size_t size) {
    constraint *made = wfci_allocate_zeroed(&solver->memory, 1, size);
    if (made != NULL) {
        made->type = type;
        made->solver = solver;
        made->number = solver->watchers.call_count;
    }
    return made;
}

void wfci_constraint_add(wfc_solver *solver, constraint *made) {
    constraint **end = &solver->watchers.constraints;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = made;
    solver->watchers.call_count = made->number + 1;
    solver->watchers.has_rules |= made->type->enforce != NULL;
    wfc_solver_reset(solver, solver->seed);
}

uint16_t *wfci_affinities(wfc_solver *solver, uint32_t set) {
    const wfc_model *model = solver->model;
    uint32_t volume = MAX(model_volume(model), 1);
    uint16_t *affinities = wfci_allocate(&solver->memory, model->state_count, sizeof(uint16_t));
    for (uint32_t state = 0; affinities != NULL && state < model->state_count; state++) {
        uint32_t covered = 0;
        for (uint32_t offset = 0; offset < volume; offset++) {
            covered += bits_has(set_mask(&solver->base.limits, set, offset), state);
        }
        affinities[state] =
            (uint16_t)((256 * covered * (uint32_t)model->extent[0] + volume - 1) / volume);
    }
    return affinities;
}

// Any lean keeps the product within 64 bits, and is strong enough to decide every choice.
static uint64_t leaned(uint32_t target, uint16_t affinity, int32_t lean) {
    if (lean == NOT_MATCHED) {
        return affinity == 0 ? target : 0;
    }
    int32_t exponent = MAX(-10 * 256, MIN(lean * affinity / 256, 10 * 256));
    return (uint64_t)target * fixed_exp2((uint32_t)(exponent + 20 * 256)) >> 16;
}

bool wfci_retarget(wfc_solver *solver, const uint16_t *affinities, int32_t lean) {
    const wfc_model *model = solver->model;
    const uint32_t *old = solver->watchers.targets;
    uint32_t *targets = wfci_allocate(&solver->memory, model->state_count, sizeof(uint32_t));
    if (targets == NULL) {
        return false;
    }
    uint64_t total = 1;
    for (uint32_t state = 0; state < model->state_count; state++) {
        total += leaned(old[state], affinities[state], lean);
    }
    for (uint32_t state = 0; state < model->state_count; state++) {
        uint64_t share = leaned(old[state], affinities[state], lean);
        targets[state] = share == 0 ? 0 : (uint32_t)MAX(share * WEIGHT_TOTAL / total, 1);
    }
    if (old != model->weights) {
        wfci_release(&solver->memory, (void *)old);
    }
    solver->watchers.targets = targets;
    return true;
}
