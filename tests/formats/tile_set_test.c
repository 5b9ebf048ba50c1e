// What tile set XML means. tile_set_faults_test.c has what it refuses.
#include "formats/desk.h"

#include <stdio.h>

enum { RIGHT = 0, DOWN = 2, UP_IN_3D = 4 };

static wfc_model *model;

static void close_set(void) {
    wfc_model_destroy(model);
    close_desk();
}

TestSuite(tile_set, .init = open_desk, .fini = close_set);

static void load(const char *path, const char *subset) {
    new_legend((wfc_legend_options){0});
    wfc_model_destroy(model);
    wfc_rules *rules;
    ASSERT_OK(wfc_legend_read_rules(legend, path, subset, &rules, &error));
    ASSERT_OK(wfc_model_create_tiled(rules, subset, NULL, &model, &error));
    wfc_rules_destroy(rules);
}

static void read_set(const char *attributes, const char *tiles, const char *neighbors) {
    put_text("a.xml", "<set %s><tiles>%s</tiles><neighbors>%s</neighbors></set>", attributes, tiles,
             neighbors);
    load("a.xml", NULL);
}

static uint32_t state_of(const char *name) {
    return wfc_model_find_state(model, wfc_grid_values(parse(name)));
}

static bool allows(const char *tile, uint32_t direction, const char *neighbor) {
    return wfc_model_allows(model, state_of(tile), direction, state_of(neighbor)) != 0;
}

static uint32_t count_pairs(uint32_t direction) {
    uint32_t count = 0;
    for (uint32_t state = 0; state < wfc_model_state_count(model); state++) {
        count += wfc_model_state_neighbors(model, state, direction, NULL, 0);
    }
    return count;
}

static wfc_grid *picture_of(uint32_t state) {
    return draw(grid_of(1, 1, 1, wfc_model_state_values(model, state)));
}

// The rules must allow exactly the pairs whose pictures, as they are drawn, agree where they meet.
static void assert_rules_follow_the_pictures(void) {
    uint32_t count = wfc_model_state_count(model);
    wfc_grid *pictures[32];
    cr_assert_leq(count, 32);
    for (uint32_t state = 0; state < count; state++) {
        pictures[state] = picture_of(state);
    }
    for (uint32_t i = 0; i < count * count; i++) {
        const wfc_grid *a = pictures[i / count];
        const wfc_grid *b = pictures[i % count];
        uint32_t last = wfc_grid_width(a) - 1;
        bool fits_right = true;
        bool fits_below = true;
        for (uint32_t k = 0; k <= last; k++) {
            fits_right = fits_right && grid_at(a, last, k, 0) == grid_at(b, 0, k, 0);
            fits_below = fits_below && grid_at(a, k, last, 0) == grid_at(b, k, 0, 0);
        }
        cr_assert_eq(wfc_model_allows(model, i / count, RIGHT, i % count), fits_right, "%u", i);
        cr_assert_eq(wfc_model_allows(model, i / count, DOWN, i % count), fits_below, "%u", i);
    }
}

Test(tile_set, each_symmetry_has_its_variants_and_they_are_drawn_turned) {
    static const struct {
        const char *attributes;
        uint32_t variants;
    } CASES[] = {
        {"", 1},
        {"symmetry='I'", 2},
        {"symmetry='\\'", 2},
        {"symmetry='l'", 4},
        {"symmetry='T'", 4},
        {"symmetry='F'", 8},
        {"symmetry='F' transforms='rotate'", 4},
        {"symmetry='F' transforms='mirror-x'", 2},
        {"symmetry='F' transforms='mirror-y'", 2},
        {"symmetry='F' transforms='none'", 1},
    };
    put_image("a/t.png", "ab/cd");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        read_set(CASES[i].attributes, "<tile name='t'/>", "");
        cr_assert_eq(wfc_model_state_count(model), CASES[i].variants, "%s", CASES[i].attributes);
        for (uint32_t state = 0; state < CASES[i].variants; state++) {
            uint32_t variant;
            wfc_model_state_tile(model, state, &variant);
            assert_same(picture_of(state), transformed(image_from_art("ab/cd"), variant));
        }
    }
    read_set("symmetry='F'", "<tile name='t' transforms='mirror-y'/>", "");
    assert_picture_is(picture_of(1), "cd/ab");
}

