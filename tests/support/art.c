#include "support/art.h"

#include "support/support.h"

wfc_grid *grid_from_art(const char *art) {
    static const char BREAKS[] = "/\n|";
    uint32_t width = (uint32_t)strcspn(art, BREAKS);
    uint32_t *values = malloc((strlen(art) + 1) * sizeof *values);
    cr_assert_not_null(values);
    uint32_t count = 0;
    uint32_t rows = 0;
    uint32_t height = 0;
    for (const char *row = art; *row != '\0';) {
        cr_assert_eq(strcspn(row, BREAKS), width, "row %u of the art is ragged", rows);
        for (uint32_t x = 0; x < width; x++) {
            values[count++] = (unsigned char)*row++;
        }
        rows++;
        size_t breaks = strspn(row, BREAKS);
        if (memchr(row, '|', breaks) != NULL || row[breaks] == '\0') {
            height = height == 0 ? rows : height;
            cr_assert_eq(rows % height, 0, "the layers of the art differ in height");
        }
        row += breaks;
    }
    wfc_grid *grid;
    uint32_t depth = height == 0 ? 0 : rows / height;
    ASSERT_OK(wfc_grid_create(width, height, depth, values, NULL, &grid, &error));
    free(values);
    return grid;
}

uint32_t grid_at(const wfc_grid *grid, uint32_t x, uint32_t y, uint32_t z) {
    return wfc_grid_values(grid)[x + wfc_grid_width(grid) * (y + wfc_grid_height(grid) * z)];
}

static uint32_t cell_count(const wfc_grid *grid) {
    return wfc_grid_width(grid) * wfc_grid_height(grid) * wfc_grid_depth(grid);
}

static bool sizes_equal(const wfc_grid *a, const wfc_grid *b) {
    return wfc_grid_width(a) == wfc_grid_width(b) && wfc_grid_height(a) == wfc_grid_height(b) &&
           wfc_grid_depth(a) == wfc_grid_depth(b);
}

bool grids_equal(const wfc_grid *a, const wfc_grid *b) {
    return sizes_equal(a, b) &&
           memcmp(wfc_grid_values(a), wfc_grid_values(b), cell_count(a) * sizeof(uint32_t)) == 0;
}

void assert_grid_is(const wfc_grid *grid, const char *art) {
    wfc_grid *expected = grid_from_art(art);
    cr_assert(sizes_equal(grid, expected), "a grid of %ux%ux%u is not \"%s\"", wfc_grid_width(grid),
              wfc_grid_height(grid), wfc_grid_depth(grid), art);
    for (uint32_t i = 0; i < cell_count(grid); i++) {
        uint32_t value = wfc_grid_values(grid)[i];
        cr_assert_eq(value, wfc_grid_values(expected)[i], "cell %u of \"%s\" is 0x%X", i, art,
                     value);
    }
    wfc_grid_destroy(expected);
}
