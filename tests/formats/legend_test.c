#include "formats/desk.h"

DESK_SUITE(legend);

Test(legend, colors_are_typed_in_hexadecimal) {
    put_image("a.png", "ab");
    read_grid("a.png");
    cr_assert_eq(wfc_legend_kind(legend), WFC_LEGEND_COLORS);
    cr_assert_eq(grid_at(parse("#A0b1C2"), 0, 0, 0), 0xA0B1C2FF);
    cr_assert_eq(grid_at(parse("#ffffff00"), 0, 0, 0), 0);
    assert_cells_are(parse("#0000017f"), "#0000017f");
    assert_means_nothing("#fff", "#rrggbb");
    assert_means_nothing("#ffffffx", "#rrggbb");
}

Test(legend, characters_and_numbers_are_typed_as_they_are) {
    assert_cells_are(parse("4294967295"), "4294967295");
    assert_means_nothing("18446744073709551617", "whole number");
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_CHARACTERS});
    cr_assert_eq(grid_at(parse("é"), 0, 0, 0), 0xE9);
    cr_assert_eq(grid_at(parse("7"), 0, 0, 0), '7');
    assert_means_nothing("ab", "one character");
    assert_means_nothing("", "one character");
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_VOXELS});
    assert_means_nothing("256", "0 to 255");
}

Test(legend, printing_stops_at_the_capacity) {
    char text[4];
    cr_assert_eq(wfc_legend_print(legend, 123456, text, sizeof text), 6);
    cr_assert_str_eq(text, "123");
    cr_assert_eq(wfc_legend_print(legend, 12, NULL, 0), 2);
}

Test(legend, files_of_another_kind_are_refused) {
    put_image("a.png", "ab");
    put_text("a.txt", "ab");
    read_grid("a.txt");
    assert_refused("a.png", WFC_BAD_ARGUMENT, "a.png: colours cannot be mixed with the characters");
    assert_refused("a.jpg", WFC_BAD_ARGUMENT, "must end in .png");
    assert_refused("gone.txt", WFC_IO_FAILED, "gone.txt: cannot open the file: No such file");
}

Test(legend, the_disk_is_the_default) {
    use_the_disk();
    assert_refused(sample_path("gone.png"), WFC_IO_FAILED, "No such file");
    memory_stream file = stream_from_file(sample_path("island.png"));
    assert_same(read_grid(sample_path("island.png")), decode_png(file));
    stream_free(&file);
}

Test(legend, an_output_can_be_checked_before_it_exists) {
    ASSERT_OK(wfc_legend_check_output(legend, 4096, 4096, 1, "a.png", NULL, &error));
    wfc_write_options vast = {sizeof vast, .scale = UINT32_MAX};
    ASSERT_FAILS(wfc_legend_check_output(legend, 9, 9, 1, "a.png", &vast, &error), WFC_OVER_LIMIT,
                 "a.png: a picture of 9x9");
    ASSERT_FAILS(wfc_legend_check_output(legend, 9, 9, 1, "a.tmx", NULL, &error), WFC_BAD_ARGUMENT,
                 "tiles from Tiled");
    ASSERT_FAILS(wfc_legend_check_output(legend, 1000, 1000, 1000, "a.vox", NULL, &error),
                 WFC_OVER_LIMIT, "too many");
    ASSERT_FAILS(wfc_legend_check_output(legend, 9, 0, 1, "a.vox", NULL, &error), WFC_BAD_ARGUMENT,
                 "9x0x1");
}

Test(legend, bad_options_are_named) {
    wfc_legend *made;
    wfc_legend_options options = desk_options();
    options.close = NULL;
    ASSERT_FAILS(wfc_legend_create(&options, &made, &error), WFC_BAD_ARGUMENT, "close");
    options = (wfc_legend_options){sizeof options, .kind = WFC_LEGEND_TILED};
    ASSERT_FAILS(wfc_legend_create(&options, &made, &error), WFC_BAD_ARGUMENT, "kind 6");
    options = (wfc_legend_options){sizeof options, .tile_height = 3};
    ASSERT_FAILS(wfc_legend_create(&options, &made, &error), WFC_BAD_ARGUMENT, "0x3");
    cr_assert_null(made);
}

Test(legend, only_a_tile_set_gives_rules) {
    wfc_rules *rules;
    ASSERT_FAILS(wfc_legend_read_rules(legend, "a.png", NULL, &rules, &error), WFC_BAD_ARGUMENT,
                 "a.png: the name of a tile set's file must end in");
    put_text("a.xml", "<samples/>");
    ASSERT_FAILS(wfc_legend_read_rules(legend, "a.xml", NULL, &rules, &error), WFC_BAD_DATA,
                 "a.xml:1: <samples> does not begin a tile set");
    put_text("a.tmx", "<map tilewidth='1' tileheight='1' orientation='staggered'/>");
    ASSERT_FAILS(wfc_legend_read_rules(legend, "a.tmx", NULL, &rules, &error), WFC_BAD_DATA,
                 "Wang sets are not read for staggered");
}
