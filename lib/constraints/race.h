// Finds out whether some sites are joined, by flooding from all of them in turn, one site at a
// time. Floods that meet become one. So the cost is that of the short way round, or of the smaller
// part, and not that of the map.
//
// It follows the exits that a site both can have and is known to have.
#ifndef WFC_CONSTRAINTS_RACE_H
#define WFC_CONSTRAINTS_RACE_H

#include "constraints/sites.h"

// A list of sites, linked through the race's `next`.
typedef struct chain {
    uint32_t first, last;
} chain;

typedef struct flood {
    uint32_t parent; // Itself, until it has joined another.
    uint32_t origin; // The caller's.
    chain visited, waiting;
} flood;

typedef struct race_mark {
    uint32_t flood; // Counted over all races, so that no race has to clear the marks.
    uint32_t next;
} race_mark;

typedef struct race {
    race_mark *marks; // By site.
    flood *floods;
    uint32_t *runners; // The floods that may still be spreading.
    uint32_t first_flood, flood_count;
    uint32_t runner_count, turn;
    uint32_t spreading_count;
    bool has_met;
} race;

// False if the memory ran out.
bool wfci_race_init(race *floods, const site_rule *rule);
void wfci_race_relocate(race *floods, const heap_copy *copy);

void wfci_race_begin(race *floods, const site_rule *rule);
void wfci_race_enter(race *floods, uint32_t site, uint32_t origin);

// Runs until a flood has filled its part, and returns it. NULL once at most one is still spreading,
// or with `stops_on_meeting`, once two have met.
const flood *wfci_race_run(race *floods, const site_rule *rule, bool stops_on_meeting,
                           effort *spent);

#endif
