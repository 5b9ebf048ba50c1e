#include "formats/vox_scene.h"

#include "formats/scan.h"
#include "formats/vox.h"

#include <string.h>

enum { MAX_SCENE_DEPTH = 64, MAX_SCENE_VISITS = 1 << 20, LONGEST_ATTRIBUTE = 63 };

// Reading past its end gives zeros and marks it, so that one check after many reads is enough.
typedef struct bytes_left {
    const uint8_t *next;
    size_t size;
    bool ran_out;
} bytes_left;

typedef struct vox_chunk {
    const uint8_t *name;
    bytes_left content;
} vox_chunk;

typedef struct vox_parser {
    heap *memory;
    wfc_error *error;
    vox_scene *scene;
    vox_model *models;
    vox_chunk *nodes; // Each begins after its id.
    uint32_t model_count, node_count;
    lookup by_id, hidden_layers;
    uint32_t size[3]; // Of the next model.
    uint64_t visits, visited_bytes, voxel_count;
} vox_parser;

static bytes_left take_bytes(bytes_left *rest, uint64_t size) {
    rest->ran_out |= size > rest->size;
    bytes_left taken = {rest->next, rest->ran_out ? 0 : (size_t)size, rest->ran_out};
    rest->next += taken.size;
    rest->size -= taken.size;
    return taken;
}

static uint32_t take_number(bytes_left *rest) {
    bytes_left taken = take_bytes(rest, 4);
    return taken.ran_out ? 0 : little_endian(taken.next);
}

// Moves past a dictionary. Copies the value of `key`, or nothing, to `value`.
static void take_dictionary(bytes_left *rest, const char *key, char value[LONGEST_ATTRIBUTE + 1]) {
    memset(value, 0, LONGEST_ATTRIBUTE + 1);
    for (uint32_t count = take_number(rest); count > 0 && !rest->ran_out; count--) {
        bytes_left name = take_bytes(rest, take_number(rest));
        bytes_left text = take_bytes(rest, take_number(rest));
        if (name.size == strlen(key) && memcmp(name.next, key, name.size) == 0) {
            memcpy(value, text.next, MIN(text.size, LONGEST_ATTRIBUTE));
        }
    }
}

static bool take_is_hidden(bytes_left *rest) {
    char flag[LONGEST_ATTRIBUTE + 1];
    take_dictionary(rest, "_hidden", flag);
    return flag[0] == '1';
}

// Moves past a list of frames, each `head` bytes and a dictionary. Gives the one with the lowest
// number, which need not come first, or no bytes if there is none.
static bytes_left take_first_frame(bytes_left *rest, uint32_t head) {
    bytes_left first = {0};
    int64_t least = INT64_MAX;
    for (uint32_t count = take_number(rest); count > 0 && !rest->ran_out; count--) {
        bytes_left frame = *rest;
        take_bytes(rest, head);
        char text[LONGEST_ATTRIBUTE + 1];
        take_dictionary(rest, "_f", text);
        int64_t number;
        number = wfci_scan_integer(text, INT32_MIN, INT32_MAX, &number) ? number : 0;
        if (number < least) {
            least = number;
            first = frame;
        }
    }
    return first;
}

static bool is_named(const vox_chunk *chunk, const char *name) {
    return memcmp(chunk->name, name, 4) == 0;
}

static wfc_status add_model(vox_parser *parser, bytes_left *content) {
    vox_model model = {
        {parser->size[0], parser->size[1], parser->size[2]}, NULL, take_number(content)};
    model.voxels = take_bytes(content, (uint64_t)model.voxel_count * 4).next;
    for (uint32_t i = 0; i < 3; i++) {
        if (model.size[i] == 0 || model.size[i] > VOX_MAX_SIDE) {
            return FAIL(parser->error, WFC_BAD_DATA,
                        "model %u is %ux%ux%u: each side must be from 1 to 256",
                        parser->model_count, model.size[0], model.size[1], model.size[2]);
        }
    }
    if (!wfci_reserve(parser->memory, &parser->models, parser->model_count + 1, sizeof model)) {
        return out_of_memory(parser->memory, parser->error);
    }
    parser->models[parser->model_count++] = model;
    return WFC_OK;
}

