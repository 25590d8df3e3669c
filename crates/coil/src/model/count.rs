//! Counting solutions, by splitting them on the steps of each one found.

use super::effort::{Effort, Stop};
use super::endgame::Endgame;
use super::patch::Claim;

/// Adds each solution to `solutions`. True if that was all of them, false if `cap` was reached.
pub fn count_all(
    endgame: &mut Endgame,
    solutions: &mut u64,
    cap: u64,
    effort: &mut Effort,
) -> Result<bool, Stop> {
    // The steps assumed, and for each whether its denial is still to be explored.
    let (mut assumed, mut is_open): (Vec<Claim>, Vec<bool>) = Default::default();
    loop {
        if let Some(steps) = endgame.steps_under(&assumed, effort)? {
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
        (assumed[last], is_open[last]) = (assumed[last].denied(), false);
    }
}
