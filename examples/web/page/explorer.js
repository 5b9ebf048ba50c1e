import { Outcome, World } from "../wfc/index.js";
import { blankGrid, paste } from "./pictures.js";

/** @import { Model, WorldRequest } from "../wfc/index.js" */

const WORK_SLICE = 8192;

/** A view that pans over an endless world. */
export class Explorer {
  #x = 0;
  #y = 0;
  #world;
  #plan;
  /** @type {{x: number, y: number, request: WorldRequest} | undefined} */
  #asked;
  #known = { x: NaN, y: NaN, cells: blankGrid(0, 0) };

  /**
   * @param {Model} model
   * @param {import("./growth.js").Plan} plan
   */
  constructor(model, plan) {
    const { seed, ground, height } = plan;
    this.#plan = plan;
    // A world with a ground is endless only to the sides.
    this.#world = new World(model, { seed, ground, height: ground ? height : 0 });
  }

  get corner() {
    return { x: Math.floor(this.#x), y: Math.floor(this.#y) };
  }

  get isComplete() {
    return this.#known.x === this.corner.x && this.#known.y === this.corner.y;
  }

  get progress() {
    return this.#asked?.request.progress ?? 1;
  }

  /** The last window that was finished, where it now lies in the view. */
  get picture() {
    const picture = blankGrid(this.#plan.width, this.#plan.height);
    paste(this.#known.cells, picture, this.#known.x - this.corner.x, this.#known.y - this.corner.y);
    return picture;
  }

  /**
   * @param {number} right In cells.
   * @param {number} down
   */
  pan(right, down) {
    this.#x += right;
    this.#y += this.#plan.ground ? 0 : down;
  }

  /** @param {number} deadline As `performance.now()` counts. */
  advance(deadline) {
    while (!this.isComplete && performance.now() < deadline) {
      const { x, y } = this.#asked ?? this.corner;
      const request =
        this.#asked?.request ?? this.#world.request(x, y, this.#plan.width, this.#plan.height);
      this.#asked = { x, y, request };
      if (request.advance(WORK_SLICE) === Outcome.SOLVED) {
        this.#known = { x, y, cells: request.result() };
        this.#asked = undefined;
        request.dispose();
      }
    }
  }

  capture() {
    return this.#world.read(this.corner.x, this.corner.y, this.#plan.width, this.#plan.height);
  }

  dispose() {
    this.#asked?.request.dispose();
    this.#world.dispose();
  }
}
