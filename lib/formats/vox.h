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

// Gives `count` voxels from (x, y, z) along x: palette indices if the legend has voxels, and
// otherwise colours. 0 is empty in both.
void wfci_list_voxels(const write_job *job, uint32_t x, uint32_t y, uint32_t z, uint32_t count,
                      uint32_t *voxels);

#endif
