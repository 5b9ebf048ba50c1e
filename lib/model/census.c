#include "model/census.h"

#include "model/transform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ROWS = WFC_MAX_PATTERN_SIZE * WFC_MAX_PATTERN_SIZE };

typedef struct tally {
    double weight;
    uint32_t levels;
} tally;

typedef struct census {
    wfc_model *draft;
    const sample_set *set;
    uint32_t *window; // The values of the pattern in hand.
    catalog patterns;
    tally *tallies; // By pattern.
} census;

typedef struct ranked {
    const uint32_t *values;
    uint32_t volume;
    uint32_t pattern;
} ranked;

static wfc_status refuse(const census *count, uint32_t limit, wfc_error *error) {
    char problem[64];
    (void)snprintf(problem, sizeof problem, "more than %u different %s", limit,
                   model_volume(count->draft) == 1 ? "values" : "patterns");
    return wfci_samples_refuse(count->draft, count->set, problem, error);
}

static wfc_status record_window(census *count, tally seen, wfc_error *error) {
    heap *memory = &count->draft->memory;
    uint32_t volume = model_volume(count->draft);
    uint32_t known = count->patterns.count;
    uint32_t pattern = wfci_catalog_add(&count->patterns, count->window, volume * sizeof(uint32_t));
    if (pattern < known) {
        count->tallies[pattern].weight += seen.weight;
        count->tallies[pattern].levels |= seen.levels;
        return WFC_OK;
    }
    if (pattern == NOT_FOUND || !wfci_reserve(memory, &count->tallies, known + 1, sizeof seen)) {
        return out_of_memory(memory, error);
    }
    count->tallies[pattern] = seen;
    uint32_t limit = state_limit(count->draft);
    return pattern < limit ? WFC_OK : refuse(count, limit, error);
}

static uint32_t levels_at(int32_t start, int32_t extent, int32_t size) {
    int32_t across = start + extent - size;
    uint32_t levels = start == 0 ? LEVEL_FIRST : 0;
    if (across > 0) {
        return levels | (uint32_t)LEVEL_SEAM << (across - 1);
    }
    return levels | LEVEL_INSIDE | (across == 0 ? LEVEL_LAST : 0);
}

// Records the `length` windows whose first cell is in the row of `start`.
static wfc_status scan_row(census *count, const sample *source, point start, int32_t length,
                           wfc_error *error) {
    const int32_t *extent = count->draft->extent;
    const int32_t *size = source->cells.size;
    const uint32_t *rows[MAX_ROWS];
    uint32_t row_count = 0;
    for (int32_t z = 0; z < extent[2]; z++) {
        for (int32_t y = 0; y < extent[1]; y++) {
            point first = {{0, (start.at[1] + y) % size[1], (start.at[2] + z) % size[2]}};
            rows[row_count++] = &source->values[layout_index(&source->cells, first)];
        }
    }
    uint32_t up = count->draft->lattice == WFC_LATTICE_CUBIC ? 2 : 1;
    tally seen = {source->weight, levels_at(start.at[up], extent[up], size[up])};
    size_t side = (size_t)extent[0];
    for (int32_t x = 0; x < length; x++) {
        int32_t column = x;
        for (size_t i = 0; i < side; i++) {
            for (size_t row = 0; row < row_count; row++) {
                count->window[row * side + i] = rows[row][column];
            }
            column = column + 1 < size[0] ? column + 1 : 0;
        }
        TRY(record_window(count, seen, error));
    }
    return WFC_OK;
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
    count->tallies = NULL;
    for (uint32_t pattern = 0; pattern < plain.patterns.count; pattern++) {
        FOR_EACH_TRANSFORM (transform, count->set->transforms) {
            // A single value has no shape to turn, which is all that hexagons come with.
            wfci_transform_box(catalog_key(&plain.patterns, pattern), count->draft->extent,
                               volume == 1 ? 0 : transform, count->window);
            for (uint32_t i = 0; i < volume; i++) {
                count->window[i] = transform_value(count->set, count->window[i], transform);
            }
            TRY(record_window(count, plain.tallies[pattern], error));
        }
    }
    wfci_catalog_clear(&plain.patterns);
    wfci_release(memory, plain.tallies);
    return WFC_OK;
}

static int compare_ranked(const void *first, const void *second) {
    const ranked *a = first;
    const ranked *b = second;
    return compare_boxes(a->values, b->values, a->volume);
}

// Patterns that begin alike get numbers that lie together, and so do a domain's live bits.
static wfc_status number_states(census *count, wfc_error *error) {
    wfc_model *draft = count->draft;
    uint32_t volume = model_volume(draft);
    draft->state_count = count->patterns.count;
    TRY(wfci_draft_allocate(draft, error));
    ranked *order = wfci_allocate(&draft->memory, draft->state_count, sizeof *order);
    double *weights = wfci_allocate(&draft->memory, draft->state_count, sizeof *weights);
    if (order == NULL || weights == NULL) {
        return out_of_memory(&draft->memory, error);
    }
    for (uint32_t pattern = 0; pattern < draft->state_count; pattern++) {
        order[pattern] = (ranked){catalog_key(&count->patterns, pattern), volume, pattern};
    }
    qsort(order, draft->state_count, sizeof *order, compare_ranked);
    for (size_t state = 0; state < draft->state_count; state++) {
        memcpy(&draft->values[state * volume], order[state].values, volume * sizeof(uint32_t));
        weights[state] = count->tallies[order[state].pattern].weight;
        draft->levels[state] = count->tallies[order[state].pattern].levels;
    }
    wfci_draft_weigh(draft, weights);
    wfci_release(&draft->memory, order);
    wfci_catalog_clear(&count->patterns);
    return WFC_OK;
}

wfc_status wfci_census_take(wfc_model *draft, const sample_set *set, wfc_error *error) {
    census count = {.draft = draft,
                    .set = set,
                    .window = wfci_allocate(&draft->memory, model_volume(draft), sizeof(uint32_t)),
                    .patterns = {.memory = &draft->memory}};
    if (count.window == NULL) {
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
