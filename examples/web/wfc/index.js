// Wave Function Collapse. The C reference describes each call and option in full.
import { call } from "./call.js";

export { WfcError } from "./arguments.js";
export {
  ALL_VARIANTS,
  BreachKind,
  CauseKind,
  Direction,
  Heuristic,
  Lattice,
  Matching,
  Outcome,
  PairFlags,
  Side,
  Simd,
  SocketFit,
  Status,
  Symmetry,
  TileLevel,
  TileShape,
  Wrap,
} from "./declarations.js";
export { Model } from "./model.js";
export { Rules } from "./rules.js";
export { Solver } from "./solver.js";
export { Space } from "./space.js";
export { World, WorldRequest } from "./world.js";

/** @typedef {import("./call.js").Grid} Grid */
/** @typedef {import("./call.js").GridLike} GridLike */
/** @typedef {import("./solver.js").Inspection} Inspection */

/** @type {string} */
export const version = call("wfc_version_string", {});
