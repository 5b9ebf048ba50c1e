/**
 * @file
 * Solvers: one run of a model over a space, all at once or a little at a time.
 *
 * The output depends on the model, the space, the options and the seed alone. It is the same on
 * every platform and however the run is cut into steps.
 */
#ifndef WFC_SOLVER_H
#define WFC_SOLVER_H

#include "grid.h"
#include "model.h"
#include "space.h"
#include "workers.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How the next cell is chosen. Ties are broken at random. @since 0.1 */
enum wfc_heuristic {
    WFC_HEURISTIC_ENTROPY = 0, /**< The cell whose weighted choice is least uncertain. */
    WFC_HEURISTIC_FEWEST = 1,  /**< The cell with the fewest states left. */
    WFC_HEURISTIC_SCANLINE = 2 /**< Along x, then y, then z. */
};

/** Whether choices lean toward the states that are rarer so far than in the model. @since 0.1 */
enum wfc_matching {
    /** On for an adjacent model. For others, only where a large output drifts far off. */
    WFC_MATCHING_AUTO = 0,
    WFC_MATCHING_ON = 1, /**< The output's frequencies follow the model's weights closely. */
    WFC_MATCHING_OFF = 2 /**< Each choice goes by the weights alone. */
};

/** Sets of vector instructions. Every one gives the same output. @since 0.1 */
enum wfc_simd {
    WFC_SIMD_BEST = 0,     /**< The best that the processor has. */
    WFC_SIMD_PORTABLE = 1, /**< What every processor of the build's target has. */
    WFC_SIMD_AVX2 = 2,     /**< x86-64 with AVX2 and BMI2. */
    WFC_SIMD_AVX512 = 3    /**< x86-64 with AVX-512 F, BW and VL. */
};

/** Where a run stands: one of ::wfc_outcome_code. No outcome is a fault. @since 0.1 */
typedef int32_t wfc_outcome;

/** The values of ::wfc_outcome. @since 0.1 */
enum wfc_outcome_code {
    WFC_IN_PROGRESS = 0,   /**< There is more to do. */
    WFC_SOLVED = 1,        /**< Every rule holds in every cell. */
    WFC_UNSATISFIABLE = 2, /**< It is proved that no output exists, for any seed. */
    WFC_GAVE_UP = 3,       /**< The effort limit was reached. Another seed may work. */
    WFC_CANCELLED = 4      /**< wfc_solver_cancel() ended the run. */
};

/**
 * One run. One thread at a time may use it, even to look at it, unless a call says otherwise.
 * @since 0.1
 */
typedef struct wfc_solver wfc_solver;

/**
 * Spells a value for a message, as the caller's own users write it.
 * @param user The pointer that was given with the callback.
 * @param value Any value.
 * @param[out] text Where to put as much UTF-8 as fits, ended by a zero byte.
 * @param capacity How many bytes fit.
 * @since 0.1
 */
typedef void (*wfc_spell_fn)(void *user, uint32_t value, char *text, uint32_t capacity);

/** Options for wfc_solver_create(). @since 0.1 */
typedef struct wfc_solver_options {
    uint32_t struct_size; /**< `sizeof(wfc_solver_options)`. */
    uint32_t heuristic;   /**< A ::wfc_heuristic. Default: entropy. */
    uint64_t seed;        /**< Picks the output. 0 is a seed like any other. */
    /** The work after which a run gives up. Default: in proportion to the cells and the states. */
    uint64_t effort_limit;
    /**
     * If not 0, the output's bottom and top rows (in 3D, layers) hold only states from the sample's
     * bottom and top, and patterns across the sample's vertical seam appear only across the
     * output's. Refused for a model whose symmetry turns the sample over.
     */
    uint32_t ground;
    uint32_t simd;          /**< The highest ::wfc_simd to use. Default: the best. */
    uint32_t track_changes; /**< If not 0, wfc_solver_changes() lists cells. */
    uint32_t matching;      /**< A ::wfc_matching. */
    /**
     * If not 0, every change is propagated at once, so that wfc_solver_possibilities() is as narrow
     * as the rules of neighbours can make it. By default cells with many states left are put off,
     * which is several times faster and gives other outputs of the same quality.
     */
    uint32_t propagate_fully;
    /**
     * Workers for the blocks of a large output. A solver that tracks changes or has constraints
     * other than pins, borders and weights uses only the calling thread. Default: that thread.
     */
    const wfc_workers *workers;
    wfc_spell_fn spell; /**< For errors and explanations. Default: a tile's name, or a number. */
    void *spell_user;   /**< Passed to `spell`, also by clones of the solver. */
    const wfc_allocator *allocator; /**< Where the memory of the solver and results comes from. */
} wfc_solver_options;

/** What a run has done since it began. @since 0.1 */
typedef struct wfc_solver_statistics {
    uint32_t struct_size;    /**< Set it to `sizeof(wfc_solver_statistics)` before the call. */
    uint32_t simd;           /**< The ::wfc_simd in use. */
    uint64_t decisions;      /**< Times that a state was chosen for a cell. */
    uint64_t contradictions; /**< Times that a cell ran out of states. */
    uint64_t repairs;        /**< Times that decided cells were erased to get past one. */
    uint64_t work;           /**< The work done, in the units of wfc_solver_advance(). */
    uint64_t peak_memory;    /**< The most bytes that the solver has held, without its model. */
} wfc_solver_statistics;

/** A value that a cell can still take. @since 0.1 */
typedef struct wfc_possibility {
    uint32_t value; /**< The value. */
    float share;    /**< Its part of the weight that is left in the cell, from 0 to 1. */
} wfc_possibility;

