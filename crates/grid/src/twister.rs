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
    let (mut state, mut index) = ([19_650_218; WORDS], 1);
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
    /// The last word repeats the first, which follows it in the cycle.
    state: [u32; WORDS + 1],
    /// The top byte of each output. Zeros follow those that are ready.
    tops: [u8; WORDS + 8],
    next: usize,
    ready: usize,
}

/// The reference `init_by_array` for `N` keys of equal length, each in its own lane.
pub fn keyed<const N: usize>(key: &[[u32; N]]) -> [[u32; N]; WORDS] {
    let mut state = [[0; N]; WORDS];
    state.iter_mut().zip(UNKEYED).for_each(|(words, word)| *words = [word; N]);
    let (mut last, mut place, mut part) = (state[0], 1, 0);
    let after = |place: usize| if place + 1 == WORDS { 1 } else { place + 1 };
    for _ in 0..key.len().max(WORDS) {
        let (words, added) = (state[place], key[part].map(|word| word.wrapping_add(part as u32)));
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
        let mut twister = Self { state: [0; WORDS + 1], tops: [0; WORDS + 8], next: 0, ready: 0 };
        twister.state.iter_mut().zip(states).for_each(|(word, words)| *word = words[lane]);
        twister
    }

    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        if self.next == self.ready {
            self.renew();
        }
        self.next += 1;
        temper(self.state[self.next - 1])
    }

    /// The top byte of the next word that a draw accepts.
    #[inline(always)]
    pub fn top_accepted(&mut self, draw: Draw) -> u8 {
        loop {
            let next = self.next.min(WORDS);
            let tops = u64::from_le_bytes(*self.tops[next..].first_chunk().expect("padded"));
            let accepted = !((tops >> 1 & (BYTES * 127)) + draw.0) & (BYTES * 128);
            let place = accepted.trailing_zeros();
            self.next = next + place as usize / 8;
            if self.next == self.ready {
                self.renew();
            } else if accepted != 0 {
                self.next += 1;
                return (tops >> (place - 7)) as u8;
            }
        }
    }

    /// Makes the next block of words ready.
    #[inline(never)]
    fn renew(&mut self) {
        let start = self.ready % WORDS;
        let mut ahead = [0; BLOCK];
        let from = (start + REACH) % WORDS;
        let unwrapped = BLOCK.min(WORDS - from);
        ahead[..unwrapped].copy_from_slice(&self.state[from..][..unwrapped]);
        ahead[unwrapped..].copy_from_slice(&self.state[..BLOCK - unwrapped]);
        let before: [u32; BLOCK + 1] = *self.state[start..].first_chunk().expect("whole blocks");
        let words: [u32; BLOCK] = from_fn(|index| {
            let joined = before[index] & 1 << 31 | before[index + 1] & !(1 << 31);
            ahead[index] ^ joined >> 1 ^ (joined & 1).wrapping_neg() & 0x9908_B0DF
        });
        self.state[start..][..BLOCK].copy_from_slice(&words);
        let tops = &mut self.tops[start..][..BLOCK + 8];
        tops.iter_mut().zip(words).for_each(|(top, word)| *top = (temper(word) >> 24) as u8);
        tops[BLOCK..].fill(0);
        self.state[WORDS] = self.state[0];
        (self.next, self.ready) = (start, start + BLOCK);
    }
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
