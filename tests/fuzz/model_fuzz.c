// Saved models. The checksums are put right, so that an input reaches the checks behind them.
#include "fuzz/referee.h"

enum { CHECKSUM_SIZE = 8, HEADER_SIZE = 36 };

// Stores at `end` the 64-bit FNV-1a of the bytes before it.
static void seal(memory_stream *file, size_t end) {
    uint64_t checksum = 0xCBF29CE484222325U;
    for (size_t i = 0; i < end; i++) {
        checksum = (checksum ^ (uint8_t)file->bytes[i]) * 0x100000001B3U;
    }
    for (size_t i = 0; i < CHECKSUM_SIZE; i++) {
        file->bytes[end + i] = (char)(checksum >> 8 * i);
    }
}

static wfc_model *load(memory_stream *file) {
    wfc_model *model;
    file->position = 0;
    CHECK(works(wfc_model_load(stream_read, file, &SMALL_HEAP, &model, &error)) == (model != NULL));
    return model;
}

static void check_states(const wfc_model *model) {
    for (uint32_t state = 0; state < MIN(wfc_model_state_count(model), 16); state++) {
        CHECK(wfc_model_find_state(model, wfc_model_state_values(model, state)) == state);
        uint32_t variant;
        const char *tile = wfc_model_state_tile(model, state, &variant);
        CHECK(tile == NULL || wfc_model_find_tile(model, tile, variant) != WFC_NO_STATE);
        for (uint32_t direction = 0; direction < 2 * wfc_model_axis_count(model); direction++) {
            uint32_t neighbors[4];
            uint32_t count = wfc_model_state_neighbors(model, state, direction, neighbors, 4);
            for (uint32_t i = 0; i < MIN(count, 4); i++) {
                CHECK(wfc_model_allows(model, neighbors[i], direction ^ 1, state));
            }
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    memory_stream file = stream_from_bytes(data, size);
    if (size >= HEADER_SIZE + CHECKSUM_SIZE) {
        seal(&file, HEADER_SIZE);
    }
    wfc_model *model = load(&file);
    // No read goes past the model, so the first attempt has shown where its last checksum lies.
    if (model == NULL && file.position >= HEADER_SIZE + 2 * CHECKSUM_SIZE) {
        seal(&file, file.position - CHECKSUM_SIZE);
        model = load(&file);
    }
    if (model != NULL) {
        check_states(model);
        try_model(model);
    }
    wfc_model_destroy(model);
    stream_free(&file);
    return 0;
}
