//! Coil boards in studies and datasets.

use std::borrow::Cow;

use daedal::solve::CoilReport;
use daedal::{Answer, Control, Error, Puzzle, Recipe, Result, Solution};
use daedal_coil::format::{board_sha256, board_text};
use daedal_coil::geometry::Geometry;
use daedal_coil::model;
use daedal_grid::Grid;
use daedal_maze::{Graph, PackedRoute};

use super::fingerprint::Walls;
use super::support::{
    ArrayLayout, ArrayShape, Arrays, EffortRecorder, Encoding, Measurer, Movement, Request,
    Support, Work,
};
use crate::cell::Type::{Bool, Float, Int, Text};
use crate::file::Value;
use crate::row::{Column, Columns, Gauge, Role};

#[rustfmt::skip]
static GEOMETRY: &[Gauge<Geometry>] = &[
    Gauge::new("cells", Int, "the number of cells, walls included", |g| g.cells.into()),
    Gauge::new("open", Int, "the number of open cells", |g| g.open.into()),
    Gauge::new("occupancy", Float, "the share of cells that are open", |g| g.occupancy.into()),
    Gauge::new("tile_variance", Float, "the variance of the open share over 32×32 tiles",
        |g| g.tile_variance.into()),
    Gauge::new("tile_min", Float, "the least open share of a 32×32 tile", |g| g.tile_min.into()),
    Gauge::new("tile_max", Float, "the greatest open share of a 32×32 tile", |g| g.tile_max.into()),
    Gauge::new("mean_run", Float, "the average length of a straight stretch of open cells",
        |g| g.mean_run.into()),
    Gauge::new("max_run", Int, "the length of the longest straight stretch of open cells",
        |g| g.max_run.into()),
    Gauge::new("axis_bias", Float, "the lean of the passages, from −1 (all vertical) to 1 (all horizontal)",
        |g: &Geometry| g.axis_bias.into()).signed(),
    Gauge::new("largest_open_square.side", Int, "the side of the largest square of open cells",
        |g| g.largest_open_square.side.into()),
    Gauge::new("largest_wall_square.side", Int, "the side of the largest square of walls",
        |g| g.largest_wall_square.side.into()),
    Gauge::new("isolated_walls", Int, "the number of walls that touch no other",
        |g| g.isolated_walls.into()),
    Gauge::new("isolated_wall_fraction", Float, "the share of walls that touch no other",
        |g| g.isolated_wall_fraction.into()),
    Gauge::new("degree_two_fraction", Float, "the share of open cells with two open neighbours",
        |g| g.degree_two_fraction.into()),
    Gauge::new("interface_per_open", Float, "the number of sides that face a wall, per open cell",
        |g| g.interface_per_open.into()),
    Gauge::new("edge_contrast", Float, "the open share of the outermost ring minus that of the board",
        |g: &Geometry| g.edge_contrast.into()).signed(),
    Gauge::new("symmetry.left_right", Float, "the left-right symmetry, where 1 is exact and 0 is chance",
        |g: &Geometry| g.symmetry.left_right.into()).signed(),
    Gauge::new("symmetry.top_bottom", Float, "the top-bottom symmetry, where 1 is exact and 0 is chance",
        |g: &Geometry| g.symmetry.top_bottom.into()).signed(),
    Gauge::new("symmetry.half_turn", Float, "the symmetry under a half turn, where 1 is exact and 0 is chance",
        |g: &Geometry| g.symmetry.half_turn.into()).signed(),
];

static IDENTITY: &[Gauge<Grid>] =
    &[Gauge::new("board_sha256", Text, "the SHA-256 of the board", |board| {
        board_sha256(board).into()
    })];

#[rustfmt::skip]
static EFFORT: &[Gauge<CoilReport>] = &[
    Gauge::new("nodes", Int, "the number of branches or decisions that the solver tried",
        |report| report.nodes.into()),
    Gauge::new("solutions", Int, "the number of solutions counted", |report| report.solutions.into()),
    Gauge::new("complete", Bool, "whether every solution was counted", |report| report.complete.into()),
];

pub(super) struct CoilSupport;

impl Support for CoilSupport {
    fn add_measures(&self, request: &Request, columns: &mut Columns) -> Measurer {
        let geometry = columns.add_gauges(Role::Measure, GEOMETRY);
        let mut extra = |name, holds, meaning| {
            let column = Column::new(name, holds, Role::Measure, meaning);
            request.extras.contains(&name).then(|| columns.add(column))
        };
        let grade = extra("grade", Text, "the hardest kind of reasoning that the board needs");
        let decided = extra(
            "edge_decided_fraction",
            Float,
            "the share of neighbouring pairs whose order is decided without search",
        );
        let identity = columns.add_gauges(Role::Label, IDENTITY);
        Box::new(move |puzzle, row, control: &Control| {
            let board = puzzle.board()?;
            geometry.record(&Geometry::of(board), row);
            identity.record(board, row);
            if let Some(column) = grade {
                let grade = model::grade(board, &Default::default(), control)?;
                row[column] = Value::of(grade)?.to_cell();
            }
            if let Some(column) = decided {
                let decisions = model::decide(board, None, control)?;
                row[column] = decisions.summary.edge_decided_fraction.into();
            }
            Ok(None)
        })
    }

    fn add_effort(&self, columns: &mut Columns) -> EffortRecorder {
        let effort = columns.add_gauges(Role::Effort, EFFORT);
        Box::new(move |work, row| {
            if let Work::Answer(Answer::Coil(report)) = work {
                effort.record(report, row);
            }
        })
    }

    fn extra_measures(&self) -> &'static [&'static str] {
        &["grade", "edge_decided_fraction"]
    }

    fn often_meets_limits(&self) -> bool {
        true
    }

    fn text(&self, puzzle: &Puzzle) -> String {
        puzzle.board().map_or_else(|_| puzzle.to_json(), board_text)
    }

    fn encoding(&self) -> Option<&dyn Encoding> {
        Some(self)
    }
}

impl Encoding for CoilSupport {
    fn layout(&self, recipe: &Recipe) -> Result<ArrayLayout> {
        let Recipe::Coil(recipe) = recipe else {
            return Err(Error::option("this recipe makes no Coil board"));
        };
        let shape = ArrayShape { rows: recipe.height, columns: recipe.width };
        Ok(ArrayLayout {
            shape,
            movement: Some(Movement::Slide),
            is_lattice: false,
            has_costs: false,
        })
    }

    fn walls<'a>(&self, puzzle: &'a Puzzle) -> Result<Walls<'a>> {
        Ok(Walls::Squares { grid: Cow::Borrowed(puzzle.board()?), border: 0 })
    }

    fn moves(&self, puzzle: &Puzzle, _: Option<&PackedRoute>) -> Option<String> {
        puzzle.known_solution().map(Solution::to_string)
    }

    fn arrays(
        &self,
        puzzle: &Puzzle,
        _: Option<&PackedRoute>,
        shape: ArrayShape,
    ) -> Result<Arrays> {
        let board = puzzle.board()?;
        let mut arrays = Arrays::of_grid(board, shape);
        if let Some(slides) = puzzle.known_solution().and_then(Solution::slides) {
            let mut previous = None;
            let mut ways = Vec::new();
            let replayed = slides.visit(board, |node| {
                if let Some(previous) = previous.replace(node) {
                    ways.extend((0..4).find(|&way| board.step(previous, way) == node));
                }
            });
            replayed.map_err(Error::wrong)?;
            arrays.mark_steps(slides.start, &ways, shape);
        }
        Ok(arrays)
    }
}
