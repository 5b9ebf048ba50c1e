import { call, requireLength } from "./call.js";
import { ALL_VARIANTS, Lattice, NO_STATE, SocketFit } from "./declarations.js";
import { Handle } from "./handle.js";
import { memory, readWords } from "./instance.js";

/** @import { GridLike } from "./call.js" */
/** @import * as C from "./declarations.js" */

/**
 * @typedef {(value: number, transform: number) => number} Transform Turns a value that has a direction.
 * @typedef {C.LearnOptions & {transform?: Transform}} LearnOptions
 */

/** @param {Transform} [transform] */
export function toTransformCallback(transform) {
  /** @type {(user: number, value: number, turn: number) => number} */
  const callback = (_user, value, turn) => Number(transform?.(value >>> 0, turn));
  return transform ? callback : null;
}

/**
 * @param {GridLike | GridLike[]} given
 * @param {LearnOptions} options
 */
function toLesson(given, options) {
  const samples = [given].flat();
  requireLength(options.sampleWeights, samples.length, "sampleWeights");
  const transform = toTransformCallback(options.transform);
  return { samples, sampleCount: samples.length, options: { ...options, transform } };
}

/** The states that a cell can take, how common each is, and which may touch. */
export class Model extends Handle {
  /**
   * Use the static functions.
   * @private
   * @param {number} pointer
   */
  constructor(pointer) {
    super("wfc_model", pointer);
  }

  /**
   * Learns patterns, so that every window of an output is a window of a sample.
   * @param {GridLike | GridLike[]} samples
   * @param {number} patternSize
   * @param {LearnOptions} options
   */
  static overlapping(samples, patternSize = 3, options = {}) {
    const lesson = toLesson(samples, options);
    return new Model(call("wfc_model_create_overlapping", { ...lesson, patternSize }));
  }

  /**
   * Learns which values touch.
   * @param {GridLike | GridLike[]} samples
   * @param {LearnOptions} options
   */
  static adjacent(samples, options = {}) {
    return new Model(call("wfc_model_create_adjacent", toLesson(samples, options)));
  }

  /**
   * @param {Rules} rules
   * @param {string | null} subset
   */
  static tiled(rules, subset = null) {
    return new Model(call("wfc_model_create_tiled", { rules, subset }));
  }

  /** @param {Uint8Array} bytes What `save()` or the C library wrote. */
  static load(bytes) {
    let rest = bytes;
    /** @type {(user: number, pointer: number, size: number) => bigint} */
    const read = (_user, pointer, size) => {
      const piece = rest.subarray(0, size);
      new Uint8Array(memory.buffer).set(piece, pointer);
      rest = rest.subarray(size);
      return BigInt(piece.length);
    };
    return new Model(call("wfc_model_load", { read, user: 0 }));
  }

  save() {
    /** @type {Uint8Array[]} */
    const pieces = [];
    /** @type {(user: number, pointer: number, size: number) => number} */
    const write = (_user, pointer, size) => {
      pieces.push(new Uint8Array(memory.buffer, pointer, size).slice());
      return 0;
    };
    call("wfc_model_save", { model: this, write, user: 0 });
    const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    let offset = 0;
    for (const piece of pieces) {
      bytes.set(piece, offset);
      offset += piece.length;
    }
    return bytes;
  }

  /** @returns {number} */
  get stateCount() {
    return call("wfc_model_state_count", { model: this });
  }

  /** @returns {number} */
  get patternSize() {
    return call("wfc_model_pattern_size", { model: this });
  }

  /** @returns {number} One of `Lattice`. */
  get lattice() {
    return call("wfc_model_lattice", { model: this });
  }

  /**
   * @param {number} state
   * @returns {{values: Uint32Array, weight: number, tile?: string, variant: number}}
   */
  state(state) {
    const pointer = call("wfc_model_state_values", { model: this, state });
    if (pointer === 0) {
      throw new RangeError(`there is no state ${state} among ${this.stateCount}`);
    }
    const variant = new Uint32Array(1);
    return {
      values: readWords(pointer, this.patternSize ** (this.lattice === Lattice.CUBIC ? 3 : 2)),
      weight: call("wfc_model_state_weight", { model: this, state }),
      tile: call("wfc_model_state_tile", { model: this, state, variant }),
      variant: variant[0],
    };
  }

  /**
   * The states that may lie next to one.
   * @param {number} state
   * @param {number} direction
   */
  neighbors(state, direction) {
    const capacity = this.stateCount;
    const neighbors = new Uint32Array(capacity);
    const count = call("wfc_model_state_neighbors", {
      model: this,
      state,
      direction,
      neighbors,
      capacity,
    });
    return neighbors.slice(0, count);
  }

  /**
   * The value that stands for a variant of a tile in outputs and constraints.
   * @param {string} tile
   */
  valueOfTile(tile, variant = 0) {
    const state = call("wfc_model_find_tile", { model: this, tile, variant });
    if (state === NO_STATE) {
      throw new RangeError(`the model has no variant ${variant} of a tile "${tile}"`);
    }
    return this.state(state).values[0];
  }
}

/** A tile set in the making. */
export class Rules extends Handle {
  /** @param {C.RulesOptions} options */
  constructor(options = {}) {
    super("wfc_rules", call("wfc_rules_create", { options }));
  }

  /**
   * @param {string} name
   * @param {number} weight
   * @param {Omit<C.TileOptions, "valueCount">} options
   */
  addTile(name, weight = 1, options = {}) {
    const valueCount = options.values?.length ?? 0;
    call("wfc_rules_add_tile", { rules: this, name, weight, options: { ...options, valueCount } });
  }

  /**
   * @param {string} tile
   * @param {number} variant
   * @param {number} direction
   * @param {string} neighbor
   * @param {number} neighborVariant
   * @param {number} flags Of `PairFlags`.
   */
  addPair(tile, variant, direction, neighbor, neighborVariant, flags = 0) {
    const pair = { tile, variant, direction, neighbor, neighborVariant, flags };
    call("wfc_rules_add_pair", { rules: this, ...pair });
  }

  /**
   * @param {string} tile
   * @param {number} direction
   * @param {string} socket
   * @param {number} fit One of `SocketFit`.
   */
  setSocket(tile, direction, socket, fit = SocketFit.SYMMETRIC) {
    call("wfc_rules_set_socket", { rules: this, tile, direction, socket, fit });
  }

  /**
   * Takes a tile's sockets from the edges of its picture.
   * @param {string} tile
   * @param {GridLike} picture
   * @param {number} variant
   */
  setEdges(tile, picture, variant = ALL_VARIANTS) {
    call("wfc_rules_set_edges", { rules: this, tile, variant, picture });
  }

  /**
   * @param {string} subset
   * @param {string} tile
   */
  addToSubset(subset, tile) {
    call("wfc_rules_add_to_subset", { rules: this, subset, tile });
  }
}
