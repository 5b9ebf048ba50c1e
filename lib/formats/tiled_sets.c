// Tiled's tile sets: which global ids each has, and their pictures.
#include "formats/scan.h"
#include "formats/tiled.h"

#include <stdlib.h>
#include <string.h>

typedef struct set_reader {
    wfc_legend *legend;
    heap *scratch;
    const xml_element *element;
    tiled_set set;
    sprite blank; // With the set's offset.
    wfc_error *error;
} set_reader;

wfc_status wfci_open_tiled_set(const wfc_legend *legend, heap *scratch, const xml_element **element,
                               wfc_error *error) {
    const xml_element *reference = *element;
    const char *source = wfci_xml_text(reference, "source", NULL);
    if (source == NULL) {
        return WFC_OK;
    }
    if (wfci_has_extension(source, ".tsj") || wfci_has_extension(source, ".json")) {
        return XML_FAIL(reference, error, "%s is JSON: save the tile set as .tsx", source);
    }
    const char *path = wfci_join_path(scratch, reference->path, source);
    if (path == NULL) {
        return out_of_memory(scratch, error);
    }
    wfc_status status = wfci_xml_load(&legend->files, scratch, path, "tileset", element, error);
    return status == WFC_IO_FAILED ? wfci_locate(status, reference->path, reference->line, error)
                                   : status;
}

static wfc_status apply_color_key(const set_reader *reader, const xml_element *image, view *look) {
    const char *text = wfci_xml_text(image, "trans", NULL);
    uint32_t key;
    if (text == NULL) {
        return WFC_OK;
    }
    if (wfci_scan_hex_color(text, &key) != 6) {
        return XML_FAIL(image, reader->error, "trans=\"%s\" must be a colour, as rrggbb", text);
    }
    uint32_t *keyed;
    TRY(wfci_locate(wfci_allocate_pixels(reader->legend, view_size(look), &keyed, reader->error),
                    image->path, image->line, reader->error));
    for (uint32_t i = 0; i < view_size(look); i++) {
        keyed[i] = look->origin[i] == (key << 8 | 0xFF) ? 0 : look->origin[i];
    }
    look->origin = keyed;
    return WFC_OK;
}

// An image that cannot be read gives a view of nothing, of the size that the element states.
static wfc_status load_image(const set_reader *reader, const xml_element *image, view *look) {
    wfc_error *error = reader->error;
    *look = (view){0};
    TRY(wfci_xml_unsigned(image, "width", 0, INT32_MAX, &look->width, error));
    TRY(wfci_xml_unsigned(image, "height", 0, INT32_MAX, &look->height, error));
    const char *source = wfci_xml_text(image, "source", "");
    const char *path = wfci_join_path(reader->scratch, image->path, source);
    if (path == NULL) {
        return out_of_memory(reader->scratch, error);
    }
    loaded_picture picture;
    wfc_error failure;
    wfc_status status =
        wfci_has_extension(path, ".png")
            ? wfci_legend_load_picture(reader->legend, path, &picture, &failure)
            : FAIL(&failure, WFC_BAD_DATA, "only .png files can be drawn, not \"%s\"", source);
    if (status == WFC_OK) {
        *look = picture.look;
        return apply_color_key(reader, image, look);
    }
    wfci_locate(status, image->path, image->line, &failure);
    if (status == WFC_OUT_OF_MEMORY ||
        (image->parent == reader->element && look->width == 0 &&
         wfci_xml_text(reader->element, "tilecount", NULL) == NULL)) {
        return FAIL(error, status, "%s", failure.message);
    }
    if (reader->legend->tiled->picture_failure.status == WFC_OK) {
        reader->legend->tiled->picture_failure = failure;
    }
    return WFC_OK;
}

