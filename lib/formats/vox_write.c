// A grid as a MagicaVoxel file: one model, or a scene of blocks if a side is too long for one.
#include "formats/vox.h"

#include <stdio.h>
#include <string.h>

// The format counts bytes in 31 bits, and a voxel takes four.
enum { MAX_VOXELS = 500000000, MAX_BLOCKS = 65536 };

typedef struct vox_block {
    uint32_t start[3], size[3];
    uint32_t voxel_count;
    char position[64]; // Of its centre in the scene.
} vox_block;

typedef struct vox_writer {
    const write_job *job;
    vox_block *blocks;
    uint32_t block_count;
    palette table;       // For values that have colours and no palette index.
    sink *output;        // NULL while bytes are only counted.
    uint32_t byte_count; // So far.
} vox_writer;

static void measure(const write_job *job, uint64_t *size, uint64_t *blocks) {
    view shape = cell_shape(job->legend);
    size[0] = (uint64_t)job->cells.width * shape.width;
    size[1] = (uint64_t)job->cells.height * shape.height;
    size[2] = (uint64_t)job->cells.depth * shape.depth;
    for (uint32_t i = 0; i < 3; i++) {
        blocks[i] = (size[i] + VOX_MAX_SIDE - 1) / VOX_MAX_SIDE;
    }
}

wfc_status wfci_check_vox(const write_job *job) {
    if (job->legend->kind == WFC_LEGEND_TILED) {
        return FAIL(job->error, WFC_BAD_ARGUMENT, "a Tiled map has no voxels: try .tmx or .png");
    }
    uint64_t size[3];
    uint64_t blocks[3];
    measure(job, size, blocks);
    if (size[0] > MAX_VOXELS / size[1] / size[2] ||
        blocks[0] * blocks[1] * blocks[2] > MAX_BLOCKS) {
        return FAIL(
            job->error, WFC_OVER_LIMIT, "%llux%llux%llu voxels are too many for a .vox file",
            (unsigned long long)size[0], (unsigned long long)size[1], (unsigned long long)size[2]);
    }
    return WFC_OK;
}

static void put_bytes(vox_writer *writer, const void *bytes, size_t size) {
    writer->byte_count += (uint32_t)size;
    if (writer->output != NULL) {
        wfci_put(writer->output, bytes, size);
    }
}

static void to_little_endian(uint32_t word, uint8_t *bytes) {
    for (uint32_t i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(word >> 8 * i);
    }
}

static void put_word(vox_writer *writer, uint32_t word) {
    uint8_t bytes[4];
    to_little_endian(word, bytes);
    put_bytes(writer, bytes, sizeof bytes);
}

// A chunk that has no children, and whose content is these words and then `more` bytes.
static void put_chunk(vox_writer *writer, const char *name, const uint32_t *words, uint32_t count,
                      uint32_t more) {
    put_bytes(writer, name, 4);
    put_word(writer, count * 4 + more);
    put_word(writer, 0);
    for (uint32_t i = 0; i < count; i++) {
        put_word(writer, words[i]);
    }
}

// Turns voxels into indices of the file's palette.
static wfc_status index_voxels(vox_writer *writer, uint32_t *voxels, uint32_t count) {
    wfc_error *error = writer->job->error;
    for (uint32_t i = 0; i < count && !writer->job->legend->has_voxels; i++) {
        if (!palette_add(&writer->table, voxels[i])) {
            return FAIL(error, WFC_BAD_ARGUMENT, "a .vox file holds at most 255 colours");
        }
        voxels[i] = palette_index(&writer->table, voxels[i]);
    }
    uint32_t highest = 0;
    for (uint32_t i = 0; i < count; i++) {
        highest = MAX(highest, voxels[i]);
    }
    return highest < PALETTE_SIZE
               ? WFC_OK
               : FAIL(error, WFC_BAD_ARGUMENT, "%u is not a palette index", highest);
}

// Counts a block's voxels before there is an output, and writes them once there is.
static wfc_status walk_voxels(vox_writer *writer, vox_block *block) {
    const uint32_t *start = block->start;
    uint32_t width = block->size[0];
    for (uint32_t row = 0; row < block->size[1] * block->size[2]; row++) {
        uint32_t y = row % block->size[1];
        uint32_t z = row / block->size[1];
        uint32_t indices[VOX_MAX_SIDE];
        wfci_list_voxels(writer->job, start[0], start[1] + y, start[2] + z, width, indices);
        TRY(index_voxels(writer, indices, width));
        uint8_t voxels[VOX_MAX_SIDE][4];
        uint32_t count = 0;
        for (uint32_t x = 0; x < width; x++) {
            to_little_endian(x | y << 8 | z << 16 | indices[x] << 24, voxels[count]);
            count += indices[x] != 0;
        }
        block->voxel_count += writer->output == NULL ? count : 0;
        put_bytes(writer, voxels, (size_t)count * 4);
    }
    return WFC_OK;
}

