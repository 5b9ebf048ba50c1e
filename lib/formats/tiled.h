// What a legend knows of Tiled maps: their shape, layers and tile sets, and the values of cells.
//
// A cell with a tile in the first layer alone has that tile's global id as its value. Any other is
// a stack: STACK_BIT and its number. A stack is stored as it is once its lowest tile is unflipped,
// and the value's flags flip all of its tiles, so turning a value never makes a new stack.
#ifndef WFC_FORMATS_TILED_H
#define WFC_FORMATS_TILED_H

#include "formats/codecs.h"
#include "formats/xml.h"

#define ID_MASK 0x0FFFFFFFU
#define STACK_BIT 0x08000000U

// The four highest bits of an id. Hexagons turn by 60 degrees for the flag that transposes squares.
enum { FLAG_SHIFT = 28, FLAG_COUNT = 16 };
enum { FLIP_X = 8, FLIP_Y = 4, TRANSPOSE = 2, TURN_60 = 2, TURN_120 = 1 };

static inline uint32_t sixths_of(uint32_t flags) {
    return (flags & TURN_60) / TURN_60 + (flags & TURN_120) * 2;
}

enum { MAX_LAYERS = 256, MAX_TILE_SETS = 4096, MAX_TILE_PIXELS = 16384, MAX_OFFSET = 1 << 20 };

#define TOO_MANY_SETS "there are more tile sets than the limit of %d"

typedef enum orientation { ORTHOGONAL, ISOMETRIC, OBLIQUE, STAGGERED, HEXAGONAL } orientation;

typedef struct map_shape {
    uint32_t orientation;
    uint32_t tile_width, tile_height, hex_side;
    uint32_t render_order; // Bit 0: rows are drawn upward. Bit 1: leftward.
    uint32_t shifts_rows, shifts_even;
    int32_t skew_x, skew_y; // How far each row of an oblique map is moved, and each column.
} map_shape;

// The effects of the groups around a layer are folded into it.
typedef struct tiled_layer {
    const xml_element *element; // With its properties, or NULL.
    double opacity, offset_x, offset_y, parallax_x, parallax_y;
    uint32_t tint;
    bool is_visible;
} tiled_layer;

#define PLAIN_LAYER                                                                                \
    ((tiled_layer){                                                                                \
        .opacity = 1, .parallax_x = 1, .parallax_y = 1, .tint = UINT32_MAX, .is_visible = true})

typedef struct tiled_set {
    const char *path;           // Of its own file, or NULL if it lies inside a map.
    const xml_element *element; // All of it, if it lies inside a map.
    const char *name, *image;   // These and how it is cut tell it from other sets.
    uint32_t tile_width, tile_height, margin, spacing;
    uint32_t last_file; // The `file_count` of the last file that had it.
    uint32_t first_id, id_count;
} tiled_set;

// It stands on the bottom left corner of its cell, moved by the offset.
typedef struct sprite {
    view look;
    int32_t offset_x, offset_y;
} sprite;

typedef struct tile_stack {
    uint32_t start, height; // In `stacked_ids`. The highest is never empty.
} tile_stack;

typedef struct tiled_map {
    map_shape shape;
    const xml_element *element; // The first map, with its properties, or NULL.
    tiled_layer layers[MAX_LAYERS];
    uint32_t layer_count;

    tiled_set *sets;
    uint32_t set_count;
    uint32_t file_count; // How many maps or Wang sets were read before the one in hand.
    sprite *sprites;     // By global id.
    uint32_t id_count;
    uint32_t reach;            // The most pixels that a sprite can lie from its cell's corner.
    wfc_error picture_failure; // A missing image matters only to drawing.

    uint8_t combined[FLAG_COUNT][FLAG_COUNT]; // The flags for flipping by [second] after [first].
    tile_stack *stacks;
    uint32_t *stacked_ids;
    uint32_t stack_count, stacked_count;
    lookup by_content;
} tiled_map;

// Gives a blank legend a map of this shape. One that has a map already must agree.
wfc_status wfci_begin_tiled_map(wfc_legend *legend, const map_shape *shape, wfc_error *error);

