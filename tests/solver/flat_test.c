// A 3D model on a space that was made as square.
#include "solver/runs.h"

Test(flat, a_square_space_is_one_layer_of_a_3d_model) {
    puzzle game = coloring_tiles(grid_shape(WFC_LATTICE_CUBIC, 6, 4, 1, XY, 0, NULL), 3);
    wfc_solver *layer = start(&game, NULL);
    wfc_space_destroy(game.space);
    ASSERT_OK(wfc_space_create_grid(
        6, 4, 1, OPTIONS(wfc_space_options, .lattice = WFC_LATTICE_SQUARE, .wrap = XY), &game.space,
        &error));
    wfc_solver *square = start(&game, NULL);
    assert_same_run(layer, square);
    assert_solves(&game, square);
    wfc_solver_destroy(layer);
    wfc_solver_destroy(square);
    puzzle_free(&game);
}
