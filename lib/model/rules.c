// Tiles, pairs and subsets. Each call checks and reserves first, so a failure changes nothing.
#include "model/rules.h"

#include "model/draft.h"

wfc_status wfc_rules_create(const wfc_rules_options *options, wfc_rules **rules, wfc_error *error) {
    REQUIRE(rules, error);
    *rules = NULL;
    wfc_rules_options chosen;
    TRY(wfci_read_options(options, &chosen, sizeof chosen, "wfc_rules_options", error));
    uint32_t lattice = chosen.lattice == WFC_LATTICE_AUTO ? WFC_LATTICE_SQUARE : chosen.lattice;
    uint32_t axes =
        lattice == WFC_LATTICE_GRAPH ? MAX(chosen.axis_count, 1) : lattice_axes(lattice);
    if (lattice > WFC_LATTICE_GRAPH) {
        return FAIL(error, WFC_BAD_ARGUMENT, "lattice %u is not a wfc_lattice", lattice);
    }
    if (chosen.axis_count != 0 && chosen.axis_count != axes) {
        return FAIL(error, WFC_BAD_ARGUMENT, "%u axes need a graph: this lattice has %u",
                    chosen.axis_count, axes);
    }
    if (axes > WFC_MAX_AXES) {
        return FAIL(error, WFC_OVER_LIMIT, "%u axes: the limit is %d", axes, WFC_MAX_AXES);
    }
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_rules), chosen.allocator, &object, error));
    wfc_rules *made = *rules = object;
    made->lattice = lattice;
    made->direction_count = 2 * axes;
    made->names = made->values = made->sockets = made->subsets = (catalog){.memory = &made->memory};
    return WFC_OK;
}

void wfc_rules_destroy(wfc_rules *rules) {
    if (rules != NULL) {
        wfci_heap_close(&rules->memory);
    }
}

wfc_status wfci_check_name(const char *what, const char *name, wfc_error *error) {
    if (name == NULL || name[0] == '\0') {
        return FAIL(error, WFC_BAD_ARGUMENT, "a %s needs a name", what);
    }
    if (strlen(name) > WFC_MAX_NAME_SIZE) {
        return FAIL(error, WFC_OVER_LIMIT, "a %s has a name of more than %d bytes: %s", what,
                    WFC_MAX_NAME_SIZE, name);
    }
    return WFC_OK;
}

wfc_status wfci_rules_check_direction(const wfc_rules *rules, uint32_t direction,
                                      wfc_error *error) {
    if (direction >= rules->direction_count) {
        return FAIL(error, WFC_BAD_ARGUMENT, "direction %u: these tiles have directions 0 to %u",
                    direction, rules->direction_count - 1);
    }
    return WFC_OK;
}

wfc_status wfci_rules_find(const wfc_rules *rules, const char *name, uint32_t transform,
                           uint32_t *tile, uint32_t *variants, wfc_error *error) {
    TRY(wfci_check_name("tile", name, error));
    *tile = wfci_catalog_find(&rules->names, name, name_size(name));
    if (*tile == NOT_FOUND) {
        return FAIL(error, WFC_BAD_ARGUMENT, "there is no tile \"%s\"", name);
    }
    const tile_entry *entry = &rules->tiles[*tile];
    *variants = entry->variants;
    if (transform == WFC_ALL_VARIANTS) {
        return WFC_OK;
    }
    uint32_t last = highest_bit(every_transform(rules->lattice));
    if (transform > last) {
        return FAIL(error, WFC_BAD_ARGUMENT, "tile \"%s\" has no transform %u: the last is %u",
                    name, transform, last);
    }
    *variants &= 1U << entry->variant_of[transform];
    if (*variants == 0) {
        return FAIL(error, WFC_BAD_ARGUMENT, "tile \"%s\" does not allow transform %u", name,
                    transform);
    }
    return WFC_OK;
}

wfc_status wfc_rules_find_variant(const wfc_rules *rules, const char *tile, uint32_t transform,
                                  uint32_t *variant, uint32_t *value, wfc_error *error) {
    REQUIRE(rules, error);
    uint32_t number;
    uint32_t variants;
    TRY(wfci_rules_find(rules, tile, transform, &number, &variants, error));
    if (variant != NULL) {
        *variant = lowest_bit(variants);
    }
    if (value != NULL) {
        *value = variant_value(rules, variant_index(&rules->tiles[number], lowest_bit(variants)));
    }
    return WFC_OK;
}

