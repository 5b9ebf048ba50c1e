#include "cli/shell.h"

SHELL_SUITE(usage);

Test(usage, help_goes_to_standard_output) {
    expect(0, "wfc --help");
    assert_holds(&printed, "wfc batch");
    assert_holds(&printed, "Examples:");
    cr_assert_eq(complained.size, 0);
}

Test(usage, help_for_a_command_lists_only_its_options) {
    expect(0, "wfc tiled -h");
    assert_holds(&printed, "--subset");
    cr_assert_null(strstr(printed.bytes, "--symmetry"));
    expect(0, "wfc help tiled >a; wfc tiled -h | cmp a - && wfc help >a && wfc -h | cmp a -");
}

Test(usage, the_manuals_tables_have_the_options_of_the_help) {
    expect(0, "wfc --help | sed -nE 's/^  ((-.), )?(--[a-z-]+).*/\\2 \\3/p' | tr ' ' '\\n' | "
              "grep . | sort | tee help");
    assert_holds(&printed, "\n--wrap-input\n");
    expect(0, "sed -n '/^## Options/,/^## Levels/s/ | .*//p' " SOURCE_ROOT "/docs/command.md | "
              "grep -oE '`--?[a-z-]+' | tr -d '`' | sort | diff help - >&2");
}

Test(usage, the_manual_page_has_the_commands_and_options_of_the_help) {
    expect(0, "wfc --help | sed -nE 's/^  (wfc [a-z]+ .*(OUT|DIR|PNG.|FILE))  .*/\\1/p; "
              "s/^  ((-., )?--[a-z-]+( [^ ]+)?).*/\\1/p' | tr -s ' '");
    put_file("help", printed.bytes);
    assert_holds(&printed, "wfc check MODEL INPUT... --map FILE\n-n, --pattern-size N\n");
    expect(0, "sed -E 's/\\\\f[BR]//g; s/\\\\-/-/g' " SOURCE_ROOT "/examples/cli/wfc.1 | "
              "sed -n '/^.nf/,/^.fi/s/^wfc/&/p; s/^.B -/-/p' | diff help - >&2");
}

Test(usage, the_help_fits_a_terminal) {
    expect(1, "wfc --help | grep '.\\{81\\}'");
}

Test(usage, two_spellings_of_one_file_cannot_both_be_written) {
    expect(0, "mkdir sub; ln -s a.txt link; ln -s . here; touch b.txt; ln b.txt hard");
    const char *const MODELS[] = {"./a.txt", "sub/../a.txt", "link", "here/a.txt", "$PWD/a.txt"};
    for (size_t i = 0; i < sizeof MODELS / sizeof *MODELS; i++) {
        expect(2, "wfc overlap island.txt -o a.txt --save-model %s", MODELS[i]);
        assert_holds(&complained, "both name");
    }
    expect_refusal(2, "wfc overlap island.txt -o b.txt --save-model hard", "both name");
    expect(0, "wfc overlap island.txt -o a --format txt --save-model sub/a");
}

Test(usage, pictures_are_read_only_if_they_are_needed) {
    put_file("set.xml", "<set><tiles><tile name='lost' sockets='s'/></tiles></set>");
    expect(0, "wfc tiled set.xml -o a.csv && wfc tiled set.xml --size 1 -o -");
    cr_assert_str_eq(printed.bytes, "lost 0\n");
    expect_refusal(1, "wfc tiled set.xml -o a.png", "lost.png");
    expect_refusal(1, "wfc tiled set.xml -o a.csv --gif a.gif", "lost.png");
    expect(0,
           "cp '%s'.t?? . && wfc tiled coast.tsx -o a.tmx && wfc check tiled coast.tsx --map a.tmx",
           sample_path("coast"));
    expect_refusal(1, "wfc tiled coast.tsx -o a.png", "coast.png");
    put_file("set.xml", "<set><tiles><tile name='lost' edges='true'/></tiles></set>");
    expect_refusal(1, "wfc tiled set.xml -o a.csv", "lost.png");
}

Test(usage, version) {
    expect(0, "wfc --version");
    cr_assert_str_eq(printed.bytes, "wfc " WFC_PROJECT_VERSION "\n");
}

