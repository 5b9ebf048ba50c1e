#include "model/tables.h"

#include "model/entropy.h"
#include "model/model.h"

#include <string.h>

static uint32_t padded_word_count(uint32_t state_count) {
    uint32_t words = words_for(state_count);
    return words <= 2 ? words : words <= 4 ? 4 : (words + 7) / 8 * 8;
}

static void fill_state_row(const wfc_model *model, uint32_t state, uint64_t *row) {
    for (uint32_t direction = 0; direction < model->direction_count; direction++) {
        add_side(model, side_of(model, state, direction), row);
        row += model->tables.word_count;
    }
}

// Each state doubles the entries of its byte: those without it, and the same with it.
static void add_state_to_byte(wfc_model *model, uint32_t state, size_t row_words) {
    tables *made = &model->tables;
    uint64_t own[MAX_TABLE_WORDS * MAX_TABLE_DIRECTIONS] = {0};
    fill_state_row(model, state, own);
    size_t first = (size_t)(state / 8) * 256;
    size_t bit = (size_t)1 << state % 8;
    if (bit == 1) {
        made->byte_measures[first] = 0;
        memset(made->byte_rows + first * row_words, 0, row_words * sizeof(uint64_t));
    }
    for (size_t entry = first; entry < first + bit; entry++) {
        const uint64_t *without = made->byte_rows + entry * row_words;
        uint64_t *with = made->byte_rows + (entry + bit) * row_words;
        for (size_t i = 0; i < row_words; i++) {
            with[i] = without[i] | own[i];
        }
        made->byte_measures[entry + bit] = made->byte_measures[entry] + made->measures[state];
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
        return wfci_marks_build(model) ? WFC_OK : out_of_memory(&model->memory, error);
    }
    size_t row_words = (size_t)made->word_count * model->direction_count;
    uint64_t entries = (uint64_t)((model->state_count + 7) / 8) * 256;
    made->byte_rows = wfci_allocate(&model->memory, entries, row_words * sizeof(uint64_t));
    made->byte_measures = wfci_allocate(&model->memory, entries, sizeof(uint64_t));
    if (made->byte_rows == NULL || made->byte_measures == NULL) {
        return out_of_memory(&model->memory, error);
    }
    for (uint32_t state = 0; state < model->state_count; state++) {
        add_state_to_byte(model, state, row_words);
    }
    return WFC_OK;
}
