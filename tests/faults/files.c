// libwfc-formats: every reader and writer.
#include "faults/fixtures.h"

#include "base/random.h"

#include <errno.h>
#include <math.h>

typedef struct file {
    const char *path;
    memory_stream *content;
} file;

static struct {
    file files[32];
    uint32_t count, open_count;
} disk;

static memory_stream *new_file(const char *path) {
    cr_assert_lt(disk.count, COUNT_OF(disk.files));
    disk.files[disk.count] = (file){path, new_stream()};
    return disk.files[disk.count++].content;
}

static memory_stream *put_text(const char *path, const char *text) {
    memory_stream *content = new_file(path);
    *content = stream_from_text(text);
    return content;
}

static memory_stream *put_sample(const char *path, const char *sample) {
    memory_stream *content = new_file(path);
    *content = stream_from_file(sample_path(sample));
    return content;
}

static int32_t open_file(void *user, const char *path, void **stream) {
    (void)user;
    if (strikes(CALLBACK)) {
        return EIO;
    }
    for (uint32_t i = 0; i < disk.count; i++) {
        if (strcmp(disk.files[i].path, path) == 0) {
            *stream = rewound(disk.files[i].content);
            disk.open_count++;
            return 0;
        }
    }
    return ENOENT;
}

static void close_file(void *stream) {
    (void)stream;
    disk.open_count--;
}

// Also empties the disk.
static wfc_legend *new_legend(uint32_t kind, uint32_t tile_width) {
    cr_assert_eq(disk.open_count, 0, "the last play left a file open");
    disk.count = 0;
    wfc_legend *legend;
    CALL(wfc_legend_create,
         OPTIONS(wfc_legend_options, .kind = OR_BAD(kind, UINT32_MAX),
                 .lattice = OR_BAD(0, UINT32_MAX), .tile_width = OR_BAD(tile_width, UINT32_MAX),
                 .tile_height = OR_BAD(0, UINT32_MAX), .open = NEEDED(open_file),
                 .read = NEEDED(failing_read), .close = NEEDED(close_file), .allocator = ALLOCATOR),
         MADE(legend));
    return legend;
}

static wfc_grid *read_grid(wfc_legend *legend, const char *path) {
    wfc_grid *grid;
    CALL(wfc_legend_read_grid, NEEDED(legend), NEEDED(OR_BAD(path, "")), MADE(grid));
    return grid;
}

static void write_grid(const wfc_legend *legend, const wfc_grid *grid, const char *path) {
    memory_stream *content = new_file(path);
    CALL(wfc_legend_check_output, NEEDED(legend), OR_BAD(wfc_grid_width(grid), 0),
         wfc_grid_height(grid), wfc_grid_depth(grid), NEEDED(OR_BAD(path, "")),
         OPTIONS(wfc_write_options, .scale = OR_BAD(0, UINT32_MAX)));
    CALL(wfc_legend_write_grid, NEEDED(legend), NEEDED(grid), NEEDED(OR_BAD(path, "")),
         OPTIONS(wfc_write_options, .scale = OR_BAD(0, UINT32_MAX)), WRITING(content));
}

static void draw(const wfc_legend *legend, const wfc_grid *grid) {
    wfc_grid *picture;
    uint32_t size[2];
    CALL(wfc_legend_measure, NEEDED(legend), OR_BAD(wfc_grid_width(grid), 0), wfc_grid_height(grid),
         wfc_grid_depth(grid), OPTIONS(wfc_write_options, .scale = OR_BAD(1, UINT32_MAX)),
         NEEDED(&size[0]), NEEDED(&size[1]));
    OBSERVE(size);
    CALL(wfc_legend_draw, NEEDED(legend), NEEDED(grid),
         OPTIONS(wfc_write_options, .scale = OR_BAD(1, UINT32_MAX)), MADE(picture));
}

// The first two states of a tile set, side by side.
static wfc_grid *read_rules(wfc_legend *legend, const char *path, const char *subset) {
    wfc_rules *rules;
    wfc_model *model;
    wfc_grid *grid;
    CALL(wfc_legend_read_rules, NEEDED(legend), NEEDED(OR_BAD(path, "")), subset, MADE(rules));
    CALL(wfc_model_create_tiled, rules, subset, NULL, MADE(model));
    uint32_t values[] = {*wfc_model_state_values(model, 0), *wfc_model_state_values(model, 1)};
    CALL(wfc_grid_create, 2, 1, 1, values, NULL, MADE(grid));
    return grid;
}

