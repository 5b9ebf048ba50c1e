// The cells that hold states, and the state of each one that is decided.
//
// A pattern covers several cells of the output. Along a side that does not wrap, the board is
// therefore shorter than the space, and its last cell supplies the remaining values. To tell the
// two apart, a cell of the space is called a site here.
#ifndef WFC_SOLVER_BOARD_H
#define WFC_SOLVER_BOARD_H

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

// Checks that the model suits the space. The states are left for the caller to clear.
wfc_status wfci_board_init(board *cells, const wfc_model *model, const wfc_space *space,
                           heap *memory, wfc_error *error);

source wfci_board_source(const board *cells, point site);

// The size of the box of sites that get their values from the cell at `position`.
point wfci_board_sites(const board *cells, point position);

// False if the mask leaves none of the cell's sites.
bool wfci_board_has(const board *cells, uint32_t cell);

void wfci_board_neighbors(const board *cells, uint32_t cell, neighbors *found);

// Writes a cell's place as a user would, such as "(3, 7)".
typedef struct cell_name {
    char text[40];
} cell_name;
cell_name wfci_board_name(const board *cells, uint32_t cell);

static inline bool is_graph(const board *cells) {
    return cells->cells.lattice == WFC_LATTICE_GRAPH;
}

static inline uint32_t state_value(const wfc_model *model, uint32_t state, uint32_t offset) {
    return model->values[(size_t)state * model_volume(model) + offset];
}

#endif
