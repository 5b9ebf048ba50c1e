// A domain's support: the states that its own states allow next to them, in each direction.
// Inline, so that each kernel gets it for its own vectors and its own constant sizes.
#ifndef WFC_SOLVER_SUPPORT_H
#define WFC_SOLVER_SUPPORT_H

#include "base/bits.h"
#include "model/model.h"
#include "solver/vectors.h"

#include <string.h>

// Room for a support: one domain per direction, and a large model's flags. NULL if there is none.
uint64_t *wfci_support_allocate(const wfc_model *model, heap *memory);

void wfci_support_gather(const wfc_model *model, const uint64_t *domain, uint64_t *allowed);

static ALWAYS_INLINE size_t byte_entry(const uint64_t *domain, uint32_t place) {
    return (size_t)place * 256 + domain_byte(domain, place);
}

// For a domain whose support is not wanted.
static ALWAYS_INLINE uint64_t measure_domain(const tables *table, const uint64_t *domain,
                                             uint32_t words) {
    uint64_t measure = 0;
    if (table->byte_rows == NULL) {
        FOR_EACH_BIT (state, domain, words) {
            measure += table->measures[state];
        }
        return measure;
    }
    for (uint64_t places = nonzero_bytes(domain, words); places != 0; places &= places - 1) {
        measure += table->byte_measures[byte_entry(domain, lowest_bit(places))];
    }
    return measure;
}

// One row per byte that holds any state. Returns the domain's measure.
static ALWAYS_INLINE uint64_t gather_by_bytes(const tables *table, const uint64_t *domain,
                                              uint32_t words, uint32_t directions,
                                              uint64_t *restrict allowed) {
    uint32_t row_words = words * directions;
    uint64_t measure = 0;
    for (size_t i = 0; i < directions; i++) {
        domain_clear(allowed + i * words, words);
    }
    for (uint64_t places = nonzero_bytes(domain, words); places != 0; places &= places - 1) {
        size_t entry = byte_entry(domain, lowest_bit(places));
        const uint64_t *row = table->byte_rows + entry * row_words;
        for (size_t i = 0; i < directions; i++) {
            domain_unite(allowed + i * words, row + i * words, words);
        }
        measure += table->byte_measures[entry];
    }
    return measure;
}

// Returns the domain's measure.
static ALWAYS_INLINE uint64_t gather_by_marks(const wfc_model *model, const uint64_t *domain,
                                              uint64_t *restrict allowed) {
    const mark_table known = model->tables.by_state;
    const uint64_t *measures = model->tables.measures;
    uint32_t words = model->tables.word_count;
    size_t first_flag = (size_t)words * model->direction_count;
    uint64_t measure = 0;
    memset(allowed, 0, sizeof(uint64_t) * (first_flag + known.flag_words));
    FOR_EACH_BIT (state, domain, words) {
        const bunch *end = known.bunches + known.first_bunch[state + 1];
        for (const bunch *each = known.bunches + known.first_bunch[state]; each != end; each++) {
            for (uint32_t i = 0; i < MARKS_PER_BUNCH; i++) {
                allowed[each->words[i]] |= each->bits[i];
            }
        }
        measure += measures[state];
    }
    FOR_EACH_BIT (flag, allowed + first_flag, known.flag_words) {
        wide_side wide = known.wide_sides[flag];
        uint64_t *target = allowed + (size_t)wide.direction * words;
        if (wide.row != NULL) {
            domain_unite(target, wide.row, words);
        } else {
            add_side(model, wide.side, target);
        }
    }
    return measure;
}

static ALWAYS_INLINE uint64_t gather_any(const wfc_model *model, const uint64_t *domain,
                                         uint64_t *allowed) {
    const tables *table = &model->tables;
    return table->byte_rows != NULL
               ? gather_by_bytes(table, domain, table->word_count, model->direction_count, allowed)
               : gather_by_marks(model, domain, allowed);
}

#endif
