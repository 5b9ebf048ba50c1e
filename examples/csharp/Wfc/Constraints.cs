using System;
using System.Collections.Generic;
using static Wfc.Native;

namespace Wfc {
    /// <summary>Returns null, or a changed cell near which the rule is broken.</summary>
    public delegate int? Rule(Inspection inspection);

    /// <summary>What a rule may do while it is called.</summary>
    public sealed class Inspection {
        readonly Turn turn = new Turn();
        readonly wfc_solver solver;

        internal Inspection(wfc_solver solver, int[] cells) {
            this.solver = solver;
            Cells = cells;
        }

        /// <summary>The cells that may have changed since the rule last accepted them.</summary>
        public int[] Cells { get; }

        public Possibility[] Possibilities(int cell) {
            using (turn.Take()) {
                return Solver.Possibilities(solver, cell);
            }
        }

        /// <summary>Takes a value from a cell, for as long as the choices so far stand.</summary>
        public void Forbid(int cell, uint value) {
            using (turn.Take()) {
                wfc_solver_forbid(solver, Unsigned(cell), value);
            }
        }
    }

    /// <summary>A pin, border or constraint that helps to make an output impossible.</summary>
    public struct Cause {
        public CauseKind Kind;
        /// <summary>The cell, the Side, or how many constraints came before this one.</summary>
        public int Index;
    }

    public sealed unsafe partial class Solver {
        static readonly wfc_constraint_fn CheckEntry = Check;

        // Clones share a rule's user pointer, so that is only its place in this list.
        readonly List<Rule> rules = new List<Rule>();

        /// <summary>Limits a cell, whose index Size.Cell() gives, to some values.</summary>
        public void Pin(int cell, params uint[] values) =>
            Call(error => wfc_solver_pin(handle, Unsigned(cell), values, Count(values), error));

        public void Unpin(int cell) {
            using (turn.Take()) {
                wfc_solver_unpin(handle, Unsigned(cell));
            }
        }

        /// <summary>Pins every cell to what a partly drawn map has, except the open ones.</summary>
        public void PinGrid(Grid map, uint open) {
            using (wfc_grid grid = Given(map, nameof(map)).ToNative()) {
                Call(error => wfc_solver_pin_grid(handle, grid, open, error));
            }
        }

        public void PinBorder(Side sides, params uint[] values) =>
            Call(error => wfc_solver_pin_border(handle, (uint)sides, values, Count(values), error));

        /// <summary>Erases a box of a solved output, for the next run to solve again.</summary>
        public void Erase(int x, int y, int width, int height, ulong seed, int z = 0,
                          int depth = 1) => Call(error => {
            var box = new wfc_box {
                x = Unsigned(x),
                y = Unsigned(y),
                z = Unsigned(z),
                width = Unsigned(width),
                height = Unsigned(height),
                depth = Unsigned(depth),
            };
            return wfc_solver_erase(handle, &box, seed, error);
        });

        /// <summary>Makes some values more or less common, everywhere or cell by cell.</summary>
        public void Weigh(uint[] values, double factor = 1, float[] cellFactors = null) {
            CheckLength(cellFactors, Size.CellCount, nameof(cellFactors));
            Call(error =>
                wfc_solver_weigh(handle, values, Count(values), factor, cellFactors, error));
        }

        /// <summary>Makes the cells with some values one region, or a path between cells.</summary>
        public void Connect(uint[] values, int[] cells = null, bool noLoops = false,
                            uint[] exits = null) {
            CheckLength(exits, Count(values), nameof(exits));
            Call(error => {
                fixed (uint* ends = Array.ConvertAll(cells ?? new int[0], Unsigned), ways = exits) {
                    var options = new wfc_connect_options {
                        struct_size = (uint)sizeof(wfc_connect_options),
                        no_loops = Flag(noLoops),
                        cells = ends,
                        cell_count = Count(cells),
                        exits = ways,
                    };
                    return wfc_solver_connect(handle, values, Count(values), &options, error);
                }
            });
        }

        public void LimitAmount(uint[] values, int least = 0, int most = int.MaxValue) =>
            Call(error => wfc_solver_limit_amount(
                handle, values, Count(values), Unsigned(least), Unsigned(most), error));

        public void KeepApart(uint[] values, int distance) => Call(error =>
            wfc_solver_keep_apart(handle, values, Count(values), Unsigned(distance), error));

        public void LimitRun(uint[] values, int longest) => Call(error =>
            wfc_solver_limit_run(handle, values, Count(values), Unsigned(longest), error));

        /// <summary>Makes the output its own mirror image in x (0) or y (1).</summary>
        public void Mirror(int axis = 0, ValueTransform transform = null) =>
            Call(error => wfc_solver_mirror(handle, Unsigned(axis),
                transform == null ? null : TransformEntry, null, error), transform);

        /// <summary>
        /// Adds a rule. If it throws, the run is cancelled and its caller gets the exception.
        /// </summary>
        public void AddConstraint(Rule rule) {
            Given(rule, nameof(rule));
            Call(error => wfc_solver_add_constraint(handle, CheckEntry, (void*)rules.Count, error));
            rules.Add(rule);
        }

        /// <summary>For an unsatisfiable run, a few causes that are so by themselves.</summary>
        public Cause[] Blame() => Listed<Cause>(buffer => {
            var count = new uint[1];
            Call(error => {
                fixed (Cause* first = buffer)
                fixed (uint* found = count) {
                    return wfc_solver_blame(handle, (wfc_cause*)first, Count(buffer), found, error);
                }
            });
            return count[0];
        });

        [MonoPInvokeCallback(typeof(wfc_constraint_fn))]
        static uint Check(void* user, IntPtr pointer, uint* cells, uint count) {
            int place = (int)user;
            var changed = (IntPtr)cells;
            // Blame() runs rules on solvers of its own, so this need not be the one that we hold.
            var solver = new wfc_solver();
            solver.Borrow(pointer);
            uint? verdict = Callback.Current.Run((List<Rule> all) => {
                int? broken = all[place](new Inspection(solver, CopyCells((uint*)changed, count)));
                return broken == null ? WFC_NO_CELL : Unsigned(broken.Value);
            }, (uint?)null);
            if (verdict == null) {
                wfc_solver_cancel(solver);
            }
            solver.Dispose();
            return verdict ?? WFC_NO_CELL;
        }
    }
}
