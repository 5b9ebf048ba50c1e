// The saved model, as docs/models.md lays it out. One function walks the format for both saving and
// loading, so the two cannot drift apart.
#include "model/overlapping.h"
#include "model/sides.h"
#include "model/validate.h"

enum { FORMAT_VERSION = 1, BUFFER_SIZE = 16384, WORD_SIZE = 4, BATCH = 65536 };

// Fowler, Noll and Vo's 64-bit FNV-1a.
#define FNV_BASIS 0xCBF29CE484222325U
#define FNV_PRIME 0x100000001B3U

// Bytes on their way out or in. After a failure, every call does nothing.
typedef struct archive {
    wfc_write_fn write; // NULL when loading.
    wfc_read_fn read;
    void *user;
    heap *memory; // When loading, where arrays come from.
    wfc_status status;
    wfc_error *error;
    uint64_t checksum; // Of every byte so far.
    uint64_t owed;     // Bytes that are known to follow, so that no read goes past the model.
    size_t position, end;
    unsigned char buffer[BUFFER_SIZE];
} archive;

typedef struct load_request {
    wfc_read_fn read;
    void *user;
} load_request;

// The counts that a model's own fields do not hold as they are.
typedef struct header {
    uint32_t axis_count, pattern_size, turns_over;
} header;

// The pairs along an axis that overrule the keys: a state, and in the upper half the one forward.
typedef struct listed_pairs {
    uint32_t *pairs;
    uint32_t count;
} listed_pairs;

static void flush(archive *file) {
    if (file->status == WFC_OK && file->write(file->user, file->buffer, file->position) != 0) {
        file->status = FAIL(file->error, WFC_IO_FAILED, "the saved model could not be written");
    }
    file->position = 0;
}

static void refill(archive *file) {
    size_t wanted = (size_t)MIN(file->owed, BUFFER_SIZE);
    int64_t size = file->read(file->user, file->buffer, wanted);
    if (size < 0 || (uint64_t)size > wanted) {
        file->status = FAIL(file->error, WFC_IO_FAILED, "the saved model could not be read");
    } else if (size == 0) {
        file->status = FAIL(file->error, WFC_BAD_DATA, "the saved model is cut short");
    } else {
        file->position = 0;
        file->end = (size_t)size;
        file->owed -= (uint64_t)size;
    }
}

// Says that at least this many more bytes are about to be moved.
static void expect(archive *file, uint64_t size) {
    size_t held = file->end - file->position;
    file->owed = MAX(file->owed, size - MIN(size, held));
}

// Saving takes the byte, and loading ignores it. Both return the byte that was moved.
static inline uint8_t move_byte(archive *file, uint8_t byte) {
    if (file->position == file->end && file->status == WFC_OK) {
        (file->write != NULL ? flush : refill)(file);
    }
    if (file->status != WFC_OK) {
        return 0;
    }
    if (file->write != NULL) {
        file->buffer[file->position] = byte;
    }
    byte = file->buffer[file->position++];
    file->checksum = (file->checksum ^ byte) * FNV_PRIME;
    return byte;
}

// Little-endian.
static inline uint64_t move_number(archive *file, uint64_t number, uint32_t size) {
    uint64_t moved = 0;
    expect(file, size);
    for (uint32_t shift = 0; shift < 8 * size; shift += 8) {
        moved |= (uint64_t)move_byte(file, (uint8_t)(number >> shift)) << shift;
    }
    return moved;
}

// A model that is being saved is shared between threads, so only loading stores anything.
#define MOVE(file, type, field)                                                                    \
    do {                                                                                           \
        type moved = (type)move_number(file, (file)->write ? (uint64_t)(field) : 0, sizeof(type)); \
        if ((file)->write == NULL) {                                                               \
            (field) = moved;                                                                       \
        }                                                                                          \
    } while (0)

// Makes room for the next items when loading. False if there is nothing more to do. Arrays grow as
// their bytes arrive, so a count that lies costs little memory.
static bool has_room(archive *file, void *array_pointer, size_t index, size_t count, size_t size) {
    if (file->write == NULL && file->status == WFC_OK && index % BATCH == 0 &&
        !wfci_reserve(file->memory, array_pointer, MIN(count, index + BATCH), size)) {
        file->status = out_of_memory(file->memory, file->error);
    }
    return index < count && file->status == WFC_OK;
}

