// Checks a finished map against a model, on the board that a solver would have for it.
#include "grid/grid.h"
#include "solver/board.h"

#include <wfc/inspect.h>

typedef struct survey {
    board cells;
    const uint32_t *values; // Of the map.
    uint8_t *is_judged;     // By site: it exists, and the model has its value.
    uint32_t *window;
    wfc_breach *breaches;
    uint32_t capacity, count;
} survey;

static void report(survey *work, uint32_t kind, uint32_t site, arc other) {
    if (work->count < work->capacity) {
        work->breaches[work->count] = (wfc_breach){kind, site, other.cell, other.direction};
    }
    work->count += work->count < UINT32_MAX;
}

static bool exists(const wfc_space *space, uint32_t site) {
    return space->mask == NULL || space->mask[site];
}

static void mark_judged(survey *work) {
    const wfc_model *model = work->cells.model;
    const wfc_space *space = work->cells.space;
    for (uint32_t site = 0; site < layout_count(&space->cells); site++) {
        work->is_judged[site] =
            exists(space, site) && place_of_value(model, work->values[site]) != NOT_FOUND;
    }
}

static void check_pairs(survey *work, uint32_t site) {
    const wfc_model *model = work->cells.model;
    uint32_t state = wfc_model_find_state(model, &work->values[site]);
    neighbors around;
    wfci_board_neighbors(&work->cells, site, &around);
    for (const arc *other = around.arcs; other < around.arcs + around.count; other++) {
        if (other->direction % 2 == 0 && work->is_judged[other->cell] &&
            !wfc_model_allows(model, state, other->direction,
                              wfc_model_find_state(model, &work->values[other->cell]))) {
            report(work, WFC_BREACH_PAIR, site, *other);
        }
    }
}

// A map that is thinner than the patterns shows only the first lines of one.
static bool is_part_of_pattern(const survey *work, const layout *pattern, point size) {
    const wfc_model *model = work->cells.model;
    for (uint32_t state = 0; state < model->state_count; state++) {
        const uint32_t *values = wfc_model_state_values(model, state);
        int32_t i = 0;
        while (i < box_volume(size) &&
               values[layout_index(pattern, box_point((point){{0}}, size, i))] == work->window[i]) {
            i++;
        }
        if (i == box_volume(size)) {
            return true;
        }
    }
    return false;
}

static void check_window(survey *work, uint32_t site) {
    const wfc_model *model = work->cells.model;
    const layout *sites = &work->cells.space->cells;
    layout pattern = {.size = {model->extent[0], model->extent[1], model->extent[2]}};
    point first = layout_point(sites, site);
    point size;
    for (uint32_t i = 0; i < 3; i++) {
        if (first.at[i] >= work->cells.cells.size[i]) {
            return;
        }
        bool wraps = layout_wraps(&work->cells.cells, i);
        size.at[i] = wraps ? pattern.size[i] : MIN(pattern.size[i], sites->size[i]);
    }
    uint32_t *copy = work->window;
    for (int32_t row = 0; row < size.at[1] * size.at[2]; row++) {
        point start = box_point(first, size, row * size.at[0]);
        uint32_t line = layout_index(sites, (point){{0, wrapped(start.at[1], sites->size[1]),
                                                     wrapped(start.at[2], sites->size[2])}});
        for (int32_t k = 0, x = start.at[0]; k < size.at[0];
             k++, x = x + 1 < sites->size[0] ? x + 1 : 0) {
            if (!work->is_judged[line + (uint32_t)x]) {
                return;
            }
            *copy++ = work->values[line + (uint32_t)x];
        }
    }
    bool is_whole = (uint32_t)box_volume(size) == model_volume(model);
    if (is_whole ? wfc_model_find_state(model, work->window) == WFC_NO_STATE
                 : !is_part_of_pattern(work, &pattern, size)) {
        report(work, WFC_BREACH_PATTERN, site, (arc){site, 0});
    }
}

static wfc_status check_sites(survey *work, const wfc_model *model, const wfc_space *space,
                              heap *memory, wfc_error *error) {
    TRY(wfci_board_init(&work->cells, model, space, error));
    work->is_judged = wfci_allocate(memory, layout_count(&space->cells), 1);
    work->window = wfci_allocate(memory, model_volume(model), sizeof(uint32_t));
    if (work->is_judged == NULL || work->window == NULL) {
        return out_of_memory(memory, error);
    }
    mark_judged(work);
    for (uint32_t site = 0; site < layout_count(&space->cells); site++) {
        if (work->is_judged[site]) {
            (model_volume(model) == 1 ? check_pairs : check_window)(work, site);
        } else if (exists(space, site)) {
            report(work, WFC_BREACH_VALUE, site, (arc){site, 0});
        }
    }
    return WFC_OK;
}

wfc_status wfc_model_check_map(const wfc_model *model, const wfc_space *space, const wfc_grid *map,
                               wfc_breach *breaches, uint32_t capacity, uint32_t *count,
                               wfc_error *error) {
    REQUIRE(count, error);
    *count = 0;
    REQUIRE(model, error);
    REQUIRE(space, error);
    REQUIRE(map, error);
    TRY(wfci_check_map_size(space, map, error));
    heap scratch;
    TRY(wfci_heap_open(&scratch, &model->memory.allocator, error));
    survey work = {.values = map->values, .capacity = breaches != NULL ? capacity : 0};
    work.breaches = breaches;
    wfc_status status = check_sites(&work, model, space, &scratch, error);
    wfci_heap_close(&scratch);
    *count = work.count;
    return status;
}
