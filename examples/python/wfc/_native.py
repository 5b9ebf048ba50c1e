"""The library, and what every wrapper shares: calls, callbacks, options and ownership."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from cffi import FFI

from ._declarations import C_TEXT
from .errors import BY_STATUS, Error

_FILE_NAMES = {"darwin": "libwfc.0.dylib", "win32": "libwfc-0.dll"}

ffi = FFI()
ffi.cdef(C_TEXT)
lib = ffi.dlopen(os.environ.get("WFC_LIBRARY") or _FILE_NAMES.get(sys.platform, "libwfc.so.0"))


class _Thread(threading.local):
    # What a callback raised. It cannot unwind through C, so it waits here until C returns.
    raised: BaseException | None = None


_thread = _Thread()


def call(function: Any, *arguments: Any) -> None:
    """Calls a function whose last parameter is the error, and raises if it fails."""
    error = ffi.new("wfc_error *")
    status = function(*arguments, error)
    raised, _thread.raised = _thread.raised, None
    if raised is not None:
        raise raised
    if status != 0:
        raise BY_STATUS.get(status, Error)(ffi.string(error.message).decode(errors="replace"))


def create(kind: str, function: Any, *arguments: Any) -> Any:
    """Calls a function that makes a wfc_KIND, which is destroyed once nothing refers to it."""
    made = ffi.new(f"wfc_{kind} **")
    try:
        call(function, *arguments, made)
    finally:
        # A call can succeed although its callback raised.
        owned = ffi.gc(made[0], getattr(lib, f"wfc_{kind}_destroy"))
    return owned


def callback(kind: str, function: Callable[..., Any], instead: Callable[..., Any]) -> Any:
    """Makes a wfc_KIND_fn. From the time that `function` raises, `instead` answers for it."""

    def guarded(_user: Any, *arguments: Any) -> Any:
        if _thread.raised is None:
            try:
                # A result of the wrong type or range is the caller's to hear of too.
                return ffi.new(result_type, function(*arguments))[0]
            except BaseException as raised:
                _thread.raised = raised
        return instead(*arguments)

    function_type = ffi.typeof(f"wfc_{kind}_fn")
    result_type = ffi.getctype(function_type.result, "*")
    return ffi.callback(function_type, guarded)


def transform_callback(transform: Callable[[int, int], int] | None) -> Any:
    return callback("transform", transform, lambda value, _: value) if transform else ffi.NULL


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


def encode(name: str | None) -> Any:
    if name is None:
        return ffi.NULL
    if "\0" in name:
        raise ValueError(f"the name {name!r} has a NUL in it")
    return name.encode()


def decode(text: Any) -> str | None:
    return str(ffi.string(text).decode(errors="replace")) if text else None


def library_version() -> str:
    """The version of the libwfc that was loaded."""
    return decode(lib.wfc_version_string()) or ""


_Handle = TypeVar("_Handle", bound="Handle")


class Handle:
    """Owns an object of the library, until it is closed or nothing refers to it."""

    def __init__(self, pointer: Any) -> None:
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

    @contextmanager
    def _alone(self) -> Iterator[Any]:
        """Gives the pointer for a call that must not overlap another. cffi releases the GIL."""
        if not self._lock.acquire(blocking=False):
            name = type(self).__name__
            raise RuntimeError(f"this {name} is in use, by another thread or by its own callback")
        try:
            yield self._pointer
        finally:
            self._lock.release()

    def _call(self, function: Any, *arguments: Any) -> None:
        with self._alone() as pointer:
            call(function, pointer, *arguments)
