// Writes the seeds that are not text, with the library's own writers: write-seeds CORPUS_FOLDER
#include "fuzz/fuzz.h"

#include <stdio.h>
#include <wfc/formats.h>

static const char *corpus;
static memory_stream seed;

static void save_seed(const char *target) {
    static uint32_t count;
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s/written-%u", corpus, target, count++);
    FILE *file = fopen(path, "wb");
    CHECK_THAT(file != NULL && fwrite(seed.bytes, seed.size, 1, file) && fclose(file) == 0, path);
    stream_free(&seed);
}

static wfc_grid *make_grid(uint32_t width, uint32_t height, uint32_t depth, uint32_t value_count) {
    wfc_grid *grid;
    CHECK(works(wfc_grid_create(width, height, depth, NULL, NULL, &grid, &error)));
    for (uint32_t i = 0; i < count_cells(grid); i++) {
        wfc_grid_edit(grid)[i] = i * i / 3 % value_count;
    }
    return grid;
}

// Adds a file to the seed, and frees the grid.
static void add_file(const char *name, uint32_t kind, wfc_grid *grid) {
    char mark[32];
    int length = snprintf(mark, sizeof mark, "%s@@%s\n", seed.size > 0 ? "\n" : "", name);
    stream_write(&seed, mark, (size_t)length);
    wfc_legend *legend;
    wfc_legend_options options = {sizeof options, .kind = kind};
    CHECK(works(wfc_legend_create(&options, &legend, &error)));
    CHECK(works(wfc_legend_write_grid(legend, grid, name, NULL, stream_write, &seed, &error)));
    wfc_legend_destroy(legend);
    wfc_grid_destroy(grid);
}

static void save_model(wfc_model *model) {
    CHECK(works(wfc_model_save(model, stream_write, &seed, &error)));
    wfc_model_destroy(model);
    save_seed("model");
}

static void write_models(void) {
    wfc_model *model;
    for (uint32_t lattice = WFC_LATTICE_SQUARE; lattice < WFC_LATTICE_GRAPH; lattice++) {
        // More than 64 states need several words.
        wfc_grid *sample = lattice == WFC_LATTICE_SQUARE
                               ? make_grid(80, 2, 1, 151)
                               : make_grid(4, 2, lattice == WFC_LATTICE_CUBIC ? 2 : 1, 3);
        wfc_learn_options options = {sizeof options, .lattice = lattice};
        CHECK(works(wfc_model_create_adjacent(&sample, 1, &options, &model, &error)));
        save_model(model);
        if (lattice <= WFC_LATTICE_CUBIC) {
            CHECK(works(wfc_model_create_overlapping(&sample, 1, 2, &options, &model, &error)));
            save_model(model);
        }
        wfc_grid_destroy(sample);
    }
    wfc_rules *rules;
    wfc_rules_options options = {sizeof options, .lattice = WFC_LATTICE_GRAPH};
    CHECK(works(wfc_rules_create(&options, &rules, &error)));
    CHECK(works(wfc_rules_add_tile(rules, "a", 1, NULL, &error)));
    CHECK(works(wfc_rules_add_tile(rules, "b", 2, NULL, &error)));
    CHECK(works(wfc_rules_add_pair(rules, "a", 0, 0, "b", 0, WFC_PAIR_BOTH_WAYS, &error)));
    CHECK(works(wfc_model_create_tiled(rules, NULL, NULL, &model, &error)));
    save_model(model);
    wfc_rules_destroy(rules);
}

int main(int argument_count, char **arguments) {
    CHECK(argument_count == 2);
    corpus = arguments[1];
    write_models();

    add_file("a.vox", WFC_LEGEND_VOXELS, make_grid(3, 2, 2, 4));
    add_file("b.vox", WFC_LEGEND_NUMBERS, make_grid(2, 1, 1, 9));
    save_seed("vox");
    add_file("a.vox", WFC_LEGEND_VOXELS, make_grid(257, 1, 1, 2)); // A scene of two models.
    save_seed("vox");

    add_file("a.png", WFC_LEGEND_NUMBERS, make_grid(4, 4, 1, 3));
    stream_write(&seed, "\n@@options\n002", 14); // It is cut into tiles.
    save_seed("text_png");
    return 0;
}