// It does not compress, so its file takes several writes.
static wfc_grid *noise(uint32_t side) {
    wfc_grid *grid;
    CALL(wfc_grid_create, side, side, 1, NULL, NULL, MADE(grid));
    uint64_t random = side;
    for (uint32_t i = 0; i < side * side; i++) {
        wfc_grid_edit(grid)[i] = (uint32_t)random_next(&random) | 0xFF;
    }
    return grid;
}

static void images(void) {
    memory_stream *content = new_stream();
    wfc_grid *grid = noise(34);
    CALL(wfc_png_write, NEEDED(OR_BAD(grid, art("a|b"))), WRITING(content), ALLOCATOR);
    CALL(wfc_png_read, READING(content), ALLOCATOR, MADE(grid));
}

static void large_files(void) {
    wfc_legend *legend = new_legend(WFC_LEGEND_COLORS, 0);
    const wfc_grid *grid = noise(160);
    write_grid(legend, grid, "a.png");
    write_grid(legend, grid, "a.csv");
}

static void animation(void) {
    enum { SIDE = 240 };
    memory_stream *content = new_stream();
    const wfc_grid *frames[] = {noise(SIDE), noise(SIDE), art("a")};
    wfc_gif *gif;
    CALL(wfc_gif_create, OR_BAD(SIDE, 0), OR_BAD(SIDE, UINT32_MAX),
         OPTIONS(wfc_gif_options, .scale = OR_BAD(1, UINT32_MAX), .allocator = ALLOCATOR),
         WRITING(content), MADE(gif));
    for (size_t i = 0; i < 2; i++) {
        CALL_FINAL(wfc_gif_add_frame, NEEDED(gif), NEEDED(OR_BAD(frames[i], frames[2])), 100);
    }
    CALL_FINAL(wfc_gif_finish, NEEDED(gif));
}

static void batch(void) {
    memory_stream *content = new_stream();
    *content = stream_from_text("<samples><overlapping name='a' N='2'/>"
                                "<simpletiled name='b' subset='s'/></samples>");
    wfc_batch *jobs;
    CALL(wfc_batch_read, READING(content), NEEDED("in/jobs.xml"), ALLOCATOR, MADE(jobs));
    for (uint32_t i = 0; i < 2; i++) {
        wfc_job job = {0};
        CALL(wfc_batch_job, NEEDED(jobs), OR_BAD(i, 2),
             NEEDED((job.struct_size = OR_BAD((uint32_t)sizeof job, 0), &job)));
        observe_text(job.path);
        OBSERVE(job.pattern_size);
    }
}

static void default_callbacks(void) {
    wfc_legend *legend;
    CALL(wfc_legend_create, NULL, MADE(legend));
    read_grid(legend, sample_path("island.png"));
}

static void colors(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_sample("a.png", "island.png");
    const wfc_grid *grid = read_grid(legend, "a.png");
    write_grid(legend, grid, "b.png");
    write_grid(legend, grid, "b.vox");
    write_grid(legend, grid, "b.csv");
    read_grid(legend, "b.csv");
}

static void cut_tiles(void) {
    wfc_legend *legend = new_legend(0, 3);
    put_sample("a.png", "island.png");
    write_grid(legend, read_grid(legend, "a.png"), "b.png");
    write_grid(legend, read_grid(legend, "b.png"), "b.csv");
}

// Enough cells for the writer to pack each tile once, and copy its rows.
static void many_tiles(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_sample("a.png", "roads/bend.png");
    CALL(wfc_legend_add_tile, legend, OPTIONS(wfc_legend_tile, .name = "bend", .path = "a.png"));
    wfc_grid *grid;
    CALL(wfc_grid_create, 8, 8, 1, NULL, NULL, MADE(grid));
    write_grid(legend, grid, "b.png");
}

static void characters(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_text("a.txt", "ab\r\nc\xC3\xA9\r\n");
    const wfc_grid *grid = read_grid(legend, "a.txt");
    write_grid(legend, grid, "b.txt");
    draw(legend, grid);
}

static void names(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_text("a.csv", "wall;floor;\"a;b\"\ndoor;7;wall\n");
    write_grid(legend, read_grid(legend, "a.csv"), "b.csv");
    uint32_t values[2] = {0};
    uint32_t count;
    CALL(wfc_legend_parse, NEEDED(legend), NEEDED(OR_BAD("door", "")), NEEDED(values),
         COUNT_OF(values), NEEDED(&count));
    OBSERVE(values);
}

