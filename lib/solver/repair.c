#include "solver/repair.h"

// In steps from neighbour to neighbour. Past the last, a wider window does better.
static const uint32_t RADII[REPAIR_LEVELS] = {3, 5, 8, 13, 22};
static const uint32_t TRIES_PER_LEVEL = 1;

static const uint32_t HALO = 3;
static const uint32_t BAND_WIDTH = 2;
enum { CELLS_PER_LOOK = 8 };

static void forget_levels(repair *mender, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        mender->levels[i] = (repair_level){.fewest_open = UINT32_MAX};
    }
}

void wfci_repair_reset(repair *mender, const region *area, uint32_t mirrors) {
    mender->mirrors = mirrors;
    forget_levels(mender, REPAIR_LEVELS);
    walk_reset(&mender->path, area->count);
}

static void begin_erasing(repair *mender) {
    mender->stage = REPAIR_ERASING;
    mender->first_decided_depth = UINT32_MAX;
    walk_begin(&mender->path);
    walk_reach(&mender->path, mender->center);
}

static bool takes_repair(repair_level *level, uint32_t open_count) {
    if (open_count < level->fewest_open) {
        *level = (repair_level){.fewest_open = open_count};
    }
    return level->tries++ < TRIES_PER_LEVEL;
}

bool wfci_repair_begin(repair *mender, const region *area, uint32_t cell) {
    mender->level = 0;
    while (!takes_repair(&mender->levels[mender->level], area->order.open_count)) {
        if (++mender->level == REPAIR_LEVELS) {
            return false;
        }
    }
    forget_levels(mender, mender->level);
    mender->center = cell;
    if (mender->level > 0 && !area->order.is_banded) {
        mender->stage = REPAIR_FINDING_OUTSIDE;
        mender->cursor = 0;
        walk_begin(&mender->path);
    } else {
        begin_erasing(mender);
    }
    return true;
}

// Lines can also run off the edge of the board, unless something holds it.
static bool is_outside(const region *area, uint32_t cell) {
    bool has_free_edges = !area->base->ground && !wfci_limits_have_border(&area->base->limits);
    uint32_t degree =
        area->roles[cell] == ROLE_CORE && has_free_edges ? region_degree(area, cell) : 0;
    for (uint32_t i = 0; i < degree; i++) {
        if (area->roles[region_arc(area, cell, i).cell] == ROLE_ABSENT) {
            return true;
        }
    }
    return area->roles[cell] == ROLE_AHEAD;
}

// A region with no outside is closed in on the place of the trouble.
static void look_for_outside(repair *mender, region *area) {
    uint32_t end = MIN(mender->cursor + CELLS_PER_LOOK, area->count);
    for (; mender->cursor < end; mender->cursor++) {
        if (is_outside(area, mender->cursor)) {
            walk_reach(&mender->path, mender->cursor);
        }
    }
    if (end == area->count) {
        if (walk_is_over(&mender->path)) {
            walk_reach(&mender->path, mender->center);
        }
        area->order.is_banded = true;
        mender->stage = REPAIR_BANDING;
    }
}

static void band_next_cell(repair *mender, region *area) {
    uint32_t cell = walk_visit(&mender->path);
    walk_spread(&mender->path, area, cell);
    ranking_set_band(&area->order, cell,
                     LAST_BAND - MIN(mender->path.depth / BAND_WIDTH, LAST_BAND));
    wfci_region_rank(area, cell);
    if (walk_is_over(&mender->path)) {
        begin_erasing(mender);
    }
}

// A mirror image that stayed would put back what was erased. The window is whole along a mirror.
static void reach_mirror_images(repair *mender, const region *area, uint32_t cell) {
    for (uint32_t i = 0; mender->mirrors >> i != 0; i++) {
        uint32_t image = mender->mirrors >> i & 1 ? region_mirror_image(area, cell, i) : cell;
        if (area->roles[image] != ROLE_ABSENT) {
            walk_reach(&mender->path, image);
        }
    }
}

static uint32_t erase_next_cell(repair *mender, region *area) {
    uint32_t cell = walk_visit(&mender->path);
    bool is_decided = area->roles[cell] != ROLE_AHEAD && region_state(area, cell) != UNDECIDED;
    if (is_decided) {
        mender->first_decided_depth = MIN(mender->first_decided_depth, mender->path.depth);
    }
    // Open cells a little past the radius go too, since they still show the mark of what is erased.
    uint64_t last_depth = (uint64_t)mender->first_decided_depth + RADII[mender->level];
    bool erases = mender->path.depth <= last_depth + (is_decided ? 0 : HALO);
    if (erases) {
        wfci_region_erase(area, cell);
        reach_mirror_images(mender, area, cell);
        walk_spread(&mender->path, area, cell);
    }
    if (!erases || area->roles[cell] == ROLE_RIM) {
        region_enqueue(area, cell);
    }
    return cell;
}

uint32_t wfci_repair_advance(repair *mender, region *area) {
    if (mender->stage == REPAIR_ERASING) {
        return erase_next_cell(mender, area);
    }
    if (mender->stage == REPAIR_BANDING) {
        band_next_cell(mender, area);
    } else {
        look_for_outside(mender, area);
    }
    return NO_CELL;
}
