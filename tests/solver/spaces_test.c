// Valid outputs on every kind of space, in one block and across many.
#include "solver/runs.h"

// Returns how many repairs it took, and frees the puzzle.
static uint64_t solve_and_check(puzzle game) {
    uint64_t repairs = 0;
    for (uint32_t heuristic = 0; heuristic <= WFC_HEURISTIC_SCANLINE; heuristic++) {
        wfc_solver *solver = start(&game, SOLVING(.seed = heuristic, .heuristic = heuristic));
        finish(solver);
        assert_solves(&game, solver);
        repairs += stats_of(solver).repairs;
        wfc_solver_destroy(solver);
    }
    puzzle_free(&game);
    return repairs;
}

Test(spaces, squares_with_each_wrap) {
    static const uint32_t SIZES[][2] = {{64, 64}, {65, 65}, {150, 101}, {300, 7}, {3, 200}};
    for (uint32_t i = 0; i < 4 * LENGTH(SIZES); i++) {
        solve_and_check(line_tiles(square_shape(SIZES[i / 4][0], SIZES[i / 4][1], i % 4)));
    }
    // Lines seldom need repair, and three colours nearly always do.
    for (uint32_t wrap = 0; wrap < 4; wrap++) {
        cr_assert_gt(solve_and_check(coloring_tiles(square_shape(72, 66, wrap), 3)), 0);
    }
}

Test(spaces, hexagons_of_each_layout) {
    uint64_t repairs = 0;
    for (uint32_t lattice = WFC_LATTICE_HEX_ODD_ROWS; lattice < WFC_LATTICE_GRAPH; lattice++) {
        repairs += solve_and_check(line_tiles(grid_shape(lattice, 99, 71, 1, 0, 0, NULL)));
        repairs += solve_and_check(line_tiles(grid_shape(lattice, 70, 98, 1, XY, 0, NULL)));
    }
    cr_assert_gt(repairs, 0);
}

Test(spaces, cubes) {
    solve_and_check(line_tiles(grid_shape(WFC_LATTICE_CUBIC, 34, 33, 35, 0, 0, NULL)));
    solve_and_check(line_tiles(grid_shape(WFC_LATTICE_CUBIC, 33, 9, 36, XY | WFC_WRAP_Z, 0, NULL)));
}

// With few colours, most blocks need repair.
Test(spaces, tight_colorings_are_repaired_on_every_lattice) {
    shape shapes[] = {square_shape(100, 70, 0), square_shape(70, 66, XY),
                      grid_shape(WFC_LATTICE_CUBIC, 34, 12, 34, 0, 0, NULL),
                      grid_shape(WFC_LATTICE_CUBIC, 36, 6, 8, XY | WFC_WRAP_Z, 0, NULL),
                      grid_shape(WFC_LATTICE_HEX_EVEN_ROWS, 70, 66, 1, XY, 0, NULL)};
    for (size_t i = 0; i < LENGTH(shapes); i++) {
        uint32_t colors = shapes[i].lattice > WFC_LATTICE_CUBIC ? 4 : 3;
        cr_assert_gt(solve_and_check(coloring_tiles(shapes[i], colors)), 0, "shape %zu", i);
    }
}

Test(spaces, masks) {
    uint64_t random = 1;
    for (uint32_t holes = 2; holes < 100; holes *= 5) {
        solve_and_check(line_tiles(grid_shape(WFC_LATTICE_SQUARE, 110, 70, 1, XY, holes, &random)));
        solve_and_check(
            line_tiles(grid_shape(WFC_LATTICE_HEX_EVEN_COLUMNS, 70, 70, 1, 0, holes, &random)));
        solve_and_check(line_tiles(grid_shape(WFC_LATTICE_CUBIC, 35, 6, 6, 0, holes, &random)));
        solve_and_check(random_windows(grid_shape(WFC_LATTICE_SQUARE, 80, 9, 1, 0, holes, &random),
                                       2, 2, &random));
    }
    solve_and_check(line_tiles(grid_shape(WFC_LATTICE_SQUARE, 70, 70, 1, 0, 100, &random)));
}

Test(spaces, nothing_is_constrained_across_a_hole) {
    // A ring of odd length has no two-colouring until it is cut.
    shape ring = {.lattice = WFC_LATTICE_SQUARE, .size = {101, 1, 1}, .wrap = WFC_WRAP_X};
    ring.mask = memset(must_allocate(101, 1), true, 101);
    ring.mask[40] = false;
    shape_link(&ring);
    solve_and_check(coloring_tiles(ring, 2));
}

Test(spaces, graphs_of_thousands_of_cells) {
    shape torus = square_shape(90, 80, XY);
    torus.lattice = WFC_LATTICE_GRAPH;
    memcpy(torus.size, (uint32_t[]){90 * 80, 1, 1}, sizeof torus.size);
    solve_and_check(line_tiles(torus));

    uint64_t random = 1;
    shape web = graph_shape(5000, 9000, WFC_MAX_AXES, &random);
    for (wfc_edge *edge = web.edges; edge != web.edges + web.edge_count; edge++) {
        edge->to = edge->to == edge->from ? (edge->to + 1) % 5000 : edge->to;
    }
    solve_and_check(coloring_tiles(web, 4));
}

