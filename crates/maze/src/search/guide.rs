//! The order in which a best-first search takes nodes.

use daedal_grid::{Node, Point};

use super::Heuristic;
use super::goals::Goals;
use super::terrain::{Cost, STEP, Terrain, octile_cost};

/// Past this many goals, comparing them all at every node would cost more than the search.
const MOST_GOALS_COMPARED: usize = 32;

/// Ranks nodes by their cost so far, their estimate, or both.
pub(super) struct Guide {
    goals: Vec<(Node, Point)>,
    /// The corners of the box round many goals, to which they are estimated by this heuristic.
    boxed: Option<([Point; 2], Heuristic)>,
    heuristic: Option<Heuristic>,
    /// In the fixed point of costs.
    weight: Cost,
    counts_cost: bool,
}

impl Guide {
    /// Dijkstra's order: the cost so far alone.
    pub fn by_cost() -> Self {
        Self { goals: Vec::new(), boxed: None, heuristic: None, weight: STEP, counts_cost: true }
    }

    /// A*'s order: the cost so far plus the weighted estimate.
    pub fn by_sum(
        graph: &impl Terrain,
        goals: &Goals,
        heuristic: Option<Heuristic>,
        weight: f64,
    ) -> Self {
        let goals: Vec<_> = goals.nodes().iter().map(|&goal| (goal, graph.point(goal))).collect();
        let corner = |pick: fn(usize, usize) -> usize| {
            let places = goals.iter().map(|goal| goal.1);
            places.reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        let boxed = heuristic.or(graph.heuristic()).filter(|_| goals.len() > MOST_GOALS_COMPARED);
        let boxed = boxed.map(|heuristic| ([corner(Ord::min), corner(Ord::max)], heuristic));
        Self { goals, boxed, heuristic, weight: (weight * STEP as f64) as Cost, counts_cost: true }
    }

    /// The greedy order: the estimate alone.
    pub fn by_estimate(graph: &impl Terrain, goals: &Goals, heuristic: Option<Heuristic>) -> Self {
        Self { counts_cost: false, ..Self::by_sum(graph, goals, heuristic, 1.0) }
    }

    /// The estimate to the goal that looks nearest.
    #[inline(always)]
    pub fn estimate(&self, graph: &impl Terrain, node: Node) -> Cost {
        match (&self.goals[..], self.heuristic) {
            ([], _) => 0,
            (&[(goal, place)], None) => graph.least_cost(node, goal, place),
            _ => self.least_estimate(graph, node),
        }
    }

    #[inline(never)]
    fn least_estimate(&self, graph: &impl Terrain, node: Node) -> Cost {
        if let Some(([low, high], heuristic)) = self.boxed {
            let at = graph.point(node);
            let nearest = Point::new(at.x.clamp(low.x, high.x), at.y.clamp(low.y, high.y));
            return distance(heuristic, at, nearest);
        }
        let estimates = self.goals.iter().map(|&(goal, place)| match self.heuristic {
            None => graph.least_cost(node, goal, place),
            Some(heuristic) => distance(heuristic, graph.point(node), place),
        });
        estimates.min().unwrap_or(0)
    }

    /// What a node reached at `cost` is ranked by.
    #[inline(always)]
    pub fn key(&self, graph: &impl Terrain, node: Node, cost: Cost) -> Cost {
        let weighted = u128::from(self.estimate(graph, node)) * u128::from(self.weight);
        (weighted / u128::from(STEP)) as Cost + if self.counts_cost { cost } else { 0 }
    }
}

fn distance(heuristic: Heuristic, from: Point, to: Point) -> Cost {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    match heuristic {
        Heuristic::Manhattan => (dx + dy) as Cost * STEP,
        Heuristic::Octile => octile_cost(dx, dy),
        Heuristic::Euclidean => (((dx * dx + dy * dy) as f64).sqrt() * STEP as f64) as Cost,
        Heuristic::Chebyshev => dx.max(dy) as Cost * STEP,
        Heuristic::Zero => 0,
    }
}
