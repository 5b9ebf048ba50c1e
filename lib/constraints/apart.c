// A least distance between the sites that hold some values.
#include "constraints/sites.h"

typedef struct spacing {
    site_rule rule;
    uint32_t reach;    // The distance, less one.
    uint32_t *shadows; // By site: how many other members are too near it.
    uint32_t *near;    // Scratch: a site, and then those that are too near it.
    uint64_t *is_near; // Scratch, by site. Zero between uses.
} spacing;

static uint32_t list_by_steps(const spacing *apart, uint32_t site) {
    uint32_t count = 1;
    bits_add(apart->is_near, site);
    for (uint32_t step = 0, next = 0; step < apart->reach && next < count; step++) {
        for (uint32_t end = count; next < end; next++) {
            neighbors around;
            site_neighbors(&apart->rule, apart->near[next], &around);
            for (uint32_t i = 0; i < around.count; i++) {
                if (!bits_has(apart->is_near, around.arcs[i].cell)) {
                    bits_add(apart->is_near, around.arcs[i].cell);
                    apart->near[count++] = around.arcs[i].cell;
                }
            }
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        bits_remove(apart->is_near, apart->near[i]);
    }
    return count;
}

static uint32_t list_by_box(const spacing *apart, uint32_t site) {
    const layout *sites = &apart->rule.sites.cells;
    point center = layout_point(sites, site);
    point first;
    point end;
    for (uint32_t i = 0; i < 3; i++) {
        int32_t size = sites->size[i];
        int32_t reach = (int32_t)MIN(apart->reach, (uint32_t)size);
        bool crosses_seam = layout_wraps(sites, i) && reach < size / 2;
        bool is_all = layout_wraps(sites, i) && !crosses_seam;
        first.at[i] = crosses_seam ? center.at[i] - reach
                      : is_all     ? 0
                                   : MAX(center.at[i] - reach, 0);
        end.at[i] = crosses_seam ? center.at[i] + reach + 1
                    : is_all     ? size
                                 : center.at[i] + 1 + MIN(reach, size - center.at[i] - 1);
    }
    uint32_t count = 1;
    for (int32_t z = first.at[2]; z < end.at[2]; z++) {
        for (int32_t y = first.at[1]; y < end.at[1]; y++) {
            uint32_t row = layout_index(
                sites, (point){{0, wrapped(y, sites->size[1]), wrapped(z, sites->size[2])}});
            for (int32_t x = first.at[0]; x < end.at[0]; x++) {
                uint32_t other = row + (uint32_t)wrapped(x, sites->size[0]);
                apart->near[count] = other;
                count += other != site;
            }
        }
    }
    return count;
}

static uint32_t list_near(const spacing *apart, uint32_t site) {
    uint32_t lattice = apart->rule.sites.cells.lattice;
    apart->near[0] = site;
    return lattice == WFC_LATTICE_SQUARE || lattice == WFC_LATTICE_CUBIC
               ? list_by_box(apart, site)
               : list_by_steps(apart, site);
}

static void toggle(site_rule *rule, uint32_t site, bool is_member) {
    const spacing *apart = (spacing *)rule;
    uint32_t count = list_near(apart, site);
    for (uint32_t i = 1; i < count; i++) {
        uint32_t other = apart->near[i];
        apart->shadows[other] += is_member ? 1 : UINT32_MAX;
        if (is_member && apart->shadows[other] == 1 && is_open(rule->status[other])) {
            site_list(rule, other);
        }
    }
}

static void reset(constraint *self) {
    spacing *apart = (spacing *)self;
    wfci_sites_reset(self);
    memset(apart->shadows, 0, apart->rule.sites.count * sizeof(uint32_t));
}

static uint32_t enforce(constraint *self, const enforcement *task) {
    spacing *apart = (spacing *)self;
    site_rule *rule = &apart->rule;
    for (uint32_t i = 0; i < rule->pending_count; i++) {
        uint32_t site = rule->pending[i];
        if (apart->shadows[site] > 0 && is_member(rule->status[site])) {
            return wfci_sites_cell(rule, site);
        }
        if (apart->shadows[site] > 0 && is_open(rule->status[site])) {
            wfci_sites_decide(rule, task, site, false);
        }
    }
    wfci_sites_accept(rule, task);
    return NO_CELL;
}

static void relocate(constraint *self, const heap_copy *copy) {
    wfci_sites_relocate(self, copy);
    wfci_relocate(copy, &((spacing *)self)->shadows);
    wfci_relocate(copy, &((spacing *)self)->near);
    wfci_relocate(copy, &((spacing *)self)->is_near);
}

static const constraint_type SPACING = {
    "a least distance", reset, wfci_sites_notice, enforce, NULL, relocate};

wfc_status wfc_solver_keep_apart(wfc_solver *solver, const uint32_t *values, uint32_t count,
                                 uint32_t distance, wfc_error *error) {
    uint32_t set;
    TRY(wfci_read_values(solver, values, count, NO_CELL, &set, error));
    heap *memory = &solver->memory;
    spacing *apart = wfci_sites_create(solver, &SPACING, sizeof *apart, set);
    if (apart == NULL) {
        return out_of_memory(memory, error);
    }
    uint32_t site_count = apart->rule.sites.count;
    apart->rule.toggle = toggle;
    apart->reach = MAX(distance, 1) - 1;
    apart->shadows = wfci_allocate(memory, site_count, sizeof(uint32_t));
    apart->near = wfci_allocate(memory, site_count + 1, sizeof(uint32_t));
    apart->is_near = wfci_allocate_zeroed(memory, words_for(site_count), sizeof(uint64_t));
    if (apart->shadows == NULL || apart->near == NULL || apart->is_near == NULL) {
        return wfci_constraint_abandon(solver, apart, error);
    }
    wfci_constraint_add(solver, &apart->rule.base);
    return WFC_OK;
}
