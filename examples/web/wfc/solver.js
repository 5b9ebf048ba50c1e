import { call, callForGrid, requireLength } from "./call.js";
import { NO_CELL, Side } from "./declarations.js";
import { Handle } from "./handle.js";
import { readWords } from "./instance.js";
import { toTransformCallback } from "./model.js";

/** @import { GridLike } from "./call.js" */
/** @import * as C from "./declarations.js" */
/** @import { Model, Transform } from "./model.js" */

/**
 * @typedef {number | ArrayLike<number>} Values One value, or a set of them.
 *
 * @callback Check A rule that may call the solver's `possibilities`, `forbid` and `cancel`.
 * @param {Solver} solver
 * @param {Uint32Array} cells Those that have changed.
 * @returns {number | undefined | void} One of them near which the rule is broken, if it is.
 */

/** @param {Values} given */
function toSet(given) {
  const values = typeof given === "number" ? [given] : given;
  return { values, count: values?.length };
}

/**
 * Gets the whole of a list of structs, asking again if it is longer than most.
 * @param {(items: object[], capacity: number) => number} fill Returns how many there are.
 * @returns {any[]}
 */
function listAll(fill, capacity = 8) {
  const items = Array.from({ length: capacity }, () => ({}));
  const count = fill(items, capacity);
  return count > capacity ? listAll(fill, count) : items.slice(0, count);
}

/** The cells of an output, and which of them touch. */
export class Space extends Handle {
  /**
   * Use the static functions.
   * @private
   * @param {number} pointer
   * @param {number} cellCount
   */
  constructor(pointer, cellCount) {
    super("wfc_space", pointer);
    /** @readonly */
    this.cellCount = cellCount;
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {C.SpaceOptions & {depth?: number}} options
   */
  static grid(width, height, { depth = 1, ...options } = {}) {
    const cellCount = width * height * depth;
    requireLength(options.mask, cellCount, "mask");
    return new Space(call("wfc_space_create_grid", { width, height, depth, options }), cellCount);
  }

  /**
   * @param {number} cellCount
   * @param {C.Edge[]} edges
   */
  static graph(cellCount, edges) {
    const graph = { cellCount, edges: [...edges], edgeCount: edges.length };
    return new Space(call("wfc_space_create_graph", graph), cellCount);
  }
}

/** One run of a model over a space. Each method is the C function of the same name. */
export class Solver extends Handle {
  /** @type {number} */
  #cellCount;
  /** @type {Check[]} */
  #checks;

  /**
   * @overload
   * @param {Model} model
   * @param {Space} space
   * @param {C.SolverOptions} [options]
   */
  /**
   * Makes a copy that goes on exactly as the original would.
   * @overload
   * @param {Solver} original
   */
  /**
   * @param {Model | Solver} from
   * @param {Space} [space]
   * @param {C.SolverOptions} options
   */
  constructor(from, space, options = {}) {
    const isCopy = from instanceof Solver;
    super(
      "wfc_solver",
      isCopy
        ? call("wfc_solver_clone", { solver: from })
        : call("wfc_solver_create", { model: from, space: space ?? null, options }),
    );
    this.#cellCount = isCopy ? from.#cellCount : Number(space?.cellCount);
    this.#checks = isCopy ? [...from.#checks] : [];
    this.guard.callbacks.wfc_constraint_fn = (index, _solver, cells, count) =>
      this.#check(index, readWords(cells, count));
  }

  clone() {
    return new Solver(this);
  }

  /** @param {number | bigint} seed */
  reset(seed) {
    call("wfc_solver_reset", { solver: this, seed });
  }

  /** Runs to the end, and returns one of `Outcome`. */
  run() {
    const outcome = new Int32Array(1);
    call("wfc_solver_run", { solver: this, outcome });
    return outcome[0];
  }

  /**
   * Runs for a budget of work, and returns one of `Outcome`.
   * @param {number | bigint} budget
   */
  advance(budget) {
    const outcome = new Int32Array(1);
    call("wfc_solver_advance", { solver: this, budget, outcome });
    return outcome[0];
  }

  /** Makes one decision, and returns one of `Outcome`. */
  step() {
    const outcome = new Int32Array(1);
    call("wfc_solver_step", { solver: this, outcome });
    return outcome[0];
  }

  cancel() {
    call("wfc_solver_cancel", { solver: this });
  }

  /** @returns {number} From 0 to 1. */
  get progress() {
    return call("wfc_solver_progress", { solver: this });
  }

  /** @returns {string} */
  explain() {
    return call("wfc_solver_explain", { solver: this });
  }

  stats() {
    const stats = /** @type {Required<C.SolverStatistics>} */ ({});
    call("wfc_solver_stats", { solver: this, stats });
    return stats;
  }

  result() {
    return callForGrid("wfc_solver_result", { solver: this });
  }

