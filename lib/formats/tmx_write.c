// A grid as a finite Tiled map with CSV layers. Named tiles become a collection of images.
#include "formats/scan.h"
#include "formats/tiled.h"

#include <stdio.h>
#include <string.h>

wfc_status wfci_check_tmx(const write_job *job) {
    const wfc_legend *legend = job->legend;
    bool has_files = legend->kind == WFC_LEGEND_TILES && legend->picture_count > 0 &&
                     legend->tile_shape.origin != NULL && !is_3d(legend);
    if (job->cells.depth != 1 || (legend->kind != WFC_LEGEND_TILED && !has_files)) {
        return FAIL(job->error, WFC_BAD_ARGUMENT,
                    "a Tiled map needs a flat grid, and tiles from Tiled or from image files");
    }
    return WFC_OK;
}

static void put_escaped(sink *output, const char *text) {
    for (; *text != '\0'; text++) {
        if (strchr("<>&\"\t\r\n", *text) != NULL) {
            wfci_put_text(output, "&#");
            put_number(output, (unsigned char)*text);
            put_byte(output, ';');
        } else {
            put_byte(output, *text);
        }
    }
}

static void put_attribute(sink *output, const char *name, const char *value) {
    put_byte(output, ' ');
    wfci_put_text(output, name);
    wfci_put_text(output, "=\"");
    put_escaped(output, value);
    put_byte(output, '"');
}

static void put_whole(sink *output, const char *name, uint32_t number) {
    char text[11] = "";
    spell_number(number, text);
    put_attribute(output, name, text);
}

// With up to six decimals.
static void put_real(sink *output, const char *name, double number) {
    uint64_t millionths = (uint64_t)(MAX(number, -number) * 1e6 + 0.5);
    char text[24] = "-";
    char *end = text + (number < 0);
    end += spell_number((uint32_t)(millionths / 1000000), end);
    spell_number((uint32_t)(millionths % 1000000 + 1000000), end);
    *end = '.';
    for (end += 6; *end == '0'; end--) {
        *end = '\0';
    }
    *end = (char)(*end == '.' ? '\0' : *end);
    put_attribute(output, name, text);
}

// All other text came from XML, but a file's name can have bytes that XML has no way to write.
static bool is_xml_text(const char *text) {
    for (uint32_t length; *text != '\0'; text += length) {
        uint32_t character;
        length = wfci_decode_character(text, &character);
        if (length == 0 || (character < ' ' && !is_space(*text)) || (character | 1) == 0xFFFF) {
            return false;
        }
    }
    return true;
}

static wfc_status put_path(const write_job *job, const char *name, const char *target) {
    const char *reference;
    TRY(wfci_relate_path(&job->output->memory, job->path, target, &reference, job->error));
    if (!is_xml_text(reference)) {
        return FAIL(job->error, WFC_BAD_ARGUMENT,
                    "a map cannot refer to a file whose path is not printable UTF-8: %s", target);
    }
    put_attribute(job->output, name, reference);
    return WFC_OK;
}

static bool names_a_file(const xml_element *element, const char *attribute) {
    if (wfci_xml_is(element, "property") || wfci_xml_is(element, "item")) {
        return strcmp(attribute, "value") == 0 &&
               strcmp(wfci_xml_text(element, "type", ""), "file") == 0;
    }
    return strcmp(attribute, "source") == 0 || strcmp(attribute, "template") == 0 ||
           (strcmp(attribute, "target") == 0 && wfci_xml_is(element, "export"));
}

// Closes the opening tag of an element from a file, and writes the rest of it.
static wfc_status put_rest(const write_job *job, const xml_element *element, uint32_t depth);

static void put_indent(sink *output, uint32_t depth) {
    for (uint32_t i = 0; i < depth; i++) {
        put_byte(output, ' ');
    }
}

// `element` may be NULL.
static wfc_status put_children(const write_job *job, const xml_element *element, uint32_t depth) {
    for (const xml_element *child = element == NULL ? NULL : element->first_child; child != NULL;
         child = child->next) {
        put_indent(job->output, depth);
        put_byte(job->output, '<');
        wfci_put_text(job->output, child->name);
        TRY(put_rest(job, child, depth));
    }
    return WFC_OK;
}

