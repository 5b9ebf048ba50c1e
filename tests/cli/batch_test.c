#include "cli/shell.h"

static void enter_batch_folder(void) {
    enter_folder();
    expect(0, "mkdir -p in/samples in/tilesets/two; cp island.png in/samples");
    put_png("in/samples/checks.png", CHECKS);
    put_png("in/tilesets/two/dark.png", "00/00");
    put_png("in/tilesets/two/light.png", "pp/pp");
    put_file("in/tilesets/two.xml",
             "<set><tiles><tile name='dark' sockets='s'/><tile name='light' sockets='s'/></tiles>"
             "<subsets><subset name='day'><tile name='light'/></subset></subsets></set>");
}

TestSuite(batch, .init = enter_batch_folder, .fini = leave_folder);

static void run_jobs(int status, const char *jobs) {
    expect(status,
           "printf '<samples>\\n%%s</samples>' \"%s\" >in/jobs.xml;"
           "wfc batch in/jobs.xml -o out/put --seed 1",
           jobs);
}

Test(batch, a_job_is_the_command_with_the_files_defaults) {
    run_jobs(0, "<overlapping name='island'/><simpletiled name='two' seed='7' screenshots='1'/>");
    cr_assert_str_eq(files_in("out/put"), "island-1.png island-2.png two-7.png ");
    expect(0, "wfc overlap island.png --symmetry all --wrap-input xy --seed 2 -o a.png &&"
              "cmp a.png out/put/island-2.png");
    expect(0, "wfc tiled in/tilesets/two.xml --seed 7 -o a.png && cmp a.png out/put/two-7.png");
}

Test(batch, a_jobs_attributes_are_the_commands_options) {
    static const char *const CASES[][2] = {
        {"N='2' width='20' height='9' periodic='True' periodicInput='False' symmetry='1'",
         "-n 2 --size 20x9 --wrap xy --wrap-input none"},
        {"N='2' size='20' ground='1' symmetry='2' heuristic='MRV'",
         "-n 2 --size 20 --ground --symmetry mirror-x --heuristic fewest --wrap-input xy"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        expect(0,
               "echo \"<samples><overlapping name='island' %s/></samples>\" >in/jobs.xml &&"
               "wfc batch in/jobs.xml -o out --seed 1 && wfc overlap island.png %s --seed 1 -o "
               "a.png &&"
               "cmp a.png out/island-1.png",
               CASES[i][0], CASES[i][1]);
    }
}

Test(batch, clashing_names_get_a_suffix) {
    expect(0, "cp island.png in/samples/island-1.png");
    run_jobs(0, "<overlapping name='island' size='4' screenshots='1'/>"
                "<overlapping name='island-1' size='5' screenshots='1' seed='2'/>"
                "<overlapping name='island' size='6' screenshots='1'/>");
    cr_assert_str_eq(files_in("out/put"), "island-1-2.png island-1.png island-1_2.png ");
    assert_size(grid_in("out/put/island-1.png"), 4, 4);
    assert_size(grid_in("out/put/island-1_2.png"), 6, 6);
}

Test(batch, a_result_cannot_replace_the_input_of_a_later_job) {
    expect(0, "cp island.png in/samples/island-1.png; cp in/tilesets/two/dark.png island-2.png;"
              "ln -f island-2.png in/tilesets/two/dark.png");
    put_file("in/jobs.xml", "<samples><overlapping name='island' seed='1'/>"
                            "<overlapping name='island-1' seed='7'/></samples>");
    expect(1, "wfc batch in/jobs.xml -o in/samples --threads 1");
    assert_holds(&complained, "island-1.png is an input");
    expect(0, "cmp island.png in/samples/island-1.png");

    put_file("in/jobs.xml", "<samples><overlapping name='island' seed='2' screenshots='1'/>"
                            "<simpletiled name='two' screenshots='0'/></samples>");
    expect(1, "wfc batch in/jobs.xml -o . --threads 1");
    assert_holds(&complained, "island-2.png is an input");
}

Test(batch, an_inputs_extension_may_be_in_capitals) {
    expect(0, "cp island.png 'in/samples/île 2.PNG'; mv in/tilesets/two.xml in/tilesets/two.XML");
    run_jobs(
        0, "<overlapping name='île 2' screenshots='1'/><simpletiled name='two' screenshots='1'/>");
    expect(0, "test -f 'out/put/île 2-1.png' && test -f out/put/two-1.png");
}

Test(batch, the_others_run_after_a_job_fails) {
    run_jobs(3, "<overlapping name='missing'/>\n"
                "<overlapping name='checks' N='2' size='5' periodic='true'/>\n"
                "<overlapping name='island' sise='5'/>\n"
                "<overlapping name='island' screenshots='1'/>");
    assert_holds(&complained, "in/jobs.xml:2: missing: in/samples/missing.png");
    assert_holds(&complained, "in/jobs.xml:3: checks: no output exists");
    assert_holds(&complained, "in/jobs.xml:4: <overlapping> has no attribute sise");
    assert_holds(&complained, "3 of 4 jobs failed");
    cr_assert_str_eq(files_in("out/put"), "island-1.png ");
    run_jobs(1, "<overlapping name='island' ground='True'/>");
}

Test(batch, a_file_that_is_no_batch_makes_no_folder) {
    expect_refusal(1, "wfc batch in/tilesets/two.xml -o out", "two.xml:1");
    expect_refusal(1, "wfc batch missing.xml -o out", "missing.xml");
    put_file("jobs.xml", "<samples><overlapping name='a'/></samples>");
    expect_refusal(1, "wfc batch jobs.xml -o island.txt", "not a folder");
    expect_refusal(2, "wfc batch jobs.xml -o -", "folder");
}

Test(batch, text_output_lists_the_tiles) {
    run_jobs(0,
             "<simpletiled name='two' subset='day' size='2' screenshots='1' textOutput='True'/>");
    cr_assert_str_eq(text_of("out/put/two-1.txt"), "light 0, light 0, \nlight 0, light 0, \n");
    assert_grid_is(reds_in("out/put/two-1.png"), "pppp/pppp/pppp/pppp");
}

// The two tiles fit anywhere, so each decision settles one cell and touches no other.
Test(batch, a_limit_gives_a_preview) {
    run_jobs(0, "<simpletiled name='two' size='4' screenshots='1' limit='3'/>"
                "<simpletiled name='two' size='4' screenshots='1' limit='3' blackBackground='1'/>"
                "<simpletiled name='two' size='4' screenshots='1' limit='100'/>"
                "<overlapping name='checks' N='2' size='4' screenshots='1' limit='0'/>");
    cr_assert_str_eq(files_in("out/put"), "checks-1-unfinished.png two-1-unfinished.png "
                                          "two-1_2-unfinished.png two-1_3.png ");
    const wfc_grid *blended = reds_in("out/put/two-1-unfinished.png");
    cr_assert_eq(count_of(blended, '0') + count_of(blended, 'p'), 3 * 4);
    cr_assert_eq(count_of(blended, ('0' + 'p') / 2), 13 * 4);
    cr_assert_eq(count_of(grid_in("out/put/two-1_2-unfinished.png"), 0x000000FF), 13 * 4);
    cr_assert_eq(count_of(reds_in("out/put/checks-1-unfinished.png"), 'b'), 16);
}
