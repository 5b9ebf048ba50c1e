#include "cli/shell.h"

#include <sys/stat.h>
#include <unistd.h>

// It would end with status 3, were it solved before its output is checked.
#define IMPOSSIBLE "wfc overlap checks.txt -n 2 --wrap xy --size 5"

SHELL_SUITE(output);

Test(output, only_the_output_appears) {
    expect(0, "umask 027; wfc overlap island.png -o a.png");
    cr_assert_str_eq(files_in("."), "a.png checks.txt island.png island.txt ");
    struct stat file;
    cr_assert_eq(stat("a.png", &file), 0);
    cr_assert_eq(file.st_mode & 0777, 0640);
}

Test(output, problems_are_found_before_solving) {
    expect(0, "mkdir folder.txt; ln -s loop.txt loop.txt; ln -s nowhere/a.txt astray.txt");
    expect_refusal(1, IMPOSSIBLE " -o missing/a.txt", "no folder missing/");
    expect_refusal(1, IMPOSSIBLE " -o astray.txt", "no folder nowhere/");
    expect_refusal(1, IMPOSSIBLE " -o folder.txt", "is a folder");
    expect_refusal(1, IMPOSSIBLE " -o island.txt/a.txt", "island.txt/a.txt");
    expect_refusal(1, IMPOSSIBLE " -o loop.txt", "loop.txt");
    expect_refusal(2, IMPOSSIBLE " -o a.jpeg", "a.jpeg");
    expect_refusal(1, IMPOSSIBLE " -o a.png --scale 4000000000", "a.png");
    expect_refusal(1, IMPOSSIBLE " -o a.txt --save-model missing/a.wfc", "no folder missing/");
}

Test(output, an_input_is_refused_under_any_name) {
    const char *before = text_of("island.txt");
    expect(0, "ln island.txt hard.txt; ln -s island.txt soft.txt; cp island.txt 2.txt");
    expect_refusal(2, "wfc overlap island.txt -o ./island.txt", "is an input");
    expect_refusal(2, "wfc overlap island.txt -o hard.txt", "is an input");
    expect_refusal(2, "wfc overlap island.txt -o soft.txt", "is an input");
    expect_refusal(2, "wfc overlap soft.txt --save-model island.txt", "is an input");
    expect(2, "wfc overlap 2.txt --seed 1 --count 3 -o {seed}.txt");
    cr_assert_str_eq(text_of("island.txt"), before);
    cr_assert_str_eq(text_of("2.txt"), before);

    put_file("data.xml", "<set><tiles><tile name='island' sockets='sea'/></tiles></set>");
    expect_refusal(2, "wfc tiled data.xml -o island.png", "is an input");
}

Test(output, so_is_a_file_that_an_input_refers_to) {
    expect(0, "cp -R '%s'/* .; ln coast.tsx set.tmx", sample_path(""));
    expect_refusal(2, "wfc adjacent coast.tmx -o coast.png", "is an input");
    expect_refusal(2, "wfc adjacent coast.tmx -o set.tmx", "is an input");
    expect_refusal(2, "wfc tiled coast.tsx -o coast.png --format tmx", "is an input");
    expect_refusal(2, "wfc inspect tiled coast.tsx -o coast.png", "is an input");
    expect_refusal(2, "wfc tiled roads.xml -o roads/bend.png --format csv", "is an input");
    expect_refusal(2, "wfc tiled roads.xml --save-model roads/bend.png", "end its name in .wfc");
    expect_refusal(2, "wfc adjacent island.txt --bias .=town.png -o town.png", "is an input");
    expect_refusal(2, "wfc adjacent island.txt --start checks.txt --open a,b -o checks.txt",
                   "is an input");
    expect(0, "diff -r roads '%s' && cmp town.png '%s'", sample_path("roads"),
           SOURCE_ROOT "/examples/samples/town.png");
}

Test(output, a_forgotten_name_does_not_cost_a_sample) {
    expect(0, "cp island.png b.png");
    expect_refusal(2, "wfc overlap --gif island.png b.png -o a.png", "end its name in .gif");
    expect_refusal(2, "wfc overlap --save-model island.png b.png", "end its name in .wfc");
    expect_refusal(2, "wfc overlap island.png --save-model --stats", "needs FILE after it");
    expect(0, "cmp island.png b.png");
}

