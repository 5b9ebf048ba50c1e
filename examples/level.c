// Makes a level and prints it: walled in, with an entrance (<), an exit (>) and three chests ($),
// all of which can be reached.
//
//   cc examples/level.c $(pkg-config --cflags --libs wfc) && ./a.out SEED
#include <stdio.h>
#include <stdlib.h>
#include <wfc/wfc.h>

enum { WIDTH = 64, HEIGHT = 32, SAMPLE_WIDTH = 32, SAMPLE_HEIGHT = 29 };

// The drawing of examples/samples/level.png.
static const uint32_t SAMPLE[] = U"                                "
                                 U" #########    ########          "
                                 U" #.......#    #......#  ####### "
                                 U" #.......######......#  #.....# "
                                 U" #..<....+,,,,+......####.....# "
                                 U" #.......######......+,,+..$..# "
                                 U" #.......#    #......####.....# "
                                 U" ####+####    ###+####  #.....# "
                                 U"    #,#         #,#     ###+### "
                                 U"    #,#         #,######  #,#   "
                                 U"    #,#         #,,,,,,#  #,#   "
                                 U" ####+###       ######,#  #,#   "
                                 U" #......#####        #,#  #,#   "
                                 U" #......+,,,# ########+## #,#   "
                                 U" #......###,# #.........# #,#   "
                                 U" #......# #,###..~~~....###,#   "
                                 U" ###+#### #,,,+..~~~....+,,,#   "
                                 U"   #,#    #,###.........###,#   "
                                 U"   #,#    #,# #.........# #,#   "
                                 U"   #,######,# ########### #,#   "
                                 U"   #,,,,,,,,#             #,#   "
                                 U"   ####,#####          ####+### "
                                 U"      #,#              #......# "
                                 U"      #,################......# "
                                 U"      #,,,,,,,,,,,,,,,,+...>..# "
                                 U"      ##################......# "
                                 U"                       #......# "
                                 U"                       ######## "
                                 U"                                ";

static const uint32_t ROCK = ' ', FLOOR = '.', ENTRANCE = '<', EXIT = '>', CHEST = '$';
static const uint32_t WALKABLE[] = {'.', ',', '+', '<', '>', '$'};

// Each call returns 0 if it works, so the first failure stops the rest.
static int ask_for_a_level(wfc_solver *solver, wfc_error *error) {
    uint32_t top_left = 5 * WIDTH + 5;
    uint32_t bottom_right = WIDTH * HEIGHT - 1 - top_left;
    return wfc_solver_pin_border(solver, WFC_SIDE_ALL, &ROCK, 1, error) ||
           wfc_solver_pin(solver, top_left, &ENTRANCE, 1, error) ||
           wfc_solver_pin(solver, bottom_right, &EXIT, 1, error) ||
           wfc_solver_connect(solver, WALKABLE, sizeof WALKABLE / sizeof *WALKABLE, NULL, error) ||
           wfc_solver_limit_amount(solver, &ENTRANCE, 1, 1, 1, error) ||
           wfc_solver_limit_amount(solver, &EXIT, 1, 1, 1, error) ||
           wfc_solver_limit_amount(solver, &CHEST, 1, 3, 3, error) ||
           wfc_solver_keep_apart(solver, &CHEST, 1, 10, error) ||
           wfc_solver_limit_run(solver, &FLOOR, 1, 12, error);
}

int main(int argc, char **argv) {
    wfc_learn_options learning = {.struct_size = sizeof learning, .symmetry = WFC_SYMMETRY_ALL};
    wfc_solver_options solving = {.struct_size = sizeof solving,
                                  .seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0};

    wfc_grid *sample = NULL;
    wfc_model *model = NULL;
    wfc_space *space = NULL;
    wfc_solver *solver = NULL;
    wfc_grid *level = NULL;
    wfc_error error;
    int failed = wfc_grid_create(SAMPLE_WIDTH, SAMPLE_HEIGHT, 1, SAMPLE, NULL, &sample, &error) ||
                 wfc_model_create_overlapping(&sample, 1, 3, &learning, &model, &error) ||
                 wfc_space_create_grid(WIDTH, HEIGHT, 1, NULL, &space, &error) ||
                 wfc_solver_create(model, space, &solving, &solver, &error) ||
                 ask_for_a_level(solver, &error) || wfc_solver_run(solver, NULL, &error) ||
                 wfc_solver_result(solver, &level, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    }
    for (int i = 0; !failed && i < WIDTH * HEIGHT; i++) {
        printf("%c%s", (int)wfc_grid_values(level)[i], (i + 1) % WIDTH == 0 ? "\n" : "");
    }

    wfc_grid_destroy(level);
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
    return failed;
}
