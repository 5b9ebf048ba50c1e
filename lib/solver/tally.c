#include "solver/tally.h"

#include "base/random.h"

// As leans: for each standard deviation of shortfall, and the most for one state.
static const int32_t STRENGTH = 700;
static const int32_t MAX_LEAN = 120 * 256;

// How many steps ahead a state answers for what it brings, and the shortfall, in standard
// deviations, from which a state is planted.
static const uint32_t LOOKS = 2;
static const int32_t DIRE_NEED = 2;
static const uint32_t PLANTING_ODDS = 4;
static const uint32_t PLANTING_TRIES = 16;

// The leans stand until this many cells are decided, or more if they take longer to work out.
static const uint32_t LEAST_PERIOD = 32;
static const uint32_t STEPS_PER_CELL = 32;

// In 256ths: the drift from which a region is watched, that from which it is held back, and how
// much more brings the full strength.
static const uint32_t WATCHED_DRIFT = 70;
static const uint32_t FREE_DRIFT = 56;

static const uint32_t DRIFT_SPAN = 32;
// The cells over which it sets in. Any sooner, and new features would line up along the margin.
static const uint32_t RAMP = 1024;

// The leans of a side's states, by their weights.
typedef struct side_lean {
    int64_t sum;
    int32_t weight, mean;
} side_lean;

bool wfci_tally_reserve(tally *counts, const region *area, uint32_t cell_count) {
    const wfc_model *model = area->board->model;
    heap *memory = area->memory;
    return wfci_reserve_blank(memory, &counts->placed, model->state_count, sizeof(uint32_t)) &&
           wfci_reserve_blank(memory, &counts->own_leans, model->state_count, sizeof(int32_t)) &&
           wfci_reserve_blank(memory, &counts->leans, model->state_count, sizeof(int32_t)) &&
           wfci_reserve_blank(memory, &counts->side_leans, model->side_count, sizeof(side_lean)) &&
           wfci_reserve_blank(memory, &counts->counted, cell_count, sizeof(uint16_t));
}

void wfci_tally_reset(tally *counts, const region *area, const uint32_t *targets) {
    counts->targets = targets;
    counts->total = counts->cells_to_go = 0;
    counts->neediest = UNDECIDED;
    memset(counts->placed, 0, area->board->model->state_count * sizeof(uint32_t));
}

static void count_state(tally *counts, uint32_t cell, uint16_t state) {
    bool is_counted = state != UNDECIDED && counts->targets[state] != 0;
    counts->counted[cell] = is_counted ? state : UNDECIDED;
    if (is_counted) {
        counts->placed[state]++;
        counts->total++;
        counts->cells_to_go -= counts->cells_to_go > 0;
    }
}

void wfci_tally_add(tally *counts, const region *area, uint32_t first, uint32_t end) {
    for (uint32_t cell = first; cell < end; cell++) {
        bool is_decided = area->roles[cell] >= ROLE_DECIDED;
        count_state(counts, cell,
                    is_decided ? area->board->states[area->board_cells[cell]] : UNDECIDED);
    }
    counts->loaded = counts->total;
}

void wfci_tally_update(tally *counts, const region *area, uint32_t cell) {
    if (counts->counted[cell] != UNDECIDED) {
        counts->placed[counts->counted[cell]]--;
        counts->total--;
    }
    count_state(counts, cell, region_state(area, cell));
}

// In 256ths: the share of the counted cells that would have to change to match the targets. One
// of each state is let off, or a large model would seem to drift by chance alone.
static uint32_t drift_of(const tally *counts, const wfc_model *model) {
    uint64_t excess = 0;
    for (uint32_t state = 0; state < model->state_count; state++) {
        uint64_t expected = (uint64_t)counts->total * counts->targets[state] + WEIGHT_TOTAL;
        uint64_t placed = (uint64_t)counts->placed[state] * WEIGHT_TOTAL;
        excess += placed - MIN(placed, expected);
    }
    return (uint32_t)(excess / (WEIGHT_TOTAL / 256) / MAX(counts->total, 1));
}

bool wfci_tally_has_drifted(const tally *counts, const wfc_model *model) {
    return drift_of(counts, model) > WATCHED_DRIFT;
}

