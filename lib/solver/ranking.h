// Finds the open cell with the lowest key. It is a tournament of 64 entrants a round, replayed
// lazily: setting a key is two stores, and a round is a few vector minimums.
//
// From the top, a key holds a priority, random noise that breaks ties, and the cell's place among
// its 4096, so that the winning key also says whose it is. Once the cells are put in bands, the
// band comes first, and priority and noise give up some bits for it.
#ifndef WFC_SOLVER_RANKING_H
#define WFC_SOLVER_RANKING_H

#include "base/bits.h"
#include "base/compiler.h"

#include <stddef.h>

#define CLOSED UINT32_MAX // The key of a cell that is not to be chosen.
enum { PLACE_BITS = 12, NOISE_BITS = 8, LAST_PRIORITY = 4094 };
enum { BANDED_NOISE_BITS = 4, BANDED_PRIORITY_BITS = 7, LAST_BAND = 510 };
enum { GROUP = 64, LEAGUE = GROUP * GROUP };

typedef struct ranking {
    bool is_banded;
    uint32_t league_count;
    uint32_t open_count;
    uint32_t place_mask;  // Turns a cell's place into what its key holds, and back.
    uint32_t *tiebreaks;  // By cell: the key's low bits, or CLOSED for a cell never to be chosen.
    uint32_t *keys;       // By cell, padded with CLOSED to a whole group.
    uint32_t *group_keys; // Padded with CLOSED to a whole league.
    uint32_t *league_keys;
    uint64_t *stale_groups; // One word per league.
} ranking;

static ALWAYS_INLINE void ranking_set(ranking *order, uint32_t cell, uint32_t priority,
                                      bool is_decided) {
    uint32_t rank = order->is_banded ? priority >> (12 - BANDED_PRIORITY_BITS) << BANDED_NOISE_BITS
                                     : priority << NOISE_BITS;
    uint32_t key = rank << PLACE_BITS | order->tiebreaks[cell] | (0 - (uint32_t)is_decided);
    order->open_count += (uint32_t)(order->keys[cell] == CLOSED) - (uint32_t)(key == CLOSED);
    order->keys[cell] = key;
    bits_add(order->stale_groups, cell / GROUP);
}

// It takes effect when the cell's priority is next set.
static inline void ranking_set_band(ranking *order, uint32_t cell, uint32_t band) {
    uint32_t low_bits = PLACE_BITS + BANDED_NOISE_BITS;
    uint32_t *tiebreak = &order->tiebreaks[cell];
    if (*tiebreak != CLOSED) {
        *tiebreak = band << (low_bits + BANDED_PRIORITY_BITS) | *tiebreak % (1U << low_bits);
    }
}

static ALWAYS_INLINE uint32_t lowest_of_group(const uint32_t *keys) {
    uint32_t lowest = CLOSED;
    for (uint32_t i = 0; i < GROUP; i++) {
        lowest = MIN(lowest, keys[i]);
    }
    return lowest;
}

// Some cell must be open.
static ALWAYS_INLINE uint32_t ranking_first(ranking *order) {
    uint32_t best = 0;
    for (uint32_t league = 0; league < order->league_count; league++) {
        uint64_t stale = order->stale_groups[league];
        if (stale != 0) {
            uint32_t *group_keys = order->group_keys + (size_t)league * GROUP;
            const uint32_t *keys = order->keys + (size_t)league * LEAGUE;
            for (; stale != 0; stale &= stale - 1) {
                size_t group = lowest_bit(stale);
                group_keys[group] = lowest_of_group(keys + group * GROUP);
            }
            order->league_keys[league] = lowest_of_group(group_keys);
            order->stale_groups[league] = 0;
        }
        if (order->league_keys[league] >> PLACE_BITS < order->league_keys[best] >> PLACE_BITS) {
            best = league;
        }
    }
    return best * LEAGUE + (order->league_keys[best] % LEAGUE ^ order->place_mask);
}

#endif
