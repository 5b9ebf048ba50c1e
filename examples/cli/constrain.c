#include "constrain.h"

#include "controls.h"
#include "places.h"

#include <stdlib.h>

enum { MAX_CAUSES = 12 };

#define FOR_EACH_CONTROL(each, from)                                                               \
    for (const control *each = (from)->controls;                                                   \
         (each) != NULL && (each) < (from)->controls + (from)->control_count; (each)++)

static bool is_constraint(const control *each) {
    return each->asked->kind >= WISH_WEIGHT;
}

// A border that names a side takes the place there of those that name none.
static bool holds_on_side(const source *from, const control *border, uint32_t side) {
    bool is_named = false;
    FOR_EACH_CONTROL(each, from) {
        is_named |= (each->sides & side) != 0;
    }
    return border->asked->kind == WISH_BORDER &&
           (is_named ? (border->sides & side) != 0 : border->sides == 0);
}

static result pin_side(const source *from, uint32_t side, wfc_solver *solver) {
    value_set all = {0};
    FOR_EACH_CONTROL(each, from) {
        for (uint32_t i = 0; i < each->values.count && holds_on_side(from, each, side); i++) {
            add_value(&all, each->values.values[i], 0);
        }
    }
    wfc_error error;
    wfc_status status =
        all.count > 0 ? wfc_solver_pin_border(solver, side, all.values, all.count, &error) : WFC_OK;
    free_values(&all);
    return checked_usage(status, &error);
}

static wfc_status apply(const request *asked, const source *from, const control *each,
                        wfc_solver *solver, wfc_error *error) {
    const uint32_t *values = each->values.values;
    uint32_t count = each->values.count;
    wfc_connect_options way = {sizeof way, asked->no_loops, each->cells, each->cell_count,
                               each->values.has_exits ? each->values.exits : NULL};
    switch (each->asked->kind) {
    case WISH_PIN:
        return wfc_solver_pin(solver, each->cells[0], values, count, error);
    case WISH_WEIGHT:
    case WISH_BIAS:
        return wfc_solver_weigh(solver, values, count, each->factor, each->cell_factors, error);
    case WISH_CONNECT:
    case WISH_PATH:
        return wfc_solver_connect(solver, values, count, &way, error);
    case WISH_AMOUNT:
        return wfc_solver_limit_amount(solver, values, count, each->least, each->most, error);
    case WISH_APART:
        return wfc_solver_keep_apart(solver, values, count, each->most, error);
    case WISH_MAX_RUN:
        return wfc_solver_limit_run(solver, values, count, each->most, error);
    case WISH_MIRROR:
        return wfc_solver_mirror(solver, each->most, transform_value, (void *)from, error);
    default:
        return WFC_OK;
    }
}

result constrain(const request *asked, const source *from, wfc_solver *solver) {
    wfc_error error;
    if (from->start != NULL) {
        TRY(checked(wfc_solver_pin_grid(solver, from->start, from->open, &error), &error));
    }
    uint32_t last = from->size[2] > 1 ? WFC_SIDE_Z_LAST : WFC_SIDE_Y_LAST;
    for (uint32_t side = WFC_SIDE_ALL; side <= last; side = side == 0 ? 1 : 2 * side) {
        TRY(pin_side(from, side, solver));
    }
    FOR_EACH_CONTROL(each, from) {
        const char *outer = set_topic(each->asked->typed);
        result status = checked_usage(apply(asked, from, each, solver, &error), &error);
        set_topic(outer);
        TRY(status);
    }
    return DONE;
}

// Sets `is_blamed` for each control behind a cause. False for a cell of the start file.
static bool mark_cause(const source *from, wfc_cause cause, bool *is_blamed) {
    bool is_found = false;
    uint32_t number = 0;
    FOR_EACH_CONTROL(each, from) {
        bool matches = cause.kind == WFC_CAUSE_PIN
                           ? each->asked->kind == WISH_PIN && each->cells[0] == cause.index
                       : cause.kind == WFC_CAUSE_BORDER
                           ? holds_on_side(from, each, cause.index)
                           : is_constraint(each) && number++ == cause.index;
        is_blamed[each - from->controls] |= matches;
        is_found |= matches;
    }
    return is_found;
}

bool name_causes(const request *asked, const source *from, wfc_solver *solver) {
    wfc_cause causes[MAX_CAUSES];
    uint32_t count = 0;
    if (from->control_count == 0 ||
        wfc_solver_blame(solver, causes, MAX_CAUSES, &count, NULL) != WFC_OK || count == 0) {
        return false;
    }
    advise("remove or loosen one of these:");
    bool *is_blamed = allocate(from->control_count, sizeof *is_blamed);
    for (uint32_t i = 0; i < count && i < MAX_CAUSES; i++) {
        if (!mark_cause(from, causes[i], is_blamed) && from->start != NULL) {
            char *name = spell_value(from->legend, wfc_grid_values(from->start)[causes[i].index]);
            advise("  \"%s\" in cell %s of %s", name, name_cell(from->size, causes[i].index).text,
                   asked->start);
            free(name);
        }
    }
    FOR_EACH_CONTROL(each, from) {
        wish_kind kind = each->asked->kind;
        bool has_no_loops = asked->no_loops && (kind == WISH_CONNECT || kind == WISH_PATH);
        if (is_blamed[each - from->controls]) {
            advise("  %s%s", each->asked->typed, has_no_loops ? " --no-loops" : "");
        }
    }
    if (count > MAX_CAUSES) {
        advise("  and %u more", count - MAX_CAUSES);
    }
    free(is_blamed);
    return true;
}
