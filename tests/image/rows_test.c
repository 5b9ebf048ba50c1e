#include "model/helpers.h"

// Rows of a grid, handed over in order until one fails.
typedef struct courier {
    wfc_grid *grid;
    uint32_t rows, fail_at; // Counted from 1.
} courier;

static uint32_t *next_row(courier *from, uint32_t y, uint32_t z, uint32_t width) {
    cr_assert_eq(width, wfc_grid_width(from->grid));
    cr_assert_lt(y, wfc_grid_height(from->grid));
    cr_assert_eq(y + z * wfc_grid_height(from->grid), from->rows);
    uint32_t *row = wfc_grid_edit(from->grid) + (size_t)from->rows * width;
    return ++from->rows == from->fail_at ? NULL : row;
}

static int32_t pull(void *user, uint32_t y, uint32_t z, uint32_t *values, uint32_t width) {
    const uint32_t *row = next_row(user, y, z, width);
    if (row != NULL) {
        memcpy(values, row, width * sizeof *values);
    }
    return row == NULL ? -1 : 0;
}

static int32_t push(void *user, uint32_t y, uint32_t z, const uint32_t *values, uint32_t width) {
    uint32_t *row = next_row(user, y, z, width);
    if (row != NULL) {
        memcpy(row, values, width * sizeof *values);
    }
    return row == NULL;
}

Test(rows, are_pulled_in_order_until_one_fails) {
    courier from = {.grid = grid_from_art("abc/def|ghi/jkl"), .fail_at = 3};
    wfc_grid *grid = grid_from_art(".../...|.../...");
    ASSERT_FAILS(wfc_grid_pull_rows(grid, pull, &from, &error), WFC_IO_FAILED, "row 0 of layer 1");
    assert_grid_is(grid, "abc/def|.../...");
    from.rows = from.fail_at = 0;
    ASSERT_OK(wfc_grid_pull_rows(grid, pull, &from, &error));
    cr_assert(grids_equal(grid, from.grid));
    ASSERT_FAILS(wfc_grid_pull_rows(NULL, pull, &from, &error), WFC_BAD_ARGUMENT, "grid");
    ASSERT_FAILS(wfc_grid_pull_rows(grid, NULL, &from, &error), WFC_BAD_ARGUMENT, "pull");
    wfc_grid_destroy(grid);
    wfc_grid_destroy(from.grid);
}

Test(rows, are_pushed_once_there_is_an_output) {
    // The only output of the sample's size is the sample, whose last rows begin no pattern.
    wfc_model *model = learn_art("abc/def/ghi|jkl/mno/pqr", 2, LEARNING(.wrap = WFC_WRAP_NONE));
    uint8_t mask[18];
    memset(mask, 1, sizeof mask);
    mask[17] = 0;
    wfc_space *space;
    wfc_solver *solver;
    ASSERT_OK(
        wfc_space_create_grid(3, 3, 2, OPTIONS(wfc_space_options, .mask = mask), &space, &error));
    ASSERT_OK(wfc_solver_create(model, space, NULL, &solver, &error));
    courier to = {.grid = grid_from_art(".../.../...|.../.../..."), .fail_at = 5};
    ASSERT_FAILS(wfc_solver_push_rows(solver, push, &to, &error), WFC_NOT_SOLVED, "in progress");
    cr_assert_eq(to.rows, 0);

    ASSERT_OK(wfc_solver_run(solver, NULL, &error));
    ASSERT_FAILS(wfc_solver_push_rows(solver, push, &to, &error), WFC_IO_FAILED,
                 "row 1 of layer 1");
    assert_grid_is(to.grid, "abc/def/ghi|jkl/.../...");
    to.rows = to.fail_at = 0;
    ASSERT_OK(wfc_solver_push_rows(solver, push, &to, &error));
    cr_assert_eq(wfc_grid_values(to.grid)[17], 0);
    wfc_grid_edit(to.grid)[17] = ' ';
    assert_grid_is(to.grid, "abc/def/ghi|jkl/mno/pq ");
    ASSERT_FAILS(wfc_solver_push_rows(NULL, push, &to, &error), WFC_BAD_ARGUMENT, "solver");
    ASSERT_FAILS(wfc_solver_push_rows(solver, NULL, &to, &error), WFC_BAD_ARGUMENT, "push");
    wfc_grid_destroy(to.grid);
    wfc_solver_destroy(solver);
    wfc_space_destroy(space);
    wfc_model_destroy(model);
}
