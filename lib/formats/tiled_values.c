// Flip flags and stacks of layers.
#include "formats/scan.h"
#include "formats/sink.h"
#include "formats/tiled.h"

#include <string.h>

// A mirror in x or none, and then clockwise turns: quarters for squares, sixths for hexagons.
typedef struct motion {
    uint32_t turns;
    bool mirrors;
} motion;

static uint32_t full_turn(const tiled_map *map) {
    return map->shape.orientation == HEXAGONAL ? 6 : 4;
}

static motion motion_of(uint32_t flags, uint32_t full) {
    bool flips_x = (flags & FLIP_X) != 0;
    bool flips_y = (flags & FLIP_Y) != 0;
    motion flips = {flips_y ? full / 2 : 0, flips_x != flips_y};
    if (full == 6) {
        flips.turns = (flips.turns + sixths_of(flags)) % 6;
    } else if ((flags & TRANSPOSE) != 0) {
        flips = (motion){flips_x ? 1 : 3, !flips.mirrors};
    }
    return flips;
}

// Several sets of flags can mean one motion. This is the one with the fewest turns by angle.
static uint32_t flags_of(motion wanted, uint32_t full) {
    static const uint8_t PREFERRED[] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13};
    size_t i = 0;
    for (motion own = {0}; own.turns != wanted.turns || own.mirrors != wanted.mirrors;) {
        own = motion_of(PREFERRED[++i], full);
    }
    return PREFERRED[i];
}

void wfci_combine_flags(tiled_map *map) {
    uint32_t full = full_turn(map);
    for (uint32_t second = 0; second < FLAG_COUNT; second++) {
        for (uint32_t first = 0; first < FLAG_COUNT; first++) {
            motion a = motion_of(first, full);
            motion b = motion_of(second, full);
            motion both = {(b.turns + (b.mirrors ? full - a.turns : a.turns)) % full,
                           a.mirrors != b.mirrors};
            map->combined[second][first] = (uint8_t)flags_of(both, full);
        }
    }
}

uint32_t wfci_turn_tiled_value(const tiled_map *map, uint32_t value, uint32_t transform) {
    uint32_t full = full_turn(map);
    if (map->shape.orientation == STAGGERED) {
        // Its cells have the transforms of hexagons, and its tiles can follow only half turns.
        transform = transform % 3 == 0 ? transform / 3 * 2 : 0;
    }
    if (transform == 0 || transform >= 2 * full) {
        return value;
    }
    // Anticlockwise turns and then a mirror are a mirror and then clockwise turns.
    motion wanted = {transform < full ? full - transform : transform - full, transform >= full};
    return flipped(map, value, flags_of(wanted, full));
}

// A cell's ids in the form that stacks are stored in.
typedef struct plain_stack {
    uint32_t ids[MAX_LAYERS];
    uint32_t height, flags;
} plain_stack;

static uint32_t hash_stack(const plain_stack *stack) {
    return wfci_hash_bytes(stack->ids, stack->height * sizeof *stack->ids);
}

// False if the cell is a stack that the map does not have yet.
static bool find_value(const tiled_map *map, const uint32_t *ids, uint32_t count,
                       plain_stack *stack, uint32_t *value) {
    while (count > 1 && (ids[count - 1] & ID_MASK) == 0) {
        count--;
    }
    if (count == 1) {
        *value = flipped(map, ids[0], 0);
        return true;
    }
    uint32_t lowest = 0;
    while ((ids[lowest] & ID_MASK) == 0) {
        lowest++;
    }
    stack->height = count;
    stack->flags = map->combined[0][ids[lowest] >> FLAG_SHIFT];
    uint32_t undo = 0;
    while (map->combined[undo][stack->flags] != 0) {
        undo++;
    }
    for (uint32_t i = 0; i < count; i++) {
        stack->ids[i] = flipped(map, ids[i], undo);
    }
    FOR_EACH_MATCH (i, &map->by_content, hash_stack(stack)) {
        if (map->stacks[i].height == count &&
            memcmp(map->stacked_ids + map->stacks[i].start, stack->ids, count * sizeof *ids) == 0) {
            *value = stack->flags << FLAG_SHIFT | STACK_BIT | i;
            return true;
        }
    }
    return false;
}

