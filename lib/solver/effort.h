// Effort is counted in work and never in time, so that it is the same on every machine.
#ifndef WFC_SOLVER_EFFORT_H
#define WFC_SOLVER_EFFORT_H

#include <stdbool.h>
#include <stdint.h>

typedef struct effort {
    uint64_t work, decisions, contradictions, repairs;
    uint64_t pause_at;          // Every loop that can be long stops here, and can go on later.
    uint64_t pause_at_decision; // When it is reached, pause_at becomes 0.
    uint64_t lent_work, lent_decisions; // The counts when this was last lent a budget.
} effort;

static inline bool may_go_on(const effort *spent) {
    return spent->work < spent->pause_at;
}

// The work of one pass over a domain.
static inline uint32_t domain_cost(uint32_t words) {
    return 1 + words / 8;
}

// Gives a worker its part of what is left of a budget.
static inline void lend_effort(const effort *whole, effort *part, uint32_t parts) {
    bool counts_decisions = whole->pause_at_decision != UINT64_MAX;
    part->lent_work = part->work;
    part->lent_decisions = part->decisions;
    part->contradictions = part->repairs = 0;
    part->pause_at = part->work + (whole->pause_at - whole->work + parts - 1) / parts;
    part->pause_at_decision = counts_decisions
                                  ? part->decisions + whole->pause_at_decision - whole->decisions
                                  : UINT64_MAX;
}

static inline void collect_effort(effort *whole, const effort *part) {
    whole->work += part->work - part->lent_work;
    whole->decisions += part->decisions - part->lent_decisions;
    whole->contradictions += part->contradictions;
    whole->repairs += part->repairs;
    if (part->pause_at == 0) {
        whole->pause_at = 0;
    }
}

#endif
