# Made from include/wfc by examples/declarations/generate.py. Do not edit.
"""The C API: its enums, constants and declarations."""

from enum import IntEnum

VERSION_MAJOR = 0
VERSION_MINOR = 1
VERSION_PATCH = 0
MAX_CELLS = 1073741824
MAX_AXES = 32
MAX_STATES = 65535
NO_STATE = 4294967295
MAX_TRANSFORMS = 12
MAX_PATTERN_SIZE = 16
MAX_WORKERS = 1024
NO_CELL = 4294967295
ALL_VARIANTS = 255
MAX_NAME_SIZE = 1024


class Status(IntEnum):
    OK = 0
    BAD_ARGUMENT = 1
    BAD_DATA = 2
    OVER_LIMIT = 3
    OUT_OF_MEMORY = 4
    IO_FAILED = 5
    NOT_SOLVED = 6


class Lattice(IntEnum):
    AUTO = 0
    SQUARE = 1
    CUBIC = 2
    HEX_ODD_ROWS = 3
    HEX_EVEN_ROWS = 4
    HEX_ODD_COLUMNS = 5
    HEX_EVEN_COLUMNS = 6
    GRAPH = 7


class Direction(IntEnum):
    X_FORWARD = 0
    X_BACK = 1
    Y_FORWARD = 2
    Y_BACK = 3
    Z_FORWARD = 4
    Z_BACK = 5


class Wrap(IntEnum):
    X = 1
    Y = 2
    Z = 4
    NONE = 8


class Symmetry(IntEnum):
    NONE = 1
    MIRROR_X = 17
    MIRROR_Y = 65
    ROTATE = 15
    ALL = 255


class Heuristic(IntEnum):
    ENTROPY = 0
    FEWEST = 1
    SCANLINE = 2


class Matching(IntEnum):
    AUTO = 0
    ON = 1
    OFF = 2


class Simd(IntEnum):
    BEST = 0
    PORTABLE = 1
    AVX2 = 2
    AVX512 = 3


class Outcome(IntEnum):
    IN_PROGRESS = 0
    SOLVED = 1
    UNSATISFIABLE = 2
    GAVE_UP = 3
    CANCELLED = 4


class Side(IntEnum):
    ALL = 0
    X_FIRST = 1
    X_LAST = 2
    Y_FIRST = 4
    Y_LAST = 8
    Z_FIRST = 16
    Z_LAST = 32


class CauseKind(IntEnum):
    PIN = 0
    BORDER = 1
    CONSTRAINT = 2


class BreachKind(IntEnum):
    VALUE = 0
    PAIR = 1
    PATTERN = 2


class TileShape(IntEnum):
    X = 255
    I = 85
    DIAGONAL = 165
    T = 17
    L = 33
    F = 1


class TileLevel(IntEnum):
    GROUND = 1
    TOP = 2


class SocketFit(IntEnum):
    SYMMETRIC = 0
    PLAIN = 1
    FLIPPED = 2
    TURNED = 8


class PairFlags(IntEnum):
    FIXED = 1
    BOTH_WAYS = 2
    FORBIDDEN = 4


