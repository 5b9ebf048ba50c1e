// Made from include/wfc by examples/declarations/generate.py. Do not edit.
using System;
using System.Runtime.InteropServices;

namespace Wfc {
    public enum Status {
        Ok = 0,
        BadArgument = 1,
        BadData = 2,
        OverLimit = 3,
        OutOfMemory = 4,
        IoFailed = 5,
        NotSolved = 6,
    }

    public enum Lattice {
        Auto = 0,
        Square = 1,
        Cubic = 2,
        HexOddRows = 3,
        HexEvenRows = 4,
        HexOddColumns = 5,
        HexEvenColumns = 6,
        Graph = 7,
    }

    public enum Direction {
        XForward = 0,
        XBack = 1,
        YForward = 2,
        YBack = 3,
        ZForward = 4,
        ZBack = 5,
    }

    public enum Wrap {
        X = 1,
        Y = 2,
        Z = 4,
        None = 8,
    }

    public enum Symmetry {
        None = 1,
        MirrorX = 17,
        MirrorY = 65,
        Rotate = 15,
        All = 255,
    }

    public enum Heuristic {
        Entropy = 0,
        Fewest = 1,
        Scanline = 2,
    }

    public enum Matching {
        Auto = 0,
        On = 1,
        Off = 2,
    }

    public enum Simd {
        Best = 0,
        Portable = 1,
        Avx2 = 2,
        Avx512 = 3,
    }

    public enum Outcome {
        InProgress = 0,
        Solved = 1,
        Unsatisfiable = 2,
        GaveUp = 3,
        Cancelled = 4,
    }

    public enum Side {
        All = 0,
        XFirst = 1,
        XLast = 2,
        YFirst = 4,
        YLast = 8,
        ZFirst = 16,
        ZLast = 32,
    }

    public enum CauseKind {
        Pin = 0,
        Border = 1,
        Constraint = 2,
    }

    public enum BreachKind {
        Value = 0,
        Pair = 1,
        Pattern = 2,
    }

    public enum TileShape {
        X = 255,
        I = 85,
        Diagonal = 165,
        T = 17,
        L = 33,
        F = 1,
    }

    public enum TileLevel {
        Ground = 1,
        Top = 2,
    }

    public enum SocketFit {
        Symmetric = 0,
        Plain = 1,
        Flipped = 2,
        Turned = 8,
    }

    public enum PairFlags {
        Fixed = 1,
        BothWays = 2,
        Forbidden = 4,
    }

    static unsafe partial class Native {
        public const uint WFC_VERSION_MAJOR = 0;
        public const uint WFC_VERSION_MINOR = 1;
        public const uint WFC_VERSION_PATCH = 0;
        public const uint WFC_MAX_CELLS = 1073741824;
        public const uint WFC_MAX_AXES = 32;
        public const uint WFC_MAX_STATES = 65535;
        public const uint WFC_NO_STATE = 4294967295;
        public const uint WFC_MAX_TRANSFORMS = 12;
        public const uint WFC_MAX_PATTERN_SIZE = 16;
        public const uint WFC_MAX_WORKERS = 1024;
        public const uint WFC_NO_CELL = 4294967295;
        public const uint WFC_ALL_VARIANTS = 255;
        public const uint WFC_MAX_NAME_SIZE = 1024;

        public sealed class wfc_grid : Handle {
            protected override void Destroy() => wfc_grid_destroy(handle);
        }

        public sealed class wfc_space : Handle {
            protected override void Destroy() => wfc_space_destroy(handle);
        }

        public sealed class wfc_model : Handle {
            protected override void Destroy() => wfc_model_destroy(handle);
        }

        public sealed class wfc_thread_pool : Handle {
            protected override void Destroy() => wfc_thread_pool_destroy(handle);
        }

        public sealed class wfc_solver : Handle {
            protected override void Destroy() => wfc_solver_destroy(handle);
        }

