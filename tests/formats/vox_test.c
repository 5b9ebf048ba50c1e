#include "formats/desk.h"

DESK_SUITE(vox);

// The chunks of the file that a test is putting together. The tests run on little-endian machines.
static memory_stream chunks;

static void put_chunk(const char *name, const uint32_t *words, uint32_t count, const char *key,
                      const char *value) {
    memory_stream content = stream_from_bytes(words, count * 4);
    for (const char *const *text = (const char *[]){key, value, NULL}; *text != NULL; text++) {
        stream_write(&content, &(uint32_t){(uint32_t)strlen(*text)}, 4);
        stream_write(&content, *text, strlen(*text));
    }
    stream_write(&chunks, name, 4);
    stream_write(&chunks, (uint32_t[]){(uint32_t)content.size, 0}, 8);
    stream_write(&chunks, content.bytes, content.size);
    stream_free(&content);
}

#define WORDS(...) (uint32_t[]){__VA_ARGS__}, sizeof(uint32_t[]){__VA_ARGS__} / 4
#define VOXEL(x, y, z, index) ((x) | (y) << 8 | (z) << 16 | (uint32_t)(index) << 24)

// Two voxels side by side, at the bottom of a model that is two high.
static void put_model(uint32_t left, uint32_t right) {
    put_chunk("SIZE", WORDS(2, 1, 2), NULL, NULL);
    put_chunk("XYZI", WORDS(2, VOXEL(0, 0, 0, left), VOXEL(1, 0, 0, right)), NULL, NULL);
}

static void put_transform(uint32_t id, uint32_t child, const char *key, const char *value) {
    put_chunk("nTRN", WORDS(id, 0, child, UINT32_MAX, id, 1, 1), key, value);
}

static void put_shape(uint32_t id, uint32_t model) {
    put_chunk("nSHP", WORDS(id, 0, 1, model, 0), NULL, NULL);
}

static void put_palette(uint32_t first, uint32_t second) {
    put_chunk("RGBA", (uint32_t[256]){first, second}, 256, NULL, NULL);
}

static const char *finish(const char *path) {
    memory_stream file = stream_from_bytes("VOX \x96\0\0\0MAIN\0\0\0\0", 16);
    stream_write(&file, &(uint32_t){(uint32_t)chunks.size}, 4);
    stream_write(&file, chunks.bytes, chunks.size);
    put_bytes(path, file.bytes, file.size);
    stream_free(&file);
    stream_free(&chunks);
    chunks = (memory_stream){0};
    return path;
}

// As the four bytes of a file's palette have it.
static uint32_t palette_entry(const memory_stream *file, uint32_t index) {
    uint32_t entry;
    memcpy(&entry, file->bytes + file->size - 1024 + (index - 1) * 4, 4);
    return entry;
}

Test(vox, a_model_keeps_its_indices_and_its_palette) {
    put_chunk("MATL", WORDS(1, 0), NULL, NULL);
    put_model(1, 2);
    put_model(3, 3); // The second frame of an animation.
    put_palette(0xFF102030, 0xFF405060);
    const wfc_grid *grid = read_grid(finish("a.vox"));
    assert_cells_are(grid, "1,2|0,0");
    cr_assert_eq(palette_entry(write_grid(grid, "b.vox"), 2), 0xFF405060);
    assert_same(read_grid("b.vox"), grid);
}

Test(vox, a_file_without_a_palette_has_the_default) {
    put_model(1, 2);
    const memory_stream *file = write_grid(read_grid(finish("a.vox")), "b.vox");
    static const uint32_t KNOWN[][2] = {{1, 0xFFFFFFFF},   {2, 0xFFCCFFFF},   {7, 0xFFFFCCFF},
                                        {215, 0xFF330000}, {216, 0xFF0000EE}, {228, 0xFF00BB00},
                                        {245, 0xFF110000}, {255, 0xFF111111}};
    for (size_t i = 0; i < sizeof KNOWN / sizeof *KNOWN; i++) {
        cr_assert_eq(palette_entry(file, KNOWN[i][0]), KNOWN[i][1]);
    }
}

Test(vox, a_scene_moves_turns_and_hides_its_models) {
    put_model(1, 2);
    put_model(3, 4);
    put_transform(0, 1, "_t", "-7 5 0");
    put_chunk("nGRP", WORDS(1, 0, 3, 2, 4, 7), NULL, NULL);
    put_transform(2, 3, "_t", "0 0 0");
    put_shape(3, 0);
    put_transform(4, 5, "_t", "3 1 1");
    put_transform(5, 6, "_r", "17"); // The model's x becomes y, and its y becomes -x.
    put_shape(6, 1);
    put_transform(7, 3, "_t", "90 0 0");
    put_chunk("LAYR", WORDS(7, 1), "_hidden", "1");
    assert_cells_are(read_grid(finish("a.vox")), "1,2,0,0/0,0,0,0|0,0,0,3/0,0,0,4|0,0,0,0/0,0,0,0");
}

