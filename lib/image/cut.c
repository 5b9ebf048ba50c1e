// Cuts a picture of a map into tiles.
#include "grid/grid.h"
#include "grid/layout.h"
#include "model/catalog.h"

#include <string.h>
#include <wfc/image.h>

// Copies the tile whose first value is at `corner`.
static void copy_tile(const wfc_grid *image, const uint32_t *corner, const uint32_t size[3],
                      uint32_t *tile) {
    for (uint32_t z = 0; z < size[2]; z++) {
        for (uint32_t y = 0; y < size[1]; y++, tile += size[0]) {
            memcpy(tile, &corner[image->width * (y + image->height * z)], size[0] * sizeof *tile);
        }
    }
}

static wfc_status number_tiles(const wfc_grid *image, const uint32_t size[3], catalog *known,
                               wfc_grid *map, wfc_error *error) {
    size_t volume = (size_t)size[0] * size[1] * size[2];
    uint32_t *tile = wfci_allocate(known->memory, volume, sizeof *tile);
    if (tile == NULL) {
        return out_of_memory(known->memory, error);
    }
    uint32_t *number = map->values;
    for (uint32_t z = 0; z < image->depth; z += size[2]) {
        for (uint32_t y = 0; y < image->height; y += size[1]) {
            for (uint32_t x = 0; x < image->width; x += size[0], number++) {
                copy_tile(image, &image->values[x + image->width * (y + image->height * z)], size,
                          tile);
                *number = wfci_catalog_add(known, tile, volume * sizeof *tile);
                if (*number == NOT_FOUND) {
                    return out_of_memory(known->memory, error);
                }
            }
        }
    }
    return WFC_OK;
}

static wfc_status check_cut(const wfc_grid *image, const uint32_t size[3], wfc_error *error) {
    static const char *const MEASURES[] = {"wide", "high", "deep"};
    const uint32_t whole[] = {image->width, image->height, image->depth};
    TRY(wfci_check_size("a tile", size[0], size[1], size[2], error));
    for (uint32_t i = 0; i < 3; i++) {
        if (whole[i] % size[i] != 0) {
            return FAIL(error, WFC_BAD_ARGUMENT,
                        "a picture that is %u %s cannot be cut into whole tiles that are %u %s",
                        whole[i], MEASURES[i], size[i], MEASURES[i]);
        }
    }
    return WFC_OK;
}

wfc_status wfc_grid_cut_tiles(const wfc_grid *image, uint32_t tile_width, uint32_t tile_height,
                              uint32_t tile_depth, const wfc_allocator *allocator, wfc_grid **map,
                              wfc_grid **tiles, wfc_error *error) {
    if (tiles != NULL) {
        *tiles = NULL;
    }
    REQUIRE(map, error);
    *map = NULL;
    REQUIRE(tiles, error);
    REQUIRE(image, error);
    const uint32_t size[] = {tile_width, tile_height, tile_depth};
    heap memory;
    TRY(check_cut(image, size, error));
    TRY(wfci_heap_open(&memory, allocator, error));
    TRY(wfc_grid_create(image->width / tile_width, image->height / tile_height,
                        image->depth / tile_depth, NULL, allocator, map, error));
    catalog known = {.memory = &memory};
    wfc_status status = number_tiles(image, size, &known, *map, error);
    if (status == WFC_OK) {
        status = wfc_grid_create(tile_width, tile_height, tile_depth * known.count,
                                 catalog_key(&known, 0), allocator, tiles, error);
    }
    wfci_heap_close(&memory);
    if (status != WFC_OK) {
        wfc_grid_destroy(*map);
        *map = NULL;
    }
    return status;
}
