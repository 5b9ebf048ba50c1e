/**
 * @file
 * Rules: a tile set while it is put together, and the tiled model that is made from it.
 *
 * A tile has a name and one or more variants, which are its turns and mirror images. Transforms are
 * numbered as in ::wfc_symmetry, and a variant has the number of the lowest transform that gives
 * it. Wherever a call takes a variant, any transform that gives it will do. Each variant has its
 * own value, which is what an output holds.
 *
 * Two variants may touch if their sockets fit or a pair allows it, unless a pair forbids it. A call
 * that fails leaves the rules as they were.
 */
#ifndef WFC_RULES_H
#define WFC_RULES_H

#include "model.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Stands for every variant of a tile. @since 0.1 */
#define WFC_ALL_VARIANTS 255

/** The most bytes in the name of a tile, a socket or a subset. @since 0.1 */
#define WFC_MAX_NAME_SIZE 1024

/** A tile set in the making. One thread at a time may change it. @since 0.1 */
typedef struct wfc_rules wfc_rules;

/** Options for wfc_rules_create(). @since 0.1 */
typedef struct wfc_rules_options {
    uint32_t struct_size;           /**< `sizeof(wfc_rules_options)`. */
    uint32_t lattice;               /**< A ::wfc_lattice. Default: square. */
    uint32_t axis_count;            /**< For a graph, how many labels edges have. Default: 1. */
    const wfc_allocator *allocator; /**< Where the memory comes from. */
} wfc_rules_options;

/**
 * The shapes of square and cubic tiles, each named for a letter that has it. A shape is the set of
 * transforms that leave a tile as it is, and any other set works too.
 * @since 0.1
 */
enum wfc_tile_shape {
    WFC_TILE_X = 0xFF,        /**< One variant. */
    WFC_TILE_I = 0x55,        /**< Variants 0 and 1: a straight road. */
    WFC_TILE_DIAGONAL = 0xA5, /**< Variants 0 and 1: mirrors in both diagonals change nothing. */
    WFC_TILE_T = 0x11,        /**< Variants 0 to 3: variant 0 is its own mirror image in x. */
    WFC_TILE_L = 0x21,        /**< Variants 0 to 3: variant 0 mirrored in x is variant 1. */
    WFC_TILE_F = 0x01         /**< No symmetry, also for hexagons: every transform is a variant. */
};

/**
 * Flags for the rows (in 3D, layers) that a solver's `ground` option keeps for marked tiles. If no
 * tile of a model is marked for one of the two, any tile may be there.
 * @since 0.1
 */
enum wfc_tile_level {
    WFC_TILE_GROUND = 1, /**< It may be at the bottom. */
    WFC_TILE_TOP = 2     /**< It may be at the top. */
};

/** Options for wfc_rules_add_tile(). @since 0.1 */
typedef struct wfc_tile_options {
    uint32_t struct_size; /**< `sizeof(wfc_tile_options)`. */
    /** The transforms that leave the tile as it is: a ::wfc_tile_shape. Default: all of them. */
    uint32_t shape;
    /**
     * The transforms that make variants, as in ::wfc_symmetry: ::WFC_SYMMETRY_ROTATE, or 0x3F for
     * hexagons, turns a tile but never mirrors it. Transform 0 always does. Default: all of them.
     */
    uint32_t transforms;
    uint32_t levels;      /**< ::wfc_tile_level flags. Default: none. */
    uint32_t value_count; /**< How many `values` there are: more than the highest variant. */
    /**
     * `values[k]` is the value of variant k; other entries are not read. No two variants may share
     * a value. Default: how many variants, of any tile, were added before it.
     */
    const uint32_t *values;
} wfc_tile_options;

/** How a socket lies on its face. Only sockets of one name can fit. @since 0.1 */
enum wfc_socket_fit {
    WFC_SOCKET_SYMMETRIC = 0, /**< It fits another symmetric one, however either is turned. */
    WFC_SOCKET_PLAIN = 1,     /**< It fits a flipped one. Mirroring a tile swaps the two. */
    WFC_SOCKET_FLIPPED = 2,   /**< It fits a plain one. */
    /**
     * Plus a transform, for the top and bottom in 3D in place of plain and flipped. It turns with
     * its tile, and fits one that lies the same way.
     */
    WFC_SOCKET_TURNED = 8
};

/** Flags for wfc_rules_add_pair(). @since 0.1 */
enum wfc_pair_flags {
    WFC_PAIR_FIXED = 1,     /**< Just as it is given, without its turns and mirror images. */
    WFC_PAIR_BOTH_WAYS = 2, /**< Also with the two swapped, as on a graph's undirected edges. */
    WFC_PAIR_FORBIDDEN = 4  /**< The two may not touch like this, whatever else says so. */
};

