//! The buffers that searches reuse, and the call of each method that works on any graph.

use daedal_grid::Node;

use super::best_first::{self, Steps, Tree};
use super::levels::Levels;
use super::marks::Marks;
use super::priority::Priority;
use super::run::{Found, Observer, Request, SearchRun};
use super::wall::Hand;
use super::{
    SearchMethod, bidirectional, breadth_first, dead_end, depth_first, prepared, rough, tremaux,
    wall,
};
use crate::Graph;

/// What one thread needs in order to search. It takes no memory until a method asks for some.
#[derive(Default)]
pub(super) struct Workspace {
    pub marks: Marks,
    /// From the start and, for a search from both ends, from the goals.
    trees: Option<Box<[Tree; 2]>>,
    pub levels: Levels,
    pub lookup: prepared::Buffers,
    pub rough: rough::Buffers,
}

impl Workspace {
    /// The trees of the best-first searches. They are large, so they are made when first wanted.
    pub fn trees(&mut self) -> &mut [Tree; 2] {
        self.trees.get_or_insert_default()
    }

    /// Runs any method but those that need a grid's own tables: `jps` and `prepared`.
    pub fn search(
        &mut self,
        run: &mut SearchRun<impl Graph, impl Observer>,
        request: &Request,
    ) -> Found {
        if request.method.honours_costs() {
            return self.search_by_cost(run, request);
        }
        let marks = self.marks.reset(run.graph);
        match request.method {
            SearchMethod::DepthFirst => depth_first::search(run, marks),
            SearchMethod::BreadthFirst => breadth_first::search(run, marks),
            SearchMethod::RightHand => wall::search(run, marks, Hand::Right),
            SearchMethod::LeftHand => wall::search(run, marks, Hand::Left),
            SearchMethod::Tremaux => tremaux::search(run, marks),
            SearchMethod::DeadEnd => dead_end::search(run, marks),
            other => unreachable!("{other} needs a grid"),
        }
    }

    /// Runs a method that [honours costs](SearchMethod::honours_costs).
    pub fn search_by_cost(
        &mut self,
        run: &mut SearchRun<impl Graph, impl Observer>,
        request: &Request,
    ) -> Found {
        let priority = match request.method {
            SearchMethod::AStar => Priority::by_sum(run.graph, request),
            SearchMethod::Greedy => Priority::by_estimate(run.graph, request),
            _ => Priority::by_cost(request),
        };
        match request.method {
            SearchMethod::Bidirectional => bidirectional::search(run, self.trees(), &priority),
            _ => best_first::search(run, &mut self.trees()[0], &priority, &Steps),
        }
    }

    /// After Dijkstra's method with no goal, the least cost of reaching `node`, or infinity.
    pub fn distance(&mut self, node: Node) -> f64 {
        self.trees()[0].cost(node).unwrap_or(f64::INFINITY)
    }
}

/// What moves cost, going by a sample of them.
#[derive(Clone, Copy)]
pub(super) struct CostSample {
    pub median: f64,
    /// A cost that nine in ten do not pass, for [`Request::typical_cost`].
    pub typical: f64,
}

impl CostSample {
    pub fn of(costs: impl Iterator<Item = f64>) -> Self {
        let mut costs: Vec<f64> = costs.filter(|cost| cost.is_normal()).collect();
        costs.sort_unstable_by(f64::total_cmp);
        let decile = |tenths: usize| costs.get(costs.len() * tenths / 10).copied().unwrap_or(1.0);
        Self { median: decile(5), typical: decile(9) }
    }
}
