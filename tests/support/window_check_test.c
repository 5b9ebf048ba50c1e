// Other suites trust this checker, so it must be seen to find faults.
#include "support/support.h"

#include <wfc/model.h>

static uint32_t foreign(const char *sample_art, const char *output_art, window_rules rules) {
    wfc_grid *sample = grid_from_art(sample_art);
    wfc_grid *output = grid_from_art(output_art);
    uint32_t count = count_foreign_windows(sample, output, rules);
    wfc_grid_destroy(sample);
    wfc_grid_destroy(output);
    return count;
}

Test(window_check, counts_each_window_that_a_wrong_cell_spoils) {
    cr_assert_eq(foreign("aba/bab", "abab/baba/abab", (window_rules){.size = 2}), 0);
    cr_assert_eq(foreign("aba/bab", "abab/bbba/abab", (window_rules){.size = 2}), 4);
}

Test(window_check, looks_across_only_the_seams_that_wrap) {
    window_rules rules = {.size = 2};
    cr_assert_eq(foreign("ab/cd", "ba/dc", rules), 1);
    rules.sample_wrap = WFC_WRAP_X;
    cr_assert_eq(foreign("ab/cd", "aba/cdc", rules), 0);
    cr_assert_eq(foreign("ab/cd", "cd/ab", rules), 1);
    rules.output_wrap = WFC_WRAP_X;
    cr_assert_eq(foreign("ab/cd", "aba/cdc", rules), 1);
}

Test(window_check, numbers_transforms_as_the_library_documents) {
    static const char *const IMAGES[] = {"ab/cd", "bd/ac", "dc/ba", "ca/db",
                                         "ba/dc", "db/ca", "cd/ab", "ac/bd"};
    for (uint32_t allowed = 0; allowed < 8; allowed++) {
        for (uint32_t shown = 0; shown < 8; shown++) {
            window_rules rules = {.size = 2, .symmetry = 1U << allowed};
            cr_assert_eq(foreign("ab/cd", IMAGES[shown], rules), allowed != shown);
        }
    }
}

Test(window_check, a_small_output_must_begin_a_window) {
    cr_assert_eq(foreign("abc/def/ghi", "ab", (window_rules){.size = 3}), 0);
    cr_assert_eq(foreign("abc/def/ghi", "ad", (window_rules){.size = 3}), 1);
}

Test(window_check, a_deep_sample_has_cubic_windows) {
    cr_assert_eq(foreign("aa/aa|bb/bb", "aaa/aaa|bbb/bbb", (window_rules){.size = 2}), 0);
    cr_assert_eq(foreign("aa/aa|bb/bb", "bbb/bbb|aaa/aaa", (window_rules){.size = 2}), 2);
}
