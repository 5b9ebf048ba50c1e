// Batch files, as docs/command.md describes them.
#include "formats/scan.h"
#include "formats/xml.h"

#include <stdio.h>
#include <string.h>

enum { DEFAULT_SIDE = 48, DEFAULT_TILED_SIDE = 24, DEFAULT_PATTERN_SIZE = 3, DEFAULT_COUNT = 2 };

#define JOB_ATTRIBUTES                                                                             \
    "name size width height periodic ground N periodicInput symmetry heuristic screenshots seed "  \
    "limit blackBackground subset textOutput"

typedef struct entry {
    const xml_element *element;
    const char *path;
} entry;

struct wfc_batch {
    heap memory;
    entry *entries;
    uint32_t count;
};

static bool is_tiled(const xml_element *element) {
    return wfci_xml_is(element, "simpletiled");
}

static char *input_path(heap *memory, const xml_element *element) {
    const char *name = wfci_xml_text(element, "name", "");
    size_t size = strlen(name) + sizeof "tilesets/.xml";
    char *reference = wfci_allocate(memory, size, 1);
    if (reference == NULL) {
        return NULL;
    }
    snprintf(reference, size, is_tiled(element) ? "tilesets/%s.xml" : "samples/%s.png", name);
    char *path = wfci_join_path(memory, element->path, reference);
    wfci_release(memory, reference);
    return path;
}

static wfc_status list_jobs(wfc_batch *batch, const xml_element *root, wfc_error *error) {
    TRY(wfci_xml_check_children(root, "overlapping simpletiled", error));
    for (const xml_element *child = root->first_child; child != NULL; child = child->next) {
        if (!is_tiled(child) && !wfci_xml_is(child, "overlapping")) {
            continue;
        }
        entry job = {child, input_path(&batch->memory, child)};
        if (job.path == NULL ||
            !wfci_reserve(&batch->memory, &batch->entries, batch->count + 1, sizeof job)) {
            return out_of_memory(&batch->memory, error);
        }
        batch->entries[batch->count++] = job;
    }
    if (batch->count == 0) {
        return XML_FAIL(root, error, "there is no <overlapping> or <simpletiled> job");
    }
    return WFC_OK;
}

// The one file is open already.
static int32_t open_given(void *user, const char *path, void **stream) {
    (void)path;
    *stream = user;
    return 0;
}

static void leave_open(void *stream) {
    (void)stream;
}

static wfc_status load(wfc_batch *batch, const file_system *files, const char *path,
                       wfc_error *error) {
    const char *kept_path = wfci_copy_text(&batch->memory, path, strlen(path));
    if (kept_path == NULL) {
        return out_of_memory(&batch->memory, error);
    }
    const xml_element *root;
    TRY(wfci_xml_load(files, &batch->memory, kept_path, "samples", &root, error));
    return list_jobs(batch, root, error);
}

wfc_status wfc_batch_read(wfc_read_fn read, void *user, const char *path,
                          const wfc_allocator *allocator, wfc_batch **batch, wfc_error *error) {
    REQUIRE(batch, error);
    *batch = NULL;
    REQUIRE(read, error);
    REQUIRE(path, error);
    void *object;
    TRY(wfci_heap_open_object(sizeof(wfc_batch), allocator, &object, error));
    wfc_status status =
        load(object, &(file_system){open_given, read, leave_open, user}, path, error);
    if (status != WFC_OK) {
        wfc_batch_destroy(object);
        return status;
    }
    *batch = object;
    return WFC_OK;
}

void wfc_batch_destroy(wfc_batch *batch) {
    if (batch != NULL) {
        wfci_heap_close(&batch->memory);
    }
}

uint32_t wfc_batch_job_count(const wfc_batch *batch) {
    return batch != NULL ? batch->count : 0;
}

// Sets `*field` to `on` or `off`, or leaves it if the attribute is absent.
static wfc_status read_switch(const xml_element *element, const char *name, uint32_t on,
                              uint32_t off, uint32_t *field, wfc_error *error) {
    bool is_on = *field == on;
    TRY(wfci_xml_bool(element, name, &is_on, error));
    *field = is_on ? on : off;
    return WFC_OK;
}

