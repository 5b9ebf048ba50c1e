// Reads a rectangle of a world plot by plot, on one thread or several.
#include "world/patch.h"
#include "world/supply.h"

// Less work than this is not worth waking other threads for.
enum { LEAST_SHARED_WORK = 8192, SITES_PER_WORK = 16 };

// The part of a request that one worker has in hand.
typedef struct lane {
    effort spent;
    overlap part;
    block *plot; // NULL between two plots.
    supply_result last_result;
} lane;

struct wfc_request {
    heap memory;
    wfc_world *world;
    survey rectangle;
    wfc_grid *grid;
    uint64_t regions_hash; // The world's, when the first plot was read.
    bool may_wait;
    uint32_t plot_count;
    uint32_t next_plot; // Under the world's lock.
    shared_number done_count;
    uint32_t lane_count;
    lane lanes[];
};

// Along a coordinate that ends, the last cell supplies the remaining sites.
static void read_plot(const wfc_request *request, const lane *own, patch changes) {
    const wfc_world *world = request->world;
    const overlap *part = &own->part;
    point cells = wfci_plan_block_size(&world->plan, TOP_LAYER);
    point sites = wfci_plan_plot_size(&world->plan);
    size_t volume = model_volume(world->model);
    for (int32_t row = 0; row < part->size.at[1] * part->size.at[2]; row++) {
        point start = row_start(part->size, row);
        point site = point_sum(part->in_plot, start);
        source from = wfci_board_source(&world->prototype->board, site);
        point cell = layout_point(&world->prototype->board.cells, from.cell);
        const uint16_t *states = (uint16_t *)block_content(own->plot) + index_in(cells, cell);
        const uint32_t *known = world->model->values + from.offset;
        uint32_t *values = wfc_grid_edit(request->grid) +
                           index_in(request->rectangle.size, point_sum(part->in_rectangle, start));
        for (int32_t x = 0; x < part->size.at[0]; x++) {
            values[x] = known[states[x] * volume];
        }
        size_t first = index_in(sites, site);
        for (size_t x = 0; changes.marks != NULL && x < (size_t)part->size.at[0]; x++) {
            values[x] =
                changes.marks[first + x] != UNTOUCHED ? changes.values[first + x] : values[x];
        }
    }
}

// Does one thing with the lock held. False if the lane can do no more for now.
static bool step_lane(wfc_request *request, lane *own) {
    wfc_world *world = request->world;
    if (own->plot == NULL) {
        if (request->next_plot == request->plot_count) {
            return false;
        }
        own->part = wfci_plan_overlap(&world->plan, &request->rectangle, request->next_plot);
        own->plot = wfci_supply_hold(world, own->part.place);
        own->last_result = own->plot == NULL ? SUPPLY_NO_MEMORY : SUPPLY_WORKED;
        request->next_plot += own->plot != NULL;
        return own->plot != NULL;
    }
    if (own->plot->is_ready) {
        patch changes = find_patch(world, own->part.place);
        wfci_unlock(&world->guard);
        read_plot(request, own, changes);
        wfci_lock(&world->guard);
        wfci_supply_drop(world, own->plot);
        own->plot = NULL;
        own->spent.work += 1 + (uint32_t)box_volume(own->part.size) / SITES_PER_WORK;
        shared_take_next(&request->done_count);
        return true;
    }
    supply_result result = wfci_supply_work(world, own->plot, &own->spent);
    if (result == SUPPLY_BLOCKED && request->may_wait) {
        // Whoever has those blocks is running now, so this is safe in any job system.
        wfci_wait(&world->guard);
        return true;
    }
    own->last_result = result;
    return result == SUPPLY_WORKED;
}

static void run_lane(void *context, uint32_t index) {
    wfc_request *request = context;
    lane *own = &request->lanes[index];
    wfci_lock(&request->world->guard);
    while (may_go_on(&own->spent) && step_lane(request, own)) {
    }
    wfci_unlock(&request->world->guard);
}

static void start_over(wfc_request *request) {
    wfci_lock(&request->world->guard);
    for (uint32_t i = 0; i < request->lane_count; i++) {
        wfci_supply_drop(request->world, request->lanes[i].plot);
        request->lanes[i].plot = NULL;
    }
    wfci_unlock(&request->world->guard);
    request->regions_hash = request->world->regions_hash;
    request->next_plot = 0;
    shared_set(&request->done_count, 0);
}

static bool is_solved(const wfc_request *request) {
    return shared_get(&request->done_count) == request->plot_count;
}

