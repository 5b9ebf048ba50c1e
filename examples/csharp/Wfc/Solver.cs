using System;
using static Wfc.Native;

namespace Wfc {
    /// <summary>The fields of wfc_solver_options. Zero means the default.</summary>
    public struct SolverOptions {
        public ulong Seed;
        public Heuristic Heuristic;
        public Matching Matching;
        public bool Ground;
        public ulong EffortLimit;
        public bool TrackChanges;
        public bool PropagateFully;
        public Simd Simd;
        /// <summary>0 for one per core. Default: 1. The output never depends on it.</summary>
        public int? Threads;
        public ulong MemoryLimit;
    }

    /// <summary>What a run has done since it began.</summary>
    public struct SolverStats {
        public Simd Simd;
        public ulong Decisions, Contradictions, Repairs, Work, PeakMemory;
    }

    /// <summary>A value that a cell can still take, and its part of the weight.</summary>
    public struct Possibility {
        public uint Value;
        public float Share;
    }

    /// <summary>One run. While it is in use, others may only Cancel() and read Progress.</summary>
    public sealed unsafe partial class Solver : IDisposable {
        readonly Turn turn = new Turn();
        wfc_solver handle;

        public Size Size { get; }

        public Solver(Model model, Space space, SolverOptions options = default(SolverOptions)) {
            Given(model, nameof(model));
            Size = Given(space, nameof(space)).Size;
            Native.Call(error => {
                wfc_allocator allocator = Allocator(options.MemoryLimit);
                wfc_workers workers = Workers(options.Threads ?? 1);
                var native = new wfc_solver_options {
                    struct_size = (uint)sizeof(wfc_solver_options),
                    seed = options.Seed,
                    heuristic = (uint)options.Heuristic,
                    matching = (uint)options.Matching,
                    ground = Flag(options.Ground),
                    effort_limit = options.EffortLimit,
                    track_changes = Flag(options.TrackChanges),
                    propagate_fully = Flag(options.PropagateFully),
                    simd = (uint)options.Simd,
                    workers = workers.count > 1 ? &workers : null,
                    allocator = &allocator,
                };
                return wfc_solver_create(model.Handle, space.Handle, &native, out handle, error);
            });
        }

        Solver(Solver original) {
            Size = original.Size;
            original.Call(error => wfc_solver_clone(original.handle, out handle, error));
            rules.AddRange(original.rules);
        }

        /// <summary>A copy that goes on exactly as this one would.</summary>
        public Solver Clone() => new Solver(this);

        /// <summary>Begins a new run, with the same pins and constraints.</summary>
        public void Reset(ulong seed) {
            using (turn.Take()) {
                wfc_solver_reset(handle, seed);
            }
        }

        /// <summary>Runs to the end.</summary>
        public Outcome Run() => Advance(ulong.MaxValue);

        /// <summary>Runs for a budget, whose unit takes some tens of nanoseconds.</summary>
        public Outcome Advance(ulong budget) => Work(budget);

        /// <summary>Runs until one more cell has been collapsed.</summary>
        public Outcome Step() => Work(null);

        /// <summary>Runs to the end and gives the result.</summary>
        public Grid Solve() {
            Run();
            return Result();
        }

        /// <summary>The output. If there is none, the exception says why.</summary>
        public Grid Result() {
            wfc_grid grid = null;
            Call(error => wfc_solver_result(handle, out grid, error));
            return Grid.Take(grid);
        }

        public void Cancel() => wfc_solver_cancel(handle);

        public double Progress => wfc_solver_progress(handle);

        /// <summary>Where the run stands, and for one that failed, where and why.</summary>
        public string Explain() {
            using (turn.Take())
            using (new Lease(handle)) {
                return Decode(wfc_solver_explain(handle));
            }
        }

        public SolverStats Stats() {
            var stats = new wfc_solver_statistics();
            stats.struct_size = (uint)sizeof(wfc_solver_statistics);
            using (turn.Take()) {
                wfc_solver_stats(handle, &stats);
            }
            return new SolverStats {
                Simd = (Simd)stats.simd,
                Decisions = stats.decisions,
                Contradictions = stats.contradictions,
                Repairs = stats.repairs,
                Work = stats.work,
                PeakMemory = stats.peak_memory,
            };
        }

        /// <summary>The cells that the last call to run changed. It needs TrackChanges.</summary>
        public int[] Changes() {
            using (turn.Take())
            using (new Lease(handle)) {
                uint count;
                uint* cells = wfc_solver_changes(handle, &count);
                return CopyCells(cells, count);
            }
        }

        /// <summary>The values that a cell can still take.</summary>
        public Possibility[] Possibilities(int cell) {
            using (turn.Take()) {
                return Possibilities(handle, cell);
            }
        }

        /// <summary>Draws each cell as the mean of the colours that it can still take.</summary>
        /// <param name="colors">
        /// An array to fill again, which spares a frame its garbage. Default: one for all the rest.
        /// </param>
        /// <param name="firstCell">The cell for its first entry.</param>
        public uint[] Preview(uint[] colors = null, int firstCell = 0) {
            colors = BufferFor(colors, firstCell);
            using (turn.Take())
            fixed (uint* first = colors) {
                wfc_solver_preview(handle, (uint)firstCell, Count(colors), first);
            }
            return colors;
        }

        /// <summary>How undecided each cell is, in bits. It takes what Preview() does.</summary>
        public float[] Entropy(float[] bits = null, int firstCell = 0) {
            bits = BufferFor(bits, firstCell);
            using (turn.Take())
            fixed (float* first = bits) {
                wfc_solver_entropy(handle, (uint)firstCell, Count(bits), first);
            }
            return bits;
        }

        /// <summary>Frees the solver, as soon as any call that is using it has returned.</summary>
        public void Dispose() => handle.Dispose();

        T[] BufferFor<T>(T[] given, int firstCell) {
            if (Unsigned(firstCell) + Count(given) > Size.CellCount) {
                throw new ArgumentOutOfRangeException(null, $"The range ends outside {Size}");
            }
            return given ?? new T[Size.CellCount - firstCell];
        }

        object RulesIfAny => rules.Count > 0 ? rules : null;

        // Without a budget it makes one step.
        Outcome Work(ulong? budget) {
            using (turn.Take())
            using (var scope = new Scope(RulesIfAny)) {
                Outcome outcome;
                wfc_error error;
                Status status = budget == null
                    ? wfc_solver_step(handle, &outcome, &error)
                    : wfc_solver_advance(handle, budget.Value, &outcome, &error);
                scope.Check(status, &error);
                return outcome;
            }
        }

        void Call(Fallible function, object callbackTarget = null) {
            using (turn.Take()) {
                Native.Call(function, callbackTarget ?? RulesIfAny);
            }
        }

        internal static Possibility[] Possibilities(wfc_solver solver, int cell) =>
            Listed<Possibility>(buffer => {
                fixed (Possibility* first = buffer) {
                    return wfc_solver_possibilities(
                        solver, Unsigned(cell), (wfc_possibility*)first, (uint)buffer.Length);
                }
            });
    }
}
