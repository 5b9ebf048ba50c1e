// The C# side of ../bench.sh.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Wfc;

static class Bench {
    static int size;
    static Grid island, drawn;
    static Model model;
    static Space space;
    static Solver standing;

    // In microseconds. The runtime's own count of processor time is too coarse.
    [DllImport("libc")]
    static extern long clock();

    static Model Learn(Grid sample) =>
        Model.Overlapping(new[] { sample }, 3, new LearnOptions { Symmetry = Symmetry.All });

    static object With<T>(T made, Func<T, object> use) where T : IDisposable {
        using (made) {
            return use(made);
        }
    }

    static object Cold() {
        using (Model learned = Learn(island))
        using (var room = new Space(new Size(size, size))) {
            return With(new Solver(learned, room), solver => solver.Solve());
        }
    }

    static object Again() {
        Grid result = null;
        for (ulong seed = 0; seed < 10; seed++) {
            standing.Reset(seed);
            result = standing.Solve();
        }
        return result;
    }

    // Without colours it goes by steps.
    static object Watch(uint[] colors) {
        using (var solver = new Solver(model, space, new SolverOptions { TrackChanges = true })) {
            int changes = 0;
            for (var outcome = Outcome.InProgress; outcome == Outcome.InProgress;) {
                outcome = colors == null ? solver.Step() : solver.Advance((ulong)colors.Length);
                if (colors != null) {
                    solver.Preview(colors);
                }
                changes += solver.Changes().Length;
            }
            return changes;
        }
    }

    static object PinGrid(Solver solver) {
        solver.PinGrid(drawn, '.');
        return solver.Possibilities(0).Length;
    }

    static object Pins(Solver solver) {
        for (int cell = 0; cell < size * size; cell++) {
            solver.Pin(cell, '~');
        }
        return solver.Possibilities(0).Length;
    }

    static object Tiles(Rules rules) {
        for (int tile = 0; tile < size; tile++) {
            string name = "tile " + tile;
            rules.AddTile(name);
            for (int face = 0; face < 4; face++) {
                rules.SetSocket(name, (Direction)face, (tile >> face) % 2 == 0 ? "land" : "sea");
            }
        }
        return With(Model.Tiled(rules), tiled => tiled.StateCount);
    }

    static readonly Dictionary<string, Func<object>> Jobs = new Dictionary<string, Func<object>> {
        ["learn"] = () => With(Learn(drawn), learned => learned.StateCount),
        ["cold"] = Cold,
        ["again"] = Again,
        ["steps"] = () => Watch(null),
        ["frames"] = () => Watch(drawn.Values),
        ["pin_grid"] = () => With(new Solver(model, space), PinGrid),
        ["pins"] = () => With(new Solver(model, space), Pins),
        ["tiles"] = () => With(new Rules(), Tiles),
        ["chunk"] = () => With(new World(model), world => world.Read(0, 0, size, size)),
    };

    static void Main(string[] arguments) {
        island = new Grid(new Size(9, 9), Grid.FromRows(arguments[1]).Values);
        model = Learn(island);
        for (int i = 2; i < arguments.Length; i += 2) {
            Func<object> job = Jobs[arguments[i]];
            size = int.Parse(arguments[i + 1]);
            if (arguments[i] != "tiles") {
                space = new Space(new Size(size, size));
                standing = new Solver(model, space);
                drawn = standing.Solve();
            }
            object result = job();
            long sum = (result as Grid)?.Values.Sum(value => (long)value) ?? (int)result;
            long took = -1, runs = 0;
            while (took < 1000 * int.Parse(arguments[0])) {
                long began = clock();
                runs = 2 * runs + 1;
                for (long run = 0; run < runs; run++) {
                    job();
                }
                took = clock() - began;
            }
            Console.WriteLine(FormattableString.Invariant(
                $"C# {arguments[i]} {size} {(double)took / runs} {sum}"));
        }
    }
}