static void put_transform(vox_writer *writer, uint32_t id, uint32_t layer, const char *position) {
    // No attributes, the child, a reserved word, the layer, and one frame with one attribute.
    uint32_t words[] = {id, 0, id + 1, UINT32_MAX, layer, 1, 1, 2};
    uint32_t length = (uint32_t)strlen(position);
    put_chunk(writer, "nTRN", words, COUNT_OF(words), 2 + 4 + length);
    put_bytes(writer, "_t", 2);
    put_word(writer, length);
    put_bytes(writer, position, length);
}

// A transform above a group, which has a transform above a shape for each block.
static void put_scene(vox_writer *writer) {
    uint32_t count = writer->block_count;
    put_transform(writer, 0, UINT32_MAX, "0 0 0");
    put_chunk(writer, "nGRP", (uint32_t[]){1, 0, count}, 3, count * 4);
    for (uint32_t i = 0; i < count; i++) {
        put_word(writer, 2 + 2 * i);
    }
    for (uint32_t i = 0; i < count; i++) {
        put_transform(writer, 2 + 2 * i, 0, writer->blocks[i].position);
        put_chunk(writer, "nSHP", (uint32_t[]){3 + 2 * i, 0, 1, i, 0}, 5, 0);
    }
    put_chunk(writer, "LAYR", (uint32_t[]){0, 0, UINT32_MAX}, 3, 0);
}

static wfc_status put_content(vox_writer *writer) {
    for (uint32_t i = 0; i < writer->block_count; i++) {
        vox_block *block = &writer->blocks[i];
        put_chunk(writer, "SIZE", block->size, 3, 0);
        put_chunk(writer, "XYZI", &block->voxel_count, 1, block->voxel_count * 4);
        TRY(walk_voxels(writer, block));
    }
    if (writer->block_count > 1) {
        put_scene(writer);
    }
    const wfc_legend *legend = writer->job->legend;
    const uint32_t *colors = legend->has_voxels ? legend->voxel_colors : writer->table.colors;
    uint8_t entries[PALETTE_SIZE][4];
    for (uint32_t i = 0; i < PALETTE_SIZE; i++) {
        color_to_bytes(colors[(i + 1) % PALETTE_SIZE], entries[i]);
    }
    put_chunk(writer, "RGBA", NULL, 0, sizeof entries);
    put_bytes(writer, entries, sizeof entries);
    return WFC_OK;
}

static vox_block plan_block(const uint64_t *size, const uint64_t *blocks, uint64_t number) {
    vox_block block = {0};
    long long centre[3];
    for (uint32_t i = 0; i < 3; number /= blocks[i++]) {
        block.start[i] = (uint32_t)(number % blocks[i]) * VOX_MAX_SIDE;
        block.size[i] = MIN(VOX_MAX_SIDE, (uint32_t)size[i] - block.start[i]);
        // The editor's world is bounded around its origin, so the scene stands on the middle.
        centre[i] =
            (long long)block.start[i] + block.size[i] / 2 - (i < 2 ? (long long)size[i] / 2 : 0);
    }
    (void)snprintf(block.position, sizeof block.position, "%lld %lld %lld", centre[0], centre[1],
                   centre[2]);
    return block;
}

wfc_status wfci_write_vox(const write_job *job) {
    uint64_t size[3];
    uint64_t blocks[3];
    measure(job, size, blocks);
    heap *memory = &job->output->memory;
    vox_writer writer = {.job = job, .block_count = (uint32_t)(blocks[0] * blocks[1] * blocks[2])};
    writer.blocks = wfci_allocate(memory, writer.block_count, sizeof *writer.blocks);
    if (writer.blocks == NULL) {
        return out_of_memory(memory, job->error);
    }
    for (uint32_t i = 0; i < writer.block_count; i++) {
        writer.blocks[i] = plan_block(size, blocks, i);
    }
    palette_add(&writer.table, 0);
    // The header states the size of all that follows, so a first pass only counts.
    TRY(put_content(&writer));
    uint32_t content_size = writer.byte_count;
    writer.output = job->output;
    put_bytes(&writer, "VOX \x96\0\0\0MAIN\0\0\0\0", 16);
    put_word(&writer, content_size);
    return put_content(&writer);
}
