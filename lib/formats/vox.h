// MagicaVoxel files, and the voxels that a grid of any values stands for.
#ifndef WFC_FORMATS_VOX_H
#define WFC_FORMATS_VOX_H

#include "formats/codecs.h"

enum { VOX_MAX_SIDE = 256 };

// The palette of a file that has none.
void wfci_default_voxel_colors(uint32_t *colors);

// See wfci_legend_decode_picture().
wfc_status wfci_decode_vox(wfc_legend *legend, const document *file, bool keeps_colors,
                           wfc_grid **grid, wfc_error *error);

// The voxels along x, y and z of one cell.
static inline view cell_shape(const wfc_legend *legend) {
    return legend->has_voxels && legend->tile_shape.origin != NULL ? legend->tile_shape
                                                                   : view_of_values(NULL, 1, 1, 1);
}

// A palette index if the legend has voxels, and otherwise a colour. 0 is empty in both.
static inline uint32_t voxel_at(const write_job *job, uint32_t x, uint32_t y, uint32_t z) {
    const wfc_legend *legend = job->legend;
    if (legend->kind == WFC_LEGEND_VOXELS) {
        return *view_at(&job->cells, x, y, z);
    }
    view shape = cell_shape(legend);
    uint32_t value = *view_at(&job->cells, x / shape.width, y / shape.height, z / shape.depth);
    if (!legend->has_voxels) {
        bool is_air = legend->kind == WFC_LEGEND_CHARACTERS && value == ' ';
        return is_air || (value == 0 && legend->kind != WFC_LEGEND_TILES)
                   ? 0
                   : plain_color(wfci_value_color(legend, value));
    }
    const named_tile *tile = find_tile(legend, value);
    return tile == NULL || tile->look.origin == NULL
               ? 0
               : *view_at(&tile->look, x % shape.width, y % shape.height, z % shape.depth);
}

#endif
