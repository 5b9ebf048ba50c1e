// Names as people type them, and names that would be taken for something else if they could.
#include "cli/shell.h"

// A line break, a delete and the escape of one byte, with what XML, CSV and JSON give a meaning to.
#define WILD_XML "=a&#10;&#127;&#155;2J&quot;,&lt;b&gt;&amp;é"
#define WILD                                                                                       \
    "=a\n\x7F\xC2\x9B"                                                                             \
    "2J\",<b>&é"
#define WILD_SHOWN "=a\\x0a\\x7f\\x9b2J\",<b>&é"

SHELL_SUITE(names);

static void put_wild_set(void) {
    expect(0, "mkdir -p tilesets/set");
    put_png("tilesets/set/" WILD ".png", "ab/cd");
    put_file("tilesets/set.xml",
             "<set><tiles><tile name='" WILD_XML "' sockets='s'/></tiles></set>");
}

Test(names, a_tile_stays_text_in_files) {
    put_wild_set();
    expect(0, "wfc tiled tilesets/set.xml --size 1 -o a.csv");
    cr_assert_str_eq(text_of("a.csv"), "\"'=a\n\x7F\xC2\x9B"
                                       "2J\"\",<b>&é 0\"\n");
    expect(0, "wfc check tiled tilesets/set.xml --map a.csv");

    expect(0, "wfc tiled tilesets/set.xml --size 2x1 -o a.tmx");
    cr_assert_null(strstr(text_of("a.tmx"), "<b>"));
    expect(0, "wfc adjacent a.tmx --size 2x1 --wrap-input xy -o a.png");
    assert_grid_is(reds_in("a.png"), "abab/cdcd");

    put_file("jobs.xml", "<samples><simpletiled name='set' size='1' textOutput='1'/></samples>");
    expect(0, "wfc batch jobs.xml -o . --seed 1");
    cr_assert_str_eq(text_of("set-1.txt"), WILD_SHOWN " 0, \n");
}

Test(names, nothing_acts_on_the_terminal) {
    put_wild_set();
    expect(0, "wfc inspect tiled tilesets/set.xml");
    assert_holds(&printed, "\n" WILD_SHOWN " 0: weight 100%\n");
    put_file("set.xml", "<set><tiles><tile name='a' sockets='&#155; s s s'/></tiles></set>");
    expect(0, "wfc inspect tiled set.xml");
    assert_holds(&printed, "its socket \"\\x9b\"");

    put_file("map.csv", "\"a\tc\",b\n");
    put_file("sample.csv", "b,b\n");
    expect(3, "wfc check adjacent sample.csv --map map.csv");
    cr_assert_str_eq(printed.bytes, "0,0: the model has no \"a\\x09c\"\n");

    put_file("jobs.xml", "<samples><overlapping name='" WILD_XML "'/></samples>");
    expect(1, "wfc batch jobs.xml -o made");
    assert_holds(&complained, "jobs.xml:1: " WILD_SHOWN ": samples/=a");
    cr_assert_null(strpbrk(complained.bytes, "\x7F\x9B"));
    expect(0, "wfc overlap island.txt -o '\033c%%s.txt'");
    assert_holds(&complained, "\\x1bc%s.txt: 48x48");
}

Test(names, statistics_are_json_whatever_the_bytes) {
    static const char *const CASES[][2] = {
        {"é€\xF0\x9F\x8C\x8A", "é€\xF0\x9F\x8C\x8A"},
        {"\"\\\n\033\x7F\xC2\x85", "\\\"\\\\\\u000a\\u001b\\u007f\\u0085"},
        {"caf\xE9", "caf\\ufffd"},                                       // Latin-1.
        {"\xC0\xAF\xE0\x9F\xBF", "\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd"}, // Longer than need be.
        {"\xED\xA0\x80", "\\ufffd\\ufffd\\ufffd"},                       // A surrogate.
        {"\xF4\x90\x80\x80", "\\ufffd\\ufffd\\ufffd\\ufffd"},            // Past the last character.
        {"\xF0\x9F\x8C", "\\ufffd\\ufffd\\ufffd"},                       // Cut short.
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        expect(0, "wfc overlap island.txt --format txt --stats -o '%s'", CASES[i][0]);
        char expected[256];
        (void)snprintf(expected, sizeof expected, "{\"output\":\"%s\",\"outcome\"", CASES[i][1]);
        assert_holds(&printed, expected);
    }
}

