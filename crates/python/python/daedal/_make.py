"""Making puzzles. Without a seed, one is drawn; the puzzle's ``seed`` tells which.

The library defines and checks the settings. The signatures here only give them type hints.
"""

from __future__ import annotations

import os
import secrets
from collections.abc import Mapping, Sequence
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
    outline: str | None = None,
    mask_text: str | None = None,
    weave: float | None = None,
    ends: str | None = None,
    min_distance: int | None = None,
    braid: float | None = None,
    remove_walls: int | None = None,
    collectibles: int | None = None,
    quest_stages: int | None = None,
    target_difficulty: int | None = None,
    rings: int | None = None,
) -> Puzzle:
    """A maze of ``width`` × ``height`` cells, as ``daedal maze`` makes it.

    ``mask`` is a file, rows of ``#`` (inside) and ``.``, or an array that is true inside.
    ``outline`` names a built-in shape, such as ``"heart"``, and ``mask_text`` is a word to fill.
    """
    if mask is not None:
        mask = mask_rows(mask)
    if braid is not None:
        braid = float(braid)
    if weave is not None:
        weave = float(weave)
    return _make("maze", **locals())


def field(
    width: int | None = None,
    height: int | None = None,
    *,
    seed: Seed | None = None,
    density: int | None = None,
    solvable: bool = False,
    trial: int | None = None,
    obstacles: str | None = None,
    ends: str | None = None,
    min_distance: int | None = None,
    mud: int | None = None,
    water: int | None = None,
) -> Puzzle:
    """An obstacle field, as ``daedal field`` makes it. ``density`` is a percentage."""
    return _make("field", **locals())


def coil(
    width: int | None = None,
    height: int | None = None,
    *,
    seed: Seed | None = None,
    style: str | None = None,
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

    ``style`` is ``"game-early"`` or ``"game-late"``: the texture of the original game's levels.
    ``flags`` are the method's own, such as ``lim``, ``loops`` and ``keep_deadends``.
    """
    named = given(**locals())
    del named["flags"]
    return _make("coil", flags, **named)


def mask_rows(mask: Any) -> list[str]:
    if isinstance(mask, str | os.PathLike):
        return _daedal.mask_rows(mask)
    return [
        row if isinstance(row, str) else "".join("#" if inside else "." for inside in row)
        for row in mask
    ]


def _make(
    kind: str,
    flags: Mapping[str, object] | None = None,
    /,
    *,
    seed: Seed | None = None,
    time_limit: float | None = None,
    **named: object,
) -> Puzzle:
    """``None`` leaves a named setting to its default. Among ``flags``, it is a value."""
    seed = plain_seed(secrets.randbits(31) if seed is None else seed)
    recipe = {**given(**named), **(flags or {}), "kind": kind, "seed": seed}
    return Puzzle(_daedal.make(encode(recipe), time_limit))
