#include "formats/desk.h"

#include <stdio.h>

DESK_SUITE(wang);

#define COLORS "<wangcolor name='a'/><wangcolor name='b'/>"
#define SET(type, content)                                                                         \
    "<wangsets><wangset name='s' type='" type "'>" content "</wangset></wangsets>"
#define TILE(id, colors) "<wangtile tileid='" #id "' wangid='" colors "'/>"

// Each tile's picture is its colours, so the rules hold if the pixels agree across every seam.
static void put_set(const char *art, const char *content) {
    open_desk();
    put_image("sheet.png", art);
    put_text("a.tsx",
             "<tileset tilewidth='3' tileheight='3'><image source='sheet.png'/>\n%s</tileset>",
             content);
}

static void assert_seams_agree(const wfc_grid *picture) {
    for (uint32_t seam = 3; seam < wfc_grid_width(picture); seam += 3) {
        for (uint32_t i = 0; i < wfc_grid_width(picture); i++) {
            cr_assert_eq(grid_at(picture, seam - 1, i, 0), grid_at(picture, seam, i, 0));
            cr_assert_eq(grid_at(picture, i, seam - 1, 0), grid_at(picture, i, seam, 0));
        }
    }
}

static const wfc_grid *assert_states(const char *subset, uint32_t expected) {
    uint32_t states;
    const wfc_grid *map = solve_tile_set("a.tsx", subset, 24, &states);
    cr_assert_eq(states, expected, "%u states, not %u", states, expected);
    assert_seams_agree(draw(map));
    return map;
}

static uint32_t count_of(const wfc_grid *map, uint32_t value) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < cell_count(map); i++) {
        count += wfc_grid_values(map)[i] == value;
    }
    return count;
}

#define TURNS "<transformations rotate='1' preferuntransformed='1'/>"
#define CORNER_ART "a.aa.ba.bb.b/............/a.aa.aa.bb.a"

Test(wang, a_corner_set_joins_equal_corners) {
    put_set(CORNER_ART,
            TURNS SET("corner", COLORS TILE(0, "0,1,0,1,0,1,0,1") TILE(1, "2,2,0,1,0,1,0,1")
                                    TILE(2, "0,2,0,2,0,1,0,1") TILE(3, "0,2,0,1,0,2,0,2")));
    cr_assert_gt(count_of(assert_states("s", 13), 0xA0000002), 0);
}

Test(wang, the_formats_of_older_editors_are_read) {
    put_set(CORNER_ART, TURNS "<terraintypes><terrain/><terrain/></terraintypes>"
                              "<tile id='0' terrain='0,0,0,0'/><tile id='1' terrain='0,1,0,0'/>"
                              "<tile id='2' terrain='0,1,0,1'/><tile id='3' terrain='1,1,1,0'/>");
    assert_states(NULL, 13);
    put_set(CORNER_ART,
            TURNS "<wangsets><wangset><wangcornercolor/><wangcornercolor/>" TILE(0, "0x10101010")
                TILE(1, "0x10101020")
                    TILE(2, "0x10102020") "<wangtile tileid='1' wangid='0x20101010' "
                                          "hflip='true'/></wangset></wangsets>");
    assert_states(NULL, 9);
    put_set(".a./.../.a.",
            "<wangsets><wangset><wangedgecolor/>" TILE(0, "0x00010001") "</wangset></wangsets>");
    assert_states(NULL, 2);
}

Test(wang, an_edge_set_with_gaps_gets_the_empty_cell) {
    put_set(".a..a./..a.../....a.",
            TURNS SET("edge", COLORS TILE(0, "1,0,1,0,0,0,0,0") TILE(1, "1,0,0,0,1,0,0,0")));
    cr_assert_gt(count_of(assert_states(NULL, 7), 0), 0);
}

Test(wang, a_mixed_set_is_transformed_as_it_allows) {
    static const struct {
        const char *attributes;
        uint32_t variants;
    } CASES[] = {{"", 1},           {"hflip='1'", 2},
                 {"vflip='1'", 2},  {"hflip='1' vflip='1'", 4},
                 {"rotate='1'", 4}, {"rotate='1' vflip='1'", 8}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char content[512];
        (void)snprintf(content, sizeof content,
                       "<transformations %s/>" SET("mixed", COLORS TILE(0, "1,1,1,1,1,1,1,1")
                                                                TILE(1, "2,2,1,1,1,1,1,1")),
                       CASES[i].attributes);
        put_set("aaaabb/a.aa.a/aaaaaa", content);
        assert_states(NULL, 2 * CASES[i].variants);
    }
}

