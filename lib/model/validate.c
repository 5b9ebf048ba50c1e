#include "model/validate.h"

#include "model/order.h"
#include "model/transform.h"

static bool has_valid_label(const wfc_model *draft, uint32_t state) {
    return draft->labels == NULL ||
           (draft->names[draft->names_size - 1] == '\0' &&
            draft->labels[state].name < draft->names_size &&
            draft->labels[state].variant <= highest_bit(every_transform(draft->lattice)));
}

static bool has_valid_keys(const wfc_model *draft, uint32_t state) {
    for (uint32_t direction = 0; draft->keys && direction < draft->direction_count; direction++) {
        uint32_t key = *key_of(draft, state, direction);
        if (key != NO_KEY && key >= key_bound(draft)) {
            return false;
        }
    }
    return true;
}

wfc_status wfci_validate_states(const wfc_model *draft, wfc_error *error) {
    uint32_t volume = model_volume(draft);
    uint64_t total = 0;
    for (uint32_t state = 0; state < draft->state_count; state++) {
        const uint32_t *values = &draft->values[state * volume];
        if (state > 0 && compare_boxes(values - volume, values, volume) >= 0) {
            return inconsistent("values", error);
        }
        if (draft->levels[state] > every_level(draft)) {
            return inconsistent("levels", error);
        }
        if (!has_valid_keys(draft, state)) {
            return inconsistent("keys", error);
        }
        if (!has_valid_label(draft, state)) {
            return inconsistent("tile names", error);
        }
        total += draft->weights[state];
    }
    // Rounding moves each weight by less than 1.
    bool is_scaled =
        total + draft->state_count >= WEIGHT_TOTAL && total <= WEIGHT_TOTAL + draft->state_count;
    return is_scaled ? WFC_OK : inconsistent("weights", error);
}
