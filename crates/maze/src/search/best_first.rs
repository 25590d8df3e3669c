//! Best-first search: A*, Dijkstra's method and greedy search differ only in their [`Guide`].

use daedal_grid::Node;

use super::frontier::{Entry, Frontier};
use super::guide::Guide;
use super::marks::Marks;
use super::run::{Found, Observer, Run};
use super::terrain::{Cost, Terrain};
use crate::{Route, Way, Ways};

/// The cheapest ways found so far from one end.
#[derive(Default)]
pub(super) struct Tree {
    pub marks: Marks,
    /// Meaningful only at seen nodes, so never wiped.
    costs: Vec<Cost>,
    frontier: Frontier,
    pushes: u64,
}

/// Where a search may go from a node: along straight lines of one or more steps.
pub(super) trait Moves<G: Terrain> {
    /// Whether a move may be longer than one step.
    const LEAPS: bool = true;

    /// The ways worth trying. `back` leads to the node's parent, if it has one.
    #[inline(always)]
    fn ways(&self, graph: &G, node: Node, back: Option<Way>) -> Ways {
        graph.ways_from(node, back)
    }

    /// How far the move along `way` goes, unless it leads to nothing.
    fn steps(&self, graph: &G, node: Node, way: Way) -> Option<usize>;
}

/// One step to each neighbour.
pub(super) struct Steps;

impl<G: Terrain> Moves<G> for Steps {
    const LEAPS: bool = false;

    #[inline]
    fn steps(&self, _: &G, _: Node, _: Way) -> Option<usize> {
        Some(1)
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
        self.pushes = 0;
        if self.costs.len() != run.graph.node_count() {
            self.costs = vec![0; run.graph.node_count()];
        }
        for &root in roots {
            self.queue(run, guide, root, 0, 0);
        }
    }

    /// Puts a node on the frontier.
    ///
    /// Ties go in reading order, as in the textbook exercise. With diagonal moves they go to the
    /// newest node, which spares most of the many equal routes across open ground.
    #[inline(always)]
    fn queue<G: Terrain>(
        &mut self,
        run: &mut Run<G, impl Observer>,
        guide: &Guide,
        to: Node,
        back: Way,
        cost: Cost,
    ) {
        self.marks.see(to, back);
        self.costs[to] = cost;
        self.pushes += 1;
        let tie = if G::HAS_DIAGONALS { !self.pushes } else { 0 };
        self.frontier.push(Entry::new(guide.key(run.graph, to, cost), tie, to));
        run.reach(to);
    }

    /// Whether `cost` is the best yet for a node that is not closed.
    #[inline(always)]
    fn is_improved(&self, node: Node, cost: Cost) -> bool {
        !self.marks.is_seen(node) | (!self.marks.is_closed(node) & (cost < self.costs[node]))
    }

    /// The least cost so far of reaching a node.
    #[inline]
    pub fn cost(&self, node: Node) -> Option<Cost> {
        self.marks.is_seen(node).then(|| self.costs[node])
    }

    /// Closes the first waiting node, and gives it with its cost.
    #[inline(always)]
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
    #[inline(always)]
    pub fn grow<G: Terrain, M: Moves<G>>(
        &mut self,
        run: &mut Run<G, impl Observer>,
        guide: &Guide,
        moves: &M,
        node: Node,
        cost: Cost,
    ) {
        let graph = run.graph;
        let back = (cost > 0).then(|| self.marks.back(node));
        let mut ways = moves.ways(graph, node, back);
        if !M::LEAPS {
            // Sifting first, without branches, spares a hard-to-predict one for each neighbour.
            for way in ways {
                let is_useful = self.is_improved(graph.step(node, way), cost + graph.cost(way));
                ways.0 ^= u8::from(!is_useful) << way;
            }
        }
        for way in ways {
            let Some(steps) = moves.steps(graph, node, way) else { continue };
            let offset = graph.step(node, way).wrapping_sub(node);
            let to = node.wrapping_add(offset.wrapping_mul(steps));
            let cost = cost + graph.cost(way) * steps as Cost;
            if !M::LEAPS || self.is_improved(to, cost) {
                self.queue(run, guide, to, graph.reverse(node, way), cost);
            }
        }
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
