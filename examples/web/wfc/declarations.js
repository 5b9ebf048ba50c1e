// Made from include/wfc by examples/declarations/generate.py. Do not edit.
export const VERSION_MAJOR = 0;
export const VERSION_MINOR = 1;
export const VERSION_PATCH = 0;
export const MAX_CELLS = 1073741824;
export const MAX_AXES = 32;
export const MAX_STATES = 65535;
export const NO_STATE = 4294967295;
export const MAX_TRANSFORMS = 12;
export const MAX_PATTERN_SIZE = 16;
export const MAX_WORKERS = 1024;
export const NO_CELL = 4294967295;
export const ALL_VARIANTS = 255;
export const MAX_NAME_SIZE = 1024;

export const Status = Object.freeze({
  OK: 0,
  BAD_ARGUMENT: 1,
  BAD_DATA: 2,
  OVER_LIMIT: 3,
  OUT_OF_MEMORY: 4,
  IO_FAILED: 5,
  NOT_SOLVED: 6,
});

export const Lattice = Object.freeze({
  AUTO: 0,
  SQUARE: 1,
  CUBIC: 2,
  HEX_ODD_ROWS: 3,
  HEX_EVEN_ROWS: 4,
  HEX_ODD_COLUMNS: 5,
  HEX_EVEN_COLUMNS: 6,
  GRAPH: 7,
});

export const Direction = Object.freeze({
  X_FORWARD: 0,
  X_BACK: 1,
  Y_FORWARD: 2,
  Y_BACK: 3,
  Z_FORWARD: 4,
  Z_BACK: 5,
});

export const Wrap = Object.freeze({
  X: 1,
  Y: 2,
  Z: 4,
  NONE: 8,
});

export const Symmetry = Object.freeze({
  NONE: 1,
  MIRROR_X: 17,
  MIRROR_Y: 65,
  ROTATE: 15,
  ALL: 255,
});

export const Heuristic = Object.freeze({
  ENTROPY: 0,
  FEWEST: 1,
  SCANLINE: 2,
});

export const Matching = Object.freeze({
  AUTO: 0,
  ON: 1,
  OFF: 2,
});

export const Simd = Object.freeze({
  BEST: 0,
  PORTABLE: 1,
  AVX2: 2,
  AVX512: 3,
});

export const Outcome = Object.freeze({
  IN_PROGRESS: 0,
  SOLVED: 1,
  UNSATISFIABLE: 2,
  GAVE_UP: 3,
  CANCELLED: 4,
});

export const Side = Object.freeze({
  ALL: 0,
  X_FIRST: 1,
  X_LAST: 2,
  Y_FIRST: 4,
  Y_LAST: 8,
  Z_FIRST: 16,
  Z_LAST: 32,
});

export const CauseKind = Object.freeze({
  PIN: 0,
  BORDER: 1,
  CONSTRAINT: 2,
});

export const BreachKind = Object.freeze({
  VALUE: 0,
  PAIR: 1,
  PATTERN: 2,
});

export const TileShape = Object.freeze({
  X: 255,
  I: 85,
  DIAGONAL: 165,
  T: 17,
  L: 33,
  F: 1,
});

export const TileLevel = Object.freeze({
  GROUND: 1,
  TOP: 2,
});

export const SocketFit = Object.freeze({
  SYMMETRIC: 0,
  PLAIN: 1,
  FLIPPED: 2,
  TURNED: 8,
});

export const PairFlags = Object.freeze({
  FIXED: 1,
  BOTH_WAYS: 2,
  FORBIDDEN: 4,
});

/**
 * @typedef {object} Allocator
 * @property {number} [limit]
 */

/**
 * @typedef {object} SpaceOptions
 * @property {number | boolean} [lattice]
 * @property {number | boolean} [wrap]
 * @property {ArrayLike<number>} [mask]
 */

/**
 * @typedef {object} Edge
 * @property {number} [from]
 * @property {number} [to]
 * @property {number} [axis]
 */