wfc_status wfci_stack_tiles(wfc_legend *legend, const uint32_t *ids, uint32_t count,
                            uint32_t *value, wfc_error *error) {
    tiled_map *map = legend->tiled;
    plain_stack stack;
    if (find_value(map, ids, count, &stack, value)) {
        return WFC_OK;
    }
    if (map->stack_count == MAX_TILES) {
        return FAIL(error, WFC_OVER_LIMIT, "the layers combine in more ways than the limit of %d",
                    MAX_TILES);
    }
    heap *memory = &legend->memory;
    if (!wfci_reserve(memory, &map->stacks, map->stack_count + 1, sizeof *map->stacks) ||
        !wfci_reserve(memory, &map->stacked_ids, map->stacked_count + stack.height, sizeof *ids) ||
        !wfci_lookup_reserve(memory, &map->by_content, 1)) {
        return out_of_memory(memory, error);
    }
    memcpy(map->stacked_ids + map->stacked_count, stack.ids, stack.height * sizeof *ids);
    map->stacks[map->stack_count] = (tile_stack){map->stacked_count, stack.height};
    map->stacked_count += stack.height;
    wfci_lookup_add(&map->by_content, hash_stack(&stack), map->stack_count);
    *value = stack.flags << FLAG_SHIFT | STACK_BIT | map->stack_count++;
    return WFC_OK;
}

size_t wfci_spell_tiled_value(const tiled_map *map, uint32_t value, char *text) {
    const tile_stack *stack = find_stack(map, value);
    if (stack == NULL) {
        return spell_number(value, text);
    }
    size_t length = spell_number(id_in_layer(map, value, 0), text);
    for (uint32_t layer = 1; layer < stack->height; layer++) {
        text[length++] = '+';
        length += spell_number(id_in_layer(map, value, layer), text + length);
    }
    return length;
}

// There may be gaps between the sets.
static bool has_id(const tiled_map *map, uint32_t id) {
    bool is_found = id == 0;
    for (uint32_t i = 0; i < map->set_count && !is_found; i++) {
        is_found = id - map->sets[i].first_id < map->sets[i].id_count;
    }
    return is_found;
}

static wfc_status scan_ids(const tiled_map *map, const char *text, uint32_t *ids, uint32_t *count,
                           wfc_error *error) {
    const char *rest = text;
    *count = 0;
    do {
        char word[16] = "";
        size_t length = strcspn(rest, "+");
        memcpy(word, rest, length < sizeof word ? length : 0);
        int64_t id;
        if (*count == map->layer_count || !wfci_scan_integer(word, 0, UINT32_MAX, &id) ||
            !has_id(map, (uint32_t)id & ID_MASK)) {
            return FAIL(error, WFC_BAD_ARGUMENT,
                        "\"%s\" is not a global tile id from 0 to %u, or one per layer joined by +",
                        text, map->id_count - 1);
        }
        ids[(*count)++] = (uint32_t)id;
        rest += length;
    } while (*rest++ == '+');
    return WFC_OK;
}

wfc_status wfci_parse_tiled_cell(wfc_legend *legend, const char *text, uint32_t *value,
                                 wfc_error *error) {
    uint32_t ids[MAX_LAYERS];
    uint32_t count;
    TRY(scan_ids(legend->tiled, text, ids, &count, error));
    return wfci_stack_tiles(legend, ids, count, value, error);
}

// Lists each way of flipping a value in which a layer has the id. Without flags, any will do.
static void list_flips(const tiled_map *map, uint32_t plain, uint32_t id, value_list *list) {
    uint32_t mask = id > ID_MASK ? UINT32_MAX : ID_MASK;
    for (uint32_t flags = 0; flags < FLAG_COUNT; flags++) {
        uint32_t value = flags << FLAG_SHIFT | plain;
        for (uint32_t layer = 0; layer < map->layer_count && map->combined[0][flags] == flags;
             layer++) {
            if ((id_in_layer(map, value, layer) & mask) == id) {
                list_value(list, value);
                break;
            }
        }
    }
}

wfc_status wfci_list_tiled_values(const tiled_map *map, const char *text, value_list *list,
                                  wfc_error *error) {
    uint32_t ids[MAX_LAYERS];
    uint32_t count;
    TRY(scan_ids(map, text, ids, &count, error));
    plain_stack stack;
    uint32_t value;
    if (!find_value(map, ids, count, &stack, &value)) {
        return FAIL(error, WFC_BAD_ARGUMENT, "no cell has the layers %s", text);
    }
    if (count > 1 || value == 0) {
        list_value(list, value);
        return WFC_OK;
    }
    list_flips(map, value & ID_MASK, value, list);
    for (uint32_t i = 0; i < map->stack_count; i++) {
        list_flips(map, STACK_BIT | i, value, list);
    }
    return WFC_OK;
}
