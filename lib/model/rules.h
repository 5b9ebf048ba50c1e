// A tile set as its maker gave it. Variants are indexed in the order in which they were added.
#ifndef WFC_MODEL_RULES_H
#define WFC_MODEL_RULES_H

#include "model/catalog.h"
#include "model/transform.h"

#include <string.h>
#include <wfc/rules.h>

typedef struct tile_entry {
    double weight;
    uint32_t levels;                        // wfc_tile_level flags.
    uint32_t symmetry;                      // The group that leaves it as it is.
    uint32_t variants;                      // One bit each.
    uint32_t first;                         // The index of variant 0, which the others follow.
    uint8_t variant_of[WFC_MAX_TRANSFORMS]; // By transform. The tile may lack that variant.
} tile_entry;

typedef struct face {
    uint32_t socket; // NOT_FOUND if there is none.
    uint32_t fit;
} face;

typedef struct pair_rule {
    uint16_t tiles[2];
    uint16_t variants[2]; // One bit each.
    uint8_t direction;
    uint8_t flags;
} pair_rule;

typedef struct membership {
    uint32_t subset, tile;
} membership;

struct wfc_rules {
    heap memory;
    uint32_t lattice; // Never WFC_LATTICE_AUTO.
    uint32_t direction_count;

    catalog names; // By tile.
    tile_entry *tiles;
    catalog values; // By the index of a variant.
    face *faces;    // [index * direction_count + direction]

    catalog sockets; // Names, and faces of pictures, which begin with a zero byte as no name does.
    pair_rule *pairs;
    uint32_t pair_count;
    uint32_t image_count; // The pairs of variants that they stand for, repeats included.
    catalog subsets;
    membership *members;
    size_t member_count;
};

// Checks a name from the caller. `what` says what it is for, such as "tile".
wfc_status wfci_check_name(const char *what, const char *name, wfc_error *error);

wfc_status wfci_rules_check_direction(const wfc_rules *rules, uint32_t direction, wfc_error *error);

// Finds a tile, and the set of its variants that a transform or WFC_ALL_VARIANTS stands for.
wfc_status wfci_rules_find(const wfc_rules *rules, const char *name, uint32_t transform,
                           uint32_t *tile, uint32_t *variants, wfc_error *error);

// Names are keys with their zero bytes, so a catalog hands them back as strings.
static inline size_t name_size(const char *name) {
    return strlen(name) + 1;
}

// The index of the variant that a transform gives, or NOT_FOUND if the tile lacks it.
static inline uint32_t variant_index(const tile_entry *tile, uint32_t transform) {
    uint32_t bit = 1U << tile->variant_of[transform];
    return tile->variants & bit ? tile->first + count_bits(tile->variants & (bit - 1)) : NOT_FOUND;
}

// The transforms under which a pair holds.
static inline uint32_t rule_images(const wfc_rules *rules, const pair_rule *rule) {
    return rule->flags & WFC_PAIR_FIXED ? 1 : every_transform(rules->lattice);
}

static inline uint32_t variant_value(const wfc_rules *rules, uint32_t index) {
    return *(const uint32_t *)catalog_key(&rules->values, index);
}

static inline face *variant_faces(const wfc_rules *rules, uint32_t index) {
    return &rules->faces[index * rules->direction_count];
}

#endif
