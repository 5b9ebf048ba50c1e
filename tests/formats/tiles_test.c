#include "formats/desk.h"

#include <stdio.h>

DESK_SUITE(tiles);

static wfc_status add_tile(uint32_t value, const char *name, const char *path, uint32_t transform,
                           wfc_error *error) {
    wfc_legend_tile tile = {sizeof tile, value, .name = name, .path = path, .transform = transform};
    return wfc_legend_add_tile(legend, &tile, error);
}

static void add_roads(void) {
    put_image("bend.png", "ab/c.");
    ASSERT_OK(add_tile(0, "bend 0", "bend.png", 0, &error));
    ASSERT_OK(add_tile(7, "bend 1", "bend.png", 1, &error));
    wfc_legend_tile lawn = {sizeof lawn, 9, .name = "lawn 0", .picture = image_from_art("gg/gg")};
    ASSERT_OK(wfc_legend_add_tile(legend, &lawn, &error));
}

Test(tiles, are_drawn_turned_from_one_reading_of_their_file) {
    put_image("f.png", "abc/def/ghi");
    for (uint32_t transform = 0; transform < 8; transform++) {
        char name[8];
        (void)snprintf(name, sizeof name, "f %u", transform);
        ASSERT_OK(add_tile(transform, name, "f.png", transform, &error));
        put_text("f.png", "no longer an image");
        assert_same(draw(grid_of(1, 1, 1, &transform)),
                    transformed(image_from_art("abc/def/ghi"), transform));
    }
}

Test(tiles, a_result_is_written_in_each_format) {
    add_roads();
    const wfc_grid *grid = grid_of(2, 2, 1, (uint32_t[]){0, 7, 9, 5});
    assert_picture_is(decode_png(*write_grid(grid, "a.png")), "abb./c.ac/gg../gg..");
    cr_assert_str_eq(write_grid(grid, "a.csv")->bytes, "bend 0,bend 1\nlawn 0,5\n");
    assert_unwritable(grid, "a.tmx", WFC_BAD_ARGUMENT, "\"lawn 0\" has no image file");
    write_grid(grid_of(2, 1, 1, (uint32_t[]){0, 7}), "out/a.tmx");
    open_desk();
    assert_picture_is(draw(read_grid("out/a.tmx")), "abb./c.ac");
}

Test(tiles, a_name_stands_for_all_of_its_variants) {
    add_roads();
    assert_cells_are(parse("bend"), "bend 0,bend 1");
    assert_cells_are(parse("bend 1"), "bend 1");
    assert_means_nothing("ben", "no tile is named \"ben\"");
    put_text("a.csv", "lawn,?,bend 1");
    assert_cells_are(read_grid("a.csv"), "lawn 0,?,bend 1");
    put_text("a.csv", "lawn,bend");
    assert_refused("a.csv", WFC_BAD_DATA, "a.csv:1: \"bend\" has several variants");
}

Test(tiles, a_drawn_map_is_read_back_with_its_open_cells) {
    add_roads();
    put_image("start.png", "b.zzgg/aczzgg");
    assert_cells_are(read_grid("start.png"), "bend 1,t1 0,lawn 0");
    assert_cells_are(parse("#7a0000"), "t1 0");
    ASSERT_OK(add_tile(20, "twin", "bend.png", 1, &error));
    assert_refused("start.png", WFC_BAD_DATA, "look the same");
}

Test(tiles, a_clash_is_named) {
    add_roads();
    put_image("big.png", "abc");
    ASSERT_FAILS(add_tile(1, "bend 0", NULL, 0, &error), WFC_BAD_ARGUMENT, "two tiles");
    ASSERT_FAILS(add_tile(7, "new", NULL, 0, &error), WFC_BAD_ARGUMENT, "as \"bend 1\" does");
    ASSERT_FAILS(add_tile(1, "new", "big.png", 0, &error), WFC_BAD_DATA, "3x1x1");
    ASSERT_FAILS(add_tile(1, "new", "a.vox", 0, &error), WFC_BAD_DATA, "cannot be mixed");
    ASSERT_FAILS(add_tile(1, "new", "gone.png", 0, &error), WFC_IO_FAILED, "gone.png");
    ASSERT_FAILS(add_tile(1, "", NULL, 0, &error), WFC_BAD_ARGUMENT, "name");
    ASSERT_FAILS(add_tile(1, "new", NULL, 12, &error), WFC_BAD_ARGUMENT, "transform");
    ASSERT_OK(add_tile(1, "new", NULL, 0, &error));
}

Test(tiles, an_image_is_cut_and_its_tiles_turn_under_symmetry) {
    new_legend((wfc_legend_options){.tile_width = 2});
    const char *art = "abbdxx/cdacxx/abxyyx/cdxyyx";
    put_image("map.png", art);
    const wfc_grid *grid = read_grid("map.png");
    assert_cells_are(grid, "t1 0,t1 1,t2 0/t1 0,t3 0,t3 2");
    assert_picture_is(draw(grid), art);
    cr_assert_eq(cell_count(parse("t1")), 8);
    cr_assert_eq(cell_count(parse("t3")), 4);
    for (uint32_t transform = 0; transform < 8; transform++) {
        assert_symmetry_turns_the_picture(grid, transform);
    }
    put_image("odd.png", "abc/abc");
    assert_refused("odd.png", WFC_BAD_ARGUMENT, "odd.png: ");
}

Test(tiles, oblong_tiles_are_mirrored) {
    new_legend((wfc_legend_options){.tile_width = 2, .tile_height = 1});
    put_image("map.png", "abcd/baab");
    for (uint32_t transform = 0; transform < 8; transform += 2) {
        assert_symmetry_turns_the_picture(read_grid("map.png"), transform);
    }
}
