// Joins a fixed region to the world. A solver starts from the cells that the world has around the
// region, with the outermost pinned, and repairs what the region breaks. What changes is kept as
// patches, so the rest of the world stays as it was, and so does all of it if the region agrees.
#include "base/random.h"
#include "constraints/adding.h"
#include "grid/grid.h"
#include "world/patch.h"

// How far around the region cells may change, on each try.
static const int32_t MARGINS[] = {8, 16, 16, 32, 32, 64};

// In visits per cell.
enum { JOIN_EFFORT = 400 };

typedef struct joining {
    wfc_world *world;
    const wfc_grid *map;
    uint32_t open;
    survey inner;
    uint64_t hash; // Of this map and those before it.

    // Of one try.
    heap memory;
    survey outer;
    point origin;   // Of the map in the outer rectangle.
    uint8_t *marks; // By site of the outer rectangle.
    wfc_grid *before, *after;
    wfc_solver *solver;
} joining;

static point size_of(const wfc_grid *grid) {
    return (point){{(int32_t)grid->width, (int32_t)grid->height, (int32_t)grid->depth}};
}

// Calls `visit` for each site of the outer rectangle whose plot has a patch.
static void for_each_patched_site(joining *job,
                                  void (*visit)(joining *, size_t site, patch, size_t in_plot)) {
    const world_plan *plan = &job->world->plan;
    point plot = wfci_plan_plot_size(plan);
    for (uint32_t i = 0; i < job->outer.columns * job->outer.rows; i++) {
        overlap part = wfci_plan_overlap(plan, &job->outer, i);
        patch changes = find_patch(job->world, part.place);
        for (int32_t k = 0; changes.marks != NULL && k < box_volume(part.size); k++) {
            visit(job, index_in(job->outer.size, box_point(part.in_rectangle, part.size, k)),
                  changes, index_in(plot, box_point(part.in_plot, part.size, k)));
        }
    }
}

static void read_mark(joining *job, size_t site, patch changes, size_t in_plot) {
    job->marks[site] = changes.marks[in_plot] == FIXED ? FIXED : UNTOUCHED;
}

static void write_site(joining *job, size_t site, patch changes, size_t in_plot) {
    if (job->marks[site] != UNTOUCHED) {
        changes.marks[in_plot] = job->marks[site];
        changes.values[in_plot] = job->after->values[site];
    }
}

// The sites of the outermost cells, through which the rest of the world is held.
static bool is_on_rim(const joining *job, point site) {
    bool is_outermost = false;
    for (uint32_t i = 0; i < job->world->plan.endless_count; i++) {
        int32_t extent = job->world->model->extent[i];
        is_outermost |= site.at[i] < extent || site.at[i] >= job->outer.size.at[i] - extent;
    }
    return is_outermost;
}

static wfc_status pin_sites(joining *job, wfc_error *error) {
    const wfc_grid *map = job->map;
    point size = job->outer.size;
    for_each_patched_site(job, read_mark);
    for (int32_t site = 0; site < box_volume(size); site++) {
        if (job->marks[site] == FIXED || is_on_rim(job, box_point((point){{0}}, size, site))) {
            TRY(wfc_solver_pin(job->solver, (uint32_t)site, &job->before->values[site], 1, error));
        }
    }
    for (int32_t i = 0; i < box_volume(size_of(map)); i++) {
        size_t site = index_in(size, box_point(job->origin, size_of(map), i));
        if (map->values[i] != job->open) {
            TRY(wfc_solver_pin(job->solver, (uint32_t)site, &map->values[i], 1, error));
            job->marks[site] = FIXED;
        }
    }
    return WFC_OK;
}

// Gives each cell the state that the world has there. One that reaches past the last row or layer,
// in a world that is smaller than a pattern, stays undecided.
static void start_from_world(joining *job, uint32_t *pattern) {
    board *cells = &job->solver->board;
    const wfc_model *model = cells->model;
    point extent = {{model->extent[0], model->extent[1], model->extent[2]}};
    point size = job->outer.size;
    bool is_covered = size.at[1] >= extent.at[1] && size.at[2] >= extent.at[2];
    for (uint32_t cell = 0; cell < cells->count; cell++) {
        point first = layout_point(&cells->cells, cell);
        for (int32_t i = 0; is_covered && i < box_volume(extent); i++) {
            pattern[i] = job->before->values[index_in(size, box_point(first, extent, i))];
        }
        cells->states[cell] =
            is_covered ? (uint16_t)wfc_model_find_state(model, pattern) : UNDECIDED;
    }
    wfci_sweep_resume(&job->solver->run, whole_box(cells), whole_box(cells), job->solver->seed);
}

