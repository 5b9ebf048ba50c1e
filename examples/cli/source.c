#include "source.h"

#include "controls.h"
#include "inputs.h"
#include "start.h"
#include "target.h"

#include <stdlib.h>

enum { DEFAULT_PATTERN_SIZE = 3, DEFAULT_SIDE = 48, SMALL_DEFAULT_SIDE = 24, DEFAULT_DEPTH = 8 };

// A saved model holds bare values. With no input to explain them, OUT's format does.
static uint32_t kind_of_output(const request *asked) {
    if (asked->start != NULL) {
        return WFC_LEGEND_BLANK; // That file will say.
    }
    bool only_records = asked->output == NULL && asked->gif != NULL;
    return writes(asked, "png") || only_records ? WFC_LEGEND_COLORS
           : writes(asked, "txt")               ? WFC_LEGEND_CHARACTERS
           : writes(asked, "vox")               ? WFC_LEGEND_VOXELS
                                                : WFC_LEGEND_NUMBERS;
}

static bool needs_pictures(const request *asked) {
    // A Tiled map refers to its tiles by number, as a CSV file does by name.
    const char *last = asked->inputs[asked->input_count - 1];
    bool is_from_tiled = has_extension(last, "tmx") || has_extension(last, "tsx");
    if (asked->gif != NULL || asked->is_job ||
        (asked->start != NULL && !has_extension(asked->start, "csv") && !is_from_tiled)) {
        return true;
    }
    if (asked->output == NULL || (asked->format == NULL && is_standard_output(asked->output))) {
        return false;
    }
    // Whatever its format, OUT could name a tile's picture, which is safe only once it is read.
    return has_extension(asked->output, "png") || has_extension(asked->output, "vox") ||
           !(writes(asked, "csv") || (writes(asked, "tmx") && is_from_tiled));
}

static result create_legend(const request *asked, uint32_t kind, source *from) {
    wfc_legend_options options = {
        .struct_size = sizeof options,
        .kind = kind,
        .lattice = asked->lattice,
        .tile_width = asked->tile_size[0],
        .tile_height = asked->tile_size[1],
        .open = open_input,
        .read = read_input,
        .close = close_input,
        .skip_pictures = !needs_pictures(asked),
    };
    wfc_error error;
    return checked_usage(wfc_legend_create(&options, &from->legend, &error), &error);
}

static result read_samples(const request *asked, uint32_t first, source *from) {
    from->samples = allocate(asked->input_count, sizeof(wfc_grid *));
    for (uint32_t i = first; i < asked->input_count; i++) {
        const char *path = asked->inputs[i];
        if (has_extension(path, "xml") || has_extension(path, "tsx")) {
            return FAIL(FAILED, "%s is not a sample: for a tile set use 'wfc tiled'", path);
        }
        if (asked->tile_size[0] != 0 && !has_extension(path, "png")) {
            return FAIL(MISUSED, "--tile-size cuts images, and %s is not one", path);
        }
        wfc_error error;
        wfc_grid **sample = &from->samples[from->sample_count++];
        TRY(checked(wfc_legend_read_grid(from->legend, path, sample, &error), &error));
    }
    return DONE;
}

static result read_rules(const char *path, const char *subset, source *from) {
    if (has_extension(path, "png")) {
        return FAIL(FAILED,
                    "%s is not a tile set: to learn from the tiles of a picture, use 'wfc "
                    "adjacent' with --tile-size",
                    path);
    }
    wfc_error error;
    return checked(wfc_legend_read_rules(from->legend, path, subset, &from->rules, &error), &error);
}

static bool is_tiled(const source *from) {
    return from->rules != NULL ||
           (from->model != NULL && wfc_model_state_tile(from->model, 0, NULL) != NULL);
}

// A saved tiled model knows its tiles' names, but not their pictures.
static result name_tiles(source *from) {
    for (uint32_t state = 0; state < wfc_model_state_count(from->model); state++) {
        uint32_t variant = 0;
        const char *tile = wfc_model_state_tile(from->model, state, &variant);
        char *name = format_text("%s %u", tile, variant);
        wfc_legend_tile named = {sizeof named, *wfc_model_state_values(from->model, state),
                                 .name = name};
        wfc_error error;
        result status = checked(wfc_legend_add_tile(from->legend, &named, &error), &error);
        free(name);
        TRY(status);
    }
    return DONE;
}

static result read_saved_model(const request *asked, source *from) {
    const char *path = asked->inputs[0];
    void *stream = NULL;
    TRY(open_named_input(path, &stream));
    wfc_error error;
    wfc_status status = wfc_model_load(read_input, stream, NULL, &from->model, &error);
    close_input(stream);
    if (status != WFC_OK) {
        return FAIL(FAILED, "%s: %s", path, error.message);
    }
    if (asked->input_count == 1) {
        TRY(create_legend(asked, is_tiled(from) ? WFC_LEGEND_TILES : kind_of_output(asked), from));
        return is_tiled(from) ? name_tiles(from) : DONE;
    }
    TRY(create_legend(asked, WFC_LEGEND_BLANK, from));
    if (is_tiled(from) && asked->input_count > 2) {
        return FAIL(MISUSED, "%s was made from one tile set, and '%s' is a second", path,
                    asked->inputs[2]);
    }
    return is_tiled(from) ? read_rules(asked->inputs[1], asked->subset, from)
                          : read_samples(asked, 1, from);
}

