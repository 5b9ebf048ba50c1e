// The adjacent model: two values may touch in a direction if they do so somewhere in a sample.
#include "model/census.h"
#include "model/sides.h"
#include "model/transform.h"

#include <string.h>

enum { MAX_GRID_AXES = 3 };

// The most different pairs along an axis. A photograph passes this even if its colors are few.
enum { MAX_TOUCHING = 1 << 20 };

// Stops once there are too many.
static wfc_status list_touching(const sample *source, uint32_t axis, catalog *touching,
                                wfc_error *error) {
    point position = {{0}};
    uint32_t last[2] = {0};
    do {
        uint32_t seen[2];
        // Maps have long runs of one value, which need no lookup.
        if (sample_pair(source->values, &source->cells, position, 2 * axis, seen) &&
            (touching->count == 0 || seen[0] != last[0] || seen[1] != last[1])) {
            if (wfci_catalog_add(touching, seen, sizeof seen) == NOT_FOUND) {
                return out_of_memory(touching->memory, error);
            }
            memcpy(last, seen, sizeof last);
        }
    } while (touching->count <= MAX_TOUCHING && next_point(source->cells.size, &position));
    return WFC_OK;
}

// Allows two values that touch along an axis, as each transform leaves them.
static wfc_status allow_images(wfc_model *draft, const sample_set *set, const uint32_t values[2],
                               uint32_t axis, joints rules[MAX_GRID_AXES], wfc_error *error) {
    FOR_EACH_TRANSFORM (transform, set->transforms) {
        uint32_t states[2];
        for (uint32_t i = 0; i < 2; i++) {
            uint32_t value = transform_value(set, values[i], transform);
            states[i] = wfc_model_find_state(draft, &value);
            if (states[i] == WFC_NO_STATE) {
                return FAIL(error, WFC_BAD_ARGUMENT,
                            "the transform callback gave two answers for value %u and transform %u",
                            values[i], transform);
            }
        }
        uint32_t direction = wfci_transform_direction(draft->lattice, transform, 2 * axis);
        TRY(wfci_pairs_add(&draft->memory, &rules[direction / 2].allowed, states[0], direction,
                           states[1], error));
    }
    return WFC_OK;
}

static wfc_status learn_adjacent(wfc_model *draft, const void *source, wfc_error *error) {
    sample_set set;
    TRY(wfci_samples_read(draft, source, &set, error));
    TRY(wfci_census_take(draft, &set, error));
    joints rules[MAX_GRID_AXES] = {0};
    uint32_t axis_count = lattice_axes(draft->lattice);
    for (uint32_t axis = 0; axis < axis_count; axis++) {
        catalog touching = {.memory = &draft->memory};
        for (uint32_t i = 0; i < set.count; i++) {
            TRY(list_touching(&set.samples[i], axis, &touching, error));
        }
        if (touching.count > MAX_TOUCHING) {
            return wfci_samples_refuse(
                draft, &set, error, "more than %d different pairs of values touch", MAX_TOUCHING);
        }
        for (uint32_t i = 0; i < touching.count; i++) {
            TRY(allow_images(draft, &set, catalog_key(&touching, i), axis, rules, error));
        }
        wfci_catalog_clear(&touching);
    }
    catalog sides = {.memory = &draft->memory};
    for (uint32_t axis = 0; axis < axis_count; axis++) {
        TRY(wfci_sides_join(draft, &sides, axis, &rules[axis], error));
    }
    return wfci_sides_finish(draft, &sides, error);
}

wfc_status wfc_model_create_adjacent(wfc_grid *const *samples, uint32_t sample_count,
                                     const wfc_learn_options *options, wfc_model **model,
                                     wfc_error *error) {
    REQUIRE(model, error);
    *model = NULL;
    lesson asked = {.grids = samples, .sample_count = sample_count, .pattern_size = 1};
    return wfci_learn(learn_adjacent, &asked, options, model, error);
}
