"""One map and many queries."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from . import _daedal
from ._puzzle import Answer, Puzzle
from ._route import Route
from ._settings import Point, encode, given

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


class _RouterAnswer(Answer):
    """An answer that holds no copy of its map, and so has no picture."""

    def _repr_svg_(self) -> None:
        return None


class Router:
    """Finds routes on one map. Each query costs only what it explores.

    The map is a maze, a field, or rows of the cost of entering each square, in which 0, a
    negative number and ``inf`` are walls. Points are ``(x, y)``, so that square is ``costs[y][x]``.

    >>> router = Router([[1, 9, 1], [1, 1, 1]])
    >>> router.route((0, 0), (2, 0)).cost
    4.0

    With ``diagonal``, a diagonal move costs √2 times the square entered and cuts no corner.
    ``prepare`` studies a map whose open squares all cost the same, so that each route is then
    looked up. ``with_``, ``heuristic`` and ``weight`` choose another search, as in
    ``Puzzle.solve``; by default every route is a cheapest one.
    """

    def __init__(
        self,
        puzzle_or_costs: Puzzle | ArrayLike,
        diagonal: bool = False,
        prepare: bool = False,
        *,
        with_: str | None = None,
        heuristic: str | None = None,
        weight: float | None = None,
    ) -> None:
        if prepare and with_ not in (None, "prepared"):
            raise ValueError(f"prepare is a search of its own, so it cannot be used with {with_}")
        method = "prepared" if prepare else with_
        self._settings = given(diagonal=bool(diagonal), heuristic=heuristic, weight=weight)
        self._method = method
        options = encode({**self._settings, "with": method})
        self._puzzle: Puzzle | None = None
        if isinstance(puzzle_or_costs, Puzzle):
            self._puzzle = puzzle_or_costs
            self._native = _daedal.Router.of_puzzle(puzzle_or_costs._native, options)
        else:
            costs = _cost_array(puzzle_or_costs)
            self._native = _daedal.Router.of_costs(costs.tobytes(), costs.shape, options)
        self._native.prepare()
        self._needs_preparing = False

    @property
    def puzzle(self) -> Puzzle:
        """The map as it now is, to draw or to save."""
        if self._puzzle is None:
            self._puzzle = Puzzle(self._native.field())
        return self._puzzle

    def route(self, a: Point, b: Point | Sequence[Point]) -> Answer:
        """Searches from ``a`` to ``b``, or to the nearest of several points.

        The answer has a ``status``, and if that is ``solved``, a ``route`` and its ``cost``.
        """
        several: Any = b if len(b) == 0 or hasattr(b[0], "__len__") else [b]
        report, route = self._ready().route(_point(a), [_point(goal) for goal in several])
        answer = _RouterAnswer(json.loads(report))
        if route is not None:
            answer["route"] = Route(route)
        return answer

    def turning_points(self, a: Point, b: Point) -> Route | None:
        """A route as its two ends and the points at which it turns; ``None`` if there is none."""
        points = self._ready().turning_points(_point(a), _point(b))
        return None if points is None else Route(points)

    def costs(self, starts: ArrayLike, goals: ArrayLike) -> NDArray[np.float64]:
        """The cost from each start to its goal, or ``inf`` where there is no route; on all cores.

        The two are broadcast against each other, so one start serves for many goals, and
        ``costs(starts[:, None], goals)`` gives a table of every pair.
        """
        import numpy as np

        pairs = np.concatenate(np.broadcast_arrays(_points(starts), _points(goals)), axis=-1)
        costs = self._ready().costs(pairs.astype("<u8").tobytes())
        return np.frombuffer(costs, "<f8").reshape(pairs.shape[:-1])

    def distances(self, a: Point) -> NDArray[np.float64]:
        """The least cost from ``a`` to every square, as ``[y, x]``; ``inf`` where there is none."""
        import numpy as np

        costs, width = self._native.distances(_point(a))
        return np.frombuffer(costs, "<f8").reshape(-1, width)

    def set_cost(self, at: Point, cost: float) -> None:
        """Changes one square; ``inf`` makes it a wall. The puzzle or array given is not changed.

        A prepared map is prepared again, whole, at the next query.
        """
        self._native.set_cost(_point(at), cost)
        self._puzzle = None
        self._needs_preparing = self._method == "prepared"

    def _ready(self) -> _daedal.Router:
        """The native router, prepared here so that Ctrl-C is heard meanwhile."""
        if self._needs_preparing:
            self._native.prepare()
            self._needs_preparing = False
        return self._native

    def __reduce__(self) -> tuple[Callable[[Puzzle], Router], tuple[Puzzle]]:
        return partial(Router, with_=self._method, **self._settings), (self.puzzle,)


def _point(point: Sequence[int]) -> Point:
    if len(point) != 2:
        raise ValueError(f"a point is (x, y), not {point!r}")
    x = operator.index(point[0])
    y = operator.index(point[1])
    if not (0 <= x < 2**32 and 0 <= y < 2**32):
        raise ValueError(f"the point {x},{y} is off the board")
    return x, y


def _points(points: ArrayLike) -> NDArray[np.int64]:
    import numpy as np

    array = np.asarray(points)
    if array.shape == (0,):
        return np.empty((0, 2), np.int64)
    if array.shape[-1:] != (2,) or array.dtype.kind not in "iu":
        raise ValueError(f"points are pairs (x, y) of integers, not {array.dtype} {array.shape}")
    if (array < 0).any():
        raise ValueError("a point with a negative coordinate is off the board")
    return array.astype(np.int64)


def _cost_array(costs: ArrayLike) -> NDArray[np.floating[Any]]:
    import numpy as np

    array = np.ma.asanyarray(costs) if hasattr(costs, "mask") else np.asarray(costs)
    if array.dtype.kind == "b":
        raise ValueError(
            "True could be wall or floor; give costs, as in np.where(walls, np.inf, 1), "
            "or a puzzle from daedal.from_numpy"
        )
    if array.ndim != 2 or array.dtype.kind not in "iuf":
        raise ValueError(f"costs are rows of numbers, not {array.dtype} {array.shape}")
    numbers = array if array.dtype == "<f4" else array.astype("<f8", copy=False)
    # A masked square is a wall.
    return np.asarray(numbers.filled(np.inf) if hasattr(numbers, "filled") else numbers)
