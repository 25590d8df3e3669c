"""Routes, which may have millions of points."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, overload

from ._settings import Point

if TYPE_CHECKING:
    from numpy.typing import NDArray

_POINT = struct.Struct("<II")


# Stored pickles name this class, so its name, module and field stay.
class Route(Sequence[Point]):
    """Points ``(x, y)``, packed in eight bytes each. It equals a list of the same points."""

    def __init__(self, packed: bytes) -> None:
        self._packed = packed

    def __len__(self) -> int:
        return len(self._packed) // _POINT.size

    @overload
    def __getitem__(self, index: int) -> Point: ...
    @overload
    def __getitem__(self, index: slice) -> list[Point]: ...
    def __getitem__(self, index: int | slice) -> Point | list[Point]:
        places = range(0, len(self._packed), _POINT.size)
        if isinstance(index, slice):
            return [_POINT.unpack_from(self._packed, place) for place in places[index]]
        return _POINT.unpack_from(self._packed, places[index])

    def __iter__(self) -> Iterator[Point]:
        return _POINT.iter_unpack(self._packed)

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Route | list) else NotImplemented

    def __repr__(self) -> str:
        return repr(list(self))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        import numpy as np

        return np.frombuffer(self._packed, "<u4").reshape(-1, 2).astype(dtype or np.int64)
