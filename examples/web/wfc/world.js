import { numberPasser, requireLength } from "./arguments.js";
import { call, callForGrid, withAllocator } from "./call.js";
import { Handle } from "./handle.js";
import { heap } from "./instance.js";

/** @import { GridLike } from "./call.js" */
/** @import * as C from "./declarations.js" */
/** @import { Address } from "./handle.js" */
/** @import { Model } from "./model.js" */

/**
 * @typedef {number | bigint} Position
 *
 * @callback Weigh It must give the same answer each time. What it throws comes out of the call that
 * needed it, which may be tried again.
 * @param {bigint} x
 * @param {bigint} y
 * @param {number} z
 * @returns {ArrayLike<number>} A factor for each of the `weighedValues`.
 */

const passFactor = numberPasser("float");

/** @param {Weigh} [weigh] */
function toWeighCallback(weigh) {
  if (typeof weigh !== "function") {
    return weigh; // The call refuses anything but none.
  }
  /** @type {(user: number, x: bigint, y: bigint, z: number, at: number, count: number) => 0} */
  return (_user, x, y, z, at, count) => {
    const factors = weigh(x, y, z);
    requireLength(factors ?? [], count, "what weigh returns");
    for (let i = 0; i < count; i++) {
      heap(Float32Array)[at / 4 + i] = passFactor(factors[i], "each factor");
    }
    return 0;
  };
}

/** An output without end. */
export class World extends Handle {
  /**
   * @param {Model} model
   * @param {Omit<C.WorldOptions, "weighedCount"> & {weigh?: Weigh, memoryLimit?: number}} options
   */
  constructor(model, options = {}) {
    const weighedCount = options.weighedValues?.length ?? 0;
    const weigh = toWeighCallback(options.weigh);
    const all = { ...withAllocator(options), weighedCount, weigh };
    super("wfc_world", call("wfc_world_create", { model, options: all }));
    this.guard.callbacks.wfc_weigh_fn = weigh;
  }

  /**
   * @param {Position} x
   * @param {Position} y
   * @param {number} width
   * @param {number} height
   */
  read(x, y, width, height) {
    return callForGrid("wfc_world_read", { world: this, x, y, width, height });
  }

  /**
   * Asks for a window that is then made a little at a time.
   * @param {Position} x
   * @param {Position} y
   * @param {number} width
   * @param {number} height
   */
  request(x, y, width, height) {
    return new WorldRequest(this, call("wfc_request_create", { world: this, x, y, width, height }));
  }

  /**
   * @param {Position} x
   * @param {Position} y
   * @param {GridLike} map
   * @param {number} open The value of the cells that are left to the world.
   */
  fix(x, y, map, open = 0xffffffff) {
    call("wfc_world_fix", { world: this, x, y, map, open });
  }

  /** @returns {bigint} */
  get fingerprint() {
    return call("wfc_world_fingerprint", { world: this });
  }

  /**
   * Throws unless this is the world that the fingerprint was taken from.
   * @param {bigint} fingerprint
   */
  check(fingerprint) {
    call("wfc_world_check", { world: this, fingerprint });
  }

  stats() {
    const stats = /** @type {Required<C.WorldStatistics>} */ ({});
    call("wfc_world_stats", { world: this, stats });
    return stats;
  }
}

/** A window of a world, from `World.request()`. */
export class WorldRequest extends Handle {
  /**
   * @param {World} world
   * @param {Address} address
   */
  constructor(world, address) {
    super("wfc_request", address);
    this.guard = world.guard;
  }

  /**
   * Works for a budget, and returns one of `Outcome`.
   * @param {number | bigint} budget
   */
  advance(budget) {
    const outcome = new Int32Array(1);
    call("wfc_request_advance", { request: this, budget, outcome });
    return outcome[0];
  }

  /** @returns {number} From 0 to 1. */
  get progress() {
    return call("wfc_request_progress", { request: this });
  }

  result() {
    return callForGrid("wfc_request_result", { request: this });
  }
}