static void run_lanes(wfc_request *request, uint64_t budget) {
    const wfc_workers *jobs = &request->world->jobs;
    bool is_shared = request->lane_count > 1 && budget >= LEAST_SHARED_WORK;
    // Far enough from the end of the range that no count of work overflows.
    uint64_t share = MIN(budget, UINT64_MAX / 2) / (is_shared ? request->lane_count : 1);
    // Workers are often in each other's way, and one that left would be lost for the whole call.
    request->may_wait = is_shared || budget == UINT64_MAX;
    for (uint32_t i = 0; i < request->lane_count; i++) {
        lane *own = &request->lanes[i];
        own->spent = (effort){.pause_at = share, .pause_at_decision = UINT64_MAX};
        own->last_result = SUPPLY_WORKED;
        if (!is_shared) {
            run_lane(request, i);
            share -= MIN(own->spent.work, share);
        }
    }
    if (is_shared) {
        jobs->run(jobs->user, run_lane, request, request->lane_count);
    }
}

wfc_status wfc_request_advance(wfc_request *request, uint64_t budget, wfc_outcome *outcome,
                               wfc_error *error) {
    REQUIRE(request, error);
    wfc_world *world = request->world;
    // Plots from before and after a region was fixed might not fit together.
    if (request->regions_hash != world->regions_hash && !is_solved(request)) {
        start_over(request);
    }
    run_lanes(request, budget);
    if (outcome != NULL) {
        *outcome = is_solved(request) ? WFC_SOLVED : WFC_IN_PROGRESS;
    }
    wfc_status status = WFC_OK;
    for (uint32_t i = 0; i < request->lane_count && !is_solved(request); i++) {
        if (request->lanes[i].last_result == SUPPLY_NO_WEIGHTS) {
            status = FAIL(error, WFC_IO_FAILED, "the callback for the world's weights failed");
        } else if (request->lanes[i].last_result == SUPPLY_NO_MEMORY) {
            wfci_lock(&world->guard);
            status = out_of_memory(&world->memory, error);
            wfci_unlock(&world->guard);
        }
    }
    return status;
}

static wfc_status make_grid(const wfc_request *request, const uint32_t *values, wfc_grid **grid,
                            wfc_error *error) {
    const int32_t *size = request->rectangle.size.at;
    return wfc_grid_create((uint32_t)size[0], (uint32_t)size[1], (uint32_t)size[2], values,
                           &request->memory.allocator, grid, error);
}

static wfc_status open_request(wfc_world *world, const survey *rectangle, wfc_request **request,
                               wfc_error *error) {
    uint32_t plot_count = rectangle->columns * rectangle->rows;
    uint32_t lane_count = MIN(MAX(world->jobs.count, 1), MIN(plot_count, WFC_MAX_WORKERS));
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_request) + lane_count * sizeof(lane),
                              &world->memory.allocator, &object, error));
    wfc_request *made = object;
    add_reference(&world->references);
    made->world = world;
    made->rectangle = *rectangle;
    made->regions_hash = world->regions_hash;
    made->plot_count = plot_count;
    made->lane_count = lane_count;
    wfc_status status = make_grid(made, NULL, &made->grid, error);
    if (status != WFC_OK) {
        wfc_request_destroy(made);
        return status;
    }
    *request = made;
    return WFC_OK;
}

wfc_status wfc_request_create(wfc_world *world, int64_t x, int64_t y, uint32_t width,
                              uint32_t height, wfc_request **request, wfc_error *error) {
    REQUIRE(request, error);
    *request = NULL;
    REQUIRE(world, error);
    survey rectangle;
    TRY(wfci_plan_survey(&world->plan, "a window", x, y, width, height, &rectangle, error));
    return open_request(world, &rectangle, request, error);
}

void wfc_request_destroy(wfc_request *request) {
    if (request != NULL) {
        start_over(request);
        wfc_grid_destroy(request->grid);
        wfc_world_destroy(request->world);
        wfci_heap_close(&request->memory);
    }
}

double wfc_request_progress(const wfc_request *request) {
    return request != NULL ? (double)shared_get(&request->done_count) / request->plot_count : 0;
}

wfc_status wfc_request_result(const wfc_request *request, wfc_grid **grid, wfc_error *error) {
    REQUIRE(grid, error);
    *grid = NULL;
    REQUIRE(request, error);
    return is_solved(request) ? make_grid(request, wfc_grid_values(request->grid), grid, error)
                              : FAIL(error, WFC_NOT_SOLVED, "the request is still in progress");
}

wfc_status wfci_world_read(wfc_world *world, const survey *rectangle, wfc_grid **grid,
                           wfc_error *error) {
    wfc_request *request;
    TRY(open_request(world, rectangle, &request, error));
    wfc_status status = wfc_request_advance(request, UINT64_MAX, NULL, error);
    if (status == WFC_OK) {
        *grid = request->grid;
        request->grid = NULL;
    }
    wfc_request_destroy(request);
    return status;
}

wfc_status wfc_world_read(wfc_world *world, int64_t x, int64_t y, uint32_t width, uint32_t height,
                          wfc_grid **grid, wfc_error *error) {
    REQUIRE(grid, error);
    *grid = NULL;
    REQUIRE(world, error);
    survey rectangle;
    TRY(wfci_plan_survey(&world->plan, "a window", x, y, width, height, &rectangle, error));
    return wfci_world_read(world, &rectangle, grid, error);
}
