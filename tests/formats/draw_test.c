#include "base/random.h"
#include "formats/desk.h"

#include <math.h>
#include <stdio.h>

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

// A file is made of stamps, each drawn once, and a grid of colours is painted cell by cell.
Test(draw, a_file_of_tiles_equals_their_picture) {
    static const uint32_t COLORS[] = {2, 4, 16, 200, 5000};
    uint64_t generator = 1;
    for (uint32_t n = 0; n < 120; n++) {
        open_desk();
        uint32_t alpha = n % 7 == 0 ? 0x80 : 0xFF;
        wfc_grid *look = grid_of(1 + n / 5, 3, 1, NULL);
        for (uint32_t value = 1; value <= 8; value++) {
            for (uint32_t i = 0; i < cell_count(look); i++) {
                wfc_grid_edit(look)[i] = random_below(&generator, COLORS[n % 5]) << 8 | alpha;
            }
            char name[] = {(char)('a' + value), '\0'};
            wfc_legend_tile tile = {sizeof tile, value, .transform = value % 4 * 2, .name = name,
                                    .picture = look};
            ASSERT_OK(wfc_legend_add_tile(legend, &tile, &error));
        }
        wfc_grid *map = grid_of(1 + n % 11 * 9, 40, 1, NULL);
        for (uint32_t i = 0; i < cell_count(map); i++) {
            wfc_grid_edit(map)[i] = random_below(&generator, 8) + (n % 4 != 0);
        }
        wfc_write_options options = {sizeof options, .scale = 1 + n % 3};
        wfc_grid *picture;
        ASSERT_OK(wfc_legend_draw(legend, map, &options, &picture, &error));
        memory_stream file = {0};
        ASSERT_OK(
            wfc_legend_write_grid(legend, map, "a.png", &options, stream_write, &file, &error));
        assert_same(decode_png(file), keep(picture));
        stream_free(&file);
    }
}

static wfc_grid *blend(const wfc_possibility *left, uint32_t count) {
    wfc_grid *picture;
    ASSERT_OK(wfc_legend_blend(legend, left, count, &picture, &error));
    return keep(picture);
}

Test(draw, an_undecided_cell_is_the_mean_of_its_pictures) {
    wfc_legend_tile tile = {sizeof tile, 1, .name = "a", .picture = image_from_art("aa/ei")};
    ASSERT_OK(wfc_legend_add_tile(legend, &tile, &error));
    tile = (wfc_legend_tile){sizeof tile, 2, .name = "b", .picture = image_from_art("ae/aq")};
    ASSERT_OK(wfc_legend_add_tile(legend, &tile, &error));
    assert_picture_is(blend((wfc_possibility[]){{1, 0.75F}, {2, 0.25F}}, 2), "ab/dk");
    assert_picture_is(blend((wfc_possibility[]){{1, 3}, {2, 3}}, 2), "ac/cm");
    assert_picture_is(blend((wfc_possibility[]){{2, 1}, {1, 0}}, 2), "ae/aq");
    assert_picture_is(blend(NULL, 0), "../..");
    wfc_grid *picture;
    ASSERT_FAILS(wfc_legend_blend(legend, &(wfc_possibility){1, NAN}, 1, &picture, &error),
                 WFC_BAD_ARGUMENT, "share");
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_COLORS});
    cr_assert_eq(grid_at(blend((wfc_possibility[]){{RED, 0.2F}, {GREEN, 0.8F}}, 2), 0, 0, 0),
                 0x33CC00FF);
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

static void add_hexagon(const wfc_grid *picture, uint32_t transform) {
    char name[8];
    (void)snprintf(name, sizeof name, "h %u", transform);
    wfc_legend_tile tile = {sizeof tile, transform, .name = name, .picture = picture,
                            .transform = transform};
    ASSERT_OK(wfc_legend_add_tile(legend, &tile, &error));
}

