//! Random draws that never change, since recipes depend on them.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use crate::Seed;
use crate::twister::{Draw, Twister, keyed};

/// A stream of draws. The provided methods use it exactly as CPython's `random` does.
pub trait Random {
    /// A number from 0 to `bound` − 1, each as likely. `bound` must not be 0.
    fn below(&mut self, bound: usize) -> usize;

    /// One of the items, each as likely. There must be at least one.
    #[inline]
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts the items in a random order.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// `count` different numbers below `bound`, in the order drawn. `count` must not exceed it.
    fn sample(&mut self, bound: usize, count: usize) -> Vec<usize> {
        let set_size = if count > 5 { 4usize.pow((3 * count - 1).ilog(4) + 1) } else { 0 };
        if bound <= 21 + set_size {
            let mut pool: Vec<usize> = (0..bound).collect();
            (0..count).map(|_| pool.swap_remove(self.below(pool.len()))).collect()
        } else {
            let mut seen = std::collections::HashSet::with_capacity(count);
            let draws = std::iter::repeat_with(|| self.below(bound));
            draws.filter(|&draw| seen.insert(draw)).take(count).collect()
        }
    }
}

/// CPython's `random.Random`, for whatever must equal a Python program's output.
#[derive(Clone)]
pub struct PythonRandom(Twister);

impl PythonRandom {
    /// The stream that `random.Random(seed)` gives.
    pub fn new(seed: &Seed) -> Self {
        Self(Twister::of_lane(&keyed::<1>(seed.key().as_chunks().0), 0))
    }

    /// The stream of each seed, in order. Seeding several at once takes a third of the time.
    pub fn many(seeds: &[Seed]) -> impl Iterator<Item = Self> {
        const LANES: usize = 16;
        seeds.chunks(LANES).flat_map(|seeds| {
            // Only seeds of one word share a key length; any other is seeded alone.
            let word = |seed: &Seed| u32::try_from(seed.as_u64()?).ok();
            let key = std::array::from_fn(|lane| seeds.get(lane).and_then(word).unwrap_or(0));
            let states = keyed::<LANES>(&[key]);
            seeds.iter().enumerate().map(move |(lane, seed)| match word(seed) {
                Some(_) => Self(Twister::of_lane(&states, lane)),
                None => Self::new(seed),
            })
        })
    }

    /// The next 32 random bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// The place of one of the set bits of `set`, which is from 1 to 63: the one that
    /// [`Random::pick`] would take from their list, found without making it.
    #[inline(always)]
    pub fn pick_bit(&mut self, set: u8) -> u8 {
        /// For each set, its draw, and the member for each value of a word's top three bits.
        static PICKS: [(Draw, [u8; 8]); 64] = {
            let mut picks = [(Draw::below(1), [0; 8]); 64];
            let mut index = 8usize;
            while index < 64 * 8 {
                let set = index / 8;
                let top = index % 8;
                let count = set.count_ones() as u8;
                let mut members = set;
                let mut skipped = top >> (2 - count.ilog2());
                while skipped > 0 && members != 0 {
                    (members, skipped) = (members & (members - 1), skipped - 1);
                }
                picks[set].0 = Draw::below(count);
                picks[set].1[top] = members.trailing_zeros() as u8;
                index += 1;
            }
            picks
        };
        // A carver waits on this, and a shift is quicker than another load.
        let (draw, members) = PICKS[usize::from(set % 64)];
        (u64::from_le_bytes(members) >> (self.0.top_accepted(draw) >> 5 << 3)) as u8
    }

    #[inline]
    fn below_large(&mut self, bound: usize) -> usize {
        let bits = bound.ilog2() + 1;
        loop {
            let word = u64::from(self.next_u32());
            let draw = match bits {
                ..=32 => word >> (32 - bits),
                _ => word | u64::from(self.next_u32() >> (64 - bits)) << 32,
            };
            if draw < bound as u64 {
                return draw as usize;
            }
        }
    }
}

impl Random for PythonRandom {
    #[inline(always)]
    fn below(&mut self, bound: usize) -> usize {
        match u8::try_from(bound) {
            Ok(bound @ 1..128) => {
                (self.0.top_accepted(Draw::below(bound)) >> bound.leading_zeros()).into()
            }
            _ => self.below_large(bound),
        }
    }
}

/// A small fast stream (PCG), for everything else.
#[derive(Clone)]
pub struct FastRandom(Pcg64Mcg);

impl FastRandom {
    /// The stream of a seed.
    pub fn new(seed: &Seed) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated streams of a seed: give each job its own, whichever thread runs it.
    pub fn stream(seed: &Seed, number: u64) -> Self {
        let absorb = |state, word| mix(state ^ u64::from(word));
        let digest = match seed.as_u64() {
            Some(word) => mix(word),
            None => seed.to_string().bytes().fold(mix(u64::MAX), absorb),
        };
        let high = mix(digest ^ mix(number).rotate_left(32));
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(mix(high ^ digest))))
    }

    /// The next 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}

impl Random for FastRandom {
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            // Scale a word to the bound, redrawing the few that would favour some results.
            let scaled = u128::from(self.next_u64()) * u128::from(bound);
            if scaled as u64 >= bound || scaled as u64 >= bound.wrapping_neg() % bound {
                return (scaled >> 64) as usize;
            }
        }
    }
}

/// SplitMix64's step, which sends neighbouring numbers far apart.
#[inline]
pub fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}
