#include "constrain.h"

#include "controls.h"
#include "places.h"

#include <stdlib.h>

enum { MAX_CAUSES = 12 };

static bool is_constraint(const control *each) {
    return each->asked->kind >= WISH_WEIGHT;
}

// A border that names a side takes the place there of those that name none.
static bool holds_on_side(const source *from, const control *border, uint32_t side) {
    bool is_named = false;
    FOR_EACH_CONTROL (each, from) {
        is_named |= (each->sides & side) != 0;
    }
    return border->asked->kind == WISH_BORDER &&
           (is_named ? (border->sides & side) != 0 : border->sides == 0);
}

static value_set values_on_side(const source *from, uint32_t side) {
    value_set all = {0};
    FOR_EACH_CONTROL (each, from) {
        for (uint32_t i = 0; i < each->values.count && holds_on_side(from, each, side); i++) {
            add_value(&all, each->values.values[i], 0);
        }
    }
    return all;
}

static result pin_side(const source *from, uint32_t side, wfc_solver *solver) {
    value_set all = values_on_side(from, side);
    wfc_error error;
    wfc_status status =
        all.count > 0 ? wfc_solver_pin_border(solver, side, all.values, all.count, &error) : WFC_OK;
    free_values(&all);
    return checked_usage(status, &error);
}

static uint32_t sides_of_cell(const source *from, uint32_t cell) {
    uint32_t sides = 0;
    for (uint32_t axis = 0; axis < 3; cell /= from->size[axis++]) {
        uint32_t at = cell % from->size[axis];
        sides |= ((at == 0 ? 1U : 0) | (at + 1 == from->size[axis] ? 2U : 0)) << 2 * axis;
    }
    return sides;
}

static bool is_drawn(const source *from, uint32_t cell) {
    return from->start != NULL && wfc_grid_values(from->start)[cell] != from->open;
}

// Pins a cell to what all of some sides allow. If that is nothing, their borders prove it.
static result pin_to_sides(const source *from, uint32_t cell, uint32_t sides, wfc_solver *solver) {
    value_set common = values_on_side(from, sides & (0 - sides));
    for (uint32_t rest = sides & (sides - 1); rest != 0; rest &= rest - 1) {
        value_set other = values_on_side(from, rest & (0 - rest));
        uint32_t kept = 0;
        for (uint32_t i = 0; i < common.count; i++) {
            common.values[kept] = common.values[i];
            kept += has_value(&other, common.values[i]);
        }
        common.count = kept;
        free_values(&other);
    }
    wfc_error error;
    wfc_status status = common.count > 0
                            ? wfc_solver_pin(solver, cell, common.values, common.count, &error)
                            : WFC_OK;
    free_values(&common);
    return checked_usage(status, &error);
}

static result pin_borders(const source *from, wfc_solver *solver) {
    uint32_t last = from->size[2] > 1 ? WFC_SIDE_Z_LAST : WFC_SIDE_Y_LAST;
    for (uint32_t side = WFC_SIDE_ALL; side <= last; side = side == 0 ? 1 : 2 * side) {
        TRY(pin_side(from, side, solver));
    }
    uint32_t named = 0;
    bool has_unnamed = false;
    FOR_EACH_CONTROL (each, from) {
        named |= each->sides;
        has_unnamed |= holds_on_side(from, each, WFC_SIDE_ALL);
    }
    // In a corner, the solver holds to the borders of both sides. A pin lets a named one prevail.
    for (uint32_t cell = 0; named != 0 && has_unnamed && cell < cell_count(from); cell++) {
        uint32_t sides = sides_of_cell(from, cell) & named;
        TRY(sides != 0 && !is_drawn(from, cell) ? pin_to_sides(from, cell, sides, solver) : DONE);
    }
    return DONE;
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
    TRY(pin_borders(from, solver));
    FOR_EACH_CONTROL (each, from) {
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
    FOR_EACH_CONTROL (each, from) {
        bool matches = cause.kind == WFC_CAUSE_PIN
                           ? each->asked->kind == WISH_PIN && each->cells[0] == cause.index
                       : cause.kind == WFC_CAUSE_BORDER
                           ? holds_on_side(from, each, cause.index)
                           : is_constraint(each) && number++ == cause.index;
        is_blamed[each - from->controls] |= matches;
        is_found |= matches;
    }
    if (is_found || cause.kind != WFC_CAUSE_PIN || is_drawn(from, cause.index)) {
        return is_found;
    }
    FOR_EACH_CONTROL (each, from) {
        is_blamed[each - from->controls] |= (each->sides & sides_of_cell(from, cause.index)) != 0;
    }
    return true;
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
    FOR_EACH_CONTROL (each, from) {
        wish_kind kind = each->asked->kind;
        bool has_no_loops = asked->no_loops && (kind == WISH_CONNECT || kind == WISH_PATH);
        if (is_blamed[each - from->controls]) {
            advise("  %s%s", each->asked->typed, has_no_loops ? " --no-loops" : "");
        }
        if (is_blamed[each - from->controls] && each->least > cell_count(from)) {
            advise("    which is more than the output's %zu cells", cell_count(from));
        }
        if (is_blamed[each - from->controls] && kind == WISH_MIRROR) {
            advise("    which needs the model to have mirror images: %s",
                   from->rules != NULL ? "let its tiles flip" : "try --symmetry all");
        }
    }
    if (count > MAX_CAUSES) {
        advise("  and %u more", count - MAX_CAUSES);
    }
    free(is_blamed);
    return true;
}
