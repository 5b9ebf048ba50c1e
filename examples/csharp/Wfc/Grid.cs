using System;
using static Wfc.Native;

namespace Wfc {
    /// <summary>The size of a grid or a space.</summary>
    public struct Size {
        public int Width { get; }
        public int Height { get; }
        public int Depth { get; }

        public Size(int width, int height, int depth = 1) {
            Width = (int)Unsigned(width);
            Height = (int)Unsigned(height);
            Depth = (int)Unsigned(depth);
        }

        public int CellCount => checked(Width * Height * Depth);

        /// <summary>The index of a cell.</summary>
        public int Cell(int x, int y = 0, int z = 0) {
            if ((uint)x >= Width || (uint)y >= Height || (uint)z >= Depth) {
                throw new ArgumentOutOfRangeException(null, $"({x}, {y}, {z}) is outside {this}");
            }
            return x + Width * (y + Height * z);
        }

        public override string ToString() => $"{Width}x{Height}x{Depth}";
    }

    /// <summary>A box of values in managed memory, so it needs no disposing.</summary>
    public sealed unsafe class Grid {
        public Size Size { get; }

        /// <summary>One value for each cell, row by row. It is not a copy.</summary>
        public uint[] Values { get; }

        /// <summary>Wraps values, or makes zeros.</summary>
        public Grid(Size size, uint[] values = null) {
            CheckLength(values, size.CellCount, nameof(values));
            Size = size;
            Values = values ?? new uint[size.CellCount];
        }

        /// <summary>Makes a value of each character.</summary>
        public static Grid FromRows(params string[] rows) {
            Array.ForEach(Given(rows, nameof(rows)), row => Given(row, nameof(rows)));
            var size = new Size(rows.Length > 0 ? rows[0].Length : 0, rows.Length);
            if (Array.Exists(rows, row => row.Length != size.Width)) {
                throw new ArgumentException("The rows differ in length", nameof(rows));
            }
            char[] text = string.Concat(rows).ToCharArray();
            return new Grid(size, Array.ConvertAll(text, character => (uint)character));
        }

        /// <summary>Makes a character of each value.</summary>
        public string[] ToRows() {
            char[] text = Array.ConvertAll(Values, value => checked((char)value));
            var rows = new string[Size.Height * Size.Depth];
            for (int row = 0; row < rows.Length; row++) {
                rows[row] = new string(text, row * Size.Width, Size.Width);
            }
            return rows;
        }

        public uint this[int x, int y, int z = 0] {
            get { return Values[Size.Cell(x, y, z)]; }
            set { Values[Size.Cell(x, y, z)] = value; }
        }

        internal wfc_grid ToNative() {
            wfc_grid grid = null;
            Call(error => wfc_grid_create((uint)Size.Width, (uint)Size.Height,
                (uint)Size.Depth, Values, null, out grid, error));
            return grid;
        }

        internal static Grid Take(wfc_grid grid) {
            using (grid) {
                var size = new Size((int)wfc_grid_width(grid), (int)wfc_grid_height(grid),
                    (int)wfc_grid_depth(grid));
                return new Grid(size, Copy(wfc_grid_values(grid), size.CellCount));
            }
        }
    }
}
