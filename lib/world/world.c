#include "world/world.h"

#include "constraints/adding.h"
#include "constraints/leans.h"

enum { FLAT_SIDE = 48, SOLID_SIDE = 24, SIDE_STEP = 8, MAX_SIDE = 256 };

// The default cache also has room for this many plots.
enum { USUAL_CACHE = 16 << 20, LEAST_PLOTS = 256 };

wfc_solver_options wfci_world_solver_options(const wfc_world *world, uint64_t seed) {
    return (wfc_solver_options){.struct_size = sizeof(wfc_solver_options),
                                .heuristic = world->options.heuristic,
                                .seed = seed,
                                .ground = world->options.ground,
                                .simd = world->options.simd,
                                .matching = world->options.matching,
                                .allocator = &world->memory.allocator};
}

wfc_status wfci_solver_for_box(wfc_model *model, point size, uint32_t lattice, uint32_t wrap,
                               const wfc_solver_options *options, wfc_solver **solver,
                               wfc_error *error) {
    wfc_space_options shape = {.struct_size = sizeof shape,
                               .lattice = lattice,
                               .wrap = wrap,
                               .allocator = options->allocator};
    wfc_space *space;
    *solver = NULL;
    TRY(wfc_space_create_grid((uint32_t)size.at[0], (uint32_t)size.at[1], (uint32_t)size.at[2],
                              &shape, &space, error));
    wfc_status status = wfc_solver_create(model, space, options, solver, error);
    wfc_space_destroy(space);
    return status;
}

static wfc_status settle_options(const wfc_model *model, wfc_world_options *options,
                                 wfc_error *error) {
    bool is_solid = model->lattice == WFC_LATTICE_CUBIC;
    if (model->lattice == WFC_LATTICE_GRAPH) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a model for graphs cannot make a world");
    }
    if (!is_solid && options->depth > 1) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a depth of %u needs a 3D model", options->depth);
    }
    if (!is_solid && options->ground && options->height == 0) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "a 2D world with ground is endless in x alone, so it needs a height");
    }
    if (options->block_size % SIDE_STEP != 0 || options->block_size > MAX_SIDE) {
        return FAIL(error, WFC_BAD_ARGUMENT, "block size %u is not a multiple of %d up to %d",
                    options->block_size, SIDE_STEP, MAX_SIDE);
    }
    if (options->weigh != NULL ? options->weighed_count == 0 || options->weighed_values == NULL
                               : options->weighed_count != 0) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "weights by position need both a callback and the values that it weighs");
    }
    options->ground = options->ground != 0;
    options->depth = MAX(options->depth, 1);
    options->lattice = options->lattice != WFC_LATTICE_AUTO ? options->lattice : model->lattice;
    if (options->block_size == 0) {
        options->block_size = options->depth > 1 ? SOLID_SIDE : FLAT_SIDE;
    }
    uint32_t side = options->block_size + 2;
    return wfci_check_size("a world with blocks", side,
                           options->height != 0 ? options->height : side, options->depth, error);
}

static wfc_status make_prototype(wfc_world *world, wfc_error *error) {
    const wfc_world_options *options = &world->options;
    world_plan *plan = &world->plan;
    plan->side = (int32_t)options->block_size;
    plan->endless_count = options->height != 0 ? 1 : 2;
    plan->sites =
        (point){{plan->side + 2, options->height != 0 ? (int32_t)options->height : plan->side + 2,
                 (int32_t)options->depth}};
    wfc_solver_options solving = wfci_world_solver_options(world, 0);
    TRY(wfci_solver_for_box(world->model, plan->sites, world->options.lattice, endless_wrap(world),
                            &solving, &world->prototype, error));
    plan->cells = whole_box(&world->prototype->board).size;
    effort spent = {.pause_at = UINT64_MAX};
    return wfci_baseline_advance(&world->prototype->base, &spent)
               ? WFC_OK
               : out_of_memory(&world->prototype->memory, error);
}

static wfc_status read_weighed_values(wfc_world *world, wfc_error *error) {
    wfc_solver *prototype = world->prototype;
    uint32_t count = world->options.weighed_count;
    world->affinities = wfci_allocate(&world->memory, count, sizeof(uint16_t *));
    if (world->affinities == NULL) {
        return out_of_memory(&world->memory, error);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t set;
        TRY(wfci_read_values(prototype, &world->options.weighed_values[i], 1, NO_CELL, &set,
                             error));
        world->affinities[i] = wfci_affinities(prototype, set);
        if (world->affinities[i] == NULL ||
            !wfci_retarget(prototype, world->affinities[i], NOT_MATCHED)) {
            return out_of_memory(&prototype->memory, error);
        }
    }
    return WFC_OK;
}

static uint64_t cache_limit(const wfc_world *world) {
    if (world->options.cache_size != 0) {
        return world->options.cache_size;
    }
    uint64_t plot_bytes = (uint64_t)box_volume(world->plan.cells) * sizeof(uint16_t);
    uint64_t usual = MAX(plot_bytes * LEAST_PLOTS, USUAL_CACHE);
    uint64_t limit = world->memory.allocator.limit;
    return limit == 0 ? usual : MIN(usual, limit / 2);
}

static wfc_status set_up(wfc_world *world, wfc_error *error) {
    TRY(wfci_read_workers(world->options.workers, &world->jobs, error));
    TRY(wfci_monitor_open(&world->guard, error));
    world->has_guard = true;
    TRY(make_prototype(world, error));
    TRY(read_weighed_values(world, error));
    TRY(wfci_world_find_background(world, error));
    wfci_world_take_fingerprint(world);
    world->blocks = (cache){.memory = &world->memory, .limit = cache_limit(world)};
    return WFC_OK;
}

wfc_status wfc_world_create(const wfc_model *model, const wfc_world_options *options,
                            wfc_world **world, wfc_error *error) {
    REQUIRE(world, error);
    *world = NULL;
    REQUIRE(model, error);
    wfc_world_options chosen;
    TRY(wfci_read_options(options, &chosen, sizeof chosen, "wfc_world_options", error));
    TRY(settle_options(model, &chosen, error));
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_world), chosen.allocator, &object, error));
    wfc_world *made = object;
    made->model = (wfc_model *)model;
    made->options = chosen;
    add_reference(&model->references);
    add_reference(&made->references);
    wfc_status status = set_up(made, error);
    if (status != WFC_OK) {
        wfc_world_destroy(made);
        return status;
    }
    *world = made;
    return WFC_OK;
}

void wfc_world_destroy(wfc_world *world) {
    if (world == NULL || !drop_reference(&world->references)) {
        return;
    }
    if (world->has_guard) {
        wfci_monitor_close(&world->guard);
    }
    wfc_solver_destroy(world->prototype);
    wfc_model_destroy(world->model);
    wfci_heap_close(&world->memory);
}

void wfc_world_stats(const wfc_world *world, wfc_world_statistics *stats) {
    if (world == NULL || stats == NULL) {
        return;
    }
    monitor *guard = (monitor *)&world->guard;
    wfci_lock(guard);
    wfc_world_statistics all = world->totals;
    all.memory = world->memory.used + world->prototype->memory.used;
    all.peak_memory = world->memory.peak + world->prototype->memory.used;
    wfci_unlock(guard);
    all.struct_size = stats->struct_size;
    all.block_size = world->options.block_size;
    memcpy(stats, &all, MIN(stats->struct_size, sizeof all));
}