/**
 * Makes rules that have no tiles.
 * @param options The options, or `NULL`.
 * @param[out] rules The new rules.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_rules_create(const wfc_rules_options *options, wfc_rules **rules,
                                    wfc_error *error);

/**
 * Frees rules. The models that were made from them live on.
 * @param rules The rules, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_rules_destroy(wfc_rules *rules);

/**
 * Adds a tile and its variants.
 * @param rules The rules.
 * @param name A name that no tile has yet. It is copied, as all names are.
 * @param weight How common each variant is. At 0 it is never chosen freely, but it can be pinned.
 * @param options The options, or `NULL`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_rules_add_tile(wfc_rules *rules, const char *name, double weight,
                                      const wfc_tile_options *options, wfc_error *error);

/**
 * Tells what a transform makes of a tile. Its variants are the transforms that give themselves.
 * @param rules The rules.
 * @param tile The tile's name.
 * @param transform The transform.
 * @param[out] variant The variant that it gives, or `NULL`.
 * @param[out] value The value of that variant, or `NULL`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status: ::WFC_BAD_ARGUMENT if there is no such tile or variant.
 * @since 0.1
 */
WFC_API wfc_status wfc_rules_find_variant(const wfc_rules *rules, const char *tile,
                                          uint32_t transform, uint32_t *variant, uint32_t *value,
                                          wfc_error *error);

/**
 * Turns or mirrors a variant. It is a ::wfc_transform_fn, as wfc_solver_mirror() takes.
 * @param rules The ::wfc_rules, which are not changed.
 * @param value The value of a variant.
 * @param transform What to do to it.
 * @return The value of the variant that this gives, or 0xFFFFFFFF if the rules have none such.
 * Unless a tile has that value, wfc_solver_mirror() then keeps this variant out of the output.
 * @since 0.1
 */
WFC_API uint32_t wfc_rules_transform(void *rules, uint32_t value, uint32_t transform);

/**
 * Allows or forbids that two variants touch, and so for every turn and mirror image of the two.
 * @param rules The rules.
 * @param tile The name of one tile.
 * @param variant Its variant, or ::WFC_ALL_VARIANTS.
 * @param direction Where the other lies: a ::wfc_direction.
 * @param neighbor The name of the other tile.
 * @param neighbor_variant Its variant, or ::WFC_ALL_VARIANTS.
 * @param flags ::wfc_pair_flags, or 0.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_rules_add_pair(wfc_rules *rules, const char *tile, uint32_t variant,
                                      uint32_t direction, const char *neighbor,
                                      uint32_t neighbor_variant, uint32_t flags, wfc_error *error);

/**
 * Puts a socket on a face of a tile, in place of any that was there. Variants take it with them.
 * @param rules The rules.
 * @param tile The tile's name.
 * @param direction The face, as variant 0 has it: a ::wfc_direction.
 * @param socket The socket's name.
 * @param fit A ::wfc_socket_fit.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_rules_set_socket(wfc_rules *rules, const char *tile, uint32_t direction,
                                        const char *socket, uint32_t fit, wfc_error *error);

/**
 * Puts a socket on every face of a square or cubic tile, in place of any that were there: the
 * pixels or voxels on that face of its picture. Two such sockets fit if these are equal.
 * @param rules The rules.
 * @param tile The tile's name.
 * @param variant The variant that the picture shows, or ::WFC_ALL_VARIANTS for a picture of variant
 * 0 that is turned for the others.
 * @param picture The picture. A Wang tile's is 3x3: its corners and its edges.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_rules_set_edges(wfc_rules *rules, const char *tile, uint32_t variant,
                                       const wfc_grid *picture, wfc_error *error);

/**
 * Names the socket on a face, to report one that fits nothing.
 * @param rules The rules.
 * @param value The value of a variant.
 * @param direction The face, as that variant has it.
 * @return The name, valid until the rules change. `NULL` for no socket, or one from a picture.
 * @since 0.1
 */
WFC_API const char *wfc_rules_socket_name(const wfc_rules *rules, uint32_t value,
                                          uint32_t direction);

/**
 * Adds a tile to a subset, which is made if it is new.
 * @param rules The rules.
 * @param subset The subset's name.
 * @param tile The tile's name.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_rules_add_to_subset(wfc_rules *rules, const char *subset, const char *tile,
                                           wfc_error *error);

/**
 * Makes a model whose states are the variants of tiles. A variant has one value in every subset.
 * @param rules The rules. The model keeps no reference to them.
 * @param subset The name of the subset to use, or `NULL` for all tiles.
 * @param allocator Where the memory comes from, or `NULL`.
 * @param[out] model The new model.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_model_create_tiled(const wfc_rules *rules, const char *subset,
                                          const wfc_allocator *allocator, wfc_model **model,
                                          wfc_error *error);

#ifdef __cplusplus
}
#endif

#endif
