// A Tiled map as one grid. Object and image layers are not cells, and are left out.
#include "formats/scan.h"
#include "formats/tiled.h"

#include <string.h>

#define TOO_MANY_CELLS "the layers have more cells than the limit of 2^28"

// A rectangle of one layer: all of it, or a chunk of an infinite map.
typedef struct layer_piece {
    const xml_element *element;
    uint32_t layer;
    int32_t x, y;
    uint32_t width, height;
    uint32_t *ids;
} layer_piece;

typedef struct id_range {
    uint32_t first_in_file, first_in_legend, count;
} id_range;

typedef struct map_reader {
    wfc_legend *legend;
    heap *scratch;
    wfc_error *error;
    const xml_element *root;
    bool is_infinite;
    tiled_layer layers[MAX_LAYERS];
    uint32_t slots[MAX_LAYERS]; // The legend's layer for each of the file's.
    layer_piece *pieces;
    id_range *ranges;
    uint32_t layer_count, piece_count, range_count;
    uint64_t cell_count;
    int64_t left, top, right, bottom; // The last two lie just outside the grid.
} map_reader;

static wfc_status add_piece(map_reader *reader, const xml_element *data, const xml_element *part,
                            const xml_element *sized) {
    wfc_error *error = reader->error;
    layer_piece piece = {.element = part, .layer = reader->layer_count};
    TRY(wfci_xml_signed(sized, "x", INT32_MIN, INT32_MAX, &piece.x, error));
    TRY(wfci_xml_signed(sized, "y", INT32_MIN, INT32_MAX, &piece.y, error));
    piece.width = (uint32_t)reader->right;
    piece.height = (uint32_t)reader->bottom;
    TRY(wfci_xml_unsigned(sized, "width", 0, INT32_MAX, &piece.width, error));
    TRY(wfci_xml_unsigned(sized, "height", 0, INT32_MAX, &piece.height, error));
    reader->cell_count += (uint64_t)piece.width * piece.height;
    if (reader->cell_count > WFC_MAX_FILE_CELLS) {
        return FAIL_AT(error, WFC_OVER_LIMIT, part->path, part->line, TOO_MANY_CELLS);
    }
    TRY(wfci_decode_layer(reader->scratch, data, part, piece.width * piece.height, &piece.ids,
                          error));
    if (!wfci_reserve(reader->scratch, &reader->pieces, reader->piece_count + 1, sizeof piece)) {
        return out_of_memory(reader->scratch, error);
    }
    reader->pieces[reader->piece_count++] = piece;
    return WFC_OK;
}

static wfc_status add_layer(map_reader *reader, const tiled_layer *layer) {
    const xml_element *element = layer->element;
    if (reader->layer_count == MAX_LAYERS) {
        return FAIL_AT(reader->error, WFC_OVER_LIMIT, element->path, element->line,
                       "there are more tile layers than the limit of %d", MAX_LAYERS);
    }
    TRY(wfci_xml_check_children(element, "data", reader->error));
    const xml_element *data = xml_child(element, "data");
    FOR_EACH_CHILD (chunk, data, "chunk") {
        TRY(wfci_xml_check_attributes(chunk, "x y width height", reader->error));
        TRY(add_piece(reader, data, chunk, chunk));
    }
    bool is_empty =
        data == NULL || (reader->is_infinite && data->text == NULL && data->first_child == NULL);
    if (!is_empty && xml_child(data, "chunk") == NULL) {
        TRY(add_piece(reader, data, data, element));
    }
    reader->layers[reader->layer_count++] = *layer;
    return WFC_OK;
}

static wfc_status add_layers(map_reader *reader, const tiled_layer *group) {
    TRY(wfci_xml_check_children(group->element, "layer group tileset", reader->error));
    for (const xml_element *child = group->element->first_child; child != NULL;
         child = child->next) {
        if (wfci_xml_is(child, "layer") || wfci_xml_is(child, "group")) {
            tiled_layer layer = *group;
            layer.element = child;
            TRY(wfci_add_layer_effects(&layer, reader->error));
            TRY((wfci_xml_is(child, "layer") ? add_layer : add_layers)(reader, &layer));
        }
    }
    return WFC_OK;
}

