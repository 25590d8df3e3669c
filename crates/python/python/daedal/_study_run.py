"""What studies and datasets share: opening one, its Python solvers, Dask, and its rows."""

from __future__ import annotations

import json
import os
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from . import _daedal
from ._make import mask_rows
from ._settings import Path, Seed, encode, plain_seed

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


def read_rows(results: str) -> Rows:
    columns, runs, findings, notes = json.loads(results)
    rows = Rows(dict(zip(columns, run, strict=True)) for run in runs)
    rows.findings = findings
    rows.notes = notes
    return rows


@dataclass(frozen=True)
class Permissions:
    """What a study may run besides daedal's own solvers."""

    allow_commands: bool
    #: Each Python solver by name, pickled.
    functions: dict[str, bytes]

    @contextmanager
    def granted_to(self, native: _daedal.Study) -> Iterator[_daedal.Study]:
        if self.allow_commands:
            native.allow_commands()
        if not self.functions:
            yield native
            return
        with tempfile.TemporaryDirectory() as folder:
            for number, (name, pickled) in enumerate(self.functions.items()):
                path = os.path.join(folder, f"{number}.pickle")
                with open(path, "wb") as file:
                    file.write(pickled)
                host = os.path.join(os.path.dirname(__file__), "_study_solver.py")
                search_path = json.dumps([os.path.abspath(entry) for entry in sys.path])
                native.supply_function(name, [sys.executable, host, path, search_path])
            yield native


def open_study(
    name: Path | None, runs: int | None, seed: Seed | None, settings: Row, allow_commands: bool
) -> tuple[_daedal.Study, Permissions]:
    changes = {key.removesuffix("_"): value for key, value in settings.items()}
    if changes.get("mask") is not None:
        changes["mask"] = mask_rows(changes["mask"])
    if runs is not None:
        changes["runs"] = runs
    if seed is not None:
        changes["seed"] = seed if type(seed) is int and abs(seed) < 2**63 else plain_seed(seed)
    functions: dict[str, bytes] = {}
    for key in ("solver", "solvers", "with"):
        if key in changes:
            changes[key] = _name_functions(changes[key], functions)
    return _daedal.Study.open(name, encode(changes)), Permissions(allow_commands, functions)


def _name_functions(solver: Any, functions: dict[str, bytes]) -> Any:
    """One solver or a list of them, with each function moved to ``functions`` and named."""
    if isinstance(solver, list | tuple):
        return [_name_functions(each, functions) for each in solver]
    if callable(solver):
        solver = {"function": solver}
    if not isinstance(solver, Mapping) or not callable(solver.get("function")):
        return solver
    # Unlike pickle, this can carry a function that a script or a notebook defines.
    import cloudpickle

    function = solver["function"]
    name = solver.get("name") or getattr(function, "__name__", type(function).__name__)
    functions[name] = cloudpickle.dumps(function)
    return {**solver, "function": name}


def run_on_cluster(client: Any, native: _daedal.Study, permissions: Permissions) -> list[bytes]:
    """The results of all the study's shards, made by a Dask client's workers."""
    count = _SHARDS_A_WORKER * max(len(client.nthreads()), 2)
    parts = range(1, count + 1)
    shared = {"count": count, "text": native.text(), "permissions": permissions}
    return list(client.gather(client.map(_run_shard, parts, pure=False, **shared)))


def _run_shard(part: int, count: int, text: str, permissions: Permissions) -> bytes:
    with permissions.granted_to(_daedal.Study.parse(text)) as native:
        return native.run_to_bytes(part, count)
