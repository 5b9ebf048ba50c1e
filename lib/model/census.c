#include "model/census.h"

#include "model/order.h"
#include "model/transform.h"

#include <string.h>

enum { MAX_ROWS = WFC_MAX_PATTERN_SIZE * WFC_MAX_PATTERN_SIZE };

typedef struct tally {
    double weight;
    uint32_t levels;
    uint32_t follower; // The pattern that last lay to its right, or NOT_FOUND.
} tally;

// The rows of a sample that a row of windows covers.
typedef struct band {
    const uint32_t *rows[MAX_ROWS];
    size_t row_count;
    size_t side;  // Of a window.
    size_t width; // Of the sample.
} band;

typedef struct census {
    wfc_model *draft;
    const sample_set *set;
    uint32_t *window; // The values of the pattern in hand.
    catalog patterns;
    tally *tallies; // By pattern.
} census;

// Finds the pattern of the window in hand, or adds it with nothing counted.
static wfc_status find_pattern(census *count, uint32_t *pattern, wfc_error *error) {
    heap *memory = &count->draft->memory;
    uint32_t known = count->patterns.count;
    size_t size = model_volume(count->draft) * sizeof *count->window;
    *pattern = wfci_catalog_add(&count->patterns, count->window, size);
    if (*pattern < known) {
        return WFC_OK;
    }
    if (*pattern == NOT_FOUND || !wfci_reserve(memory, &count->tallies, known + 1, sizeof(tally))) {
        return out_of_memory(memory, error);
    }
    count->tallies[known] = (tally){.follower = NOT_FOUND};
    uint32_t limit = state_limit(count->draft);
    const char *what = size == sizeof *count->window ? "values" : "patterns";
    return known < limit ? WFC_OK
                         : wfci_samples_refuse(count->draft, count->set, error,
                                               "more than %u different %s", limit, what);
}

static void add_tally(tally *sum, tally seen) {
    sum->weight += seen.weight;
    sum->levels |= seen.levels;
}

static uint32_t levels_at(int32_t start, int32_t extent, int32_t size) {
    int32_t across = start + extent - size;
    uint32_t levels = start == 0 ? LEVEL_FIRST : 0;
    if (across > 0) {
        return levels | (uint32_t)LEVEL_SEAM << (across - 1);
    }
    return levels | LEVEL_INSIDE | (across == 0 ? LEVEL_LAST : 0);
}

static void copy_window(const band *cells, size_t column, uint32_t *window) {
    for (size_t i = 0; i < cells->side; i++) {
        for (size_t row = 0; row < cells->row_count; row++) {
            window[row * cells->side + i] = cells->rows[row][column];
        }
        column = column + 1 < cells->width ? column + 1 : 0;
    }
}

// Whether a pattern's last column is that of the window which starts at `x`.
static bool ends_alike(const band *cells, size_t x, const uint32_t *pattern) {
    size_t last = x + cells->side - 1;
    size_t column = last < cells->width ? last : last % cells->width;
    for (size_t row = 0; row < cells->row_count; row++) {
        if (pattern[(row + 1) * cells->side - 1] != cells->rows[row][column]) {
            return false;
        }
    }
    return true;
}

// A pattern is mostly followed by the one that followed it last. All but the last column of that
// one are then known to match, so most windows are neither copied nor hashed.
static wfc_status scan_band(census *count, const band *cells, size_t length, tally seen,
                            wfc_error *error) {
    uint32_t before = NOT_FOUND;
    for (size_t x = 0; x < length; x++) {
        uint32_t pattern = x == 0 ? NOT_FOUND : count->tallies[before].follower;
        if (pattern == NOT_FOUND || !ends_alike(cells, x, catalog_key(&count->patterns, pattern))) {
            copy_window(cells, x, count->window);
            TRY(find_pattern(count, &pattern, error));
        }
        if (x > 0) {
            count->tallies[before].follower = pattern;
        }
        add_tally(&count->tallies[pattern], seen);
        before = pattern;
    }
    return WFC_OK;
}

