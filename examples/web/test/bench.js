// The JavaScript side of tests/bindings/bench.sh.
import { readFileSync } from "node:fs";
import { Model, Solver, Space } from "../wfc/index.js";

const model = Model.load(readFileSync(process.argv[2]));
const space = Space.grid(256, 256);
let best = Infinity;
let result;
for (let run = 0; run < 20; run++) {
  const began = performance.now();
  const solver = new Solver(model, space);
  solver.run();
  result = solver.result();
  solver.dispose();
  best = Math.min(best, performance.now() - began);
}
const sum = result.values.reduce((total, value) => total + value, 0);
console.log(`wasm ${Math.round(best * 1000)} ${sum}`);
