/**
 * @file
 * Images through callbacks, a row at a time, so that an engine needs no codec and no spare copy.
 *
 * Rows come in the order of their cells: y within z.
 */
#ifndef WFC_IMAGE_H
#define WFC_IMAGE_H

#include "grid.h"
#include "solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Supplies one row of an image.
 * @param user The pointer that was given with the callback.
 * @param y The row.
 * @param z The layer.
 * @param values Where to put the row.
 * @param width How many values it has.
 * @return 0, or any other number to fail the call.
 * @since 0.1
 */
typedef int32_t (*wfc_pull_row_fn)(void *user, uint32_t y, uint32_t z, uint32_t *values,
                                   uint32_t width);

/**
 * Takes one row of an image.
 * @param user The pointer that was given with the callback.
 * @param y The row.
 * @param z The layer.
 * @param values The row, valid during the call.
 * @param width How many values it has.
 * @return 0, or any other number to fail the call.
 * @since 0.1
 */
typedef int32_t (*wfc_push_row_fn)(void *user, uint32_t y, uint32_t z, const uint32_t *values,
                                   uint32_t width);

/**
 * Fills a grid from a callback.
 * @param grid The grid. After a failure it holds the rows that were supplied.
 * @param pull Called once for each row.
 * @param user Passed to `pull`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_grid_pull_rows(wfc_grid *grid, wfc_pull_row_fn pull, void *user,
                                      wfc_error *error);

/**
 * Hands a solver's output to a callback, without making a grid of it.
 * @param solver A solver whose run is solved.
 * @param push Called once for each row.
 * @param user Passed to `push`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status: ::WFC_NOT_SOLVED if there is no output.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_push_rows(wfc_solver *solver, wfc_push_row_fn push, void *user,
                                        wfc_error *error);

/**
 * Cuts a picture of a map into tiles, so that a model can learn from the tiles and not the pixels.
 * @param image The picture. Each of its sides must be a multiple of a tile's.
 * @param tile_width Values along x in a tile.
 * @param tile_height Values along y in a tile.
 * @param tile_depth Values along z in a tile: 1 for 2D.
 * @param allocator Where the memory comes from, or `NULL`.
 * @param[out] map A new grid with one number per tile. Tiles are numbered from 0 as they are first
 * met, and equal tiles share a number.
 * @param[out] tiles A new grid of the distinct tiles, stacked along z in the order of their
 * numbers.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_grid_cut_tiles(const wfc_grid *image, uint32_t tile_width,
                                      uint32_t tile_height, uint32_t tile_depth,
                                      const wfc_allocator *allocator, wfc_grid **map,
                                      wfc_grid **tiles, wfc_error *error);

#ifdef __cplusplus
}
#endif

#endif
