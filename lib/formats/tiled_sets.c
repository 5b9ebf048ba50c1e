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
    uint32_t fills_cells, keeps_shape;
    wfc_error *error;
} set_reader;

wfc_status wfci_open_tiled_set(const wfc_legend *legend, heap *scratch, const xml_element **element,
                               wfc_error *error) {
    const xml_element *reference = *element;
    TRY(wfci_xml_check_attributes(reference, "firstgid source", error));
    const char *source = wfci_xml_text(reference, "source", "");
    if (source[0] == '\0') {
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

static wfc_status set_look(const set_reader *reader, uint32_t id, view look) {
    tiled_map *map = reader->legend->tiled;
    sprite tile = {look, reader->blank.offset_x, reader->blank.offset_y};
    if (reader->fills_cells) {
        TRY(wfci_locate(wfci_fit_sprite(reader->legend, reader->keeps_shape, &tile, reader->error),
                        reader->element->path, reader->element->line, reader->error));
    }
    map->sprites[reader->set.first_id + id] = tile;
    map->reach = MAX(map->reach, tile.look.width + tile.look.height + (uint32_t)abs(tile.offset_y));
    return WFC_OK;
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
    uint32_t margin = reader->set.margin;
    uint32_t spacing = reader->set.spacing;
    bool needs_size = wfci_xml_text(element, "tilecount", NULL) == NULL;
    view sheet;
    TRY(wfci_load_tiled_image(reader->legend, reader->scratch, image, needs_size, &sheet,
                              reader->error));
    uint32_t columns = tiles_along(sheet.width, width, margin, spacing);
    uint64_t count = (uint64_t)columns * tiles_along(sheet.height, height, margin, spacing);
    TRY(grow(reader, count));
    for (uint32_t id = 0; id < count && sheet.origin != NULL; id++) {
        TRY(set_look(reader, id,
                     view_part(sheet, margin + id % columns * (width + spacing),
                               margin + id / columns * (height + spacing), width, height)));
    }
    return WFC_OK;
}

// A tile of a collection has an image, or a part of one, to itself.
static wfc_status read_lone_tile(set_reader *reader, const xml_element *tile) {
    wfc_error *error = reader->error;
    uint32_t id = 0;
    TRY(wfci_xml_check_attributes(tile, "id x y width height", error));
    TRY(wfci_xml_check_children(tile, "image", error));
    TRY(wfci_xml_unsigned(tile, "id", 0, ID_MASK, &id, error));
    TRY(grow(reader, id + 1));
    view image = {0};
    if (xml_child(tile, "image") != NULL && !reader->legend->skips_pictures) {
        TRY(wfci_load_tiled_image(reader->legend, reader->scratch, xml_child(tile, "image"), false,
                                  &image, error));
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
    return set_look(reader, id, part);
}

static wfc_status read_sprites(set_reader *reader) {
    const xml_element *offset = xml_child(reader->element, "tileoffset");
    sprite *blank = &reader->blank;
    if (offset != NULL) {
        TRY(wfci_xml_signed(offset, "x", -MAX_OFFSET, MAX_OFFSET, &blank->offset_x, reader->error));
        TRY(wfci_xml_signed(offset, "y", -MAX_OFFSET, MAX_OFFSET, &blank->offset_y, reader->error));
    }
    TRY(wfci_xml_choice(reader->element, "tilerendersize", "tile grid", &reader->fills_cells,
                        reader->error));
    TRY(wfci_xml_choice(reader->element, "fillmode", "stretch preserve-aspect-fit",
                        &reader->keeps_shape, reader->error));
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
        element, "name tilewidth tileheight spacing margin tilecount tilerendersize fillmode",
        error));
    TRY(wfci_xml_check_children(
        element, "image tile tileoffset grid wangsets terraintypes transformations", error));
    TRY(wfci_xml_unsigned(element, "margin", 0, MAX_TILE_PIXELS, &set->margin, error));
    TRY(wfci_xml_unsigned(element, "spacing", 0, MAX_TILE_PIXELS, &set->spacing, error));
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

static bool are_alike(const tiled_set *a, const tiled_set *b) {
    return strcmp(a->name, b->name) == 0 && strcmp(a->image, b->image) == 0 &&
           a->tile_width == b->tile_width && a->tile_height == b->tile_height &&
           a->margin == b->margin && a->spacing == b->spacing;
}

// The set from this same file, or else one like it. Two sets of one map are never taken for one.
static tiled_set *find_known_set(const tiled_map *map, const set_reader *reader) {
    tiled_set *like = NULL;
    for (uint32_t i = 0; i < map->set_count; i++) {
        tiled_set *set = &map->sets[i];
        if (!are_alike(set, &reader->set)) {
            continue;
        }
        if (set->path != NULL && strcmp(set->path, reader->element->path) == 0) {
            return set;
        }
        like = like == NULL && set->last_file != map->file_count ? set : like;
    }
    return like;
}

wfc_status wfci_add_tiled_set(wfc_legend *legend, heap *scratch, const xml_element *element,
                              uint32_t wanted_id, tiled_set *set, wfc_error *error) {
    const tiled_map *map = legend->tiled;
    set_reader reader = {legend, scratch, element, .error = error};
    TRY(identify(&reader));
    reader.set.last_file = map->file_count;
    tiled_set *known = find_known_set(map, &reader);
    if (known != NULL) {
        known->last_file = map->file_count;
        *set = *known;
        return WFC_OK;
    }
    if (map->set_count == MAX_TILE_SETS) {
        return FAIL_AT(error, WFC_OVER_LIMIT, element->path, element->line, TOO_MANY_SETS,
                       MAX_TILE_SETS);
    }
    reader.set.first_id = MAX(wanted_id, map->id_count);
    TRY(read_sprites(&reader));
    *set = reader.set;
    return keep_set(legend, element, set) ? WFC_OK : out_of_memory(&legend->memory, error);
}
