/**
 * @file
 * Models: the states that a cell can take, how common each is, and which may touch.
 */
#ifndef WFC_MODEL_H
#define WFC_MODEL_H

#include "grid.h"
#include "space.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most states (patterns, values or tile variants) in a model. @since 0.1 */
#define WFC_MAX_STATES 65535

/** The largest side of a pattern. @since 0.1 */
#define WFC_MAX_PATTERN_SIZE 16

/**
 * Common sets of transforms. Bit `k` of a set stands for transform `k`: for `k` below 4, `k`
 * quarter turns anticlockwise; for `4 + k`, those turns and then a mirror in x. In 3D the turns are
 * about z. Any other set of these bits works too.
 * @since 0.1
 */
enum wfc_symmetry {
    WFC_SYMMETRY_NONE = 0x01,     /**< The sample as it is. */
    WFC_SYMMETRY_MIRROR_X = 0x11, /**< Also with left and right swapped. */
    WFC_SYMMETRY_MIRROR_Y = 0x41, /**< Also with the rows in reverse order. */
    WFC_SYMMETRY_ROTATE = 0x0F,   /**< All four turns. */
    WFC_SYMMETRY_ALL = 0xFF       /**< All four turns and their mirror images. */
};

/** What a solver draws from. It never changes, and any thread may use it. @since 0.1 */
typedef struct wfc_model wfc_model;

/**
 * Turns or mirrors a value, for values that have a direction of their own, such as tiles.
 * @param user The pointer that was given with the callback.
 * @param value A value of a sample.
 * @param transform What is done to the sample, numbered as in ::wfc_symmetry.
 * @return The value that stands in its place.
 * @since 0.1
 */
typedef uint32_t (*wfc_transform_fn)(void *user, uint32_t value, uint32_t transform);

/** Options for learning a model from samples. @since 0.1 */
typedef struct wfc_learn_options {
    uint32_t struct_size; /**< `sizeof(wfc_learn_options)`. */
    uint32_t symmetry;    /**< The transforms to learn, as in ::wfc_symmetry. Default: none. */
    /**
     * ::wfc_wrap flags for the samples. Default: x and y, each only if its seam joins no two values
     * that way round that the sample never does.
     */
    uint32_t wrap;
    uint32_t lattice; /**< The samples' ::wfc_lattice. Default: square, or cubic if one is deep. */
    const double *sample_weights;   /**< One factor per sample for what it counts. Default: 1. */
    wfc_transform_fn transform;     /**< Default: values stay as they are. */
    void *user;                     /**< Passed to `transform`. */
    const wfc_allocator *allocator; /**< Where the memory comes from. */
} wfc_learn_options;

/**
 * Learns the patterns of samples, so that every window of an output is one of them.
 * @param samples The samples. The model keeps no reference to them.
 * @param sample_count How many there are.
 * @param pattern_size The side N of a pattern: NxN, or NxNxN in 3D. 3 suits most samples.
 * @param options The options, or `NULL`.
 * @param[out] model The new model.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_model_create_overlapping(wfc_grid *const *samples, uint32_t sample_count,
                                                uint32_t pattern_size,
                                                const wfc_learn_options *options, wfc_model **model,
                                                wfc_error *error);

/**
 * Lets go of a model. It is freed once no solver uses it.
 * @param model The model, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_model_destroy(wfc_model *model);

/**
 * Counts a model's states.
 * @param model The model.
 * @return How many patterns, values or tile variants it has.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_state_count(const wfc_model *model);

#ifdef __cplusplus
}
#endif

#endif
