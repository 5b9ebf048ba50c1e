using System;
using System.Runtime.InteropServices;
using System.Threading;
using static Wfc.Native;

namespace Wfc {
    /// <summary>Sets a factor for each weighed value at a position. All begin as 1.</summary>
    public delegate void Weigher(long x, long y, int z, float[] factors);

    /// <summary>The fields of wfc_world_options. Zero means the default.</summary>
    public struct WorldOptions {
        public ulong Seed;
        public int Height, Depth;
        public bool Ground;
        public Lattice Lattice;
        public Heuristic Heuristic;
        public Matching Matching;
        public Simd Simd;
        public int BlockSize;
        public uint[] WeighedValues;
        /// <summary>What it throws comes out of the call, which may be tried again.</summary>
        public Weigher Weigh;
        public ulong WeighVersion;
        public ulong CacheSize;
        /// <summary>0 for one per core. Default: 1. The cells never depend on it.</summary>
        public int? Threads;
        public ulong MemoryLimit;
    }

    /// <summary>What a world has done since it was made.</summary>
    public struct WorldStats {
        public int BlockSize;
        public ulong Blocks, SplitBlocks, Fallbacks, Work, Memory, PeakMemory;
    }

    /// <summary>An endless output. Threads may share it.</summary>
    public sealed unsafe class World : IDisposable {
        static readonly wfc_weigh_fn WeighEntry = WeighFor;

        // The world whose weigher this thread is running.
        [ThreadStatic] static World weighing;

        readonly Weigher weigh;
        // Fix() waits until it has the world to itself.
        readonly ReaderWriterLockSlim access = new ReaderWriterLockSlim();
        wfc_world handle;

        public World(Model model, WorldOptions options = default(WorldOptions)) {
            Given(model, nameof(model));
            weigh = options.Weigh;
            Call(error => {
                fixed (uint* values = options.WeighedValues) {
                    wfc_allocator allocator = Allocator(options.MemoryLimit);
                    wfc_workers workers = Workers(options.Threads ?? 1);
                    var native = new wfc_world_options {
                        struct_size = (uint)sizeof(wfc_world_options),
                        seed = options.Seed,
                        height = Unsigned(options.Height),
                        depth = Unsigned(options.Depth),
                        ground = Flag(options.Ground),
                        lattice = (uint)options.Lattice,
                        heuristic = (uint)options.Heuristic,
                        matching = (uint)options.Matching,
                        simd = (uint)options.Simd,
                        block_size = Unsigned(options.BlockSize),
                        weighed_values = values,
                        weighed_count = Count(options.WeighedValues),
                        weigh_version = options.WeighVersion,
                        cache_size = options.CacheSize,
                        workers = workers.count > 1 ? &workers : null,
                        allocator = &allocator,
                    };
                    if (options.Weigh != null) {
                        native.weigh = Marshal.GetFunctionPointerForDelegate(WeighEntry);
                    }
                    return wfc_world_create(model.Handle, &native, out handle, error);
                }
            });
        }

        /// <summary>Any window, with every layer.</summary>
        public Grid Read(long x, long y, int width, int height) {
            wfc_grid grid = null;
            Call(error =>
                wfc_world_read(handle, x, y, Unsigned(width), Unsigned(height), out grid, error));
            return Grid.Take(grid);
        }

        /// <summary>Asks for a window that is then made a little at a time.</summary>
        public Request Request(long x, long y, int width, int height) {
            wfc_request request = null;
            Call(error => wfc_request_create(
                handle, x, y, Unsigned(width), Unsigned(height), out request, error));
            return new Request(this, request);
        }

        /// <summary>Fixes a region, but for its open cells, and joins the world to it.</summary>
        public void Fix(long x, long y, Grid map, uint open = uint.MaxValue) {
            using (wfc_grid grid = Given(map, nameof(map)).ToNative()) {
                Call(error => wfc_world_fix(handle, x, y, grid, open, error), isChange: true);
            }
        }

