"""The library, and what every wrapper shares: calls, callbacks, options and ownership."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from types import TracebackType
from typing import Any, TypeVar

from cffi import FFI

from ._declarations import C_TEXT
from .errors import BY_STATUS, Error

_FILE_NAMES = {"darwin": "libwfc.0.dylib", "win32": "libwfc-0.dll"}

ffi = FFI()
ffi.cdef(C_TEXT)
lib = ffi.dlopen(os.environ.get("WFC_LIBRARY") or _FILE_NAMES.get(sys.platform, "libwfc.so.0"))


class _Thread(threading.local):
    def __init__(self) -> None:
        self.error = ffi.new("wfc_error *")
        # What a callback raised. It cannot unwind through C, so it waits here until C returns.
        self.raised: BaseException | None = None


_thread = _Thread()


def call(function: Any, *arguments: Any) -> None:
    """Calls a function whose last parameter is the error, and raises if it fails."""
    _judge(function(*arguments, _thread.error))


def _judge(status: int) -> None:
    if (raised := _thread.raised) is not None:
        _thread.raised = None
        raise raised
    if status != 0:
        raise BY_STATUS.get(status, Error)(decode(_thread.error.message))


def create(kind: str, function: Any, *arguments: Any) -> Any:
    """Calls a function that makes a wfc_KIND, which is destroyed once nothing refers to it."""
    made = ffi.new(f"wfc_{kind} **")
    try:
        call(function, *arguments, made)
    finally:
        # A call can succeed although its callback raised.
        owned = ffi.gc(made[0], getattr(lib, f"wfc_{kind}_destroy"))
    return owned


def require_callable(given: object) -> None:
    if not callable(given):
        raise TypeError(f"a function is needed, not {type(given).__name__}")


def callback(kind: str, function: Callable[..., Any], instead: Callable[..., Any]) -> Any:
    """Makes a wfc_KIND_fn. From the time that `function` raises, `instead` answers for it."""
    require_callable(function)

    def guarded(_user: Any, *arguments: Any) -> Any:
        if _thread.raised is not None:
            return instead(*arguments)
        # A result of the wrong type or range is the caller's to hear of too.
        return ffi.new(result_type, function(*arguments))[0]

    # A `try` would miss a KeyboardInterrupt, which comes as `guarded` begins.
    def failed(_: type, raised: BaseException, traceback: TracebackType) -> Any:
        _thread.raised = raised.with_traceback(traceback)
        return instead(*traceback.tb_frame.f_locals["arguments"])

    function_type = ffi.typeof(f"wfc_{kind}_fn")
    result_type = ffi.getctype(function_type.result, "*")
    return ffi.callback(function_type, guarded, onerror=failed)


def transform_callback(transform: Callable[[int, int], int] | None) -> Any:
    if transform is None:
        return ffi.NULL
    return callback("transform", transform, lambda value, _: value)


def sized(kind: str, **fields: Any) -> Any:
    """Makes a sized wfc_KIND, which keeps alive what its fields point to."""
    struct = ffi.new(f"wfc_{kind} *", {"struct_size": ffi.sizeof(f"wfc_{kind}"), **fields})
    return ffi.gc(struct, lambda _: fields)


def allocator(memory_limit: int | None) -> Any:
    return sized("allocator", limit=memory_limit or 0)


def thread_pool(threads: int) -> Any:
    if threads == 1:
        return ffi.NULL
    return create("thread_pool", lib.wfc_thread_pool_create, threads, ffi.NULL)


def listed(c_type: str, fill: Callable[[Any, int], int]) -> Iterator[Any]:
    """Gets a whole list from a function that fills a buffer and says how long the list is."""
    buffer = ffi.new(f"{c_type}[]", 64)
    while (count := fill(buffer, len(buffer))) > len(buffer):
        buffer = ffi.new(f"{c_type}[]", count)
    # A struct points into the buffer, so it must be read before the next is asked for.
    yield from buffer[0:count]


def counted_by(fill: Callable[[Any, int, Any], None]) -> Callable[[Any, int], int]:
    """Suits listed() to a function that gives the length through a pointer."""

    def counting(buffer: Any, capacity: int) -> int:
        count = ffi.new("uint32_t *")
        fill(buffer, capacity, count)
        return int(count[0])

    return counting


def encode(name: str | None) -> Any:
    if name is None:
        return ffi.NULL
    if not isinstance(name, str):
        raise TypeError(f"a name must be a str, not {type(name).__name__}")
    if "\0" in name:
        raise ValueError(f"the name {name!r} has a NUL in it")
    return name.encode()


def decode(text: Any) -> str | None:
    return str(ffi.string(text).decode(errors="replace")) if text else None


version = decode(lib.wfc_version_string()) or ""

_Result = TypeVar("_Result")
_Handle = TypeVar("_Handle", bound="Handle")


class Handle:
    """Owns an object of the library, until it is closed or nothing refers to it."""

    def __init__(self, pointer: Any) -> None:
        if not isinstance(pointer, ffi.CData):
            raise TypeError(f"a {type(self).__name__} cannot be made directly: see its help()")
        self._owned = pointer
        self._lock = threading.Lock()

    def close(self) -> None:
        """Frees the object, as soon as any call that is using it has returned."""
        self._owned = None

    def __enter__(self: _Handle) -> _Handle:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _pointer(self) -> Any:
        pointer = self._owned
        if pointer is None:
            raise ValueError(f"this {type(self).__name__} is closed")
        return pointer

    def _alone(self, function: Callable[..., _Result], *arguments: Any) -> _Result:
        """Gives the pointer to a function that must not overlap another. cffi releases the GIL."""
        if self._lock.locked():
            name = type(self).__name__
            raise RuntimeError(f"this {name} is in use, by another thread or by its own callback")
        # Unlike acquire(), `with` leaves no gap in which an interrupt would keep the lock.
        with self._lock:
            return function(self._pointer, *arguments)

    def _call(self, function: Any, *arguments: Any) -> None:
        _judge(self._alone(function, *arguments, _thread.error))


def require(kind: type[_Handle], given: object) -> _Handle:
    if not isinstance(given, kind):
        raise TypeError(f"a {kind.__name__} is needed, not {type(given).__name__}")
    return given
