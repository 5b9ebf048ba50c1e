#include "check.h"

#include "places.h"
#include "states.h"
#include "values.h"

#include <stdlib.h>

enum { USUAL_BREACHES = 1 << 16 };

static void print_window(const request *asked, const source *from, uint32_t first) {
    const uint32_t *size = from->size;
    uint32_t extent[3];
    measure_state(from->model, extent);
    for (uint32_t axis = 0; axis < 3; axis++) {
        bool wraps = (asked->wrap >> axis & 1) != 0;
        extent[axis] = wraps || size[axis] > extent[axis] ? extent[axis] : size[axis];
    }
    uint32_t *box = allocate((size_t)extent[0] * extent[1] * extent[2], sizeof *box);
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
    printf("%s: ", name_cell(from->size, breach->cell).text);
    if (breach->kind == WFC_BREACH_VALUE) {
        printf("the model has no \"%s\"\n", own);
    } else if (breach->kind == WFC_BREACH_PAIR) {
        char *other = spell_value(from->legend, values[breach->neighbor]);
        printf("\"%s\" may not have \"%s\" on its %s side, at %s\n", own, other,
               name_direction(wfc_model_lattice(from->model), breach->direction),
               name_cell(from->size, breach->neighbor).text);
        free(other);
    } else {
        print_window(asked, from, breach->cell);
    }
    free(own);
}

static result list_breaches(const request *asked, const source *from, const wfc_space *space,
                            wfc_breach **breaches, uint32_t *count) {
    wfc_error error;
    // Only a map with very many breaches is checked twice, and only if they are to be listed.
    uint32_t capacity = 0;
    do {
        capacity = capacity == 0 ? USUAL_BREACHES : *count;
        *breaches = resize(*breaches, capacity, sizeof **breaches);
        wfc_status status = wfc_model_check_map(from->model, space, from->start, *breaches,
                                                capacity, count, &error);
        if (status != WFC_OK) {
            return FAIL(FAILED, "%s: %s", asked->start, error.message);
        }
    } while (capacity < *count && !asked->quiet);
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
        TRY(flush_output());
        return FAIL(UNSATISFIABLE, "%s breaks the rules in %u place%s", asked->start, count,
                    count == 1 ? "" : "s");
    }
    if (!asked->quiet) {
        announce("%s: no rule is broken", asked->start);
    }
    return DONE;
}
