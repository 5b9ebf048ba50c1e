#include "world/helpers.h"

learnt learn(const char *art, uint32_t pattern_size, uint32_t symmetry, uint32_t wrap) {
    learnt known = {.sample = grid_from_art(art),
                    .rules = {.size = pattern_size, .symmetry = symmetry, .sample_wrap = wrap}};
    wfc_learn_options options = {.struct_size = sizeof options,
                                 .symmetry = symmetry,
                                 .wrap = wrap != 0 ? wrap : WFC_WRAP_NONE};
    ASSERT_OK(wfc_model_create_overlapping(&known.sample, 1, pattern_size, &options, &known.model,
                                           &error));
    return known;
}

void forget(learnt *known) {
    wfc_grid_destroy(known->sample);
    wfc_model_destroy(known->model);
}

learnt islands(void) {
    return learn("~~~~~~~~~~/~~~~~~~~~~/~~....~~~~/~~.##.~~~~/~~.##...~~/~~.####.~~/~~.####.~~/"
                 "~~......~~/~~~~~~~~~~/~~~~~~~~~~",
                 2, WFC_SYMMETRY_ALL, WFC_WRAP_X | WFC_WRAP_Y);
}

learnt meadow(void) {
    return learn("         /         /         /  *      /  i      /  i   *  /  i   i  /  i   i  /"
                 "#########/#########",
                 3, WFC_SYMMETRY_MIRROR_X, WFC_WRAP_X);
}

wfc_world *make_world(wfc_model *model, const wfc_world_options *options) {
    wfc_world *world;
    ASSERT_OK(wfc_world_create(model, options, &world, &error));
    return world;
}

wfc_grid *read_window(wfc_world *world, int64_t x, int64_t y, uint32_t width, uint32_t height) {
    wfc_grid *window;
    ASSERT_OK(wfc_world_read(world, x, y, width, height, &window, &error));
    cr_assert(wfc_grid_width(window) == width && wfc_grid_height(window) == height);
    return window;
}

wfc_world_statistics totals_of(wfc_world *world) {
    wfc_world_statistics stats = {.struct_size = sizeof stats};
    wfc_world_stats(world, &stats);
    return stats;
}

bool is_part_of(const wfc_grid *part, const wfc_grid *whole, uint32_t x, uint32_t y) {
    bool is_equal = true;
    for (uint32_t z = 0; z < wfc_grid_depth(part); z++) {
        for (uint32_t row = 0; row < wfc_grid_height(part); row++) {
            for (uint32_t column = 0; column < wfc_grid_width(part); column++) {
                is_equal &= grid_at(part, column, row, z) == grid_at(whole, x + column, y + row, z);
            }
        }
    }
    return is_equal;
}

void assert_world_has(wfc_world *world, int64_t x, int64_t y, const wfc_grid *cells) {
    wfc_grid *window = read_window(world, x, y, wfc_grid_width(cells), wfc_grid_height(cells));
    cr_assert(is_part_of(cells, window, 0, 0), "at (%lld, %lld)", (long long)x, (long long)y);
    wfc_grid_destroy(window);
}

void assert_valid(wfc_world *world, const learnt *known, int64_t x, int64_t y, uint32_t side) {
    wfc_grid *window = read_window(world, x, y, side, side);
    cr_assert_eq(count_foreign_windows(known->sample, window, known->rules), 0, "at (%lld, %lld)",
                 (long long)x, (long long)y);
    wfc_grid_destroy(window);
}
