#include "constraints/race.h"

bool wfci_race_init(race *floods, const site_rule *rule) {
    heap *memory = &rule->base.solver->memory;
    floods->marks = wfci_allocate_zeroed(memory, rule->sites.count, sizeof(race_mark));
    floods->floods = wfci_allocate(memory, rule->sites.count, sizeof(flood));
    floods->runners = wfci_allocate(memory, rule->sites.count, sizeof(uint32_t));
    floods->first_flood = 1;
    return floods->marks != NULL && floods->floods != NULL && floods->runners != NULL;
}

void wfci_race_relocate(race *floods, const heap_copy *copy) {
    wfci_relocate(copy, &floods->marks);
    wfci_relocate(copy, &floods->floods);
    wfci_relocate(copy, &floods->runners);
}

void wfci_race_begin(race *floods, const site_rule *rule) {
    floods->first_flood += floods->flood_count;
    if (floods->first_flood > UINT32_MAX - 2U * WFC_MAX_CELLS) {
        memset(floods->marks, 0, rule->sites.count * sizeof(race_mark));
        floods->first_flood = 1;
    }
    floods->flood_count = floods->runner_count = floods->spreading_count = floods->turn = 0;
    floods->has_met = false;
}

static inline void append(race *floods, chain *list, chain more) {
    if (more.first != NO_CELL) {
        *(list->first == NO_CELL ? &list->first : &floods->marks[list->last].next) = more.first;
        list->last = more.last;
    }
}

static inline void reach(race *floods, uint32_t index, uint32_t site) {
    floods->marks[site] = (race_mark){floods->first_flood + index, NO_CELL};
    append(floods, &floods->floods[index].waiting, (chain){site, site});
}

void wfci_race_enter(race *floods, uint32_t site, uint32_t origin) {
    if (floods->marks[site].flood >= floods->first_flood) {
        floods->has_met = true;
        return;
    }
    uint32_t index = floods->flood_count++;
    floods->floods[index] = (flood){index, origin, {NO_CELL, NO_CELL}, {NO_CELL, NO_CELL}};
    floods->runners[floods->runner_count++] = index;
    floods->spreading_count++;
    reach(floods, index, site);
}

static inline void meet(race *floods, uint32_t index, uint32_t other) {
    flood *all = floods->floods;
    while (all[other].parent != other) {
        other = all[other].parent = all[all[other].parent].parent;
    }
    if (other != index) {
        all[other].parent = index;
        append(floods, &all[index].visited, all[other].visited);
        append(floods, &all[index].waiting, all[other].waiting);
        floods->spreading_count--;
        floods->has_met = true;
    }
}

static inline void flow_into(race *floods, uint32_t index, uint32_t site) {
    uint32_t mark = floods->marks[site].flood;
    if (mark < floods->first_flood) {
        reach(floods, index, site);
    } else {
        meet(floods, index, mark - floods->first_flood);
    }
}

static inline void spread(race *floods, const site_rule *rule, uint32_t index) {
    flood *own = &floods->floods[index];
    uint32_t site = own->waiting.first;
    own->waiting.first = floods->marks[site].next;
    floods->marks[site].next = NO_CELL;
    append(floods, &own->visited, (chain){site, site});
    const site_status *status = rule->status;
    // Most of a race is spent here, on sites that are joined to all the members around them.
    if ((status[site].flags & SITE_INNER) && rule->exit_count == 0) {
        for (uint32_t i = 0, count = rule->sites.model->direction_count; i < count; i++) {
            uint32_t next = site + (uint32_t)rule->strides[i];
            bool is_joined = status[next].can & status[next].known;
            if (is_joined & (floods->marks[next].flood != floods->first_flood + index)) {
                flow_into(floods, index, next);
            }
        }
        return;
    }
    uint8_t exits = status[site].can & status[site].known;
    neighbors around;
    site_neighbors(rule, site, &around);
    for (const arc *next = around.arcs; next != around.arcs + around.count; next++) {
        site_status there = status[next->cell];
        if ((there.can & there.known & exit_bit(rule, opposite(next->direction))) &&
            (exits & exit_bit(rule, next->direction))) {
            flow_into(floods, index, next->cell);
        }
    }
}

const flood *wfci_race_run(race *floods, const site_rule *rule, bool stops_on_meeting,
                           effort *spent) {
    while (floods->spreading_count > 1 && !(stops_on_meeting && floods->has_met)) {
        floods->turn = floods->turn < floods->runner_count ? floods->turn : 0;
        uint32_t index = floods->runners[floods->turn];
        const flood *own = &floods->floods[index];
        if (own->parent == index && own->waiting.first != NO_CELL) {
            spread(floods, rule, index);
            floods->turn++;
            spent->work++;
            continue;
        }
        floods->runners[floods->turn] = floods->runners[--floods->runner_count];
        if (own->parent == index) {
            floods->spreading_count--;
            return own;
        }
    }
    return NULL;
}
