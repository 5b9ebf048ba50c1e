// Pins and borders: the values to which single sites are limited.
#ifndef WFC_SOLVER_PINS_H
#define WFC_SOLVER_PINS_H

#include "model/catalog.h"
#include "solver/board.h"

#define NO_SET UINT32_MAX
#define ANY_VALUE (NO_SET - 1) // A pin that limits nothing.
enum { SIDE_COUNT = 6 };

typedef struct limits {
    const board *board;
    catalog sets;    // Of values, each sorted.
    uint64_t *masks; // By set, then by place in a pattern: the states with one of its values there.
    uint32_t *pins;  // By site: a set or NO_SET. NULL until the first pin.
    uint32_t borders[SIDE_COUNT]; // By side, in the order of wfc_side: a set or NO_SET.
    uint32_t shore;               // The set for sites next to masked ones.
} limits;

void wfci_limits_init(limits *all, const board *cells, heap *memory);

// Finds or adds a set, whose values must be sorted. NO_SET if the memory ran out.
uint32_t wfci_limits_add_set(limits *all, const uint32_t *values, uint32_t count);

// False if the memory ran out.
bool wfci_limits_allow_pins(limits *all);

bool wfci_limits_have_border(const limits *all);

static inline bool limits_exist(const limits *all) {
    return all->pins != NULL || all->shore != NO_SET || wfci_limits_have_border(all);
}

// Takes from a cell's domain the states that would break a limit. True if any went.
bool wfci_limits_apply(const limits *all, point position, uint64_t *domain);

static inline const uint64_t *set_mask(const limits *all, uint32_t set, uint32_t offset) {
    const wfc_model *model = all->board->model;
    return all->masks + ((size_t)set * model_volume(model) + offset) * model->tables.word_count;
}

#endif
