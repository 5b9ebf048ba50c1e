#include "model/samples.h"

#include "grid/grid.h"
#include "model/touching.h"
#include "model/transform.h"

#include <stdarg.h>
#include <stdio.h>

// A sample as messages call it. The caller's only sample needs no number.
typedef struct sample_name {
    char text[32];
} sample_name;

static sample_name name_sample(uint32_t index, uint32_t count) {
    sample_name name = {"the sample"};
    if (count > 1) {
        (void)snprintf(name.text, sizeof name.text, "sample %u of %u", index + 1, count);
    }
    return name;
}

wfc_status wfci_learn(draft_fn fill, lesson *asked, const wfc_learn_options *options,
                      wfc_model **model, wfc_error *error) {
    TRY(wfci_read_options(options, &asked->options, sizeof asked->options, "wfc_learn_options",
                          error));
    if (asked->grids == NULL || asked->sample_count == 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a model needs at least one sample to learn from");
    }
    uint64_t cells = 0;
    for (uint32_t i = 0; i < asked->sample_count; i++) {
        const wfc_grid *grid = asked->grids[i];
        if (grid == NULL) {
            return FAIL(error, WFC_BAD_ARGUMENT, "%s is NULL",
                        name_sample(i, asked->sample_count).text);
        }
        cells += (uint64_t)grid->width * grid->height * grid->depth;
    }
    if (cells > MAX_SAMPLE_CELLS) {
        return FAIL(error, WFC_OVER_LIMIT,
                    "%llu cells to learn from: the limit is 2^26, such as 8192x8192; use a small "
                    "part that shows each feature",
                    (unsigned long long)cells);
    }
    return wfci_model_make(fill, asked, asked->options.allocator, model, error);
}

static wfc_status read_sample(wfc_model *draft, const lesson *asked, uint32_t index, sample *source,
                              wfc_error *error) {
    const wfc_grid *grid = asked->grids[index];
    source->values = grid->values;
    TRY(wfci_layout_init(&source->cells, grid->width, grid->height, grid->depth, draft->lattice,
                         asked->options.wrap, error));
    if (asked->options.wrap == 0) {
        TRY(wfci_wrap_where_harmless(&draft->memory, source, error));
    }
    for (uint32_t i = 0; i < 3; i++) {
        static const char *const MEASURES[] = {"wide", "high", "deep"};
        if (draft->extent[i] > source->cells.size[i] && !layout_wraps(&source->cells, i)) {
            return FAIL(error, WFC_BAD_ARGUMENT,
                        "a pattern size of %d does not fit in %s, which is %d %s and does not wrap "
                        "in %c: use a smaller size, or wrap the sample",
                        draft->extent[i], name_sample(index, asked->sample_count).text,
                        source->cells.size[i], MEASURES[i], "xyz"[i]);
        }
    }
    return WFC_OK;
}

static wfc_status read_weights(const double *weights, sample_set *set, wfc_error *error) {
    double largest = 0;
    for (uint32_t i = 0; i < set->count; i++) {
        set->samples[i].weight = weights != NULL ? weights[i] : 1;
        if (!wfci_is_weight(set->samples[i].weight)) {
            return FAIL(error, WFC_BAD_ARGUMENT, "the weight of %s must be finite and at least 0",
                        name_sample(i, set->count).text);
        }
        largest = MAX(largest, set->samples[i].weight);
    }
    if (largest == 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "every sample has a weight of 0");
    }
    for (uint32_t i = 0; i < set->count; i++) {
        set->samples[i].weight = wfci_relative_weight(set->samples[i].weight, largest);
    }
    return WFC_OK;
}

// A hexagon has other transforms than a square, so only the named sets carry over.
static uint32_t hexagonal_transforms(uint32_t symmetry) {
    switch (symmetry) {
    case WFC_SYMMETRY_NONE:
        return 0x001;
    case WFC_SYMMETRY_MIRROR_X:
        return 0x041;
    case WFC_SYMMETRY_MIRROR_Y:
        return 0x201;
    case WFC_SYMMETRY_ROTATE:
        return 0x03F;
    case WFC_SYMMETRY_ALL:
        return 0xFFF;
    default:
        return 0;
    }
}

