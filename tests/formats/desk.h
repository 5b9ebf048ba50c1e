// One test's legend, its files in memory and the grids that it has made, all freed when it ends.
#ifndef WFC_TESTS_FORMATS_DESK_H
#define WFC_TESTS_FORMATS_DESK_H

#include "support/support.h"

#include <wfc/formats.h>

extern wfc_legend *legend;

void open_desk(void);
void close_desk(void);

// Replaces the legend. Files stay. The options' callbacks are filled in.
void new_legend(wfc_legend_options options);

// Replaces the legend with one that has the default callbacks.
void use_the_disk(void);

// Options whose callbacks read the desk's files.
wfc_legend_options desk_options(void);

// The call of open or read that fails, counted from 1, or 0; how many there were; files left open.
extern uint64_t file_fail_at, file_calls, open_files;

void put_bytes(const char *path, const void *bytes, size_t size);
void put_text(const char *path, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Valid until the next call.
const char *base64(const void *bytes, size_t size);

// An image of art, in which each character is the red of an opaque colour, and '.' is transparent.
void put_image(const char *path, const char *art);
const memory_stream *put_picture(const char *path, const wfc_grid *picture);
wfc_grid *image_from_art(const char *art);
void assert_picture_is(const wfc_grid *picture, const char *art);

uint32_t cell_count(const wfc_grid *grid);
void assert_same(const wfc_grid *found, const wfc_grid *expected);

wfc_grid *decode_png(memory_stream content);
wfc_grid *keep(wfc_grid *grid);
wfc_grid *grid_of(uint32_t width, uint32_t height, uint32_t depth, const uint32_t *values);
wfc_grid *read_grid(const char *path);
wfc_grid *draw(const wfc_grid *grid);

// Also puts the file on the desk.
const memory_stream *write_grid(const wfc_grid *grid, const char *path);

void assert_refused(const char *path, wfc_status status, const char *words);
void assert_unwritable(const wfc_grid *grid, const char *path, wfc_status status,
                       const char *words);

// Rows of the values as the legend prints them: "1,2/3,4|5,6/7,8".
void assert_cells_are(const wfc_grid *grid, const char *cells);

// All that a text stands for, as one row.
wfc_grid *parse(const char *text);
void assert_means_nothing(const char *text, const char *words);

// The one transform numbering, worked out apart from the library's.
wfc_grid *transformed(const wfc_grid *grid, uint32_t transform);

// Transforming a grid and its values must transform its picture.
void assert_symmetry_turns_the_picture(const wfc_grid *grid, uint32_t transform);

// A square map from a tile set, which the legend reads.
wfc_grid *solve_tile_set(const char *path, const char *subset, uint32_t side, uint32_t *states);

// A scenario_fn that reads the subset "s" of a tile set with a legend of its own.
wfc_status read_subset_s(const wfc_allocator *allocator, void *path, wfc_error *error);

#define DESK_SUITE(name) TestSuite(name, .init = open_desk, .fini = close_desk)

#endif
