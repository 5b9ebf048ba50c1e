// Each limit of docs/formats.md. What passes one is refused within a small allowance of memory.
#include "formats/legend.h" // Before the global of desk.h, which its parameters would shadow.

#include "formats/desk.h"

#include <stdio.h>
#include <zlib.h>
#include <zstd.h>

DESK_SUITE(limits);

#define MAP "<map width='1' height='1' tilewidth='1' tileheight='1'>"
#define LAYER "<layer><data encoding='csv'>0</data></layer>"

static void allow_megabytes(uint64_t megabytes) {
    wfc_allocator allocator = {sizeof allocator, .limit = megabytes << 20};
    wfc_legend_options options = desk_options();
    options.allocator = &allocator;
    wfc_legend_destroy(legend);
    ASSERT_OK(wfc_legend_create(&options, &legend, &error));
}

// `middle` is a format for its own position.
static void put_repeated(const char *path, const char *start, const char *middle, uint32_t count,
                         const char *end) {
    memory_stream file = stream_from_text(start);
    for (uint32_t i = 0; i < count; i++) {
        char text[128];
        stream_write(&file, text, (size_t)snprintf(text, sizeof text, middle, i + 1));
    }
    stream_write(&file, end, strlen(end));
    put_bytes(path, file.bytes, file.size);
    stream_free(&file);
}

static int64_t read_for_ever(void *total, void *bytes, size_t size) {
    memset(bytes, ' ', size);
    *(uint64_t *)total += size;
    return (int64_t)size;
}

Test(limits, a_file_is_read_no_further_than_its_limit) {
    uint64_t total = 0;
    wfc_batch *batch;
    ASSERT_FAILS(wfc_batch_read(read_for_ever, &total, "a.xml", NULL, &batch, &error),
                 WFC_OVER_LIMIT, "a.xml: the file is larger than the limit of 256 MiB");
    cr_assert(total > WFC_MAX_FILE_SIZE && total < WFC_MAX_FILE_SIZE + 100000);
}

Test(limits, xml_has_only_so_many_elements) {
    put_repeated("a.tmx", "<map>", "<a/>", 1 << 21, "</map>");
    assert_refused("a.tmx", WFC_OVER_LIMIT, "2097152 elements");
}

Test(limits, groups_nest_only_so_deep) {
    put_repeated("a.tmx", MAP, "<group>", 100000, "");
    allow_megabytes(4);
    assert_refused("a.tmx", WFC_OVER_LIMIT,
                   "a.tmx:1: the limit is 2097152 elements, nested 64 deep");
}

Test(limits, no_entity_is_expanded_and_no_other_file_is_opened) {
    put_text("a.tmx", "<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]><map>&b;</map>");
    assert_refused("a.tmx", WFC_BAD_DATA, "a.tmx:1: a DOCTYPE with declarations");
    put_text("a.tmx", MAP LAYER "</map>");
    file_calls = 0;
    read_grid("a.tmx");
    uint64_t plain_calls = file_calls;
    put_text("a.dtd", "<!ATTLIST map orientation CDATA 'hexagonal'>");
    put_text("a.tmx", "<!DOCTYPE map SYSTEM 'a.dtd'>" MAP LAYER "</map>");
    read_grid("a.tmx");
    cr_assert_eq(file_calls, 2 * plain_calls);
}

Test(limits, a_layer_is_not_decompressed_beyond_its_size) {
    enum { SIZE = 1 << 24 };
    const wfc_grid *zeros = grid_of(SIZE / 4, 1, 1, NULL);
    static uint8_t packed[SIZE / 100];
    for (int is_zstd = 0; is_zstd < 2; is_zstd++) {
        uLongf size = sizeof packed;
        if (is_zstd) {
            size = ZSTD_compress(packed, size, wfc_grid_values(zeros), SIZE, 1);
        } else {
            cr_assert_eq(compress(packed, &size, (const Bytef *)wfc_grid_values(zeros), SIZE),
                         Z_OK);
        }
        put_text("a.tmx",
                 MAP "<layer><data encoding='base64' compression='%s'>%s</data></layer></map>",
                 is_zstd ? "zstd" : "zlib", base64(packed, size));
        allow_megabytes(1);
        assert_refused("a.tmx", WFC_BAD_DATA, "more than 1 cells");
    }
}