static void own_tiles(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_sample("a.png", "island.png");
    const wfc_grid *picture = noise(9);
    CALL(wfc_legend_add_tile, NEEDED(legend),
         NEEDED(OPTIONS(wfc_legend_tile, .value = 'a', .name = NEEDED("isle 1"), .path = "a.png",
                        .transform = OR_BAD(1, UINT32_MAX))));
    CALL(wfc_legend_add_tile, legend,
         OPTIONS(wfc_legend_tile, .value = OR_BAD('b', 'a'), .name = OR_BAD("noise", "isle 1"),
                 .picture = picture));
    draw(legend, art("ab/ca"));
    wfc_grid *blend;
    CALL(wfc_legend_blend, NEEDED(legend),
         NEEDED(((wfc_possibility[]){{'a', 0.25F}, {'b', OR_BAD(OR_BAD(0.75F, -1), NAN)}})), 2,
         MADE(blend));
}

// Appends a chunk to the children of MAIN, whose size is the file's fifth little-endian number.
static void hide_a_layer(memory_stream *scene) {
    static const char LAYER[] = "LAYR\x1C\0\0\0\0\0\0\0\x09\0\0\0\1\0\0\0"
                                "\7\0\0\0_hidden\1\0\0\0"
                                "1\xFF\xFF\xFF\xFF";
    stream_write(scene, LAYER, sizeof LAYER - 1);
    for (size_t i = 0; i < 4; i++) {
        scene->bytes[16 + i] = (char)((scene->size - 20) >> 8 * i);
    }
}

// A side above 256 makes a scene of several models.
static void voxels(void) {
    wfc_legend *legend = new_legend(WFC_LEGEND_VOXELS, 0);
    wfc_grid *grid;
    CALL(wfc_grid_create, 260, 1, 2, ((uint32_t[520]){1, 2, [519] = 3}), NULL, MADE(grid));
    write_grid(legend, grid, "scene.vox");
    read_grid(legend, "scene.vox");
    hide_a_layer(disk.files[0].content);
    read_grid(legend, "scene.vox");
    write_grid(legend, art("ab/cd|ab/cc"), "a/block.vox");
    write_grid(legend, art("ab/cd|ab/cc"), "block.png");

    const file *block = &disk.files[1];
    memory_stream *bytes = block->content;
    legend = new_legend(0, 0);
    disk.files[disk.count++] = (file){"a/block.vox", bytes};
    put_text("a.xml", "<set images='vox' edges='true'><tiles><tile name='air' image=''/>"
                      "<tile name='block' symmetry='auto'/></tiles></set>");
    grid = read_rules(legend, "a.xml", NULL);
    write_grid(legend, grid, "b.vox");
    read_grid(legend, "b.vox");
    draw(legend, grid);
}

static void tile_set(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_sample("a/a.png", "roads/bend.png");
    put_sample("a/b 0.png", "roads/straight.png");
    put_sample("a/b 1.png", "roads/river.png");
    put_text("a.xml", "<set edges='true'><tiles><tile name='a' symmetry='auto' sockets='x - - -'/>"
                      "<tile name='b' unique='true' symmetry='I'/><tile name='c' color='#123456'/>"
                      "</tiles><neighbors><neighbor left='a 1' right='b *'/>"
                      "<exclude left='a' right='a'/></neighbors>"
                      "<subsets><subset name='s'><tile name='a'/></subset></subsets></set>");
    const wfc_grid *grid = read_rules(legend, "a.xml", "s");
    write_grid(legend, grid, "b.png");
    read_grid(legend, "b.png");
}

static void hexagonal_tile_set(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_sample("a/a.png", "roads/bend.png");
    put_text("a.xml", "<set lattice='hex-odd-rows' symmetry='auto'><tiles>"
                      "<tile name='a' sockets='x y x x y x'/></tiles></set>");
    draw(legend, read_rules(legend, "a.xml", NULL));
}

static void tile_set_as_map(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_sample("a/a.png", "roads/bend.png");
    put_text("a.xml", "<set><tiles><tile name='a' symmetry='L' sockets='x'/></tiles></set>");
    write_grid(legend, read_rules(legend, "a.xml", NULL), "out/b.tmx");
}

