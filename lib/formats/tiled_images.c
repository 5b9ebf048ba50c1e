// The images of Tiled's tile sets. Only drawing needs them, so one that fails stops nothing else.
#include "formats/scan.h"
#include "formats/tiled.h"

static wfc_status apply_color_key(wfc_legend *legend, const xml_element *image, view *look,
                                  wfc_error *error) {
    const char *text = wfci_xml_text(image, "trans", "");
    uint32_t key = 0;
    if (text[0] != '\0' && wfci_scan_hex_color(text, &key) != 6) {
        return FAIL(error, WFC_BAD_DATA, "trans=\"%s\" must be a colour, as rrggbb", text);
    }
    if (text[0] == '\0' || look->origin == NULL) {
        return WFC_OK;
    }
    uint32_t *keyed;
    TRY(wfci_allocate_pixels(legend, view_size(look), &keyed, error));
    for (uint32_t i = 0; i < view_size(look); i++) {
        keyed[i] = look->origin[i] == (key << 8 | 0xFF) ? 0 : look->origin[i];
    }
    look->origin = keyed;
    return WFC_OK;
}

static wfc_status read_embedded(wfc_legend *legend, const document *file, view *look,
                                wfc_error *error) {
    wfc_grid *grid;
    TRY(wfci_decode_png(file, &legend->memory.allocator, &grid, error));
    *look = view_of_grid(grid);
    wfc_status status = wfci_keep_view(legend, look, error);
    wfc_grid_destroy(grid);
    return status;
}

// A sheet that is skipped is still measured: the size that its element states may be out of date.
static wfc_status read_image(wfc_legend *legend, heap *scratch, const xml_element *image,
                             view *look, wfc_error *error) {
    const char *source = wfci_xml_text(image, "source", "");
    const char *path = wfci_join_path(scratch, image->path, source);
    document file;
    if (path == NULL) {
        return out_of_memory(scratch, error);
    }
    if (source[0] == '\0' && xml_child(image, "data") != NULL) {
        TRY(wfci_decode_base64(scratch, xml_child(image, "data"), &file, error));
        file.path = "the embedded image";
    } else if (!wfci_has_extension(path, ".png")) {
        return FAIL(error, WFC_BAD_DATA, "only .png files can be drawn, not \"%s\"", source);
    } else if (legend->skips_pictures) {
        TRY(wfci_load_file(&legend->files, scratch, path, &file, error));
    } else {
        loaded_picture picture = {0};
        wfc_status status = wfci_legend_load_picture(legend, path, &picture, error);
        *look = picture.look;
        return status;
    }
    wfc_status status = legend->skips_pictures
                            ? wfci_measure_png(&file, &scratch->allocator, look, error)
                            : read_embedded(legend, &file, look, error);
    wfci_release(scratch, file.bytes);
    return status;
}

wfc_status wfci_load_tiled_image(wfc_legend *legend, heap *scratch, const xml_element *image,
                                 bool needs_size, view *look, wfc_error *error) {
    view stated = {0};
    TRY(wfci_xml_check_attributes(image, "source trans width height", error));
    TRY(wfci_xml_unsigned(image, "width", 0, INT32_MAX, &stated.width, error));
    TRY(wfci_xml_unsigned(image, "height", 0, INT32_MAX, &stated.height, error));
    *look = (view){0};
    wfc_error failure;
    wfc_status status = read_image(legend, scratch, image, look, &failure);
    if (status == WFC_OK) {
        return wfci_locate(apply_color_key(legend, image, look, error), image->path, image->line,
                           error);
    }
    *look = stated;
    wfci_locate(status, image->path, image->line, &failure);
    if (status == WFC_OUT_OF_MEMORY || status == WFC_OVER_LIMIT ||
        (needs_size && stated.width == 0)) {
        return FAIL(error, status, "%s", failure.message);
    }
    if (legend->tiled->picture_failure.status == WFC_OK) {
        legend->tiled->picture_failure = failure;
    }
    return WFC_OK;
}

wfc_status wfci_fit_sprite(wfc_legend *legend, bool keeps_shape, sprite *tile, wfc_error *error) {
    view old = tile->look;
    uint32_t cell_width = legend->tiled->shape.tile_width;
    uint32_t cell_height = legend->tiled->shape.tile_height;
    int64_t width = cell_width;
    int64_t height = cell_height;
    if (keeps_shape) {
        width = MAX(1, MIN(width, (int64_t)cell_height * old.width / old.height));
        height = MAX(1, MIN(height, (int64_t)cell_width * old.height / old.width));
    }
    uint32_t *pixel;
    TRY(wfci_allocate_pixels(legend, cell_width * cell_height, &pixel, error));
    tile->look = view_of_values(pixel, cell_width, cell_height, 1);
    tile->offset_x = (int32_t)MAX(-MAX_OFFSET, MIN(tile->offset_x * width / old.width, MAX_OFFSET));
    tile->offset_y =
        (int32_t)MAX(-MAX_OFFSET, MIN(tile->offset_y * height / old.height, MAX_OFFSET));
    for (int64_t row = 0; row < cell_height; row++) {
        for (int64_t column = 0; column < cell_width; column++) {
            int64_t x = column - (cell_width - width) / 2;
            int64_t y = row - (cell_height - height) / 2;
            *pixel++ = x < 0 || y < 0 || x >= width || y >= height
                           ? 0
                           : *view_at(&old, (uint32_t)((2 * x + 1) * old.width / (2 * width)),
                                      (uint32_t)((2 * y + 1) * old.height / (2 * height)), 0);
        }
    }
    return WFC_OK;
}
