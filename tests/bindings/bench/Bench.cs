// The C# side of ../bench.sh.
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using Wfc;

static class Bench {
    // In microseconds. The runtime's own count of processor time is too coarse.
    [DllImport("libc")]
    static extern long clock();

    static void Main(string[] arguments) {
        Model model = Model.Load(File.OpenRead(arguments[0]));
        var space = new Space(new Size(256, 256));
        long best = long.MaxValue;
        Grid result = null;
        for (int run = 0; run < 20; run++) {
            long began = clock();
            using (var solver = new Solver(model, space)) {
                result = solver.Solve();
            }
            best = Math.Min(best, clock() - began);
        }
        Console.WriteLine($"C# {best} {result.Values.Sum(value => (long)value)}");
    }
}
