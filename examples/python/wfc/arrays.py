"""Grids are NumPy arrays, indexed [y, x] or [z, y, x]."""

from collections.abc import Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import create, ffi, lib

Array: TypeAlias = NDArray[np.uint32]
Values: TypeAlias = ArrayLike | Set[int]


def pack_colors(pixels: ArrayLike) -> Array:
    """Makes one value of each RGB or RGBA pixel, whose bytes are along the last axis."""
    channels = np.asarray(pixels)
    if channels.dtype != np.uint8 or channels.shape[-1:] not in ((3,), (4,)):
        raise ValueError(f"pixels are 3 or 4 of uint8, not {channels.shape} of {channels.dtype}")
    rgba = np.full((*channels.shape[:-1], 4), 255, np.uint8)
    rgba[..., :channels.shape[-1]] = channels
    return rgba.view("<u4")[..., 0].astype(np.uint32)


def unpack_colors(values: ArrayLike) -> NDArray[np.uint8]:
    """Makes RGBA pixels of what pack_colors() made."""
    return checked(values).astype("<u4")[..., np.newaxis].view(np.uint8)


def checked(values: Values) -> Array:
    """Converts to uint32, and refuses what NumPy would round or wrap."""
    array = np.asarray(sorted(values) if isinstance(values, Set) else values)
    if array.size > 0 and array.dtype != np.uint32:
        if array.dtype.kind not in "biu":
            raise TypeError(f"values must be integers of 32 bits, not {array.dtype}")
        if array.min() < 0 or array.max() > 0xFFFFFFFF:
            raise OverflowError(f"values from {array.min()} to {array.max()} do not fit uint32")
    return np.ascontiguousarray(array, np.uint32)


def pointer(array: NDArray[Any], c_type: str = "uint32_t") -> Any:
    """Points into a contiguous array, and keeps it alive."""
    return ffi.from_buffer(f"{c_type}[]", array)


def counted(values: Values) -> tuple[Any, int]:
    if isinstance(values, int):  # NumPy would take longer than the call that this is for.
        return ffi.new("uint32_t *", values), 1
    array = checked(values)
    return pointer(array), array.size


def exactly(values: ArrayLike, shape: tuple[int, ...], dtype: Any, name: str) -> NDArray[Any]:
    """Converts an array of which C will read a known amount."""
    array = checked(values) if dtype is np.uint32 else np.ascontiguousarray(values, dtype)
    if array.shape != shape:
        raise ValueError(f"{name} must have the shape {shape}, not {array.shape}")
    return array


def copied(values: Any, shape: tuple[int, ...]) -> Array:
    """Copies values that the library owns."""
    array = np.empty(shape, np.uint32)
    if array.size > 0:
        ffi.memmove(array, values, array.nbytes)
    return array


def copied_list(owner: Any, function: Any) -> Array:
    """Copies what a function lists of an object, which `owner` keeps alive meanwhile."""
    count = ffi.new("uint32_t *")
    return copied(function(owner, count), (count[0],))


def to_grid(values: ArrayLike) -> Any:
    array = checked(values)
    if array.ndim > 3:
        raise ValueError(f"a grid has up to 3 dimensions, not the shape {array.shape}")
    depth, height, width = (1, 1, *array.shape)[-3:]
    return create("grid", lib.wfc_grid_create, width, height, depth, pointer(array), ffi.NULL)
