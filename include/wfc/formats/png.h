/**
 * @file
 * PNG images as grids of colours. A colour is 0xRRGGBBAA, and every fully transparent one is 0.
 */
#ifndef WFC_FORMATS_PNG_H
#define WFC_FORMATS_PNG_H

#include "../grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most cells in a grid that is read from a file, all layers counted. @since 0.1 */
#define WFC_MAX_FILE_CELLS 268435456

/**
 * Reads an image of any colour type and depth as it is stored, without gamma correction. 16-bit
 * channels keep their high byte.
 * @param read Supplies the file's bytes.
 * @param user Passed to `read`.
 * @param allocator Where the memory comes from, or `NULL`.
 * @param[out] grid The new grid.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_png_read(wfc_read_fn read, void *user, const wfc_allocator *allocator,
                                wfc_grid **grid, wfc_error *error);

/**
 * Writes an image with exactly these colours.
 * @param grid The colours. Its depth must be 1.
 * @param write Takes the file's bytes.
 * @param user Passed to `write`.
 * @param allocator Where working memory comes from, or `NULL`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_png_write(const wfc_grid *grid, wfc_write_fn write, void *user,
                                 const wfc_allocator *allocator, wfc_error *error);

#ifdef __cplusplus
}
#endif

#endif
