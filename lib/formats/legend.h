// What a legend holds, and what its readers and writers share.
#ifndef WFC_FORMATS_LEGEND_INTERNAL_H
#define WFC_FORMATS_LEGEND_INTERNAL_H

#include "formats/files.h"
#include "formats/lookup.h"
#include "formats/palette.h"
#include "formats/view.h"

enum {
    TRANSFORM_COUNT = 8,
    HEXAGON_TRANSFORM_COUNT = 12,
    MAX_NAME_LENGTH = 3000,
    MAX_TILES = 1 << 20
};

typedef struct named_tile {
    uint32_t value;
    const char *name;
    view look;                        // Of nothing, if it has no picture.
    uint32_t file_number;             // Of its picture, or 0.
    uint32_t transform;               // From that file to `look`.
    uint32_t turned[TRANSFORM_COUNT]; // Its value after each transform.
} named_tile;

typedef struct loaded_picture {
    const char *path;
    view look;
    uint32_t file_number; // Counted from 1.
} loaded_picture;

struct wfc_legend {
    heap memory;
    file_system files;
    uint32_t kind;
    uint32_t lattice; // Cubic for a 3D tile set, whose CSV files have layers.
    uint32_t cut_width, cut_height, cut_count;
    bool skips_pictures;
    bool has_negative_numbers;
    bool has_tile_set; // Tiles were given to it, and not only found in grids.

    // A legend of any kind can have names, such as the "?" of a partly drawn map.
    named_tile *tiles;
    uint32_t tile_count;
    lookup by_value, by_name, by_look;
    uint32_t tiles_seen; // How many of the tiles `by_look` has been told of.
    uint32_t next_value; // Where the search for an unused value begins.
    view tile_shape;     // The look of any one tile that has a picture.

    loaded_picture *pictures;
    uint32_t picture_count;
    uint32_t pixel_count; // Of all that it keeps, from a file or not.
    lookup by_path;

    bool has_voxels; // The palette is set, and tiles' pictures hold indices into it.
    uint32_t voxel_colors[PALETTE_SIZE];
    bool is_voxel_used[PALETTE_SIZE];

    struct tiled_map *tiled;
};

// Refuses a kind that the legend cannot take on. It changes nothing: set `kind` after success.
wfc_status wfci_legend_admit(const wfc_legend *legend, uint32_t kind, wfc_error *error);

// After a failure, takes back the tiles, pictures and kind that the legend has gained since
// `before` was copied from it. Their memory stays until the legend is destroyed.
void wfci_legend_roll_back(wfc_legend *legend, const wfc_legend *before);

// The picture in a .png or .vox file. The legend keeps it, and reads each path only once.
wfc_status wfci_legend_load_picture(wfc_legend *legend, const char *path, loaded_picture *picture,
                                    wfc_error *error);

// A .png or .vox file as a new grid. With `keeps_colors`, voxels are renumbered where the legend's
// palette has given their index another colour.
wfc_status wfci_legend_decode_picture(wfc_legend *legend, const document *file, bool keeps_colors,
                                      wfc_grid **grid, wfc_error *error);

static inline const named_tile *find_tile(const wfc_legend *legend, uint32_t value) {
    uint32_t position = lookup_number(&legend->by_value, value);
    return position == NOT_FOUND ? NULL : &legend->tiles[position];
}

const named_tile *wfci_find_name(const wfc_legend *legend, const char *name);

// Adds a tile under the next unused value. `look` must outlive the legend's use of it.
wfc_status wfci_add_name(wfc_legend *legend, const char *name, view look, uint32_t *value,
                         wfc_error *error);

// Room for a picture in the legend's memory. All of them together are held to a limit.
wfc_status wfci_allocate_pixels(wfc_legend *legend, uint32_t count, uint32_t **pixels,
                                wfc_error *error);

// Makes it a view of a copy in the legend's memory.
wfc_status wfci_keep_view(wfc_legend *legend, view *look, wfc_error *error);

// As wfci_keep_view(), but the copy of the hexagon is transformed, and fills it up to its rim.
wfc_status wfci_turn_hexagon(wfc_legend *legend, view *look, uint32_t transform, wfc_error *error);

// The grid of the tiles that an image is made of.
wfc_status wfci_cut_into_tiles(wfc_legend *legend, const wfc_grid *image, wfc_grid **grid,
                               wfc_error *error);

static inline bool has_hexagons(const wfc_legend *legend) {
    return legend->lattice >= WFC_LATTICE_HEX_ODD_ROWS &&
           legend->lattice <= WFC_LATTICE_HEX_EVEN_COLUMNS;
}

// Whether even a grid of one layer is a solid.
static inline bool is_3d(const wfc_legend *legend) {
    return legend->has_voxels || legend->lattice == WFC_LATTICE_CUBIC;
}

// Reads a colour, a character or a number, as `kind` has them.
wfc_status wfci_parse_plain_value(uint32_t kind, const char *text, uint32_t *value,
                                  wfc_error *error);

// The one colour that stands for a value where there is no room for a picture.
uint32_t wfci_value_color(const wfc_legend *legend, uint32_t value);

// Gathers the values that a text stands for.
typedef struct value_list {
    uint32_t *values;
    uint32_t capacity, count;
} value_list;

static inline void list_value(value_list *list, uint32_t value) {
    if (list->count < list->capacity) {
        list->values[list->count] = value;
    }
    list->count++;
}

#endif
