// Mistakes in tile set XML, and failures while it is read.
#include "formats/desk.h"

DESK_SUITE(tile_set_faults);

static void assert_set_refused(const char *subset, wfc_status status, const char *words) {
    new_legend((wfc_legend_options){0});
    wfc_rules *rules;
    ASSERT_FAILS(wfc_legend_read_rules(legend, "a.xml", subset, &rules, &error), status, words);
    cr_assert_null(rules);
}

Test(tile_set_faults, a_wrong_set_is_refused) {
    static const char *const CASES[][2] = {
        {"<set version='2' latice='new'/>", "a.xml:1: this tile set is of version 2"},
        {"<set/>", "at least one <tile>"},
        {"<set lattice='hex'/>", "hex-odd-rows"},
        {"<set uniqe='True'/>", "did you mean unique?"},
        {"<set>\n<neighbours/></set>", ":2: <set> cannot hold <neighbours>"},
        {"<set lattice='hex-odd-rows' images='none'><tiles><tile name='a' symmetry='L'/></tiles>"
         "</set>",
         "must be X, F or auto"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        put_text("a.xml", "%s", CASES[i][0]);
        assert_set_refused(NULL, WFC_BAD_DATA, CASES[i][1]);
    }
}

Test(tile_set_faults, a_wrong_tile_is_refused_with_its_line) {
    static const char *const CASES[][2] = {
        {"", "needs the attribute name"},
        {"name=' '", "needs a name"},
        {"name='a'", "\"a\" already"},
        {"name='b' weight='-1'", "tile \"b\""},
        {"name='b' weight='1e999'", "tile \"b\""},
        {"name='b' weight='NaN'", "tile \"b\""},
        {"name='b' weight='0,5'", "no comma"},
        {"name='b' wieght='2'", "did you mean weight?"},
        {"name='b' symmetry='S'", "tile \"b\": symmetry=\"S\""},
        {"name='b' sockets='a b'", "one each for top right bottom left"},
        {"name='b' sockets='a b c d e f g h'", "has 8 sockets"},
        {"name='b' sockets='a@8'", "\"a@8\""},
        {"name='b' sockets='a@1'", "on a side"},
        {"name='b' color='red'", "not a colour"},
        {"name='b' color='#ff0000' image='b.png'", "cannot have a color"},
        {"name='b' unique='true' image='b.png'", "cannot be unique"},
        {"name='b' edges='true'", "no picture"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        put_text("a.xml", "<set images='none'><tiles><tile name='a'/>\n<tile %s/></tiles></set>",
                 CASES[i][0]);
        assert_set_refused(NULL, WFC_BAD_DATA, "a.xml:2: ");
        assert_set_refused(NULL, WFC_BAD_DATA, CASES[i][1]);
    }
}

Test(tile_set_faults, a_wrong_rule_is_refused_with_its_line) {
    static const char *const CASES[][2] = {
        {"neighbor left='a' right='b 1'", "no tile \"b\""},
        {"neighbor left='a 8' right='a'", "left=\"a 8\": a transform is from 0 to 7"},
        {"neighbor left='a 255' right='a'", "from 0 to 7"},
        {"exclude left='a' right='a -1'", "from 0 to 7"},
        {"neighbor left='a'", "such as left and right"},
        {"neighbor left='a' bottom='a'", "two opposite sides"},
        {"neighbor left='a' right='a' top='a'", "two opposite sides"},
        {"neighbor left='a' rigth='a'", "did you mean right?"},
        {"neighbour left='a' right='a'", "did you mean <neighbor>?"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        put_text("a.xml",
                 "<set images='none'><tiles><tile name='a'/></tiles>\r\n<neighbors>\r\n<%s/>"
                 "</neighbors></set>",
                 CASES[i][0]);
        assert_set_refused(NULL, WFC_BAD_DATA, "a.xml:3: ");
        assert_set_refused(NULL, WFC_BAD_DATA, CASES[i][1]);
    }
}

Test(tile_set_faults, a_wrong_subset_is_refused_with_its_line) {
    static const char *const CASES[][2] = {
        {"<tile name='a'/>", "a.xml:2: there is no subset \"big\": the set has \"small\""},
        {"<tile name='b'/>", "a.xml:4: there is no tile \"b\""},
        {"", "a.xml:3: subset \"small\" has no <tile>"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        put_text("a.xml",
                 "<set images='none'><tiles><tile name='a'/></tiles>\n<subsets>\n"
                 "<subset name='small'>\n%s</subset></subsets></set>",
                 CASES[i][0]);
        assert_set_refused("big", WFC_BAD_DATA, CASES[i][1]);
    }
}

Test(tile_set_faults, a_wrong_picture_is_named) {
    put_text("a.xml", "<set><tiles><tile name='a'/>\n<tile name='b'/></tiles></set>");
    assert_set_refused(NULL, WFC_IO_FAILED, "images=\"none\"");
    put_image("a/a.png", "ab/cd");
    assert_set_refused(NULL, WFC_IO_FAILED, "a.xml:2: a/b.png");
    put_image("a/b.png", "a");
    assert_set_refused(NULL, WFC_BAD_DATA, "a.xml:2: the picture of tile \"b 0\" is 1x1");
}

Test(tile_set_faults, every_allocation_and_every_read_can_fail) {
    put_image("a/a.png", "ab/cd");
    put_image("a/b 0.png", "ab/cd");
    put_image("a/b 1.png", "ab/ab");
    put_text("a.xml", "<set edges='true'><tiles><tile name='a' symmetry='auto' sockets='x - - -'/>"
                      "<tile name='b' unique='true' symmetry='I'/><tile name='c' color='#123456'/>"
                      "</tiles><neighbors><neighbor left='a 1' right='b *'/></neighbors>"
                      "<subsets><subset name='s'><tile name='a'/></subset></subsets></set>");
    cr_assert_gt(fail_each_allocation(read_subset_s, "a.xml"), 50);
    file_calls = 0;
    ASSERT_OK(read_subset_s(NULL, "a.xml", &error));
    for (file_fail_at = file_calls; file_fail_at > 0; file_fail_at--) {
        file_calls = 0;
        ASSERT_FAILS(read_subset_s(NULL, "a.xml", &error), WFC_IO_FAILED, "a.xml");
    }
}

Test(tile_set_faults, a_set_can_be_read_again_once_it_is_mended) {
    static const char SET[] = "<set images='none'><tiles><tile name='a'/></tiles>"
                              "<neighbors><neighbor left='a' right='%s'/></neighbors></set>";
    put_text("a.xml", SET, "b");
    assert_set_refused(NULL, WFC_BAD_DATA, "no tile \"b\"");
    cr_assert_eq(wfc_legend_kind(legend), WFC_LEGEND_BLANK);
    put_text("a.xml", SET, "a");
    assert_cells_are(solve_tile_set("a.xml", NULL, 1, &(uint32_t){0}), "a 0");
}
