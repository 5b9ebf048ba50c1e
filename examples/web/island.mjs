#!/usr/bin/env node
// Grows islands from a small one, and prints them: node island.mjs SEED
import { Model, Solver, Space, Symmetry } from "./wfc/index.js";

const [WIDTH, HEIGHT] = [72, 24];

// Water, sand and grass. A value is any 32-bit number, and here it is a character.
const ISLAND = [
  "~~~~~~~~~",
  "~~~~.~~~~",
  "~~..#.~~~",
  "~.####.~~",
  "~~.####.~",
  "~.#####.~",
  "~.###..~~",
  "~~...~~~~",
  "~~~~~~~~~",
];

const sample = { width: 9, height: 9, values: new TextEncoder().encode(ISLAND.join("")) };
const model = Model.overlapping(sample, 3, { symmetry: Symmetry.ALL });
const solver = new Solver(model, Space.grid(WIDTH, HEIGHT), { seed: BigInt(process.argv[2] ?? 0) });
const { values } = solver.solve();
for (let y = 0; y < HEIGHT; y++) {
  console.log(String.fromCharCode(...values.subarray(y * WIDTH, (y + 1) * WIDTH)));
}
