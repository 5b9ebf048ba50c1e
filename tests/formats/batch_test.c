#include "support/support.h"

#include <wfc/formats.h>

#include <stdio.h>

static wfc_batch *batch;

static void free_batch(void) {
    wfc_batch_destroy(batch);
}

TestSuite(batch, .fini = free_batch);

static wfc_status read_batch(const char *text, const wfc_allocator *allocator, wfc_error *error) {
    free_batch();
    memory_stream file = stream_from_text(text);
    wfc_status status = wfc_batch_read(stream_read, &file, "in/jobs.xml", allocator, &batch, error);
    stream_free(&file);
    return status;
}

static wfc_status read_job(const char *element, wfc_job *job, wfc_error *error) {
    char text[1024];
    (void)snprintf(text, sizeof text, "<samples>\n<note/>\n<%s/></samples>", element);
    cr_assert_eq(read_batch(text, NULL, NULL), WFC_OK);
    cr_assert_eq(wfc_batch_job_count(batch), 1);
    *job = (wfc_job){.struct_size = sizeof *job};
    return wfc_batch_job(batch, 0, job, error);
}

static wfc_job job_of(const char *element) {
    wfc_job job;
    ASSERT_OK(read_job(element, &job, &error));
    return job;
}

Test(batch, defaults) {
    wfc_job job = job_of("overlapping name='Big Lake'");
    cr_assert_str_eq(job.name, "Big Lake");
    cr_assert_str_eq(job.path, "in/samples/Big Lake.png");
    cr_assert(job.kind == WFC_JOB_OVERLAPPING && job.line == 3 && job.subset == NULL);
    cr_assert(job.width == 48 && job.height == 48 && job.wrap == 0 && job.count == 2);
    cr_assert(job.pattern_size == 3 && job.symmetry == WFC_SYMMETRY_ALL);
    cr_assert(job.sample_wrap == (WFC_WRAP_X | WFC_WRAP_Y) && job.decision_limit == -1);
    cr_assert(!job.heuristic && !job.ground && !job.has_seed);
    cr_assert(!job.black_background && !job.text_output);

    job = job_of("simpletiled name='roads'");
    cr_assert_str_eq(job.path, "in/tilesets/roads.xml");
    cr_assert(job.kind == WFC_JOB_TILED && job.width == 24 && job.height == 24);
}

Test(batch, every_attribute_is_read) {
    wfc_job job = job_of("simpletiled name='a' size='7' height='5' periodic='TRUE' ground='true' "
                         "N='4' periodicInput='0' heuristic='scanline' screenshots='9' limit='0' "
                         "seed='18446744073709551615' blackBackground='1' textOutput='True' "
                         "subset='b c' author='me'");
    cr_assert(job.width == 7 && job.height == 5 && job.wrap == (WFC_WRAP_X | WFC_WRAP_Y));
    cr_assert(job.ground == 1 && job.pattern_size == 4 && job.sample_wrap == WFC_WRAP_NONE);
    cr_assert(job.heuristic == WFC_HEURISTIC_SCANLINE && job.count == 9);
    cr_assert(job.has_seed == 1 && job.seed == UINT64_MAX && job.decision_limit == 0);
    cr_assert(job.black_background == 1 && job.text_output == 1);
    cr_assert_str_eq(job.subset, "b c");
    cr_assert_eq(job_of("overlapping name='a' heuristic='MRV'").heuristic, WFC_HEURISTIC_FEWEST);
    cr_assert_eq(job_of("overlapping name='a' ground='-4'").ground, 1);
    cr_assert_eq(job_of("overlapping name='a' ground='0'").ground, 0);
}

Test(batch, symmetry_counts_each_turn_and_then_its_mirror_image) {
    uint32_t expected = 0;
    for (uint32_t k = 0; k < 8; k++) {
        expected |= 1U << (k / 2 + k % 2 * 4);
        char element[64];
        (void)snprintf(element, sizeof element, "overlapping name='a' symmetry='%u'", k + 1);
        cr_assert_eq(job_of(element).symmetry, expected);
    }
}

Test(batch, a_mistake_fails_its_job_with_the_line) {
    static const char *const CASES[][2] = {
        {"overlapping", "in/jobs.xml:3: <overlapping> needs the attribute name"},
        {"overlapping name='a' symmetry='9'", ":3: symmetry=\"9\""},
        {"overlapping name='a' size='0'", ":3: size=\"0\""},
        {"overlapping name='a' seed='-1'", ":3: seed=\"-1\""},
        {"overlapping name='a' ground='yes'", ":3: ground=\"yes\""},
        {"overlapping name='a' heuristic='best'", "Entropy MRV Scanline"},
        {"overlapping name='a' n='2'", "did you mean N?"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        wfc_job job;
        ASSERT_FAILS(read_job(CASES[i][0], &job, &error), WFC_BAD_DATA, CASES[i][1]);
    }
}

Test(batch, a_file_without_jobs_is_refused) {
    ASSERT_FAILS(read_batch("<samples/>", NULL, &error), WFC_BAD_DATA, "jobs.xml:1: there is no");
    ASSERT_FAILS(read_batch("<set/>", NULL, &error), WFC_BAD_DATA, "samples");
    ASSERT_FAILS(read_batch("<samples>\n<overlaping/></samples>", NULL, &error), WFC_BAD_DATA,
                 ":2: <samples> cannot hold <overlaping>");
    cr_assert_null(batch);
}

Test(batch, a_job_is_written_only_as_far_as_its_struct_size) {
    wfc_job job = job_of("simpletiled name='a'");
    ASSERT_FAILS(wfc_batch_job(batch, 1, &job, &error), WFC_BAD_ARGUMENT, "no job 1");
    job = (wfc_job){0};
    ASSERT_FAILS(wfc_batch_job(batch, 0, &job, &error), WFC_BAD_ARGUMENT, "struct_size");
    job.struct_size = offsetof(wfc_job, path);
    ASSERT_OK(wfc_batch_job(batch, 0, &job, &error));
    cr_assert(job.name != NULL && job.path == NULL);
}

static wfc_status read_and_free(const wfc_allocator *allocator, void *user, wfc_error *error) {
    wfc_status status = read_batch(user, allocator, error);
    free_batch();
    batch = NULL;
    return status;
}

Test(batch, every_allocation_can_fail) {
    char text[] = "<samples><overlapping name='a'/><simpletiled name='b'/></samples>";
    cr_assert_gt(fail_each_allocation(read_and_free, text), 5);
}

Test(batch, a_failed_read_is_reported) {
    memory_stream file = {.fail_at = 1};
    ASSERT_FAILS(wfc_batch_read(stream_read, &file, "a.xml", NULL, &batch, &error), WFC_IO_FAILED,
                 "a.xml");
}

Test(batch, the_reference_file_is_read) {
    memory_stream file = stream_from_file(corpus_path("reference/samples.xml"));
    ASSERT_OK(read_batch(file.bytes, NULL, &error));
    stream_free(&file);
    cr_assert_eq(wfc_batch_job_count(batch), 88);
    uint32_t outputs = 0;
    for (uint32_t i = 0; i < 88; i++) {
        wfc_job job = {.struct_size = sizeof job};
        ASSERT_OK(wfc_batch_job(batch, i, &job, &error));
        outputs += job.count;
    }
    cr_assert_eq(outputs, 161);
}
