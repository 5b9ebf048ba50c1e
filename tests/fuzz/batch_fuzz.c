// Batch files. Each job is either refused with its line, or fit to be run.
#include "fuzz/fuzz.h"

#include <wfc/formats.h>

static void check_job(const wfc_job *job, size_t file_size) {
    CHECK(job->kind <= WFC_JOB_TILED && job->heuristic <= WFC_HEURISTIC_SCANLINE);
    CHECK(strlen(job->name) <= 4 * file_size && strlen(job->path) > 0);
    CHECK(job->subset == NULL || strlen(job->subset) <= 4 * file_size);
    CHECK(job->line > 0 && job->line <= file_size);
    CHECK(job->width > 0 && job->height > 0 && job->decision_limit >= -1);
    CHECK((job->ground | job->has_seed | job->black_background | job->text_output) <= 1);
    if (job->kind == WFC_JOB_OVERLAPPING) {
        CHECK(job->pattern_size > 0 && job->pattern_size <= WFC_MAX_PATTERN_SIZE);
        CHECK(job->symmetry % 2 == 1 && job->symmetry <= WFC_SYMMETRY_ALL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    memory_stream file = stream_from_bytes(data, size);
    file.chunk = size % 4 == 0 ? 7 : 0;
    wfc_batch *batch;
    bool is_read =
        works(wfc_batch_read(stream_read, &file, "a/b.xml", &SMALL_HEAP, &batch, &error));
    CHECK(is_read == (batch != NULL));
    stream_free(&file);
    if (!is_read) {
        return 0;
    }
    uint32_t count = wfc_batch_job_count(batch);
    wfc_job job = {.struct_size = sizeof job};
    CHECK(count > 0 && !works(wfc_batch_job(batch, count, &job, &error)));
    for (uint32_t i = 0; i < count; i++) {
        if (works(wfc_batch_job(batch, i, &job, &error))) {
            check_job(&job, size);
        } else {
            CHECK_THAT(strncmp(last_failure.message, "a/b.xml:", 8) == 0, last_failure.message);
        }
    }
    wfc_batch_destroy(batch);
    return 0;
}