// Adds the patches that the outer rectangle lacks. An empty one changes nothing.
static wfc_status add_patches(joining *job, wfc_error *error) {
    wfc_world *world = job->world;
    for (uint32_t i = 0; i < job->outer.columns * job->outer.rows; i++) {
        address plot = wfci_plan_overlap(&world->plan, &job->outer, i).place;
        if (find_patch(world, plot).marks == NULL) {
            size_t bytes = patch_bytes(&world->plan);
            block *entry = wfci_cache_hold(&world->blocks, patch_address(plot), bytes);
            if (entry == NULL) {
                return out_of_memory(&world->memory, error);
            }
            memset(block_content(entry), UNTOUCHED, bytes);
        }
    }
    return WFC_OK;
}

static wfc_status keep_changes(joining *job, wfc_error *error) {
    TRY(wfc_solver_result(job->solver, &job->after, error));
    TRY(add_patches(job, error));
    for (int32_t site = 0; site < box_volume(job->outer.size); site++) {
        if (job->marks[site] != FIXED && job->after->values[site] != job->before->values[site]) {
            job->marks[site] = JOINED;
        }
    }
    for_each_patched_site(job, write_site);
    job->world->regions_hash = job->hash;
    return WFC_OK;
}

static wfc_status widen(joining *job, int32_t margin, wfc_error *error) {
    const world_plan *plan = &job->world->plan;
    point after = {{0}};
    job->origin = (point){{0, job->inner.offset.at[1], 0}};
    for (uint32_t i = 0; i < plan->endless_count; i++) {
        after.at[i] = margin + job->world->model->extent[i];
        // The outer rectangle begins on an even line, for the sake of hexagons.
        job->origin.at[i] = after.at[i] + ((after.at[i] + job->inner.offset.at[i]) & 1);
    }
    job->outer = wfci_plan_widen(plan, &job->inner, job->origin, after);
    const int32_t *size = job->outer.size.at;
    return wfci_check_size("a fixed region with its surroundings", (uint32_t)size[0],
                           (uint32_t)size[1], (uint32_t)size[2], error);
}

static wfc_status try_to_join(joining *job, uint32_t number, wfc_outcome *outcome,
                              wfc_error *error) {
    wfc_world *world = job->world;
    TRY(widen(job, MARGINS[number], error));
    uint64_t count = (uint64_t)box_volume(job->outer.size);
    wfc_solver_options options =
        wfci_world_solver_options(world, hash_with(job->hash ^ world->options.seed, number));
    options.effort_limit = count * visit_cost(world->model) * JOIN_EFFORT;
    job->marks = wfci_allocate_zeroed(&job->memory, count, 1);
    uint32_t *pattern = wfci_allocate(&job->memory, model_volume(world->model), sizeof *pattern);
    if (job->marks == NULL || pattern == NULL) {
        return out_of_memory(&job->memory, error);
    }
    TRY(wfci_world_read(world, &job->outer, &job->before, error));
    TRY(wfci_solver_for_box(world->model, job->outer.size, world->options.lattice, 0, &options,
                            &job->solver, error));
    TRY(pin_sites(job, error));
    start_from_world(job, pattern);
    TRY(wfc_solver_run(job->solver, outcome, error));
    return *outcome == WFC_SOLVED ? keep_changes(job, error) : WFC_OK;
}

static void end_try(joining *job) {
    wfc_solver_destroy(job->solver);
    wfc_grid_destroy(job->before);
    wfc_grid_destroy(job->after);
    wfci_heap_close(&job->memory);
    job->solver = NULL;
    job->before = job->after = NULL;
}

