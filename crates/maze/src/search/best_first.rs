//! Best-first search: A*, Dijkstra's method and greedy search differ only in their [`Guide`].

use daedal_grid::Node;

use super::frontier::Frontier;
use super::guide::Guide;
use super::marks::Marks;
use super::run::{Found, Observer, Run};
use super::terrain::{Cost, Terrain};
use crate::{Route, Way};

/// The cheapest ways found so far from one end.
#[derive(Default)]
pub(super) struct Tree {
    pub marks: Marks,
    /// Meaningful only at seen nodes, so never wiped.
    costs: Vec<Cost>,
    frontier: Frontier,
}

/// A straight line of one or more moves.
pub(super) struct Leap {
    pub to: Node,
    /// The way from its end towards its beginning.
    pub back: Way,
    pub cost: Cost,
}

/// Where a search may go from a node.
pub(super) trait Moves<G> {
    /// `back` leads to the node's parent, if it has one.
    fn each(&self, graph: &G, node: Node, back: Option<Way>, visit: impl FnMut(Leap));
}

/// One move to each neighbour.
pub(super) struct Steps;

impl<G: Terrain> Moves<G> for Steps {
    #[inline]
    fn each(&self, graph: &G, node: Node, back: Option<Way>, mut visit: impl FnMut(Leap)) {
        for way in graph.ways_from(node, back) {
            let (to, back) = (graph.step(node, way), graph.reverse(node, way));
            visit(Leap { to, back, cost: graph.cost(way) });
        }
    }
}

/// Expands nodes in the guide's order until it expands a goal. No node is expanded twice.
pub(super) fn search<G: Terrain>(
    run: &mut Run<G, impl Observer>,
    tree: &mut Tree,
    guide: &Guide,
    moves: &impl Moves<G>,
) -> Found {
    let graph = run.graph;
    tree.plant(run, guide, &[run.start]);
    while let Some((node, cost)) = tree.close_next() {
        run.expand(node, || (cost, guide.estimate(graph, node)))?;
        if run.goals.contains(node) {
            return Ok(Some(tree.route_to(graph, node)));
        }
        tree.grow(run, guide, moves, node, cost);
    }
    Ok(None)
}

impl Tree {
    /// Begins a new search from `roots`.
    pub fn plant(
        &mut self,
        run: &mut Run<impl Terrain, impl Observer>,
        guide: &Guide,
        roots: &[Node],
    ) {
        self.marks.reset(run.graph);
        self.frontier.clear();
        if self.costs.len() != run.graph.node_count() {
            self.costs = vec![0; run.graph.node_count()];
        }
        for &root in roots {
            self.marks.see(root, 0);
            self.costs[root] = 0;
            self.frontier.push(guide.entry(run.graph, root, 0));
            run.reach(root);
        }
    }

    /// The least cost so far of reaching a node.
    #[inline]
    pub fn cost(&self, node: Node) -> Option<Cost> {
        self.marks.is_seen(node).then(|| self.costs[node])
    }

    /// Closes the first waiting node, and gives it with its cost.
    #[inline]
    pub fn close_next(&mut self) -> Option<(Node, Cost)> {
        loop {
            let node = self.frontier.pop(|node| self.marks.is_closed(node))?.node();
            if !self.marks.is_closed(node) {
                self.marks.close(node);
                return Some((node, self.costs[node]));
            }
        }
    }

    /// Offers each move from a closed node. Only a strictly cheaper way replaces a waiting one.
    #[inline]
    pub fn grow<G: Terrain>(
        &mut self,
        run: &mut Run<G, impl Observer>,
        guide: &Guide,
        moves: &impl Moves<G>,
        node: Node,
        cost: Cost,
    ) {
        let graph = run.graph;
        moves.each(graph, node, (cost > 0).then(|| self.marks.back(node)), |leap| {
            let (to, cost) = (leap.to, cost + leap.cost);
            if !self.marks.is_seen(to) | (!self.marks.is_closed(to) & (cost < self.costs[to])) {
                self.marks.see(to, leap.back);
                self.costs[to] = cost;
                self.frontier.push(guide.entry(graph, to, cost));
                run.reach(to);
            }
        });
    }

    /// The route from a root to a seen node, with every square of each leap.
    pub fn route_to(&self, graph: &impl Terrain, end: Node) -> Route {
        let (mut node, mut cost, mut back) = (end, self.costs[end], self.marks.back(end));
        let mut ways = Vec::new();
        while cost > 0 {
            ways.push(graph.reverse(node, back));
            (node, cost) = (graph.step(node, back), cost - graph.cost(back));
            // A leap began at a node that was reached for just what is left of the cost.
            if self.cost(node) == Some(cost) {
                back = self.marks.back(node);
            }
        }
        ways.reverse();
        Route { start: node, ways }
    }
}
