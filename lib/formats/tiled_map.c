// How a Tiled map looks apart from its tiles: its shape, and the effects of its layers.
#include "formats/scan.h"
#include "formats/tiled.h"

wfc_status wfci_read_map_shape(const xml_element *map, map_shape *shape, wfc_error *error) {
    *shape = (map_shape){.shifts_rows = 1};
    TRY(wfci_xml_check_attributes(map,
                                  "orientation renderorder width height tilewidth tileheight "
                                  "hexsidelength staggeraxis staggerindex skewx skewy infinite",
                                  error));
    TRY(wfci_xml_choice(map, "orientation", "orthogonal isometric oblique staggered hexagonal",
                        &shape->orientation, error));
    TRY(wfci_xml_choice(map, "renderorder", "right-down right-up left-down left-up",
                        &shape->render_order, error));
    TRY(wfci_xml_choice(map, "staggeraxis", "x y", &shape->shifts_rows, error));
    TRY(wfci_xml_choice(map, "staggerindex", "odd even", &shape->shifts_even, error));
    TRY(wfci_xml_unsigned(map, "tilewidth", 1, MAX_TILE_PIXELS, &shape->tile_width, error));
    TRY(wfci_xml_unsigned(map, "tileheight", 1, MAX_TILE_PIXELS, &shape->tile_height, error));
    if (shape->orientation == HEXAGONAL) {
        TRY(wfci_xml_unsigned(map, "hexsidelength", 0, MAX_TILE_PIXELS, &shape->hex_side, error));
    }
    if (shape->orientation == OBLIQUE) {
        TRY(wfci_xml_signed(map, "skewx", -MAX_TILE_PIXELS, MAX_TILE_PIXELS, &shape->skew_x,
                            error));
        TRY(wfci_xml_signed(map, "skewy", -MAX_TILE_PIXELS, MAX_TILE_PIXELS, &shape->skew_y,
                            error));
    }
    if (shape->tile_width == 0 || shape->tile_height == 0) {
        return XML_FAIL(map, error, "<map> needs a tilewidth and a tileheight");
    }
    return WFC_OK;
}

// A staggered map's cells touch as hexagons do, if two of their corners are counted as sides.
static uint32_t lattice_of(const map_shape *shape) {
    if (shape->orientation < STAGGERED) {
        return WFC_LATTICE_SQUARE;
    }
    if (shape->shifts_rows) {
        return shape->shifts_even ? WFC_LATTICE_HEX_EVEN_ROWS : WFC_LATTICE_HEX_ODD_ROWS;
    }
    return shape->shifts_even ? WFC_LATTICE_HEX_EVEN_COLUMNS : WFC_LATTICE_HEX_ODD_COLUMNS;
}

wfc_status wfci_begin_tiled_map(wfc_legend *legend, const map_shape *shape, wfc_error *error) {
    TRY(wfci_legend_admit(legend, WFC_LEGEND_TILED, error));
    if (legend->kind == WFC_LEGEND_TILED) {
        // A tile set says only how its tiles are drawn, so the first map has the last word.
        const map_shape *own = &legend->tiled->shape;
        bool is_same = own->orientation == shape->orientation || legend->tiled->element == NULL;
        if (!is_same || lattice_of(own) != lattice_of(shape)) {
            return FAIL(error, WFC_BAD_DATA,
                        "its orientation or its shifted lines are not those of the other input");
        }
        legend->tiled->file_count++;
        return WFC_OK;
    }
    tiled_map *map = wfci_allocate_zeroed(&legend->memory, 1, sizeof *map);
    if (map == NULL) {
        return out_of_memory(&legend->memory, error);
    }
    map->shape = *shape;
    map->layers[map->layer_count++] = PLAIN_LAYER;
    map->id_count = 1;
    wfci_combine_flags(map);
    legend->tiled = map;
    legend->kind = WFC_LEGEND_TILED;
    legend->lattice = lattice_of(shape);
    return WFC_OK;
}

static bool is_modest(double number) {
    return number >= -MAX_OFFSET && number <= MAX_OFFSET;
}

wfc_status wfci_add_layer_effects(tiled_layer *layer, wfc_error *error) {
    const xml_element *element = layer->element;
    tiled_layer own = PLAIN_LAYER;
    TRY(wfci_xml_check_attributes(element,
                                  "name width height opacity visible tintcolor offsetx offsety "
                                  "parallaxx parallaxy mode",
                                  error));
    TRY(wfci_xml_real(element, "parallaxx", &own.parallax_x, error));
    TRY(wfci_xml_real(element, "parallaxy", &own.parallax_y, error));
    TRY(wfci_xml_real(element, "opacity", &own.opacity, error));
    TRY(wfci_xml_real(element, "offsetx", &own.offset_x, error));
    TRY(wfci_xml_real(element, "offsety", &own.offset_y, error));
    TRY(wfci_xml_bool(element, "visible", &own.is_visible, error));
    const char *tint = wfci_xml_text(element, "tintcolor", "");
    uint32_t digits = wfci_scan_hex_color(tint[0] != '\0' ? tint : "#ffffff", &own.tint);
    if (digits == 0) {
        return XML_FAIL(element, error, "tintcolor=\"%s\" must be #rrggbb or #aarrggbb", tint);
    }
    layer->tint =
        multiply_colors(layer->tint, own.tint << 8 | (digits == 6 ? 0xFF : own.tint >> 24));
    layer->opacity *= MAX(0, MIN(own.opacity, 1));
    layer->offset_x += own.offset_x;
    layer->offset_y += own.offset_y;
    layer->parallax_x *= own.parallax_x;
    layer->parallax_y *= own.parallax_y;
    layer->is_visible &= own.is_visible;
    if (!is_modest(layer->offset_x) || !is_modest(layer->offset_y) ||
        !is_modest(layer->parallax_x) || !is_modest(layer->parallax_y)) {
        return XML_FAIL(element, error, "an offset or a parallax factor is beyond %d", MAX_OFFSET);
    }
    return WFC_OK;
}
