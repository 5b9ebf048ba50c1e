// A Wang set as rules: two tiles may touch if the colours along their shared side are the same.
#include "formats/scan.h"
#include "formats/tiled.h"

#include <stdlib.h>
#include <string.h>

// Tiled lists a tile's colours clockwise from the top edge, so the odd ones are corners.
enum { PLACE_COUNT = 8, MAX_COLORS = 255 };
enum { CORNER_SET, EDGE_SET, MIXED_SET };

typedef struct wang_tile {
    const xml_element *element;
    uint32_t id;
    uint32_t colors[9]; // A 3x3 picture. 0 is no terrain, which touches only its like.
} wang_tile;

typedef struct wang_reader {
    wfc_legend *legend;
    heap *scratch;
    wfc_error *error;
    const xml_element *tile_set, *wang_set;
    tiled_set set;
    uint32_t type;
    double color_weights[MAX_COLORS + 1];
    uint32_t color_count;
    // Files from before Tiled 1.5 number edge colours and corner colours apart.
    uint32_t old_colors[2][MAX_COLORS + 1], old_counts[2];
    double *tile_weights;
    wang_tile *tiles;
    uint32_t tile_count;
    bool has_gaps;
    lookup by_colors;
    uint32_t transforms;
    bool prefers_untransformed;
} wang_reader;

static bool is_wanted(const char *own, const char *wanted) {
    return wanted == NULL || strcmp(own, wanted) == 0;
}

// Tiled shows the terrains of an old file as a corner set of this name.
static const char *name_of(const xml_element *wang_set) {
    return wfci_xml_text(wang_set, "name", wfci_xml_is(wang_set, "terraintypes") ? "Terrains" : "");
}

static const xml_element *find_wang_set(const xml_element *tile_set, const char *name) {
    const xml_element *terrains = xml_child(tile_set, "terraintypes");
    if (terrains != NULL && is_wanted(name_of(terrains), name)) {
        return terrains;
    }
    FOR_EACH_CHILD (wang_set, xml_child(tile_set, "wangsets"), "wangset") {
        if (is_wanted(name_of(wang_set), name)) {
            return wang_set;
        }
    }
    return NULL;
}

static wfc_status read_probability(const xml_element *element, double *weight, wfc_error *error) {
    *weight = 1;
    TRY(wfci_xml_check_attributes(element, "id name color tile terrain probability", error));
    TRY(wfci_xml_real(element, "probability", weight, error));
    return *weight >= 0 ? WFC_OK : XML_FAIL(element, error, "a probability cannot be negative");
}

static wfc_status read_colors(wang_reader *reader) {
    TRY(wfci_xml_check_attributes(reader->wang_set, "name type", reader->error));
    TRY(wfci_xml_check_children(reader->wang_set, "wangcolor wangtile terrain", reader->error));
    for (const xml_element *color = reader->wang_set->first_child; color != NULL;
         color = color->next) {
        bool is_corner = wfci_xml_is(color, "wangcornercolor");
        bool is_old = is_corner || wfci_xml_is(color, "wangedgecolor");
        if (!is_old && !wfci_xml_is(color, "wangcolor") && !wfci_xml_is(color, "terrain")) {
            continue;
        }
        if (reader->color_count == MAX_COLORS) {
            return XML_FAIL(color, reader->error, "a Wang set has at most %d colours", MAX_COLORS);
        }
        TRY(read_probability(color, &reader->color_weights[++reader->color_count], reader->error));
        if (is_old) {
            reader->old_colors[is_corner][++reader->old_counts[is_corner]] = reader->color_count;
        }
    }
    reader->color_weights[0] = 1;
    reader->type = MIXED_SET;
    if (wfci_xml_is(reader->wang_set, "terraintypes") || reader->old_counts[1] > 0) {
        reader->type = reader->old_counts[0] > 0 ? MIXED_SET : CORNER_SET;
    } else if (reader->old_counts[0] > 0) {
        reader->type = EDGE_SET;
    }
    return wfci_xml_choice(reader->wang_set, "type", "corner edge mixed", &reader->type,
                           reader->error);
}

