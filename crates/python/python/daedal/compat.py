"""py_maze's library calls: ``import daedal.compat as py_maze``.

A grid is a list of rows of booleans, true for wall, indexed ``grid[y][x]``. A position is
``(x, y)``, and a path is a list of positions. py_maze's game classes, and its calls that take a
Python random generator, are not offered.
"""

from __future__ import annotations

import enum
import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import IO, Any, Final

from . import _daedal
from ._make import maze
from ._puzzle import Puzzle
from ._settings import Path, Point, Seed

__all__ = [
    "ALGORITHMS",
    "UNSEARCHED",
    "MazeGenerator",
    "SaveFileError",
    "dead_ends",
    "difficulty_score",
    "find_entrance",
    "find_exit",
    "junctions",
    "longest_corridor",
    "maze_lines",
    "maze_stats",
    "read_save",
    "solution_overlay",
    "solution_share",
    "solve_maze",
    "write_save",
]

Grid = Sequence[Sequence[bool]]
Overlays = Iterable[tuple[str, Iterable[Point]]]


class SaveFileError(ValueError):
    """A file is no py_maze save."""


class _Unsearched(enum.Enum):
    UNSEARCHED = enum.auto()


#: Tells ``maze_stats`` to find the route itself.
UNSEARCHED: Final = _Unsearched.UNSEARCHED


def _carve(algorithm: str, width: int, height: int, seed: Seed | None = None) -> list[list[bool]]:
    return _rows(maze(width, height, seed=seed, algorithm=algorithm)._native)


#: py_maze's carvers, each a function of a width, a height and a seed.
ALGORITHMS: Final[dict[str, Callable[..., list[list[bool]]]]] = {
    name: partial(_carve, name) for name in ("backtracker", "prim", "division")
}


class MazeGenerator:
    """Makes the maze that py_maze makes of this size, seed and algorithm."""

    def __init__(
        self,
        width: int = 9,
        height: int = 11,
        seed: Seed | None = None,
        algorithm: str = "backtracker",
    ) -> None:
        if algorithm not in ALGORITHMS:
            raise ValueError(
                f"unknown algorithm {algorithm!r}; choose from {', '.join(ALGORITHMS)}"
            )
        self.width, self.height, self.seed, self.algorithm = width, height, seed, algorithm

    def generate(self) -> list[list[bool]]:
        return ALGORITHMS[self.algorithm](self.width, self.height, self.seed)


def find_entrance(grid: Grid) -> Point:
    """The top open position of column 1."""
    return next(((1, y) for y, row in enumerate(grid) if not row[1]), (1, 0))


def find_exit(grid: Grid) -> Point:
    """The bottom open position of the last column but one."""
    x, rows = len(grid[0]) - 2, range(len(grid) - 1, -1, -1)
    return next(((x, y) for y in rows if not grid[y][x]), (x, rows[0]))


def solve_maze(
    grid: Grid, start: Point | None = None, end: Point | None = None
) -> list[Point] | None:
    """A shortest path with both its ends, or ``None``."""
    start = find_entrance(grid) if start is None else start
    end = find_exit(grid) if end is None else end
    if not all(
        0 <= y < len(grid) and 0 <= x < len(grid[y]) and not grid[y][x] for x, y in (start, end)
    ):
        return None
    field = Puzzle(_daedal.from_squares(*_squares(grid), "field"))
    route = field.solve("bfs", from_=start, to=end)["route"]
    return None if route is None else list(route)


def maze_stats(
    grid: Grid,
    path: Sequence[Point] | _Unsearched | None = UNSEARCHED,
    dead_ends_before: int | None = None,
) -> dict[str, Any]:
    """The nine measures. A path is believed, and so is ``None``: that there is none."""
    route = solve_maze(grid) if path is UNSEARCHED else path
    stats = dict(json.loads(_daedal.grid_stats(*_squares(grid), _positions(route or ()))))
    if dead_ends_before is not None:
        stats["dead_ends_opened"] = dead_ends_before - stats["dead_ends"]
    return stats


def dead_ends(grid: Grid) -> Iterator[Point]:
    """The open positions off the border that have one open neighbour, in reading order."""
    return iter(_daedal.forks(*_squares(grid))[0])


def junctions(grid: Grid) -> Iterator[Point]:
    """The open positions that have three or four open neighbours, in reading order."""
    return iter(_daedal.forks(*_squares(grid))[1])


def longest_corridor(grid: Grid) -> int:
    """The most open positions in a straight line."""
    return int(maze_stats(grid, None)["longest_corridor"])


def solution_share(path: Sequence[Point] | None, open_count: int) -> float | None:
    """The share of the open positions that lie on the path."""
    return len(path) / open_count if path and open_count else None


def difficulty_score(
    open_count: int, junctions_count: int, path: Sequence[Point] | None
) -> int | None:
    """The score from 0 to 100."""
    if not path or not open_count:
        return None
    return _daedal.difficulty_score(open_count, junctions_count, _positions(path))


def solution_overlay(path: Iterable[Point] | None) -> list[tuple[str, set[Point]]]:
    """The ``overlays`` that mark a path with ``.``."""
    return [(".", set(_positions(path)))] if path else []


def maze_lines(grid: Grid, overlays: Overlays | None = None) -> list[str]:
    """The picture's rows. Each overlay is a mark and its positions; the first one shows."""
    marks = {at: mark for mark, places in reversed(list(overlays or ())) for at in places}
    return [
        "".join(marks.get((x, y), "*" if wall else " ") for x, wall in enumerate(row))
        for y, row in enumerate(grid)
    ]


def write_save(
    file: Path | IO[str],
    grid: Grid,
    collectibles: Iterable[Point] | None = (),
    seed: Seed | None = None,
) -> None:
    """Writes a text save to a path or an open file."""
    content = *_squares(grid), _positions(collectibles or ()), None if seed is None else str(seed)
    if isinstance(file, str | os.PathLike):
        _daedal.write_save(file, *content)
    else:
        file.write(_daedal.write_save(None, *content))


def read_save(file: Path | IO[str]) -> tuple[list[list[bool]], set[Point], Seed | None]:
    """The grid, collectibles and seed of a text or JSON save, from a path or an open file."""
    if isinstance(file, str | os.PathLike):
        with open(file, "rb") as opened:
            name, content = f"{file}: ", opened.read()
    else:
        name, content = "", file.read().encode()
    try:
        native, collectibles = _daedal.read_save(content)
    except ValueError as error:
        raise SaveFileError(f"{name}{error}") from None
    return _rows(native), set(collectibles), Puzzle(native).seed


def _positions(path: Iterable[Point]) -> list[Point]:
    return [(x, y) for x, y in path]


def _squares(grid: Grid) -> tuple[bytes, int]:
    widths = {len(row) for row in grid}
    if len(widths) != 1:
        raise ValueError("a grid needs rows, all of one length")
    return b"".join(bytes(map(bool, row)) for row in grid), widths.pop()


def _rows(native: _daedal.Puzzle) -> list[list[bool]]:
    squares, width = native.squares()
    return [list(map(bool, squares[at : at + width])) for at in range(0, len(squares), width)]
