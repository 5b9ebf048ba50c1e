// A tile set's <set> and its <tile>s.
#include "formats/tile_set.h"

#include "formats/scan.h"

#include <string.h>

enum { FORMAT_VERSION = 1 };

// Variant k of tile i has the value VALUES_PER_TILE * (i + 1) + k, which is never a mask's 0.
enum { VALUES_PER_TILE = 16 };

#define STYLE_ATTRIBUTES "symmetry transforms unique edges"

static const cell_kind SQUARE = {4, 4, 0, {{"top", 3}, {"right", 0}, {"bottom", 2}, {"left", 1}}};
static const cell_kind CUBE = {
    4, 6, 0, {{"front", 3}, {"right", 0}, {"back", 2}, {"left", 1}, {"top", 4}, {"bottom", 5}}};
static const cell_kind HEXAGON_IN_ROW = {6,
                                         6,
                                         5,
                                         {{"top-right", 5},
                                          {"right", 0},
                                          {"bottom-right", 2},
                                          {"bottom-left", 4},
                                          {"left", 1},
                                          {"top-left", 3}}};
static const cell_kind HEXAGON_IN_COLUMN = {6,
                                            6,
                                            0,
                                            {{"top", 3},
                                             {"top-right", 5},
                                             {"bottom-right", 0},
                                             {"bottom", 2},
                                             {"bottom-left", 4},
                                             {"top-left", 1}}};

// Both in the order of wfc_lattice.
#define LATTICE_NAMES "square cubic hex-odd-rows hex-even-rows hex-odd-columns hex-even-columns"
static const cell_kind *const CELLS[] = {
    &SQUARE, &CUBE, &HEXAGON_IN_ROW, &HEXAGON_IN_ROW, &HEXAGON_IN_COLUMN, &HEXAGON_IN_COLUMN};

wfc_status wfci_read_trimmed(const tile_set_reader *reader, const xml_element *element,
                             const char *attribute, char **text) {
    const char *start;
    TRY(wfci_xml_require(element, attribute, &start, reader->error));
    while (is_space(*start)) {
        start++;
    }
    size_t length = strlen(start);
    while (length > 0 && is_space(start[length - 1])) {
        length--;
    }
    *text = wfci_copy_text(reader->scratch, start, length);
    return *text != NULL ? WFC_OK : out_of_memory(reader->scratch, reader->error);
}

char *wfci_take_word(char **text) {
    static const char SEPARATORS[] = " \t\r\n,;";
    char *word = *text + strspn(*text, SEPARATORS);
    *text = word + strcspn(word, SEPARATORS);
    if (**text != '\0') {
        *(*text)++ = '\0';
    }
    return *word != '\0' ? word : NULL;
}

// What the element does not say stays as it is.
static wfc_status read_style(const tile_set_reader *reader, const xml_element *element,
                             tile_style *style) {
    uint32_t turns = reader->cell->turns;
    const uint32_t sets[] = {1,
                             1U | 1U << turns,
                             1U | 1U << (turns + turns / 2),
                             (1U << turns) - 1,
                             (1U << 2 * turns) - 1,
                             style->transforms};
    uint32_t chosen = COUNT_OF(sets) - 1;
    TRY(wfci_xml_choice(element, "transforms", "none mirror-x mirror-y rotate all", &chosen,
                        reader->error));
    style->transforms = sets[chosen];
    style->symmetry = wfci_xml_text(element, "symmetry", style->symmetry);
    TRY(wfci_xml_bool(element, "unique", &style->is_unique, reader->error));
    return wfci_xml_bool(element, "edges", &style->has_edges, reader->error);
}

