#include "solver/choice.h"

#include "base/random.h"

bool wfci_chooser_reserve(chooser *picker, const region *area, uint32_t cell_count) {
    uint32_t state_count = area->board->model->state_count;
    return wfci_reserve(area->memory, &picker->leans, state_count, sizeof(int32_t)) &&
           wfci_reserve(area->memory, &picker->weights, state_count, sizeof(uint32_t)) &&
           wfci_tally_reserve(&picker->counts, area, cell_count);
}

static uint32_t draw(const uint64_t *domain, uint32_t words, const uint32_t *weights,
                     uint64_t *random) {
    uint32_t total = 0;
    FOR_EACH_BIT (state, domain, words) {
        total += weights[state];
    }
    uint32_t bonus = total == 0;
    uint32_t left = random_below(random, bonus ? bits_count(domain, words) : total);
    FOR_EACH_BIT (state, domain, words) {
        if (left < weights[state] + bonus) {
            return state;
        }
        left -= weights[state] + bonus;
    }
    return 0;
}

// The heaviest state gets 2^16, so that the sum of any number of them fits.
static void weigh_by_leans(chooser *picker, const wfc_model *model, const uint64_t *domain) {
    uint32_t words = model->tables.word_count;
    int32_t highest = INT32_MIN;
    FOR_EACH_BIT (state, domain, words) {
        if (model->weights[state] != 0) {
            picker->leans[state] += (int32_t)fixed_log2(model->weights[state]);
            highest = MAX(highest, picker->leans[state]);
        }
    }
    FOR_EACH_BIT (state, domain, words) {
        int32_t exponent =
            model->weights[state] == 0 ? -1 : picker->leans[state] - highest + 16 * 256;
        picker->weights[state] = exponent < 0 ? 0 : fixed_exp2((uint32_t)exponent);
    }
}

uint32_t wfci_choose_state(chooser *picker, const region *area, uint32_t cell, const watchers *all,
                           uint64_t *random) {
    const wfc_model *model = area->board->model;
    const uint64_t *domain = region_domain(area, cell);
    if (!picker->is_matching && all->constraints == NULL) {
        return draw(domain, area->words, model->weights, random);
    }

    FOR_EACH_BIT (state, domain, area->words) {
        picker->leans[state] = picker->is_matching ? picker->counts.leans[state] : 0;
    }
    FOR_EACH_CONSTRAINT (each, all, lean) {
        each->type->lean(each, area->board_cells[cell], domain, picker->leans);
    }
    weigh_by_leans(picker, model, domain);
    return draw(domain, area->words, picker->weights, random);
}
