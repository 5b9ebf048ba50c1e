#include "constraints/leans.h"

// No product of weights and other leans makes up for this one.
enum { LEAN_OF_ZERO = INT16_MIN };

// Halving and doubling are exact, so this is the same on every platform.
int32_t wfci_lean_of(double factor) {
    if (factor == 0) {
        return LEAN_OF_ZERO;
    }
    int32_t octave = 0;
    for (; factor >= 2 && octave < 32; octave++) {
        factor /= 2;
    }
    for (; factor < 1 && octave > -32; octave--) {
        factor *= 2;
    }
    return (octave - 16) * 256 + (int32_t)fixed_log2((uint32_t)(MAX(1, MIN(factor, 2)) * 65536));
}

void wfci_add_leans(const wfc_model *model, const uint16_t *affinities, int32_t lean,
                    const uint64_t *domain, int32_t *leans) {
    FOR_EACH_BIT (state, domain, model->tables.word_count) {
        leans[state] += lean * affinities[state] / 256;
    }
}

uint16_t *wfci_affinities(wfc_solver *solver, uint32_t set) {
    const wfc_model *model = solver->model;
    uint32_t volume = MAX(model_volume(model), 1);
    uint16_t *affinities = wfci_allocate(&solver->memory, model->state_count, sizeof(uint16_t));
    for (uint32_t state = 0; affinities != NULL && state < model->state_count; state++) {
        uint32_t covered = 0;
        for (uint32_t offset = 0; offset < volume; offset++) {
            covered += bits_has(set_mask(&solver->base.limits, set, offset), state);
        }
        affinities[state] =
            (uint16_t)((256 * covered * (uint32_t)model->extent[0] + volume - 1) / volume);
    }
    return affinities;
}

// Any lean keeps the product within 64 bits, and is strong enough to decide every choice.
static uint64_t leaned(uint32_t target, uint16_t affinity, int32_t lean) {
    if (lean == NOT_MATCHED) {
        return affinity == 0 ? target : 0;
    }
    int32_t exponent = MAX(-10 * 256, MIN(lean * affinity / 256, 10 * 256));
    return (uint64_t)target * fixed_exp2((uint32_t)(exponent + 20 * 256)) >> 16;
}

bool wfci_retarget(wfc_solver *solver, const uint16_t *affinities, int32_t lean) {
    const wfc_model *model = solver->model;
    const uint32_t *old = solver->watchers.targets;
    uint32_t *targets = wfci_allocate(&solver->memory, model->state_count, sizeof(uint32_t));
    if (targets == NULL) {
        return false;
    }
    uint64_t total = 1;
    for (uint32_t state = 0; state < model->state_count; state++) {
        total += leaned(old[state], affinities[state], lean);
    }
    for (uint32_t state = 0; state < model->state_count; state++) {
        uint64_t share = leaned(old[state], affinities[state], lean);
        targets[state] = share == 0 ? 0 : (uint32_t)MAX(share * WEIGHT_TOTAL / total, 1);
    }
    if (old != model->weights) {
        wfci_release(&solver->memory, (void *)old);
    }
    solver->watchers.targets = targets;
    return true;
}
