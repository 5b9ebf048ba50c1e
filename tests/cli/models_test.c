#include "cli/shell.h"

#include <wfc/wfc.h>

#define SIDE_VIEW "........\n........\n..o.....\n..!...o.\n..!...!.\n========\n"

SHELL_SUITE(models);

Test(models, overlap_keeps_to_the_samples_windows) {
    static const struct {
        const char *options;
        window_rules rules;
    } CASES[] = {
        {"-n 2 --wrap-input none", {2, 0, 0, 0}},
        {"--symmetry mirror-x --wrap-input x --wrap x", {3, 0x11, WFC_WRAP_X, WFC_WRAP_X}},
        {"--symmetry mirror-y --wrap-input xy --wrap y", {3, 0x41, 3, WFC_WRAP_Y}},
        {"--symmetry rotate --wrap-input yx --wrap xy", {3, 0x0F, 3, 3}},
        {"--symmetry all --wrap-input auto -n 4", {4, 0xFF, 3, 0}},
    };
    const char *art = "......../.aab..../.a....../......../.....c../......../........";
    put_png("a.png", art);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        expect(0, "wfc overlap a.png --seed 1 --size 50x30 -o b.png %s", CASES[i].options);
        const wfc_grid *output = reds_in("b.png");
        assert_size(output, 50, 30);
        cr_assert_eq(count_foreign_windows(grid_of_art(art), output, CASES[i].rules), 0);
        window_rules plain = CASES[i].rules;
        plain.symmetry = 0;
        cr_assert_eq(count_foreign_windows(grid_of_art(art), output, plain) > 0, i > 0);
    }
}

Test(models, scale_enlarges_the_picture) {
    expect(0, "wfc overlap island.png --seed 1 --size 12x8 -o a.png");
    expect(0, "wfc overlap island.png --seed 1 --size 12x8 -o b.png --scale 3");
    const wfc_grid *small = grid_in("a.png");
    const wfc_grid *large = grid_in("b.png");
    assert_size(large, 36, 24);
    for (uint32_t i = 0; i < 36 * 24; i++) {
        cr_assert_eq(wfc_grid_values(large)[i], grid_at(small, i % 36 / 3, i / 36 / 3, 0));
    }
}

Test(models, ground_stays_at_the_bottom) {
    put_file("side.txt", SIDE_VIEW);
    expect(0, "wfc overlap side.txt -n 2 --ground --wrap-input xy --size 20x12 -o a.txt");
    cr_assert_eq(count_of(grid_in("a.txt"), '='), 20);
    cr_assert_not_null(strstr(text_of("a.txt") + 11 * 21, "===================="));
}

Test(models, adjacent_keeps_water_from_grass) {
    expect(0, "wfc adjacent island.txt --seed 1 -o a.txt");
    const wfc_grid *map = grid_in("a.txt");
    assert_size(map, 48, 48);
    cr_assert(ever_precedes(map, '.', '#') && ever_precedes(map, '~', '.'));
    cr_assert(!ever_precedes(map, '~', '#') && !ever_precedes(map, '#', '~'));
}

Test(models, samples_count_by_their_weights) {
    put_file("a.txt", "....\n.aa.\n.aa.\n....\n");
    put_file("b.txt", "....\n.bb.\n.bb.\n....\n");
    expect(0, "wfc adjacent a.txt b.txt --sample-weights 1,20 --seed 1 -o c.txt");
    const wfc_grid *map = grid_in("c.txt");
    cr_assert_gt(count_of(map, 'a'), 0);
    cr_assert_gt(count_of(map, 'b'), 5 * count_of(map, 'a'));
}

Test(models, a_map_image_is_cut_into_tiles) {
    put_png("map.png", "abcdef/defabc");
    expect(0, "wfc adjacent map.png --tile-size 3x1 --size 4x2 -o a.png");
    const wfc_grid *map = reds_in("a.png");
    cr_assert(grids_equal(map, grid_of_art("abcdefabcdef/defabcdefabc")) ||
              grids_equal(map, grid_of_art("defabcdefabc/abcdefabcdef")));
    expect_refusal(1, "wfc adjacent map.png --tile-size 4 -o b.png", "map.png");
}

// No two hexagons of the sample that touch are alike.
Test(models, hexagons_have_six_neighbours) {
    put_file("hex.txt", "abcabc\ncabcab\nabcabc\ncabcab\n");
    expect(0, "wfc adjacent hex.txt --lattice hex-odd-rows --size 9x8 -o a.txt");
    const wfc_grid *map = grid_in("a.txt");
    for (uint32_t i = 0; i < 8 * 7; i++) {
        uint32_t x = i % 8;
        uint32_t y = i / 8;
        cr_assert_neq(grid_at(map, x + 1 - y % 2, y, 0), grid_at(map, x + y % 2, y + 1, 0));
        cr_assert_neq(grid_at(map, x, y, 0), grid_at(map, x, y + 1, 0));
    }
}

