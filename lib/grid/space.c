#include "grid/space.h"

#include "grid/grid.h"

#include <string.h>
#include <wfc/grid.h>

// A graph is solved as one region, at a hundred bytes or more for each cell.
enum { MAX_GRAPH_CELLS = 1 << 24, MAX_EDGES = 1 << 26 };

static wfc_status open_space(layout cells, const wfc_allocator *allocator, wfc_space **space,
                             wfc_error *error) {
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_space), allocator, &object, error));
    *space = object;
    shared_set(&(*space)->references, 1);
    (*space)->cells = cells;
    return WFC_OK;
}

static wfc_status abandon_space(wfc_space **space, wfc_error *error) {
    wfc_status status = out_of_memory(&(*space)->memory, error);
    wfc_space_destroy(*space);
    *space = NULL;
    return status;
}

wfc_status wfc_space_create_grid(uint32_t width, uint32_t height, uint32_t depth,
                                 const wfc_space_options *options, wfc_space **space,
                                 wfc_error *error) {
    REQUIRE(space, error);
    *space = NULL;
    wfc_space_options chosen;
    layout cells;
    TRY(wfci_read_options(options, &chosen, sizeof chosen, "wfc_space_options", error));
    TRY(wfci_check_size("an output", width, height, depth, error));
    TRY(wfci_layout_init(&cells, width, height, depth, chosen.lattice, chosen.wrap, error));
    TRY(open_space(cells, chosen.allocator, space, error));
    if (chosen.mask != NULL) {
        (*space)->mask = wfci_allocate(&(*space)->memory, layout_count(&cells), 1);
        if ((*space)->mask == NULL) {
            return abandon_space(space, error);
        }
        memcpy((*space)->mask, chosen.mask, layout_count(&cells));
    }
    return WFC_OK;
}

static wfc_status check_graph(uint32_t cell_count, const wfc_edge *edges, uint32_t edge_count,
                              wfc_error *error) {
    if (cell_count == 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a graph needs at least one cell");
    }
    if (cell_count > MAX_GRAPH_CELLS || edge_count > MAX_EDGES) {
        return FAIL(error, WFC_OVER_LIMIT,
                    "a graph of %u cells and %u edges: the limits are 2^24 cells and 2^26 edges",
                    cell_count, edge_count);
    }
    for (uint32_t i = 0; i < edge_count; i++) {
        REQUIRE(edges, error);
        uint32_t cell = MAX(edges[i].from, edges[i].to);
        if (cell >= cell_count) {
            return FAIL(error, WFC_BAD_ARGUMENT, "edge %u names cell %u of a graph with %u cells",
                        i, cell, cell_count);
        }
        if (edges[i].axis >= WFC_MAX_AXES) {
            return FAIL(error, WFC_OVER_LIMIT, "edge %u has axis %u: the limit is %d axes", i,
                        edges[i].axis, WFC_MAX_AXES);
        }
    }
    return WFC_OK;
}

// A counting sort of both ends of every edge by cell.
static void sort_arcs(wfc_space *graph, const wfc_edge *edges, uint32_t edge_count) {
    for (uint32_t i = 0; i < edge_count; i++) {
        graph->first_arc[edges[i].from]++;
        graph->first_arc[edges[i].to]++;
        graph->axis_count = MAX(graph->axis_count, edges[i].axis + 1);
    }
    for (uint32_t cell = 0; cell < layout_count(&graph->cells); cell++) {
        graph->first_arc[cell + 1] += graph->first_arc[cell];
    }
    for (uint32_t i = edge_count; i-- > 0;) {
        wfc_edge edge = edges[i];
        graph->arcs[--graph->first_arc[edge.from]] = (arc){edge.to, 2 * edge.axis};
        graph->arcs[--graph->first_arc[edge.to]] = (arc){edge.from, opposite(2 * edge.axis)};
    }
}

wfc_status wfc_space_create_graph(uint32_t cell_count, const wfc_edge *edges, uint32_t edge_count,
                                  const wfc_allocator *allocator, wfc_space **space,
                                  wfc_error *error) {
    REQUIRE(space, error);
    *space = NULL;
    TRY(check_graph(cell_count, edges, edge_count, error));
    layout row = {.lattice = WFC_LATTICE_GRAPH, .size = {(int32_t)cell_count, 1, 1}};
    TRY(open_space(row, allocator, space, error));
    wfc_space *graph = *space;
    graph->first_arc = wfci_allocate_zeroed(&graph->memory, cell_count + 1, sizeof(uint32_t));
    graph->arcs = wfci_allocate(&graph->memory, (uint64_t)edge_count * 2, sizeof(arc));
    if (graph->first_arc == NULL || graph->arcs == NULL) {
        return abandon_space(space, error);
    }
    sort_arcs(graph, edges, edge_count);
    return WFC_OK;
}

void wfc_space_destroy(wfc_space *space) {
    if (space != NULL && drop_reference(&space->references)) {
        wfci_heap_close(&space->memory);
    }
}

wfc_status wfci_check_map_size(const wfc_space *space, const wfc_grid *map, wfc_error *error) {
    const int32_t *size = space->cells.size;
    point given = {{(int32_t)map->width, (int32_t)map->height, (int32_t)map->depth}};
    if (given.at[0] != size[0] || given.at[1] != size[1] || given.at[2] != size[2]) {
        return FAIL(error, WFC_BAD_ARGUMENT, "the map is %dx%dx%d, but the space is %dx%dx%d",
                    given.at[0], given.at[1], given.at[2], size[0], size[1], size[2]);
    }
    return WFC_OK;
}
