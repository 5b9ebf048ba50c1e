// A rule that the library does not have: no tower (T) stands in the row or the column of another.
// With an amount of one for each row, the solver has to find a place for all of them.
//
//   cc examples/own_constraint.c $(pkg-config --cflags --libs wfc) && ./a.out SEED
#include <stdio.h>
#include <stdlib.h>
#include <wfc/wfc.h>

enum { SIDE = 20 };

// Towers stand on grass, and never touch the water.
static const uint32_t SAMPLE[] = U"......"
                                 U".T.~~."
                                 U"...~~."
                                 U"......";
static const uint32_t TOWER = 'T';

static int has_tower(wfc_solver *solver, uint32_t cell) {
    wfc_possibility first;
    return wfc_solver_possibilities(solver, cell, &first, 1) == 1 && first.value == TOWER;
}

// It looks both ways: a changed cell may have become a tower, or have got its values back in sight
// of one.
static uint32_t keep_towers_out_of_sight(void *user, wfc_solver *solver, const uint32_t *cells,
                                         uint32_t count) {
    (void)user;
    for (const uint32_t *cell = cells; cell != cells + count; cell++) {
        int is_tower = has_tower(solver, *cell);
        for (uint32_t i = 0; i < 2 * SIDE; i++) {
            uint32_t seen = i < SIDE ? *cell / SIDE * SIDE + i : (i - SIDE) * SIDE + *cell % SIDE;
            int sees_tower = seen != *cell && has_tower(solver, seen);
            if (is_tower && sees_tower) {
                return *cell;
            }
            if (seen != *cell && (is_tower || sees_tower)) {
                wfc_solver_forbid(solver, is_tower ? seen : *cell, TOWER);
            }
        }
    }
    return WFC_NO_CELL;
}

static int solve_and_print(wfc_solver *solver, wfc_error *error) {
    wfc_grid *map = NULL;
    if (wfc_solver_add_constraint(solver, keep_towers_out_of_sight, NULL, error) ||
        wfc_solver_limit_amount(solver, &TOWER, 1, SIDE, SIDE, error) ||
        wfc_solver_run(solver, NULL, error) || wfc_solver_result(solver, &map, error)) {
        return 1;
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        printf("%c%s", (int)wfc_grid_values(map)[i], (i + 1) % SIDE == 0 ? "\n" : "");
    }
    wfc_grid_destroy(map);
    return 0;
}

int main(int argc, char **argv) {
    wfc_solver_options options = {.struct_size = sizeof options,
                                  .seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0};
    wfc_grid *sample = NULL;
    wfc_model *model = NULL;
    wfc_space *space = NULL;
    wfc_solver *solver = NULL;
    wfc_error error;
    int failed = wfc_grid_create(6, 4, 1, SAMPLE, NULL, &sample, &error) ||
                 wfc_model_create_adjacent(&sample, 1, NULL, &model, &error) ||
                 wfc_space_create_grid(SIDE, SIDE, 1, NULL, &space, &error) ||
                 wfc_solver_create(model, space, &options, &solver, &error) ||
                 solve_and_print(solver, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    }
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
    return failed;
}
