//! Finding a small core near a contradiction.

use daedal_grid::{Limit, Point};

use super::effort::{Effort, Stop};
use super::ends::Ends;
use super::facts::Facts;
use super::patch::Patch;
use super::window::Window;

const FIRST_RADIUS: usize = 3;

/// Cells of which one is an end, and none a candidate yet; none at all if there is no solution.
///
/// It starts from nothing in a window round `near`, and widens that until it is refuted. `None`
/// means that even the whole board was not.
pub fn find_core(
    blank: &Facts,
    ends: &Ends,
    near: Point,
    may_search: bool,
    effort: &mut Effort,
) -> Result<Option<Vec<Point>>, Limit> {
    let board = blank.board;
    for radius in std::iter::successors(Some(FIRST_RADIUS), |radius| Some(radius + radius / 2)) {
        let window = Window::around(board, near, radius);
        let mut patch = Patch::cut(blank, ends, &window, effort)?;
        patch.keep_proof();
        let conflicts = if may_search { window.area() as u64 } else { 0 };
        match challenge(&mut patch, conflicts, effort) {
            Err(Stop::Limit(limit)) => return Err(limit),
            Err(Stop::Refuted(_)) => {
                let cells = patch.core().into_iter().map(|node| board.point(node));
                let core: Vec<_> = cells.filter(|&at| ends.suits_colour(at)).collect();
                return Ok(Some(core));
            }
            Ok(()) if window == Window::whole(board) => break,
            Ok(()) => {}
        }
    }
    Ok(None)
}

/// Tries to refute a patch.
fn challenge(patch: &mut Patch, mut conflicts: u64, effort: &mut Effort) -> Result<(), Stop> {
    patch.start(effort)?;
    patch.probe_fully(effort)?;
    for part in patch.parts(&[]) {
        patch.search(&part, &[], &mut conflicts, effort)?;
    }
    Ok(())
}
