//! What a row says of its puzzle and of its solver's work.

use daedal_coil::format::board_sha256;
use daedal_coil::geometry::Geometry;
use daedal_coil::model;
use daedal_grid::{Control, Limit};
use daedal_maze::measure::{self, Stats};
use daedal_maze::{RoutePuzzle, search};
use serde_json::json;

use crate::Type::{self, Bool, Float, Int, Text};
use crate::{Cell, Column};
use daedal::solve::CoilReport;
use daedal::{Puzzle, Result, Status};

/// A column's name and type, and how to read its value off a `T`.
pub(crate) type Gauge<T> = (&'static str, Type, fn(&T) -> Cell);

pub(super) fn columns<T>(gauges: &[Gauge<T>]) -> impl Iterator<Item = Column> {
    gauges.iter().map(|&(name, holds, _)| match name {
        "status" => Column::of(name, STATUSES),
        _ => Column::new(name, holds),
    })
}

pub(crate) fn read<T>(gauges: &[Gauge<T>], source: &T) -> impl Iterator<Item = Cell> {
    gauges.iter().map(move |(.., read)| read(source))
}

pub(crate) static MAZE: &[Gauge<Stats>] = &[
    ("cells", Int, |s| s.cells.into()),
    ("open", Int, |s| s.open.into()),
    ("dead_ends", Int, |s| s.dead_ends.into()),
    ("dead_ends_opened", Int, |s| s.dead_ends_opened.into()),
    ("junctions", Int, |s| s.junctions.into()),
    ("longest_corridor", Int, |s| s.longest_corridor.into()),
    ("solution", Int, |s| s.solution.into()),
    ("solution_share", Float, |s| s.solution_share.into()),
    ("difficulty", Int, |s| s.difficulty.map(u64::from).into()),
];

pub(crate) static ENDS: &[Gauge<RoutePuzzle>] = &[
    ("start_x", Int, |m| m.start.map(|at| at.x).into()),
    ("start_y", Int, |m| m.start.map(|at| at.y).into()),
    ("goal_x", Int, |m| m.goals.first().map(|at| at.x).into()),
    ("goal_y", Int, |m| m.goals.first().map(|at| at.y).into()),
];

pub(crate) static COIL: &[Gauge<Geometry>] = &[
    ("cells", Int, |g| g.cells.into()),
    ("open", Int, |g| g.open.into()),
    ("occupancy", Float, |g| g.occupancy.into()),
    ("tile_variance", Float, |g| g.tile_variance.into()),
    ("tile_min", Float, |g| g.tile_min.into()),
    ("tile_max", Float, |g| g.tile_max.into()),
    ("mean_run", Float, |g| g.mean_run.into()),
    ("max_run", Int, |g| g.max_run.into()),
    ("axis_bias", Float, |g| g.axis_bias.into()),
    ("largest_open_square.side", Int, |g| g.largest_open_square.side.into()),
    ("largest_wall_square.side", Int, |g| g.largest_wall_square.side.into()),
    ("isolated_walls", Int, |g| g.isolated_walls.into()),
    ("isolated_wall_fraction", Float, |g| g.isolated_wall_fraction.into()),
    ("degree_two_fraction", Float, |g| g.degree_two_fraction.into()),
    ("interface_per_open", Float, |g| g.interface_per_open.into()),
    ("edge_contrast", Float, |g| g.edge_contrast.into()),
    ("symmetry.left_right", Float, |g| g.symmetry.left_right.into()),
    ("symmetry.top_bottom", Float, |g| g.symmetry.top_bottom.into()),
    ("symmetry.half_turn", Float, |g| g.symmetry.half_turn.into()),
];

/// Whether a column can hold a number below 0.
pub(crate) fn is_signed(column: &Column) -> bool {
    ["seed", "axis_bias", "edge_contrast", "symmetry."]
        .iter()
        .any(|name| column.name.starts_with(name))
}

pub(crate) static BOARD: &[Gauge<daedal_grid::Grid>] =
    &[("board_sha256", Text, |board| board_sha256(board).into())];

pub(crate) static FINDER: &[Gauge<search::Report>] = &[
    ("status", Text, |r| status(r.status.into())),
    ("limit", Text, |r| limit(r.limit)),
    ("steps", Int, |r| r.steps.into()),
    ("expanded", Int, |r| r.expanded.into()),
    ("walked", Int, |r| r.walked.into()),
    ("cost", Float, |r| r.cost.into()),
    ("seconds", Float, |r| r.seconds.into()),
];

pub(crate) static COIL_SOLVER: &[Gauge<CoilReport>] = &[
    ("status", Text, |r| status(r.status)),
    ("limit", Text, |r| limit(r.limit)),
    ("nodes", Int, |r| r.nodes.into()),
    ("solutions", Int, |r| r.solutions.into()),
    ("complete", Bool, |r| r.complete.into()),
    ("seconds", Float, |r| r.seconds.into()),
];

/// In the order of [`Status`].
const STATUSES: [&str; 4] = ["solved", "unsolvable", "stuck", "unresolved"];

fn status(status: Status) -> Cell {
    STATUSES[status as usize].into()
}

fn limit(limit: Option<Limit>) -> Cell {
    (&json!(limit)).into()
}

/// A measure that costs enough to be taken only when a study lists it.
pub(crate) struct Extra {
    pub name: &'static str,
    pub holds: Type,
    pub for_coil: bool,
    pub take: fn(&Puzzle, &Control) -> Result<Cell>,
}

pub(super) static EXTRAS: &[Extra] = &[
    Extra {
        name: "effort",
        holds: Float,
        for_coil: false,
        take: |puzzle, _| Ok(measure::effort(puzzle.maze()?).into()),
    },
    Extra {
        name: "grade",
        holds: Text,
        for_coil: true,
        take: |puzzle, control| {
            Ok((&json!(model::grade(puzzle.board()?, &Default::default(), control)?)).into())
        },
    },
    Extra {
        name: "edge_decided_fraction",
        holds: Float,
        for_coil: true,
        take: |puzzle, control| {
            Ok(model::decide(puzzle.board()?, None, control)?.summary.edge_decided_fraction.into())
        },
    },
];
