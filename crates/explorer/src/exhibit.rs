//! A puzzle with all that is known of it, from which its folder is written.

use std::io::{self, Write};

use daedal_coil::Solution;
use daedal_grid::{Grid, Point};
use daedal_maze::RoutePuzzle;
use serde::Serialize;

use crate::index::Filing;

pub struct Exhibit<'a> {
    pub subject: Subject<'a>,
    pub filing: Filing,
    /// How it was made, in the order shown.
    pub creation: Vec<CreationDetail>,
    /// The command that makes it again.
    pub command: Option<String>,
    /// The `stats.json` that came with it, untouched.
    pub saved_record: Option<String>,
    /// Whether a solver has proved that it has no solution.
    pub is_unsolvable: bool,
    /// What the reader should know about it.
    pub notes: Vec<String>,
    /// What is wrong with it, such as a solution that failed its replay.
    pub problems: Vec<String>,
    pub downloads: Vec<Download<'a>>,
}

/// A puzzle, with a solution that has been replayed.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// With `analyze`, the page shows what can be deduced about the board.
    Coil { board: &'a Grid, solution: Option<&'a Solution>, analyze: bool },
    /// A maze or a field.
    Maze { maze: &'a RoutePuzzle, route: Option<&'a [Point]> },
}

/// One thing about how a puzzle was made, such as a setting of its recipe.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CreationDetail {
    pub key: String,
    /// Absent if it was not recorded. Numbers are text too, since the page would round a long one.
    pub value: Option<String>,
}

/// A file that the page links to.
pub struct Download<'a> {
    pub label: &'static str,
    pub name: String,
    pub write: Box<Fill<'a>>,
}

type Fill<'a> = dyn Fn(&mut dyn Write) -> io::Result<()> + 'a;
