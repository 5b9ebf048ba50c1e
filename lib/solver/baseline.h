// The domain that each cell has before anything is decided: what its place and pins allow,
// propagated over the whole board. It does not depend on the seed, so it serves every run and every
// repair. If a cell is left with nothing, no output exists.
#ifndef WFC_SOLVER_BASELINE_H
#define WFC_SOLVER_BASELINE_H

#include "solver/board.h"
#include "solver/effort.h"
#include "solver/pins.h"
#include "solver/pool.h"

typedef enum baseline_stage {
    BASELINE_PEELING,
    BASELINE_FILLING,
    BASELINE_PROPAGATING,
    BASELINE_READY,
    BASELINE_IMPOSSIBLE
} baseline_stage;

typedef struct baseline {
    const board *board;
    bool ground;
    limits limits;
    index_list *changes; // Gets the sites of each cell whose domain changes, or is NULL.
    baseline_stage stage;
    pool domains;
    uint32_t *ids; // By cell, or NULL while every cell has `common_id`.
    uint32_t common_id;
    uint32_t empty_cell; // The proof, once impossible.

    // Shell k holds the states that can lie k steps from every edge. The last stands for the rest.
    uint32_t *shells;
    uint32_t shell_count;

    box changed; // Around the cells whose domains have changed since it was last ready.
    uint32_t cursor;
    uint32_t filled_count; // Cells that hold a reference to their domain.
    uint32_t grounded_shell, grounded_levels,
        grounded_id; // The last shell that was put on the ground.
    // Propagation sweeps to and fro over the cells that wait, so that cells in like places go
    // through like domains, whose supports the pool then has at hand. It goes by words of this set.
    uint64_t *is_waiting;
    bool sweeps_back;
    uint32_t first_word, last_word; // Around those that are not zero.
    uint64_t *scratch;
} baseline;

wfc_status wfci_baseline_init(baseline *base, const board *cells, bool ground, heap *memory,
                              wfc_error *error);

// For limits that may have been loosened.
void wfci_baseline_rebuild(baseline *base);

// For a limit on one of this cell's sites that has been added. False if the memory ran out.
bool wfci_baseline_tighten(baseline *base, uint32_t cell);

// For a pin of this site that has been replaced or removed. It has the result of rebuilding.
void wfci_baseline_loosen(baseline *base, point site);

// Works until the stage is ready or impossible, or the effort pauses. False if the memory ran out.
bool wfci_baseline_advance(baseline *base, effort *spent);

static inline uint32_t baseline_id(const baseline *base, uint32_t cell) {
    return base->ids == NULL ? base->common_id : base->ids[cell];
}

// For a baseline that may not be ready.
static inline uint32_t baseline_id_so_far(const baseline *base, uint32_t cell) {
    return cell < base->filled_count ? base->ids[cell] : base->common_id;
}

#endif
