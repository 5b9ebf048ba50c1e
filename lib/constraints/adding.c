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
        if (place_of_value(model, *value) == NOT_FOUND) {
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

wfc_status wfci_constraint_abandon(wfc_solver *solver, void *made, wfc_error *error) {
    wfc_status status = out_of_memory(&solver->memory, error);
    wfci_release_from(&solver->memory, made);
    return status;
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