static wfc_status put_rest(const write_job *job, const xml_element *element, uint32_t depth) {
    sink *output = job->output;
    for (const char **pair = element->attributes; pair[0] != NULL; pair += 2) {
        if (names_a_file(element, pair[0]) && pair[1][0] != '\0') {
            const char *target = wfci_join_path(&output->memory, element->path, pair[1]);
            TRY(target == NULL ? out_of_memory(&output->memory, job->error)
                               : put_path(job, pair[0], target));
        } else if (strcmp(pair[0], "firstgid") != 0) {
            put_attribute(output, pair[0], pair[1]);
        }
    }
    if (element->first_child != NULL) {
        wfci_put_text(output, ">\n");
        TRY(put_children(job, element, depth + 1));
        put_indent(output, depth);
    } else if (element->text != NULL) {
        put_byte(output, '>');
        put_escaped(output, element->text);
    } else {
        wfci_put_text(output, "/>\n");
        return WFC_OK;
    }
    wfci_put_text(output, "</");
    wfci_put_text(output, element->name);
    wfci_put_text(output, ">\n");
    return WFC_OK;
}

// Copies the attributes that say nothing of the cells, and closes the opening tag.
static wfc_status put_properties(const write_job *job, const xml_element *element, uint32_t depth) {
    static const char *const KEPT[] = {"class", "backgroundcolor", "parallaxoriginx",
                                       "parallaxoriginy", "mode"};
    for (size_t i = 0; i < COUNT_OF(KEPT) && element != NULL; i++) {
        const char *value = wfci_xml_text(element, KEPT[i], NULL);
        if (value != NULL) {
            put_attribute(job->output, KEPT[i], value);
        }
    }
    wfci_put_text(job->output, ">\n");
    return put_children(job, element, depth);
}

static wfc_status put_header(const write_job *job, const tiled_map *map) {
    static const char *const ORIENTATIONS[] = {"orthogonal", "isometric", "oblique", "staggered",
                                               "hexagonal"};
    static const char *const ORDERS[] = {"right-down", "right-up", "left-down", "left-up"};
    sink *output = job->output;
    const map_shape *shape = &map->shape;
    wfci_put_text(output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\"");
    put_attribute(output, "orientation", ORIENTATIONS[shape->orientation]);
    put_attribute(output, "renderorder", ORDERS[shape->render_order]);
    put_whole(output, "width", job->cells.width);
    put_whole(output, "height", job->cells.height);
    put_whole(output, "tilewidth", shape->tile_width);
    put_whole(output, "tileheight", shape->tile_height);
    if (shape->orientation == HEXAGONAL) {
        put_whole(output, "hexsidelength", shape->hex_side);
    }
    if (shape->orientation == OBLIQUE) {
        put_real(output, "skewx", shape->skew_x);
        put_real(output, "skewy", shape->skew_y);
    }
    if (shape->orientation >= STAGGERED) {
        put_attribute(output, "staggeraxis", shape->shifts_rows ? "y" : "x");
        put_attribute(output, "staggerindex", shape->shifts_even ? "even" : "odd");
    }
    put_whole(output, "infinite", 0);
    put_whole(output, "nextlayerid", map->layer_count + 1);
    put_whole(output, "nextobjectid", 1);
    return put_properties(job, map->element, 1);
}

static wfc_status put_tile_set(const write_job *job, const tiled_set *set) {
    wfci_put_text(job->output, " <tileset");
    put_whole(job->output, "firstgid", set->first_id);
    if (set->path == NULL) {
        return put_rest(job, set->element, 1);
    }
    TRY(put_path(job, "source", set->path));
    wfci_put_text(job->output, "/>\n");
    return WFC_OK;
}

// Each of the legend's image files is a tile.
static wfc_status put_collection(const write_job *job, const map_shape *shape) {
    sink *output = job->output;
    wfci_put_text(output, " <tileset firstgid=\"1\" name=\"tiles\" columns=\"0\"");
    put_whole(output, "tilewidth", shape->tile_width);
    put_whole(output, "tileheight", shape->tile_height);
    put_whole(output, "tilecount", job->legend->picture_count);
    wfci_put_text(output, ">\n");
    for (uint32_t i = 0; i < job->legend->picture_count; i++) {
        const loaded_picture *picture = &job->legend->pictures[i];
        wfci_put_text(output, "  <tile");
        put_whole(output, "id", i);
        wfci_put_text(output, "><image");
        put_whole(output, "width", picture->look.width);
        put_whole(output, "height", picture->look.height);
        TRY(put_path(job, "source", picture->path));
        wfci_put_text(output, "/></tile>\n");
    }
    wfci_put_text(output, " </tileset>\n");
    return WFC_OK;
}

