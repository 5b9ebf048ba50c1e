import { CauseKind, Outcome, Solver, Space } from "../wfc/index.js";
import { blankGrid } from "./pictures.js";

/** @import { Model } from "../wfc/index.js" */

/** @typedef {{width: number, height: number, seed: number, ground: boolean}} Plan */

// From night blue for a decided cell, through rose, to cream for one that could be anything.
const HEAT = [
  [20, 22, 44],
  [88, 40, 128],
  [204, 68, 110],
  [250, 150, 80],
  [252, 236, 180],
];

/** @param {number} part From 0 to 1. */
function heat(part) {
  const place = Math.min(part, 1) * (HEAT.length - 1);
  const low = Math.min(Math.floor(place), HEAT.length - 2);
  const [red, green, blue] = HEAT[low].map(
    (from, i) => from + (HEAT[low + 1][i] - from) * (place - low),
  );
  return ((red << 24) | (green << 16) | (blue << 8) | 255) >>> 0;
}

/** A run over a map of a fixed size, and its picture. */
export class Growth {
  /** @type {number} */
  outcome = Outcome.IN_PROGRESS;
  /** @type {Map<number, number>} */
  pins = new Map();
  /** @type {Set<number>} Cells whose pins cannot all hold. */
  blamed = new Set();
  /** @type {Set<number>} */
  #staleRows = new Set();
  #showsEntropy = false;
  #fullEntropy;
  #decisionsDue = 0;

  /**
   * @param {Model} model
   * @param {Plan} plan
   */
  constructor(model, { width, height, ...options }) {
    this.picture = blankGrid(width, height);
    this.#markAllStale();
    const space = Space.grid(width, height);
    try {
      this.solver = new Solver(model, space, {
        ...options,
        trackChanges: true,
        propagateFully: true,
      });
    } finally {
      space.dispose();
    }
    this.#fullEntropy = this.solver.entropy(0, 1)[0];
  }

  /** @param {number} seed */
  reset(seed) {
    this.solver.reset(seed);
    this.#decisionsDue = 0;
    this.#markAllStale();
    this.#reopen();
  }

  /**
   * @param {number} cell
   * @param {number | undefined} color Nothing removes the pin.
   */
  setPin(cell, color) {
    if (this.pins.get(cell) === color) {
      return;
    }
    if (color === undefined) {
      this.solver.unpin(cell);
      this.pins.delete(cell);
    } else {
      this.solver.pin(cell, color);
      this.pins.set(cell, color);
    }
    this.#reopen();
  }

  step() {
    if (this.outcome === Outcome.IN_PROGRESS) {
      this.#note(this.solver.step());
    }
  }

  /**
   * @param {number} decisions How many more to make, which may be a fraction or infinite.
   * @param {number} deadline As `performance.now()` counts.
   */
  advance(decisions, deadline) {
    const made = () => this.solver.stats().decisions;
    // Decisions that a slow frame had no time for are not owed to the next.
    this.#decisionsDue = Math.min(this.#decisionsDue, made() + 1) + decisions;
    while (this.outcome === Outcome.IN_PROGRESS && performance.now() < deadline) {
      const owed = Math.floor(this.#decisionsDue) - made();
      if (owed <= 0) {
        break;
      }
      this.#note(this.solver.advance(16 * Math.min(owed + 4, 1024)));
    }
  }

  /**
   * Brings the picture up to date, and returns false if the deadline came first.
   * @param {boolean} showsEntropy
   * @param {number} deadline
   */
  paint(showsEntropy, deadline) {
    if (showsEntropy !== this.#showsEntropy) {
      this.#showsEntropy = showsEntropy;
      this.#markAllStale();
    }
    for (const row of this.#staleRows) {
      const first = row * this.picture.width;
      const colors = showsEntropy
        ? Array.from(this.solver.entropy(first, this.picture.width), (bits) =>
            heat(bits && bits / this.#fullEntropy),
          )
        : this.solver.preview(first, this.picture.width);
      this.picture.values.set(colors, first);
      this.#staleRows.delete(row);
      if (performance.now() >= deadline) {
        break;
      }
    }
    return this.#staleRows.size === 0;
  }

  #markAllStale() {
    this.#staleRows = new Set(Array(this.picture.height).keys());
  }

  #reopen() {
    this.outcome = Outcome.IN_PROGRESS;
    this.blamed.clear();
  }

  /** @param {number} outcome */
  #note(outcome) {
    this.outcome = outcome;
    this.solver
      .changes()
      .forEach((cell) => this.#staleRows.add(Math.floor(cell / this.picture.width)));
    if (outcome === Outcome.UNSATISFIABLE) {
      const pins = this.solver.blame().filter(({ kind }) => kind === CauseKind.PIN);
      this.blamed = new Set(pins.map(({ index }) => index));
    }
  }
}
