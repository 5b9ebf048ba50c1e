// The content of a MagicaVoxel file: its models, and where its scene graph puts them.
#ifndef WFC_FORMATS_VOX_SCENE_H
#define WFC_FORMATS_VOX_SCENE_H

#include "formats/files.h"

typedef struct vox_model {
    uint32_t size[3];
    const uint8_t *voxels; // x, y, z and the palette index of each.
    uint32_t voxel_count;
} vox_model;

// Coordinate i of the outer space is `sign[i]` times coordinate `axis[i]`, plus `shift[i]`.
typedef struct vox_pose {
    uint32_t axis[3];
    int64_t sign[3], shift[3];
} vox_pose;

// The pose moves the model's centre, which is half its size, rounded down.
typedef struct vox_instance {
    vox_model model;
    vox_pose pose;
} vox_instance;

// It points into the file's bytes.
typedef struct vox_scene {
    vox_instance *instances;
    uint32_t instance_count;
    const uint8_t *palette; // Four bytes for each index from 1, or NULL.
} vox_scene;

wfc_status wfci_parse_vox(heap *memory, const document *file, vox_scene *scene, wfc_error *error);

#endif
