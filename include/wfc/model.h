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

/** What a search gives if the model has no such state. @since 0.1 */
#define WFC_NO_STATE 0xFFFFFFFFU

/** The most transforms that a lattice has: see ::wfc_symmetry. @since 0.1 */
#define WFC_MAX_TRANSFORMS 12

/** The largest side of a pattern. @since 0.1 */
#define WFC_MAX_PATTERN_SIZE 16

/**
 * Common sets of transforms. Bit `k` of a set stands for transform `k`: for `k` below 4, `k`
 * quarter turns anticlockwise; for `4 + k`, those turns and then a mirror in x. In 3D each layer
 * turns as a 2D grid does, from +x to -y, which a right-handed engine sees from above as clockwise.
 * Any other set of these bits works too.
 *
 * Hexagons have twelve transforms: for `k` below 6, `k` sixths of a turn anticlockwise; for
 * `6 + k`, those turns and then a mirror in x. A hexagonal sample takes only the sets named here,
 * and "all four turns" are then all six.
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
 * Learns which values touch in each direction, and how often each occurs.
 * @param samples The samples: square, cubic or hexagonal. The model keeps no reference to them.
 * @param sample_count How many there are.
 * @param options The options, or `NULL`.
 * @param[out] model The new model.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_model_create_adjacent(wfc_grid *const *samples, uint32_t sample_count,
                                             const wfc_learn_options *options, wfc_model **model,
                                             wfc_error *error);

/**
 * Writes a model as bytes that every platform and every later release can load.
 * @param model The model.
 * @param write Takes the bytes.
 * @param user Passed to `write`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_model_save(const wfc_model *model, wfc_write_fn write, void *user,
                                  wfc_error *error);

/**
 * Reads a model that wfc_model_save() wrote. It gives the outputs that the original gave.
 * @param read Supplies the bytes. It is never asked for one past the model's last.
 * @param user Passed to `read`.
 * @param allocator Where the memory comes from, or `NULL`.
 * @param[out] model The new model.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status: ::WFC_BAD_DATA if the bytes are damaged, cut short or of a newer format.
 * @since 0.1
 */
WFC_API wfc_status wfc_model_load(wfc_read_fn read, void *user, const wfc_allocator *allocator,
                                  wfc_model **model, wfc_error *error);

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

/**
 * Tells what cells a model is for.
 * @param model The model.
 * @return Its ::wfc_lattice, which is never ::WFC_LATTICE_AUTO.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_lattice(const wfc_model *model);

/**
 * Counts a model's axes. Each has two directions, numbered as in space.h.
 * @param model The model.
 * @return How many it has.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_axis_count(const wfc_model *model);

/**
 * Measures a model's states: boxes of NxN values, or NxNxN on the cubic lattice.
 * @param model The model.
 * @return N, which is 1 for an adjacent or tiled model.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_pattern_size(const wfc_model *model);

/**
 * Lists the values that a model's states hold, which are all that an output can.
 * @param model The model.
 * @param[out] count How many different ones there are, or `NULL`.
 * @return Each of them once, in rising order, valid as long as the model is.
 * @since 0.1
 */
WFC_API const uint32_t *wfc_model_values(const wfc_model *model, uint32_t *count);

/**
 * Gives a state's values. States are numbered from 0, in the lexicographic order of these.
 * @param model The model.
 * @param state The state.
 * @return Its box in the order of a grid, valid as long as the model is. `NULL` for no such state.
 * @since 0.1
 */
WFC_API const uint32_t *wfc_model_state_values(const wfc_model *model, uint32_t state);

/**
 * Tells how common a state is.
 * @param model The model.
 * @param state The state.
 * @return Its weight, or 0 for no such state. A model's weights add up to about 2^24.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_state_weight(const wfc_model *model, uint32_t state);

/**
 * Tells which tile a state of a tiled model is.
 * @param model The model.
 * @param state The state.
 * @param[out] variant Which variant of that tile it is, or `NULL`.
 * @return The tile's name, valid as long as the model is. `NULL` for no such state or no tiles.
 * @since 0.1
 */
WFC_API const char *wfc_model_state_tile(const wfc_model *model, uint32_t state, uint32_t *variant);

/**
 * Lists the states that may lie next to a state, in rising order.
 * @param model The model.
 * @param state The state.
 * @param direction Where they lie: a ::wfc_direction.
 * @param[out] neighbors Where to put the first `capacity` of them.
 * @param capacity How many fit, which may be 0.
 * @return How many there are: 0 for no such state or direction.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_state_neighbors(const wfc_model *model, uint32_t state,
                                           uint32_t direction, uint32_t *neighbors,
                                           uint32_t capacity);

/**
 * Tells whether two states may touch.
 * @param model The model.
 * @param state One state.
 * @param direction Where the other lies: a ::wfc_direction.
 * @param neighbor The other state.
 * @return 1 if they may. Otherwise 0, as for no such state or direction.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_allows(const wfc_model *model, uint32_t state, uint32_t direction,
                                  uint32_t neighbor);

/**
 * Turns or mirrors a set of directions, such as the exits of a tile.
 * @param model The model, whose lattice they are of.
 * @param directions A bit for each direction.
 * @param transform What to do to them, numbered as in ::wfc_symmetry.
 * @return A bit for each direction that they then have, or 0 for no such transform.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_transform_directions(const wfc_model *model, uint32_t directions,
                                                uint32_t transform);

/**
 * Finds the state that has some values.
 * @param model The model.
 * @param values A whole box, as wfc_model_state_values() gives it: one value if N is 1.
 * @return The state, or ::WFC_NO_STATE.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_find_state(const wfc_model *model, const uint32_t *values);

/**
 * Finds the state of a tiled model that is a variant of a tile. It looks at each state in turn.
 * @param model The model.
 * @param tile The tile's name.
 * @param variant The variant, as wfc_model_state_tile() gives it.
 * @return The state, or ::WFC_NO_STATE.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_find_tile(const wfc_model *model, const char *tile, uint32_t variant);

#ifdef __cplusplus
}
#endif

#endif
