#include "support/support.h"

Test(grid, values_are_copied_in_the_order_x_y_z) {
    uint32_t values[] = {'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l'};
    wfc_grid *grid;
    ASSERT_OK(wfc_grid_create(3, 2, 2, values, NULL, &grid, &error));
    values[0] = 0;
    wfc_grid_edit(grid)[11] = 'Z';
    assert_grid_is(grid, "abc/def|ghi/jkZ");
    wfc_grid_destroy(grid);
}

static wfc_status make_blank_grid(const wfc_allocator *allocator, void *user, wfc_error *error) {
    (void)user;
    static const uint32_t ZEROS[30] = {0};
    wfc_grid *grid;
    wfc_status status = wfc_grid_create(5, 3, 2, NULL, allocator, &grid, error);
    if (status == WFC_OK) {
        cr_assert_arr_eq(wfc_grid_values(grid), ZEROS, sizeof ZEROS);
    } else {
        cr_assert_null(grid);
    }
    wfc_grid_destroy(grid);
    return status;
}

Test(grid, is_blank_without_values_and_survives_each_failed_allocation) {
    fail_each_allocation(make_blank_grid, NULL);
}

Test(grid, a_bad_size_is_named) {
    wfc_grid *grid;
    ASSERT_FAILS(wfc_grid_create(0, 7, 1, NULL, NULL, &grid, &error), WFC_BAD_ARGUMENT, "0x7");
    ASSERT_FAILS(wfc_grid_create(2, 7, 0, NULL, NULL, &grid, &error), WFC_BAD_ARGUMENT, "2x7x0");
    ASSERT_FAILS(wfc_grid_create(32768, 32769, 1, NULL, NULL, &grid, &error), WFC_OVER_LIMIT,
                 "32768x32769");
    // This product is 0 in 64 bits.
    ASSERT_FAILS(wfc_grid_create(1U << 31, 1U << 31, 4, NULL, NULL, &grid, &error), WFC_OVER_LIMIT,
                 "limit");
    cr_assert_null(grid);
}

Test(grid, a_missing_argument_is_named) {
    ASSERT_FAILS(wfc_grid_create(1, 1, 1, NULL, NULL, NULL, &error), WFC_BAD_ARGUMENT,
                 "grid is NULL");
}
