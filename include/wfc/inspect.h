/**
 * @file
 * Finding faults without solving: in a model's rules, and in a map that should obey them.
 */
#ifndef WFC_INSPECT_H
#define WFC_INSPECT_H

#include "model.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Finds the states from which an output can go on without end in some directions: each has such a
 * state for a neighbour in every one of them. No other can lie far from all the edges on those
 * sides, and with all directions, none can be in an output that wraps.
 * @param model The model.
 * @param directions A bit for each direction.
 * @param[out] is_endless One byte per state: 1 for these, and 0 for the others.
 * @return How many there are.
 * @since 0.1
 */
WFC_API uint32_t wfc_model_find_endless(const wfc_model *model, uint64_t directions,
                                        uint8_t *is_endless);

/** What a ::wfc_breach is. @since 0.1 */
enum wfc_breach_kind {
    WFC_BREACH_VALUE = 0,  /**< The cell holds a value that the model lacks. */
    WFC_BREACH_PAIR = 1,   /**< The cell and its neighbour may not touch like this. */
    WFC_BREACH_PATTERN = 2 /**< The window that begins at the cell is none of the patterns. */
};

/** A place where a map breaks a model's rules. @since 0.1 */
typedef struct wfc_breach {
    uint32_t kind;      /**< A ::wfc_breach_kind. */
    uint32_t cell;      /**< The index of the cell. */
    uint32_t neighbor;  /**< For a pair, the index of the other cell. Otherwise `cell` again. */
    uint32_t direction; /**< For a pair, where the other lies. It is always a forward one. */
} wfc_breach;

/**
 * Lists where a map breaks a model's rules, in the order of its cells. A pair or a window is not
 * judged if one of its cells is left out by the mask, or holds a value that the model lacks.
 * @param model The model.
 * @param space Which cells exist and touch.
 * @param map A grid of the size of the space.
 * @param[out] breaches Where to put the first `capacity` of them.
 * @param capacity How many fit, which may be 0.
 * @param[out] count How many there are.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status, which is ::WFC_OK however many there are.
 * @since 0.1
 */
WFC_API wfc_status wfc_model_check_map(const wfc_model *model, const wfc_space *space,
                                       const wfc_grid *map, wfc_breach *breaches, uint32_t capacity,
                                       uint32_t *count, wfc_error *error);

#ifdef __cplusplus
}
#endif

#endif
