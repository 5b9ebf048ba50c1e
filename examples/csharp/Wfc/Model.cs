using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using static Wfc.Native;

namespace Wfc {
    /// <summary>Turns or mirrors a value that has a direction of its own.</summary>
    public delegate uint ValueTransform(uint value, int transform);

    /// <summary>The fields of wfc_learn_options.</summary>
    public struct LearnOptions {
        public Symmetry Symmetry;
        public Wrap Wrap;
        public Lattice Lattice;
        public double[] SampleWeights;
        public ValueTransform Transform;
    }

    /// <summary>A place where a map breaks a model's rules.</summary>
    public struct Breach {
        public BreachKind Kind;
        public int Cell, Neighbor;
        public Direction Direction;
    }

    /// <summary>What a solver draws from. It never changes, and threads may share it.</summary>
    public sealed unsafe class Model : IDisposable {
        internal wfc_model Handle;

        Model() {}

        /// <summary>Learns patterns, so that every window of an output is one of them.</summary>
        public static Model Overlapping(Grid[] samples, int patternSize = 3,
                                        LearnOptions options = default(LearnOptions)) =>
            Learn(samples, Unsigned(patternSize), options);

        /// <summary>Learns which values touch, and how often each occurs.</summary>
        public static Model Adjacent(Grid[] samples,
                                     LearnOptions options = default(LearnOptions)) =>
            Learn(samples, null, options);

        static Model Learn(Grid[] samples, uint? patternSize, LearnOptions given) {
            Given(samples, nameof(samples));
            CheckLength(given.SampleWeights, samples.Length, nameof(given.SampleWeights));
            var model = new Model();
            var grids = new wfc_grid[samples.Length];
            try {
                for (int i = 0; i < grids.Length; i++) {
                    grids[i] = Given(samples[i], nameof(samples)).ToNative();
                }
                Call(error => model.Learn(grids, patternSize, given, error), given.Transform);
                return model;
            } catch {
                model.Handle?.Dispose(); // The call can succeed although its callback threw.
                throw;
            } finally {
                Array.ForEach(grids, grid => grid?.Dispose());
            }
        }

        Status Learn(wfc_grid[] grids, uint? patternSize, LearnOptions given, wfc_error* error) {
            fixed (IntPtr* first = Array.ConvertAll(grids, grid => grid.DangerousGetHandle()))
            fixed (double* weights = given.SampleWeights) {
                var options = new wfc_learn_options {
                    struct_size = (uint)sizeof(wfc_learn_options),
                    symmetry = (uint)given.Symmetry,
                    wrap = (uint)given.Wrap,
                    lattice = (uint)given.Lattice,
                    sample_weights = weights,
                };
                if (given.Transform != null) {
                    options.transform = Marshal.GetFunctionPointerForDelegate(TransformEntry);
                }
                uint count = (uint)grids.Length;
                return patternSize == null
                    ? wfc_model_create_adjacent(first, count, &options, out Handle, error)
                    : wfc_model_create_overlapping(
                        first, count, patternSize.Value, &options, out Handle, error);
            }
        }

        /// <summary>Makes a model whose states are the variants of tiles.</summary>
        public static Model Tiled(Rules rules, string subset = null) {
            var model = new Model();
            Given(rules, nameof(rules)).Call(error => wfc_model_create_tiled(
                rules.Handle, Encode(subset), null, out model.Handle, error));
            return model;
        }

        /// <summary>Reads what Save() wrote, and no more of the stream.</summary>
        public static Model Load(Stream stream, ulong memoryLimit = 0) {
            var model = new Model();
            Call(error => {
                wfc_allocator allocator = Allocator(memoryLimit);
                return wfc_model_load(Read, null, &allocator, out model.Handle, error);
            }, Given(stream, nameof(stream)));
            return model;
        }

        /// <summary>Writes bytes that any language, platform and later release can load.</summary>
        public void Save(Stream stream) =>
            Call(error => wfc_model_save(Handle, Write, null, error),
                Given(stream, nameof(stream)));

        [MonoPInvokeCallback(typeof(wfc_read_fn))]
        static long Read(void* user, void* bytes, UIntPtr size) {
            var to = (IntPtr)bytes;
            return Callback.Current.Run((Stream stream) => {
                var buffer = new byte[Math.Min((ulong)size, 1 << 16)];
                int count = stream.Read(buffer, 0, buffer.Length);
                Marshal.Copy(buffer, 0, to, count);
                return count;
            }, -1);
        }

