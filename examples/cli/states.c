#include "states.h"

#include "values.h"

char *name_state(const source *from, uint32_t state) {
    return wfc_model_pattern_size(from->model) > 1
               ? format_text("%u", state)
               : spell_value(from->legend, *wfc_model_state_values(from->model, state));
}

void measure_state(const wfc_model *model, uint32_t extent[3]) {
    extent[0] = extent[1] = wfc_model_pattern_size(model);
    extent[2] = wfc_model_lattice(model) == WFC_LATTICE_CUBIC ? extent[0] : 1;
}

double *list_shares(const wfc_model *model) {
    uint32_t count = wfc_model_state_count(model);
    double total = 0;
    for (uint32_t state = 0; state < count; state++) {
        total += wfc_model_state_weight(model, state);
    }
    double *shares = allocate(count, sizeof *shares);
    for (uint32_t state = 0; state < count; state++) {
        shares[state] = 100 * (wfc_model_state_weight(model, state) / total);
    }
    return shares;
}
