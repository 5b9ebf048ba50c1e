#include "solver/kernel.h"

#if !defined(KERNEL_NAME)
#define KERNEL_NAME wfci_kernel_portable
#define KERNEL_SIMD WFC_SIMD_PORTABLE
#endif

// Takes from a cell the states that are not allowed, and queues it if any went. Whether they did is
// a coin toss, so there is no branch: the entry is always written, and counts only if it is needed.
static ALWAYS_INLINE void narrow(trail *changes, uint64_t *restrict domains, uint32_t cell,
                                 const uint64_t *restrict allowed, uint32_t words) {
    size_t slot = (size_t)(changes->tail & changes->mask);
    bool has_changed = domain_restrict(domains + (size_t)cell * words, allowed,
                                       changes->domains + slot * words, words);
    uint8_t was_queued = changes->is_queued[cell];
    uint8_t is_queued = was_queued | has_changed;
    changes->cells[slot] = cell;
    changes->is_queued[cell] = is_queued;
    changes->tail += is_queued ^ was_queued;
}

// `directions` is 0 for the general case: any model, and a grid or a graph.
static ALWAYS_INLINE uint32_t propagate(region *area, uint64_t *work_done, uint64_t pause_at,
                                        uint32_t words, uint32_t directions) {
    // Copies, which the compiler can keep in registers across stores that might alias them.
    const wfc_model *model = area->board->model;
    const tables table = model->tables;
    const uint32_t *links = area->links;
    uint64_t *domains = area->domains;
    uint32_t heuristic = area->heuristic;
    uint32_t eager_limit = area->eager_limit;
    trail changes = area->changes;
    ranking order = area->order;
    uint64_t work = *work_done;

    uint32_t empty_cell = NO_CELL;
    while (changes.head != changes.tail && work < pause_at) {
        uint32_t cell = changes.cells[changes.head++ & changes.mask];
        const uint64_t *domain = domains + (size_t)cell * words;
        uint32_t count = bits_count(domain, words);
        changes.is_queued[cell] = false;
        work += domain_cost(words);
        if (count == 0) {
            empty_cell = cell;
            break;
        }
        uint64_t measure;
        if (count > eager_limit) {
            measure = measure_domain(&table, domain, words);
        } else if (directions != 0) {
            _Alignas(HEAP_ALIGNMENT) uint64_t allowed[MAX_TABLE_WORDS * MAX_TABLE_DIRECTIONS];
            measure = gather_by_bytes(&table, domain, words, directions, allowed);
            for (size_t i = 0; i < directions; i++) {
                narrow(&changes, domains, links[cell * (size_t)directions + i], allowed + i * words,
                       words);
            }
        } else {
            measure = gather_any(&area->scratch, model, domain);
            uint32_t degree = region_degree(area, cell);
            for (uint32_t i = 0; i < degree; i++) {
                arc next = region_arc(area, cell, i);
                narrow(&changes, domains, next.cell,
                       area->scratch.allowed + (size_t)next.direction * words, words);
            }
            work += count / 4 + degree / 4;
        }
        ranking_set(&order, cell, priority_of(heuristic, count, measure), count == 1);
    }
    area->changes.head = changes.head;
    area->changes.tail = changes.tail;
    area->order.open_count = order.open_count;
    *work_done = work;
    return empty_cell;
}

#define FOR_EACH_SHAPE(DO) DO(1, 4) DO(2, 4) DO(4, 4) DO(8, 4) DO(1, 6) DO(2, 6) DO(4, 6) DO(8, 6)

#define DEFINE_PROPAGATE(words, directions)                                                        \
    static uint32_t propagate_##words##_##directions(region *area, uint64_t *work_done,            \
                                                     uint64_t pause_at) {                          \
        return propagate(area, work_done, pause_at, words, directions);                            \
    }
FOR_EACH_SHAPE(DEFINE_PROPAGATE)

static uint32_t propagate_any(region *area, uint64_t *work_done, uint64_t pause_at) {
    return propagate(area, work_done, pause_at, area->words, 0);
}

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
