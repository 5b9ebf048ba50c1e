#include "support/support.h"

#include <wfc/image.h>

static void assert_cut(const char *art, const uint32_t size[3], const char *map_art,
                       const char *tiles_art) {
    wfc_grid *image = grid_from_art(art);
    wfc_grid *map;
    wfc_grid *tiles;
    ASSERT_OK(wfc_grid_cut_tiles(image, size[0], size[1], size[2], NULL, &map, &tiles, &error));
    for (uint32_t i = 0; i < wfc_grid_width(map) * wfc_grid_height(map) * wfc_grid_depth(map);
         i++) {
        wfc_grid_edit(map)[i] += '0';
    }
    assert_grid_is(map, map_art);
    assert_grid_is(tiles, tiles_art);
    wfc_grid_destroy(image);
    wfc_grid_destroy(map);
    wfc_grid_destroy(tiles);
}

Test(cut, equal_tiles_share_a_number) {
    assert_cut("xyzabc/...def/abcxyz/dee...", (uint32_t[]){3, 2, 1}, "01/20",
               "xyz/...|abc/def|abc/dee");
    assert_cut("aba|cdc|bba|ddd", (uint32_t[]){1, 1, 2}, "010|112", "a|c|b|d|a|d");
}

Test(cut, a_size_that_does_not_divide_the_picture_is_named) {
    wfc_grid *image = grid_from_art("abcd/efgh/ijkl");
    wfc_grid *map;
    wfc_grid *tiles;
    ASSERT_FAILS(wfc_grid_cut_tiles(image, 2, 2, 1, NULL, &map, &tiles, &error), WFC_BAD_ARGUMENT,
                 "3 high cannot be cut into whole tiles that are 2 high");
    ASSERT_FAILS(wfc_grid_cut_tiles(image, 0, 3, 1, NULL, &map, &tiles, &error), WFC_BAD_ARGUMENT,
                 "0x3");
    wfc_grid_destroy(image);
}

static wfc_status cut_columns(const wfc_allocator *allocator, void *user, wfc_error *error) {
    wfc_grid *map;
    wfc_grid *tiles;
    wfc_status status = wfc_grid_cut_tiles(user, 1, 2, 1, allocator, &map, &tiles, error);
    cr_assert(status == WFC_OK || (map == NULL && tiles == NULL));
    wfc_grid_destroy(map);
    wfc_grid_destroy(tiles);
    return status;
}

Test(cut, survives_each_failed_allocation) {
    wfc_grid *image = grid_from_art("abcd/efgh");
    cr_assert_gt(fail_each_allocation(cut_columns, image), 5);
    wfc_grid_destroy(image);
}
