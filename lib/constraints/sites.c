#include "constraints/sites.h"

static void mark_inner_sites(site_rule *rule) {
    const layout *sites = &rule->sites.cells;
    if (sites->lattice != WFC_LATTICE_SQUARE && sites->lattice != WFC_LATTICE_CUBIC) {
        return;
    }
    int32_t stride = 1;
    for (size_t i = 0; i < 3; stride *= sites->size[i++]) {
        rule->strides[2 * i] = stride;
        rule->strides[2 * i + 1] = -stride;
    }
    int32_t skin = sites->lattice == WFC_LATTICE_CUBIC;
    for (int32_t z = skin; z < sites->size[2] - skin; z++) {
        for (int32_t y = 1; y < sites->size[1] - 1; y++) {
            for (int32_t x = 1; x < sites->size[0] - 1; x++) {
                rule->status[layout_index(sites, (point){{x, y, z}})].flags = SITE_INNER;
            }
        }
    }
}

void *wfci_sites_create(wfc_solver *solver, const constraint_type *type, size_t size,
                        uint32_t set) {
    site_rule *rule = wfci_constraint_create(solver, type, size);
    if (rule == NULL) {
        return NULL;
    }
    rule->set = set;
    rule->sites =
        (board){.model = solver->model, .space = solver->space, .cells = solver->board.cells};
    memcpy(rule->sites.cells.size, solver->space->cells.size, sizeof rule->sites.cells.size);
    rule->sites.count = layout_count(&rule->sites.cells);
    rule->status = wfci_allocate_zeroed(&solver->memory, rule->sites.count, sizeof(site_status));
    rule->pending = wfci_allocate(&solver->memory, rule->sites.count, sizeof(uint32_t));
    if (rule->status == NULL || rule->pending == NULL) {
        return NULL;
    }
    mark_inner_sites(rule);
    return rule;
}

void wfci_sites_reset(constraint *self) {
    site_rule *rule = (site_rule *)self;
    for (uint32_t site = 0; site < rule->sites.count; site++) {
        rule->status[site] =
            (site_status){.flags = rule->status[site].flags & (SITE_INNER | SITE_CHOSEN)};
    }
    rule->can_count = rule->must_count = rule->pending_count = 0;
}

void wfci_sites_relocate(constraint *self, const heap_copy *copy) {
    wfci_relocate(copy, &((site_rule *)self)->status);
    wfci_relocate(copy, &((site_rule *)self)->pending);
}

static inline void compare(const limits *all, uint32_t set, uint32_t offset, const uint64_t *domain,
                           uint8_t bit, site_status *status) {
    const uint64_t *mask = set_mask(all, set, offset);
    uint64_t inside = 0;
    uint64_t outside = 0;
    for (uint32_t i = 0; i < all->board->model->tables.word_count; i++) {
        inside |= domain[i] & mask[i];
        outside |= domain[i] & ~mask[i];
    }
    status->can |= inside != 0 ? bit : 0;
    status->must |= inside != 0 && outside == 0 ? bit : 0;
}

static inline void update(site_rule *rule, uint32_t site, uint32_t offset, const uint64_t *domain,
                          bool is_fresh) {
    const limits *all = &rule->base.solver->base.limits;
    const uint8_t *mask = rule->sites.space->mask;
    if (mask != NULL && !mask[site]) {
        return;
    }
    site_status old = rule->status[site];
    site_status now = {.known = old.known, .flags = old.flags};
    compare(all, rule->set, offset, domain, MEMBER, &now);
    for (uint32_t direction = 0; direction < rule->exit_count; direction++) {
        if (rule->exit_sets[direction] != NO_SET) {
            compare(all, rule->exit_sets[direction], offset, domain, exit_bit(rule, direction),
                    &now);
        }
    }
    if (now.can == old.can && now.must == old.must && !(is_fresh && is_open(now))) {
        return;
    }
    rule->status[site] = now;
    rule->can_count += (uint32_t)(now.can / MEMBER - old.can / MEMBER);
    rule->must_count += (uint32_t)(now.must / MEMBER - old.must / MEMBER);
    site_list(rule, site);
    if (rule->toggle != NULL && is_member(now) != is_member(old)) {
        rule->toggle(rule, site, is_member(now));
    }
}

void wfci_sites_notice(constraint *self, uint32_t cell, const uint64_t *domain, bool is_fresh) {
    site_rule *rule = (site_rule *)self;
    const board *cells = &self->solver->board;
    if (cells->count == rule->sites.count) {
        update(rule, cell, 0, domain, is_fresh);
        return;
    }
    // Most cells of a flat board have one site, which one division finds.
    uint32_t width = (uint32_t)cells->cells.size[0];
    uint32_t row = cell / width;
    if (rule->sites.cells.size[2] == 1 && cell + width < cells->count &&
        cell + 1 != (row + 1) * width) {
        update(rule, cell + row * ((uint32_t)rule->sites.cells.size[0] - width), 0, domain,
               is_fresh);
        return;
    }
    point first = layout_point(&cells->cells, cell);
    point size = wfci_board_sites(cells, first);
    for (int32_t i = 0; i < box_volume(size); i++) {
        point site = box_point(first, size, i);
        update(rule, layout_index(&rule->sites.cells, site), wfci_board_source(cells, site).offset,
               domain, is_fresh);
    }
}

void wfci_sites_list_window(site_rule *rule, const enforcement *task) {
    const region *area = task->area;
    for (uint32_t cell = 0; cell < area->count; cell++) {
        if (area->roles[cell] != ROLE_ABSENT) {
            wfci_sites_notice(&rule->base, area->board_cells[cell], region_domain(area, cell),
                              true);
        }
    }
    task->spent->work += area->count / 2;
}

uint32_t wfci_sites_cell(const site_rule *rule, uint32_t site) {
    return source_of(rule->base.solver, site).cell;
}

void wfci_sites_decide(const site_rule *rule, const enforcement *task, uint32_t site,
                       bool is_member) {
    source from = source_of(rule->base.solver, site);
    const uint64_t *mask = set_mask(&rule->base.solver->base.limits, rule->set, from.offset);
    uint32_t cell = wfci_region_find(task->area, from.cell);
    if (cell != NO_CELL) {
        region_restrict(task->area, cell, mask, !is_member);
    }
    task->spent->work++;
}

void wfci_sites_accept(site_rule *rule, const enforcement *task) {
    task->spent->work += rule->pending_count / 4;
    while (rule->pending_count > 0) {
        rule->status[rule->pending[--rule->pending_count]].flags &= (uint8_t)~SITE_PENDING;
    }
}
