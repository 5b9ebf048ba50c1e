#include "base/random.h"
#include "bench/feature.h"

#include <math.h>

uint32_t square_side(uint32_t cells) {
    return (uint32_t)lround(sqrt(cells));
}

uint32_t cube_side(uint32_t cells) {
    return (uint32_t)lround(cbrt(cells));
}

wfc_model *learned_model(wfc_grid *sample, uint32_t pattern_size, uint32_t symmetry) {
    wfc_learn_options options = {.struct_size = sizeof options, .symmetry = symmetry};
    wfc_model *model;
    MUST(pattern_size == 1
             ? wfc_model_create_adjacent(&sample, 1, &options, &model, &error)
             : wfc_model_create_overlapping(&sample, 1, pattern_size, &options, &model, &error));
    return model;
}

wfc_grid *dungeon_sample(void) {
    wfc_legend *legend;
    wfc_grid *sample;
    MUST(wfc_legend_create(NULL, &legend, &error));
    MUST(wfc_legend_read_grid(legend, bench_sample_path("dungeon.png"), &sample, &error));
    wfc_legend_destroy(legend);
    return sample;
}

wfc_model *dungeon_model(void) {
    wfc_grid *sample = dungeon_sample();
    wfc_model *model = learned_model(sample, 3, WFC_SYMMETRY_NONE);
    wfc_grid_destroy(sample);
    return model;
}

wfc_grid *dungeon_map(uint32_t cells) {
    wfc_model *model = dungeon_model();
    wfc_grid *map = solved_grid(square_solver(model, cells, NULL));
    wfc_model_destroy(model);
    return map;
}

wfc_grid *noise_grid(uint32_t side, uint32_t value_count) {
    wfc_grid *grid;
    MUST(wfc_grid_create(side, side, 1, NULL, NULL, &grid, &error));
    for (uint32_t i = 0; i < side * side; i++) {
        wfc_grid_edit(grid)[i] = (uint32_t)(hash_with(1, i) % value_count);
    }
    return grid;
}

wfc_rules *random_tiles(uint32_t count, uint32_t lattice) {
    uint32_t directions = lattice == WFC_LATTICE_SQUARE ? 4 : 6;
    uint32_t kinds = MAX((uint32_t)pow(count / 8.0, 2.0 / directions), 2);
    wfc_rules_options options = {.struct_size = sizeof options, .lattice = lattice};
    wfc_tile_options unturned = {
        .struct_size = sizeof unturned, .shape = WFC_TILE_F, .transforms = WFC_SYMMETRY_NONE};
    wfc_rules *rules;
    MUST(wfc_rules_create(&options, &rules, &error));
    for (uint32_t tile = 0; tile < count; tile++) {
        char name[16];
        (void)snprintf(name, sizeof name, "t%u", tile);
        MUST(wfc_rules_add_tile(rules, name, 1 + tile % 3, &unturned, &error));
        for (uint32_t face = 0; face < directions; face++) {
            char socket[16];
            (void)snprintf(socket, sizeof socket, "s%u", (uint32_t)(hash_with(tile, face) % kinds));
            MUST(wfc_rules_set_socket(rules, name, face, socket, WFC_SOCKET_SYMMETRIC, &error));
        }
    }
    return rules;
}

wfc_model *tiled_model(wfc_rules *rules) {
    wfc_model *model;
    MUST(wfc_model_create_tiled(rules, NULL, NULL, &model, &error));
    wfc_rules_destroy(rules);
    return model;
}

wfc_solver *square_solver(wfc_model *model, uint32_t cells, const wfc_solver_options *options) {
    wfc_space *space;
    wfc_solver *solver;
    MUST(wfc_space_create_grid(square_side(cells), square_side(cells), 1, NULL, &space, &error));
    MUST(wfc_solver_create(model, space, options, &solver, &error));
    wfc_space_destroy(space);
    return solver;
}

void must_solve(wfc_solver *solver) {
    wfc_outcome outcome;
    MUST(wfc_solver_run(solver, &outcome, &error));
    if (outcome != WFC_SOLVED) {
        bench_fail(wfc_solver_explain(solver));
    }
}

wfc_grid *solved_grid(wfc_solver *solver) {
    wfc_grid *grid;
    must_solve(solver);
    MUST(wfc_solver_result(solver, &grid, &error));
    wfc_solver_destroy(solver);
    return grid;
}
