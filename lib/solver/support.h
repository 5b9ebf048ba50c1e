// A domain's support: the states that its own states allow next to them, in each direction.
// Inline, so that each kernel gets it for its own vectors and its own constant sizes.
#ifndef WFC_SOLVER_SUPPORT_H
#define WFC_SOLVER_SUPPORT_H

#include "base/bits.h"
#include "model/model.h"
#include "solver/vectors.h"

#include <string.h>

typedef struct support {
    uint64_t *allowed; // One domain per direction.
    // Scratch for a model without rows by nibble.
    uint64_t *side_directions; // By side: the directions in which it was met. Zero between calls.
    uint32_t *sides_met;
} support;

// False if the memory ran out.
bool wfci_support_init(support *work, const wfc_model *model, heap *memory);

// Fills work->allowed for any model, and returns the domain's measure.
uint64_t wfci_support_gather(support *work, const wfc_model *model, const uint64_t *domain);

// The entry for the lower or the upper half of a byte.
static ALWAYS_INLINE size_t nibble_entry(const uint64_t *domain, uint32_t place, uint32_t half) {
    return (size_t)(2 * place + half) * 16 + (domain_byte(domain, place) >> 4 * half & 15);
}

// For a domain whose support is not wanted.
static ALWAYS_INLINE uint64_t measure_domain(const tables *table, const uint64_t *domain,
                                             uint32_t words) {
    uint64_t measure = 0;
    if (table->nibble_rows == NULL) {
        FOR_EACH_BIT (state, domain, words) {
            measure += table->measures[state];
        }
        return measure;
    }
    for (uint64_t places = nonzero_bytes(domain, words); places != 0; places &= places - 1) {
        measure += table->nibble_measures[nibble_entry(domain, lowest_bit(places), 0)] +
                   table->nibble_measures[nibble_entry(domain, lowest_bit(places), 1)];
    }
    return measure;
}

// Two rows per byte that holds any state. Returns the domain's measure.
static ALWAYS_INLINE uint64_t gather_by_bytes(const tables *table, const uint64_t *domain,
                                              uint32_t words, uint32_t directions,
                                              uint64_t *restrict allowed) {
    uint32_t row_words = words * directions;
    uint64_t measure = 0;
    for (size_t i = 0; i < directions; i++) {
        domain_clear(allowed + i * words, words);
    }
    for (uint64_t places = nonzero_bytes(domain, words); places != 0; places &= places - 1) {
        size_t lower = nibble_entry(domain, lowest_bit(places), 0);
        size_t upper = nibble_entry(domain, lowest_bit(places), 1);
        for (size_t i = 0; i < directions; i++) {
            uint64_t *target = allowed + i * words;
            domain_unite(target, table->nibble_rows + lower * row_words + i * words, words);
            domain_unite(target, table->nibble_rows + upper * row_words + i * words, words);
        }
        measure += table->nibble_measures[lower] + table->nibble_measures[upper];
    }
    return measure;
}

// Each distinct side once, however many states share it. Returns the domain's measure.
static ALWAYS_INLINE uint64_t gather_by_sides(const wfc_model *model, const uint64_t *domain,
                                              uint32_t words, uint32_t directions,
                                              const support *work) {
    uint64_t *restrict side_directions = work->side_directions;
    uint32_t *restrict sides_met = work->sides_met;
    uint64_t *restrict allowed = work->allowed;
    uint32_t met_count = 0;
    uint64_t measure = 0;
    FOR_EACH_BIT (state, domain, words) {
        for (uint32_t direction = 0; direction < directions; direction++) {
            uint32_t side = model->sides[state * directions + direction];
            sides_met[met_count] = side * 64 + direction;
            met_count += (uint32_t)(~side_directions[side] >> direction & 1);
            side_directions[side] |= (uint64_t)1 << direction;
        }
        measure += model->tables.measures[state];
    }
    memset(allowed, 0, sizeof(uint64_t) * words * directions);
    for (uint32_t i = 0; i < met_count; i++) {
        uint32_t side = sides_met[i] / 64;
        add_side(model, side, allowed + (size_t)(sides_met[i] % 64) * words);
        side_directions[side] = 0;
    }
    return measure;
}

static ALWAYS_INLINE uint64_t gather_any(const support *work, const wfc_model *model,
                                         const uint64_t *domain) {
    uint32_t words = model->tables.word_count;
    return model->tables.nibble_rows != NULL
               ? gather_by_bytes(&model->tables, domain, words, model->direction_count,
                                 work->allowed)
               : gather_by_sides(model, domain, words, model->direction_count, work);
}

#endif