/**
 * @typedef {object} LearnOptions
 * @property {number | boolean} [symmetry]
 * @property {number | boolean} [wrap]
 * @property {number | boolean} [lattice]
 * @property {ArrayLike<number>} [sampleWeights]
 */

/**
 * @typedef {object} Workers
 * @property {number} [count]
 */

/**
 * @typedef {object} SolverOptions
 * @property {number | boolean} [heuristic]
 * @property {number | bigint} [seed]
 * @property {number | bigint} [effortLimit]
 * @property {number | boolean} [ground]
 * @property {number | boolean} [simd]
 * @property {number | boolean} [trackChanges]
 * @property {number | boolean} [matching]
 * @property {number | boolean} [propagateFully]
 */

/**
 * @typedef {object} SolverStatistics
 * @property {number} [simd]
 * @property {number} [decisions]
 * @property {number} [contradictions]
 * @property {number} [repairs]
 * @property {number} [work]
 * @property {number} [peakMemory]
 */

/**
 * @typedef {object} Possibility
 * @property {number} [value]
 * @property {number} [share]
 */

/**
 * @typedef {object} Box
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [z]
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [depth]
 */

/**
 * @typedef {object} ConnectOptions
 * @property {number | boolean} [noLoops]
 * @property {ArrayLike<number>} [cells]
 * @property {number | boolean} [cellCount]
 * @property {ArrayLike<number>} [exits]
 */

/**
 * @typedef {object} Cause
 * @property {number} [kind]
 * @property {number} [index]
 */

/**
 * @typedef {object} Breach
 * @property {number} [kind]
 * @property {number} [cell]
 * @property {number} [neighbor]
 * @property {number} [direction]
 */

/**
 * @typedef {object} RulesOptions
 * @property {number | boolean} [lattice]
 * @property {number | boolean} [axisCount]
 */

/**
 * @typedef {object} TileOptions
 * @property {number | boolean} [shape]
 * @property {number | boolean} [transforms]
 * @property {number | boolean} [levels]
 * @property {number | boolean} [valueCount]
 * @property {ArrayLike<number>} [values]
 */

/**
 * @typedef {object} WorldOptions
 * @property {number | boolean} [heuristic]
 * @property {number | bigint} [seed]
 * @property {number | boolean} [height]
 * @property {number | boolean} [depth]
 * @property {number | boolean} [ground]
 * @property {number | boolean} [lattice]
 * @property {number | boolean} [matching]
 * @property {number | boolean} [simd]
 * @property {number | boolean} [blockSize]
 * @property {number | boolean} [weighedCount]
 * @property {ArrayLike<number>} [weighedValues]
 * @property {number | bigint} [weighVersion]
 * @property {number | bigint} [cacheSize]
 */

/**
 * @typedef {object} WorldStatistics
 * @property {number} [blockSize]
 * @property {number} [blocks]
 * @property {number} [splitBlocks]
 * @property {number} [fallbacks]
 * @property {number} [work]
 * @property {number} [memory]
 * @property {number} [peakMemory]
 */

