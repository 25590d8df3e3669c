//! What can be proved about a Coil board without search, as planes of marks.

use std::time::Duration;

use daedal_coil::model;
use daedal_coil::structure::{self, Conclusion, Place, Structure};
use daedal_grid::{Control, Direction, Grid, Limit, Point};
use serde::Serialize;

use super::plane::Plane;

/// Probing is slow on a board that is wide open, and one such board must not hold up the rest.
const MODEL_TIME_LIMIT: Duration = Duration::from_secs(5);

/// A cell's byte: two bits for its edge to the east, two for that to the south, and one for itself.
const USED: u8 = 1;
const UNUSED: u8 = 2;
const SINGLED_OUT: u8 = 16;

/// The figures of each plane of deductions, under the plane's name.
#[derive(Serialize)]
pub struct Figures {
    cuts: structure::Summary,
    rules: structure::Deductions,
    /// `None` if the model ran out of time.
    model: Option<model::DecidedSummary>,
}

impl Figures {
    pub fn prove_no_solution(&self) -> bool {
        let model_status = self.model.as_ref().map(|model| model.status);
        self.rules.status == Conclusion::Unsolvable || model_status == Some(Conclusion::Unsolvable)
    }
}

pub struct Deductions<'a> {
    pub figures: Figures,
    pub planes: Vec<(&'static str, Plane<'a>)>,
}

impl<'a> Deductions<'a> {
    pub fn of(board: &'a Grid, control: &Control) -> Result<Self, Limit> {
        let structure = Structure::of(board, control)?;
        let (rules_plane, rules) = rules(board, &structure, control)?;
        let model = order_model(board, &control.with_time_limit(Some(MODEL_TIME_LIMIT))).ok();
        // The model's own time limit is no failure, but a stop of the whole build is.
        control.check()?;
        let (model_plane, model) = model.unzip();

        let mut planes = vec![("cuts", cuts(board, &structure)), ("rules", rules_plane)];
        planes.extend(model_plane.map(|plane| ("model", plane)));
        Ok(Self { figures: Figures { cuts: structure.summary().clone(), rules, model }, planes })
    }
}

/// Bridges and articulation cells.
fn cuts<'a>(board: &'a Grid, structure: &Structure) -> Plane<'a> {
    let mut plane = Plane::blank(board);
    structure.bridges().into_iter().for_each(|cells| mark_pair(&mut plane, board, cells, true));
    structure.articulation_cells().open_nodes().for_each(|node| plane.mark(node, SINGLED_OUT));
    plane
}

/// The edges that counting decides, and the cells that it proves to be ends.
fn rules<'a>(
    board: &'a Grid,
    structure: &Structure,
    control: &Control,
) -> Result<(Plane<'a>, structure::Deductions), Limit> {
    let mut plane = Plane::blank(board);
    let mut deduced = structure.deduce(true, control)?;
    for assignment in deduced.assignments.take().into_iter().flatten() {
        match assignment.place {
            Place::Edge(cells) => mark_pair(&mut plane, board, cells, assignment.value),
            Place::End(at) if assignment.value => plane.mark(board.node(at), SINGLED_OUT),
            Place::End(_) => {}
        }
    }
    Ok((plane, deduced))
}

/// The edges that the order model decides, and the cells that it leaves as possible ends.
fn order_model<'a>(
    board: &'a Grid,
    control: &Control,
) -> Result<(Plane<'a>, model::DecidedSummary), Limit> {
    let mut plane = Plane::blank(board);
    let decided = model::decide(board, None, control)?;
    for at in board.open_points() {
        for side in [Direction::East, Direction::South] {
            if let Some(used) = decided.used(at, side) {
                plane.mark(board.node(at), edge_bits(side, used));
            }
        }
    }
    decided.endpoint_candidates().iter().for_each(|&at| plane.mark(board.node(at), SINGLED_OUT));
    Ok((plane, decided.summary))
}

fn mark_pair(plane: &mut Plane, board: &Grid, [one, other]: [Point; 2], used: bool) {
    let side = if one.y == other.y { Direction::East } else { Direction::South };
    plane.mark(board.node(one.min(other)), edge_bits(side, used));
}

fn edge_bits(side: Direction, used: bool) -> u8 {
    (if used { USED } else { UNUSED }) << if side == Direction::East { 0 } else { 2 }
}
