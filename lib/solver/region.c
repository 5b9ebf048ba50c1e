#include "solver/region.h"

#include "base/random.h"

// Few enough that a step with a small budget stays short.
enum { CELLS_PER_LOAD = 64 };

bool wfci_region_init(region *area, const baseline *base, uint32_t heuristic, heap *memory) {
    const wfc_model *model = base->board->model;
    *area = (region){.board = base->board,
                     .base = base,
                     .memory = memory,
                     .heuristic = heuristic,
                     .words = model->tables.word_count};
    area->support = wfci_support_allocate(model, memory);
    return area->support != NULL;
}

static uint32_t leagues_for(uint32_t cell_count) {
    return (cell_count + LEAGUE - 1) / LEAGUE;
}

static bool reserve_ranking(ranking *order, uint32_t cell_count, heap *memory) {
    uint64_t leagues = leagues_for(cell_count);
    return wfci_reserve_blank(memory, &order->tiebreaks, cell_count, sizeof(uint32_t)) &&
           wfci_reserve_blank(memory, &order->keys, cell_count + GROUP, sizeof(uint32_t)) &&
           wfci_reserve_blank(memory, &order->group_keys, leagues * GROUP, sizeof(uint32_t)) &&
           wfci_reserve_blank(memory, &order->divisions, words_for(leagues_for(cell_count)),
                              sizeof(division)) &&
           wfci_reserve_blank(memory, &order->stale_groups, leagues, sizeof(uint64_t));
}

static uint64_t ring_size(uint32_t cell_count, uint32_t history) {
    return (uint64_t)2 << highest_bit((uint64_t)cell_count + history);
}

bool wfci_region_reserve(region *area, point size, uint32_t history) {
    uint32_t cell_count = (uint32_t)box_volume(size);
    heap *memory = area->memory;
    trail *changes = &area->changes;
    size_t domain_bytes = area->words * sizeof(uint64_t);
    uint64_t ring = ring_size(cell_count, history);
    uint64_t link_count = (uint64_t)cell_count * area->board->model->direction_count;
    return wfci_reserve_blank(memory, &area->board_cells, cell_count, sizeof(uint32_t)) &&
           wfci_reserve_blank(memory, &area->columns, (uint64_t)size.at[0], sizeof(bearing)) &&
           wfci_reserve_blank(memory, &area->roles, cell_count + 1, 1) &&
           wfci_reserve_blank(memory, &area->domains, cell_count + 1, domain_bytes) &&
           wfci_reserve_blank(memory, &changes->is_queued, cell_count + 1, 1) &&
           wfci_reserve_blank(memory, &changes->cells, ring, sizeof(uint32_t)) &&
           wfci_reserve_blank(memory, &changes->domains, ring, domain_bytes) &&
           reserve_ranking(&area->order, cell_count, memory) &&
           (is_graph(area->board) ||
            wfci_reserve(memory, &area->links, link_count, sizeof(uint32_t)));
}

static layout shape_of(const region *area) {
    const layout *whole = &area->board->cells;
    layout shape = {.lattice = whole->lattice};
    for (uint32_t i = 0; i < 3; i++) {
        shape.size[i] = area->frame.window.size.at[i];
        shape.wrap |= shape.size[i] == whole->size[i] ? whole->wrap & 1U << i : 0;
    }
    return shape;
}

void wfci_region_place(region *area, const frame *place, uint32_t history, uint64_t *random) {
    area->frame = *place;
    area->count = (uint32_t)box_volume(place->window.size);
    area->has_decided_cells = false;
    // Not all the room that there is: how far undoing can go must not depend on earlier windows.
    area->changes.mask = ring_size(area->count, history) - 1;

    layout shape = shape_of(area);
    if (memcmp(&shape, &area->linked, sizeof shape) != 0) {
        area->linked = shape;
        area->link_count = 0;
    }
    area->roles[area->count] = ROLE_ABSENT;
    area->changes.is_queued[area->count] = false;
    memset(region_domain(area, area->count), 0, area->words * sizeof(uint64_t));

    ranking *order = &area->order;
    order->league_count = leagues_for(area->count);
    order->open_count = 0;
    order->is_banded = false;
    order->place_mask =
        area->heuristic == WFC_HEURISTIC_SCANLINE ? 0 : random_below(random, LEAGUE);
    memset(order->keys + area->count, 0xFF, GROUP * sizeof(uint32_t));
    memset(order->group_keys, 0xFF, (size_t)order->league_count * GROUP * sizeof(uint32_t));
    memset(order->stale_groups, 0, order->league_count * sizeof(uint64_t));
    for (uint32_t i = 0; i < words_for(order->league_count); i++) {
        memset(&order->divisions[i], 0xFF, sizeof(division));
        order->divisions[i].stale_leagues = 0;
    }
}

