//! Where a maze starts and ends, and the gates there.

use daedal_grid::{FastRandom, Node, Point, Random, Seed, named};
use serde::{Deserialize, Serialize};

use crate::search::{distances, farthest};
use crate::tiling::{Shape, Spot, Tiling};
use crate::{Cells, Graph, RoutePuzzle, with_graph};

/// In a maze with loops and no more cells than this, every start is tried for the farthest pair.
const MOST_CELLS_TRIED: usize = 2500;

/// A rule for placing the start and the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum EndRule {
    /// From the top left to the bottom right; in a circle, from the top to the bottom.
    Corners,
    /// From the same start to the middle cell.
    Centre,
    /// The two cells with the longest way between them.
    Farthest,
    /// Two different cells, each pair as likely as any other. The outer wall has no gaps.
    Random,
}

named!(
    EndRule,
    "ends",
    [Corners = "corners", Centre = "centre" | "center", Farthest = "farthest", Random = "random"]
);

impl EndRule {
    /// The rule of a recipe that names none.
    pub(super) fn usual_for(shape: Shape) -> Self {
        if shape == Shape::Circle { Self::Centre } else { Self::Corners }
    }
}

/// Moves the ends of a puzzle to two different places where one can stand.
///
/// `trial` tells apart the puzzles that one seed gives. The puzzle must have two such places.
pub(crate) fn move_at_random(puzzle: &mut RoutePuzzle, seed: &Seed, trial: u64) {
    // In the picture of a maze, the gaps between cells are open too, but are no cells.
    let is_picture = puzzle.is_picture();
    let is_cell = |at: &Point| {
        if is_picture { at.x % 2 == 1 && at.y % 2 == 1 } else { !puzzle.is_crossing(*at) }
    };
    let (start, goal) = with_graph!(&puzzle.layout, graph => {
        let cells = || graph.nodes().map(|node| graph.point(node)).filter(is_cell);
        let count = cells().count();
        let mut random = FastRandom::stream(seed, trial);
        let start = random.below(count);
        let goal = (start + 1 + random.below(count - 1)) % count;
        (cells().nth(start), cells().nth(goal))
    });
    puzzle.start = start;
    puzzle.goals = Vec::from_iter(goal);
}

/// The start and the goal, with their gates opened, if the rule needs no passages to find them.
///
/// Random ends begin as the shape's usual ones, and are moved once the maze is finished.
/// In a mask, corners that span less than `least_span` of its length give way to its two tips.
pub(super) fn place_fixed(
    cells: &mut Cells,
    rule: EndRule,
    least_span: f64,
) -> Option<(Node, Node)> {
    let tiling = cells.tiling();
    let (top, bottom) = top_and_bottom(tiling);
    let goal = match rule {
        EndRule::Random => return place_fixed(cells, EndRule::usual_for(tiling.shape()), 0.0),
        EndRule::Corners => match tips(tiling, top, bottom, least_span) {
            Some((start, goal)) => {
                for (end, other) in [(start, goal), (goal, start)] {
                    let other = cells.tiling().centre(other);
                    open_gate(cells, end, |spot| -spot.distance(other));
                }
                return Some((start, goal));
            }
            None => bottom,
        },
        EndRule::Centre => {
            let middle = tiling.middle();
            let others = tiling.nodes().filter(|&node| node != top && cells.bridge(node).is_none());
            least(others, |node| tiling.centre(node).distance(middle)).unwrap_or(top)
        }
        EndRule::Farthest => return None,
    };
    open_gate(cells, top, |spot| spot.y);
    if rule == EndRule::Corners {
        open_gate(cells, goal, |spot| -spot.y);
    }
    Some((top, goal))
}

