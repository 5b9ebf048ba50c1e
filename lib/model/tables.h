// What a model works out ahead so that propagation is fast. None of it is saved.
#ifndef WFC_MODEL_TABLES_H
#define WFC_MODEL_TABLES_H

#include <wfc/model.h>

typedef struct tables {
    uint32_t word_count; // Of a domain.
} tables;

// The last step in making any model.
wfc_status wfci_tables_build(wfc_model *model, wfc_error *error);

#endif
