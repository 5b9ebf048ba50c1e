#include "model/transform.h"

uint32_t wfci_group_of(uint32_t turns, uint32_t transforms) {
    uint32_t group = 1;
    for (uint32_t before = 0; group != before;) {
        before = group;
        FOR_EACH_TRANSFORM (member, before) {
            FOR_EACH_TRANSFORM (step, transforms) {
                group |= 1U << compose(turns, member, step);
            }
        }
    }
    return group;
}

uint32_t wfci_lowest_alike(uint32_t turns, uint32_t group, uint32_t transform) {
    uint32_t lowest = transform;
    FOR_EACH_TRANSFORM (member, group) {
        lowest = MIN(lowest, compose(turns, member, transform));
    }
    return lowest;
}

uint32_t wfci_transform_direction(uint32_t lattice, uint32_t transform, uint32_t direction) {
    // The directions that turn, in anticlockwise order.
    static const uint32_t SQUARE_RING[] = {0, 3, 1, 2};
    static const uint32_t HEX_RING[] = {0, 5, 3, 1, 4, 2};
    uint32_t turns = lattice_turns(lattice);
    if (lattice == WFC_LATTICE_GRAPH || direction >= turns) {
        return direction;
    }
    const uint32_t *ring = is_hexagonal(lattice) ? HEX_RING : SQUARE_RING;
    uint32_t place = 0;
    while (ring[place] != direction) {
        place++;
    }
    place = (place + transform) % turns;
    if (transform >= turns) {
        // The ring starts at the right, but for hexagonal columns half a turn's step below it.
        uint32_t mirrored_start = turns / 2 + (lattice >= WFC_LATTICE_HEX_ODD_COLUMNS ? 1 : 0);
        place = (mirrored_start + turns - place) % turns;
    }
    return ring[place];
}

void wfci_transform_box(const uint32_t *from, const int32_t size[3], uint32_t transform,
                        uint32_t *to) {
    ptrdiff_t width = size[transform % 2];
    ptrdiff_t height = size[1 - transform % 2];
    const ptrdiff_t steps[] = {1, -1, width, -width};
    ptrdiff_t step_x = steps[wfci_transform_direction(WFC_LATTICE_SQUARE, transform, 0)];
    ptrdiff_t step_y = steps[wfci_transform_direction(WFC_LATTICE_SQUARE, transform, 2)];
    ptrdiff_t corner = MAX(0, -step_x * (size[0] - 1)) + MAX(0, -step_y * (size[1] - 1));
    for (int32_t z = 0; z < size[2]; z++, corner += width * height) {
        for (int32_t y = 0; y < size[1]; y++) {
            for (int32_t x = 0; x < size[0]; x++) {
                to[corner + x * step_x + y * step_y] = *from++;
            }
        }
    }
}
