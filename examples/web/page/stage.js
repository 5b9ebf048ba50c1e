import { Model, Outcome, Symmetry } from "../wfc/index.js";
import { Explorer } from "./explorer.js";
import { Growth } from "./growth.js";
import { contextOf, drawPatterns, element, toCanvas, toCss } from "./pictures.js";

/** @import { Grid } from "../wfc/index.js" */

export const SYMMETRIES = { all: Symmetry.ALL, none: Symmetry.NONE, mirror: Symmetry.MIRROR_X };

/**
 * @typedef {object} Settings
 * @property {boolean} isAdjacent
 * @property {number} patternSize
 * @property {keyof typeof SYMMETRIES} symmetry
 * @property {boolean} ground
 * @property {boolean} isZoomed Cells are twice as large, and so there are fewer.
 */

// Milliseconds of each frame. The rest is left to the browser.
const [SOLVING_BUDGET, PAINTING_BUDGET] = [7, 4];
const [WIDTH, HEIGHT, SMALL_CELL] = [960, 576, 8];

/** A model of a sample, and the map or the world that is grown from it. */
export class Stage {
  /** @type {Explorer | undefined} */
  explorer;
  #canvas = element("output", HTMLCanvasElement);
  #cells = document.createElement("canvas");

  /**
   * @param {Grid} sample
   * @param {Settings} settings
   * @param {number} seed
   * @param {Growth} [before] Its pins are kept if their cells and colours still exist.
   */
  constructor(sample, settings, seed, before) {
    const options = { symmetry: SYMMETRIES[settings.symmetry] };
    this.settings = settings;
    this.cellSide = settings.isZoomed ? 2 * SMALL_CELL : SMALL_CELL;
    const [width, height] = [WIDTH / this.cellSide, HEIGHT / this.cellSide];
    this.plan = { width, height, seed, ground: settings.ground };
    this.model = settings.isAdjacent
      ? Model.adjacent(sample, options)
      : Model.overlapping(sample, settings.patternSize, options);
    this.growth = new Growth(this.model, this.plan);
    const colors = new Set(sample.values);
    before?.pins.forEach((color, cell) => {
      const [x, y] = [cell % before.picture.width, Math.floor(cell / before.picture.width)];
      if (x < width && y < height && colors.has(color)) {
        this.growth.setPin(y * width + x, color);
      }
    });
    drawPatterns(this.model, element("patterns", HTMLCanvasElement));
    Object.assign(this.#canvas, { width: WIDTH, height: HEIGHT });
  }

  /** @param {boolean} isShown */
  showWorld(isShown) {
    this.explorer?.dispose();
    this.explorer = undefined;
    if (isShown) {
      this.explorer = new Explorer(this.model, this.plan);
    }
  }

  reseed() {
    this.growth.reset(++this.plan.seed);
    this.showWorld(this.explorer !== undefined);
  }

  /**
   * Does one frame's work and draws it. Returns whether there is more to do.
   * @param {number} decisions
   * @param {boolean} showsEntropy
   */
  update(decisions, showsEntropy) {
    const { explorer, growth } = this;
    this.#canvas.classList.toggle("world", explorer !== undefined);
    if (explorer) {
      explorer.advance(performance.now() + SOLVING_BUDGET + PAINTING_BUDGET);
      this.#draw(explorer.picture);
      return !explorer.isComplete;
    }
    if (decisions > 0) {
      growth.advance(decisions, performance.now() + SOLVING_BUDGET);
    }
    const isPainted = growth.paint(showsEntropy, performance.now() + PAINTING_BUDGET);
    this.#draw(growth.picture);
    this.#drawPins();
    return !isPainted || (decisions > 0 && growth.outcome === Outcome.IN_PROGRESS);
  }

  /** The solved map, or the part of the world in sight. */
  capture() {
    if (!this.explorer && this.growth.outcome !== Outcome.SOLVED) {
      throw new Error("only a solved map can be downloaded");
    }
    return this.explorer?.capture() ?? this.growth.solver.result();
  }

  dispose() {
    this.showWorld(false);
    this.growth.solver.dispose();
    this.model.dispose();
  }

  /** @param {Grid} picture */
  #draw(picture) {
    const context = contextOf(this.#canvas);
    context.imageSmoothingEnabled = false;
    context.clearRect(0, 0, WIDTH, HEIGHT);
    context.drawImage(toCanvas(picture, this.#cells), 0, 0, WIDTH, HEIGHT);
  }

  #drawPins() {
    const context = contextOf(this.#canvas);
    const { plan, cellSide: side } = this;
    for (const [cell, color] of this.growth.pins) {
      const [x, y] = [(cell % plan.width) * side, Math.floor(cell / plan.width) * side];
      const [rim, rimColor] = this.growth.blamed.has(cell) ? [3, "#ff4646"] : [1, "#141822"];
      context.fillStyle = rimColor;
      context.fillRect(x, y, side, side);
      context.fillStyle = toCss(color);
      context.fillRect(x + rim, y + rim, side - 2 * rim, side - 2 * rim);
    }
  }
}
