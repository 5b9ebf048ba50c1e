#include "helpers.h"
#include "model/model.h"

// Where the fields of the header lie.
enum { VERSION = 8, LATTICE = 12, AXES = 16, PATTERN_SIZE = 20, TURNS_OVER = 24, STATES = 28 };
enum { NAMES = 32, HEADER_CHECKSUM = 36, BODY = 44 };

static wfc_model *make_tiled(void) {
    wfc_rules *rules = open_rules(WFC_LATTICE_SQUARE);
    ASSERT_OK(wfc_rules_add_tile(rules, "grass", 2, TILE(.levels = WFC_TILE_GROUND), &error));
    ASSERT_OK(wfc_rules_add_tile(rules, "road", 1, TILE(.shape = WFC_TILE_I), &error));
    set_sockets(rules, "grass", "gggg");
    set_sockets(rules, "road", "ggrr");
    ASSERT_OK(wfc_rules_add_pair(rules, "road", 0, RIGHT, "road", 0,
                                 WFC_PAIR_FIXED | WFC_PAIR_FORBIDDEN, &error));
    ASSERT_OK(wfc_rules_add_pair(rules, "road", 0, DOWN, "grass", 0, WFC_PAIR_FIXED, &error));
    return close_rules(rules);
}

static wfc_model *make_overlapping(void) {
    return learn_art("..../.##./.#../....", 2, LEARNING(.symmetry = WFC_SYMMETRY_ROTATE));
}

// Also destroys the model.
static memory_stream save(wfc_model *model) {
    memory_stream file = {0};
    ASSERT_OK(wfc_model_save(model, stream_write, &file, &error));
    wfc_model_destroy(model);
    return file;
}

static wfc_status load(memory_stream *file, wfc_model **model, wfc_error *error) {
    file->position = 0;
    return wfc_model_load(stream_read, file, NULL, model, error);
}

static void assert_loads_as(memory_stream *file, const wfc_model *original) {
    wfc_model *loaded;
    ASSERT_OK(load(file, &loaded, &error));
    assert_models_equal(loaded, original);
    cr_assert_arr_eq(loaded->levels, original->levels, original->state_count * sizeof(uint32_t));
    cr_assert_eq(loaded->turns_over, original->turns_over);
    wfc_model_destroy(loaded);
}

Test(archive, every_kind_of_model_comes_back_and_what_follows_it_is_left_unread) {
    wfc_grid *flat = random_grid(30, 30, 1, 200, 1);
    wfc_grid *deep = random_grid(9, 9, 9, 2, 1);
    wfc_model *models[] = {make_tiled(), make_overlapping(), learn_grid(deep, 2, NULL),
                           learn_grid(flat, 0, LEARNING(.lattice = WFC_LATTICE_HEX_ODD_COLUMNS)),
                           learn_art("a", 0, NULL)};
    for (size_t i = 0; i < 2 * COUNT_OF(models); i++) {
        memory_stream file = {.chunk = i % 2 * 3};
        ASSERT_OK(wfc_model_save(models[i / 2], stream_write, &file, &error));
        size_t size = file.size;
        stream_write(&file, "more", 4);
        assert_loads_as(&file, models[i / 2]);
        cr_assert_eq(file.position, size);
        stream_free(&file);
    }
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        wfc_model_destroy(models[i]);
    }
    wfc_grid_destroy(flat);
    wfc_grid_destroy(deep);
}

Test(archive, a_large_loaded_model_gives_the_outputs_of_the_original) {
    wfc_grid *sample = random_grid(120, 120, 1, 3, 1);
    wfc_model *model = learn_grid(sample, 3, NULL);
    wfc_grid *expected = solve(model, 6, 6, 1, NULL);
    memory_stream file = save(model);
    ASSERT_OK(load(&file, &model, &error));
    wfc_grid *output = solve(model, 6, 6, 1, NULL);
    cr_assert(grids_equal(output, expected));
    wfc_grid_destroy(output);
    wfc_grid_destroy(expected);
    wfc_grid_destroy(sample);
    wfc_model_destroy(model);
    stream_free(&file);
}

// These files are never made again: every later release must load them.
Test(archive, files_of_version_1_load) {
    const char *paths[] = {SOURCE_ROOT "/tests/model/tiled-1.wfc",
                           SOURCE_ROOT "/tests/model/overlapping-1.wfc"};
    wfc_model *models[] = {make_tiled(), make_overlapping()};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        memory_stream file = stream_from_file(paths[i]);
        assert_loads_as(&file, models[i]);
        stream_free(&file);
        wfc_model_destroy(models[i]);
    }
}

