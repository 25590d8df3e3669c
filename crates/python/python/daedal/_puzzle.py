"""Puzzles as values: read, solved, measured, drawn and saved."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _daedal
from ._route import Route
from ._settings import Path, Point, Seed, encode, given

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

    from ._look import Look

# A column and a row, or text as on the command line: "120,40px" is a pixel of a picture.
End = Point | str
Solution = str | Sequence[Point] | Mapping[str, Any]

# Past this many squares, a drawing would choke a notebook.
_MOST_DRAWN = 250_000


class _Record(dict[str, Any]):
    """The JSON object that the program prints, whose keys are also attributes."""

    def __getattr__(self, key: str) -> Any:
        try:
            return self[key]
        except KeyError:
            raise AttributeError(key) from None


class Answer(_Record):
    """What ``daedal solve -f json`` prints: ``status``, and a ``route`` or a ``solution``."""

    status: str
    _puzzle: Puzzle

    def _repr_svg_(self) -> str | None:
        return self._puzzle._drawing(self if self.status == "solved" else None)


class Verdict(_Record):
    """``valid``, with the ``moves`` or the ``reason`` why not. It is true when valid."""

    valid: bool

    def __bool__(self) -> bool:
        return self.valid


class Puzzle:
    """A maze, a field or a Coil board. Two are equal when their walls, ends and items are."""

    def __init__(self, native: _daedal.Puzzle) -> None:
        self._native = native

    @cached_property
    def _facts(self) -> Any:
        return json.loads(self._native.facts())

    @property
    def kind(self) -> str:
        """``maze``, ``field`` or ``coil``."""
        return str(self._facts["kind"])

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows, in the unit of its points: a square maze counts its walls too."""
        return self._facts["width"], self._facts["height"]

    @property
    def start(self) -> Point | None:
        """Where a route begins, as ``(x, y)``."""
        start = self._facts["start"]
        return None if start is None else (start[0], start[1])

    @property
    def goals(self) -> list[Point]:
        """Where a route may end."""
        return [(x, y) for x, y in self._facts["goals"]]

    @property
    def seed(self) -> Seed | None:
        """The seed that made it, if that is known."""
        seed: Seed | None = self._facts["seed"]
        # An integer past 64 bits crosses as text.
        return int(seed) if isinstance(seed, str) and seed.removeprefix("-").isdecimal() else seed

    @property
    def recipe(self) -> dict[str, Any] | None:
        """Its ``kind``, and the arguments that make it again, if they are known."""
        recipe = self._facts["recipe"]
        return None if recipe is None else dict(recipe)

    @property
    def notes(self) -> list[str]:
        """What had to be assumed to read or make it."""
        return list(self._facts["notes"])

    @property
    def solution(self) -> str | Route | None:
        """The solution that it was made or stored with. ``solve`` never reads it."""
        line, route = self._native.solution()
        return line if route is None else Route(route)

    def with_ends(self, from_: End | None = None, to: End | Sequence[End] | None = None) -> Puzzle:
        """This maze or field with another start, or another goal or goals.

        In a puzzle that was read from a picture, an end may be a pixel, written as ``"120,40px"``.
        """
        if from_ is None and to is None:
            return self
        return Puzzle(self._native.with_ends(encode([from_, _goals(to)])))

    def solve(
        self,
        with_: str | None = None,
        *,
        from_: End | None = None,
        to: End | Sequence[End] | None = None,
        time_limit: float | None = None,
        node_limit: int | None = None,
        diagonal: bool = False,
        count: bool = False,
        **flags: str | float | bool | None,
    ) -> Answer:
        """Runs one solver, as ``daedal solve --with`` does.

        Having no solution, or meeting a limit, is a ``status`` and no exception. ``flags`` are the
        solver's own, such as ``heuristic``, ``weight``, ``depth_limit`` and ``no_prune``.
        """
        puzzle = self.with_ends(from_, to)
        limits = given(time_limit=time_limit, node_limit=node_limit, **flags)
        options = encode({"with": with_, "diagonal": diagonal, "count": count, **limits})
        report, route = puzzle._native.solve(options)
        answer = Answer(json.loads(report))
        if route is not None:
            answer["route"] = Route(route)
        answer._puzzle = puzzle
        return answer

    def stats(self) -> dict[str, Any]:
        """Its measures, as ``daedal stats -f json`` prints them."""
        return dict(json.loads(self._native.stats()))

    def analyze(
        self,
        *,
        only: Sequence[str] | None = None,
        locate: bool = False,
        full: bool = False,
        node_limit: int | None = None,
        time_limit: float | None = None,
    ) -> dict[str, Any]:
        """A Coil board's structure and hardness, as ``daedal analyze -f json`` prints them."""
        parts = only.split(",") if isinstance(only, str) else only
        options = given(only=parts, locate=locate, full=full, node_limit=node_limit)
        return dict(json.loads(self._native.analyze(encode(options), time_limit)))

    def check(self, solution: Solution, *, diagonal: bool = False) -> Verdict:
        """Replays an answer, a list of points, a route's moves as letters, or a Coil line."""
        return Verdict(json.loads(self._native.check(_text(solution).encode(), diagonal)))

    def save(self, path: Path, solution: Solution | None = None, **look: Unpack[Look]) -> None:
        """Saves it as the extension says: ``.json``, ``.svg``, ``.png``, ``.pdf``, or else text.

        A ``solution`` is drawn into a picture, or stored in JSON. A picture takes the flags of
        ``daedal draw``, such as ``corridors="rounded"`` or ``start_picture="rabbit"``.
        """
        text = None if solution is None else _text(solution)
        if look:
            self._native.draw(path, text, encode(look))
        else:
            self._native.save(path, text)

    def to_text(self) -> str:
        """What ``save`` writes to a ``.txt`` file."""
        return self._native.to_text()

    def to_json(self) -> str:
        """What ``save`` writes to a ``.json`` file."""
        return self._native.to_json()

    def to_svg(self, solution: Solution | None = None, **look: Unpack[Look]) -> str:
        """What ``save`` writes to an ``.svg`` file."""
        return self._native.to_svg(None if solution is None else _text(solution), encode(look))

    def to_numpy(self) -> NDArray[np.bool_]:
        """Its picture, indexed ``[y, x]`` and true for wall: W×H cells give (2H+1)×(2W+1)."""
        import numpy as np

        squares, width = self._native.squares()
        return np.frombuffer(squares, dtype=np.bool_).reshape(-1, width).copy()

    @staticmethod
    def from_numpy(
        walls: ArrayLike,
        kind: str = "maze",
        *,
        from_: End | None = None,
        to: End | Sequence[End] | None = None,
    ) -> Puzzle:
        """The ``maze``, ``field`` or ``coil`` board of an array that is true or 1 for wall.

        A maze's ends are the two gaps in its border, unless they are given.
        """
        import numpy as np

        array = np.asarray(walls)
        if array.ndim != 2 or array.dtype.kind not in "biuf":
            raise ValueError(f"expected rows of booleans, not {array.dtype} of shape {array.shape}")
        if array.dtype.kind != "b" and not np.isin(array, (0, 1)).all():
            raise ValueError("expected only 0 (open) and 1 (wall)")
        native = _daedal.from_squares(array.astype(np.bool_).tobytes(), array.shape[1], kind)
        return Puzzle(native).with_ends(from_, to)

    def _drawing(self, solution: Solution | None) -> str | None:
        return self.to_svg(solution) if self.size[0] * self.size[1] <= _MOST_DRAWN else None

    def _repr_svg_(self) -> str | None:
        return self._drawing(None)

    def __repr__(self) -> str:
        described = f"daedal {self.kind} of size {self.size[0]}×{self.size[1]}"
        return f"<{self._facts['command'] or described}>"

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native)

    def __reduce__(self) -> tuple[Callable[[str, int | None], Puzzle], tuple[str, int | None]]:
        return _unpickle, (self.to_json(), self._facts["dead_ends_opened"])


