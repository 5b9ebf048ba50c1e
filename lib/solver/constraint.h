// How the search works with rules that are more than pairs of neighbours. lib/constraints has them.
#ifndef WFC_SOLVER_CONSTRAINT_H
#define WFC_SOLVER_CONSTRAINT_H

#include "solver/region.h"

typedef struct constraint constraint;

// What a constraint has to work with while it enforces itself.
typedef struct enforcement {
    region *area;
    effort *spent;
    uint64_t *random;
    // The search is after a proof, so only what is certain may be ruled out.
    bool is_exhaustive;
    // The first attempt at a block: it may refuse what is legal but unlikely to be wanted.
    bool is_picky;
    // Set it with a contradiction that only erasing will remove for good.
    bool *skips_backtracking;
} enforcement;

// Cells are those of the board. Any function may be NULL, but a solver's needs the last.
typedef struct constraint_type {
    const char *name;

    // A run begins. Every cell will be noticed before anything is enforced.
    void (*reset)(constraint *self);

    // The cell's domain may have shrunk or grown. If `is_fresh`, it has lost what was enforced on
    // it.
    void (*notice)(constraint *self, uint32_t cell, const uint64_t *domain, bool is_fresh);

    // Propagation has finished. Narrows domains in the region, or returns a cell at which the
    // constraint is broken. It must then find that again for as long as it holds.
    uint32_t (*enforce)(constraint *self, const enforcement *task);

    // Adds to the lean of each state in the domain of a cell that is about to collapse. If this is
    // a constraint's only function, several threads call it at once.
    void (*lean)(const constraint *self, uint32_t cell, const uint64_t *domain, int32_t *leans);

    // Repoints the fields of a copy.
    void (*relocate)(constraint *self, const heap_copy *copy);
} constraint_type;

// The first member of each kind's own struct.
struct constraint {
    const constraint_type *type;
    constraint *next;
    bool is_off;     // While looking for the causes of a failure.
    uint32_t number; // Of the call that added it.
    wfc_solver *solver;
};

// All who follow the cells of one solver.
typedef struct watchers {
    const board *board;
    index_list *changes;     // The sites that the caller is to be told of, or NULL.
    const uint32_t *targets; // The weights to match, by state. Zero for a state that is left out.
    uint32_t call_count;
    constraint *constraints;
    bool has_rules;   // Some constraint enforces itself.
    uint32_t mirrors; // Bit i is set if the output is symmetric along coordinate i.
} watchers;

#define FOR_EACH_CONSTRAINT(each, all, function)                                                   \
    for (constraint * (each) = (all)->constraints; (each) != NULL; (each) = (each)->next)          \
        if (!(each)->is_off && (each)->type->function != NULL)

static inline bool is_watched(const watchers *all) {
    return all->changes != NULL || all->has_rules;
}

static inline void watchers_list_change(const watchers *all, uint32_t cell) {
    if (all->changes != NULL) {
        wfci_board_list_sites(all->board, cell, all->changes);
    }
}

static inline void watchers_notice(const watchers *all, uint32_t cell, const uint64_t *domain,
                                   bool is_fresh) {
    watchers_list_change(all, cell);
    FOR_EACH_CONSTRAINT (each, all, notice) {
        each->type->notice(each, cell, domain, is_fresh);
    }
}

#endif
