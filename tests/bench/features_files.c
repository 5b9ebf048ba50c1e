// Each reader and writer, on a map that was solved from one of our samples.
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
    wfc_model *model;
    MUST(wfc_legend_read_grid(legend, path, &sample, &error));
    MUST(pattern_size == 1
             ? wfc_model_create_adjacent(&sample, 1, NULL, &model, &error)
             : wfc_model_create_overlapping(&sample, 1, pattern_size, NULL, &model, &error));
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
    begin_legend(&map, WFC_LEGEND_BLANK);
    double began = cpu_seconds();
    wfc_model_destroy(read_model(map.legend, "map.xml", 0));
    double seconds = cpu_seconds() - began;
    wfc_legend_destroy(map.legend);
    stream_free(&map.written);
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
    {"read-tile-set", time_tile_set, 0, 500, "tiles", NULL},
    {0},
};
