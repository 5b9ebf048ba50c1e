"""Rules: a tile set while it is put together."""

from numpy.typing import ArrayLike

from ._declarations import ALL_VARIANTS, Lattice, SocketFit
from ._native import Handle, create, decode, encode, ffi, lib, sized
from .arrays import counted, to_grid


class Rules(Handle):
    """Tiles, with the sockets and pairs that say which may touch. Model.tiled() takes it."""

    def __init__(self, lattice: Lattice = Lattice.AUTO, *, axis_count: int = 0) -> None:
        options = sized("rules_options", lattice=lattice, axis_count=axis_count)
        super().__init__(create("rules", lib.wfc_rules_create, options))

    def add_tile(
        self,
        name: str,
        weight: float = 1,
        *,
        shape: int = 0,
        transforms: int = 0,
        levels: int = 0,
        values: ArrayLike | None = None,
    ) -> None:
        """Adds a tile. `shape` is a TileShape, and `values[k]` the value of variant k."""
        given, count = (ffi.NULL, 0) if values is None else counted(values)
        options = sized(
            "tile_options",
            shape=shape,
            transforms=transforms,
            levels=levels,
            values=given,
            value_count=count,
        )
        self._call(lib.wfc_rules_add_tile, encode(name), weight, options)

    def find_variant(self, tile: str, transform: int = 0) -> tuple[int, int]:
        """The variant that a transform makes of a tile, and its value."""
        found = ffi.new("uint32_t[2]")
        self._call(lib.wfc_rules_find_variant, encode(tile), transform, found, found + 1)
        return found[0], found[1]

    def transform(self, value: int, transform: int) -> int:
        """The value of a variant after a transform. Solver.mirror() can take this method."""
        return int(self._alone(lib.wfc_rules_transform, value, transform))

    def add_pair(
        self,
        tile: str,
        direction: int,
        neighbor: str,
        *,
        variant: int = ALL_VARIANTS,
        neighbor_variant: int = ALL_VARIANTS,
        flags: int = 0,
    ) -> None:
        """Lets `neighbor` lie in a direction from `tile`, or as PairFlags say."""
        pair = (encode(tile), variant, direction, encode(neighbor), neighbor_variant)
        self._call(lib.wfc_rules_add_pair, *pair, flags)

    def set_socket(
        self, tile: str, direction: int, socket: str, fit: int = SocketFit.SYMMETRIC
    ) -> None:
        """Puts a socket on a face of a tile."""
        self._call(lib.wfc_rules_set_socket, encode(tile), direction, encode(socket), fit)

    def set_edges(self, tile: str, picture: ArrayLike, *, variant: int = ALL_VARIANTS) -> None:
        """Makes a socket of each edge of the tile's picture."""
        self._call(lib.wfc_rules_set_edges, encode(tile), variant, to_grid(picture))

    def socket_name(self, value: int, direction: int) -> str | None:
        """The socket on a face of the variant that has a value."""
        return self._alone(lambda rules: decode(lib.wfc_rules_socket_name(rules, value, direction)))

    def add_to_subset(self, subset: str, *tiles: str) -> None:
        for tile in tiles:
            self._call(lib.wfc_rules_add_to_subset, encode(subset), encode(tile))
