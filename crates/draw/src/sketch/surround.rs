//! What lies round a board: its margin, and the places of the pictures at its ends.

use std::f64::consts::TAU;

use daedal_grid::Point;
use daedal_maze::tiling::Shape;

use crate::frame::Gate;
use crate::{Frame, Style, Token, Xy, xy};

/// The room round a board that has arrows at its gates, measured in cells.
pub const ARROW_MARGIN: f64 = 1.15;
const PLAIN_MARGIN: f64 = 0.5;
/// A picture's side, as a share of that of a square as large as the board.
const PICTURE_SHARE: f64 = 0.22;
/// The least and the greatest side of a picture outside a gate, in cells.
const PICTURE_SIDES: [f64; 2] = [2.0, 12.0];

/// Beside a picture, an arrow is a cell long for each so many cells of the picture's side.
const PICTURE_TO_ARROW: f64 = 3.0;

/// Where the picture of an end stands. Lengths are measured in cells.
#[derive(Clone, Copy, Debug)]
pub struct Stand {
    pub end: Point,
    pub token: Token,
    pub centre: Xy,
    /// The side of the picture; `None` for one that stands inside the end's cell.
    pub side: Option<f64>,
}

/// Lengths are measured in cells.
#[derive(Clone, Copy, Debug)]
pub struct Surround {
    /// The room to the left of the board, and above it.
    pub before: Xy,
    /// The room to its right, and below it.
    pub after: Xy,
    /// How many times its usual size an arrow is, so that it can be found on a large board.
    pub arrow_size: f64,
    /// For the start and for the first goal.
    pub stands: [Option<Stand>; 2],
}

impl Surround {
    pub fn of(frame: &Frame, style: &Style) -> Self {
        let margin = xy(1.0, 1.0) * frame.margin(style);
        let extent = frame.extent();
        let [least, most] = PICTURE_SIDES;
        let side = ((extent.x * extent.y).sqrt() * PICTURE_SHARE).clamp(least, most);
        let pictures = style.end_pictures();
        let has_pictures = pictures.iter().any(Option::is_some);
        let arrow_size = if has_pictures { (side / PICTURE_TO_ARROW).max(1.0) } else { 1.0 };
        let mut surround = Self { before: margin, after: margin, arrow_size, stands: [None; 2] };
        for gate in frame.gates.iter().filter(|_| arrow_size > 1.0) {
            let arrow = surround.arrow(gate);
            [surround.before, surround.after] = surround.room_for(arrow, arrow_size, extent);
        }
        for (index, token) in [Token::Start, Token::Goal].into_iter().enumerate() {
            let end = frame.tokens.iter().find(|it| it.1 == token && pictures[index].is_some());
            let Some(&(end, _)) = end else { continue };
            let outside = frame.gate_of(end, token).and_then(|it| surround.beside(frame, it, side));
            let centre = outside.or(frame.centre(end));
            let side = outside.map(|_| side);
            surround.stands[index] = centre.map(|centre| Stand { end, token, centre, side });
            if let Some((centre, side)) = outside.zip(side) {
                [surround.before, surround.after] = surround.room_for(centre, side, extent);
            }
        }
        surround
    }

    /// The middle of the arrow at a gate.
    fn arrow(&self, gate: &Gate) -> Xy {
        gate.at + gate.outward * (0.2 + 0.45 * self.arrow_size)
    }

    /// The room on each side of a board once it also holds a picture.
    fn room_for(&self, centre: Xy, side: f64, extent: Xy) -> [Xy; 2] {
        let reach = xy(1.0, 1.0) * (side / 2.0 + 0.2);
        let most = |a: Xy, b: Xy| xy(a.x.max(b.x), a.y.max(b.y));
        [most(self.before, reach - centre), most(self.after, centre + reach - extent)]
    }

    /// The free place for a picture that is nearest to a gate's arrow and takes least more paper.
    fn beside(&self, frame: &Frame, gate: &Gate, side: f64) -> Option<Xy> {
        const DIRECTIONS: u32 = 24;
        const DISTANCES: u32 = 10;
        let extent = frame.extent();
        let arrow = self.arrow(gate);
        let reach = 2.0 * side + 2.0 * self.arrow_size;
        let is_near = |at: &Xy| (at.x - arrow.x).abs() < reach;

        // Each obstacle is a square: its centre, and half its side.
        let rooms = frame.rooms(&(arrow.y - reach..arrow.y + reach));
        let half_cell = if frame.shape() == Some(Shape::Circle) { 0.9 } else { 0.75 };
        let cells = rooms.iter().map(|room| room.centre).filter(is_near);
        let arrows = frame.gates.iter().map(|gate| (self.arrow(gate), self.arrow_size / 2.0));
        let pictures = self.stands.iter().flatten();
        let obstacles: Vec<_> = (cells.map(|centre| (centre, half_cell)).chain(arrows))
            .chain(pictures.filter_map(|stand| Some((stand.centre, stand.side? / 2.0))))
            .collect();
        let is_free = |at: &Xy| {
            let gap =
                |from: Xy| xy((at.x - from.x).abs(), (at.y - from.y).abs()) - xy(side, side) * 0.5;
            let past_board = gap(extent * 0.5) - extent * 0.5;
            (frame.shape().is_some() || past_board.x.max(past_board.y) > 0.0)
                && obstacles.iter().all(|&(from, half)| gap(from).x.max(gap(from).y) >= half)
        };
        let cost = |at: &Xy| {
            let [before, after] = self.room_for(*at, side, extent);
            let more_paper = before + after - self.before - self.after;
            2.0 * (*at - arrow).length() + more_paper.x + more_paper.y
        };
        let places = (0..DISTANCES).flat_map(|step| {
            let distance =
                side / 2.0 + 0.55 * self.arrow_size + side * f64::from(step) / f64::from(DISTANCES);
            let turn = |index| TAU * f64::from(index) / f64::from(DIRECTIONS);
            (0..DIRECTIONS).map(move |index| arrow + Xy::heading(turn(index)) * distance)
        });
        let is_in_front = |at: &Xy| (*at - gate.at).dot(gate.outward) > 0.0;
        // Showing that a place is free takes every obstacle, so the best places are tried first.
        let mut places: Vec<_> = places.filter(is_in_front).map(|at| (cost(&at), at)).collect();
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        places.into_iter().map(|(_, at)| at).find(is_free)
    }
}

impl Frame<'_> {
    /// The least room that a picture leaves on each side of the board, measured in cells.
    pub fn margin(&self, style: &Style) -> f64 {
        if style.has_arrows() && !self.gates.is_empty() { ARROW_MARGIN } else { PLAIN_MARGIN }
    }

    /// The size of the whole picture, with its margins and end pictures, measured in cells.
    pub fn span(&self, style: &Style) -> Xy {
        let Surround { before, after, .. } = Surround::of(self, style);
        before + self.extent() + after
    }
}
