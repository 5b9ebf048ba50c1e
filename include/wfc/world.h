/**
 * @file
 * Worlds: outputs without end, made piece by piece as they are asked for.
 *
 * A cell depends on the model, the options, the fixed regions and its position alone: not on the
 * order or the size of requests, the cache, the thread or the process.
 */
#ifndef WFC_WORLD_H
#define WFC_WORLD_H

#include "solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/** An endless output. Any thread may use it, except where a call says otherwise. @since 0.1 */
typedef struct wfc_world wfc_world;

/** A window of a world that is made a little at a time, by one thread at a time. @since 0.1 */
typedef struct wfc_request wfc_request;

/**
 * Makes values more or less common at one position of a world. It must give the same answer each
 * time, must not call the world, and runs on every thread that works on the world.
 * @param user The pointer that was given with the callback.
 * @param x The position along x.
 * @param y The position along y.
 * @param z The layer: 0 in 2D.
 * @param[in,out] factors For each weighed value, what to multiply its weight by. All begin as 1.
 * With 0, or anything else that is not above 0, it appears only where nothing else fits.
 * @param count How many factors there are.
 * @return 0, or any other number to fail the call that needed the answer. The world is unharmed.
 * @since 0.1
 */
typedef int32_t (*wfc_weigh_fn)(void *user, int64_t x, int64_t y, uint32_t z, float *factors,
                                uint32_t count);

/** Options for wfc_world_create(). @since 0.1 */
typedef struct wfc_world_options {
    uint32_t struct_size; /**< `sizeof(wfc_world_options)`. */
    uint32_t heuristic;   /**< A ::wfc_heuristic. Default: entropy. */
    uint64_t seed;        /**< Picks the world. 0 is a seed like any other. */
    /** If not 0, the world has only this many rows, and is endless in x alone. */
    uint32_t height;
    uint32_t depth; /**< How many layers the world of a 3D model has. Default: 1. */
    /** As for a solver. In 2D it needs a `height`. */
    uint32_t ground;
    /** For hexagons, the ::wfc_lattice. Lines count from position 0. Default: the model's. */
    uint32_t lattice;
    uint32_t matching; /**< A ::wfc_matching. */
    uint32_t simd;     /**< The highest ::wfc_simd to use. It never changes the cells. */
    /**
     * The side of the blocks that are solved: a multiple of 8 up to 256. It should be well above
     * the size of the sample's features. Default: 48, or in 3D 24.
     */
    uint32_t block_size;
    uint32_t weighed_count;         /**< How many values `weigh` gives factors for. */
    const uint32_t *weighed_values; /**< Those values, which are copied. */
    wfc_weigh_fn weigh;             /**< Weights by position. Default: the model's everywhere. */
    void *weigh_user;               /**< Passed to `weigh`. */
    /** Stands for `weigh` in the fingerprint: change it when the callback's answers change. */
    uint64_t weigh_version;
    /**
     * The most bytes of blocks to keep for later requests. It never changes the cells. Default:
     * 16 MB, more for very large blocks, and at most half of the allocator's limit.
     */
    uint64_t cache_size;
    const wfc_workers *workers; /**< Workers for large windows. Default: the calling thread. */
    /** Where the memory of the world, requests and results comes from, on any of their threads. */
    const wfc_allocator *allocator;
} wfc_world_options;

/** What a world has done since it was made. @since 0.1 */
typedef struct wfc_world_statistics {
    uint32_t struct_size;  /**< Set it to `sizeof(wfc_world_statistics)` before the call. */
    uint32_t block_size;   /**< The side of its blocks. */
    uint64_t blocks;       /**< Blocks made, also those made again after they left the cache. */
    uint64_t split_blocks; /**< Those of them that were too hard in one piece. */
    uint64_t fallbacks;    /**< Those in which even a smallest piece kept what lay below it. */
    uint64_t work;         /**< The work on them, in the units of wfc_request_advance(). */
    uint64_t memory;       /**< The bytes that the world holds now, without its model. */
    uint64_t peak_memory;  /**< The most that it has held. */
} wfc_world_statistics;

/**
 * Makes a world. It keeps the model alive, so the caller may destroy that at once.
 * @param model What to draw from.
 * @param options The options, or `NULL`.
 * @param[out] world The new world.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status: ::WFC_NOT_SOLVED, with the reason, if the model cannot make a world.
 * @since 0.1
 */
WFC_API wfc_status wfc_world_create(const wfc_model *model, const wfc_world_options *options,
                                    wfc_world **world, wfc_error *error);

