#include "formats/mosaic.h"
#include "formats/vox.h"

#include <string.h>

enum { MAX_TILE_SIDE = 4096 };

static const char *const KIND_NAMES[] = {"nothing",     "colours", "characters", "numbers",
                                         "named tiles", "voxels",  "Tiled tiles"};

static wfc_status check_options(const wfc_legend_options *options, wfc_error *error) {
    if (options->kind >= COUNT_OF(KIND_NAMES) || options->kind == WFC_LEGEND_TILED) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a legend cannot begin as kind %u", options->kind);
    }
    if (options->lattice > WFC_LATTICE_GRAPH) {
        return FAIL(error, WFC_BAD_ARGUMENT, "%u is not a wfc_lattice", options->lattice);
    }
    if (MAX(options->tile_width, options->tile_height) > MAX_TILE_SIDE ||
        (options->tile_width == 0 && options->tile_height != 0)) {
        return FAIL(error, WFC_BAD_ARGUMENT, "tiles of %ux%u: each side must be from 1 to %d",
                    options->tile_width, options->tile_height, MAX_TILE_SIDE);
    }
    return WFC_OK;
}

wfc_status wfc_legend_create(const wfc_legend_options *options, wfc_legend **legend,
                             wfc_error *error) {
    REQUIRE(legend, error);
    *legend = NULL;
    wfc_legend_options own;
    TRY(wfci_read_options(options, &own, sizeof own, "wfc_legend_options", error));
    TRY(check_options(&own, error));
    file_system files = {own.open, own.read, own.close, own.user};
    TRY(wfci_complete_file_system(&files, error));
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_legend), own.allocator, &object, error));
    wfc_legend *made = object;
    made->files = files;
    made->kind = own.kind;
    made->lattice = own.lattice;
    made->skips_pictures = own.skip_pictures != 0;
    made->cut_width = own.tile_width;
    made->cut_height = own.tile_height != 0 ? own.tile_height : own.tile_width;
    if (own.kind == WFC_LEGEND_VOXELS) {
        made->has_voxels = true;
        wfci_default_voxel_colors(made->voxel_colors);
    }
    *legend = made;
    return WFC_OK;
}

void wfc_legend_destroy(wfc_legend *legend) {
    if (legend != NULL) {
        wfci_heap_close(&legend->memory);
    }
}

uint32_t wfc_legend_kind(const wfc_legend *legend) {
    return legend != NULL ? legend->kind : WFC_LEGEND_BLANK;
}

uint32_t wfc_legend_lattice(const wfc_legend *legend) {
    return legend != NULL ? legend->lattice : WFC_LATTICE_AUTO;
}

wfc_status wfci_legend_admit(const wfc_legend *legend, uint32_t kind, wfc_error *error) {
    if (legend->kind != WFC_LEGEND_BLANK && legend->kind != kind) {
        return FAIL(error, WFC_BAD_ARGUMENT, "%s cannot be mixed with the %s of the other input",
                    KIND_NAMES[kind], KIND_NAMES[legend->kind]);
    }
    return WFC_OK;
}

static wfc_status read_picture(const read_job *job) {
    wfc_legend *legend = job->legend;
    const char *path = job->file.path;
    bool is_vox = wfci_has_extension(path, ".vox");
    bool is_cut = legend->tile_shape.origin != NULL ? is_vox == legend->has_voxels
                                                    : !is_vox && legend->cut_width != 0;
    uint32_t whole_kind = is_vox ? WFC_LEGEND_VOXELS : WFC_LEGEND_COLORS;
    uint32_t kind = is_cut ? WFC_LEGEND_TILES : whole_kind;
    TRY(wfci_locate(wfci_legend_admit(legend, kind, job->error), path, 0, job->error));
    wfc_grid *whole = NULL;
    TRY(wfci_legend_decode_picture(legend, &job->file, is_cut, &whole, job->error));
    legend->kind = kind;
    if (!is_cut) {
        *job->grid = whole;
        return WFC_OK;
    }
    wfc_status status = wfci_cut_into_tiles(legend, whole, job->grid, job->error);
    wfc_grid_destroy(whole);
    return wfci_locate(status, path, 0, job->error);
}

static wfc_status check_picture(const write_job *job) {
    painter source;
    return wfci_plan_picture(job, &source);
}

static wfc_status write_picture(const write_job *job) {
    painter source;
    TRY(wfci_plan_picture(job, &source));
    const mosaic *pieces;
    TRY(wfci_find_mosaic(job, &source, &pieces));
    return wfci_write_png(&source, pieces, job->output, job->error);
}

static wfc_status accept_any(const write_job *job) {
    (void)job;
    return WFC_OK;
}

typedef struct grid_format {
    const char *extension;
    wfc_status (*read)(const read_job *job);
    wfc_status (*check)(const write_job *job);
    wfc_status (*write)(const write_job *job);
} grid_format;

static const grid_format FORMATS[] = {
    {".png", read_picture, check_picture, write_picture},
    {".txt", wfci_read_text, wfci_check_text, wfci_write_text},
    {".csv", wfci_read_csv, accept_any, wfci_write_csv},
    {".vox", read_picture, wfci_check_vox, wfci_write_vox},
    {".tmx", wfci_read_tmx, wfci_check_tmx, wfci_write_tmx},
};

static wfc_status find_format(const char *path, const grid_format **format, wfc_error *error) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (wfci_has_extension(path, FORMATS[i].extension)) {
            *format = &FORMATS[i];
            return WFC_OK;
        }
    }
    return FAIL_AT(error, WFC_BAD_ARGUMENT, path, 0,
                   "the name of a grid's file must end in .png, .txt, .csv, .tmx or .vox");
}

