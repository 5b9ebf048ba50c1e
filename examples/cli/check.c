#include "check.h"

#include "places.h"
#include "values.h"

#include <stdlib.h>

static void print_window(const request *asked, const source *from, uint32_t first) {
    const uint32_t *size = from->size;
    uint32_t side = wfc_model_pattern_size(from->model);
    uint32_t extent[3];
    for (uint32_t axis = 0; axis < 3; axis++) {
        bool is_flat = axis == 2 && wfc_model_lattice(from->model) != WFC_LATTICE_CUBIC;
        bool wraps = !is_flat && (asked->wrap >> axis & 1) != 0;
        extent[axis] = wraps || size[axis] > side ? side : size[axis];
    }
    uint32_t *box = allocate(state_volume(from->model), sizeof *box);
    for (uint32_t i = 0; i < extent[0] * extent[1] * extent[2]; i++) {
        uint32_t x = (first % size[0] + i % extent[0]) % size[0];
        uint32_t y = (first / size[0] % size[1] + i / extent[0] % extent[1]) % size[1];
        uint32_t z = (first / size[0] / size[1] + i / extent[0] / extent[1]) % size[2];
        box[i] = wfc_grid_values(from->start)[x + size[0] * (y + size[1] * z)];
    }
    fputs("no pattern is ", stdout);
    print_box(from->legend, box, extent);
    putchar('\n');
    free(box);
}

static void print_breach(const request *asked, const source *from, const wfc_breach *breach) {
    const uint32_t *values = wfc_grid_values(from->start);
    char *own = spell_value(from->legend, values[breach->cell]);
    char *other = spell_value(from->legend, values[breach->neighbor]);
    printf("%s: ", name_cell(from->size, breach->cell).text);
    if (breach->kind == WFC_BREACH_VALUE) {
        printf("the model has no \"%s\"\n", own);
    } else if (breach->kind == WFC_BREACH_PAIR) {
        printf("\"%s\" may not have \"%s\" on its %s side, at %s\n", own, other,
               name_direction(wfc_model_lattice(from->model), breach->direction),
               name_cell(from->size, breach->neighbor).text);
    } else {
        print_window(asked, from, breach->cell);
    }
    free(own);
    free(other);
}

static result list_breaches(const request *asked, const source *from, const wfc_space *space,
                            wfc_breach **breaches, uint32_t *count) {
    wfc_error error;
    for (uint32_t capacity = 0; capacity == 0 || capacity < *count;) {
        capacity = *count > 0 ? *count : 1;
        *breaches = resize(*breaches, capacity, sizeof **breaches);
        wfc_status status = wfc_model_check_map(from->model, space, from->start, *breaches,
                                                capacity, count, &error);
        if (status != WFC_OK) {
            return FAIL(FAILED, "%s: %s", asked->start, error.message);
        }
    }
    return DONE;
}

result check_map(const request *asked, source *from) {
    TRY(make_model(asked, from));
    wfc_space *space = NULL;
    TRY(create_space(asked, from, &space));
    wfc_breach *breaches = NULL;
    uint32_t count = 0;
    result status = list_breaches(asked, from, space, &breaches, &count);
    wfc_space_destroy(space);
    for (uint32_t i = 0; i < count && status == DONE && !asked->quiet; i++) {
        print_breach(asked, from, &breaches[i]);
    }
    free(breaches);
    TRY(status);
    if (count > 0) {
        fflush(stdout);
        return FAIL(UNSATISFIABLE, "%s breaks the rules in %u place%s", asked->start, count,
                    count == 1 ? "" : "s");
    }
    if (!asked->quiet) {
        announce("%s: no rule is broken", asked->start);
    }
    return DONE;
}
