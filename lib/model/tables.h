// What a model works out ahead so that propagation is fast. None of it is saved.
#ifndef WFC_MODEL_TABLES_H
#define WFC_MODEL_TABLES_H

#include "model/marks.h"

// Past these, the rows by byte would outgrow the cache, and propagation goes by marks.
enum { MAX_TABLE_WORDS = 8, MAX_TABLE_DIRECTIONS = 6 };

typedef struct tables {
    uint32_t word_count; // Of a domain: 1, 2, 4 or a multiple of 8, to fill whole vectors.
    uint64_t *measures;  // By state: see model/entropy.h.

    // Both are indexed by 256 * (a byte's place in a domain) + (its value), and stand for the
    // states in that byte. A row is what they allow in every direction, one domain after another.
    // NULL for a large model.
    uint64_t *byte_rows;
    uint64_t *byte_measures;

    mark_table by_state; // For a large model.
} tables;

// The last step in making any model.
wfc_status wfci_tables_build(wfc_model *model, wfc_error *error);

#endif
