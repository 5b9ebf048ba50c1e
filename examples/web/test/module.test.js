import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { structs } from "../wfc/declarations.js";
import * as wfc from "../wfc/index.js";
import { crop, foreignWindows, gridOf, learnedWindows } from "./support.js";

const { Model, Outcome, Rules, Solver, Space, Status, Symmetry, World } = wfc;
const [WATER, SAND, GRASS] = gridOf("~.#").values;
const ISLAND = gridOf("~~~~~~~/~~...~~/~..#..~/~.###.~/~..#..~/~~...~~/~~~~~~~");
const SIDE = 20;
const patterns = Model.overlapping(ISLAND, 3, { symmetry: Symmetry.ALL });
const loose = Model.adjacent(gridOf("~~../~~../..~~/..~~"));

const solverOf = (model, options) => new Solver(model, Space.grid(SIDE, SIDE), options);
const cellsWith = ({ values }, value) => [...values.keys()].filter((i) => values[i] === value);

const solve = (solver) => solver.solve();

test("structs are laid out as the compiler lays them out", () => {
  const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const facts = Object.entries(structs).flatMap(([struct, { size, fields }]) => [
    `sizeof(${struct}) == ${size}`,
    ...Object.entries(fields).map(
      ([name, [, at]]) => `offsetof(${struct}, ${snake(name)}) == ${at}`,
    ),
  ]);
  const input = ["#include <wfc/wfc.h>", ...facts.map((it) => `_Static_assert(${it}, "");`)];
  const include = fileURLToPath(new URL("../../../include", import.meta.url));
  assert.ok(facts.length > 50);
  execFileSync("emcc", ["-fsyntax-only", `-I${include}`, "-xc", "-"], { input: input.join("\n") });
});

test("an output has only the sample's windows", () => {
  assert.equal(patterns.stateCount, learnedWindows(ISLAND, 3).size);
  assert.ok(learnedWindows(ISLAND, 3).has(patterns.stateValues(5).values.join()));
  const output = solve(solverOf(patterns, { seed: 2n ** 64n - 1n }));
  assert.deepEqual([output.width, output.height, output.depth], [SIDE, SIDE, 1]);
  assert.deepEqual(foreignWindows(ISLAND, output), []);
});

test("steps, budgets, clones, resets and saved models all give one output", () => {
  const solver = solverOf(patterns, { seed: 7, trackChanges: true });
  assert.equal(solver.step(), Outcome.IN_PROGRESS);
  assert.equal(solver.stats().decisions, 1);
  assert.ok(solver.changes().length > 0);
  assert.ok(solver.entropy().includes(0) && solver.entropy().some((bits) => bits > 1));
  const expected = solve(solver.clone());
  while (solver.advance(100) === Outcome.IN_PROGRESS) {
    assert.ok(solver.progress < 1);
  }
  assert.deepEqual(solver.result(), expected);
  assert.deepEqual(solver.preview(), expected.values);
  solver.reset(7);
  assert.deepEqual(solve(solver), expected);
  assert.deepEqual(solve(solverOf(Model.load(patterns.save().buffer), { seed: 7 })), expected);
});

test("values use all 32 bits, and a long list of possibilities is whole", () => {
  const values = Array.from({ length: 20 }, (_, i) => 0xffffffff - i).reverse();
  const solver = solverOf(Model.adjacent({ width: 20, height: 1, values }));
  assert.deepEqual(
    solver.possibilities(0).map(({ value }) => value),
    values,
  );
});

test("pins, borders and erasing", () => {
  const solver = solverOf(patterns);
  solver.pinBorder(WATER);
  solver.pin(Space.grid(SIDE, SIDE).cell(10, 10), GRASS);
  const first = solve(solver);
  assert.equal(first.values[10 * SIDE + 10], GRASS);
  assert.deepEqual(new Set(crop(first, 0, 0, SIDE, 1)), new Set([WATER]));
  solver.erase({ x: 0, y: 10, width: SIDE, height: 10 }, 5);
  assert.deepEqual(crop(solve(solver), 0, 0, SIDE, 10), crop(first, 0, 0, SIDE, 10));
  const copy = solverOf(patterns, { seed: 99 });
  copy.pinGrid(first, 0);
  assert.deepEqual(solve(copy), first);
});

