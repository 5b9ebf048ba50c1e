#include "cli/shell.h"

SHELL_SUITE(threads);

// Runs a line in two folders, with one worker and with five, and compares all but the timings.
static void expect_the_same(int status, const char *line) {
    expect(0, "rm -rf 1 5; mkdir 1 5");
    for (int workers = 1; workers <= 5; workers += 4) {
        expect(status, "cd %d; %s --threads %d >out 2>err", workers, line, workers);
        expect(0, "cd %d; sed 's/[0-9.]* ms$//; s/,\"work.*//' out err >log; rm out err", workers);
    }
    expect(0, "test -s 1/log && diff -r 1 5");
}

Test(threads, one_large_output) {
    expect_the_same(0, "wfc overlap ../island.png --size 300x260 --seed 3 --stats -o a.png");
    assert_size(grid_in("5/a.png"), 300, 260);
}

Test(threads, many_seeds_are_reported_in_order) {
    expect_the_same(0, "wfc overlap ../island.png --seed 8 --count 40 --stats -o {seed}.png");
    expect(0, "test $(ls 5/*.png | wc -l) = 40");
    expect_the_same(0, "wfc adjacent ../island.txt --seed 8 --count 40 --connect '#' -o -");
}

Test(threads, fewer_large_seeds_than_workers) {
    expect_the_same(0, "wfc adjacent ../island.txt --size 200 --seed 1 --count 2 -o {seed}.txt");
}

Test(threads, a_failure_of_every_seed_is_told_once) {
    expect_the_same(3,
                    "wfc overlap ../checks.txt -n 2 --size 47 --wrap xy --seed 1 --count 30 -o -");
    expect(0, "test $(grep -c 'no output exists' 5/log) = 1");
}

Test(threads, a_batch_with_clashing_names_and_failures) {
    expect(0, "mkdir samples; cp island.png samples; cp island.png samples/island-1.png");
    put_file("jobs.xml", "<samples><overlapping name='island' size='150' seed='1'/>"
                         "<overlapping name='missing'/><overlapping name='island' N='x'/>"
                         "<overlapping name='island' size='9' seed='0' screenshots='3'/>"
                         "<overlapping name='island-1' size='7' seed='2' screenshots='1'/>"
                         "</samples>");
    expect_the_same(1, "wfc batch ../jobs.xml -o made");
    cr_assert_str_eq(files_in("5/made"), "island-0.png island-1-2.png island-1.png island-1_2.png "
                                         "island-2.png island-2_2.png ");
}

Test(threads, their_number_is_checked) {
    expect_refusal(2, "wfc overlap island.txt -o a.txt --threads 0", "from 1 up");
    expect_refusal(1, "wfc overlap island.txt -o a.txt --threads 5000", "limit of 1024");
}
