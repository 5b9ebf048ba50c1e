import { requireNoOthers, requireObject } from "./arguments.js";
import { call } from "./call.js";
import { ALL_VARIANTS, SocketFit } from "./declarations.js";
import { Handle } from "./handle.js";

/** @import { GridLike } from "./call.js" */
/** @import * as C from "./declarations.js" */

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
    const valueCount = requireObject(options, "options").values?.length ?? 0;
    call("wfc_rules_add_tile", { rules: this, name, weight, options: { ...options, valueCount } });
  }

  /**
   * The variant that a transform makes of a tile, and its value.
   * @param {string} tile
   */
  findVariant(tile, transform = 0) {
    const [variant, value] = [new Uint32Array(1), new Uint32Array(1)];
    call("wfc_rules_find_variant", { rules: this, tile, transform, variant, value });
    return { variant: variant[0], value: value[0] };
  }

  /**
   * The value of a variant after a transform, as `Solver.mirror()` needs.
   * @param {number} value
   * @param {number} transform
   * @returns {number}
   */
  transform(value, transform) {
    const rules = Handle.pointerOf(this, "wfc_rules", "rules");
    return call("wfc_rules_transform", { rules, value, transform });
  }

  /**
   * Lets `neighbor` lie in a direction from `tile`, or as flags of `PairFlags` say.
   * @param {string} tile
   * @param {number} direction One of `Direction`.
   * @param {string} neighbor
   * @param {{variant?: number, neighborVariant?: number, flags?: number}} options
   */
  addPair(tile, direction, neighbor, options = {}) {
    const {
      variant = ALL_VARIANTS,
      neighborVariant = ALL_VARIANTS,
      flags = 0,
      ...rest
    } = requireObject(options, "options");
    requireNoOthers(rest);
    const pair = { rules: this, tile, variant, direction, neighbor, neighborVariant, flags };
    call("wfc_rules_add_pair", pair);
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
   * The socket on a face of the variant that has a value.
   * @param {number} value
   * @param {number} direction
   * @returns {string | undefined}
   */
  socketName(value, direction) {
    return call("wfc_rules_socket_name", { rules: this, value, direction });
  }

  /**
   * @param {string} subset
   * @param {string} tile
   */
  addToSubset(subset, tile) {
    call("wfc_rules_add_to_subset", { rules: this, subset, tile });
  }
}
