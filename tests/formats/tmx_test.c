#include "formats/desk.h"

#include <stdio.h>

// Three tiles of 2x2.
static void open_desk_with_tiles(void) {
    open_desk();
    put_image("art/sheet.png", "abefi./cdgh..");
    put_text("art/set.tsx", "<tileset name='s' tilewidth='2' tileheight='2'>"
                            "<image source='sheet.png'/></tileset>");
}

TestSuite(tmx, .init = open_desk_with_tiles, .fini = close_desk);

#define SET "<tileset firstgid='1' source='..\\art\\set.tsx'/>"
#define LAYER(attributes, ids) "<layer " attributes "><data encoding='csv'>" ids "</data></layer>"
#define PLAIN "AQAAAAIAAAAAAAAAAwAAgA=="
#define ZLIB "eJxjZGBgYGKAAGYGhgYAAMQAhw=="
#define GZIP "H4sIAAAAAAACA2NkYGBgYoAAZgaGBgCVaOVREAAAAA=="
#define ZSTD "KLUv/SAQgQAAAQAAAAIAAAAAAAAAAwAAgA=="

static const char *put_map(const char *attributes, const char *content) {
    put_text("maps/a.tmx", "<map tilewidth='2' tileheight='2' %s>\n%s</map>", attributes, content);
    return "maps/a.tmx";
}

static wfc_grid *read_map(const char *content) {
    return read_grid(put_map("width='2' height='2'", content));
}

static void assert_map_refused(const char *content, wfc_status status, const char *words) {
    assert_refused(put_map("width='2' height='2'", content), status, words);
}

static const char *packed_layer(const char *compression, const char *base64) {
    static char text[256];
    (void)snprintf(text, sizeof text,
                   SET "<layer><data encoding='base64' compression='%s'>\n %s\n</data></layer>",
                   compression, base64);
    return text;
}

static const char *const PACKED[][2] = {
    {"", PLAIN}, {"zlib", ZLIB}, {"gzip", GZIP}, {"zstd", ZSTD}};

Test(tmx, every_encoding_gives_the_same_ids) {
    const wfc_grid *ids = grid_of(2, 2, 1, (uint32_t[]){1, 2, 0, 0x80000003});
    assert_same(read_map(SET LAYER("", "\r\n1, 2,\r\n0,2147483651\r\n")), ids);
    assert_same(read_map(SET "<layer><data><tile gid='1'/><tile gid='2'/><tile/>"
                             "<tile gid='2147483651'/></data></layer>"),
                ids);
    for (size_t i = 0; i < 4; i++) {
        assert_same(read_map(packed_layer(PACKED[i][0], PACKED[i][1])), ids);
    }
    assert_picture_is(draw(ids), "abef/cdgh/...i/....");
}

Test(tmx, data_of_the_wrong_length_is_refused) {
    for (size_t i = 0; i < 4; i++) {
        const char *layer = packed_layer(PACKED[i][0], PACKED[i][1]);
        assert_refused(put_map("width='1' height='1'", layer), WFC_BAD_DATA, "more than 1 cells");
        assert_refused(put_map("width='3' height='1'", layer), WFC_BAD_DATA, "more than 3 cells");
        assert_refused(put_map("width='5' height='1'", layer), WFC_BAD_DATA, "4 of its 5 cells");
    }
    assert_map_refused(SET LAYER("", "1,2,3"), WFC_BAD_DATA, "a.tmx:2: the data has 3 of its 4");
    assert_map_refused(SET LAYER("", "1,2,3,1,1"), WFC_BAD_DATA, "more than 4");
}

Test(tmx, a_malformed_map_is_refused_with_its_line) {
    assert_map_refused(packed_layer("zlib", ZSTD), WFC_BAD_DATA, "damaged");
    assert_map_refused(packed_layer("zstd", ZLIB), WFC_BAD_DATA, "damaged");
    assert_map_refused(packed_layer("zlib", "a*b"), WFC_BAD_DATA, "not base64");
    assert_map_refused(packed_layer("lzma", ZLIB), WFC_BAD_DATA, "zlib gzip zstd");
    assert_map_refused(SET LAYER("", "\n1,2,\n3,-1"), WFC_BAD_DATA,
                       "a.tmx:4: \"-1\" is not a tile");
    assert_map_refused(SET LAYER("", "1,2,3,4"), WFC_BAD_DATA, "cell (1, 1) has tile id 4");
    assert_map_refused(SET "<objectgroup/>", WFC_BAD_DATA, "no tile layer");
    assert_map_refused(SET LAYER("width='99999' height='99999'", ""), WFC_OVER_LIMIT, "2^28");
    assert_map_refused("<tileset source='gone.tsx'/>" LAYER("", "0,0,0,0"), WFC_IO_FAILED,
                       "maps/a.tmx:2: maps/gone.tsx: cannot open");
    assert_map_refused("<tileset source='a.tsj'/>" LAYER("", "0,0,0,0"), WFC_BAD_DATA, "JSON");
    assert_map_refused("<tileset tilecount='9999999'/>" LAYER("", "0,0,0,0"), WFC_OVER_LIMIT,
                       "tile ids");
    assert_refused(put_map("orientaton='isometric'", ""), WFC_BAD_DATA, "did you mean orientation");
}

