// Grows islands from a small one, and prints them.
//
//   cc examples/minimal.c $(pkg-config --cflags --libs wfc) && ./a.out SEED
#include <stdio.h>
#include <stdlib.h>
#include <wfc/wfc.h>

enum { WIDTH = 72, HEIGHT = 24 };

// Water, sand and grass. A value is any 32-bit number, and here it is a character.
static const uint32_t ISLAND[] = U"~~~~~~~~~"
                                 U"~~~~.~~~~"
                                 U"~~..#.~~~"
                                 U"~.####.~~"
                                 U"~~.####.~"
                                 U"~.#####.~"
                                 U"~.###..~~"
                                 U"~~...~~~~"
                                 U"~~~~~~~~~";

int main(int argc, char **argv) {
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    wfc_learn_options learning = {.struct_size = sizeof learning, .symmetry = WFC_SYMMETRY_ALL};
    wfc_solver_options solving = {.struct_size = sizeof solving, .seed = seed};

    wfc_grid *sample = NULL;
    wfc_model *model = NULL;
    wfc_space *space = NULL;
    wfc_solver *solver = NULL;
    wfc_grid *result = NULL;
    wfc_error error;
    // Each call returns 0 if it works, so the first failure stops the rest.
    int failed = wfc_grid_create(9, 9, 1, ISLAND, NULL, &sample, &error) ||
                 wfc_model_create_overlapping(&sample, 1, 3, &learning, &model, &error) ||
                 wfc_space_create_grid(WIDTH, HEIGHT, 1, NULL, &space, &error) ||
                 wfc_solver_create(model, space, &solving, &solver, &error) ||
                 wfc_solver_run(solver, NULL, &error) || wfc_solver_result(solver, &result, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    }
    for (int i = 0; !failed && i < WIDTH * HEIGHT; i++) {
        printf("%c%s", (int)wfc_grid_values(result)[i], (i + 1) % WIDTH == 0 ? "\n" : "");
    }

    wfc_grid_destroy(result);
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
    return failed;
}