export const structs = /** @type {const} */ ({
  wfc_error: { size: 512, fields: {
    status: ["wfc_status", 0],
    message: ["char", 4],
  } },
  wfc_allocator: { size: 24, fields: {
    structSize: ["uint32_t", 0],
    allocate: ["wfc_allocator_allocate_fn", 4],
    release: ["wfc_allocator_release_fn", 8],
    user: ["void*", 12],
    limit: ["uint64_t", 16],
  } },
  wfc_space_options: { size: 20, fields: {
    structSize: ["uint32_t", 0],
    lattice: ["uint32_t", 4],
    wrap: ["uint32_t", 8],
    mask: ["const uint8_t*", 12],
    allocator: ["const wfc_allocator*", 16],
  } },
  wfc_edge: { size: 12, fields: {
    from: ["uint32_t", 0],
    to: ["uint32_t", 4],
    axis: ["uint32_t", 8],
  } },
  wfc_learn_options: { size: 32, fields: {
    structSize: ["uint32_t", 0],
    symmetry: ["uint32_t", 4],
    wrap: ["uint32_t", 8],
    lattice: ["uint32_t", 12],
    sampleWeights: ["const double*", 16],
    transform: ["wfc_transform_fn", 20],
    user: ["void*", 24],
    allocator: ["const wfc_allocator*", 28],
  } },
  wfc_workers: { size: 16, fields: {
    structSize: ["uint32_t", 0],
    count: ["uint32_t", 4],
    run: ["wfc_workers_run_fn", 8],
    user: ["void*", 12],
  } },
  wfc_solver_options: { size: 64, fields: {
    structSize: ["uint32_t", 0],
    heuristic: ["uint32_t", 4],
    seed: ["uint64_t", 8],
    effortLimit: ["uint64_t", 16],
    ground: ["uint32_t", 24],
    simd: ["uint32_t", 28],
    trackChanges: ["uint32_t", 32],
    matching: ["uint32_t", 36],
    propagateFully: ["uint32_t", 40],
    workers: ["const wfc_workers*", 44],
    spell: ["wfc_spell_fn", 48],
    spellUser: ["void*", 52],
    allocator: ["const wfc_allocator*", 56],
  } },
  wfc_solver_statistics: { size: 48, fields: {
    structSize: ["uint32_t", 0],
    simd: ["uint32_t", 4],
    decisions: ["uint64_t", 8],
    contradictions: ["uint64_t", 16],
    repairs: ["uint64_t", 24],
    work: ["uint64_t", 32],
    peakMemory: ["uint64_t", 40],
  } },
  wfc_possibility: { size: 8, fields: {
    value: ["uint32_t", 0],
    share: ["float", 4],
  } },
  wfc_box: { size: 24, fields: {
    x: ["uint32_t", 0],
    y: ["uint32_t", 4],
    z: ["uint32_t", 8],
    width: ["uint32_t", 12],
    height: ["uint32_t", 16],
    depth: ["uint32_t", 20],
  } },
  wfc_connect_options: { size: 20, fields: {
    structSize: ["uint32_t", 0],
    noLoops: ["uint32_t", 4],
    cells: ["const uint32_t*", 8],
    cellCount: ["uint32_t", 12],
    exits: ["const uint32_t*", 16],
  } },
  wfc_cause: { size: 8, fields: {
    kind: ["uint32_t", 0],
    index: ["uint32_t", 4],
  } },
  wfc_breach: { size: 16, fields: {
    kind: ["uint32_t", 0],
    cell: ["uint32_t", 4],
    neighbor: ["uint32_t", 8],
    direction: ["uint32_t", 12],
  } },
  wfc_rules_options: { size: 16, fields: {
    structSize: ["uint32_t", 0],
    lattice: ["uint32_t", 4],
    axisCount: ["uint32_t", 8],
    allocator: ["const wfc_allocator*", 12],
  } },
  wfc_tile_options: { size: 24, fields: {
    structSize: ["uint32_t", 0],
    shape: ["uint32_t", 4],
    transforms: ["uint32_t", 8],
    levels: ["uint32_t", 12],
    valueCount: ["uint32_t", 16],
    values: ["const uint32_t*", 20],
  } },
  wfc_world_options: { size: 88, fields: {
    structSize: ["uint32_t", 0],
    heuristic: ["uint32_t", 4],
    seed: ["uint64_t", 8],
    height: ["uint32_t", 16],
    depth: ["uint32_t", 20],
    ground: ["uint32_t", 24],
    lattice: ["uint32_t", 28],
    matching: ["uint32_t", 32],
    simd: ["uint32_t", 36],
    blockSize: ["uint32_t", 40],
    weighedCount: ["uint32_t", 44],
    weighedValues: ["const uint32_t*", 48],
    weigh: ["wfc_weigh_fn", 52],
    weighUser: ["void*", 56],
    weighVersion: ["uint64_t", 64],
    cacheSize: ["uint64_t", 72],
    workers: ["const wfc_workers*", 80],
    allocator: ["const wfc_allocator*", 84],
  } },
  wfc_world_statistics: { size: 56, fields: {
    structSize: ["uint32_t", 0],
    blockSize: ["uint32_t", 4],
    blocks: ["uint64_t", 8],
    splitBlocks: ["uint64_t", 16],
    fallbacks: ["uint64_t", 24],
    work: ["uint64_t", 32],
    memory: ["uint64_t", 40],
    peakMemory: ["uint64_t", 48],
  } },
});

