import { passWord, requireLength, requireObject } from "./arguments.js";
import { call, callForGrid, listAll, withAllocator } from "./call.js";
import { NO_CELL, Side } from "./declarations.js";
import { Address, Handle } from "./handle.js";
import { native, readWords } from "./instance.js";
import { toTransformCallback } from "./model.js";

/** @import { GridLike } from "./call.js" */
/** @import * as C from "./declarations.js" */
/** @import { Model, Transform } from "./model.js" */
/** @import { Space } from "./space.js" */

/**
 * @typedef {number | ArrayLike<number>} Values One value, or a set of them.
 *
 * @typedef {C.SolverOptions & {memoryLimit?: number}} SolverOptions
 *
 * @callback Rule
 * @param {Inspection} inspection
 * @returns {number | undefined | void} A changed cell near which the rule is broken, if it is.
 */

/** @param {Values} given */
function toSet(given) {
  const values = typeof given === "number" ? [given] : given;
  return { values, count: values?.length };
}

/**
 * @param {Handle} solver
 * @param {number} cell
 * @returns {Required<C.Possibility>[]}
 */
function possibilitiesOf(solver, cell) {
  return listAll((possibilities, capacity) =>
    call("wfc_solver_possibilities", { solver, cell, possibilities, capacity }),
  );
}

/** What a rule may do while it is called. */
export class Inspection extends Handle {
  /**
   * @param {Address} solver For `blame()` it is a copy of the one that has the rule.
   * @param {Uint32Array} cells
   */
  constructor(solver, cells) {
    super("wfc_solver", solver);
    /** Those that may have changed since the rule last accepted them. */
    this.cells = cells;
  }

  /** @param {number} cell */
  possibilities(cell) {
    return possibilitiesOf(this, cell);
  }

  /**
   * Takes a value from a cell, for as long as the choices so far stand.
   * @param {number} cell
   * @param {number} value
   */
  forbid(cell, value) {
    call("wfc_solver_forbid", { solver: this, cell, value });
  }
}

/**
 * @param {Rule} rule
 * @param {number} solver
 * @param {Uint32Array} cells
 */
function apply(rule, solver, cells) {
  const inspection = new Inspection(new Address(solver, true), cells);
  try {
    const broken = rule(inspection) ?? NO_CELL;
    if (broken !== broken >>> 0) {
      throw new TypeError(`a rule must return a changed cell or nothing, not ${broken}`);
    }
    return broken;
  } catch (thrown) {
    native.wfc_solver_cancel(solver);
    throw thrown;
  } finally {
    inspection.dispose();
  }
}

/** One run of a model over a space. Each method is the C function of the same name. */
export class Solver extends Handle {
  /** @type {number} */
  #cellCount;
  /** @type {Rule[]} */
  #rules;

  /**
   * @overload
   * @param {Model} model
   * @param {Space} space
   * @param {SolverOptions} [options]
   */
  /**
   * Makes a copy that goes on exactly as the original would.
   * @overload
   * @param {Solver} original
   */
  /**
   * @param {Model | Solver} from
   * @param {Space} [space]
   * @param {SolverOptions} options
   */
  constructor(from, space, options = {}) {
    const isCopy = from instanceof Solver;
    super(
      "wfc_solver",
      isCopy
        ? call("wfc_solver_clone", { solver: from })
        : call("wfc_solver_create", { model: from, space, options: withAllocator(options) }),
    );
    this.#cellCount = isCopy ? from.#cellCount : Number(space?.cellCount);
    this.#rules = isCopy ? [...from.#rules] : [];
    this.guard.callbacks.wfc_constraint_fn = (index, solver, cells, count) =>
      apply(this.#rules[index], solver, readWords(cells, count));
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

  /** Runs to the end and gives the result. */
  solve() {
    this.run();
    return this.result();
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

  /** @param {number} cell */
  possibilities(cell) {
    return possibilitiesOf(this, cell);
  }

  /** For each cell, the mean of the colours that it can still take. */
  preview(firstCell = 0, count = this.#cellCount - firstCell) {
    const colors = new Uint32Array(this.#within(firstCell, count));
    call("wfc_solver_preview", { solver: this, firstCell, count, colors });
    return colors;
  }

  /** For each cell, how undecided it is, in bits. */
  entropy(firstCell = 0, count = this.#cellCount - firstCell) {
    const bits = new Float32Array(this.#within(firstCell, count));
    call("wfc_solver_entropy", { solver: this, firstCell, count, bits });
    return bits;
  }

  /**
   * @param {number} cell
   * @param {Values} values
   */
  pin(cell, values) {
    const set = toSet(values);
    call("wfc_solver_pin", { solver: this, cell, values: set.values, count: set.count });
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
  weigh(values, factor = 1, cellFactors) {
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
    requireLength(requireObject(options, "options").exits, set.count, "exits");
    const cellCount = options.cells?.length ?? 0;
    call("wfc_solver_connect", { solver: this, ...set, options: { ...options, cellCount } });
  }

  /**
   * @param {Values} values
   * @param {number} least
   * @param {number} most
   */
  limitAmount(values, least = 0, most = this.#cellCount) {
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
  mirror(axis = 0, turn) {
    const transform = toTransformCallback(turn);
    call("wfc_solver_mirror", { solver: this, axis, transform, user: 0 });
  }

  /**
   * If the rule throws, the run is cancelled and the call that ran it throws the same.
   * @param {Rule} rule
   */
  addConstraint(rule) {
    if (typeof rule !== "function") {
      throw new TypeError("rule must be a function");
    }
    const check = this.guard.callbacks.wfc_constraint_fn;
    call("wfc_solver_add_constraint", { solver: this, check, user: this.#rules.length });
    this.#rules.push(rule);
  }

  /**
   * @param {number} firstCell
   * @param {number} count
   */
  #within(firstCell, count) {
    if (passWord(firstCell, "firstCell") + passWord(count, "count") > this.#cellCount) {
      throw new RangeError(`the range ends past the ${this.#cellCount} cells`);
    }
    return count;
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
