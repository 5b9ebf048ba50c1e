// A legend's named tiles, and the pictures that it keeps for them.
#include "formats/painter.h"
#include "formats/scan.h"
#include "formats/vox.h"

#include <string.h>

// Where names are numbered from among other values: it is no character, voxel or Tiled id.
#define FIRST_GUEST_VALUE 0x0F000000U

static uint32_t hash_text(const char *text) {
    return wfci_hash_bytes(text, strlen(text));
}

const named_tile *wfci_find_name(const wfc_legend *legend, const char *name) {
    FOR_EACH_MATCH (i, &legend->by_name, hash_text(name)) {
        if (strcmp(legend->tiles[i].name, name) == 0) {
            return &legend->tiles[i];
        }
    }
    return NULL;
}

static wfc_status check_tile(const wfc_legend *legend, const named_tile *tile, wfc_error *error) {
    size_t length = strlen(tile->name);
    if (length == 0 || length > MAX_NAME_LENGTH) {
        return FAIL(error, WFC_BAD_ARGUMENT, "a name must have 1 to %d bytes, not %zu",
                    MAX_NAME_LENGTH, length);
    }
    if (legend->tile_count == MAX_TILES) {
        return FAIL(error, WFC_OVER_LIMIT, "there are more tiles than the limit of %d", MAX_TILES);
    }
    if (wfci_find_name(legend, tile->name) != NULL) {
        return FAIL(error, WFC_BAD_ARGUMENT, "there are two tiles named \"%s\"", tile->name);
    }
    if (find_tile(legend, tile->value) != NULL) {
        return FAIL(error, WFC_BAD_ARGUMENT, "tile \"%s\" has the value %u, as \"%s\" does",
                    tile->name, tile->value, find_tile(legend, tile->value)->name);
    }
    const view *look = &tile->look;
    const view *shape = &legend->tile_shape;
    if (look->origin != NULL && shape->origin != NULL && !views_have_one_size(look, shape)) {
        return FAIL(error, WFC_BAD_DATA,
                    "the picture of tile \"%s\" is %ux%ux%u, but the others are %ux%ux%u",
                    tile->name, look->width, look->height, look->depth, shape->width, shape->height,
                    shape->depth);
    }
    return WFC_OK;
}

static wfc_status keep_tile(wfc_legend *legend, named_tile tile, wfc_error *error) {
    TRY(check_tile(legend, &tile, error));
    heap *memory = &legend->memory;
    if (!wfci_reserve(memory, &legend->tiles, legend->tile_count + 1, sizeof tile) ||
        !wfci_lookup_reserve(memory, &legend->by_value, 1) ||
        !wfci_lookup_reserve(memory, &legend->by_name, 1)) {
        return out_of_memory(memory, error);
    }
    tile.name = wfci_copy_text(memory, tile.name, strlen(tile.name));
    if (tile.name == NULL) {
        return out_of_memory(memory, error);
    }
    for (uint32_t transform = 0; transform < TRANSFORM_COUNT; transform++) {
        tile.turned[transform] = tile.value;
    }
    wfci_lookup_add(&legend->by_value, hash_number(tile.value), legend->tile_count);
    wfci_lookup_add(&legend->by_name, hash_text(tile.name), legend->tile_count);
    legend->tiles[legend->tile_count++] = tile;
    if (tile.look.origin != NULL) {
        legend->tile_shape = tile.look;
    }
    return WFC_OK;
}

void wfci_legend_roll_back(wfc_legend *legend, const wfc_legend *before) {
    wfc_legend after = *legend;
    *legend = *before;
    legend->memory = after.memory;
    legend->pixel_count = after.pixel_count;
    legend->tiles = after.tiles;
    legend->pictures = after.pictures;
    legend->by_value = wfci_lookup_emptied(after.by_value);
    legend->by_name = wfci_lookup_emptied(after.by_name);
    legend->by_path = wfci_lookup_emptied(after.by_path);
    legend->by_look = wfci_lookup_emptied(after.by_look);
    legend->tiles_seen = 0;
    for (uint32_t i = 0; i < legend->tile_count; i++) {
        wfci_lookup_add(&legend->by_value, hash_number(legend->tiles[i].value), i);
        wfci_lookup_add(&legend->by_name, hash_text(legend->tiles[i].name), i);
    }
    for (uint32_t i = 0; i < legend->picture_count; i++) {
        wfci_lookup_add(&legend->by_path, hash_text(legend->pictures[i].path), i);
    }
}

wfc_status wfci_add_name(wfc_legend *legend, const char *name, view look, uint32_t *value,
                         wfc_error *error) {
    // 0 is left for the cells that a mask takes out.
    uint32_t first = legend->kind == WFC_LEGEND_TILES ? 1 : FIRST_GUEST_VALUE;
    legend->next_value = MAX(legend->next_value, first);
    while (find_tile(legend, legend->next_value) != NULL) {
        legend->next_value++;
    }
    *value = legend->next_value;
    return keep_tile(legend, (named_tile){.value = *value, .name = name, .look = look}, error);
}

wfc_status wfci_allocate_pixels(wfc_legend *legend, uint32_t count, uint32_t **pixels,
                                wfc_error *error) {
    if (count > WFC_MAX_FILE_CELLS - legend->pixel_count) {
        return FAIL(error, WFC_OVER_LIMIT,
                    "the tiles' pictures have more pixels than the limit of 2^28");
    }
    *pixels = wfci_allocate(&legend->memory, count, sizeof **pixels);
    if (*pixels == NULL) {
        return out_of_memory(&legend->memory, error);
    }
    legend->pixel_count += count;
    return WFC_OK;
}