// Reads `count` numbers between commas and adds `bias` to each. An empty one gives 0.
static bool scan_list(const char *text, uint32_t count, uint32_t bias, uint32_t *numbers) {
    for (uint32_t i = 0; i < count; i++) {
        char word[8] = "";
        size_t length = strcspn(text, ",");
        memcpy(word, text, length < sizeof word ? length : 0);
        int64_t number = -(int64_t)bias;
        if ((length > 0 && !wfci_scan_integer(word, number, MAX_COLORS, &number)) ||
            (text[length] == ',') != (i + 1 < count)) {
            return false;
        }
        numbers[i] = (uint32_t)(number + bias);
        text += length + 1;
    }
    return true;
}

static bool scan_wang_id(const wang_reader *reader, const char *text, uint32_t *places) {
    if (strchr(text, ',') != NULL) {
        return scan_list(text, PLACE_COUNT, 0, places);
    }
    char *end;
    unsigned long digits = strtoul(text, &end, 16);
    for (uint32_t i = 0; i < PLACE_COUNT; i++) {
        places[i] = digits >> 4 * i & 0xF;
        if (places[i] <= reader->old_counts[i % 2]) {
            places[i] = reader->old_colors[i % 2][places[i]];
        }
    }
    return end != text && *end == '\0';
}

static wfc_status add_tile(wang_reader *reader, wang_tile tile, const uint32_t *places) {
    static const uint8_t PIXELS[PLACE_COUNT] = {1, 2, 5, 8, 7, 6, 3, 0};
    uint32_t used = 0;
    uint32_t colored = 0;
    for (uint32_t i = 0; i < PLACE_COUNT; i++) {
        if (places[i] > reader->color_count) {
            return XML_FAIL(tile.element, reader->error, "the Wang set has no colour %u",
                            places[i]);
        }
        if (reader->type != (i % 2 == 0 ? CORNER_SET : EDGE_SET)) {
            tile.colors[PIXELS[i]] = places[i];
            used++;
            colored += places[i] != 0;
        }
    }
    if (colored == 0) {
        return WFC_OK;
    }
    if (!wfci_reserve(reader->scratch, &reader->tiles, reader->tile_count + 1, sizeof tile) ||
        !wfci_lookup_reserve(reader->scratch, &reader->by_colors, 1)) {
        return out_of_memory(reader->scratch, reader->error);
    }
    reader->has_gaps |= colored < used;
    wfci_lookup_add(&reader->by_colors, wfci_hash_bytes(tile.colors, sizeof tile.colors),
                    reader->tile_count);
    reader->tiles[reader->tile_count++] = tile;
    return WFC_OK;
}

static wfc_status read_tile_element(wang_reader *reader, const xml_element *element) {
    wang_tile tile = {.element = element};
    TRY(wfci_xml_unsigned(element, "id", 0, ID_MASK, &tile.id, reader->error));
    if (tile.id >= reader->set.id_count) {
        return WFC_OK; // Tiled keeps what it knew of the tiles of an image that has shrunk.
    }
    TRY(read_probability(element, &reader->tile_weights[tile.id], reader->error));
    const char *text = wfci_xml_text(element, "terrain", NULL);
    uint32_t corners[4];
    if (text == NULL || !wfci_xml_is(reader->wang_set, "terraintypes")) {
        return WFC_OK;
    }
    if (!scan_list(text, 4, 1, corners)) {
        return XML_FAIL(element, reader->error, "terrain=\"%s\" must be four terrains", text);
    }
    return add_tile(reader, tile,
                    (uint32_t[]){0, corners[1], 0, corners[3], 0, corners[2], 0, corners[0]});
}

static wfc_status read_wang_tile(wang_reader *reader, const xml_element *element) {
    wfc_error *error = reader->error;
    // Old files list the flipped forms of a tile too, which Tiled no longer reads.
    static const char *const FLIPS[] = {"hflip", "vflip", "dflip"};
    for (size_t i = 0; i < COUNT_OF(FLIPS); i++) {
        bool is_flipped = false;
        TRY(wfci_xml_bool(element, FLIPS[i], &is_flipped, error));
        if (is_flipped) {
            return WFC_OK;
        }
    }
    wang_tile tile = {.element = element};
    const char *text;
    TRY(wfci_xml_check_attributes(element, "tileid wangid", error));
    TRY(wfci_xml_require(element, "tileid", &text, error));
    TRY(wfci_xml_unsigned(element, "tileid", 0, reader->set.id_count - 1, &tile.id, error));
    TRY(wfci_xml_require(element, "wangid", &text, error));
    uint32_t places[PLACE_COUNT];
    if (!scan_wang_id(reader, text, places)) {
        return XML_FAIL(element, error, "wangid=\"%s\" must be eight colours", text);
    }
    return add_tile(reader, tile, places);
}