// Counts the `length` windows whose first cell is in the row of `start`.
static wfc_status scan_row(census *count, const sample *source, point start, int32_t length,
                           wfc_error *error) {
    const int32_t *extent = count->draft->extent;
    const int32_t *size = source->cells.size;
    band cells = {.side = (size_t)extent[0], .width = (size_t)size[0]};
    for (int32_t z = 0; z < extent[2]; z++) {
        for (int32_t y = 0; y < extent[1]; y++) {
            point first = {{0, (start.at[1] + y) % size[1], (start.at[2] + z) % size[2]}};
            cells.rows[cells.row_count++] = &source->values[layout_index(&source->cells, first)];
        }
    }
    uint32_t up = count->draft->lattice == WFC_LATTICE_CUBIC ? 2 : 1;
    tally seen = {.weight = source->weight,
                  .levels = source->is_plain ? every_level(count->draft)
                                             : levels_at(start.at[up], extent[up], size[up])};
    return scan_band(count, &cells, (size_t)length, seen, error);
}

static wfc_status scan_sample(census *count, const sample *source, wfc_error *error) {
    int32_t starts[3];
    for (uint32_t i = 0; i < 3; i++) {
        int32_t overhang = layout_wraps(&source->cells, i) ? 0 : count->draft->extent[i] - 1;
        starts[i] = source->cells.size[i] - overhang;
    }
    point start = {{0}};
    do {
        TRY(scan_row(count, source, start, starts[0], error));
    } while (next_point((const int32_t[]){1, starts[1], starts[2]}, &start));
    return WFC_OK;
}

// The windows of a turned sample are its windows turned, so symmetry costs nothing per cell.
static wfc_status apply_symmetry(census *count, wfc_error *error) {
    heap *memory = &count->draft->memory;
    uint32_t volume = model_volume(count->draft);
    census plain = *count;
    count->patterns = (catalog){.memory = memory};
    count->tallies = wfci_allocate(memory, plain.patterns.count, sizeof(tally));
    if (count->tallies == NULL) {
        return out_of_memory(memory, error);
    }
    for (uint32_t pattern = 0; pattern < plain.patterns.count; pattern++) {
        FOR_EACH_TRANSFORM (transform, count->set->transforms) {
            // A single value has no shape to turn, which is all that hexagons come with.
            wfci_transform_box(catalog_key(&plain.patterns, pattern), count->draft->extent,
                               volume == 1 ? 0 : transform, count->window);
            for (uint32_t i = 0; i < volume; i++) {
                count->window[i] = transform_value(count->set, count->window[i], transform);
            }
            uint32_t image;
            TRY(find_pattern(count, &image, error));
            add_tally(&count->tallies[image], plain.tallies[pattern]);
        }
    }
    wfci_catalog_free(&plain.patterns);
    wfci_release(memory, plain.tallies);
    return WFC_OK;
}

// Patterns that begin alike get numbers that lie together, and so do a domain's live bits.
static wfc_status number_states(census *count, wfc_error *error) {
    wfc_model *draft = count->draft;
    uint32_t volume = model_volume(draft);
    uint32_t total = count->patterns.count;
    draft->state_count = total;
    TRY(wfci_draft_allocate(draft, error));
    const uint32_t *patterns = catalog_key(&count->patterns, 0);
    uint32_t *order = wfci_order_boxes(&draft->memory, patterns, total, volume);
    double *weights = wfci_allocate(&draft->memory, total, sizeof *weights);
    if (order == NULL || weights == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    for (size_t state = 0; state < total; state++) {
        memcpy(&draft->values[state * volume], &patterns[order[state] * volume],
               volume * sizeof *patterns);
        weights[state] = count->tallies[order[state]].weight;
        draft->levels[state] = count->tallies[order[state]].levels;
    }
    wfci_draft_weigh(draft, weights);
    wfci_release(&draft->memory, order);
    wfci_catalog_free(&count->patterns);
    return WFC_OK;
}

wfc_status wfci_census_take(wfc_model *draft, const sample_set *set, wfc_error *error) {
    census count = {.draft = draft,
                    .set = set,
                    .window = wfci_allocate(&draft->memory, model_volume(draft), sizeof(uint32_t)),
                    .patterns = {.memory = &draft->memory},
                    .tallies = wfci_allocate(&draft->memory, 1, sizeof(tally))};
    if (count.window == NULL || count.tallies == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    for (uint32_t i = 0; i < set->count; i++) {
        TRY(scan_sample(&count, &set->samples[i], error));
    }
    if (set->transforms != 1) {
        TRY(apply_symmetry(&count, error));
    }
    return number_states(&count, error);
}