/// The two cells on the rim of a mask that are about the farthest apart, if a route from `top` to
/// `bottom` need cross less than `least_span` of the way between them, both along the shape and in
/// a straight line.
fn tips(tiling: &Tiling, top: Node, bottom: Node, least_span: f64) -> Option<(Node, Node)> {
    if !tiling.is_masked() {
        return None;
    }
    let farthest_on_rim = |from: Node| {
        let steps = distances(tiling, from);
        let rim = tiling.nodes().filter(|&node| !tiling.outer_sides(node).is_empty());
        // Many cells may be as many steps away, and then the tip is the farthest as the crow flies.
        let remoteness =
            |node: Node| f64::from(steps[node]) + tiling.centre(node).distance(tiling.centre(from));
        least(rim, |node| -remoteness(node)).map(|node| (node, steps[node]))
    };
    let (one, _) = farthest_on_rim(top)?;
    let (other, length) = farthest_on_rim(one)?;
    let span = distances(tiling, top)[bottom];
    // The start is the higher tip, or the left one of a shape that lies flat.
    let depth = |node| tiling.centre(node).x + 2.0 * tiling.centre(node).y;
    let tips = if depth(one) <= depth(other) { (one, other) } else { (other, one) };
    let gap = |one, other| tiling.centre(one).distance(tiling.centre(other));
    let is_short = f64::from(span) < least_span * f64::from(length);
    (is_short && gap(top, bottom) < least_span * gap(one, other)).then_some(tips)
}

/// The ends of the longest shortest route, with gates where they touch the outer wall.
///
/// Two floods find them in a perfect maze. In a large one with loops, they find a pair that is
/// far apart but may not be the farthest.
pub(super) fn place_farthest(cells: &mut Cells) -> (Node, Node) {
    let first = top_and_bottom(cells.tiling()).0;
    let count = cells.tiling().cell_count() + cells.crossings().count();
    let is_perfect = cells.passage_count() + 1 == count;
    let one = if is_perfect || count > MOST_CELLS_TRIED {
        farthest(cells, first).0
    } else {
        least(cells.nodes(), |node| -(farthest(cells, node).1 as f64)).unwrap_or(first)
    };
    let other = farthest(cells, one).0;
    // Only with loops can the farthest place be a crossing. The cell beside it is taken instead.
    let [one, other] = [one, other].map(|end| match cells.bridge(end) {
        Some(_) => cells.exits(end).next().map_or(end, |way| cells.step(end, way)),
        None => end,
    });
    let middle = cells.tiling().middle();
    let (start, goal) = match cells.tiling().shape() {
        Shape::Circle => (one.max(other), one.min(other)),
        _ => (one.min(other), one.max(other)),
    };
    for end in [start, goal] {
        open_gate(cells, end, |spot| -spot.distance(middle));
    }
    (start, goal)
}

/// The cells nearest the top left and the bottom right, so that a route crosses a whole word.
/// In a circle, those nearest the top and the bottom.
fn top_and_bottom(tiling: &Tiling) -> (Node, Node) {
    let mut cells = (0..tiling.node_count()).filter(|&node| tiling.is_cell(node));
    let on_rim = cells.clone().filter(|&node| !tiling.outer_sides(node).is_empty());
    let ends = if tiling.shape() == Shape::Circle {
        let depth = |node| tiling.centre(node).y;
        least(on_rim.clone(), depth).zip(least(on_rim, |node| -depth(node)))
    } else if tiling.is_masked() {
        let depth = |node| tiling.centre(node).x + tiling.centre(node).y;
        least(on_rim.clone(), depth).zip(least(on_rim.rev(), |node| -depth(node)))
    } else {
        cells.clone().next().zip(cells.next_back())
    };
    ends.expect("a tiling has a cell")
}

/// Opens the cell's closed outer side whose middle ranks lowest, if it has one.
fn open_gate(cells: &mut Cells, node: Node, rank: impl Fn(Spot) -> f64) {
    let tiling = cells.tiling();
    let closed = tiling.outer_sides(node).filter(|&way| !cells.openings(node).has(way));
    if let Some(way) = least(closed, |way| rank(tiling.edge(node, way).at(0.5))) {
        cells.open_gate(node, way);
    }
}

/// The first item of the lowest rank. Ranks that differ only by rounding are equal.
fn least<T: Copy>(items: impl Iterator<Item = T>, rank: impl Fn(T) -> f64) -> Option<T> {
    let ranked = items.map(|item| (item, rank(item)));
    ranked.reduce(|best, next| if next.1 < best.1 - 1e-6 { next } else { best }).map(|best| best.0)
}