Test(names, a_job_cannot_lead_out_of_the_folder) {
    expect(0, "mkdir -p in/samples/C: in/samples/top; for name in {seed} .. C:/a top/a; do "
              "cp island.png in/samples/$name.png; done");
    put_file("in/jobs.xml", "<samples><overlapping name='../../island' screenshots='1'/>"
                            "<overlapping name='..\\..\\island' screenshots='1'/>"
                            "<overlapping name='/top/a' screenshots='1'/>"
                            "<overlapping name='C:\\a' screenshots='1'/>"
                            "<overlapping name='..' screenshots='1' textOutput='1'/>"
                            "<overlapping name='{seed}' screenshots='1'/></samples>");
    expect(0, "mkdir out; find . | sort >../before; wfc batch in/jobs.xml -o out/put --seed 1");
    cr_assert_str_eq(files_in("out/put"), "C__a-1.png _.-1.png _.-1.txt _._.._island-1.png "
                                          "_._.._island-1_2.png _top_a-1.png {seed}-1.png ");
    expect(0, "rm -r out/put; find . | sort | diff ../before - >&2");
}

Test(names, capitals_spaces_and_accents_change_nothing) {
    static const char *const JOBS[][4] = {
        {"overlap", "island.png", "png", "PNG"},  {"overlap", "island.txt", "txt", "Txt"},
        {"adjacent", "island.csv", "csv", "CSV"}, {"adjacent", "coast.tmx", "tmx", "TMX"},
        {"adjacent", "canals.vox", "vox", "VOX"}, {"tiled", "coast.tsx", "gif", "GIF"},
        {"tiled", "roads.xml", "png", "Png"},
    };
    expect(0,
           "cp -R '%s'/* .; wfc adjacent island.txt -o island.csv; mkdir ../copy; "
           "cp -R . '../copy/mes cartes é'; mv ../copy/* .",
           sample_path(""));
    for (size_t i = 0; i < sizeof JOBS / sizeof *JOBS; i++) {
        expect(
            0,
            "set -e; run='wfc %s --seed 1 --size 9'; in=%s; plain=a.%s; odd='mes cartes é/à b.%s';"
            "loud=\"mes cartes é/${in%%.*}.$(echo ${in#*.} | tr a-z A-Z)\";"
            "cp $in \"$loud\"; $run $in -o $plain; $run \"$loud\" -o \"$odd\"; cmp $plain \"$odd\"",
            JOBS[i][0], JOBS[i][1], JOBS[i][2], JOBS[i][3]);
    }
}

Test(names, values_as_people_type_them) {
    static const char *const CASES[][2] = {
        {"--size 20x9", "--size ' 20 X 9'"},
        {"--size 20x9", "--size 20×9"},
        {"--wrap xy", "--wrap 'Y, x'"},
        {"--symmetry all", "--symmetry ALL"},
        {"--format csv", "--format .CSV"},
        {"--border '#7e0000'", "--border 7E0000FF"},
        {"--pin '3,4=#230000,#2e0000'", "--pin '3 , 4 = #230000, #2E0000'"},
        {"--weight '#230000=0.5'", "--weight '#230000 = .5 '"},
        {"--amount '#230000=10%..20%'", "--amount '#230000 = 10 % .. 20 %'"},
        {"--amount '#230000=..9%'", "--amount '#230000=0..9%'"},
        {"--apart '#230000=3'", "--apart '#230000 = 3'"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        expect(0,
               "run='wfc adjacent island.png --seed 1'; $run -o a.png %s && $run -o b.png %s && "
               "cmp a.png b.png",
               CASES[i][0], CASES[i][1]);
    }
    expect(0,
           "run='wfc tiled %s --seed 1'; $run -o a.csv --weight 'bend,fork 1=9' && "
           "$run -o b.csv --weight ' bend, fork 1 = 9' && cmp a.csv b.csv",
           sample_path("roads.xml"));
    expect_refusal(2, "wfc adjacent island.txt -o a.txt --amount .=10..20%", "10%..20%");
    expect_refusal(2, "wfc adjacent island.txt -o a.txt --amount .=1%..50", "10%..20%");
    expect_refusal(2, "wfc adjacent island.txt -o a.txt --size 1,024", "'1,024'");
}
