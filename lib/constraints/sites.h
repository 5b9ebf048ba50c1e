// The base of each constraint about a set of values: for every site, whether it can and whether it
// must hold one of them, and a list of the sites where that has changed.
#ifndef WFC_CONSTRAINTS_SITES_H
#define WFC_CONSTRAINTS_SITES_H

#include "constraints/adding.h"

// Of `can`, `must` and `known`. The bits below it are exits, by direction.
enum { MEMBER = 0x80, MAX_EXITS = 6 };

enum { SITE_PENDING = 1, SITE_INNER = 2, SITE_CHOSEN = 4, SITE_HOT = 8 };

typedef struct site_status {
    uint8_t can, must;
    uint8_t known; // For the constraint's own use. Zero when a run begins.
    uint8_t flags;
} site_status;

typedef struct site_rule site_rule;
struct site_rule {
    constraint base;
    board sites; // The space, as a board on which every site is a cell.
    uint32_t set;
    uint32_t words;
    uint64_t *members;          // The states whose first value is in the set.
    const uint32_t *only_sites; // The solver's.
    uint32_t exit_count;        // 0 if all members that touch are joined.
    uint32_t exit_sets[MAX_EXITS];
    int32_t strides[6]; // From an inner site to its neighbours.
    // Called when a site becomes a certain member or stops being one. May be NULL.
    void (*toggle)(site_rule *rule, uint32_t site, bool is_member);

    site_status *status;
    uint32_t can_count, must_count;
    bool is_heating; // Sites that are erased now are hot until they are settled again.
    uint32_t *pending;
    uint32_t pending_count;
};

// A zeroed struct of `size` bytes that begins with a site rule, or NULL if the memory ran out.
void *wfci_sites_create(wfc_solver *solver, const constraint_type *type, size_t size, uint32_t set);

// For a constraint_type.
void wfci_sites_reset(constraint *self);
void wfci_sites_notice(constraint *self, uint32_t cell, const uint64_t *domain, bool is_fresh);
void wfci_sites_relocate(constraint *self, const heap_copy *copy);

// Settles whether a site is a member, if it is in the window.
void wfci_sites_decide(const site_rule *rule, const enforcement *task, uint32_t site,
                       bool is_member);

// Keeps a site out of the set in every pattern of its layer that covers it. Propagation would get
// there too, but it puts off cells with many states, whose neighbours would then choose wrongly.
void wfci_sites_exclude_all_round(const site_rule *rule, const enforcement *task, uint32_t site);

// The cell of the board that gives a site its value.
uint32_t wfci_sites_cell(const site_rule *rule, uint32_t site);

// Ends an enforcement that found nothing broken.
void wfci_sites_accept(site_rule *rule, const enforcement *task);

// Lists every open site of the window.
void wfci_sites_list_window(site_rule *rule, const enforcement *task);

static inline void site_list(site_rule *rule, uint32_t site) {
    if (!(rule->status[site].flags & SITE_PENDING)) {
        rule->status[site].flags |= SITE_PENDING;
        rule->pending[rule->pending_count++] = site;
    }
}

static inline bool is_open(site_status status) {
    return (status.can & ~status.must & MEMBER) != 0;
}

static inline bool is_member(site_status status) {
    return (status.must & MEMBER) != 0;
}

// The bit that a site needs, to be joined to its neighbour in a direction.
static inline uint8_t exit_bit(const site_rule *rule, uint32_t direction) {
    return rule->exit_count == 0 ? MEMBER : (uint8_t)(1U << direction);
}

static inline void site_neighbors(const site_rule *rule, uint32_t site, neighbors *found) {
    if (!(rule->status[site].flags & SITE_INNER)) {
        wfci_board_neighbors(&rule->sites, site, found);
        return;
    }
    found->arcs = found->own;
    found->count = rule->sites.model->direction_count;
    for (uint32_t direction = 0; direction < 6; direction++) {
        found->own[direction] = (arc){site + (uint32_t)rule->strides[direction], direction};
    }
}

#endif
