/**
 * @file
 * Animated GIF files, written a frame at a time: a record of a collapse, say.
 */
#ifndef WFC_FORMATS_GIF_H
#define WFC_FORMATS_GIF_H

#include "../grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most pixels along a side of a GIF, once it is enlarged. A frame has up to 2^28. @since 0.1
 */
#define WFC_MAX_GIF_SIDE 65535

/**
 * An animation that is being written. One thread at a time may use it. Once a call has failed to
 * write or for lack of memory, every later one fails, and it can only be destroyed.
 * @since 0.1
 */
typedef struct wfc_gif wfc_gif;

/** Options for wfc_gif_create(). @since 0.1 */
typedef struct wfc_gif_options {
    uint32_t struct_size; /**< `sizeof(wfc_gif_options)`. */
    uint32_t scale;       /**< Enlarges each frame this many times. Default: 1. */
    uint32_t background;  /**< What shows through clear pixels, as 0xRRGGBBAA. Default: black. */
    uint32_t play_once;   /**< If not 0, it stops at its last frame. Default: it repeats. */
    /** Where the memory comes from, but for about 60 KB of giflib's own. */
    const wfc_allocator *allocator;
} wfc_gif_options;

/**
 * Begins an animation.
 * @param width The pixels of each frame along x, before it is enlarged.
 * @param height Its pixels along y.
 * @param options The options, or `NULL`.
 * @param write Takes the file's bytes, in large pieces.
 * @param user Passed to `write`.
 * @param[out] gif The new animation.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_gif_create(uint32_t width, uint32_t height, const wfc_gif_options *options,
                                  wfc_write_fn write, void *user, wfc_gif **gif, wfc_error *error);

/**
 * Adds a frame. Only the pixels that differ from those on show are stored. They are exact if they
 * have up to 255 colours; otherwise like colours are merged, and later frames make up for that.
 * @param gif The animation.
 * @param picture Colours, as 0xRRGGBBAA, in a grid of the animation's size.
 * @param milliseconds How long it shows: a multiple of 10, from 20 to 655350, or the nearest such.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status. After a failed write, every later call fails too.
 * @since 0.1
 */
WFC_API wfc_status wfc_gif_add_frame(wfc_gif *gif, const wfc_grid *picture, uint32_t milliseconds,
                                     wfc_error *error);

/**
 * Writes the end of the file. Only wfc_gif_destroy() may follow.
 * @param gif An animation with at least one frame.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_gif_finish(wfc_gif *gif, wfc_error *error);

/**
 * Frees an animation, finished or not. It writes nothing more.
 * @param gif The animation, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_gif_destroy(wfc_gif *gif);

#ifdef __cplusplus
}
#endif

#endif
