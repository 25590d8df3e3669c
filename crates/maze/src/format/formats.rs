//! The table of formats that detection, help and the manual share.

use std::fmt;

use daedal_grid::names::{self, UnknownName};

use super::source::{Notes, Source};
use super::{
    ReadError, alphamaze, amazeing, drawn, knossos, lists, maze_dataset, maze_hard, micromouse,
    mms, movingai, npy, pointmaze, posts, py_maze, pyamaze, reasoning_gym, school21, sized,
    squares, table,
};
use crate::{RoutePuzzle, Unit};

/// A format that mazes and fields are read from.
pub struct InputFormat {
    /// What it is called in settings.
    pub name: &'static str,
    /// What its files look like, in a line.
    pub summary: &'static str,
    /// What its points count.
    pub unit: Unit,
    /// Where its start and goal come from.
    pub ends: &'static str,
    /// Whether a file is of this format, given that it is of none earlier in [`FORMATS`].
    pub(super) detect: fn(&Source) -> bool,
    pub(super) read: fn(&Source, &mut Notes) -> Result<RoutePuzzle, ReadError>,
}

impl InputFormat {
    /// The row of [`FORMATS`] with this name.
    pub fn named(name: &str) -> Result<&'static Self, UnknownName> {
        names::find("format", name, FORMATS, |format| format.name)
    }
}

impl fmt::Debug for InputFormat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

const CONTEST: &str = "The contest's: bottom left to the centre";
const MARKS_OR_GAPS: &str = "Letters; else two gaps in the border";

