// The images, voxel models and plain colours of a tile set's tiles.
#include "formats/tile_set.h"

#include <stdio.h>
#include <string.h>

static bool has_color(const tile_entry *tile) {
    return wfci_xml_text(tile->element, "color", NULL) != NULL;
}

// FOLDER/NAME.png, or "FOLDER/NAME k.png" for a unique tile. NULL if memory runs out.
static const char *usual_file(const tile_set_reader *reader, const tile_entry *tile,
                              uint32_t variant) {
    char number[sizeof " 4294967295"] = "";
    if (tile->style.is_unique) {
        (void)snprintf(number, sizeof number, " %u", variant);
    }
    size_t size = strlen(reader->folder) + strlen(tile->name) + sizeof number + sizeof "./.png";
    char *file = wfci_allocate(reader->scratch, size, 1);
    if (file != NULL) {
        (void)snprintf(file, size, "%s/%s%s%s", reader->folder[0] != '\0' ? reader->folder : ".",
                       tile->name, number, reader->extension);
    }
    return file;
}

static wfc_status suggest_no_images(wfc_status status, wfc_error *error) {
    if (error == NULL) {
        return status;
    }
    wfc_error cause = *error;
    return FAIL(error, status, "%s; if the tiles have no pictures, write <set images=\"none\">",
                cause.message);
}

// Where letter case matters, a picture that the set does not name may end in .PNG or .VOX.
static wfc_status load_usual_picture(const tile_set_reader *reader, char *path,
                                     loaded_picture *picture) {
    wfc_status status = wfci_legend_load_picture(reader->legend, path, picture, reader->error);
    if (status != WFC_IO_FAILED) {
        return status;
    }
    for (char *letter = strrchr(path, '.') + 1; *letter != '\0'; letter++) {
        *letter = (char)(*letter - 'a' + 'A');
    }
    wfc_error second = {0};
    status = wfci_legend_load_picture(reader->legend, path, picture, &second);
    if (status == WFC_IO_FAILED) {
        return reader->legend->picture_count == 0 ? suggest_no_images(status, reader->error)
                                                  : status;
    }
    return status == WFC_OK ? WFC_OK : FAIL(reader->error, status, "%s", second.message);
}

wfc_status wfci_load_tile_picture(const tile_set_reader *reader, tile_entry *tile,
                                  uint32_t variant) {
    const xml_element *element = tile->element;
    const char *file = wfci_xml_text(element, "image", NULL);
    if (file != NULL && file[0] == '\0') {
        return WFC_OK;
    }
    if (file != NULL && (has_color(tile) || tile->style.is_unique)) {
        return XML_FAIL(element, reader->error, "tile \"%s\" has an image, so it cannot %s",
                        tile->name, has_color(tile) ? "have a color too" : "be unique");
    }
    if (reader->skips_pictures || has_color(tile) || (file == NULL && reader->extension == NULL)) {
        return WFC_OK;
    }
    bool is_usual = file == NULL;
    file = is_usual ? usual_file(reader, tile, variant) : file;
    char *path = file == NULL ? NULL : wfci_join_path(reader->scratch, element->path, file);
    if (path == NULL) {
        return out_of_memory(reader->scratch, reader->error);
    }
    loaded_picture *picture = &tile->pictures[variant];
    return blame(reader, element,
                 is_usual ? load_usual_picture(reader, path, picture)
                          : wfci_legend_load_picture(reader->legend, path, picture, reader->error));
}

// A picture of the tile's colour, or an empty one if it has none.
static wfc_status paint_plain(const tile_set_reader *reader, const tile_entry *tile, view shape,
                              wfc_grid **picture) {
    uint32_t color;
    TRY(wfci_parse_plain_value(WFC_LEGEND_COLORS,
                               wfci_xml_text(tile->element, "color", "#00000000"), &color,
                               reader->error));
    TRY(wfc_grid_create(shape.width, shape.height, shape.depth, NULL, &reader->scratch->allocator,
                        picture, reader->error));
    for (uint32_t i = 0; i < view_size(&shape); i++) {
        wfc_grid_edit(*picture)[i] = color;
    }
    return WFC_OK;
}

static wfc_status set_edges(const tile_set_reader *reader, const tile_entry *tile, uint32_t variant,
                            view shape) {
    const view *look = &tile->pictures[variant == WFC_ALL_VARIANTS ? 0 : variant].look;
    wfc_grid *picture;
    TRY(look->origin == NULL
            ? paint_plain(reader, tile, shape, &picture)
            : wfc_grid_create(look->width, look->height, look->depth, look->origin,
                              &reader->scratch->allocator, &picture, reader->error));
    wfc_status status =
        wfc_rules_set_edges(reader->rules, tile->name, variant, picture, reader->error);
    wfc_grid_destroy(picture);
    return blame(reader, tile->element, status);
}

wfc_status wfci_set_tile_edges(const tile_set_reader *reader, const tile_entry *tile, view shape) {
    if (shape.origin == NULL) {
        return XML_FAIL(tile->element, reader->error,
                        "tile \"%s\" has no picture to read edges from", tile->name);
    }
    if (!tile->style.is_unique) {
        return set_edges(reader, tile, WFC_ALL_VARIANTS, shape);
    }
    for (uint32_t k = 0; k < WFC_MAX_TRANSFORMS; k++) {
        TRY(tile->variants >> k & 1 ? set_edges(reader, tile, k, shape) : WFC_OK);
    }
    return WFC_OK;
}

wfc_status wfci_name_variants(const tile_set_reader *reader, const tile_entry *tile, view shape) {
    wfc_grid *plain = NULL;
    wfc_status status = has_color(tile) ? paint_plain(reader, tile, shape, &plain) : WFC_OK;
    for (uint32_t k = 0; k < WFC_MAX_TRANSFORMS && status == WFC_OK; k++) {
        if ((tile->variants >> k & 1) == 0) {
            continue;
        }
        char name[WFC_MAX_NAME_SIZE + sizeof " 11"];
        (void)snprintf(name, sizeof name, "%s %u", tile->name, k);
        bool is_turned = plain == NULL && !tile->style.is_unique;
        wfc_legend_tile variant = {
            .struct_size = sizeof variant,
            .value = tile->values[k],
            .name = name,
            .path = tile->pictures[is_turned ? 0 : k].path,
            .picture = plain,
            .transform = is_turned ? k : 0,
        };
        status = wfc_legend_add_tile(reader->legend, &variant, reader->error);
    }
    wfc_grid_destroy(plain);
    return status;
}
