// The adjacent model: two values may touch in a direction if they do so somewhere in a sample.
#include "model/census.h"
#include "model/sides.h"
#include "model/touching.h"
#include "model/transform.h"

typedef struct learner {
    wfc_model *draft;
    sample_set set;
    catalog states;   // Each state's value.
    catalog touching; // The pairs of values along the axis in hand.
    uint32_t room;    // For how many that axis may have.
    joints pairs;
} learner;

static bool note_pair(void *user, const uint32_t values[2]) {
    learner *work = user;
    // NOT_FOUND is beyond any room.
    return wfci_catalog_add(&work->touching, values, 2 * sizeof *values) < work->room;
}

static wfc_status list_touching(learner *work, uint32_t axis, wfc_error *error) {
    wfci_catalog_empty(&work->touching);
    for (uint32_t i = 0; i < work->set.count; i++) {
        if (!wfci_walk_pairs(&work->set.samples[i], axis, note_pair, work)) {
            return work->touching.count > work->room
                       ? wfci_samples_refuse(work->draft, &work->set, error,
                                             "more than %d different pairs of values touch",
                                             MAX_TOUCHING)
                       : out_of_memory(&work->draft->memory, error);
        }
    }
    work->room -= work->touching.count;
    return WFC_OK;
}

// Allows the values that touch along an axis, as a transform leaves them.
static wfc_status allow_images(learner *work, uint32_t axis, uint32_t transform, wfc_error *error) {
    uint32_t direction = wfci_transform_direction(work->draft->lattice, transform, 2 * axis);
    for (uint32_t number = 0; number < work->touching.count; number++) {
        const uint32_t *values = catalog_key(&work->touching, number);
        uint32_t states[2];
        for (uint32_t i = 0; i < 2; i++) {
            uint32_t value = transform_value(&work->set, values[i], transform);
            states[i] = wfci_catalog_find(&work->states, &value, sizeof value);
            if (states[i] == NOT_FOUND) {
                return FAIL(error, WFC_BAD_ARGUMENT,
                            "the transform callback gave two answers for value %u and transform %u",
                            values[i], transform);
            }
        }
        TRY(wfci_pairs_add(&work->draft->memory, work->pairs.allowed, states[0], direction,
                           states[1], error));
    }
    return WFC_OK;
}

static wfc_status learn_adjacent(wfc_model *draft, const void *source, wfc_error *error) {
    learner work = {.draft = draft,
                    .states = {.memory = &draft->memory},
                    .touching = {.memory = &draft->memory},
                    .room = MAX_TOUCHING};
    TRY(wfci_samples_read(draft, source, &work.set, error));
    TRY(wfci_census_take(draft, &work.set, error));
    for (uint32_t state = 0; state < draft->state_count; state++) {
        if (wfci_catalog_add(&work.states, &draft->values[state], sizeof(uint32_t)) == NOT_FOUND) {
            return out_of_memory(&draft->memory, error);
        }
    }
    for (uint32_t axis = 0; 2 * axis < draft->direction_count; axis++) {
        TRY(list_touching(&work, axis, error));
        FOR_EACH_TRANSFORM (transform, work.set.transforms) {
            TRY(allow_images(&work, axis, transform, error));
        }
    }
    wfci_catalog_free(&work.touching);
    TRY(wfci_draft_allocate_keys(draft, error));
    return wfci_sides_join(draft, &work.pairs, error);
}

wfc_status wfc_model_create_adjacent(wfc_grid *const *samples, uint32_t sample_count,
                                     const wfc_learn_options *options, wfc_model **model,
                                     wfc_error *error) {
    REQUIRE(model, error);
    *model = NULL;
    lesson asked = {.grids = samples, .sample_count = sample_count, .pattern_size = 1};
    return wfci_learn(learn_adjacent, &asked, options, model, error);
}
