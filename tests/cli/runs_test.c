#include "cli/shell.h"

#include <wfc/wfc.h>

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

SHELL_SUITE(runs);

Test(runs, the_printed_seed_gives_the_output_again) {
    expect(0, "wfc overlap island.txt -o a.txt");
    assert_holds(&complained, "a.txt: 48x48 from ");
    cr_assert_eq(printed.size, 0);
    unsigned long long seed = strtoull(strstr(complained.bytes, "seed ") + 5, NULL, 10);
    expect(0, "wfc overlap island.txt -o b.txt --quiet --seed %llu", seed);
    cr_assert_eq(complained.size, 0);
    cr_assert_str_eq(text_of("a.txt"), text_of("b.txt"));
}

Test(runs, the_output_is_the_librarys) {
    static const char *const HEURISTICS[] = {"entropy", "fewest", "scanline"};
    wfc_grid *sample = grid_from_art(ISLAND);
    wfc_model *model = NULL;
    wfc_space *space = NULL;
    ASSERT_OK(wfc_model_create_overlapping(&sample, 1, 3, NULL, &model, &error));
    ASSERT_OK(wfc_space_create_grid(90, 70, 1, NULL, &space, &error));
    for (uint32_t heuristic = 0; heuristic < 3; heuristic++) {
        wfc_solver_options options = {sizeof options, heuristic, .seed = UINT64_MAX};
        wfc_solver *solver = NULL;
        wfc_grid *expected = NULL;
        ASSERT_OK(wfc_solver_create(model, space, &options, &solver, &error));
        ASSERT_OK(wfc_solver_run(solver, NULL, &error));
        ASSERT_OK(wfc_solver_result(solver, &expected, &error));
        expect(0, "wfc overlap island.txt --size 90x70 --seed %llu --heuristic %s -o a.txt",
               (unsigned long long)options.seed, HEURISTICS[heuristic]);
        cr_assert(grids_equal(grid_in("a.txt"), expected), "%s", HEURISTICS[heuristic]);
        wfc_grid_destroy(expected);
        wfc_solver_destroy(solver);
    }
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    wfc_grid_destroy(sample);
}

Test(runs, each_of_a_count_is_the_output_of_its_seed) {
    expect(0, "mkdir all; wfc overlap island.txt --seed 0 --count 3 -o all/{seed}-{seed}.txt");
    cr_assert_str_eq(files_in("all"), "0-0.txt 1-1.txt 2-2.txt ");
    expect(0, "wfc overlap island.txt --seed 2 -o {seed}.txt");
    cr_assert_str_eq(text_of("2.txt"), text_of("all/2-2.txt"));
    cr_assert_str_neq(text_of("2.txt"), text_of("all/1-1.txt"));
}

Test(runs, the_vector_level_is_capped_and_changes_nothing) {
    expect(0, "WFC_SIMD=portable wfc overlap island.txt --seed 1 --stats -o a.txt");
    assert_holds(&printed, "\"simd\":\"portable\"");
    expect(0, "WFC_SIMD=avx512 wfc overlap island.txt --simd portable --stats -o b.txt");
    assert_holds(&printed, "\"simd\":\"portable\"");
    expect(0, "wfc overlap island.txt --seed 1 -o b.txt");
    cr_assert_str_eq(text_of("a.txt"), text_of("b.txt"));
}

Test(runs, stats_are_a_line_of_json_for_each_seed) {
    expect(0, "wfc overlap checks.txt -n 2 --size 6x4 --seed 7 --count 2 --stats "
              "-o '\"\\\t{seed}.txt'");
    assert_holds(&printed, "{\"output\":\"\\\"\\\\\\u00097.txt\",\"outcome\":\"solved\",\"seed\":7,"
                           "\"width\":6,\"height\":4,\"depth\":1,\"states\":2,\"decisions\":");
    assert_holds(&printed, "\"}\n{\"output\":\"\\\"\\\\\\u00098.txt\"");
}

Test(runs, a_proof_of_failure_ends_the_count_with_advice) {
    expect_refusal(
        3, "wfc overlap checks.txt -n 2 --wrap xy --size 47 --count 3 --stats -o {seed}.txt",
        "without --wrap");
    assert_holds(&printed, "{\"output\":null,\"outcome\":\"unsatisfiable\"");
    cr_assert_eq(strchr(printed.bytes, '\n'), printed.bytes + printed.size - 1);
    put_file("once.txt", "abc\ndef\nghi\n");
    expect_refusal(3, "wfc overlap once.txt -n 2 -o a.txt", "--wrap-input xy");
    expect(0, "wfc overlap once.txt -n 2 --wrap-input xy -o a.txt");
}

Test(runs, a_failure_names_values_as_the_user_writes_them) {
    static const char *const CASES[][2] = {{"checks.txt", "[ab]"}, {"checks.png", "#6[12]0000"}};
    put_png("checks.png", CHECKS);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        expect(3, "wfc overlap %s -n 2 --wrap xy --size 47 --seed 1 -o a.csv 2>said", CASES[i][0]);
        expect(0, "cat said >&2; grep -E '(next to|between \"%s\" and) \"%s\"$' said", CASES[i][1],
               CASES[i][1]);
    }
}

Test(runs, every_seed_gets_its_own_time_limit) {
    expect_refusal(4,
                   "wfc overlap island.txt --size 1000 --time-limit 1e-9 --seed 1 --count 2 "
                   "-o {seed}.txt",
                   "seed 2: gave up at the time limit");
    assert_holds(&complained, "seed 1: gave up");
    expect(0, "wfc overlap island.txt --time-limit 1000 -o a.txt");
}

Test(runs, a_sample_of_very_many_patterns_is_named_as_a_cause) {
    expect(0, "wfc adjacent island.txt --seed 1 --size 300 -o noise.txt");
    expect_refusal(4, "wfc overlap noise.txt -n 4 --size 500 --time-limit 1e-9 -o a.txt",
                   "patterns are very many");
}

// Far more work than fits in the limit.
#define LONG_RUN "wfc overlap island.txt --symmetry all --size 8000 --time-limit 0.7 -o a.txt"

Test(runs, only_a_terminal_gets_a_progress_bar) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) {
        cr_skip_test("there are no pseudo-terminals");
    }
    int held = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    expect(4, LONG_RUN " 2>%s", ptsname(terminal));
    char shown[4096] = "";
    for (size_t size = 0; strstr(shown, "gave up") == NULL;) {
        ssize_t count = read(terminal, shown + size, sizeof shown - 1 - size);
        cr_assert_gt(count, 0);
        size += (size_t)count;
    }
    close(held);
    close(terminal);
    cr_assert_not_null(strstr(shown, "\r["), "%s", shown);
    cr_assert_not_null(strstr(shown, " \rwfc: "), "the bar was not rubbed out: %s", shown);
    expect(4, LONG_RUN);
    cr_assert_null(strchr(complained.bytes, '\r'));
}