test("pins that clash are an outcome, and are named", () => {
  const solver = solverOf(patterns);
  solver.pin(50, WATER);
  solver.pin(51, [GRASS]);
  assert.equal(solver.run(), Outcome.UNSATISFIABLE);
  assert.deepEqual(
    solver
      .blame()
      .map(({ index }) => index)
      .sort(),
    [50, 51],
  );
  assert.throws(() => solver.result(), { name: "WfcError", status: Status.NOT_SOLVED });
  solver.unpin(50);
  assert.equal(solve(solver).values[51], GRASS);
});

test("each rule about the whole map holds", () => {
  const sandWith = (constrain) => {
    const solver = solverOf(loose);
    constrain(solver);
    return new Set(cellsWith(solve(solver), SAND));
  };
  const right = (cell) => (cell % SIDE < SIDE - 1 ? cell + 1 : -1);
  const left = (cell) => (cell % SIDE > 0 ? cell - 1 : -1);
  assert.equal(sandWith((it) => it.limitAmount(SAND, 17, 17)).size, 17);
  assert.equal(sandWith((it) => it.weigh(SAND, 1, new Float32Array(SIDE * SIDE))).size, 0);
  for (const sand of [(it) => it.keepApart(SAND, 2), (it) => it.limitRun(SAND, 1)].map(sandWith)) {
    assert.ok(sand.size > 0 && [...sand].every((i) => !sand.has(right(i)) && !sand.has(i + SIDE)));
  }
  const mirrored = sandWith((it) => it.mirror(0, (value) => value));
  assert.ok([...mirrored].every((i) => mirrored.has(i + SIDE - 1 - 2 * (i % SIDE))));
  const joined = sandWith((it) => it.connect(SAND, { cells: [0, SIDE * SIDE - 1] }));
  const reached = new Set([0]);
  for (const i of reached) {
    [left(i), right(i), i - SIDE, i + SIDE].forEach(
      (next) => joined.has(next) && reached.add(next),
    );
  }
  assert.ok(reached.has(SIDE * SIDE - 1));
});

test("a rule in JavaScript holds, also in a clone", () => {
  const solver = solverOf(loose);
  solver.addConstraint((inspection) => {
    inspection.cells.forEach((cell) => cell % 2 === 0 && inspection.forbid(cell, SAND));
  });
  const clone = solver.clone();
  solver.dispose();
  const sand = cellsWith(solve(clone), SAND);
  assert.ok(sand.length > 0 && sand.every((cell) => cell % 2 === 1));
});

test("blame shows a rule the solver that it is trying, and only until it returns", () => {
  const solver = new Solver(loose, Space.grid(3, 1));
  let kept;
  solver.addConstraint((inspection) => {
    kept = inspection;
    const isSand = (cell) => inspection.possibilities(cell).every(({ value }) => value === SAND);
    return isSand(0) && isSand(1) ? inspection.cells[0] : undefined;
  });
  [0, 1, 2].forEach((cell) => solver.pin(cell, SAND));
  assert.equal(solver.run(), Outcome.UNSATISFIABLE);
  const pins = solver.blame().filter(({ kind }) => kind === wfc.CauseKind.PIN);
  assert.deepEqual(pins.map(({ index }) => index).sort(), [0, 1]);
  assert.throws(() => kept.forbid(0, SAND), /disposed of/);
});

test("what a callback throws comes out of the call", () => {
  const fault = new Error("mine");
  const raise = () => {
    throw fault;
  };
  assert.throws(() => Model.adjacent(ISLAND, { symmetry: Symmetry.ALL, transform: raise }), fault);
  let solver;
  for (const [rule, expected] of [
    [raise, fault],
    [() => solver.run(), /cannot call wfc_solver_run/],
    [() => solver.dispose(), /by its own callback/],
    [() => true, /must return a changed cell/],
  ]) {
    solver = solverOf(loose);
    solver.addConstraint(rule);
    assert.throws(() => solver.run(), expected);
    assert.equal(solver.run(), Outcome.CANCELLED);
  }
  let weigh = () => [1];
  const world = new World(loose, { weighedValues: [SAND], weigh: () => weigh() });
  weigh = raise;
  assert.throws(() => world.read(900, 0, 4, 4), fault);
  weigh = () => [];
  assert.throws(() => world.read(900, 0, 4, 4), /must have 1 entries/);
  weigh = () => [0.25];
  const twin = new World(loose, { weighedValues: [SAND], weigh });
  assert.deepEqual(world.read(900, 0, 40, 40), twin.read(900, 0, 40, 40));
});

