//! Rooms: what stays connected when every bridge is taken away.

use daedal_grid::{Control, Grid, Limit, Point};
use serde::Serialize;

use super::sign;
use crate::bits::{Edges, Members, Regions, Runs, neighbours, select};

/// A group of cells that stays connected when every bridge is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Room {
    /// Its first cell in reading order.
    pub at: Point,
    /// Its cells.
    pub area: u64,
    /// Its bridges.
    pub gates: u64,
    /// The sum of its cells' signs.
    pub imbalance: i64,
    /// Its kind, by the number of its gates.
    pub kind: RoomKind,
}

/// A room by its gates: none, one, two, or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomKind {
    /// No gate: the room is a whole component.
    Unseparated,
    /// One gate, so the path starts or finishes here.
    Terminal,
    /// Two gates.
    Transit,
    /// Three gates or more, which no path can use.
    Branched,
}

impl RoomKind {
    /// Every kind, by the number of gates.
    pub const ALL: [Self; 4] = [Self::Unseparated, Self::Terminal, Self::Transit, Self::Branched];
}

impl Room {
    fn new(at: Point, area: u64, gates: u64, imbalance: i64) -> Self {
        Self { at, area, gates, imbalance, kind: RoomKind::ALL[gates.min(3) as usize] }
    }
}

pub struct Rooms<'a> {
    board: &'a Grid,
    /// The rooms of one cell, which may be most of a board, at one bit each.
    pub corridors: Grid,
    /// The cells of the other rooms.
    pub halls: Members,
    pub hall_figures: Vec<Room>,
}

impl<'a> Rooms<'a> {
    pub fn of(board: &'a Grid, bridges: &Edges, control: &Control) -> Result<Self, Limit> {
        let in_halls = select(board, |index| {
            let sides = neighbours(board, index).into_iter().zip(bridges.word_sides(index));
            sides.fold(0, |looped, (edge, bridge)| looped | edge & !bridge)
        });
        let corridors = select(board, |index| !in_halls.words()[index]);
        let runs = Runs::cut(&in_halls, &bridges.east);
        let halls = Regions::join(runs, 0, control, |above| !bridges.south.is_open(above))?;

        let mut hall_figures: Vec<Room> = halls.firsts().map(|at| Room::new(at, 0, 0, 0)).collect();
        for y in 0..board.height() {
            control.check()?;
            for (run, hall) in halls.row(y) {
                let Room { at, mut area, mut gates, mut imbalance, .. } = hall_figures[hall];
                for cell in run.columns().map(|x| Point::new(x, y)) {
                    area += 1;
                    gates += u64::from(bridges.sides(board.node(cell)).count_ones());
                    imbalance += sign(cell);
                }
                hall_figures[hall] = Room::new(at, area, gates, imbalance);
            }
        }
        Ok(Self { board, corridors, halls: halls.into(), hall_figures })
    }

    pub fn iter(&self) -> impl Iterator<Item = Room> + '_ {
        let corridors = self.corridors.open_nodes().map(|node| {
            let at = self.board.point(node);
            let gates = self.board.open_sides(node).count_ones();
            Room::new(at, 1, gates.into(), sign(at))
        });
        self.hall_figures.iter().copied().chain(corridors)
    }
}
