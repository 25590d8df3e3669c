//! Measures of a maze whose walls lie between its cells.

use daedal_grid::{Direction, Node};

use super::{Stats, difficulty, solution_share};
use crate::tiling::Shape;
use crate::{Cells, Graph, PackedRoute, Way, Ways};

pub(super) fn measure(cells: &Cells, route: Option<&PackedRoute>) -> Stats {
    // Each of a crossing's two passages is a place to stand.
    let count = cells.tiling().cell_count() + cells.crossings().count();
    let junctions = cells.nodes().filter(|&node| cells.openings(node).len() >= 3).count();
    Stats {
        cells: cells.tiling().cell_count(),
        open: count,
        dead_ends: cells.dead_ends().count(),
        dead_ends_opened: None,
        junctions,
        longest_corridor: longest_corridor(cells),
        solution: route.map(PackedRoute::steps),
        solution_share: route.map(|route| solution_share(route.steps(), count)),
        difficulty: route.map(|route| score(cells, junctions, route)),
    }
}

/// The difficulty of the maze's picture, in which passages and gates are positions too, so that
/// a maze scores the same however it is stored.
fn score(cells: &Cells, junctions: usize, route: &PackedRoute) -> u8 {
    let tiling = cells.tiling();
    let mut gates = cells.gates().iter();
    let way_in = gates.clone().find(|gate| gate.node == route.start);
    let end = route.nodes(cells).last();
    let way_out = gates.rfind(|&gate| Some(gate.node) == end && Some(gate) != way_in);
    let inside = route.nodes(cells).zip(&route.ways).map(|(node, &way)| tiling.courses(node, way));
    let steps = (way_in.map(|gate| tiling.courses_back(gate.node, gate.way)).into_iter())
        .chain(inside)
        .chain(way_out.map(|gate| tiling.courses(gate.node, gate.way)));
    let mut held = u8::MAX;
    let mut turns = 0;
    for courses in steps {
        turns += usize::from(held & courses == 0);
        held = if held & courses == 0 { courses } else { held & courses };
    }
    let open = tiling.cell_count()
        + cells.crossings().count()
        + cells.passage_count()
        + cells.gates().len();
    let steps = 2 * route.steps() + [way_in, way_out].iter().flatten().count();
    difficulty(open, junctions, steps, turns)
}

/// The most cells along one course with no wall between them.
fn longest_corridor(cells: &Cells) -> usize {
    let tiling = cells.tiling();
    if tiling.shape() == Shape::Square && !cells.is_woven() {
        return longest_corridor_of_squares(cells);
    }
    let along = |node: Node, course: u8| {
        cells.exits(node).find(|&way: &Way| tiling.courses(node, way) & course != 0)
    };
    let length = |first: Node, course: u8| {
        let next = |&node: &Node| Some(cells.step(node, along(node, course)?));
        let rest = std::iter::successors(next(&first), next);
        1 + rest.take_while(|&node| node != first).count()
    };
    let mut longest = 1;
    for node in cells.nodes() {
        let (leaving, arriving) = cells.exits(node).fold((0, 0), |(leaving, arriving), way| {
            (leaving | tiling.courses(node, way), arriving | tiling.courses_back(node, way))
        });
        // A ring with no wall across it begins nowhere, so each ring is tried from its first cell.
        let is_first_of_ring = tiling.shape() == Shape::Circle && tiling.point(node).y == 0;
        for course in Ways(if is_first_of_ring { leaving } else { leaving & !arriving }) {
            longest = longest.max(length(node, 1 << course));
        }
    }
    longest
}

/// [`longest_corridor`] in one pass without branches, where corridors run only across and down.
fn longest_corridor_of_squares(cells: &Cells) -> usize {
    let tiling = cells.tiling();
    let mut downward_runs = vec![0; tiling.row(0).len()];
    let mut longest = 1;
    for y in 0..tiling.height() {
        let mut run_across = 0;
        for (node, run_down) in tiling.row(y).zip(&mut downward_runs) {
            let continues = |back: Direction| usize::from(cells.exits(node).has(back as Way));
            run_across = 1 + run_across * continues(Direction::West);
            *run_down = 1 + *run_down * continues(Direction::North);
            longest = longest.max(run_across).max(*run_down);
        }
    }
    longest
}