test("tiles colour a graph", () => {
  const rules = new Rules({ lattice: wfc.Lattice.GRAPH });
  const names = ["rød", "green", "blue"];
  const triangle = [0, 1, 2].map((from) => ({ from, to: (from + 1) % 3 }));
  names.forEach((name) => rules.addTile(name));
  for (const { from, to } of triangle) {
    rules.addPair(names[from], 0, names[to], { flags: wfc.PairFlags.BOTH_WAYS });
  }
  const model = Model.tiled(rules);
  const solver = new Solver(model, Space.graph(3, triangle));
  solver.pin(2, rules.findVariant("rød").value);
  assert.equal(new Set(solve(solver).values).size, 3);
  assert.equal(model.stateTile(model.findState(solver.result().values[2])).tile, "rød");
});

test("sockets, edges and subsets", () => {
  const rules = new Rules();
  rules.addTile("land", 1, { values: [70] });
  rules.addTile("sea", 1, { values: [80] });
  [0, 1, 2, 3].forEach((direction) => rules.setSocket("land", direction, "dry"));
  rules.setEdges("sea", gridOf("~~/~~"));
  rules.addToSubset("wet", "sea");
  assert.deepEqual([...Model.tiled(rules).stateNeighbors(0, 0)], [0]);
  assert.deepEqual(new Set(solve(solverOf(Model.tiled(rules, "wet"))).values), new Set([80]));
});

test("variants can be looked up", () => {
  const { X_FORWARD, Y_FORWARD } = wfc.Direction;
  const rules = new Rules();
  rules.addTile("road", 1, { shape: wfc.TileShape.I, values: [20, 21] });
  [0, 1, 2, 3].forEach((face) => rules.setSocket("road", face, face < 2 ? "end" : "side"));
  assert.deepEqual(rules.findVariant("road", 3), { variant: 1, value: 21 });
  assert.deepEqual([rules.transform(20, 1), rules.socketName(21, Y_FORWARD)], [21, "end"]);
  const model = Model.tiled(rules);
  assert.deepEqual(model.stateTile(model.findTile("road", 1)), { tile: "road", variant: 1 });
  assert.equal(model.findTile("river"), undefined);
  assert.deepEqual([model.allows(0, X_FORWARD, 0), model.allows(0, X_FORWARD, 1)], [true, false]);
  assert.deepEqual([model.axisCount, model.transformDirections(0b0011, 1)], [2, 0b1100]);
  assert.throws(() => rules.addTile("bend", 1, { shape: wfc.TileShape.L, values: [1] }), /variant/);
});

test("a model and a map can be inspected", () => {
  const model = Model.adjacent(gridOf("~../~.."), { wrap: wfc.Wrap.NONE });
  assert.deepEqual([...model.values()], [SAND, WATER]);
  assert.deepEqual([[...model.findEndless()], [...model.findEndless(1)]], [[0], [0, 1]]);
  const breach = { kind: wfc.BreachKind.PAIR, cell: 1, neighbor: 2, direction: 0 };
  assert.deepEqual(model.checkMap(Space.grid(3, 1), gridOf("..~")), [breach]);
  assert.equal(model.checkMap(Space.grid(99, 1), gridOf("#".repeat(99))).length, 99);
});

test("a world is the same however it is asked for", () => {
  const far = -(2n ** 60n);
  const world = new World(patterns, { seed: 3 });
  const whole = world.read(far, -8, 40, 30);
  assert.deepEqual(foreignWindows(ISLAND, whole), []);
  const twin = new World(patterns, { seed: 3 });
  twin.check(world.fingerprint);
  const request = twin.request(far + 10n, -3, 12, 9);
  twin.dispose();
  while (request.advance(1000) === Outcome.IN_PROGRESS) {
    assert.ok(request.progress < 1);
  }
  assert.deepEqual([...request.result().values], crop(whole, 10, 5, 12, 9));
  assert.ok(world.stats().blocks > 0);
  const before = world.fingerprint;
  world.fix(5, 5, ISLAND, 0);
  assert.deepEqual([...world.read(5, 5, 7, 7).values], ISLAND.values);
  assert.throws(() => world.check(before), { status: Status.BAD_DATA });
});

