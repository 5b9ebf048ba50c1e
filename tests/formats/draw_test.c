#include "formats/desk.h"

DESK_SUITE(draw);

#define RED 0xFF0000FFU
#define GREEN 0x00FF00FFU

Test(draw, a_picture_is_enlarged) {
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_COLORS});
    const wfc_grid *image = image_from_art("ab/.c");
    wfc_write_options twice = {sizeof twice, .scale = 2};
    wfc_grid *picture;
    ASSERT_OK(wfc_legend_draw(legend, image, &twice, &picture, &error));
    assert_picture_is(keep(picture), "aabb/aabb/..cc/..cc");
    memory_stream file = {0};
    ASSERT_OK(wfc_legend_write_grid(legend, image, "a.png", &twice, stream_write, &file, &error));
    assert_same(decode_png(file), picture);
    stream_free(&file);
}

Test(draw, values_without_a_picture_get_colors_of_their_own) {
    const uint32_t *colors = wfc_grid_values(draw(grid_of(4, 1, 1, (uint32_t[]){0, 1, 1, 0})));
    cr_assert_neq(colors[0], colors[1]);
    cr_assert(colors[0] == colors[3] && colors[1] == colors[2]);
    cr_assert_eq(colors[0] & colors[1] & 0xFF, 0xFF);
}

// Casts a ray from the middle of the left half of each cube's top toward the viewer.
Test(draw, an_isometric_view_shows_exactly_the_tops_that_nothing_hides) {
    enum { SIDE = 9, UNIT = 8 };
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_COLORS});
    wfc_grid *solid = grid_of(SIDE, SIDE, SIDE, NULL);
    for (uint32_t i = 0; i < cell_count(solid); i++) {
        wfc_grid_edit(solid)[i] = i * 2654435761U >> 29 == 0 ? (i + 1) << 16 | 0x80FF : 0;
    }
    const wfc_grid *picture = draw(solid);
    cr_assert_eq(wfc_grid_width(picture), 2 * SIDE * UNIT);
    uint32_t shown = 0;
    for (uint32_t i = 0; i < cell_count(solid); i++) {
        uint32_t x = i % SIDE;
        uint32_t y = i / SIDE % SIDE;
        uint32_t z = i / SIDE / SIDE;
        bool is_hidden = wfc_grid_values(solid)[i] == 0;
        for (uint32_t step = 0; step < 3 * SIDE; step++) {
            // The ray enters the next cube along z, then along y, then along x.
            uint32_t at[] = {x + (step + 1) / 3, y - (step + 2) / 3, z + (step + 3) / 3};
            is_hidden |= at[0] < SIDE && at[1] < SIDE && at[2] < SIDE &&
                         grid_at(solid, at[0], at[1], at[2]) != 0;
        }
        uint32_t pixel = grid_at(picture, (x + y + 1) * UNIT - 3,
                                 (x + SIDE - y) * UNIT / 2 + (SIDE - 1 - z) * UNIT, 0);
        cr_assert_eq(pixel == wfc_grid_values(solid)[i] && pixel != 0, !is_hidden, "cube %u", i);
        shown += !is_hidden;
    }
    cr_assert_gt(shown, 20);
}

Test(draw, the_walls_of_a_cube_are_shaded) {
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_COLORS});
    const wfc_grid *picture = draw(grid_of(1, 1, 2, (uint32_t[]){RED, GREEN}));
    cr_assert_eq(wfc_grid_height(picture), 24);
    cr_assert_eq(grid_at(picture, 0, 0, 0), 0);
    cr_assert_eq(grid_at(picture, 8, 4, 0), GREEN);
    cr_assert_eq(grid_at(picture, 4, 18, 0), 0xBF0000FF);
    cr_assert_eq(grid_at(picture, 12, 18, 0), 0x8F0000FF);
}
