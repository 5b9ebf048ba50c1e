// What every wrapper shares: ownership, errors, callbacks and text.
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Wfc {
    /// <summary>A failure that the library reported. The message names the cause.</summary>
    public sealed class WfcException : Exception {
        /// <summary>The kind of failure.</summary>
        public Status Status { get; }

        internal WfcException(Status status, string message) : base(message) {
            Status = status;
        }
    }

    /// <summary>The libwfc that was loaded.</summary>
    public static unsafe class Library {
        public static string Version => Native.Decode(Native.wfc_version_string());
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

    // IL2CPP compiles an entry from C for each static method that has an attribute of this name.
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute {
        public MonoPInvokeCallbackAttribute(Type type) {}
    }

    // The caller's code behind the callbacks of one call. An exception cannot unwind through C, so
    // it waits here until C returns.
    sealed class Callback {
        // That of the innermost call that this thread is making, or working for.
        [ThreadStatic] public static Callback Current;

        readonly object target;
        volatile ExceptionDispatchInfo thrown;

        public Callback(object target) {
            this.target = target;
        }

        // Gives `instead` from the time that the code throws.
        public TResult Run<TTarget, TResult>(Func<TTarget, TResult> code, TResult instead) {
            try {
                return thrown == null ? code((TTarget)target) : instead;
            } catch (Exception exception) {
                thrown = ExceptionDispatchInfo.Capture(exception);
                return instead;
            }
        }

        public void Rethrow() => thrown?.Throw();
    }

    static unsafe partial class Native {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string FileName = "__Internal";
#else
        const string FileName = "wfc";
#endif

        public abstract class Handle : SafeHandle {
            bool isBorrowed;

            protected Handle() : base(IntPtr.Zero, true) {}

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected abstract void Destroy();

            protected override bool ReleaseHandle() {
                if (!isBorrowed) {
                    Destroy();
                }
                return true;
            }

            // Stands for a pointer that C owns, until this is disposed.
            public void Borrow(IntPtr pointer) {
                isBorrowed = true;
                SetHandle(pointer);
            }
        }

        // Keeps a handle open while the memory behind it is read, even if it is disposed meanwhile.
        public struct Lease : IDisposable {
            readonly Handle handle;

            public Lease(Handle handle) {
                bool isAdded = false;
                handle.DangerousAddRef(ref isAdded);
                this.handle = handle;
            }

            public void Dispose() => handle.DangerousRelease();
        }

        // Lasts for one call, whose callbacks run the target's code.
        public struct Scope : IDisposable {
            readonly Callback outer, callback;

            public Scope(object callbackTarget) {
                outer = Callback.Current;
                callback = callbackTarget == null ? null : new Callback(callbackTarget);
                Callback.Current = callback;
            }

            // What a callback threw comes before the library's own account of the failure.
            public void Check(Status status, wfc_error* error) {
                callback?.Rethrow();
                if (status != Status.Ok) {
                    throw new WfcException(status, Decode(error->message));
                }
            }

            public void Dispose() => Callback.Current = outer;
        }

        public delegate Status Fallible(wfc_error* error);

        // A closure is garbage, so what a game calls in every frame uses a Scope itself.
        public static void Call(Fallible function, object callbackTarget = null) {
            using (var scope = new Scope(callbackTarget)) {
                wfc_error error;
                scope.Check(function(&error), &error);
            }
        }

        // Gets a whole list from a function that fills a buffer and says how long the list is.
        public static T[] Listed<T>(Func<T[], uint> fill) {
            var buffer = new T[16];
            uint count;
            while ((count = fill(buffer)) > buffer.Length) {
                buffer = new T[count];
            }
            Array.Resize(ref buffer, (int)count);
            return buffer;
        }

        public static uint[] Copy(uint* values, int count) {
            var copy = new uint[count];
            fixed (uint* to = copy) {
                Copy(values, to, count);
            }
            return copy;
        }

        public static int[] CopyCells(uint* cells, uint count) {
            var copy = new int[count];
            fixed (int* to = copy) {
                Copy(cells, to, count);
            }
            return copy;
        }

        static void Copy(uint* from, void* to, long count) =>
            Buffer.MemoryCopy(from, to, count * sizeof(uint), count * sizeof(uint));

        public static T Given<T>(T argument, string name) where T : class {
            if (argument == null) {
                throw new ArgumentNullException(name);
            }
            return argument;
        }

        // For an array of which C will read a known amount. Null passes.
        public static void CheckLength(Array array, long length, string name) {
            if (array != null && array.Length != length) {
                throw new ArgumentException($"Needs {length} entries, not {array.Length}", name);
            }
        }

        public static uint Unsigned(int number) {
            if (number < 0) {
                throw new ArgumentOutOfRangeException(null, $"{number} must not be negative");
            }
            return (uint)number;
        }

        public static uint Count(Array array) => (uint)(array?.Length ?? 0);

        public static uint Flag(bool isSet) => isSet ? 1u : 0u;

        public static byte[] Encode(string name) {
            if (name == null) {
                return null;
            }
            if (name.IndexOf('\0') >= 0) {
                throw new ArgumentException("A name cannot have a NUL in it");
            }
            var bytes = new byte[Encoding.UTF8.GetByteCount(name) + 1];
            Encoding.UTF8.GetBytes(name, 0, name.Length, bytes, 0);
            return bytes;
        }

        public static string Decode(byte* text) {
            int length = 0;
            while (text != null && text[length] != 0) {
                length++;
            }
            return text == null ? null : Encoding.UTF8.GetString(text, length);
        }

        public static wfc_allocator Allocator(ulong memoryLimit) =>
            new wfc_allocator { struct_size = (uint)sizeof(wfc_allocator), limit = memoryLimit };

        static readonly wfc_workers_run_fn RunTasksEntry = RunTasks;

        // The runtime's own threads. Mono cannot exit while one of the library's that has run
        // managed code is still alive.
        public static wfc_workers Workers(int threads) => new wfc_workers {
            struct_size = (uint)sizeof(wfc_workers),
            count = Unsigned(threads == 0 ? Environment.ProcessorCount : threads),
            run = Marshal.GetFunctionPointerForDelegate(RunTasksEntry),
        };

        [MonoPInvokeCallback(typeof(wfc_workers_run_fn))]
        static void RunTasks(void* user, IntPtr task, void* context, uint count) {
            var run = Marshal.GetDelegateForFunctionPointer<wfc_task_fn>(task);
            var shared = (IntPtr)context;
            Callback callback = Callback.Current;
            Parallel.For(0, (int)count, index => {
                Callback outer = Callback.Current;
                Callback.Current = callback;
                run((void*)shared, (uint)index);
                Callback.Current = outer;
            });
        }

        public static readonly wfc_transform_fn TransformEntry = Transform;

        [MonoPInvokeCallback(typeof(wfc_transform_fn))]
        static uint Transform(void* user, uint value, uint transform) =>
            Callback.Current.Run((ValueTransform code) => code(value, (int)transform), value);
    }
}