static void move_words(archive *file, uint32_t **words, uint32_t count) {
    expect(file, (uint64_t)count * WORD_SIZE);
    for (size_t i = 0; has_room(file, words, i, count, sizeof **words); i++) {
        MOVE(file, uint32_t, (*words)[i]);
    }
}

static void move_checksum(archive *file) {
    uint64_t expected = file->checksum;
    if (move_number(file, expected, sizeof expected) != expected && file->status == WFC_OK) {
        file->status =
            FAIL(file->error, WFC_BAD_DATA, "the saved model is damaged: wrong checksum");
    }
}

static void move_header(archive *file, wfc_model *model, header *counts) {
    static const uint64_t SIGNATURE = 0x0A1A0A0D43465789; // "\x89WFC\r\n\x1A\n"
    if (move_number(file, SIGNATURE, sizeof SIGNATURE) != SIGNATURE && file->status == WFC_OK) {
        file->status = FAIL(file->error, WFC_BAD_DATA, "this is not a saved model");
    }
    uint32_t version = (uint32_t)move_number(file, FORMAT_VERSION, WORD_SIZE);
    if (version != FORMAT_VERSION && file->status == WFC_OK) {
        file->status = FAIL(file->error, WFC_BAD_DATA,
                            "the saved model has format version %u, and libwfc %s reads up to %d: "
                            "it is newer, or damaged",
                            version, WFC_PROJECT_VERSION, FORMAT_VERSION);
    }
    uint32_t *fields[] = {&model->lattice,     &counts->axis_count, &counts->pattern_size,
                          &counts->turns_over, &model->state_count, &model->names_size};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        MOVE(file, uint32_t, *fields[i]);
    }
    move_checksum(file);
}

// The neighbours for which a state's side overrules its key.
static span_range overruled(const wfc_model *model, uint32_t state, uint32_t direction) {
    span_range own = own_spans(model, side_of(model, state, direction));
    bool is_of_key = *key_of(model, state, direction) != NO_KEY && base_of(own) == NO_SIDE;
    return is_of_key ? (span_range){0} : own;
}

static void save_pairs(archive *file, const wfc_model *model, uint32_t direction) {
    uint32_t count = 0;
    for (uint32_t state = 0; state < model->state_count; state++) {
        for (span_range left = overruled(model, state, direction); left.next != left.end;) {
            count += count_bits(left.next++->bits);
        }
    }
    move_number(file, count, WORD_SIZE);
    for (uint32_t state = 0; state < model->state_count; state++) {
        span_range left = overruled(model, state, direction);
        for (; left.next != left.end; left.next++) {
            FOR_EACH_BIT (bit, &left.next->bits, 1) {
                move_number(file, (left.next->word * 64 + bit) << 16 | state, WORD_SIZE);
            }
        }
    }
}

// Keys and pairs are as small as the rules were, and cannot say that one state allows another which
// does not allow it.
static void move_joints(archive *file, wfc_model *model, listed_pairs *by_axis) {
    move_words(file, &model->keys, model->state_count * model->direction_count);
    for (uint32_t axis = 0; 2 * axis < model->direction_count; axis++) {
        if (file->write != NULL) {
            save_pairs(file, model, 2 * axis);
        } else {
            by_axis[axis].count = (uint32_t)move_number(file, 0, WORD_SIZE);
            move_words(file, &by_axis[axis].pairs, by_axis[axis].count);
        }
    }
}

static void move_tiles(archive *file, wfc_model *model) {
    uint32_t count = model->state_count;
    expect(file, (uint64_t)count * 2 * WORD_SIZE + model->names_size);
    for (size_t i = 0; has_room(file, &model->labels, i, count, sizeof(tile_label)); i++) {
        MOVE(file, uint32_t, model->labels[i].name);
        MOVE(file, uint32_t, model->labels[i].variant);
    }
    for (size_t i = 0; has_room(file, &model->names, i, model->names_size, 1); i++) {
        MOVE(file, uint8_t, ((uint8_t *)model->names)[i]);
    }
}

