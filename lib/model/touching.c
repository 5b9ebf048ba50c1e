#include "model/touching.h"

#include "base/random.h"

#include <string.h>

enum { MEMO_BITS = 9 };

typedef struct pair_walk {
    meet_fn meet;
    void *user;
    uint64_t memo[1 << MEMO_BITS]; // Pairs that were reported, by their hash. Most come again.
} pair_walk;

// The pairs across a seam, and which of them the sample has elsewhere.
typedef struct seam {
    catalog pairs;
    bool *is_found;
    uint32_t missing;
} seam;

// How far on in memory a cell's neighbour lies. False if it has none.
static bool find_step(const layout *cells, point from, uint32_t direction, ptrdiff_t *step) {
    point to = from;
    bool exists = wfci_layout_step(cells, &to, direction);
    *step = (ptrdiff_t)layout_index(cells, to) - (ptrdiff_t)layout_index(cells, from);
    return exists;
}

static bool walk_row(pair_walk *walk, const sample *source, point first, uint32_t direction) {
    const uint32_t *value = &source->values[layout_index(&source->cells, first)];
    uint32_t width = (uint32_t)source->cells.size[0];
    // Between the ends of a row, a step depends only on whether x is odd.
    ptrdiff_t steps[2] = {0};
    bool exists[2] = {false};
    for (uint32_t x = 0; x < width; x++, value++) {
        if (x < 3 || x == width - 1) {
            first.at[0] = (int32_t)x;
            exists[x % 2] = find_step(&source->cells, first, direction, &steps[x % 2]);
        }
        if (!exists[x % 2]) {
            continue;
        }
        uint32_t neighbor = value[steps[x % 2]];
        uint64_t both = (uint64_t)*value << 32 | neighbor;
        uint64_t *recent = &walk->memo[both * GOLDEN_GAMMA >> (64 - MEMO_BITS)];
        if (*recent != both) {
            *recent = both;
            if (!walk->meet(walk->user, (const uint32_t[]){*value, neighbor})) {
                return false;
            }
        }
    }
    return true;
}

bool wfci_walk_pairs(const sample *source, uint32_t axis, meet_fn meet, void *user) {
    // Each entry starts as a pair that belongs elsewhere: only the first is the place of 0.
    pair_walk walk = {meet, user, {1}};
    const int32_t rows[] = {1, source->cells.size[1], source->cells.size[2]};
    point first = {{0}};
    do {
        if (!walk_row(&walk, source, first, 2 * axis)) {
            return false;
        }
    } while (next_point(rows, &first));
    return true;
}

// Adds each pair of values that touch in `wrapped` but not in the sample as it wraps so far. Such a
// pair has a cell where `coordinate` is 0. False if memory ran out.
static bool list_seam(const sample *source, const layout *wrapped, uint32_t coordinate,
                      uint32_t axis, catalog *pairs) {
    int32_t face[3] = {wrapped->size[0], wrapped->size[1], wrapped->size[2]};
    face[coordinate] = 1;
    point position = {{0}};
    do {
        const uint32_t *value = &source->values[layout_index(wrapped, position)];
        for (uint32_t back = 0; back < 2; back++) {
            ptrdiff_t step;
            if (!find_step(&source->cells, position, 2 * axis + back, &step) &&
                find_step(wrapped, position, 2 * axis + back, &step)) {
                const uint32_t forward[] = {value[back ? step : 0], value[back ? 0 : step]};
                if (wfci_catalog_add(pairs, forward, sizeof forward) == NOT_FOUND) {
                    return false;
                }
            }
        }
        // A sample with more than this is about to be refused.
    } while (pairs->count <= MAX_TOUCHING && next_point(face, &position));
    return true;
}

static bool tick_off(void *user, const uint32_t values[2]) {
    seam *sought = user;
    uint32_t number = wfci_catalog_find(&sought->pairs, values, 2 * sizeof *values);
    if (number != NOT_FOUND && !sought->is_found[number]) {
        sought->is_found[number] = true;
        sought->missing--;
    }
    return sought->missing > 0;
}

static wfc_status wrap_if_harmless(heap *memory, sample *source, uint32_t coordinate,
                                   wfc_error *error) {
    const layout *cells = &source->cells;
    layout wrapped;
    bool is_harmless =
        wfci_layout_init(&wrapped, (uint32_t)cells->size[0], (uint32_t)cells->size[1],
                         (uint32_t)cells->size[2], cells->lattice, cells->wrap | 1U << coordinate,
                         NULL) == WFC_OK;
    for (uint32_t axis = 0; is_harmless && axis < lattice_axes(cells->lattice); axis++) {
        if (axis != coordinate && !is_hexagonal(cells->lattice)) {
            continue;
        }
        seam sought = {.pairs = {.memory = memory}};
        if (list_seam(source, &wrapped, coordinate, axis, &sought.pairs)) {
            sought.is_found = wfci_allocate_zeroed(memory, sought.pairs.count, sizeof(bool));
        }
        if (sought.is_found == NULL) {
            return out_of_memory(memory, error);
        }
        sought.missing = sought.pairs.count;
        wfci_walk_pairs(source, axis, tick_off, &sought);
        is_harmless = sought.missing == 0;
        wfci_release(memory, sought.is_found);
        wfci_catalog_free(&sought.pairs);
    }
    if (is_harmless) {
        source->cells = wrapped;
    }
    return WFC_OK;
}

wfc_status wfci_wrap_where_harmless(heap *memory, sample *source, wfc_error *error) {
    size_t size = (layout_count(&source->cells) - 1) * sizeof *source->values;
    source->is_plain = memcmp(source->values, source->values + 1, size) == 0;
    if (source->is_plain) {
        source->cells.wrap = WFC_WRAP_X | WFC_WRAP_Y | WFC_WRAP_Z;
        return WFC_OK;
    }
    TRY(wrap_if_harmless(memory, source, 0, error));
    return wrap_if_harmless(memory, source, 1, error);
}