// In 256ths. It sets in gently, or the blocks that are held back would stand out from the rest.
static int32_t gain_against_drift(const tally *counts, const wfc_model *model) {
    uint32_t drift = MAX(drift_of(counts, model), FREE_DRIFT);
    uint32_t part = MIN((drift - FREE_DRIFT) * 256 / DRIFT_SPAN, 256);
    uint32_t grown = MIN(counts->total - MIN(counts->total, counts->loaded), RAMP) * 256 / RAMP;
    return (int32_t)(part * part / 256 * grown / 256 * grown / 256);
}

// In proportion to (expected - placed) / sqrt(expected + 4): the shortfall in standard deviations.
static int32_t own_lean(const tally *counts, uint32_t state) {
    // Counts are in 16ths here, and so their root is in 4ths.
    int64_t expected = (int64_t)counts->total * counts->targets[state] / (WEIGHT_TOTAL / 16);
    int64_t shortfall = expected - (int64_t)counts->placed[state] * 16;
    int64_t deviation = fixed_root((uint32_t)MIN(expected + (int64_t)4 * 16, UINT32_MAX));
    int64_t lean = shortfall * STRENGTH / (deviation * 4);
    return (int32_t)MAX(-MAX_LEAN, MIN(lean, MAX_LEAN));
}

// Returns how many steps it took.
static uint64_t average_over_sides(tally *counts, const wfc_model *model) {
    uint64_t steps = 0;
    for (uint32_t side = 0; side < model->side_count; side++) {
        side_reader parts = read_side(model, side);
        uint32_t base = base_of(parts.own);
        side_lean total = base != NO_SIDE ? counts->side_leans[base] : (side_lean){.weight = 1};
        for (const span *part = parts.own.next; part != parts.own.end; part++) {
            FOR_EACH_BIT (bit, &part->bits, 1) {
                uint32_t state = part->word * 64 + bit;
                int32_t weight =
                    (int32_t)model->weights[state] * (spans_have(parts.base, state) ? -1 : 1);
                total.sum += (int64_t)weight * counts->leans[state];
                total.weight += weight;
                steps++;
            }
        }
        total.mean = (int32_t)(total.sum / total.weight);
        counts->side_leans[side] = total;
    }
    return steps;
}

// Most cells are forced and never chosen, so a state also answers for the neighbours that it
// brings.
static uint64_t look_ahead(tally *counts, const wfc_model *model) {
    uint64_t steps = average_over_sides(counts, model);
    const uint32_t *side = model->sides;
    int32_t axis_count = (int32_t)MAX(model->direction_count / 2, 1);
    for (uint32_t state = 0; state < model->state_count; state++) {
        int32_t ahead = 0;
        for (uint32_t i = 0; i < model->direction_count; i++) {
            ahead += counts->side_leans[*side++].mean;
        }
        counts->leans[state] = counts->own_leans[state] + ahead / axis_count;
    }
    return steps + model->state_count;
}

void wfci_tally_refresh(tally *counts, const wfc_model *model, bool only_holds_drift,
                        effort *spent) {
    if (counts->cells_to_go > 0) {
        return;
    }
    int32_t gain = only_holds_drift ? gain_against_drift(counts, model) : 256;
    int32_t most = DIRE_NEED * STRENGTH;
    counts->neediest = UNDECIDED;
    for (uint32_t state = 0; state < model->state_count; state++) {
        int32_t lean = counts->leans[state] = counts->own_leans[state] =
            own_lean(counts, state) * gain / 256;
        counts->neediest = lean > most ? state : counts->neediest;
        most = MAX(most, lean);
    }
    uint64_t steps = 0;
    for (uint32_t look = 0; look < LOOKS; look++) {
        steps += look_ahead(counts, model);
    }
    counts->cells_to_go =
        (uint32_t)MAX(LEAST_PERIOD, steps / STEPS_PER_CELL) * (only_holds_drift ? 4 : 1);
    spent->work += steps / 16;
}

uint32_t wfci_tally_cell_to_plant(const tally *counts, const region *area, uint64_t *random) {
    if (counts->neediest == UNDECIDED || random_below(random, PLANTING_ODDS) != 0) {
        return NO_CELL;
    }
    uint32_t best = NO_CELL;
    uint32_t lowest_key = CLOSED;
    for (uint32_t i = 0; i < PLANTING_TRIES; i++) {
        uint32_t cell = random_below(random, area->count);
        if (area->order.keys[cell] < lowest_key &&
            bits_has(region_domain(area, cell), counts->neediest)) {
            best = cell;
            lowest_key = area->order.keys[cell];
        }
    }
    return best;
}
