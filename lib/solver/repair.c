#include "solver/repair.h"

static const uint32_t FIRST_RADIUS = 3;
static const uint32_t TRIES_PER_LEVEL = 3;
static const uint32_t HALO = 3;
static const uint32_t WIDEST_PERCENT = 60;
static const uint32_t GROWTH_PERCENT = 50;
static const uint32_t PROGRESS_TENTHS = 0;

bool wfci_repair_reserve(repair *mender, uint32_t cell_count, heap *memory) {
    return wfci_reserve(memory, &mender->reached, cell_count, sizeof(uint32_t)) &&
           wfci_reserve(memory, &mender->is_reached, words_for(cell_count), sizeof(uint64_t));
}

static void forget_levels(repair *mender, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        mender->levels[i] = (repair_level){.fewest_open = UINT32_MAX};
    }
}

void wfci_repair_reset(repair *mender, const region *area) {
    forget_levels(mender, MAX_REPAIR_LEVELS);
    memset(mender->is_reached, 0, words_for(area->count) * sizeof(uint64_t));
}

static void reach(repair *mender, uint32_t cell) {
    bits_add(mender->is_reached, cell);
    mender->reached[mender->reached_count++] = cell;
}

static uint32_t widest_radius(const region *area) {
    const int32_t *size = area->frame.window.size.at;
    return (uint32_t)MAX(size[0], MAX(size[1], size[2])) * WIDEST_PERCENT / 100;
}

bool wfci_repair_begin(repair *mender, const region *area, uint32_t cell) {
    uint32_t radius = FIRST_RADIUS;
    uint32_t index = 0;
    for (;; index++, radius += radius * GROWTH_PERCENT / 100) {
        if (index == MAX_REPAIR_LEVELS || (index > 0 && radius > widest_radius(area))) {
            return false;
        }
        repair_level *level = &mender->levels[index];
        if (area->order.open_count + radius * PROGRESS_TENTHS / 10 < level->fewest_open) {
            *level = (repair_level){.fewest_open = area->order.open_count};
        }
        if (level->tries++ < TRIES_PER_LEVEL) {
            break;
        }
    }
    forget_levels(mender, index);
    mender->radius = radius;
    mender->depth = mender->next = mender->reached_count = 0;
    mender->depth_end = 1;
    mender->has_met_decided = false;
    reach(mender, cell);
    return true;
}

// Open cells a little past the radius go too, since they still show the mark of what is erased.
static bool should_erase(const repair *mender, const region *area, uint32_t cell) {
    return mender->depth <= mender->radius ||
           (mender->depth <= mender->radius + HALO &&
            (area->roles[cell] == ROLE_AHEAD ||
             bits_count(region_domain(area, cell), area->words) != 1));
}

static void visit(repair *mender, region *area, uint32_t cell) {
    bool erases = should_erase(mender, area, cell);
    mender->has_met_decided |= bits_count(region_domain(area, cell), area->words) == 1;
    if (erases) {
        wfci_region_erase(area, cell);
        for (uint32_t i = 0; i < region_degree(area, cell); i++) {
            uint32_t next = region_arc(area, cell, i).cell;
            if (area->roles[next] != ROLE_ABSENT && !bits_has(mender->is_reached, next)) {
                reach(mender, next);
            }
        }
    }
    if (!erases || area->roles[cell] == ROLE_RIM) {
        region_enqueue(area, cell);
    }
}

bool wfci_repair_advance(repair *mender, region *area, change_list *listener, effort *spent) {
    for (; mender->next < mender->reached_count; mender->next++) {
        if (!may_go_on(spent)) {
            return false;
        }
        if (mender->next == mender->depth_end) {
            mender->depth += mender->has_met_decided;
            mender->depth_end = mender->reached_count;
        }
        uint32_t cell = mender->reached[mender->next];
        visit(mender, area, cell);
        if (listener != NULL) {
            wfci_changes_add(listener, area->board_cells[cell]);
        }
        spent->work += domain_cost(area->words);
    }
    while (mender->reached_count > 0) {
        mender->is_reached[mender->reached[--mender->reached_count] / 64] = 0;
    }
    return true;
}