static void link_cell(region *area, uint32_t cell, point position) {
    uint32_t directions = area->board->model->direction_count;
    for (uint32_t direction = 0; direction < directions; direction++) {
        point next = position;
        area->links[(size_t)cell * directions + direction] =
            wfci_layout_step(&area->linked, &next, direction) ? layout_index(&area->linked, next)
                                                              : area->count;
    }
    area->link_count = cell + 1;
}

// The flags of a bearing. A cell has those that all three of its coordinates give it.
enum { ON_BOARD = 1, IN_CORE = 2, ERASED = 4, CHANGEABLE = 8 };

static bearing bearing_of(const region *area, uint32_t i, int32_t in_window) {
    const frame *place = &area->frame;
    const board *cells = area->board;
    int32_t size = cells->cells.size[i];
    int32_t at = place->window.first.at[i] + in_window;
    bool wraps = layout_wraps(&cells->cells, i);
    bool is_cut_before = in_window == 0 && (wraps || at > 0);
    bool is_cut_after = in_window == place->window.size.at[i] - 1 && (wraps || at < size - 1);
    bool is_rim = (is_cut_before || is_cut_after) && !layout_wraps(&area->linked, i);
    if (at < 0 || at >= size) {
        if (!wraps) {
            return (bearing){0};
        }
        at = wrapped(at, size);
    }
    bool is_changeable = box_spans(cells, &place->changeable, i, at) ||
                         (place->mirrors >> i & 1 &&
                          box_spans(cells, &place->changeable, i, mirrored(cells, i, at)));
    return (bearing){at, ON_BOARD | (box_spans(cells, &place->core, i, at) ? IN_CORE : 0U) |
                             (box_spans(cells, &place->erased, i, at) ? ERASED : 0U) |
                             (!is_rim && is_changeable ? CHANGEABLE : 0U)};
}

static uint32_t baseline_priority(const region *area, uint32_t id) {
    const pool_entry *entry = &area->base->domains.entries[id];
    return id == EMPTY_DOMAIN ? 0
                              : priority_of(area->heuristic, entry->state_count, entry->measure);
}

static role role_of(uint32_t flags, bool is_decided, uint32_t id) {
    if (!is_decided) {
        return id == EMPTY_DOMAIN ? ROLE_ABSENT : flags & IN_CORE ? ROLE_CORE : ROLE_AHEAD;
    }
    return !(flags & CHANGEABLE) ? ROLE_RIM : flags & ERASED ? ROLE_CORE : ROLE_DECIDED;
}

