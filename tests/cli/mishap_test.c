// Whatever goes wrong while any kind of output is saved, the folder stays as it was.
#define _GNU_SOURCE // NOLINT: glibc's name, for O_TMPFILE.

#include "cli/shell.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

// Each writes more than 512 bytes to its file, in the folder `out`.
typedef struct output {
    const char *file, *arguments;
} output;

static const output OUTPUTS[] = {
    {"a.png", "overlap island.png --size 90 -o out/a.png"},
    {"a.txt", "overlap checks.txt --size 300 -o out/a.txt"}, // More than the buffer holds.
    {"a.csv", "adjacent island.txt -o out/a.csv"},
    {"a.tmx", "adjacent coast.tmx -o out/a.tmx"},
    {"a.vox", "adjacent island.png -o out/a.vox"},
    {"a.gif", "overlap island.png --size 20 -o /dev/null --gif out/a.gif"},
    {"a.wfc", "overlap island.png --symmetry all --save-model out/a.wfc"},
    {"sheet.png", "inspect adjacent island.png -o out/sheet.png"},
    {"island-1.png", "batch solved.xml -o out"},
    {"island-1-unfinished.png", "batch limited.xml -o out"},
    {"checks-1.txt", "batch listed.xml -o out"},
};

#define FOR_EACH_OUTPUT(each)                                                                      \
    for (const output *(each) = OUTPUTS; (each) < OUTPUTS + sizeof OUTPUTS / sizeof *OUTPUTS;      \
         (each)++)

static void enter_full_folder(void) {
    enter_folder();
    expect(0, "mkdir out samples; cp island.png samples; cp '%s'.* .", sample_path("coast"));
    put_png("samples/checks.png", CHECKS);
    put_file("solved.xml",
             "<samples><overlapping name='island' size='90' seed='1' screenshots='1'/></samples>");
    put_file("limited.xml", "<samples><overlapping name='island' size='90' seed='1' "
                            "screenshots='1' limit='300'/></samples>");
    put_file("listed.xml", "<samples><overlapping name='checks' seed='1' screenshots='1' "
                           "textOutput='True'/></samples>");
    expect(0, "ln -s /dev/null out/checks-1.png"); // So that the listing is the first real file.
    FOR_EACH_OUTPUT(each) {
        expect(0, "echo old >out/%s", each->file);
    }
    expect(0, "cp -RP out ../old");
}

TestSuite(mishap, .init = enter_full_folder, .fini = leave_folder);

// `program` is the start of a line. `words` may be NULL.
static void expect_no_change(int status, const char *program, const char *words) {
    FOR_EACH_OUTPUT(each) {
        expect(status, "%s %s -q", program, each->arguments);
        if (words != NULL) {
            assert_holds(&complained, words);
        }
        expect(0, "diff -r ../old out >&2");
    }
}

static void remove_old_files(void) {
    expect(0, "find out ../old -type f -exec rm {} +");
}

// Sabotage holds both where a file can be made without a name and where it cannot.
static void expect_no_change_from(const char *step, int signal_number) {
    for (int lacks_proc = 0; lacks_proc < 2; lacks_proc++) {
        char program[4096];
        (void)snprintf(program, sizeof program,
                       "FAULT_STEP=%s FAULT_SIGNAL=%d FAULT_NO_PROC=%s exec '" SABOTAGED "'", step,
                       signal_number, lacks_proc ? "1" : "");
        expect_no_change(signal_number != 0 ? -signal_number : 1, program,
                         signal_number != 0 ? NULL : "No space left");
    }
}

Test(mishap, without_one_each_file_is_replaced_or_made) {
    const char *names = files_in("out");
    for (int round = 0; round < 3; round++) {
        FOR_EACH_OUTPUT(each) {
            expect(0, "%s %s -q && test $(wc -c <out/%s) -gt 512",
                   round == 1 ? "FAULT_NO_PROC=1 '" SABOTAGED "'" : "wfc", each->arguments,
                   each->file);
        }
        cr_assert_str_eq(files_in("out"), names);
        remove_old_files();
    }
}