        public sealed class wfc_rules : Handle {
            protected override void Destroy() => wfc_rules_destroy(handle);
        }

        public sealed class wfc_world : Handle {
            protected override void Destroy() => wfc_world_destroy(handle);
        }

        public sealed class wfc_request : Handle {
            protected override void Destroy() => wfc_request_destroy(handle);
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_error {
            public Status @status;
            public fixed byte @message[508];
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_allocator {
            public uint @struct_size;
            public IntPtr @allocate;
            public IntPtr @release;
            public void* @user;
            public ulong @limit;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_space_options {
            public uint @struct_size;
            public uint @lattice;
            public uint @wrap;
            public byte* @mask;
            public wfc_allocator* @allocator;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_edge {
            public uint @from;
            public uint @to;
            public uint @axis;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_learn_options {
            public uint @struct_size;
            public uint @symmetry;
            public uint @wrap;
            public uint @lattice;
            public double* @sample_weights;
            public IntPtr @transform;
            public void* @user;
            public wfc_allocator* @allocator;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_workers {
            public uint @struct_size;
            public uint @count;
            public IntPtr @run;
            public void* @user;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_solver_options {
            public uint @struct_size;
            public uint @heuristic;
            public ulong @seed;
            public ulong @effort_limit;
            public uint @ground;
            public uint @simd;
            public uint @track_changes;
            public uint @matching;
            public uint @propagate_fully;
            public wfc_workers* @workers;
            public IntPtr @spell;
            public void* @spell_user;
            public wfc_allocator* @allocator;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_solver_statistics {
            public uint @struct_size;
            public uint @simd;
            public ulong @decisions;
            public ulong @contradictions;
            public ulong @repairs;
            public ulong @work;
            public ulong @peak_memory;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_possibility {
            public uint @value;
            public float @share;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_box {
            public uint @x;
            public uint @y;
            public uint @z;
            public uint @width;
            public uint @height;
            public uint @depth;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_connect_options {
            public uint @struct_size;
            public uint @no_loops;
            public uint* @cells;
            public uint @cell_count;
            public uint* @exits;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_cause {
            public uint @kind;
            public uint @index;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_breach {
            public uint @kind;
            public uint @cell;
            public uint @neighbor;
            public uint @direction;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_rules_options {
            public uint @struct_size;
            public uint @lattice;
            public uint @axis_count;
            public wfc_allocator* @allocator;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_tile_options {
            public uint @struct_size;
            public uint @shape;
            public uint @transforms;
            public uint @levels;
            public uint @value_count;
            public uint* @values;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_world_options {
            public uint @struct_size;
            public uint @heuristic;
            public ulong @seed;
            public uint @height;
            public uint @depth;
            public uint @ground;
            public uint @lattice;
            public uint @matching;
            public uint @simd;
            public uint @block_size;
            public uint @weighed_count;
            public uint* @weighed_values;
            public IntPtr @weigh;
            public void* @weigh_user;
            public ulong @weigh_version;
            public ulong @cache_size;
            public wfc_workers* @workers;
            public wfc_allocator* @allocator;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct wfc_world_statistics {
            public uint @struct_size;
            public uint @block_size;
            public ulong @blocks;
            public ulong @split_blocks;
            public ulong @fallbacks;
            public ulong @work;
            public ulong @memory;
            public ulong @peak_memory;
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void* wfc_allocator_allocate_fn(void* @user, UIntPtr @size);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void wfc_allocator_release_fn(void* @user, void* @block, UIntPtr @size);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate long wfc_read_fn(void* @user, void* @bytes, UIntPtr @size);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int wfc_write_fn(void* @user, void* @bytes, UIntPtr @size);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate uint wfc_transform_fn(void* @user, uint @value, uint @transform);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void wfc_task_fn(void* @context, uint @index);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void wfc_workers_run_fn(void* @user, IntPtr @task, void* @context, uint @task_count);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void wfc_spell_fn(void* @user, uint @value, byte* @text, uint @capacity);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate uint wfc_constraint_fn(void* @user, IntPtr @solver, uint* @cells, uint @count);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int wfc_pull_row_fn(void* @user, uint @y, uint @z, uint* @values, uint @width);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int wfc_push_row_fn(void* @user, uint @y, uint @z, uint* @values, uint @width);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int wfc_weigh_fn(void* @user, long @x, long @y, uint @z, float* @factors, uint @count);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* wfc_version_string();

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_grid_create(uint @width, uint @height, uint @depth, uint[] @values, wfc_allocator* @allocator, out wfc_grid @grid, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_grid_destroy(IntPtr @grid);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_grid_width(wfc_grid @grid);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_grid_height(wfc_grid @grid);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_grid_depth(wfc_grid @grid);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint* wfc_grid_values(wfc_grid @grid);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint* wfc_grid_edit(wfc_grid @grid);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_space_create_grid(uint @width, uint @height, uint @depth, wfc_space_options* @options, out wfc_space @space, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_space_create_graph(uint @cell_count, wfc_edge* @edges, uint @edge_count, wfc_allocator* @allocator, out wfc_space @space, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_space_destroy(IntPtr @space);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_model_create_overlapping(IntPtr* @samples, uint @sample_count, uint @pattern_size, wfc_learn_options* @options, out wfc_model @model, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_model_create_adjacent(IntPtr* @samples, uint @sample_count, wfc_learn_options* @options, out wfc_model @model, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_model_save(wfc_model @model, wfc_write_fn @write, void* @user, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_model_load(wfc_read_fn @read, void* @user, wfc_allocator* @allocator, out wfc_model @model, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_model_destroy(IntPtr @model);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_state_count(wfc_model @model);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_lattice(wfc_model @model);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_axis_count(wfc_model @model);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_pattern_size(wfc_model @model);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint* wfc_model_values(wfc_model @model, uint* @count);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint* wfc_model_state_values(wfc_model @model, uint @state);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_state_weight(wfc_model @model, uint @state);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* wfc_model_state_tile(wfc_model @model, uint @state, uint* @variant);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_state_neighbors(wfc_model @model, uint @state, uint @direction, uint* @neighbors, uint @capacity);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_allows(wfc_model @model, uint @state, uint @direction, uint @neighbor);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_transform_directions(wfc_model @model, uint @directions, uint @transform);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_find_state(wfc_model @model, uint[] @values);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_find_tile(wfc_model @model, byte[] @tile, uint @variant);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_thread_pool_create(uint @count, wfc_allocator* @allocator, out wfc_thread_pool @pool, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_thread_pool_destroy(IntPtr @pool);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern wfc_workers* wfc_thread_pool_workers(wfc_thread_pool @pool);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_create(wfc_model @model, wfc_space @space, wfc_solver_options* @options, out wfc_solver @solver, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_solver_destroy(IntPtr @solver);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_solver_reset(wfc_solver @solver, ulong @seed);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_run(wfc_solver @solver, Outcome* @outcome, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_advance(wfc_solver @solver, ulong @budget, Outcome* @outcome, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_step(wfc_solver @solver, Outcome* @outcome, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_solver_cancel(wfc_solver @solver);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern double wfc_solver_progress(wfc_solver @solver);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* wfc_solver_explain(wfc_solver @solver);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_solver_stats(wfc_solver @solver, wfc_solver_statistics* @stats);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_result(wfc_solver @solver, out wfc_grid @grid, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint* wfc_solver_changes(wfc_solver @solver, uint* @count);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_solver_possibilities(wfc_solver @solver, uint @cell, wfc_possibility* @possibilities, uint @capacity);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_solver_preview(wfc_solver @solver, uint @first_cell, uint @count, uint* @colors);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_solver_entropy(wfc_solver @solver, uint @first_cell, uint @count, float* @bits);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_pin(wfc_solver @solver, uint @cell, uint[] @values, uint @count, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_solver_unpin(wfc_solver @solver, uint @cell);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_pin_grid(wfc_solver @solver, wfc_grid @map, uint @open, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_pin_border(wfc_solver @solver, uint @sides, uint[] @values, uint @count, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_erase(wfc_solver @solver, wfc_box* @cells, ulong @seed, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_clone(wfc_solver @solver, out wfc_solver @clone, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_weigh(wfc_solver @solver, uint[] @values, uint @count, double @factor, float[] @cell_factors, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_connect(wfc_solver @solver, uint[] @values, uint @count, wfc_connect_options* @options, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_limit_amount(wfc_solver @solver, uint[] @values, uint @count, uint @least, uint @most, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_keep_apart(wfc_solver @solver, uint[] @values, uint @count, uint @distance, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_limit_run(wfc_solver @solver, uint[] @values, uint @count, uint @longest, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_mirror(wfc_solver @solver, uint @axis, wfc_transform_fn @transform, void* @user, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_add_constraint(wfc_solver @solver, wfc_constraint_fn @check, void* @user, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_solver_forbid(wfc_solver @solver, uint @cell, uint @value);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_blame(wfc_solver @solver, wfc_cause* @causes, uint @capacity, uint* @count, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_grid_pull_rows(wfc_grid @grid, wfc_pull_row_fn @pull, void* @user, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_solver_push_rows(wfc_solver @solver, wfc_push_row_fn @push, void* @user, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_grid_cut_tiles(wfc_grid @image, uint @tile_width, uint @tile_height, uint @tile_depth, wfc_allocator* @allocator, out wfc_grid @map, out wfc_grid @tiles, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_model_find_endless(wfc_model @model, ulong @directions, byte* @is_endless);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_model_check_map(wfc_model @model, wfc_space @space, wfc_grid @map, wfc_breach* @breaches, uint @capacity, uint* @count, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_rules_create(wfc_rules_options* @options, out wfc_rules @rules, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_rules_destroy(IntPtr @rules);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_rules_add_tile(wfc_rules @rules, byte[] @name, double @weight, wfc_tile_options* @options, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_rules_find_variant(wfc_rules @rules, byte[] @tile, uint @transform, uint* @variant, uint* @value, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern uint wfc_rules_transform(void* @rules, uint @value, uint @transform);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_rules_add_pair(wfc_rules @rules, byte[] @tile, uint @variant, uint @direction, byte[] @neighbor, uint @neighbor_variant, uint @flags, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_rules_set_socket(wfc_rules @rules, byte[] @tile, uint @direction, byte[] @socket, uint @fit, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_rules_set_edges(wfc_rules @rules, byte[] @tile, uint @variant, wfc_grid @picture, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* wfc_rules_socket_name(wfc_rules @rules, uint @value, uint @direction);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_rules_add_to_subset(wfc_rules @rules, byte[] @subset, byte[] @tile, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_model_create_tiled(wfc_rules @rules, byte[] @subset, wfc_allocator* @allocator, out wfc_model @model, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_world_create(wfc_model @model, wfc_world_options* @options, out wfc_world @world, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_world_destroy(IntPtr @world);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_world_read(wfc_world @world, long @x, long @y, uint @width, uint @height, out wfc_grid @grid, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_world_fix(wfc_world @world, long @x, long @y, wfc_grid @map, uint @open, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong wfc_world_fingerprint(wfc_world @world);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_world_check(wfc_world @world, ulong @fingerprint, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_world_stats(wfc_world @world, wfc_world_statistics* @stats);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_request_create(wfc_world @world, long @x, long @y, uint @width, uint @height, out wfc_request @request, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern void wfc_request_destroy(IntPtr @request);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_request_advance(wfc_request @request, ulong @budget, Outcome* @outcome, wfc_error* @error);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern double wfc_request_progress(wfc_request @request);

        [DllImport(FileName, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status wfc_request_result(wfc_request @request, out wfc_grid @grid, wfc_error* @error);
    }
}
