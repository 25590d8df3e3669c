//! The order in which a best-first search takes nodes.

use daedal_grid::{Node, Point};

use super::Heuristic;
use super::grids::summable;
use super::run::Request;
use crate::Graph;

/// Past this many goals, comparing them all at every node would cost more than the search.
const MOST_GOALS_COMPARED: usize = 32;

/// Ranks nodes by their cost so far (g), their estimate (h), or both.
pub(super) struct Priority {
    target: Target,
    /// The heuristic that the user chose, in place of the graph's own estimate.
    heuristic: Option<Heuristic>,
    weight: f64,
    counts_cost: bool,
    /// See [`Request::typical_cost`].
    pub typical_cost: f64,
}

/// What estimates are made to.
enum Target {
    Nothing,
    Goal(Node, Point),
    NearestOf(Vec<(Node, Point)>),
    /// The box round many goals.
    Box {
        low: Point,
        high: Point,
        heuristic: Heuristic,
    },
}

impl Priority {
    /// Dijkstra's order: the cost so far alone.
    pub fn by_cost(request: &Request) -> Self {
        Self {
            target: Target::Nothing,
            heuristic: None,
            weight: 1.0,
            counts_cost: true,
            typical_cost: request.typical_cost,
        }
    }

    /// A*'s order: the cost so far plus the weighted estimate.
    pub fn by_sum(graph: &impl Graph, request: &Request) -> Self {
        let heuristic = request.settings.heuristic;
        let goals = request.goals.nodes();
        let corner = |pick: fn(usize, usize) -> usize| {
            let points = goals.iter().map(|&goal| graph.point(goal));
            points.reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        let target = match (goals, heuristic.or(graph.heuristic())) {
            (&[goal], _) => Target::Goal(goal, graph.point(goal)),
            (_, Some(heuristic)) if goals.len() > MOST_GOALS_COMPARED => {
                Target::Box { low: corner(Ord::min), high: corner(Ord::max), heuristic }
            }
            _ => Target::NearestOf(goals.iter().map(|&goal| (goal, graph.point(goal))).collect()),
        };
        let weight = summable(request.settings.weight);
        Self { target, heuristic, weight, ..Self::by_cost(request) }
    }

    /// The greedy order: the estimate alone.
    pub fn by_estimate(graph: &impl Graph, request: &Request) -> Self {
        Self { weight: 1.0, counts_cost: false, ..Self::by_sum(graph, request) }
    }

    /// The estimate to the goal that looks nearest.
    #[inline(always)]
    pub fn estimate(&self, graph: &impl Graph, node: Node) -> f64 {
        match (&self.target, self.heuristic) {
            (Target::Nothing, _) => 0.0,
            (&Target::Goal(goal, at), None) => estimate(graph, graph.heuristic(), node, goal, at),
            _ => self.less_common_estimate(graph, node),
        }
    }

    #[inline(never)]
    fn less_common_estimate(&self, graph: &impl Graph, node: Node) -> f64 {
        let heuristic = self.heuristic.or(graph.heuristic());
        let to_goal = |&(goal, at): &(Node, Point)| estimate(graph, heuristic, node, goal, at);
        match self.target {
            Target::Nothing => 0.0,
            Target::Goal(goal, at) => to_goal(&(goal, at)),
            Target::NearestOf(ref goals) => {
                goals.iter().map(to_goal).reduce(f64::min).unwrap_or(0.0)
            }
            Target::Box { low, high, heuristic } => {
                let at = graph.point(node);
                let nearest = Point::new(at.x.clamp(low.x, high.x), at.y.clamp(low.y, high.y));
                heuristic.distance(at, nearest) * graph.cheapest_step()
            }
        }
    }

    /// What a node reached at `cost` is ranked by.
    #[inline(always)]
    pub fn key(&self, graph: &impl Graph, node: Node, cost: f64) -> f64 {
        self.estimate(graph, node) * self.weight + if self.counts_cost { cost } else { 0.0 }
    }
}

/// The estimate from `node` to `goal`, whose point is known already.
#[inline(always)]
fn estimate(
    graph: &impl Graph,
    heuristic: Option<Heuristic>,
    node: Node,
    goal: Node,
    goal_point: Point,
) -> f64 {
    match heuristic {
        Some(heuristic) => {
            heuristic.distance(graph.point(node), goal_point) * graph.cheapest_step()
        }
        None => graph.least_cost(node, goal),
    }
}
