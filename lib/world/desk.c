#include "world/desk.h"

#include "base/random.h"
#include "constraints/leans.h"

// In visits per cell. It is several times what most pieces need, and splitting beats persisting.
static const uint32_t PIECE_EFFORT = 120;

// A side is split only if it is longer than this.
enum { LEAST_SIDE = 7 };

// Of cells that are copied.
enum { CELLS_PER_WORK = 64 };

// Wraps around at the ends of the range, where only rims lie outside it.
static int64_t position_of(const desk *table, uint32_t i, int32_t at) {
    const world_plan *plan = &table->world->plan;
    uint64_t first = (uint64_t)table->place.at[i] * (uint64_t)plan->side;
    return (int64_t)(first + (uint64_t)(at - plan_lead(plan, table->place.layer, i)));
}

// A cell goes by the site in the middle of its pattern.
static void lean(const constraint *self, uint32_t cell, const uint64_t *domain, int32_t *leans) {
    desk *table = (desk *)self;
    const wfc_world *world = table->world;
    const wfc_world_options *options = &world->options;
    point middle = layout_point(&table->board.cells, cell);
    for (uint32_t i = 0; i < 3; i++) {
        middle.at[i] += MIN(world->model->extent[i], world->plan.sites.at[i]) / 2;
    }
    for (uint32_t i = 0; i < options->weighed_count; i++) {
        table->factors[i] = 1;
    }
    table->is_spoiled = table->is_spoiled ||
                        options->weigh(options->weigh_user, position_of(table, 0, middle.at[0]),
                                       position_of(table, 1, middle.at[1]), (uint32_t)middle.at[2],
                                       table->factors, options->weighed_count) != 0;
    for (uint32_t i = 0; i < options->weighed_count; i++) {
        wfci_add_leans(world->model, world->affinities[i],
                       wfci_lean_of(table->factors[i] > 0 ? table->factors[i] : 0), domain, leans);
    }
}

static const constraint_type BY_POSITION = {.name = "a weight", .lean = lean};

// A tall world's blocks are split from the start, as a region is fastest while it is small.
static int32_t longest_side(const world_plan *plan) {
    return MAX(2 * plan->side, 64);
}

static attempt plan_attempt(const desk *table, box piece) {
    return (attempt){
        .frame = {.window = piece, .core = piece, .erased = piece, .changeable = piece},
        .seed = table->seed,
        .is_first = !table->has_split,
        .work_limit =
            (uint64_t)box_volume(piece.size) * visit_cost(table->board.model) * PIECE_EFFORT};
}

static bool furnish(desk *table, const wfc_world *world, heap *memory) {
    const wfc_solver *prototype = world->prototype;
    table->world = world;
    table->board = prototype->board;
    table->board.states = wfci_allocate(memory, table->board.count, sizeof(uint16_t));
    table->base = prototype->base;
    table->base.board = &table->board;
    table->weighting.type = &BY_POSITION;
    table->watchers = (watchers){.board = &table->board,
                                 .targets = prototype->watchers.targets,
                                 .constraints = world->options.weigh ? &table->weighting : NULL};
    table->factors = wfci_allocate(memory, world->options.weighed_count, sizeof(float));
    box largest = {.size = wfci_plan_block_size(&world->plan, TOP_LAYER)};
    for (uint32_t i = 0; i < 3; i++) {
        largest.size.at[i] = MIN(largest.size.at[i], longest_side(&world->plan));
    }
    attempt plan = plan_attempt(table, largest);
    wfc_solver_options options = wfci_world_solver_options(world, 0);
    return table->board.states != NULL && table->factors != NULL &&
           wfci_search_init(&table->hand.hunt, &table->base, &table->watchers, &options, memory) &&
           wfci_search_reserve(&table->hand.hunt, &plan);
}

desk *wfci_desk_take(wfc_world *world, address place) {
    heap *memory = &world->memory;
    desk *table = world->free_desks;
    if (table != NULL) {
        world->free_desks = table->next_free;
    } else {
        table = wfci_allocate_zeroed(memory, 1, sizeof(desk));
        if (table == NULL || !furnish(table, world, memory)) {
            wfci_release_from(memory, table);
            return NULL;
        }
    }
    table->place = place;
    table->seed = hash_with(
        hash_with(hash_with(world->options.seed, (uint64_t)place.at[0]), (uint64_t)place.at[1]),
        place.layer);
    table->pieces[0] = (box){.size = wfci_plan_block_size(&world->plan, place.layer)};
    table->piece_count = 1;
    table->is_filled = table->has_split = table->has_fallen_back = table->is_spoiled = false;
    table->hand.stage = WORKER_IDLE;
    table->hand.spent = (effort){0};
    return table;
}

void wfci_desk_put_back(wfc_world *world, desk *table) {
    table->next_free = world->free_desks;
    world->free_desks = table;
}

static uint16_t *cell_at(const desk *table, point position) {
    return table->board.states + layout_index(&table->board.cells, position);
}

