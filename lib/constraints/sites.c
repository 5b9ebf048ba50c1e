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

// NULL if the memory ran out.
static const uint32_t *find_only_sites(wfc_solver *solver) {
    const board *cells = &solver->board;
    if (solver->only_sites != NULL) {
        return solver->only_sites;
    }
    solver->only_sites = wfci_allocate(&solver->memory, cells->count, sizeof(uint32_t));
    for (uint32_t cell = 0; solver->only_sites != NULL && cell < cells->count; cell++) {
        point position = layout_point(&cells->cells, cell);
        bool has_one =
            box_volume(wfci_board_sites(cells, position)) == 1 && wfci_board_has(cells, cell);
        solver->only_sites[cell] =
            has_one ? layout_index(&solver->space->cells, position) : NO_CELL;
    }
    return solver->only_sites;
}

void *wfci_sites_create(wfc_solver *solver, const constraint_type *type, size_t size,
                        uint32_t set) {
    // First, since it outlives a rule that is abandoned.
    const uint32_t *only_sites = find_only_sites(solver);
    site_rule *rule = only_sites != NULL ? wfci_constraint_create(solver, type, size) : NULL;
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
    rule->words = solver->model->tables.word_count;
    rule->members = wfci_allocate(&solver->memory, rule->words, sizeof(uint64_t));
    rule->only_sites = only_sites;
    if (rule->status == NULL || rule->pending == NULL || rule->members == NULL) {
        wfci_release_from(&solver->memory, rule);
        return NULL;
    }
    bits_copy(rule->members, set_mask(&solver->base.limits, set, 0), rule->words);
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
    rule->is_heating = false;
}

void wfci_sites_relocate(constraint *self, const heap_copy *copy) {
    wfci_relocate(copy, &((site_rule *)self)->status);
    wfci_relocate(copy, &((site_rule *)self)->members);
    wfci_relocate(copy, (void *)&((site_rule *)self)->only_sites);
    wfci_relocate(copy, &((site_rule *)self)->pending);
}

static ALWAYS_INLINE void compare(const uint64_t *domain, const uint64_t *mask, uint32_t words,
                                  uint8_t bit, site_status *status) {
    uint64_t inside = 0;
    uint64_t outside = 0;
    for (uint32_t i = 0; i < words; i++) {
        inside |= domain[i] & mask[i];
        outside |= domain[i] & ~mask[i];
    }
    status->can |= (uint8_t)(bit * (inside != 0));
    status->must |= (uint8_t)(bit * ((inside != 0) & (outside == 0)));
}

static void record(site_rule *rule, uint32_t site, site_status now, bool is_fresh) {
    site_status *status = &rule->status[site];
    site_status old = *status;
    status->can = now.can;
    status->must = now.must;
    status->flags =
        (uint8_t)((status->flags & ~SITE_HOT) |
                  ((is_fresh ? rule->is_heating : old.flags & SITE_HOT) ? SITE_HOT : 0));
    rule->can_count += (uint32_t)(now.can / MEMBER - old.can / MEMBER);
    rule->must_count += (uint32_t)(now.must / MEMBER - old.must / MEMBER);
    site_list(rule, site);
    if (rule->toggle != NULL && is_member(now) != is_member(old)) {
        rule->toggle(rule, site, is_member(now));
    }
}

static ALWAYS_INLINE void update(site_rule *rule, uint32_t site, site_status now, bool is_fresh) {
    site_status old = rule->status[site];
    if (((now.can ^ old.can) | (now.must ^ old.must) | (is_fresh && is_open(now))) != 0) {
        record(rule, site, now, is_fresh);
    }
}

static void notice_in_full(site_rule *rule, uint32_t cell, const uint64_t *domain, bool is_fresh) {
    const board *cells = &rule->base.solver->board;
    const limits *all = &rule->base.solver->base.limits;
    point first = layout_point(&cells->cells, cell);
    point size = wfci_board_sites(cells, first);
    for (int32_t i = 0; i < box_volume(size); i++) {
        point place = box_point(first, size, i);
        uint32_t site = layout_index(&rule->sites.cells, place);
        uint32_t offset = wfci_board_source(cells, place).offset;
        site_status now = {0};
        compare(domain, set_mask(all, rule->set, offset), rule->words, MEMBER, &now);
        for (uint32_t direction = 0; direction < rule->exit_count; direction++) {
            if (rule->exit_sets[direction] != NO_SET) {
                compare(domain, set_mask(all, rule->exit_sets[direction], offset), rule->words,
                        exit_bit(rule, direction), &now);
            }
        }
        if (cells->space->mask == NULL || cells->space->mask[site]) {
            update(rule, site, now, is_fresh);
        }
    }
}

// This runs for every change of every domain, so the usual cell has a short way through.
void wfci_sites_notice(constraint *self, uint32_t cell, const uint64_t *domain, bool is_fresh) {
    site_rule *rule = (site_rule *)self;
    uint32_t site = rule->only_sites[cell];
    if (site == NO_CELL || rule->exit_count > 0) {
        notice_in_full(rule, cell, domain, is_fresh);
        return;
    }
    site_status now = {0};
    // A constant count unrolls, and models of 65 to 128 states are the commonest.
    if (rule->words == 2) {
        compare(domain, rule->members, 2, MEMBER, &now);
    } else {
        compare(domain, rule->members, rule->words, MEMBER, &now);
    }
    update(rule, site, now, is_fresh);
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

void wfci_sites_exclude_all_round(const site_rule *rule, const enforcement *task, uint32_t site) {
    const wfc_solver *solver = rule->base.solver;
    const int32_t *extent = solver->model->extent;
    wfci_sites_decide(rule, task, site, false);
    source from = source_of(solver, site);
    uint32_t first = wfci_region_find(task->area, from.cell);
    if (first == NO_CELL || from.offset != 0 || model_volume(solver->model) == 1) {
        return;
    }
    // Each step back along x, or along y from the first of a row, is one place on in the pattern.
    for (int32_t y = 0; y < extent[1] && task->area->roles[first] != ROLE_ABSENT; y++) {
        uint32_t cell = first;
        for (int32_t x = 0; x < extent[0] && task->area->roles[cell] != ROLE_ABSENT; x++) {
            const uint64_t *mask =
                set_mask(&solver->base.limits, rule->set, (uint32_t)(x + y * extent[0]));
            region_restrict(task->area, cell, mask, true);
            cell = region_arc(task->area, cell, opposite(0)).cell;
        }
        first = region_arc(task->area, first, opposite(2)).cell;
    }
}

void wfci_sites_accept(site_rule *rule, const enforcement *task) {
    task->spent->work += rule->pending_count / 4;
    rule->is_heating = false;
    while (rule->pending_count > 0) {
        rule->status[rule->pending[--rule->pending_count]].flags &= (uint8_t)~SITE_PENDING;
    }
}
