#include "solver/kernel.h"

#if !defined(KERNEL_NAME)
#define KERNEL_NAME wfci_kernel_portable
#define KERNEL_SIMD WFC_SIMD_PORTABLE
#endif

// Cells are ranked after a batch of visits, since one loop for both runs out of registers.
enum { VISITS_PER_BATCH = 128 };

typedef struct visit {
    uint64_t measure;
    uint64_t count_and_cell;
} visit;

static ALWAYS_INLINE void rank_by(uint32_t heuristic, region *area, const visit *first,
                                  const visit *end) {
    ranking order = area->order;
    for (const visit *each = first; each != end; each++) {
        uint32_t count = (uint32_t)(each->count_and_cell >> 32);
        ranking_set(&order, (uint32_t)each->count_and_cell,
                    priority_of(heuristic, count, each->measure), count == 1);
    }
    area->order.open_count = order.open_count;
}

static NEVER_INLINE void rank(region *area, const visit *first, const visit *end) {
    // The usual case gets a loop without its tests.
    if (area->heuristic == WFC_HEURISTIC_ENTROPY && !area->order.is_banded &&
        area->order.league_count == 1) {
        rank_by(WFC_HEURISTIC_ENTROPY, area, first, end);
    } else {
        rank_by(area->heuristic, area, first, end);
    }
}

// Takes from a cell the states that are not allowed, and queues it if any went. Whether they did is
// a coin toss, so there is no branch: the entry is always written, and counts only if it is needed.
static ALWAYS_INLINE void narrow(trail *changes, uint64_t *restrict domains, size_t cell,
                                 const uint64_t *restrict allowed, uint32_t words) {
    size_t slot = (size_t)(changes->tail & changes->mask);
    size_t has_changed =
        domain_restrict(domains + cell * words, allowed, changes->domains + slot * words, words);
    size_t was_queued = changes->is_queued[cell];
    changes->cells[slot] = (uint32_t)cell;
    changes->is_queued[cell] = (uint8_t)(was_queued | has_changed);
    changes->tail += has_changed & ~was_queued;
}

// `changes` stands in for the region's trail. `directions` is 0 for the general case: any model,
// and a grid or a graph.
static ALWAYS_INLINE uint32_t visit_batch(region *area, trail *changes, uint64_t *work_done,
                                          uint64_t pause_at, uint32_t words, uint32_t directions) {
    // Copies, which the compiler can keep in registers across stores that might alias them.
    const wfc_model *model = area->board->model;
    const tables table = model->tables;
    const uint32_t *links = area->links;
    uint64_t *domains = area->domains;
    uint32_t eager_limit = area->eager_limit;
    uint64_t work = *work_done;
    uint64_t batch_end = MIN(pause_at, work + (uint64_t)VISITS_PER_BATCH * domain_cost(words));

    visit visits[VISITS_PER_BATCH];
    visit *next = visits;
    uint32_t empty_cell = NO_CELL;
    while (changes->head != changes->tail && work < batch_end) {
        size_t cell = changes->cells[changes->head++ & changes->mask];
        const uint64_t *domain = domains + cell * words;
        uint32_t count = bits_count(domain, words);
        changes->is_queued[cell] = false;
        work += domain_cost(words);
        if (count == 0) {
            empty_cell = (uint32_t)cell;
            break;
        }
        uint64_t measure;
        if (count > eager_limit) {
            measure = measure_domain(&table, domain, words);
        } else if (directions != 0) {
            _Alignas(HEAP_ALIGNMENT) uint64_t allowed[MAX_TABLE_WORDS * MAX_TABLE_DIRECTIONS];
            measure = gather_by_bytes(&table, domain, words, directions, allowed);
            const uint32_t *around = links + cell * directions;
            for (size_t i = 0; i < directions; i++) {
                narrow(changes, domains, around[i], allowed + i * words, words);
            }
        } else {
            measure = gather_any(model, domain, area->support);
            uint32_t degree = region_degree(area, (uint32_t)cell);
            for (uint32_t i = 0; i < degree; i++) {
                arc link = region_arc(area, (uint32_t)cell, i);
                narrow(changes, domains, link.cell, area->support + (size_t)link.direction * words,
                       words);
            }
            work += table.byte_rows != NULL ? degree / 8 : count / 8 + degree / 4;
        }
        *next++ = (visit){measure, (uint64_t)count << 32 | cell};
    }
    *work_done = work;
    rank(area, visits, next);
    return empty_cell;
}

static uint32_t propagate_any(region *area, uint64_t *work_done, uint64_t pause_at) {
    trail changes = area->changes;
    uint32_t empty_cell = visit_batch(area, &changes, work_done, pause_at, area->words, 0);
    area->changes = changes;
    return empty_cell;
}

// Goes only as far as the trail is sure not to wrap, which spares every entry its mask.
static ALWAYS_INLINE uint32_t propagate(region *area, uint64_t *work_done, uint64_t pause_at,
                                        uint32_t words, uint32_t directions) {
    trail *ring = &area->changes;
    uint64_t head = ring->head & ring->mask;
    uint64_t tail = ring->tail & ring->mask;
    uint64_t safe_visits = (ring->mask - MAX(head, tail)) / directions;
    if (safe_visits == 0) {
        return propagate_any(area, work_done, MIN(pause_at, *work_done + 1));
    }
    trail straight = {head, tail, UINT64_MAX, ring->cells, ring->domains, ring->is_queued};
    uint32_t empty_cell = visit_batch(area, &straight, work_done,
                                      MIN(pause_at, *work_done + safe_visits * domain_cost(words)),
                                      words, directions);
    ring->head += straight.head - head;
    ring->tail += straight.tail - tail;
    return empty_cell;
}

#define FOR_EACH_SHAPE(DO) DO(1, 4) DO(2, 4) DO(4, 4) DO(8, 4) DO(1, 6) DO(2, 6) DO(4, 6) DO(8, 6)

#define DEFINE_PROPAGATE(words, directions)                                                        \
    static uint32_t propagate_##words##_##directions(region *area, uint64_t *work_done,            \
                                                     uint64_t pause_at) {                          \
        return propagate(area, work_done, pause_at, words, directions);                            \
    }
FOR_EACH_SHAPE(DEFINE_PROPAGATE)

static uint32_t choose_cell(ranking *order) {
    return ranking_first(order);
}

kernel KERNEL_NAME(const region *area) {
    kernel chosen = {KERNEL_SIMD, propagate_any, choose_cell};
    uint32_t direction_count = is_graph(area->board) ? 0 : area->board->model->direction_count;
#define USE_IF_IT_FITS(word_count, directions)                                                     \
    if (area->words == (word_count) && direction_count == (directions)) {                          \
        chosen.propagate = propagate_##word_count##_##directions;                                  \
    }
    FOR_EACH_SHAPE(USE_IF_IT_FITS)
    return chosen;
}
