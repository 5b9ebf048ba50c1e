// An output that is its own mirror image: each cell holds the twin of its partner's state.
#include "constraints/adding.h"

typedef struct mirror {
    constraint base;
    uint32_t coordinate;
    uint32_t *partners; // By cell.
    uint16_t *twins;    // By state, or UNDECIDED for one that has none.
    uint64_t *masks;    // MASK_COUNT domains.
    uint32_t *images;   // Of the model's values, for patterns on a mask. Otherwise NULL.
    index_list pending;
} mirror;

enum { HAS_TWIN, OWN_TWIN, SCRATCH, MASK_COUNT };

static uint64_t *mask_of(const mirror *glass, size_t which) {
    return glass->masks + which * glass->base.solver->model->tables.word_count;
}

// The window is whole along a mirror, so a partner is always in it.
static void reflect(const mirror *glass, region *area, uint32_t board_cell) {
    uint32_t cell = wfci_region_find(area, board_cell);

    uint32_t partner =
        cell == NO_CELL ? NO_CELL : wfci_region_find(area, glass->partners[board_cell]);
    if (partner == NO_CELL || area->roles[cell] == ROLE_ABSENT ||
        area->roles[partner] == ROLE_ABSENT) {
        return;
    }
    region_restrict(area, cell, mask_of(glass, partner == cell ? OWN_TWIN : HAS_TWIN), false);
    uint16_t state = region_state(area, cell);
    if (state != UNDECIDED) {
        bits_set_only(mask_of(glass, SCRATCH), glass->twins[state], area->words);
        region_restrict(area, partner, mask_of(glass, SCRATCH), false);
    }
}

// A hole may take a cell's partner and leave the images of its sites, so there these go by value.
static void reflect_sites(const mirror *glass, region *area, uint32_t board_cell) {
    const board *cells = area->board;
    const layout *sites = &cells->space->cells;
    uint32_t cell = wfci_region_find(area, board_cell);
    uint32_t state = cell == NO_CELL ? UNDECIDED : region_state(area, cell);
    point first = layout_point(&cells->cells, board_cell);
    point size = wfci_board_sites(cells, first);
    for (int32_t i = 0; state != UNDECIDED && i < box_volume(size); i++) {
        point site = box_point(first, size, i);
        point image = site;
        image.at[glass->coordinate] =
            sites->size[glass->coordinate] - 1 - site.at[glass->coordinate];
        if (cells->space->mask[layout_index(sites, site)] &&
            cells->space->mask[layout_index(sites, image)]) {
            size_t place =
                (size_t)state * model_volume(cells->model) + wfci_board_source(cells, site).offset;
            wfci_region_sift(area, wfci_board_source(cells, image), glass->images[place], true);
        }
    }
}

static uint32_t enforce(constraint *self, const enforcement *task) {
    mirror *glass = (mirror *)self;
    for (uint32_t i = 0; i < glass->pending.count; i++) {
        reflect(glass, task->area, glass->pending.members[i]);
        if (glass->images != NULL) {
            reflect_sites(glass, task->area, glass->pending.members[i]);
        }
    }
    task->spent->work += (uint64_t)glass->pending.count * domain_cost(task->area->words);
    index_list_clear(&glass->pending);
    return NO_CELL;
}

static void reset(constraint *self) {
    index_list_clear(&((mirror *)self)->pending);
}

// Only decided cells are carried across, since propagation does the rest on each side. A cell that
// has got its states back may have to take its partner's again.
static void notice(constraint *self, uint32_t cell, const uint64_t *domain, bool is_fresh) {
    mirror *glass = (mirror *)self;
    if (bits_count(domain, self->solver->model->tables.word_count) == 1) {
        index_list_add(&glass->pending, cell);
    } else if (is_fresh) {
        index_list_add(&glass->pending, cell);
        index_list_add(&glass->pending, glass->partners[cell]);
    }
}

static void relocate(constraint *self, const heap_copy *copy) {
    wfci_relocate(copy, &((mirror *)self)->twins);
    wfci_relocate(copy, &((mirror *)self)->partners);
    wfci_relocate(copy, &((mirror *)self)->masks);
    wfci_relocate(copy, &((mirror *)self)->images);
    index_list_relocate(&((mirror *)self)->pending, copy);
}