static void lay_background(desk *table, point size) {
    const world_plan *plan = &table->world->plan;
    const background *below = &table->world->backdrop;
    point phase = {{0}};
    for (uint32_t i = 0; i < plan->endless_count; i++) {
        int32_t period = below->size.at[i];
        phase.at[i] = wrapped((int32_t)(table->place.at[i] % period) * plan->side -
                                  plan_lead(plan, table->place.layer, i),
                              period);
    }
    for (int32_t row = 0; row < size.at[1] * size.at[2]; row++) {
        point start = row_start(size, row);
        uint16_t *to = cell_at(table, start);
        start.at[1] = (start.at[1] + phase.at[1]) % below->size.at[1];
        const uint16_t *from = below->states + index_in(below->size, start);
        for (int32_t x = 0, at = phase.at[0]; x < size.at[0]; at = 0) {
            int32_t count = MIN(below->size.at[0] - at, size.at[0] - x);
            memcpy(to + x, from + at, (size_t)count * sizeof *to);
            x += count;
        }
    }
}

static void lay_block(desk *table, point size, block *lower, point offset) {
    point lower_size = wfci_plan_block_size(&table->world->plan, lower->place.layer);
    const uint16_t *states = block_content(lower);
    point to;
    point from;
    point shared;
    for (uint32_t i = 0; i < 3; i++) {
        to.at[i] = MAX(offset.at[i], 0);
        from.at[i] = MAX(-offset.at[i], 0);
        shared.at[i] = MIN(size.at[i] - to.at[i], lower_size.at[i] - from.at[i]);
    }
    for (int32_t row = 0; row < shared.at[1] * shared.at[2]; row++) {
        point start = row_start(shared, row);
        memcpy(cell_at(table, point_sum(to, start)),
               states + index_in(lower_size, point_sum(from, start)),
               (size_t)shared.at[0] * sizeof *states);
    }
}

static void fill(desk *table, const block *job, point size) {
    footing below[MAX_BELOW];
    uint32_t count = wfci_plan_below(&table->world->plan, job->place, below);
    lay_background(table, size);
    for (uint32_t i = 0; i < count; i++) {
        lay_block(table, size, job->below[i], below[i].offset);
    }
    table->hand.spent.work += 1 + (uint32_t)box_volume(size) / CELLS_PER_WORK;
    table->is_filled = true;
}

static uint32_t longest_coordinate(box piece) {
    uint32_t longest = piece.size.at[1] > piece.size.at[0] ? 1 : 0;
    return piece.size.at[2] > piece.size.at[longest] ? 2 : longest;
}

// Replaces the last piece by three. Each begins on an even line, for the sake of hexagons.
static void split(desk *table, uint32_t i) {
    box *parts = &table->pieces[table->piece_count - 1];
    int32_t size = parts->size.at[i];
    int32_t cut = (size + 1) / 4 * 2;
    int32_t reach = MAX(size / 8 * 2, 2);
    parts[2] = parts[1] = parts[0];
    parts[0].first.at[i] += cut;
    parts[0].size.at[i] -= cut;
    parts[1].size.at[i] = cut + 1;
    parts[2].first.at[i] += cut - reach;
    parts[2].size.at[i] = 2 * reach + 1;
    table->piece_count += 2;
}

static void work_on_piece(desk *table) {
    worker *hand = &table->hand;
    box piece = table->pieces[table->piece_count - 1];
    uint32_t longest = longest_coordinate(piece);
    if (piece.size.at[longest] > longest_side(&table->world->plan)) {
        split(table, longest);
        return;
    }
    if (hand->stage == WORKER_IDLE) {
        attempt plan = plan_attempt(table, piece);
        table->seed = hash_with(table->seed, 0);
        wfci_worker_begin(hand, &plan);
    }
    verdict result;
    wfci_worker_advance(hand, &result);
    if (hand->stage != WORKER_IDLE) {
        return;
    }
    if (result.stage != SEARCH_SOLVED && piece.size.at[longest] > LEAST_SIDE) {
        table->has_split = true;
        split(table, longest);
    } else {
        table->has_fallen_back |= result.stage != SEARCH_SOLVED;
        table->piece_count--;
    }
}

bool wfci_desk_advance(desk *table, block *job, effort *spent) {
    point size = wfci_plan_block_size(&table->world->plan, job->place.layer);
    lend_effort(spent, &table->hand.spent, 1);
    if (!table->is_filled) {
        fill(table, job, size);
    }
    while (table->piece_count > 0 && !table->is_spoiled && may_go_on(&table->hand.spent)) {
        work_on_piece(table);
    }
    collect_effort(spent, &table->hand.spent);
    if (table->piece_count > 0 || table->is_spoiled) {
        return false;
    }
    uint16_t *states = block_content(job);
    for (int32_t row = 0; row < size.at[1] * size.at[2]; row++, states += size.at[0]) {
        memcpy(states, cell_at(table, row_start(size, row)), (size_t)size.at[0] * sizeof *states);
    }
    return true;
}
