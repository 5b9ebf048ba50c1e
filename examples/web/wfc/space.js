import { requireLength, requireObject } from "./arguments.js";
import { call } from "./call.js";
import { Handle } from "./handle.js";

/** @import * as C from "./declarations.js" */
/** @import { Address } from "./handle.js" */

/** The cells of an output, and which of them touch. */
export class Space extends Handle {
  #size;

  /**
   * Use the static functions.
   * @private
   * @param {Address} address
   * @param {[number, number, number]} size
   */
  constructor(address, size) {
    super("wfc_space", address);
    this.#size = size;
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {C.SpaceOptions & {depth?: number}} given
   */
  static grid(width, height, given = {}) {
    const { depth = 1, ...options } = requireObject(given, "options");
    requireLength(options.mask, width * height * depth, "mask");
    const address = call("wfc_space_create_grid", { width, height, depth, options });
    return new Space(address, [width, height, depth]);
  }

  /**
   * @param {number} cellCount
   * @param {Iterable<C.Edge>} given
   */
  static graph(cellCount, given) {
    const edges = [...given];
    const address = call("wfc_space_create_graph", { cellCount, edges, edgeCount: edges.length });
    return new Space(address, [cellCount, 1, 1]);
  }

  get cellCount() {
    const [width, height, depth] = this.#size;
    return width * height * depth;
  }

  /**
   * The index of a cell.
   * @param {number} x
   */
  cell(x, y = 0, z = 0) {
    const [width, height] = this.#size;
    if (![x, y, z].every((at, axis) => at === at >>> 0 && at < this.#size[axis])) {
      throw new RangeError(`(${x}, ${y}, ${z}) is outside ${this.#size.join("x")}`);
    }
    return x + width * (y + height * z);
  }
}