static wfc_status read_model(const xml_element *element, wfc_job *job, wfc_error *error) {
    // The file counts the sample, its mirror image, its quarter turn, that one's mirror image...
    static const uint8_t FIRST_TRANSFORMS[] = {0, 0x01, 0x11, 0x13, 0x33, 0x37, 0x77, 0x7F, 0xFF};
    uint32_t transforms = COUNT_OF(FIRST_TRANSFORMS) - 1;
    TRY(wfci_xml_unsigned(element, "symmetry", 1, transforms, &transforms, error));
    job->symmetry = FIRST_TRANSFORMS[transforms];
    TRY(wfci_xml_unsigned(element, "N", 1, WFC_MAX_PATTERN_SIZE, &job->pattern_size, error));
    return read_switch(element, "periodicInput", WFC_WRAP_X | WFC_WRAP_Y, WFC_WRAP_NONE,
                       &job->sample_wrap, error);
}

static wfc_status read_space(const xml_element *element, wfc_job *job, wfc_error *error) {
    job->width = is_tiled(element) ? DEFAULT_TILED_SIDE : DEFAULT_SIDE;
    TRY(wfci_xml_unsigned(element, "size", 1, WFC_MAX_CELLS, &job->width, error));
    job->height = job->width;
    TRY(wfci_xml_unsigned(element, "width", 1, WFC_MAX_CELLS, &job->width, error));
    TRY(wfci_xml_unsigned(element, "height", 1, WFC_MAX_CELLS, &job->height, error));
    TRY(read_switch(element, "periodic", WFC_WRAP_X | WFC_WRAP_Y, 0, &job->wrap, error));
    // Older files give the number of the ground's pattern.
    int64_t pattern = 0;
    if (wfci_scan_integer(wfci_xml_text(element, "ground", ""), INT32_MIN, INT32_MAX, &pattern)) {
        job->ground = pattern != 0;
        return WFC_OK;
    }
    return read_switch(element, "ground", 1, 0, &job->ground, error);
}

static wfc_status read_runs(const xml_element *element, wfc_job *job, wfc_error *error) {
    TRY(wfci_xml_choice(element, "heuristic", "Entropy MRV Scanline", &job->heuristic, error));
    TRY(wfci_xml_unsigned(element, "screenshots", 0, UINT32_MAX, &job->count, error));
    const char *seed = wfci_xml_text(element, "seed", NULL);
    job->has_seed = seed != NULL;
    if (seed != NULL && !wfci_scan_unsigned(seed, &job->seed)) {
        return XML_FAIL(element, error, "seed=\"%s\" must be a whole number from 0 to 2^64 - 1",
                        seed);
    }
    TRY(wfci_xml_signed(element, "limit", -1, INT32_MAX, &job->decision_limit, error));
    TRY(read_switch(element, "blackBackground", 1, 0, &job->black_background, error));
    return read_switch(element, "textOutput", 1, 0, &job->text_output, error);
}

wfc_status wfc_batch_job(const wfc_batch *batch, uint32_t index, wfc_job *job, wfc_error *error) {
    REQUIRE(batch, error);
    REQUIRE(job, error);
    if (job->struct_size < sizeof job->struct_size) {
        return FAIL(error, WFC_BAD_ARGUMENT, "struct_size is %u: set it to sizeof(wfc_job)",
                    job->struct_size);
    }
    if (index >= batch->count) {
        return FAIL(error, WFC_BAD_ARGUMENT, "there is no job %u in a batch of %u", index,
                    batch->count);
    }
    const xml_element *element = batch->entries[index].element;
    wfc_job own = {
        .struct_size = job->struct_size,
        .kind = is_tiled(element) ? WFC_JOB_TILED : WFC_JOB_OVERLAPPING,
        .path = batch->entries[index].path,
        .subset = wfci_xml_text(element, "subset", NULL),
        .line = element->line,
        .pattern_size = DEFAULT_PATTERN_SIZE,
        .sample_wrap = WFC_WRAP_X | WFC_WRAP_Y,
        .count = DEFAULT_COUNT,
        .decision_limit = -1,
    };
    TRY(wfci_xml_check_attributes(element, JOB_ATTRIBUTES, error));
    TRY(wfci_xml_require(element, "name", &own.name, error));
    TRY(read_model(element, &own, error));
    TRY(read_space(element, &own, error));
    TRY(read_runs(element, &own, error));
    memcpy(job, &own, MIN(sizeof own, job->struct_size));
    return WFC_OK;
}
