"""Wave Function Collapse: NumPy arrays in and out of libwfc."""

from ._declarations import (
    ALL_VARIANTS, BreachKind, CauseKind, Direction, Heuristic, Lattice, Matching, Outcome,
    PairFlags, Side, Simd, SocketFit, Symmetry, TileLevel, TileShape, Wrap,
)
from ._native import version
from .arrays import pack_colors, unpack_colors
from .errors import (
    BadArgumentError, BadDataError, Error, NotSolvedError, OutOfMemoryError, OverLimitError,
)
from .model import Breach, Model
from .rules import Rules
from .solver import Cause, Inspection, Solver, SolverStats
from .space import Space
from .world import Request, World, WorldStats

__all__ = [
    "ALL_VARIANTS", "BadArgumentError", "BadDataError", "Breach", "BreachKind", "Cause",
    "CauseKind", "Direction", "Error", "Heuristic", "Inspection", "Lattice", "Matching", "Model",
    "NotSolvedError", "OutOfMemoryError", "Outcome", "OverLimitError", "PairFlags", "Request",
    "Rules", "Side", "Simd", "SocketFit", "Solver", "SolverStats", "Space", "Symmetry", "TileLevel",
    "TileShape", "World", "WorldStats", "Wrap", "pack_colors", "unpack_colors", "version",
]