// An infinite map is cropped to its tiles.
static void crop(map_reader *reader, map_shape *shape) {
    reader->left = reader->top = INT64_MAX;
    reader->right = reader->bottom = INT64_MIN;
    for (uint32_t n = 0; n < reader->piece_count; n++) {
        const layer_piece *piece = &reader->pieces[n];
        for (uint32_t i = 0; i < piece->width * piece->height; i++) {
            if ((piece->ids[i] & ID_MASK) != 0) {
                int64_t x = (int64_t)piece->x + i % piece->width;
                int64_t y = (int64_t)piece->y + i / piece->width;
                reader->left = MIN(reader->left, x);
                reader->top = MIN(reader->top, y);
                reader->right = MAX(reader->right, x + 1);
                reader->bottom = MAX(reader->bottom, y + 1);
            }
        }
    }
    if (reader->left == INT64_MAX) {
        reader->left = reader->top = reader->right = reader->bottom = 0;
    }
    shape->shifts_even ^= (shape->shifts_rows ? reader->top : reader->left) % 2 != 0;
}

static wfc_status add_tile_sets(map_reader *reader) {
    FOR_EACH_CHILD (reference, reader->root, "tileset") {
        if (reader->range_count == MAX_TILE_SETS) {
            return FAIL_AT(reader->error, WFC_OVER_LIMIT, reference->path, reference->line,
                           TOO_MANY_SETS, MAX_TILE_SETS);
        }
        uint32_t first = 1;
        TRY(wfci_xml_unsigned(reference, "firstgid", 1, ID_MASK, &first, reader->error));
        if (reader->range_count > 0 &&
            first < reader->ranges[reader->range_count - 1].first_in_file) {
            return XML_FAIL(reference, reader->error, "tile sets must come in order of firstgid");
        }
        const xml_element *element = reference;
        TRY(wfci_open_tiled_set(reader->legend, reader->scratch, &element, reader->error));
        tiled_set set;
        TRY(wfci_add_tiled_set(reader->legend, reader->scratch, element, first, &set,
                               reader->error));
        if (!wfci_reserve(reader->scratch, &reader->ranges, reader->range_count + 1,
                          sizeof *reader->ranges)) {
            return out_of_memory(reader->scratch, reader->error);
        }
        reader->ranges[reader->range_count++] = (id_range){first, set.first_id, set.id_count};
    }
    return WFC_OK;
}

