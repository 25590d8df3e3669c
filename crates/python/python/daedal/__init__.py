"""Make, solve and measure mazes and Coil puzzles.

>>> import daedal
>>> daedal.maze(6, 6, seed=2024).solve().steps
34

Keyword arguments are the long flags of the ``daedal`` program, with ``_`` for ``-``.
"""

from ._daedal import VERSION
from ._dataset import stream
from ._make import coil, field, maze
from ._puzzle import Answer, Puzzle, Verdict, analyze, from_numpy, load, parse
from ._route import Route
from ._router import Router
from ._score import score
from ._study import Dataset, Rows, dataset, study
from ._trail import Trail, trail

__version__ = VERSION
__all__ = [
    "Answer",
    "Dataset",
    "Puzzle",
    "Route",
    "Router",
    "Rows",
    "Trail",
    "Verdict",
    "analyze",
    "coil",
    "dataset",
    "field",
    "from_numpy",
    "load",
    "maze",
    "parse",
    "score",
    "stream",
    "study",
    "trail",
]
