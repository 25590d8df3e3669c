//! A priority queue that is quickest when keys rise a little at a time, as a search's do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use daedal_grid::Node;

const NODE_BITS: u32 = 40;
const BUCKETS: u64 = 64;
/// The ring spans this many typical moves, which is more than one move adds to A*'s key.
const MOVES_IN_RING: f64 = 4.0;

/// A waiting node, ordered by its key, then its tie-break, then its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u128);

impl Entry {
    /// Only the low 24 bits of `tie` count. The key is not negative, so its bits sort as it does.
    #[inline]
    pub fn new(key: f64, tie: u64, node: Node) -> Self {
        Self(u128::from(key.to_bits()) << 64 | u128::from(tie << NODE_BITS | node as u64))
    }

    #[inline]
    pub fn node(self) -> Node {
        (self.0 as u64 % (1 << NODE_BITS)) as Node
    }

    #[inline]
    fn key(self) -> f64 {
        f64::from_bits((self.0 >> 64) as u64)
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
    /// The entries that fit neither in the ring nor on top of the sorted ones.
    strays: BinaryHeap<Reverse<Entry>>,
    /// See [`Self::bucket`].
    rounder: f64,
}

impl Default for Frontier {
    fn default() -> Self {
        let ring = [const { Vec::new() }; BUCKETS as usize];
        Self {
            sorted: Vec::new(),
            current: 0,
            ring,
            occupied: 0,
            strays: BinaryHeap::new(),
            rounder: 1.0,
        }
    }
}

impl Frontier {
    /// Empties the queue, and tunes it to keys that rise by about `typical_cost` a move.
    pub fn reset(&mut self, typical_cost: f64) {
        self.sorted.clear();
        self.strays.clear();
        while self.occupied != 0 {
            self.ring[self.occupied.trailing_zeros() as usize].clear();
            self.occupied &= self.occupied - 1;
        }
        let bucket_width = MOVES_IN_RING * typical_cost / BUCKETS as f64;
        self.rounder = bucket_width * (1u64 << 52) as f64;
        self.current = self.rounder.to_bits();
    }

    /// The number of an entry's bucket, which never falls as the key rises.
    ///
    /// The rounder is so large that floating-point numbers near it are about a bucket apart. Adding
    /// it therefore rounds the key to a bucket, and the bits of the sum count buckets. That is
    /// quicker than dividing and converting.
    #[inline(always)]
    fn bucket(&self, entry: Entry) -> u64 {
        (entry.key() + self.rounder).to_bits()
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        let bucket = self.bucket(entry);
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
                (None, Some(stray)) if self.bucket(stray) <= self.current => break,
                (None, _) if self.occupied == 0 => self.current = self.bucket(stray?),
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

#[cfg(test)]
mod tests {
    use daedal_grid::{FastRandom, Random};

    use super::*;

    #[test]
    fn entries_leave_in_the_order_of_a_plain_heap_however_the_queue_is_tuned() {
        let mut random = FastRandom::new(&1.into());
        let mut frontier = Frontier::default();
        for typical_cost in [1e-12, 0.01, 1.0, 7.0, 1e12] {
            frontier.reset(typical_cost);
            let mut heap = BinaryHeap::new();
            let mut last_key = 0.0;
            for node in 0..5000 {
                let rise = random.pick(&[-0.5, 0.0, 1.0, 3.0, 900.0]) * random.unit();
                let entry = Entry::new(f64::max(last_key + rise, 0.0), 0, node);
                frontier.push(entry);
                heap.push(Reverse(entry));
                if random.below(3) > 0 {
                    let least = heap.pop().unwrap().0;
                    assert!(frontier.pop(|_| false) == Some(least));
                    last_key = least.key();
                }
            }
        }
    }
}