static wfc_status describe_tile(const wfc_rules *rules, const char *name, double weight,
                                const wfc_tile_options *options, tile_entry *tile,
                                wfc_error *error) {
    uint32_t every = every_transform(rules->lattice);
    uint32_t turns = lattice_turns(rules->lattice);
    if (!wfci_is_weight(weight)) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "the weight of tile \"%s\" must be finite and at least 0", name);
    }
    if ((options->shape | options->transforms) > every) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "the shape or transforms of tile \"%s\" go past transform %u", name,
                    highest_bit(every));
    }
    if (options->levels > (WFC_TILE_GROUND | WFC_TILE_TOP)) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "levels %u of tile \"%s\" are not wfc_tile_level flags", options->levels, name);
    }
    *tile =
        (tile_entry){.weight = weight,
                     .levels = options->levels,
                     .symmetry = options->shape == 0 ? every : wfci_group_of(turns, options->shape),
                     .first = rules->values.count};
    uint32_t allowed = options->transforms == 0 ? every : options->transforms | 1;
    FOR_EACH_TRANSFORM (transform, every) {
        uint32_t variant = wfci_lowest_alike(turns, tile->symmetry, transform);
        tile->variant_of[transform] = (uint8_t)variant;
        tile->variants |= (allowed >> transform & 1) << variant;
    }
    return WFC_OK;
}

// Lists the values of a new tile's variants, and checks that each is new.
static wfc_status choose_values(const wfc_rules *rules, const char *name, const tile_entry *tile,
                                const wfc_tile_options *options, uint32_t *values,
                                wfc_error *error) {
    const uint32_t *given = options->values;
    if (given != NULL ? options->value_count <= highest_bit(tile->variants)
                      : options->value_count != 0) {
        return FAIL(error, WFC_BAD_ARGUMENT,
                    "tile \"%s\" has a variant %u, but its value_count is %u%s", name,
                    highest_bit(tile->variants), options->value_count,
                    given != NULL ? "" : " with no values");
    }
    uint32_t count = 0;
    FOR_EACH_TRANSFORM (variant, tile->variants) {
        uint32_t value = given != NULL ? given[variant] : tile->first + count;
        bool is_taken = wfci_catalog_find(&rules->values, &value, sizeof value) != NOT_FOUND;
        for (uint32_t i = 0; i < count; i++) {
            is_taken = is_taken || values[i] == value;
        }
        if (is_taken) {
            return FAIL(error, WFC_BAD_ARGUMENT,
                        "variant %u of tile \"%s\" has the value %u, which another variant has",
                        variant, name, value);
        }
        values[count++] = value;
    }
    return WFC_OK;
}

wfc_status wfc_rules_add_tile(wfc_rules *rules, const char *name, double weight,
                              const wfc_tile_options *options, wfc_error *error) {
    REQUIRE(rules, error);
    TRY(wfci_check_name("tile", name, error));
    if (wfci_catalog_find(&rules->names, name, name_size(name)) != NOT_FOUND) {
        return FAIL(error, WFC_BAD_ARGUMENT, "there is a tile \"%s\" already", name);
    }
    wfc_tile_options chosen;
    tile_entry tile;
    uint32_t values[WFC_MAX_TRANSFORMS];
    TRY(wfci_read_options(options, &chosen, sizeof chosen, "wfc_tile_options", error));
    TRY(describe_tile(rules, name, weight, &chosen, &tile, error));
    TRY(choose_values(rules, name, &tile, &chosen, values, error));
    uint32_t count = count_bits(tile.variants);
    if (tile.first + count > WFC_MAX_STATES) {
        return FAIL(error, WFC_OVER_LIMIT, "tile \"%s\" passes the limit of %d variants in all",
                    name, WFC_MAX_STATES);
    }
    heap *memory = &rules->memory;
    if (!wfci_reserve(memory, &rules->tiles, rules->names.count + 1, sizeof tile) ||
        !wfci_reserve(memory, &rules->faces, tile.first + count,
                      rules->direction_count * sizeof(face)) ||
        !wfci_catalog_reserve(&rules->values, count, count * sizeof values[0]) ||
        wfci_catalog_add(&rules->names, name, name_size(name)) == NOT_FOUND) {
        return out_of_memory(memory, error);
    }
    rules->tiles[rules->names.count - 1] = tile;
    for (uint32_t i = 0; i < count; i++) {
        (void)wfci_catalog_add(&rules->values, &values[i], sizeof values[i]);
    }
    for (uint32_t i = 0; i < count * rules->direction_count; i++) {
        variant_faces(rules, tile.first)[i] = (face){.socket = NOT_FOUND};
    }
    return WFC_OK;
}

