//! A contraction hierarchy over the subgoals.
//!
//! Subgoals are taken out of the graph one at a time, the least important first, and that order is
//! their rank. Wherever the only cheapest route between two neighbours led through the one taken out,
//! a shortcut joins them. The edges that a subgoal still has when it goes all lead upward in rank.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use daedal_grid::{Control, Grid, Limit, Point};

use super::super::answer::extend_line;
use super::lists::Lists;
use super::subgoals::{Subgoal, Subgoals};

/// A search for a way round a subgoal gives up after this many nodes. Giving up too soon only adds
/// a shortcut that is not needed.
const MOST_WITNESS_NODES: usize = 60;

/// A point in half the memory.
pub(super) type SmallPoint = [u32; 2];

#[inline]
pub(super) fn widen([x, y]: SmallPoint) -> Point {
    Point::new(x as usize, y as usize)
}

/// An edge to a subgoal of higher rank.
#[derive(Clone, Copy)]
pub(super) struct UpwardEdge {
    pub to: Subgoal,
    /// The number of its line in [`Hierarchy::lines`].
    pub line: u32,
    pub cost: f64,
}

/// The subgoals' ranks and upward edges.
pub(super) struct Hierarchy {
    /// For each subgoal, how many were taken out before it.
    pub ranks: Vec<u32>,
    /// For each subgoal, its edges.
    pub edges: Lists<UpwardEdge>,
    /// The turning points of each edge, from its lower end to its upper, both included.
    pub lines: Lists<SmallPoint>,
}

impl Hierarchy {
    pub fn new(grid: &Grid, subgoals: &Subgoals, control: &Control) -> Result<Self, Limit> {
        let count = subgoals.count();
        let mut hierarchy =
            Self { ranks: vec![0; count], edges: Lists::new(count), lines: Lists::new(0) };
        let mut graph = Remaining::new(grid, subgoals);
        let mut queue = BinaryHeap::with_capacity(count);
        for subgoal in 0..count as Subgoal {
            control.check()?;
            queue.push(Reverse((graph.importance(subgoal), subgoal)));
        }
        let mut rank = 0;
        while let Some(Reverse((_, subgoal))) = queue.pop() {
            control.check()?;
            // Its importance may have risen since it was queued.
            let importance = graph.importance(subgoal);
            if queue.peek().is_some_and(|next| next.0.0 < importance) {
                queue.push(Reverse((importance, subgoal)));
                continue;
            }
            control.report("corners ranked", rank.into(), count as u64);
            hierarchy.ranks[subgoal as usize] = rank;
            hierarchy.keep_edges(subgoal, &graph.edges[subgoal as usize], subgoals)?;
            graph.remove(subgoal, &hierarchy.edges[subgoal]);
            rank += 1;
        }
        hierarchy.edges.shrink_to_fit();
        hierarchy.lines.shrink_to_fit();
        Ok(hierarchy)
    }

    /// Stores the edges that `from` has left, each with its turning points.
    fn keep_edges(
        &mut self,
        from: Subgoal,
        edges: &[Edge],
        subgoals: &Subgoals,
    ) -> Result<(), Limit> {
        let mut upward = Vec::with_capacity(edges.len());
        let mut line = Vec::new();
        for edge in edges {
            line.clear();
            let add = |at| extend_line(&mut line, at);
            match edge.course {
                Course::Direct { bend } => {
                    [subgoals.point(from), widen(bend), subgoals.point(edge.to)]
                        .into_iter()
                        .for_each(add);
                }
                Course::Shortcut { down, up } => {
                    let points = self.lines[down].iter().rev().chain(&self.lines[up]);
                    points.copied().map(widen).for_each(add);
                }
            }
            let line = self.lines.push(line.iter().map(|at| [at.x as u32, at.y as u32]))?;
            upward.push(UpwardEdge { to: edge.to, line, cost: edge.cost });
        }
        self.edges.set(from, upward)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.ranks[..]) + self.edges.bytes() + self.lines.bytes()
    }
}

/// An edge between two subgoals that have not been taken out. Each end has a copy.
#[derive(Clone, Copy)]
struct Edge {
    to: Subgoal,
    /// The direct legs that it stands for.
    legs: u32,
    cost: f64,
    course: Course,
}

#[derive(Clone, Copy)]
enum Course {
    Direct {
        bend: SmallPoint,
    },
    /// Backwards along the line `down` to a subgoal that was taken out, then along the line `up`.
    Shortcut {
        down: u32,
        up: u32,
    },
}

/// The graph of the subgoals that have not been taken out.
struct Remaining {
    edges: Vec<Vec<Edge>>,
    /// For each subgoal, the longest chain of neighbours taken out below it.
    depths: Vec<u32>,
    /// The pairs of edges that need a shortcut, for the subgoal whose importance was last asked.
    shortcuts: Vec<[usize; 2]>,
    witness: WitnessSearch,
}

