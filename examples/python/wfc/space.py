"""Spaces: which cells an output has, and which of them touch."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._declarations import Lattice
from ._native import Handle, create, ffi, lib, sized
from .arrays import checked, exactly, pointer


class Space(Handle):
    """Made by Space.grid() or Space.graph()."""

    def __init__(self, pointer: Any, shape: tuple[int, ...]) -> None:
        super().__init__(pointer)
        self._shape = shape

    @property
    def shape(self) -> tuple[int, ...]:
        """That of the arrays that fill it."""
        return self._shape

    @staticmethod
    def grid(
        width: int,
        height: int,
        depth: int | None = None,
        *,
        lattice: Lattice = Lattice.AUTO,
        wrap: int = 0,
        mask: ArrayLike | None = None,
    ) -> "Space":
        """A square, cubic or hexagonal space. Cells exist only where `mask` is true."""
        shape = (height, width) if depth is None else (depth, height, width)
        exists = ffi.NULL
        if mask is not None:
            exists = pointer(exactly(mask, shape, np.bool_, "mask"), "uint8_t")
        options = sized("space_options", lattice=lattice, wrap=wrap, mask=exists)
        size = (width, height, 1 if depth is None else depth)
        return Space(create("space", lib.wfc_space_create_grid, *size, options), shape)

    @staticmethod
    def graph(cell_count: int, edges: ArrayLike) -> "Space":
        """Any cells. Each edge is (from, to, axis): `to` lies forward of `from` along the axis."""
        rows = checked(edges)
        if rows.size > 0 and rows.shape[1:] != (3,):
            raise ValueError(f"edges must be rows of (from, to, axis), not the shape {rows.shape}")
        arguments = (cell_count, pointer(rows, "wfc_edge"), rows.size // 3, ffi.NULL)
        return Space(create("space", lib.wfc_space_create_graph, *arguments), (cell_count,))

    def cell(self, x: int, y: int = 0, z: int = 0) -> int:
        """The index of a cell, which is also its place in `result.flat`."""
        depth, height, width = (1, 1, *self.shape)[-3:]
        if not (0 <= x < width and 0 <= y < height and 0 <= z < depth):
            raise IndexError(f"({x}, {y}, {z}) is outside {width}x{height}x{depth}")
        return x + width * (y + height * z)