#define TWO_LAYERS                                                                                 \
    SET LAYER("name='low'", "1,2147483649,2,0") "<group>" LAYER(                                   \
        "name='high'", "3,2147483651,0,536870915") "</group>"

Test(tmx, all_layers_of_a_cell_are_one_value) {
    const wfc_grid *grid = read_map(TWO_LAYERS);
    assert_cells_are(grid, "1+3,2147483649+2147483651/2,0+536870915");
    assert_picture_is(draw(grid), "ibbi/cddc/efi./gh..");
    cr_assert_eq(wfc_legend_transform(legend, grid_at(grid, 0, 0, 0), 4), grid_at(grid, 1, 0, 0));
    write_grid(grid, "b.tmx");
    assert_same(read_grid("b.tmx"), grid);
    write_grid(grid, "b.csv");
    assert_same(read_grid("b.csv"), grid);
    for (uint32_t transform = 0; transform < 8; transform++) {
        assert_symmetry_turns_the_picture(grid, transform);
    }
}

Test(tmx, a_file_equals_the_picture_whether_or_not_tiles_leave_their_cells) {
    static const char *const CELLS[] = {
        "tilewidth='2' tileheight='2'", "tilewidth='3' tileheight='4'",
        "tilewidth='2' tileheight='1'", "tilewidth='1' tileheight='2'"};
    for (size_t i = 0; i < 2 * sizeof CELLS / sizeof *CELLS; i++) {
        open_desk();
        put_text("maps/a.tmx",
                 "<map width='2' height='2' %s>" TWO_LAYERS LAYER(
                     "opacity='.5' tintcolor='#80ff0000' offsety='%d'", "2,0,0,1") "</map>",
                 CELLS[i / 2], (int)(i % 2));
        const wfc_grid *sample = read_grid("maps/a.tmx");
        wfc_grid *grid = grid_of(9, 7, 1, NULL);
        for (uint32_t cell = 0; cell < cell_count(grid); cell++) {
            wfc_grid_edit(grid)[cell] =
                wfc_legend_transform(legend, wfc_grid_values(sample)[cell % 4], cell % 3);
        }
        assert_same(decode_png(*write_grid(grid, "a.png")), draw(grid));
    }
}

Test(tmx, an_id_means_every_cell_that_has_the_tile) {
    read_map(TWO_LAYERS);
    cr_assert_eq(cell_count(parse("2")), 8);
    cr_assert_eq(cell_count(parse("3")), 24);
    cr_assert_eq(grid_at(parse("3"), 0, 0, 0), 3);
    assert_cells_are(parse("2147483649"), "2147483649,2147483649+2147483651");
    assert_cells_are(parse("1+3"), "1+3");
    assert_cells_are(parse("0"), "0");
    assert_means_nothing("2+3", "no cell");
    assert_means_nothing("4", "from 0 to 3");
    assert_means_nothing("1+1+1", "one per layer");
}

Test(tmx, maps_share_tile_sets_and_layers_however_they_number_them) {
    read_map(TWO_LAYERS);
    put_image("maps/extra.png", "xy/zx");
    const wfc_grid *grid = read_map(
        "<tileset firstgid='1' tilewidth='2' tileheight='2'>"
        "<image source='extra.png' trans='780000'/></tileset>"
        "<tileset firstgid='10' source='../art/set.tsx'/>" LAYER("name='high'", "1,10,12,0"));
    assert_cells_are(grid, "0+4,0+1/0+3,0");
    assert_picture_is(draw(grid), ".yab/z.cd/i.../....");
    assert_refused(put_map("width='1' height='1' orientation='hexagonal'", LAYER("", "0")),
                   WFC_BAD_DATA, "orientation");
}

Test(tmx, an_infinite_map_is_cropped_to_its_tiles) {
    const char *content =
        SET "<layer><data encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>"
            "<chunk x='0' y='0' width='2' height='1'>0,2</chunk></data></layer>"
            "<layer><data encoding='csv'/></layer>";
    assert_cells_are(read_grid(put_map("infinite='1' orientation='hexagonal'", content)),
                     "1,0,0/0,0,2");
    // Its first row is one that the map shifts.
    cr_assert_eq(wfc_legend_lattice(legend), WFC_LATTICE_HEX_EVEN_ROWS);
}

