//! The early [levels](super::levels) of A*, each in whatever order is quickest.
//!
//! Every node of a level before the goal's is expanded, so their order changes no count. It only
//! chooses among equally short routes. Without it there is no sorting, and no branch on the walls.

use daedal_grid::{Dir, Grid, Node};

use super::marks::Marks;
use super::run::{Observer, Run};
use crate::{Way, Ways};

/// A larger level is left to the ordered search, which never holds one whole.
const MOST_IN_LEVEL: usize = 1 << 16;
/// The way back from the start.
const NOWHERE: Way = 4;

/// A node, its column and its way back in one word, so that a move is one addition.
#[derive(Clone, Copy, PartialEq)]
struct Arrival(u64);

impl Arrival {
    /// Stands for one at a node that had been reached already.
    const LATE: Self = Self(0);

    fn new(node: isize, column: isize, back: Way) -> Self {
        Self((((node as i64) << 24) + ((column as i64) << 3) + i64::from(back)) as u64)
    }

    fn node(self) -> Node {
        (self.0 >> 24) as Node
    }

    fn column(self) -> usize {
        (self.0 >> 3) as usize % (1 << 21)
    }

    fn back(self) -> Way {
        self.0 as Way & 7
    }
}

/// For each set of ways, what its moves add to an arrival, and how many they are.
struct Moves([([Arrival; 4], usize); 16]);

impl Moves {
    fn on(grid: &Grid) -> Self {
        Self(std::array::from_fn(|set| {
            let (ways, mut moves) = (Ways(set as u8), [Arrival::LATE; 4]);
            for (slot, dir) in moves.iter_mut().zip(ways.map(|way| Dir::from_index(way.into()))) {
                *slot = Arrival::new(grid.offset(dir), dir.delta().0, dir.reverse() as Way);
            }
            (moves, ways.len())
        }))
    }

    /// Writes four arrivals and counts only the real ones, which is quicker than a loop.
    #[inline(always)]
    fn write(&self, from: Arrival, ways: u8, room: &mut [Arrival]) -> usize {
        let (moves, count) = &self.0[usize::from(ways % 16)];
        room[..4].copy_from_slice(&moves.map(|step| Arrival((from.0 & !7).wrapping_add(step.0))));
        *count
    }
}

/// Expands whole levels, up to one that holds the goal or passes a limit. Gives how many, and the
/// nodes that the next begins with, each with its way back.
pub(super) fn whole_levels(
    run: &mut Run<Grid, impl Observer>,
    marks: &mut Marks,
    goal: Node,
) -> (u64, Vec<(Node, Way)>) {
    let (grid, moves, column) = (run.graph, Moves::on(run.graph), run.graph.point(goal).x);
    let row = goal - column..goal - column + grid.pitch();
    let most = MOST_IN_LEVEL.min(grid.node_count() / 4);
    let mut room = vec![Arrival::LATE; 2 * (most + 4)];
    let (mut level, mut later) = room.split_at_mut(most + 4);
    level[0] = Arrival::new(run.start as isize, grid.point(run.start).x as isize, NOWHERE);
    let (mut seeds, mut done) = (1, 0);
    marks.note_exits(grid);
    loop {
        let (mut taken, mut late, mut known, mut put_off) = (0, 0, seeds, 0);
        while taken < known && known.max(put_off) <= most {
            let (at, node) = (level[taken], level[taken].node());
            if let Some(exits) = marks.exits_if_unseen(node) {
                marks.see(node, at.back());
                let onward = exits & !(1 << at.back());
                let nearer = u8::from(node >= row.end)
                    | u8::from(at.column() < column) << 1
                    | u8::from(node < row.start) << 2
                    | u8::from(at.column() > column) << 3;
                known += moves.write(at, onward & nearer, &mut level[known..]);
                put_off += moves.write(at, onward & !nearer, &mut later[put_off..]);
            } else {
                (level[taken], late) = (Arrival::LATE, late + 1);
            }
            taken += 1;
        }
        let is_whole = seeds > 0 && taken == known && !marks.is_seen(goal);
        if !(is_whole && run.expand_many((taken - late) as u64)) {
            let is_timely = |at: &&Arrival| **at != Arrival::LATE;
            level[..taken].iter().filter(is_timely).for_each(|at| marks.forget(at.node()));
            let seeds = level[..seeds].iter().filter(is_timely);
            return (done, seeds.map(|at| (at.node(), at.back())).collect());
        }
        (level, later, seeds, done) = (later, level, put_off, done + 1);
    }
}
