"""Datasets: of a fixed size, or as an endless stream of batches."""

from __future__ import annotations

import os
import secrets
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _daedal
from ._settings import Path, Seed
from ._study_run import Permissions, Row, Rows, open_study, read_rows, run_on_cluster

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

#: What ``mark_ends`` puts in a puzzle's array.
START = 2
GOAL = 3


@dataclass(frozen=True, eq=False)
class Dataset:
    """Puzzles with solutions and measures. Written to a folder, only its summary is kept here.

    ``dataset[i]`` is a dict of one record's arrays, and a slice or a list of indices gives a batch.
    """

    _results: str = field(repr=False)
    #: Indexed ``[record, y, x]``; 1 is wall. With ``mark_ends``, 2 is the start and 3 the goal.
    puzzles: NDArray[np.uint8] | None = None
    #: Likewise: 0 off the route; 1 to 4 where it leaves up, right, down or left; 9 at its end.
    solutions: NDArray[np.uint8] | None = None
    #: Each record's start and goal as ``(x, y)``. Coil boards have none.
    starts: NDArray[np.int64] | None = None
    goals: NDArray[np.int64] | None = None
    #: The cost of entering each square, if the puzzles have costs; a wall's is infinite.
    costs: NDArray[np.float32] | None = None
    _is_on_squares: bool = field(default=True, repr=False)

    @cached_property
    def rows(self) -> Rows:
        """Each record's measures. Many dicts are slow to build, so they wait for first use."""
        return read_rows(self._results)

    @property
    def summary(self) -> list[Row]:
        """The rows of the dataset's table."""
        return self.rows.summary

    def __len__(self) -> int:
        if self.puzzles is None:
            return int(self.rows.findings["candidates"][0]["kept"])
        return len(self.puzzles)

    def __getitem__(self, index: Any) -> dict[str, Any]:
        if self.puzzles is None:
            raise TypeError("this dataset was written to a folder; load its files from there")
        arrays = {
            "puzzle": self.puzzles,
            "solution": self.solutions,
            "start": self.starts,
            "goal": self.goals,
            "costs": self.costs,
        }
        return {key: array[index] for key, array in arrays.items() if array is not None}

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (self[index] for index in range(len(self)))


def dataset(
    count: int,
    output: Path | None = None,
    *,
    kind: str = "maze",
    seed: Seed | None = None,
    restart: bool = False,
    mark_ends: bool = False,
    client: Any = None,
    **settings: Any,
) -> Dataset:
    """Exactly ``count`` distinct puzzles: in memory, or streamed to files in ``output``.

    ``settings`` are those of the recipe (``size``, ``algorithm``, …) and of the dataset:
    ``distinct``, ``where``, ``stratify``, ``splits`` and ``formats``. The default seed is 1, so
    every call gives the same puzzles; ``stream`` gives fresh ones. With a Dask ``client``, its
    workers make the puzzles, and the dataset is that of a local run.
    """
    if output is not None and mark_ends:
        raise ValueError("`mark_ends` is for a dataset in memory; files have the ends as columns")
    native, permissions = _open(count, kind, seed, settings)
    if seed is None and output is None:
        warnings.warn(
            "daedal.dataset() without a seed gives the same puzzles at every call; "
            "pass seed=, or use daedal.stream() for fresh batches",
            stacklevel=2,
        )
    shards = None if client is None else run_on_cluster(client, native, permissions)
    with permissions.granted_to(native):
        if output is not None:
            return Dataset(native.run("1/1", shards, output, restart, False))
        return _in_memory(native.collect(0, "1/1", shards), mark_ends)


def stream(
    batch_size: int,
    *,
    kind: str = "maze",
    seed: Seed | None = None,
    mark_ends: bool = False,
    worker: tuple[int, int] | None = None,
    **settings: Any,
) -> Iterator[Dataset]:
    """An endless stream of datasets, each of ``batch_size`` puzzles. It uses no seed twice.

    Without a ``seed`` it differs every time. Each worker of PyTorch's ``DataLoader`` gets batches
    of its own, and so does worker ``index`` of ``count`` given ``worker=(index, count)``. A copy in
    any other process draws a fresh seed.
    """
    if worker is not None and not 0 <= worker[0] < worker[1]:
        raise ValueError("`worker` is (index, count), with the index from 0 to count - 1")
    # A mistake in the settings should be raised here, not later in a worker.
    _open(batch_size, kind, seed, settings)
    return _Stream(batch_size, kind, seed, mark_ends, worker, settings, os.getpid())


@dataclass
class _Stream:
    batch_size: int
    kind: str
    seed: Seed | None
    mark_ends: bool
    worker: tuple[int, int] | None
    settings: Row
    #: The process that made the stream.
    creator: int
    #: The process that the fields below belong to.
    process: int | None = None
    seed_in_use: Seed = 0
    shard: str = "1/1"
    next_candidate: int = 0

    def __iter__(self) -> _Stream:
        return self

    def __next__(self) -> Dataset:
        if self.process != os.getpid():
            self._start_in_this_process()
        native, permissions = _open(self.batch_size, self.kind, self.seed_in_use, self.settings)
        with permissions.granted_to(native):
            collected = native.collect(self.next_candidate, self.shard, None)
        self.next_candidate = collected.next
        return _in_memory(collected, self.mark_ends)

    def _start_in_this_process(self) -> None:
        self.process = os.getpid()
        index, count = self.worker or (0, 1)
        torch_data = sys.modules.get("torch.utils.data")
        loader = torch_data.get_worker_info() if torch_data else None
        if loader is not None:
            index = index * loader.num_workers + loader.id
            count *= loader.num_workers
        self.shard = f"{index + 1}/{count}"
        is_told_apart = self.process == self.creator or self.worker or loader
        if self.seed is not None and is_told_apart:
            self.seed_in_use = self.seed
        else:
            self.seed_in_use = secrets.randbits(62)


def _open(
    count: int, kind: str, seed: Seed | None, settings: Row
) -> tuple[_daedal.Study, Permissions]:
    if kind == "maze":
        return open_study("dataset", count, seed, settings, allow_commands=False)
    settings = {"dataset": {}, "kind": kind, **settings}
    return open_study(None, count, seed, settings, allow_commands=False)


def _in_memory(collected: _daedal.Collected, mark_ends: bool) -> Dataset:
    import numpy as np

    shape = tuple(collected.shape)
    puzzles = np.frombuffer(collected.puzzles, np.uint8).reshape(shape)
    solutions = np.frombuffer(collected.solutions, np.uint8).reshape(shape)
    costs = np.frombuffer(collected.costs, np.float32).reshape(shape) if collected.costs else None
    starts = goals = None
    if collected.ends:
        starts, goals = np.frombuffer(collected.ends, np.int64).reshape(-1, 2, 2).swapaxes(0, 1)
    if mark_ends:
        if starts is None or goals is None or not collected.is_on_squares:
            raise ValueError("`mark_ends` needs fields or square mazes")
        records = np.arange(len(puzzles))
        puzzles[records, starts[:, 1], starts[:, 0]] = START
        puzzles[records, goals[:, 1], goals[:, 0]] = GOAL
    return Dataset(
        collected.results, puzzles, solutions, starts, goals, costs, collected.is_on_squares
    )
