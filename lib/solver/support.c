#include "solver/support.h"

uint64_t *wfci_support_allocate(const wfc_model *model, heap *memory) {
    const tables *table = &model->tables;
    uint64_t words = (uint64_t)model->direction_count * table->word_count;
    return wfci_allocate(memory, words + table->by_state.flag_words, sizeof(uint64_t));
}

void wfci_support_gather(const wfc_model *model, const uint64_t *domain, uint64_t *allowed) {
    gather_any(model, domain, allowed);
}
