// The JavaScript side of tests/bindings/bench.sh.
import { Model, Outcome, Rules, Solver, Space, Symmetry, World } from "../wfc/index.js";

const [milliseconds, text, ...asked] = process.argv.slice(2);
const [SAND, WATER] = Buffer.from(".~");
const island = { width: 9, height: 9, values: Uint32Array.from(Buffer.from(text)) };
const learn = (sample) => Model.overlapping(sample, 3, { symmetry: Symmetry.ALL });
const model = learn(island);
let size, space, standing, drawn;

function using(made, use) {
  const result = use(made);
  made.dispose();
  return result;
}

function watch(move) {
  return using(new Solver(model, space, { trackChanges: true }), (solver) => {
    let changes = 0;
    for (let outcome = Outcome.IN_PROGRESS; outcome === Outcome.IN_PROGRESS;) {
      outcome = move(solver);
      changes += solver.changes().length;
    }
    return changes;
  });
}

function pin(how) {
  return using(new Solver(model, space), (solver) => {
    how(solver);
    return solver.possibilities(0).length;
  });
}

const jobs = {
  learn: () => using(learn(drawn), (learned) => learned.stateCount),
  cold: () =>
    using(learn(island), (learned) =>
      using(Space.grid(size, size), (room) => using(new Solver(learned, room), (it) => it.solve())),
    ),
  again() {
    let result;
    for (let seed = 0; seed < 10; seed++) {
      standing.reset(seed);
      result = standing.solve();
    }
    return result;
  },
  steps: () => watch((solver) => solver.step()),
  frames: () => watch((solver) => [solver.advance(size * size), solver.preview()][0]),
  pin_grid: () => pin((solver) => solver.pinGrid(drawn, SAND)),
  pins: () => pin((solver) => drawn.values.forEach((_, cell) => solver.pin(cell, WATER))),
  tiles: () =>
    using(new Rules(), (rules) => {
      for (let tile = 0; tile < size; tile++) {
        const name = `tile ${tile}`;
        rules.addTile(name);
        for (let direction = 0; direction < 4; direction++) {
          rules.setSocket(name, direction, (tile >> direction) & 1 ? "sea" : "land");
        }
      }
      return using(Model.tiled(rules), (tiled) => tiled.stateCount);
    }),
  chunk: () => using(new World(model), (world) => world.read(0, 0, size, size)),
};

function microseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

for (let i = 0; i < asked.length; i += 2) {
  const job = jobs[asked[i]];
  size = Number(asked[i + 1]);
  if (job !== jobs.tiles) {
    space = Space.grid(size, size);
    standing = new Solver(model, space);
    drawn = standing.solve();
  }
  const result = job();
  const sum = result.values?.reduce((total, value) => total + value) ?? result;
  let [took, runs] = [-1, 0];
  while (took < 1000 * milliseconds) {
    const began = microseconds();
    runs = 2 * runs + 1;
    for (let run = 0; run < runs; run++) {
      job();
    }
    took = microseconds() - began;
  }
  console.log(`wasm ${asked[i]} ${size} ${took / runs} ${sum}`);
}
