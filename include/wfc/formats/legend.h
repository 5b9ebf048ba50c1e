/**
 * @file
 * Legends: what the values of a grid stand for, and the files that are read and written with one.
 *
 * A new legend is blank. The first file that it reads sets its kind, and later files, such as more
 * samples or a partly drawn map, are read in the same terms. A result is then written through the
 * same legend. A path is UTF-8, and its extension, in any letter case, picks the format.
 *
 * | Kind | Set by | Written as |
 * | --- | --- | --- |
 * | colours | `.png` | `.png` `.csv` `.vox` |
 * | characters | `.txt` | `.txt` `.csv` `.png` `.vox` |
 * | numbers | `.csv` | `.csv` `.png` `.vox` |
 * | tiles | `.xml`, `.csv` of names, a cut `.png` | `.csv` `.png` `.vox`; `.tmx` with image files |
 * | voxels | `.vox` | `.vox` `.png` `.csv` |
 * | Tiled | `.tmx`, `.tsx` | `.tmx` `.png` `.csv` |
 */
#ifndef WFC_FORMATS_LEGEND_H
#define WFC_FORMATS_LEGEND_H

#include "../wfc.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most bytes in a file that a legend reads. @since 0.1 */
#define WFC_MAX_FILE_SIZE 268435456

/** What values stand for. Threads may share a legend in the calls that take it `const`. @since 0.1
 */
typedef struct wfc_legend wfc_legend;

/** The kinds of legend. @since 0.1 */
enum wfc_legend_kind_code {
    WFC_LEGEND_BLANK = 0,      /**< Nothing is read yet. Values are written as numbers. */
    WFC_LEGEND_COLORS = 1,     /**< A value is 0xRRGGBBAA. */
    WFC_LEGEND_CHARACTERS = 2, /**< A value is a Unicode code point. */
    WFC_LEGEND_NUMBERS = 3,    /**< A value is itself; a negative number is its two's complement. */
    WFC_LEGEND_TILES = 4,      /**< A value is a tile with a name, and perhaps a picture. */
    WFC_LEGEND_VOXELS = 5,     /**< A value is a palette index, and 0 is empty. */
    WFC_LEGEND_TILED = 6       /**< A value is a Tiled global tile id, or a stack of them. */
};

/** Options for wfc_legend_create(). Set all three callbacks or none. @since 0.1 */
typedef struct wfc_legend_options {
    uint32_t struct_size; /**< `sizeof(wfc_legend_options)`. */
    /** A ::wfc_legend_kind_code, to write values that came from no file. Default: blank. */
    uint32_t kind;
    /** A ::wfc_lattice, for files that cannot state theirs. Cubic gives CSV layers. Default: auto.
     */
    uint32_t lattice;
    uint32_t tile_width;  /**< Cuts each image that is read into tiles this wide. Default: none. */
    uint32_t tile_height; /**< The height of those tiles. Default: their width. */
    /**
     * If not 0, images of tiles are decoded only if rules depend on them, which is faster. The
     * tiles of an XML tile set then have no pictures, and a Tiled map can be written but not drawn.
     */
    uint32_t skip_pictures;
    /**
     * Opens a file: one that the caller named, or one that a file refers to, whose path is then
     * joined to that file's folder. Sets `*stream` and returns 0, or returns an `errno` value, or
     * a negative number. Default: `fopen`.
     */
    int32_t (*open)(void *user, const char *path, void **stream);
    wfc_read_fn read;               /**< Reads an open file. Its first argument is the stream. */
    void (*close)(void *stream);    /**< Closes an open file. */
    void *user;                     /**< Passed to `open`. */
    const wfc_allocator *allocator; /**< Where the memory of the legend and its grids comes from. */
} wfc_legend_options;

/** A tile for wfc_legend_add_tile(). All pictures of a legend have one size. @since 0.1 */
typedef struct wfc_legend_tile {
    uint32_t struct_size;    /**< `sizeof(wfc_legend_tile)`. */
    uint32_t value;          /**< The value that stands for it in grids. */
    uint32_t transform;      /**< How the picture is turned, numbered as in ::wfc_symmetry. */
    const char *name;        /**< Its name, which for a variant ends in a number: "corner 1". */
    const char *path;        /**< A `.png` or `.vox` file with its picture. Default: none. */
    const wfc_grid *picture; /**< Its colours, which are copied, in place of `path`. */
} wfc_legend_tile;

/** Options for writing and drawing. @since 0.1 */
typedef struct wfc_write_options {
    uint32_t struct_size; /**< `sizeof(wfc_write_options)`. */
    uint32_t scale;       /**< Enlarges a picture this many times, and no other file. Default: 1. */
} wfc_write_options;

/**
 * Makes a legend.
 * @param options The options, or `NULL`.
 * @param[out] legend The new legend.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_create(const wfc_legend_options *options, wfc_legend **legend,
                                     wfc_error *error);

/**
 * Frees a legend. The grids that it made live on.
 * @param legend The legend, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_legend_destroy(wfc_legend *legend);

/**
 * Tells what a legend's values stand for.
 * @param legend The legend.
 * @return A ::wfc_legend_kind_code.
 * @since 0.1
 */
WFC_API uint32_t wfc_legend_kind(const wfc_legend *legend);

/**
 * Tells how the cells of the files that were read are arranged.
 * @param legend The legend.
 * @return The ::wfc_lattice to learn and solve on: ::WFC_LATTICE_AUTO unless a file says more.
 * @since 0.1
 */
WFC_API uint32_t wfc_legend_lattice(const wfc_legend *legend);

