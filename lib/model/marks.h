// What each state allows, for a model that is too large for rows by byte.
//
// Most sides of such a model have few members, and a state sets those directly. A wide side is
// shared by many states, so they only set its flag, and it is united once afterwards. Both are one
// operation, a mark, on a buffer that holds a domain for each direction and then the flags.
#ifndef WFC_MODEL_MARKS_H
#define WFC_MODEL_MARKS_H

#include <stdbool.h>
#include <wfc/model.h>

// Marks come in bunches of one size, since a loop of varying length is mispredicted.
enum { MARKS_PER_BUNCH = 4 };

typedef struct bunch {
    uint32_t words[MARKS_PER_BUNCH];
    uint64_t bits[MARKS_PER_BUNCH];
} bunch;

typedef struct wide_side {
    uint32_t side, direction;
    const uint64_t *row; // The side as a domain, unless its spans are quicker.
} wide_side;

typedef struct mark_table {
    uint32_t *first_bunch; // State i has the bunches from first_bunch[i] up to first_bunch[i + 1].
    bunch *bunches;
    wide_side *wide_sides; // By flag.
    uint32_t flag_words;
} mark_table;

// False if the memory ran out.
bool wfci_marks_build(wfc_model *model);

#endif
