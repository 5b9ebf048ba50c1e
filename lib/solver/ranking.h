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

// The round above leagues, for a region such as a graph that is too large for one.
typedef struct division {
    uint32_t keys[GROUP]; // Each league's lowest, with the league's place for the cell's.
    uint32_t lowest;
    uint64_t stale_leagues;
} division;

typedef struct ranking {
    bool is_banded;
    uint32_t league_count;
    uint32_t open_count;
    uint32_t place_mask;  // Turns a cell's place into what its key holds, and back.
    uint32_t *tiebreaks;  // By cell: the key's low bits, or CLOSED for a cell never to be chosen.
    uint32_t *keys;       // By cell, padded with CLOSED to a whole group.
    uint32_t *group_keys; // Padded with CLOSED to a whole league.
    division *divisions;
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
    if (order->league_count > 1) {
        bits_add(&order->divisions[cell / LEAGUE / GROUP].stale_leagues, cell / LEAGUE % GROUP);
    }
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

// Returns the league's lowest key.
static ALWAYS_INLINE uint32_t replay_league(ranking *order, size_t league) {
    uint32_t *group_keys = order->group_keys + league * GROUP;
    const uint32_t *keys = order->keys + league * LEAGUE;
    for (uint64_t stale = order->stale_groups[league]; stale != 0; stale &= stale - 1) {
        size_t group = lowest_bit(stale);
        group_keys[group] = lowest_of_group(keys + group * GROUP);
    }
    order->stale_groups[league] = 0;
    return lowest_of_group(group_keys);
}

// Of the leagues that tie but for places, the first.
static ALWAYS_INLINE uint32_t best_league(ranking *order) {
    uint32_t best = 0;
    for (uint32_t i = 0; i < words_for(order->league_count); i++) {
        division *each = &order->divisions[i];
        if (each->stale_leagues != 0) {
            FOR_EACH_BIT (place, &each->stale_leagues, 1) {
                each->keys[place] =
                    replay_league(order, i * GROUP + place) / LEAGUE * LEAGUE | place;
            }
            each->lowest = lowest_of_group(each->keys);
            each->stale_leagues = 0;
        }
        best = each->lowest / LEAGUE < order->divisions[best].lowest / LEAGUE ? i : best;
    }
    return best * GROUP + order->divisions[best].lowest % GROUP;
}

// Some cell must be open.
static ALWAYS_INLINE uint32_t ranking_first(ranking *order) {
    uint32_t league = order->league_count > 1 ? best_league(order) : 0;
    return league * LEAGUE + (replay_league(order, league) % LEAGUE ^ order->place_mask);
}

#endif