static wfc_status read_tiles(wang_reader *reader) {
    reader->tile_weights = wfci_allocate(reader->scratch, reader->set.id_count, sizeof(double));
    if (reader->tile_weights == NULL) {
        return out_of_memory(reader->scratch, reader->error);
    }
    for (uint32_t id = 0; id < reader->set.id_count; id++) {
        reader->tile_weights[id] = 1;
    }
    FOR_EACH_CHILD (element, reader->tile_set, "tile") {
        TRY(read_tile_element(reader, element));
    }
    FOR_EACH_CHILD (element, reader->wang_set, "wangtile") {
        TRY(read_wang_tile(reader, element));
    }
    if (reader->tile_count == 0) {
        return XML_FAIL(reader->wang_set, reader->error, "no tile of this Wang set has a colour");
    }
    return WFC_OK;
}

static wfc_status read_transformations(wang_reader *reader) {
    const xml_element *element = xml_child(reader->tile_set, "transformations");
    bool flips_x = false;
    bool flips_y = false;
    bool turns = false;
    if (element != NULL) {
        wfc_error *error = reader->error;
        TRY(wfci_xml_check_attributes(element, "hflip vflip rotate preferuntransformed", error));
        TRY(wfci_xml_bool(element, "hflip", &flips_x, error));
        TRY(wfci_xml_bool(element, "vflip", &flips_y, error));
        TRY(wfci_xml_bool(element, "rotate", &turns, error));
        TRY(wfci_xml_bool(element, "preferuntransformed", &reader->prefers_untransformed, error));
    }
    reader->transforms = WFC_SYMMETRY_NONE | (flips_x ? WFC_SYMMETRY_MIRROR_X : 0) |
                         (flips_y ? WFC_SYMMETRY_MIRROR_Y : 0) | (flips_x && flips_y ? 1U << 2 : 0);
    if (turns) {
        reader->transforms = flips_x || flips_y ? WFC_SYMMETRY_ALL : WFC_SYMMETRY_ROTATE;
    }
    return WFC_OK;
}

// Leaves out, if the set asks for that, the transforms whose colours can be had more plainly.
static uint32_t useful_transforms(const wang_reader *reader, const wang_tile *tile) {
    uint32_t useful = reader->transforms;
    uint32_t turned[TRANSFORM_COUNT][9];
    for (uint32_t k = 1; k < TRANSFORM_COUNT && reader->prefers_untransformed; k++) {
        view look = view_transformed(view_of_values(tile->colors, 3, 3, 1), k);
        for (uint32_t i = 0; i < 9; i++) {
            turned[k][i] = *view_at(&look, i % 3, i / 3, 0);
        }
        bool exists = false;
        for (uint32_t earlier = 1; earlier < k; earlier++) {
            exists |=
                (useful >> earlier & 1) && memcmp(turned[earlier], turned[k], sizeof *turned) == 0;
        }
        FOR_EACH_MATCH (i, &reader->by_colors, wfci_hash_bytes(turned[k], sizeof *turned)) {
            if (memcmp(reader->tiles[i].colors, turned[k], sizeof *turned) == 0) {
                exists = true;
                break;
            }
        }
        useful &= ~((uint32_t)exists << k);
    }
    return useful;
}

// A tile is named by its global id.
static wfc_status add_rule(const wang_reader *reader, wfc_rules *rules, uint32_t id, double weight,
                           uint32_t transforms, const wfc_grid *colors) {
    char name[11] = "";
    spell_number(id, name);
    uint32_t values[TRANSFORM_COUNT];
    for (uint32_t k = 0; k < TRANSFORM_COUNT; k++) {
        values[k] = wfci_turn_tiled_value(reader->legend->tiled, id, k);
    }
    wfc_tile_options options = {sizeof options, WFC_TILE_F, transforms,
                                .value_count = TRANSFORM_COUNT, .values = values};
    TRY(wfc_rules_add_tile(rules, name, weight, &options, reader->error));
    TRY(wfc_rules_set_edges(rules, name, WFC_ALL_VARIANTS, colors, reader->error));
    const char *subset = name_of(reader->wang_set);
    return subset[0] == '\0' ? WFC_OK : wfc_rules_add_to_subset(rules, subset, name, reader->error);
}