test("a world is weighed by position", () => {
  const world = new World(loose, { weighedValues: [SAND], weigh: (x) => [x < 0n ? 0 : 1] });
  assert.equal(cellsWith(world.read(-40, 0, 16, 16), SAND).length, 0);
  assert.ok(cellsWith(world.read(40, 0, 16, 16), SAND).length > 0);
});

test("wrong arguments are refused by name", () => {
  const solver = solverOf(loose);
  for (const [mistake, expected] of [
    [() => Space.grid(0, 4), { name: "WfcError", status: Status.BAD_ARGUMENT }],
    [() => Space.grid(-1, 4), /width must be a uint32_t, and -1 is not/],
    [() => Space.grid(4, 4, { mask: [1] }), /mask must have 16 entries/],
    [() => solverOf(loose, { sead: 1 }), /no field "sead"/],
    [() => solverOf(loose, { seed: 0.5 }), /seed must be a uint64_t/],
    [() => new Solver(loose, loose), /space must be a wfc_space/],
    [() => Model.adjacent({ width: 3, height: 3, values: [1] }), /must have 9 entries/],
    [() => Model.load(new Uint8Array(9)), { status: Status.BAD_DATA }],
    [() => loose.stateValues(2), RangeError],
    [() => solver.pin(0, ["~"]), /each of values must be a uint32_t/],
    [() => solverOf(loose, 7), /options must be an object/],
    [() => solverOf(loose, { memoryLimit: 100 }), { status: Status.OUT_OF_MEMORY }],
    [() => new Space(64, 48), /Space is made by a function/],
    [() => new Model(ISLAND), /Model is made by a function/],
    [() => Space.grid(4, 4).cell(4, 0), RangeError],
    [() => Model.adjacent([[1, 2]]), /must be a grid/],
    [() => Model.adjacent(ISLAND, { symmetry: 3, transform() {} }), /transformed value must be/],
    [() => Model.load("island.wfc"), /bytes must be/],
    [() => loose.findState(null), /must have 1 entries/],
    [() => new Rules().addPair("a", 0, "a", { flag: 1 }), /no field "flag"/],
    [() => new World(loose, { weighedValues: [SAND], weigh: [1] }), /must be a function/],
    [() => solver.addConstraint(7), /must be a function/],
    [() => solver.preview(399, 2), RangeError],
    [() => solver.entropy(0, [1]), /count must be a uint32_t/],
    [() => solver.pin(0, 12345), /12345/],
    [() => solver.weigh(SAND, 1, [1]), /cellFactors must have 400 entries/],
  ]) {
    assert.throws(mistake, expected);
  }
});

test("objects outlive what they were made from, and are safe to dispose of twice", () => {
  const [model, space] = [Model.adjacent(ISLAND), Space.grid(4, 4)];
  const solver = new Solver(model, space);
  [model, space, model].forEach((each) => each.dispose());
  solve(solver);
  solver[Symbol.dispose]();
  assert.throws(() => solver.run(), /disposed of/);
});

test("running out of memory is an error that leaves the module usable", () => {
  assert.throws(() => new Solver(patterns, Space.grid(32768, 32768)).run(), {
    status: Status.OUT_OF_MEMORY,
  });
  solve(solverOf(patterns));
});

test("calls and the garbage collector give memory back", () => {
  const script = `
    import { Model, Solver, Space } from "../wfc/index.js";
    import { memory } from "../wfc/instance.js";
    const sample = { width: 500, height: 500, values: new Uint32Array(250000) };
    for (let i = 0; i < 60; i++) {
      new Solver(Model.adjacent(sample), Space.grid(1000, 1000));
      gc();
      await new Promise((resolve) => setTimeout(resolve));
    }
    console.log(String(memory.buffer.byteLength));`;
  const flags = ["--expose-gc", "--input-type=module", "-e", script];
  const bytes = execFileSync(process.execPath, flags, { cwd: new URL(".", import.meta.url) });
  assert.ok(Number(bytes) < 50e6, `${bytes} bytes`);
});
