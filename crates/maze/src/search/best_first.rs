//! Best-first search: A*, Dijkstra's method and greedy search differ only in their [`Priority`].

use daedal_grid::Node;

use super::Heuristic;
use super::frontier::{Entry, Frontier};
use super::marks::Marks;
use super::priority::Priority;
use super::run::{Found, Observer, SearchRun};
use crate::{Graph, PackedRoute, Way, Ways};

/// The cheapest ways found so far from one end.
#[derive(Default)]
pub(super) struct Tree {
    pub marks: Marks,
    /// Meaningful only at seen nodes, so never wiped.
    costs: Vec<f64>,
    frontier: Frontier,
    pushes: u64,
}

/// Where a search may go from a node: along straight lines of one or more steps.
pub(super) trait Moves<G: Graph> {
    /// Whether a move may be longer than one step. All its steps must then cost the same.
    const LEAPS: bool = true;

    /// The ways worth trying. `back` leads to the node's parent, if it has one.
    #[inline(always)]
    fn ways(&self, graph: &G, node: Node, back: Option<Way>) -> Ways {
        match back {
            Some(back) => graph.onward_exits(node, back),
            None => graph.exits(node),
        }
    }

    /// How far the move along `way` goes, unless it leads to nothing.
    #[inline(always)]
    fn steps(&self, _: &G, _: Node, _: Way) -> Option<usize> {
        Some(1)
    }

    /// What each step of that move costs.
    #[inline(always)]
    fn step_cost(&self, graph: &G, node: Node, way: Way) -> f64 {
        graph.cost(node, way)
    }
}

/// One step to each neighbour.
pub(super) struct Steps;

impl<G: Graph> Moves<G> for Steps {
    const LEAPS: bool = false;
}

/// Expands nodes in order of priority until it expands a goal. No node is expanded twice.
// Inlined among the other methods, its loop would be short of registers.
#[inline(never)]
pub(super) fn search<G: Graph, M: Moves<G>>(
    run: &mut SearchRun<G, impl Observer>,
    tree: &mut Tree,
    priority: &Priority,
    moves: &M,
) -> Found {
    let SearchRun { graph, start, .. } = *run;
    tree.plant(run, priority, &[start]);
    while let Some((node, cost)) = tree.close_next() {
        run.expand(node, || (cost, priority.estimate(graph, node)))?;
        if run.goals.contains(node) {
            return Ok(Some(match M::LEAPS {
                true => tree.route_of_leaps(graph, start, node),
                false => tree.marks.route(graph, start, node),
            }));
        }
        tree.grow(run, priority, moves, node, cost);
    }
    Ok(None)
}

impl Tree {
    /// Begins a new search from `roots`.
    pub fn plant(
        &mut self,
        run: &mut SearchRun<impl Graph, impl Observer>,
        priority: &Priority,
        roots: &[Node],
    ) {
        self.marks.reset(run.graph);
        self.frontier.reset(priority.typical_cost);
        self.pushes = 0;
        if self.costs.len() != run.graph.node_count() {
            self.costs = vec![0.0; run.graph.node_count()];
        }
        for &root in roots {
            self.queue(run, priority, root, 0, 0.0);
        }
    }

    /// Puts a node on the frontier.
    ///
    /// Ties go in reading order, as in the textbook exercise. With diagonal moves they go to the
    /// newest node, which spares most of the many equal routes across open ground.
    #[inline(always)]
    fn queue(
        &mut self,
        run: &mut SearchRun<impl Graph, impl Observer>,
        priority: &Priority,
        to: Node,
        back: Way,
        cost: f64,
    ) {
        let graph = run.graph;
        self.marks.see(to, back);
        self.costs[to] = cost;
        self.pushes += 1;
        let has_diagonals = graph.heuristic() == Some(Heuristic::Octile);
        let tie = if has_diagonals { !self.pushes } else { 0 };
        self.frontier.push(Entry::new(priority.key(graph, to, cost), tie, to));
        run.reach(to, || (cost, priority.estimate(graph, to)));
    }

    /// Whether `cost` is the best yet for a node that is not closed.
    #[inline(always)]
    fn is_improved(&self, node: Node, cost: f64) -> bool {
        let is_seen = self.marks.is_seen(node);
        let is_waiting = is_seen & !self.marks.is_closed(node);
        // Only a waiting node's cost matters, and it is in the cache. Reading node 0's in place of
        // any other's spares both a branch and a wait for memory. No cost is negative, so costs
        // compare as their bits do, which is quicker.
        let known = self.costs[std::hint::select_unpredictable(is_waiting, node, 0)];
        !is_seen | (is_waiting & (cost.to_bits() < known.to_bits()))
    }

    /// The least cost so far of reaching a node.
    #[inline]
    pub fn cost(&self, node: Node) -> Option<f64> {
        self.marks.is_seen(node).then(|| self.costs[node])
    }

    /// Closes the first waiting node, and gives it with its cost.
    #[inline(always)]
    pub fn close_next(&mut self) -> Option<(Node, f64)> {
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
    pub fn grow<G: Graph, M: Moves<G>>(
        &mut self,
        run: &mut SearchRun<G, impl Observer>,
        priority: &Priority,
        moves: &M,
        node: Node,
        cost: f64,
    ) {
        let graph = run.graph;
        let back = (cost > 0.0).then(|| self.marks.back(node));
        let mut ways = moves.ways(graph, node, back);
        if !M::LEAPS {
            // Sifting first, without branches, spares a hard-to-predict one for each neighbour.
            for way in ways {
                let cost = cost + moves.step_cost(graph, node, way);
                ways.0 ^= u8::from(!self.is_improved(graph.step(node, way), cost)) << way;
            }
        }
        for way in ways {
            let Some(steps) = moves.steps(graph, node, way) else { continue };
            let offset = graph.step(node, way).wrapping_sub(node);
            let to = node.wrapping_add(offset.wrapping_mul(steps));
            let cost = cost + moves.step_cost(graph, node, way) * steps as i64 as f64;
            // Two passages of a graph that is not a grid may lead to the same node.
            let was_sifted = !M::LEAPS && graph.heuristic().is_some();
            if was_sifted || self.is_improved(to, cost) {
                self.queue(run, priority, to, graph.reverse(node, way), cost);
            }
        }
    }

    /// The route from the start to a seen node, with every square of each leap.
    fn route_of_leaps(&self, graph: &impl Graph, start: Node, end: Node) -> PackedRoute {
        /// Far more than rounding can lose, and far less than two routes can differ by.
        const TOLERANCE: f64 = 1e-7;
        let mut node = end;
        let mut ways = Vec::with_capacity(self.costs[end] as usize);
        while node != start {
            let back = self.marks.back(node);
            let forward = graph.reverse(node, back);
            let step_cost = graph.cost(node, back);
            let mut cost = self.costs[node];
            let mut steps = 0;
            // A leap began at a node that was reached for just what is left of the cost.
            while steps == 0 || self.cost(node).is_none_or(|known| (known - cost).abs() > TOLERANCE)
            {
                node = graph.step(node, back);
                cost -= step_cost;
                steps += 1;
            }
            ways.extend(std::iter::repeat_n(forward, steps));
        }
        ways.reverse();
        PackedRoute { start, ways }
    }
}
