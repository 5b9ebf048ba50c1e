#include "model/model.h"

void wfc_model_destroy(wfc_model *model) {
    if (model != NULL && drop_reference(&model->references)) {
        wfci_heap_close(&model->memory);
    }
}

uint32_t wfc_model_state_count(const wfc_model *model) {
    return model->state_count;
}