uint32_t wfci_region_load(region *area, uint32_t first, uint64_t *random) {
    const board *cells = area->board;
    const pool *known = &area->base->domains;
    ranking order = area->order;
    point position = layout_point(&area->linked, first);
    bearing y = bearing_of(area, 1, position.at[1]);
    bearing z = bearing_of(area, 2, position.at[2]);
    uint32_t row = layout_index(&cells->cells, (point){{0, y.on_board, z.on_board}});
    uint32_t count = MIN((uint32_t)(area->linked.size[0] - position.at[0]), CELLS_PER_LOAD);
    uint32_t noise_mask = area->heuristic == WFC_HEURISTIC_SCANLINE ? 0 : (1 << NOISE_BITS) - 1;
    uint32_t ranked_id = EMPTY_DOMAIN;
    uint32_t priority = 0;
    uint64_t generator = *random;
    for (uint32_t cell = first; cell < first + count; cell++, position.at[0]++) {
        if (area->links != NULL && cell >= area->link_count) {
            link_cell(area, cell, position);
        }
        if (cell == (uint32_t)position.at[0]) {
            area->columns[cell] = bearing_of(area, 0, position.at[0]);
        }
        bearing x = area->columns[position.at[0]];
        uint32_t flags = x.flags & y.flags & z.flags;
        uint32_t board_cell = row + (uint32_t)x.on_board;
        uint32_t id = flags & ON_BOARD ? baseline_id(area->base, board_cell) : EMPTY_DOMAIN;
        uint32_t state = flags & ON_BOARD ? cells->states[board_cell] : UNDECIDED;
        role part = role_of(flags, state != UNDECIDED, id);
        if (part >= ROLE_DECIDED) {
            area->has_decided_cells = true;
            bits_set_only(region_domain(area, cell), state, area->words);
        } else {
            bits_copy(region_domain(area, cell), pool_domain(known, id), area->words);
        }
        if (id != ranked_id) {
            ranked_id = id;
            priority = baseline_priority(area, id);
        }
        uint32_t noise = (uint32_t)random_next(&generator) & noise_mask;
        area->board_cells[cell] = board_cell;
        area->roles[cell] = (uint8_t)part;
        area->changes.is_queued[cell] = false;
        order.tiebreaks[cell] = part == ROLE_CORE || part == ROLE_DECIDED
                                    ? noise << PLACE_BITS | (cell % LEAGUE ^ order.place_mask)
                                    : CLOSED;
        order.keys[cell] = CLOSED;
        ranking_set(&order, cell, priority,
                    part >= ROLE_DECIDED || known->entries[id].state_count == 1);
    }
    area->order.open_count = order.open_count;
    *random = generator;
    return count;
}

void wfci_region_queue_frontier(region *area, uint32_t first, uint32_t end) {
    for (uint32_t cell = first; cell < end; cell++) {
        uint32_t degree = area->roles[cell] >= ROLE_DECIDED ? region_degree(area, cell) : 0;
        for (uint32_t i = 0; i < degree; i++) {
            role next = area->roles[region_arc(area, cell, i).cell];
            if (next == ROLE_CORE || next == ROLE_AHEAD) {
                region_enqueue(area, cell);
            }
        }
    }
}

void wfci_region_erase(region *area, uint32_t cell) {
    uint32_t board_cell = area->board_cells[cell];
    if (area->roles[cell] == ROLE_RIM) {
        bits_set_only(region_domain(area, cell), area->board->states[board_cell], area->words);
        return;
    }
    uint32_t id = baseline_id(area->base, board_cell);
    bits_copy(region_domain(area, cell), pool_domain(&area->base->domains, id), area->words);
    ranking_set(&area->order, cell, baseline_priority(area, id),
                area->base->domains.entries[id].state_count == 1);
}

void wfci_region_rank(region *area, uint32_t cell) {
    const uint64_t *domain = region_domain(area, cell);
    uint32_t count = bits_count(domain, area->words);
    uint64_t measure = measure_domain(&area->board->model->tables, domain, area->words);
    ranking_set(&area->order, cell, count == 0 ? 0 : priority_of(area->heuristic, count, measure),
                count == 1);
}

uint32_t wfci_region_find(const region *area, uint32_t board_cell) {
    const layout *whole = &area->board->cells;
    if (area->count == area->board->count) {
        return board_cell;
    }
    point position = layout_point(whole, board_cell);
    for (uint32_t i = 0; i < 3; i++) {
        int32_t at = position.at[i] - area->frame.window.first.at[i];
        at = layout_wraps(whole, i) ? wrapped(at, whole->size[i]) : at;
        if (at < 0 || at >= area->linked.size[i]) {
            return NO_CELL;
        }
        position.at[i] = at;
    }
    return layout_index(&area->linked, position);
}

void wfci_region_sift(region *area, source from, uint32_t value, bool keeps) {
    uint32_t cell = wfci_region_find(area, from.cell);
    if (cell == NO_CELL) {
        return;
    }
    FOR_EACH_BIT (state, region_domain(area, cell), area->words) {
        if ((state_value(area->board->model, state, from.offset) == value) != keeps) {
            region_enqueue(area, cell);
            bits_remove(region_domain(area, cell), state);
        }
    }
}
