#include "cli/shell.h"

SHELL_SUITE(world);

#define WORLD "wfc overlap island.txt --symmetry all --seed 5 "

// Runs the manual's own recipe.
Test(world, shards_join_into_the_whole) {
    expect(0, "sed -n '/^<!-- shards/,/^```$/p' " SOURCE_ROOT "/docs/command.md | "
              "sed '1,2d; $d; s/1024/40/g; s/3072/120/g' >../recipe; sh -e ../recipe");
    expect(0, WORLD "--world 0,0 --size 160 -o whole.txt && cmp whole.txt map.txt");
    expect(0, "wfc check overlap island.txt --symmetry all --map map.txt");
    assert_size(grid_in("map.txt"), 160, 160);
}

Test(world, a_bias_goes_by_position_and_not_by_window) {
    const char *line = WORLD "--weight '#=3' --bias '~=island.png' --bias-size 70x50 -o -";
    expect(0, "%s --world -9223372036854775000,-7 --size 60x9 | tail -n 5 | cut -c 21- >a", line);
    expect(0, "%s --world -9223372036854774980,-3 --size 40x5 | cmp - a", line);
}

Test(world, weights_hold) {
    expect(0, "wfc adjacent island.txt --seed 1 --world 0,0 -o a.txt");
    expect(0, "wfc adjacent island.txt --seed 1 --world 0,0 -o b.txt --weight '~=0.1'");
    cr_assert_lt(count_of(grid_in("b.txt"), '~'), count_of(grid_in("a.txt"), '~') / 2);
}

Test(world, workers_and_counts_change_nothing) {
    expect(0, WORLD "--world 7,7 --size 200 --threads 1 -o a.txt --stats");
    assert_holds(&printed, "\"x\":7,\"y\":7,\"fingerprint\":\"");
    expect(0, WORLD "--world 7,7 --size 200 --threads 4 --seed 4 --count 2 -o {seed}.txt");
    expect(0, "cmp a.txt 5.txt && ! cmp a.txt 4.txt");
}

Test(world, a_side_view_is_endless_in_x_alone) {
    put_file("side.txt", "......\n......\n..#...\n======\n");
    expect(0, "wfc adjacent side.txt --ground --world -99,0 --size 9x6 -o - | tail -n 1");
    cr_assert_str_eq(printed.bytes, "=========\n");
    expect_refusal(2, "wfc adjacent side.txt --ground --world -99,6 -o a.txt", "--world -99,0");
}

Test(world, what_cannot_hold_is_refused) {
    static const char *const OPTIONS[] = {
        "--border .",       "--connect .",
        "--amount .=3",     "--apart .=3",
        "--max-run .=3",    "--mirror x",
        "--pin 1,1=.",      "--wrap x",
        "--path 0,0:1,1=.", "--start island.txt --open .",
    };
    for (size_t i = 0; i < sizeof OPTIONS / sizeof *OPTIONS; i++) {
        expect(2, WORLD "--world 0,0 -o a.txt %s", OPTIONS[i]);
        assert_holds(&complained, "cannot hold in an endless world");
    }
    expect_refusal(2, WORLD "--world 0,0 -o a.txt --bias .=island.png", "--bias-size");
    expect_refusal(2, WORLD "--world 0,0 -o a.txt --gif a.gif", "--gif");
    expect_refusal(2, WORLD "--world 5 -o a.txt", "X,Y");
    expect_refusal(2, WORLD "--world 9223372036854775808,0 -o a.txt", "64-bit");
    expect_refusal(4, "wfc overlap checks.txt -n 2 --wrap-input none --world 0,0 -o a.txt",
                   "world");
}
