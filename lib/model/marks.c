#include "model/marks.h"

#include "model/model.h"

// A side with more spans than this is wide.
static const uint32_t MOST_DIRECT_SPANS = 6;

// A span takes about as long as this many words of a row.
static const uint32_t WORDS_PER_SPAN = 8;

typedef struct marker {
    wfc_model *model;
    uint32_t mark_count, flag_count;
    uint32_t *flags; // [side * direction_count + direction]: its flag plus one, or 0.
    uint64_t **rows; // By side.
} marker;

static bool add_mark(marker *work, uint32_t word, uint64_t bits) {
    mark_table *made = &work->model->tables.by_state;
    uint32_t index = work->mark_count / MARKS_PER_BUNCH;
    if (!wfci_reserve(&work->model->memory, &made->bunches, index + 1, sizeof(bunch))) {
        return false;
    }
    made->bunches[index].words[work->mark_count % MARKS_PER_BUNCH] = word;
    made->bunches[index].bits[work->mark_count++ % MARKS_PER_BUNCH] = bits;
    return true;
}

static uint32_t span_count(const wfc_model *model, uint32_t side) {
    return model->first_span[side + 1] - model->first_span[side];
}

static bool add_wide_side(marker *work, uint32_t side, uint32_t direction) {
    wfc_model *model = work->model;
    uint32_t words = model->tables.word_count;
    if (work->rows[side] == NULL && span_count(model, side) * WORDS_PER_SPAN >= words) {
        work->rows[side] = wfci_allocate_zeroed(&model->memory, words, sizeof(uint64_t));
        if (work->rows[side] == NULL) {
            return false;
        }
        add_side(model, side, work->rows[side]);
    }
    mark_table *made = &model->tables.by_state;
    if (!wfci_reserve(&model->memory, &made->wide_sides, work->flag_count + 1, sizeof(wide_side))) {
        return false;
    }
    made->wide_sides[work->flag_count++] = (wide_side){side, direction, work->rows[side]};
    return true;
}

static bool mark_side(marker *work, uint32_t side, uint32_t direction) {
    const wfc_model *model = work->model;
    uint32_t words = model->tables.word_count;
    span_range own = own_spans(model, side);
    if (span_count(model, side) <= MOST_DIRECT_SPANS && base_of(own) == NO_SIDE) {
        while (own.next != own.end &&
               add_mark(work, direction * words + own.next->word, own.next->bits)) {
            own.next++;
        }
        return own.next == own.end;
    }
    uint32_t *flag = &work->flags[(size_t)side * model->direction_count + direction];
    if (*flag == 0) {
        if (!add_wide_side(work, side, direction)) {
            return false;
        }
        *flag = work->flag_count;
    }
    return add_mark(work, model->direction_count * words + (*flag - 1) / 64,
                    (uint64_t)1 << (*flag - 1) % 64);
}

bool wfci_marks_build(wfc_model *model) {
    mark_table *made = &model->tables.by_state;
    marker work = {.model = model};
    made->first_bunch =
        wfci_allocate_zeroed(&model->memory, model->state_count + 1, sizeof(uint32_t));
    work.flags = wfci_allocate_zeroed(
        &model->memory, (uint64_t)model->side_count * model->direction_count, sizeof(uint32_t));
    work.rows = wfci_allocate_zeroed(&model->memory, model->side_count, sizeof *work.rows);
    // A model that allows no pair has no mark, but C permits no arithmetic on a null pointer.
    bool has_memory = wfci_reserve(&model->memory, &made->bunches, 1, sizeof(bunch)) &&
                      made->first_bunch != NULL && work.flags != NULL && work.rows != NULL;
    for (uint32_t state = 0; has_memory && state < model->state_count; state++) {
        for (uint32_t direction = 0; has_memory && direction < model->direction_count;
             direction++) {
            has_memory = mark_side(&work, side_of(model, state, direction), direction);
        }
        while (has_memory && work.mark_count % MARKS_PER_BUNCH != 0) {
            has_memory = add_mark(&work, state / 64, 0);
        }
        made->first_bunch[state + 1] = work.mark_count / MARKS_PER_BUNCH;
    }
    made->flag_words = words_for(work.flag_count);
    wfci_release(&model->memory, work.flags);
    wfci_release(&model->memory, work.rows);
    return has_memory;
}
