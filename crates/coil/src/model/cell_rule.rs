//! The rules that concern one cell and its four edges, as tables.
//!
//! 1. Degree: one step comes in and one goes out. The start has none in and precedes all its
//!    neighbours; the finish has none out and follows them all.
//! 2. Slide: a step in goes straight on if the cell ahead is visited later.
//! 3. Round a cell, earlier and later neighbours never alternate. The visited cells are connected
//!    and so are the unvisited, and two such sets cannot cross in the plane.

use std::sync::LazyLock;

use daedal_grid::Dir;

use super::edge::{FINISH, MIDDLE, START, STATE_COUNT, States, USED, WALL, each_state, inward};

/// The states of a cell's sides, four bits each from north clockwise, and then its roles.
pub type Neighbourhood = u32;

/// The number of sets in a neighbourhood, and the place of the roles among them.
pub const PLACES: usize = 5;
pub const ROLE: usize = 4;

/// The width of one set, and the bits of the set in place 0.
pub const SET_BITS: usize = STATE_COUNT;
pub const SET_MASK: Neighbourhood = (1 << SET_BITS) - 1;

/// The neighbourhood from which no state has been removed.
pub const EVERY_STATE: Neighbourhood = (1 << (SET_BITS * PLACES)) - 1;

/// Indexed by the sets of the four sides.
type Table = [u16; 1 << 16];

/// For each role and each set of side states, the states that some legal arrangement uses.
pub struct CellRule([Box<Table>; 3]);

pub static CELL_RULE: LazyLock<CellRule> =
    LazyLock::new(|| CellRule([MIDDLE, START, FINISH].map(table)));

impl CellRule {
    /// What the rules leave of a neighbourhood: 0 if they leave nothing.
    #[inline]
    pub fn allowed(&self, around: Neighbourhood) -> Neighbourhood {
        let with_role = |role: States| {
            let sides = self.0[role.trailing_zeros() as usize][usize::from(around as u16)];
            if sides == 0 { 0 } else { u32::from(sides) | u32::from(role) << (SET_BITS * ROLE) }
        };
        match set_at(around, ROLE) {
            MIDDLE => with_role(MIDDLE),
            roles => each_state(roles).fold(0, |allowed, role| allowed | with_role(role)),
        }
    }
}

/// The neighbourhood with the set `states(place)` in each place.
#[inline(always)]
pub fn pack(states: impl Fn(usize) -> States) -> Neighbourhood {
    (0..PLACES).map(|place| Neighbourhood::from(states(place)) << (SET_BITS * place)).sum()
}

/// One of a neighbourhood's five sets.
#[inline]
pub fn set_at(around: Neighbourhood, place: usize) -> States {
    (around >> (SET_BITS * place) & SET_MASK) as States
}

/// An *arrangement* gives each side one state, or none for a wall. Each legal one is added to the
/// entry of every key that has the same walls and contains it.
fn table(role: States) -> Box<Table> {
    let mut table = vec![0; 1 << 16];
    for arrangement in 0..=u16::MAX {
        let sides = [0, 1, 2, 3].map(|side| set_at(arrangement.into(), side));
        if sides.iter().any(|states| states.count_ones() > 1) || !is_legal(sides, role) {
            continue;
        }
        let edges = (0..4).filter(|&side| sides[side] != WALL);
        let edge_bits: u16 = edges.map(|side| (SET_MASK as u16) << (SET_BITS * side)).sum();
        let spare = edge_bits ^ arrangement;
        // Counting down while masking visits every subset of `spare`.
        let next_subset = |&subset: &u16| subset.checked_sub(1).map(|less| less & spare);
        for extra in std::iter::successors(Some(spare), next_subset) {
            table[usize::from(arrangement | extra)] |= arrangement;
        }
    }
    table.try_into().expect("the table has one entry for each key")
}

/// Whether a cell may have this role when each of its sides has one state.
fn is_legal(sides: [States; 4], role: States) -> bool {
    let earlier = |side: Dir| sides[side as usize] & inward(side) != 0;
    let later = |side: Dir| sides[side as usize] != WALL && !earlier(side);
    let steps = Dir::ALL.into_iter().filter(|&side| sides[side as usize] & USED != 0);
    let (ins, outs): (Vec<_>, Vec<_>) = steps.partition(|&side| earlier(side));
    match (role, &ins[..], &outs[..]) {
        (START, [], [_]) => !Dir::ALL.into_iter().any(earlier),
        (FINISH, [_], []) => !Dir::ALL.into_iter().any(later),
        (MIDDLE, &[from], &[to]) => {
            let slides = to == from.reverse() || !later(from.reverse());
            let alternates = earlier(from.reverse()) && later(from.left()) && later(from.right());
            slides && !alternates
        }
        _ => false,
    }
}
