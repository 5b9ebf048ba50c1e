// A fingerprint is, from its highest byte down: the generator's version, one byte each for the
// model and the options, which only serve to say what differs, and a hash of everything.
#include "base/random.h"
#include "world/generator.h"
#include "world/world.h"

enum { VERSION_SHIFT = 56, MODEL_SHIFT = 48, OPTIONS_SHIFT = 40 };

static uint64_t hash_numbers(uint64_t hash, const uint32_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = hash_with(hash, numbers[i]);
    }
    return hash_with(hash, count);
}

// By content alone: neither the names of tiles nor the way in which sides are shared matter.
static uint64_t hash_model(const wfc_model *model) {
    uint64_t hash =
        hash_numbers(0, model->values, (size_t)model->state_count * model_volume(model));
    hash = hash_numbers(hash, model->weights, model->state_count);
    hash = hash_numbers(hash, model->levels, model->state_count);
    for (size_t i = 0; i < (size_t)model->state_count * model->direction_count; i++) {
        side_reader reader = read_side(model, model->sides[i]);
        for (span part; next_span(&reader, &part);) {
            hash = scramble(hash ^ part.bits) + part.word;
        }
        hash = hash_with(hash, i);
    }
    return hash_with(hash, model->labels != NULL);
}

void wfci_world_take_fingerprint(wfc_world *world) {
    const wfc_world_options *options = &world->options;
    const uint32_t numbers[] = {options->heuristic, options->height,  options->depth,
                                options->ground,    options->lattice, options->matching,
                                options->block_size};
    uint64_t hash = hash_numbers(options->seed, numbers, COUNT_OF(numbers));
    hash = hash_numbers(hash, options->weighed_values, options->weighed_count);
    world->options_hash = hash_with(hash, options->weigh_version);
    world->model_hash = hash_model(world->model);
}

uint64_t wfc_world_fingerprint(const wfc_world *world) {
    if (world == NULL) {
        return 0;
    }
    uint64_t all =
        hash_with(hash_with(world->model_hash, world->options_hash), world->regions_hash);
    return (uint64_t)GENERATOR_VERSION << VERSION_SHIFT | world->model_hash >> 56 << MODEL_SHIFT |
           world->options_hash >> 56 << OPTIONS_SHIFT | all >> (64 - OPTIONS_SHIFT);
}

wfc_status wfc_world_check(const wfc_world *world, uint64_t fingerprint, wfc_error *error) {
    REQUIRE(world, error);
    uint64_t differing = fingerprint ^ wfc_world_fingerprint(world);
    if (differing == 0) {
        return WFC_OK;
    }
    if (differing >> VERSION_SHIFT != 0) {
        return FAIL(error, WFC_BAD_DATA,
                    "the fingerprint is of another world: it was made by generator version %u, and "
                    "this library has version %d",
                    (uint32_t)(fingerprint >> VERSION_SHIFT), GENERATOR_VERSION);
    }
    return FAIL(error, WFC_BAD_DATA, "the fingerprint is of another world: %s",
                differing >> MODEL_SHIFT != 0     ? "the model differs"
                : differing >> OPTIONS_SHIFT != 0 ? "the seed or another option differs"
                                                  : "most likely the fixed regions differ");
}
