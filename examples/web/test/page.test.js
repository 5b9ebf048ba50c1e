import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";

import { openSite } from "./site.js";
import { crop, foreignWindows, learnedWindows } from "./support.js";

const [WATER, SAND, GRASS] = ["47,127,184", "240,220,160", "90,168,80"];
const [NO_ENTROPY, COLUMNS, ROWS] = ["20,22,44", 60, 36];
const readSample = (name) => readFile(new URL(`../../samples/${name}`, import.meta.url));

let site, page, errors;

const expectText = (id, pattern) => page.locator(`#${id}`, { hasText: pattern }).waitFor();
const colorsOf = (grid) => new Set(grid.values);

async function press(keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
  }
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** The colours of a canvas with this id, or of a file with these bytes, shrunk to some size. */
async function look(source, size) {
  const grid = await page.evaluate(
    async ([from, cells]) => {
      const picture = Array.isArray(from)
        ? await createImageBitmap(new Blob([new Uint8Array(from)]))
        : document.getElementById(from);
      const [width, height] = cells ?? [picture.width, picture.height];
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.imageSmoothingEnabled = false;
      context.drawImage(picture, 0, 0, width, height);
      const { data } = context.getImageData(0, 0, width, height);
      const values = Array.from({ length: width * height }, (_, i) => data.slice(4 * i, 4 * i + 3));
      return { width, height, text: values.join(" ") };
    },
    [source, size],
  );
  return { width: grid.width, height: grid.height, values: grid.text.split(" ") };
}

/** The output may be a few frames behind the solver. */
async function expectOutput(isRight) {
  for (let tries = 0; !isRight(await look("output", [COLUMNS, ROWS])); tries++) {
    assert.ok(tries < 200, `the output never satisfied ${isRight}`);
  }
}

const expectOnScreen = (grid) => expectOutput(({ values }) => values.join() === grid.values.join());

async function finish() {
  await press("+ + + + + + +");
  await expectText("status", /solved$/);
}

async function download(name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press("s")]);
  assert.equal(file.suggestedFilename(), name);
  return look([...(await readFile(await file.path()))]);
}

async function stroke(id, [across, down], cells, button = "left") {
  const box = await page.locator(`#${id}`).boundingBox();
  const moveTo = ([x, y]) =>
    page.mouse.move(
      box.x + ((x + 0.5) * box.width) / across,
      box.y + ((y + 0.5) * box.height) / down,
    );
  await moveTo(cells[0]);
  await page.mouse.down({ button });
  for (const cell of cells) {
    await moveTo(cell);
  }
  await page.mouse.up({ button });
}

const strokeOutput = (cells, button) => stroke("output", [COLUMNS, ROWS], cells, button);

async function drop(name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, text]) => {
      const transfer = new DataTransfer();
      const content = Uint8Array.from(text, (character) => character.charCodeAt(0));
      transfer.items.add(new File([content], fileName));
      return transfer;
    },
    [name, bytes.toString("latin1")],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

