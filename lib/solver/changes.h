// The sites that have changed during one call, for a caller who draws only those.
#ifndef WFC_SOLVER_CHANGES_H
#define WFC_SOLVER_CHANGES_H

#include "solver/board.h"

typedef struct change_list {
    const board *board;
    uint32_t count;
    uint32_t *sites;
    uint64_t *is_listed; // By site.
} change_list;

// False if the memory ran out.
bool wfci_changes_init(change_list *list, const board *cells, heap *memory);

void wfci_changes_add(change_list *list, uint32_t cell);

void wfci_changes_clear(change_list *list);

#endif