static wfc_status add_node(vox_parser *parser, vox_chunk *chunk) {
    if (!wfci_reserve(parser->memory, &parser->nodes, parser->node_count + 1, sizeof *chunk) ||
        !wfci_lookup_reserve(parser->memory, &parser->by_id, 1)) {
        return out_of_memory(parser->memory, parser->error);
    }
    uint32_t id = take_number(&chunk->content);
    if (lookup_number(&parser->by_id, id) != NOT_FOUND) {
        return FAIL(parser->error, WFC_BAD_DATA, "the scene has two nodes numbered %u", id);
    }
    wfci_lookup_add(&parser->by_id, hash_number(id), parser->node_count);
    parser->nodes[parser->node_count++] = *chunk;
    return WFC_OK;
}

static wfc_status add_layer(vox_parser *parser, bytes_left *content) {
    uint32_t id = take_number(content);
    if (take_is_hidden(content) && lookup_number(&parser->hidden_layers, id) == NOT_FOUND) {
        if (!wfci_lookup_reserve(parser->memory, &parser->hidden_layers, 1)) {
            return out_of_memory(parser->memory, parser->error);
        }
        wfci_lookup_add(&parser->hidden_layers, hash_number(id), 0);
    }
    return WFC_OK;
}

static wfc_status add_chunk(vox_parser *parser, vox_chunk *chunk) {
    if (is_named(chunk, "SIZE")) {
        for (uint32_t i = 0; i < 3; i++) {
            parser->size[i] = take_number(&chunk->content);
        }
    } else if (is_named(chunk, "XYZI")) {
        TRY(add_model(parser, &chunk->content));
    } else if (is_named(chunk, "RGBA")) {
        parser->scene->palette = take_bytes(&chunk->content, (PALETTE_SIZE - 1) * 4).next;
    } else if (is_named(chunk, "nTRN") || is_named(chunk, "nGRP") || is_named(chunk, "nSHP")) {
        TRY(add_node(parser, chunk));
    } else if (is_named(chunk, "LAYR")) {
        TRY(add_layer(parser, &chunk->content));
    }
    if (chunk->content.ran_out) {
        return FAIL(parser->error, WFC_BAD_DATA, "a %.4s chunk ends too soon",
                    (const char *)chunk->name);
    }
    return WFC_OK;
}

static wfc_status take_chunk(bytes_left *rest, vox_chunk *chunk, bytes_left *children,
                             wfc_error *error) {
    chunk->name = take_bytes(rest, 4).next;
    uint32_t content_size = take_number(rest);
    uint32_t children_size = take_number(rest);
    chunk->content = take_bytes(rest, content_size);
    *children = take_bytes(rest, children_size);
    return rest->ran_out ? FAIL(error, WFC_BAD_DATA, "the file ends too soon") : WFC_OK;
}

// The pose in the dictionary of a transform's frame.
static bool read_pose(bytes_left frame, vox_pose *pose) {
    char text[LONGEST_ATTRIBUTE + 1];
    bytes_left again = frame;
    take_dictionary(&again, "_r", text);
    int64_t bits = 4; // No turn.
    bool is_valid = text[0] == '\0' || wfci_scan_integer(text, 0, 127, &bits);
    uint32_t first = (uint32_t)bits & 3;
    uint32_t second = (uint32_t)bits >> 2 & 3;
    *pose = (vox_pose){.axis = {first, second, 3 - first - second}};
    take_dictionary(&frame, "_t", text);
    bool has_shift = text[0] != '\0';
    char *word = text;
    for (uint32_t i = 0; i < 3; i++) {
        pose->sign[i] = ((uint32_t)bits >> (4 + i) & 1) != 0 ? -1 : 1;
        char *end = word + strcspn(word, " ");
        char *next = end + (*end == ' ');
        *end = '\0';
        is_valid &= !has_shift || wfci_scan_integer(word, INT32_MIN, INT32_MAX, &pose->shift[i]);
        word = next;
    }
    return is_valid && first < 3 && second < 3 && first != second;
}

static vox_pose combine_poses(const vox_pose *outer, const vox_pose *inner) {
    vox_pose both;
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t middle = outer->axis[i];
        both.axis[i] = inner->axis[middle];
        both.sign[i] = outer->sign[i] * inner->sign[middle];
        both.shift[i] = outer->shift[i] + outer->sign[i] * inner->shift[middle];
    }
    return both;
}

