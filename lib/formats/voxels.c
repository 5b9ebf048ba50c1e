// The voxels that a grid of any values stands for.
#include "formats/vox.h"

#include <string.h>

static uint32_t voxel_color(const wfc_legend *legend, uint32_t value) {
    bool is_air = (legend->kind == WFC_LEGEND_CHARACTERS && value == ' ') ||
                  (legend->kind != WFC_LEGEND_TILES && value == 0);
    return is_air ? 0 : plain_color(wfci_value_color(legend, value));
}

static void list_from_tiles(const write_job *job, uint32_t x, uint32_t y, uint32_t z,
                            uint32_t count, uint32_t *voxels) {
    view shape = cell_shape(job->legend);
    const uint32_t *value =
        view_at(&job->cells, x / shape.width, y / shape.height, z / shape.depth);
    uint32_t own_y = y % shape.height;
    uint32_t own_z = z % shape.depth;
    for (uint32_t own_x = x % shape.width; count > 0; own_x = 0) {
        const named_tile *tile = find_tile(job->legend, *value++);
        bool has_look = tile != NULL && tile->look.origin != NULL;
        const uint32_t *from =
            has_look ? view_at(&tile->look, own_x, own_y, own_z) : &(uint32_t){0};
        ptrdiff_t step = has_look ? tile->look.step_x : 0;
        uint32_t length = MIN(count, shape.width - own_x);
        for (uint32_t i = 0; i < length; i++) {
            *voxels++ = from[(ptrdiff_t)i * step];
        }
        count -= length;
    }
}

void wfci_list_voxels(const write_job *job, uint32_t x, uint32_t y, uint32_t z, uint32_t count,
                      uint32_t *voxels) {
    const wfc_legend *legend = job->legend;
    if (legend->has_voxels && legend->kind != WFC_LEGEND_VOXELS) {
        list_from_tiles(job, x, y, z, count, voxels);
        return;
    }
    memcpy(voxels, view_at(&job->cells, x, y, z), count * sizeof *voxels);
    for (uint32_t i = 0; i < count && !legend->has_voxels; i++) {
        voxels[i] = voxel_color(legend, voxels[i]);
    }
}
