//! The simple shapes that figures are put together from.

/// A place across and down.
pub type Place = (f64, f64);

#[derive(Clone, Copy)]
pub enum Part {
    /// Its centre, half its width and half its height.
    Oval(Place, f64, f64),
    /// A line with round ends: one end and the radius there, then the other.
    Bar(Place, f64, Place, f64),
    /// Its corners, with whole coordinates.
    Polygon(&'static [(u8, u8)]),
}

impl Part {
    pub fn covers(self, (x, y): Place) -> bool {
        let square = |value: f64| value * value;
        match self {
            Self::Oval(centre, across, down) => {
                square((x - centre.0) / across) + square((y - centre.1) / down) <= 1.0
            }
            Self::Bar(from, first_radius, to, last_radius) => {
                let along = (to.0 - from.0, to.1 - from.1);
                let offset = (x - from.0, y - from.1);
                let length = (square(along.0) + square(along.1)).max(f64::EPSILON);
                let share = ((offset.0 * along.0 + offset.1 * along.1) / length).clamp(0.0, 1.0);
                let radius = first_radius + (last_radius - first_radius) * share;
                square(offset.0 - along.0 * share) + square(offset.1 - along.1 * share)
                    <= square(radius)
            }
            Self::Polygon(corners) => {
                let corners = corners.iter().map(|&(x, y)| (f64::from(x), f64::from(y)));
                let sides = corners.clone().zip(corners.cycle().skip(1));
                let passes_to_the_right = |(from, to): &(Place, Place)| {
                    (from.1 > y) != (to.1 > y)
                        && x < from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1)
                };
                sides.filter(passes_to_the_right).count() % 2 == 1
            }
        }
    }
}
