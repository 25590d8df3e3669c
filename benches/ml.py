"""Times Maze-Hard, scoring and the vector environment, each beside its baseline.

Needs the daedal package with its `gym` extra, and minigrid.
"""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import daedal
import daedal.gym
import gymnasium
import minigrid
import numpy as np

ROUNDS = 5
LETTERS = {(0, -1): "U", (1, 0): "R", (0, 1): "D", (-1, 0): "L"}


def compare(name: str, baseline: Callable[[], object], ours: Callable[[], object]) -> None:
    """Runs the two by turns, and prints the best wall time and CPU time of each."""
    best = np.full((2, 2), np.inf)
    for _ in range(ROUNDS):
        for side, work in enumerate((baseline, ours)):
            began = np.array([time.perf_counter(), time.process_time()])
            work()
            best[side] = np.minimum(best[side], [time.perf_counter(), time.process_time()] - began)
    ratios = best[0] / best[1]
    for clock, label in enumerate(("wall", "CPU")):
        times = f"{best[0, clock]:.4f} s against {best[1, clock]:.4f} s"
        print(f"{name}, {label}: {times}, {ratios[clock]:.1f} times")


def maze_hard() -> None:
    with tempfile.TemporaryDirectory() as folder:
        began = time.process_time()
        daedal.study("maze-hard", output=folder)
        print(f"Maze-Hard, 2,000 fields: {time.process_time() - began:.1f} s of CPU")


def check_each(puzzles: list[daedal.Puzzle], answers: list[Any]) -> None:
    for puzzle, answer in zip(puzzles, answers, strict=True):
        puzzle.check(answer)


def as_moves(route: Any) -> str:
    return "".join(LETTERS[dx, dy] for dx, dy in np.diff(route, axis=0).tolist())


def scoring(count: int = 10_000) -> None:
    for name, braid in (("perfect", 0.0), ("braided", 0.5)):
        puzzles = [daedal.maze(10, 10, seed=seed, braid=braid) for seed in range(count)]
        points = [list(puzzle.solve().route) for puzzle in puzzles]
        forms: dict[str, list[Any]] = {"moves": list(map(as_moves, points)), "points": points}
        for form, answers in forms.items():
            loop = partial(check_each, puzzles, answers)
            compare(f"{form}, {name} mazes", loop, partial(daedal.score, puzzles, answers))

    data = daedal.dataset(count, size=10, braid=0.5, seed=1)

    def from_arrays() -> list[daedal.Puzzle]:
        return [daedal.from_numpy(r["puzzle"], from_=r["start"], to=r["goal"]) for r in data]

    moves = [as_moves(puzzle.solve().route) for puzzle in from_arrays()]
    compare(
        "moves, a Dataset",
        lambda: check_each(from_arrays(), moves),
        partial(daedal.score, data, moves),
    )


def stepping(environments: int = 256, steps: int = 20) -> None:
    gymnasium.register_envs(minigrid)
    actions = np.random.default_rng(1).integers(3, size=(steps, environments))

    def stepper(name: str, **settings: Any) -> Callable[[], object]:
        envs = gymnasium.make_vec(name, num_envs=environments, **settings)
        envs.reset(seed=1)
        return lambda: [envs.step(row)[1] for row in actions]

    # Both have 19×19 squares.
    theirs = stepper("MiniGrid-FourRooms-v0")
    compare(
        f"{environments * steps} steps", theirs, stepper("daedal/Maze-v0", size=9, max_steps=100)
    )


if __name__ == "__main__":
    maze_hard()
    scoring()
    stepping()
