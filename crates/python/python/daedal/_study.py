"""Studies."""

from __future__ import annotations

from typing import Any

from ._dataset import Dataset, dataset
from ._settings import Path, Seed
from ._study_run import Rows, open_study, read_rows, run_on_cluster

# Stored pickles look for ``Dataset`` and ``Rows`` in this module.
__all__ = ["Dataset", "Rows", "dataset", "study"]


def study(
    name: Path | None = None,
    *,
    runs: int | None = None,
    seed: Seed | None = None,
    output: Path | None = None,
    restart: bool = False,
    shard: str = "1/1",
    client: Any = None,
    allow_commands: bool = False,
    **settings: Any,
) -> Rows:
    """Runs a built-in study, a study file, or a study of nothing but ``settings``.

    ``settings`` change the study as ``--set`` does; a list gives each value in turn. ``output`` is
    the folder of ``-o``. With a Dask ``client``, its workers run the shards, and the rows are
    those of a local run.

    A ``solver`` may be a function, or a dict with a ``function``, a ``name`` and a ``time_limit``.
    It is given a ``Puzzle``, in a process of its own, and returns what ``Puzzle.check`` takes, or
    ``None`` if there is no solution. A solver with a ``command`` needs ``allow_commands``.
    """
    if client is not None and shard != "1/1":
        raise ValueError("a client runs a whole study, not one shard")
    native, permissions = open_study(name, runs, seed, settings, allow_commands)
    shards = None if client is None else run_on_cluster(client, native, permissions)
    with permissions.granted_to(native):
        return read_rows(native.run(shard, shards, output, restart, True))