Test(usage, a_command_line_needs_its_parts) {
    expect_refusal(2, "wfc", "begin with a command");
    expect_refusal(2, "wfc overlay island.txt -o a.txt", "no command 'overlay'");
    expect_refusal(2, "wfc overlap -o a.txt", "no input");
    expect_refusal(2, "wfc overlap island.txt", "add -o OUT");
    expect_refusal(2, "wfc tiled a.xml b.xml -o a.png", "'b.xml' is a second");
    expect_refusal(2, "wfc adjacent island.txt -n 2 -o a.txt", "-n is not an option");
    expect_refusal(2, "WFC_SIMD=sse wfc overlap island.txt -o a.txt", "WFC_SIMD takes");
}

Test(usage, a_wrong_option_is_named) {
    static const char *const CASES[][2] = {
        {"--colour", "there is no option --colour\n"},
        {"--symetry all", "no option --symetry: try --symmetry\n"},
        {"-size 9", "no option -size: try --size\n"},
        {"--ma=1", "try --match-frequencies or --max-run\n"},
        {"--width 9", "try --size WxH"},
        {"-N 2", "try -n\n"},
        {"--ground=1", "no option --ground=1: try --ground\n"},
        {"--size", "--size needs WxH[xD] after it"},
        {"--border #", "unquoted #"},
        {"-n", "-n needs N after it"},
        {"--wrap z", "needs a 3D model"},
        {"-n 0", "-n takes a whole number from 1 up, not '0'"},
        {"-n 3.5", "'3.5'"},
        {"--size 0x48", "'0x48'"},
        {"--size 4x", "'4x'"},
        {"--size 4x4x4x4", "'4x4x4x4'"},
        {"--size 4294967297x1", "'4294967297x1'"},
        {"--size 4x4x4 -o a.csv", "needs a 3D model"},
        {"--format jpg", "--format takes png, txt, csv, tmx, vox or gif"},
        {"--seed -1", "'-1'"},
        {"--seed 18446744073709551616", "--seed takes"},
        {"--symmetry 8", "none, mirror-x, mirror-y, rotate or all"},
        {"--wrap auto", "--wrap takes"},
        {"--wrap-input xw", "--wrap-input takes"},
        {"--time-limit 0", "above 0"},
        {"--time-limit 1,5", "'1,5'"},
        {"--time-limit nan", "'nan'"},
        {"--sample-weights 1,2", "1, not 2"},
        {"--sample-weights 1,", "'1,'"},
        {"--tile-size 2", "island.txt is not one"},
        {"--scale 2", "only a .png"},
        {"--count 2", "{seed}"},
        {"--count 2 -o {seed}.txt --seed 18446744073709551615", "last seed"},
        {"--stats -o -", "standard output"},
        {"--ground --symmetry all", "upright"},
        {"--save-model a.txt", "both name"},
        {"-o ''", "-o is empty"},
        {"-o a.jpg", ".png"},
        {"-o a", ".png"},
        {"-o a.tmx", "Tiled"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char line[256];
        (void)snprintf(line, sizeof line, "wfc overlap island.txt -o a.txt %s", CASES[i][0]);
        expect_refusal(2, line, CASES[i][1]);
    }
}

Test(usage, options_and_inputs_come_in_any_order) {
    expect(0, "cp island.txt ./-a.txt; wfc overlap --seed=1 -o a.txt -- -a.txt");
    expect(0, "POSIXLY_CORRECT=1 wfc overlap island.txt --seed 1 -n3 --size 48X48 -o B.TXT");
    cr_assert_str_eq(text_of("a.txt"), text_of("B.TXT"));
}

Test(usage, bad_input_is_named) {
    put_file("broken.png", "no picture");
    put_file("ragged.txt", "abc\nab\nabc\n");
    expect(0, "mkdir folder.png");
    expect_refusal(1, "wfc overlap missing.png -o a.png", "missing.png");
    expect_refusal(1, "wfc overlap folder.png -o a.png", "directory");
    expect_refusal(1, "wfc overlap broken.png -o a.png", "broken.png");
    expect_refusal(1, "wfc overlap ragged.txt -o a.png", "ragged.txt:2");
    expect_refusal(1, "wfc overlap island.txt island.png -o a.png", "island.png");
    expect_refusal(1, "wfc overlap island.txt -n 8 --wrap-input none -o a.png", "of 8");
    expect_refusal(1, "wfc tiled island.png -o a.png", "--tile-size");
    expect_refusal(1, "wfc overlap roads.xml -o a.png", "wfc tiled");
    expect_refusal(1, "wfc overlap island.txt --size 100000x100000 -o a.txt", "100000");
    expect_refusal(1, "wfc run island.png -o a.png", "island.png");
}