#define TOWERS                                                                                     \
    "<set lattice='cubic' images='none'><tiles>"                                                   \
    "<tile name='air' color='#00000000' sockets='s s s s air air' sky='true'/>"                    \
    "<tile name='rock' color='#808080' sockets='s s s s air bed' ground='true'/>"                  \
    "</tiles></set>"

Test(models, three_dimensions_have_their_own_default_size) {
    put_file("towers.xml", TOWERS);
    expect(0, "wfc tiled towers.xml --ground --size 2x1x3 -o -");
    cr_assert_str_eq(printed.bytes, "rock 0,rock 0\n\nair 0,air 0\n\nair 0,air 0\n");
    expect(0, "wfc tiled towers.xml --ground -o a.vox");
    assert_holds(&complained, "24x24x8 from 2 tiles");
    expect(0, "wfc tiled towers.xml --ground --size 4x4x3 -o a.vox");
    expect(0, "wfc adjacent a.vox --ground -o b.vox");
    assert_holds(&complained, "24x24x3 from 2 values");
    expect(0, "wfc overlap a.vox -n 2 --size 5x6 -o b.png");
    assert_holds(&complained, "5x6x3 from 2 patterns");
}

static void put_pipes(void) {
    expect(0, "mkdir pipes");
    put_png("pipes/blank.png", ".../.../...");
    put_png("pipes/bend.png", ".#./.##/...");
    put_file("pipes.xml", "<set edges='true' symmetry='auto'>\n"
                          "<tiles><tile name='blank'/><tile name='bend'/></tiles>\n"
                          "<subsets><subset name='bare'><tile name='blank'/></subset></subsets>"
                          "</set>");
}

Test(models, a_tile_set_is_drawn_with_its_tiles) {
    put_pipes();
    expect(0, "wfc tiled pipes.xml --wrap xy --seed 1 -o a.png");
    const wfc_grid *picture = reds_in("a.png");
    assert_size(picture, 72, 72);
    cr_assert_gt(count_of(picture, '#'), 0);
    for (uint32_t i = 0; i < 72 * 24; i++) {
        uint32_t along = i % 72;
        uint32_t seam = i / 72 * 3;
        cr_assert_eq(grid_at(picture, along, seam, 0),
                     grid_at(picture, along, (seam + 71) % 72, 0));
        cr_assert_eq(grid_at(picture, seam, along, 0),
                     grid_at(picture, (seam + 71) % 72, along, 0));
    }
}

Test(models, a_subset_leaves_the_other_tiles_out) {
    put_pipes();
    expect(0, "wfc tiled pipes.xml --subset bare --size 2x1 -o -");
    cr_assert_str_eq(printed.bytes, "blank 0,blank 0\n");
    expect_refusal(1, "wfc tiled pipes.xml --subset full -o a.png", "pipes.xml:3");
}

Test(models, a_wang_set_gives_a_tiled_map) {
    expect(0, "wfc tiled '%s' --size 7x5 -o a.tmx", sample_path("coast.tsx"));
    expect(0, "wfc adjacent a.tmx --size 2x2 -o b.png");
    cr_assert_not_null(strstr(text_of("a.tmx"), "width=\"7\" height=\"5\""));
}

Test(models, a_saved_model_gives_the_same_outputs) {
    static const char *const CASES[][3] = {
        {"overlap island.png --symmetry all", "", "png"},
        {"adjacent island.txt", "", "txt"},
        {"tiled pipes.xml", "", "csv"},
        {"tiled pipes.xml", "pipes.xml", "png"},
        {"tiled towers.xml", "towers.xml", "vox"},
        {"adjacent island.png --tile-size 7x1 --wrap-input xy", "island.png --tile-size 7x1",
         "png"},
    };
    put_pipes();
    put_file("towers.xml", TOWERS);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *format = CASES[i][2];
        expect(0, "wfc %s --seed 5 -o a.%s --save-model a.wfc", CASES[i][0], format);
        expect(0, "wfc %s --save-model b.wfc && cmp a.wfc b.wfc", CASES[i][0]);
        expect(0, "wfc run a.wfc %s --seed 5 -o b.%s && cmp a.%s b.%s", CASES[i][1], format, format,
               format);
    }
}
