#include "solver/tally.h"

static const uint32_t DRIFT_PERCENT = 28;
static const uint32_t STRENGTH = 369;
static const uint32_t MAX_LEAN = 12 * 256;

bool wfci_tally_reserve(tally *counts, const region *area, uint32_t cell_count) {
    return wfci_reserve(area->memory, &counts->placed, area->board->model->state_count,
                        sizeof(uint32_t)) &&
           wfci_reserve(area->memory, &counts->counted, cell_count, sizeof(uint16_t));
}

void wfci_tally_reset(tally *counts, const region *area, const uint32_t *targets) {
    counts->targets = targets;
    counts->total = 0;
    memset(counts->placed, 0, area->board->model->state_count * sizeof(uint32_t));
}

static void count_state(tally *counts, uint32_t cell, uint16_t state) {
    bool is_counted = state != UNDECIDED && counts->targets[state] != 0;
    counts->counted[cell] = is_counted ? state : UNDECIDED;
    if (is_counted) {
        counts->placed[state]++;
        counts->total++;
    }
}

void wfci_tally_add(tally *counts, const region *area, uint32_t first, uint32_t end) {
    for (uint32_t cell = first; cell < end; cell++) {
        bool is_decided = area->roles[cell] >= ROLE_DECIDED;
        count_state(counts, cell,
                    is_decided ? area->board->states[area->board_cells[cell]] : UNDECIDED);
    }
}

void wfci_tally_update(tally *counts, const region *area, uint32_t cell) {
    if (counts->counted[cell] != UNDECIDED) {
        counts->placed[counts->counted[cell]]--;
        counts->total--;
    }
    count_state(counts, cell, region_state(area, cell));
}

bool wfci_tally_has_drifted(const tally *counts, const wfc_model *model) {
    uint64_t excess = 0;
    for (uint32_t state = 0; state < model->state_count; state++) {
        uint64_t expected = (uint64_t)counts->total * counts->targets[state];
        uint64_t placed = (uint64_t)counts->placed[state] * WEIGHT_TOTAL;
        excess += placed - MIN(placed, expected);
    }
    return excess / WEIGHT_TOTAL * 100 > (uint64_t)counts->total * DRIFT_PERCENT;
}

// The factor is exp((expected - placed) / sqrt(expected + 4)): the shortfall in standard
// deviations.
int32_t wfci_tally_lean(const tally *counts, uint32_t state) {
    // Counts are in 16ths here, and so their root is in 4ths.
    int64_t expected = (int64_t)counts->total * counts->targets[state] / (WEIGHT_TOTAL / 16);
    int64_t shortfall = expected - (int64_t)counts->placed[state] * 16;
    int64_t deviation = fixed_root((uint32_t)MIN(expected + 4 * 16, UINT32_MAX));
    int64_t lean = shortfall * STRENGTH / (deviation * 4);
    return (int32_t)MAX(-(int64_t)MAX_LEAN, MIN(lean, MAX_LEAN));
}
