// The C# side of ../bench.sh.
using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using Wfc;

static class Bench {
    static void Main(string[] arguments) {
        Model model = Model.Load(File.OpenRead(arguments[0]));
        var space = new Space(new Size(256, 256));
        double best = double.MaxValue;
        Grid result = null;
        for (int run = 0; run < 20; run++) {
            Stopwatch watch = Stopwatch.StartNew();
            using (var solver = new Solver(model, space)) {
                result = solver.Solve();
            }
            best = Math.Min(best, watch.Elapsed.TotalMilliseconds);
        }
        Console.WriteLine($"C# {best * 1000:F0} {result.Values.Sum(value => (long)value)}");
    }
}
