// Effort is counted in work and never in time, so that it is the same on every machine.
#ifndef WFC_SOLVER_EFFORT_H
#define WFC_SOLVER_EFFORT_H

#include "model/model.h"

typedef struct effort {
    uint64_t work;
    uint64_t pause_at; // Every loop that can be long stops here, and can go on later.
    uint64_t pause_at_decision;
    uint64_t decisions, contradictions, repairs;
} effort;

static inline bool may_go_on(const effort *spent) {
    return spent->work < spent->pause_at;
}

// The work of one pass over a domain.
static inline uint32_t domain_cost(uint32_t words) {
    return 1 + words / 8;
}

#endif
