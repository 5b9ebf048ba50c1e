// The calls that return no status. Given NULL or a number out of range, each answers as for
// something that does not exist, and writes nothing that it has no room for.
#include "faults/fixtures.h"

static const uint32_t FAR = UINT32_MAX;

static void no_objects(void) {
    DO(wfc_grid_destroy(NULL));
    DO(wfc_space_destroy(NULL));
    DO(wfc_rules_destroy(NULL));
    DO(wfc_model_destroy(NULL));
    DO(wfc_solver_destroy(NULL));
    DO(wfc_world_destroy(NULL));
    DO(wfc_request_destroy(NULL));
    DO(wfc_thread_pool_destroy(NULL));
    DO(wfc_legend_destroy(NULL));
    DO(wfc_batch_destroy(NULL));
    DO(wfc_gif_destroy(NULL));
    ASK(wfc_version_string() != NULL);
    ASK(wfc_thread_pool_workers(NULL) == NULL);
    ASK(wfc_grid_width(NULL) == 0);
    ASK(wfc_grid_height(NULL) == 0);
    ASK(wfc_grid_depth(NULL) == 0);
    ASK(wfc_grid_values(NULL) == NULL);
    ASK(wfc_grid_edit(NULL) == NULL);
    ASK(wfc_batch_job_count(NULL) == 0);
    ASK(wfc_request_progress(NULL) == 0);
    ASK(wfc_world_fingerprint(NULL) == 0);
}

static void ask_of_no_state(const wfc_model *model, uint32_t state) {
    uint32_t number = 1;
    ASK(wfc_model_state_values(model, state) == NULL);
    ASK(wfc_model_state_weight(model, state) == 0);
    ASK(wfc_model_state_tile(model, state, NULL) == NULL);
    ASK(wfc_model_state_tile(model, state, &number) == NULL && number == 0);
    ASK(wfc_model_state_neighbors(model, state, 0, &number, 1) == 0);
    ASK(wfc_model_allows(model, state, 0, 0) == 0);
    ASK(wfc_model_allows(model, 0, 0, state) == 0);
    ASK(wfc_model_transform_directions(model, 1, FAR) == 0);
    ASK(wfc_model_find_state(model, (uint32_t[4]){NO_VALUE}) == WFC_NO_STATE);
    ASK(wfc_model_find_state(model, NULL) == WFC_NO_STATE);
    ASK(wfc_model_find_tile(model, "a", FAR) == WFC_NO_STATE);
    ASK(wfc_model_find_tile(model, NULL, 0) == WFC_NO_STATE);
}

static void model_queries(void) {
    const wfc_model *model = islands();
    uint8_t flag = 2;
    uint32_t count = 1;
    ask_of_no_state(NULL, 0);
    ask_of_no_state(model, wfc_model_state_count(model));
    ask_of_no_state(model, FAR);
    ASK(wfc_model_state_count(NULL) == 0);
    ASK(wfc_model_values(NULL, &count) == NULL && count == 0);
    ASK(wfc_model_values(model, NULL) != NULL);
    ASK(wfc_model_lattice(NULL) == WFC_LATTICE_AUTO);
    ASK(wfc_model_axis_count(NULL) == 0);
    ASK(wfc_model_pattern_size(NULL) == 0);
    ASK(wfc_model_transform_directions(NULL, 1, 0) == 0);
    ASK(wfc_model_transform_directions(model, FAR, 0) == 15);
    ASK(wfc_model_state_neighbors(model, 0, FAR, NULL, 0) == 0);
    ASK(wfc_model_state_neighbors(model, 0, 0, NULL, 9) > 0);
    ASK(wfc_model_allows(model, 0, FAR, 0) == 0);
    ASK(wfc_model_find_endless(NULL, 1, &flag) == 0 && flag == 2);
    ASK(wfc_model_find_endless(model, UINT64_MAX, NULL) == wfc_model_state_count(model));
}