wfc_status wfc_rules_add_pair(wfc_rules *rules, const char *tile, uint32_t variant,
                              uint32_t direction, const char *neighbor, uint32_t neighbor_variant,
                              uint32_t flags, wfc_error *error) {
    REQUIRE(rules, error);
    uint32_t tiles[2];
    uint32_t variants[2];
    TRY(wfci_rules_find(rules, tile, variant, &tiles[0], &variants[0], error));
    TRY(wfci_rules_find(rules, neighbor, neighbor_variant, &tiles[1], &variants[1], error));
    TRY(wfci_rules_check_direction(rules, direction, error));
    if (flags > (WFC_PAIR_FIXED | WFC_PAIR_BOTH_WAYS | WFC_PAIR_FORBIDDEN)) {
        return FAIL(error, WFC_BAD_ARGUMENT, "flags %u are not wfc_pair_flags", flags);
    }
    pair_rule rule = {.tiles = {(uint16_t)tiles[0], (uint16_t)tiles[1]},
                      .variants = {(uint16_t)variants[0], (uint16_t)variants[1]},
                      .direction = (uint8_t)direction,
                      .flags = (uint8_t)flags};
    uint32_t images = count_bits(variants[0]) * count_bits(variants[1]) *
                      count_bits(rule_images(rules, &rule)) * (flags & WFC_PAIR_BOTH_WAYS ? 2 : 1);
    if (rules->image_count + images > MAX_PAIRS) {
        return FAIL(
            error, WFC_OVER_LIMIT,
            "the pair of \"%s\" and \"%s\" passes the limit of 2^25 pairs in all, with their "
            "variants, turns and mirror images: use sockets",
            tile, neighbor);
    }
    if (!wfci_reserve(&rules->memory, &rules->pairs, rules->pair_count + 1, sizeof rule)) {
        return out_of_memory(&rules->memory, error);
    }
    rules->pairs[rules->pair_count++] = rule;
    rules->image_count += images;
    return WFC_OK;
}

wfc_status wfc_rules_add_to_subset(wfc_rules *rules, const char *subset, const char *tile,
                                   wfc_error *error) {
    REQUIRE(rules, error);
    membership member;
    uint32_t variants;
    TRY(wfci_check_name("subset", subset, error));
    TRY(wfci_rules_find(rules, tile, WFC_ALL_VARIANTS, &member.tile, &variants, error));
    if (!wfci_reserve(&rules->memory, &rules->members, rules->member_count + 1, sizeof member)) {
        return out_of_memory(&rules->memory, error);
    }
    member.subset = wfci_catalog_add(&rules->subsets, subset, name_size(subset));
    if (member.subset == NOT_FOUND) {
        return out_of_memory(&rules->memory, error);
    }
    rules->members[rules->member_count++] = member;
    return WFC_OK;
}

uint32_t wfc_rules_transform(void *rules, uint32_t value, uint32_t transform) {
    const wfc_rules *own = rules;
    uint32_t index =
        own != NULL ? wfci_catalog_find(&own->values, &value, sizeof value) : NOT_FOUND;
    if (index == NOT_FOUND || !has_transform(own->lattice, transform)) {
        return UINT32_MAX;
    }
    const tile_entry *tile = own->tiles;
    for (uint32_t count = own->names.count; count > 1; count -= count / 2) {
        tile += tile[count / 2].first <= index ? count / 2 : 0;
    }
    FOR_EACH_TRANSFORM (variant, tile->variants) {
        if (variant_index(tile, variant) == index) {
            index = variant_index(tile, compose(lattice_turns(own->lattice), variant, transform));
            break;
        }
    }
    return index == NOT_FOUND ? UINT32_MAX : variant_value(own, index);
}