// From the file's numbering of tiles to the legend's. False if no tile set has the id.
static bool renumber(const map_reader *reader, uint32_t *id) {
    uint32_t after = 0;
    for (uint32_t end = reader->range_count; after < end;) {
        uint32_t middle = (after + end) / 2;
        if (reader->ranges[middle].first_in_file <= (*id & ID_MASK)) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    if (after == 0) {
        return false;
    }
    const id_range *range = &reader->ranges[after - 1];
    bool is_inside = (*id & ID_MASK) - range->first_in_file < range->count;
    *id += range->first_in_legend - range->first_in_file;
    return is_inside;
}

static const char *layer_name(const tiled_layer *layer) {
    return layer->element == NULL ? "" : wfci_xml_text(layer->element, "name", "");
}

// Layers go by name if the legend has a different one for each name, and otherwise by position.
static void match_layers(map_reader *reader) {
    const tiled_map *map = reader->legend->tiled;
    bool is_taken[MAX_LAYERS] = {false};
    bool goes_by_name = true;
    for (uint32_t i = 0; i < reader->layer_count && goes_by_name; i++) {
        uint32_t slot = 0;
        while (slot < map->layer_count &&
               (is_taken[slot] ||
                strcmp(layer_name(&map->layers[slot]), layer_name(&reader->layers[i])) != 0)) {
            slot++;
        }
        goes_by_name = slot < map->layer_count;
        is_taken[slot % MAX_LAYERS] = true;
        reader->slots[i] = slot;
    }
    for (uint32_t i = 0; i < reader->layer_count && !goes_by_name; i++) {
        reader->slots[i] = i;
    }
}

// The first map to have a layer, or to be read at all, says how it is written.
static bool keep_appearance(map_reader *reader, const map_shape *shape) {
    heap *memory = &reader->legend->memory;
    tiled_map *map = reader->legend->tiled;
    const char *path = wfci_copy_text(memory, reader->root->path, strlen(reader->root->path));
    for (uint32_t i = 0; i < reader->layer_count && path != NULL; i++) {
        tiled_layer *layer = &map->layers[reader->slots[i]];
        if (layer->element == NULL) {
            *layer = reader->layers[i];
            layer->element = wfci_xml_copy(memory, layer->element, path, "properties");
            map->layer_count = MAX(map->layer_count, reader->slots[i] + 1);
        }
        if (layer->element == NULL) {
            return false;
        }
    }
    if (map->element == NULL && path != NULL) {
        map->shape = *shape;
        map->element = wfci_xml_copy(memory, reader->root, path, "properties");
    }
    return path != NULL && map->element != NULL;
}

// `stacks` has all of a cell's layers side by side.
static wfc_status place_piece(const map_reader *reader, const layer_piece *piece, uint32_t height,
                              uint32_t *stacks) {
    const uint32_t *next = piece->ids;
    for (int64_t y = piece->y; y < (int64_t)piece->y + piece->height && piece->width > 0; y++) {
        for (int64_t x = piece->x; x < (int64_t)piece->x + piece->width; x++, next++) {
            uint32_t id = *next;
            if ((id & ID_MASK) == 0 || x < reader->left || x >= reader->right || y < reader->top ||
                y >= reader->bottom) {
                continue;
            }
            if (!renumber(reader, &id)) {
                return XML_FAIL(piece->element, reader->error,
                                "cell (%lld, %lld) has tile id %u, which is in no tile set",
                                (long long)x, (long long)y, *next & ID_MASK);
            }
            int64_t cell = (y - reader->top) * (reader->right - reader->left) + x - reader->left;
            stacks[cell * height + reader->slots[piece->layer]] = id;
        }
    }
    return WFC_OK;
}

static wfc_status fill_grid(map_reader *reader, wfc_grid **grid) {
    const char *path = reader->root->path;
    wfc_error *error = reader->error;
    uint64_t columns = (uint64_t)(reader->right - reader->left);
    uint64_t rows = (uint64_t)(reader->bottom - reader->top);
    uint32_t height = reader->legend->tiled->layer_count;
    if (rows > 0 && columns > WFC_MAX_FILE_CELLS / height / rows) {
        return FAIL_AT(error, WFC_OVER_LIMIT, path, 0, TOO_MANY_CELLS);
    }
    TRY(wfci_locate(
        wfci_create_file_grid(columns, rows, 1, &reader->scratch->allocator, grid, error), path,
        reader->root->line, error));
    size_t count = (size_t)(columns * rows);
    uint32_t *stacks = wfci_allocate_zeroed(reader->scratch, count, height * sizeof *stacks);
    if (stacks == NULL) {
        return out_of_memory(reader->scratch, error);
    }
    for (uint32_t i = 0; i < reader->piece_count; i++) {
        TRY(place_piece(reader, &reader->pieces[i], height, stacks));
    }
    uint32_t *values = wfc_grid_edit(*grid);
    for (size_t i = 0; i < count; i++) {
        wfc_status status =
            wfci_stack_tiles(reader->legend, stacks + i * height, height, &values[i], error);
        if (status != WFC_OK) {
            return wfci_locate(status, path, 0, error);
        }
    }
    return WFC_OK;
}

static wfc_status read_layers(map_reader *reader) {
    const xml_element *root = reader->root;
    uint32_t width = 0;
    uint32_t height = 0;
    TRY(wfci_xml_unsigned(root, "width", 0, INT32_MAX, &width, reader->error));
    TRY(wfci_xml_unsigned(root, "height", 0, INT32_MAX, &height, reader->error));
    TRY(wfci_xml_bool(root, "infinite", &reader->is_infinite, reader->error));
    reader->right = width;
    reader->bottom = height;
    tiled_layer all = PLAIN_LAYER;
    all.element = root;
    TRY(add_layers(reader, &all));
    return reader->layer_count > 0 ? WFC_OK
                                   : XML_FAIL(root, reader->error, "the map has no tile layer");
}

wfc_status wfci_read_tmx(const read_job *job) {
    wfc_error *error = job->error;
    map_reader reader = {.legend = job->legend, .scratch = job->scratch, .error = error};
    TRY(wfci_xml_parse(job->scratch, &job->file, &reader.root, error));
    if (!wfci_xml_is(reader.root, "map")) {
        return XML_FAIL(reader.root, error, "expected <map>, not <%s>", reader.root->name);
    }
    map_shape shape;
    TRY(wfci_read_map_shape(reader.root, &shape, error));
    TRY(read_layers(&reader));
    if (reader.is_infinite) {
        crop(&reader, &shape);
    }
    TRY(wfci_locate(wfci_begin_tiled_map(job->legend, &shape, error), job->file.path, 0, error));
    TRY(add_tile_sets(&reader));
    match_layers(&reader);
    if (!keep_appearance(&reader, &shape)) {
        return out_of_memory(&job->legend->memory, error);
    }
    return fill_grid(&reader, job->grid);
}
