"""Making puzzles. Without a seed, one is drawn; the puzzle's ``seed`` tells which."""

from __future__ import annotations

import os
import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from . import _daedal
from ._puzzle import Puzzle
from ._settings import Path, Seed, encode, given, plain_seed

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def maze(
    width: int | None = None,
    height: int | None = None,
    *,
    seed: Seed | None = None,
    difficulty: str | None = None,
    algorithm: str | None = None,
    shape: str | None = None,
    mask: Path | Sequence[str] | ArrayLike | None = None,
    ends: str | None = None,
    braid: float | None = None,
    remove_walls: int | None = None,
    collectibles: int | None = None,
    quest_stages: int | None = None,
    target_difficulty: int | None = None,
    rings: int | None = None,
) -> Puzzle:
    """A maze of ``width`` × ``height`` cells, as ``daedal maze`` makes it.

    ``mask`` is a file, rows of ``#`` (inside) and ``.``, or an array that is true inside.
    """
    recipe = given(
        width=width,
        height=height if rings is None else rings,
        difficulty=difficulty,
        algorithm=algorithm,
        shape=shape,
        mask=None if mask is None else mask_rows(mask),
        ends=ends,
        braid=None if braid is None else float(braid),
        remove_walls=remove_walls,
        collectibles=collectibles,
        quest_stages=quest_stages,
        target_difficulty=target_difficulty,
    )
    return _make("maze", recipe, seed)


def field(
    width: int | None = None,
    height: int | None = None,
    *,
    seed: Seed | None = None,
    density: int | None = None,
    solvable: bool = False,
    trial: int | None = None,
) -> Puzzle:
    """An obstacle field, as ``daedal field`` makes it. ``density`` is in percent."""
    recipe = given(width=width, height=height, density=density, solvable=solvable, trial=trial)
    return _make("field", recipe, seed)


def coil(
    width: int | None = None,
    height: int | None = None,
    *,
    seed: Seed | None = None,
    method: str | None = None,
    picker: str | None = None,
    segpicker: str | None = None,
    classic: bool = False,
    difficulty: str | None = None,
    unique: bool = False,
    time_limit: float | None = None,
    **flags: int | str | bool | None,
) -> Puzzle:
    """A Coil board, as ``daedal coil`` makes it, with the ``solution`` that it was made with.

    ``flags`` are the method's own, such as ``lim``, ``loops`` and ``keep_deadends``.
    """
    recipe = given(width=width, height=height, method=method, picker=picker, segpicker=segpicker)
    recipe.update(classic=classic, **flags)
    return _make("coil", recipe, seed, (difficulty, unique), time_limit)


def mask_rows(mask: Any) -> list[str]:
    if isinstance(mask, str | os.PathLike):
        return _daedal.mask_rows(mask)
    return [
        row if isinstance(row, str) else "".join("#" if inside else "." for inside in row)
        for row in mask
    ]


def _make(
    kind: str,
    recipe: dict[str, Any],
    seed: Seed | None,
    request: tuple[str | None, bool] = (None, False),
    time_limit: float | None = None,
) -> Puzzle:
    for key, value in recipe.items():
        if isinstance(value, int) and value < 0:
            raise ValueError(f"{key} cannot be negative, but is {value}")
    recipe.update(kind=kind, seed=plain_seed(secrets.randbits(31) if seed is None else seed))
    return Puzzle(_daedal.make(encode(recipe), *request, time_limit))
