// Wave Function Collapse. The C reference describes each call and option in full.
import { call } from "./call.js";

export { WfcError } from "./call.js";
export {
  ALL_VARIANTS,
  CauseKind,
  Direction,
  Heuristic,
  Lattice,
  Matching,
  Outcome,
  PairFlags,
  Side,
  SocketFit,
  Status,
  Symmetry,
  TileLevel,
  TileShape,
  Wrap,
} from "./declarations.js";
export { Model, Rules } from "./model.js";
export { Solver, Space } from "./solver.js";
export { World, WorldRequest } from "./world.js";

/** @typedef {import("./call.js").Grid} Grid */
/** @typedef {import("./call.js").GridLike} GridLike */

/** @type {string} */
export const version = call("wfc_version_string", {});
