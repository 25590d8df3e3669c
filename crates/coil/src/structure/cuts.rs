//! Bridges, articulation cells and blocks, read off the faces of the board.
//!
//! The faces of the graph are the wall islands and the open 2×2 squares. In the plane, an edge is
//! a bridge exactly when one face lies on both its sides, and a cell lies in one more block each
//! time a face comes round it again. So one sweep of the rows finds all, with no depth-first walk.

use daedal_grid::{Control, Direction, Grid, Limit, Point};

use super::poll;
use crate::bits::{Edges, Members, Regions, Runs, by_degree, dirs, select};

/// In place of an island: an open cell, or a corner between four of them.
const OPEN: u32 = u32::MAX;

pub struct Cuts {
    pub bridges: Edges,
    pub articulation: Grid,
    pub blocks: u64,
    /// What is left of the board without its articulation cells.
    pub pieces: Members,
    /// Whether each piece is a leaf block, less its articulation cell.
    pub is_leaf: Vec<bool>,
}

impl Cuts {
    pub fn of(board: &Grid, components: &Regions, control: &Control) -> Result<Self, Limit> {
        let islands = Regions::islands(components.runs(), board.width(), control)?;
        let mut bridges = Edges::none(board);
        let mut articulation = board.blank();
        let lone_cells = select(board, |index| by_degree(board, index)[0]).count_open();
        let mut blocks = (components.count() - lone_cells) as u64;
        let mut below = corner_faces(&islands, 0, board.width());
        for y in 0..board.height() {
            control.check()?;
            let above = std::mem::replace(&mut below, corner_faces(&islands, y + 1, board.width()));
            for x in components.runs().row(y).iter().flat_map(|run| run.columns()) {
                let node = board.node(Point::new(x, y));
                // Clockwise, so that corner `dir` follows the edge towards `dir`.
                let corners = [above[x + 1], below[x + 1], below[x], above[x]];
                let sides = board.open_sides(node);
                let repeats = repeated_faces(corners, sides);
                if repeats == 0 {
                    continue;
                }
                articulation.set(node, true);
                blocks += repeats;
                for dir in dirs(sides) {
                    let face = corners[dir as usize];
                    if face != OPEN && face == corners[dir.left() as usize] {
                        bridges.set(node, dir, true);
                    }
                }
            }
        }
        drop(islands);
        // Only a bridge between two dead ends has no articulation cell, and is still missing.
        for node in select(board, |index| by_degree(board, index)[1]).open_nodes() {
            dirs(board.open_sides(node)).for_each(|dir| bridges.set(node, dir, true));
        }
        let others = select(board, |index| !articulation.words()[index]);
        let pieces = Regions::of(Runs::of(&others), control)?;
        let is_leaf = leaves(&others, &articulation, &pieces, control)?;
        Ok(Self { bridges, articulation, blocks, pieces: pieces.into(), is_leaf })
    }
}

/// The island at each corner along the top of row `y`. The walls round a corner are all of one.
fn corner_faces(islands: &Regions, y: usize, width: usize) -> Vec<u32> {
    let mut line = vec![OPEN; width + 2];
    islands.paint(y, &mut line);
    islands.paint(y + 1, &mut line);
    line.windows(2).map(|pair| pair[0].min(pair[1])).collect()
}

/// How many of the angles between a cell's edges placement in the same face as an earlier one.
#[inline]
fn repeated_faces(corners: [u32; 4], sides: u8) -> u64 {
    let is_angle = |dir: usize| (sides >> dir & 1 == 1) & (corners[dir] != OPEN);
    let same = |a: usize, b: usize| is_angle(a) & is_angle(b) & (corners[a] == corners[b]);
    let repeats = [same(1, 0), same(2, 0) | same(2, 1), same(3, 0) | same(3, 1) | same(3, 2)];
    repeats.into_iter().map(u64::from).sum()
}

/// Whether each piece touches exactly one articulation cell.
fn leaves(
    others: &Grid,
    articulation: &Grid,
    pieces: &Regions,
    control: &Control,
) -> Result<Vec<bool>, Limit> {
    let mut touches = vec![0u8; pieces.count()];
    for (number, node) in articulation.open_nodes().enumerate() {
        poll(number, control)?;
        let at = others.point(node);
        let piece =
            |dir| others.get(others.neighbour(node, dir)).then(|| pieces.at(at.beside(dir)));
        let beside = Direction::ALL.map(|dir| piece(dir).flatten());
        for (turn, piece) in beside.iter().enumerate() {
            if let Some(piece) = piece.filter(|_| !beside[..turn].contains(piece)) {
                touches[piece] = touches[piece].saturating_add(1);
            }
        }
    }
    Ok(touches.into_iter().map(|touches| touches == 1).collect())
}
