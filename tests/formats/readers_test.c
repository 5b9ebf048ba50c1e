// Every file of the corpus is read with the values that readers.py finds.
#include "formats/desk.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// Debian's modules load only in its own Python.
#define PYTHON "/usr/bin/python3"

DESK_SUITE(readers);

static FILE *theirs;
static char path[1024];

static const char *next_word(void) {
    static char word[256];
    cr_assert_eq(fscanf(theirs, "%255s", word), 1, "%s", path);
    return word;
}

static uint32_t next_number(void) {
    return (uint32_t)strtoul(next_word(), NULL, 10);
}

static void compare_grid(void) {
    const wfc_grid *grid = read_grid(path);
    cr_assert_eq(wfc_grid_width(grid), next_number(), "%s", path);
    cr_assert_eq(wfc_grid_height(grid), next_number(), "%s", path);
    cr_assert_eq(wfc_grid_depth(grid), next_number(), "%s", path);
    char ours[256];
    char word[256];
    for (uint32_t i = 0; i < cell_count(grid); i++) {
        wfc_legend_print(legend, wfc_grid_values(grid)[i], ours, sizeof ours);
        if (fscanf(theirs, "%255s", word) != 1 || strcmp(ours, word) != 0) {
            cr_assert_fail("%s: cell %u is %s, not %s", path, i, ours, word);
        }
    }
}

// A voxel is drawn opaque, and the middle of its top has its very colour.
static void compare_palette(void) {
    read_grid(path);
    for (uint32_t count = next_number(); count > 0; count--) {
        wfc_grid *cube;
        ASSERT_OK(wfc_legend_blend(legend, &(wfc_possibility){next_number(), 1}, 1, &cube, &error));
        cr_assert_eq(grid_at(cube, 8, 4, 0), next_number() | 0xFF, "%s", path);
        wfc_grid_destroy(cube);
    }
}

static void compare_rules(void) {
    wfc_rules *rules;
    wfc_model *model;
    ASSERT_OK(wfc_legend_read_rules(legend, path, NULL, &rules, &error));
    ASSERT_OK(wfc_model_create_tiled(rules, NULL, NULL, &model, &error));
    uint32_t count = next_number();
    cr_assert_eq(wfc_model_state_count(model), count, "%s", path);
    uint32_t *states = wfc_grid_edit(grid_of(count, 1, 1, NULL));
    for (uint32_t i = 0; i < count; i++) {
        states[i] = wfc_model_find_state(model, &(uint32_t){next_number()});
        cr_assert_lt(states[i], count, "%s", path);
        double share = wfc_model_state_weight(model, states[i]) / 16777216.0;
        cr_assert_lt(fabs(share - strtod(next_word(), NULL)), 1e-5, "%s: tile %u", path, i);
    }
    uint32_t wrong = 0;
    for (uint32_t i = 0; i < count * count; i++) {
        uint32_t a = states[i / count];
        uint32_t b = states[i % count];
        uint32_t ours = wfc_model_allows(model, a, WFC_DIRECTION_X_FORWARD, b) +
                        2 * wfc_model_allows(model, a, WFC_DIRECTION_Y_FORWARD, b);
        wrong += ours != next_number();
    }
    cr_assert_eq(wrong, 0, "%s", path);
    wfc_model_destroy(model);
    wfc_rules_destroy(rules);
}

static void assert_all_agree(const char *folder, uint32_t grids, uint32_t palettes, uint32_t sets) {
    cr_assert_eq(setenv("FOLDER", corpus_path(folder), 1), 0);
    cr_assert_eq(setenv("SCRIPT", SOURCE_ROOT "/tests/formats/readers.py", 1), 0);
    if (system(PYTHON " -c 'import png' 2>/dev/null") != 0) {
        cr_skip_test("python3-png is not installed");
    }
    theirs = popen(PYTHON " \"$SCRIPT\" \"$FOLDER\"", "r");
    cr_assert_not_null(theirs);
    for (char kind[16]; fscanf(theirs, "%15s %1023[^\n]", kind, path) == 2;) {
        use_the_disk();
        if (strcmp(kind, "grid") == 0) {
            compare_grid();
            grids--;
        } else if (strcmp(kind, "palette") == 0) {
            compare_palette();
            palettes--;
        } else {
            compare_rules();
            sets--;
        }
    }
    cr_assert_eq(pclose(theirs), 0);
    cr_assert(grids == 0 && palettes == 0 && sets == 0,
              "%d grids, %d palettes and %d sets are missing", (int)grids, (int)palettes,
              (int)sets);
}

Test(readers, agree_on_every_image) {
    assert_all_agree("pngsuite", 71, 0, 0);
}

Test(readers, agree_on_every_map_sheet_and_wang_set) {
    assert_all_agree("tiled", 10, 0, 3);
}

Test(readers, agree_on_every_voxel_model) {
    assert_all_agree("vox", 17, 16, 0);
}
