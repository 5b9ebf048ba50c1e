"""Worlds: outputs without end, made piece by piece as they are asked for."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from types import TracebackType
from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from ._declarations import Heuristic, Lattice, Matching, Outcome, Simd
from ._native import Handle, allocator, call, create, ffi, lib, sized, thread_pool
from ._native import require, require_callable
from .arrays import Array, copied, counted, to_grid
from .errors import CallbackError
from .model import Model


class WorldStats(NamedTuple):
    block_size: int
    blocks: int
    split_blocks: int
    fallbacks: int
    work: int
    memory: int
    peak_memory: int


class _Weigher:
    """Calls the caller's function on any of the world's threads, and keeps what it raises."""

    def __init__(self, weigh: Callable[[int, int, int], Sequence[float]]) -> None:
        require_callable(weigh)
        inside: set[int] = set()
        raised: dict[int, BaseException] = {}

        def fill(_user: Any, x: int, y: int, z: int, factors: Any, count: int) -> int:
            inside.add(threading.get_ident())
            factors[0:count] = weigh(x, y, z)
            inside.discard(threading.get_ident())
            return 0

        def failed(_: type, exception: BaseException, traceback: TracebackType) -> None:
            inside.discard(threading.get_ident())
            raised[threading.get_ident()] = exception.with_traceback(traceback)

        self.inside = inside
        self.raised = raised
        self.callback = ffi.callback("wfc_weigh_fn", fill, error=1, onerror=failed)

    def failure(self) -> BaseException | None:
        """What failed this thread's call: its own exception, or else one of a worker's."""
        raised = self.raised.copy()
        return raised.get(threading.get_ident(), next(reversed(raised.values()), None))


class World(Handle):
    """An endless output. Threads may share it, but none may be using it during fix()."""

    def __init__(
        self,
        model: Model,
        seed: int = 0,
        *,
        height: int | None = None,
        depth: int | None = None,
        ground: bool = False,
        lattice: Lattice = Lattice.AUTO,
        heuristic: Heuristic = Heuristic.ENTROPY,
        matching: Matching = Matching.AUTO,
        simd: Simd = Simd.BEST,
        block_size: int | None = None,
        weighed_values: ArrayLike = (),
        weigh: Callable[[int, int, int], Sequence[float]] | None = None,
        weigh_version: int = 0,
        cache_size: int | None = None,
        threads: int = 1,
        memory_limit: int | None = None,
    ) -> None:
        """`weigh(x, y, z)` gives a factor for each of `weighed_values`.

        What it raises comes out of the call that needed it, which may be tried again.
        """
        values, count = counted(weighed_values)
        self._weigher = None if weigh is None else _Weigher(weigh)
        self._pool = thread_pool(threads)
        self._is_cubic = require(Model, model).lattice == Lattice.CUBIC
        self._users: list[bool] = []  # For each call under way, whether it changes the world.
        self._users_lock = threading.Lock()
        options = sized(
            "world_options",
            seed=seed,
            height=height or 0,
            depth=depth or 0,
            ground=ground,
            lattice=lattice,
            heuristic=heuristic,
            matching=matching,
            simd=simd,
            block_size=block_size or 0,
            weighed_values=values,
            weighed_count=count,
            weigh=self._weigher.callback if self._weigher else ffi.NULL,
            weigh_version=weigh_version,
            cache_size=cache_size or 0,
            workers=lib.wfc_thread_pool_workers(self._pool),
            allocator=allocator(memory_limit),
        )
        with self._use():
            super().__init__(create("world", lib.wfc_world_create, model._pointer, options))

    def read(self, x: int, y: int, width: int, height: int) -> Array:
        """Any window, with every layer if the model is 3D."""
        return self._window(lib.wfc_world_read, self._pointer, x, y, width, height)

    def request(self, x: int, y: int, width: int, height: int) -> "Request":
        """Asks for a window that is then made a little at a time."""
        with self._use():
            made = create("request", lib.wfc_request_create, self._pointer, x, y, width, height)
        return Request(made, self)

    def fix(self, x: int, y: int, map: ArrayLike, open: int = 0xFFFFFFFF) -> None:
        """Fixes a region, but for its cells that hold `open`, and joins the world to it."""
        with self._use(is_change=True):
            call(lib.wfc_world_fix, self._pointer, x, y, to_grid(map), open)

    @property
    def fingerprint(self) -> int:
        """A number to store with a saved game, for check()."""
        with self._use():
            return int(lib.wfc_world_fingerprint(self._pointer))

    def check(self, fingerprint: int) -> None:
        """Raises BadDataError unless this is the world that had the fingerprint."""
        with self._use():
            call(lib.wfc_world_check, self._pointer, fingerprint)

    def stats(self) -> WorldStats:
        stats = sized("world_statistics")
        with self._use():
            lib.wfc_world_stats(self._pointer, stats)
        return WorldStats(*(getattr(stats, name) for name in WorldStats._fields))

    @contextmanager
    def _use(self, is_change: bool = False) -> Iterator[None]:
        if self._weigher and threading.get_ident() in self._weigher.inside:
            raise RuntimeError("this World is in use by the call that ran its callback")
        with self._users_lock:
            if self._users and (is_change or self._users[0]):
                raise RuntimeError("fix() cannot overlap another use of the World")
            self._users.append(is_change)
        try:
            yield
        except CallbackError as failed:
            raise (self._weigher and self._weigher.failure()) or failed from None
        finally:
            with self._users_lock:
                self._users.pop()
                if self._weigher and not self._users:
                    self._weigher.raised.clear()

    def _window(self, function: Any, *arguments: Any) -> Array:
        with self._use():
            grid = create("grid", function, *arguments)
        shape = (lib.wfc_grid_depth(grid), lib.wfc_grid_height(grid), lib.wfc_grid_width(grid))
        return copied(lib.wfc_grid_values(grid), shape if self._is_cubic else shape[1:])


class Request(Handle):
    """A window in the making, from World.request()."""

    def __init__(self, pointer: Any, world: World) -> None:
        super().__init__(pointer)
        self._world = world

    def advance(self, budget: int) -> Outcome:
        """Works for a budget, as Solver.advance() does."""
        outcome = ffi.new("wfc_outcome *")
        with self._world._use():
            self._call(lib.wfc_request_advance, budget, outcome)
        return Outcome(outcome[0])

    @property
    def progress(self) -> float:
        return float(lib.wfc_request_progress(self._pointer))

    def result(self) -> Array:
        return self._alone(partial(self._world._window, lib.wfc_request_result))