/**
 * Frees a world, once its requests are destroyed too.
 * @param world The world, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_world_destroy(wfc_world *world);

/**
 * Makes a grid of any window. It never fails for lack of a solution.
 * @param world The world.
 * @param x The position of the window's first column.
 * @param y The position of its first row. In a world with a `height`, all rows must lie inside it.
 * @param width Cells along x.
 * @param height Cells along y.
 * @param[out] grid The new grid, which has every layer of the world.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_world_read(wfc_world *world, int64_t x, int64_t y, uint32_t width,
                                  uint32_t height, wfc_grid **grid, wfc_error *error);

/**
 * Fixes a region, such as a town or a chunk of a saved game, and changes the cells around it as far
 * as it takes to join up with it. The cells that change go by the model's weights, not by `weigh`.
 * Earlier regions stay, except where this one covers them. No other thread may be using the world.
 * @param world The world.
 * @param x The position of the region's first column.
 * @param y The position of its first row.
 * @param map Its values, from the world's first layer up.
 * @param open The value of the cells that are left to the world. The model need not have it.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status: ::WFC_NOT_SOLVED if it cannot be joined. After a failure nothing has changed.
 * @since 0.1
 */
WFC_API wfc_status wfc_world_fix(wfc_world *world, int64_t x, int64_t y, const wfc_grid *map,
                                 uint32_t open, wfc_error *error);

/**
 * Sums up all that the cells depend on: the generator's version, the model, the options, and the
 * regions fixed so far, in their order.
 * @param world The world.
 * @return A number to store with a saved game. It is never 0.
 * @since 0.1
 */
WFC_API uint64_t wfc_world_fingerprint(const wfc_world *world);

/**
 * Checks that this is the world that a stored fingerprint was taken from.
 * @param world The world.
 * @param fingerprint What wfc_world_fingerprint() returned then.
 * @param[out] error What differs, or `NULL`.
 * @return The status: ::WFC_BAD_DATA for another world.
 * @since 0.1
 */
WFC_API wfc_status wfc_world_check(const wfc_world *world, uint64_t fingerprint, wfc_error *error);

/**
 * Reports what a world has done.
 * @param world The world.
 * @param[in,out] stats The figures. Its `struct_size` must be set.
 * @since 0.1
 */
WFC_API void wfc_world_stats(const wfc_world *world, wfc_world_statistics *stats);

/**
 * Asks for a window as wfc_world_read() does, but leaves the work to wfc_request_advance(). The
 * request keeps the world alive.
 * @param world The world.
 * @param x The position of the window's first column.
 * @param y The position of its first row.
 * @param width Cells along x.
 * @param height Cells along y.
 * @param[out] request The new request.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status.
 * @since 0.1
 */
WFC_API wfc_status wfc_request_create(wfc_world *world, int64_t x, int64_t y, uint32_t width,
                                      uint32_t height, wfc_request **request, wfc_error *error);

/**
 * Frees a request, finished or not. The blocks that it has made stay in the world's cache.
 * @param request The request, or `NULL`.
 * @since 0.1
 */
WFC_API void wfc_request_destroy(wfc_request *request);

/**
 * Works on a request for a budget, such as a frame's worth, in the units of wfc_solver_advance().
 * In a world without workers it returns early rather than wait for a block that another thread is
 * making. With workers it may wait for one.
 * @param request The request.
 * @param budget How much work to do. With `UINT64_MAX` it does all of it, and does wait.
 * @param[out] outcome ::WFC_IN_PROGRESS or ::WFC_SOLVED. It may be `NULL`.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status. Only the allocator or `weigh` can fail, and the request can then go on.
 * @since 0.1
 */
WFC_API wfc_status wfc_request_advance(wfc_request *request, uint64_t budget, wfc_outcome *outcome,
                                       wfc_error *error);

/**
 * Tells how far a request is. Any thread may call this at any time.
 * @param request The request.
 * @return From 0 to 1, and 1 only when solved.
 * @since 0.1
 */
WFC_API double wfc_request_progress(const wfc_request *request);

/**
 * Makes a grid of the window.
 * @param request A request that is solved.
 * @param[out] grid The new grid.
 * @param[out] error The cause of a failure, or `NULL`.
 * @return The status: ::WFC_NOT_SOLVED if there is work left.
 * @since 0.1
 */
WFC_API wfc_status wfc_request_result(const wfc_request *request, wfc_grid **grid,
                                      wfc_error *error);

#ifdef __cplusplus
}
#endif

#endif
