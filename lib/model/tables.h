// What a model works out ahead so that propagation is fast. None of it is saved.
#ifndef WFC_MODEL_TABLES_H
#define WFC_MODEL_TABLES_H

#include <wfc/model.h>

// Past these, the rows would outgrow the cache, and propagation goes by sides.
enum { MAX_TABLE_WORDS = 8, MAX_TABLE_DIRECTIONS = 6 };

typedef struct tables {
    uint32_t word_count; // Of a domain: 1, 2, 4 or a multiple of 8, to fill whole vectors.
    uint64_t *measures;  // By state: see model/entropy.h.

    // Both are indexed by 16 * (a nibble's place in a domain) + (its value), and stand for the
    // states in that nibble. A row is what they allow in every direction, one domain after another.
    // Rows by byte are no faster, and merely touching their memory outlasts a small solve.
    // NULL for a large model.
    uint64_t *nibble_rows;
    uint64_t *nibble_measures;
} tables;

// The last step in making any model.
wfc_status wfci_tables_build(wfc_model *model, wfc_error *error);

#endif