static wfc_status add_rules(const wang_reader *reader, wfc_rules *rules, wfc_grid *colors) {
    // Terrain that borders on nothing needs the empty cell to border on.
    if (reader->has_gaps) {
        TRY(add_rule(reader, rules, 0, 1, WFC_SYMMETRY_NONE, colors));
    }
    for (const wang_tile *tile = reader->tiles; tile < reader->tiles + reader->tile_count; tile++) {
        double weight = reader->tile_weights[tile->id];
        for (uint32_t i = 0; i < 9; i++) {
            weight *= reader->color_weights[tile->colors[i]];
        }
        memcpy(wfc_grid_edit(colors), tile->colors, sizeof tile->colors);
        wfc_status status = add_rule(reader, rules, reader->set.first_id + tile->id, weight,
                                     useful_transforms(reader, tile), colors);
        TRY(wfci_locate(status == WFC_BAD_ARGUMENT ? WFC_BAD_DATA : status, tile->element->path,
                        tile->element->line, reader->error));
    }
    return WFC_OK;
}

// A tile set by itself says how large its cells are, and whether they are isometric.
static wfc_status read_set_shape(const xml_element *tile_set, map_shape *shape, wfc_error *error) {
    *shape = (map_shape){.tile_width = 1, .tile_height = 1};
    TRY(wfci_xml_unsigned(tile_set, "tilewidth", 1, MAX_TILE_PIXELS, &shape->tile_width, error));
    TRY(wfci_xml_unsigned(tile_set, "tileheight", 1, MAX_TILE_PIXELS, &shape->tile_height, error));
    const xml_element *grid = xml_child(tile_set, "grid");
    if (grid != NULL) {
        TRY(wfci_xml_check_attributes(grid, "orientation width height", error));
        TRY(wfci_xml_choice(grid, "orientation", "orthogonal isometric", &shape->orientation,
                            error));
        TRY(wfci_xml_unsigned(grid, "width", 1, MAX_TILE_PIXELS, &shape->tile_width, error));
        TRY(wfci_xml_unsigned(grid, "height", 1, MAX_TILE_PIXELS, &shape->tile_height, error));
    }
    return WFC_OK;
}

static wfc_status choose_wang_set(wang_reader *reader, const xml_element *root, const char *name) {
    wfc_error *error = reader->error;
    bool is_map = wfci_xml_is(root, "map");
    map_shape shape;
    TRY((is_map ? wfci_read_map_shape : read_set_shape)(root, &shape, error));
    if (shape.orientation >= STAGGERED) {
        return XML_FAIL(root, error, "Wang sets are not read for staggered or hexagonal maps");
    }
    for (const xml_element *next = is_map ? xml_child(root, "tileset") : root; next != NULL;
         next = wfci_xml_find(next->next, "tileset")) {
        reader->tile_set = next;
        TRY(wfci_open_tiled_set(reader->legend, reader->scratch, &reader->tile_set, error));
        reader->wang_set = find_wang_set(reader->tile_set, name);
        if (reader->wang_set != NULL) {
            uint32_t first = 1;
            TRY(wfci_xml_unsigned(next, "firstgid", 1, ID_MASK, &first, error));
            TRY(wfci_locate(wfci_begin_tiled_map(reader->legend, &shape, error), root->path, 0,
                            error));
            return wfci_add_tiled_set(reader->legend, reader->scratch, reader->tile_set, first,
                                      &reader->set, error);
        }
    }
    return name == NULL ? XML_FAIL(root, error, "there is no Wang set (a terrain set, in Tiled)")
                        : XML_FAIL(root, error, "there is no Wang set named \"%s\"", name);
}

wfc_status wfci_read_wang_set(wfc_legend *legend, heap *scratch, const xml_element *root,
                              const char *name, wfc_rules **rules, wfc_error *error) {
    wang_reader reader = {.legend = legend, .scratch = scratch, .error = error};
    TRY(choose_wang_set(&reader, root, name));
    TRY(read_colors(&reader));
    TRY(read_tiles(&reader));
    TRY(read_transformations(&reader));
    wfc_rules_options options = {sizeof options, .allocator = &scratch->allocator};
    TRY(wfc_rules_create(&options, rules, error));
    wfc_grid *colors;
    TRY(wfc_grid_create(3, 3, 1, NULL, &scratch->allocator, &colors, error));
    wfc_status status = add_rules(&reader, *rules, colors);
    wfc_grid_destroy(colors);
    return status;
}