wfc_status wfc_legend_read_grid(wfc_legend *legend, const char *path, wfc_grid **grid,
                                wfc_error *error) {
    REQUIRE(grid, error);
    *grid = NULL;
    REQUIRE(legend, error);
    REQUIRE(path, error);
    const grid_format *format;
    TRY(find_format(path, &format, error));
    heap scratch;
    TRY(wfci_heap_open(&scratch, &legend->memory.allocator, error));
    read_job job = {.legend = legend, .scratch = &scratch, .grid = grid, .error = error};
    const wfc_legend before = *legend;
    wfc_status status = wfci_load_file(&legend->files, &scratch, path, &job.file, error);
    if (status == WFC_OK) {
        status = format->read(&job);
    }
    wfci_heap_close(&scratch);
    if (status != WFC_OK) {
        wfci_legend_roll_back(legend, &before);
        wfc_grid_destroy(*grid);
        *grid = NULL;
    }
    return status;
}

static wfc_status read_scale(const wfc_write_options *options, write_job *job) {
    wfc_write_options own;
    TRY(wfci_read_options(options, &own, sizeof own, "wfc_write_options", job->error));
    job->scale = MAX(own.scale, 1);
    return WFC_OK;
}

static wfc_status prepare_write(const wfc_write_options *options, write_job *job,
                                const grid_format **format) {
    TRY(read_scale(options, job));
    TRY(find_format(job->path, format, job->error));
    if (job->scale > 1 && (*format)->write != write_picture) {
        return FAIL_AT(job->error, WFC_BAD_ARGUMENT, job->path, 0,
                       "a scale of %u enlarges only a .png file", job->scale);
    }
    return wfci_locate((*format)->check(job), job->path, 0, job->error);
}

// For a job that has no values.
static wfc_status set_size(write_job *job, uint32_t width, uint32_t height, uint32_t depth) {
    if (width == 0 || height == 0 || depth == 0) {
        return FAIL(job->error, WFC_BAD_ARGUMENT,
                    "a grid of %ux%ux%u: each side must be at least 1", width, height, depth);
    }
    job->cells = (view){.width = width, .height = height, .depth = depth};
    return WFC_OK;
}

wfc_status wfc_legend_check_output(const wfc_legend *legend, uint32_t width, uint32_t height,
                                   uint32_t depth, const char *path,
                                   const wfc_write_options *options, wfc_error *error) {
    REQUIRE(legend, error);
    REQUIRE(path, error);
    write_job job = {legend, .path = path, .error = error};
    TRY(set_size(&job, width, height, depth));
    const grid_format *format;
    return prepare_write(options, &job, &format);
}

wfc_status wfc_legend_write_grid(const wfc_legend *legend, const wfc_grid *grid, const char *path,
                                 const wfc_write_options *options, wfc_write_fn write, void *user,
                                 wfc_error *error) {
    REQUIRE(legend, error);
    REQUIRE(grid, error);
    REQUIRE(path, error);
    REQUIRE(write, error);
    write_job job = {legend, view_of_grid(grid), path, .error = error};
    const grid_format *format;
    TRY(prepare_write(options, &job, &format));
    TRY(wfci_open_sink(write, user, &legend->memory.allocator, &job.output, error));
    return wfci_locate(wfci_close_sink(job.output, format->write(&job), error), path, 0, error);
}

static wfc_status paint_grid(heap *scratch, const painter *source, wfc_grid **picture,
                             wfc_error *error) {
    row_reader rows;
    TRY(wfci_open_rows(scratch, source, &rows, error));
    uint32_t width = (uint32_t)source->width * source->scale;
    uint32_t height = (uint32_t)source->height * source->scale;
    TRY(wfc_grid_create(width, height, 1, NULL, &scratch->allocator, picture, error));
    for (uint32_t y = 0; y < height; y++) {
        memcpy(wfc_grid_edit(*picture) + (size_t)y * width,
               wfci_enlarged_row(&rows, y / source->scale), width * sizeof(uint32_t));
    }
    return WFC_OK;
}

wfc_status wfc_legend_draw(const wfc_legend *legend, const wfc_grid *grid,
                           const wfc_write_options *options, wfc_grid **picture, wfc_error *error) {
    REQUIRE(picture, error);
    *picture = NULL;
    REQUIRE(legend, error);
    REQUIRE(grid, error);
    write_job job = {legend, view_of_grid(grid), .error = error};
    TRY(read_scale(options, &job));
    painter source;
    TRY(wfci_plan_picture(&job, &source));
    heap scratch;
    TRY(wfci_heap_open(&scratch, &legend->memory.allocator, error));
    wfc_status status = paint_grid(&scratch, &source, picture, error);
    wfci_heap_close(&scratch);
    return status;
}

wfc_status wfc_legend_measure(const wfc_legend *legend, uint32_t width, uint32_t height,
                              uint32_t depth, const wfc_write_options *options,
                              uint32_t *picture_width, uint32_t *picture_height, wfc_error *error) {
    REQUIRE(picture_width, error);
    REQUIRE(picture_height, error);
    *picture_width = *picture_height = 0;
    REQUIRE(legend, error);
    write_job job = {legend, .error = error};
    TRY(set_size(&job, width, height, depth));
    TRY(read_scale(options, &job));
    painter source;
    TRY(wfci_plan_picture(&job, &source));
    *picture_width = (uint32_t)source.width * source.scale;
    *picture_height = (uint32_t)source.height * source.scale;
    return WFC_OK;
}
