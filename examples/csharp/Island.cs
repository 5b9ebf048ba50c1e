// Grows islands from a small one, and prints them: ./run.sh Island.cs [SEED]
using System;
using Wfc;

static class Island {
    static void Main(string[] arguments) {
        Grid sample = Grid.FromRows(
            "~~~~~~~~~",
            "~~~~.~~~~",
            "~~..#.~~~",
            "~.####.~~",
            "~~.####.~",
            "~.#####.~",
            "~.###..~~",
            "~~...~~~~",
            "~~~~~~~~~");
        ulong seed = arguments.Length > 0 ? ulong.Parse(arguments[0]) : 0;
        var learning = new LearnOptions { Symmetry = Symmetry.All };

        using (var model = Model.Overlapping(new[] { sample }, 3, learning))
        using (var space = new Space(new Size(72, 24)))
        using (var solver = new Solver(model, space, new SolverOptions { Seed = seed })) {
            foreach (string row in solver.Solve().ToRows()) {
                Console.WriteLine(row);
            }
        }
    }
}
