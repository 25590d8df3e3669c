//! How a board is connected, and what follows from that with no path search.
//!
//! The open cells are the vertices of a graph, and neighbouring pairs its edges. Nothing here is
//! sampled or approximated.

mod chambers;
mod cores;
mod cuts;
mod deduce;
mod motifs;
mod rooms;
mod signatures;

use std::collections::BTreeMap;

use daedal_grid::{Control, Grid, Limit, Point};
use serde::Serialize;

pub use chambers::{ChamberLevel, chambers};
pub use cores::CoreSummary;
use cores::Cores;
use cuts::Cuts;
pub use deduce::{Assignment, Deductions, Place, Residual, Rule};
pub use motifs::{Motif, Motifs};
use rooms::Rooms;
pub use rooms::{Room, RoomKind};
pub use signatures::{Shape, Signatures};

use crate::bits::{Edges, Members, Regions, Runs};

/// A board's components, cuts, rooms and chamber cores, found in time linear in its cells.
///
/// ```
/// use daedal_coil::structure::{Conclusion, Structure};
/// use daedal_grid::{Control, Grid};
///
/// let board = Grid::from_rows(&["..X..", "....."]);
/// let control = Control::default();
/// let structure = Structure::of(&board, &control)?;
/// assert_eq!(structure.summary().bridges, 2);
/// assert_eq!(structure.deduce(false, &control)?.status, Conclusion::Unresolved);
/// # Ok::<(), daedal_grid::Limit>(())
/// ```
pub struct Structure<'a> {
    board: &'a Grid,
    components: Members,
    cuts: Cuts,
    rooms: Rooms<'a>,
    cores: Vec<Cores>,
    summary: Summary,
}

/// A structure in figures.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// The pairs of neighbouring open cells.
    pub edges: u64,
    /// The connected groups of open cells.
    pub components: u64,
    /// Independent loops: edges − cells + components.
    pub cycle_rank: u64,
    /// The sum of the open cells' signs: 1 where x + y is even, otherwise −1.
    pub imbalance: i64,
    /// Edges whose removal adds a component.
    pub bridges: u64,
    /// Cells whose removal does.
    pub articulation_cells: u64,
    /// Biconnected blocks. A bridge is one; a cell with no neighbour is not.
    pub blocks: u64,
    /// Blocks with exactly one articulation cell.
    pub leaf_blocks: u64,
    /// The number of [rooms](Room).
    pub room_count: u64,
    /// How many rooms there are of each kind.
    pub room_kinds: BTreeMap<RoomKind, u64>,
    /// The area of the largest room.
    pub largest_room: u64,
    /// The chamber cores of radius 2, 3 and 4.
    pub chamber_cores: Vec<CoreSummary>,
}

/// What an analysis has proved. `Unresolved` says only that its rules ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Conclusion {
    /// It found a solution.
    Solved,
    /// It proved that there is none.
    Unsolvable,
    /// It did neither.
    Unresolved,
}

impl<'a> Structure<'a> {
    /// Finds the structure. It fails only if the control stops it.
    pub fn of(board: &'a Grid, control: &Control) -> Result<Self, Limit> {
        let components = Regions::of(Runs::of(board), control)?;
        let cuts = Cuts::of(board, &components, control)?;
        let rooms = Rooms::of(board, &cuts.bridges, control)?;
        let cores = Cores::of(board, control)?;

        let open = board.count_open() as u64;
        let edges = Edges::all(board).count();
        let mut summary = Summary {
            edges,
            components: components.count() as u64,
            cycle_rank: edges + components.count() as u64 - open,
            imbalance: 0,
            bridges: cuts.bridges.count(),
            articulation_cells: cuts.articulation.count_open() as u64,
            blocks: cuts.blocks,
            leaf_blocks: cuts.is_leaf.iter().filter(|&&is_leaf| is_leaf).count() as u64,
            room_count: 0,
            room_kinds: RoomKind::ALL.map(|kind| (kind, 0)).into(),
            largest_room: 0,
            chamber_cores: cores.iter().map(|cores| cores.summary(open)).collect(),
        };
        for room in rooms.iter() {
            poll(summary.room_count as usize, control)?;
            summary.room_count += 1;
            summary.imbalance += room.imbalance;
            summary.largest_room = summary.largest_room.max(room.area);
            *summary.room_kinds.entry(room.kind).or_default() += 1;
        }
        Ok(Self { board, components: components.into(), cuts, rooms, cores, summary })
    }

    /// The structure in figures.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Every room, in the reading order of their first cells.
    pub fn rooms(&self) -> Vec<Room> {
        let mut rooms: Vec<Room> = self.rooms.iter().collect();
        rooms.sort_by_key(|room| room.at);
        rooms
    }

    /// The two cells of each bridge.
    pub fn bridges(&self) -> Vec<[Point; 2]> {
        self.cuts.bridges.pairs()
    }

    /// The cells whose removal adds a component, as the open cells of a grid.
    pub fn articulation_cells(&self) -> &Grid {
        &self.cuts.articulation
    }
}

/// A cell's colour on a chessboard. A path alternates between the two.
fn colour(at: Point) -> usize {
    (at.x + at.y) % 2
}

fn sign(at: Point) -> i64 {
    [1, -1][colour(at)]
}

/// Checks the time limit now and then. Call it in each `step` of a cheap loop.
#[inline]
fn poll(step: usize, control: &Control) -> Result<(), Limit> {
    if step.is_multiple_of(1 << 12) { control.check() } else { Ok(()) }
}

/// Where a cell of a rectangle goes under one of the eight rotations and reflections.
fn orient(at: Point, width: usize, height: usize, symmetry: usize) -> Point {
    let x = if symmetry & 1 == 0 { at.x } else { width - 1 - at.x };
    let y = if symmetry & 2 == 0 { at.y } else { height - 1 - at.y };
    if symmetry & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
}
