#include "inspect.h"

#include "escape.h"
#include "places.h"
#include "save.h"
#include "sheet.h"
#include "states.h"
#include "target.h"
#include "values.h"

#include <stdlib.h>

// How far inside a large output a state can lie.
typedef enum reach { NOWHERE, NEAR_EDGES, ANYWHERE } reach;

static void print_neighbors(const source *from, char *const *names, uint32_t state,
                            uint32_t *neighbors) {
    const wfc_model *model = from->model;
    for (uint32_t direction = 0; direction < 2 * wfc_model_axis_count(model); direction++) {
        uint32_t count = wfc_model_state_neighbors(model, state, direction, neighbors,
                                                   wfc_model_state_count(model));
        printf("    %s:%s", name_direction(wfc_model_lattice(model), direction),
               count == 0 ? " nothing" : "");
        for (uint32_t i = 0; i < count; i++) {
            printf("%s %s", i > 0 ? "," : "", names[neighbors[i]]);
        }
        putchar('\n');
    }
}

static void print_states(const source *from, char *const *names) {
    uint32_t count = wfc_model_state_count(from->model);
    uint32_t extent[3];
    measure_state(from->model, extent);
    double *shares = list_shares(from->model);
    uint32_t *neighbors = allocate(count, sizeof *neighbors);
    for (uint32_t state = 0; state < count; state++) {
        printf("%s%s: weight %.3g%%", extent[0] > 1 ? "pattern " : "", names[state], shares[state]);
        if (extent[0] > 1) {
            fputs(", ", stdout);
            print_box(from->legend, wfc_model_state_values(from->model, state), extent);
        }
        putchar('\n');
        print_neighbors(from, names, state, neighbors);
    }
    free(neighbors);
    free(shares);
}

static void print_summary(const source *from) {
    uint32_t count = wfc_model_state_count(from->model);
    bool has_patterns = wfc_model_pattern_size(from->model) > 1;
    bool has_tiles = wfc_model_state_tile(from->model, 0, NULL) != NULL;
    printf("%u %s%s", count,
           has_patterns ? "pattern"
           : has_tiles  ? "tile variant"
                        : "value",
           count == 1 ? "" : "s");
    if (has_patterns) {
        char *values = spell_model_values(from);
        printf(" of the values %s", values);
        free(values);
    }
    puts("\n");
}

// Even in a corner of a large output, a cell has room in two directions. The caller frees the list.
static reach *find_reaches(const wfc_model *model) {
    uint32_t count = wfc_model_state_count(model);
    // A 3D output is usually short along z, so only the level directions count.
    uint32_t level = wfc_model_lattice(model) == WFC_LATTICE_CUBIC
                         ? WFC_DIRECTION_Z_FORWARD
                         : 2 * wfc_model_axis_count(model);
    reach *reaches = allocate(count, sizeof *reaches);
    uint8_t *is_endless = allocate(count, 1);
    bool is_all = wfc_model_find_endless(model, ((uint64_t)1 << level) - 1, is_endless) == count;
    for (uint32_t state = 0; state < count; state++) {
        reaches[state] = is_endless[state] ? ANYWHERE : NOWHERE;
    }
    for (uint32_t first = 0; first < level && !is_all; first++) {
        for (uint32_t second = (first | 1) + 1; second < level; second++) {
            wfc_model_find_endless(model, (uint64_t)1 << first | (uint64_t)1 << second, is_endless);
            for (uint32_t state = 0; state < count; state++) {
                reaches[state] += reaches[state] == NOWHERE && is_endless[state];
            }
        }
    }
    free(is_endless);
    return reaches;
}

// Returns how many sides have no neighbour.
static uint32_t print_dead_sides(const source *from, const char *subject, uint32_t state) {
    const wfc_model *model = from->model;
    uint32_t count = 0;
    for (uint32_t direction = 0; direction < 2 * wfc_model_axis_count(model); direction++) {
        if (wfc_model_state_neighbors(model, state, direction, NULL, 0) > 0) {
            continue;
        }
        printf("problem: %s has no neighbour on its %s side", subject,
               name_direction(wfc_model_lattice(model), direction));
        const char *socket =
            from->rules == NULL
                ? NULL
                : wfc_rules_socket_name(from->rules, *wfc_model_state_values(model, state),
                                        direction);
        if (socket != NULL) {
            char *name = escape_text(socket);
            printf(": its socket \"%s\" has no partner", name);
            free(name);
        }
        putchar('\n');
        count++;
    }
    return count;
}

static void print_problems(const source *from, char *const *names) {
    const wfc_model *model = from->model;
    reach *reaches = find_reaches(model);
    uint32_t problems = 0;
    uint32_t free_states = 0;
    for (uint32_t state = 0; state < wfc_model_state_count(model); state++) {
        char *subject =
            format_text(wfc_model_pattern_size(model) > 1 ? "pattern %s" : "\"%s\"", names[state]);
        problems += print_dead_sides(from, subject, state);
        if (reaches[state] != ANYWHERE) {
            printf("problem: %s can %s\n", subject,
                   reaches[state] == NOWHERE ? "never appear, unless the output is very small"
                                             : "appear only at or near an edge that does not wrap");
            problems++;
        } else if (wfc_model_state_weight(model, state) == 0) {
            printf("note: %s has a weight of 0, so it is never chosen freely\n", subject);
        }
        free_states += reaches[state] == ANYWHERE;
        free(subject);
    }
    if (free_states == 0) {
        puts("problem: nothing can fill a large output");
        problems++;
    }
    printf(problems == 0   ? "no problems\n"
           : problems == 1 ? "%u problem\n"
                           : "%u problems\n",
           problems);
    free(reaches);
}

static void print_report(const request *asked, const source *from) {
    uint32_t count = wfc_model_state_count(from->model);
    char **names = allocate(count, sizeof *names);
    for (uint32_t state = 0; state < count; state++) {
        names[state] = name_state(from, state);
    }
    if (!asked->quiet) {
        print_summary(from);
        print_states(from, names);
        putchar('\n');
    }
    print_problems(from, names);
    for (uint32_t state = 0; state < count; state++) {
        free(names[state]);
    }
    free((void *)names);
}

result inspect(const request *asked, source *from) {
    TRY(asked->output != NULL ? check_output(asked->output) : DONE);
    TRY(make_model(asked, from));
    if (wfc_model_lattice(from->model) == WFC_LATTICE_GRAPH) {
        return FAIL(FAILED, "%s is a model for graphs, which only a program can give",
                    asked->inputs[0]);
    }
    print_report(asked, from);
    if (asked->output == NULL) {
        return DONE;
    }
    wfc_grid *sheet = NULL;
    result status = draw_sheet(from, &sheet);
    if (status == DONE) {
        status = save_picture(asked, sheet, asked->output);
    }
    wfc_grid_destroy(sheet);
    return status;
}
