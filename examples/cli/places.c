#include "places.h"

#include "parse.h"

#include <wfc/wfc.h>

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MAX_DIRECTIONS = 6 };

// In the order of space.h, and as a tile set names its faces.
static const char *const *direction_names(uint32_t lattice) {
    static const char *const SQUARE[] = {"right", "left", "bottom", "top", NULL};
    static const char *const CUBIC[] = {"right", "left", "back", "front", "top", "bottom", NULL};
    static const char *const ROWS[] = {
        "right", "left", "bottom-right", "top-left", "bottom-left", "top-right", NULL};
    static const char *const COLUMNS[] = {"bottom-right", "top-left",  "bottom", "top",
                                          "bottom-left",  "top-right", NULL};
    return lattice == WFC_LATTICE_SQUARE          ? SQUARE
           : lattice == WFC_LATTICE_CUBIC         ? CUBIC
           : lattice <= WFC_LATTICE_HEX_EVEN_ROWS ? ROWS
                                                  : COLUMNS;
}

const char *name_direction(uint32_t lattice, uint32_t direction) {
    return direction_names(lattice)[direction];
}

static bool take_directions(uint32_t lattice, const char *text, uint32_t *directions) {
    const char *const *names = direction_names(lattice);
    *directions = 0;
    do {
        size_t length = strcspn(text, "+,");
        uint32_t i = 0;
        while (names[i] != NULL &&
               (strlen(names[i]) != length || strncasecmp(names[i], text, length) != 0)) {
            i++;
        }
        if (names[i] == NULL) {
            return false;
        }
        *directions |= 1U << i;
        text += length;
    } while (*text++ != '\0');
    return true;
}

result parse_directions(uint32_t lattice, const char *text, uint32_t *directions) {
    const char *const *names = direction_names(lattice);
    return take_directions(lattice, text, directions)
               ? DONE
               : FAIL(MISUSED, "'%s' is not a list of sides, such as %s+%s", text, names[0],
                      names[3]);
}

bool take_sides(bool is_deep, const char *text, uint32_t *sides) {
    uint32_t directions = 0;
    bool valid =
        take_directions(is_deep ? WFC_LATTICE_CUBIC : WFC_LATTICE_SQUARE, text, &directions);
    *sides = 0;
    for (uint32_t i = 0; i < MAX_DIRECTIONS; i++) {
        *sides |= (directions >> i & 1) << (i ^ 1); // Forward leads to an axis's last side.
    }
    return valid;
}

cell_name name_cell(const uint32_t size[3], uint32_t cell) {
    cell_name name;
    uint32_t row = cell / size[0];
    snprintf(name.text, sizeof name.text, size[2] > 1 ? "%u,%u,%u" : "%u,%u", cell % size[0],
             row % size[1], row / size[1]);
    return name;
}

result parse_cell(const uint32_t size[3], const char *text, uint32_t *cell) {
    int64_t at[3] = {0};
    uint32_t count = take_coordinates(text, at, 3);
    if (count < (size[2] > 1 ? 3 : 2)) {
        return FAIL(MISUSED, "'%s' is not a cell: write X,Y%s", text, size[2] > 1 ? ",Z" : "");
    }
    *cell = 0;
    for (int axis = 2; axis >= 0; axis--) {
        int64_t inside = at[axis] < 0 ? at[axis] + size[axis] : at[axis];
        if (inside < 0 || inside >= size[axis]) {
            return FAIL(MISUSED, "cell %s is outside the output, whose %c is from 0 to %u", text,
                        'x' + axis, size[axis] - 1);
        }
        *cell = *cell * size[axis] + (uint32_t)inside;
    }
    return DONE;
}
