// Takes out each state that has no neighbour left in some direction, until none does.
#include "base/bits.h"
#include "model/model.h"

#include <wfc/inspect.h>

typedef struct pruning {
    const wfc_model *model;
    uint64_t directions;
    uint64_t left[MAX_STATE_WORDS];
    uint64_t
        doubted[MAX_STATE_WORDS]; // States that have lost a neighbour since they were looked at.
} pruning;

static bool has_neighbor_left(const pruning *work, uint32_t state, uint32_t direction) {
    side_reader reader = read_side(work->model, side_of(work->model, state, direction));
    for (span part; next_span(&reader, &part);) {
        if ((part.bits & work->left[part.word]) != 0) {
            return true;
        }
    }
    return false;
}

// True if it took the state out.
static bool judge(pruning *work, uint32_t state) {
    bool is_blocked = false;
    FOR_EACH_BIT (direction, &work->directions, 1) {
        is_blocked = is_blocked || !has_neighbor_left(work, state, direction);
    }
    if (!is_blocked) {
        return false;
    }
    bits_remove(work->left, state);
    FOR_EACH_BIT (direction, &work->directions, 1) {
        add_side(work->model, side_of(work->model, state, opposite(direction)), work->doubted);
    }
    return true;
}

uint32_t wfc_model_find_endless(const wfc_model *model, uint64_t directions, uint8_t *is_endless) {
    if (model == NULL) {
        return 0;
    }
    pruning work = {model, directions & UINT64_MAX >> (64 - model->direction_count), {0}, {0}};
    uint32_t words = words_for(model->state_count);
    for (uint32_t state = 0; state < model->state_count; state++) {
        bits_add(work.left, state);
        bits_add(work.doubted, state);
    }
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = false;
        FOR_EACH_BIT (state, work.doubted, words) {
            bits_remove(work.doubted, state);
            has_shrunk |= bits_has(work.left, state) && judge(&work, state);
        }
    }
    for (uint32_t state = 0; is_endless != NULL && state < model->state_count; state++) {
        is_endless[state] = bits_has(work.left, state);
    }
    return bits_count(work.left, words);
}
