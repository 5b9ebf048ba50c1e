// The part of a board that has domains: a window, around a core whose cells are to be decided.
//
// Cells are numbered within the window. One that is off the board or masked out has an empty domain
// and is never queued, so that it neither gives nor takes constraints. So has the extra cell after
// the last, which stands in for every missing neighbour.
#ifndef WFC_SOLVER_REGION_H
#define WFC_SOLVER_REGION_H

#include "model/entropy.h"
#include "solver/baseline.h"
#include "solver/ranking.h"

#include <wfc/solver.h>

typedef struct frame {
    box window, core;
    box erased;     // Its decided cells count as undecided cells of the core.
    box changeable; // Decided cells outside it and its mirror images belong to the rim.
    uint32_t mirrors;
    bool has_no_rim; // Cells at the window's edge may be erased too, for a proof.
} frame;

typedef enum role {
    ROLE_ABSENT,
    ROLE_AHEAD,   // Undecided and outside the core: it only warns of trouble to come.
    ROLE_CORE,    // Undecided and in the core.
    ROLE_DECIDED, // Repair may erase it, and must then decide it again.
    ROLE_RIM      // Decided for good, as is any that touches a cell outside the window.
} role;

// Cells whose domains have changed, each with the domain that it had. From `head` on it is the
// queue of propagation, and before that the history for undoing. It is a ring with room for any
// queue, so only old history is ever overwritten.
typedef struct trail {
    uint64_t head, tail;
    uint64_t mask;
    uint32_t *cells;
    uint64_t *domains;
    uint8_t *is_queued; // By cell.
} trail;

// What one coordinate says about a cell of the window.
typedef struct bearing {
    int32_t on_board;
    uint32_t flags;
} bearing;

typedef struct region {
    const board *board;
    const baseline *base;
    heap *memory;
    uint32_t heuristic;
    uint32_t words;
    uint64_t *support; // Scratch.

    frame frame;
    uint32_t count;
    bearing *columns;
    uint32_t *board_cells;
    uint8_t *roles;
    uint64_t *domains;
    ranking order;
    trail changes;
    bool has_decided_cells; // Were any loaded?

    uint32_t *links;     // [cell * direction_count + direction]. A graph has its arcs instead.
    layout linked;       // The shape that the links are for, since most windows share one.
    uint32_t link_count; // Of cells that have their links.

    // A cell with more states than this is not propagated from. That only leaves its neighbours'
    // domains too large for now: a cell with one state always is, so a solution is still valid.
    uint32_t eager_limit;
} region;

// False if the memory ran out.
bool wfci_region_init(region *area, const baseline *base, uint32_t heuristic, heap *memory);

// Makes room for a window of this size and a history of at least this length.
bool wfci_region_reserve(region *area, point size, uint32_t history);

// Moves to a window that there is room for. Its cells are then loaded in order, a few at a time.
void wfci_region_place(region *area, const frame *place, uint32_t history, uint64_t *random);

// Loads some cells from `first` on, and returns how many.
uint32_t wfci_region_load(region *area, uint32_t first, uint64_t *random);

// Queues the decided cells in a range that touch undecided ones.
void wfci_region_queue_frontier(region *area, uint32_t first, uint32_t end);

// Gives a cell the domain that it has with nothing decided, or its own state on the rim.
void wfci_region_erase(region *area, uint32_t cell);

// Ranks a cell by a domain that propagation has not measured.
void wfci_region_rank(region *area, uint32_t cell);

// The cell of the window that stands for a cell of the board, or NO_CELL.
uint32_t wfci_region_find(const region *area, uint32_t board_cell);

// Keeps only the states that give a site this value, or only the others, if it is in the window.
void wfci_region_sift(region *area, source from, uint32_t value, bool keeps);

static inline uint64_t *region_domain(const region *area, uint32_t cell) {
    return area->domains + (size_t)cell * area->words;
}

// The cell's one state, or UNDECIDED if it has more or none.
static inline uint16_t region_state(const region *area, uint32_t cell) {
    const uint64_t *domain = region_domain(area, cell);
    // Which word it is in is a coin toss, so nothing here branches on it.
    uint32_t state = 0;
    uint32_t used_words = 0;
    uint64_t all = 0;
    for (uint32_t i = 0; i < area->words; i++) {
        used_words += domain[i] != 0;
        state += used_words == 0 ? 64 : 0;
        all |= domain[i];
    }
    return used_words == 1 && (all & (all - 1)) == 0 ? (uint16_t)(state + lowest_bit(all))
                                                     : UNDECIDED;
}

static inline uint32_t region_degree(const region *area, uint32_t cell) {
    const uint32_t *first_arc = area->board->space->first_arc;
    return area->links != NULL ? area->board->model->direction_count
                               : first_arc[cell + 1] - first_arc[cell];
}

static inline arc region_arc(const region *area, uint32_t cell, uint32_t index) {
    const wfc_space *space = area->board->space;
    size_t first_link = (size_t)cell * area->board->model->direction_count;
    return area->links != NULL ? (arc){area->links[first_link + index], index}
                               : space->arcs[space->first_arc[cell] + index];
}

// Call it before changing the cell's domain.
static inline void region_enqueue(region *area, uint32_t cell) {
    trail *changes = &area->changes;
    if (!changes->is_queued[cell]) {
        size_t slot = (size_t)(changes->tail++ & changes->mask);
        changes->is_queued[cell] = true;
        changes->cells[slot] = cell;
        bits_copy(changes->domains + slot * area->words, region_domain(area, cell), area->words);
    }
}

// Keeps the states of a cell that are in `mask`, or with `invert`, those that are not.
static inline void region_restrict(region *area, uint32_t cell, const uint64_t *mask, bool invert) {
    uint64_t flip = invert ? UINT64_MAX : 0;
    uint64_t *domain = region_domain(area, cell);
    for (uint32_t i = 0; i < area->words; i++) {
        if ((domain[i] & ~(mask[i] ^ flip)) != 0) {
            region_enqueue(area, cell);
            domain[i] &= mask[i] ^ flip;
        }
    }
}

// For a window that is whole along the coordinate.
static inline uint32_t region_mirror_image(const region *area, uint32_t cell, uint32_t coordinate) {
    return mirrored_cell(area->board, &area->linked, cell, coordinate);
}

static ALWAYS_INLINE uint32_t priority_of(uint32_t heuristic, uint32_t state_count,
                                          uint64_t measure) {
    return heuristic == WFC_HEURISTIC_ENTROPY  ? MIN(entropy_of(measure), LAST_PRIORITY)
           : heuristic == WFC_HEURISTIC_FEWEST ? fixed_log2(state_count)
                                               : 0;
}

#endif
