#include "model/tables.h"

#include "base/bits.h"
#include "model/model.h"

wfc_status wfci_tables_build(wfc_model *model, wfc_error *error) {
    (void)error;
    model->tables.word_count = words_for(model->state_count);
    return WFC_OK;
}