static wfc_status place_model(vox_parser *parser, uint32_t model, const vox_pose *pose) {
    vox_scene *scene = parser->scene;
    if (model >= parser->model_count) {
        return FAIL(parser->error, WFC_BAD_DATA, "there is no model %u", model);
    }
    parser->voxel_count += parser->models[model].voxel_count;
    if (parser->voxel_count > WFC_MAX_FILE_CELLS) {
        return FAIL(parser->error, WFC_OVER_LIMIT, "the scene has more than 2^28 voxels");
    }
    if (!wfci_reserve(parser->memory, &scene->instances, scene->instance_count + 1,
                      sizeof *scene->instances)) {
        return out_of_memory(parser->memory, parser->error);
    }
    scene->instances[scene->instance_count++] = (vox_instance){parser->models[model], *pose};
    return WFC_OK;
}

// A node that several parents share is visited once for each, and counts each time.
static wfc_status find_node(vox_parser *parser, uint32_t id, uint32_t depth, vox_chunk *node) {
    uint32_t position = lookup_number(&parser->by_id, id);
    if (position == NOT_FOUND) {
        return FAIL(parser->error, WFC_BAD_DATA, "the scene has no node %u", id);
    }
    *node = parser->nodes[position];
    parser->visited_bytes += node->content.size;
    if (depth >= MAX_SCENE_DEPTH || ++parser->visits > MAX_SCENE_VISITS ||
        parser->visited_bytes > WFC_MAX_FILE_SIZE) {
        return FAIL(parser->error, WFC_OVER_LIMIT,
                    "the scene is past the limit of %d nodes in 256 MiB, nested %d deep",
                    MAX_SCENE_VISITS, MAX_SCENE_DEPTH);
    }
    return WFC_OK;
}

static wfc_status visit_node(vox_parser *parser, uint32_t id, const vox_pose *pose,
                             uint32_t depth) {
    vox_chunk node;
    TRY(find_node(parser, id, depth, &node));
    bytes_left *rest = &node.content;
    bool is_hidden = take_is_hidden(rest);
    bytes_left children; // Of a shape: its model.
    bytes_left frame = {0};
    if (is_named(&node, "nTRN")) {
        children = take_bytes(rest, 4);
        take_number(rest);
        is_hidden |= lookup_number(&parser->hidden_layers, take_number(rest)) != NOT_FOUND;
        frame = take_first_frame(rest, 0);
    } else if (is_named(&node, "nGRP")) {
        children = take_bytes(rest, (uint64_t)take_number(rest) * 4);
    } else {
        children = take_first_frame(rest, 4);
    }
    if (rest->ran_out) {
        return FAIL(parser->error, WFC_BAD_DATA, "node %u ends too soon", id);
    }
    vox_pose inner = *pose;
    if (frame.size > 0) {
        vox_pose own;
        if (!read_pose(frame, &own)) {
            return FAIL(parser->error, WFC_BAD_DATA, "node %u has a bad turn or position", id);
        }
        inner = combine_poses(pose, &own);
    }
    while (!is_hidden && children.size > 0) {
        if (is_named(&node, "nSHP")) {
            return place_model(parser, take_number(&children), pose);
        }
        TRY(visit_node(parser, take_number(&children), &inner, depth + 1));
    }
    return WFC_OK;
}

wfc_status wfci_parse_vox(heap *memory, const document *file, vox_scene *scene, wfc_error *error) {
    *scene = (vox_scene){0};
    if (file->size < 12 || memcmp(file->bytes, "VOX ", 4) != 0 ||
        memcmp(file->bytes + 8, "MAIN", 4) != 0) {
        return FAIL(error, WFC_BAD_DATA, "this is not a MagicaVoxel file");
    }
    vox_parser parser = {.memory = memory, .error = error, .scene = scene};
    bytes_left whole = {(const uint8_t *)file->bytes + 8, file->size - 8, false};
    vox_chunk chunk;
    bytes_left chunks;
    TRY(take_chunk(&whole, &chunk, &chunks, error));
    while (chunks.size > 0) {
        bytes_left unused;
        TRY(take_chunk(&chunks, &chunk, &unused, error));
        TRY(add_chunk(&parser, &chunk));
    }
    // Without a scene, several models are the frames of an animation.
    static const vox_pose UNMOVED = {{0, 1, 2}, {1, 1, 1}, {0, 0, 0}};
    TRY(parser.node_count == 0 ? place_model(&parser, 0, &UNMOVED)
                               : visit_node(&parser, 0, &UNMOVED, 0));
    return scene->instance_count > 0 ? WFC_OK
                                     : FAIL(error, WFC_BAD_DATA, "the scene shows no model");
}