        [MonoPInvokeCallback(typeof(wfc_write_fn))]
        static int Write(void* user, void* bytes, UIntPtr size) {
            var from = (IntPtr)bytes;
            return Callback.Current.Run((Stream stream) => {
                new UnmanagedMemoryStream((byte*)from, (long)size).CopyTo(stream);
                return 0;
            }, -1);
        }

        public int StateCount => (int)wfc_model_state_count(Handle);
        public Lattice Lattice => (Lattice)wfc_model_lattice(Handle);
        public int AxisCount => (int)wfc_model_axis_count(Handle);
        public int PatternSize => (int)wfc_model_pattern_size(Handle);

        Size StateSize =>
            new Size(PatternSize, PatternSize, Lattice == Lattice.Cubic ? PatternSize : 1);

        /// <summary>Each value that an output can hold, in rising order.</summary>
        public uint[] Values() {
            using (new Lease(Handle)) {
                uint count;
                uint* values = wfc_model_values(Handle, &count);
                return Copy(values, (int)count);
            }
        }

        /// <summary>A state's pattern, which is one value unless the model overlaps.</summary>
        public Grid StateValues(int state) {
            using (new Lease(Handle)) {
                uint* values = wfc_model_state_values(Handle, Unsigned(state));
                if (values == null) {
                    throw new ArgumentOutOfRangeException(nameof(state));
                }
                return new Grid(StateSize, Copy(values, StateSize.CellCount));
            }
        }

        public uint StateWeight(int state) => wfc_model_state_weight(Handle, Unsigned(state));

        /// <summary>The name and variant of a tiled model's state. Otherwise null.</summary>
        public string StateTile(int state, out int variant) {
            using (new Lease(Handle)) {
                uint found = 0;
                string name = Decode(wfc_model_state_tile(Handle, Unsigned(state), &found));
                variant = (int)found;
                return name;
            }
        }

        public int[] StateNeighbors(int state, Direction direction) => Listed<int>(buffer => {
            fixed (int* first = buffer) {
                return wfc_model_state_neighbors(Handle, Unsigned(state), (uint)direction,
                    (uint*)first, (uint)buffer.Length);
            }
        });

        public bool Allows(int state, Direction direction, int neighbor) =>
            wfc_model_allows(Handle, Unsigned(state), (uint)direction, Unsigned(neighbor)) != 0;

        /// <summary>Turns or mirrors a set of directions, such as a tile's exits.</summary>
        public uint TransformDirections(uint directions, int transform) =>
            wfc_model_transform_directions(Handle, directions, Unsigned(transform));

        /// <summary>The state that has a whole pattern of values, or null.</summary>
        public int? FindState(params uint[] values) {
            CheckLength(Given(values, nameof(values)), StateSize.CellCount, nameof(values));
            return Found(wfc_model_find_state(Handle, values));
        }

        /// <summary>The state that is a variant of a tile, or null.</summary>
        public int? FindTile(string tile, int variant = 0) =>
            Found(wfc_model_find_tile(Handle, Encode(tile), Unsigned(variant)));

        /// <summary>The states that can go on without end in directions, one bit each.</summary>
        public int[] FindEndless(ulong directions = ulong.MaxValue) {
            var isEndless = new byte[StateCount];
            fixed (byte* first = isEndless) {
                wfc_model_find_endless(Handle, directions, first);
            }
            return Enumerable.Range(0, isEndless.Length).Where(i => isEndless[i] != 0).ToArray();
        }

        /// <summary>Where a map breaks the model's rules.</summary>
        public Breach[] CheckMap(Space space, Grid map) {
            wfc_space cells = Given(space, nameof(space)).Handle;
            using (wfc_grid grid = Given(map, nameof(map)).ToNative()) {
                return Listed<Breach>(buffer => {
                    var count = new uint[1];
                    Call(error => {
                        fixed (Breach* first = buffer)
                        fixed (uint* found = count) {
                            return wfc_model_check_map(Handle, cells, grid, (wfc_breach*)first,
                                Count(buffer), found, error);
                        }
                    });
                    return count[0];
                });
            }
        }

        static int? Found(uint state) => state == WFC_NO_STATE ? (int?)null : (int)state;

        /// <summary>Lets go of the model. Solvers and worlds that use it go on.</summary>
        public void Dispose() => Handle.Dispose();
    }
}