Test(tile_set, pictures_are_found_by_name) {
    const char *tiles = "<tiles><tile name='t' symmetry='I'/></tiles></set>";
    static const char *const CASES[][3] = {
        {"x/Roads.XML", "", "x/Roads/t.png"},
        {"x/data.xml", "", "x/t.png"},
        {"data.xml", "size='2'", "t.png"},
        {"x/b.xml", "folder='..\\art'", "art/t.png"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        put_text(CASES[i][0], "<set %s>%s", CASES[i][1], tiles);
        put_image(CASES[i][2], "ab/cd");
        load(CASES[i][0], NULL);
        assert_picture_is(picture_of(state_of("t 1")), "bd/ac");
    }
    put_image("a/t 0.png", "ab/cd");
    put_image("a/t 1.png", "ef/gh");
    read_set("unique='True'",
             "<tile name='plain' color='#780000'/><tile name='t' symmetry='I'/>"
             "<tile name='own' image='t.png' unique='false'/>",
             "");
    assert_picture_is(picture_of(state_of("t 1")), "ef/gh");
    assert_picture_is(picture_of(state_of("own")), "ab/cd");
    assert_picture_is(picture_of(state_of("plain")), "xx/xx");
}

Test(tile_set, every_variant_has_the_tiles_weight) {
    read_set(
        "images='none'",
        "<tile name='a'/><tile name='b' symmetry='I' weight='1.5'/><tile name='c' weight='0'/>",
        "");
    double unit = wfc_model_state_weight(model, state_of("a"));
    cr_assert_float_eq(wfc_model_state_weight(model, state_of("b 1")) / unit, 1.5, 1e-4);
    cr_assert_eq(wfc_model_state_weight(model, state_of("c")), 0);
}

Test(tile_set, a_pair_holds_for_its_turns_unless_it_is_fixed) {
    const char *tiles = "<tile name='a'/><tile name='line' symmetry='I'/>";
    read_set("images='none'", tiles, "<neighbor left='a' right=' line  3 '/>");
    cr_assert(allows("a", RIGHT, "line 1") && allows("line 1", RIGHT, "a"));
    cr_assert(allows("a", DOWN, "line 0") && allows("line 0", DOWN, "a"));
    cr_assert_eq(count_pairs(RIGHT) + count_pairs(DOWN), 4);

    read_set("images='none'", tiles, "<neighbor bottom='a' top='line *' fixed='true'/>");
    cr_assert(allows("line 0", DOWN, "a") && allows("line 1", DOWN, "a"));
    cr_assert_eq(count_pairs(RIGHT) + count_pairs(DOWN), 2);
}

Test(tile_set, an_exclusion_beats_sockets_and_pairs) {
    read_set("images='none'", "<tile name='a' sockets='s'/><tile name='b' sockets='s'/>",
             "<exclude left='b' right='b'/><neighbor left='b' right='b'/>"
             "<exclude left='b' right='a' fixed='true'/>");
    cr_assert(!allows("b", RIGHT, "b") && !allows("b", DOWN, "b") && !allows("b", RIGHT, "a"));
    cr_assert_eq(count_pairs(RIGHT) + count_pairs(DOWN), 5);
}

Test(tile_set, names_can_hold_spaces_and_numbers) {
    read_set("images='none'",
             "<tile name='wall' symmetry='L'/><tile name='wall 2'/><tile name=' pièce 12 '/>",
             "<neighbor left='wall 2' right='pièce 12' fixed='1'/>"
             "<neighbor left='wall 2 0' right='pièce 12 0' fixed='1'/>");
    cr_assert(allows("wall 2", RIGHT, "pièce 12 0") && allows("wall 2 0", RIGHT, "pièce 12 0"));
    cr_assert_eq(count_pairs(RIGHT), 2);
}

Test(tile_set, sixteen_lines_make_a_road_set) {
    char tiles[2048];
    size_t length = 0;
    for (uint32_t i = 0; i < 16; i++) {
        length += (size_t)snprintf(tiles + length, sizeof tiles - length,
                                   "<tile name='t%u' sockets='%u %u, %u,%u'/>\n", i, i & 1,
                                   i >> 1 & 1, i >> 2 & 1, i >> 3);
    }
    read_set("images='none'", tiles, "");
    cr_assert(count_pairs(RIGHT) == 128 && count_pairs(DOWN) == 128);
    cr_assert(allows("t2", RIGHT, "t8") && allows("t4", DOWN, "t1") && !allows("t4", DOWN, "t4"));
}

Test(tile_set, named_sockets_and_edges_both_follow_the_pictures) {
    put_image("a/land.png", "LLL/LxL/LLL");
    put_image("a/coast.png", "LLL/sxs/SSS");
    put_image("a/cape.png", "SsL/Sxs/SSS");
    put_image("a/pier.png", "LLL/sxs/SpS");
    put_image("a/odd.png", "LqL/sxs/SSL");
    const char *tiles = "<tile name='land' %s/><tile name='coast' %s/><tile name='cape' %s/>"
                        "<tile name='pier' %s/><tile name='odd' %s/>";
    char text[512];
    (void)snprintf(text, sizeof text, tiles, "sockets='land'", "sockets='land shore+ sea shore-'",
                   "sockets='shore- shore+ sea sea'", "sockets='land shore+ pier shore-'",
                   "sockets='q ford cliff+ shore-'");
    for (int has_edges = 0; has_edges < 2; has_edges++) {
        read_set(has_edges ? "symmetry='auto' edges='true'" : "symmetry='auto'", text, "");
        cr_assert_eq(wfc_model_state_count(model), 1 + 4 + 4 + 4 + 8);
        assert_rules_follow_the_pictures();
        (void)snprintf(text, sizeof text, tiles, "", "", "", "", "");
    }
}

Test(tile_set, edges_come_from_unique_pictures_and_plain_colours_too) {
    put_image("a/t 0.png", "xyx/xxx/xzx");
    put_image("a/t 1.png", "xzx/xxx/xxx");
    read_set("edges='true'",
             "<tile name='plain' color='#780000'/><tile name='t' symmetry='I' unique='true'/>", "");
    assert_rules_follow_the_pictures();
    cr_assert(allows("t 0", DOWN, "t 1") && allows("t 1", DOWN, "plain"));
}

Test(tile_set, a_named_socket_replaces_an_edge) {
    put_image("a/t.png", "x");
    read_set("edges='true'", "<tile name='t' sockets='a - b -'/>", "");
    cr_assert(allows("t", RIGHT, "t") && !allows("t", DOWN, "t"));
}

// Sockets that are all different show which face each place in the list is.
Test(tile_set, sockets_and_pairs_name_the_faces_of_each_lattice) {
    static const struct {
        const char *lattice, *sockets, *partners, *pairs[3];
    } CASES[] = {
        {"cubic",
         "- x y - z -",
         "y - - x - z",
         {"left='a' right", "front='a' back", "bottom='a' top"}},
        {"hex-even-rows",
         "- x y z - -",
         "z - - - x y",
         {"left='a' right", "top-left='a' bottom-right", "top-right='a' bottom-left"}},
        {"hex-odd-columns",
         "- - x y z -",
         "y z - - - x",
         {"top-left='a' bottom-right", "top='a' bottom", "top-right='a' bottom-left"}},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        for (uint32_t axis = 0; axis < 3; axis++) {
            put_text("a.xml",
                     "<set images='none' lattice='%s'><tiles><tile name='a' sockets='%s'/>"
                     "<tile name='b' sockets='%s'/><tile name='c'/></tiles>"
                     "<neighbors><neighbor %s='c' fixed='true'/></neighbors></set>",
                     CASES[i].lattice, CASES[i].sockets, CASES[i].partners, CASES[i].pairs[axis]);
            load("a.xml", NULL);
            cr_assert_eq(wfc_legend_lattice(legend), wfc_model_lattice(model));
            cr_assert(allows("a", 2 * axis, "b") && allows("a", 2 * axis, "c"));
            cr_assert_eq(count_pairs(0) + count_pairs(2) + count_pairs(4), 4);
        }
    }
}

Test(tile_set, hexagons_have_the_variants_that_their_sockets_need) {
    static const struct {
        const char *sockets;
        uint32_t variants;
    } CASES[] = {{"a", 1},           {"a+", 2},          {"a b a b a b", 2}, {"b a a b a a", 3},
                 {"b a a a a a", 6}, {"a b b a a a", 6}, {"b b a b a a", 12}};
    for (size_t i = 0; i < 2 * sizeof CASES / sizeof *CASES; i++) {
        put_text("a.xml",
                 "<set images='none' lattice='hex-odd-%s'><tiles>"
                 "<tile name='t' symmetry='auto' sockets='%s'/></tiles></set>",
                 i % 2 == 0 ? "rows" : "columns", CASES[i / 2].sockets);
        load("a.xml", NULL);
        cr_assert_eq(wfc_model_state_count(model), CASES[i / 2].variants, "%zu", i);
    }
}

// The top right face of a hexagon in a row is back in place after one turn and a mirror. The top of
// one in a column needs only the mirror.
Test(tile_set, a_hexagons_mirror_image_depends_on_its_lattice) {
    for (uint32_t in_rows = 0; in_rows < 2; in_rows++) {
        put_text("a.xml",
                 "<set images='none' lattice='hex-odd-%s'><tiles>"
                 "<tile name='t' symmetry='auto' sockets='b a a a a a'/></tiles></set>",
                 in_rows ? "rows" : "columns");
        new_legend((wfc_legend_options){0});
        wfc_rules *rules;
        uint32_t variant;
        ASSERT_OK(wfc_legend_read_rules(legend, "a.xml", NULL, &rules, &error));
        ASSERT_OK(wfc_rules_find_variant(rules, "t", 6 + in_rows, &variant, NULL, &error));
        wfc_rules_destroy(rules);
        cr_assert_eq(variant, 0);
    }
}

Test(tile_set, hexagons_are_drawn_and_saved_in_their_places) {
    put_image("a/t.png", ".ab./cddd/cddd/.ef.");
    read_set("lattice='hex-odd-rows'", "<tile name='t' symmetry='F'/>", "");
    uint32_t plain = wfc_grid_values(parse("t 0"))[0];
    uint32_t half_turn = wfc_grid_values(parse("t 3"))[0];
    uint32_t mirrored = wfc_grid_values(parse("t 6"))[0];
    wfc_grid *map = grid_of(1, 3, 1, (uint32_t[]){plain, half_turn, mirrored});
    assert_picture_is(draw(map), ".ab.../cddd../cddd../.effe./..dddc/..dddc/.baba./dddc../dddc../"
                                 ".fe...");
    wfc_grid *expected = draw(map);
    write_grid(map, "a.tmx");
    new_legend((wfc_legend_options){0});
    assert_same(draw(read_grid("a.tmx")), expected);
    cr_assert_eq(wfc_legend_lattice(legend), WFC_LATTICE_HEX_ODD_ROWS);
}

Test(tile_set, a_turned_socket_turns_with_its_tile) {
    read_set("images='none' lattice='cubic' symmetry='auto' transforms='rotate'",
             "<tile name='a' sockets='s s s s up@1 -'/><tile name='b' sockets='s s s s - up@0'/>",
             "");
    cr_assert(allows("a 0", UP_IN_3D, "b 1") && allows("a 3", UP_IN_3D, "b 0"));
    cr_assert_eq(count_pairs(UP_IN_3D), 4);
}

Test(tile_set, voxel_tiles_have_edges_and_empty_space) {
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_VOXELS});
    write_grid(grid_of(2, 2, 2, (uint32_t[8]){5, 5, 5, 5}), "a/slab.vox");
    write_grid(grid_of(2, 2, 2, (uint32_t[8]){5}), "a/chip.vox");
    read_set("images='vox' edges='true' symmetry='auto'",
             "<tile name='air' image=''/><tile name='slab'/><tile name='chip'/>", "");
    cr_assert_eq(wfc_model_state_count(model), 1 + 1 + 4);
    cr_assert(allows("slab", UP_IN_3D, "air") && !allows("air", UP_IN_3D, "slab"));
    cr_assert(allows("chip", RIGHT, "air") && !allows("air", RIGHT, "chip"));
    uint32_t cells[] = {wfc_grid_values(parse("chip 1"))[0], wfc_grid_values(parse("air"))[0]};
    write_grid(grid_of(2, 1, 1, cells), "b.vox");
    new_legend((wfc_legend_options){0});
    assert_cells_are(read_grid("b.vox"), "0,0,0,0/5,0,0,0|0,0,0,0/0,0,0,0");
}

