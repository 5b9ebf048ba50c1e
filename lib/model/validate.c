#include "model/validate.h"

#include "model/order.h"
#include "model/transform.h"

static bool has_valid_label(const wfc_model *draft, uint32_t state) {
    return draft->labels == NULL ||
           (draft->names[draft->names_size - 1] == '\0' &&
            draft->labels[state].name < draft->names_size &&
            draft->labels[state].variant <= highest_bit(every_transform(draft->lattice)));
}

wfc_status wfci_validate_states(const wfc_model *draft, wfc_error *error) {
    uint32_t volume = model_volume(draft);
    uint64_t total = 0;
    for (uint32_t state = 0; state < draft->state_count; state++) {
        const uint32_t *values = &draft->values[state * volume];
        if (state > 0 && compare_boxes(values - volume, values, volume) >= 0) {
            return inconsistent("values", error);
        }
        if (draft->levels[state] >= (uint32_t)LEVEL_SEAM << (draft->extent[0] - 1)) {
            return inconsistent("levels", error);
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

static bool has_valid_spans(const wfc_model *draft, uint32_t side, uint32_t span_count) {
    uint32_t first = draft->first_span[side];
    uint32_t end = draft->first_span[side + 1];
    bool is_valid = first <= end && end <= span_count;
    for (uint32_t i = first; is_valid && i < end; i++) {
        span part = draft->spans[i];
        is_valid = part.bits != 0 && (i == first || part.word > draft->spans[i - 1].word) &&
                   (uint64_t)part.word * 64 + highest_bit(part.bits) < draft->state_count;
    }
    return is_valid;
}

// The states that share each side of one direction, as linked lists.
typedef struct owners {
    uint32_t *first; // By side: a state plus one, or 0.
    uint32_t *next;  // By state: likewise.
    uint32_t
        *checked; // By side of the opposite direction: the last list that it was found to hold.
} owners;

// Whether `neighbor` allows, in `direction`, every state of a list.
static bool allows_all(const wfc_model *draft, const owners *lists, uint32_t list,
                       uint32_t neighbor, uint32_t direction) {
    uint32_t *checked =
        &lists->checked[draft->sides[neighbor * draft->direction_count + direction]];
    for (uint32_t link = list; *checked != list && link != 0; link = lists->next[link - 1]) {
        if (!wfc_model_allows(draft, neighbor, direction, link - 1)) {
            return false;
        }
    }
    *checked = list;
    return true;
}

// Whether each state that a state allows in a direction allows it in turn. Going by sides and not
// by pairs of states keeps this near linear where many states share a side.
static bool is_mutual(const wfc_model *draft, uint32_t direction, const owners *lists) {
    for (uint32_t side = 0; side < draft->side_count; side++) {
        lists->first[side] = lists->checked[side] = 0;
    }
    for (uint32_t state = 0; state < draft->state_count; state++) {
        uint32_t *first = &lists->first[draft->sides[state * draft->direction_count + direction]];
        lists->next[state] = *first;
        *first = state + 1;
    }
    for (uint32_t side = 0; side < draft->side_count; side++) {
        uint32_t list = lists->first[side];
        for (uint32_t i = draft->first_span[side]; list && i < draft->first_span[side + 1]; i++) {
            FOR_EACH_BIT (bit, &draft->spans[i].bits, 1) {
                uint32_t neighbor = draft->spans[i].word * 64 + bit;
                if (!allows_all(draft, lists, list, neighbor, opposite(direction))) {
                    return false;
                }
            }
        }
    }
    return true;
}

// How many more pairs a direction allows than the opposite one does. `sizes` is room by side.
static int64_t excess_of_pairs(const wfc_model *draft, uint32_t direction, uint32_t *sizes) {
    for (uint32_t side = 0; side < draft->side_count; side++) {
        sizes[side] = 0;
        for (uint32_t i = draft->first_span[side]; i < draft->first_span[side + 1]; i++) {
            sizes[side] += count_bits(draft->spans[i].bits);
        }
    }
    int64_t excess = 0;
    for (size_t state = 0; state < draft->state_count; state++) {
        const uint32_t *sides = &draft->sides[state * draft->direction_count];
        excess += (int64_t)sizes[sides[direction]] - sizes[sides[opposite(direction)]];
    }
    return excess;
}

wfc_status wfci_validate_sides(wfc_model *draft, uint32_t span_count, wfc_error *error) {
    bool is_valid = draft->first_span[0] == 0 && draft->first_span[draft->side_count] == span_count;
    for (uint32_t i = 0; i < draft->state_count * draft->direction_count; i++) {
        is_valid = is_valid && draft->sides[i] < draft->side_count;
    }
    for (uint32_t side = 0; side < draft->side_count; side++) {
        is_valid = is_valid && has_valid_spans(draft, side, span_count);
    }
    heap *memory = &draft->memory;
    owners lists = {.first = wfci_allocate(memory, draft->side_count, sizeof(uint32_t)),
                    .next = wfci_allocate(memory, draft->state_count, sizeof(uint32_t)),
                    .checked = wfci_allocate(memory, draft->side_count, sizeof(uint32_t))};
    if (lists.first == NULL || lists.next == NULL || lists.checked == NULL) {
        return out_of_memory(memory, error);
    }
    // If the way back has every pair of the way forward, and no more, the two are the same.
    for (uint32_t direction = 0; direction < draft->direction_count; direction += 2) {
        is_valid = is_valid && excess_of_pairs(draft, direction, lists.first) == 0 &&
                   is_mutual(draft, direction, &lists);
    }
    return is_valid ? WFC_OK : inconsistent("neighbours", error);
}
