#include "cli/shell.h"

SHELL_SUITE(examine);

// A gate's right side fits nothing. A wall fits nothing at all, and a well fits only walls.
static const char TILES[] =
    "<set images='none' transforms='none' symmetry='F'><tiles>"
    "<tile name='grass' sockets='g' weight='3' color='#00ff00'/>"
    "<tile name='gate' sockets='g iron g g' color='#ff0000'/>"
    "<tile name='wall' sockets='a b c d' weight='0' color='#0000ff'/>"
    "<tile name='spare' sockets='g' weight='0' color='#ffff00'/></tiles></set>";

Test(examine, inspect_lists_tiles_and_their_problems) {
    put_file("set.xml", TILES);
    expect(0, "wfc inspect tiled set.xml -o sheet.png");
    assert_holds(&printed, "gate 0: weight 25%\n    right: nothing\n    left: grass 0, spare 0\n");
    assert_holds(&printed, "\"gate 0\" has no neighbour on its right side: its socket \"iron\" has "
                           "no partner\nproblem: \"gate 0\" can appear only at or near an edge");
    assert_holds(&printed, "\"wall 0\" can never appear");
    assert_holds(&printed, "\"spare 0\" has a weight of 0");
    assert_holds(&printed, "\n7 problems\n");
    // A wall is on its own card alone, and a gate beside grass and the spare on three sides too.
    const wfc_grid *sheet = grid_in("sheet.png");
    cr_assert_gt(count_of(sheet, 0x0000FFFF), 0);
    cr_assert_eq(count_of(sheet, 0xFF0000FF), (1 + 3 + 3 + 2) * count_of(sheet, 0x0000FFFF));

    expect(0, "wfc tiled set.xml --save-model set.wfc; wfc inspect run set.wfc -q");
    assert_holds(&printed, "\"wall 0\" can never appear");
    cr_assert_null(strstr(printed.bytes, "weight 25%"));
}

Test(examine, inspect_lists_patterns) {
    expect(0, "wfc inspect overlap checks.txt -n 2");
    cr_assert_str_eq(printed.bytes, "2 patterns of the values \"a\", \"b\"\n\n"
                                    "pattern 0: weight 50%, [ab / ba]\n"
                                    "    right: 1\n    left: 1\n    bottom: 1\n    top: 1\n"
                                    "pattern 1: weight 50%, [ba / ab]\n"
                                    "    right: 0\n    left: 0\n    bottom: 0\n    top: 0\n"
                                    "\nno problems\n");
    expect(0, "wfc inspect overlap checks.txt -n 2 --wrap-input none");
    assert_holds(&printed, "nothing can fill a large output");
}

Test(examine, inspect_draws_every_kind_of_model) {
    expect(0, "s=" SOURCE_ROOT "/examples/samples; wfc inspect -q -o 0.png; test $? = 2 && "
              "wfc inspect overlap $s/canals.vox -q -o 1.png && "
              "wfc inspect adjacent $s/coast.tmx -o 2.png && "
              "wfc inspect adjacent island.txt --lattice hex-odd-rows -o 3.png --scale 2");
    assert_holds(&printed, "    bottom-left: ");
    cr_assert_gt(count_of(grid_in("1.png"), 0x202028FF), 10000);
}

Test(examine, check_lists_pairs_and_values) {
    put_file("map.txt", "~~.\n~#.\n~~x\n");
    expect(3, "wfc check adjacent island.txt --map map.txt");
    cr_assert_str_eq(printed.bytes, "1,0: \"~\" may not have \"#\" on its bottom side, at 1,1\n"
                                    "0,1: \"~\" may not have \"#\" on its right side, at 1,1\n"
                                    "1,1: \"#\" may not have \"~\" on its bottom side, at 1,2\n"
                                    "2,2: the model has no \"x\"\n");
    assert_holds(&complained, "in 4 places");
    expect(0, "wfc check adjacent island.txt --map map.txt --void '#,x'");
    expect(3, "wfc check adjacent island.txt --map map.txt -q");
    cr_assert_eq(printed.size, 0);
}

Test(examine, check_lists_windows_and_sees_seams) {
    put_file("map.txt", "aba\nbab\n");
    expect(0, "wfc check overlap checks.txt -n 2 --map map.txt --wrap y");
    expect(3, "wfc check overlap checks.txt -n 2 --map map.txt --wrap x");
    cr_assert_str_eq(printed.bytes, "2,0: no pattern is [aa / bb]\n");
}

Test(examine, an_output_passes_the_check) {
    expect(0,
           "s=" SOURCE_ROOT "/examples/samples; for job in 'tiled roads.xml png' "
           "'tiled roads.xml csv' 'tiled coast.tsx tmx' 'adjacent coast.tmx tmx' "
           "'adjacent canals.vox vox' 'overlap dungeon.png png'; do set -- $job; "
           "wfc $1 $s/$2 --size 9 --seed 1 -o a.$3 && wfc check $1 $s/$2 --map a.$3 || exit; done");
}

Test(examine, usage) {
    expect_refusal(2, "wfc inspect island.txt", "MODEL is overlap");
    expect_refusal(2, "wfc inspect batch a.xml", "not 'batch'");
    expect_refusal(2, "wfc inspect adjacent island.txt -n 2", "does not suit");
    expect_refusal(2, "wfc inspect overlap island.txt --seed 2", "not an option");
    expect_refusal(2, "wfc inspect overlap island.txt -o a.txt", ".png");
    expect_refusal(2, "wfc inspect overlap island.png -o island.png", "is an input");
    expect_refusal(2, "wfc check overlap island.txt", "--map FILE");
    expect_refusal(1, "wfc check overlap island.txt --map island.png", "island.png");
}