// The pixel that lies 10 from the centre in the direction of `degrees`, anticlockwise from the
// right.
static uint32_t *spot(wfc_grid *picture, double degrees) {
    uint32_t width = wfc_grid_width(picture);
    double angle = degrees * acos(-1) / 180;
    return wfc_grid_edit(picture) + (uint32_t)(width / 2.0 + 10 * cos(angle)) +
           (uint32_t)(wfc_grid_height(picture) / 2.0 - 10 * sin(angle)) * width;
}

Test(draw, hexagons_are_turned_and_mirrored) {
    for (uint32_t columns = 0; columns < 2; columns++) {
        new_legend((wfc_legend_options){.lattice = WFC_LATTICE_HEX_ODD_ROWS + 2 * columns});
        wfc_grid *picture = grid_of(columns ? 32 : 28, columns ? 28 : 32, 1, NULL);
        uint32_t width = wfc_grid_width(picture);
        for (uint32_t i = 0; i < 25; i++) {
            (spot(picture, 15) - 2 * width - 2)[i / 5 * width + i % 5] = GREEN;
        }
        for (uint32_t k = 0; k < 12; k++) {
            add_hexagon(picture, k);
            wfc_grid *drawn = draw(grid_of(1, 1, 1, &k));
            double degrees = k < 6 ? 15 + 60.0 * k : 180 - (15 + 60.0 * k);
            cr_assert_eq(*spot(drawn, degrees), GREEN, "transform %u", k);
            cr_assert_eq(*spot(drawn, degrees + 40), 0);
        }
    }
}

Test(draw, hexagons_of_any_size_leave_no_gap) {
    for (uint32_t size = 0; size < 4 * 36; size++) {
        uint32_t width = 9 + size / 4 % 6;
        uint32_t height = 9 + size / 24;
        wfc_legend_options options = {.lattice = WFC_LATTICE_HEX_ODD_ROWS + size % 4};
        // The picture is a hexagon: that of one cell, as an opaque picture is clipped to it.
        new_legend((wfc_legend_options){.lattice = options.lattice - size % 2});
        wfc_grid *picture = grid_of(width, height, 1, NULL);
        memset(wfc_grid_edit(picture), 0xFF, cell_count(picture) * sizeof(uint32_t));
        add_hexagon(picture, 0);
        picture = draw(grid_of(1, 1, 1, NULL));
        cr_assert_eq(grid_at(picture, 0, 0, 0), 0);
        new_legend(options);
        wfc_grid *map = grid_of(6, 6, 1, NULL);
        for (uint32_t i = 0; i < 36; i++) {
            wfc_grid_edit(map)[i] = i % 12;
        }
        for (uint32_t k = 0; k < 12; k++) {
            add_hexagon(picture, k);
        }
        const wfc_grid *drawn = draw(map);
        uint32_t gaps = 0;
        for (uint32_t y = height; y < wfc_grid_height(drawn) - height; y++) {
            for (uint32_t x = width; x < wfc_grid_width(drawn) - width; x++) {
                gaps += grid_at(drawn, x, y, 0) == 0;
            }
        }
        cr_assert_eq(gaps, 0, "%ux%u on lattice %u", width, height, options.lattice);
    }
}

Test(draw, numbers_on_a_hexagonal_lattice_are_drawn_as_hexagons) {
    const wfc_grid *grid = grid_of(2, 2, 1, (uint32_t[]){1, 2, 3, 4});
    const wfc_grid *colors = draw(grid);
    new_legend((wfc_legend_options){.lattice = WFC_LATTICE_HEX_EVEN_ROWS});
    const wfc_grid *picture = draw(grid);
    cr_assert_eq(grid_at(picture, 3, 8, 0), 0);
    cr_assert_eq(grid_at(picture, 14, 8, 0), grid_at(colors, 0, 0, 0));
    cr_assert_eq(grid_at(picture, 21, 20, 0), grid_at(colors, 1, 1, 0));
}