#define SHEET                                                                                      \
    "tilewidth='3' tileheight='3'><image source='a.png' width='9' height='9' trans='000000'/>"

static void tiled_maps(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_sample("a.png", "island.png");
    put_text("a.tsx", "<tileset " SHEET "</tileset>");
    put_text("a.tmx",
             "<map width='2' height='2' tilewidth='3' tileheight='3'>"
             "<properties><property name='a'>text</property></properties>"
             "<tileset firstgid='1' source='a.tsx'/>"
             "<tileset firstgid='10'><tile id='0'><image source='a.png'/></tile></tileset>"
             "<layer name='zlib'><data encoding='base64' compression='zlib'>"
             "eJxjZGBgYGKAAGYGhgYAAMQAhw==</data></layer>"
             "<group opacity='0.5'><layer name='zstd'><data encoding='base64' compression='zstd'>"
             "KLUv/SAQgQAAAQAAAAIAAAAAAAAAAwAAgA==</data></layer></group>"
             "<layer name='csv'><data encoding='csv'>10,0,0,0</data></layer></map>");
    put_text("endless.tmx",
             "<map infinite='1' tilewidth='3' tileheight='3'><tileset firstgid='4' source='a.tsx'/>"
             "<layer name='csv'><data><chunk x='-2' y='0' width='2' height='1'>"
             "<tile gid='4'/><tile gid='5'/></chunk></data></layer></map>");
    const wfc_grid *grid = read_grid(legend, "a.tmx");
    read_grid(legend, "endless.tmx");
    write_grid(legend, grid, "../b.tmx");
    write_grid(legend, grid, "b.csv");
    read_grid(legend, "b.csv");
    draw(legend, grid);
}

// A grey pixel inside the map, which is stretched to its cell or else only measured.
static void embedded_image(void) {
    for (uint32_t skips = 0; skips < 2; skips++) {
        wfc_legend *legend = new_legend(0, 0);
        if (skips) {
            CALL(wfc_legend_create,
                 OPTIONS(wfc_legend_options, .open = open_file, .read = failing_read,
                         .close = close_file, .allocator = ALLOCATOR, .skip_pictures = 1),
                 MADE(legend));
        }
        put_text("a.tmx", "<map width='1' height='1' tilewidth='2' tileheight='2'>"
                          "<tileset tilewidth='1' tileheight='1' tilerendersize='grid'><image>"
                          "<data encoding='base64'>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptV"
                          "AAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</data>"
                          "</image></tileset><layer><data encoding='csv'>1</data></layer></map>");
        write_grid(legend, read_grid(legend, "a.tmx"), skips ? "b.tmx" : "b.png");
    }
}

static void wang_sets(void) {
    wfc_legend *legend = new_legend(0, 0);
    put_sample("a.png", "island.png");
    put_text("a.tsx", "<tileset " SHEET "<transformations rotate='1' preferuntransformed='1'/>"
                      "<wangsets><wangset name='s' type='corner'>"
                      "<wangcolor name='a'/><wangcolor name='b'/>"
                      "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/>"
                      "<wangtile tileid='1' wangid='0,2,0,1,0,0,0,1'/>"
                      "</wangset></wangsets></tileset>");
    put_text("a.tmx", "<map width='1' height='1' tilewidth='3' tileheight='3'>"
                      "<tileset firstgid='8' source='a.tsx'/>"
                      "<layer><data encoding='csv'>8</data></layer></map>");
    write_grid(legend, read_rules(legend, "a.tsx", "s"), "b.tmx");
    draw(legend, read_rules(legend, "a.tmx", NULL));
}

const scenario FILE_SCENARIOS[] = {
    SCENARIO(images),
    SCENARIO(large_files),
    SCENARIO(animation),
    SCENARIO(batch),
    SCENARIO(default_callbacks),
    SCENARIO(colors),
    SCENARIO(cut_tiles),
    SCENARIO(many_tiles),
    SCENARIO(characters),
    SCENARIO(names),
    SCENARIO(own_tiles),
    SCENARIO(voxels),
    SCENARIO(tile_set),
    SCENARIO(hexagonal_tile_set),
    SCENARIO(tile_set_as_map),
    SCENARIO(embedded_image),
    {"tiled_maps", tiled_maps, .may_fail_later = true},
    {"wang_sets", wang_sets, .may_fail_later = true},
    {0},
};
