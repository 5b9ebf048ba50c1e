// Tiled's own tmxrasterizer must draw the maps that we write exactly as we draw them.
#include "base/random.h"
#include "formats/desk.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char folder[] = "/tmp/wfc-formats-XXXXXX";

static void enter_folder(void) {
    cr_assert_not_null(mkdtemp(folder));
    cr_assert_eq(chdir(folder), 0);
    use_the_disk();
}

static void leave_folder(void) {
    static const char *const NAMES[] = {"in.tmx", "sheet.png", "out.tmx", "out.png"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        (void)remove(NAMES[i]);
    }
    (void)rmdir(folder);
    close_desk();
}

TestSuite(rasterizer, .init = enter_folder, .fini = leave_folder);

static void save(const char *path, const memory_stream *content) {
    FILE *file = fopen(path, "wb");
    cr_assert_not_null(file);
    cr_assert_eq(fwrite(content->bytes, 1, content->size, file), content->size);
    cr_assert_eq(fclose(file), 0);
}

static void assert_drawn_as_tiled_does(const wfc_grid *grid) {
    if (system("command -v tmxrasterizer >/dev/null") != 0) {
        cr_skip_test("tmxrasterizer is not installed");
    }
    save("out.tmx", write_grid(grid, "out.tmx"));
    cr_assert_eq(system("QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing out.tmx out.png "
                        "2>/dev/null"),
                 0);
    memory_stream file = stream_from_file("out.png");
    const wfc_grid *theirs = decode_png(file);
    stream_free(&file);
    assert_same(decode_png(*write_grid(grid, "ours.png")), theirs);
}

Test(rasterizer, agrees_on_real_maps) {
    static const char *const MAPS[] = {"tiled/desert.tmx", "tiled/sewers.tmx", "tiled/map.tmx",
                                       "tiled/hexagonal-mini.tmx", "tiled/orthogonal-outside.tmx"};
    for (size_t i = 0; i < sizeof MAPS / sizeof *MAPS; i++) {
        use_the_disk();
        assert_drawn_as_tiled_does(read_grid(corpus_path(MAPS[i])));
    }
}

// Two layers of flipped tiles that are larger than their cells, and have holes.
static wfc_grid *read_random_map(const char *attributes, uint32_t flags) {
    uint64_t generator = flags;
    wfc_grid *sheet = grid_of(39, 18, 1, NULL);
    for (uint32_t i = 0; i < cell_count(sheet); i++) {
        uint32_t color = (uint32_t)random_next(&generator);
        wfc_grid_edit(sheet)[i] = color % 3 == 0 ? 0 : color | 0xFF;
    }
    save("sheet.png", put_picture("sheet.png", sheet));
    FILE *file = fopen("in.tmx", "w");
    cr_assert_not_null(file);
    (void)fprintf(file,
                  "<map width='7' height='9' tilewidth='10' tileheight='8' %s>"
                  "<tileset firstgid='5' tilewidth='12' tileheight='16' margin='1' spacing='1'>"
                  "<tileoffset x='-1' y='2'/><image source='sheet.png'/></tileset>",
                  attributes);
    for (int layer = 0; layer < 2; layer++) {
        (void)fprintf(file, "<layer offsetx='%d' offsety='%d'><data encoding='csv'>", layer * 3,
                      layer * -5);
        for (int i = 0; i < 7 * 9; i++) {
            uint32_t id =
                (5 + random_below(&generator, 3)) | ((uint32_t)random_next(&generator) & flags);
            (void)fprintf(file, "%u,", layer == 1 && i % 3 == 1 ? 0 : id);
        }
        (void)fputs("</data></layer>", file);
    }
    (void)fputs("</map>", file);
    cr_assert_eq(fclose(file), 0);
    use_the_disk();
    return read_grid("in.tmx");
}

Test(rasterizer, agrees_on_every_orientation) {
    static const char *const SHAPES[] = {
        "orientation='orthogonal'",
        "orientation='orthogonal' renderorder='left-up'",
        "orientation='isometric'",
        "orientation='staggered' staggeraxis='y' staggerindex='even'",
        "orientation='hexagonal' hexsidelength='4' staggeraxis='y' staggerindex='odd'",
        "orientation='hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='odd'",
        "orientation='hexagonal' hexsidelength='6' staggeraxis='x' staggerindex='even'",
    };
    for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
        uint32_t flags = strstr(SHAPES[i], "hexagonal") != NULL ? 0xF0000000 : 0xE0000000;
        assert_drawn_as_tiled_does(read_random_map(SHAPES[i], flags));
    }
}

Test(rasterizer, agrees_on_a_map_from_a_wang_set) {
    uint32_t states;
    const wfc_grid *map = solve_tile_set(corpus_path("tiled/desert.tsx"), NULL, 20, &states);
    cr_assert_eq(states, 48);
    assert_drawn_as_tiled_does(map);
}
