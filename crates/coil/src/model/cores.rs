//! Finding a small core near a contradiction.

use std::iter::successors;

use daedal_grid::{Limit, Node, Point};

use super::budget::{Budget, Stop};
use super::endpoints::Endpoints;
use super::facts::Facts;
use super::patch::Patch;
use super::window::Window;

/// A core of at most this many cells is not worth shrinking.
const SMALL: usize = 150;
/// The windows in which a smaller core is sought.
const SHRINKING_RADII: [usize; 3] = [6, 12, 24];
/// Shrinking a core may use as many nodes as finding it did, and this many more.
const EXTRA_SHRINKING_NODES: u64 = 5000;

/// A search for cells of which one is an end. Every window starts from nothing.
pub struct CoreFinder<'a> {
    pub blank: &'a Facts<'a>,
    pub endpoints: &'a Endpoints<'a>,
    /// Whether a window may be refuted by search, or by probing alone.
    pub may_search: bool,
}

impl CoreFinder<'_> {
    /// A core with no candidate in it, which is empty if the board has no solution.
    ///
    /// It widens a window round `near` until that is refuted. `None` if no window with a radius
    /// of at most `reach` is.
    pub fn core_near(
        &self,
        near: Point,
        reach: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Node>>, Limit> {
        let began = budget.nodes();
        let radii = successors(Some(3), |radius| Some(radius + radius / 2));
        for radius in radii.take_while(|&radius| radius <= reach) {
            let window = Window::around(self.blank.board, near, radius);
            if let Some(core) = self.core_in(&window, budget)? {
                let allowance = budget.nodes() - began + EXTRA_SHRINKING_NODES;
                return self.shrink(core, radius, allowance, budget).map(Some);
            }
            if window == Window::whole(self.blank.board) {
                break;
            }
        }
        Ok(None)
    }

    /// Looks for a smaller core in smaller windows laid over one found at `found_at`.
    ///
    /// False deductions can run far from an end before they meet a contradiction. But an end in
    /// an open area has no small core, so this gives up after `allowance` nodes.
    fn shrink(
        &self,
        mut core: Vec<Node>,
        found_at: usize,
        allowance: u64,
        budget: &mut Budget,
    ) -> Result<Vec<Node>, Limit> {
        let give_up_at = budget.nodes() + allowance;
        for radius in SHRINKING_RADII.into_iter().take_while(|&radius| radius < found_at) {
            let nearest = |at: usize| (at + radius / 2) / radius * radius;
            let points = core.iter().map(|&node| self.blank.board.point(node));
            let mut centres: Vec<_> =
                points.map(|at| Point::new(nearest(at.x), nearest(at.y))).collect();
            centres.sort_unstable();
            centres.dedup();
            let size = core.len();
            for centre in centres {
                if core.len() <= SMALL || budget.nodes() > give_up_at {
                    return Ok(core);
                }
                let other =
                    self.core_in(&Window::around(self.blank.board, centre, radius), budget)?;
                core = other.filter(|other| other.len() < core.len()).unwrap_or(core);
            }
            if core.len() < size {
                break;
            }
        }
        Ok(core)
    }

    fn core_in(&self, window: &Window, budget: &mut Budget) -> Result<Option<Vec<Node>>, Limit> {
        let mut patch = Patch::new(self.blank, self.endpoints, window, budget)?;
        patch.record_proof();
        let conflicts = if self.may_search { window.area() as u64 / 4 } else { 0 };
        match try_to_refute(&mut patch, conflicts, budget) {
            Ok(()) => Ok(None),
            Err(Stop::Limit(limit)) => Err(limit),
            Err(_) => Ok(Some(patch.core())),
        }
    }
}

/// Tries to refute a patch.
fn try_to_refute(patch: &mut Patch, mut conflicts: u64, budget: &mut Budget) -> Result<(), Stop> {
    patch.propagate_all(budget)?;
    patch.probe(budget)?;
    for component in patch.components(&[]) {
        patch.search(&component, &[], &mut conflicts, budget)?;
    }
    Ok(())
}
