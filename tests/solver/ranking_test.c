#include "base/random.h"
#include "solver/ranking.h"
#include "support/support.h"

#include <string.h>

enum { DIVISIONS = 2, LEAGUES = DIVISIONS * GROUP, CELLS = LEAGUES * LEAGUE, ENTRANTS = 500 };

Test(ranking, gives_cells_by_priority_and_then_by_number_across_divisions) {
    static uint32_t tiebreaks[CELLS];
    static uint32_t keys[CELLS];
    static uint32_t group_keys[CELLS / GROUP];
    static uint64_t stale_groups[LEAGUES];
    static division divisions[DIVISIONS];
    ranking order = {.league_count = LEAGUES,
                     .tiebreaks = tiebreaks,
                     .keys = keys,
                     .group_keys = group_keys,
                     .divisions = divisions,
                     .stale_groups = stale_groups};
    memset(keys, 0xFF, sizeof keys);
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        tiebreaks[cell] = cell % LEAGUE;
        ranking_set(&order, cell, 0, true);
    }
    for (uint32_t cell = 0; cell < CELLS; cell += CELLS / ENTRANTS) {
        ranking_set(&order, cell, (uint32_t)(scramble(cell) % 7), false);
    }
    for (uint32_t priority = 0; priority < 7; priority++) {
        for (uint32_t cell = 0; cell < CELLS; cell += CELLS / ENTRANTS) {
            if (scramble(cell) % 7 == priority) {
                cr_assert_eq(ranking_first(&order), cell);
                ranking_set(&order, cell, 0, true);
            }
        }
    }
    cr_assert_eq(order.open_count, 0);
}
