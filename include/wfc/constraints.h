/**
 * @file
 * Control over the output: pins, weights, and rules about the whole map.
 *
 * All of these speak of the values of the output and the indices of its cells, work with every
 * model, combine freely, and stay with the solver through wfc_solver_reset(). Each takes a set of
 * values as an array and a count, and fails if the model lacks one of them.
 *
 * Pins may change at any time, and the run goes on from what is decided. Any other call here that
 * adds something begins the run again, with the same seed.
 */
#ifndef WFC_CONSTRAINTS_H
#define WFC_CONSTRAINTS_H

#include "solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Stands for no cell at all. @since 0.1 */
#define WFC_NO_CELL 0xFFFFFFFFU

/** Flags for the sides of a grid. @since 0.1 */
enum wfc_side {
    WFC_SIDE_ALL = 0,      /**< Every side, and the cells next to those that a mask leaves out. */
    WFC_SIDE_X_FIRST = 1,  /**< The left column. */
    WFC_SIDE_X_LAST = 2,   /**< The right column. */
    WFC_SIDE_Y_FIRST = 4,  /**< The first row: in 2D, the top. */
    WFC_SIDE_Y_LAST = 8,   /**< The last row. */
    WFC_SIDE_Z_FIRST = 16, /**< The bottom layer. */
    WFC_SIDE_Z_LAST = 32   /**< The top layer. */
};

/** A box of cells. In a graph, it is a range of indices along x. @since 0.1 */
typedef struct wfc_box {
    uint32_t x;      /**< Its first column. */
    uint32_t y;      /**< Its first row. */
    uint32_t z;      /**< Its first layer. */
    uint32_t width;  /**< Cells along x. */
    uint32_t height; /**< Cells along y. */
    uint32_t depth;  /**< Cells along z: 1 for 2D. */
} wfc_box;

/**
 * Limits a cell to some values, in place of any pin that it had. Decided cells that no longer fit
 * are solved again.
 * @param solver The solver.
 * @param cell The index of the cell.
 * @param values What it may hold.
 * @param count How many values there are.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status. Pins that cannot all hold are no fault: the run ends as unsatisfiable.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_pin(wfc_solver *solver, uint32_t cell, const uint32_t *values,
                                  uint32_t count, wfc_error *error);

/**
 * Removes a cell's pin, if it has one. What is decided stays.
 * @param solver The solver.
 * @param cell The index of the cell.
 * @since 0.1
 */
WFC_API void wfc_solver_unpin(wfc_solver *solver, uint32_t cell);

/**
 * Pins every cell to what a partly drawn map has there, except the open ones.
 * @param solver The solver.
 * @param map A grid of the size of the space. Cells that the mask leaves out are skipped.
 * @param open The value of the cells that are left to the solver. The model need not have it.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status. After a failure no pin has changed.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_pin_grid(wfc_solver *solver, const wfc_grid *map, uint32_t open,
                                       wfc_error *error);

/**
 * Limits the outermost cells to some values, in place of any border that those sides had. A cell's
 * own pin takes precedence, so a wall can have a door.
 * @param solver The solver.
 * @param sides ::wfc_side flags.
 * @param values What the cells may hold.
 * @param count How many values there are.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_pin_border(wfc_solver *solver, uint32_t sides, const uint32_t *values,
                                         uint32_t count, wfc_error *error);

/**
 * Erases a box of a solved output, for the next run to solve again. No cell outside the box
 * changes, but for its mirror image, and the cost depends on the box and not on the map. If the
 * run finds nothing that fits, the old content comes back.
 * @param solver A solver whose run is solved.
 * @param cells The cells to erase.
 * @param seed Picks their new content.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_erase(wfc_solver *solver, const wfc_box *cells, uint64_t seed,
                                    wfc_error *error);

/**
 * Copies a solver at any stage, with its pins and constraints. The copy goes on exactly as the
 * original would, so it serves for undo.
 * @param solver The solver.
 * @param[out] clone The new solver.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_clone(const wfc_solver *solver, wfc_solver **clone, wfc_error *error);

/**
 * Makes some values more or less common. A pattern is affected by how much of it they cover. The
 * factors of several calls multiply.
 * @param solver The solver.
 * @param values The values.
 * @param count How many there are.
 * @param factor What to multiply their weights by. With 0 they appear only where nothing else fits.
 * @param cell_factors A further factor for each cell, which are copied, or `NULL`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_weigh(wfc_solver *solver, const uint32_t *values, uint32_t count,
                                    double factor, const float *cell_factors, wfc_error *error);

/** Options for wfc_solver_connect(). @since 0.1 */
typedef struct wfc_connect_options {
    uint32_t struct_size; /**< `sizeof(wfc_connect_options)`. */
    uint32_t no_loops;    /**< If not 0, there is at most one way between any two such cells. */
    /**
     * Cells that must hold one of the values and be joined. Other cells with the values may then
     * lie apart. Default: all cells with the values are joined.
     */
    const uint32_t *cells;
    uint32_t cell_count; /**< How many `cells` there are. */
    /**
     * For each value, a bit for each direction in which it has an exit, as a road tile has. Two
     * cells are joined only if each has an exit toward the other. For models of up to three axes.
     * Default: any two that touch are joined.
     */
    const uint32_t *exits;
} wfc_connect_options;