wfc_status wfci_keep_view(wfc_legend *legend, view *look, wfc_error *error) {
    uint32_t *copy;
    TRY(wfci_allocate_pixels(legend, view_size(look), &copy, error));
    view kept = view_of_values(copy, look->width, look->height, look->depth);
    for (uint32_t i = 0; i < view_row_count(look); i++) {
        const uint32_t *row = view_row(look, i);
        for (uint32_t x = 0; x < look->width; x++) {
            *copy++ = row[(ptrdiff_t)x * look->step_x];
        }
    }
    *look = kept;
    return WFC_OK;
}

wfc_status wfci_legend_decode_picture(wfc_legend *legend, const document *file, bool keeps_colors,
                                      wfc_grid **grid, wfc_error *error) {
    if (!wfci_has_extension(file->path, ".vox")) {
        return wfci_decode_png(file, &legend->memory.allocator, grid, error);
    }
    return wfci_locate(wfci_decode_vox(legend, file, keeps_colors, grid, error), file->path, 0,
                       error);
}

static wfc_status read_picture_file(wfc_legend *legend, const char *path, wfc_grid **grid,
                                    wfc_error *error) {
    heap scratch;
    TRY(wfci_heap_open(&scratch, &legend->memory.allocator, error));
    document file;
    wfc_status status = wfci_load_file(&legend->files, &scratch, path, &file, error);
    if (status == WFC_OK) {
        status = wfci_legend_decode_picture(legend, &file, true, grid, error);
    }
    wfci_heap_close(&scratch);
    return status;
}

wfc_status wfci_legend_load_picture(wfc_legend *legend, const char *path, loaded_picture *picture,
                                    wfc_error *error) {
    FOR_EACH_MATCH (i, &legend->by_path, hash_text(path)) {
        if (strcmp(legend->pictures[i].path, path) == 0) {
            *picture = legend->pictures[i];
            return WFC_OK;
        }
    }
    heap *memory = &legend->memory;
    if (!wfci_reserve(memory, &legend->pictures, legend->picture_count + 1, sizeof *picture) ||
        !wfci_lookup_reserve(memory, &legend->by_path, 1)) {
        return out_of_memory(memory, error);
    }
    wfc_grid *grid;
    TRY(read_picture_file(legend, path, &grid, error));
    *picture = (loaded_picture){wfci_copy_text(memory, path, strlen(path)), view_of_grid(grid),
                                legend->picture_count + 1};
    wfc_status status = picture->path != NULL ? wfci_keep_view(legend, &picture->look, error)
                                              : out_of_memory(memory, error);
    wfc_grid_destroy(grid);
    TRY(wfci_locate(status, path, 0, error));
    wfci_lookup_add(&legend->by_path, hash_text(path), legend->picture_count);
    legend->pictures[legend->picture_count++] = *picture;
    return WFC_OK;
}

static wfc_status find_picture(wfc_legend *legend, const wfc_legend_tile *tile,
                               loaded_picture *picture, wfc_error *error) {
    bool is_vox = tile->path != NULL && wfci_has_extension(tile->path, ".vox");
    if (legend->tile_shape.origin != NULL && is_vox != legend->has_voxels) {
        return FAIL(error, WFC_BAD_DATA, "tile \"%s\": images and voxel models cannot be mixed",
                    tile->name);
    }
    if (tile->picture == NULL) {
        return wfci_legend_load_picture(legend, tile->path, picture, error);
    }
    if (tile->path != NULL || wfc_grid_depth(tile->picture) != 1) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "tile \"%s\" can have a path or a picture of depth 1, and not both",
                    tile->name);
    }
    picture->look = view_of_grid(tile->picture);
    return wfci_keep_view(legend, &picture->look, error);
}

wfc_status wfc_legend_add_tile(wfc_legend *legend, const wfc_legend_tile *tile, wfc_error *error) {
    REQUIRE(legend, error);
    REQUIRE(tile, error);
    wfc_legend_tile own;
    TRY(wfci_read_options(tile, &own, sizeof own, "wfc_legend_tile", error));
    uint32_t transforms = has_hexagons(legend) ? HEXAGON_TRANSFORM_COUNT : TRANSFORM_COUNT;
    if (own.name == NULL || own.transform >= transforms) {
        return FAIL(error, WFC_BAD_ARGUMENT, "tile %u needs a name, and a transform from 0 to %u",
                    own.value, transforms - 1);
    }
    TRY(wfci_legend_admit(legend, WFC_LEGEND_TILES, error));
    loaded_picture picture = {0};
    if (own.path != NULL || own.picture != NULL) {
        TRY(find_picture(legend, &own, &picture, error));
        if (has_hexagons(legend)) {
            TRY(wfci_turn_hexagon(legend, &picture.look, own.transform, error));
        } else {
            picture.look = view_transformed(picture.look, own.transform);
        }
    }
    TRY(keep_tile(
        legend,
        (named_tile){own.value, own.name, picture.look, picture.file_number, own.transform, {0}},
        error));
    legend->kind = WFC_LEGEND_TILES;
    legend->has_tile_set = true;
    return WFC_OK;
}
