// What a solver shows of its cells, and what it refuses.
#include "solver/runs.h"

static uint32_t preview_of(wfc_solver *solver, uint32_t cell) {
    uint32_t color;
    wfc_solver_preview(solver, cell, 1, &color);
    return color;
}

Test(output, an_open_cell_shows_its_values_by_weight) {
    enum { HEAVY = 0x100400FF };
    static const uint32_t LIGHT = 0xF0080003;
    // Three patterns begin with the heavy value, and one with the light.
    wfc_grid *sample;
    ASSERT_OK(
        wfc_grid_create(2, 2, 1, (uint32_t[]){LIGHT, HEAVY, HEAVY, HEAVY}, NULL, &sample, &error));
    puzzle game = sample_puzzle(sample, (window_rules){.size = 2, .sample_wrap = XY}, 5, 4, 1);
    wfc_solver *solver = start(&game, NULL);
    cr_assert_eq(advance(solver, 1), WFC_IN_PROGRESS);
    for (uint32_t cell = 0; cell < 20; cell++) {
        wfc_possibility left[4];
        cr_assert_eq(wfc_solver_possibilities(solver, cell, left, 4), 2);
        cr_assert(left[0].value == HEAVY && left[1].value == LIGHT);
        cr_assert_float_eq(left[0].share, 0.75, 1e-6);
        cr_assert_float_eq(left[1].share, 0.25, 1e-6);
        cr_assert_eq(preview_of(solver, cell), 0x480500C0);
    }
    wfc_possibility only[2] = {{0}, {.value = 7}};
    cr_assert_eq(wfc_solver_possibilities(solver, 0, only, 1), 2);
    cr_assert(only[0].value == HEAVY && only[1].value == 7);

    wfc_grid *output;
    ASSERT_FAILS(wfc_solver_result(solver, &output, &error), WFC_NOT_SOLVED, "in progress");
    output = output_of(solver);
    uint32_t colors[20];
    wfc_solver_preview(solver, 0, 20, colors);
    cr_assert_arr_eq(colors, wfc_grid_values(output), sizeof colors);
    for (uint32_t cell = 0; cell < 20; cell++) {
        cr_assert_eq(wfc_solver_possibilities(solver, cell, only, 2), 1);
        cr_assert(only[0].value == colors[cell] && only[0].share == 1);
    }
    wfc_grid_destroy(output);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

Test(output, every_cell_has_a_preview_at_every_moment) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        puzzle game = tiny_puzzle(seed, 12);
        wfc_solver *solver = start(&game, SOLVING(.track_changes = seed % 2));
        bool is_defined = true;
        for (wfc_outcome outcome = WFC_IN_PROGRESS; outcome == WFC_IN_PROGRESS;) {
            outcome = advance(solver, 1);
            for (uint32_t cell = 0; cell < shape_count(&game.cells); cell++) {
                uint32_t count = wfc_solver_possibilities(solver, cell, NULL, 0);
                is_defined &= (count > 0) == shape_has(&game.cells, cell) &&
                              preview_of(solver, cell) < game.value_count;
            }
        }
        cr_assert(is_defined, "puzzle %u", seed);
        wfc_solver_destroy(solver);
        puzzle_free(&game);
    }
}

