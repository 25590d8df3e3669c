//! Who neighbours whom in a circle. Here `y` is the ring and `x` the place on it.

use daedal_grid::Point;

use crate::{Way, Ways};

pub const OUT: Way = 0;
pub const SECOND_OUT: Way = 1;
pub const CLOCKWISE: Way = 2;
pub const IN: Way = 3;
pub const ANTICLOCKWISE: Way = 4;

/// The cells in a ring. They double so that each is from 0.8 to 1.6 times as wide as it is deep.
pub fn length(ring: usize) -> usize {
    match ring {
        0 => 1,
        1 => 6,
        2 => 12,
        _ => 24 << (ring / 3).ilog2(),
    }
}

/// How many cells of the next ring touch each cell of this one.
fn fan(ring: usize) -> usize {
    length(ring + 1) / length(ring)
}

/// The sides of a cell in a circle of `rings` rings. The centre's six all lead outward.
pub fn sides(ring: usize, rings: usize) -> Ways {
    match ring {
        0 => Ways(0b11_1111),
        _ if ring + 1 < rings && fan(ring) == 2 => Ways(0b1_1111),
        _ => Ways(0b1_1111 & !(1 << SECOND_OUT)),
    }
}

pub fn is_outward(ring: usize, way: Way) -> bool {
    ring == 0 || way <= SECOND_OUT
}

pub fn step(Point { x, y }: Point, way: Way) -> Point {
    match way {
        _ if is_outward(y, way) => Point::new(x * fan(y) + usize::from(way), y + 1),
        CLOCKWISE => Point::new((x + 1) % length(y), y),
        IN => Point::new(x / fan(y - 1), y - 1),
        _ => Point::new(x.checked_sub(1).unwrap_or(length(y) - 1), y),
    }
}

pub fn reverse(Point { x, y }: Point, way: Way) -> Way {
    match way {
        _ if is_outward(y, way) => IN,
        CLOCKWISE => ANTICLOCKWISE,
        IN => (x % fan(y - 1)) as Way,
        _ => CLOCKWISE,
    }
}

pub fn course(ring: usize, way: Way) -> u8 {
    1 << if is_outward(ring, way) { OUT } else { way }
}

pub fn course_back(ring: usize, way: Way) -> u8 {
    1 << match way {
        _ if is_outward(ring, way) => IN,
        CLOCKWISE => ANTICLOCKWISE,
        IN => OUT,
        _ => CLOCKWISE,
    }
}
