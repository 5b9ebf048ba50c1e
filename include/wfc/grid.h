/**
 * @file
 * Grids of values: what a model learns from, and what a solver makes.
 *
 * A value is any `uint32_t`: a colour, a character, a tile number. Cell (x, y, z) has the index
 * `x + width * (y + height * z)`. In 2D the depth is 1 and y points down. In 3D z points up.
 */
#ifndef WFC_GRID_H
#define WFC_GRID_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most cells in a grid or a space. @since 0.1 */
#define WFC_MAX_CELLS 1073741824

/** A box of values. Any number of threads may read one at once. @since 0.1 */
typedef struct wfc_grid wfc_grid;

/**
 * Makes a grid.
 * @param width Cells along x.
 * @param height Cells along y.
 * @param depth Cells along z: 1 for 2D.
 * @param values One value per cell, which are copied, or `NULL` for zeros.
 * @param allocator Where the memory comes from, or `NULL`.
 * @param[out] grid The new grid.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_grid_create(uint32_t width, uint32_t height, uint32_t depth,
                                   const uint32_t *values, const wfc_allocator *allocator,
                                   wfc_grid **grid, wfc_error *error);

/**
 * Frees a grid.
 * @param grid The grid, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_grid_destroy(wfc_grid *grid);

/**
 * Measures a grid along x.
 * @param grid The grid.
 * @return Its width.
 * @since 0.1
 */
WFC_API uint32_t wfc_grid_width(const wfc_grid *grid);

/**
 * Measures a grid along y.
 * @param grid The grid.
 * @return Its height.
 * @since 0.1
 */
WFC_API uint32_t wfc_grid_height(const wfc_grid *grid);

/**
 * Measures a grid along z.
 * @param grid The grid.
 * @return Its depth.
 * @since 0.1
 */
WFC_API uint32_t wfc_grid_depth(const wfc_grid *grid);

/**
 * Gives a grid's values to read.
 * @param grid The grid.
 * @return One value per cell, valid until the grid is destroyed.
 * @since 0.1
 */
WFC_API const uint32_t *wfc_grid_values(const wfc_grid *grid);

/**
 * Gives a grid's values to change.
 * @param grid The grid.
 * @return One value per cell, valid until the grid is destroyed.
 * @since 0.1
 */
WFC_API uint32_t *wfc_grid_edit(wfc_grid *grid);

#ifdef __cplusplus
}
#endif

#endif