/**
 * Makes a solver, ready to run. It keeps the model and the space alive, so the caller may destroy
 * them at once.
 * @param model What to draw from.
 * @param space What to fill.
 * @param options The options, or `NULL`.
 * @param[out] solver The new solver.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_create(const wfc_model *model, const wfc_space *space,
                                     const wfc_solver_options *options, wfc_solver **solver,
                                     wfc_error *error);

/**
 * Frees a solver.
 * @param solver The solver, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_solver_destroy(wfc_solver *solver);

/**
 * Begins a new run, whose output is that of a new solver with this seed. It returns at once: the
 * steps that follow clear the old cells, and reuse the memory and the set-up.
 * @param solver The solver.
 * @param seed Picks the output.
 * @since 0.1
 */
WFC_API void wfc_solver_reset(wfc_solver *solver, uint64_t seed);

/**
 * Runs to the end.
 * @param solver The solver.
 * @param[out] outcome How the run ended, or `NULL`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status, which is ::WFC_OK for every outcome. After a failure the run can go on.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_run(wfc_solver *solver, wfc_outcome *outcome, wfc_error *error);

/**
 * Runs for a budget of work, such as a frame's worth. A unit of work is about one visit to one cell
 * of a small model: some tens of nanoseconds.
 * @param solver The solver.
 * @param budget How much work to do. The call overruns it by at most one small piece of work.
 * @param[out] outcome Where the run stands, or `NULL`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status, as for wfc_solver_run().
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_advance(wfc_solver *solver, uint64_t budget, wfc_outcome *outcome,
                                      wfc_error *error);

/**
 * Runs until one more cell has been chosen and collapsed, and all that follows from it is done.
 * @param solver The solver.
 * @param[out] outcome Where the run stands, or `NULL`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status, as for wfc_solver_run().
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_step(wfc_solver *solver, wfc_outcome *outcome, wfc_error *error);

/**
 * Ends the run soon, as ::WFC_CANCELLED, unless it has ended already. Any thread or signal handler
 * may call this at any time. A reset takes it back, and so does a new constraint, which
 * resets. A pin or an erasure takes it back only once the run has ended.
 * @param solver The solver.
 * @since 0.1
 */
WFC_API void wfc_solver_cancel(wfc_solver *solver);

/**
 * Tells how far the run is. Any thread may call this at any time.
 * @param solver The solver.
 * @return From 0 to 1, and 1 only when solved. Only a reset or an edit makes it fall.
 * @since 0.1
 */
WFC_API double wfc_solver_progress(const wfc_solver *solver);

/**
 * Says in words where the run stands, and for a run that failed, where and why.
 * @param solver The solver.
 * @return One line, valid until the solver next runs, is reset or is destroyed.
 * @since 0.1
 */
WFC_API const char *wfc_solver_explain(const wfc_solver *solver);

/**
 * Reports what the run has done.
 * @param solver The solver.
 * @param[in,out] stats The figures. Its `struct_size` must be set.
 * @since 0.1
 */
WFC_API void wfc_solver_stats(const wfc_solver *solver, wfc_solver_statistics *stats);

/**
 * Makes a grid of the output.
 * @param solver A solver whose run is solved.
 * @param[out] grid The new grid, which has the size of the space.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status: ::WFC_NOT_SOLVED, with wfc_solver_explain()'s words, if there is no output.
 * @since 0.1
 */
WFC_API wfc_status wfc_solver_result(const wfc_solver *solver, wfc_grid **grid, wfc_error *error);

/**
 * Lists the cells whose possibilities may have changed in the last call that ran the solver, each
 * once. It needs the option `track_changes`. What a reset or an edit changes is in the next call's
 * list, and after a reset an old cell keeps its value until a step clears and lists it.
 * @param solver The solver.
 * @param[out] count How many there are.
 * @return Their indices, valid until the solver next runs, is reset or edited, or is destroyed.
 * @since 0.1
 */
WFC_API const uint32_t *wfc_solver_changes(const wfc_solver *solver, uint32_t *count);

/**
 * Lists the values that a cell can still take, in rising order. A decided cell has one. Repair can
 * bring values back.
 * @param solver The solver.
 * @param cell The index of the cell.
 * @param[out] possibilities Where to put the first `capacity` of them.
 * @param capacity How many fit. wfc_model_state_count() is always enough.
 * @return How many there are: 0 for a cell that does not exist.
 * @since 0.1
 */
WFC_API uint32_t wfc_solver_possibilities(wfc_solver *solver, uint32_t cell,
                                          wfc_possibility *possibilities, uint32_t capacity);

/**
 * Draws cells of a run at any stage, as the weighted mean of the values that each can still take.
 * Each of a value's four bytes is averaged by itself, which suits colours of any channel order.
 * @param solver The solver.
 * @param first_cell The index of the first cell to draw.
 * @param count How many cells to draw.
 * @param[out] colors One colour per cell: 0 for a cell that does not exist.
 * @since 0.1
 */
WFC_API void wfc_solver_preview(wfc_solver *solver, uint32_t first_cell, uint32_t count,
                                uint32_t *colors);

/**
 * Measures how undecided cells are: the entropy of the weights of the states that each has left.
 * In an overlapping model, a cell with one possible value may still have several states.
 * @param solver The solver.
 * @param first_cell The index of the first cell to measure.
 * @param count How many cells to measure.
 * @param[out] bits One entropy per cell, to about 0.01 bits: 0 only for a cell that has one state
 * or does not exist.
 * @since 0.1
 */
WFC_API void wfc_solver_entropy(wfc_solver *solver, uint32_t first_cell, uint32_t count,
                                float *bits);

#ifdef __cplusplus
}
#endif

#endif
