//! A quicker way through the early [levels](super::levels) of A*, for large mazes.
//!
//! A level is all the nodes with one value of g + h. A* expands every node of every level before the
//! goal's, so the order within those levels changes no count: it only chooses among equally short
//! routes. A sweep therefore takes each level first in, first out. That needs no sorting, and lets
//! the inner loop run without a branch that depends on the walls, which a processor cannot predict.
//!
//! When a sweep meets the goal or a limit, it undoes the level that it is in, and the ordered
//! search does that level again.

use daedal_grid::{Direction, Grid, Node};

use super::marks::Marks;
use super::run::{Observer, SearchRun};
use crate::{Way, Ways};

/// A larger level is left to the ordered search, which never holds one whole.
const MOST_IN_LEVEL: usize = 1 << 16;
/// The way back from the start, which is none of the four real ones.
const NO_WAY: Way = 4;

/// A queue entry: a node, its column and its way back, packed into one word.
///
/// From the top, the word is `node << 24 | column << 3 | way back`. A move adds a constant to the
/// node and to the column, so with the old way back cleared, a move is one addition. For example,
/// a step east adds `1 << 24 | 1 << 3 | 3`: the next node, the next column, and west as the way back.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Entry(u64);

impl Entry {
    const WAY_BITS: u32 = 3;
    const WAY_MASK: u64 = (1 << Self::WAY_BITS) - 1;
    /// Enough for the widest grid.
    const COLUMN_BITS: u32 = 21;
    const NODE_SHIFT: u32 = Self::WAY_BITS + Self::COLUMN_BITS;

    /// Placeholder for a queue entry whose node was already visited. Node 0 is padding.
    const DUPLICATE: Self = Self(0);

    /// An entry or, with numbers that may be negative, what a move adds to one.
    fn new(node: isize, column: isize, back: Way) -> Self {
        let node = (node as i64) << Self::NODE_SHIFT;
        let column = (column as i64) << Self::WAY_BITS;
        Self((node + column + i64::from(back)) as u64)
    }

    fn node(self) -> Node {
        (self.0 >> Self::NODE_SHIFT) as Node
    }

    fn column(self) -> usize {
        (self.0 >> Self::WAY_BITS) as usize % (1 << Self::COLUMN_BITS)
    }

    fn back(self) -> Way {
        (self.0 & Self::WAY_MASK) as Way
    }

    /// The entry that a move leads to.
    fn after(self, step: Self) -> Self {
        Self((self.0 & !Self::WAY_MASK).wrapping_add(step.0))
    }
}

/// The moves of one set of ways: what each adds to an entry. Only the first `count` are real.
struct MoveSet {
    steps: [Entry; 4],
    count: usize,
}

/// The moves of each of the sixteen sets of ways.
struct MoveTable([MoveSet; 16]);

impl MoveTable {
    fn new(grid: &Grid) -> Self {
        Self(std::array::from_fn(|bits| {
            let ways = Ways(bits as u8);
            let mut steps = [Entry::DUPLICATE; 4];
            for (step, way) in steps.iter_mut().zip(ways) {
                let dir = Direction::from_index(way.into());
                *step = Entry::new(grid.offset(dir), dir.delta().0, dir.reverse() as Way);
            }
            MoveSet { steps, count: ways.len() }
        }))
    }

    /// Adds to `queue` the neighbours of `from` that `ways` lead to.
    ///
    /// It always writes four entries and then counts only the real ones, which is quicker than a loop.
    #[inline(always)]
    fn push_neighbours(&self, from: Entry, ways: u8, queue: &mut Queue) {
        let moves = &self.0[usize::from(ways % 16)];
        let neighbours = moves.steps.map(|step| from.after(step));
        queue.entries[queue.len..][..4].copy_from_slice(&neighbours);
        queue.len += moves.count;
    }
}

/// The entries of one level, in a buffer with room for four more than a level may hold.
struct Queue<'a> {
    entries: &'a mut [Entry],
    len: usize,
}

