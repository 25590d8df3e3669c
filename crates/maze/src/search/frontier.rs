//! A priority queue that is quickest when keys rise a little at a time, as a search's do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use daedal_grid::Node;

use super::terrain::{Cost, STEP};

const NODE_BITS: u32 = 40;
const BUCKETS: u64 = 64;
/// The ring spans four steps, more than one move can add to A*'s key.
const BUCKET_WIDTH: Cost = 4 * STEP / BUCKETS;

/// A waiting node, ordered by its key, then its tie-break, then its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u128);

impl Entry {
    /// Only the low 24 bits of `tie` count.
    #[inline]
    pub fn new(key: Cost, tie: u64, node: Node) -> Self {
        Self(u128::from(key) << 64 | u128::from(tie << NODE_BITS | node as u64))
    }

    #[inline]
    pub fn node(self) -> Node {
        (self.0 as u64 % (1 << NODE_BITS)) as Node
    }

    #[inline]
    fn bucket(self) -> u64 {
        (self.0 >> 64) as u64 / BUCKET_WIDTH
    }
}

/// Gives entries in exact order, whatever is pushed.
///
/// Entries a little ahead wait unsorted in a ring of buckets, each sorted once when its turn
/// comes. Only the few that fit neither there nor on top of the sorted ones pay for a heap.
pub(super) struct Frontier {
    /// What is left of the current bucket, least last.
    sorted: Vec<Entry>,
    current: u64,
    ring: [Vec<Entry>; BUCKETS as usize],
    /// A bit for each bucket of the ring that holds something.
    occupied: u64,
    strays: BinaryHeap<Reverse<Entry>>,
}

impl Default for Frontier {
    fn default() -> Self {
        let ring = [const { Vec::new() }; BUCKETS as usize];
        Self { sorted: Vec::new(), current: 0, ring, occupied: 0, strays: BinaryHeap::new() }
    }
}

impl Frontier {
    pub fn clear(&mut self) {
        self.sorted.clear();
        self.strays.clear();
        self.ring.iter_mut().for_each(Vec::clear);
        (self.current, self.occupied) = (0, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        let bucket = entry.bucket();
        if bucket.wrapping_sub(self.current + 1) < BUCKETS {
            self.ring[(bucket % BUCKETS) as usize].push(entry);
            self.occupied |= 1 << (bucket % BUCKETS);
        } else if bucket <= self.current && self.sorted.last().is_none_or(|&top| entry <= top) {
            self.sorted.push(entry);
        } else {
            self.strays.push(Reverse(entry));
        }
    }

    /// Takes the least entry. Those that `is_stale` may be dropped unsorted on the way.
    #[inline(always)]
    pub fn pop(&mut self, is_stale: impl Fn(Node) -> bool) -> Option<Entry> {
        loop {
            let stray = self.strays.peek().map(|stray| stray.0);
            match (self.sorted.last(), stray) {
                (Some(&top), Some(stray)) if stray < top => break,
                (Some(_), _) => return self.sorted.pop(),
                (None, Some(stray)) if stray.bucket() <= self.current => break,
                (None, _) if self.occupied == 0 => self.current = stray?.bucket(),
                (None, _) => self.open_next_bucket(&is_stale),
            }
        }
        self.strays.pop().map(|stray| stray.0)
    }

    #[inline(never)]
    fn open_next_bucket(&mut self, is_stale: impl Fn(Node) -> bool) {
        let ahead = self.occupied.rotate_right(((self.current + 1) % BUCKETS) as u32);
        self.current += 1 + u64::from(ahead.trailing_zeros());
        let slot = self.current % BUCKETS;
        self.occupied &= !(1 << slot);
        std::mem::swap(&mut self.sorted, &mut self.ring[slot as usize]);
        self.sorted.retain(|entry| !is_stale(entry.node()));
        self.sorted.sort_unstable_by(|a, b| b.cmp(a));
    }
}
