#include "support/window_check.h"

#include "support/art.h"

#include <stdlib.h>
#include <string.h>

// A window is a record: its length and then its values, so that comparing needs no other context.
typedef struct window_list {
    uint32_t *records;
    size_t count, record_size;
} window_list;

static int compare_records(const void *a, const void *b) {
    return memcmp(a, b, (1 + *(const uint32_t *)a) * sizeof(uint32_t));
}

static void measure(const wfc_grid *grid, uint32_t size[3]) {
    size[0] = wfc_grid_width(grid);
    size[1] = wfc_grid_height(grid);
    size[2] = wfc_grid_depth(grid);
}

// Moves (x, y) in a transformed window to where it was before the transform.
static void undo_transform(uint32_t transform, uint32_t side, uint32_t *x, uint32_t *y) {
    if (transform >= 4) {
        *x = side - 1 - *x;
    }
    for (uint32_t turn = 0; turn < transform % 4; turn++) {
        uint32_t old_x = side - 1 - *y;
        *y = *x;
        *x = old_x;
    }
}

// Adds the first `kept` cells along each axis of every window of size `extent`.
static void add_windows(window_list *list, const wfc_grid *grid, uint32_t wrap,
                        const uint32_t extent[3], const uint32_t kept[3], uint32_t transform) {
    uint32_t size[3];
    uint32_t starts[3];
    measure(grid, size);
    for (uint32_t axis = 0; axis < 3; axis++) {
        uint32_t inside = size[axis] < extent[axis] ? 0 : size[axis] - extent[axis] + 1;
        starts[axis] = wrap >> axis & 1 ? size[axis] : inside;
    }
    uint32_t volume = kept[0] * kept[1] * kept[2];
    uint32_t added = starts[0] * starts[1] * starts[2];
    list->record_size = (1 + volume) * sizeof(uint32_t);
    uint32_t *records = realloc(list->records, (list->count + added + 1) * list->record_size);
    if (records == NULL) {
        abort();
    }
    list->records = records;
    for (uint32_t start = 0; start < added; start++) {
        uint32_t *record = records + list->count++ * (1 + volume);
        record[0] = volume;
        for (uint32_t i = 0; i < volume; i++) {
            uint32_t x = i % kept[0];
            uint32_t y = i / kept[0] % kept[1];
            undo_transform(transform, extent[0], &x, &y);
            x += start % starts[0];
            y += start / starts[0] % starts[1];
            uint32_t z = i / kept[0] / kept[1] + start / starts[0] / starts[1];
            record[1 + i] = grid_at(grid, x % size[0], y % size[1], z % size[2]);
        }
    }
}

uint32_t count_foreign_windows(const wfc_grid *sample, const wfc_grid *output, window_rules rules) {
    uint32_t extent[3] = {rules.size, rules.size, wfc_grid_depth(sample) > 1 ? rules.size : 1};
    uint32_t kept[3];
    measure(output, kept);
    for (uint32_t axis = 0; axis < 3; axis++) {
        if (kept[axis] > extent[axis] || rules.output_wrap >> axis & 1) {
            kept[axis] = extent[axis];
        }
    }
    window_list known = {0};
    uint32_t symmetry = rules.symmetry == 0 ? 1 : rules.symmetry;
    for (uint32_t transform = 0; transform < 8; transform++) {
        if (symmetry >> transform & 1) {
            add_windows(&known, sample, rules.sample_wrap, extent, kept, transform);
        }
    }
    if (known.records == NULL) {
        abort();
    }
    qsort(known.records, known.count, known.record_size, compare_records);

    window_list seen = {0};
    add_windows(&seen, output, rules.output_wrap, kept, kept, 0);
    uint32_t foreign = 0;
    for (size_t i = 0; i < seen.count; i++) {
        const char *window = (const char *)seen.records + i * seen.record_size;
        foreign +=
            bsearch(window, known.records, known.count, known.record_size, compare_records) == NULL;
    }
    free(known.records);
    free(seen.records);
    return foreign;
}
