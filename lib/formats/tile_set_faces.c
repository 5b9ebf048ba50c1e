// A tile's sockets, and its symmetry, which can follow from them.
#include "formats/scan.h"
#include "formats/tile_set.h"

#include <stdio.h>
#include <string.h>

// "road" is symmetric, "shore+" fits "shore-", "stair@1" is turned once, and "-" is no socket.
static wfc_status parse_socket(const tile_set_reader *reader, const xml_element *element,
                               char *word, tile_socket *socket) {
    *socket = (tile_socket){strcmp(word, "-") == 0 ? NULL : word, WFC_SOCKET_SYMMETRIC};
    char *last = word + strlen(word) - 1;
    char *mark = strchr(word, '@');
    if (mark != NULL) {
        int64_t transform;
        if (mark == word || !wfci_scan_integer(mark + 1, 0, TRANSFORM_COUNT - 1, &transform)) {
            return XML_FAIL(element, reader->error,
                            "socket \"%s\" must be a name, @ and a transform from 0 to 7", word);
        }
        socket->fit = WFC_SOCKET_TURNED + (uint32_t)transform;
        *mark = '\0';
    } else if (last > word && (*last == '+' || *last == '-')) {
        socket->fit = *last == '+' ? WFC_SOCKET_PLAIN : WFC_SOCKET_FLIPPED;
        *last = '\0';
    }
    return WFC_OK;
}

static wfc_status refuse_socket_count(const tile_set_reader *reader, const tile_entry *tile,
                                      uint32_t count) {
    char order[MAX_FACES * sizeof " bottom-right"] = "";
    size_t length = 0;
    for (uint32_t i = 0; i < reader->cell->face_count; i++) {
        length += (size_t)snprintf(order + length, sizeof order - length, " %s",
                                   reader->cell->faces[i].name);
    }
    return XML_FAIL(tile->element, reader->error,
                    "tile \"%s\" has %u sockets: give one for all faces, or one each for%s",
                    tile->name, count, order);
}

wfc_status wfci_read_sockets(const tile_set_reader *reader, tile_entry *tile) {
    if (wfci_xml_text(tile->element, "sockets", NULL) == NULL) {
        return WFC_OK;
    }
    char *text;
    TRY(wfci_read_trimmed(reader, tile->element, "sockets", &text));
    uint32_t count = 0;
    for (char *word; (word = wfci_take_word(&text)) != NULL; count++) {
        TRY(parse_socket(reader, tile->element, word, &tile->sockets[MIN(count, MAX_FACES - 1)]));
    }
    if (count != 1 && count != reader->cell->face_count) {
        return refuse_socket_count(reader, tile, count);
    }
    for (; count < reader->cell->face_count; count++) {
        tile->sockets[count] = tile->sockets[0];
    }
    return WFC_OK;
}

static bool becomes(const tile_socket *from, bool is_mirrored, const tile_socket *to) {
    if (from->name == NULL || to->name == NULL) {
        return from->name == to->name;
    }
    bool flips = is_mirrored && from->fit != WFC_SOCKET_SYMMETRIC;
    uint32_t fit = flips ? WFC_SOCKET_PLAIN + WFC_SOCKET_FLIPPED - from->fit : from->fit;
    return fit == to->fit && strcmp(from->name, to->name) == 0;
}

// `transform` is not 0.
static bool keeps_sockets(const cell_kind *cell, const tile_socket *sockets, uint32_t transform) {
    uint32_t turns = cell->turns;
    bool is_mirrored = transform >= turns;
    for (uint32_t i = 0; i < turns; i++) {
        uint32_t turned = (i + turns - transform % turns) % turns;
        uint32_t place = is_mirrored ? (cell->mirror + turns - turned) % turns : turned;
        if (!becomes(&sockets[i], is_mirrored, &sockets[place])) {
            return false;
        }
    }
    for (uint32_t i = turns; i < cell->face_count; i++) {
        if (sockets[i].fit != WFC_SOCKET_SYMMETRIC) {
            return false;
        }
    }
    return true;
}

static bool keeps_edges(view look, bool is_cube, uint32_t transform) {
    view moved = view_transformed(look, transform);
    if (!views_have_one_size(&look, &moved)) {
        return false;
    }
    for (uint32_t i = 0; i < view_size(&look); i++) {
        uint32_t x = i % look.width;
        uint32_t y = i / look.width % look.height;
        uint32_t z = i / look.width / look.height;
        bool is_outside = x == 0 || x == look.width - 1 || y == 0 || y == look.height - 1 ||
                          (is_cube && (z == 0 || z == look.depth - 1));
        if (is_outside && *view_at(&look, x, y, z) != *view_at(&moved, x, y, z)) {
            return false;
        }
    }
    return true;
}

static uint32_t find_symmetry(const cell_kind *cell, const tile_entry *tile) {
    view look = tile->pictures[0].look;
    bool has_edges = tile->style.has_edges && look.origin != NULL;
    uint32_t symmetry = 1;
    for (uint32_t k = 1; k < 2 * cell->turns; k++) {
        if (keeps_sockets(cell, tile->sockets, k) &&
            (!has_edges || keeps_edges(look, cell->face_count > cell->turns, k))) {
            symmetry |= 1U << k;
        }
    }
    return symmetry;
}

wfc_status wfci_read_symmetry(const tile_set_reader *reader, const tile_entry *tile,
                              uint32_t *symmetry) {
    static const struct {
        const char *letter;
        uint32_t of_square, of_hexagon;
    } CLASSES[] = {
        {"X", WFC_TILE_X, 0xFFF}, {"F", WFC_TILE_F, WFC_TILE_F}, {"I", WFC_TILE_I, 0},
        {"L", WFC_TILE_L, 0},     {"T", WFC_TILE_T, 0},          {"\\", WFC_TILE_DIAGONAL, 0},
    };
    const char *text = tile->style.symmetry;
    bool is_square = reader->cell->turns == 4;
    *symmetry = wfci_same_letters(text, "auto") ? find_symmetry(reader->cell, tile) : 0;
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++) {
        if (wfci_same_letters(text, CLASSES[i].letter)) {
            *symmetry = is_square ? CLASSES[i].of_square : CLASSES[i].of_hexagon;
        }
    }
    if (*symmetry == 0) {
        return XML_FAIL(tile->element, reader->error,
                        "tile \"%s\": symmetry=\"%s\" must be %s or auto", tile->name, text,
                        is_square ? "X, I, \\, L, T, F" : "X, F");
    }
    return WFC_OK;
}
