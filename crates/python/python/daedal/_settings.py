"""Keyword arguments as the JSON that the native half reads."""

import json
import os
from collections.abc import Sequence
from typing import Any

Path = str | os.PathLike[str]
Point = tuple[int, int]
Seed = int | str


def encode(value: object) -> str:
    return _ENCODER.encode(value)


def given(**settings: object) -> dict[str, Any]:
    """The settings that are not left to their defaults."""
    return {key: value for key, value in settings.items() if value is not None}


def plain_seed(seed: Seed) -> str:
    """A seed as text, since JSON holds no integer past 64 bits."""
    if isinstance(seed, bool) or not (isinstance(seed, str) or hasattr(seed, "__index__")):
        raise TypeError(f"a seed is an integer or a string, not {type(seed).__name__}")
    return str(seed)


def _plain(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes):
        return list(value)
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} is no value for a setting")


_ENCODER = json.JSONEncoder(default=_plain, allow_nan=False)