static uint32_t id_of(const wfc_legend *legend, const tiled_map *map, uint32_t value,
                      uint32_t layer) {
    if (legend->kind == WFC_LEGEND_TILED) {
        return id_in_layer(map, value, layer);
    }
    const named_tile *tile = find_tile(legend, value);
    return tile == NULL || tile->file_number == 0
               ? 0
               : wfci_turn_tiled_value(map, tile->file_number, tile->transform);
}

static void put_effects(sink *output, const tiled_layer *layer) {
    if (layer->opacity != 1) {
        put_real(output, "opacity", layer->opacity);
    }
    if (layer->offset_x != 0 || layer->offset_y != 0) {
        put_real(output, "offsetx", layer->offset_x);
        put_real(output, "offsety", layer->offset_y);
    }
    if (layer->parallax_x != 1 || layer->parallax_y != 1) {
        put_real(output, "parallaxx", layer->parallax_x);
        put_real(output, "parallaxy", layer->parallax_y);
    }
    if (!layer->is_visible) {
        put_whole(output, "visible", 0);
    }
    if (layer->tint != UINT32_MAX) {
        char text[10];
        (void)snprintf(text, sizeof text, "#%08x", layer->tint >> 8 | layer->tint << 24);
        put_attribute(output, "tintcolor", text);
    }
}

static wfc_status put_layer(const write_job *job, const tiled_map *map, uint32_t number) {
    sink *output = job->output;
    const tiled_layer *layer = &map->layers[number];
    wfci_put_text(output, " <layer");
    put_whole(output, "id", number + 1);
    put_attribute(output, "name",
                  layer->element == NULL ? "Tiles" : wfci_xml_text(layer->element, "name", ""));
    put_whole(output, "width", job->cells.width);
    put_whole(output, "height", job->cells.height);
    put_effects(output, layer);
    TRY(put_properties(job, layer->element, 2));
    wfci_put_text(output, "  <data encoding=\"csv\">");
    for (uint32_t y = 0; y < job->cells.height; y++) {
        const uint32_t *row = view_row(&job->cells, y);
        put_byte(output, '\n');
        for (uint32_t x = 0; x < job->cells.width; x++) {
            put_number(output, id_of(job->legend, map, row[x], number));
            put_byte(output, ',');
        }
    }
    output->size--; // The last cell has no comma.
    wfci_put_text(output, "\n</data>\n </layer>\n");
    return WFC_OK;
}

static wfc_status put_map(const write_job *job, const tiled_map *map) {
    TRY(put_header(job, map));
    if (job->legend->kind != WFC_LEGEND_TILED) {
        TRY(put_collection(job, &map->shape));
    }
    for (uint32_t i = 0; i < map->set_count; i++) {
        TRY(put_tile_set(job, &map->sets[i]));
    }
    for (uint32_t i = 0; i < map->layer_count; i++) {
        TRY(put_layer(job, map, i));
    }
    wfci_put_text(job->output, "</map>\n");
    return WFC_OK;
}

static wfc_status require_image_files(const write_job *job) {
    for (uint32_t i = 0; i < view_size(&job->cells); i++) {
        const named_tile *tile = find_tile(job->legend, job->cells.origin[i]);
        if (tile != NULL && tile->look.origin != NULL && tile->file_number == 0) {
            return FAIL(job->error, WFC_BAD_ARGUMENT,
                        "tile \"%s\" has no image file for a Tiled map to refer to", tile->name);
        }
    }
    return WFC_OK;
}

wfc_status wfci_write_tmx(const write_job *job) {
    const wfc_legend *legend = job->legend;
    if (legend->kind == WFC_LEGEND_TILED) {
        return put_map(job, legend->tiled);
    }
    TRY(require_image_files(job));
    const view *size = &legend->tile_shape;
    tiled_map map = {.shape = {.tile_width = size->width, .tile_height = size->height},
                     .layers = {PLAIN_LAYER},
                     .layer_count = 1};
    if (has_hexagons(legend)) {
        map.shape.orientation = HEXAGONAL;
        map.shape.shifts_rows = legend->lattice <= WFC_LATTICE_HEX_EVEN_ROWS;
        map.shape.shifts_even = (legend->lattice - WFC_LATTICE_HEX_ODD_ROWS) % 2;
        map.shape.hex_side = (map.shape.shifts_rows ? size->height : size->width) / 2;
    }
    wfci_combine_flags(&map);
    return put_map(job, &map);
}