from_numpy = Puzzle.from_numpy


def load(
    path: Path,
    *,
    from_: End | None = None,
    to: End | Sequence[End] | None = None,
    wall_char: str | None = None,
    open_char: str | None = None,
    input_format: str | None = None,
    layer: str | None = None,
    costs: bool = False,
) -> Puzzle:
    """Reads a puzzle from a file of any format that the program reads."""
    keywords = _reading(from_, to, wall_char, open_char, input_format, layer, costs)
    return Puzzle(_daedal.load(path, keywords)).with_ends(from_, to)


def parse(
    content: str | bytes,
    *,
    from_: End | None = None,
    to: End | Sequence[End] | None = None,
    wall_char: str | None = None,
    open_char: str | None = None,
    input_format: str | None = None,
    layer: str | None = None,
    costs: bool = False,
) -> Puzzle:
    """Reads a puzzle from the content of a file."""
    data = content.encode() if isinstance(content, str) else content
    keywords = _reading(from_, to, wall_char, open_char, input_format, layer, costs)
    return Puzzle(_daedal.parse(data, keywords)).with_ends(from_, to)


def _reading(start: End | None, to: End | Sequence[End] | None, *settings: object) -> str:
    names = ("wall_char", "open_char", "input_format", "layer", "costs")
    return encode({"start": start, "goals": _goals(to), **dict(zip(names, settings, strict=True))})


def _goals(to: Any) -> Sequence[End]:
    """One end or several, as several."""
    if isinstance(to, str):
        return [to]
    return [] if to is None else [to] if len(to) and hasattr(to[0], "__index__") else to


def analyze(board: Puzzle | Path, **options: Any) -> dict[str, Any]:
    """``Puzzle.analyze`` of a Coil board or its file."""
    return (board if isinstance(board, Puzzle) else load(board)).analyze(**options)


# Stored pickles name this function, so its name and module stay.
def _unpickle(document: str, dead_ends_opened: int | None) -> Puzzle:
    native = parse(document)._native
    if dead_ends_opened is not None:
        native = native.with_dead_ends_opened(dead_ends_opened)
    return Puzzle(native)


def _text(solution: Solution) -> str:
    if isinstance(solution, str):
        return solution
    return encode(dict(solution) if isinstance(solution, Mapping) else {"route": solution})