// Looks for faults that lie in the region itself, so that the message names the region's own cells.
static wfc_status check_region(joining *job, wfc_error *error) {
    // The lattice as it is seen from an odd line.
    static const uint32_t SHIFTED[] = {[WFC_LATTICE_HEX_ODD_ROWS] = WFC_LATTICE_HEX_EVEN_ROWS,
                                       [WFC_LATTICE_HEX_EVEN_ROWS] = WFC_LATTICE_HEX_ODD_ROWS,
                                       [WFC_LATTICE_HEX_ODD_COLUMNS] = WFC_LATTICE_HEX_EVEN_COLUMNS,
                                       [WFC_LATTICE_HEX_EVEN_COLUMNS] =
                                           WFC_LATTICE_HEX_ODD_COLUMNS};
    uint32_t lattice = job->world->options.lattice;
    uint32_t across = lattice <= WFC_LATTICE_HEX_EVEN_ROWS ? 1 : 0;
    if (is_hexagonal(lattice) && job->inner.offset.at[across] % 2 != 0) {
        lattice = SHIFTED[lattice];
    }
    wfc_solver_options options = wfci_world_solver_options(job->world, 0);
    options.ground = false;
    TRY(wfci_solver_for_box(job->world->model, size_of(job->map), lattice, 0, &options,
                            &job->solver, error));
    TRY(wfc_solver_pin_grid(job->solver, job->map, job->open, error));
    // A solver would take so small a region for the beginning of a pattern, which it need not be.
    for (uint32_t i = 0; i < 3; i++) {
        if (size_of(job->map).at[i] < job->world->model->extent[i]) {
            return WFC_OK;
        }
    }
    effort spent = {.pause_at = UINT64_MAX};
    if (!wfci_baseline_advance(&job->solver->base, &spent)) {
        return out_of_memory(&job->solver->memory, error);
    }
    if (job->solver->base.stage == BASELINE_IMPOSSIBLE) {
        wfci_solver_explain_failure(job->solver);
        return FAIL(error, WFC_NOT_SOLVED, "the fixed region breaks the model's rules: %s",
                    job->solver->explanation);
    }
    return WFC_OK;
}

static uint64_t hash_region(const joining *job, int64_t x, int64_t y) {
    const wfc_grid *map = job->map;
    uint64_t hash = job->world->regions_hash;
    for (int32_t i = 0; i < box_volume(size_of(map)); i++) {
        hash = hash_with(hash, map->values[i] == job->open ? UINT64_MAX : map->values[i]);
    }
    hash = hash_with(hash_with(hash, map->width), map->height);
    return hash_with(hash_with(hash, (uint64_t)x), (uint64_t)y);
}

wfc_status wfc_world_fix(wfc_world *world, int64_t x, int64_t y, const wfc_grid *map, uint32_t open,
                         wfc_error *error) {
    REQUIRE(world, error);
    REQUIRE(map, error);
    if (map->depth > world->options.depth) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a fixed region has %u layers, but the world has %u",
                    map->depth, world->options.depth);
    }
    joining job = {
        .world = world, .map = map, .open = open, .memory.allocator = world->memory.allocator};
    TRY(wfci_plan_survey(&world->plan, "a fixed region", x, y, map->width, map->height, &job.inner,
                         error));
    job.hash = hash_region(&job, x, y);
    wfc_status status = check_region(&job, error);
    end_try(&job);
    wfc_outcome outcome = WFC_IN_PROGRESS;
    for (uint32_t i = 0; i < COUNT_OF(MARGINS) && status == WFC_OK && outcome != WFC_SOLVED; i++) {
        status = try_to_join(&job, i, &outcome, error);
        end_try(&job);
    }
    if (status != WFC_OK || outcome == WFC_SOLVED) {
        return status;
    }
    return FAIL(error, WFC_NOT_SOLVED,
                "the fixed region at (%lld, %lld) cannot be joined to the world%s: %s within %d "
                "cells of it",
                (long long)x, (long long)y,
                world->regions_hash != 0 ? " and the regions before it" : "",
                outcome == WFC_UNSATISFIABLE ? "there is no way" : "no way was found",
                MARGINS[COUNT_OF(MARGINS) - 1]);
}
