"""Solvers: one run of a model over a space, and control over its output."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._declarations import NO_CELL, CauseKind, Heuristic, Matching, Outcome, Side, Simd
from ._native import Handle, allocator, callback, create, decode, ffi, lib, sized
from ._native import listed, thread_pool, transform_callback
from .arrays import Array, Values, checked, copied, counted, exactly, pointer, to_grid
from .model import Model
from .space import Space

# The work between two chances for Python to handle a signal: about a tenth of a second.
_RUN_BUDGET = 1 << 22


class SolverStats(NamedTuple):
    simd: int
    decisions: int
    contradictions: int
    repairs: int
    work: int
    peak_memory: int


class Cause(NamedTuple):
    kind: CauseKind
    which: int  # The pinned cell, the Side, or how many constraints were added before this one.


class Inspection(Handle):
    """What a rule may do while it is called. `cells` are those that may have changed."""

    def __init__(self, solver: Any, cells: Array) -> None:
        super().__init__(solver)
        self.cells = cells

    def possibilities(self, cell: int) -> dict[int, float]:
        with self._alone() as solver:
            return _possibilities(solver, cell)

    def forbid(self, cell: int, value: int) -> None:
        """Takes a value from a cell, for as long as the choices so far stand."""
        with self._alone() as solver:
            lib.wfc_solver_forbid(solver, cell, value)


class Solver(Handle):
    """One run. Other threads may only call cancel() and read `progress` while it is in use."""

    def __init__(
        self,
        model: Model,
        space: Space,
        seed: int = 0,
        *,
        heuristic: Heuristic = Heuristic.ENTROPY,
        matching: Matching = Matching.AUTO,
        ground: bool = False,
        effort_limit: int | None = None,
        track_changes: bool = False,
        propagate_fully: bool = False,
        simd: Simd = Simd.BEST,
        threads: int = 1,
        memory_limit: int | None = None,
    ) -> None:
        """`threads=0` means one per core. The output never depends on their number."""
        self._pool = thread_pool(threads)
        options = sized(
            "solver_options",
            seed=seed,
            heuristic=heuristic,
            matching=matching,
            ground=ground,
            effort_limit=effort_limit or 0,
            track_changes=track_changes,
            propagate_fully=propagate_fully,
            simd=simd,
            workers=lib.wfc_thread_pool_workers(self._pool),
            allocator=allocator(memory_limit),
        )
        super().__init__(
            create("solver", lib.wfc_solver_create, model._pointer, space._pointer, options)
        )
        self._shape = space.shape
        self._rules: tuple[Any, ...] = ()

    def reset(self, seed: int) -> None:
        """Begins a new run, with the same pins and constraints."""
        with self._alone() as solver:
            lib.wfc_solver_reset(solver, seed)

    def run(self) -> Outcome:
        """Runs to the end. After a KeyboardInterrupt the run can go on."""
        while (outcome := self.advance(_RUN_BUDGET)) == Outcome.IN_PROGRESS:
            pass
        return outcome

    def advance(self, budget: int) -> Outcome:
        """Runs for a budget of work, whose unit takes some tens of nanoseconds."""
        return self._work(lib.wfc_solver_advance, budget)

    def step(self) -> Outcome:
        """Runs until one more cell has been collapsed."""
        return self._work(lib.wfc_solver_step)

    def solve(self) -> Array:
        """Runs to the end and gives the result."""
        self.run()
        return self.result()

    def result(self) -> Array:
        """The output. If there is none, NotSolvedError says why."""
        with self._alone() as solver:
            grid = create("grid", lib.wfc_solver_result, solver)
        return copied(lib.wfc_grid_values(grid), self._shape)

    def cancel(self) -> None:
        lib.wfc_solver_cancel(self._pointer)

    @property
    def progress(self) -> float:
        return float(lib.wfc_solver_progress(self._pointer))

    def explain(self) -> str:
        """Where the run stands, and for one that failed, where and why."""
        with self._alone() as solver:
            return decode(lib.wfc_solver_explain(solver)) or ""

    def stats(self) -> SolverStats:
        stats = sized("solver_statistics")
        with self._alone() as solver:
            lib.wfc_solver_stats(solver, stats)
        return SolverStats(*(getattr(stats, name) for name in SolverStats._fields))

    def changes(self) -> Array:
        """The cells that the last call to run the solver changed. It needs `track_changes`."""
        count = ffi.new("uint32_t *")
        with self._alone() as solver:
            return copied(lib.wfc_solver_changes(solver, count), (count[0],))

    def possibilities(self, cell: int) -> dict[int, float]:
        """The values that a cell can still take, each with its share of the weight."""
        with self._alone() as solver:
            return _possibilities(solver, cell)

    def preview(self) -> Array:
        """Each cell as the weighted mean of the colours that it can still take."""
        return self._survey(lib.wfc_solver_preview, np.uint32, "uint32_t")

    def entropy(self) -> NDArray[np.float32]:
        """How undecided each cell is, in bits."""
        return self._survey(lib.wfc_solver_entropy, np.float32, "float")

    def clone(self) -> "Solver":
        """A copy that goes on exactly as this one would."""
        twin = object.__new__(type(self))
        with self._alone() as solver:
            vars(twin).update(vars(self))
            Handle.__init__(twin, create("solver", lib.wfc_solver_clone, solver))
        return twin

    __copy__ = clone

    def pin(self, cell: int, values: Values) -> None:
        """Limits a cell, whose index Space.cell() gives, to one value or several."""
        self._call(lib.wfc_solver_pin, cell, *counted(values))

    def unpin(self, cell: int) -> None:
        with self._alone() as solver:
            lib.wfc_solver_unpin(solver, cell)

    def pin_grid(self, drawn: ArrayLike, open_value: int) -> None:
        """Pins every cell to what a partly drawn map has there, unless that is `open_value`."""
        self._call(lib.wfc_solver_pin_grid, to_grid(drawn), open_value)

    def pin_border(self, values: Values, sides: int = Side.ALL) -> None:
        self._call(lib.wfc_solver_pin_border, sides, *counted(values))

    def erase(
        self, x: int, y: int, width: int, height: int, *, seed: int, z: int = 0, depth: int = 1
    ) -> None:
        """Erases a box of a solved output, for the next run to solve again."""
        self._call(lib.wfc_solver_erase, [(x, y, z, width, height, depth)], seed)

    def weigh(self, values: Values, factor: ArrayLike) -> None:
        """Makes values more or less common, by one factor or an array of one per cell."""
        if np.ndim(factor) == 0:
            self._call(lib.wfc_solver_weigh, *counted(values), factor, ffi.NULL)
        else:
            factors = exactly(factor, self._shape, np.float32, "factor")
            self._call(lib.wfc_solver_weigh, *counted(values), 1, pointer(factors, "float"))

    def connect(
        self,
        values: Values,
        *,
        cells: Values = (),
        no_loops: bool = False,
        exits: ArrayLike | None = None,
    ) -> None:
        """Makes the cells with these values one region, or a path between `cells`."""
        ways = ffi.NULL
        if exits is not None:
            ways = pointer(exactly(exits, checked(values).shape, np.uint32, "exits"))
        ends, count = counted(cells)
        options = sized(
            "connect_options", no_loops=no_loops, cells=ends, cell_count=count, exits=ways
        )
        self._call(lib.wfc_solver_connect, *counted(values), options)

    def limit_amount(self, values: Values, *, least: int = 0, most: int = 0xFFFFFFFF) -> None:
        self._call(lib.wfc_solver_limit_amount, *counted(values), least, most)

    def keep_apart(self, values: Values, distance: int) -> None:
        self._call(lib.wfc_solver_keep_apart, *counted(values), distance)

    def limit_run(self, values: Values, longest: int) -> None:
        self._call(lib.wfc_solver_limit_run, *counted(values), longest)

    def mirror(self, axis: int = 0, transform: Callable[[int, int], int] | None = None) -> None:
        """Makes the output its own mirror image in x (0) or y (1)."""
        self._call(lib.wfc_solver_mirror, axis, transform_callback(transform), ffi.NULL)

    def add_constraint(self, rule: Callable[[Inspection], int | None]) -> None:
        """Adds a rule that returns None, or a changed cell near which it is broken.

        If it raises, the run is cancelled and the call that ran it raises the same.
        """

        def check(solver: Any, cells: Any, count: int) -> int:
            with Inspection(solver, copied(cells, (count,))) as inspection:
                broken = rule(inspection)
            if isinstance(broken, bool | np.bool_):
                raise TypeError("a rule returns None or a cell, not a bool")
            return NO_CELL if broken is None else broken

        def cancel(solver: Any, *_: Any) -> int:
            lib.wfc_solver_cancel(solver)
            return NO_CELL

        checker = callback("constraint", check, cancel)
        self._rules += (checker,)
        self._call(lib.wfc_solver_add_constraint, checker, ffi.NULL)

    def blame(self) -> list[Cause]:
        """For an unsatisfiable run, a few pins and constraints that are so by themselves."""

        def fill(causes: Any, capacity: int) -> int:
            count = ffi.new("uint32_t *")
            self._call(lib.wfc_solver_blame, causes, capacity, count)
            return int(count[0])

        return [Cause(CauseKind(each.kind), each.index) for each in listed("wfc_cause", fill)]

    def _work(self, function: Any, *arguments: Any) -> Outcome:
        outcome = ffi.new("wfc_outcome *")
        self._call(function, *arguments, outcome)
        return Outcome(outcome[0])

    def _survey(self, function: Any, dtype: Any, c_type: str) -> NDArray[Any]:
        cells = np.empty(self._shape, dtype)
        with self._alone() as solver:
            function(solver, 0, cells.size, pointer(cells, c_type))
        return cells


def _possibilities(solver: Any, cell: int) -> dict[int, float]:
    found = listed("wfc_possibility", partial(lib.wfc_solver_possibilities, solver, cell))
    return {each.value: each.share for each in found}