static void rules_queries(void) {
    wfc_rules *rules;
    CALL(wfc_rules_create, NULL, MADE(rules));
    ASK(wfc_rules_transform(rules, 0, 0) == UINT32_MAX);
    CALL(wfc_rules_add_tile, rules, "a", 1, NULL);
    ASK(wfc_rules_transform(NULL, 0, 0) == UINT32_MAX);
    ASK(wfc_rules_transform(rules, FAR, 0) == UINT32_MAX);
    ASK(wfc_rules_transform(rules, 0, FAR) == UINT32_MAX);
    ASK(wfc_rules_socket_name(NULL, 0, 0) == NULL);
    ASK(wfc_rules_socket_name(rules, FAR, 0) == NULL);
    ASK(wfc_rules_socket_name(rules, 0, FAR) == NULL);
}

static void ask_of_no_cell(wfc_solver *solver, uint32_t cell) {
    wfc_possibility possibility;
    uint32_t colors[2] = {1, 1};
    float bits[2] = {1, 1};
    DO(wfc_solver_unpin(solver, cell));
    DO(wfc_solver_forbid(solver, cell, SEA));
    ASK(wfc_solver_possibilities(solver, cell, &possibility, 1) == 0);
    DO(wfc_solver_preview(solver, cell, 2, colors));
    DO(wfc_solver_entropy(solver, cell, 2, bits));
    cr_expect(colors[0] == 0 && colors[1] == 0 && bits[0] == 0 && bits[1] == 0);
}

static void solver_queries(void) {
    wfc_space *space;
    wfc_solver *solver;
    CALL(wfc_space_create_grid, 3, 3, 1, NULL, MADE(space));
    CALL(wfc_solver_create, islands(), space, OPTIONS(wfc_solver_options, .track_changes = 1),
         MADE(solver));
    CALL(wfc_solver_pin, solver, 0, VALUES(SEA));
    CALL(wfc_solver_step, solver, NULL);
    ask_of_no_cell(NULL, 0);
    ask_of_no_cell(solver, 9);
    ask_of_no_cell(solver, FAR);
    ASK(wfc_solver_possibilities(solver, 0, NULL, 9) == 1);
    DO(wfc_solver_preview(solver, 0, 9, NULL));
    DO(wfc_solver_entropy(solver, 0, 9, NULL));

    uint32_t count = 1;
    ASK(wfc_solver_changes(NULL, &count) == NULL && count == 0);
    ASK(wfc_solver_changes(solver, NULL) != NULL);
    ASK(wfc_solver_progress(NULL) == 0);
    ASK(wfc_solver_explain(NULL) != NULL);
    DO(wfc_solver_reset(NULL, 0));
    DO(wfc_solver_cancel(NULL));

    wfc_solver_statistics stats = {.struct_size = sizeof stats};
    DO(wfc_solver_stats(NULL, &stats));
    DO(wfc_solver_stats(solver, NULL));
    stats.struct_size = 0;
    DO(wfc_solver_stats(solver, &stats));
    cr_expect_eq(stats.work, 0);
    stats.struct_size = FAR;
    DO(wfc_solver_stats(solver, &stats));
}

static void world_queries(void) {
    wfc_world *world;
    CALL(wfc_world_create, islands(), OPTIONS(wfc_world_options, .height = 2), MADE(world));
    wfc_world_statistics stats = {.struct_size = sizeof stats};
    DO(wfc_world_stats(NULL, &stats));
    DO(wfc_world_stats(world, NULL));
    stats.struct_size = 0;
    DO(wfc_world_stats(world, &stats));
    cr_expect_eq(stats.block_size, 0);
    stats.struct_size = FAR;
    DO(wfc_world_stats(world, &stats));
}

static void legend_queries(void) {
    wfc_legend *legend;
    char text[2] = "?";
    CALL(wfc_legend_create, NULL, MADE(legend));
    ASK(wfc_legend_kind(NULL) == WFC_LEGEND_BLANK);
    ASK(wfc_legend_lattice(NULL) == WFC_LATTICE_AUTO);
    ASK(wfc_legend_transform(NULL, 7, 1) == 7);
    ASK(wfc_legend_transform(legend, FAR, FAR) == FAR);
    ASK(wfc_legend_print(NULL, 123, text, sizeof text) == 0 && text[0] == '\0');
    ASK(wfc_legend_print(legend, 123, NULL, 9) == 3);
}

const scenario QUERY_SCENARIOS[] = {
    SCENARIO(no_objects),
    SCENARIO(model_queries),
    SCENARIO(rules_queries),
    SCENARIO(solver_queries),
    SCENARIO(world_queries),
    SCENARIO(legend_queries),
    {0},
};
