// Wave Function Collapse as it is usually written: a flag for each state of each cell, counts of
// support, a stack of bans, a scan for the lowest entropy, and a new start after a contradiction.
// It shares no code with the solver, and is both its reference and its baseline for speed.
#ifndef WFC_TESTS_SUPPORT_TEXTBOOK_H
#define WFC_TESTS_SUPPORT_TEXTBOOK_H

#include "support/shape.h"

#include <wfc/model.h>

typedef struct textbook textbook;

// Each cell of the shape holds one state. Every state is allowed until the first propagation.
textbook *textbook_create(const wfc_model *model, const shape *cells);
void textbook_destroy(textbook *book);

// Between two of one model and shape, with nothing left to propagate.
void textbook_copy(textbook *to, const textbook *from);

bool textbook_allows(const textbook *book, uint32_t cell, uint32_t state);
uint32_t textbook_count(const textbook *book, uint32_t cell);

// In bits.
double textbook_entropy(const textbook *book, uint32_t cell);

void textbook_ban(textbook *book, uint32_t cell, uint32_t state);
void textbook_collapse(textbook *book, uint32_t cell, uint32_t state);

// False if a cell has run out of states.
bool textbook_propagate(textbook *book);

// One attempt, from the present domains. False after a contradiction.
bool textbook_solve(textbook *book, uint64_t seed);

// The lowest state that the cell allows.
uint32_t textbook_state(const textbook *book, uint32_t cell);

#endif
