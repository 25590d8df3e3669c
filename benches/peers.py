"""daedal beside the Python tools of its field, in one run. `benches/peers` installs them."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import daedal
import numpy as np
import pyastar2d
from maze_dataset import MazeDataset, MazeDatasetConfig
from maze_dataset.generation import LatticeMazeGenerators
from mazelib import Maze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.solve.BacktrackingSolver import BacktrackingSolver
from w9_pathfinding import envs, pf


def best_of(runs: int, work: Callable[[], object]) -> float:
    """The least seconds of several runs: the one that noise disturbed least."""
    seconds = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - began)
    return min(seconds)


def report(job: str, ours: float, peer: str, theirs: float) -> None:
    print(f"{job}: {ours:.3g} s, {peer} {theirs:.3g} s, {theirs / ours:.1f} times as fast")


def by_mazelib(side: int, solved: bool) -> None:
    maze = Maze()
    maze.generator = BacktrackingGenerator(side, side)
    maze.generate()
    if solved:
        maze.generate_entrances()
        maze.solver = BacktrackingSolver()
        maze.solve()


def carving() -> None:
    ours = best_of(5, lambda: daedal.maze(300, 300, seed=1))
    report("carve 300×300", ours, "mazelib", best_of(2, partial(by_mazelib, 300, False)))


def datasets() -> None:
    count, few = 500_000, 500
    command = [sys.executable, "-m", "daedal", "study", "dataset", "--runs", str(count)]
    made = best_of(3, partial(subprocess.run, command, check=True, capture_output=True)) / count
    with tempfile.TemporaryDirectory() as folder:
        write = partial(daedal.dataset, count, folder, size=10, restart=True, formats="parquet")
        written = best_of(3, write) / count
    in_memory = best_of(3, partial(daedal.dataset, count, size=10, seed=1)) / count
    config = MazeDatasetConfig(
        name="peers", grid_n=10, n_mazes=few, maze_ctor=LatticeMazeGenerators.gen_dfs
    )
    peers = {
        "mazelib": best_of(2, lambda: [partial(by_mazelib, 10, True)() for _ in range(few)]),
        "maze-dataset": best_of(2, partial(MazeDataset.generate, config)),
    }
    for peer, seconds in peers.items():
        report("a solved 10×10 maze, not kept", made, peer, seconds / few)
        report("a solved 10×10 maze, to Parquet", written, peer, seconds / few)
        report("a solved 10×10 maze, in memory", in_memory, peer, seconds / few)


def search(name: str, puzzle: daedal.Puzzle) -> None:
    """Each tool gets the grid in its own form beforehand, and must return the whole route."""
    walls, route = puzzle.to_numpy(), puzzle.solve("astar").route
    start, goal = route[0], route[-1]
    weights = np.where(walls, np.inf, 1).astype(np.float32)
    finder = pf.AStar(envs.Grid(np.where(walls, -1, 1).tolist()))
    peers = {
        "pyastar2d": partial(pyastar2d.astar_path, weights, start[::-1], goal[::-1]),
        "w9-pathfinding": partial(finder.find_path, start, goal),
    }
    ours = best_of(7, partial(puzzle.solve, "astar"))
    for peer, find in peers.items():
        if len(find()) != len(route):
            raise SystemExit(f"{peer} finds {len(find())} points, and daedal {len(route)}")
        report(f"A* on {name}", ours, peer, best_of(7, find))


def terrain() -> None:
    """A* across random costs. Each call begins with the array, and ends with the whole route."""
    costs = np.random.default_rng(1).uniform(1, 10, (1000, 1000)).astype(np.float32)
    ends = (0, 0), (999, 999)
    peer = partial(pyastar2d.astar_path, costs, *ends)
    squares = peer()[1:]
    peer_cost = costs[squares[:, 0], squares[:, 1]].sum(dtype=float)
    router = daedal.Router(costs)
    if not np.isclose(router.route(*ends).cost, peer_cost):
        raise SystemExit(f"pyastar2d's route costs {peer_cost}, and daedal's does not")
    theirs = best_of(7, peer)
    job = "A* across 1000×1000 random costs"
    report(job, best_of(7, lambda: daedal.Router(costs).route(*ends)), "pyastar2d", theirs)
    report(f"{job}, again", best_of(7, partial(router.route, *ends)), "pyastar2d", theirs)


def short_queries() -> None:
    routers = [daedal.Router(np.ones((side, side))) for side in (4096, 64)]
    large, small = (best_of(1000, partial(it.route, (9, 9), (11, 11))) for it in routers)
    report("four steps on 4096×4096", large, "on 64×64", small)


def batch(scenario: Path) -> None:
    """A scenario's queries from Python, beside the time that the program reports for them."""
    rows = np.loadtxt(scenario, int, skiprows=1, usecols=(4, 5, 6, 7))
    router = daedal.Router(daedal.load(scenario.with_suffix("")), diagonal=True)
    command = [sys.executable, "-m", "daedal", "solve", "--scenario", str(scenario), "-f", "json"]
    theirs = min(json.loads(subprocess.check_output(command))["seconds"] for _ in range(3))
    ours = best_of(3, partial(router.costs, rows[:, :2], rows[:, 2:]))
    report(f"the queries of {scenario.name}", ours, "--scenario", theirs)


if __name__ == "__main__":
    carving()
    datasets()
    terrain()
    short_queries()
    if "DAEDAL_DATA" in os.environ:
        batch(Path(os.environ["DAEDAL_DATA"], "mazes/movingai/maze512-32-9.map.scen"))
    search("a 1001×1001 backtracker maze", daedal.maze(500, 500, seed=1))
    search("a 1001×1001 Wilson maze", daedal.maze(500, 500, seed=1, algorithm="wilson"))
    search("a 1001×1001 braided maze", daedal.maze(500, 500, seed=1, braid=0.5))
    search("a 2001×2001 backtracker maze", daedal.maze(1000, 1000, seed=1))
