//! Routes over a graph of the user's own.

use daedal_grid::{Control, Node};

use super::goals::Goals;
use super::run::{Request, SearchRun};
use super::workspace::{CostSample, Workspace};
use super::{SearchError, SearchMethod, SearchSettings, shortest_route};
use crate::{Ends, Graph};

/// How many nodes are looked at to learn what a move typically costs.
const NODES_SAMPLED: usize = 200;

/// Finds routes over any [`Graph`], query after query; that trait has an example.
///
/// It owns its buffers and keeps them, so each query costs only what it explores.
pub struct GraphRouter<G> {
    graph: G,
    method: SearchMethod,
    settings: SearchSettings,
    control: Control,
    typical_cost: f64,
    workspace: Workspace,
}

/// A way through a graph.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GraphRoute {
    /// The nodes passed, both ends included.
    pub nodes: Vec<Node>,
    /// The sum of its moves.
    pub cost: f64,
    /// The nodes that the search expanded to find it.
    pub expanded: u64,
}

impl<G: Graph> GraphRouter<G> {
    /// A router that uses A*.
    pub fn new(graph: G) -> Self {
        let move_costs = |node| graph.exits(node).map(move |way| (node, way));
        let moves = graph.nodes().take(NODES_SAMPLED).flat_map(move_costs);
        Self {
            typical_cost: CostSample::of(moves.map(|(node, way)| graph.cost(node, way))).typical,
            graph,
            method: SearchMethod::AStar,
            settings: SearchSettings::default(),
            control: Control::default(),
            workspace: Workspace::default(),
        }
    }

    /// Searches by `method`. Jump point search and prepared maps need a grid, and are refused.
    pub fn method(self, method: SearchMethod) -> Self {
        Self { method, ..self }
    }

    /// Sets the heuristic, the weight and the limits. Diagonal moves need a grid, and are refused.
    pub fn settings(self, settings: SearchSettings) -> Self {
        Self { settings, ..self }
    }

    /// Lets `control` stop later queries.
    pub fn set_control(&mut self, control: &Control) {
        self.control = control.clone();
    }

    /// The graph.
    pub fn graph(&self) -> &G {
        &self.graph
    }

    /// The graph, to be changed between queries.
    pub fn graph_mut(&mut self) -> &mut G {
        &mut self.graph
    }

    /// A route between two nodes, or `None` if there is none.
    pub fn route(&mut self, from: Node, to: Node) -> Result<Option<GraphRoute>, SearchError> {
        let (found, expanded) = self.search(self.method, from, &[to])?;
        let graph = &self.graph;
        let ends = Ends { start: from, goals: vec![to] };
        let Some(route) = found else {
            let is_stuck = self.method.follows_wall() && shortest_route(graph, &ends).is_some();
            return if is_stuck { Err(SearchError::Stuck) } else { Ok(None) };
        };
        let mut nodes = Vec::with_capacity(route.steps() + 1);
        let is_route = route.walks(graph, &ends, |node| nodes.push(node));
        assert!(is_route, "the graph's `reverse` does not undo its `step`");
        let move_costs = nodes.iter().zip(&route.ways).map(|(&node, &way)| graph.cost(node, way));
        let cost = move_costs.fold(0.0, |sum, cost| sum + cost);
        Ok(Some(GraphRoute { nodes, cost, expanded }))
    }

    /// The least cost of reaching each node from `start`, or infinity; indexed by node.
    pub fn distances(&mut self, start: Node) -> Result<Vec<f64>, SearchError> {
        self.search(SearchMethod::Dijkstra, start, &[])?;
        Ok((0..self.graph.node_count()).map(|node| self.workspace.distance(node)).collect())
    }

    /// The route found, and the nodes expanded.
    fn search(
        &mut self,
        method: SearchMethod,
        start: Node,
        goals: &[Node],
    ) -> Result<(Option<crate::PackedRoute>, u64), SearchError> {
        self.settings.validate()?;
        if self.settings.diagonal {
            return Err(SearchError::NoDiagonals);
        }
        if matches!(method, SearchMethod::JumpPoint | SearchMethod::Prepared) {
            return Err(SearchError::NeedsGrid(method));
        }
        let count = self.graph.node_count();
        if let Some(&node) = goals.iter().chain([&start]).find(|&&node| node >= count) {
            return Err(SearchError::NoSuchNode { node, count });
        }
        let request = Request {
            method,
            start,
            goals: Goals::new(goals),
            settings: &self.settings,
            control: &self.settings.limited(&self.control),
            typical_cost: self.typical_cost,
        };
        let mut run = SearchRun::new(&self.graph, &request, ());
        Ok((self.workspace.search(&mut run, &request)?, run.counts.expanded))
    }
}