/// Expands whole levels, up to one that holds the goal or passes a limit, and gives how many.
///
/// The nodes that the next level begins with are added to `next_level`, each with its way back.
pub(super) fn whole_levels(
    run: &mut SearchRun<Grid, impl Observer>,
    marks: &mut Marks,
    goal: Node,
    next_level: &mut Vec<(Node, Way)>,
) -> u64 {
    let grid = run.graph;
    let moves = MoveTable::new(grid);
    let goal_column = grid.point(goal).x;
    let goal_row = goal - goal_column..goal - goal_column + grid.pitch();
    let ways_towards_goal = |entry: Entry| {
        u8::from(entry.node() >= goal_row.end) << Direction::North as u8
            | u8::from(entry.column() < goal_column) << Direction::East as u8
            | u8::from(entry.node() < goal_row.start) << Direction::South as u8
            | u8::from(entry.column() > goal_column) << Direction::West as u8
    };

    let most = MOST_IN_LEVEL.min(grid.node_count() / 4);
    let mut buffer = vec![Entry::DUPLICATE; 2 * (most + 4)];
    let (first_half, second_half) = buffer.split_at_mut(most + 4);
    first_half[0] = Entry::new(run.start as isize, grid.point(run.start).x as isize, NO_WAY);
    let mut level = Queue { entries: first_half, len: 1 };
    let mut next = Queue { entries: second_half, len: 0 };
    let mut levels_done = 0;
    marks.note_exits(grid);
    loop {
        let first_len = level.len;
        let mut taken = 0;
        let mut duplicates = 0;
        while taken < level.len && level.len.max(next.len) <= most {
            let entry = level.entries[taken];
            if let Some(exits) = marks.exits_if_unseen(entry.node()) {
                marks.see_unlisted(entry.node(), entry.back());
                let onward = exits & !(1 << entry.back());
                let nearer = ways_towards_goal(entry);
                moves.push_neighbours(entry, onward & nearer, &mut level);
                moves.push_neighbours(entry, onward & !nearer, &mut next);
            } else {
                level.entries[taken] = Entry::DUPLICATE;
                duplicates += 1;
            }
            taken += 1;
        }

        let is_whole = first_len > 0 && taken == level.len && !marks.is_seen(goal);
        if !(is_whole && run.expand_many((taken - duplicates) as u64)) {
            let first = |count| level.entries[..count].iter().filter(|&&it| it != Entry::DUPLICATE);
            first(taken).for_each(|entry| marks.forget(entry.node()));
            next_level.extend(first(first_len).map(|entry| (entry.node(), entry.back())));
            return levels_done;
        }
        std::mem::swap(&mut level, &mut next);
        next.len = 0;
        levels_done += 1;
    }
}

#[cfg(test)]
mod tests {
    use daedal_grid::{Control, MAX_SIDE, Point};

    use super::super::goals::Goals;
    use super::super::run::Request;
    use super::super::{SearchMethod, SearchSettings};
    use super::*;

    #[test]
    fn a_move_changes_the_node_the_column_and_the_way_back_even_at_the_widest() {
        let grid = Grid::new(MAX_SIDE, 3).unwrap();
        let moves = MoveTable::new(&grid);
        for at in [Point::new(1, 1), Point::new(MAX_SIDE - 2, 1)] {
            let from = Entry::new(grid.node(at) as isize, at.x as isize, NO_WAY);
            for ways in 0..16 {
                let mut queue = Queue { entries: &mut [Entry::DUPLICATE; 4], len: 0 };
                moves.push_neighbours(from, ways, &mut queue);
                assert_eq!(queue.len, Ways(ways).len());
                for (entry, way) in queue.entries.iter().zip(Ways(ways)) {
                    let dir = Direction::from_index(way.into());
                    assert_eq!(entry.node(), grid.neighbour(grid.node(at), dir));
                    assert_eq!(entry.column(), grid.point(entry.node()).x);
                    assert_eq!(entry.back(), dir.reverse() as Way);
                }
            }
        }
    }

    /// Sweeps from 1,0 towards 3,0 round a wall: the levels done, the nodes expanded, and where
    /// the next level begins.
    fn sweep_round_a_wall(node_limit: Option<u64>) -> (u64, u64, Vec<Point>) {
        let grid = Grid::from_rows(&["#.#.", "#.#.", "#..."]);
        let goals = [grid.node(Point::new(3, 0))];
        let request = Request {
            method: SearchMethod::AStar,
            start: grid.node(Point::new(1, 0)),
            goals: Goals::new(&goals),
            settings: &SearchSettings { node_limit, ..SearchSettings::default() },
            control: &Control::default(),
            typical_cost: 1.0,
        };
        let mut run = SearchRun::new(&grid, &request, ());
        let mut marks = Marks::default();
        let mut next_level = Vec::new();
        let levels = whole_levels(&mut run, marks.reset(&grid), goals[0], &mut next_level);
        let marked = grid.open_nodes().filter(|&node| marks.is_seen(node)).count();
        assert_eq!(marked as u64, run.counts.expanded, "the unfinished level is undone");
        (
            levels,
            run.counts.expanded,
            next_level.iter().map(|&(node, _)| grid.point(node)).collect(),
        )
    }

    #[test]
    fn a_sweep_stops_before_the_level_of_the_goal() {
        assert_eq!(sweep_round_a_wall(None), (2, 2, vec![Point::new(1, 2)]));
    }

    #[test]
    fn a_sweep_stops_before_a_level_that_would_pass_the_node_limit() {
        assert_eq!(sweep_round_a_wall(Some(1)), (1, 1, vec![Point::new(1, 1)]));
    }
}
