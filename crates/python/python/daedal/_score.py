"""Scoring many answers at once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from . import _daedal
from ._dataset import GOAL, START, Dataset
from ._puzzle import Puzzle, _text, parse
from ._settings import encode


def score(
    puzzles: Dataset | Puzzle | Iterable[Any], answers: Iterable[Any]
) -> list[dict[str, Any]]:
    """One row for each answer: ``valid``, ``optimal``, ``moves``, and the ``reason`` why not.

    ``puzzles`` is a ``Dataset``, a list of puzzles or of their texts, an array of puzzles with
    their ends marked, or one puzzle that all the answers are to.

    An answer is moves (``"RRD"``), words (``"right right down"``), the tokens of Searchformer or
    maze-dataset, a list of ``(x, y)`` points, a mask of the route's squares, a Coil line, or
    ``"no solution"``. Anything else is a wrong answer, and raises nothing.
    """
    if isinstance(answers, str):
        raise TypeError("`answers` is a list of answers, not one")
    answers = list(answers)
    if isinstance(puzzles, Puzzle | str):
        natives = [_native(puzzles)] * len(answers)
    elif isinstance(puzzles, Dataset):
        return _score_dataset(puzzles, answers)
    elif getattr(puzzles, "ndim", None) == 3:
        return _score_marked(puzzles, answers)
    else:
        natives = [p._native if isinstance(p, Puzzle) else _native(p) for p in puzzles]
    _check_counts(len(natives), answers)
    return _daedal.score_puzzles(natives, answers, _simplify)


def _native(puzzle: object) -> _daedal.Puzzle:
    if isinstance(puzzle, str | bytes):
        puzzle = parse(puzzle)
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"expected a puzzle or its text, not {type(puzzle).__name__}")
    return puzzle._native


def _check_counts(puzzles: int, answers: list[Any]) -> None:
    if puzzles != len(answers):
        raise ValueError(f"there are {puzzles} puzzles, but {len(answers)} answers")


def _score_dataset(data: Dataset, answers: list[Any]) -> list[dict[str, Any]]:
    import numpy as np

    if data.puzzles is None or data.solutions is None or not data._is_on_squares:
        raise ValueError(
            "only a dataset of squares in memory can be scored as it is; "
            "pass the column `puzzle` of its Parquet file instead"
        )
    _check_counts(len(data), answers)
    facts = None
    if data.starts is not None and data.goals is not None:
        # A stored route is a shortest one. Where there is none, no answer can need the figure.
        marked = np.count_nonzero(data.solutions.reshape(len(data), -1), axis=1)
        fewest_steps = np.maximum(marked - 1, 0).tolist()
        facts = list(zip(data.starts.tolist(), data.goals.tolist(), fewest_steps, strict=True))
    costs = None if data.costs is None else data.costs.tobytes()
    shape = data.puzzles.shape[1:]
    return _daedal.score_arrays(data.puzzles.tobytes(), shape, facts, costs, answers, _simplify)


def _score_marked(puzzles: Any, answers: list[Any]) -> list[dict[str, Any]]:
    import numpy as np

    squares = np.asarray(puzzles).astype(np.uint8)
    _check_counts(len(squares), answers)
    ends = []
    for mark in (START, GOAL):
        found = np.argwhere(squares == mark)
        if not np.array_equal(found[:, 0], np.arange(len(squares))):
            raise ValueError("each array needs one start (2) and one goal (3); see `mark_ends`")
        ends.append(found[:, [2, 1]].tolist())
    facts = [(start, goal, None) for start, goal in zip(*ends, strict=True)]
    shape = squares.shape[1:]
    return _daedal.score_arrays(squares.tobytes(), shape, facts, None, answers, _simplify)


def _simplify(answer: Any) -> str | tuple[bytes, int | None]:
    """An answer as text, or as a mask's bytes and columns. Any exception is why it is wrong."""
    import numpy as np

    if answer is None:
        raise ValueError("there is no answer")
    if isinstance(answer, bytes):
        return answer.decode(errors="replace")
    if isinstance(answer, Mapping):
        return "no solution" if answer.get("status") == "unsolvable" else _text(answer)
    array = np.asarray(answer)
    if array.ndim == 1 and all(isinstance(token, str) for token in array):
        return " ".join(array)
    if array.ndim not in (1, 2) or array.dtype.kind not in "biuf":
        raise ValueError(f"a {type(answer).__name__} like this is not moves, points or a mask")
    if array.ndim == 2 and array.shape[1] == 2 and array.dtype.kind in "iu":
        return encode({"route": array})
    marks = array > 0.5
    return marks.tobytes(), array.shape[1] if array.ndim == 2 else None
