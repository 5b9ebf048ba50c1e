// A MagicaVoxel scene as one grid: the smallest box that holds all of its models.
#include "formats/vox.h"
#include "formats/vox_scene.h"

#include <string.h>

void wfci_default_voxel_colors(uint32_t *colors) {
    *colors++ = 0;
    // A cube of six levels per channel, from white to just before black.
    for (uint32_t i = 215; i > 0; i--) {
        *colors++ = (i / 36 << 24 | i / 6 % 6 << 16 | i % 6 << 8) * 0x33 | 0xFF;
    }
    // Then red, green, blue and grey, each at the ten levels that the cube lacks.
    static const uint32_t RAMPS[] = {0x11000000, 0x00110000, 0x00001100, 0x11111100};
    for (size_t ramp = 0; ramp < COUNT_OF(RAMPS); ramp++) {
        for (uint32_t level = 14; level > 0; level--) {
            if (level % 3 != 0) {
                *colors++ = RAMPS[ramp] * level | 0xFF;
            }
        }
    }
}

// Where coordinate `own` of a model lands on axis `i` of the scene.
static int64_t place(const vox_instance *instance, uint32_t i, uint32_t own) {
    const vox_pose *pose = &instance->pose;
    int64_t from_centre = (int64_t)own - instance->model.size[pose->axis[i]] / 2;
    return pose->shift[i] + (pose->sign[i] > 0 ? from_centre : -from_centre - 1);
}

static void measure(const vox_scene *scene, int64_t *least, uint64_t *size) {
    for (uint32_t i = 0; i < 3; i++) {
        int64_t most = INT64_MIN;
        least[i] = INT64_MAX;
        for (uint32_t n = 0; n < scene->instance_count; n++) {
            const vox_instance *instance = &scene->instances[n];
            int64_t first = place(instance, i, 0);
            int64_t last = place(instance, i, instance->model.size[instance->pose.axis[i]] - 1);
            least[i] = MIN(least[i], MIN(first, last));
            most = MAX(most, MAX(first, last));
        }
        size[i] = (uint64_t)(most - least[i] + 1);
    }
}

static wfc_status fill(const vox_instance *instance, const int64_t *least, const uint64_t *size,
                       uint32_t *values, wfc_error *error) {
    const vox_model *model = &instance->model;
    for (uint32_t n = 0; n < model->voxel_count; n++) {
        const uint8_t *voxel = model->voxels + (size_t)n * 4;
        uint64_t cell = 0;
        for (uint32_t i = 3; i-- > 0;) {
            if (voxel[i] >= model->size[i]) {
                return FAIL(error, WFC_BAD_DATA,
                            "voxel (%u, %u, %u) lies outside its %ux%ux%u model", voxel[0],
                            voxel[1], voxel[2], model->size[0], model->size[1], model->size[2]);
            }
            int64_t at = place(instance, i, voxel[instance->pose.axis[i]]);
            cell = cell * size[i] + (uint64_t)(at - least[i]);
        }
        values[cell] = voxel[3] != 0 ? voxel[3] : values[cell];
    }
    return WFC_OK;
}

// An index that has this colour or that no voxel uses yet: `wanted` if it can be.
static uint32_t index_for_color(const wfc_legend *legend, uint32_t wanted, uint32_t color) {
    if (!legend->is_voxel_used[wanted] || legend->voxel_colors[wanted] == color) {
        return wanted;
    }
    uint32_t unused = wanted;
    for (uint32_t i = PALETTE_SIZE - 1; i > 0; i--) {
        if (legend->voxel_colors[i] == color) {
            return i;
        }
        unused = legend->is_voxel_used[i] ? unused : i;
    }
    return unused;
}

// The first file sets the palette. Later ones add the colours of indices that were not yet used.
static void merge_palette(wfc_legend *legend, const uint8_t *palette_bytes, bool keeps_colors,
                          wfc_grid *grid) {
    uint32_t colors[PALETTE_SIZE];
    wfci_default_voxel_colors(colors);
    for (size_t i = 1; i < PALETTE_SIZE && palette_bytes != NULL; i++) {
        colors[i] = color_from_bytes(palette_bytes + (i - 1) * 4);
    }
    if (!legend->has_voxels) {
        legend->has_voxels = true;
        memcpy(legend->voxel_colors, colors, sizeof colors);
    }
    uint32_t renumbered[PALETTE_SIZE] = {0};
    view whole = view_of_grid(grid);
    uint32_t *values = wfc_grid_edit(grid);
    for (uint32_t cell = 0; cell < view_size(&whole); cell++) {
        uint32_t own = values[cell];
        if (own != 0 && renumbered[own] == 0) {
            uint32_t index = keeps_colors ? index_for_color(legend, own, colors[own]) : own;
            if (!legend->is_voxel_used[index]) {
                legend->is_voxel_used[index] = true;
                legend->voxel_colors[index] = colors[own];
            }
            renumbered[own] = index;
        }
        values[cell] = renumbered[own];
    }
}

static wfc_status build_grid(heap *scratch, const document *file, vox_scene *scene, wfc_grid **grid,
                             wfc_error *error) {
    TRY(wfci_parse_vox(scratch, file, scene, error));
    int64_t least[3];
    uint64_t size[3];
    measure(scene, least, size);
    TRY(wfci_create_file_grid(size[0], size[1], size[2], &scratch->allocator, grid, error));
    for (uint32_t i = 0; i < scene->instance_count; i++) {
        TRY(fill(&scene->instances[i], least, size, wfc_grid_edit(*grid), error));
    }
    return WFC_OK;
}

wfc_status wfci_decode_vox(wfc_legend *legend, const document *file, bool keeps_colors,
                           wfc_grid **grid, wfc_error *error) {
    *grid = NULL;
    heap scratch;
    TRY(wfci_heap_open(&scratch, &legend->memory.allocator, error));
    vox_scene scene;
    wfc_status status = build_grid(&scratch, file, &scene, grid, error);
    if (status == WFC_OK) {
        merge_palette(legend, scene.palette, keeps_colors, *grid);
    } else {
        wfc_grid_destroy(*grid);
        *grid = NULL;
    }
    wfci_heap_close(&scratch);
    return status;
}
