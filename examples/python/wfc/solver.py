"""Solvers: one run of a model over a space, and control over its output."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._declarations import NO_CELL, CauseKind, Heuristic, Matching, Outcome, Side, Simd
from ._native import Handle, allocator, callback, create, decode, ffi, lib, sized
from ._native import counted_by, listed, require, require_callable, thread_pool, transform_callback
from .arrays import Array, Values, checked, copied, copied_list, counted, exactly, pointer, to_grid
from .model import Model
from .space import Space

# The work between two chances for Python to handle a signal: about a tenth of a second.
_RUN_BUDGET = 1 << 22

_OUTCOMES = {outcome.value: outcome for outcome in Outcome}  # Much faster than Outcome().


class SolverStats(NamedTuple):
    simd: Simd
    decisions: int
    contradictions: int
    repairs: int
    work: int
    peak_memory: int


@dataclass(frozen=True)
class Cause:
    kind: CauseKind
    index: int  # The pinned cell, the Side, or how many constraints were added before this one.


class Inspection(Handle):
    """What a rule may do while it is called. `cells` are those that may have changed."""

    def __init__(self, solver: Any, cells: Array) -> None:
        super().__init__(solver)
        self.cells = cells

    def possibilities(self, cell: int) -> dict[int, float]:
        return self._alone(_possibilities, cell)

    def forbid(self, cell: int, value: int) -> None:
        """Takes a value from a cell, for as long as the choices so far stand."""
        self._alone(lib.wfc_solver_forbid, cell, value)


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
        subjects = (require(Model, model)._pointer, require(Space, space)._pointer)
        super().__init__(create("solver", lib.wfc_solver_create, *subjects, options))
        self._shape = space.shape
        self._rules: tuple[Any, ...] = ()

    def reset(self, seed: int) -> None:
        """Begins a new run, with the same pins and constraints."""
        self._alone(lib.wfc_solver_reset, seed)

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
        grid = self._alone(partial(create, "grid", lib.wfc_solver_result))
        return copied(lib.wfc_grid_values(grid), self._shape)

    def cancel(self) -> None:
        lib.wfc_solver_cancel(self._pointer)

    @property
    def progress(self) -> float:
        return float(lib.wfc_solver_progress(self._pointer))

    def explain(self) -> str:
        """Where the run stands, and for one that failed, where and why."""
        return self._alone(lambda solver: decode(lib.wfc_solver_explain(solver))) or ""

    def stats(self) -> SolverStats:
        stats = sized("solver_statistics")
        self._alone(lib.wfc_solver_stats, stats)
        figures = (getattr(stats, name) for name in SolverStats._fields[1:])
        return SolverStats(Simd(stats.simd), *figures)

    def changes(self) -> Array:
        """The cells that the last call to run the solver changed. It needs `track_changes`."""
        return self._alone(copied_list, lib.wfc_solver_changes)

    def possibilities(self, cell: int) -> dict[int, float]:
        """The values that a cell can still take, each with its share of the weight."""
        return self._alone(_possibilities, cell)

    def preview(self, first_cell: int = 0, count: int | None = None) -> Array:
        """Each cell as the weighted mean of the colours that it can still take.

        A range of cells comes as a flat array.
        """
        return self._survey(lib.wfc_solver_preview, np.uint32, "uint32_t", first_cell, count)

    def entropy(self, first_cell: int = 0, count: int | None = None) -> NDArray[np.float32]:
        """How undecided each cell is, in bits. It takes a range as preview() does."""
        return self._survey(lib.wfc_solver_entropy, np.float32, "float", first_cell, count)

    def clone(self) -> "Solver":
        """A copy that goes on exactly as this one would."""
        twin = object.__new__(type(self))

        def fill(solver: Any) -> None:
            vars(twin).update(vars(self))
            Handle.__init__(twin, create("solver", lib.wfc_solver_clone, solver))

        self._alone(fill)
        return twin

    __copy__ = clone

    def pin(self, cell: int, values: Values) -> None:
        """Limits a cell, whose index Space.cell() gives, to one value or several."""
        self._call(lib.wfc_solver_pin, cell, *counted(values))

    def unpin(self, cell: int) -> None:
        self._alone(lib.wfc_solver_unpin, cell)

    def pin_grid(self, map: ArrayLike, open: int) -> None:
        """Pins every cell to what a partly drawn map has there, unless that is `open`."""
        self._call(lib.wfc_solver_pin_grid, to_grid(map), open)

    def pin_border(self, values: Values, sides: int = Side.ALL) -> None:
        self._call(lib.wfc_solver_pin_border, sides, *counted(values))

    def erase(
        self, x: int, y: int, width: int, height: int, *, seed: int, z: int = 0, depth: int = 1
    ) -> None:
        """Erases a box of a solved output, for the next run to solve again."""
        self._call(lib.wfc_solver_erase, [(x, y, z, width, height, depth)], seed)

    def weigh(
        self, values: Values, factor: float = 1, cell_factors: ArrayLike | None = None
    ) -> None:
        """Makes values more or less common, everywhere and by an array of one factor per cell."""
        factors = ffi.NULL
        if cell_factors is not None:
            each = exactly(cell_factors, self._shape, np.float32, "cell_factors")
            factors = pointer(each, "float")
        self._call(lib.wfc_solver_weigh, *counted(values), factor, factors)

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

    def limit_amount(self, values: Values, least: int = 0, most: int = 0xFFFFFFFF) -> None:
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

        require_callable(rule)
        checker = callback("constraint", check, cancel)
        self._rules += (checker,)
        self._call(lib.wfc_solver_add_constraint, checker, ffi.NULL)

    def blame(self) -> list[Cause]:
        """For an unsatisfiable run, a few pins and constraints that are so by themselves."""
        found = listed("wfc_cause", counted_by(partial(self._call, lib.wfc_solver_blame)))
        return [Cause(CauseKind(each.kind), each.index) for each in found]

    def _work(self, function: Any, *arguments: Any) -> Outcome:
        outcome = ffi.new("wfc_outcome *")
        self._call(function, *arguments, outcome)
        return _OUTCOMES[outcome[0]]

    def _survey(
        self, function: Any, dtype: Any, c_type: str, first: int, count: int | None
    ) -> NDArray[Any]:
        total = prod(self._shape)
        end = total if count is None else first + count
        if not 0 <= first <= end <= total:
            raise IndexError(f"the cells from {first} to {end} are not among {total}")
        cells = np.empty(self._shape if (first, count) == (0, None) else end - first, dtype)
        self._alone(function, first, cells.size, pointer(cells, c_type))
        return cells


def _possibilities(solver: Any, cell: int) -> dict[int, float]:
    found = listed("wfc_possibility", partial(lib.wfc_solver_possibilities, solver, cell))
    return {each.value: each.share for each in found}
