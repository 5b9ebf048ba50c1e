// Joins the keys, the buttons and dropped files to the editor and the stage.
import { Outcome } from "../wfc/index.js";
import { Editor } from "./editor.js";
import { decode, download, element, followStrokes } from "./pictures.js";
import { Stage } from "./stage.js";

/** @import { Settings } from "./stage.js" */

/** @type {Settings} */
const FIRST_SETTINGS = {
  isAdjacent: false,
  patternSize: 3,
  symmetry: "all",
  ground: false,
  isZoomed: true,
};
/** @type {Record<string, Partial<Settings>>} */
const PRESETS = { dungeon: { symmetry: "none" }, town: { symmetry: "none", ground: true } };
const NEXT_SYMMETRY = /** @type {const} */ ({ all: "none", none: "mirror", mirror: "all" });
const FASTEST = 11;
const LARGEST_PATTERN = 5;
const SMALL_SAMPLE = 16;
const ARROW_STEP = 4; // Cells.
const LONGEST_FRAME = 0.1; // Seconds.

const output = element("output", HTMLCanvasElement);
const preset = element("preset", HTMLSelectElement);
const picker = element("file", HTMLInputElement);
const view = { isPaused: false, showsEntropy: false, speed: 4, notice: "" };
const editor = new Editor(() => {
  preset.value = "";
  attempt(() => relearn({}));
});

editor.open(await fetchPreset("island"));
let stage = new Stage(editor.sample, FIRST_SETTINGS, 1);
let isAwake = false;

/** @param {string} name */
async function fetchPreset(name) {
  return decode(await (await fetch(`samples/${name}.png`)).blob(), `${name}.png`);
}

/**
 * If this throws, the old stage stays.
 * @param {Partial<Settings>} changes
 */
function relearn(changes, sample = editor.sample) {
  const old = stage;
  const wasInWorld = old.explorer !== undefined;
  const isNew = sample !== editor.sample;
  const zoom = isNew ? { isZoomed: sample.width <= SMALL_SAMPLE } : {};
  const settings = { ...old.settings, ...changes, ...zoom };
  stage = new Stage(sample, settings, old.plan.seed, isNew ? undefined : old.growth);
  old.dispose();
  if (isNew) {
    editor.open(sample);
  }
  stage.showWorld(wasInWorld);
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (file) {
    relearn(FIRST_SETTINGS, await decode(file, file.name));
    preset.value = "";
  }
}

/** @type {Record<string, () => unknown>} */
const COMMANDS = {
  enter: () => stage.reseed(),
  p: () => (view.isPaused = !view.isPaused),
  " ": () => {
    view.isPaused = true;
    stage.growth.step();
  },
  "+": () => (view.speed = Math.min(view.speed + 1, FASTEST)),
  "=": () => COMMANDS["+"](),
  "-": () => (view.speed = Math.max(view.speed - 1, 0)),
  e: () => (view.showsEntropy = !view.showsEntropy),
  m: () => relearn({ isAdjacent: !stage.settings.isAdjacent }),
  n: () => {
    const size = stage.settings.patternSize;
    relearn({ isAdjacent: false, patternSize: size < LARGEST_PATTERN ? size + 1 : 2 });
  },
  // The ground cannot be told in a sample that is turned over.
  y: () => {
    const symmetry = NEXT_SYMMETRY[stage.settings.symmetry];
    relearn({ symmetry, ground: stage.settings.ground && symmetry !== "all" });
  },
  g: () => {
    const { ground, symmetry } = stage.settings;
    relearn({ ground: !ground, symmetry: symmetry === "all" ? "mirror" : symmetry });
  },
  z: () => relearn({ isZoomed: !stage.settings.isZoomed }),
  b: () => editor.nextBrush(),
  c: () => stage.growth.pins.forEach((_, cell) => stage.growth.setPin(cell, undefined)),
  w: () => stage.showWorld(!stage.explorer),
  s: () => download(stage.capture(), `wfc-${stage.plan.seed}.png`),
  arrowleft: () => stage.explorer?.pan(-ARROW_STEP, 0),
  arrowright: () => stage.explorer?.pan(ARROW_STEP, 0),
  arrowup: () => stage.explorer?.pan(0, -ARROW_STEP),
  arrowdown: () => stage.explorer?.pan(0, ARROW_STEP),
};

function decisionsPerSecond() {
  return view.speed === FASTEST ? Infinity : 10 << view.speed;
}

