// Single values: as people type and read them, as colours, and under symmetry.
#include "base/random.h"
#include "formats/painter.h"
#include "formats/scan.h"
#include "formats/tiled.h"

#include <stdio.h>
#include <string.h>

static bool scan_color(const char *text, uint32_t *color) {
    uint32_t digits = wfci_scan_hex_color(text, color);
    *color = digits == 0 ? 0 : plain_color(digits == 6 ? *color << 8 | 0xFF : *color);
    return digits != 0;
}

wfc_status wfci_parse_plain_value(uint32_t kind, const char *text, uint32_t *value,
                                  wfc_error *error) {
    if (kind == WFC_LEGEND_COLORS) {
        return scan_color(text, value)
                   ? WFC_OK
                   : FAIL(error, WFC_BAD_ARGUMENT,
                          "\"%s\" is not a colour: write #rrggbb or #rrggbbaa", text);
    }
    if (kind == WFC_LEGEND_CHARACTERS) {
        uint32_t length = wfci_decode_character(text, value);
        return length != 0 && strlen(text) == length
                   ? WFC_OK
                   : FAIL(error, WFC_BAD_ARGUMENT, "\"%s\" is not one character", text);
    }
    int64_t least = kind == WFC_LEGEND_VOXELS ? 0 : INT32_MIN;
    int64_t most = kind == WFC_LEGEND_VOXELS ? PALETTE_SIZE - 1 : UINT32_MAX;
    int64_t number;
    if (!wfci_scan_integer(text, least, most, &number)) {
        return FAIL(error, WFC_BAD_ARGUMENT, "\"%s\" is not a whole number from %lld to %lld", text,
                    (long long)least, (long long)most);
    }
    *value = (uint32_t)number;
    return WFC_OK;
}

static bool is_variant_of(const named_tile *tile, const char *name) {
    size_t length = strlen(name);
    uint64_t variant;
    return strncmp(tile->name, name, length) == 0 && tile->name[length] == ' ' &&
           wfci_scan_unsigned(tile->name + length, &variant);
}

static bool is_filled_with(const view *look, uint32_t color) {
    for (uint32_t i = 0; i < view_size(look); i++) {
        if (*view_at(look, i % look->width, i / look->width, 0) != color) {
            return false;
        }
    }
    return look->origin != NULL;
}

static void list_tiles(const wfc_legend *legend, const char *text, value_list *list) {
    const named_tile *tile = wfci_find_name(legend, text);
    if (tile != NULL) {
        list_value(list, tile->value);
    }
    for (uint32_t i = 0; i < legend->tile_count; i++) {
        if (is_variant_of(&legend->tiles[i], text)) {
            list_value(list, legend->tiles[i].value);
        }
    }
    // The open cells of a partly drawn image are tiles of one colour.
    uint32_t color;
    if (list->count == 0 && !legend->has_voxels && text[0] == '#' && scan_color(text, &color)) {
        for (uint32_t i = 0; i < legend->tile_count; i++) {
            if (is_filled_with(&legend->tiles[i].look, color)) {
                list_value(list, legend->tiles[i].value);
            }
        }
    }
}

static wfc_status list_values(const wfc_legend *legend, const char *text, value_list *list,
                              wfc_error *error) {
    list_tiles(legend, text, list);
    if (list->count > 0) {
        return WFC_OK;
    }
    if (legend->kind == WFC_LEGEND_TILES) {
        return FAIL(error, WFC_BAD_ARGUMENT, "no tile is named \"%s\"", text);
    }
    if (legend->kind == WFC_LEGEND_TILED) {
        return wfci_list_tiled_values(legend->tiled, text, list, error);
    }
    uint32_t value;
    TRY(wfci_parse_plain_value(legend->kind, text, &value, error));
    list_value(list, value);
    return WFC_OK;
}

wfc_status wfc_legend_parse(const wfc_legend *legend, const char *text, uint32_t *values,
                            uint32_t capacity, uint32_t *count, wfc_error *error) {
    REQUIRE(count, error);
    *count = 0;
    REQUIRE(legend, error);
    REQUIRE(text, error);
    if (capacity > 0) {
        REQUIRE(values, error);
    }
    value_list list = {.capacity = capacity};
    list.values = values;
    TRY(list_values(legend, text, &list, error));
    *count = list.count;
    return WFC_OK;
}

// `text` has room for a name.
static size_t spell_plain_value(const wfc_legend *legend, uint32_t value, char *text) {
    if (legend->kind == WFC_LEGEND_COLORS) {
        bool is_opaque = alpha_of(value) == 0xFF;
        return (size_t)snprintf(text, MAX_NAME_LENGTH, is_opaque ? "#%06x" : "#%08x",
                                is_opaque ? value >> 8 : value);
    }
    if (legend->kind == WFC_LEGEND_TILED) {
        return wfci_spell_tiled_value(legend->tiled, value, text);
    }
    if (legend->kind == WFC_LEGEND_CHARACTERS && value != 0) {
        uint32_t length = wfci_encode_character(value, text);
        return length != 0 ? length : spell_number(value, text);
    }
    if (legend->has_negative_numbers && value > INT32_MAX) {
        text[0] = '-';
        return 1 + spell_number(0 - value, text + 1);
    }
    return spell_number(value, text);
}

size_t wfc_legend_print(const wfc_legend *legend, uint32_t value, char *text, size_t capacity) {
    char plain[MAX_NAME_LENGTH];
    const named_tile *tile = legend != NULL ? find_tile(legend, value) : NULL;
    size_t length = legend == NULL ? 0
                    : tile != NULL ? strlen(tile->name)
                                   : spell_plain_value(legend, value, plain);
    if (text != NULL && capacity > 0) {
        memcpy(text, tile != NULL ? tile->name : plain, MIN(length, capacity - 1));
        text[MIN(length, capacity - 1)] = '\0';
    }
    return length;
}

uint32_t wfci_value_color(const wfc_legend *legend, uint32_t value) {
    if (legend->kind == WFC_LEGEND_COLORS) {
        return value;
    }
    if (legend->kind == WFC_LEGEND_TILES) {
        const named_tile *tile = find_tile(legend, value);
        if (tile == NULL) {
            return 0;
        }
        if (tile->look.origin != NULL) {
            return *view_at(&tile->look, tile->look.width / 2, tile->look.height / 2, 0);
        }
    }
    // Any colour will do that is neither black nor white, and unlike that of the next number.
    return ((uint32_t)scramble(value + GOLDEN_GAMMA) & 0xBFBFBF00U) + 0x282828FFU;
}

uint32_t wfc_legend_transform(void *legend, uint32_t value, uint32_t transform) {
    if (legend == NULL) {
        return value;
    }
    const wfc_legend *own = legend;
    const named_tile *tile = find_tile(own, value);
    if (tile != NULL) {
        return transform < TRANSFORM_COUNT ? tile->turned[transform] : value;
    }
    return own->kind == WFC_LEGEND_TILED ? wfci_turn_tiled_value(own->tiled, value, transform)
                                         : value;
}
