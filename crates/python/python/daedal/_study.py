"""Studies and datasets."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _daedal
from ._make import mask_rows
from ._settings import Path, Seed, encode, plain_seed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Row = dict[str, Any]

# Enough shards that losing a worker loses little, and that all workers finish together.
_SHARDS_A_WORKER = 8


class Rows(list[Row]):
    """One row for each run, ready for ``pandas.DataFrame``."""

    #: Every table and record that ``daedal study -f json`` prints.
    findings: dict[str, Any]
    #: What the program would say of how the study went.
    notes: list[str]

    @property
    def summary(self) -> list[Row]:
        """The rows of the study's table."""
        return list(self.findings["summary"])


@dataclass(frozen=True, eq=False)
class Dataset:
    """Puzzles with solutions and measures. Written to a folder, only its summary is kept here."""

    _results: str = field(repr=False)
    #: Indexed ``[record, y, x]``; 1 is wall.
    puzzles: NDArray[np.uint8] | None = None
    #: Likewise: 0 off the route; 1 to 4 where it leaves up, right, down or left; 9 at its end.
    solutions: NDArray[np.uint8] | None = None

    @cached_property
    def rows(self) -> Rows:
        """Each record's measures. Many dicts are slow to build, so they wait for first use."""
        return _rows(self._results)

    @property
    def summary(self) -> list[Row]:
        """The rows of the dataset's table."""
        return self.rows.summary


def study(
    name: Path | None = None,
    *,
    runs: int | None = None,
    seed: Seed | None = None,
    output: Path | None = None,
    restart: bool = False,
    shard: str = "1/1",
    client: Any = None,
    **settings: Any,
) -> Rows:
    """Runs a built-in study, a study file, or a study of nothing but ``settings``.

    ``settings`` change the study as ``--set`` does; a list gives each value in turn. ``output`` is
    the folder of ``-o``. With a Dask ``client``, its workers run the shards, and the rows are
    those of a local run.
    """
    native = _open(name, runs, seed, settings)
    if client is None:
        return _rows(native.run(shard, None, output, restart, True))
    if shard != "1/1" or native.is_dataset():
        raise ValueError("a client runs a whole study: neither one shard, nor a dataset")
    count = _SHARDS_A_WORKER * max(len(client.nthreads()), 2)
    parts = range(1, count + 1)
    futures = client.map(_run_shard, parts, count=count, text=native.text(), pure=False)
    return _rows(native.run(shard, client.gather(futures), output, restart, True))


def dataset(
    count: int,
    output: Path | None = None,
    *,
    kind: str = "maze",
    seed: Seed | None = None,
    restart: bool = False,
    **settings: Any,
) -> Dataset:
    """Exactly ``count`` distinct puzzles: in memory, or streamed to files in ``output``.

    ``settings`` are those of the recipe (``size``, ``algorithm``, …) and of the dataset:
    ``distinct``, ``where``, ``stratify``, ``splits`` and ``formats``.
    """
    import numpy as np

    if kind == "maze":
        native = _open("dataset", count, seed, settings)
    else:
        native = _open(None, count, seed, {"dataset": {}, "kind": kind, **settings})
    if output is not None:
        return Dataset(native.run("1/1", None, output, restart, False))
    results, shape, *arrays = native.collect()
    return Dataset(results, *(np.frombuffer(a, np.uint8).reshape(shape).copy() for a in arrays))


def _open(name: Path | None, runs: int | None, seed: Seed | None, settings: Row) -> _daedal.Study:
    changes = {key.removesuffix("_"): value for key, value in settings.items()}
    if changes.get("mask") is not None:
        changes["mask"] = mask_rows(changes["mask"])
    if runs is not None:
        changes["runs"] = runs
    if seed is not None:
        changes["seed"] = seed if type(seed) is int and abs(seed) < 2**63 else plain_seed(seed)
    return _daedal.Study.open(name, encode(changes))


def _run_shard(part: int, count: int, text: str) -> bytes:
    return _daedal.Study.parse(text).run_to_lines(part, count)


def _rows(results: str) -> Rows:
    columns, runs, findings, notes = json.loads(results)
    rows = Rows(dict(zip(columns, run, strict=True)) for run in runs)
    rows.findings, rows.notes = findings, notes
    return rows
