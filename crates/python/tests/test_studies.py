import os
import signal
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import daedal
import nbformat
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster
from nbclient import NotebookClient


def without_times(rows):
    return [{key: value for key, value in row.items() if "seconds" not in key} for row in rows]


def test_rows_are_ready_for_pandas():
    rows = daedal.study("harris")
    assert [row["right_hand"] for row in rows.summary] == [1000, 594, 304, 62]
    arrived = pd.DataFrame(rows).query("solver == 'right-hand' and status == 'solved'")
    assert arrived.groupby("remove_walls").size().tolist() == [1000, 594, 304, 62]


def test_keywords_are_a_study():
    rows = daedal.study(
        kind="maze", size=5, algorithm=["prim", "wilson"], with_="bfs", runs=3, seed=1
    )
    assert len(rows) == 6
    for row in rows:
        maze = daedal.maze(5, 5, algorithm=row["algorithm"], seed=row["seed"])
        assert row["steps"] == maze.solve().steps
    with pytest.raises(ValueError, match="did you mean `algorithm`"):
        daedal.study("carvers", algoritm="prim")


@contextmanager
def cluster_that_loses_a_worker():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        victim, pid = next(iter(client.run(os.getpid).items()))
        unfinished = []

        def kill_once_it_holds_a_result():
            worker = cluster.scheduler.workers[victim]
            while not worker.has_what:
                time.sleep(0.001)
            os.kill(pid, signal.SIGKILL)
            unfinished.extend(
                t for t in list(cluster.scheduler.tasks.values()) if t.state != "memory"
            )

        threading.Thread(target=kill_once_it_holds_a_result, daemon=True).start()
        yield client
    assert unfinished


def test_a_cluster_that_loses_a_worker_gives_the_local_rows():
    settings = {"kind": "maze", "size": 60, "algorithm": "wilson", "runs": 320, "seed": 5}
    with cluster_that_loses_a_worker() as client:
        rows = daedal.study(client=client, **settings)
    assert without_times(rows) == without_times(daedal.study(**settings))


def test_a_cluster_that_loses_a_worker_gives_the_local_dataset(tmp_path):
    settings = {"size": 40, "algorithm": "wilson", "splits": {"train": 0.8, "test": 0.2}}
    with cluster_that_loses_a_worker() as client:
        made = daedal.dataset(400, tmp_path / "cluster", client=client, **settings)
        in_memory = daedal.dataset(20, size=5, seed=2, client=client)
    assert "came from the shards" in made.rows.notes[0]
    daedal.dataset(400, tmp_path / "local", **settings)
    files = [*(tmp_path / "local").glob("*.npy"), *(tmp_path / "local").glob("*.parquet")]
    assert len(files) == 8
    for file in files:
        assert file.read_bytes() == (tmp_path / "cluster" / file.name).read_bytes()
    assert (in_memory.puzzles == daedal.dataset(20, size=5, seed=2).puzzles).all()


def test_a_python_solver_that_goes_wrong_is_one_row():
    def honest(puzzle):
        print("thinking aloud")
        return puzzle.solve()

    def raises(puzzle):
        raise KeyError("no idea")

    solvers = [
        honest,
        raises,
        {"name": "hangs", "function": lambda puzzle: time.sleep(100), "time_limit": 0.2},
        {"name": "crashes", "function": lambda puzzle: os.kill(os.getpid(), signal.SIGKILL)},
        {"name": "lies", "function": lambda puzzle: [puzzle.start, puzzle.goals[0]]},
        {"name": "gives up", "function": lambda puzzle: None},
        "bfs",
    ]
    rows = daedal.study(kind="maze", size=4, runs=1, solver=solvers)
    statuses = ["solved", "failed", "unresolved", "failed", "wrong", "wrong", "solved"]
    assert [row["status"] for row in rows] == statuses
    assert rows[0]["steps"] == rows[-1]["steps"]
    assert "KeyError: 'no idea'" in rows[1]["reason"]


def test_a_command_needs_leave():
    solver = {"command": [sys.executable, "-c", "print('D')"]}
    with pytest.raises(ValueError, match="allow_commands"):
        daedal.study(kind="maze", runs=1, solver=solver)
    rows = daedal.study(kind="maze", runs=1, solver=solver, allow_commands=True)
    assert rows[0]["status"] == "wrong"


def test_a_dataset_on_disk_is_the_one_in_memory(tmp_path):
    settings = {"size": 4, "algorithm": "wilson", "seed": 3, "splits": {"train": 240, "test": 60}}
    made = daedal.dataset(300, **settings)
    assert made.puzzles.shape == made.solutions.shape == (300, 9, 9)
    assert len({puzzle.tobytes() for puzzle in made.puzzles}) == 300
    first = daedal.from_numpy(made.puzzles[0]).solve()
    assert np.count_nonzero(made.solutions[0]) == first.steps + 1 == made.rows[0]["solution"] + 1
    daedal.dataset(300, tmp_path, **settings)
    is_test = np.array([row["split"] == "test" for row in made.rows])
    table = pd.read_parquet(tmp_path / "test.parquet")
    assert table["difficulty"].tolist() == pd.DataFrame(made.rows)[is_test]["difficulty"].tolist()
    assert (np.load(tmp_path / "test-puzzles.npy") == made.puzzles[is_test]).all()


def test_a_dataset_may_hold_any_kind_but_no_more_than_exist():
    assert daedal.dataset(5, kind="coil", size=6, seed=1).puzzles.shape == (5, 6, 6)
    with pytest.raises(RuntimeError, match="only 4 of 5"):
        daedal.dataset(5, size=2, algorithm="wilson", patience=200, seed=1)


DOCS = Path(__file__).parents[3] / "docs"


def test_the_tutorial_builds_the_wall_follower_table():
    notebook = NotebookClient(nbformat.read(DOCS / "tutorial.ipynb", as_version=4)).execute()
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])
    ]
    assert any("image/svg+xml" in data for data in shown)
    assert any("594" in data.get("text/plain", "") for data in shown)