        /// <summary>A number to store with a saved game, for Check().</summary>
        public ulong Fingerprint {
            get {
                ulong fingerprint = 0;
                Call(error => {
                    fingerprint = wfc_world_fingerprint(handle);
                    return Status.Ok;
                });
                return fingerprint;
            }
        }

        /// <summary>Throws unless this is the world that had the fingerprint.</summary>
        public void Check(ulong fingerprint) =>
            Call(error => wfc_world_check(handle, fingerprint, error));

        public WorldStats Stats() {
            var result = new WorldStats();
            Call(error => {
                var stats = new wfc_world_statistics();
                stats.struct_size = (uint)sizeof(wfc_world_statistics);
                wfc_world_stats(handle, &stats);
                result = new WorldStats {
                    BlockSize = (int)stats.block_size,
                    Blocks = stats.blocks,
                    SplitBlocks = stats.split_blocks,
                    Fallbacks = stats.fallbacks,
                    Work = stats.work,
                    Memory = stats.memory,
                    PeakMemory = stats.peak_memory,
                };
                return Status.Ok;
            });
            return result;
        }

        /// <summary>Lets go of the world. Its requests go on.</summary>
        public void Dispose() => handle.Dispose();

        // A use of the world, which may be shared unless it is a change.
        internal struct Use : IDisposable {
            readonly ReaderWriterLockSlim access;
            readonly bool isChange;
            public readonly Scope Scope;

            public Use(World world, bool isChange = false) {
                if (weighing == world) {
                    throw new InvalidOperationException("In use by the call that ran this weigher");
                }
                access = world.access;
                this.isChange = isChange;
                if (isChange) {
                    access.EnterWriteLock();
                } else {
                    access.EnterReadLock();
                }
                Scope = new Scope(world.weigh == null ? null : world);
            }

            public void Dispose() {
                Scope.Dispose();
                if (isChange) {
                    access.ExitWriteLock();
                } else {
                    access.ExitReadLock();
                }
            }
        }

        internal void Call(Fallible function, bool isChange = false) {
            using (var use = new Use(this, isChange)) {
                wfc_error error;
                use.Scope.Check(function(&error), &error);
            }
        }

        void Weigh(long x, long y, uint z, IntPtr result, uint count) {
            var factors = new float[count];
            Marshal.Copy(result, factors, 0, factors.Length);
            World outer = weighing;
            weighing = this;
            try {
                weigh(x, y, (int)z, factors);
            } finally {
                weighing = outer;
            }
            Marshal.Copy(factors, 0, result, factors.Length);
        }

        [MonoPInvokeCallback(typeof(wfc_weigh_fn))]
        static int WeighFor(void* user, long x, long y, uint z, float* factors, uint count) {
            var result = (IntPtr)factors;
            return Callback.Current.Run((World world) => {
                world.Weigh(x, y, z, result, count);
                return 0;
            }, 1);
        }
    }

    /// <summary>A window in the making, from World.Request().</summary>
    public sealed unsafe class Request : IDisposable {
        readonly World world;
        readonly wfc_request handle;
        readonly Turn turn = new Turn();

        internal Request(World world, wfc_request handle) {
            this.world = world;
            this.handle = handle;
        }

        /// <summary>Works for a budget, as Solver.Advance() does.</summary>
        public Outcome Advance(ulong budget) {
            using (turn.Take())
            using (var use = new World.Use(world)) {
                Outcome outcome;
                wfc_error error;
                use.Scope.Check(wfc_request_advance(handle, budget, &outcome, &error), &error);
                return outcome;
            }
        }

        public double Progress => wfc_request_progress(handle);

        public Grid Result() {
            wfc_grid grid = null;
            using (turn.Take()) {
                world.Call(error => wfc_request_result(handle, out grid, error));
            }
            return Grid.Take(grid);
        }

        public void Dispose() => handle.Dispose();
    }
}