// Gives the set at least `count` ids.
static wfc_status grow(set_reader *reader, uint64_t count) {
    tiled_map *map = reader->legend->tiled;
    tiled_set *set = &reader->set;
    if (set->first_id + count > MAX_TILES) {
        return FAIL_AT(reader->error, WFC_OVER_LIMIT, reader->element->path, reader->element->line,
                       "tile ids pass the limit of %d", MAX_TILES);
    }
    heap *memory = &reader->legend->memory;
    if (!wfci_reserve(memory, &map->sprites, set->first_id + count, sizeof *map->sprites)) {
        return out_of_memory(memory, reader->error);
    }
    uint32_t next = set->id_count == 0 ? map->id_count : set->first_id + set->id_count;
    for (; next < set->first_id + count; next++) {
        map->sprites[next] = reader->blank;
    }
    set->id_count = MAX(set->id_count, (uint32_t)count);
    return WFC_OK;
}

static void set_look(const set_reader *reader, uint32_t id, view look) {
    tiled_map *map = reader->legend->tiled;
    map->sprites[reader->set.first_id + id].look = look;
    map->reach = MAX(map->reach, look.width + look.height + (uint32_t)abs(reader->blank.offset_y));
}

static uint32_t tiles_along(uint32_t pixels, uint32_t tile, uint32_t margin, uint32_t spacing) {
    return pixels < margin + tile ? 0 : (pixels - margin + spacing) / (tile + spacing);
}

static wfc_status read_sheet(set_reader *reader, const xml_element *image) {
    const xml_element *element = reader->element;
    uint32_t width = reader->set.tile_width;
    uint32_t height = reader->set.tile_height;
    if (width == 0 || height == 0) {
        return XML_FAIL(element, reader->error, "<tileset> needs a tilewidth and a tileheight");
    }
    uint32_t margin = 0;
    uint32_t spacing = 0;
    TRY(wfci_xml_unsigned(element, "margin", 0, MAX_TILE_PIXELS, &margin, reader->error));
    TRY(wfci_xml_unsigned(element, "spacing", 0, MAX_TILE_PIXELS, &spacing, reader->error));
    view sheet;
    TRY(load_image(reader, image, &sheet));
    uint32_t columns = tiles_along(sheet.width, width, margin, spacing);
    uint64_t count = (uint64_t)columns * tiles_along(sheet.height, height, margin, spacing);
    TRY(grow(reader, count));
    for (uint32_t id = 0; id < count && sheet.origin != NULL; id++) {
        set_look(reader, id,
                 view_part(sheet, margin + id % columns * (width + spacing),
                           margin + id / columns * (height + spacing), width, height));
    }
    return WFC_OK;
}

// A tile of a collection has an image, or a part of one, to itself.
static wfc_status read_lone_tile(set_reader *reader, const xml_element *tile) {
    wfc_error *error = reader->error;
    uint32_t id = 0;
    TRY(wfci_xml_unsigned(tile, "id", 0, ID_MASK, &id, error));
    TRY(grow(reader, id + 1));
    view image = {0};
    if (xml_child(tile, "image") != NULL) {
        TRY(load_image(reader, xml_child(tile, "image"), &image));
    }
    if (image.origin == NULL) {
        return WFC_OK;
    }
    uint32_t x = 0;
    uint32_t y = 0;
    TRY(wfci_xml_unsigned(tile, "x", 0, image.width - 1, &x, error));
    TRY(wfci_xml_unsigned(tile, "y", 0, image.height - 1, &y, error));
    view part = view_part(image, x, y, image.width - x, image.height - y);
    TRY(wfci_xml_unsigned(tile, "width", 1, part.width, &part.width, error));
    TRY(wfci_xml_unsigned(tile, "height", 1, part.height, &part.height, error));
    set_look(reader, id, part);
    return WFC_OK;
}

