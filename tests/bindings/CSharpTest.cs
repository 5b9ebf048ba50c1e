// The C# binding, as its users call it. Each public method is a test.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;
using Wfc;

static class CSharpTest {
    static readonly Grid Sample =
        Text("~~~~~~~ ~.....~ ~.###.~ ~.###.~ ~.###.~ ~.....~ ~~~~~~~ ~~~~~~~");
    static readonly Model Islands = Model.Overlapping(new[] { Sample }, 2);
    static readonly Model Anything = Adjacent("aabb aabb bbaa bbaa");
    static readonly uint[] A = { 'a' }, B = { 'b' };

    // The program must end although threads have run this world's callback.
    public static World aliveAtExit;

    sealed class Trouble : Exception {}

    static Grid Text(string rows) => Grid.FromRows(rows.Split());

    static string Text(Grid grid) => string.Join(" ", grid.ToRows());

    static Model Adjacent(string rows, LearnOptions options = default(LearnOptions)) =>
        Model.Adjacent(new[] { Text(rows) }, options);

    static Solver Over(Model model, int width, int height,
                       SolverOptions options = default(SolverOptions)) =>
        new Solver(model, new Space(new Size(width, height)), options);

    static void Equal<T>(T actual, T expected) {
        if (!Equals(actual, expected)) {
            throw new Exception($"expected {expected}, but got {actual}");
        }
    }

    static T Throws<T>(Action action) where T : Exception {
        try {
            action();
        } catch (T exception) {
            return exception;
        }
        throw new Exception($"expected {typeof(T)}");
    }

    static void Fails(Status status, Action action) =>
        Equal(Throws<WfcException>(action).Status, status);

    static IEnumerable<string> Windows(Grid grid) =>
        from y in Enumerable.Range(0, grid.Size.Height - 1)
        from x in Enumerable.Range(0, grid.Size.Width - 1)
        select $"{grid[x, y]} {grid[x + 1, y]} {grid[x, y + 1]} {grid[x + 1, y + 1]}";

    static void CheckIslands(Grid grid) => Equal(Windows(grid).Except(Windows(Sample)).Count(), 0);

