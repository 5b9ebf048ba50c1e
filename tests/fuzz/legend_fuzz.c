// Reads each file of an input with one legend, and writes what it gets in every format. Several
// targets are built from this: they differ in FIRST_NAME, the name of an input's first file, and in
// their seeds. A file "options" holds the legend's options as digits, and then a subset: s or t.
#include "fuzz/folder.h"
#include "fuzz/referee.h"

#include <stdio.h>

enum { MOST_CELLS = 1024, MOST_PIXELS = 16384, MOST_NAMED = 6, LONGEST_NAME = 4096 };

typedef struct session {
    folder files;
    wfc_legend *legend;
    const char *subset;
} session;

static bool write_output(session *job, const wfc_grid *grid, const char *name) {
    named_file *output = &job->files.output;
    stream_free(&output->content);
    (void)snprintf(output->name, sizeof output->name, "%s", name);
    bool is_possible =
        works(wfc_legend_check_output(job->legend, wfc_grid_width(grid), wfc_grid_height(grid),
                                      wfc_grid_depth(grid), name, NULL, &error));
    bool is_written = works(wfc_legend_write_grid(job->legend, grid, name, NULL, stream_write,
                                                  &output->content, &error));
    CHECK(is_possible || !is_written);
    return is_written;
}

static void check_round_trip(session *job, const wfc_grid *grid, const char *name) {
    // A name from XML may have a byte-order mark in it, which is refused inside text.
    if (!write_output(job, grid, name) ||
        strstr(job->files.output.content.bytes, "\xEF\xBB\xBF") != NULL) {
        return;
    }
    wfc_grid *again;
    if (FITS(wfc_legend_read_grid(job->legend, name, &again, &error))) {
        CHECK_THAT(are_equal(grid, again), job->files.output.content.bytes);
    }
    wfc_grid_destroy(again);
}

// For a format that holds a likeness of the values: the file must be well formed.
static void check_readable(session *job, const wfc_grid *grid, const char *name) {
    if (!write_output(job, grid, name)) {
        return;
    }
    wfc_legend_options options = folder_options(&job->files);
    wfc_legend *fresh;
    wfc_grid *again;
    CHECK(works(wfc_legend_create(&options, &fresh, &error)));
    (void)FITS(wfc_legend_read_grid(fresh, name, &again, &error));
    wfc_grid_destroy(again);
    wfc_legend_destroy(fresh);
}

// Returns whether the picture is small.
static bool check_picture(session *job, const wfc_grid *grid) {
    wfc_grid *picture;
    bool is_small = works(wfc_legend_draw(job->legend, grid, NULL, &picture, &error)) &&
                    count_cells(picture) <= MOST_PIXELS;
    wfc_grid *decoded = NULL;
    if (is_small && write_output(job, grid, "+.png")) {
        CHECK(works(wfc_png_read(stream_read, &job->files.output.content, NULL, &decoded, &error)));
        CHECK(are_equal(picture, decoded));
    }
    wfc_grid_destroy(decoded);
    wfc_grid_destroy(picture);
    return is_small;
}

static void try_blend(const wfc_legend *legend, const wfc_grid *grid) {
    const uint32_t *values = wfc_grid_values(grid);
    wfc_possibility both[] = {{values[0], 0.25F}, {values[count_cells(grid) - 1], 0.75F}};
    wfc_grid *picture;
    CHECK(works(wfc_legend_blend(legend, both, 2, &picture, &error)) == (picture != NULL));
    wfc_grid_destroy(picture);
}

static void check_spelling(const wfc_legend *legend, uint32_t value) {
    char text[LONGEST_NAME];
    size_t length = wfc_legend_print(legend, value, text, sizeof text);
    CHECK(length > 0 && length == strlen(text));
    uint32_t values[64];
    uint32_t count;
    CHECK_THAT(works(wfc_legend_parse(legend, text, values, COUNT_OF(values), &count, &error)),
               last_failure.message);
    bool is_found = count > COUNT_OF(values);
    for (uint32_t i = 0; i < count && !is_found; i++) {
        is_found = values[i] == value;
    }
    CHECK_THAT(is_found, text);
}

// Only CSV can bring in a name, such as "?", that the legend's own format cannot hold.
static void try_grid(session *job, const wfc_grid *grid, bool is_from_csv) {
    if (count_cells(grid) > MOST_CELLS) {
        return;
    }
    for (uint32_t i = 0; i < MIN(count_cells(grid), MOST_NAMED); i++) {
        uint32_t value = wfc_grid_values(grid)[i];
        check_spelling(job->legend, value);
        (void)wfc_legend_transform(job->legend, value, value % 13);
    }
    uint32_t kind = is_from_csv ? WFC_LEGEND_TILES : wfc_legend_kind(job->legend);
    bool is_small = check_picture(job, grid);
    check_round_trip(job, grid, "+.csv");
    check_round_trip(job, grid, "+.txt");
    (kind == WFC_LEGEND_TILED ? check_round_trip : check_readable)(job, grid, "+.tmx");
    if (is_small) {
        try_blend(job->legend, grid);
        (kind == WFC_LEGEND_VOXELS ? check_round_trip : check_readable)(job, grid, "+.vox");
    }
}

// Solves with the tiles, and writes a row of them.
static void try_rules(session *job, const wfc_rules *rules) {
    wfc_model *model;
    if (!works(wfc_model_create_tiled(rules, job->subset, &SMALL_HEAP, &model, &error))) {
        return;
    }
    try_model(model);
    uint32_t count = wfc_model_state_count(model);
    uint32_t values[MOST_NAMED];
    for (uint32_t i = 0; i < MOST_NAMED; i++) {
        values[i] = *wfc_model_state_values(model, i * (count - 1) / (MOST_NAMED - 1));
    }
    wfc_grid *grid;
    CHECK(works(wfc_grid_create(MOST_NAMED / 2, 2, 1, values, NULL, &grid, &error)));
    try_grid(job, grid, false);
    wfc_grid_destroy(grid);
    wfc_model_destroy(model);
}

static void try_file(session *job, const char *name) {
    wfc_grid *grid;
    wfc_rules *rules;
    CHECK(works(wfc_legend_read_grid(job->legend, name, &grid, &error)) == (grid != NULL));
    if (grid != NULL) {
        try_grid(job, grid, has_extension(name, ".csv"));
    }
    CHECK(works(wfc_legend_read_rules(job->legend, name, job->subset, &rules, &error)) ==
          (rules != NULL));
    if (rules != NULL) {
        try_rules(job, rules);
    }
    wfc_grid_destroy(grid);
    wfc_rules_destroy(rules);
}

static void read_options(session *job, wfc_legend_options *options) {
    const memory_stream *file = folder_find(&job->files, "options");
    if (file == NULL) {
        return;
    }
    choices digits = {(const uint8_t *)file->bytes, file->size};
    uint32_t *fields[] = {&options->kind, &options->lattice, &options->tile_width,
                          &options->tile_height, &options->skip_pictures};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        *fields[i] = take_below(&digits, 16);
    }
    job->subset = digits.size > 0 ? (digits.bytes[0] == 's' ? "s" : "t") : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    session job = {0};
    folder_unpack(&job.files, FIRST_NAME, data, size);
    wfc_legend_options options = folder_options(&job.files);
    read_options(&job, &options);
    if (works(wfc_legend_create(&options, &job.legend, &error))) {
        for (uint32_t i = 0; i < job.files.count; i++) {
            try_file(&job, job.files.files[i].name);
        }
    }
    wfc_legend_destroy(job.legend);
    folder_free(&job.files);
    return 0;
}
