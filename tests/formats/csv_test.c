#include "formats/desk.h"

DESK_SUITE(csv);

static wfc_grid *read_csv(const char *text) {
    put_text("a.csv", "%s", text);
    return read_grid("a.csv");
}

static void assert_csv_refused(const char *text, const char *words) {
    open_desk();
    put_text("a.csv", "%s", text);
    assert_refused("a.csv", WFC_BAD_DATA, words);
}

Test(csv, is_the_same_however_it_was_saved) {
    static const char *const FORMS[] = {
        "1,-1\n70000,0\n",      "1,-1\r\n70000,0",           "\uFEFF1;-1\r70000;0\r",
        "1\t-1\n70000\t0\n",    " 1 , -1\n\n70000,\t0 \n\n", "\"1\",\"-1\"\n\"70000\" ,\"0\"",
        "1,-1,\n70000,0\n,,\n", "sep=|\n1|-1\n70000|0\n",    "1.0,-1.0\n+70000.00,00\n",
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        const wfc_grid *grid = read_csv(FORMS[i]);
        assert_same(grid, grid_of(2, 2, 1, (uint32_t[]){1, UINT32_MAX, 70000, 0}));
        cr_assert_str_eq(write_grid(grid, "b.csv")->bytes, FORMS[0]);
    }
}

Test(csv, large_numbers_stay_unsigned) {
    cr_assert_str_eq(write_grid(read_csv("4294967295,1"), "b.csv")->bytes, "4294967295,1\n");
}

Test(csv, names_are_shared_between_files) {
    const wfc_grid *first = read_csv("sea,dune 1\ndune 0,sea\n");
    assert_cells_are(first, "sea,dune 1/dune 0,sea");
    cr_assert_eq(grid_at(read_csv("hut,dune 1"), 1, 0, 0), grid_at(first, 1, 0, 0));
    cr_assert_eq(wfc_legend_kind(legend), WFC_LEGEND_TILES);
    assert_cells_are(parse("dune"), "dune 1,dune 0");
}

Test(csv, names_can_stand_among_numbers) {
    const wfc_grid *grid = read_csv("1,?\n?,2\n");
    assert_cells_are(grid, "1,?/?,2");
    cr_assert_eq(grid_at(grid, 1, 1, 0), 2);
    cr_assert_eq(grid_at(parse("?"), 0, 0, 0), grid_at(grid, 1, 0, 0));
}

Test(csv, any_name_stays_text) {
    const char *text = "\"a,b\",\"say \"\"é\"\"\",\" pad\",\"two\nlines\",\"x;y\"\n"
                       "'=A1+1,''@b,-,'plain,a name that is too long for the cache of spellings\n";
    const wfc_grid *grid = read_csv(text);
    assert_cells_are(grid, "a,b,say \"é\", pad,two\nlines,x;y/"
                           "=A1+1,'@b,-,'plain,a name that is too long for the cache of spellings");
    cr_assert_str_eq(write_grid(grid, "b.csv")->bytes, text);
}

Test(csv, many_values_come_back) {
    wfc_grid *grid = grid_of(300, 200, 1, NULL);
    for (uint32_t i = 0; i < cell_count(grid); i++) {
        wfc_grid_edit(grid)[i] = i * i % 5003 * 858000;
    }
    write_grid(grid, "a.csv");
    assert_same(read_grid("a.csv"), grid);
}

Test(csv, holds_colors_characters_and_layers) {
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_COLORS});
    cr_assert_str_eq(write_grid(read_csv("#FF0000,#01020304"), "b.csv")->bytes,
                     "#ff0000,#01020304\n");
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_CHARACTERS});
    write_grid(keep(grid_from_art("a, /\"1=")), "b.csv");
    assert_grid_is(read_grid("b.csv"), "a, /\"1=");
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_VOXELS});
    const wfc_grid *solid = read_csv("\n1,2\n3,4\n\n\n5,6\n7,0\n\n");
    assert_cells_are(solid, "1,2/3,4|5,6/7,0");
    cr_assert_str_eq(write_grid(solid, "b.csv")->bytes, "1,2\n3,4\n\n5,6\n7,0\n");
    put_text("a.csv", "1\n2\n\n3\n");
    assert_refused("a.csv", WFC_BAD_DATA, "a.csv:4: this layer has 1 rows");
}

Test(csv, what_is_ambiguous_is_refused_with_its_line) {
    assert_csv_refused("1,2\n\n1,2\n3\n", "a.csv:4: this row has 1 cells, but line 1 has 2");
    assert_csv_refused("My map,2024,\n1,2,3\n", "title");
    assert_csv_refused("a,b\n1,2\n3,4\n", "a.csv:1: this row looks like a header");
    assert_csv_refused("1,2,3\n1,,3\n", "a.csv:2: cell 2 of this row is empty");
    assert_csv_refused("1,2\n1.5,3\n", "a.csv:2: \"1.5\" is not a whole number");
    assert_csv_refused("1;2\n1,000;3\n", "a.csv:2: \"1,000\"");
    assert_csv_refused("1,1.000\n", "\"1.000\"");
    assert_csv_refused("1,2\n3,NaN\n", "a.csv:2: \"NaN\" is not a whole number");
    assert_csv_refused("1,#N/A\n", "not a whole number");
    assert_csv_refused("1,2.15E+09\n", "not a whole number");
    assert_csv_refused("1,(1)\n", "not a whole number");
    assert_csv_refused("1,\u22121\n", "not a whole number");
    assert_csv_refused("1,\uFF11\n", "not a whole number");
    assert_csv_refused("1,4294967296\n", "\"4294967296\"");
    assert_csv_refused("-1,4294967295\n", "cannot be told");
    assert_csv_refused("1 2\n3 4\n", "separate the cells");
    assert_csv_refused("a,b\n\"c,d\n", "a.csv:2: a quotation mark is never closed");
    assert_csv_refused("\"a\"b,c\n", "after a closing");
    assert_csv_refused(",\n", "no cells");
}

Test(csv, a_name_is_not_taken_for_the_line_that_names_the_separator) {
    put_text("a.csv", "\"sep=x\"\nb\n");
    const wfc_grid *grid = read_grid("a.csv");
    write_grid(grid, "b.csv");
    assert_same(read_grid("b.csv"), grid);
}
