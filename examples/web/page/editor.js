import { blankGrid, element, followStrokes, paste, toCanvas, toCss } from "./pictures.js";

/** @import { Grid } from "../wfc/index.js" */

const [ROOM_ACROSS, ROOM_DOWN, MOST_BRUSHES] = [312, 264, 24];

/** The sample, and the brushes that draw on it. */
export class Editor {
  sample = blankGrid(1, 1);
  brush = 0;
  /** @type {number[]} */
  #brushes = [];
  #canvas = element("sample", HTMLCanvasElement);
  #width = element("width", HTMLInputElement);
  #height = element("height", HTMLInputElement);

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    const paint = (/** @type {number} */ cell) => {
      this.sample.values[cell] = this.brush;
      this.#draw();
    };
    followStrokes(this.#canvas, () => this.sample, paint, onEdit);
    element("fill", HTMLButtonElement).addEventListener("click", () => {
      this.sample.values.fill(this.brush);
      this.#draw();
      onEdit();
    });
    for (const input of [this.#width, this.#height]) {
      input.addEventListener("change", () => {
        if (this.#width.reportValidity() && this.#height.reportValidity()) {
          this.#resize(this.#width.valueAsNumber, this.#height.valueAsNumber);
          onEdit();
        }
      });
    }
    const color = element("color", HTMLInputElement);
    color.addEventListener("change", () => this.#choose(parseInt(`${color.value.slice(1)}ff`, 16)));
  }

  /** @param {Grid} sample */
  open(sample) {
    this.sample = sample;
    this.#brushes = [...new Set(sample.values)].slice(0, MOST_BRUSHES);
    this.#choose(this.#brushes[this.#brushes.length - 1]);
    this.#draw();
  }

  nextBrush() {
    this.#choose(this.#brushes[(this.#brushes.indexOf(this.brush) + 1) % this.#brushes.length]);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #resize(width, height) {
    const resized = blankGrid(width, height, this.sample.values[0]);
    paste(this.sample, resized);
    this.sample = resized;
    this.#draw();
  }

  /** @param {number} brush */
  #choose(brush) {
    this.brush = brush;
    this.#brushes = [...new Set([...this.#brushes, brush])];
    const buttons = this.#brushes.map((color) => {
      const button = document.createElement("button");
      button.style.background = button.ariaLabel = toCss(color);
      button.ariaPressed = String(color === brush);
      button.addEventListener("click", () => this.#choose(color));
      return button;
    });
    element("brushes", HTMLElement).replaceChildren(...buttons);
  }

  #draw() {
    const { width, height } = this.sample;
    const zoom = Math.max(Math.floor(Math.min(ROOM_ACROSS / width, ROOM_DOWN / height)), 1);
    toCanvas(this.sample, this.#canvas).style.width = `${width * zoom}px`;
    this.#width.valueAsNumber = width;
    this.#height.valueAsNumber = height;
  }
}
