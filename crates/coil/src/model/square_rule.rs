//! The rules that concern the four edges of an open 2×2 square, as a table.
//!
//! The square is a face, so its edges form two runs that both lead from its earliest cell to its
//! latest. To that this adds the *shortcut rule*: if the path steps along the whole of one run, no
//! other cell is visited in between, so the other run cannot have a cell in its middle.
//!
//! ```text
//! a ══> b        a ══> b
//! │     ^        │     ║       Both are impossible: c would be visited after a,
//! v     │        v     v       and before a cell that the path reaches from a
//! c ──> d        c ──> d       without passing c.
//! ```
//!
//! The rule follows from the others, but only by an argument that spans the board. Stated locally,
//! it carries "the lane beside me is visited later" along a slide, even where there are no walls.

use std::sync::LazyLock;

use super::edge::{BACKWARD, FORWARD, States, USED, WALL};
use super::table::Table;

/// The edges are in the order top, right, bottom, left.
pub static SQUARE_RULE: LazyLock<Table> = LazyLock::new(|| Table::new(is_legal));

/// For each edge, the states in which it points clockwise.
const CLOCKWISE: [States; 4] = [FORWARD, FORWARD, BACKWARD, BACKWARD];

fn is_legal(edges: [States; 4]) -> bool {
    let is_clockwise = |side: usize| edges[side] & CLOCKWISE[side] != 0;
    let runs = (0..4).filter(|&side| is_clockwise(side) != is_clockwise((side + 1) % 4)).count();
    let is_shortcut = |clockwise: bool| {
        let mut run = (0..4).filter(|&side| is_clockwise(side) == clockwise);
        let other_run_has_a_middle = run.clone().count() < 3;
        other_run_has_a_middle && run.all(|side| edges[side] & USED != 0)
    };
    !edges.contains(&WALL) && runs == 2 && !is_shortcut(true) && !is_shortcut(false)
}
