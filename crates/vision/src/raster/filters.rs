//! Grey morphology over square windows, and a light blur. All work on whole rows, to vectorise.

use super::Plane;

impl Plane<u8> {
    /// The largest value within `radius` columns and rows of each pixel.
    pub fn dilated(&self, radius: usize) -> Self {
        self.extremes(radius, u8::max)
    }

    /// The smallest value within `radius` columns and rows of each pixel.
    pub fn eroded(&self, radius: usize) -> Self {
        self.extremes(radius, u8::min)
    }

    /// Fills in whatever is low and narrower than the window.
    pub fn closed(&self, radius: usize) -> Self {
        self.dilated(radius).eroded(radius)
    }

    /// Removes whatever is high and narrower than the window.
    pub fn opened(&self, radius: usize) -> Self {
        self.eroded(radius).dilated(radius)
    }

    /// The 3×3 binomial blur, over neighbours that are `step` apart.
    pub fn blurred(&self, step: usize) -> Self {
        let blend = |before: u8, here: u8, after: u8| {
            ((u16::from(before) + 2 * u16::from(here) + u16::from(after) + 2) / 4) as u8
        };
        let mut blurred = self.clone();
        blurred.combine_neighbours(step, blend);
        blurred
    }

    /// The greater of what `measure` makes of each pixel's row and of its column. It is given the
    /// five values that are -2, -1, 0, 1 and 2 `step`s away. Near an edge the result is 0.
    pub fn along_axes(&self, step: usize, measure: impl Fn([u8; 5]) -> u8) -> Self {
        let mut result = Self::filled(self.width, self.height, 0);
        let Some(count) = self.width.checked_sub(4 * step) else { return result };
        for y in 2 * step..self.height.saturating_sub(2 * step) {
            let out = &mut result.row_mut(y)[2 * step..][..count];
            for stride in [step, step * self.width] {
                let first = y * self.width + 2 * step - 2 * stride;
                let [a, b, c, d, e] =
                    [0, 1, 2, 3, 4].map(|index| &self.values[first + index * stride..][..count]);
                let values = a.iter().zip(b).zip(c).zip(d).zip(e);
                for (out, ((((&a, &b), &c), &d), &e)) in out.iter_mut().zip(values) {
                    *out = measure([a, b, c, d, e]).max(*out);
                }
            }
        }
        result
    }

    /// Each pass combines three windows that touch, so the radius triples from pass to pass.
    fn extremes(&self, radius: usize, pick: impl Fn(u8, u8) -> u8) -> Self {
        let mut result = self.clone();
        let mut reached = 0;
        while reached < radius {
            let step = (2 * reached + 1).min(radius - reached);
            result.combine_neighbours(step, |before, here, after| pick(pick(before, here), after));
            reached += step;
        }
        result
    }

    /// Combines each pixel with those `step` to its left and right, then with those `step` above
    /// and below. Past an edge, the pixel at the edge stands in.
    fn combine_neighbours(&mut self, step: usize, combine: impl Fn(u8, u8, u8) -> u8) {
        let combine_rows = |out: &mut [u8], before: &[u8], here: &[u8], after: &[u8]| {
            for (out, ((&before, &here), &after)) in
                out.iter_mut().zip(before.iter().zip(here).zip(after))
            {
                *out = combine(before, here, after);
            }
        };
        let width = self.width;
        // The rows that have been combined across and are still needed, in a ring.
        let ring_rows = (2 * step + 1).min(self.height);
        let mut ring = Self::filled(width, ring_rows, 0);
        let mut extended = vec![0; width + 2 * step];
        let mut next_row = 0;
        for y in 0..self.height {
            let below = (y + step).min(self.height - 1);
            while next_row <= below {
                let row = self.row(next_row);
                extended[..step].fill(row[0]);
                extended[step..step + width].copy_from_slice(row);
                extended[step + width..].fill(row[width - 1]);
                let out = ring.row_mut(next_row % ring_rows);
                combine_rows(out, &extended, row, &extended[2 * step..]);
                next_row += 1;
            }
            let rows = [y.saturating_sub(step), y, below].map(|row| ring.row(row % ring_rows));
            combine_rows(self.row_mut(y), rows[0], rows[1], rows[2]);
        }
    }
}

#[cfg(test)]
mod tests {
    use daedal_grid::mix;

    use super::*;
    use crate::raster::Bounds;

    #[test]
    fn dilation_agrees_with_searching_each_window() {
        let values = (0..37 * 23).map(|index| mix(index) as u8).collect();
        let plane = Plane { width: 37, height: 23, values };
        for radius in [0, 1, 2, 4, 5, 13, 50] {
            let dilated = plane.dilated(radius);
            for at in plane.bounds().points() {
                let window = Bounds::around(at, radius).points().filter_map(|at| plane.get(at));
                assert_eq!(Some(dilated[at]), window.max(), "{at}, radius {radius}");
            }
        }
    }
}