  /** The cells that the last run changed. It needs the option `trackChanges`. */
  changes() {
    const count = new Uint32Array(1);
    return readWords(call("wfc_solver_changes", { solver: this, count }), count[0]);
  }

  /**
   * @param {number} cell
   * @returns {Required<C.Possibility>[]}
   */
  possibilities(cell) {
    return listAll((possibilities, capacity) =>
      call("wfc_solver_possibilities", { solver: this, cell, possibilities, capacity }),
    );
  }

  /** For each cell, the mean of the colours that it can still take. */
  preview(firstCell = 0, count = this.#cellCount - firstCell) {
    const colors = new Uint32Array(count);
    call("wfc_solver_preview", { solver: this, firstCell, count, colors });
    return colors;
  }

  /** For each cell, how undecided it is, in bits. */
  entropy(firstCell = 0, count = this.#cellCount - firstCell) {
    const bits = new Float32Array(count);
    call("wfc_solver_entropy", { solver: this, firstCell, count, bits });
    return bits;
  }

  /**
   * @param {number} cell
   * @param {Values} values
   */
  pin(cell, values) {
    call("wfc_solver_pin", { solver: this, cell, ...toSet(values) });
  }

  /** @param {number} cell */
  unpin(cell) {
    call("wfc_solver_unpin", { solver: this, cell });
  }

  /**
   * @param {GridLike} map
   * @param {number} open The value of the cells that are left to the solver.
   */
  pinGrid(map, open) {
    call("wfc_solver_pin_grid", { solver: this, map, open });
  }

  /**
   * @param {Values} values
   * @param {number} sides Flags of `Side`.
   */
  pinBorder(values, sides = Side.ALL) {
    call("wfc_solver_pin_border", { solver: this, sides, ...toSet(values) });
  }

  /**
   * @param {C.Box} box
   * @param {number | bigint} seed
   */
  erase(box, seed) {
    call("wfc_solver_erase", { solver: this, cells: { depth: 1, ...box }, seed });
  }

  /**
   * @param {Values} values
   * @param {number} factor
   * @param {ArrayLike<number>} [cellFactors]
   */
  weigh(values, factor, cellFactors) {
    requireLength(cellFactors, this.#cellCount, "cellFactors");
    const factors = { factor, cellFactors: cellFactors ?? null };
    call("wfc_solver_weigh", { solver: this, ...toSet(values), ...factors });
  }

  /**
   * @param {Values} values
   * @param {Omit<C.ConnectOptions, "cellCount">} options
   */
  connect(values, options = {}) {
    const set = toSet(values);
    requireLength(options.exits, set.count, "exits");
    const cellCount = options.cells?.length ?? 0;
    call("wfc_solver_connect", { solver: this, ...set, options: { ...options, cellCount } });
  }

  /**
   * @param {Values} values
   * @param {number} least
   * @param {number} most
   */
  limitAmount(values, least, most) {
    call("wfc_solver_limit_amount", { solver: this, ...toSet(values), least, most });
  }

  /**
   * @param {Values} values
   * @param {number} distance
   */
  keepApart(values, distance) {
    call("wfc_solver_keep_apart", { solver: this, ...toSet(values), distance });
  }

  /**
   * @param {Values} values
   * @param {number} longest
   */
  limitRun(values, longest) {
    call("wfc_solver_limit_run", { solver: this, ...toSet(values), longest });
  }

  /**
   * @param {0 | 1} axis
   * @param {Transform} [turn]
   */
  mirror(axis, turn) {
    const transform = toTransformCallback(turn);
    call("wfc_solver_mirror", { solver: this, axis, transform, user: 0 });
  }

  /**
   * If the rule throws, the run is cancelled and the call that ran it throws the same.
   * @param {Check} rule
   */
  addConstraint(rule) {
    const check = this.guard.callbacks.wfc_constraint_fn;
    call("wfc_solver_add_constraint", { solver: this, check, user: this.#checks.length });
    this.#checks.push(rule);
  }

  /**
   * @param {number} index
   * @param {Uint32Array} cells
   */
  #check(index, cells) {
    try {
      const broken = this.#checks[index](this, cells) ?? NO_CELL;
      if (broken !== NO_CELL && !cells.includes(broken)) {
        throw new RangeError(`a rule must return a changed cell or nothing, not ${broken}`);
      }
      return broken;
    } catch (thrown) {
      this.cancel();
      throw thrown;
    }
  }

  /**
   * @param {number} cell
   * @param {number} value
   */
  forbid(cell, value) {
    call("wfc_solver_forbid", { solver: this, cell, value });
  }

  /**
   * The pins and constraints that make the run unsatisfiable.
   * @returns {Required<C.Cause>[]}
   */
  blame() {
    return listAll((causes, capacity) => {
      const count = new Uint32Array(1);
      call("wfc_solver_blame", { solver: this, causes, capacity, count });
      return count[0];
    });
  }
}