/**
 * Reads a sample, a partly drawn map or a map to check: `.png`, `.txt`, `.csv`, `.tmx` or `.vox`.
 * Names and tiles that are new to the legend are added to it.
 * @param legend The legend. A failure leaves it as it was, unless it is one of Tiled tiles
 * already: that may gain tile sets, layers and stacks.
 * @param path The file.
 * @param[out] grid The new grid.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_read_grid(wfc_legend *legend, const char *path, wfc_grid **grid,
                                        wfc_error *error);

/**
 * Reads a tile set: an `.xml` file, or a Wang set of a `.tsx` or `.tmx` file.
 * @param legend The legend, which gains the tiles. A failure leaves it as in
 * wfc_legend_read_grid().
 * @param path The file.
 * @param subset The name of a subset or a Wang set, or `NULL` for all tiles or the first Wang set.
 * Give the same to wfc_model_create_tiled().
 * @param[out] rules The new rules.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_read_rules(wfc_legend *legend, const char *path, const char *subset,
                                         wfc_rules **rules, wfc_error *error);

/**
 * Gives a value a name and a picture.
 * @param legend A blank legend, or one of tiles.
 * @param tile The tile. Its value and its name must be new.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_add_tile(wfc_legend *legend, const wfc_legend_tile *tile,
                                       wfc_error *error);

/**
 * Turns or mirrors a Tiled tile or a tile that was cut from an image. It is a ::wfc_transform_fn.
 * @param legend The ::wfc_legend, which is not changed.
 * @param value Any value. One that has no direction comes back as it is.
 * @param transform What to do to it, numbered as in ::wfc_symmetry.
 * @return The value that stands in its place.
 * @since 0.1
 */
WFC_API uint32_t wfc_legend_transform(void *legend, uint32_t value, uint32_t transform);

/**
 * Finds the values that a person means by `#rrggbb`, `#rrggbbaa`, a character, a number or a name.
 * A tile's name stands for all of its variants. A Tiled id stands for that tile, however it is
 * flipped, and for every stack of layers that has it.
 * @param legend The legend.
 * @param text What the person typed.
 * @param[out] values Where to put the first `capacity` of them. The plainest comes first.
 * @param capacity How many fit, which may be 0.
 * @param[out] count How many there are: at least 1.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status: ::WFC_BAD_ARGUMENT if the text names nothing.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_parse(const wfc_legend *legend, const char *text, uint32_t *values,
                                    uint32_t capacity, uint32_t *count, wfc_error *error);

/**
 * Spells a value as wfc_legend_parse() reads it.
 * @param legend The legend.
 * @param value Any value.
 * @param[out] text Where to put as much as fits, ended by a zero byte.
 * @param capacity How many bytes fit, which may be 0.
 * @return The length of the whole text, without the zero byte.
 * @since 0.1
 */
WFC_API size_t wfc_legend_print(const wfc_legend *legend, uint32_t value, char *text,
                                size_t capacity);

/**
 * Tells, before the work of solving, whether a grid of some size could be written.
 * @param legend The legend.
 * @param width Cells along x.
 * @param height Cells along y.
 * @param depth Cells along z.
 * @param path As for wfc_legend_write_grid().
 * @param options The options, or `NULL`.
 * @param[out] error Why not, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_check_output(const wfc_legend *legend, uint32_t width,
                                           uint32_t height, uint32_t depth, const char *path,
                                           const wfc_write_options *options, wfc_error *error);

/**
 * Writes a grid. A `.png` gets the picture that wfc_legend_draw() makes, a few rows at a time.
 * @param legend The legend.
 * @param grid The values.
 * @param path Where the caller will save the bytes. It picks the format, and a Tiled map refers to
 * its tile sets from there. It is never opened.
 * @param options The options, or `NULL`.
 * @param write Takes the file's bytes, in large pieces.
 * @param user Passed to `write`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_write_grid(const wfc_legend *legend, const wfc_grid *grid,
                                         const char *path, const wfc_write_options *options,
                                         wfc_write_fn write, void *user, wfc_error *error);

/**
 * Draws a 2D grid with its tiles, and a 3D grid as an isometric view. Values that have no picture
 * or colour get a colour of their own. A grid of one cell gives the picture of one value.
 * @param legend The legend.
 * @param grid The values.
 * @param options The options, or `NULL`.
 * @param[out] picture A new grid of colours.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_draw(const wfc_legend *legend, const wfc_grid *grid,
                                   const wfc_write_options *options, wfc_grid **picture,
                                   wfc_error *error);

/**
 * Tells the size of the picture that wfc_legend_draw() would make, without drawing it.
 * @param legend The legend.
 * @param width Cells along x.
 * @param height Cells along y.
 * @param depth Cells along z.
 * @param options The options, or `NULL`.
 * @param[out] picture_width Its pixels along x.
 * @param[out] picture_height Its pixels along y.
 * @param[out] error Why there can be no such picture, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_measure(const wfc_legend *legend, uint32_t width, uint32_t height,
                                      uint32_t depth, const wfc_write_options *options,
                                      uint32_t *picture_width, uint32_t *picture_height,
                                      wfc_error *error);

/**
 * Draws one undecided cell: the mean of the pictures of its values, weighted by their shares. Each
 * channel is averaged by itself, as in wfc_solver_preview().
 * @param legend The legend.
 * @param possibilities What the cell can still be, as from wfc_solver_possibilities(). The shares
 * need not add up to 1.
 * @param count How many there are. With none, the picture is clear.
 * @param[out] picture A new grid of colours, of the size that wfc_legend_draw() gives one cell.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_legend_blend(const wfc_legend *legend, const wfc_possibility *possibilities,
                                    uint32_t count, wfc_grid **picture, wfc_error *error);

#ifdef __cplusplus
}
#endif

#endif
