using System;
using static Wfc.Native;

namespace Wfc {
    /// <summary>Says that one cell lies forward of another along an axis.</summary>
    public struct Edge {
        internal readonly wfc_edge Native;

        public Edge(int from, int to, int axis = 0) {
            Native.from = Unsigned(from);
            Native.to = Unsigned(to);
            Native.axis = Unsigned(axis);
        }
    }

    /// <summary>Which cells an output has, and which touch. Threads may share it.</summary>
    public sealed unsafe class Space : IDisposable {
        internal wfc_space Handle;

        public Size Size { get; }

        /// <summary>A square, cubic or hexagonal space, with the cells that a mask has.</summary>
        public Space(Size size, Lattice lattice = Lattice.Auto, Wrap wrap = 0, bool[] mask = null) {
            if (mask != null) {
                CheckLength(mask, size.CellCount, nameof(mask));
            }
            Size = size;
            Call(error => {
                fixed (bool* exists = mask) {
                    var options = new wfc_space_options {
                        struct_size = (uint)sizeof(wfc_space_options),
                        lattice = (uint)lattice,
                        wrap = (uint)wrap,
                        mask = (byte*)exists,
                    };
                    return wfc_space_create_grid((uint)size.Width, (uint)size.Height,
                        (uint)size.Depth, &options, out Handle, error);
                }
            });
        }

        /// <summary>Any graph. Its result is a grid of one row.</summary>
        public Space(int cellCount, Edge[] edges) {
            Size = new Size(cellCount, 1);
            wfc_edge[] natives = Array.ConvertAll(Given(edges, nameof(edges)), edge => edge.Native);
            Call(error => {
                fixed (wfc_edge* first = natives) {
                    return wfc_space_create_graph(
                        (uint)cellCount, first, (uint)natives.Length, null, out Handle, error);
                }
            });
        }

        /// <summary>Lets go of the space. Solvers that use it go on.</summary>
        public void Dispose() => Handle.Dispose();
    }
}