static result read_inputs(const request *asked, source *from) {
    TRY(create_legend(asked, WFC_LEGEND_BLANK, from));
    return asked->command == TILED ? read_rules(asked->inputs[0], asked->subset, from)
                                   : read_samples(asked, 0, from);
}

static uint32_t default_depth(const source *from) {
    uint32_t depth =
        from->sample_count == 0 && from->lattice == WFC_LATTICE_CUBIC ? DEFAULT_DEPTH : 1;
    for (uint32_t i = 0; i < from->sample_count; i++) {
        uint32_t own = wfc_grid_depth(from->samples[i]);
        depth = own > depth ? own : depth;
    }
    return depth;
}

static void choose_size(const request *asked, source *from) {
    uint32_t depth = default_depth(from);
    uint32_t side = is_tiled(from) || depth > 1 ? SMALL_DEFAULT_SIDE : DEFAULT_SIDE;
    const uint32_t defaults[3] = {side, side, depth};
    for (int axis = 0; axis < 3; axis++) {
        from->size[axis] = asked->size[axis] != 0 ? asked->size[axis] : defaults[axis];
    }
}

result read_source(const request *asked, source *from) {
    *from = (source){0};
    TRY(asked->command == RUN ? read_saved_model(asked, from) : read_inputs(asked, from));
    from->lattice = from->model != NULL   ? wfc_model_lattice(from->model)
                    : asked->lattice != 0 ? asked->lattice
                                          : wfc_legend_lattice(from->legend);
    choose_size(asked, from);
    if ((uint64_t)from->size[0] * from->size[1] > WFC_MAX_CELLS / from->size[2]) {
        return FAIL(FAILED, "%ux%ux%u is past the limit of %d cells", from->size[0], from->size[1],
                    from->size[2], WFC_MAX_CELLS);
    }
    return read_start(asked, from);
}

static wfc_status learn(const request *asked, source *from, wfc_error *error) {
    wfc_learn_options options = {
        .struct_size = sizeof options,
        .symmetry = asked->symmetry,
        .wrap = asked->wrap_input,
        .lattice = from->lattice,
        .sample_weights = asked->sample_weights,
        .transform = wfc_legend_transform,
        .user = from->legend,
    };
    if (asked->command == ADJACENT) {
        return wfc_model_create_adjacent(from->samples, from->sample_count, &options, &from->model,
                                         error);
    }
    uint32_t size = asked->pattern_size != 0 ? asked->pattern_size : DEFAULT_PATTERN_SIZE;
    return wfc_model_create_overlapping(from->samples, from->sample_count, size, &options,
                                        &from->model, error);
}

result make_model(const request *asked, source *from) {
    if (from->model != NULL) {
        return DONE;
    }
    wfc_error error;
    wfc_status status = from->rules != NULL ? wfc_model_create_tiled(from->rules, asked->subset,
                                                                     NULL, &from->model, &error)
                                            : learn(asked, from, &error);
    if (status != WFC_OK && asked->input_count == 1) {
        return FAIL(FAILED, "%s: %s", asked->inputs[0], error.message);
    }
    return checked(status, &error);
}

result create_space(const request *asked, const source *from, wfc_space **space) {
    wfc_space_options shape = {
        .struct_size = sizeof shape,
        .lattice = from->lattice,
        .wrap = asked->wrap,
        .mask = from->mask,
    };
    if (wfc_model_lattice(from->model) != WFC_LATTICE_CUBIC &&
        (asked->wrap == WFC_WRAP_Z || asked->size[2] > 1)) {
        return FAIL(MISUSED, "%s needs a 3D model, as from a .vox file, and this one is flat",
                    asked->size[2] > 1 ? "a --size with a depth" : "--wrap z");
    }
    wfc_error error;
    return checked_usage(
        wfc_space_create_grid(from->size[0], from->size[1], from->size[2], &shape, space, &error),
        &error);
}

static int compare_values(const void *first, const void *second) {
    uint32_t a = *(const uint32_t *)first;
    uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

bool model_has(const source *from, uint32_t value) {
    uint32_t count = 0;
    const uint32_t *values = wfc_model_values(from->model, &count);
    return bsearch(&value, values, count, sizeof value, compare_values) != NULL;
}

void free_source(source *from) {
    free_controls(from);
    free(from->mask);
    wfc_grid_destroy(from->start);
    for (uint32_t i = 0; i < from->sample_count; i++) {
        wfc_grid_destroy(from->samples[i]);
    }
    free((void *)from->samples);
    wfc_rules_destroy(from->rules);
    wfc_model_destroy(from->model);
    wfc_legend_destroy(from->legend);
}