// Adds words, and then texts, to the chunk that begins at `start`.
static void extend_chunk(size_t start, const uint32_t *words, uint32_t count, const char **texts) {
    stream_write(&chunks, words, count * 4);
    for (; *texts != NULL; texts++) {
        stream_write(&chunks, &(uint32_t){(uint32_t)strlen(*texts)}, 4);
        stream_write(&chunks, *texts, strlen(*texts));
    }
    memcpy(chunks.bytes + start + 4, &(uint32_t){(uint32_t)(chunks.size - start - 12)}, 4);
}

Test(vox, the_first_frame_is_the_one_with_the_lowest_number) {
    put_model(1, 2);
    put_model(3, 4);
    size_t start = chunks.size;
    put_chunk("nTRN", WORDS(0, 0, 1, UINT32_MAX, 0, 2, 1), "_f", "5");
    extend_chunk(start, WORDS(2), (const char *[]){"_f", "2", "_r", "20", NULL}); // Mirrored in x.
    start = chunks.size;
    put_chunk("nSHP", WORDS(1, 0, 2, 0, 1), "_f", "1");
    extend_chunk(start, WORDS(1, 0), (const char *[]){NULL});
    assert_cells_are(read_grid(finish("a.vox")), "4,3|0,0");
}

Test(vox, a_voxel_of_index_0_erases_nothing) {
    put_model(1, 2);
    put_model(0, 4);
    put_chunk("nGRP", WORDS(0, 0, 2, 1, 2), NULL, NULL);
    put_shape(1, 0);
    put_shape(2, 1);
    assert_cells_are(read_grid(finish("a.vox")), "1,4|0,0");
}

// Nodes 0 to `levels` - 1 each hold the next twice.
static void put_doublings(uint32_t levels) {
    for (uint32_t id = 0; id < levels; id++) {
        put_chunk("nGRP", WORDS(id, 0, 2, id + 1, id + 1), NULL, NULL);
    }
}

Test(vox, shared_nodes_count_each_time_toward_the_limits) {
    put_doublings(40);
    put_chunk("nGRP", WORDS(40, 0, 0), NULL, NULL);
    assert_refused(finish("a.vox"), WFC_OVER_LIMIT, "1048576 nodes");
    static uint32_t words[1 << 16] = {12, (1 << 15) - 2}; // Empty attributes.
    put_doublings(12);
    put_chunk("nGRP", words, 1 << 16, NULL, NULL);
    assert_refused(finish("a.vox"), WFC_OVER_LIMIT, "256 MiB");
    put_chunk("SIZE", WORDS(1, 1, 1), NULL, NULL);
    memcpy(words, (uint32_t[]){(1 << 16) - 1, 0}, 8);
    put_chunk("XYZI", words, 1 << 16, NULL, NULL);
    put_doublings(13);
    put_shape(13, 0);
    assert_refused(finish("a.vox"), WFC_OVER_LIMIT, "2^28 voxels");
}

Test(vox, a_long_side_is_split_between_models) {
    static const uint32_t SIZES[][3] = {{256, 2, 3}, {257, 3, 2}, {3, 600, 2}, {259, 2, 301}};
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_VOXELS});
    for (size_t n = 0; n < sizeof SIZES / sizeof *SIZES; n++) {
        wfc_grid *grid = grid_of(SIZES[n][0], SIZES[n][1], SIZES[n][2], NULL);
        for (uint32_t i = 0; i < cell_count(grid); i++) {
            wfc_grid_edit(grid)[i] = i % 3 == 0 ? 0 : i * 2654435761U >> 24;
        }
        write_grid(grid, "a.vox");
        assert_same(read_grid("a.vox"), grid);
    }
    assert_unwritable(grid_of(1, 1, 1, (uint32_t[]){256}), "a.vox", WFC_BAD_ARGUMENT, "256 is not");
}

