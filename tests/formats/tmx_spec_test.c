// The less travelled parts of Tiled's format, up to its version 1.12.
#include "formats/desk.h"

static void open_desk_with_sheet(void) {
    open_desk();
    put_image("sheet.png", "abef/cdgh");
}

TestSuite(tmx_spec, .init = open_desk_with_sheet, .fini = close_desk);

#define SHEET(attributes)                                                                          \
    "<tileset tilewidth='2' tileheight='2' " attributes "><image source='sheet.png'/></tileset>"
#define LAYER(attributes, ids) "<layer " attributes "><data encoding='csv'>" ids "</data></layer>"
#define CELLS "width='2' height='1' tilewidth='2' tileheight='2' "

static wfc_grid *read_map(const char *attributes, const char *content) {
    put_text("a.tmx", "<map %s>\n%s</map>", attributes, content);
    return read_grid("a.tmx");
}

static void assert_written_with(const wfc_grid *grid, const char *part) {
    const char *text = write_grid(grid, "out/b.tmx")->bytes;
    cr_assert_not_null(strstr(text, part), "%s lacks %s", text, part);
}

Test(tmx_spec, an_oblique_map_is_skewed) {
    const wfc_grid *grid =
        read_map(CELLS "orientation='oblique' skewy='1'", SHEET("") LAYER("", "1,2"));
    cr_assert_eq(wfc_legend_lattice(legend), WFC_LATTICE_SQUARE);
    assert_picture_is(draw(grid), "ab../cdef/..gh/....");
    assert_written_with(grid, "orientation=\"oblique\"");
    assert_written_with(grid, "skewx=\"0\" skewy=\"1\"");
    open_desk();
    read_map(CELLS "orientation='oblique' skewx='-1' skewy='-40'", SHEET("") LAYER("", "1,2"));
    // A tile stands on the bottom left corner of its cell.
    const wfc_grid *picture = draw(grid_of(3, 2, 1, (uint32_t[]){1, 1, 1, 2, 2, 2}));
    cr_assert(wfc_grid_width(picture) == 8 && wfc_grid_height(picture) == 124);
    for (uint32_t x = 0; x < 3; x++) {
        cr_assert_eq(grid_at(picture, 1 + 2 * x, 120 - 40 * x, 0) >> 24, 'a');
        cr_assert_eq(grid_at(picture, 2 * x, 122 - 40 * x, 0) >> 24, 'e');
    }
}

Test(tmx_spec, tiles_can_be_drawn_at_the_size_of_the_grid) {
    const char *cell = "width='1' height='1' tilewidth='4' tileheight='2'";
    assert_picture_is(draw(read_map(cell, SHEET("tilerendersize='grid'") LAYER("", "2"))),
                      "eeff/gghh");
    open_desk();
    assert_picture_is(
        draw(read_map(cell, SHEET("tilerendersize='grid' fillmode='preserve-aspect-fit'")
                                LAYER("", "2"))),
        ".ef./.gh.");
}

Test(tmx_spec, an_image_can_be_embedded) {
    const memory_stream *file = put_picture("b.png", image_from_art("wx/yz"));
    put_text("a.tmx",
             "<map " CELLS "><tileset tilewidth='2' tileheight='2'><image format='png'>"
             "<data encoding='base64'>\n%s\n</data></image></tileset>" LAYER("", "1,0") "</map>",
             base64(file->bytes, file->size));
    write_grid(read_grid("a.tmx"), "b.tmx");
    open_desk();
    assert_picture_is(draw(read_grid("b.tmx")), "wx../yz..");
}

Test(tmx_spec, a_layer_needs_no_data_and_an_empty_attribute_is_none) {
    const wfc_grid *grid = read_map(
        CELLS,
        "<tileset source='' tilewidth='2' tileheight='2'><image source='sheet.png' trans=''/>"
        "</tileset><layer/>" LAYER("tintcolor=''", "2,0"));
    assert_cells_are(grid, "0+2,0");
    assert_picture_is(draw(grid), "ef../gh..");
}

Test(tmx_spec, two_tile_sets_may_have_one_name_and_one_image) {
    const char *content = SHEET(
        "firstgid='1'") "<tileset firstgid='3' tilewidth='2' tileheight='2'><tileoffset y='1'/>"
                        "<image source='sheet.png'/></tileset>" LAYER("", "1,3");
    for (int reading = 0; reading < 2; reading++) {
        const wfc_grid *grid = read_map(CELLS, content);
        assert_cells_are(grid, "1,3");
        assert_picture_is(draw(grid), "ab../cdab");
    }
    assert_cells_are(read_map(CELLS, SHEET("spacing='1'") LAYER("", "1,0")), "5,0");
}