Test(tmx, the_lattice_follows_the_shifted_lines) {
    static const struct {
        const char *attributes;
        uint32_t lattice;
    } CASES[] = {
        {"orientation='isometric'", WFC_LATTICE_SQUARE},
        {"orientation='staggered'", WFC_LATTICE_HEX_ODD_ROWS},
        {"orientation='hexagonal' staggeraxis='x'", WFC_LATTICE_HEX_ODD_COLUMNS},
        {"orientation='hexagonal' staggeraxis='x' staggerindex='even'",
         WFC_LATTICE_HEX_EVEN_COLUMNS},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char attributes[128];
        (void)snprintf(attributes, sizeof attributes, "width='1' height='1' %s",
                       CASES[i].attributes);
        open_desk();
        write_grid(read_grid(put_map(attributes, SET LAYER("", "1"))), "b.tmx");
        open_desk();
        read_grid("b.tmx");
        cr_assert_eq(wfc_legend_lattice(legend), CASES[i].lattice);
    }
}

Test(tmx, hexagons_turn_by_sixths) {
    read_grid(put_map("width='1' height='1' orientation='hexagonal'", SET LAYER("", "1")));
    // Tiled's flags turn clockwise, by 60 and by 120 degrees.
    cr_assert_eq(wfc_legend_transform(legend, 1, 5), 0x20000001);
    cr_assert_eq(wfc_legend_transform(legend, 1, 4), 0x10000001);
    cr_assert_eq(wfc_legend_transform(legend, 1, 6), 0x80000001);
    uint32_t value = 1;
    for (uint32_t turns = 1; turns <= 6; turns++) {
        value = wfc_legend_transform(legend, value, 1);
        cr_assert_eq(value, wfc_legend_transform(legend, 1, turns % 6));
        cr_assert_eq(wfc_legend_transform(legend, value, 6),
                     wfc_legend_transform(legend, 1, 6 + turns % 6));
    }
}

Test(tmx, what_is_not_a_cell_is_written_again_with_its_paths_mended) {
    const wfc_grid *grid =
        read_map("<properties><property name='f' type='file' value='a.lua'/></properties>"
                 "<tileset firstgid='1' name='a &amp; &quot;b&quot;' tilewidth='2' tileheight='2'>"
                 "<image source='../art/sheet.png'/><tile id='0'><properties>"
                 "<property name='p'> &lt;x</property></properties></tile></tileset>"
                 "<group opacity='0.5' offsetx='-1'>" LAYER("name='&lt;' opacity='.25' visible='0'",
                                                            "1,1,1,1") "</group>");
    const char *text = write_grid(grid, "out/deep/b.tmx")->bytes;
    static const char *const PARTS[] = {
        "value=\"../../maps/a.lua\"",
        "source=\"../../art/sheet.png\"",
        "name=\"a &#38; &#34;b&#34;\"",
        "> &#60;x</property>",
        "opacity=\"0.125\" offsetx=\"-1\" offsety=\"0\" visible=\"0\"",
        "\n1,1,\n1,1\n</data>"};
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
        cr_assert_not_null(strstr(text, PARTS[i]), "%s lacks %s", text, PARTS[i]);
    }
}

Test(tmx, a_missing_image_stops_only_drawing) {
    const wfc_grid *grid =
        read_map("<tileset firstgid='1' tilewidth='2' tileheight='2'>"
                 "<image source='gone.png' width='4' height='2'/></tileset>" LAYER("", "1,2,2,1"));
    cr_assert_str_eq(write_grid(grid, "a.csv")->bytes, "1,2\n2,1\n");
    assert_unwritable(grid, "a.png", WFC_IO_FAILED, "maps/a.tmx:2: maps/gone.png: cannot open");
    assert_unwritable(grid, "a.vox", WFC_BAD_ARGUMENT, "no voxels");
}

Test(tmx, a_tile_of_a_collection_can_be_part_of_an_image) {
    assert_picture_is(
        draw(read_map("<tileset firstgid='1'><tile id='4' x='1' width='3'>"
                      "<image source='../art/sheet.png'/></tile></tileset>" LAYER("", "5,0,0,5"))),
        "bef./dgh./..be/..dg");
}

Test(tmx, an_id_between_the_tile_sets_is_refused_in_csv_too) {
    put_text("a.tmx", "<map width='1' height='1' tilewidth='1' tileheight='1'>"
                      "<tileset firstgid='5' tilecount='2'/>"
                      "<layer><data encoding='csv'>5</data></layer></map>");
    read_grid("a.tmx");
    put_text("a.csv", "6,4");
    assert_refused("a.csv", WFC_BAD_DATA, "\"4\" is not a global tile id");
}

Test(tmx, the_images_of_a_refused_tile_set_make_no_map) {
    put_image("a/b.png", "x");
    put_text("a.xml", "<set><tiles><tile name='b' ground='maybe'/></tiles></set>");
    wfc_rules *rules;
    ASSERT_FAILS(wfc_legend_read_rules(legend, "a.xml", NULL, &rules, &error), WFC_BAD_DATA,
                 "maybe");
    put_text("a.csv", "b,c");
    assert_unwritable(read_grid("a.csv"), "a.tmx", WFC_BAD_ARGUMENT, "image files");
}