/**
 * Makes the cells that hold some values form one region, or a path between chosen cells.
 * @param solver The solver.
 * @param values The values that can be walked on.
 * @param count How many there are.
 * @param options The options, or `NULL`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_connect(wfc_solver *solver, const uint32_t *values, uint32_t count,
                                      const wfc_connect_options *options, wfc_error *error);

/**
 * Limits how many cells hold one of some values. They are spread over the whole map.
 * @param solver The solver.
 * @param values The values.
 * @param count How many there are.
 * @param least The fewest such cells.
 * @param most The most such cells.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_limit_amount(wfc_solver *solver, const uint32_t *values,
                                           uint32_t count, uint32_t least, uint32_t most,
                                           wfc_error *error);

/**
 * Keeps the cells that hold some values apart from each other.
 * @param solver The solver.
 * @param values The values.
 * @param count How many there are.
 * @param distance Any two such cells differ by at least this along x, y or z, the short way round
 * if the side wraps. Among hexagons and in a graph, they are at least this many steps apart.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_keep_apart(wfc_solver *solver, const uint32_t *values, uint32_t count,
                                         uint32_t distance, wfc_error *error);

/**
 * Limits how many cells in a straight line hold one of some values. Not for graphs.
 * @param solver The solver.
 * @param values The values.
 * @param count How many there are.
 * @param longest The most such cells in a row, along any axis and across any seam.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_limit_run(wfc_solver *solver, const uint32_t *values, uint32_t count,
                                        uint32_t longest, wfc_error *error);

/**
 * Makes a square or cubic output its own mirror image. An overlapping model must have learned that
 * mirror, or it can use only those patterns whose mirror images happen to be in the sample.
 * @param solver The solver.
 * @param axis 0 to swap left and right, or 1 to reverse the rows.
 * @param transform Gives the mirror image of a value, and is called only before this returns.
 * `NULL` if each value is its own.
 * @param user Passed to `transform`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_mirror(wfc_solver *solver, uint32_t axis, wfc_transform_fn transform,
                                     void *user, wfc_error *error);

/**
 * A rule of the caller's own. It is called between decisions, and after the last. It may call
 * wfc_solver_possibilities() and wfc_solver_forbid(), and nothing else of this solver but
 * wfc_solver_cancel(). That is how a rule gives up: the run is then cancelled whatever it returns.
 *
 * Repair gives cells their values back, so go by what the cells hold now and not by earlier calls.
 * Reject only what can never be part of a valid output, or "unsatisfiable" will not be a proof.
 * @param user The pointer that was given with the callback.
 * @param solver The solver.
 * @param cells The cells whose possibilities may have shrunk or grown since it last accepted them.
 * @param count How many there are.
 * @return ::WFC_NO_CELL, or one of the changed cells near which the rule is broken.
 * @since 0.1
 */
typedef uint32_t (*wfc_constraint_fn)(void *user, wfc_solver *solver, const uint32_t *cells,
                                      uint32_t count);

/**
 * Adds a rule of the caller's own.
 * @param solver The solver.
 * @param check The rule.
 * @param user Passed to `check`, also by clones of the solver.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_add_constraint(wfc_solver *solver, wfc_constraint_fn check,
                                             void *user, wfc_error *error);

/**
 * From a ::wfc_constraint_fn, takes a value from a cell for as long as the choices so far stand.
 * It does nothing elsewhere, or to a cell far from the work in hand: the rule is told of that cell
 * when the work gets there.
 * @param solver The solver.
 * @param cell The index of the cell.
 * @param value What it must not hold.
 * @since 0.1
 */
WFC_API void wfc_solver_forbid(wfc_solver *solver, uint32_t cell, uint32_t value);

/** What a ::wfc_cause is. @since 0.1 */
enum wfc_cause_kind {
    WFC_CAUSE_PIN = 0,       /**< The index is that of the pinned cell. */
    WFC_CAUSE_BORDER = 1,    /**< The index is one ::wfc_side. */
    WFC_CAUSE_CONSTRAINT = 2 /**< The index counts from 0 the calls that added any other kind. */
};

/** Something that the caller asked for, and that helps to make an output impossible. @since 0.1 */
typedef struct wfc_cause {
    uint32_t kind;  /**< A ::wfc_cause_kind. */
    uint32_t index; /**< Which one. */
} wfc_cause;

/**
 * Finds a small set of pins and constraints that is unsatisfiable by itself, and adds them to what
 * wfc_solver_explain() says. It solves the problem again with parts left out, in bounded effort.
 * @param solver A solver whose run is unsatisfiable.
 * @param[out] causes Where to put the first `capacity` of them.
 * @param capacity How many fit.
 * @param[out] count How many there are: 0 if the model cannot fill the space at all.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_blame(wfc_solver *solver, wfc_cause *causes, uint32_t capacity,
                                    uint32_t *count, wfc_error *error);

#ifdef __cplusplus
}
#endif

#endif