Test(tmx_spec, a_layer_keeps_the_effects_of_its_groups) {
    const wfc_grid *grid = read_map(
        CELLS "class='cave'",
        SHEET("") "<group parallaxx='0.5' tintcolor='#80ffffff'>" LAYER(
            "parallaxx='0.5' parallaxy='2' tintcolor='#00ff00' mode='add'", "1,2") "</group>");
    assert_written_with(grid,
                        "parallaxx=\"0.25\" parallaxy=\"2\" tintcolor=\"#8000ff00\" mode=\"add\"");
    assert_written_with(grid, "class=\"cave\"");
}

Test(tmx_spec, every_path_is_mended) {
    const wfc_grid *grid = read_map(
        CELLS, "<properties><property name='l' type='list'><item type='file' value='a.lua'/>"
               "<item value='b.lua'/></property></properties>"
               "<tileset><editorsettings><export target='c.lua'/></editorsettings></tileset>" LAYER(
                   "", "1,1"));
    assert_written_with(grid, "\"../a.lua\"");
    assert_written_with(grid, "\"b.lua\"");
    assert_written_with(grid, "\"../c.lua\"");
}

Test(tmx_spec, a_path_stays_text_or_is_refused) {
    static const char *const PATHS[] = {"<a> & \"é\"\n.png", "\xE9.png", "\x01.png",
                                        "\xEF\xBF\xBF.png"};
    for (size_t i = 0; i < sizeof PATHS / sizeof *PATHS; i++) {
        open_desk();
        put_image(PATHS[i], "x");
        wfc_legend_tile tile = {sizeof tile, 0, .name = "]]><a>", .path = PATHS[i]};
        ASSERT_OK(wfc_legend_add_tile(legend, &tile, &error));
        if (i > 0) {
            assert_unwritable(grid_of(1, 1, 1, NULL), "b.tmx", WFC_BAD_ARGUMENT,
                              "not printable UTF-8");
            continue;
        }
        write_grid(grid_of(1, 1, 1, NULL), "b.tmx");
        open_desk();
        assert_picture_is(draw(read_grid("b.tmx")), "x");
    }
}

Test(tmx_spec, the_tiles_of_a_staggered_map_follow_the_mirrors_of_its_hexagons) {
    read_map(CELLS "orientation='staggered'", SHEET("") LAYER("", "1,2"));
    static const uint32_t FLAGS[12] = {[3] = 0xC, [6] = 0x8, [9] = 0x4};
    for (uint32_t transform = 0; transform < 12; transform++) {
        cr_assert_eq(wfc_legend_transform(legend, 1, transform), FLAGS[transform] << 28 | 1);
    }
}

Test(tmx_spec, skipped_sheets_are_measured_and_not_decoded) {
    memory_stream file = *put_picture("b.png", image_from_art("abefij/cdghkl"));
    put_bytes("sheet.png", file.bytes, file.size - 20);
    new_legend((wfc_legend_options){.skip_pictures = 1});
    const wfc_grid *grid = read_map(
        CELLS,
        "<tileset tilewidth='2' tileheight='2' tilecount='2'><image source='sheet.png' width='4' "
        "height='2'/></tileset><tileset firstgid='9'><tile id='1'><image "
        "source='b.png'/></tile></tileset>" LAYER("", "3,10"));
    assert_written_with(grid, "\n3,10\n");
    assert_unwritable(grid, "a.png", WFC_BAD_ARGUMENT, "skip_pictures");
}

Test(tmx_spec, what_breaks_the_format_is_refused) {
    static const char *const CASES[][2] = {
        {LAYER("tintcolor='red'", "0,0"), ":2: tintcolor=\"red\""},
        {LAYER("offsetx='1e999'", "0,0"), ":2: an offset"},
        {"<group parallaxx='0'>" LAYER("parallaxx='1e999'", "0,0") "</group>", "parallax"},
        {"<layer><date/></layer>", "did you mean <data>?"},
        {"<tileset firstgid='5'/><tileset firstgid='2'/><layer/>", "in order of firstgid"},
        {"<tileset firstgid='5'/>" LAYER("", "0,4"), "tile id 4"},
        {"<tileset><image source='sheet.png'/></tileset><layer/>", "needs a tilewidth"},
        {"<tileset><tile><image source='sheet.png' trans='pink'/></tile></tileset><layer/>",
         ":2: trans=\"pink\""},
        {"<tileset tilewidth='1' tileheight='1'><image source='a.jpg'/></tileset><layer/>",
         "only .png"},
        {"<tileset source='a.tmx'/><layer/>", "expected <tileset>, not <map>"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        open_desk();
        put_text("a.tmx", "<map " CELLS ">\n%s</map>", CASES[i][0]);
        assert_refused("a.tmx", WFC_BAD_DATA, CASES[i][1]);
    }
    put_text("a.tmx", "<tileset/>");
    assert_refused("a.tmx", WFC_BAD_DATA, "expected <map>");
    put_text("a.tmx", "<map/>");
    assert_refused("a.tmx", WFC_BAD_DATA, "needs a tilewidth");
    put_text("a.tmx", "<map " CELLS "infinite='1'><layer/></map>");
    assert_refused("a.tmx", WFC_BAD_DATA, "no cells");
}
