import { passWord, requireLength, requireNoOthers, requireObject } from "./arguments.js";
import { call, listAll, withAllocator } from "./call.js";
import { Lattice, NO_STATE } from "./declarations.js";
import { Handle } from "./handle.js";
import { heap, readWords } from "./instance.js";

/** @import { GridLike } from "./call.js" */
/** @import * as C from "./declarations.js" */
/** @import { Address } from "./handle.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Space } from "./space.js" */

/**
 * @typedef {(value: number, transform: number) => number} Transform Turns a value that has a direction.
 * @typedef {C.LearnOptions & {transform?: Transform}} LearnOptions
 */

/** @param {Transform} [transform] */
export function toTransformCallback(transform) {
  if (typeof transform !== "function") {
    return transform ?? null; // The call refuses anything else.
  }
  /** @type {(user: number, value: number, turn: number) => number} */
  return (_user, value, turn) => passWord(transform(value >>> 0, turn), "a transformed value");
}

/**
 * @param {GridLike | GridLike[]} given
 * @param {LearnOptions} options
 */
function toLesson(given, options) {
  const samples = [given].flat();
  requireLength(requireObject(options, "options").sampleWeights, samples.length, "sampleWeights");
  const transform = toTransformCallback(options.transform);
  return { samples, sampleCount: samples.length, options: { ...options, transform } };
}

/** The states that a cell can take, how common each is, and which may touch. */
export class Model extends Handle {
  /**
   * Use the static functions.
   * @private
   * @param {Address} address
   */
  constructor(address) {
    super("wfc_model", address);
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

  /**
   * @param {Uint8Array | ArrayBuffer} bytes What `save()` or the C library wrote.
   * @param {{memoryLimit?: number}} options
   */
  static load(bytes, options = {}) {
    if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer)) {
      throw new TypeError("bytes must be a Uint8Array or an ArrayBuffer");
    }
    const { allocator, ...others } = withAllocator(options);
    requireNoOthers(others);
    let rest = bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes);
    /** @type {(user: number, pointer: number, size: number) => bigint} */
    const read = (_user, pointer, size) => {
      const piece = rest.subarray(0, size);
      heap(Uint8Array).set(piece, pointer);
      rest = rest.subarray(size);
      return BigInt(piece.length);
    };
    return new Model(call("wfc_model_load", { read, user: 0, allocator }));
  }

  save() {
    /** @type {Uint8Array[]} */
    const pieces = [];
    /** @type {(user: number, pointer: number, size: number) => number} */
    const write = (_user, pointer, size) => {
      pieces.push(heap(Uint8Array).slice(pointer, pointer + size));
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

  /** @returns {number} */
  get axisCount() {
    return call("wfc_model_axis_count", { model: this });
  }

  /** Each value that an output can hold, in rising order. */
  values() {
    const count = new Uint32Array(1);
    return readWords(call("wfc_model_values", { model: this, count }), count[0]);
  }

  /**
   * A state's pattern, which has one cell unless the model is overlapping.
   * @param {number} state
   * @returns {import("./call.js").Grid}
   */
  stateValues(state) {
    const pointer = call("wfc_model_state_values", { model: this, state });
    if (pointer === 0) {
      throw new RangeError(`there is no state ${state} among ${this.stateCount}`);
    }
    const [side, volume] = [this.patternSize, this.#stateVolume];
    const values = readWords(pointer, volume);
    return { width: side, height: side, depth: volume / side ** 2, values };
  }

  /**
   * @param {number} state
   * @returns {number}
   */
  stateWeight(state) {
    return call("wfc_model_state_weight", { model: this, state });
  }

  /**
   * The name and variant of a tiled model's state.
   * @param {number} state
   * @returns {{tile: string, variant: number} | undefined}
   */
  stateTile(state) {
    const variant = new Uint32Array(1);
    const tile = call("wfc_model_state_tile", { model: this, state, variant });
    return tile === undefined ? undefined : { tile, variant: variant[0] };
  }

  /**
   * The states that may lie next to one.
   * @param {number} state
   * @param {number} direction
   */
  stateNeighbors(state, direction) {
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
   * @param {number} state
   * @param {number} direction
   * @param {number} neighbor
   */
  allows(state, direction, neighbor) {
    return call("wfc_model_allows", { model: this, state, direction, neighbor }) !== 0;
  }

  /**
   * Turns or mirrors a set of directions, one bit each, such as a tile's exits.
   * @param {number} directions
   * @param {number} transform
   * @returns {number}
   */
  transformDirections(directions, transform) {
    return call("wfc_model_transform_directions", { model: this, directions, transform });
  }

  /** @param {number | ArrayLike<number>} pattern One value, or a whole pattern's. */
  findState(pattern) {
    const values = typeof pattern === "number" ? [pattern] : (pattern ?? []);
    requireLength(values, this.#stateVolume, "a pattern");
    return found(call("wfc_model_find_state", { model: this, values }));
  }

  /** @param {string} tile */
  findTile(tile, variant = 0) {
    return found(call("wfc_model_find_tile", { model: this, tile, variant }));
  }

  /**
   * The states from which an output can go on without end in some directions.
   * @param {number | bigint} directions A bit for each.
   */
  findEndless(directions = 2n ** 64n - 1n) {
    const isEndless = new Uint8Array(this.stateCount);
    call("wfc_model_find_endless", { model: this, directions, isEndless });
    return Uint32Array.from(isEndless.keys()).filter((state) => isEndless[state]);
  }

  /**
   * Where a map breaks the model's rules.
   * @param {Space} space
   * @param {GridLike} map
   * @returns {Required<C.Breach>[]}
   */
  checkMap(space, map) {
    return listAll((breaches, capacity) => {
      const count = new Uint32Array(1);
      call("wfc_model_check_map", { model: this, space, map, breaches, capacity, count });
      return count[0];
    });
  }

  get #stateVolume() {
    return this.patternSize ** (this.lattice === Lattice.CUBIC ? 3 : 2);
  }
}

/** @param {number} state */
function found(state) {
  return state === NO_STATE ? undefined : state;
}