static const constraint_type MIRROR = {"a mirror", reset, notice, enforce, NULL, relocate};

static void find_twins(mirror *glass, wfc_transform_fn transform, void *user, uint32_t *image) {
    const wfc_model *model = glass->base.solver->model;
    layout pattern = {.size = {model->extent[0], model->extent[1], model->extent[2]}};
    uint32_t i = glass->coordinate;
    for (uint32_t state = 0; state < model->state_count; state++) {
        for (uint32_t offset = 0; offset < model_volume(model); offset++) {
            point place = layout_point(&pattern, offset);
            place.at[i] = pattern.size[i] - 1 - place.at[i];
            uint32_t value = state_value(model, state, layout_index(&pattern, place));
            // In wfc_symmetry's numbering, 4 is the mirror in x and 6 that in y.
            image[offset] = transform != NULL ? transform(user, value, 4 + 2 * i) : value;
            if (glass->images != NULL) {
                glass->images[(size_t)state * model_volume(model) + layout_index(&pattern, place)] =
                    image[offset];
            }
        }
        uint32_t twin = wfc_model_find_state(model, image);
        glass->twins[state] = twin < model->state_count ? (uint16_t)twin : UNDECIDED;
        if (twin < model->state_count) {
            bits_add(mask_of(glass, HAS_TWIN), state);
        }
        if (twin == state) {
            bits_add(mask_of(glass, OWN_TWIN), state);
        }
    }
}

static void find_partners(mirror *glass, const board *cells) {
    for (uint32_t cell = 0; cell < cells->count; cell++) {
        glass->partners[cell] = mirrored_cell(cells, &cells->cells, cell, glass->coordinate);
    }
}

static wfc_status check_mirror(const wfc_solver *solver, uint32_t coordinate, wfc_error *error) {
    const layout *sites = &solver->space->cells;
    if (coordinate > 1) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a mirror is in x (0) or y (1), not %u", coordinate);
    }
    if (sites->lattice != WFC_LATTICE_SQUARE && sites->lattice != WFC_LATTICE_CUBIC) {
        return FAIL(error, WFC_BAD_ARGUMENT, "only a square or cubic space has a mirror image");
    }
    if (sites->size[coordinate] < solver->model->extent[coordinate]) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "a mirrored side of %d is shorter than the patterns, of %d",
                    sites->size[coordinate], solver->model->extent[coordinate]);
    }
    return WFC_OK;
}

wfc_status wfc_solver_mirror(wfc_solver *solver, uint32_t axis, wfc_transform_fn transform,
                             void *user, wfc_error *error) {
    REQUIRE(solver, error);
    TRY(check_mirror(solver, axis, error));
    const wfc_model *model = solver->model;
    heap *memory = &solver->memory;
    mirror *glass = wfci_constraint_create(solver, &MIRROR, sizeof *glass);
    if (glass == NULL) {
        return out_of_memory(memory, error);
    }
    glass->coordinate = axis;
    glass->twins = wfci_allocate(memory, model->state_count, sizeof(uint16_t));
    glass->masks =
        wfci_allocate_zeroed(memory, MASK_COUNT, model->tables.word_count * sizeof(uint64_t));
    uint32_t *image = wfci_allocate(memory, model_volume(model), sizeof(uint32_t));
    glass->partners = wfci_allocate(memory, solver->board.count, sizeof(uint32_t));
    bool needs_images = solver->space->mask != NULL && model_volume(model) > 1;
    if (needs_images) {
        glass->images =
            wfci_allocate(memory, model->state_count, model_volume(model) * sizeof(uint32_t));
    }
    if ((needs_images && glass->images == NULL) || glass->partners == NULL ||
        glass->twins == NULL || glass->masks == NULL || image == NULL ||
        !index_list_init(&glass->pending, solver->board.count, memory)) {
        return wfci_constraint_abandon(solver, glass, error);
    }
    find_twins(glass, transform, user, image);
    wfci_release(memory, image);
    find_partners(glass, &solver->board);
    solver->watchers.mirrors |= 1U << axis;
    wfci_constraint_add(solver, &glass->base);
    return WFC_OK;
}
