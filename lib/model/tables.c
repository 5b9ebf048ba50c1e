#include "model/tables.h"

#include "model/entropy.h"
#include "model/model.h"

static uint32_t padded_word_count(uint32_t state_count) {
    uint32_t words = words_for(state_count);
    return words <= 2 ? words : words <= 4 ? 4 : (words + 7) / 8 * 8;
}

// Each state doubles the entries of its nibble: those without it, and the same with it.
static void add_state_to_nibble(wfc_model *model, uint32_t state, size_t row_words) {
    tables *made = &model->tables;
    size_t first = (size_t)(state / 4) * 16;
    size_t bit = (size_t)1 << state % 4;
    uint64_t *own = made->nibble_rows + (first + bit) * row_words;
    for (uint32_t direction = 0; direction < model->direction_count; direction++) {
        add_side(model, side_of(model, state, direction), own + direction * made->word_count);
    }
    made->nibble_measures[first + bit] = made->measures[state];
    for (size_t entry = first + 1; entry < first + bit; entry++) {
        const uint64_t *without = made->nibble_rows + entry * row_words;
        uint64_t *with = made->nibble_rows + (entry + bit) * row_words;
        for (size_t i = 0; i < row_words; i++) {
            with[i] = without[i] | own[i];
        }
        made->nibble_measures[entry + bit] = made->nibble_measures[entry] + made->measures[state];
    }
}

wfc_status wfci_tables_build(wfc_model *model, wfc_error *error) {
    tables *made = &model->tables;
    made->word_count = padded_word_count(model->state_count);
    made->measures = wfci_allocate(&model->memory, model->state_count, sizeof(uint64_t));
    if (made->measures == NULL) {
        return out_of_memory(&model->memory, error);
    }
    for (uint32_t state = 0; state < model->state_count; state++) {
        made->measures[state] = measure_of(model->weights[state]);
    }
    if (made->word_count > MAX_TABLE_WORDS || model->direction_count > MAX_TABLE_DIRECTIONS) {
        return WFC_OK;
    }
    size_t row_words = (size_t)made->word_count * model->direction_count;
    uint64_t entries = (uint64_t)((model->state_count + 7) / 8) * 2 * 16;
    made->nibble_rows = wfci_allocate_zeroed(&model->memory, entries, row_words * sizeof(uint64_t));
    made->nibble_measures = wfci_allocate_zeroed(&model->memory, entries, sizeof(uint64_t));
    if (made->nibble_rows == NULL || made->nibble_measures == NULL) {
        return out_of_memory(&model->memory, error);
    }
    for (uint32_t state = 0; state < model->state_count; state++) {
        add_state_to_nibble(model, state, row_words);
    }
    return WFC_OK;
}
