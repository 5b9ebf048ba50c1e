// Each reader and writer, on a map that was solved from one of our samples.
#include "base/random.h"
#include "bench/feature.h"
#include "support/stream.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum file { PNG, CSV, TEXT, TILE_CSV, TILE_PNG, TILE_TMX, TMX, TMX_PNG, VOX, VOX_PNG };

static const struct {
    const char *sample, *output;
    uint32_t pattern_size; // 0 for a tile set.
} FILES[] = {
    [PNG] = {"dungeon.png", "map.png", 3},    [CSV] = {"dungeon.png", "map.csv", 3},
    [TEXT] = {"dungeon.png", "map.txt", 3},   [TILE_CSV] = {"roads.xml", "map.csv", 0},
    [TILE_PNG] = {"roads.xml", "map.png", 0}, [TILE_TMX] = {"roads.xml", "map.tmx", 0},
    [TMX] = {"coast.tmx", "map.tmx", 1},      [TMX_PNG] = {"coast.tmx", "map.png", 1},
    [VOX] = {"canals.vox", "map.vox", 1},     [VOX_PNG] = {"canals.vox", "map.png", 1},
};

typedef struct solved_map {
    wfc_legend *legend;
    wfc_grid *grid;
    double seconds; // That solving took.
    memory_stream written, opened;
} solved_map;

// The file that was written is "map", with any extension.
static int32_t open_file(void *user, const char *path, void **stream) {
    solved_map *map = user;
    bool is_written = strncmp(path, "map.", 4) == 0;
    if (!is_written && access(path, R_OK) != 0) {
        return errno;
    }
    map->opened = is_written ? stream_from_bytes(map->written.bytes, map->written.size)
                             : stream_from_file(path);
    *stream = &map->opened;
    return 0;
}

static void close_file(void *stream) {
    stream_free(stream);
}

static void begin_legend(solved_map *map, uint32_t kind) {
    wfc_legend_options options = {.struct_size = sizeof options,
                                  .kind = kind,
                                  .open = open_file,
                                  .read = stream_read,
                                  .close = close_file,
                                  .user = map};
    wfc_legend_destroy(map->legend);
    MUST(wfc_legend_create(&options, &map->legend, &error));
}

static wfc_model *read_model(wfc_legend *legend, const char *path, uint32_t pattern_size) {
    if (pattern_size == 0) {
        wfc_rules *rules;
        MUST(wfc_legend_read_rules(legend, path, NULL, &rules, &error));
        return tiled_model(rules);
    }
    wfc_grid *sample;
    MUST(wfc_legend_read_grid(legend, path, &sample, &error));
    wfc_model *model = learned_model(sample, pattern_size, WFC_SYMMETRY_NONE);
    wfc_grid_destroy(sample);
    return model;
}

static void solve_map(solved_map *map, uint32_t cells, uint32_t file) {
    begin_legend(map, WFC_LEGEND_BLANK);
    wfc_model *model =
        read_model(map->legend, bench_sample_path(FILES[file].sample), FILES[file].pattern_size);
    uint32_t depth = file >= VOX ? 16 : 1;
    uint32_t side = square_side(cells / depth);
    wfc_space *space;
    wfc_solver *solver;
    double began = cpu_seconds();
    MUST(wfc_space_create_grid(side, side, depth, NULL, &space, &error));
    MUST(wfc_solver_create(model, space, NULL, &solver, &error));
    map->grid = solved_grid(solver);
    map->seconds = cpu_seconds() - began;
    wfc_space_destroy(space);
    wfc_model_destroy(model);
    if (file == TEXT) {
        begin_legend(map, WFC_LEGEND_CHARACTERS);
        for (uint32_t *value = wfc_grid_edit(map->grid), i = 0; i < side * side; i++) {
            value[i] = 'a' + value[i] % 23;
        }
    }
}

enum phase { SOLVING, WRITING, READING };

static double time_phase(uint32_t cells, uint32_t file, uint32_t phase) {
    solved_map map = {0};
    solve_map(&map, cells, file);
    double began = cpu_seconds();
    if (phase >= WRITING) {
        MUST(wfc_legend_write_grid(map.legend, map.grid, FILES[file].output, NULL, stream_write,
                                   &map.written, &error));
    }
    if (phase == READING) {
        wfc_grid_destroy(map.grid);
        began = cpu_seconds();
        MUST(wfc_legend_read_grid(map.legend, FILES[file].output, &map.grid, &error));
    }
    double seconds = phase == SOLVING ? map.seconds : cpu_seconds() - began;
    wfc_grid_destroy(map.grid);
    wfc_legend_destroy(map.legend);
    stream_free(&map.written);
    return seconds;
}

static double time_solving(uint32_t cells, uint32_t file) {
    return time_phase(cells, file, SOLVING);
}

static double time_writing(uint32_t cells, uint32_t file) {
    return time_phase(cells, file, WRITING);
}

static double time_reading(uint32_t cells, uint32_t file) {
    return time_phase(cells, file, READING);
}

static void append(memory_stream *file, const char *text) {
    stream_write(file, text, strlen(text));
}