Test(mishap, a_limit_on_the_size_of_files) {
    expect_no_change(1, "ulimit -f 1; wfc", "too large");
    remove_old_files();
    expect_no_change(1, "ulimit -f 1; wfc", "too large");
}

Test(mishap, a_full_disk_at_each_step) {
    expect_no_change_from("write", 0);
    expect_no_change_from("sync", 0);
    expect_no_change_from("rename", 0);
}

Test(mishap, a_signal_in_mid_write) {
    expect_no_change_from("write", SIGINT);
    expect_no_change_from("write", SIGTERM);
    remove_old_files();
    expect_no_change_from("write", SIGHUP);
    expect_no_change_from("write", SIGPIPE);
}

Test(mishap, a_signal_at_the_last_step_lets_it_finish) {
    expect(-SIGINT, "FAULT_STEP=rename FAULT_SIGNAL=%d exec '" SABOTAGED "' %s", SIGINT,
           OUTPUTS[0].arguments);
    assert_size(grid_in("out/a.png"), 90, 90);
    cr_assert_str_eq(files_in("out"), files_in("../old"));
}

Test(mishap, a_kill_leaves_at_worst_a_hidden_file) {
    FOR_EACH_OUTPUT(each) {
        expect(-SIGKILL, "FAULT_STEP=write FAULT_SIGNAL=9 FAULT_NO_PROC=1 exec '" SABOTAGED "' %s",
               each->arguments);
        expect(0, "rm out/.wfc-*.tmp && diff -r ../old out >&2");
    }
}

static bool has_nameless_files(void) {
#if defined(O_TMPFILE)
    return access("/proc/self/fd", X_OK) == 0 && close(open(".", O_TMPFILE | O_WRONLY, 0600)) == 0;
#else
    return false;
#endif
}

Test(mishap, a_kill_leaves_nothing_where_a_file_needs_no_name) {
    if (!has_nameless_files()) {
        cr_skip_test("this file system has no O_TMPFILE");
    }
    expect_no_change(-SIGKILL, "FAULT_STEP=write FAULT_SIGNAL=9 exec '" SABOTAGED "'", NULL);
    expect_no_change(-SIGKILL, "FAULT_STEP=sync FAULT_SIGNAL=9 exec '" SABOTAGED "'", NULL);
}

Test(mishap, write_protection) {
    drop_privileges();
    expect(0, "chmod a-w out");
    expect_no_change(1, "wfc", "Permission denied");
    expect(0, "chmod u+w out; find out -type f -exec chmod a-w {} +");
    expect_no_change(1, "wfc", "Permission denied");
}

Test(mishap, a_full_device) {
    if (access("/dev/full", W_OK) != 0) {
        cr_skip_test("there is no /dev/full");
    }
    FOR_EACH_OUTPUT(each) {
        expect(1, "ln -sf /dev/full out/%s; wfc %s -q", each->file, each->arguments);
        assert_holds(&complained, "No space left");
    }
    static const char *const PRINTERS[] = {
        "--help",
        "overlap island.txt -o -",
        "overlap island.txt -o - --count 9 --threads 3",
        "overlap island.txt --gif -",
        "overlap island.txt --save-model -",
        "overlap island.txt -o {seed}.txt --stats --count 1000000 --threads 1",
        "batch solved.xml -o made --stats",
        "inspect overlap island.txt",
        "check adjacent island.txt --map checks.txt",
    };
    for (size_t i = 0; i < sizeof PRINTERS / sizeof *PRINTERS; i++) {
        expect(1, "wfc %s 2>said >/dev/full", PRINTERS[i]);
        expect(0, "test $(grep -c 'cannot write standard output: No space left' said) = 1");
    }
}