impl Remaining {
    fn new(grid: &Grid, subgoals: &Subgoals) -> Self {
        let count = subgoals.count();
        let mut graph = Self {
            edges: vec![Vec::new(); count],
            depths: vec![0; count],
            shortcuts: Vec::new(),
            witness: WitnessSearch {
                costs: vec![f64::INFINITY; count],
                ..WitnessSearch::default()
            },
        };
        for to in 0..count as Subgoal {
            let end = subgoals.point(to);
            // A direct leg is clear from both ends, so it is enough to look from one.
            for from in
                subgoals.near(subgoals.square(grid, grid.node(end))).filter(|&from| from < to)
            {
                let start = subgoals.point(from);
                let bend = subgoals.movement.bend(start, end);
                let course = Course::Direct { bend: [bend.x as u32, bend.y as u32] };
                let edge =
                    Edge { to, legs: 1, cost: subgoals.movement.distance(start, end), course };
                graph.edges[from as usize].push(edge);
                graph.edges[to as usize].push(Edge { to: from, ..edge });
            }
        }
        graph
    }

    /// How much harm it would do to take `subgoal` out now: more if that would add more edges, or
    /// longer ones, than it removes, and more if many below it have gone already.
    fn importance(&mut self, subgoal: Subgoal) -> u64 {
        let edges = &self.edges[subgoal as usize];
        self.shortcuts.clear();
        let mut legs_added = 0;
        for (first, from) in edges.iter().enumerate() {
            let later = &edges[first + 1..];
            self.witness.run(&self.edges, subgoal, from, later);
            for (to, second) in later.iter().zip(first + 1..) {
                if self.witness.costs[to.to as usize] > from.cost + to.cost {
                    self.shortcuts.push([first, second]);
                    legs_added += u64::from(from.legs + to.legs);
                }
            }
        }
        const SCALE: u64 = 1000;
        let legs_removed: u64 = edges.iter().map(|edge| u64::from(edge.legs)).sum();
        SCALE * u64::from(self.depths[subgoal as usize])
            + SCALE * self.shortcuts.len() as u64 / edges.len().max(1) as u64
            + SCALE * legs_added / legs_removed.max(1)
    }

    /// Takes out the subgoal whose importance was last asked. `kept` are its edges as stored.
    fn remove(&mut self, subgoal: Subgoal, kept: &[UpwardEdge]) {
        let edges = std::mem::take(&mut self.edges[subgoal as usize]);
        let depth = self.depths[subgoal as usize] + 1;
        for edge in &edges {
            self.edges[edge.to as usize].retain(|back| back.to != subgoal);
            self.depths[edge.to as usize] = self.depths[edge.to as usize].max(depth);
        }
        for &[first, second] in &self.shortcuts {
            for [from, to] in [[first, second], [second, first]] {
                let shortcut = Edge {
                    to: edges[to].to,
                    legs: edges[from].legs + edges[to].legs,
                    cost: edges[from].cost + edges[to].cost,
                    course: Course::Shortcut { down: kept[from].line, up: kept[to].line },
                };
                let neighbours = &mut self.edges[edges[from].to as usize];
                neighbours.retain(|dearer| dearer.to != shortcut.to);
                neighbours.push(shortcut);
            }
        }
    }
}

/// Dijkstra's method, cut short, to find ways that avoid one subgoal.
#[derive(Default)]
struct WitnessSearch {
    /// The cost of some route to each subgoal, or infinity.
    costs: Vec<f64>,
    reached: Vec<Subgoal>,
    /// Costs are not negative, so their bits sort as they do.
    queue: BinaryHeap<Reverse<(u64, Subgoal)>>,
}

impl WitnessSearch {
    /// Looks for routes from the end of the edge `from` to the ends of the edges `targets`, all of
    /// which leave `avoided`, that cost no more than going through `avoided`.
    fn run(&mut self, graph: &[Vec<Edge>], avoided: Subgoal, from: &Edge, targets: &[Edge]) {
        self.reached.drain(..).for_each(|subgoal| self.costs[subgoal as usize] = f64::INFINITY);
        self.queue.clear();
        self.reach(from.to, 0.0);
        for _ in 0..MOST_WITNESS_NODES {
            let through_avoided = |target: &Edge| from.cost + target.cost;
            let unmatched =
                targets.iter().filter(|it| self.costs[it.to as usize] > through_avoided(it));
            let Some(most_useful) = unmatched.map(through_avoided).reduce(f64::max) else { return };
            let Some(Reverse((bits, subgoal))) = self.queue.pop() else { return };
            let cost = f64::from_bits(bits);
            if cost >= most_useful {
                return;
            }
            if cost > self.costs[subgoal as usize] {
                continue;
            }
            for edge in &graph[subgoal as usize] {
                let cost = cost + edge.cost;
                if cost <= most_useful && cost < self.costs[edge.to as usize] && edge.to != avoided
                {
                    self.reach(edge.to, cost);
                }
            }
        }
    }

    fn reach(&mut self, subgoal: Subgoal, cost: f64) {
        self.costs[subgoal as usize] = cost;
        self.reached.push(subgoal);
        self.queue.push(Reverse((cost.to_bits(), subgoal)));
    }
}
