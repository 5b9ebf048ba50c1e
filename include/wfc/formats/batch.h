/**
 * @file
 * Batch files: XML lists of `<overlapping>` and `<simpletiled>` jobs.
 */
#ifndef WFC_FORMATS_BATCH_H
#define WFC_FORMATS_BATCH_H

#include "../base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A batch file in memory. It never changes, and any thread may use it. @since 0.1 */
typedef struct wfc_batch wfc_batch;

/** The kinds of job. @since 0.1 */
enum wfc_job_kind {
    WFC_JOB_OVERLAPPING = 0, /**< The overlapping model of an image. */
    WFC_JOB_TILED = 1        /**< A tile set. */
};

/** One job, with the defaults filled in. Its texts belong to the batch. @since 0.1 */
typedef struct wfc_job {
    uint32_t struct_size;      /**< Set it to `sizeof(wfc_job)` before the call. */
    uint32_t kind;             /**< A ::wfc_job_kind. */
    const char *name;          /**< Its name, which is any text: not yet a safe name for a file. */
    const char *path;          /**< Its sample or tile set, from where the batch's path starts. */
    const char *subset;        /**< A subset of the tile set, or `NULL`. */
    uint32_t line;             /**< Where it is in the file. */
    uint32_t pattern_size;     /**< N. */
    uint32_t symmetry;         /**< The transforms to learn, as in ::wfc_symmetry. */
    uint32_t sample_wrap;      /**< ::wfc_wrap flags for the sample. */
    uint32_t width;            /**< Cells of the output along x. */
    uint32_t height;           /**< Cells of the output along y. */
    uint32_t wrap;             /**< ::wfc_wrap flags for the output. */
    uint32_t heuristic;        /**< A ::wfc_heuristic. */
    uint32_t ground;           /**< 1 to keep the ground, as in ::wfc_solver_options. */
    uint32_t count;            /**< How many outputs to make. */
    uint32_t has_seed;         /**< 1 if the job has a seed. */
    int32_t decision_limit;    /**< Decisions after which to save a preview, or -1 for no limit. */
    uint64_t seed;             /**< The seed of the first output. */
    uint32_t black_background; /**< 1 if a preview shows untouched cells as black. */
    uint32_t text_output;      /**< 1 if each output is also written as text. */
} wfc_job;

/**
 * Reads a batch file. A mistake in one job does not fail it: wfc_batch_job() reports that.
 * @param read Supplies the file's bytes.
 * @param user Passed to `read`.
 * @param path The file's name, for messages and for the paths of the jobs. It is never opened.
 * @param allocator Where the memory comes from, or `NULL`.
 * @param[out] batch The new batch.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_batch_read(wfc_read_fn read, void *user, const char *path,
                                  const wfc_allocator *allocator, wfc_batch **batch,
                                  wfc_error *error);

/**
 * Frees a batch.
 * @param batch The batch, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_batch_destroy(wfc_batch *batch);

/**
 * Counts a batch's jobs.
 * @param batch The batch.
 * @return How many it has: at least 1.
 * @since 0.1
 */
WFC_API uint32_t wfc_batch_job_count(const wfc_batch *batch);

/**
 * Describes one job.
 * @param batch The batch.
 * @param index The job's position in the file, from 0.
 * @param[in,out] job The job. Its `struct_size` must be set.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status: ::WFC_BAD_DATA, with the line, if the job is written wrongly.
 * @since 0.1
 */
WFC_API wfc_status wfc_batch_job(const wfc_batch *batch, uint32_t index, wfc_job *job,
                                 wfc_error *error);

#ifdef __cplusplus
}
#endif

#endif
