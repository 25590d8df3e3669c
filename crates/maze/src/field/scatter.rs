//! The classroom exercise's generator, draw for draw.

use daedal_grid::{Control, Grid, Point, Random};

use super::{FieldError, FieldRecipe};
use crate::{Layout, RoutePuzzle, WallOrigin};

/// Nearer than this to the first end, the second is half as likely.
const NEAR: usize = 10;

/// Sweeps the squares in reading order, offering each to an end and then to an obstacle.
///
/// If an end is still missing, later sweeps place only ends, and may clear an obstacle for one.
pub(super) fn scatter(
    recipe: &FieldRecipe,
    random: &mut impl Random,
    control: &Control,
) -> Result<RoutePuzzle, FieldError> {
    let FieldRecipe { width, height, density, .. } = *recipe;
    daedal_grid::check_memory(width as u64 * height as u64 / 8)?;
    let mut grid = Grid::new(width, height)?;
    let mut ends = Placing::default();
    for y in 0..height {
        control.check()?;
        for (index, word) in grid.row_mut(y).iter_mut().enumerate() {
            for x in index * 64..width.min(index * 64 + 64) {
                let open =
                    ends.offer(Point::new(x, y), random) || random.below(100) >= density as usize;
                *word |= u64::from(open) << (x % 64);
            }
        }
    }
    let mut square = 0;
    loop {
        if let [Some(start), Some(goal)] = ends.0 {
            return Ok(RoutePuzzle::new(
                WallOrigin::Field,
                Layout::Grid(grid),
                Some(start),
                vec![goal],
            ));
        }
        let at = Point::new(square % width, square / width % height);
        if ends.offer(at, random) {
            grid.set_open(at, true);
        }
        square += 1;
    }
}

/// The start and the goal, as far as they have been placed.
#[derive(Default)]
struct Placing([Option<Point>; 2]);

impl Placing {
    /// Whether an end is placed on this square.
    #[inline]
    fn offer(&mut self, at: Point, random: &mut impl Random) -> bool {
        let (end, placed) = match self.0 {
            [Some(_), Some(_)] => return false,
            [None, None] => (random.below(2), random.below(100) < 4),
            [Some(first), None] | [None, Some(first)] => {
                let near = first.x.abs_diff(at.x) + first.y.abs_diff(at.y) < NEAR;
                let per_thousand = if near { 5 } else { 10 };
                (usize::from(self.0[0].is_some()), at != first && random.below(1000) < per_thousand)
            }
        };
        if placed {
            self.0[end] = Some(at);
        }
        placed
    }
}
