"""Number and word mazes."""

from __future__ import annotations

import json
import secrets
from typing import TYPE_CHECKING

from . import _daedal
from ._settings import Path, Point, Seed, encode, given, plain_seed

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._look import Look


class Trail:
    """A grid of numbers or letters with exactly one route that keeps its ``instruction``."""

    def __init__(self, native: _daedal.Trail) -> None:
        self._native = native
        facts = json.loads(native.facts())
        self.seed: Seed = facts["recipe"]["seed"]
        self.rows: list[list[str]] = facts["rows"]
        self.route: list[Point] = [(x, y) for x, y in facts["route"]]
        self.instruction: str = native.instruction()

    def save(
        self, path: Path, *, solve: bool = False, caption: str | None = None, **look: Unpack[Look]
    ) -> None:
        """Draws it as ``.svg``, ``.png`` or ``.pdf``, under its instruction or a ``caption``."""
        self._native.save(path, solve, self._caption(caption), encode(look))

    def to_svg(
        self, *, solve: bool = False, caption: str | None = None, **look: Unpack[Look]
    ) -> str:
        """What ``save`` writes to an ``.svg`` file."""
        return self._native.to_svg(solve, self._caption(caption), encode(look))

    def _caption(self, caption: str | None) -> str:
        return self.instruction if caption is None else caption

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        return self._native.to_text()


def trail(
    width: int | None = None,
    height: int | None = None,
    *,
    seed: Seed | None = None,
    multiples: int | None = None,
    count_by: int | None = None,
    word: str | None = None,
) -> Trail:
    """A number maze or a word maze, as ``daedal trail`` makes it."""
    seed = plain_seed(secrets.randbits(31) if seed is None else seed)
    return Trail(_daedal.Trail(encode(given(**locals()))))
