// Grids of colours, which are 0xRRGGBBAA, to and from the browser's pictures.

/** @import { Grid, Model } from "../wfc/index.js" */

export const LARGEST_SAMPLE = 256;

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${kind.name} "${id}"`);
  }
  return found;
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number} color */
export function toCss(color) {
  return `#${color.toString(16).padStart(8, "0")}`;
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {Grid}
 */
export function blankGrid(width, height, color = 0) {
  return { width, height, depth: 1, values: new Uint32Array(width * height).fill(color) };
}

/**
 * Copies the part of one grid that falls on another.
 * @param {Grid} from
 * @param {Grid} to
 */
export function paste(from, to, left = 0, top = 0) {
  for (let y = Math.max(top, 0); y < Math.min(top + from.height, to.height); y++) {
    for (let x = Math.max(left, 0); x < Math.min(left + from.width, to.width); x++) {
      to.values[y * to.width + x] = from.values[(y - top) * from.width + x - left];
    }
  }
}

/**
 * One pixel for each cell.
 * @param {Grid} grid
 */
export function toCanvas({ width, height, values }, canvas = document.createElement("canvas")) {
  const image = new ImageData(width, height);
  const bytes = new DataView(image.data.buffer);
  values.forEach((color, cell) => bytes.setUint32(4 * cell, color));
  Object.assign(canvas, { width, height });
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export async function decode(file, name) {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch((cause) => {
    throw new Error(`${name} is not a picture that this browser can read`, { cause });
  });
  const { width, height } = bitmap;
  if (Math.max(width, height) > LARGEST_SAMPLE) {
    throw new Error(`${name} is ${width}×${height}, and a side may be at most ${LARGEST_SAMPLE}`);
  }
  const context = contextOf(Object.assign(document.createElement("canvas"), { width, height }));
  context.drawImage(bitmap, 0, 0);
  const bytes = new DataView(context.getImageData(0, 0, width, height).data.buffer);
  const grid = blankGrid(width, height);
  grid.values = grid.values.map((_, cell) => bytes.getUint32(4 * cell));
  return grid;
}

/**
 * @param {Grid} grid
 * @param {string} name
 */
export function download(grid, name) {
  const href = toCanvas(grid).toDataURL("image/png");
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * Draws a model's patterns, the commonest first.
 * @param {Model} model
 * @param {HTMLCanvasElement} canvas
 */
export function drawPatterns(model, canvas) {
  const [CELLS_ACROSS, ZOOM, MOST] = [52, 6, 2000];
  const side = model.patternSize;
  const states = Array.from({ length: model.stateCount }, (_, state) => ({
    state,
    weight: model.stateWeight(state),
  }));
  const shown = states.sort((a, b) => b.weight - a.weight).slice(0, MOST);
  const pitch = side + 1;
  const columns = Math.floor(CELLS_ACROSS / pitch);
  const sheet = blankGrid(CELLS_ACROSS, Math.ceil(shown.length / columns) * pitch);
  shown.forEach(({ state }, i) => {
    paste(model.stateValues(state), sheet, (i % columns) * pitch, Math.floor(i / columns) * pitch);
  });
  toCanvas(sheet, canvas).style.width = `${CELLS_ACROSS * ZOOM}px`;
}

/**
 * Calls `visit` for each cell that the pointer crosses with a button down, and `finish` after that.
 * @param {HTMLCanvasElement} canvas
 * @param {() => {width: number, height: number}} measure Gives the size in cells.
 * @param {(cell: number, isErasing: boolean) => void} visit
 */
export function followStrokes(canvas, measure, visit, finish = () => {}) {
  let last = { x: 0, y: 0 };
  const follow = (/** @type {PointerEvent} */ event) => {
    const { width, height } = measure();
    const x = Math.floor((event.offsetX / canvas.clientWidth) * width);
    const y = Math.floor((event.offsetY / canvas.clientHeight) * height);
    const from = event.type === "pointerdown" ? { x, y } : last;
    last = { x, y };
    // A quick stroke is reported in leaps.
    const steps = Math.max(Math.abs(x - from.x), Math.abs(y - from.y), 1);
    for (let step = 1; step <= steps; step++) {
      const column = Math.round(from.x + ((x - from.x) * step) / steps);
      const row = Math.round(from.y + ((y - from.y) * step) / steps);
      if (column >= 0 && column < width && row >= 0 && row < height) {
        visit(row * width + column, event.buttons === 2);
      }
    }
  };
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    follow(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) {
      follow(event);
    }
  });
  canvas.addEventListener("lostpointercapture", finish);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