static wfc_status read_symmetry(wfc_model *draft, uint32_t symmetry, sample_set *set,
                                wfc_error *error) {
    bool has_hexagons = is_hexagonal(draft->lattice);
    symmetry = symmetry == 0 ? WFC_SYMMETRY_NONE : symmetry;
    set->transforms = has_hexagons ? hexagonal_transforms(symmetry) : symmetry;
    if (symmetry > WFC_SYMMETRY_ALL || set->transforms == 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "symmetry 0x%X is not %s", symmetry,
                    has_hexagons ? "one of the named sets, which hexagons need"
                                 : "a set of transforms 0 to 7");
    }
    uint32_t upright = 1U | 1U << lattice_turns(draft->lattice);
    draft->turns_over = draft->lattice != WFC_LATTICE_CUBIC && (set->transforms & ~upright) != 0;
    return WFC_OK;
}

wfc_status wfci_samples_read(wfc_model *draft, const lesson *asked, sample_set *set,
                             wfc_error *error) {
    const wfc_learn_options *options = &asked->options;
    if (asked->pattern_size == 0 || asked->pattern_size > WFC_MAX_PATTERN_SIZE) {
        return FAIL(error, asked->pattern_size == 0 ? WFC_BAD_ARGUMENT : WFC_OVER_LIMIT,
                    "a pattern size of %u for a sample of %ux%u: it must be from 1 to %d",
                    asked->pattern_size, asked->grids[0]->width, asked->grids[0]->height,
                    WFC_MAX_PATTERN_SIZE);
    }
    bool is_deep = false;
    for (uint32_t i = 0; i < asked->sample_count; i++) {
        is_deep = is_deep || asked->grids[i]->depth > 1;
    }
    uint32_t natural = is_deep ? WFC_LATTICE_CUBIC : WFC_LATTICE_SQUARE;
    uint32_t lattice = options->lattice == WFC_LATTICE_AUTO ? natural : options->lattice;
    wfci_draft_shape(draft, lattice, 0, asked->pattern_size);

    *set = (sample_set){
        .samples = wfci_allocate_zeroed(&draft->memory, asked->sample_count, sizeof(sample)),
        .count = asked->sample_count,
        .transform = options->transform,
        .user = options->user};
    if (set->samples == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    TRY(read_symmetry(draft, options->symmetry, set, error));
    TRY(read_weights(options->sample_weights, set, error));
    for (uint32_t i = 0; i < set->count; i++) {
        TRY(read_sample(draft, asked, i, &set->samples[i], error));
    }
    return WFC_OK;
}

static int32_t common_divisor(int32_t a, int32_t b) {
    while (b != 0) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

// The largest k for which the sample is made of k by k blocks of one value; 0 if it has only one.
static int32_t enlargement(const sample *source) {
    const layout *cells = &source->cells;
    int32_t factor = 0;
    point position = {{0}};
    for (bool more = true; more && factor != 1; more = next_point(cells->size, &position)) {
        const uint32_t *value = &source->values[layout_index(cells, position)];
        ptrdiff_t stride = 1;
        for (uint32_t i = 0; i < 3; stride *= cells->size[i++]) {
            if (position.at[i] > 0 && value[0] != value[-stride]) {
                factor = common_divisor(position.at[i], factor);
            }
        }
    }
    return factor;
}

wfc_status wfci_samples_refuse(const wfc_model *draft, const sample_set *set, wfc_error *error,
                               const char *format, ...) {
    char problem[128];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    for (uint32_t i = 0; i < set->count; i++) {
        int32_t factor = enlargement(&set->samples[i]);
        if (factor > 1) {
            return FAIL(
                error, WFC_OVER_LIMIT,
                "%s; %s was enlarged %d times: shrink it until each %dx%d block is one cell",
                problem, name_sample(i, set->count).text, factor, factor, factor);
        }
    }
    return FAIL(error, WFC_OVER_LIMIT,
                "%s; a photograph, or art that was smoothed or saved as JPEG, does this: use a "
                "small sample with few colours%s",
                problem, draft->extent[0] > 2 ? ", or a smaller pattern size" : "");
}
