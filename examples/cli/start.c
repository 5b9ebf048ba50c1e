#include "start.h"

#include "places.h"
#include "values.h"

#include <stdlib.h>

static result take_size(const request *asked, source *from) {
    const uint32_t own[] = {wfc_grid_width(from->start), wfc_grid_height(from->start),
                            wfc_grid_depth(from->start)};
    for (int axis = 0; axis < 3; axis++) {
        if (asked->size[axis] != 0 && asked->size[axis] != own[axis]) {
            return FAIL(MISUSED, "%s is %ux%ux%u, and sets the size: leave out --size",
                        asked->start, own[0], own[1], own[2]);
        }
        from->size[axis] = own[axis];
    }
    return DONE;
}

static result gather(const request *asked, const source *from, wish_kind kind, value_set *set) {
    for (const wish *each = asked->wishes; each < asked->wishes + asked->wish_count; each++) {
        if (each->kind == kind) {
            const char *outer = set_topic(each->typed);
            result status = parse_any_values(from, each->text, set);
            set_topic(outer);
            TRY(status);
        }
    }
    return DONE;
}

static result mark_cells(const request *asked, source *from, value_set *open, value_set *voids) {
    TRY(gather(asked, from, WISH_OPEN, open));
    TRY(gather(asked, from, WISH_VOID, voids));
    for (uint32_t i = 0; i < voids->count; i++) {
        if (has_value(open, voids->values[i])) {
            return FAIL(MISUSED, "--open and --void name the same value");
        }
    }
    from->open = open->count > 0 ? open->values[0] : UINT32_MAX;
    from->mask = voids->count > 0 ? allocate(cell_count(from), 1) : NULL;
    uint32_t *values = wfc_grid_edit(from->start);
    for (size_t cell = 0; cell < cell_count(from) && open->count + voids->count > 0; cell++) {
        if (has_value(open, values[cell])) {
            values[cell] = from->open;
        }
        if (from->mask != NULL) {
            from->mask[cell] = !has_value(voids, values[cell]);
        }
    }
    return DONE;
}

result read_start(const request *asked, source *from) {
    if (asked->start == NULL) {
        return DONE;
    }
    wfc_error error;
    TRY(checked(wfc_legend_read_grid(from->legend, asked->start, &from->start, &error), &error));
    TRY(take_size(asked, from));
    value_set open = {0};
    value_set voids = {0};
    result status = mark_cells(asked, from, &open, &voids);
    free_values(&open);
    free_values(&voids);
    return status;
}

result check_start(const request *asked, const source *from) {
    const uint32_t *values = from->start != NULL ? wfc_grid_values(from->start) : NULL;
    for (uint32_t cell = 0; values != NULL && cell < cell_count(from); cell++) {
        if (has_cell(from, cell) && values[cell] != from->open && !model_has(from, values[cell])) {
            char *name = spell_value(from->legend, values[cell]);
            complain("%s: cell %s holds \"%s\", which the model does not have", asked->start,
                     name_cell(from->size, cell).text, name);
            advise("if such cells are to be filled, add --open '%s'", name);
            free(name);
            return FAILED;
        }
    }
    return DONE;
}

void restore_voids(const source *from, wfc_grid *output) {
    for (uint32_t cell = 0; from->mask != NULL && cell < cell_count(from); cell++) {
        if (!has_cell(from, cell)) {
            wfc_grid_edit(output)[cell] = wfc_grid_values(from->start)[cell];
        }
    }
}
