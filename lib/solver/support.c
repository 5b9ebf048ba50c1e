#include "solver/support.h"

bool wfci_support_init(support *work, const wfc_model *model, heap *memory) {
    uint64_t directions = model->direction_count;
    work->allowed = wfci_allocate(memory, directions * model->tables.word_count, sizeof(uint64_t));
    if (model->tables.nibble_rows != NULL) {
        return work->allowed != NULL;
    }
    work->side_directions = wfci_allocate_zeroed(memory, model->side_count, sizeof(uint64_t));
    work->sides_met = wfci_allocate(memory, directions * model->state_count + 1, sizeof(uint32_t));
    return work->allowed != NULL && work->side_directions != NULL && work->sides_met != NULL;
}

uint64_t wfci_support_gather(support *work, const wfc_model *model, const uint64_t *domain) {
    return gather_any(work, model, domain);
}