static wfc_status read_sprites(set_reader *reader) {
    const xml_element *offset = xml_child(reader->element, "tileoffset");
    sprite *blank = &reader->blank;
    if (offset != NULL) {
        TRY(wfci_xml_signed(offset, "x", -MAX_OFFSET, MAX_OFFSET, &blank->offset_x, reader->error));
        TRY(wfci_xml_signed(offset, "y", -MAX_OFFSET, MAX_OFFSET, &blank->offset_y, reader->error));
    }
    uint32_t count = 1;
    TRY(wfci_xml_unsigned(reader->element, "tilecount", 0, ID_MASK, &count, reader->error));
    TRY(grow(reader, MAX(count, 1)));
    if (xml_child(reader->element, "image") != NULL) {
        return read_sheet(reader, xml_child(reader->element, "image"));
    }
    FOR_EACH_CHILD (tile, reader->element, "tile") {
        TRY(read_lone_tile(reader, tile));
    }
    return WFC_OK;
}

static wfc_status identify(set_reader *reader) {
    const xml_element *element = reader->element;
    tiled_set *set = &reader->set;
    wfc_error *error = reader->error;
    TRY(wfci_xml_check_attributes(
        element, "firstgid source name tilewidth tileheight spacing margin tilecount", error));
    TRY(wfci_xml_unsigned(element, "tilewidth", 0, MAX_TILE_PIXELS, &set->tile_width, error));
    TRY(wfci_xml_unsigned(element, "tileheight", 0, MAX_TILE_PIXELS, &set->tile_height, error));
    set->name = wfci_xml_text(element, "name", "");
    const xml_element *image = xml_child(element, "image");
    image = image != NULL ? image : xml_child(xml_child(element, "tile"), "image");
    if (image == NULL) {
        set->image = "";
        return WFC_OK;
    }
    const char *path =
        wfci_join_path(reader->scratch, image->path, wfci_xml_text(image, "source", ""));
    // Seen from the working folder, a file has one path, whether it was named from there or not.
    return path == NULL ? out_of_memory(reader->scratch, error)
                        : wfci_relate_path(reader->scratch, "here", path, &set->image, error);
}

static bool keep_text(heap *memory, const char **text) {
    *text = wfci_copy_text(memory, *text, strlen(*text));
    return *text != NULL;
}

static bool keep_set(wfc_legend *legend, const xml_element *element, tiled_set *set) {
    heap *memory = &legend->memory;
    tiled_map *map = legend->tiled;
    const char *path = element->path;
    if (!keep_text(memory, &path) || !keep_text(memory, &set->name) ||
        !keep_text(memory, &set->image) ||
        !wfci_reserve(memory, &map->sets, map->set_count + 1, sizeof *set)) {
        return false;
    }
    if (element->parent == NULL) {
        set->path = path;
    } else {
        set->element = wfci_xml_copy(memory, element, path, NULL);
        if (set->element == NULL) {
            return false;
        }
    }
    map->sets[map->set_count++] = *set;
    map->id_count = set->first_id + set->id_count;
    return true;
}

wfc_status wfci_add_tiled_set(wfc_legend *legend, heap *scratch, const xml_element *element,
                              uint32_t wanted_id, tiled_set *set, wfc_error *error) {
    const tiled_map *map = legend->tiled;
    set_reader reader = {legend, scratch, element, .error = error};
    TRY(identify(&reader));
    for (uint32_t i = 0; i < map->set_count; i++) {
        *set = map->sets[i];
        if (strcmp(set->name, reader.set.name) == 0 && strcmp(set->image, reader.set.image) == 0 &&
            set->tile_width == reader.set.tile_width &&
            set->tile_height == reader.set.tile_height) {
            return WFC_OK;
        }
    }
    if (map->set_count == MAX_TILE_SETS) {
        return FAIL_AT(error, WFC_OVER_LIMIT, element->path, element->line,
                       "there are more tile sets than the limit of %d", MAX_TILE_SETS);
    }
    reader.set.first_id = MAX(wanted_id, map->id_count);
    TRY(read_sprites(&reader));
    *set = reader.set;
    return keep_set(legend, element, set) ? WFC_OK : out_of_memory(&legend->memory, error);
}
