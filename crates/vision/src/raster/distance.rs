//! The chamfer distance transform.

use super::{Mask, Plane};

/// The distance between two pixels that share a side.
pub const DISTANCE_UNIT: u16 = 5;
/// The distance between two pixels that share a corner: 7/5 is close to √2.
const DIAGONAL: u16 = 7;

/// How far each pixel is from the nearest one of `targets`, in [`DISTANCE_UNIT`]s to a pixel.
///
/// The steps of a shortest way can be taken in any order, so those along the row come first.
pub fn distance_to(targets: &Mask) -> Plane<u16> {
    let mut distances = targets.map(|is_target| if is_target { 0 } else { u16::MAX });
    let width = distances.width;
    let mut previous = vec![u16::MAX; width + 2];
    for row in distances.values.chunks_exact_mut(width) {
        relax_along(row);
        relax_from(&previous, row);
        previous[1..=width].copy_from_slice(row);
    }
    previous.fill(u16::MAX);
    for row in distances.values.chunks_exact_mut(width).rev() {
        relax_from(&previous, row);
        previous[1..=width].copy_from_slice(row);
    }
    distances
}

/// Lowers a row by way of the row next to it, which has a spare value at each end.
fn relax_from(previous: &[u16], row: &mut [u16]) {
    let neighbours = previous.iter().zip(&previous[1..]).zip(&previous[2..]);
    for (distance, ((&left, &straight), &right)) in row.iter_mut().zip(neighbours) {
        let diagonal = left.min(right).saturating_add(DIAGONAL);
        *distance = diagonal.min(straight.saturating_add(DISTANCE_UNIT)).min(*distance);
    }
}

/// Lowers a row by way of its own pixels. Each step waits for the one before, so the two directions
/// take turns to keep the processor busy.
fn relax_along(row: &mut [u16]) {
    let relax = |last: &mut u32, distance: &mut u16| {
        *last = (*last + u32::from(DISTANCE_UNIT)).min(u32::from(*distance));
        *distance = *last as u16;
    };
    let mut from_left = u32::from(u16::MAX);
    let mut from_right = u32::from(u16::MAX);
    for (left, right) in (0..row.len()).zip((0..row.len()).rev()) {
        relax(&mut from_left, &mut row[left]);
        relax(&mut from_right, &mut row[right]);
    }
}

#[cfg(test)]
mod tests {
    use daedal_grid::{Point, mix};

    use super::*;

    #[test]
    fn agrees_with_measuring_to_every_target() {
        let values = (0..31 * 17).map(|index| mix(index).is_multiple_of(40)).collect();
        let targets = Mask { width: 31, height: 17, values };
        let distances = distance_to(&targets);
        for at in targets.bounds().points() {
            let chamfer = |to: Point| {
                let steps = [at.x.abs_diff(to.x) as u16, at.y.abs_diff(to.y) as u16];
                DIAGONAL * steps[0].min(steps[1]) + DISTANCE_UNIT * steps[0].abs_diff(steps[1])
            };
            let nearest = targets.bounds().points().filter(|&to| targets[to]).map(chamfer).min();
            assert_eq!(Some(distances[at]), nearest, "{at}");
        }
    }
}
