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

static void link_cell(region *area, uint32_t cell) {
    point position = layout_point(&area->linked, cell);
    uint32_t directions = area->board->model->direction_count;
    for (uint32_t direction = 0; direction < directions; direction++) {
        point next = position;
        area->links[(size_t)cell * directions + direction] =
            wfci_layout_step(&area->linked, &next, direction) ? layout_index(&area->linked, next)
                                                              : area->count;
    }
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
    bool is_rim =
        (is_cut_before || is_cut_after) && !layout_wraps(&area->linked, i) && !place->has_no_rim;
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

// Settles the places and roles of cells of one row.
static void cast_roles(region *area, uint32_t first, uint32_t count) {
    point position = layout_point(&area->linked, first);
    bearing y = bearing_of(area, 1, position.at[1]);
    bearing z = bearing_of(area, 2, position.at[2]);
    // Copies, which a store to a byte cannot be taken to change.
    const board cells = *area->board;
    const baseline base = *area->base;
    const bearing *columns = area->columns + position.at[0];
    uint32_t *board_cells = area->board_cells + first;
    uint8_t *roles = area->roles + first;
    uint32_t row = layout_index(&cells.cells, (point){{0, y.on_board, z.on_board}});
    for (uint32_t i = 0; i < count; i++) {
        uint32_t flags = columns[i].flags & y.flags & z.flags;
        uint32_t cell = board_cells[i] = row + (uint32_t)columns[i].on_board;
        roles[i] = (uint8_t)(flags & ON_BOARD ? role_of(flags, cells.states[cell] != UNDECIDED,
                                                        baseline_id(&base, cell))
                                              : ROLE_ABSENT);
    }
}

static ALWAYS_INLINE void fill_domains(region *area, uint32_t first, uint32_t end, uint32_t words,
                                       uint64_t *random) {
    const region from = *area;
    const baseline base = *area->base;
    const uint16_t *states = area->board->states;
    ranking order = area->order;
    uint64_t noise_mask = area->heuristic == WFC_HEURISTIC_SCANLINE ? 0 : (1 << NOISE_BITS) - 1;
    uint64_t noise = 0;
    uint32_t ranked_id = EMPTY_DOMAIN;
    uint32_t priority = 0;
    for (uint32_t cell = first; cell < end; cell++) {
        noise = (cell - first) % (64 / NOISE_BITS) == 0 ? random_next(random) : noise >> NOISE_BITS;
        role part = from.roles[cell];
        uint64_t *domain = from.domains + (size_t)cell * words;
        order.tiebreaks[cell] =
            part == ROLE_CORE || part == ROLE_DECIDED
                ? (uint32_t)(noise & noise_mask) << PLACE_BITS | (cell % LEAGUE ^ order.place_mask)
                : CLOSED;
        order.keys[cell] = CLOSED;
        if (part >= ROLE_DECIDED) {
            area->has_decided_cells = true;
            bits_set_only(domain, states[from.board_cells[cell]], words);
            continue;
        }
        uint32_t id =
            part == ROLE_ABSENT ? EMPTY_DOMAIN : baseline_id(&base, from.board_cells[cell]);
        bits_copy(domain, base.domains.domains + (size_t)id * words, words);
        if (id != ranked_id) {
            ranked_id = id;
            priority = baseline_priority(area, id);
        }
        if (part == ROLE_CORE) {
            ranking_set(&order, cell, priority, base.domains.entries[id].state_count == 1);
        }
    }
    area->order.open_count = order.open_count;
}

uint32_t wfci_region_load(region *area, uint32_t first, uint64_t *random) {
    point position = layout_point(&area->linked, first);
    uint32_t count = MIN((uint32_t)(area->linked.size[0] - position.at[0]), CELLS_PER_LOAD);
    bool is_first_row = first == (uint32_t)position.at[0];
    for (uint32_t cell = first; is_first_row && cell < first + count; cell++) {
        area->columns[cell] = bearing_of(area, 0, (int32_t)cell);
    }
    for (; area->links != NULL && area->link_count < first + count; area->link_count++) {
        link_cell(area, area->link_count);
    }
    memset(area->changes.is_queued + first, false, count);
    cast_roles(area, first, count);
    // A constant count turns a call that copies a domain into a move or two.
    if (area->words == 2) {
        fill_domains(area, first, first + count, 2, random);
    } else if (area->words == 1) {
        fill_domains(area, first, first + count, 1, random);
    } else {
        fill_domains(area, first, first + count, area->words, random);
    }
    return count;
}

void wfci_region_queue_frontier(region *area, uint32_t first, uint32_t end) {
    for (uint32_t cell = first; cell < end; cell++) {
        uint32_t degree = area->roles[cell] >= ROLE_DECIDED ? region_degree(area, cell) : 0;
        uint32_t roles_around = 0;
        for (uint32_t i = 0; i < degree; i++) {
            roles_around |= 1U << area->roles[region_arc(area, cell, i).cell];
        }
        if ((roles_around & (1U << ROLE_CORE | 1U << ROLE_AHEAD)) != 0) {
            region_enqueue(area, cell);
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