#define PLAIN "0,1,0,1,0,1,0,1"

Test(wang, probabilities_are_weights) {
    put_set("aaaaaaaaa/aaaaaaaaa/aaaaaaaaa",
            "<tile id='1' probability='0'/><tile id='2' probability='3'/>" SET(
                "corner", COLORS TILE(0, PLAIN) TILE(1, PLAIN) TILE(2, PLAIN)));
    const wfc_grid *map = assert_states(NULL, 3);
    cr_assert_eq(count_of(map, 2), 0);
    cr_assert_float_eq(count_of(map, 3) / 576.0, 0.75, 0.07);
    put_set("a.aa.b/....../a.aa.a",
            TURNS SET("corner", "<wangcolor/><wangcolor probability='0'/>" TILE(0, PLAIN)
                                    TILE(1, "0,2,0,1,0,1,0,1")));
    cr_assert_eq(count_of(assert_states(NULL, 5), 1), 576);
}

static void assert_set_refused(const char *content, const char *subset, const char *words) {
    put_set("aaa/aaa/aaa", content);
    wfc_rules *rules;
    ASSERT_FAILS(wfc_legend_read_rules(legend, "a.tsx", subset, &rules, &error), WFC_BAD_DATA,
                 words);
    cr_assert_null(rules);
}

Test(wang, a_tile_that_says_it_is_not_flipped_is_read) {
    put_set("a.aa.a/....../a.aa.a",
            SET("corner",
                COLORS "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1' hflip='false'/>"
                       "<wangtile tileid='1' wangid='0,2,0,2,0,2,0,2' hflip='0' vflip='1'/>"));
    assert_states(NULL, 1);
}

Test(wang, a_tile_set_can_state_an_isometric_grid) {
    put_set("a.a/.../a.a", "<grid orientation='isometric' width='4' height='2'/>" SET(
                               "corner", COLORS TILE(0, "0,1,0,1,0,1,0,1")));
    uint32_t states;
    const char *text = write_grid(solve_tile_set("a.tsx", NULL, 2, &states), "a.tmx")->bytes;
    cr_assert(strstr(text, "\"isometric\"") && strstr(text, "tilewidth=\"4\" tileheight=\"2\""));
}

Test(wang, a_bad_set_is_refused_with_its_line) {
    assert_set_refused("", NULL, "a.tsx:1: there is no Wang set");
    assert_set_refused(SET("corner", COLORS TILE(0, PLAIN)), "T", "no Wang set named \"T\"");
    assert_set_refused(SET("corner", COLORS), NULL, "no tile of this Wang set");
    assert_set_refused(SET("corner", COLORS TILE(1, PLAIN)), NULL, "a.tsx:2: tileid=\"1\"");
    assert_set_refused(SET("corner", COLORS TILE(0, "0,1,0")), NULL, "eight colours");
    assert_set_refused(SET("corner", COLORS TILE(0, "0,3,0,1,0,1,0,1")), NULL, "no colour 3");
    assert_set_refused(SET("corner", COLORS TILE(0, PLAIN) TILE(0, PLAIN)), NULL, "a.tsx:2:");
    assert_set_refused("<terraintypes><terrain/></terraintypes><tile id='0' terrain='0,0'/>", NULL,
                       "four terrains");
    assert_set_refused(SET("corner", "<wangcolor probability='-1'/>"), NULL, "negative");
}

Test(wang, a_set_is_found_through_a_map_and_survives_each_failed_allocation) {
    put_set("aaa/aaa/aaa", SET("corner", COLORS TILE(0, PLAIN)));
    put_text("a.tmx",
             "<map width='1' height='1' tilewidth='3' tileheight='3'><tileset firstgid='1'/>"
             "<tileset firstgid='8' source='a.tsx'/>"
             "<layer><data encoding='csv'>8</data></layer></map>");
    cr_assert_gt(fail_each_allocation(read_subset_s, "a.tmx"), 20);
    assert_same(solve_tile_set("a.tmx", NULL, 1, &(uint32_t){0}), read_grid("a.tmx"));
}