describe("the page", () => {
  before(async () => (site = await openSite()));
  after(() => site.close());
  beforeEach(async () => {
    errors = [];
    page = await site.openPage((error) => errors.push(error));
  });
  afterEach(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });

  it("grows the island, and downloads what it shows", async () => {
    const island = await look([...(await readSample("island.png"))]);
    assert.deepEqual(await look("sample"), island);
    await expectText("pattern-count", new RegExp(`^${learnedWindows(island, 3).size}$`));
    assert.ok(learnedWindows(island, 3).has(crop(await look("patterns"), 4, 4, 3, 3).join()));
    await finish();
    const first = await download("wfc-1.png");
    assert.deepEqual(colorsOf(first), new Set([WATER, SAND, GRASS]));
    assert.deepEqual(foreignWindows(island, first), []);
    await expectOnScreen(first);
    await press("Enter");
    await expectText("status", /^Seed 2,.*solved$/);
    assert.notDeepEqual(await download("wfc-2.png"), first);
  });

  it("pauses, steps, blends and shows entropy", async () => {
    await page.getByRole("button", { name: "Pause" }).click();
    await press("Enter");
    await expectText("status", "Seed 2, 0 decisions, paused");
    await expectOutput((grid) => colorsOf(grid).size === 1 && !colorsOf(grid).has(WATER));
    await press("Space Space e s");
    await expectText("status", "Seed 2, 2 decisions, paused");
    await expectText("notice", "only a solved map");
    await expectOutput((grid) => colorsOf(grid).has(NO_ENTROPY) && colorsOf(grid).size > 3);
    await press("p");
    await finish();
    await expectOutput((grid) => [...colorsOf(grid)].join() === NO_ENTROPY);
  });

  it("switches models", async () => {
    await press("m");
    await expectText("pattern-count", /^3$/);
    await press("n");
    const count = learnedWindows(await look("sample"), 4).size;
    await expectText("pattern-count", new RegExp(`^${count}$`));
  });

  it("holds painted pins, and explains those that clash", async () => {
    await strokeOutput([
      [20, 30],
      [50, 30],
    ]);
    await press("b");
    await strokeOutput([[30, 31]]);
    await expectText("status", /no output$/);
    await expectText("notice", /./);
    await strokeOutput([[30, 31]], "right");
    await finish();
    assert.deepEqual(new Set(crop(await download("wfc-1.png"), 20, 30, 31, 1)), new Set([GRASS]));
    await press("z");
    await expectText("status", /solved$/);
    const wider = await download("wfc-1.png");
    assert.equal(wider.width, 2 * COLUMNS);
    assert.deepEqual(new Set(crop(wider, 20, 30, 31, 1)), new Set([GRASS]));
    await press("z c Enter");
    await expectText("status", /^Seed 2,.*solved$/);
    await expectOnScreen(await download("wfc-2.png"));
  });

  it("learns what is drawn", async () => {
    await page.getByRole("button", { name: "Fill", exact: true }).click();
    await expectText("pattern-count", /^1$/);
    await page.getByLabel("Width").fill("8");
    await page.getByLabel("Height").fill("8");
    await page.getByLabel("A new colour").fill("#ff0000");
    await page.locator("h1").click();
    await stroke(
      "sample",
      [8, 8],
      [
        [2, 2],
        [5, 2],
        [5, 5],
      ],
    );
    const drawn = await look("sample");
    assert.equal(drawn.values.filter((color) => color === "255,0,0").length, 7);
    await finish();
    const output = await download("wfc-1.png");
    assert.deepEqual(colorsOf(output), new Set([GRASS, "255,0,0"]));
    assert.deepEqual(foreignWindows(drawn, output), []);
  });

  it("opens a dropped picture, and keeps it when the next is refused", async () => {
    const dungeon = await readSample("dungeon.png");
    await drop("dungeon.png", dungeon);
    await page.locator("#sample:not([width='9'])").waitFor();
    await drop("notes.png", Buffer.from("not a picture"));
    await expectText("notice", "notes.png is not a picture");
    await drop("large.png", await page.screenshot());
    await expectText("notice", "large.png is 1360×830");
    assert.deepEqual(await look("sample"), await look([...dungeon]));
  });

  it("stands the town on its ground", async () => {
    await page.locator("#preset").selectOption("town");
    await page.getByRole("button", { name: "Ground", pressed: true }).waitFor();
    await finish();
    const town = await look("sample");
    const ground = new Set(crop(town, 0, town.height - 1, town.width, 1));
    const bottom = crop(await download("wfc-1.png"), 0, 2 * ROWS - 1, 2 * COLUMNS, 1);
    assert.ok(bottom.every((color) => ground.has(color)));
  });

  it("pans over an endless world", async () => {
    await press("w");
    await expectText("status", /world at 0, 0$/);
    const home = await download("wfc-1.png");
    await press("ArrowLeft ArrowUp ArrowUp");
    await expectText("status", /world at -4, -8$/);
    const moved = await download("wfc-1.png");
    await expectOnScreen(moved);
    assert.deepEqual(crop(moved, 4, 8, 56, 28), crop(home, 0, 0, 56, 28));
    await strokeOutput([
      [50, 30],
      [10, 30],
    ]);
    await expectText("status", /world at 3\d, -8$/);
  });
});
