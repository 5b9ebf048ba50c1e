#include "formats/desk.h"

DESK_SUITE(text);

Test(text, is_the_same_however_it_was_saved) {
    static const char *const FORMS[] = {
        "é ~\n#🌲€\n",           "é ~\r\n#🌲€\r\n",         "é ~\r#🌲€",
        "\xEF\xBB\xBFé ~\n#🌲€", "\n \né ~\n\n#🌲€\n\n \n",
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        put_text("a.TXT", "%s", FORMS[i]);
        const wfc_grid *grid = read_grid("a.TXT");
        assert_same(grid, grid_of(3, 2, 1, (uint32_t[]){0xE9, ' ', '~', '#', 0x1F332, 0x20AC}));
        cr_assert_str_eq(write_grid(grid, "b.txt")->bytes, FORMS[0]);
    }
}

Test(text, a_full_row_of_spaces_is_cells) {
    put_text("a.txt", "  \nab\n");
    assert_grid_is(read_grid("a.txt"), "  /ab");
}

Test(text, padding_is_refused_in_a_sample_but_not_in_a_partly_drawn_map) {
    put_text("padded.txt", "ab \nc  \n");
    assert_refused("padded.txt", WFC_BAD_DATA, "every row ends in spaces");
    put_text("a.txt", "ab \n c \n");
    assert_grid_is(read_grid("a.txt"), "ab / c ");
    assert_grid_is(read_grid("padded.txt"), "ab /c  ");
}

Test(text, what_is_ambiguous_is_refused_with_its_line) {
    put_text("a.txt", "\nab\r\nab \n");
    assert_refused("a.txt", WFC_BAD_DATA, "a.txt:3: this row has 3 characters, but line 2 has 2");
    static const char *const NOT_UTF8[] = {"\xE9", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                                           "\x80"};
    for (size_t i = 0; i < sizeof NOT_UTF8 / sizeof *NOT_UTF8; i++) {
        put_text("a.txt", "a\r\n%s", NOT_UTF8[i]);
        assert_refused("a.txt", WFC_BAD_DATA, "a.txt:2: this is not UTF-8");
    }
    put_bytes("a.txt", "a\0b\0", 4);
    assert_refused("a.txt", WFC_BAD_DATA, "UTF-8");
    put_text("a.txt", "a\x1B");
    assert_refused("a.txt", WFC_BAD_DATA, "U+001B");
    put_text("a.txt", "\n\n");
    assert_refused("a.txt", WFC_BAD_DATA, "no cells");
}

Test(text, only_characters_are_written) {
    assert_unwritable(grid_of(1, 1, 1, NULL), "a.txt", WFC_BAD_ARGUMENT, "try .csv");
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_CHARACTERS});
    cr_assert_str_eq(write_grid(grid_of(2, 1, 1, (uint32_t[]){0, 'a'}), "a.txt")->bytes, " a\n");
    assert_unwritable(grid_of(2, 1, 1, (uint32_t[]){'a', '\n'}), "a.txt", WFC_BAD_ARGUMENT,
                      "(1, 0)");
}

Test(text, a_byte_order_mark_is_never_an_unseen_cell) {
    put_text("a.txt", "abc\n\xEF\xBB\xBF"
                      "de\n");
    assert_refused("a.txt", WFC_BAD_DATA, "a.txt:2: there is a byte-order mark");
}