function describeRun() {
  const { explorer, growth } = stage;
  if (explorer) {
    const { x, y } = explorer.corner;
    return `world at ${x}, ${y}${explorer.isComplete ? "" : ", growing"}`;
  }
  const going = view.isPaused ? "paused" : "growing";
  const ended = growth.outcome === Outcome.SOLVED ? "solved" : "no output";
  const { decisions } = growth.solver.stats();
  return `${decisions} decisions, ${growth.outcome === Outcome.IN_PROGRESS ? going : ended}`;
}

/**
 * @param {Element | null} target
 * @param {string} text
 */
function write(target, text) {
  if (target && target.textContent !== text) {
    target.textContent = text;
  }
}

function showState() {
  const { explorer, growth, model, settings } = stage;
  /** @type {Record<string, boolean | string>} */
  const states = {
    p: view.isPaused,
    e: view.showsEntropy,
    g: settings.ground,
    w: explorer !== undefined,
    "+": view.speed === FASTEST ? "full" : `${decisionsPerSecond()}/s`,
    m: settings.isAdjacent ? "adjacent" : "overlapping",
    n: `${model.patternSize}×${model.patternSize}`,
    y: settings.symmetry,
    z: `${stage.plan.width}×${stage.plan.height}`,
  };
  for (const [key, state] of Object.entries(states)) {
    const button = document.querySelector(`[data-key="${key}"]`);
    if (typeof state === "boolean") {
      button?.setAttribute("aria-pressed", String(state));
    } else {
      write(button?.querySelector("b") ?? null, state);
    }
  }
  const hasFailed = !explorer && growth.outcome > Outcome.SOLVED;
  write(element("notice", HTMLElement), view.notice || (hasFailed ? growth.solver.explain() : ""));
  write(element("status", HTMLElement), `Seed ${stage.plan.seed}, ${describeRun()}`);
  write(element("pattern-count", HTMLElement), String(model.stateCount));
  element("progress", HTMLProgressElement).value = (explorer ?? growth.solver).progress;
}

/** @param {unknown} error */
function report(error) {
  view.notice = error instanceof Error ? error.message : String(error);
}

/** Draws frames until nothing is left to do. */
async function wake() {
  if (isAwake) {
    return;
  }
  isAwake = true;
  for (let last = performance.now(); isAwake;) {
    await new Promise(requestAnimationFrame);
    const seconds = Math.min((performance.now() - last + 0.01) / 1000, LONGEST_FRAME);
    last = performance.now();
    try {
      isAwake = stage.update(view.isPaused ? 0 : seconds * decisionsPerSecond(), view.showsEntropy);
    } catch (error) {
      isAwake = false;
      report(error);
    }
    showState();
  }
}

/** @param {() => unknown} command Whatever it throws is shown. */
async function attempt(command) {
  view.notice = "";
  try {
    await command();
  } catch (error) {
    report(error);
  }
  wake();
}

/** @param {KeyboardEvent} event */
function isForTheBrowser({ key, target, ctrlKey, metaKey, altKey }) {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  const scrolls = key.startsWith("Arrow") && !stage.explorer;
  return ctrlKey || metaKey || altKey || isField || pressesButton || scrolls;
}

document.addEventListener("keydown", (event) => {
  const command = COMMANDS[event.key.toLowerCase()];
  if (command && !isForTheBrowser(event)) {
    event.preventDefault();
    attempt(command);
  }
});

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.dataset.key) {
    attempt(COMMANDS[button.dataset.key]);
  }
  // After a click with the mouse, Enter and Space must not press the same button again.
  if (event.detail > 0) {
    button?.blur();
  }
});

followStrokes(
  output,
  () => stage.plan,
  (cell, isErasing) => {
    if (!stage.explorer) {
      attempt(() => stage.growth.setPin(cell, isErasing ? undefined : editor.brush));
    }
  },
);
output.addEventListener("pointermove", (event) => {
  if (stage.explorer && output.hasPointerCapture(event.pointerId)) {
    const cellsPerPixel = stage.plan.width / output.clientWidth;
    stage.explorer.pan(-event.movementX * cellsPerPixel, -event.movementY * cellsPerPixel);
    wake();
  }
});

preset.addEventListener("change", () => {
  const name = preset.value;
  const settings = { ...FIRST_SETTINGS, ...PRESETS[name] };
  attempt(async () => relearn(settings, await fetchPreset(name)));
});
// A list that keeps the focus would take the keys.
preset.addEventListener("input", () => preset.blur());
element("color", HTMLInputElement).addEventListener("change", (event) => {
  /** @type {HTMLElement} */ (event.target).blur();
});

element("open", HTMLButtonElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  picker.value = "";
  attempt(() => openFile(file));
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  attempt(() => openFile(event.dataTransfer?.files[0]));
});

wake();