Test(spaces, a_cell_that_is_its_own_neighbour_obeys_the_rules) {
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t narrow = 1 + i % 2;
        uint32_t length = i < 2 ? 4 : 100;
        solve_and_check(line_tiles(square_shape(narrow, length, XY)));
        solve_and_check(line_tiles(square_shape(length, narrow, XY)));
        puzzle game = coloring_tiles(square_shape(narrow, length, WFC_WRAP_X), 3);
        wfc_solver *solver = start(&game, NULL);
        cr_assert_eq(finish(solver), narrow == 1 ? WFC_UNSATISFIABLE : WFC_SOLVED);
        wfc_solver_destroy(solver);
        puzzle_free(&game);
    }
}

Test(spaces, patterns_of_lines_that_cannot_end) {
    static const char LOOP[] = "........../.####...../.#..#...../.#..#####./.#......#./.#......#./"
                               ".####...#./....#...#./....#####./..........";
    for (uint32_t wrap = 0; wrap <= XY; wrap++) {
        window_rules rules = {3, WFC_SYMMETRY_ALL, XY, wrap};
        puzzle game = sample_puzzle(grid_from_art(LOOP), rules, 140, 100, 1);
        wfc_grid *output = grow(&game, rules, SOLVING(.seed = wrap));
        cr_assert_gt(count_value(output, '#'), 1000);
        wfc_grid_destroy(output);
        puzzle_free(&game);
    }
}

Test(spaces, patterns_in_three_dimensions) {
    window_rules rules = {2, WFC_SYMMETRY_ALL, XY | WFC_WRAP_Z, WFC_WRAP_X};
    wfc_grid *sample = grid_from_art("##./##./...|##./##./...|.../.../...");
    puzzle game = sample_puzzle(sample, rules, 36, 8, 36);
    wfc_grid_destroy(grow(&game, rules, NULL));
    puzzle_free(&game);
}

// Soil is only ever at the bottom of the samples, and sky alone is at their top.
static void assert_stands_on_ground(const wfc_grid *output) {
    uint32_t depth = wfc_grid_depth(output);
    uint32_t levels = depth > 1 ? depth : wfc_grid_height(output);
    uint32_t per_level = wfc_grid_width(output) * wfc_grid_height(output) * depth / levels;
    bool is_right = true;
    for (uint32_t cell = 0; cell < levels * per_level; cell++) {
        uint32_t height = depth > 1 ? cell / per_level : levels - 1 - cell / per_level;
        uint32_t value = wfc_grid_values(output)[cell];
        is_right &= (value == '=') == (height == 0) && (height < levels - 1 || value == '.');
    }
    cr_assert(is_right);
    cr_assert_gt(count_value(output, 'i'), 0);
}

Test(spaces, ground_holds_across_blocks) {
    static const char SIDE_VIEW[] =
        "......../......../..o...../..i...../..i..o../..i..i../========";
    static const char TOWER[] = "===/===/===|.../.i./...|.../.i./...|.../.../...|.../.../...";
    for (uint32_t wrap = 0; wrap <= XY; wrap++) {
        window_rules rules = {2 + wrap % 2, WFC_SYMMETRY_MIRROR_X, XY, wrap};
        window_rules solid = {2, WFC_SYMMETRY_ROTATE, XY, wrap};
        puzzle games[2] = {sample_puzzle(grid_from_art(SIDE_VIEW), rules, 130, 70, 1),
                           sample_puzzle(grid_from_art(TOWER), solid, 35, 8, 35)};
        for (uint32_t i = 0; i < 2; i++) {
            wfc_grid *output = grow(&games[i], i == 0 ? rules : solid, SOLVING(.ground = 1));
            assert_stands_on_ground(output);
            wfc_grid_destroy(output);
            puzzle_free(&games[i]);
        }
    }
}

Test(spaces, eight_thousand_patterns_fit_in_256_megabytes) {
    window_rules rules = {.size = 3, .sample_wrap = XY};
    puzzle game = sample_puzzle(random_grid(102, 102, 1, 3, 1), rules, 128, 128, 1);
    cr_assert_geq(wfc_model_state_count(game.model), 8000);
    // Half is left for the model.
    const wfc_allocator *limited = OPTIONS(wfc_allocator, .limit = 128 << 20);
    wfc_grid_destroy(grow(&game, rules, SOLVING(.allocator = limited)));
    puzzle_free(&game);
}

Test(spaces, a_large_output_has_domains_only_where_work_goes_on) {
    uint64_t peaks[2];
    for (uint32_t i = 0; i < 2; i++) {
        puzzle game = free_tiles(square_shape(192U << i, 192, 0), 70, NULL);
        wfc_solver *solver = start(&game, NULL);
        cr_assert_eq(finish(solver), WFC_SOLVED);
        peaks[i] = stats_of(solver).peak_memory;
        wfc_solver_destroy(solver);
        puzzle_free(&game);
    }
    cr_assert_leq(peaks[1] - peaks[0], 4 * 192 * 192);
}

Test(spaces, a_model_of_many_axes_may_allow_no_pair_at_all) {
    shape cells = graph_shape(2, 1, 1, &(uint64_t){0});
    cells.edges[0] = (wfc_edge){0, 1, WFC_MAX_AXES - 1};
    puzzle game = open_tiles(cells, 1);
    close_tiles(&game, NULL);
    wfc_solver *solver = start(&game, NULL);
    cr_assert_eq(finish(solver), WFC_UNSATISFIABLE);
    wfc_solver_destroy(solver);
    puzzle_free(&game);
}
