/**
 * @file
 * Spaces: which cells an output has, and which of them touch.
 *
 * Cells touch along axes. Axis `a` has two directions: `2 * a` forward and `2 * a + 1` back.
 *
 * | Lattice | Axis 0 forward | Axis 1 forward | Axis 2 forward |
 * | --- | --- | --- | --- |
 * | square | +x (right) | +y (down) | |
 * | cubic | +x | +y | +z (up) |
 * | hexagonal rows | right | down and right | down and left |
 * | hexagonal columns | down and right | down | down and left |
 *
 * The axes of a graph are the labels of its edges.
 */
#ifndef WFC_SPACE_H
#define WFC_SPACE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most axes of a model, and so the most labels of a graph. @since 0.1 */
#define WFC_MAX_AXES 32

/** The ways in which cells can be arranged. @since 0.1 */
enum wfc_lattice {
    WFC_LATTICE_AUTO = 0,             /**< Square or cubic, by the depth and the model. */
    WFC_LATTICE_SQUARE = 1,           /**< Four neighbours. */
    WFC_LATTICE_CUBIC = 2,            /**< Six neighbours. */
    WFC_LATTICE_HEX_ODD_ROWS = 3,     /**< Hexagons; rows 1, 3, ... lie half a cell right. */
    WFC_LATTICE_HEX_EVEN_ROWS = 4,    /**< Hexagons; rows 0, 2, ... lie half a cell right. */
    WFC_LATTICE_HEX_ODD_COLUMNS = 5,  /**< Hexagons; columns 1, 3, ... lie half a cell down. */
    WFC_LATTICE_HEX_EVEN_COLUMNS = 6, /**< Hexagons; columns 0, 2, ... lie half a cell down. */
    WFC_LATTICE_GRAPH = 7             /**< Any cells, joined by labelled edges. */
};

/**
 * Where a neighbour lies. Up is ::WFC_DIRECTION_Y_BACK in 2D, and ::WFC_DIRECTION_Z_FORWARD in 3D.
 * On hexagons, X, Y and Z stand for axes 0, 1 and 2 of the table above.
 * @since 0.1
 */
enum wfc_direction {
    WFC_DIRECTION_X_FORWARD = 0, /**< To the right. */
    WFC_DIRECTION_X_BACK = 1,    /**< To the left. */
    WFC_DIRECTION_Y_FORWARD = 2, /**< In the next row. */
    WFC_DIRECTION_Y_BACK = 3,    /**< In the row before. */
    WFC_DIRECTION_Z_FORWARD = 4, /**< In the layer above. */
    WFC_DIRECTION_Z_BACK = 5     /**< In the layer below. */
};

/** Flags for the sides on which the last cell touches the first. @since 0.1 */
enum wfc_wrap {
    WFC_WRAP_X = 1,   /**< The right edge touches the left. */
    WFC_WRAP_Y = 2,   /**< The last row touches the first. */
    WFC_WRAP_Z = 4,   /**< The last layer touches the first. */
    WFC_WRAP_NONE = 8 /**< No side wraps. For a sample, 0 would mean to detect which do. */
};

/** The cells of an output. It never changes, and any thread may use it. @since 0.1 */
typedef struct wfc_space wfc_space;

/** Options for wfc_space_create_grid(). @since 0.1 */
typedef struct wfc_space_options {
    uint32_t struct_size; /**< `sizeof(wfc_space_options)`. */
    uint32_t lattice;     /**< A ::wfc_lattice. Default: square or cubic, as the model is. */
    /** ::wfc_wrap flags. Hexagons need an even number of shifted lines to wrap. Default: none. */
    uint32_t wrap;
    /**
     * One byte per cell, copied: 0 where the cell does not exist. Nothing is constrained across
     * such a cell, and a result holds 0 there. A pattern that reaches into one must still be a
     * whole pattern of the model. Default: every cell exists.
     */
    const uint8_t *mask;
    const wfc_allocator *allocator; /**< Where the memory comes from. */
} wfc_space_options;

/** Says that cell `to` lies forward of cell `from` along an axis. @since 0.1 */
typedef struct wfc_edge {
    uint32_t from; /**< The index of a cell. */
    uint32_t to;   /**< The index of the cell that it touches. */
    uint32_t axis; /**< The label: which of the model's axes gives the rules for the two. */
} wfc_edge;

/**
 * Makes a square, cubic or hexagonal space. The result of solving it has exactly this size.
 * @param width Cells along x.
 * @param height Cells along y.
 * @param depth Cells along z: 1 for 2D.
 * @param options The options, or `NULL`.
 * @param[out] space The new space.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_space_create_grid(uint32_t width, uint32_t height, uint32_t depth,
                                         const wfc_space_options *options, wfc_space **space,
                                         wfc_error *error);

/**
 * Makes a space from any graph. A cell may have any number of edges with one label. The result of
 * solving it is a grid of one row. Overlapping models cannot fill a graph.
 * @param cell_count How many cells there are.
 * @param edges The edges, which are copied.
 * @param edge_count How many edges there are.
 * @param allocator Where the memory comes from, or `NULL`.
 * @param[out] space The new space.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_space_create_graph(uint32_t cell_count, const wfc_edge *edges,
                                          uint32_t edge_count, const wfc_allocator *allocator,
                                          wfc_space **space, wfc_error *error);

/**
 * Lets go of a space. It is freed once no solver uses it.
 * @param space The space, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_space_destroy(wfc_space *space);

#ifdef __cplusplus
}
#endif

#endif