Test(vox, tiles_keep_their_colors_when_their_palettes_differ) {
    put_model(1, 2);
    put_palette(0xFF0000AA, 0xFF0000BB);
    wfc_legend_tile tile = {sizeof tile, 1, .name = "first", .path = finish("first.vox"),
                            .transform = 0};
    ASSERT_OK(wfc_legend_add_tile(legend, &tile, &error));
    put_model(1, 2);
    put_palette(0xFF0000BB, 0xFF0000CC);
    tile = (wfc_legend_tile){sizeof tile, 2, .name = "second", .path = finish("second.vox"),
                             .transform = 2};
    ASSERT_OK(wfc_legend_add_tile(legend, &tile, &error));
    const wfc_grid *grid = grid_of(2, 1, 1, (uint32_t[]){1, 2});
    cr_assert_eq(palette_entry(write_grid(grid, "a.vox"), 3), 0xFF0000CC);
    assert_same(read_grid("a.vox"), grid);
    const wfc_grid *picture = draw(grid);
    open_desk();
    assert_cells_are(read_grid("a.vox"), "1,2,3,2|0,0,0,0");
    assert_same(draw(read_grid("a.vox")), picture);
}

Test(vox, colors_become_a_palette) {
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_COLORS});
    cr_assert_eq(palette_entry(write_grid(image_from_art("a.b|baa"), "a.vox"), 2), 0xFF000062);
    wfc_grid *many = grid_of(256, 1, 1, NULL);
    for (uint32_t i = 0; i < 256; i++) {
        wfc_grid_edit(many)[i] = i << 8 | 0xFF;
    }
    assert_unwritable(many, "b.vox", WFC_BAD_ARGUMENT, "255 colours");
    open_desk();
    assert_cells_are(read_grid("a.vox"), "1,0,2|2,1,1");
}

Test(vox, a_damaged_file_is_refused) {
    put_text("a.vox", "VOX is not what this is");
    assert_refused("a.vox", WFC_BAD_DATA, "a.vox: this is not a MagicaVoxel file");
    put_palette(1, 2);
    assert_refused(finish("a.vox"), WFC_BAD_DATA, "no model 0");
    put_chunk("XYZI", WORDS(0), NULL, NULL);
    assert_refused(finish("a.vox"), WFC_BAD_DATA, "0x0x0");
    put_chunk("SIZE", WORDS(1, 1, 1), NULL, NULL);
    put_chunk("XYZI", WORDS(1, VOXEL(0, 1, 0, 1)), NULL, NULL);
    assert_refused(finish("a.vox"), WFC_BAD_DATA, "voxel (0, 1, 0) lies outside");
    put_chunk("SIZE", WORDS(1, 1, 1), NULL, NULL);
    put_chunk("XYZI", WORDS(1U << 30), NULL, NULL);
    assert_refused(finish("a.vox"), WFC_BAD_DATA, "XYZI chunk ends too soon");
}

Test(vox, a_bad_scene_is_refused) {
    put_transform(0, 0, "_t", "1 1 1");
    assert_refused(finish("a.vox"), WFC_OVER_LIMIT, "64 deep");
    put_transform(0, 9, "_t", "1 1 1");
    assert_refused(finish("a.vox"), WFC_BAD_DATA, "no node 9");
    put_shape(0, 0);
    put_shape(0, 0);
    assert_refused(finish("a.vox"), WFC_BAD_DATA, "two nodes numbered 0");
    put_chunk("nGRP", WORDS(0, 0, 0), NULL, NULL);
    assert_refused(finish("a.vox"), WFC_BAD_DATA, "shows no model");
    put_transform(0, 1, "_r", "5");
    assert_refused(finish("a.vox"), WFC_BAD_DATA, "bad turn");
    put_model(1, 1);
    put_chunk("nGRP", WORDS(0, 0, 2, 1, 2), NULL, NULL);
    put_transform(1, 2, "_t", "2000000000 2000000000 2000000000");
    put_shape(2, 0);
    assert_refused(finish("a.vox"), WFC_OVER_LIMIT, "limit");
}

Test(vox, every_cut_is_refused_and_no_changed_byte_does_harm) {
    new_legend((wfc_legend_options){.kind = WFC_LEGEND_VOXELS});
    const memory_stream *file = write_grid(grid_of(257, 1, 1, (uint32_t[257]){1, 2}), "whole.vox");
    for (size_t i = 0; i < file->size - 1024; i++) {
        put_bytes("a.vox", file->bytes, i);
        assert_refused("a.vox", WFC_BAD_DATA, "a.vox: ");
        file->bytes[i] ^= 0x43;
        wfc_grid *grid;
        wfc_status status = wfc_legend_read_grid(legend, "whole.vox", &grid, NULL);
        cr_assert(status == WFC_OK || status == WFC_BAD_DATA || status == WFC_OVER_LIMIT);
        wfc_grid_destroy(grid);
        file->bytes[i] ^= 0x43;
    }
}
