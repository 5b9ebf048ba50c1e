#include "cli/shell.h"

#include <signal.h>
#include <sys/stat.h>
#include <time.h>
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

Test(output, write_protection_holds) {
    if (geteuid() == 0) {
        cr_skip_test("root may write anything");
    }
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
    expect_refusal(3, IMPOSSIBLE " -o a.txt", "no output exists");
    // One fails as the buffer is flushed, and the other while the library is writing.
    expect_refusal(1, "ulimit -f 1; wfc overlap island.txt -o a.txt", "cannot write a.txt");
    expect_refusal(1, "ulimit -f 1; wfc overlap checks.txt --size 400 -o a.txt", "too large");
    cr_assert_str_eq(text_of("a.txt"), "old");
}

static bool is_writing(void) {
    return finish(start("ls .wfc-*")) == 0;
}

Test(output, a_signal_in_mid_write_leaves_the_old_file) {
    static const int SIGNALS[] = {SIGINT, SIGTERM};
    put_file("a.png", "old");
    const char *before = files_in(".");
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) {
        pid_t process = start("exec wfc overlap island.png --size 200 --scale 600 -o a.png");
        while (!is_writing()) {
            nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
        }
        kill(process, SIGNALS[i]);
        cr_assert_eq(finish(process), -SIGNALS[i]);
        cr_assert_str_eq(files_in("."), before);
        cr_assert_str_eq(text_of("a.png"), "old");
    }
}
