//! MT19937, the generator behind CPython's `random`, arranged for many short streams.
//!
//! A small maze takes a few hundred draws, nearly all below five, so two costs dwarf the rest:
//! seeding, which is a chain of 1,247 dependent multiplications, and the mispredicted branch of
//! every draw that Python rejects. Here several chains run side by side, and small draws look at
//! the top bytes of eight words at once.

use std::array::from_fn;

const WORDS: usize = 624;
/// How far ahead lies the word that is mixed into each new one.
const REACH: usize = 397;
/// How many words are renewed at a time. A short stream never pays for the others.
const BLOCK: usize = 48;

/// The state that every key is stirred into.
static UNKEYED: [u32; WORDS] = {
    let mut state = [19_650_218; WORDS];
    let mut index = 1;
    while index < WORDS {
        state[index] = spread(state[index - 1], 1_812_433_253).wrapping_add(index as u32);
        index += 1;
    }
    state
};

/// A one in each byte of a word.
const BYTES: u64 = u64::MAX / 255;

/// Python's draw below a bound from 1 to 127, which takes as many top bits of a word as the bound
/// has, until they are under it. Added to seven top bits that are too large, it carries.
#[derive(Clone, Copy)]
pub struct Draw(u64);

impl Draw {
    #[inline(always)]
    pub const fn below(bound: u8) -> Self {
        Self(BYTES * (128 - (bound << (bound.leading_zeros() - 1))) as u64)
    }
}

#[derive(Clone)]
pub struct Twister {
    /// Boxed, since a stream is moved about more than a short one is drawn from. The first block is
    /// repeated at the end, so that no run of words wraps round.
    state: Box<[u32; WORDS + BLOCK]>,
    /// Where the block in use starts.
    block: usize,
    /// The top byte of each of its outputs, then zeros.
    tops: [u8; BLOCK + 8],
    /// How many of them are used.
    used: usize,
}

/// The reference `init_by_array` for `N` keys of equal length, each in its own lane.
pub fn keyed<const N: usize>(key: &[[u32; N]]) -> Box<[[u32; N]; WORDS]> {
    let mut state: Box<[_; WORDS]> = boxed(UNKEYED.iter().map(|&word| [word; N]));
    let mut last = state[0];
    let mut place = 1;
    let mut part = 0;
    let after = |place: usize| if place + 1 == WORDS { 1 } else { place + 1 };
    for _ in 0..key.len().max(WORDS) {
        let words = state[place];
        let added = key[part].map(|word| word.wrapping_add(part as u32));
        last =
            from_fn(|lane| (words[lane] ^ spread(last[lane], 1_664_525)).wrapping_add(added[lane]));
        state[place] = last;
        (place, part) = (after(place), if part + 1 == key.len() { 0 } else { part + 1 });
    }
    for _ in 1..WORDS {
        let words = state[place];
        last = from_fn(|lane| {
            (words[lane] ^ spread(last[lane], 1_566_083_941)).wrapping_sub(place as u32)
        });
        state[place] = last;
        place = after(place);
    }
    state[0] = [1 << 31; N];
    state
}

impl Twister {
    #[inline]
    pub fn of_lane<const N: usize>(states: &[[u32; N]; WORDS], lane: usize) -> Self {
        let state = boxed(states.iter().map(|words| words[lane % N]).chain([0; BLOCK]));
        Self { state, block: WORDS - BLOCK, tops: [0; BLOCK + 8], used: BLOCK }
    }

    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        if self.used == BLOCK {
            self.renew();
        }
        self.used += 1;
        temper(self.state[self.block + self.used - 1])
    }

    /// The top byte of the next word that a draw accepts.
    #[inline(always)]
    pub fn top_accepted(&mut self, draw: Draw) -> u8 {
        loop {
            let tops = u64::from_le_bytes(*self.tops[self.used..].first_chunk().expect("padded"));
            let accepted = !((tops >> 1 & (BYTES * 127)) + draw.0) & (BYTES * 128);
            let place = accepted.trailing_zeros();
            self.used += place as usize / 8;
            if self.used == BLOCK {
                self.renew();
            } else if accepted != 0 {
                self.used += 1;
                return (tops >> (place - 7)) as u8;
            }
        }
    }

    /// Makes the next block of words.
    #[inline(never)]
    fn renew(&mut self) {
        (self.block, self.used) = ((self.block + BLOCK) % WORDS, 0);
        let run = |offset: usize| &self.state[(self.block + offset) % WORDS..][..BLOCK];
        let old = run(0);
        let next = run(1);
        let ahead = run(REACH);
        let mut words = [0; BLOCK];
        for index in 0..BLOCK {
            let joined = old[index] & 1 << 31 | next[index] & !(1 << 31);
            words[index] = ahead[index] ^ joined >> 1 ^ (joined & 1).wrapping_neg() & 0x9908_B0DF;
        }
        self.tops[..BLOCK].copy_from_slice(&words.map(|word| (temper(word) >> 24) as u8));
        self.state[self.block..][..BLOCK].copy_from_slice(&words);
        if self.block == 0 {
            self.state[WORDS..].copy_from_slice(&words);
        }
    }
}

/// A state built in place on the heap.
#[inline]
fn boxed<T, const N: usize>(words: impl Iterator<Item = T>) -> Box<[T; N]> {
    words.collect::<Box<[T]>>().try_into().ok().expect("a whole state")
}

#[inline]
const fn spread(word: u32, factor: u32) -> u32 {
    (word ^ word >> 30).wrapping_mul(factor)
}

#[inline]
fn temper(word: u32) -> u32 {
    let word = word ^ word >> 11;
    let word = word ^ word << 7 & 0x9D2C_5680;
    let word = word ^ word << 15 & 0xEFC6_0000;
    word ^ word >> 18
}