// Reads a <tileset>, which is the root of its own file or lies inside a map, unless the legend has
// it already. A new set begins at `wanted_id` if that is free.
wfc_status wfci_add_tiled_set(wfc_legend *legend, heap *scratch, const xml_element *element,
                              uint32_t wanted_id, tiled_set *set, wfc_error *error);

// A map's <tileset>, followed to its own file if it has one.
wfc_status wfci_open_tiled_set(const wfc_legend *legend, heap *scratch, const xml_element **element,
                               wfc_error *error);

wfc_status wfci_read_map_shape(const xml_element *map, map_shape *shape, wfc_error *error);

// Adds the effects of `layer->element` to those of the groups around it.
wfc_status wfci_add_layer_effects(tiled_layer *layer, wfc_error *error);

// The picture of an <image>. If it is skipped or cannot be read, this is a view of nothing, with
// the image's size if that is known. Not knowing it is a failure if `needs_size`.
wfc_status wfci_load_tiled_image(wfc_legend *legend, heap *scratch, const xml_element *image,
                                 bool needs_size, view *look, wfc_error *error);

// Resamples a sprite to the size of a cell, and stretches it unless it `keeps_shape`.
wfc_status wfci_fit_sprite(wfc_legend *legend, bool keeps_shape, sprite *tile, wfc_error *error);

// The bytes in an element's text, in a new block.
wfc_status wfci_decode_base64(heap *memory, const xml_element *element, document *decoded,
                              wfc_error *error);

// The ids in a <data> element or one of its chunks, as a new array.
wfc_status wfci_decode_layer(heap *memory, const xml_element *data, const xml_element *part,
                             uint32_t count, uint32_t **ids, wfc_error *error);

// `root` is a <tileset> or a <map>. After a failure there may be rules to destroy.
wfc_status wfci_read_wang_set(wfc_legend *legend, heap *scratch, const xml_element *root,
                              const char *name, wfc_rules **rules, wfc_error *error);

void wfci_combine_flags(tiled_map *map);

// The value of a cell with these global ids, from the first layer up.
wfc_status wfci_stack_tiles(wfc_legend *legend, const uint32_t *ids, uint32_t count,
                            uint32_t *value, wfc_error *error);

static inline uint32_t flipped(const tiled_map *map, uint32_t id, uint32_t flags) {
    return (id & ID_MASK) == 0
               ? 0
               : (uint32_t)map->combined[flags][id >> FLAG_SHIFT] << FLAG_SHIFT | (id & ID_MASK);
}

// NULL if the value is not a stack.
static inline const tile_stack *find_stack(const tiled_map *map, uint32_t value) {
    uint32_t number = (value & ID_MASK) - STACK_BIT;
    return number < map->stack_count ? &map->stacks[number] : NULL;
}

// The global id that a value has in a layer.
static inline uint32_t id_in_layer(const tiled_map *map, uint32_t value, uint32_t layer) {
    const tile_stack *stack = find_stack(map, value);
    if (stack == NULL) {
        return layer == 0 && (value & ID_MASK) < map->id_count ? value : 0;
    }
    return layer < stack->height
               ? flipped(map, map->stacked_ids[stack->start + layer], value >> FLAG_SHIFT)
               : 0;
}

uint32_t wfci_turn_tiled_value(const tiled_map *map, uint32_t value, uint32_t transform);

// Such as "12", or "12+0+40" for a stack. `text` has room for a name.
size_t wfci_spell_tiled_value(const tiled_map *map, uint32_t value, char *text);

// The one value that a text spells, and all that a person means by it.
wfc_status wfci_parse_tiled_cell(wfc_legend *legend, const char *text, uint32_t *value,
                                 wfc_error *error);
wfc_status wfci_list_tiled_values(const tiled_map *map, const char *text, value_list *list,
                                  wfc_error *error);

// Sets the size of a map's picture and how it is painted.
wfc_status wfci_plan_tiled_picture(const write_job *job, painter *source);

#endif
