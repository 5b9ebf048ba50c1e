// What a legend holds, and what its readers and writers share.
#ifndef WFC_FORMATS_LEGEND_INTERNAL_H
#define WFC_FORMATS_LEGEND_INTERNAL_H

#include "formats/files.h"
#include "formats/lookup.h"
#include "formats/palette.h"
#include "formats/view.h"

enum { TRANSFORM_COUNT = 8, MAX_NAME_LENGTH = 1000, MAX_TILES = 1 << 20 };

typedef struct named_tile {
    uint32_t value;
    uint32_t color; // What stands for it where there is no room for a picture.
    const char *name;
    view look;                        // Of nothing, if it has no picture.
    const char *path;                 // The file of its picture, or NULL.
    uint32_t transform;               // From that file to `look`.
    uint32_t turned[TRANSFORM_COUNT]; // Its value after each transform.
} named_tile;

typedef struct loaded_picture {
    const char *path;
    view look;
} loaded_picture;

struct wfc_legend {
    heap memory;
    file_system files;
    uint32_t kind;
    uint32_t lattice; // Cubic for a 3D tile set, whose CSV files have layers.
    uint32_t cut_width, cut_height;
    bool has_negative_numbers;

    // A legend of any kind can have names, such as the "?" of a partly drawn map.
    named_tile *tiles;
    uint32_t tile_count;
    lookup by_value, by_name, by_look;
    uint32_t next_value; // Where the search for an unused value begins.
    view tile_shape;     // The look of any one tile that has a picture.

    loaded_picture *pictures;
    uint32_t picture_count;
    lookup by_path;

    bool has_voxels; // The palette is set, and tiles' pictures hold indices into it.
    uint32_t voxel_colors[PALETTE_SIZE];
    bool is_voxel_used[PALETTE_SIZE];

    struct tiled_map *tiled;
};

// Refuses a kind that the legend cannot take on. It changes nothing: set `kind` after success.
wfc_status wfci_legend_admit(const wfc_legend *legend, uint32_t kind, wfc_error *error);

// The picture in a .png or .vox file. The legend keeps it, and reads each path only once.
wfc_status wfci_legend_load_picture(wfc_legend *legend, const char *path, loaded_picture *picture,
                                    wfc_error *error);

#endif
