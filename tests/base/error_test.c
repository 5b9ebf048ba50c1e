#include "base/error.h"
#include "support/support.h"

#include <stdio.h>

typedef struct options {
    uint32_t struct_size, first, second, third;
} options;

Test(error, a_failure_is_described_if_the_caller_asks) {
    ASSERT_FAILS(FAIL(&error, WFC_BAD_DATA, "line %d", 7), WFC_BAD_DATA, "line 7");
    cr_assert_eq(FAIL(NULL, WFC_BAD_DATA, "line %d", 7), WFC_BAD_DATA);
}

Test(error, a_long_message_is_never_cut_inside_a_character) {
    static const char EURO[3] = {'\xE2', '\x82', '\xAC'};
    char text[901] = {0};
    for (size_t i = 0; i < 900; i++) {
        text[i] = EURO[i % 3];
    }
    for (int indent = 0; indent < 3; indent++) {
        wfc_error error;
        wfci_describe(&error, WFC_BAD_DATA, "%*s%s", indent, "", text);
        cr_assert_gt(strlen(error.message), 500);
        cr_assert_eq(strlen(error.message + indent) % 3, 0);
    }
}

static wfc_status read_options(const uint32_t *given, options *chosen, wfc_error *error) {
    *chosen = (options){9, 9, 9, 9};
    return wfci_read_options(given, chosen, sizeof *chosen, "options", error);
}

Test(options, null_means_every_default) {
    options chosen;
    ASSERT_OK(read_options(NULL, &chosen, &error));
    cr_assert(chosen.first == 0 && chosen.second == 0);
}

Test(options, an_older_caller_gets_defaults_for_newer_fields) {
    const uint32_t older[] = {8, 5};
    options chosen;
    ASSERT_OK(read_options(older, &chosen, &error));
    cr_assert(chosen.first == 5 && chosen.second == 0);
}

Test(options, a_newer_caller_may_not_use_unknown_fields) {
    uint32_t newer[] = {24, 5, 6, 0, 0, 0};
    options chosen;
    ASSERT_OK(read_options(newer, &chosen, &error));
    cr_assert(chosen.first == 5 && chosen.second == 6);
    newer[5] = 1;
    ASSERT_FAILS(read_options(newer, &chosen, &error), WFC_BAD_ARGUMENT, "does not have");
}

Test(options, a_size_that_was_never_set_is_refused) {
    const uint32_t zero = 0;
    const uint32_t junk = 0xA5A5A5A5;
    options chosen;
    ASSERT_FAILS(read_options(&zero, &chosen, &error), WFC_BAD_ARGUMENT, "sizeof(options)");
    ASSERT_FAILS(read_options(&junk, &chosen, &error), WFC_BAD_ARGUMENT, "sizeof(options)");
}

Test(options, a_size_that_would_cut_a_pointer_in_two_is_refused) {
    const uint32_t given[] = {sizeof(void *) * 3 / 2, 5, 6};
    options chosen;
    ASSERT_FAILS(read_options(given, &chosen, &error), WFC_BAD_ARGUMENT, "sizeof(options)");
}

Test(version, is_that_of_the_build) {
    char of_headers[32];
    (void)snprintf(of_headers, sizeof of_headers, "%d.%d.%d", WFC_VERSION_MAJOR, WFC_VERSION_MINOR,
                   WFC_VERSION_PATCH);
    cr_assert_str_eq(wfc_version_string(), WFC_PROJECT_VERSION);
    cr_assert_str_eq(of_headers, WFC_PROJECT_VERSION);
}

Test(error, a_message_stays_one_line_whatever_it_quotes) {
    ASSERT_FAILS(FAIL(&error, WFC_BAD_DATA, "no tile \"%s\"", "a\r\nb\x1B[2J"), WFC_BAD_DATA,
                 "no tile \"a??b?[2J\"");
}

Test(error, a_message_stays_utf8_whatever_it_quotes) {
    ASSERT_FAILS(FAIL(&error, WFC_BAD_DATA, "%s", "caf\xE9 \xC3\xA9 \xED\xA0\x80"), WFC_BAD_DATA,
                 "caf? \xC3\xA9 ???");
}

Test(options, the_size_of_a_pointer_to_them_is_refused) {
    const wfc_space_options *wrapped = &(wfc_space_options){sizeof(void *), .wrap = WFC_WRAP_X};
    wfc_space *space;
    ASSERT_FAILS(wfc_space_create_grid(4, 4, 1, wrapped, &space, &error), WFC_BAD_ARGUMENT,
                 "sizeof(wfc_space_options)");
}
