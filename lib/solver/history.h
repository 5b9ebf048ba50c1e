// Takes a region back to an earlier moment, using its trail.
#ifndef WFC_SOLVER_HISTORY_H
#define WFC_SOLVER_HISTORY_H

#include "solver/region.h"

typedef struct choice {
    uint64_t mark; // The trail's length before it.
    uint32_t cell, state;
} choice;

typedef struct history {
    choice *choices;
    uint32_t choice_count;
    // The moment to go back to. If it follows a load or an erasure, the trail from `mark` to
    // `queued_end` holds the cells that were queued then.
    uint64_t mark, queued_end;
    uint64_t oldest; // The trail before this has been overwritten.
    uint64_t cursor; // While undoing.
} history;

// The queue must be empty.
static inline void history_forget(history *past, trail *changes) {
    *past = (history){.choices = past->choices};
    changes->head = changes->tail = 0;
}

static inline void history_mark(history *past, uint64_t mark) {
    past->mark = past->queued_end = mark;
}

// Notes the domain that one more queued cell has now. False when there is no more.
static inline bool history_save_next(history *past, region *area) {
    trail *changes = &area->changes;
    if (past->queued_end == changes->tail) {
        return false;
    }
    size_t slot = (size_t)(past->queued_end++ & changes->mask);
    bits_copy(changes->domains + slot * area->words, region_domain(area, changes->cells[slot]),
              area->words);
    return true;
}

static inline void history_begin_undoing(history *past, const trail *changes) {
    if (changes->tail > changes->mask) {
        past->oldest = MAX(past->oldest, changes->tail - changes->mask);
    }
    past->cursor = changes->tail;
}

// Restores one cell and returns it, or NO_CELL once the region is as it was at the mark.
static inline uint32_t history_undo_next(history *past, region *area) {
    trail *changes = &area->changes;
    if (past->cursor == past->mark) {
        changes->head = past->mark;
        changes->tail = past->queued_end;
        return NO_CELL;
    }
    size_t slot = (size_t)(--past->cursor & changes->mask);
    uint32_t cell = changes->cells[slot];
    bits_copy(region_domain(area, cell), changes->domains + slot * area->words, area->words);
    changes->is_queued[cell] = past->cursor < past->queued_end;
    wfci_region_rank(area, cell);
    return cell;
}

#endif