/// Every format, in the order that they are tried: the most distinctive first.
pub static FORMATS: &[InputFormat] = &[
    InputFormat {
        name: "npy",
        summary: "A NumPy array of two dimensions",
        unit: Unit::Grid,
        ends: "As in a table",
        detect: npy::detect,
        read: npy::read,
    },
    InputFormat {
        name: "maz",
        summary: "Micromouse .maz: a byte of walls for each cell",
        unit: Unit::Cells,
        ends: CONTEST,
        detect: micromouse::is_maz,
        read: micromouse::read_maz,
    },
    InputFormat {
        name: "py-maze",
        summary: "py_maze's text save: a header, then walls of `*`",
        unit: Unit::Grid,
        ends: "The top of column 1, and the bottom of the last column but one",
        detect: py_maze::has_header,
        read: py_maze::read_text,
    },
    InputFormat {
        name: "movingai",
        summary: "Moving AI and League of Robot Runners .map",
        unit: Unit::Grid,
        ends: "None: give them, or a scenario",
        detect: movingai::detect,
        read: movingai::read,
    },
    #[cfg(feature = "map-files")]
    InputFormat {
        name: "tiled",
        summary: "A Tiled map, as .tmx or .tmj",
        unit: Unit::Grid,
        ends: "Two gaps in the border",
        detect: super::tiled::detect,
        read: super::tiled::read,
    },
    #[cfg(feature = "map-files")]
    InputFormat {
        name: "ros",
        summary: "The YAML of a ROS occupancy map, which names its picture",
        unit: Unit::Grid,
        ends: "None",
        detect: super::ros::detect,
        read: super::ros::read,
    },
    InputFormat {
        name: "maze-dataset",
        summary: "maze-dataset's tokens, from `<ADJLIST_START>`",
        unit: Unit::Cells,
        ends: "The origin and the target",
        detect: maze_dataset::detect,
        read: maze_dataset::read,
    },
    InputFormat {
        name: "alphamaze",
        summary: "AlphaMaze's tokens, three for each cell",
        unit: Unit::Cells,
        ends: "The origin and the target",
        detect: alphamaze::detect,
        read: alphamaze::read,
    },
    InputFormat {
        name: "pyamaze",
        summary: "pyamaze's CSV: a line of open sides for each cell",
        unit: Unit::Cells,
        ends: "Bottom right to top left",
        detect: pyamaze::detect,
        read: pyamaze::read,
    },
    InputFormat {
        name: "a-maze-ing",
        summary: "42's A-Maze-ing: a hexadecimal digit of walls for each cell",
        unit: Unit::Cells,
        ends: "The two points below the rows",
        detect: amazeing::detect,
        read: amazeing::read,
    },
    InputFormat {
        name: "school21",
        summary: "School 21: a size, then tables of right and of bottom walls",
        unit: Unit::Cells,
        ends: "None",
        detect: school21::detect,
        read: school21::read,
    },
    InputFormat {
        name: "num",
        summary: "Micromouse .num: `x y N E S W` for each cell",
        unit: Unit::Cells,
        ends: CONTEST,
        detect: micromouse::is_num,
        read: micromouse::read_num,
    },
    InputFormat {
        name: "posts",
        summary: "Posts and bars: `+--+`, and micromouse `o---o`",
        unit: Unit::Cells,
        ends: "Letters; else two gaps; else, in a closed square with `o` posts or a side of 16 \
               or 32, the contest's",
        detect: posts::detect,
        read: posts::read,
    },
    InputFormat {
        name: "mms",
        summary: "The mms simulator's .map: posts and walls of any symbol",
        unit: Unit::Cells,
        ends: CONTEST,
        detect: mms::detect,
        read: mms::read,
    },
    InputFormat {
        name: "knossos",
        summary: "Underscores and bars, a line for each row of cells",
        unit: Unit::Cells,
        ends: "Two gaps in the border",
        detect: knossos::detect,
        read: knossos::read,
    },
    InputFormat {
        name: "slashes",
        summary: "Hexagons and triangles as daedal prints them",
        unit: Unit::Cells,
        ends: MARKS_OR_GAPS,
        detect: drawn::slashes::detect,
        read: drawn::slashes::read,
    },
    InputFormat {
        name: "braille",
        summary: "A circle as daedal prints it, in braille dots",
        unit: Unit::Cells,
        ends: MARKS_OR_GAPS,
        detect: drawn::braille::detect,
        read: drawn::braille::read,
    },
    InputFormat {
        name: "blocks",
        summary: "Squares two characters wide, as daedal prints a field",
        unit: Unit::Grid,
        ends: "Letters",
        detect: drawn::blocks::detect,
        read: drawn::blocks::read,
    },
    InputFormat {
        name: "box-lines",
        summary: "Box-drawing lines; in grid units if a letter stands between two cells",
        unit: Unit::Cells,
        ends: MARKS_OR_GAPS,
        detect: drawn::box_lines::detect,
        read: drawn::box_lines::read,
    },
    InputFormat {
        name: "pointmaze",
        summary: "PointMaze: D4RL's rows joined by backslashes, or lists with `r` and `g`",
        unit: Unit::Grid,
        ends: "The first `r`, and every `g` or `G`",
        detect: pointmaze::detect,
        read: pointmaze::read,
    },
    InputFormat {
        name: "list",
        summary: "A JSON or Python list of rows, each a string or a list",
        unit: Unit::Grid,
        ends: "As in a table or in squares",
        detect: lists::detect,
        read: lists::read,
    },
    InputFormat {
        name: "maze-hard",
        summary: "Maze-Hard: 30×30 squares on one line",
        unit: Unit::Grid,
        ends: "`S` and `G`",
        detect: maze_hard::detect,
        read: maze_hard::read,
    },
    InputFormat {
        name: "reasoning-gym",
        summary: "reasoning-gym's shortest_path: `O` is floor and `X` wall",
        unit: Unit::Grid,
        ends: "`*` and `#`",
        detect: reasoning_gym::detect,
        read: reasoning_gym::read,
    },
    InputFormat {
        name: "sized",
        summary: "Three lines for the size, the start and the goal, then rows",
        unit: Unit::Grid,
        ends: "The second and third lines",
        detect: sized::detect,
        read: sized::read,
    },
    InputFormat {
        name: "table",
        summary: "Squares set apart by commas, semicolons, tabs or spaces",
        unit: Unit::Grid,
        ends: "Letters, or `2` and `3`; else two gaps in the border",
        detect: table::detect,
        read: table::read,
    },
    InputFormat {
        name: "squares",
        summary: "A character for each square: `#` text, fields, CS50, Pac-Man",
        unit: Unit::Grid,
        ends: MARKS_OR_GAPS,
        detect: squares::detect,
        read: squares::read,
    },
];
