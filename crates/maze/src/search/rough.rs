//! A* across rough ground, with a bucket queue that is never sorted.
//!
//! The estimate is scaled down a little, so that every move raises a node's key by some least amount.
//! Buckets are narrower than that amount. No node can then lower the cost of another in its own bucket,
//! so a whole bucket can be expanded at once, in any order, and the route is still a cheapest one.
//! This is Dinitz's variant of Dijkstra's method.
//!
//! The weaker estimate costs little where most squares are much dearer than the cheapest, because
//! there the estimate guides A* little anyway.

use std::array::from_fn;
use std::f64::consts::SQRT_2;

use daedal_grid::Node;

use super::grids::DIAGONAL;
use super::parents::retrace;
use super::priority::Priority;
use super::run::{Found, Observer, SearchRun};
use crate::{Costs, Graph, PackedRoute, Way};

/// What the estimate is multiplied by. The rest, an eighth of the cheapest move, is the least rise.
const ESTIMATE_SHARE: f64 = 0.875;
/// How many buckets the cheapest move spans. It is a little over 8, to allow for rounding.
const BUCKETS_PER_CHEAPEST_MOVE: f64 = 8.1;
const MOST_BUCKETS: f64 = 4096.0;
/// Past this share of the nodes, wiping all the costs is quicker than wiping the listed ones.
const NODES_FOR_EACH_LISTED: usize = 32;

/// Whether this search suits a map whose middling square costs `median`.
pub(super) fn suits(costs: &Costs, median: f64) -> bool {
    buckets_needed(costs) <= MOST_BUCKETS && costs.least() > 1e-300 && median >= 2.0 * costs.least()
}

/// More buckets than any one move can raise a key by.
fn buckets_needed(costs: &Costs) -> f64 {
    SQRT_2 * (costs.greatest() / costs.least() + 1.0) * BUCKETS_PER_CHEAPEST_MOVE + 2.0
}

/// A cost, stored so that a cheaper one is a greater number and infinity is 0. Fresh memory therefore
/// says "not reached" without being filled.
type Merit = u64;

#[inline(always)]
fn merit(cost: f64) -> Merit {
    f64::INFINITY.to_bits() - cost.to_bits()
}

fn cost_of(merit: Merit) -> f64 {
    f64::from_bits(f64::INFINITY.to_bits() - merit)
}

/// A node, and the cost of one way to it.
#[derive(Clone, Copy, Default)]
struct Entry {
    node: Node,
    cost: f64,
}

/// The memory that the search reuses.
#[derive(Default)]
pub(super) struct Buffers {
    /// For each node, the cheapest way found to it.
    best: Vec<Merit>,
    /// The nodes that were reached, unless there were too many to list.
    listed: Vec<Node>,
    ring: Ring,
    /// The cheaper ways that expanding one bucket found.
    improved: Vec<Entry>,
}

/// Finds a cheapest route to the only goal of a grid with four or eight `WAYS`, whose `costs`
/// [suit](suits) this search.
pub(super) fn search<const WAYS: usize>(
    run: &mut SearchRun<impl Graph, impl Observer>,
    costs: &Costs,
    buffers: &mut Buffers,
    priority: &Priority,
) -> Found {
    let SearchRun { graph, start, goals, .. } = *run;
    let most_listed = graph.node_count() / NODES_FOR_EACH_LISTED;
    buffers.reset(graph.node_count(), most_listed);
    buffers.ring.reset(buckets_needed(costs) as usize);
    let Buffers { best, listed, ring, improved } = buffers;
    let best = &mut best[..];
    let buckets_per_unit = BUCKETS_PER_CHEAPEST_MOVE / graph.cheapest_step();
    let last_bucket = ring.last_bucket();
    let bucket_of = |entry: Entry| {
        let key = entry.cost + ESTIMATE_SHARE * priority.estimate(graph, entry.node);
        (key * buckets_per_unit) as i64 as usize & last_bucket
    };
    let offsets: [usize; WAYS] = from_fn(|way| graph.step(start, way as Way).wrapping_sub(start));
    let costs = costs.by_node();

    let first = Entry { node: start, cost: 0.0 };
    best[start] = merit(0.0);
    listed.push(start);
    ring.current = bucket_of(first);
    ring.push(ring.current, first);
    run.reach(start, || (0.0, priority.estimate(graph, start)));

    let mut bucket = Vec::new();
    while ring.take_next(&mut bucket) {
        keep_cheapest_ways(&mut bucket, best);
        if improved.len() < bucket.len() * WAYS {
            improved.resize(bucket.len() * WAYS, Entry::default());
        }
        for &Entry { node, cost } in &bucket {
            run.expand(node, || (cost, priority.estimate(graph, node)))?;
            if goals.contains(node) {
                return Ok(Some(route_to(graph, best, start, node)));
            }
        }
        let count = expand(&bucket, offsets, costs, best, improved);
        for &entry in &improved[..count] {
            ring.push(bucket_of(entry), entry);
            run.reach(entry.node, || (entry.cost, priority.estimate(graph, entry.node)));
        }
        if listed.len() < most_listed {
            listed.extend(improved[..count].iter().map(|entry| entry.node));
        }
    }
    Ok(None)
}