Test(output, cells_past_the_end_do_not_exist) {
    puzzle game = sample_puzzle(grid_from_art("a"), (window_rules){.size = 1}, 2, 1, 1);
    wfc_solver *solver = start(&game, NULL);
    uint32_t colors[3];
    wfc_solver_preview(solver, 1, 3, colors);
    cr_assert(colors[0] == 'a' && colors[1] == 0 && colors[2] == 0);
    wfc_solver_preview(solver, UINT32_MAX, 3, colors);
    cr_assert(colors[0] == 0 && colors[1] == 0 && colors[2] == 0);
    cr_assert_eq(wfc_solver_possibilities(solver, 2, NULL, 0), 0);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

Test(output, a_short_stats_struct_is_not_overrun) {
    puzzle game = line_tiles(square_shape(4, 4, 0));
    wfc_solver *solver = start(&game, NULL);
    step(solver);
    wfc_solver_statistics stats = {.struct_size = offsetof(wfc_solver_statistics, contradictions),
                                   .contradictions = 77};
    wfc_solver_stats(solver, &stats);
    cr_assert(stats.decisions == 1 && stats.contradictions == 77);
    uint32_t count = 1;
    wfc_solver_changes(solver, &count);
    cr_assert_eq(count, 0, "changes were not asked for");
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}

static void assert_refused(wfc_model *model, wfc_space *space, const wfc_solver_options *options,
                           wfc_status status, const char *words) {
    wfc_solver *solver = (wfc_solver *)&solver;
    ASSERT_FAILS(wfc_solver_create(model, space, options, &solver, &error), status, words);
    cr_assert_null(solver);
}

Test(output, bad_arguments_are_named) {
    puzzle game = line_tiles(square_shape(4, 4, 0));
    wfc_model *model = game.model;
    wfc_space *space = game.space;
    assert_refused(NULL, space, NULL, WFC_BAD_ARGUMENT, "model");
    assert_refused(model, NULL, NULL, WFC_BAD_ARGUMENT, "space");
    assert_refused(model, space, &(wfc_solver_options){0}, WFC_BAD_ARGUMENT, "struct_size");
    assert_refused(model, space, SOLVING(.heuristic = 3), WFC_BAD_ARGUMENT, "heuristic 3");
    assert_refused(model, space, SOLVING(.matching = 3), WFC_BAD_ARGUMENT, "matching 3");
    assert_refused(model, space, SOLVING(.simd = 99), WFC_BAD_ARGUMENT, "simd 99");
    assert_refused(model, space, SOLVING(.allocator = OPTIONS(wfc_allocator, .limit = 5000)),
                   WFC_OUT_OF_MEMORY, "limit of 5000");
    wfc_grid *output;
    ASSERT_FAILS(wfc_solver_create(model, space, NULL, NULL, &error), WFC_BAD_ARGUMENT, "solver");
    ASSERT_FAILS(wfc_solver_run(NULL, NULL, &error), WFC_BAD_ARGUMENT, "solver");
    ASSERT_FAILS(wfc_solver_step(NULL, NULL, &error), WFC_BAD_ARGUMENT, "solver");
    ASSERT_FAILS(wfc_solver_advance(NULL, 1, NULL, &error), WFC_BAD_ARGUMENT, "solver");
    ASSERT_FAILS(wfc_solver_result(NULL, &output, &error), WFC_BAD_ARGUMENT, "solver");
    ASSERT_FAILS(wfc_solver_result(NULL, NULL, &error), WFC_BAD_ARGUMENT, "grid");
    wfc_solver_destroy(NULL);
    puzzle_free(&game);
}

Test(output, a_model_must_suit_its_space) {
    uint64_t random = 1;
    puzzle square =
        sample_puzzle(grid_from_art("ab/cd"), (window_rules){2, WFC_SYMMETRY_ALL, 0, 0}, 4, 4, 1);
    puzzle cubes = line_tiles(grid_shape(WFC_LATTICE_CUBIC, 2, 2, 2, 0, 0, NULL));
    puzzle hexagons = line_tiles(grid_shape(WFC_LATTICE_HEX_ODD_ROWS, 2, 2, 1, 0, 0, NULL));
    puzzle graph = coloring_tiles(graph_shape(9, 40, 4, &random), 3);
    assert_refused(square.model, cubes.space, NULL, WFC_BAD_ARGUMENT,
                   "square model cannot fill a cubic");
    assert_refused(hexagons.model, square.space, NULL, WFC_BAD_ARGUMENT, "hexagonal model");
    assert_refused(graph.model, square.space, NULL, WFC_BAD_ARGUMENT, "graph model");
    assert_refused(square.model, graph.space, NULL, WFC_BAD_ARGUMENT, "overlapping");
    assert_refused(cubes.model, graph.space, NULL, WFC_BAD_ARGUMENT, "axis 3; the model has 3");
    assert_refused(graph.model, graph.space, SOLVING(.ground = 1), WFC_BAD_ARGUMENT, "ground");
    assert_refused(square.model, square.space, SOLVING(.ground = 1), WFC_BAD_ARGUMENT, "upright");
    puzzle_free(&square);
    puzzle_free(&cubes);
    puzzle_free(&hexagons);
    puzzle_free(&graph);
}
