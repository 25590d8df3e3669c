//! The fewest steps across a grid whose rows fit in a word, found a whole row at a time.

use daedal_grid::{Grid, Node};

use crate::Ends;

/// The most rows, and the most columns.
const MOST_SIDE: usize = 32;

/// A set of squares: a word for each row, with an empty one above and below.
type Squares = [u32; MOST_SIDE + 2];

pub(super) fn fits(grid: &Grid) -> bool {
    grid.width().max(grid.height()) <= MOST_SIDE
}

/// The fewest steps from the start to a goal, or `None` if there is no route. The grid must [fit](fits).
pub(super) fn fewest_steps(grid: &Grid, ends: &Ends) -> Option<u32> {
    let set_of = |nodes: &[Node]| {
        let mut squares: Squares = [0; _];
        for at in nodes.iter().map(|&node| grid.point(node)) {
            squares[at.y + 1] |= 1 << at.x;
        }
        squares
    };
    let mut open: Squares = [0; _];
    for y in 0..grid.height() {
        open[y + 1] = grid.row(y)[0] as u32;
    }
    let goals = set_of(&ends.goals);
    let mut reached = set_of(&[ends.start]);
    let mut steps = 0;
    loop {
        let before = reached;
        let mut goals_reached = 0;
        let mut newly_reached = 0;
        for y in 1..=MOST_SIDE {
            let neighbours = before[y - 1] | before[y + 1] | before[y] << 1 | before[y] >> 1;
            reached[y] |= neighbours & open[y];
            goals_reached |= before[y] & goals[y];
            newly_reached |= reached[y] ^ before[y];
        }
        if goals_reached != 0 {
            return Some(steps);
        } else if newly_reached == 0 {
            return None;
        }
        steps += 1;
    }
}

#[cfg(test)]
mod tests {
    use daedal_grid::{FastRandom, Random};

    use super::*;
    use crate::search::shortest_route;

    #[test]
    fn agrees_with_breadth_first_search() {
        let mut random = FastRandom::new(&1.into());
        for _ in 0..2000 {
            let [width, height] = [(); 2].map(|()| random.pick(&[1, 2, 7, 21, 31, MOST_SIDE]));
            let grid = Grid::from_fn(width, height, |_| random.below(100) >= 30).unwrap();
            let open: Vec<Node> = grid.open_nodes().collect();
            if open.is_empty() {
                continue;
            }
            let [start, goals @ ..] = [(); 3].map(|()| random.pick(&open));
            let ends = Ends { start, goals: goals.to_vec() };
            let expected = shortest_route(&grid, &ends).map(|route| route.steps() as u32);
            assert_eq!(fewest_steps(&grid, &ends), expected);
        }
    }
}