// Only loading needs `by_axis`.
static void move_body(archive *file, wfc_model *model, listed_pairs *by_axis) {
    move_words(file, &model->values, model->state_count * model_volume(model));
    move_words(file, &model->weights, model->state_count);
    move_words(file, &model->levels, model->state_count);
    // Larger patterns imply their keys.
    if (model_volume(model) == 1) {
        move_joints(file, model, by_axis);
    }
    if (model->names_size > 0) {
        move_tiles(file, model);
    }
    move_checksum(file);
}

wfc_status wfc_model_save(const wfc_model *model, wfc_write_fn write, void *user,
                          wfc_error *error) {
    REQUIRE(model, error);
    REQUIRE(write, error);
    archive file = {
        .write = write, .user = user, .error = error, .checksum = FNV_BASIS, .end = BUFFER_SIZE};
    header counts = {.axis_count = wfc_model_axis_count(model),
                     .pattern_size = wfc_model_pattern_size(model),
                     .turns_over = model->turns_over};
    move_header(&file, (wfc_model *)model, &counts);
    move_body(&file, (wfc_model *)model, NULL);
    flush(&file);
    return file.status;
}

// Sets the draft's shape from a header, unless no model could have that header.
static bool accept_header(wfc_model *draft, const header *counts) {
    uint32_t lattice = draft->lattice;
    bool has_patterns = lattice == WFC_LATTICE_SQUARE || lattice == WFC_LATTICE_CUBIC;
    if (lattice == WFC_LATTICE_AUTO || lattice > WFC_LATTICE_GRAPH || counts->turns_over > 1 ||
        counts->axis_count == 0 || counts->axis_count > WFC_MAX_AXES || counts->pattern_size == 0 ||
        counts->pattern_size > (has_patterns ? WFC_MAX_PATTERN_SIZE : 1)) {
        return false;
    }
    wfci_draft_shape(draft, lattice, counts->axis_count, counts->pattern_size);
    draft->turns_over = counts->turns_over == 1;
    return draft->direction_count == 2 * counts->axis_count && draft->state_count > 0 &&
           draft->state_count <= state_limit(draft) &&
           (counts->pattern_size == 1 || draft->names_size == 0);
}

static wfc_status join_listed(wfc_model *draft, const listed_pairs *by_axis, wfc_error *error) {
    joints found = {0};
    uint32_t room = MAX_PAIRS;
    for (uint32_t axis = 0; 2 * axis < draft->direction_count; axis++) {
        for (uint32_t i = 0; i < by_axis[axis].count; i++) {
            uint32_t state = by_axis[axis].pairs[i] & UINT16_MAX;
            uint32_t neighbor = by_axis[axis].pairs[i] >> 16;
            if (MAX(state, neighbor) >= draft->state_count || room-- == 0) {
                return inconsistent("pairs", error);
            }
            bool is_forbidden = keys_match(draft, state, 2 * axis, neighbor);
            TRY(wfci_pairs_add(&draft->memory, is_forbidden ? found.forbidden : found.allowed,
                               state, 2 * axis, neighbor, error));
        }
        wfci_release(&draft->memory, by_axis[axis].pairs);
    }
    return wfci_sides_join(draft, &found, error);
}

static wfc_status load(wfc_model *draft, const void *source, wfc_error *error) {
    const load_request *request = source;
    archive file = {.read = request->read,
                    .user = request->user,
                    .memory = &draft->memory,
                    .error = error,
                    .checksum = FNV_BASIS};
    header counts = {0};
    move_header(&file, draft, &counts);
    TRY(file.status);
    if (!accept_header(draft, &counts)) {
        return inconsistent("header", error);
    }
    listed_pairs by_axis[WFC_MAX_AXES] = {0};
    move_body(&file, draft, by_axis);
    TRY(file.status);
    TRY(wfci_validate_states(draft, error));
    return counts.pattern_size == 1 ? join_listed(draft, by_axis, error)
                                    : wfci_join_overlaps(draft, error);
}

wfc_status wfc_model_load(wfc_read_fn read, void *user, const wfc_allocator *allocator,
                          wfc_model **model, wfc_error *error) {
    REQUIRE(model, error);
    *model = NULL;
    REQUIRE(read, error);
    return wfci_model_make(load, &(load_request){read, user}, allocator, model, error);
}