Test(output, a_later_seed_cannot_share_a_name_either) {
    expect(2, "wfc overlap island.txt --seed 1 --count 2 --format txt -o {seed} --save-model 2");
    assert_holds(&complained, "-o and --save-model both name 2");
}

Test(output, a_replaced_file_keeps_its_owner_and_leaves_its_hard_links) {
    drop_privileges();
    expect(0, "echo old >a.txt; ln a.txt b.txt");
    struct stat before;
    struct stat after;
    cr_assert_eq(stat("a.txt", &before), 0);
    regain_privileges();
    expect(0, "wfc overlap island.txt -o a.txt");
    cr_assert_eq(stat("a.txt", &after), 0);
    cr_assert(after.st_uid == before.st_uid && after.st_gid == before.st_gid);
    assert_size(grid_in("a.txt"), 48, 48);
    cr_assert_str_eq(text_of("b.txt"), "old\n");
}

Test(output, a_file_that_the_shell_opened_is_added_to) {
    expect(0, "echo old >log; ln -s /dev/fd/3 link.txt; run='wfc overlap checks.txt --size 2 "
              "--pin 0,0=a'; $run -o /dev/stdout >>log; $run -o /dev/fd/3 3>>log;"
              "$run -o link.txt 3>>log");
    cr_assert_str_eq(text_of("log"), "old\nab\nba\nab\nba\nab\nba\n");
}

Test(output, no_file_takes_the_place_of_a_closed_stream) {
    expect(0, "mkdir a b; run='wfc overlap island.txt --seed 1 --count 300 --size 9 --threads 8';"
              "$run -o a/{seed}.txt && $run -o b/{seed}.txt <&- >&- 2>&- && diff -r a b");
}

Test(output, a_replaced_file_keeps_its_mode_and_its_symbolic_links) {
    expect(0, "mkdir a b; echo old >a/map.txt; chmod 604 a/map.txt; ln -s ../a/map.txt b/near.txt;"
              "ln -s b/near.txt far.txt; ln -s a/new.txt ahead.txt");
    expect(0, "wfc overlap island.txt -o far.txt && wfc overlap island.txt -o ahead.txt");
    expect(0, "test -L far.txt && test -L b/near.txt && test -L ahead.txt");
    assert_size(grid_in("a/map.txt"), 48, 48);
    cr_assert_str_eq(files_in("a"), "map.txt new.txt ");
    struct stat file;
    cr_assert_eq(stat("a/map.txt", &file), 0);
    cr_assert_eq(file.st_mode & 0777, 0604);
}

Test(output, write_protection_is_found_before_solving) {
    drop_privileges();
    expect(0, "echo old >a.txt; chmod a-w a.txt; mkdir -m 500 locked");
    expect_refusal(1, IMPOSSIBLE " -o a.txt", "a.txt");
    expect_refusal(1, IMPOSSIBLE " -o locked/a.txt", "locked/");
    cr_assert_str_eq(text_of("a.txt"), "old\n");
}

Test(output, a_pipe_is_written_and_stays_a_pipe) {
    expect(0, "mkfifo pipe; cat pipe >got.txt & wfc overlap island.txt --size 9x4 -o pipe;"
              "wait; test -p pipe");
    assert_size(grid_in("got.txt"), 9, 4);
}

Test(output, standard_output_gets_the_grids_alone) {
    expect(0, "wfc overlap island.txt --size 9x4 --seed 1 --count 2 -o {seed}.txt");
    expect(0, "{ cat 1.txt; echo; cat 2.txt; } >both");
    expect(0, "wfc overlap island.txt --size 9x4 --seed 1 --count 2 -o -");
    cr_assert_str_eq(printed.bytes, text_of("both"));
    expect(0, "wfc overlap island.png --size 9x4 --format png -o - >a.png");
    assert_size(grid_in("a.png"), 9, 4);
    expect_refusal(1, "wfc overlap island.txt -o - >&-", "cannot write standard output");
}

Test(output, a_failure_leaves_the_old_file) {
    put_file("a.txt", "old");
    put_file("a.wfc", "old");
    expect_refusal(3, IMPOSSIBLE " -o a.txt --save-model a.wfc", "no output exists");
    cr_assert_str_eq(text_of("a.txt"), "old");
    cr_assert_str_eq(text_of("a.wfc"), "old");
}
