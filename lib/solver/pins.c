#include "solver/pins.h"

#include "base/bits.h"

#include <string.h>

void wfci_limits_init(limits *all, const board *cells, heap *memory) {
    *all = (limits){.board = cells, .sets = {.memory = memory}, .shore = NO_SET};
    memset(all->borders, 0xFF, sizeof all->borders);
}

// Adds each state to the masks of the places where it has one of some sorted values.
static void mark_holders(const wfc_model *model, const uint32_t *values, uint32_t count,
                         uint64_t *masks) {
    uint32_t volume = model_volume(model);
    for (uint32_t i = 0; volume == 1 && i < count; i++) {
        uint32_t state = wfc_model_find_state(model, &values[i]);
        if (state != WFC_NO_STATE) {
            bits_add(masks, state);
        }
    }
    for (uint32_t i = 0; volume > 1 && i < model->state_count * volume; i++) {
        if (place_among(values, count, model->values[i]) != NOT_FOUND) {
            bits_add(masks + (size_t)(i % volume) * model->tables.word_count, i / volume);
        }
    }
}

uint32_t wfci_limits_add_set(limits *all, const uint32_t *values, uint32_t count) {
    const wfc_model *model = all->board->model;
    uint32_t set = wfci_catalog_find(&all->sets, values, count * sizeof *values);
    if (set != NOT_FOUND) {
        return set;
    }
    set = all->sets.count;
    size_t words = model->tables.word_count;
    size_t set_bytes = model_volume(model) * words * sizeof(uint64_t);
    if (!wfci_reserve(all->sets.memory, &all->masks, set + 1, set_bytes) ||
        wfci_catalog_add(&all->sets, values, count * sizeof *values) == NOT_FOUND) {
        return NO_SET;
    }
    uint64_t *masks = all->masks + set * words * model_volume(model);
    memset(masks, 0, set_bytes);
    mark_holders(model, values, count, masks);
    return set;
}

bool wfci_limits_allow_pins(limits *all) {
    uint32_t site_count = layout_count(&all->board->space->cells);
    if (all->pins == NULL) {
        all->pins = wfci_allocate(all->sets.memory, site_count, sizeof(uint32_t));
        if (all->pins == NULL) {
            return false;
        }
        memset(all->pins, 0xFF, site_count * sizeof(uint32_t));
    }
    return true;
}

bool wfci_limits_have_border(const limits *all) {
    bool exist = false;
    for (uint32_t side = 0; side < SIDE_COUNT; side++) {
        exist |= all->borders[side] != NO_SET;
    }
    return exist;
}

static bool apply_set(const limits *all, uint32_t set, uint32_t offset, uint64_t *domain) {
    return set < ANY_VALUE &&
           bits_keep(domain, set_mask(all, set, offset), all->board->model->tables.word_count);
}

static bool is_on_shore(const board *cells, point site) {
    const wfc_space *space = cells->space;
    for (uint32_t direction = 0; direction < 2 * lattice_axes(space->cells.lattice); direction++) {
        point next = site;
        if (wfci_layout_step(&space->cells, &next, direction) &&
            !space->mask[layout_index(&space->cells, next)]) {
            return true;
        }
    }
    return false;
}

static bool apply_site(const limits *all, point site, uint32_t offset, uint64_t *domain) {
    const wfc_space *space = all->board->space;
    uint32_t index = layout_index(&space->cells, site);
    if (space->mask != NULL && !space->mask[index]) {
        return false;
    }
    if (all->pins != NULL && all->pins[index] != NO_SET) {
        return apply_set(all, all->pins[index], offset, domain);
    }
    bool has_shrunk = false;
    for (size_t i = 0; i < 3; i++) {
        if (site.at[i] == 0) {
            has_shrunk |= apply_set(all, all->borders[2 * i], offset, domain);
        }
        if (site.at[i] == space->cells.size[i] - 1) {
            has_shrunk |= apply_set(all, all->borders[2 * i + 1], offset, domain);
        }
    }
    if (all->shore != NO_SET && is_on_shore(all->board, site)) {
        has_shrunk |= apply_set(all, all->shore, offset, domain);
    }
    return has_shrunk;
}

// False for a box of sites away from every border, while there are no pins.
static bool may_be_limited(const limits *all, point first, point size) {
    const layout *sites = &all->board->space->cells;
    bool is_limited = all->shore != NO_SET;
    for (size_t i = 0; i < 3; i++) {
        is_limited |= first.at[i] == 0 && all->borders[2 * i] != NO_SET;
        is_limited |=
            first.at[i] + size.at[i] == sites->size[i] && all->borders[2 * i + 1] != NO_SET;
    }
    return is_limited || all->pins != NULL;
}

// A cell's own sites would be enough, since propagation carries them to the rest. Taking all that
// its pattern covers is much faster for a drawn map, but must not reach across a hole in a mask.
bool wfci_limits_apply(const limits *all, point position, uint64_t *domain) {
    const board *cells = all->board;
    const int32_t *size = cells->space->cells.size;
    const int32_t *extent = cells->model->extent;
    point reach = wfci_board_sites(cells, position);
    for (uint32_t i = 0; i < 3 && cells->space->mask == NULL; i++) {
        reach.at[i] = MIN(extent[i], size[i] - position.at[i]);
    }
    if (!may_be_limited(all, position, reach)) {
        return false;
    }
    bool has_shrunk = false;
    for (int32_t z = 0; z < reach.at[2]; z++) {
        for (int32_t y = 0; y < reach.at[1]; y++) {
            for (int32_t x = 0; x < reach.at[0]; x++) {
                point site = {{position.at[0] + x, position.at[1] + y, position.at[2] + z}};
                uint32_t offset = (uint32_t)(x + extent[0] * (y + extent[1] * z));
                has_shrunk |= apply_site(all, site, offset, domain);
            }
        }
    }
    return has_shrunk;
}
