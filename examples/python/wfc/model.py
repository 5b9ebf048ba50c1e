"""Models: the states that a cell can take, how common each is, and which may touch."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, BinaryIO, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._declarations import NO_STATE, BreachKind, Lattice, Symmetry
from ._native import Handle, allocator, call, callback, create, decode, encode, ffi, lib, sized
from ._native import counted_by, listed, require, transform_callback
from .arrays import Array, copied, copied_list, exactly, pointer, to_grid
from .rules import Rules
from .space import Space


class Breach(NamedTuple):
    kind: BreachKind
    cell: int
    neighbor: int
    direction: int


class Model(Handle):
    """What a solver draws from, made by the static methods. Threads may share it."""

    @staticmethod
    def overlapping(
        *samples: ArrayLike,
        pattern_size: int = 3,
        symmetry: int = Symmetry.NONE,
        wrap: int = 0,
        lattice: Lattice = Lattice.AUTO,
        sample_weights: Sequence[float] | None = None,
        transform: Callable[[int, int], int] | None = None,
    ) -> "Model":
        """Learns the samples' patterns, so that every window of an output is one of them."""
        options = _learning(len(samples), symmetry, wrap, lattice, sample_weights, transform)
        return _learn(lib.wfc_model_create_overlapping, samples, pattern_size, options)

    @staticmethod
    def adjacent(
        *samples: ArrayLike,
        symmetry: int = Symmetry.NONE,
        wrap: int = 0,
        lattice: Lattice = Lattice.AUTO,
        sample_weights: Sequence[float] | None = None,
        transform: Callable[[int, int], int] | None = None,
    ) -> "Model":
        """Learns which values touch in each direction, and how often each occurs."""
        options = _learning(len(samples), symmetry, wrap, lattice, sample_weights, transform)
        return _learn(lib.wfc_model_create_adjacent, samples, options)

    @staticmethod
    def tiled(rules: Rules, subset: str | None = None) -> "Model":
        """Makes a model whose states are the variants of tiles."""

        def make(tiles: Any) -> Any:
            return create("model", lib.wfc_model_create_tiled, tiles, encode(subset), ffi.NULL)

        return Model(require(Rules, rules)._alone(make))

    @staticmethod
    def load(file: BinaryIO, *, memory_limit: int | None = None) -> "Model":
        """Reads what save() wrote, and no more of the file."""

        def read(buffer: Any, size: int) -> int:
            data = file.read(size)
            ffi.buffer(buffer, size)[:len(data)] = data
            return len(data)

        reader = callback("read", read, lambda *_: -1)
        return Model(create("model", lib.wfc_model_load, reader, ffi.NULL, allocator(memory_limit)))

    @staticmethod
    def from_bytes(data: bytes, *, memory_limit: int | None = None) -> "Model":
        return Model.load(io.BytesIO(data), memory_limit=memory_limit)

    def save(self, file: BinaryIO) -> None:
        """Writes bytes that every language, platform and later release can load."""

        def write(buffer: Any, size: int) -> int:
            file.write(ffi.buffer(buffer, size)[:])
            return 0

        call(lib.wfc_model_save, self._pointer, callback("write", write, lambda *_: -1), ffi.NULL)

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        self.save(file)
        return file.getvalue()

    def __reduce__(self) -> tuple[Callable[[bytes], "Model"], tuple[bytes]]:
        return Model.from_bytes, (self.to_bytes(),)

    @property
    def state_count(self) -> int:
        return int(lib.wfc_model_state_count(self._pointer))

    @property
    def lattice(self) -> Lattice:
        return Lattice(lib.wfc_model_lattice(self._pointer))

    @property
    def axis_count(self) -> int:
        return int(lib.wfc_model_axis_count(self._pointer))

    @property
    def pattern_size(self) -> int:
        return int(lib.wfc_model_pattern_size(self._pointer))

    def values(self) -> Array:
        """Each value that an output can hold, in rising order."""
        return copied_list(self._pointer, lib.wfc_model_values)

    def state_values(self, state: int) -> Array:
        """A state's pattern. It is a single value unless the model is overlapping."""
        model = self._pointer
        values = lib.wfc_model_state_values(model, state)
        if not values:
            raise IndexError(f"the model has no state {state}")
        return copied(values, self._state_shape)

    def state_weight(self, state: int) -> int:
        return int(lib.wfc_model_state_weight(self._pointer, state))

    def state_tile(self, state: int) -> tuple[str, int] | None:
        """The name and variant of a tiled model's state."""
        model, variant = self._pointer, ffi.new("uint32_t *")
        name = decode(lib.wfc_model_state_tile(model, state, variant))
        return None if name is None else (name, variant[0])

    def state_neighbors(self, state: int, direction: int) -> list[int]:
        fill = partial(lib.wfc_model_state_neighbors, self._pointer, state, direction)
        return list(listed("uint32_t", fill))

    def allows(self, state: int, direction: int, neighbor: int) -> bool:
        return bool(lib.wfc_model_allows(self._pointer, state, direction, neighbor))

    def transform_directions(self, directions: int, transform: int) -> int:
        """Turns or mirrors a set of directions, one bit each, such as a tile's exits."""
        return int(lib.wfc_model_transform_directions(self._pointer, directions, transform))

    def find_state(self, values: ArrayLike) -> int | None:
        box = exactly(np.reshape(values, self._state_shape), self._state_shape, np.uint32, "values")
        return _found(lib.wfc_model_find_state(self._pointer, pointer(box)))

    def find_tile(self, tile: str, variant: int = 0) -> int | None:
        return _found(lib.wfc_model_find_tile(self._pointer, encode(tile), variant))

    def find_endless(self, directions: int = 2**64 - 1) -> list[int]:
        """The states from which an output can go on without end in directions, one bit each."""
        is_endless = np.empty(self.state_count, np.uint8)
        lib.wfc_model_find_endless(self._pointer, directions, pointer(is_endless, "uint8_t"))
        return list(map(int, np.flatnonzero(is_endless)))

    def check_map(self, space: Space, map: ArrayLike) -> list[Breach]:
        """Where a map breaks the model's rules."""
        subjects = (self._pointer, require(Space, space)._pointer, to_grid(map))
        found = listed("wfc_breach", counted_by(partial(call, lib.wfc_model_check_map, *subjects)))
        return [Breach(BreachKind(it.kind), it.cell, it.neighbor, it.direction) for it in found]

    @property
    def _state_shape(self) -> tuple[int, ...]:
        return (self.pattern_size,) * (3 if self.lattice == Lattice.CUBIC else 2)


def _found(state: int) -> int | None:
    return None if state == NO_STATE else state


def _learning(
    sample_count: int,
    symmetry: int,
    wrap: int,
    lattice: Lattice,
    sample_weights: Sequence[float] | None,
    transform: Callable[[int, int], int] | None,
) -> Any:
    factors = ffi.NULL
    if sample_weights is not None:
        weights = exactly(sample_weights, (sample_count,), np.float64, "sample_weights")
        factors = pointer(weights, "double")
    return sized(
        "learn_options",
        symmetry=symmetry,
        wrap=wrap,
        lattice=lattice,
        sample_weights=factors,
        transform=transform_callback(transform),
    )


def _learn(function: Any, samples: Sequence[ArrayLike], *arguments: Any) -> Model:
    grids = [to_grid(sample) for sample in samples]
    return Model(create("model", function, grids, len(grids), *arguments))