// Makes a model from the file that was written, and frees that.
static double time_reading_rules(solved_map *map, const char *path) {
    begin_legend(map, WFC_LEGEND_BLANK);
    double began = cpu_seconds();
    wfc_model_destroy(read_model(map->legend, path, 0));
    double seconds = cpu_seconds() - began;
    wfc_legend_destroy(map->legend);
    stream_free(&map->written);
    return seconds;
}

static double time_tile_set(uint32_t tiles, uint32_t variant) {
    (void)variant;
    solved_map map = {0};
    append(&map.written, "<set images='none'><tiles>\n");
    for (uint32_t i = 0; i < tiles; i++) {
        char line[100];
        (void)snprintf(line, sizeof line,
                       "<tile name='t%u' symmetry='I' sockets='a%u b%u a%u b%u'/>\n", i, i % 31,
                       i % 29, i % 31, i % 29);
        append(&map.written, line);
    }
    append(&map.written, "</tiles></set>\n");
    return time_reading_rules(&map, "map.xml");
}

// Tiles with random corners, of so many colours that few tiles are alike.
static double time_wang_set(uint32_t tiles, uint32_t variant) {
    (void)variant;
    enum { COLORS = 12 };
    solved_map map = {0};
    char line[200];
    (void)snprintf(line, sizeof line,
                   "<tileset name='t' tilewidth='8' tileheight='8' tilecount='%u' columns='1'>"
                   "<wangsets><wangset name='w' type='corner'>\n",
                   tiles);
    append(&map.written, line);
    for (uint32_t i = 0; i < COLORS; i++) {
        append(&map.written, "<wangcolor name='' color='#000000' probability='1'/>\n");
    }
    uint64_t seed = 1;
    for (uint32_t i = 0; i < tiles; i++) {
        uint32_t corners[4];
        for (size_t k = 0; k < COUNT_OF(corners); k++) {
            corners[k] = 1 + random_below(&seed, COLORS);
        }
        (void)snprintf(line, sizeof line, "<wangtile tileid='%u' wangid='0,%u,0,%u,0,%u,0,%u'/>\n",
                       i, corners[0], corners[1], corners[2], corners[3]);
        append(&map.written, line);
    }
    append(&map.written, "</wangset></wangsets></tileset>\n");
    return time_reading_rules(&map, "map.tsx");
}

static double time_batch_file(uint32_t jobs, uint32_t variant) {
    (void)variant;
    memory_stream file = stream_from_text("<samples>\n");
    for (uint32_t i = 0; i < jobs; i++) {
        append(&file, "<overlapping name='island' N='3' size='64' periodic='True'/>\n");
    }
    append(&file, "</samples>\n");
    wfc_batch *batch;
    double began = cpu_seconds();
    MUST(wfc_batch_read(stream_read, &file, "samples.xml", NULL, &batch, &error));
    for (uint32_t i = 0; i < jobs; i++) {
        MUST(wfc_batch_job(batch, i, &(wfc_job){.struct_size = sizeof(wfc_job)}, &error));
    }
    double seconds = cpu_seconds() - began;
    wfc_batch_destroy(batch);
    stream_free(&file);
    return seconds;
}

// A map that appears from top to bottom.
static double time_gif(uint32_t cells, uint32_t variant) {
    (void)variant;
    enum { FRAMES = 50 };
    uint32_t side = square_side(cells);
    wfc_grid *map = dungeon_map(cells);
    wfc_grid *frame = noise_grid(side, 1);
    memory_stream file = {0};
    wfc_gif *gif;
    double began = cpu_seconds();
    MUST(wfc_gif_create(side, side, NULL, stream_write, &file, &gif, &error));
    for (size_t i = 1; i <= FRAMES; i++) {
        memcpy(wfc_grid_edit(frame), wfc_grid_values(map),
               i * side * side / FRAMES * sizeof(uint32_t));
        MUST(wfc_gif_add_frame(gif, frame, 40, &error));
    }
    MUST(wfc_gif_finish(gif, &error));
    double seconds = cpu_seconds() - began;
    wfc_gif_destroy(gif);
    stream_free(&file);
    wfc_grid_destroy(frame);
    wfc_grid_destroy(map);
    return seconds;
}

#define WRITER(name, file)                                                                         \
    { "write-" name, time_writing, file, 128 * 128, "cells", time_solving }
#define READER(name, file)                                                                         \
    { "read-" name, time_reading, file, 128 * 128, "cells", time_solving }

const feature FILE_FEATURES[] = {
    WRITER("png", PNG),
    READER("png", PNG),
    WRITER("csv", CSV),
    READER("csv", CSV),
    WRITER("text", TEXT),
    READER("text", TEXT),
    WRITER("tile-csv", TILE_CSV),
    READER("tile-csv", TILE_CSV),
    WRITER("tile-png", TILE_PNG),
    WRITER("tile-tmx", TILE_TMX),
    WRITER("tmx", TMX),
    READER("tmx", TMX),
    WRITER("tmx-png", TMX_PNG),
    WRITER("vox", VOX),
    READER("vox", VOX),
    WRITER("vox-png", VOX_PNG),
    {"write-gif", time_gif, 0, 128 * 128, "cells", time_plain},
    {"read-tile-set", time_tile_set, 0, 500, "tiles", NULL},
    {"read-wang-set", time_wang_set, 0, 500, "tiles", NULL},
    {"read-batch", time_batch_file, 0, 100, "jobs", NULL},
    {0},
};