Test(tile_set, a_variant_has_one_value_in_every_subset) {
    put_text("a.xml", "<set images='none'><tiles><tile name='a'/><tile name='b'/></tiles>"
                      "<neighbors><neighbor left='a' right='b'/><neighbor left='b' right='b'/>"
                      "</neighbors><subsets><subset name='B only'><tile name='b'/></subset>"
                      "</subsets></set>");
    load("a.xml", NULL);
    uint32_t value = wfc_grid_values(parse("b"))[0];
    load("a.xml", "B only");
    cr_assert(wfc_model_state_count(model) == 1 && allows("b", RIGHT, "b"));
    cr_assert_eq(wfc_model_state_values(model, 0)[0], value);
}

Test(tile_set, the_reference_sets_are_read) {
    static const struct {
        const char *path;
        uint32_t variants, pairs;
    } SETS[] = {
        {"reference/tilesets/Castle.xml", 29, 340},  {"reference/tilesets/Circles.xml", 22, 484},
        {"reference/tilesets/Circuit.xml", 40, 896}, {"reference/tilesets/FloorPlan.xml", 56, 738},
        {"reference/tilesets/Knots.xml", 13, 178},   {"reference/tilesets/Rooms.xml", 28, 226},
        {"reference/tilesets/Summer.xml", 40, 306},

    };
    for (size_t i = 0; i < sizeof SETS / sizeof *SETS; i++) {
        const char *path = corpus_path(SETS[i].path);
        use_the_disk();
        wfc_rules *rules;
        ASSERT_OK(wfc_legend_read_rules(legend, path, NULL, &rules, &error));
        wfc_model_destroy(model);
        ASSERT_OK(wfc_model_create_tiled(rules, NULL, NULL, &model, &error));
        wfc_rules_destroy(rules);
        cr_assert_eq(wfc_model_state_count(model), SETS[i].variants, "%s", path);
        cr_assert_eq(count_pairs(RIGHT) + count_pairs(DOWN), SETS[i].pairs, "%s", path);
    }
}
