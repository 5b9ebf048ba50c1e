#include "grid/space.h"
#include "support/support.h"

static const wfc_edge EDGES[] = {{0, 1, 0}, {2, 0, 3}, {2, 2, 1}};

static wfc_status try_grid(uint32_t width, uint32_t height, uint32_t depth, uint32_t lattice,
                           uint32_t wrap, wfc_error *error) {
    wfc_space_options options = {.struct_size = sizeof options, .lattice = lattice, .wrap = wrap};
    wfc_space *space;
    wfc_status status = wfc_space_create_grid(width, height, depth, &options, &space, error);
    cr_assert_eq(space == NULL, status != WFC_OK);
    wfc_space_destroy(space);
    return status;
}

Test(space, a_bad_size_lattice_or_wrap_is_named) {
    ASSERT_FAILS(try_grid(48, 0, 1, 0, 0, &error), WFC_BAD_ARGUMENT, "48x0");
    ASSERT_FAILS(try_grid(4, 4, 1, WFC_LATTICE_GRAPH, 0, &error), WFC_BAD_ARGUMENT, "lattice 7");
    ASSERT_FAILS(try_grid(4, 4, 2, WFC_LATTICE_SQUARE, 0, &error), WFC_BAD_ARGUMENT, "depth of 2");
    ASSERT_FAILS(try_grid(4, 4, 1, 0, 9, &error), WFC_BAD_ARGUMENT, "wrap 9");
}

Test(space, hexagons_wrap_only_over_an_even_number_of_shifted_lines) {
    ASSERT_OK(try_grid(5, 5, 1, WFC_LATTICE_HEX_ODD_ROWS, WFC_WRAP_X, &error));
    ASSERT_FAILS(try_grid(4, 5, 1, WFC_LATTICE_HEX_ODD_ROWS, WFC_WRAP_Y, &error), WFC_BAD_ARGUMENT,
                 "rows to wrap, not 5");
    ASSERT_FAILS(try_grid(3, 4, 1, WFC_LATTICE_HEX_EVEN_COLUMNS, WFC_WRAP_X, &error),
                 WFC_BAD_ARGUMENT, "columns to wrap, not 3");
}

static wfc_status make_masked_grid(const wfc_allocator *allocator, void *user, wfc_error *error) {
    (void)user;
    uint8_t mask[] = {1, 0, 1, 1, 1, 0};
    wfc_space_options options = {
        .struct_size = sizeof options, .mask = mask, .allocator = allocator};
    wfc_space *space;
    TRY(wfc_space_create_grid(3, 2, 1, &options, &space, error));
    cr_assert_neq(space->mask, mask);
    cr_assert_arr_eq(space->mask, mask, sizeof mask);
    wfc_space_destroy(space);
    return WFC_OK;
}

Test(space, copies_its_mask_and_survives_each_failed_allocation) {
    fail_each_allocation(make_masked_grid, NULL);
}

static bool has_arc(const wfc_space *graph, uint32_t from, uint32_t to, uint32_t direction) {
    for (uint32_t i = graph->first_arc[from]; i < graph->first_arc[from + 1]; i++) {
        if (graph->arcs[i].cell == to && graph->arcs[i].direction == direction) {
            return true;
        }
    }
    return false;
}

static wfc_status make_graph(const wfc_allocator *allocator, void *user, wfc_error *error) {
    (void)user;
    wfc_space *graph;
    TRY(wfc_space_create_graph(4, EDGES, 3, allocator, &graph, error));
    cr_assert_eq(graph->axis_count, 4);
    cr_assert(graph->first_arc[0] == 0 && graph->first_arc[4] == 6);
    for (uint32_t i = 0; i < 3; i++) {
        cr_assert(has_arc(graph, EDGES[i].from, EDGES[i].to, 2 * EDGES[i].axis));
        cr_assert(has_arc(graph, EDGES[i].to, EDGES[i].from, 2 * EDGES[i].axis + 1));
    }
    wfc_space_destroy(graph);
    return WFC_OK;
}

Test(space, a_graph_has_each_edge_at_both_ends_and_survives_each_failed_allocation) {
    fail_each_allocation(make_graph, NULL);
}

Test(space, a_bad_edge_is_named) {
    const wfc_edge far_axis = {0, 1, WFC_MAX_AXES};
    wfc_space *graph;
    ASSERT_FAILS(wfc_space_create_graph(2, EDGES, 3, NULL, &graph, &error), WFC_BAD_ARGUMENT,
                 "edge 1 names cell 2");
    ASSERT_FAILS(wfc_space_create_graph(2, &far_axis, 1, NULL, &graph, &error), WFC_OVER_LIMIT,
                 "edge 0 has axis 32");
    ASSERT_FAILS(wfc_space_create_graph(0, NULL, 0, NULL, &graph, &error), WFC_BAD_ARGUMENT,
                 "at least one cell");
    ASSERT_FAILS(wfc_space_create_graph(2, NULL, 1, NULL, &graph, &error), WFC_BAD_ARGUMENT,
                 "edges is NULL");
    cr_assert_null(graph);
}

Test(space, lives_until_its_last_reference_goes) {
    counting_allocator counter;
    counting_allocator_init(&counter);
    wfc_space *graph;
    ASSERT_OK(wfc_space_create_graph(1, NULL, 0, &counter.allocator, &graph, &error));
    add_reference(&graph->references);
    wfc_space_destroy(graph);
    cr_assert_gt(counter.live_blocks, 0);
    wfc_space_destroy(graph);
    assert_no_leak(&counter);
}
