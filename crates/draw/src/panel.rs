//! The shape that pages are decorated with.

use std::f64::consts::FRAC_PI_2;

use crate::drawing::Step;
use crate::{Path, Xy, xy};

impl Path {
    /// A rectangle with its top left at `corner`, whose corners are arcs of `radius`.
    pub fn panel(corner: Xy, size: Xy, radius: f64) -> Self {
        let near = corner + xy(radius, radius);
        let far = corner + size - xy(radius, radius);
        let mut arm = xy(-radius, 0.0);
        let mut path = Self::line([near + arm]);
        for centre in [near, xy(far.x, near.y), far, xy(near.x, far.y)] {
            path.0.push(Step::Line(centre + arm));
            if radius > 0.0 {
                path.add_arc(centre + arm, centre, FRAC_PI_2);
            }
            arm = arm.turned();
        }
        path.0.push(Step::Close);
        path
    }
}
