#include "model/sockets.h"

#include "grid/grid.h"

enum { SQUARE_TURNS = 4, SQUARE_TRANSFORMS = 8, BOX_FACES = 6, FIRST_VERTICAL = 4 };

// The words before the values in the key of a picture's face: 0, and the face's two sides.
enum { EDGE_HEADER = 3 };

static uint32_t flip(uint32_t fit) {
    return fit == WFC_SOCKET_SYMMETRIC ? fit : WFC_SOCKET_PLAIN + WFC_SOCKET_FLIPPED - fit;
}

static uint32_t transform_fit(uint32_t turns, uint32_t fit, uint32_t transform) {
    if (fit >= WFC_SOCKET_TURNED) {
        return WFC_SOCKET_TURNED + compose(turns, fit - WFC_SOCKET_TURNED, transform);
    }
    return transform >= turns ? flip(fit) : fit;
}

static wfc_status check_fit(const wfc_rules *rules, const char *tile, uint32_t direction,
                            const char *socket, uint32_t fit, wfc_error *error) {
    bool is_vertical = rules->lattice == WFC_LATTICE_CUBIC && direction >= FIRST_VERTICAL;
    bool is_turned = fit >= WFC_SOCKET_TURNED && fit < WFC_SOCKET_TURNED + SQUARE_TRANSFORMS;
    if (fit == WFC_SOCKET_SYMMETRIC || (is_vertical ? is_turned : fit <= WFC_SOCKET_FLIPPED)) {
        return WFC_OK;
    }
    return FAIL(error, WFC_BAD_ARGUMENT, "socket \"%s\" of tile \"%s\" must be %s", socket, tile,
                is_vertical ? "symmetric or turned by 0 to 7, since it is on a top or a bottom"
                            : "symmetric, plain or flipped, since it is on a side");
}

wfc_status wfc_rules_set_socket(wfc_rules *rules, const char *tile, uint32_t direction,
                                const char *socket, uint32_t fit, wfc_error *error) {
    REQUIRE(rules, error);
    uint32_t number;
    uint32_t variants;
    TRY(wfci_rules_find(rules, tile, WFC_ALL_VARIANTS, &number, &variants, error));
    TRY(wfci_rules_check_direction(rules, direction, error));
    TRY(wfci_check_name("socket", socket, error));
    TRY(check_fit(rules, tile, direction, socket, fit, error));
    uint32_t known = wfci_catalog_add(&rules->sockets, socket, name_size(socket));
    if (known == NOT_FOUND) {
        return out_of_memory(&rules->memory, error);
    }
    FOR_EACH_TRANSFORM (variant, variants) {
        face *faces = variant_faces(rules, variant_index(&rules->tiles[number], variant));
        faces[wfci_transform_direction(rules->lattice, variant, direction)] =
            (face){known, transform_fit(lattice_turns(rules->lattice), fit, variant)};
    }
    return WFC_OK;
}

// The socket for one face of a box, or NOT_FOUND if memory ran out. Values are taken in the order
// of a grid, which is the same for two faces that meet. `key` is room to work in.
static uint32_t add_edge(wfc_rules *rules, const uint32_t *box, const uint32_t size[3],
                         uint32_t direction, uint32_t *key) {
    uint32_t axis = direction / 2;
    uint32_t start[3] = {0};
    uint32_t end[3] = {size[0], size[1], size[2]};
    start[axis] = direction % 2 == 0 ? size[axis] - 1 : 0;
    end[axis] = start[axis] + 1;
    key[0] = 0;
    key[1] = size[(axis + 1) % 3];
    key[2] = size[(axis + 2) % 3];
    size_t length = EDGE_HEADER;
    for (uint32_t z = start[2]; z < end[2]; z++) {
        for (uint32_t y = start[1]; y < end[1]; y++) {
            for (uint32_t x = start[0]; x < end[0]; x++) {
                key[length++] = box[x + size[0] * (y + size[1] * z)];
            }
        }
    }
    return wfci_catalog_add(&rules->sockets, key, length * sizeof *key);
}