Test(archive, any_flipped_bit_and_any_cut_is_refused) {
    memory_stream file = save(make_tiled());
    wfc_model *model;
    uint32_t accepted = 0;
    for (size_t bit = 0; bit < 8 * file.size; bit++) {
        ((uint8_t *)file.bytes)[bit / 8] ^= (uint8_t)(1 << bit % 8);
        accepted += load(&file, &model, NULL) != WFC_BAD_DATA || model != NULL;
        ((uint8_t *)file.bytes)[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    cr_assert_eq(accepted, 0);
    while (file.size-- > 0) {
        ASSERT_FAILS(load(&file, &model, &error), WFC_BAD_DATA, "cut short");
    }
    stream_free(&file);
    file = stream_from_text("<set>a tile set</set>");
    ASSERT_FAILS(load(&file, &model, &error), WFC_BAD_DATA, "not a saved model");
    stream_free(&file);
}

static void put_number(memory_stream *file, size_t offset, uint64_t number, size_t size) {
    for (size_t i = 0; i < size; i++) {
        file->bytes[offset + i] = (char)(number >> 8 * i);
    }
}

static void put_checksum(memory_stream *file, size_t offset) {
    uint64_t hash = 14695981039346656037U;
    for (size_t i = 0; i < offset; i++) {
        hash = (hash ^ (uint8_t)file->bytes[i]) * 1099511628211U;
    }
    put_number(file, offset, hash, 8);
}

Test(archive, a_file_with_right_checksums_must_still_make_sense) {
    // The body of the tiled model, which has 3 states and one pair along each axis.
    enum { WEIGHTS = BODY + 12, LEVELS = WEIGHTS + 12, KEYS = LEVELS + 12, PAIRS = KEYS + 48 };
    enum { LABEL = PAIRS + 16, NAME = LABEL + 24 };
    const struct {
        size_t offset;
        uint32_t number;
        const char *words;
    } cases[] = {{VERSION, 2, "format version 2"},
                 {LATTICE, 0, "header"},
                 {LATTICE, 8, "header"},
                 {AXES, 3, "header"},
                 {PATTERN_SIZE, 0, "header"},
                 {PATTERN_SIZE, 2, "header"},
                 {TURNS_OVER, 2, "header"},
                 {STATES, 0, "header"},
                 {STATES, 65536, "header"},
                 {NAMES, UINT32_MAX, "cut short"},
                 {BODY, 1, "values"},
                 {WEIGHTS, 0, "weights"},
                 {WEIGHTS, UINT32_MAX, "weights"},
                 {LEVELS, LEVEL_SEAM, "levels"},
                 {KEYS, 6, "keys"},
                 {KEYS + 44, UINT32_MAX - 1, "keys"},
                 {PAIRS, UINT32_MAX, "cut short"},
                 {PAIRS + 4, 3, "pairs"},
                 {PAIRS + 12, 3 << 16, "pairs"},
                 {LABEL, 11, "tile names"},
                 {LABEL + 4, 8, "tile names"},
                 {NAME + 7, 0x78787878, "tile names"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        memory_stream file = save(make_tiled());
        cr_assert_eq(file.size, NAME + sizeof "grass" + sizeof "road" + 8);
        put_number(&file, cases[i].offset, cases[i].number, 4);
        put_checksum(&file, HEADER_CHECKSUM);
        put_checksum(&file, file.size - 8);
        wfc_model *model;
        ASSERT_FAILS(load(&file, &model, &error), WFC_BAD_DATA, cases[i].words);
        stream_free(&file);
    }
}

Test(archive, each_failed_callback_is_reported) {
    wfc_grid *sample = random_grid(30, 30, 1, 3, 1);
    wfc_model *model = learn_grid(sample, 3, NULL);
    memory_stream whole = {0};
    ASSERT_OK(wfc_model_save(model, stream_write, &whole, &error));
    cr_assert_gt(whole.calls, 1);
    for (uint64_t call = 1; call <= whole.calls; call++) {
        memory_stream file = {.fail_at = call};
        ASSERT_FAILS(wfc_model_save(model, stream_write, &file, &error), WFC_IO_FAILED, "written");
        cr_assert_eq(file.calls, call);
        stream_free(&file);
    }
    wfc_model_destroy(model);
    do {
        whole.calls = 0;
        whole.fail_at++;
    } while (load(&whole, &model, NULL) == WFC_IO_FAILED && whole.calls == whole.fail_at);
    cr_assert_not_null(model);
    cr_assert_eq(whole.calls, whole.fail_at - 1);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
    stream_free(&whole);
}

static wfc_status load_and_destroy(const wfc_allocator *allocator, void *user, wfc_error *error) {
    wfc_model *model;
    ((memory_stream *)user)->position = 0;
    wfc_status status = wfc_model_load(stream_read, user, allocator, &model, error);
    wfc_model_destroy(model);
    return status;
}

Test(archive, loading_survives_each_failed_allocation) {
    memory_stream files[] = {save(make_tiled()), save(make_overlapping())};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        cr_assert_gt(fail_each_allocation(load_and_destroy, &files[i]), 15);
        stream_free(&files[i]);
    }
}
