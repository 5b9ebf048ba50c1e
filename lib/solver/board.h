// The cells that hold states, and the state of each one that is decided.
//
// A pattern covers several cells of the output. Along a side that does not wrap, the board is
// therefore shorter than the space, and its last cell supplies the remaining values. To tell the
// two apart, a cell of the space is called a site here.
#ifndef WFC_SOLVER_BOARD_H
#define WFC_SOLVER_BOARD_H

#include "base/index_list.h"
#include "grid/space.h"
#include "model/model.h"

#define NO_CELL UINT32_MAX
enum { UNDECIDED = UINT16_MAX };

typedef struct board {
    const wfc_model *model;
    const wfc_space *space;
    layout cells;
    uint32_t count;
    uint16_t *states;
} board;

// On a side that wraps, a box may reach across the seam.
typedef struct box {
    point first, size;
} box;
#define NO_BOX ((box){{{0}}, {{0}}})

// Where a site gets its value: from one place in the pattern of one cell.
typedef struct source {
    uint32_t cell;
    uint32_t offset;
} source;

// A cell's neighbours. `arcs` may point into the struct itself, so it is never copied.
typedef struct neighbors {
    const arc *arcs;
    uint32_t count;
    arc own[6];
} neighbors;

// Checks that the model suits the space. The board has no states yet.
wfc_status wfci_board_init(board *cells, const wfc_model *model, const wfc_space *space,
                           wfc_error *error);

source wfci_board_source(const board *cells, point site);

// The size of the box of sites that get their values from the cell at `position`.
point wfci_board_sites(const board *cells, point position);

// The site in the middle of the cell's pattern.
uint32_t wfci_board_middle_site(const board *cells, uint32_t cell);

void wfci_board_list_sites(const board *cells, uint32_t cell, index_list *sites);

// False if the mask leaves none of the cell's sites.
bool wfci_board_has(const board *cells, uint32_t cell);

// The cell with this index in a box.
uint32_t wfci_board_box_cell(const board *cells, box bounds, uint32_t index);

// The smallest box around both, or nearly so. An empty box adds nothing.
box wfci_board_unite(const board *cells, box a, box b);

void wfci_board_neighbors(const board *cells, uint32_t cell, neighbors *found);

// Writes a cell's place as a user would, such as "(3, 7)".
typedef struct cell_name {
    char text[40];
} cell_name;
cell_name wfci_board_name(const board *cells, point place);

static inline box whole_box(const board *cells) {
    return (box){.size = {{cells->cells.size[0], cells->cells.size[1], cells->cells.size[2]}}};
}

// For a coordinate on the board, and a box that begins less than one board away from it.
static inline bool box_spans(const board *cells, const box *bounds, uint32_t i, int32_t at) {
    int32_t size = layout_wraps(&cells->cells, i) ? cells->cells.size[i] : 0;
    int32_t from_first = at - bounds->first.at[i];
    from_first += from_first < 0 ? size : from_first >= size ? -size : 0;
    return (uint32_t)from_first < (uint32_t)bounds->size.at[i];
}

// The coordinate of the cell whose pattern covers the mirror image of what this one's covers.
static inline int32_t mirrored(const board *cells, uint32_t i, int32_t at) {
    int32_t size = cells->space->cells.size[i];
    return wrapped(size - cells->model->extent[i] - at, size);
}

// That cell itself, numbered in a shape that is whole along the coordinate.
static inline uint32_t mirrored_cell(const board *cells, const layout *part, uint32_t cell,
                                     uint32_t i) {
    point image = layout_point(part, cell);
    image.at[i] = mirrored(cells, i, image.at[i]);
    return layout_index(part, image);
}

static inline bool is_graph(const board *cells) {
    return cells->cells.lattice == WFC_LATTICE_GRAPH;
}

static inline uint32_t state_value(const wfc_model *model, uint32_t state, uint32_t offset) {
    return model->values[(size_t)state * model_volume(model) + offset];
}

#endif
