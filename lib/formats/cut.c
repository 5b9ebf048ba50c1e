// Cuts an image into tiles, and knows each again by its picture.
#include "base/random.h"
#include "formats/legend.h"

#include <stdio.h>

static uint32_t hash_look(const view *look) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < view_row_count(look); i++) {
        const uint32_t *row = view_row(look, i);
        for (ptrdiff_t x = 0; x < (ptrdiff_t)look->width; x++) {
            hash = ((hash << 7 | hash >> 57) + row[x * look->step_x]) * GOLDEN_GAMMA;
        }
    }
    return (uint32_t)scramble(hash);
}

static bool look_the_same(const view *a, const view *b) {
    for (uint32_t i = 0; i < view_row_count(a); i++) {
        const uint32_t *row_a = view_row(a, i);
        const uint32_t *row_b = view_row(b, i);
        for (ptrdiff_t x = 0; x < (ptrdiff_t)a->width; x++) {
            if (row_a[x * a->step_x] != row_b[x * b->step_x]) {
                return false;
            }
        }
    }
    return true;
}

// Sets `*found` to NULL if no tile has this picture.
static wfc_status find_look(wfc_legend *legend, const view *look, named_tile **found,
                            wfc_error *error) {
    // Pictures are hashed only here, since most tile sets never meet an image to cut.
    if (!wfci_lookup_reserve(&legend->memory, &legend->by_look,
                             legend->tile_count - legend->tiles_seen)) {
        return out_of_memory(&legend->memory, error);
    }
    for (; legend->tiles_seen < legend->tile_count; legend->tiles_seen++) {
        const view *unseen = &legend->tiles[legend->tiles_seen].look;
        if (unseen->origin != NULL) {
            wfci_lookup_add(&legend->by_look, hash_look(unseen), legend->tiles_seen);
        }
    }
    *found = NULL;
    FOR_EACH_MATCH (i, &legend->by_look, hash_look(look)) {
        if (!look_the_same(look, &legend->tiles[i].look)) {
            continue;
        }
        if (*found != NULL) {
            return FAIL(error, WFC_BAD_DATA,
                        "tiles \"%s\" and \"%s\" look the same: give this map as .csv",
                        (*found)->name, legend->tiles[i].name);
        }
        *found = &legend->tiles[i];
    }
    return WFC_OK;
}

// Adds a new picture as "t5 0" and, for symmetry to use, its other transforms as "t5 1" and so on.
static wfc_status add_variants(wfc_legend *legend, view look, uint32_t *value, wfc_error *error) {
    TRY(wfci_keep_view(legend, &look, error));
    uint32_t number = ++legend->cut_count;
    uint32_t first = legend->tile_count;
    uint32_t step = look.width == look.height ? 1 : 2; // An oblong cannot make a quarter turn.
    uint32_t values[TRANSFORM_COUNT];
    for (uint32_t transform = 0; transform < TRANSFORM_COUNT; transform += step) {
        view variant = view_transformed(look, transform);
        named_tile *known;
        TRY(find_look(legend, &variant, &known, error));
        if (known != NULL) {
            values[transform] = known->value;
            continue;
        }
        char name[32];
        (void)snprintf(name, sizeof name, "t%u %u", number, transform);
        TRY(wfci_add_name(legend, name, variant, &values[transform], error));
        legend->tiles[legend->tile_count - 1].transform = transform;
    }
    for (named_tile *tile = legend->tiles + first; tile < legend->tiles + legend->tile_count;
         tile++) {
        for (uint32_t then = 0; then < TRANSFORM_COUNT; then += step) {
            // A mirror reverses the turns that follow it.
            uint32_t turns = tile->transform < 4 ? tile->transform + then : tile->transform - then;
            tile->turned[then] = values[turns % 4 + ((tile->transform ^ then) & 4)];
        }
    }
    *value = values[0];
    return WFC_OK;
}

// Gives each tile of a stack of distinct ones its value in the legend.
static wfc_status identify_tiles(wfc_legend *legend, view stack, uint32_t depth, uint32_t *values,
                                 wfc_error *error) {
    for (uint32_t i = 0; i < stack.depth / depth; i++) {
        view look =
            view_of_values(view_at(&stack, 0, 0, i * depth), stack.width, stack.height, depth);
        named_tile *known;
        TRY(find_look(legend, &look, &known, error));
        if (known != NULL) {
            values[i] = known->value;
        } else {
            TRY(add_variants(legend, look, &values[i], error));
        }
    }
    return WFC_OK;
}

wfc_status wfci_cut_into_tiles(wfc_legend *legend, const wfc_grid *image, wfc_grid **grid,
                               wfc_error *error) {
    heap *memory = &legend->memory;
    view shape = legend->tile_shape.origin != NULL
                     ? legend->tile_shape
                     : view_of_values(NULL, legend->cut_width, legend->cut_height, 1);
    wfc_grid *tiles;
    TRY(wfc_grid_cut_tiles(image, shape.width, shape.height, shape.depth, &memory->allocator, grid,
                           &tiles, error));
    uint32_t *values = wfci_allocate(memory, wfc_grid_depth(tiles) / shape.depth, sizeof *values);
    wfc_status status =
        values == NULL ? out_of_memory(memory, error)
                       : identify_tiles(legend, view_of_grid(tiles), shape.depth, values, error);
    view map = view_of_grid(*grid);
    uint32_t *cells = wfc_grid_edit(*grid);
    for (uint32_t i = 0; i < view_size(&map) && status == WFC_OK; i++) {
        cells[i] = values[cells[i]];
    }
    wfci_release(memory, values);
    wfc_grid_destroy(tiles);
    return status;
}