// The pictures of Name.xml lie in the folder Name, and those of data.xml beside it.
static wfc_status find_folder(tile_set_reader *reader, const xml_element *root) {
    const char *name = root->path + strlen(root->path);
    while (name > root->path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    size_t length = wfci_same_letters(name, "data.xml") ? 0 : (size_t)(strrchr(name, '.') - name);
    reader->folder = wfci_xml_text(root, "folder", wfci_copy_text(reader->scratch, name, length));
    return reader->folder != NULL ? WFC_OK : out_of_memory(reader->scratch, reader->error);
}

static wfc_status begin_set(tile_set_reader *reader, const xml_element *root) {
    wfc_error *error = reader->error;
    uint32_t version = FORMAT_VERSION;
    TRY(wfci_xml_unsigned(root, "version", 1, UINT32_MAX, &version, error));
    if (version > FORMAT_VERSION) {
        return XML_FAIL(root, error, "this tile set is of version %u, and libwfc %s reads up to %d",
                        version, WFC_PROJECT_VERSION, FORMAT_VERSION);
    }
    TRY(wfci_xml_check_attributes(root, "version lattice images folder " STYLE_ATTRIBUTES, error));
    TRY(wfci_xml_check_children(root, "tiles neighbors subsets", error));
    TRY(wfci_locate(wfci_legend_admit(reader->legend, WFC_LEGEND_TILES, error), root->path, 0,
                    error));

    enum { PNG, VOX, NONE };
    uint32_t images = PNG;
    TRY(wfci_xml_choice(root, "images", "png vox none", &images, error));
    reader->extension = images == NONE ? NULL : images == VOX ? ".vox" : ".png";
    TRY(find_folder(reader, root));

    uint32_t position = images == VOX ? WFC_LATTICE_CUBIC - WFC_LATTICE_SQUARE : 0;
    TRY(wfci_xml_choice(root, "lattice", LATTICE_NAMES, &position, error));
    reader->cell = CELLS[position];
    reader->legend->lattice = WFC_LATTICE_SQUARE + position;
    reader->style = (tile_style){"X", (1U << 2 * reader->cell->turns) - 1, false, false};
    TRY(read_style(reader, root, &reader->style));

    wfc_rules_options options = {sizeof options, reader->legend->lattice,
                                 .allocator = &reader->scratch->allocator};
    return wfc_rules_create(&options, &reader->rules, error);
}

static wfc_status add_to_rules(const tile_set_reader *reader, const tile_entry *tile) {
    const xml_element *element = tile->element;
    double weight;
    bool is_ground = false;
    bool is_sky = false;
    const char *text = wfci_xml_text(element, "weight", "1");
    if (!wfci_scan_real(text, &weight)) {
        return XML_FAIL(
            element, reader->error,
            "the weight of tile \"%s\" is \"%s\": write a number with no comma, such as 0.5",
            tile->name, text);
    }
    TRY(wfci_xml_bool(element, "ground", &is_ground, reader->error));
    TRY(wfci_xml_bool(element, "sky", &is_sky, reader->error));
    wfc_tile_options options = {
        .struct_size = sizeof options,
        .transforms = tile->style.transforms,
        .levels = (is_ground ? WFC_TILE_GROUND : 0U) | (is_sky ? WFC_TILE_TOP : 0U),
        .value_count = WFC_MAX_TRANSFORMS,
        .values = tile->values,
    };
    TRY(wfci_read_symmetry(reader, tile, &options.shape));
    return blame(reader, element,
                 wfc_rules_add_tile(reader->rules, tile->name, weight, &options, reader->error));
}

static wfc_status find_variants(const tile_set_reader *reader, tile_entry *tile) {
    for (uint32_t k = 0; k < 2 * reader->cell->turns; k++) {
        uint32_t variant;
        if (wfc_rules_find_variant(reader->rules, tile->name, k, &variant, NULL, NULL) == WFC_OK &&
            variant == k) {
            tile->variants |= 1U << k;
            TRY(k > 0 && tile->style.is_unique ? wfci_load_tile_picture(reader, tile, k) : WFC_OK);
        }
    }
    return WFC_OK;
}

static wfc_status set_sockets(const tile_set_reader *reader, const tile_entry *tile, view shape) {
    TRY(tile->style.has_edges ? wfci_set_tile_edges(reader, tile, shape) : WFC_OK);
    for (uint32_t i = 0; i < reader->cell->face_count; i++) {
        const tile_socket *socket = &tile->sockets[i];
        if (socket->name != NULL) {
            TRY(blame(reader, tile->element,
                      wfc_rules_set_socket(reader->rules, tile->name,
                                           reader->cell->faces[i].direction, socket->name,
                                           socket->fit, reader->error)));
        }
    }
    return WFC_OK;
}

static wfc_status read_tile(const tile_set_reader *reader, const xml_element *element,
                            uint32_t index, tile_entry *tile) {
    *tile = (tile_entry){.element = element, .style = reader->style};
    for (uint32_t k = 0; k < WFC_MAX_TRANSFORMS; k++) {
        tile->values[k] = VALUES_PER_TILE * (index + 1) + k;
    }
    TRY(wfci_xml_check_attributes(
        element, "name weight image color sockets ground sky " STYLE_ATTRIBUTES, reader->error));
    char *name;
    TRY(wfci_read_trimmed(reader, element, "name", &name));
    tile->name = name;
    TRY(read_style(reader, element, &tile->style));
    TRY(wfci_read_sockets(reader, tile));
    TRY(wfci_load_tile_picture(reader, tile, 0));
    TRY(add_to_rules(reader, tile));
    return find_variants(reader, tile);
}

static wfc_status read_tiles(const tile_set_reader *reader, const xml_element *root) {
    tile_entry *tiles = NULL;
    uint32_t count = 0;
    view shape = view_of_values(NULL, 1, 1, 1);
    FOR_EACH_CHILD (group, root, "tiles") {
        TRY(wfci_xml_check_children(group, "tile", reader->error));
        FOR_EACH_CHILD (element, group, "tile") {
            if (!wfci_reserve(reader->scratch, &tiles, count + 1, sizeof *tiles)) {
                return out_of_memory(reader->scratch, reader->error);
            }
            TRY(read_tile(reader, element, count, &tiles[count]));
            const view *look = &tiles[count++].pictures[0].look;
            shape = shape.origin == NULL && look->origin != NULL ? *look : shape;
        }
    }
    if (count == 0) {
        return XML_FAIL(root, reader->error, "<set> needs <tiles> with at least one <tile>");
    }
    for (uint32_t i = 0; i < count; i++) {
        TRY(blame(reader, tiles[i].element, wfci_name_variants(reader, &tiles[i], shape)));
        TRY(set_sockets(reader, &tiles[i], shape));
    }
    return WFC_OK;
}

// Only edges make rules out of pictures.
static bool speaks_of_edges(const xml_element *root) {
    bool is_found = wfci_xml_text(root, "edges", NULL) != NULL;
    FOR_EACH_CHILD (group, root, "tiles") {
        FOR_EACH_CHILD (tile, group, "tile") {
            is_found = is_found || wfci_xml_text(tile, "edges", NULL) != NULL;
        }
    }
    return is_found;
}

wfc_status wfci_read_tile_set(wfc_legend *legend, heap *scratch, const xml_element *root,
                              const char *subset, wfc_rules **rules, wfc_error *error) {
    tile_set_reader reader = {.legend = legend, .scratch = scratch, .error = error};
    reader.skips_pictures = legend->skips_pictures && !speaks_of_edges(root);
    TRY(begin_set(&reader, root));
    *rules = reader.rules;
    TRY(read_tiles(&reader, root));
    TRY(wfci_read_neighbors(&reader, root));
    return wfci_read_subsets(&reader, root, subset);
}