/// Tries every move from the nodes of a bucket. It lists those that are the best way yet to where
/// they lead in `improved`, and gives their number.
///
/// Every move is written and only the better ones are counted. With no branch to guess wrongly,
/// the processor can wait for the memory of many nodes at once.
#[inline(never)]
fn expand<const WAYS: usize>(
    bucket: &[Entry],
    offsets: [usize; WAYS],
    costs: &[f64],
    best: &mut [Merit],
    improved: &mut [Entry],
) -> usize {
    let mut count = 0;
    for from in bucket {
        // Walls cost infinity, so no move into one is ever the better way.
        let ground: [f64; WAYS] = from_fn(|way| costs[from.node.wrapping_add(offsets[way])]);
        for way in 0..WAYS {
            let mut move_cost = ground[way];
            if WAYS == 8 && way % 2 == 1 {
                let is_clear = ground[way - 1] + ground[(way + 1) % WAYS] < f64::INFINITY;
                move_cost = if is_clear { DIAGONAL * move_cost } else { f64::INFINITY };
            }
            let node = from.node.wrapping_add(offsets[way]);
            let cost = from.cost + move_cost;
            let known = best[node];
            best[node] = known.max(merit(cost));
            improved[count] = Entry { node, cost };
            count += usize::from(merit(cost) > known);
        }
    }
    count
}

/// Drops the entries whose nodes have since been reached more cheaply.
#[inline(always)]
fn keep_cheapest_ways(bucket: &mut Vec<Entry>, best: &[Merit]) {
    let mut count = 0;
    for index in 0..bucket.len() {
        let entry = bucket[index];
        bucket[count] = entry;
        count += usize::from(best[entry.node] == merit(entry.cost));
    }
    bucket.truncate(count);
}

/// Walks back from `end`, always to a neighbour whose cost accounts for the cost here.
fn route_to(graph: &impl Graph, best: &[Merit], start: Node, end: Node) -> PackedRoute {
    let back = |node| {
        let accounts_for_cost = |&way: &_| {
            let before = graph.step(node, way);
            let last_move = graph.cost(before, graph.reverse(node, way));
            merit(cost_of(best[before]) + last_move) == best[node]
        };
        graph.exits(node).find(accounts_for_cost).expect("a reached node has a parent")
    };
    retrace(graph, end, |node| (node != start).then(|| back(node)))
}

impl Buffers {
    /// Forgets the last search.
    fn reset(&mut self, node_count: usize, most_listed: usize) {
        if self.best.len() != node_count {
            self.best = vec![0; node_count];
        } else if self.listed.len() < most_listed {
            self.listed.iter().for_each(|&node| self.best[node] = 0);
        } else {
            self.best.fill(0);
        }
        self.listed.clear();
    }
}

/// The waiting entries, in buckets by key. No move raises a key by as much as a whole turn of the ring.
#[derive(Default)]
struct Ring {
    buckets: Vec<Vec<Entry>>,
    /// A bit for each bucket that holds something.
    occupied: Vec<u64>,
    /// The bucket that was taken last.
    current: usize,
}

impl Ring {
    /// Empties the ring. It gets no more buckets than it needs, so that they stay in the cache.
    fn reset(&mut self, needed: usize) {
        let mut left_over = Vec::new();
        while !self.occupied.is_empty() && self.take_next(&mut left_over) {}
        let count = needed.next_power_of_two().max(64);
        self.buckets.resize(count, Vec::new());
        self.occupied.resize(count / 64, 0);
    }

    /// The number of buckets is a power of two, so this is also a mask.
    fn last_bucket(&self) -> usize {
        self.buckets.len() - 1
    }

    #[inline(always)]
    fn push(&mut self, bucket: usize, entry: Entry) {
        self.buckets[bucket].push(entry);
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
    }

    /// Moves the next bucket that holds something into `entries`, and says whether there was one.
    fn take_next(&mut self, entries: &mut Vec<Entry>) -> bool {
        // The last turn of the loop comes round to the start of the current word again.
        for _ in 0..=self.occupied.len() {
            let ahead = self.occupied[self.current / 64] >> (self.current % 64);
            if ahead == 0 {
                self.current = (self.current + 1).next_multiple_of(64) & self.last_bucket();
                continue;
            }
            self.current += ahead.trailing_zeros() as usize;
            self.occupied[self.current / 64] &= !(1 << (self.current % 64));
            entries.clear();
            entries.append(&mut self.buckets[self.current]);
            return true;
        }
        false
    }
}
