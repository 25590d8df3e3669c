//! The bank rule for one face, from counts that are kept up to date as its edges lose states.

use daedal_grid::Direction;

use super::dart::Dart;
use crate::model::edge::{ANY, States, USED, outward};

/// Four counts of 16 bits: two for the bank on which the edges point along the face's darts, then
/// two for the other bank. Each pair holds
///
/// - the edges that have to be the arch, with two for an edge that fits the bank in no way;
/// - [`NO_ARCH`] less the edges that can be the arch.
///
/// A bank is *tight* once the first count is 1 or only one edge can be the arch, and impossible once
/// either count rises beyond that. A face of a tile has too few edges to carry a count past 15 bits.
#[derive(Clone, Copy)]
pub struct Tally(u64);

const NO_ARCH: u64 = 1 << 15;

/// The same pair of counts for both banks.
const fn for_both_banks(first: u64, second: u64) -> u64 {
    (first | second << 16) * (1 << 32 | 1)
}

/// What an edge adds to a tally, by the side of its dart and by its states.
static SHARES: [[u64; 16]; 4] = {
    const fn share(onward: States, states: States) -> u64 {
        let can_be_arch = (states & arch(onward) != 0) as u64;
        let must_be_arch = if states & onward == 0 { 2 - can_be_arch } else { 0 };
        must_be_arch | (1 - can_be_arch) << 16
    }
    let mut shares = [[0; 16]; 4];
    let mut index = 0;
    while index < 64 {
        let along = outward(Direction::from_index(index / 16));
        let states = (index % 16) as States;
        shares[index / 16][index % 16] = share(along, states) | share(ANY ^ along, states) << 32;
        index += 1;
    }
    shares
};

/// The state of the arch, on a bank where the other edges have one of the states `onward`.
const fn arch(onward: States) -> States {
    ANY & !onward & !USED
}

impl Tally {
    /// For a face of whose edges nothing is known. If it is not closed, its arch may lie elsewhere.
    pub fn new(edges: usize, is_closed: bool) -> Self {
        let elsewhere = if is_closed { 0 } else { 2 };
        Self(for_both_banks(0, NO_ARCH - edges as u64 - elsewhere))
    }

    #[inline(always)]
    pub fn update(&mut self, dart: Dart, old: States, new: States) {
        let share = |states: States| SHARES[dart.side()][usize::from(states & ANY)];
        self.0 = self.0 + share(new) - share(old);
    }

    /// A value that changes whenever the rule has more to say: when a bank becomes impossible, and
    /// when the only bank left becomes tight.
    #[inline(always)]
    pub fn stage(self) -> u64 {
        let impossible = self.banks_that_reach(2);
        impossible | (self.banks_that_reach(1) & impossible.rotate_left(32)) >> 1
    }

    /// The top bit of each bank's half, if the bank is at least tight (1) or impossible (2).
    #[inline(always)]
    fn banks_that_reach(self, level: u64) -> u64 {
        let carried = self.0 + for_both_banks((1 << 15) - level, 2 - level);
        (carried | carried << 16) & for_both_banks(0, 1 << 15)
    }

    /// Once a bank is impossible: the states that the other leaves to a dart, given those that it
    /// has. `None` if both are impossible.
    #[inline(always)]
    pub fn rule(self) -> Option<impl Fn(Dart, States) -> States> {
        let impossible = self.banks_that_reach(2);
        let (counts, flip) = match (impossible as u32, impossible >> 32) {
            (0, _) => (self.0, 0),
            (_, 0) => (self.0 >> 32, ANY),
            _ => return None,
        };
        let has_arch = counts as u16 == 1;
        let has_one_choice = (counts >> 16) as u16 == NO_ARCH as u16 - 1;
        Some(move |dart: Dart, states: States| {
            let onward = dart.along() ^ flip;
            let [as_onward, as_arch] = [states & onward, states & arch(onward)];
            match (has_arch, has_one_choice) {
                (true, _) if as_onward != 0 => as_onward,
                (_, true) if as_arch != 0 => as_arch,
                _ => as_onward | as_arch,
            }
        })
    }
}