C_TEXT = """
typedef int32_t wfc_status;
enum wfc_status_code
{
  WFC_OK = 0,
  WFC_BAD_ARGUMENT = 1,
  WFC_BAD_DATA = 2,
  WFC_OVER_LIMIT = 3,
  WFC_OUT_OF_MEMORY = 4,
  WFC_IO_FAILED = 5,
  WFC_NOT_SOLVED = 6
};
typedef struct wfc_error
{
  wfc_status status;
  char message[508];
} wfc_error;
typedef struct wfc_allocator
{
  uint32_t struct_size;
  void *(*allocate)(void *user, size_t size);
  void (*release)(void *user, void *block, size_t size);
  void *user;
  uint64_t limit;
} wfc_allocator;
typedef int64_t (*wfc_read_fn)(void *user, void *bytes, size_t size);
typedef int32_t (*wfc_write_fn)(void *user, const void *bytes, size_t size);
const char *wfc_version_string(void);
typedef struct wfc_grid wfc_grid;
wfc_status wfc_grid_create(uint32_t width, uint32_t height, uint32_t depth, const uint32_t *values,
    const wfc_allocator *allocator, wfc_grid **grid, wfc_error *error);
void wfc_grid_destroy(wfc_grid *grid);
uint32_t wfc_grid_width(const wfc_grid *grid);
uint32_t wfc_grid_height(const wfc_grid *grid);
uint32_t wfc_grid_depth(const wfc_grid *grid);
const uint32_t *wfc_grid_values(const wfc_grid *grid);
uint32_t *wfc_grid_edit(wfc_grid *grid);
enum wfc_lattice
{
  WFC_LATTICE_AUTO = 0,
  WFC_LATTICE_SQUARE = 1,
  WFC_LATTICE_CUBIC = 2,
  WFC_LATTICE_HEX_ODD_ROWS = 3,
  WFC_LATTICE_HEX_EVEN_ROWS = 4,
  WFC_LATTICE_HEX_ODD_COLUMNS = 5,
  WFC_LATTICE_HEX_EVEN_COLUMNS = 6,
  WFC_LATTICE_GRAPH = 7
};
enum wfc_direction
{
  WFC_DIRECTION_X_FORWARD = 0,
  WFC_DIRECTION_X_BACK = 1,
  WFC_DIRECTION_Y_FORWARD = 2,
  WFC_DIRECTION_Y_BACK = 3,
  WFC_DIRECTION_Z_FORWARD = 4,
  WFC_DIRECTION_Z_BACK = 5
};
enum wfc_wrap
{
  WFC_WRAP_X = 1,
  WFC_WRAP_Y = 2,
  WFC_WRAP_Z = 4,
  WFC_WRAP_NONE = 8
};
typedef struct wfc_space wfc_space;
typedef struct wfc_space_options
{
  uint32_t struct_size;
  uint32_t lattice;
  uint32_t wrap;
  const uint8_t *mask;
  const wfc_allocator *allocator;
} wfc_space_options;
typedef struct wfc_edge
{
  uint32_t from;
  uint32_t to;
  uint32_t axis;
} wfc_edge;
wfc_status wfc_space_create_grid(uint32_t width, uint32_t height, uint32_t depth,
    const wfc_space_options *options, wfc_space **space, wfc_error *error);
wfc_status wfc_space_create_graph(uint32_t cell_count, const wfc_edge *edges, uint32_t edge_count,
    const wfc_allocator *allocator, wfc_space **space, wfc_error *error);
void wfc_space_destroy(wfc_space *space);
enum wfc_symmetry
{
  WFC_SYMMETRY_NONE = 0x01,
  WFC_SYMMETRY_MIRROR_X = 0x11,
  WFC_SYMMETRY_MIRROR_Y = 0x41,
  WFC_SYMMETRY_ROTATE = 0x0F,
  WFC_SYMMETRY_ALL = 0xFF
};
typedef struct wfc_model wfc_model;
typedef uint32_t (*wfc_transform_fn)(void *user, uint32_t value, uint32_t transform);
typedef struct wfc_learn_options
{
  uint32_t struct_size;
  uint32_t symmetry;
  uint32_t wrap;
  uint32_t lattice;
  const double *sample_weights;
  wfc_transform_fn transform;
  void *user;
  const wfc_allocator *allocator;
} wfc_learn_options;
wfc_status wfc_model_create_overlapping(wfc_grid * const *samples, uint32_t sample_count,
    uint32_t pattern_size, const wfc_learn_options *options, wfc_model **model, wfc_error *error);
wfc_status wfc_model_create_adjacent(wfc_grid * const *samples, uint32_t sample_count,
    const wfc_learn_options *options, wfc_model **model, wfc_error *error);
wfc_status wfc_model_save(const wfc_model *model, wfc_write_fn write, void *user, wfc_error *error);
wfc_status wfc_model_load(wfc_read_fn read, void *user, const wfc_allocator *allocator,
    wfc_model **model, wfc_error *error);
void wfc_model_destroy(wfc_model *model);
uint32_t wfc_model_state_count(const wfc_model *model);
uint32_t wfc_model_lattice(const wfc_model *model);
uint32_t wfc_model_axis_count(const wfc_model *model);
uint32_t wfc_model_pattern_size(const wfc_model *model);
const uint32_t *wfc_model_values(const wfc_model *model, uint32_t *count);
const uint32_t *wfc_model_state_values(const wfc_model *model, uint32_t state);
uint32_t wfc_model_state_weight(const wfc_model *model, uint32_t state);
const char *wfc_model_state_tile(const wfc_model *model, uint32_t state, uint32_t *variant);
uint32_t wfc_model_state_neighbors(const wfc_model *model, uint32_t state, uint32_t direction,
    uint32_t *neighbors, uint32_t capacity);
uint32_t wfc_model_allows(const wfc_model *model, uint32_t state, uint32_t direction,
    uint32_t neighbor);
uint32_t wfc_model_transform_directions(const wfc_model *model, uint32_t directions,
    uint32_t transform);
uint32_t wfc_model_find_state(const wfc_model *model, const uint32_t *values);
uint32_t wfc_model_find_tile(const wfc_model *model, const char *tile, uint32_t variant);
typedef void (*wfc_task_fn)(void *context, uint32_t index);
typedef struct wfc_workers
{
  uint32_t struct_size;
  uint32_t count;
  void (*run)(void *user, wfc_task_fn task, void *context, uint32_t task_count);
  void *user;
} wfc_workers;
typedef struct wfc_thread_pool wfc_thread_pool;
wfc_status wfc_thread_pool_create(uint32_t count, const wfc_allocator *allocator,
    wfc_thread_pool **pool, wfc_error *error);
void wfc_thread_pool_destroy(wfc_thread_pool *pool);
const wfc_workers *wfc_thread_pool_workers(const wfc_thread_pool *pool);
enum wfc_heuristic
{
  WFC_HEURISTIC_ENTROPY = 0,
  WFC_HEURISTIC_FEWEST = 1,
  WFC_HEURISTIC_SCANLINE = 2
};
enum wfc_matching
{
  WFC_MATCHING_AUTO = 0,
  WFC_MATCHING_ON = 1,
  WFC_MATCHING_OFF = 2
};
enum wfc_simd
{
  WFC_SIMD_BEST = 0,
  WFC_SIMD_PORTABLE = 1,
  WFC_SIMD_AVX2 = 2,
  WFC_SIMD_AVX512 = 3
};
typedef int32_t wfc_outcome;
enum wfc_outcome_code
{
  WFC_IN_PROGRESS = 0,
  WFC_SOLVED = 1,
  WFC_UNSATISFIABLE = 2,
  WFC_GAVE_UP = 3,
  WFC_CANCELLED = 4
};
typedef struct wfc_solver wfc_solver;
typedef void (*wfc_spell_fn)(void *user, uint32_t value, char *text, uint32_t capacity);
typedef struct wfc_solver_options
{
  uint32_t struct_size;
  uint32_t heuristic;
  uint64_t seed;
  uint64_t effort_limit;
  uint32_t ground;
  uint32_t simd;
  uint32_t track_changes;
  uint32_t matching;
  uint32_t propagate_fully;
  const wfc_workers *workers;
  wfc_spell_fn spell;
  void *spell_user;
  const wfc_allocator *allocator;
} wfc_solver_options;
typedef struct wfc_solver_statistics
{
  uint32_t struct_size;
  uint32_t simd;
  uint64_t decisions;
  uint64_t contradictions;
  uint64_t repairs;
  uint64_t work;
  uint64_t peak_memory;
} wfc_solver_statistics;
typedef struct wfc_possibility
{
  uint32_t value;
  float share;
} wfc_possibility;
wfc_status wfc_solver_create(const wfc_model *model, const wfc_space *space,
    const wfc_solver_options *options, wfc_solver **solver, wfc_error *error);
void wfc_solver_destroy(wfc_solver *solver);
void wfc_solver_reset(wfc_solver *solver, uint64_t seed);
wfc_status wfc_solver_run(wfc_solver *solver, wfc_outcome *outcome, wfc_error *error);
wfc_status wfc_solver_advance(wfc_solver *solver, uint64_t budget, wfc_outcome *outcome,
    wfc_error *error);
wfc_status wfc_solver_step(wfc_solver *solver, wfc_outcome *outcome, wfc_error *error);
void wfc_solver_cancel(wfc_solver *solver);
double wfc_solver_progress(const wfc_solver *solver);
const char *wfc_solver_explain(const wfc_solver *solver);
void wfc_solver_stats(const wfc_solver *solver, wfc_solver_statistics *stats);
wfc_status wfc_solver_result(const wfc_solver *solver, wfc_grid **grid, wfc_error *error);
const uint32_t *wfc_solver_changes(const wfc_solver *solver, uint32_t *count);
uint32_t wfc_solver_possibilities(wfc_solver *solver, uint32_t cell,
    wfc_possibility *possibilities, uint32_t capacity);
void wfc_solver_preview(wfc_solver *solver, uint32_t first_cell, uint32_t count, uint32_t *colors);
void wfc_solver_entropy(wfc_solver *solver, uint32_t first_cell, uint32_t count, float *bits);
enum wfc_side
{
  WFC_SIDE_ALL = 0,
  WFC_SIDE_X_FIRST = 1,
  WFC_SIDE_X_LAST = 2,
  WFC_SIDE_Y_FIRST = 4,
  WFC_SIDE_Y_LAST = 8,
  WFC_SIDE_Z_FIRST = 16,
  WFC_SIDE_Z_LAST = 32
};
typedef struct wfc_box
{
  uint32_t x;
  uint32_t y;
  uint32_t z;
  uint32_t width;
  uint32_t height;
  uint32_t depth;
} wfc_box;
wfc_status wfc_solver_pin(wfc_solver *solver, uint32_t cell, const uint32_t *values,
    uint32_t count, wfc_error *error);
void wfc_solver_unpin(wfc_solver *solver, uint32_t cell);
wfc_status wfc_solver_pin_grid(wfc_solver *solver, const wfc_grid *map, uint32_t open,
    wfc_error *error);
wfc_status wfc_solver_pin_border(wfc_solver *solver, uint32_t sides, const uint32_t *values,
    uint32_t count, wfc_error *error);
wfc_status wfc_solver_erase(wfc_solver *solver, const wfc_box *cells, uint64_t seed,
    wfc_error *error);
wfc_status wfc_solver_clone(const wfc_solver *solver, wfc_solver **clone, wfc_error *error);
wfc_status wfc_solver_weigh(wfc_solver *solver, const uint32_t *values, uint32_t count,
    double factor, const float *cell_factors, wfc_error *error);
typedef struct wfc_connect_options
{
  uint32_t struct_size;
  uint32_t no_loops;
  const uint32_t *cells;
  uint32_t cell_count;
  const uint32_t *exits;
} wfc_connect_options;
wfc_status wfc_solver_connect(wfc_solver *solver, const uint32_t *values, uint32_t count,
    const wfc_connect_options *options, wfc_error *error);
wfc_status wfc_solver_limit_amount(wfc_solver *solver, const uint32_t *values, uint32_t count,
    uint32_t least, uint32_t most, wfc_error *error);
wfc_status wfc_solver_keep_apart(wfc_solver *solver, const uint32_t *values, uint32_t count,
    uint32_t distance, wfc_error *error);
wfc_status wfc_solver_limit_run(wfc_solver *solver, const uint32_t *values, uint32_t count,
    uint32_t longest, wfc_error *error);
wfc_status wfc_solver_mirror(wfc_solver *solver, uint32_t axis, wfc_transform_fn transform,
    void *user, wfc_error *error);
typedef uint32_t (*wfc_constraint_fn)(void *user, wfc_solver *solver, const uint32_t *cells,
    uint32_t count);
wfc_status wfc_solver_add_constraint(wfc_solver *solver, wfc_constraint_fn check, void *user,
    wfc_error *error);
void wfc_solver_forbid(wfc_solver *solver, uint32_t cell, uint32_t value);
enum wfc_cause_kind
{
  WFC_CAUSE_PIN = 0,
  WFC_CAUSE_BORDER = 1,
  WFC_CAUSE_CONSTRAINT = 2
};
typedef struct wfc_cause
{
  uint32_t kind;
  uint32_t index;
} wfc_cause;
wfc_status wfc_solver_blame(wfc_solver *solver, wfc_cause *causes, uint32_t capacity,
    uint32_t *count, wfc_error *error);
typedef int32_t (*wfc_pull_row_fn)(void *user, uint32_t y, uint32_t z, uint32_t *values,
    uint32_t width);
typedef int32_t (*wfc_push_row_fn)(void *user, uint32_t y, uint32_t z, const uint32_t *values,
    uint32_t width);
wfc_status wfc_grid_pull_rows(wfc_grid *grid, wfc_pull_row_fn pull, void *user, wfc_error *error);
wfc_status wfc_solver_push_rows(wfc_solver *solver, wfc_push_row_fn push, void *user,
    wfc_error *error);
wfc_status wfc_grid_cut_tiles(const wfc_grid *image, uint32_t tile_width, uint32_t tile_height,
    uint32_t tile_depth, const wfc_allocator *allocator, wfc_grid **map, wfc_grid **tiles,
    wfc_error *error);
uint32_t wfc_model_find_endless(const wfc_model *model, uint64_t directions, uint8_t *is_endless);
enum wfc_breach_kind
{
  WFC_BREACH_VALUE = 0,
  WFC_BREACH_PAIR = 1,
  WFC_BREACH_PATTERN = 2
};
typedef struct wfc_breach
{
  uint32_t kind;
  uint32_t cell;
  uint32_t neighbor;
  uint32_t direction;
} wfc_breach;
wfc_status wfc_model_check_map(const wfc_model *model, const wfc_space *space, const wfc_grid *map,
    wfc_breach *breaches, uint32_t capacity, uint32_t *count, wfc_error *error);
typedef struct wfc_rules wfc_rules;
typedef struct wfc_rules_options
{
  uint32_t struct_size;
  uint32_t lattice;
  uint32_t axis_count;
  const wfc_allocator *allocator;
} wfc_rules_options;
enum wfc_tile_shape
{
  WFC_TILE_X = 0xFF,
  WFC_TILE_I = 0x55,
  WFC_TILE_DIAGONAL = 0xA5,
  WFC_TILE_T = 0x11,
  WFC_TILE_L = 0x21,
  WFC_TILE_F = 0x01
};
enum wfc_tile_level
{
  WFC_TILE_GROUND = 1,
  WFC_TILE_TOP = 2
};
typedef struct wfc_tile_options
{
  uint32_t struct_size;
  uint32_t shape;
  uint32_t transforms;
  uint32_t levels;
  uint32_t value_count;
  const uint32_t *values;
} wfc_tile_options;
enum wfc_socket_fit
{
  WFC_SOCKET_SYMMETRIC = 0,
  WFC_SOCKET_PLAIN = 1,
  WFC_SOCKET_FLIPPED = 2,
  WFC_SOCKET_TURNED = 8
};
enum wfc_pair_flags
{
  WFC_PAIR_FIXED = 1,
  WFC_PAIR_BOTH_WAYS = 2,
  WFC_PAIR_FORBIDDEN = 4
};
wfc_status wfc_rules_create(const wfc_rules_options *options, wfc_rules **rules, wfc_error *error);
void wfc_rules_destroy(wfc_rules *rules);
wfc_status wfc_rules_add_tile(wfc_rules *rules, const char *name, double weight,
    const wfc_tile_options *options, wfc_error *error);
wfc_status wfc_rules_find_variant(const wfc_rules *rules, const char *tile, uint32_t transform,
    uint32_t *variant, uint32_t *value, wfc_error *error);
uint32_t wfc_rules_transform(void *rules, uint32_t value, uint32_t transform);
wfc_status wfc_rules_add_pair(wfc_rules *rules, const char *tile, uint32_t variant,
    uint32_t direction, const char *neighbor, uint32_t neighbor_variant, uint32_t flags,
    wfc_error *error);
wfc_status wfc_rules_set_socket(wfc_rules *rules, const char *tile, uint32_t direction,
    const char *socket, uint32_t fit, wfc_error *error);
wfc_status wfc_rules_set_edges(wfc_rules *rules, const char *tile, uint32_t variant,
    const wfc_grid *picture, wfc_error *error);
const char *wfc_rules_socket_name(const wfc_rules *rules, uint32_t value, uint32_t direction);
wfc_status wfc_rules_add_to_subset(wfc_rules *rules, const char *subset, const char *tile,
    wfc_error *error);
wfc_status wfc_model_create_tiled(const wfc_rules *rules, const char *subset,
    const wfc_allocator *allocator, wfc_model **model, wfc_error *error);
typedef struct wfc_world wfc_world;
typedef struct wfc_request wfc_request;
typedef int32_t (*wfc_weigh_fn)(void *user, int64_t x, int64_t y, uint32_t z, float *factors,
    uint32_t count);
typedef struct wfc_world_options
{
  uint32_t struct_size;
  uint32_t heuristic;
  uint64_t seed;
  uint32_t height;
  uint32_t depth;
  uint32_t ground;
  uint32_t lattice;
  uint32_t matching;
  uint32_t simd;
  uint32_t block_size;
  uint32_t weighed_count;
  const uint32_t *weighed_values;
  wfc_weigh_fn weigh;
  void *weigh_user;
  uint64_t weigh_version;
  uint64_t cache_size;
  const wfc_workers *workers;
  const wfc_allocator *allocator;
} wfc_world_options;
typedef struct wfc_world_statistics
{
  uint32_t struct_size;
  uint32_t block_size;
  uint64_t blocks;
  uint64_t split_blocks;
  uint64_t fallbacks;
  uint64_t work;
  uint64_t memory;
  uint64_t peak_memory;
} wfc_world_statistics;
wfc_status wfc_world_create(const wfc_model *model, const wfc_world_options *options,
    wfc_world **world, wfc_error *error);
void wfc_world_destroy(wfc_world *world);
wfc_status wfc_world_read(wfc_world *world, int64_t x, int64_t y, uint32_t width, uint32_t height,
    wfc_grid **grid, wfc_error *error);
wfc_status wfc_world_fix(wfc_world *world, int64_t x, int64_t y, const wfc_grid *map,
    uint32_t open, wfc_error *error);
uint64_t wfc_world_fingerprint(const wfc_world *world);
wfc_status wfc_world_check(const wfc_world *world, uint64_t fingerprint, wfc_error *error);
void wfc_world_stats(const wfc_world *world, wfc_world_statistics *stats);
wfc_status wfc_request_create(wfc_world *world, int64_t x, int64_t y, uint32_t width,
    uint32_t height, wfc_request **request, wfc_error *error);
void wfc_request_destroy(wfc_request *request);
wfc_status wfc_request_advance(wfc_request *request, uint64_t budget, wfc_outcome *outcome,
    wfc_error *error);
double wfc_request_progress(const wfc_request *request);
wfc_status wfc_request_result(const wfc_request *request, wfc_grid **grid, wfc_error *error);
"""
