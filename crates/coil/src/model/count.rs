//! Counting solutions, by splitting them on the steps of each one found.

use super::budget::{Budget, Stop};
use super::endgame::Endgame;
use super::patch::Literal;

/// Adds each solution to `solutions`. True if that was all of them, false if `cap` was reached.
///
/// If a solution takes the steps s₁, s₂, …, every other solution has a first of them that it does
/// not take. So the cases "not s₁", "s₁ but not s₂" and so on hold each of the others exactly once.
pub fn count_all(
    endgame: &mut Endgame,
    solutions: &mut u64,
    cap: u64,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let mut assumed: Vec<Literal> = Vec::new();
    // For each assumption, whether its negation is still to be explored.
    let mut is_open: Vec<bool> = Vec::new();
    loop {
        if let Some(steps) = endgame.steps_under(&assumed, budget)? {
            *solutions += 1;
            if *solutions >= cap {
                return Ok(false);
            }
            assumed.extend(endgame.patch.independent(&assumed, &steps));
            is_open.resize(assumed.len(), true);
        }
        let Some(last) = is_open.iter().rposition(|&is_open| is_open) else { return Ok(true) };
        assumed.truncate(last + 1);
        is_open.truncate(last + 1);
        assumed[last] = assumed[last].negated();
        is_open[last] = false;
    }
}
