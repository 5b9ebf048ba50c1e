// Actions on worlds and requests.
#include "fuzz/api.h"

#include <stdlib.h>

enum { MOST_STATES = 64, MOST_WINDOW_CELLS = 1024 };

typedef struct window {
    int64_t x, y;
    uint32_t width, height;
} window;

void end_world(script *play) {
    wfc_world_destroy(play->world);
    wfc_model_destroy(play->world_model);
    play->world = NULL;
    play->world_model = NULL;
}

static int32_t weigh(void *user, int64_t x, int64_t y, uint32_t z, float *factors, uint32_t count) {
    (void)user;
    static const float FACTORS[] = {1, 0, 1e30F, -1, 0.5F};
    for (uint32_t i = 0; i < count; i++) {
        factors[i] = FACTORS[((uint64_t)x + 2 * (uint64_t)y + z + i) % COUNT_OF(FACTORS)];
    }
    return 0;
}

static uint64_t work_so_far(const wfc_world *world) {
    wfc_world_statistics stats = {.struct_size = sizeof stats};
    if (world != NULL) {
        wfc_world_stats(world, &stats);
    }
    return stats.work;
}

void make_world(script *play) {
    need_model(play);
    end_world(play);
    if (play->model != NULL && wfc_model_state_count(play->model) > MOST_STATES) {
        return;
    }
    uint32_t values[2];
    wfc_world_options options = {sizeof options, .allocator = &play->memory.allocator};
    uint8_t flags = take_byte(&play->input);
    options.block_size = flags % 16 == 15 ? 1 + 2 * take_number(play, 200) : flags & 1 ? 16 : 8;
    options.ground = flags >> 1 & flags >> 2 & 1;
    options.cache_size = flags >> 3 & 1;
    options.heuristic = take_number(play, 3);
    options.seed = take_number(play, 16);
    options.height = take_number(play, 12);
    options.depth = take_number(play, 4);
    options.lattice = flags >> 4 & 1 ? take_number(play, 8) : 0;
    options.matching = take_number(play, 3);
    options.workers = take_workers(play);
    if (flags >> 5 & 1) {
        values[0] = take_value(play);
        values[1] = take_value(play);
        options.weighed_values = values;
        options.weighed_count = flags >> 6 & 1 ? 2 : 1;
        options.weigh = weigh;
    }
    if (works(wfc_world_create(play->model, &options, &play->world, &error))) {
        play->world_model = copy_model(play->model);
        play->world_lattice = options.lattice ? options.lattice : wfc_model_lattice(play->model);
        CHECK(works(wfc_world_check(play->world, wfc_world_fingerprint(play->world), &error)));
    }
    play->work_left -= 20000;
}

static int64_t take_position(script *play) {
    static const int64_t PLACES[] = {0, 0, 0, -16, INT32_MAX, INT64_MIN, INT64_MAX - 31, 1LL << 62};
    uint8_t byte = take_byte(&play->input);
    return PLACES[byte >> 5] + byte % 32;
}

static window take_window(script *play) {
    if (play->world == NULL) {
        make_world(play);
    }
    window place = {.x = take_position(play)};
    place.y = take_position(play);
    place.width = take_number(play, 12) + 1;
    place.height = take_number(play, 12) + 1;
    return place;
}

// Lines of hexagons count from the world's position 0, and not from the window's.
static uint32_t lattice_at(uint32_t lattice, window place) {
    if (lattice < WFC_LATTICE_HEX_ODD_ROWS) {
        return lattice;
    }
    int64_t line = lattice <= WFC_LATTICE_HEX_EVEN_ROWS ? place.y : place.x;
    return line % 2 == 0 ? lattice : lattice % 2 == 1 ? lattice + 1 : lattice - 1;
}

static wfc_grid *read_window(script *play, window place) {
    uint64_t before = work_so_far(play->world);
    wfc_grid *grid = NULL;
    if ((uint64_t)place.width * place.height <= MOST_WINDOW_CELLS &&
        works(wfc_world_read(play->world, place.x, place.y, place.width, place.height, &grid,
                             &error))) {
        shape cells = {lattice_at(play->world_lattice, place),
                       .size = {place.width, place.height, wfc_grid_depth(grid)}};
        shape_link(&cells);
        check_rules(play->world_model, &cells, wfc_grid_values(grid));
        shape_free(&cells);
    }
    play->work_left -= (int64_t)(work_so_far(play->world) - before);
    return grid;
}

// A window's first cell must be the same when it is read alone.
void read_world(script *play) {
    window place = take_window(play);
    wfc_grid *whole = read_window(play, place);
    wfc_grid *corner = read_window(play, (window){place.x, place.y, 1, 1});
    CHECK(whole == NULL || corner == NULL || *wfc_grid_values(whole) == *wfc_grid_values(corner));
    wfc_grid_destroy(whole);
    wfc_grid_destroy(corner);
}

// The region is the sample. It must then be there, and fit the cells around it.
void fix_world(script *play) {
    window place = take_window(play);
    const wfc_grid *map = play->samples[0];
    uint32_t open = take_value(play);
    uint64_t before = play->world != NULL ? wfc_world_fingerprint(play->world) : 0;
    play->work_left -= 10000;
    if (!works(wfc_world_fix(play->world, place.x, place.y, map, open, &error))) {
        CHECK(play->world == NULL || wfc_world_fingerprint(play->world) == before);
        return;
    }
    place.width = wfc_grid_width(map);
    place.height = wfc_grid_height(map);
    wfc_grid *there = read_window(play, place);
    for (uint32_t cell = 0; there != NULL && cell < count_cells(map); cell++) {
        uint32_t value = wfc_grid_values(map)[cell];
        CHECK(value == open || value == wfc_grid_values(there)[cell]);
    }
    wfc_grid_destroy(there);
    wfc_grid_destroy(read_window(play, (window){place.x, place.y, place.width + 4, place.height}));
}

void make_request(script *play) {
    window place = take_window(play);
    wfc_request_destroy(play->request);
    CHECK(works(wfc_request_create(play->world, place.x, place.y, place.width, place.height,
                                   &play->request, &error)) == (play->request != NULL));
}

void advance_request(script *play) {
    uint32_t budget = take_below(&play->input, 16384);
    play->work_left -= budget;
    wfc_outcome outcome;
    if (!works(wfc_request_advance(play->request, budget, &outcome, &error))) {
        return;
    }
    double progress = wfc_request_progress(play->request);
    CHECK(progress >= 0 && progress <= 1 && (progress == 1) == (outcome == WFC_SOLVED));
    wfc_grid *grid;
    bool is_given = works(wfc_request_result(play->request, &grid, &error));
    CHECK((!is_given && last_failure.status == WFC_NOT_SOLVED) == (outcome != WFC_SOLVED));
    wfc_grid_destroy(grid);
}