export const functions = /** @type {const} */ ({
  wfc_version_string: { result: "const char*", parameters: {
  } },
  wfc_grid_create: { result: "wfc_status", parameters: {
    width: "uint32_t",
    height: "uint32_t",
    depth: "uint32_t",
    values: "const uint32_t*",
    allocator: "const wfc_allocator*",
    grid: "wfc_grid**",
    error: "wfc_error*",
  } },
  wfc_grid_destroy: { result: "void", parameters: {
    grid: "wfc_grid*",
  } },
  wfc_grid_width: { result: "uint32_t", parameters: {
    grid: "const wfc_grid*",
  } },
  wfc_grid_height: { result: "uint32_t", parameters: {
    grid: "const wfc_grid*",
  } },
  wfc_grid_depth: { result: "uint32_t", parameters: {
    grid: "const wfc_grid*",
  } },
  wfc_grid_values: { result: "const uint32_t*", parameters: {
    grid: "const wfc_grid*",
  } },
  wfc_grid_edit: { result: "uint32_t*", parameters: {
    grid: "wfc_grid*",
  } },
  wfc_space_create_grid: { result: "wfc_status", parameters: {
    width: "uint32_t",
    height: "uint32_t",
    depth: "uint32_t",
    options: "const wfc_space_options*",
    space: "wfc_space**",
    error: "wfc_error*",
  } },
  wfc_space_create_graph: { result: "wfc_status", parameters: {
    cellCount: "uint32_t",
    edges: "const wfc_edge*",
    edgeCount: "uint32_t",
    allocator: "const wfc_allocator*",
    space: "wfc_space**",
    error: "wfc_error*",
  } },
  wfc_space_destroy: { result: "void", parameters: {
    space: "wfc_space*",
  } },
  wfc_model_create_overlapping: { result: "wfc_status", parameters: {
    samples: "const wfc_grid**",
    sampleCount: "uint32_t",
    patternSize: "uint32_t",
    options: "const wfc_learn_options*",
    model: "wfc_model**",
    error: "wfc_error*",
  } },
  wfc_model_create_adjacent: { result: "wfc_status", parameters: {
    samples: "const wfc_grid**",
    sampleCount: "uint32_t",
    options: "const wfc_learn_options*",
    model: "wfc_model**",
    error: "wfc_error*",
  } },
  wfc_model_save: { result: "wfc_status", parameters: {
    model: "const wfc_model*",
    write: "wfc_write_fn",
    user: "void*",
    error: "wfc_error*",
  } },
  wfc_model_load: { result: "wfc_status", parameters: {
    read: "wfc_read_fn",
    user: "void*",
    allocator: "const wfc_allocator*",
    model: "wfc_model**",
    error: "wfc_error*",
  } },
  wfc_model_destroy: { result: "void", parameters: {
    model: "wfc_model*",
  } },
  wfc_model_state_count: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
  } },
  wfc_model_lattice: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
  } },
  wfc_model_axis_count: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
  } },
  wfc_model_pattern_size: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
  } },
  wfc_model_values: { result: "const uint32_t*", parameters: {
    model: "const wfc_model*",
    count: "uint32_t*",
  } },
  wfc_model_state_values: { result: "const uint32_t*", parameters: {
    model: "const wfc_model*",
    state: "uint32_t",
  } },
  wfc_model_state_weight: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
    state: "uint32_t",
  } },
  wfc_model_state_tile: { result: "const char*", parameters: {
    model: "const wfc_model*",
    state: "uint32_t",
    variant: "uint32_t*",
  } },
  wfc_model_state_neighbors: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
    state: "uint32_t",
    direction: "uint32_t",
    neighbors: "uint32_t*",
    capacity: "uint32_t",
  } },
  wfc_model_allows: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
    state: "uint32_t",
    direction: "uint32_t",
    neighbor: "uint32_t",
  } },
  wfc_model_transform_directions: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
    directions: "uint32_t",
    transform: "uint32_t",
  } },
  wfc_model_find_state: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
    values: "const uint32_t*",
  } },
  wfc_model_find_tile: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
    tile: "const char*",
    variant: "uint32_t",
  } },
  wfc_thread_pool_create: { result: "wfc_status", parameters: {
    count: "uint32_t",
    allocator: "const wfc_allocator*",
    pool: "wfc_thread_pool**",
    error: "wfc_error*",
  } },
  wfc_thread_pool_destroy: { result: "void", parameters: {
    pool: "wfc_thread_pool*",
  } },
  wfc_thread_pool_workers: { result: "const wfc_workers*", parameters: {
    pool: "const wfc_thread_pool*",
  } },
  wfc_solver_create: { result: "wfc_status", parameters: {
    model: "const wfc_model*",
    space: "const wfc_space*",
    options: "const wfc_solver_options*",
    solver: "wfc_solver**",
    error: "wfc_error*",
  } },
  wfc_solver_destroy: { result: "void", parameters: {
    solver: "wfc_solver*",
  } },
  wfc_solver_reset: { result: "void", parameters: {
    solver: "wfc_solver*",
    seed: "uint64_t",
  } },
  wfc_solver_run: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    outcome: "int32_t*",
    error: "wfc_error*",
  } },
  wfc_solver_advance: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    budget: "uint64_t",
    outcome: "int32_t*",
    error: "wfc_error*",
  } },
  wfc_solver_step: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    outcome: "int32_t*",
    error: "wfc_error*",
  } },
  wfc_solver_cancel: { result: "void", parameters: {
    solver: "wfc_solver*",
  } },
  wfc_solver_progress: { result: "double", parameters: {
    solver: "const wfc_solver*",
  } },
  wfc_solver_explain: { result: "const char*", parameters: {
    solver: "const wfc_solver*",
  } },
  wfc_solver_stats: { result: "void", parameters: {
    solver: "const wfc_solver*",
    stats: "wfc_solver_statistics*",
  } },
  wfc_solver_result: { result: "wfc_status", parameters: {
    solver: "const wfc_solver*",
    grid: "wfc_grid**",
    error: "wfc_error*",
  } },
  wfc_solver_changes: { result: "const uint32_t*", parameters: {
    solver: "const wfc_solver*",
    count: "uint32_t*",
  } },
  wfc_solver_possibilities: { result: "uint32_t", parameters: {
    solver: "wfc_solver*",
    cell: "uint32_t",
    possibilities: "wfc_possibility*",
    capacity: "uint32_t",
  } },
  wfc_solver_preview: { result: "void", parameters: {
    solver: "wfc_solver*",
    firstCell: "uint32_t",
    count: "uint32_t",
    colors: "uint32_t*",
  } },
  wfc_solver_entropy: { result: "void", parameters: {
    solver: "wfc_solver*",
    firstCell: "uint32_t",
    count: "uint32_t",
    bits: "float*",
  } },
  wfc_solver_pin: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    cell: "uint32_t",
    values: "const uint32_t*",
    count: "uint32_t",
    error: "wfc_error*",
  } },
  wfc_solver_unpin: { result: "void", parameters: {
    solver: "wfc_solver*",
    cell: "uint32_t",
  } },
  wfc_solver_pin_grid: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    map: "const wfc_grid*",
    open: "uint32_t",
    error: "wfc_error*",
  } },
  wfc_solver_pin_border: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    sides: "uint32_t",
    values: "const uint32_t*",
    count: "uint32_t",
    error: "wfc_error*",
  } },
  wfc_solver_erase: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    cells: "const wfc_box*",
    seed: "uint64_t",
    error: "wfc_error*",
  } },
  wfc_solver_clone: { result: "wfc_status", parameters: {
    solver: "const wfc_solver*",
    clone: "wfc_solver**",
    error: "wfc_error*",
  } },
  wfc_solver_weigh: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    values: "const uint32_t*",
    count: "uint32_t",
    factor: "double",
    cellFactors: "const float*",
    error: "wfc_error*",
  } },
  wfc_solver_connect: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    values: "const uint32_t*",
    count: "uint32_t",
    options: "const wfc_connect_options*",
    error: "wfc_error*",
  } },
  wfc_solver_limit_amount: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    values: "const uint32_t*",
    count: "uint32_t",
    least: "uint32_t",
    most: "uint32_t",
    error: "wfc_error*",
  } },
  wfc_solver_keep_apart: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    values: "const uint32_t*",
    count: "uint32_t",
    distance: "uint32_t",
    error: "wfc_error*",
  } },
  wfc_solver_limit_run: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    values: "const uint32_t*",
    count: "uint32_t",
    longest: "uint32_t",
    error: "wfc_error*",
  } },
  wfc_solver_mirror: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    axis: "uint32_t",
    transform: "wfc_transform_fn",
    user: "void*",
    error: "wfc_error*",
  } },
  wfc_solver_add_constraint: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    check: "wfc_constraint_fn",
    user: "void*",
    error: "wfc_error*",
  } },
  wfc_solver_forbid: { result: "void", parameters: {
    solver: "wfc_solver*",
    cell: "uint32_t",
    value: "uint32_t",
  } },
  wfc_solver_blame: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    causes: "wfc_cause*",
    capacity: "uint32_t",
    count: "uint32_t*",
    error: "wfc_error*",
  } },
  wfc_grid_pull_rows: { result: "wfc_status", parameters: {
    grid: "wfc_grid*",
    pull: "wfc_pull_row_fn",
    user: "void*",
    error: "wfc_error*",
  } },
  wfc_solver_push_rows: { result: "wfc_status", parameters: {
    solver: "wfc_solver*",
    push: "wfc_push_row_fn",
    user: "void*",
    error: "wfc_error*",
  } },
  wfc_grid_cut_tiles: { result: "wfc_status", parameters: {
    image: "const wfc_grid*",
    tileWidth: "uint32_t",
    tileHeight: "uint32_t",
    tileDepth: "uint32_t",
    allocator: "const wfc_allocator*",
    map: "wfc_grid**",
    tiles: "wfc_grid**",
    error: "wfc_error*",
  } },
  wfc_model_find_endless: { result: "uint32_t", parameters: {
    model: "const wfc_model*",
    directions: "uint64_t",
    isEndless: "uint8_t*",
  } },
  wfc_model_check_map: { result: "wfc_status", parameters: {
    model: "const wfc_model*",
    space: "const wfc_space*",
    map: "const wfc_grid*",
    breaches: "wfc_breach*",
    capacity: "uint32_t",
    count: "uint32_t*",
    error: "wfc_error*",
  } },
  wfc_rules_create: { result: "wfc_status", parameters: {
    options: "const wfc_rules_options*",
    rules: "wfc_rules**",
    error: "wfc_error*",
  } },
  wfc_rules_destroy: { result: "void", parameters: {
    rules: "wfc_rules*",
  } },
  wfc_rules_add_tile: { result: "wfc_status", parameters: {
    rules: "wfc_rules*",
    name: "const char*",
    weight: "double",
    options: "const wfc_tile_options*",
    error: "wfc_error*",
  } },
  wfc_rules_find_variant: { result: "wfc_status", parameters: {
    rules: "const wfc_rules*",
    tile: "const char*",
    transform: "uint32_t",
    variant: "uint32_t*",
    value: "uint32_t*",
    error: "wfc_error*",
  } },
  wfc_rules_transform: { result: "uint32_t", parameters: {
    rules: "void*",
    value: "uint32_t",
    transform: "uint32_t",
  } },
  wfc_rules_add_pair: { result: "wfc_status", parameters: {
    rules: "wfc_rules*",
    tile: "const char*",
    variant: "uint32_t",
    direction: "uint32_t",
    neighbor: "const char*",
    neighborVariant: "uint32_t",
    flags: "uint32_t",
    error: "wfc_error*",
  } },
  wfc_rules_set_socket: { result: "wfc_status", parameters: {
    rules: "wfc_rules*",
    tile: "const char*",
    direction: "uint32_t",
    socket: "const char*",
    fit: "uint32_t",
    error: "wfc_error*",
  } },
  wfc_rules_set_edges: { result: "wfc_status", parameters: {
    rules: "wfc_rules*",
    tile: "const char*",
    variant: "uint32_t",
    picture: "const wfc_grid*",
    error: "wfc_error*",
  } },
  wfc_rules_socket_name: { result: "const char*", parameters: {
    rules: "const wfc_rules*",
    value: "uint32_t",
    direction: "uint32_t",
  } },
  wfc_rules_add_to_subset: { result: "wfc_status", parameters: {
    rules: "wfc_rules*",
    subset: "const char*",
    tile: "const char*",
    error: "wfc_error*",
  } },
  wfc_model_create_tiled: { result: "wfc_status", parameters: {
    rules: "const wfc_rules*",
    subset: "const char*",
    allocator: "const wfc_allocator*",
    model: "wfc_model**",
    error: "wfc_error*",
  } },
  wfc_world_create: { result: "wfc_status", parameters: {
    model: "const wfc_model*",
    options: "const wfc_world_options*",
    world: "wfc_world**",
    error: "wfc_error*",
  } },
  wfc_world_destroy: { result: "void", parameters: {
    world: "wfc_world*",
  } },
  wfc_world_read: { result: "wfc_status", parameters: {
    world: "wfc_world*",
    x: "int64_t",
    y: "int64_t",
    width: "uint32_t",
    height: "uint32_t",
    grid: "wfc_grid**",
    error: "wfc_error*",
  } },
  wfc_world_fix: { result: "wfc_status", parameters: {
    world: "wfc_world*",
    x: "int64_t",
    y: "int64_t",
    map: "const wfc_grid*",
    open: "uint32_t",
    error: "wfc_error*",
  } },
  wfc_world_fingerprint: { result: "uint64_t", parameters: {
    world: "const wfc_world*",
  } },
  wfc_world_check: { result: "wfc_status", parameters: {
    world: "const wfc_world*",
    fingerprint: "uint64_t",
    error: "wfc_error*",
  } },
  wfc_world_stats: { result: "void", parameters: {
    world: "const wfc_world*",
    stats: "wfc_world_statistics*",
  } },
  wfc_request_create: { result: "wfc_status", parameters: {
    world: "wfc_world*",
    x: "int64_t",
    y: "int64_t",
    width: "uint32_t",
    height: "uint32_t",
    request: "wfc_request**",
    error: "wfc_error*",
  } },
  wfc_request_destroy: { result: "void", parameters: {
    request: "wfc_request*",
  } },
  wfc_request_advance: { result: "wfc_status", parameters: {
    request: "wfc_request*",
    budget: "uint64_t",
    outcome: "int32_t*",
    error: "wfc_error*",
  } },
  wfc_request_progress: { result: "double", parameters: {
    request: "const wfc_request*",
  } },
  wfc_request_result: { result: "wfc_status", parameters: {
    request: "const wfc_request*",
    grid: "wfc_grid**",
    error: "wfc_error*",
  } },
});
