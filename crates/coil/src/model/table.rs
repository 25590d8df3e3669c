//! Rules about a few variables, as lookup tables over their packed sets of states.

use super::edge::{STATE_COUNT, States, WALL};

/// The sets of states of up to five variables, four bits each. The first is in the lowest bits.
pub type Packed = u32;

/// The width of one set, and the bits of the set in place 0.
pub const SET_BITS: usize = STATE_COUNT;
pub const SET_MASK: Packed = (1 << SET_BITS) - 1;

/// Packs the set `states(item)` for each of `items`.
#[inline(always)]
pub fn pack<T: Copy, const N: usize>(items: &[T; N], states: impl Fn(T) -> States) -> Packed {
    let mut packed = 0;
    for (place, &item) in items.iter().enumerate() {
        packed |= Packed::from(states(item)) << (SET_BITS * place);
    }
    packed
}

/// One of the packed sets.
#[inline(always)]
pub fn set_at(packed: Packed, place: usize) -> States {
    (packed >> (SET_BITS * place) & SET_MASK) as States
}

/// A rule about four edges. For any sets of their states, it holds the states that some legal
/// *arrangement* uses. An arrangement gives each edge one state, or none if there is a wall.
pub struct Table(Box<[u16; 1 << 16]>);

impl Table {
    pub fn new(is_legal: impl Fn([States; 4]) -> bool) -> Self {
        let mut entries = vec![0; 1 << 16];
        for arrangement in 0..=u16::MAX {
            let edges = [0, 1, 2, 3].map(|place| set_at(arrangement.into(), place));
            if edges.iter().any(|states| states.count_ones() > 1) || !is_legal(edges) {
                continue;
            }
            // Add it to the entry of every key that contains it and has the same walls.
            let edge_bits =
                pack(&edges, |state| if state == WALL { 0 } else { SET_MASK as States });
            let spare = edge_bits as u16 ^ arrangement;
            // Counting down while masking visits every subset of `spare`.
            let next_subset = |&subset: &u16| subset.checked_sub(1).map(|less| less & spare);
            for extra in std::iter::successors(Some(spare), next_subset) {
                entries[usize::from(arrangement | extra)] |= arrangement;
            }
        }
        Self(entries.try_into().expect("the table has one entry for each key"))
    }

    /// What the rule leaves of the first four sets: 0 if no arrangement is legal.
    #[inline(always)]
    pub fn allowed(&self, packed: Packed) -> Packed {
        self.0[usize::from(packed as u16)].into()
    }
}