// Finds the sockets of a picture under each of some transforms. False if memory ran out.
static bool add_edges(wfc_rules *rules, const wfc_grid *picture, uint32_t transforms,
                      face faces[SQUARE_TRANSFORMS][BOX_FACES]) {
    const uint32_t sides[] = {picture->width, picture->height};
    const int32_t size[] = {(int32_t)sides[0], (int32_t)sides[1], (int32_t)picture->depth};
    uint64_t volume = (uint64_t)sides[0] * sides[1] * picture->depth;
    uint32_t *turned = wfci_allocate(&rules->memory, 2 * volume + EDGE_HEADER, sizeof *turned);
    bool has_all = turned != NULL;
    FOR_EACH_TRANSFORM (transform, has_all ? transforms : 0) {
        const uint32_t box[] = {sides[transform % 2], sides[1 - transform % 2], picture->depth};
        wfci_transform_box(picture->values, size, transform, turned);
        for (uint32_t direction = 0; has_all && direction < rules->direction_count; direction++) {
            uint32_t socket = add_edge(rules, turned, box, direction, turned + volume);
            faces[transform][direction] = (face){socket, WFC_SOCKET_SYMMETRIC};
            has_all = socket != NOT_FOUND;
        }
    }
    wfci_release(&rules->memory, turned);
    return has_all;
}

wfc_status wfc_rules_set_edges(wfc_rules *rules, const char *tile, uint32_t variant,
                               const wfc_grid *picture, wfc_error *error) {
    REQUIRE(rules, error);
    REQUIRE(picture, error);
    uint32_t number;
    uint32_t variants;
    TRY(wfci_rules_find(rules, tile, variant, &number, &variants, error));
    if (rules->lattice != WFC_LATTICE_SQUARE && rules->lattice != WFC_LATTICE_CUBIC) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "tile \"%s\" needs named sockets: only squares and cubes can take them from a "
                    "picture",
                    tile);
    }
    if (rules->lattice == WFC_LATTICE_SQUARE && picture->depth > 1) {
        return FAIL(error, WFC_BAD_ARGUMENT, "tile \"%s\" is square, but its picture is %u deep",
                    tile, picture->depth);
    }
    bool is_turned = variant == WFC_ALL_VARIANTS;
    face faces[SQUARE_TRANSFORMS][BOX_FACES];
    if (!add_edges(rules, picture, is_turned ? variants : 1, faces)) {
        return out_of_memory(&rules->memory, error);
    }
    FOR_EACH_TRANSFORM (each, variants) {
        memcpy(variant_faces(rules, variant_index(&rules->tiles[number], each)),
               faces[is_turned ? each : 0], rules->direction_count * sizeof(face));
    }
    return WFC_OK;
}

const char *wfc_rules_socket_name(const wfc_rules *rules, uint32_t value, uint32_t direction) {
    if (rules == NULL) {
        return NULL;
    }
    uint32_t index = wfci_catalog_find(&rules->values, &value, sizeof value);
    if (index == NOT_FOUND || direction >= rules->direction_count) {
        return NULL;
    }
    uint32_t socket = variant_faces(rules, index)[direction].socket;
    const char *name = socket == NOT_FOUND ? "" : catalog_key(&rules->sockets, socket);
    return name[0] != '\0' ? name : NULL;
}

// Adds the transforms that leave a socket as it is, given that it lies by `lie` on a tile with
// some symmetry.
static uint32_t widen_group(uint32_t group, uint32_t lie, uint32_t symmetry) {
    FOR_EACH_TRANSFORM (same, symmetry) {
        for (uint32_t own = 0; own < SQUARE_TRANSFORMS; own++) {
            if (compose(SQUARE_TURNS, own, lie) == compose(SQUARE_TURNS, lie, same)) {
                group |= 1U << own;
            }
        }
    }
    return wfci_group_of(SQUARE_TURNS, group);
}

void wfci_socket_groups(const wfc_rules *rules, uint32_t *groups) {
    for (uint32_t i = 0; i < rules->names.count; i++) {
        const tile_entry *tile = &rules->tiles[i];
        // A tile with one variant may be one that is just never turned, which shows nothing.
        for (uint32_t direction = FIRST_VERTICAL;
             tile->symmetry != WFC_TILE_X && direction < rules->direction_count; direction++) {
            face seen = variant_faces(rules, tile->first)[direction];
            if (seen.fit >= WFC_SOCKET_TURNED) {
                groups[seen.socket] =
                    widen_group(groups[seen.socket], seen.fit - WFC_SOCKET_TURNED, tile->symmetry);
            }
        }
    }
}

face wfci_face_key(face seen, uint32_t direction, const uint32_t *groups) {
    if (seen.fit >= WFC_SOCKET_TURNED) {
        uint32_t lie = seen.fit - WFC_SOCKET_TURNED;
        seen.fit = WFC_SOCKET_TURNED + wfci_lowest_alike(SQUARE_TURNS, groups[seen.socket], lie);
    } else if (direction % 2 == 1) {
        seen.fit = flip(seen.fit);
    }
    return seen;
}