Test(limits, a_map_has_only_so_many_cells) {
    static const char *const MAPS[] = {
        "width='16385' height='16384'><layer><data encoding='csv'/></layer>",
        "width='16384' height='16384'><layer/><layer/>",
        "infinite='1'><tileset firstgid='1'/><layer><data encoding='csv'>"
        "<chunk x='-2000000000' y='-2000000000' width='1' height='1'>1</chunk>"
        "<chunk x='2000000000' y='2000000000' width='1' height='1'>1</chunk></data></layer>"};
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        allow_megabytes(1);
        put_text("a.tmx", "<map tilewidth='1' tileheight='1' %s</map>", MAPS[i]);
        assert_refused("a.tmx", WFC_OVER_LIMIT, "more cells than the limit of 2^28");
    }
}

Test(limits, a_map_has_only_so_many_layers_and_tile_sets) {
    put_repeated("a.tmx", MAP, LAYER, 256, "</map>");
    read_grid("a.tmx");
    put_repeated("a.tmx", MAP, LAYER, 257, "</map>");
    assert_refused("a.tmx", WFC_OVER_LIMIT, "tile layers than the limit of 256");
    put_repeated("a.tmx", MAP, "<tileset name='%u'/>", 4096, LAYER "</map>");
    read_grid("a.tmx");
    put_text("a.tmx", MAP "<tileset name='new'/>" LAYER "</map>");
    assert_refused("a.tmx", WFC_OVER_LIMIT, "tile sets than the limit of 4096");
    open_desk();
    put_text("a.tsx", "<tileset/>");
    put_repeated("a.tmx", MAP, "<tileset source='a.tsx'/>", 4097, LAYER "</map>");
    assert_refused("a.tmx", WFC_OVER_LIMIT, "tile sets than the limit of 4096");
}

Test(limits, there_are_only_so_many_names_and_stacks) {
    put_repeated("a.csv", "", "t%u,", MAX_TILES + 1, "");
    assert_refused("a.csv", WFC_OVER_LIMIT,
                   "a.csv:1: there are more tiles than the limit of 1048576");
    open_desk();
    put_text("a.tmx", MAP "<tileset tilecount='1000000'/>" LAYER LAYER "</map>");
    read_grid("a.tmx");
    put_repeated("a.csv", "", "1+%1$u,2+%1$u,", MAX_TILES / 2 + 1, "");
    assert_refused("a.csv", WFC_OVER_LIMIT, "more ways than the limit of 1048576");
}

Test(limits, a_legend_keeps_only_so_many_pixels) {
    legend->pixel_count = WFC_MAX_FILE_CELLS - 3;
    put_image("a.png", "ab");
    put_image("b.png", "cd");
    wfc_legend_tile tile = {sizeof tile, 1, .name = "a", .path = "a.png"};
    ASSERT_OK(wfc_legend_add_tile(legend, &tile, &error));
    tile = (wfc_legend_tile){sizeof tile, 2, .name = "b", .path = "b.png"};
    ASSERT_FAILS(wfc_legend_add_tile(legend, &tile, &error), WFC_OVER_LIMIT,
                 "b.png: the tiles' pictures have more pixels than the limit of 2^28");
}

Test(limits, an_output_is_only_so_large) {
    uint32_t width;
    uint32_t height;
    ASSERT_OK(wfc_legend_measure(legend, 1000000, 17179, 1, NULL, &width, &height, &error));
    ASSERT_FAILS(wfc_legend_measure(legend, 1000000, 17180, 1, NULL, &width, &height, &error),
                 WFC_OVER_LIMIT, "2^34");
    wfc_write_options options = {sizeof options, .scale = 1000};
    ASSERT_OK(wfc_legend_measure(legend, 1000, 2, 1, &options, &width, &height, &error));
    cr_assert(width == 1000000 && height == 2000);
    ASSERT_FAILS(wfc_legend_measure(legend, 1001, 1, 1, &options, &width, &height, &error),
                 WFC_OVER_LIMIT, "1000000 a side");
    ASSERT_FAILS(wfc_legend_check_output(legend, 1000, 1000, 501, "a.vox", NULL, &error),
                 WFC_OVER_LIMIT, "too many for a .vox file");
    wfc_gif *gif;
    ASSERT_FAILS(wfc_gif_create(16385, 16384, NULL, stream_write, NULL, &gif, &error),
                 WFC_OVER_LIMIT, "2^28 pixels a frame");
}
