#include "cli/shell.h"
#include "formats/player.h"

SHELL_SUITE(record);

static void expect_recording(const char *line) {
    expect(0, "%s --seed 2 -o plain.png && %s --seed 2 -o a.png --gif a.gif && cmp a.png plain.png",
           line, line);
    memory_stream file = stream_from_file("a.gif");
    film shown = play_gif(&file);
    cr_assert(shown.count > 20 && shown.count <= 83, "%u frames", shown.count);
    cr_assert(grids_equal(shown.frames[shown.count - 1], grid_in("a.png")));
    cr_assert_not(grids_equal(shown.frames[shown.count / 2], shown.frames[0]));
    cr_assert_not(grids_equal(shown.frames[shown.count / 2], grid_in("a.png")));
    free_film(&shown);
    stream_free(&file);
}

Test(record, it_ends_in_the_output) {
    expect_recording("wfc overlap island.png --scale 3");
    expect_recording("wfc adjacent island.txt --connect '#' --size 20");
    expect_recording("wfc tiled " SOURCE_ROOT "/examples/samples/roads.xml --size 9");
    expect_recording("wfc tiled " SOURCE_ROOT "/examples/samples/coast.tsx --size 9");
}

Test(record, the_scale_is_for_the_gif_alone_beside_text) {
    expect(0, "wfc overlap island.txt --size 5 --scale 3 --count 2 --seed 1 -o - --gif {seed}.gif");
    cr_assert_eq(printed.size, 2 * 5 * 6 + 1);
    memory_stream file = stream_from_file("2.gif");
    film shown = play_gif(&file);
    assert_size(shown.frames[0], 15, 15);
    free_film(&shown);
    stream_free(&file);
}

Test(record, it_can_be_the_only_output) {
    expect(0, "run='wfc overlap island.png --size 9 --seed 1'; $run -o a.csv --gif a.gif && "
              "$run --gif b.gif && $run -o - --format gif >c.gif && $run -o d.gif --stats && "
              "cmp a.gif b.gif && cmp a.gif c.gif && cmp a.gif d.gif");
    assert_holds(&printed, "{\"output\":\"d.gif\",");
}

// More than one block, so that cells also change as they enter and leave the solver's window.
Test(record, a_large_one_begins_blank_and_ends_in_the_output) {
    expect(0, "wfc overlap island.png --size 130x100 --wrap xy --seed 2 -o a.png --gif a.gif");
    memory_stream file = stream_from_file("a.gif");
    film shown = play_gif(&file);
    cr_assert_eq(count_of(shown.frames[0], *wfc_grid_values(shown.frames[0])), 130 * 100);
    cr_assert(grids_equal(shown.frames[shown.count - 1], grid_in("a.png")));
    free_film(&shown);
    stream_free(&file);
}

Test(record, refusals) {
    expect_refusal(2, "wfc overlap island.txt --count 2 -o - --gif a.gif", "{seed}");
    expect_refusal(2, "wfc overlap island.txt -o a.png --gif ./a.png", "both name");
    expect_refusal(1, "wfc overlap island.txt -o a.txt --gif a.gif --scale 2000", "65535");
    expect_refusal(3, "wfc overlap checks.txt -n 2 --size 3 --wrap x -o a.txt --gif a.gif", "no ");
}