    static void Collect() {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    public static void OverlappingOutputHasOnlyTheSamplesWindows() {
        Grid result = new Solver(Islands, new Space(new Size(30, 20), wrap: Wrap.Y)).Solve();
        Equal(result.Size, new Size(30, 20));
        CheckIslands(Text(Text(result) + " " + Text(result)));
        Equal(Text(Islands.StateValues(Islands.FindState('.', '.', '#', '#').Value)), ".. ##");
        Equal(Islands.FindState(1, 2, 3, 4), null);
    }

    public static void AdjacentModelTakesWeightsAndATransform() {
        Model model = Adjacent("abc abc", new LearnOptions { Wrap = Wrap.X });
        Equal(model.StateNeighbors(2, Direction.XForward).Single(), 0);
        Equal(model.Allows(0, Direction.XForward, 1), true);
        Equal(model.Allows(0, Direction.XBack, 1), false);
        var options = new LearnOptions { SampleWeights = new[] { 3.0, 1.0 } };
        model = Model.Adjacent(new[] { Text("aa aa"), Text("bb bb") }, options);
        Equal(Math.Round((double)model.StateWeight(0) / model.StateWeight(1), 3), 3);
        options = new LearnOptions { Symmetry = Symmetry.MirrorX };
        options.Transform = (value, transform) => value + (uint)transform;
        Equal(Adjacent("aa aa", options).FindState('e'), 1);
        options.Transform = (value, transform) => { throw new Trouble(); };
        Throws<Trouble>(() => Adjacent("aa aa", options));
    }

    public static void TilesObeySocketsAndEdges() {
        var rules = new Rules();
        rules.AddTile("grass", values: A);
        rules.AddTile("röad", 2, TileShape.I, values: new uint[] { '-', '|' });
        for (var direction = Direction.XForward; direction <= Direction.YBack; direction++) {
            rules.SetSocket("grass", direction, "grass");
            rules.SetSocket("röad", direction, direction <= Direction.XBack ? "road" : "grass");
        }
        uint value;
        Equal(rules.FindVariant("röad", 3, out value), 1);
        Equal(rules.SocketName(value, Direction.YForward), "road");
        Equal(rules.Transform('-', 1), '|');
        Model model = Model.Tiled(rules);
        int variant;
        Equal(model.StateTile(model.FindTile("röad", 1).Value, out variant) + variant, "röad1");
        Equal(model.TransformDirections(3, 1), 12u);
        Solver solver = Over(model, 6, 3);
        solver.Pin(solver.Size.Cell(0, 1), '-');
        Equal(solver.Solve().ToRows()[1], "------");
        rules.AddTile("pond", values: B);
        rules.SetEdges("pond", new Grid(new Size(3, 3)));
        rules.AddToSubset("lake", "pond");
        Equal(Text(Over(Model.Tiled(rules, "lake"), 3, 1).Solve()), "bbb");
        Fails(Status.BadArgument,
            () => rules.AddTile("bend", 1, TileShape.L, values: new uint[] { 1, 2 }));
    }

    public static void AModelAndAMapCanBeInspected() {
        Model model = Adjacent("baa baa", new LearnOptions { Wrap = Wrap.None });
        Equal(string.Join(" ", model.Values()), "97 98");
        Equal(string.Concat(model.FindEndless()), "0");
        Equal(string.Concat(model.FindEndless(1 << (int)Direction.XForward)), "01");
        Equal(model.CheckMap(new Space(new Size(3, 1)), Text("aab")).Single(),
            new Breach { Kind = BreachKind.Pair, Cell = 1, Neighbor = 2 });
        var row = new Size(99, 1);
        Equal(model.CheckMap(new Space(row), new Grid(row)).Length, 99);
        Equal(Version.Parse(Library.Version) >= new Version(0, 1), true);
    }

    public static void SavingKeepsOutputsAndReadsNoFurther() {
        var stream = new MemoryStream();
        Islands.Save(stream);
        stream.WriteByte(7);
        stream.Position = 0;
        Equal(Text(Over(Model.Load(stream), 20, 20).Solve()), Text(Over(Islands, 20, 20).Solve()));
        Equal(stream.ReadByte(), 7);
        Fails(Status.BadData, () => Model.Load(stream));
        stream.Dispose();
        Throws<ObjectDisposedException>(() => Islands.Save(stream));
        Throws<ObjectDisposedException>(() => Model.Load(stream));
    }

    public static void MasksCubesAndHexagons() {
        var masked = new Space(new Size(3, 1), mask: new[] { true, false, true });
        Equal(Text(new Solver(Adjacent("aa aa"), masked).Solve()), "a\0a");
        var cube = new Grid(new Size(2, 2, 2), Text("aaaabbbb").Values);
        Model layers = Model.Adjacent(new[] { cube });
        Equal(Text(new Solver(layers, new Space(new Size(3, 1, 2))).Solve()), "aaa bbb");
        Model model = Adjacent(Text(Sample), new LearnOptions { Lattice = Lattice.HexOddRows });
        Equal(model.AxisCount, 3);
        Equal(new Solver(model, new Space(new Size(6, 6), model.Lattice)).Run(), Outcome.Solved);
    }

    public static void OnlyAnEvenRingTakesTwoColours() {
        var rules = new Rules(Lattice.Graph);
        rules.AddTile("red");
        rules.AddTile("blue");
        rules.AddPair("red", Direction.XForward, "blue", flags: PairFlags.BothWays);
        foreach (int count in new[] { 5, 6 }) {
            var ring = Enumerable.Range(0, count).Select(i => new Edge(i, (i + 1) % count));
            Equal(new Solver(Model.Tiled(rules), new Space(count, ring.ToArray())).Run(),
                count == 6 ? Outcome.Solved : Outcome.Unsatisfiable);
        }
    }

    public static void StepsBudgetsClonesAndThreadsGiveOneOutput() {
        Solver solver = Over(Islands, 100, 100, new SolverOptions { Seed = ulong.MaxValue });
        string expected = Text(solver.Solve());
        foreach (var move in new Func<Outcome>[] { solver.Step, () => solver.Advance(5000) }) {
            solver.Reset(ulong.MaxValue);
            Equal(move(), Outcome.InProgress);
            Equal(Text(solver.Clone().Solve()), expected);
            while (move() == Outcome.InProgress) {
                Equal(solver.Progress < 1, true);
            }
            Equal(Text(solver.Result()), expected);
        }
        var threaded = new SolverOptions { Seed = ulong.MaxValue, Threads = 3 };
        Solver clone = Over(Islands, 100, 100, threaded).Clone();
        Collect();
        Equal(Text(clone.Solve()), expected);
    }

    public static void ARunCanBeWatchedAndCancelled() {
        var options = new SolverOptions { TrackChanges = true, Heuristic = Heuristic.Scanline };
        Solver solver = Over(Anything, 2, 1, options);
        solver.Step();
        Equal(solver.Stats().Decisions, 1ul);
        Equal(solver.Changes()[0], 0);
        Equal(string.Concat(solver.Entropy().Select(bits => Math.Round(bits, 1))), "01");
        Equal(solver.Preview()[0], solver.Possibilities(0).Single().Value);
        Equal(solver.Possibilities(1)[1].Share, 0.5f);
        Equal(solver.Entropy(new float[1], 1).Single(), solver.Entropy()[1]);
        Equal(solver.Preview(firstCell: 1).Single(), solver.Preview()[1]);
        solver.Cancel();
        Equal(solver.Run(), Outcome.Cancelled);
        Equal(Throws<WfcException>(() => solver.Result()).Message.Contains(solver.Explain()), true);
    }

    public static void PinsBordersAndErasing() {
        Solver solver = Over(Anything, 4, 3);
        solver.PinBorder(Side.All, 'a');
        solver.PinGrid(Text("?b?b ?ba? ????"), '?');
        solver.Unpin(3);
        Equal(Text(solver.Solve()), "abaa abaa aaaa");
        solver = Over(Anything, 40, 2);
        string[] before = solver.Solve().ToRows();
        solver.Erase(0, 1, 40, 1, seed: 77);
        string[] after = solver.Solve().ToRows();
        Equal(after[0] == before[0] && after[1] != before[1], true);
    }

    public static void WeightsAmountDistanceRunMirrorAndPath() {
        Solver solver = Over(Anything, 4, 1);
        solver.Weigh(A, 1, new float[] { 1, 1, 0, 0 });
        solver.Weigh(B, 1, new float[] { 0, 0, 1, 1 });
        Equal(Text(solver.Solve()), "aabb");
        solver = Over(Anything, 7, 1);
        solver.LimitAmount(B, least: 3);
        solver.KeepApart(B, 3);
        Equal(Text(solver.Solve()), "baabaab");
        solver = Over(Anything, 8, 1);
        solver.LimitRun(A, 1);
        solver.Mirror(0, (value, transform) => 'a' + 'b' - value);
        solver.Pin(0, 'a');
        Equal(Text(solver.Solve()), "abababab");
        solver = Over(Anything, 9, 5);
        solver.Connect(B, new[] { 0, 8 }, noLoops: true, exits: new uint[] { 3 });
        Equal(solver.Solve().ToRows()[0], "bbbbbbbbb");
    }

    public static void BlameListsEveryCause() {
        Solver solver = Over(Anything, 20, 1);
        for (int cell = 0; cell < 20; cell++) {
            solver.Pin(cell, 'b');
        }
        solver.LimitAmount(B, most: 19);
        solver.AddConstraint(inspection => null);
        Equal(solver.Run(), Outcome.Unsatisfiable);
        Cause[] causes = solver.Blame();
        Equal(causes.Where(cause => cause.Kind == CauseKind.Pin).Sum(cause => cause.Index), 190);
        Equal(causes.Single(cause => cause.Kind == CauseKind.Constraint).Index, 0);
    }

    public static void ARuleOutlivesItsFirstSolver() {
        Solver clone;
        using (Solver solver = Over(Anything, 9, 1)) {
            solver.AddConstraint(inspection => {
                Collect();
                Equal(Over(Anything, 1, 1).Run(), Outcome.Solved);
                foreach (int cell in inspection.Cells) {
                    if (inspection.Possibilities(cell).All(left => left.Value == 'a')) {
                        return cell;
                    }
                    inspection.Forbid(cell, 'a');
                }
                return null;
            });
            clone = solver.Clone();
        }
        Collect();
        Equal(Text(clone.Solve()), "bbbbbbbbb");
    }

    public static void ARuleThatFailsCancelsTheRun() {
        Solver solver = Over(Anything, 2, 1);
        Inspection kept = null;
        solver.AddConstraint(inspection => {
            kept = inspection;
            Throws<InvalidOperationException>(() => solver.Step());
            throw new Trouble();
        });
        Throws<Trouble>(() => solver.Run());
        Equal(solver.Run(), Outcome.Cancelled);
        Throws<ObjectDisposedException>(() => kept.Forbid(0, 'a'));
    }

    public static void WindowsAgreeInAnyOrderAndThread() {
        const long Far = -1L << 60;
        Request request;
        using (var first = new World(Islands, new WorldOptions { Seed = 3 })) {
            request = first.Request(Far, 0, 20, 80);
        }
        Fails(Status.NotSolved, () => request.Result());
        while (request.Advance(2000) == Outcome.InProgress) {
            Equal(request.Progress < 1, true);
        }
        CheckIslands(request.Result());
        var world = new World(Islands, new WorldOptions { Seed = 3, Threads = 2 });
        var parts = new string[4];
        Parallel.For(0, 4, i => parts[i] = Text(world.Read(Far, 20 * i, 20, 20)));
        Equal(string.Join(" ", parts), Text(request.Result()));
        Equal(world.Stats().Blocks > 0, true);
    }

    public static void FixingChangesTheCellsAndTheFingerprint() {
        var world = new World(Islands);
        ulong fingerprint = world.Fingerprint;
        world.Check(fingerprint);
        world.Fix(-4, -4, Sample);
        Equal(Text(world.Read(-4, -4, 7, 8)), Text(Sample));
        Fails(Status.BadData, () => world.Check(fingerprint));
    }

    public static void WeightsByPosition() {
        var options = new WorldOptions { WeighedValues = new uint[] { 'a', 'b' }, Threads = 2 };
        options.Weigh = (x, y, z, factors) => factors[x < 0 ? 1 : 0] = 0;
        var world = new World(Anything, options);
        aliveAtExit = world;
        Collect();
        Equal(world.Read(-2, 0, 4, 200).ToRows().Distinct().Single(), "aabb");
    }

    public static void AWeigherThatFailsLeavesTheWorldUnharmed() {
        Weigher weigh = null;
        var options = new WorldOptions { WeighedValues = A, Threads = 2 };
        options.Weigh = (x, y, z, factors) => weigh(x, y, z, factors);
        var world = new World(Anything, options);
        weigh = (x, y, z, factors) => world.Stats();
        Throws<InvalidOperationException>(() => world.Read(0, 0, 100, 100));
        weigh = (x, y, z, factors) => { throw new Trouble(); };
        Throws<Trouble>(() => world.Read(0, 0, 100, 100));
        weigh = (x, y, z, factors) => factors[0] = x % 3;
        Grid expected = new World(Anything, options).Read(0, 0, 100, 100);
        Equal(Text(world.Read(0, 0, 100, 100)), Text(expected));
    }

    public static void BadArgumentsThrow() {
        Solver solver = Over(Anything, 3, 2);
        Fails(Status.BadArgument, () => solver.Pin(0, 7));
        Fails(Status.OverLimit, () => new Space(new Size(1 << 20, 1 << 20)));
        Fails(Status.OutOfMemory,
            () => Over(Anything, 9, 9, new SolverOptions { MemoryLimit = 99 }));
        Throws<ArgumentOutOfRangeException>(() => solver.Pin(-1, 'a'));
        Throws<ArgumentOutOfRangeException>(() => solver.Size.Cell(3, 0));
        Throws<ArgumentException>(() => solver.Weigh(A, 1, new float[1]));
        Throws<ArgumentException>(() => solver.Connect(A, exits: new uint[0]));
        Throws<ArgumentOutOfRangeException>(() => solver.Preview(new uint[3], 4));
        Throws<ArgumentException>(() => new Space(new Size(3, 2), mask: new bool[1]));
        Throws<ArgumentException>(() => Text("ab c"));
        Throws<ArgumentException>(() => new Rules().AddTile("a\0b"));
    }

    public static void NullIsRefused() {
        var space = new Space(new Size(3, 2));
        foreach (Action attempt in new Action[] {
            () => Anything.FindState(null),
            () => Anything.Save(null),
            () => Anything.CheckMap(space, null),
            () => Model.Load(null),
            () => Model.Tiled(null),
            () => Model.Adjacent(new Grid[1]),
            () => Grid.FromRows("a", null),
            () => new Solver(null, space),
            () => new Solver(Anything, space).PinGrid(null, 0),
            () => new World(null),
        }) {
            Throws<ArgumentNullException>(attempt);
        }
    }

    public static void RulesSurviveSeveralThreads() {
        var rules = new Rules();
        var added = new bool[2000];
        Parallel.For(0, added.Length, tile => {
            try {
                rules.AddTile(tile.ToString());
                added[tile] = true;
            } catch (InvalidOperationException) {}
        });
        uint value;
        var values = Enumerable.Range(0, added.Length).Where(tile => added[tile])
            .Select(tile => rules.FindVariant(tile.ToString(), 0, out value) + (int)value);
        Equal(Enumerable.Range(0, values.Count()).Except(values).Count(), 0);
    }

    public static void AFrameLeavesNoGarbage() {
        Solver solver = Over(Islands, 100, 100);
        Request request = new World(Islands).Request(0, 0, 100, 100);
        var colors = new uint[100];
        long before = 0;
        for (int frame = 0; frame < 20; frame++) {
            before = frame <= 1 ? GC.GetAllocatedBytesForCurrentThread() : before;
            solver.Step();
            solver.Advance(100);
            solver.Preview(colors);
            request.Advance(100);
        }
        Equal(GC.GetAllocatedBytesForCurrentThread(), before);
    }

    public static void DisposingDuringARunWaitsForItsEnd() {
        Solver solver = Over(Anything, 9, 9);
        solver.AddConstraint(inspection => {
            solver.Dispose();
            return null;
        });
        Equal(solver.Run(), Outcome.Solved);
        Throws<ObjectDisposedException>(() => solver.Result());
    }

    static int Main() {
        var tests = typeof(CSharpTest).GetMethods(BindingFlags.Public | BindingFlags.Static);
        int failed = 0;
        foreach (MethodInfo test in tests) {
            try {
                test.Invoke(null, null);
            } catch (TargetInvocationException exception) {
                Console.WriteLine($"{test.Name}: {exception.InnerException}");
                failed++;
            }
            Collect();
        }
        Console.WriteLine($"C#: {tests.Length - failed} passed, {failed} failed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }
}
