using System;
using static Wfc.Native;

namespace Wfc {
    /// <summary>A tile set while it is put together.</summary>
    public sealed unsafe class Rules : IDisposable {
        /// <summary>Stands for every variant of a tile.</summary>
        public const int AllVariants = (int)WFC_ALL_VARIANTS;

        readonly Turn turn = new Turn();
        internal wfc_rules Handle;

        public Rules(Lattice lattice = Lattice.Auto, int axisCount = 0) {
            Native.Call(error => {
                var options = new wfc_rules_options {
                    struct_size = (uint)sizeof(wfc_rules_options),
                    lattice = (uint)lattice,
                    axis_count = Unsigned(axisCount),
                };
                return wfc_rules_create(&options, out Handle, error);
            });
        }

        /// <summary>Adds a tile and its variants. Variant k has the value values[k].</summary>
        public void AddTile(string name, double weight = 1, TileShape shape = 0,
                            Symmetry transforms = 0, TileLevel levels = 0, uint[] values = null) {
            Call(error => {
                fixed (uint* first = values) {
                    var options = new wfc_tile_options {
                        struct_size = (uint)sizeof(wfc_tile_options),
                        shape = (uint)shape,
                        transforms = (uint)transforms,
                        levels = (uint)levels,
                        value_count = Count(values),
                        values = first,
                    };
                    return wfc_rules_add_tile(Handle, Encode(name), weight, &options, error);
                }
            });
        }

        /// <summary>The variant that a transform makes of a tile, and its value.</summary>
        public int FindVariant(string tile, int transform, out uint value) {
            var found = new uint[2];
            Call(error => {
                fixed (uint* both = found) {
                    return wfc_rules_find_variant(
                        Handle, Encode(tile), Unsigned(transform), both, both + 1, error);
                }
            });
            value = found[1];
            return (int)found[0];
        }

        /// <summary>The value of a variant after a transform. It suits Solver.Mirror().</summary>
        public uint Transform(uint value, int transform) {
            using (turn.Take())
            using (new Lease(Handle)) {
                var rules = (void*)Handle.DangerousGetHandle();
                return wfc_rules_transform(rules, value, Unsigned(transform));
            }
        }

        /// <summary>Lets a neighbour lie in a direction from a tile, or as flags say.</summary>
        public void AddPair(string tile, Direction direction, string neighbor,
                            int variant = AllVariants, int neighborVariant = AllVariants,
                            PairFlags flags = 0) =>
            Call(error => wfc_rules_add_pair(Handle, Encode(tile), Unsigned(variant),
                (uint)direction, Encode(neighbor), Unsigned(neighborVariant), (uint)flags,
                error));

        /// <summary>Puts a socket on a face of a tile.</summary>
        public void SetSocket(string tile, Direction direction, string socket, SocketFit fit = 0) =>
            Call(error => wfc_rules_set_socket(
                Handle, Encode(tile), (uint)direction, Encode(socket), (uint)fit, error));

        /// <summary>Makes a socket of each edge of the tile's picture.</summary>
        public void SetEdges(string tile, Grid picture, int variant = AllVariants) {
            using (wfc_grid grid = Given(picture, nameof(picture)).ToNative()) {
                Call(error =>
                    wfc_rules_set_edges(Handle, Encode(tile), Unsigned(variant), grid, error));
            }
        }

        /// <summary>The socket on a face of the variant that has a value, or null.</summary>
        public string SocketName(uint value, Direction direction) {
            using (turn.Take())
            using (new Lease(Handle)) {
                return Decode(wfc_rules_socket_name(Handle, value, (uint)direction));
            }
        }

        public void AddToSubset(string subset, string tile) =>
            Call(error => wfc_rules_add_to_subset(Handle, Encode(subset), Encode(tile), error));

        /// <summary>Frees the rules. The models that were made from them live on.</summary>
        public void Dispose() => Handle.Dispose();

        internal void Call(Fallible function) {
            using (turn.Take()) {
                Native.Call(function);
            }
        }
    }
}
