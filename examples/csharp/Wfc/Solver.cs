using System;
using System.Threading;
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

    // Refuses a call that overlaps another, from a second thread or from a callback.
    sealed class Turn : IDisposable {
        int isTaken;

        public Turn Take() {
            if (Interlocked.Exchange(ref isTaken, 1) != 0) {
                throw new InvalidOperationException("In use, by another thread or by a callback");
            }
            return this;
        }

        public void Dispose() => Volatile.Write(ref isTaken, 0);
    }

    /// <summary>One run. While it is in use, others may only Cancel() and read Progress.</summary>
    public sealed unsafe partial class Solver : IDisposable {
        readonly Turn turn = new Turn();
        wfc_solver handle;

        public Size Size { get; }

        public Solver(Model model, Space space, SolverOptions options = default(SolverOptions)) {
            Size = space.Size;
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
        public Outcome Run() => Work((outcome, error) => wfc_solver_run(handle, outcome, error));

        /// <summary>Runs for a budget, whose unit takes some tens of nanoseconds.</summary>
        public Outcome Advance(ulong budget) =>
            Work((outcome, error) => wfc_solver_advance(handle, budget, outcome, error));

        /// <summary>Runs until one more cell has been collapsed.</summary>
        public Outcome Step() => Work((outcome, error) => wfc_solver_step(handle, outcome, error));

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
        /// <param name="colors">An array to fill again, which spares a frame its garbage.</param>
        public uint[] Preview(uint[] colors = null) {
            CheckLength(colors, Size.CellCount, nameof(colors));
            colors = colors ?? new uint[Size.CellCount];
            using (turn.Take())
            fixed (uint* first = colors) {
                wfc_solver_preview(handle, 0, (uint)colors.Length, first);
            }
            return colors;
        }

        /// <summary>How undecided each cell is, in bits.</summary>
        public float[] Entropy() {
            var bits = new float[Size.CellCount];
            using (turn.Take())
            fixed (float* first = bits) {
                wfc_solver_entropy(handle, 0, (uint)bits.Length, first);
            }
            return bits;
        }

        /// <summary>Frees the solver, as soon as any call that is using it has returned.</summary>
        public void Dispose() => handle.Dispose();

        Outcome Work(Worker work) => Native.Work(call => Call(call), work);

        void Call(Fallible function, object callbackTarget = null) {
            using (turn.Take()) {
                Native.Call(function, callbackTarget ?? (rules.Count > 0 ? rules : null));
            }
        }

        internal static Possibility[] Possibilities(wfc_solver solver, int cell) =>
            Listed<Possibility>(buffer => {
                fixed (Possibility* first = buffer) {
                    return wfc_solver_possibilities(
                        solver, Unsigned(cell), (wfc_possibility*)first, (uint)buffer.Length);
                }
            });

        static int[] CopyCells(uint* cells, uint count) =>
            Array.ConvertAll(Copy(cells, (int)count), cell => (int)cell);
    }
}
