"""Type hints for the keyword arguments that change how a picture looks."""

from typing import TypedDict

from ._settings import Path


class Look(TypedDict, total=False):
    """The flags of ``daedal draw``. Colours are written as in CSS; keys take either spelling."""

    corridors: str
    bold_outline: bool
    black_ink: bool
    arrows: bool
    marks: bool
    start_picture: Path
    goal_picture: Path
    paper: str
    cell_size: int
    wall_width: int
    wall_colour: str
    wall_color: str
    floor_colour: str
    floor_color: str
    route_colour: str
    route_color: str
    background: str
