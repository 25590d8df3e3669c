"""Gymnasium environments for mazes, fields and Coil boards. They need ``daedal[gym]``.

Importing this module registers ``daedal/Maze-v0``, ``daedal/Field-v0`` and ``daedal/Coil-v0``.
Keyword arguments are the settings of the recipe, ``size`` and ``max_steps``.

An observation is the puzzle's array: 0 floor, 1 wall, 2 the agent, 3 the goal, 4 a visited cell of
a Coil board. The actions 0 to 3 are up, right, down and left, and ``info["action_mask"]`` says
which of them would move the agent. Solving the puzzle earns 1, and nothing else earns anything.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _daedal
from ._make import mask_rows
from ._settings import encode

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ImportError("daedal.gym needs Gymnasium: pip install 'daedal[gym]'") from error

from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

__all__ = ["PuzzleEnv", "PuzzleVectorEnv"]

Squares = NDArray[np.uint8]
Info = dict[str, Any]

# For each value of a square, its symbol and its colour.
_SYMBOLS = np.array(list(".#@Go"))
_COLOURS = np.array(
    [(255, 255, 255), (40, 40, 40), (213, 94, 0), (0, 158, 115), (160, 200, 230)], np.uint8
)
_PIXELS_A_SQUARE = 8
_RENDERING = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}


class _Games:
    """The native environments, with their state as arrays."""

    def __init__(self, kind: str, count: int, max_steps: int | None, settings: Info) -> None:
        recipe = {"kind": kind, **({"solvable": True} if kind == "field" else {}), **settings}
        if (size := recipe.pop("size", None)) is not None:
            recipe = {"width": size, "height": size, **recipe}
        if recipe.get("mask") is not None:
            recipe["mask"] = mask_rows(recipe["mask"])
        if "seed" in recipe:
            raise ValueError("an environment takes its seed from reset(seed=...)")
        self.native = _daedal.Environments(encode(recipe), count, max_steps)
        self.shape = tuple(self.native.shape())
        self.space = Box(0, len(_SYMBOLS) - 1, self.shape[1:], np.uint8)

    def step(self, actions: Any) -> NDArray[np.bool_]:
        """Rows of whether each environment was solved, terminated and truncated."""
        given = np.asarray(actions)
        codes = given.astype(np.uint8)
        if given.dtype.kind not in "iu" or (codes != given).any():
            raise ValueError("an action is a whole number from 0 to 3")
        return np.frombuffer(self.native.step(codes.tobytes()), np.bool_).reshape(-1, 3).T

    def observations(self) -> Squares:
        return np.frombuffer(self.native.observations(), np.uint8).reshape(self.shape)

    def action_masks(self) -> NDArray[np.int8]:
        return np.frombuffer(self.native.action_masks(), np.int8).reshape(-1, 4)


def _render(squares: Squares, mode: str | None) -> Any:
    if mode == "ansi":
        return "".join("".join(row) + "\n" for row in _SYMBOLS[squares])
    if mode == "rgb_array":
        return _COLOURS[squares].repeat(_PIXELS_A_SQUARE, 0).repeat(_PIXELS_A_SQUARE, 1)
    return None


def _draw_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**63))


class PuzzleEnv(gymnasium.Env[Squares, np.int64]):
    """One environment, with a new puzzle at each reset."""

    metadata = _RENDERING

    def __init__(
        self,
        kind: str = "maze",
        *,
        max_steps: int | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        self._games = _Games(kind, 1, max_steps, settings)
        self._is_over = True
        self.observation_space = self._games.space
        self.action_space = Discrete(4)
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Squares, Info]:
        super().reset(seed=seed)
        self._games.native.reset([_draw_seed(self.np_random)])
        self._is_over = False
        return self._games.observations()[0], {"action_mask": self._games.action_masks()[0]}

    def step(self, action: int | np.int64) -> tuple[Squares, float, bool, bool, Info]:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("the episode is over; call reset()")
        solved, terminated, truncated = self._games.step([action])[:, 0].tolist()
        self._is_over = terminated or truncated
        info = {"action_mask": self._games.action_masks()[0]}
        return self._games.observations()[0], float(solved), terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions would move the agent, as Stable-Baselines3's ``MaskablePPO`` asks."""
        return self._games.action_masks().astype(np.bool_).ravel()

    def render(self) -> Any:
        return _render(self._games.observations()[0], self.render_mode)


class PuzzleVectorEnv(VectorEnv[Squares, NDArray[np.int64], NDArray[Any]]):
    """Many environments, stepped in one native call. Each resets on the step after its end."""

    def __init__(
        self,
        num_envs: int = 1,
        kind: str = "maze",
        *,
        max_steps: int | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        self._games = _Games(kind, num_envs, max_steps, settings)
        self.metadata = {**_RENDERING, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.single_observation_space = self._games.space
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Squares, Info]:
        """With a list of seeds, each environment starts as a single one would with its seed."""
        if isinstance(seed, Sequence):
            seeds = [_draw_seed(np.random.default_rng(each)) for each in seed]
        else:
            super().reset(seed=seed)
            seeds = [_draw_seed(self.np_random) for _ in range(self.num_envs)]
        self._games.native.reset(seeds)
        return self._games.observations(), self._info()

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Squares, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        solved, terminated, truncated = self._games.step(actions)
        rewards = solved.astype(np.float64)
        return self._games.observations(), rewards, terminated, truncated, self._info()

    def render(self) -> Any:
        return tuple(_render(squares, self.render_mode) for squares in self._games.observations())

    def _info(self) -> Info:
        # Gymnasium pairs each entry with one that says which environments have it.
        has_entry = np.ones(self.num_envs, np.bool_)
        return {"action_mask": self._games.action_masks(), "_action_mask": has_entry}


for _kind in ("maze", "field", "coil"):
    gymnasium.register(
        f"daedal/{_kind.title()}-v0",
        entry_point="daedal.gym:PuzzleEnv",
        vector_entry_point="daedal.gym:PuzzleVectorEnv",
        kwargs={"kind": _kind},
    )
